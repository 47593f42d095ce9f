//! What the Dutch rules ask about a player, derived from the score sheet.

use std::cmp::{Ordering, Reverse};

use crate::model::{ByeKind, Colour, Entry, Points};
use crate::pairing::swiss::Position;
use crate::sorting::Sort;

/// Article 1.4: a game against a lower or a higher score. Points without a game count as down.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Float {
    Down,
    Up,
}

/// Article 1.7, the weakest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Strength {
    Mild,
    Strong,
    Absolute,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Preference {
    pub colour: Colour,
    pub strength: Strength,
}

/// A player who is to be paired in the coming round.
#[derive(Clone, Debug)]
pub struct Player {
    /// The index in [`Position::entrants`].
    pub entrant: usize,
    /// The pairing number, from 1. It counts only those who take part in this round's pairing or
    /// did in an earlier one.
    pub number: usize,
    /// The score includes this round's virtual points.
    pub score: Points,
    /// The colours of the games played on the board, the earliest first.
    pub colours: Vec<Colour>,
    /// Whites less Blacks.
    pub colour_difference: i32,
    pub preference: Option<Preference>,
    /// The floats in the last round, and in the one before it.
    pub floats: [Option<Float>; 2],
    pub unplayed_rounds: usize,
    /// C2: has had neither the pairing's bye nor a win's points without playing.
    pub may_have_bye: bool,
    /// Article 1.8: has over half the possible points before the last round.
    pub is_topscorer: bool,
}

impl Player {
    /// Those present, by rank.
    pub fn ranking(position: &Position) -> Vec<Player> {
        let sheets = Sheets::new(position);
        let takes_part = |&entrant: &usize| {
            let entrant = &position.entrants[entrant];
            let was_paired = |entry: &Entry| matches!(entry, Entry::Game { .. } | &ALLOCATED);
            entrant.present || entrant.record.iter().any(was_paired)
        };
        let numbered = (0..position.entrants.len()).filter(takes_part).zip(1..);
        let present = numbered.filter(|&(entrant, _)| position.entrants[entrant].present);
        let mut players: Vec<_> = present.map(|(entrant, n)| sheets.player(entrant, n)).collect();
        players.order_by_key(Player::rank);
        players
    }

    /// Article 1.2. The least ranks highest.
    pub fn rank(&self) -> (Reverse<Points>, usize) {
        (Reverse(self.score), self.entrant)
    }

    /// The colours of the last game and of the one before it.
    pub fn last_colours(&self) -> [Option<Colour>; 2] {
        last_two(&self.colours)
    }

    /// C3: the colour that the player must have, unless the opponent is a topscorer.
    pub fn required_colour(&self) -> Option<Colour> {
        let binds = |wish: &Preference| wish.strength == Strength::Absolute && !self.is_topscorer;
        self.preference.filter(binds).map(|wish| wish.colour)
    }
}

const ALLOCATED: Entry = Entry::Bye(ByeKind::Allocated);

/// What a game with `colour` adds to the colour difference.
pub fn sign(colour: Colour) -> i32 {
    match colour {
        Colour::White => 1,
        Colour::Black => -1,
    }
}

fn last_two(colours: &[Colour]) -> [Option<Colour>; 2] {
    [0, 1].map(|ago| colours.iter().rev().nth(ago).copied())
}

/// Article 1.7: a player wants the colour that evens out the difference, or else to alternate.
fn preference(colours: &[Colour], difference: i32) -> Option<Preference> {
    let [last, before] = last_two(colours);
    let last = last?;
    let rarer = if difference < 0 { Colour::White } else { Colour::Black };
    let (colour, strength) = match difference.abs() {
        2.. => (rarer, Strength::Absolute),
        _ if before == Some(last) => (!last, Strength::Absolute),
        1 => (rarer, Strength::Strong),
        _ => (!last, Strength::Mild),
    };
    Some(Preference { colour, strength })
}

struct Sheets<'a> {
    position: &'a Position,
    rounds: usize,
    /// Each entrant's pairing score for the coming round, the last, and the one before it.
    scores: Vec<[Points; 3]>,
}

impl Sheets<'_> {
    fn new(position: &Position) -> Sheets<'_> {
        let rounds = position.rounds_played();
        let scores = position.entrants.iter().enumerate().map(|(index, entrant)| {
            let total = position.score(index);
            [0, 1, 2].map(|ago| {
                let round = rounds.saturating_sub(ago);
                let since =
                    entrant.record.iter().skip(round).map(|it| it.points(&position.scoring));
                total - since.sum() + position.virtual_points(index, round)
            })
        });
        Sheets { position, rounds, scores: scores.collect() }
    }

    fn player(&self, entrant: usize, number: usize) -> Player {
        let Position { entrants, scoring, planned_rounds, .. } = self.position;
        let mut colours = Vec::with_capacity(self.rounds);
        colours.extend(entrants[entrant].colours());
        let colour_difference = colours.iter().copied().map(sign).sum();
        let bars_bye = |&entry: &Entry| {
            entry == ALLOCATED || entry.played().is_none() && entry.points(scoring) >= scoring.win
        };
        let score = self.scores[entrant][0];
        let possible = self.rounds as i64 * i64::from(scoring.win.hundredths());
        let is_last_round = self.rounds + 1 == *planned_rounds;
        Player {
            entrant,
            number,
            score,
            colour_difference,
            preference: preference(&colours, colour_difference),
            floats: [1, 2].map(|ago| self.float(entrant, ago)),
            unplayed_rounds: self.rounds - colours.len(),
            may_have_bye: !entrants[entrant].record.iter().any(bars_bye),
            is_topscorer: is_last_round && 2 * i64::from(score.hundredths()) > possible,
            colours,
        }
    }

    /// Articles 1.4.2 to 1.4.4.
    fn float(&self, entrant: usize, ago: usize) -> Option<Float> {
        let Position { entrants, scoring, .. } = self.position;
        let entry = *entrants[entrant].record.get(self.rounds.checked_sub(ago)?)?;
        let Some((opponent, _)) = entry.played() else {
            let scored = entry == ALLOCATED || entry.points(scoring) > scoring.loss;
            return scored.then_some(Float::Down);
        };
        match self.scores[entrant][ago].cmp(&self.scores.get(opponent)?[ago]) {
            Ordering::Greater => Some(Float::Down),
            Ordering::Less => Some(Float::Up),
            Ordering::Equal => None,
        }
    }
}
