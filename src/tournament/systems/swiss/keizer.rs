//! The ranking of a Keizer. Each place has a value, a win is worth the opponent's, and after every
//! round all the earlier ones are valued again.

use std::cmp::Reverse;
use std::fmt;

use crate::model::{ByeKind, Entry, Score};
use crate::sorting::Sort;
use crate::tournament::systems::Shape;
use crate::tournament::{Facts, Refusal, Tournament};

pub const MAX_PLAYERS: usize = 500;
pub const MAX_TOP: u16 = 9999;
/// A ranking nearly always comes to rest, or comes round again, within a few passes.
const MAX_PASSES: usize = 30;

/// A share or a score. Sixtieths hold halves, thirds, quarters and steps of 5% exactly.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Sixtieths(pub u32);

impl Sixtieths {
    pub const ONE: Sixtieths = Sixtieths(60);
    /// The shares that clubs use.
    pub const USUAL: [Sixtieths; 10] = [
        Sixtieths(0),
        Sixtieths(10),
        Sixtieths(15),
        Sixtieths(20),
        Sixtieths(21),
        Sixtieths(30),
        Sixtieths(40),
        Sixtieths(42),
        Sixtieths(45),
        Sixtieths(60),
    ];

    pub fn times(self, value: u32) -> Sixtieths {
        Sixtieths(self.0 * value)
    }

    /// For files and spreadsheets, to three decimals.
    pub fn rounded(self) -> f64 {
        (f64::from(self.0) * 1000.0 / 60.0).round() / 1000.0
    }
}

/// `6⅔`, or `6.35` where there is no such sign.
impl fmt::Display for Sixtieths {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const SIGNS: [(u32, &str); 7] =
            [(10, "⅙"), (15, "¼"), (20, "⅓"), (30, "½"), (40, "⅔"), (45, "¾"), (50, "⅚")];
        match (self.0 / 60, SIGNS.iter().find(|sign| sign.0 == self.0 % 60)) {
            (0, Some((_, sign))) => f.pad(sign),
            (whole, Some((_, sign))) => f.pad(&format!("{whole}{sign}")),
            (_, None) => f.pad(&self.rounded().to_string()),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Keizer {
    /// The value of first place. Without one it is 1½ times the number of players, which makes the
    /// first worth three times the last.
    pub top: Option<u16>,
    /// The share of a player's own value for a round missed with notice, which is stored as a half-point bye.
    pub with_notice: Sixtieths,
    pub without_notice: Sixtieths,
    /// The same for playing in the club's team that evening, which is stored as a full-point bye.
    pub for_the_club: Sixtieths,
    pub odd_one_out: Sixtieths,
    /// How many rounds lie between two games of the same players.
    pub gap: usize,
    /// Whether the scores are worked out again with each new ranking until that comes to rest, or only once a round.
    pub is_repeated: bool,
}

impl Default for Keizer {
    fn default() -> Keizer {
        Keizer {
            top: None,
            with_notice: Sixtieths(20),
            without_notice: Sixtieths(0),
            for_the_club: Sixtieths(40),
            odd_one_out: Sixtieths(40),
            gap: 5,
            is_repeated: true,
        }
    }
}

/// The ranking after some rounds. Players are indexes in the starting order.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ladder {
    pub rules: Keizer,
    /// The best comes first. Equal scores stand in starting order, and those who never came stand last.
    pub order: Vec<usize>,
    /// The values from which the scores were worked out.
    pub values: Vec<u32>,
    pub scores: Vec<Sixtieths>,
    /// Whether those are the values of this very order, and not of the one before it.
    pub is_at_rest: bool,
}

impl Keizer {
    pub(super) fn check(&self) -> Result<(), Refusal> {
        let shares = [self.with_notice, self.without_notice, self.for_the_club, self.odd_one_out];
        let is_sound = shares.iter().all(|&share| share <= Sixtieths::ONE)
            && self.top.is_none_or(|top| (1..=MAX_TOP).contains(&top))
            && self.gap <= super::Swiss::MAX_ROUNDS;
        if is_sound { Ok(()) } else { Err(Refusal::KeizerOutOfRange { limit: MAX_TOP }) }
    }

    pub fn share(&self, kind: ByeKind) -> Sixtieths {
        match kind {
            ByeKind::Allocated => self.odd_one_out,
            ByeKind::Full => self.for_the_club,
            ByeKind::Half => self.with_notice,
            ByeKind::Absent | ByeKind::Rest => self.without_notice,
        }
    }

    /// What one round brings a `player`: a share, and the player of whose value it is taken.
    pub fn term(&self, player: usize, entry: Entry) -> (Sixtieths, usize) {
        match (entry, entry.score()) {
            (Entry::Bye(kind), _) => (self.share(kind), player),
            (Entry::Game { opponent, .. }, Some(Score::Win)) => (Sixtieths::ONE, opponent),
            (Entry::Game { opponent, .. }, Some(Score::Draw)) => (Sixtieths(30), opponent),
            (Entry::Game { opponent, .. }, Some(Score::Loss) | None) => (Sixtieths(0), opponent),
        }
    }

    /// The ranking after the first `rounds` of everyone's `records`.
    pub fn ladder(&self, event: &Tournament, records: &[Vec<Entry>], rounds: usize) -> Ladder {
        let no_shows = event.no_shows();
        let is_out = Vec::from_iter(event.players.iter().map(|own| no_shows.contains(&own.id)));
        let field = (records.len() - no_shows.len()) as u32;
        let top = self.top.map_or((3 * field).div_ceil(2), u32::from);
        let terms = Vec::from_iter(records.iter().enumerate().map(|(player, record)| {
            Vec::from_iter(record.iter().map(|&entry| self.term(player, entry)))
        }));
        let pass = |before: &[usize], rounds: usize| {
            let mut values = vec![0; before.len()];
            (0..)
                .zip(before)
                .for_each(|(above, &player)| values[player] = top.saturating_sub(above).max(1));
            let scores = Vec::from_iter(terms.iter().zip(&values).map(|(terms, &own)| {
                let earned =
                    terms.iter().take(rounds).map(|&(share, of)| share.times(values[of]).0);
                Sixtieths(Sixtieths::ONE.times(own).0 + earned.sum::<u32>())
            }));
            let mut order = Vec::from_iter(0..before.len());
            order.order_by_key(|&player| (is_out[player], Reverse(scores[player])));
            Ladder { rules: *self, is_at_rest: order == before, order, values, scores }
        };
        let mut starting = Vec::from_iter(0..records.len());
        starting.order_by_key(|&player| is_out[player]);
        let mut ladder = pass(&starting, 0);
        for round in 1..=rounds {
            let mut seen = Vec::new();
            while !seen.contains(&ladder.order)
                && seen.len() < if self.is_repeated { MAX_PASSES } else { 1 }
            {
                let next = pass(&ladder.order, round);
                seen.push(std::mem::replace(&mut ladder, next).order);
            }
        }
        ladder
    }
}

impl Facts {
    /// The rules of the ranking, if the event is a Keizer.
    pub fn keizer(&self) -> Option<&Keizer> {
        match self.shape() {
            Shape::RoundByRound(rules) => rules.is_keizer().then_some(&rules.keizer),
            Shape::Fixed(_) | Shape::Matches(_) | Shape::Bracket(_) => None,
        }
    }
}
