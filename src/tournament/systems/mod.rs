//! The systems of play. Each has a module with its settings and its [`Rules`]; what all systems
//! share is asked of the rules, without asking which system it is.

pub mod cup;
mod round_robin;
mod scheveningen;
mod squads;
mod substitution;
pub mod swiss;
mod team_match;

pub use cup::{Knockout, Match};
pub use round_robin::RoundRobin;
pub use scheveningen::Scheveningen;
pub use squads::{Seating, Squads};
pub use substitution::Substitution;
pub use swiss::Swiss;
pub use team_match::TeamMatch;

use super::{Facts, Refusal, Tournament};
use crate::model::{Player, Round};
use crate::rng::Lots;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum System {
    RoundRobin(RoundRobin),
    Swiss(Swiss),
    Knockout(Knockout),
    Match(Match),
    Scheveningen(Scheveningen),
    TeamMatch(TeamMatch),
}

/// A system without its settings.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    RoundRobin,
    Swiss,
    Knockout,
    Match,
    Scheveningen,
    TeamMatch,
}

/// How the starting numbers are dealt.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Numbering {
    Lot,
    Rating,
    /// The order of the entry list.
    Hand,
}

/// What a system asks of a field.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cost {
    pub rounds: usize,
    pub games: usize,
}

pub trait Rules {
    fn cost(&self, players: &[Player]) -> Cost;

    /// Whether this field can start.
    fn admits(&self, players: &[Player]) -> Result<(), Refusal>;

    /// Whether the settings are in range and the rounds so far agree with them.
    fn check(&self, event: &Tournament) -> Result<(), Refusal>;

    /// Whether all rounds are known at the start.
    fn is_fixed(&self) -> bool;

    /// The ways to deal numbers that make sense, the usual one first.
    fn numberings(&self) -> &'static [Numbering] {
        &[Numbering::Lot, Numbering::Rating, Numbering::Hand]
    }

    fn numbering(&self) -> Numbering;

    fn set_numbering(&mut self, numbering: Numbering);

    /// The rounds known at the start, for players who are in starting order.
    fn opening(&self, event: &Tournament) -> Result<Vec<Round>, Refusal>;

    /// Draws the starting order by lot.
    fn draw(&self, players: &mut [Player], lots: &mut Lots) {
        lots.shuffle(players);
    }

    /// Draws the consequences of an edit that led from `before` to `facts`.
    fn settle(&self, _before: &Tournament, facts: Facts) -> Facts {
        facts
    }

    /// Whether a player can enter after the start, other than as a reserve.
    fn takes_latecomers(&self) -> bool {
        false
    }

    /// Forgets what happened after the start.
    fn reset(&mut self) {}

    /// Whether everyone meets everyone, so that a crosstable has a column for each player.
    fn is_all_play_all(&self) -> bool {
        false
    }

    /// How often all of one side meet all of the other, in a schedule that can be drawn as squares.
    fn cycles(&self) -> usize {
        0
    }

    /// Whether its rounds are called legs.
    fn has_legs(&self) -> bool {
        false
    }

    /// Whether winners go on and losers are out.
    fn has_bracket(&self) -> bool {
        false
    }

    /// Whether the event is a single tie between two players.
    fn is_one_tie(&self) -> bool {
        false
    }

    /// Whether a leaver who played under half of his or her games is struck from the standings.
    fn has_fifty_percent_rule(&self) -> bool {
        false
    }
}

impl Kind {
    pub const ALL: [Kind; 6] = [
        Kind::RoundRobin,
        Kind::Swiss,
        Kind::Knockout,
        Kind::Match,
        Kind::Scheveningen,
        Kind::TeamMatch,
    ];

    /// A round robin is fairest, and up to ten players it takes no longer than a long Swiss.
    pub fn suggested(players: usize) -> Kind {
        match players {
            2 => Kind::Match,
            ..=10 => Kind::RoundRobin,
            _ => Kind::Swiss,
        }
    }

    /// The system with settings that suit a field of this size.
    pub fn for_field(self, players: usize) -> System {
        match self {
            Kind::RoundRobin => System::RoundRobin(RoundRobin::default()),
            Kind::Swiss => System::Swiss(Swiss::for_field(players)),
            Kind::Knockout => System::Knockout(Knockout::default()),
            Kind::Match => System::Match(Match::default()),
            Kind::TeamMatch => System::TeamMatch(TeamMatch::default()),
            Kind::Scheveningen => System::Scheveningen(Scheveningen::default()),
        }
    }
}

impl Default for System {
    fn default() -> System {
        System::RoundRobin(RoundRobin::default())
    }
}

impl System {
    pub fn kind(&self) -> Kind {
        match self {
            System::RoundRobin(_) => Kind::RoundRobin,
            System::Swiss(_) => Kind::Swiss,
            System::Knockout(_) => Kind::Knockout,
            System::Match(_) => Kind::Match,
            System::TeamMatch(_) => Kind::TeamMatch,
            System::Scheveningen(_) => Kind::Scheveningen,
        }
    }

    pub fn rules(&self) -> &dyn Rules {
        match self {
            System::RoundRobin(rules) => rules,
            System::Swiss(rules) => rules,
            System::Scheveningen(rules) => rules,
            System::Knockout(rules) => rules,
            System::Match(rules) => rules,
            System::TeamMatch(rules) => rules,
        }
    }

    pub fn rules_mut(&mut self) -> &mut dyn Rules {
        match self {
            System::RoundRobin(rules) => rules,
            System::Swiss(rules) => rules,
            System::Scheveningen(rules) => rules,
            System::Knockout(rules) => rules,
            System::Match(rules) => rules,
            System::TeamMatch(rules) => rules,
        }
    }

    pub fn squads(&self) -> Option<&Squads> {
        match self {
            System::Scheveningen(Scheveningen { squads, .. })
            | System::TeamMatch(TeamMatch { squads, .. }) => Some(squads),
            _ => None,
        }
    }

    pub fn squads_mut(&mut self) -> Option<&mut Squads> {
        match self {
            System::Scheveningen(Scheveningen { squads, .. })
            | System::TeamMatch(TeamMatch { squads, .. }) => Some(squads),
            _ => None,
        }
    }

    pub fn has_teams(&self) -> bool {
        self.squads().is_some()
    }

    /// Whether the settings may change so after the start.
    pub(super) fn may_become(&self, other: &System, event: &Tournament) -> bool {
        match (self, other) {
            (System::Swiss(old), System::Swiss(new)) => old.may_become(new, event),
            (System::Knockout(old), System::Knockout(new)) => {
                old.has_draw_of(new) && cup::keeps_results(event, other)
            }
            (System::Match(_), System::Match(_)) => cup::keeps_results(event, other),
            _ => {
                let mut renamed = other.clone();
                if let (Some(old), Some(new)) = (self.squads(), renamed.squads_mut()) {
                    new.names.clone_from(&old.names);
                }
                *self == renamed
            }
        }
    }
}
