//! The definitions of C.04.3, read off the score sheets without any of the engine's code.

use std::cmp::{Ordering, Reverse};
use std::ops::Range;

use quadrille::model::{ByColour, ByeKind, Colour, Entry};
use quadrille::pairing::swiss::{Entrant, Pairing, Position};

/// Two ranks, the higher-ranked player first.
pub type Pair = (usize, usize);

const ALLOCATED: Entry = Entry::Bye(ByeKind::Allocated);
const MILD: u8 = 1;
const STRONG: u8 = 2;
const ABSOLUTE: u8 = 3;

pub struct Player {
    entrant: usize,
    pub score: i32,
    colours: Vec<Colour>,
    /// In the last round, and in the one before it.
    pub floated_down: [bool; 2],
    pub floated_up: [bool; 2],
    pub unplayed: i32,
    pub may_have_bye: bool,
    is_topscorer: bool,
}

impl Player {
    fn new(position: &Position, entrant: usize) -> Player {
        let (scoring, record) = (&position.scoring, &position.entrants[entrant].record);
        let score_before = |entrant: usize, round: usize| {
            let Entrant { record, virtual_points, .. } = &position.entrants[entrant];
            let real = record[..round].iter().map(|entry| entry.points(scoring));
            real.chain(virtual_points.get(round).copied()).map(|it| it.hundredths()).sum::<i32>()
        };
        let lead = |round: usize| match record[round].played() {
            Some((other, _)) => score_before(entrant, round).cmp(&score_before(other, round)),
            None if record[round] == ALLOCATED => Ordering::Greater,
            None => record[round].points(scoring).cmp(&scoring.loss).max(Ordering::Equal),
        };
        let leads = [1, 2].map(|ago| record.len().checked_sub(ago).map(lead));
        let unplayed = || record.iter().filter(|entry| entry.played().is_none());
        let score = score_before(entrant, record.len());
        Player {
            entrant,
            score,
            colours: record.iter().filter_map(|entry| Some(entry.played()?.1)).collect(),
            floated_down: leads.map(|lead| lead == Some(Ordering::Greater)),
            floated_up: leads.map(|lead| lead == Some(Ordering::Less)),
            unplayed: unplayed().count() as i32,
            may_have_bye: unplayed().all(|&it| it != ALLOCATED && it.points(scoring) < scoring.win),
            is_topscorer: record.len() + 1 == position.planned_rounds
                && 2 * score > record.len() as i32 * scoring.win.hundredths(),
        }
    }

    /// Games with `colour`, less games with the other.
    fn surplus(&self, colour: Colour) -> i32 {
        self.colours.iter().map(|&had| if had == colour { 1 } else { -1 }).sum()
    }

    fn had_twice(&self, colour: Colour) -> bool {
        self.colours.ends_with(&[colour; 2])
    }

    /// Article 1.7: the colour wanted, and how much.
    fn preference(&self) -> Option<(Colour, u8)> {
        let other_than = |had: &dyn Fn(Colour) -> bool, strength| {
            Colour::BOTH.into_iter().find(|&it| had(it)).map(|colour| (!colour, strength))
        };
        other_than(&|colour| self.surplus(colour) >= 2, ABSOLUTE)
            .or_else(|| other_than(&|colour| self.had_twice(colour), ABSOLUTE))
            .or_else(|| other_than(&|colour| self.surplus(colour) == 1, STRONG))
            .or_else(|| other_than(&|colour| self.colours.last() == Some(&colour), MILD))
    }
}

pub struct Round<'a> {
    position: &'a Position,
    /// By rank.
    pub players: Vec<Player>,
}

