//! How a tie between two players is played.

use crate::tournament::{Refusal, check};

/// The most games in one phase of a tie. A phase without a fixed length also ends here.
pub const MAX_GAMES: usize = 100;
pub const MAX_RUNGS: usize = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Length {
    Games(usize),
    /// Draws do not count.
    FirstTo(usize),
}

/// A mini-match that is played if everything before it was level.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Rung {
    pub games: usize,
    /// The time control as the organiser writes it, such as `10+10`.
    pub rate: String,
}

/// What settles a tie that is level after the ladder.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Decider {
    /// Whoever had White in the last game is out.
    WhiteIsOut,
    /// One more game, in which Black has less time and needs only a draw.
    Armageddon,
    /// Single games until one is won.
    SuddenDeath,
    Lot,
    /// Nothing: only a match may end level.
    None,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Format {
    pub length: Length,
    pub ladder: Vec<Rung>,
    pub decider: Decider,
}

/// A part of a tie, in the order of play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Phase {
    Main,
    Rung(usize),
    Decider,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Preset {
    Classical,
    Club,
    WorldCup2019,
    WorldCup2023,
    WorldCup2025,
}

impl Preset {
    pub const ALL: [Preset; 5] = [
        Preset::Classical,
        Preset::Club,
        Preset::WorldCup2019,
        Preset::WorldCup2023,
        Preset::WorldCup2025,
    ];

    pub fn format(self) -> Format {
        let (games, rates, decider): (_, &[&str], _) = match self {
            Preset::Classical => (1, &[], Decider::WhiteIsOut),
            Preset::Club => (1, &["3+2"], Decider::Armageddon),
            Preset::WorldCup2019 => (2, &["25+10", "10+10", "5+3"], Decider::Armageddon),
            Preset::WorldCup2023 => (2, &["25+10", "10+10", "5+3"], Decider::SuddenDeath),
            Preset::WorldCup2025 => (2, &["15+10", "10+10", "5+3", "3+2"], Decider::Armageddon),
        };
        let ladder = rates.iter().map(|&rate| Rung { games: 2, rate: rate.into() }).collect();
        Format { length: Length::Games(games), ladder, decider }
    }
}

impl Length {
    /// The games if none is drawn and one side wins them all, or if all must be played.
    pub fn number(self) -> usize {
        let (Length::Games(number) | Length::FirstTo(number)) = self;
        number
    }
}

impl Format {
    pub fn phases(&self) -> impl Iterator<Item = (Phase, Length)> {
        let rungs = self.ladder.iter().enumerate();
        let decider = match self.decider {
            Decider::Armageddon => Some(Length::Games(1)),
            Decider::SuddenDeath => Some(Length::FirstTo(1)),
            _ => None,
        };
        [(Phase::Main, self.length)]
            .into_iter()
            .chain(rungs.map(|(index, rung)| (Phase::Rung(index), Length::Games(rung.games))))
            .chain(decider.map(|length| (Phase::Decider, length)))
    }

    pub(super) fn check(&self) -> Result<(), Refusal> {
        self.ladder.iter().try_for_each(|rung| check::name(&rung.rate))?;
        let fits = self.phases().all(|(_, length)| (1..=MAX_GAMES).contains(&length.number()));
        if fits && self.ladder.len() <= MAX_RUNGS { Ok(()) } else { Err(Refusal::TieOutOfRange) }
    }
}
