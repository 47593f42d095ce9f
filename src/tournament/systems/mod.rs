//! The systems of play. Each has a module with its settings and its [`Rules`]; what all systems
//! share is asked of the rules, and what they do not share is found by matching on the [`Shape`].

pub mod cup;
mod round_robin;
mod scheveningen;
mod shape;
mod squads;
mod substitution;
pub mod swiss;
mod team_match;
pub mod teams;

pub use cup::{Knockout, Match};
pub use round_robin::RoundRobin;
pub use scheveningen::Scheveningen;
pub use shape::{Bracket, Competitors, Fixed, Shape};
pub use squads::{Decider, Seating, Squads};
pub use substitution::Substitution;
pub use swiss::Swiss;
pub use team_match::TeamMatch;
pub use teams::Teams;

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
    Teams(Teams),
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
    League,
    TeamSwiss,
    TeamKnockout,
    Schiller,
    Keizer,
    DoubleElimination,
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
    fn shape(&self) -> Shape<'_>;

    fn competitors(&self) -> Competitors<'_>;

    fn cost(&self, players: &[Player]) -> Cost;

    /// Whether this field can start.
    fn admits(&self, players: &[Player]) -> Result<(), Refusal>;

    /// Whether the settings are in range and the rounds so far agree with them.
    fn check(&self, event: &Tournament) -> Result<(), Refusal>
    where
        Self: Sized;

    /// The ways to deal numbers that make sense, the usual one first.
    fn numberings(&self) -> &'static [Numbering] {
        &[Numbering::Lot, Numbering::Rating, Numbering::Hand]
    }

    fn numbering(&self) -> Numbering;

    fn set_numbering(&mut self, numbering: Numbering);

    /// The rounds known at the start, for players who are in starting order.
    fn opening(&self, event: &Tournament) -> Result<Vec<Round>, Refusal>
    where
        Self: Sized;

    /// Draws the starting order by lot.
    fn draw(&self, players: &mut [Player], lots: &mut Lots) {
        lots.shuffle(players);
    }

    /// Draws the consequences of an edit that led from `before` to `facts`.
    fn settle(&self, _before: &Tournament, facts: Facts) -> Result<Facts, Refusal>
    where
        Self: Sized,
    {
        Ok(facts)
    }

    /// Forgets what happened after the start.
    fn reset(&mut self) {}
}

impl Kind {
    pub const FOR_MANY_TEAMS: [Kind; 4] =
        [Kind::League, Kind::TeamSwiss, Kind::TeamKnockout, Kind::Schiller];
    /// The systems that need no more than a list of names.
    pub const FOR_ANY_LIST: [Kind; 8] = [
        Kind::RoundRobin,
        Kind::Swiss,
        Kind::Knockout,
        Kind::Match,
        Kind::Scheveningen,
        Kind::TeamMatch,
        Kind::Keizer,
        Kind::DoubleElimination,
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
            Kind::Keizer => System::Swiss(Swiss::keizer()),
            Kind::DoubleElimination => System::Knockout(Knockout::double()),
            Kind::Match => System::Match(Match::default()),
            Kind::TeamMatch => System::TeamMatch(TeamMatch::default()),
            Kind::Scheveningen => System::Scheveningen(Scheveningen::default()),
            Kind::League => System::Teams(Teams::league()),
            Kind::TeamSwiss => System::Teams(Teams::swiss()),
            Kind::TeamKnockout => System::Teams(Teams::knockout()),
            Kind::Schiller => System::Teams(Teams::schiller()),
        }
    }
}

impl Default for System {
    fn default() -> System {
        System::RoundRobin(RoundRobin::default())
    }
}

/// Evaluates `$body` with the settings of whichever system this is.
macro_rules! with_rules {
    ($system:expr, $rules:ident => $body:expr) => {
        match $system {
            System::RoundRobin($rules) => $body,
            System::Swiss($rules) => $body,
            System::Scheveningen($rules) => $body,
            System::Knockout($rules) => $body,
            System::Match($rules) => $body,
            System::TeamMatch($rules) => $body,
            System::Teams($rules) => $body,
        }
    };
}