impl Round<'_> {
    pub fn new(position: &Position) -> Round<'_> {
        let present = (0..position.entrants.len()).filter(|&it| position.entrants[it].present);
        let mut players: Vec<_> = present.map(|entrant| Player::new(position, entrant)).collect();
        players.sort_by_key(|player| Reverse(player.score));
        Round { position, players }
    }

    /// The ranks from `start` on that share one score.
    pub fn scoregroup(&self, start: usize) -> Range<usize> {
        let rest = &self.players[start..];
        start..start + rest.iter().filter(|player| player.score == rest[0].score).count()
    }

    /// The scores that might have the bye, the lowest first. An even field needs none.
    pub fn bye_scores(&self) -> Vec<Option<i32>> {
        let is_odd = self.players.len() % 2 == 1;
        let mut scores = Vec::from_iter(self.players.iter().rev().map(|it| Some(it.score)));
        scores.dedup();
        if is_odd { scores } else { vec![None] }
    }

    /// C1, C3 and forbidden pairs.
    pub fn may_meet(&self, (a, b): Pair) -> bool {
        let (first, second) = (&self.players[a], &self.players[b]);
        let mut games = self.position.entrants[first.entrant].record.iter();
        let has_both = |set: &Vec<_>| set.contains(&first.entrant) && set.contains(&second.entrant);
        !games.any(|game| game.played().is_some_and(|(opponent, _)| opponent == second.entrant))
            && !self.position.forbidden.iter().any(has_both)
            && (first.is_topscorer || second.is_topscorer || self.clash((a, b)) != Some(ABSOLUTE))
    }

    /// If both want one colour, the weaker of their preferences.
    fn clash(&self, (a, b): Pair) -> Option<u8> {
        let (first, second) = (self.players[a].preference()?, self.players[b].preference()?);
        (first.0 == second.0).then_some(first.1.min(second.1))
    }

    /// What a pair adds to C10, C11, C12 and C13.
    pub fn colour_faults(&self, pair: Pair) -> [i32; 4] {
        let (first, second) = (&self.players[pair.0], &self.players[pair.1]);
        let count = |at_fault: fn(&Player, Colour) -> bool| {
            if !first.is_topscorer && !second.is_topscorer {
                return 0;
            }
            let colour = self.colour(pair);
            i32::from(at_fault(first, colour)) + i32::from(at_fault(second, !colour))
        };
        [
            count(|player, colour| (player.surplus(colour) + 1).abs() > 2),
            count(Player::had_twice),
            self.clash(pair).is_some().into(),
            (self.clash(pair) == Some(STRONG)).into(),
        ]
    }

    /// Article 5.2: the colour of the higher-ranked player.
    fn colour(&self, (a, b): Pair) -> Colour {
        let (first, second) = (&self.players[a], &self.players[b]);
        let (ours, theirs) = match (first.preference(), second.preference()) {
            (Some(ours), Some(theirs)) if ours.0 == theirs.0 => (ours, theirs),
            (Some((colour, _)), _) => return colour,
            (None, Some((colour, _))) => return !colour,
            (None, None) => return self.first_colour(first.entrant),
        };
        let claim = |player: &Player, (colour, strength)| {
            (strength, if strength == ABSOLUTE { player.surplus(colour).abs() } else { 0 })
        };
        let mut history = first.colours.iter().rev().zip(second.colours.iter().rev());
        match claim(first, ours).cmp(&claim(second, theirs)) {
            Ordering::Greater => ours.0,
            Ordering::Less => !ours.0,
            Ordering::Equal => history.find(|(a, b)| a != b).map_or(ours.0, |(&had, _)| !had),
        }
    }

    fn first_colour(&self, entrant: usize) -> Colour {
        let was_paired = |&entry: &Entry| entry == ALLOCATED || matches!(entry, Entry::Game { .. });
        let takes_part = |it: &&Entrant| it.present || it.record.iter().any(was_paired);
        let number = self.position.entrants[..=entrant].iter().filter(takes_part).count();
        let initial = self.position.initial_colour;
        if number % 2 == 1 { initial } else { !initial }
    }

    /// Article 1.9. `pair_bracket` is given the moved-down players and the residents.
    pub fn pair(
        &self,
        mut pair_bracket: impl FnMut(&[usize], Range<usize>) -> Vec<Pair>,
    ) -> Pairing {
        let (mut pairs, mut floaters) = (Vec::new(), Vec::new());
        let mut residents = self.scoregroup(0);
        while !residents.is_empty() {
            pairs.extend(pair_bracket(&floaters, residents.clone()));
            floaters = unpaired(0..residents.end, &pairs);
            residents = self.scoregroup(residents.end);
        }
        let (score, entrant) =
            (|it: usize| self.players[it].score, |it: usize| self.players[it].entrant);
        pairs.sort_by_key(|&(a, b)| (-score(a), -score(a) - score(b), entrant(a)));
        let board = |(a, b)| ByColour::with(self.colour((a, b)), entrant(a), entrant(b));
        Pairing { boards: pairs.into_iter().map(board).collect(), bye: floaters.pop().map(entrant) }
    }
}

pub fn unpaired(players: impl IntoIterator<Item = usize>, pairs: &[Pair]) -> Vec<usize> {
    players.into_iter().filter(|&it| pairs.iter().all(|&(a, b)| it != a && it != b)).collect()
}