impl System {
    pub fn kind(&self) -> Kind {
        match self {
            System::RoundRobin(_) => Kind::RoundRobin,
            System::Swiss(rules) if rules.is_keizer() => Kind::Keizer,
            System::Swiss(_) => Kind::Swiss,
            System::Knockout(rules) if rules.is_double() => Kind::DoubleElimination,
            System::Knockout(_) => Kind::Knockout,
            System::Match(_) => Kind::Match,
            System::TeamMatch(_) => Kind::TeamMatch,
            System::Scheveningen(_) => Kind::Scheveningen,
            System::Teams(teams) => teams.kind(),
        }
    }

    pub fn rules(&self) -> &dyn Rules {
        with_rules!(self, rules => rules)
    }

    pub fn rules_mut(&mut self) -> &mut dyn Rules {
        with_rules!(self, rules => rules)
    }

    // These three are most of a system's code. Outside `dyn Rules`, they are not downloaded by a page
    // that only asks what a system costs.
    pub fn check(&self, event: &Tournament) -> Result<(), Refusal> {
        with_rules!(self, rules => Rules::check(rules, event))
    }

    pub fn opening(&self, event: &Tournament) -> Result<Vec<Round>, Refusal> {
        with_rules!(self, rules => Rules::opening(rules, event))
    }

    pub fn settle(&self, before: &Tournament, facts: Facts) -> Result<Facts, Refusal> {
        with_rules!(self, rules => Rules::settle(rules, before, facts))
    }

    /// The sides of a match between teams, to rename them or to change their line-ups.
    pub fn squads_mut(&mut self) -> Option<&mut Squads> {
        match self {
            System::Scheveningen(Scheveningen { squads, .. })
            | System::TeamMatch(TeamMatch { squads, .. }) => Some(squads),
            System::RoundRobin(_)
            | System::Swiss(_)
            | System::Knockout(_)
            | System::Match(_)
            | System::Teams(_) => None,
        }
    }

    /// The format and the rulings of a bracket, to edit them.
    pub fn ties_mut(&mut self) -> Option<(&mut cup::Format, &mut cup::Rulings)> {
        match self {
            System::Knockout(Knockout { format, rulings, .. })
            | System::Match(Match { format, rulings, .. }) => Some((format, rulings)),
            System::RoundRobin(_)
            | System::Swiss(_)
            | System::Scheveningen(_)
            | System::TeamMatch(_)
            | System::Teams(_) => None,
        }
    }

    /// Gives the sides the names that they have in `other`, if both systems have sides, or
    /// takes over its teams, if both have many.
    pub(super) fn take_names(&mut self, other: &System) {
        if let (System::Teams(own), System::Teams(old)) = (&mut *self, other) {
            own.take_over(old);
        }
        match (self.squads_mut(), other.rules().competitors()) {
            (Some(own), Competitors::Sides(named)) => own.names.clone_from(&named.names),
            (None, _) | (_, Competitors::Individuals | Competitors::Teams(_)) => {}
        }
    }

    /// Whether the settings may change so after the start. The system itself never may.
    pub(super) fn may_become(&self, other: &System, event: &Tournament) -> Result<(), Refusal> {
        let allowed = |is_allowed: bool, refusal| if is_allowed { Ok(()) } else { Err(refusal) };
        match (self, other) {
            (System::Swiss(old), System::Swiss(new)) => allowed(
                self.kind() == other.kind() && old.may_become(new, event),
                Refusal::AlreadyStarted,
            ),
            (System::Knockout(old), System::Knockout(new)) => allowed(
                old.has_draw_of(new)
                    && cup::keeps_results(event, Bracket::Knockout(old), Bracket::Knockout(new)),
                Refusal::WouldChangeResults,
            ),
            (System::Match(old), System::Match(new)) => allowed(
                cup::keeps_results(event, Bracket::Match(old), Bracket::Match(new)),
                Refusal::WouldChangeResults,
            ),
            (System::Swiss(_) | System::Knockout(_) | System::Match(_) | System::Teams(_), _) => {
                Err(Refusal::AlreadyStarted)
            }
            // In a fixed schedule only the names of the sides may change.
            (System::RoundRobin(_) | System::Scheveningen(_) | System::TeamMatch(_), _) => {
                let mut renamed = other.clone();
                renamed.take_names(self);
                allowed(*self == renamed, Refusal::AlreadyStarted)
            }
        }
    }
}
