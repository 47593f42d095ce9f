//! The two ways in which systems differ for the rest of the program: how their rounds come about,
//! and who competes.
//!
//! Code that depends on either matches on it without a wildcard, so that the compiler finds every
//! place where a new shape or system needs a decision.

use super::cup::{Cup, Format, Rulings};
use super::{Knockout, Match, RoundRobin, Scheveningen, Squads, Swiss, TeamMatch, Teams};
use crate::model::Side;
use crate::tournament::Facts;

/// How an event's rounds come about, with the rules that say so.
#[derive(Clone, Copy, Debug)]
pub enum Shape<'a> {
    /// All rounds are laid out at the start, and take results in any order.
    Fixed(Fixed<'a>),
    /// Each round is paired from the results so far, at the [`Swiss::desk`].
    RoundByRound(&'a Swiss),
    /// The results of ties decide which games follow, and the rounds are laid out anew after each.
    Bracket(Bracket<'a>),
    /// The rounds are those of the teams' own competition, which has one of the other shapes.
    Matches(&'a Teams),
}

#[derive(Clone, Copy, Debug)]
pub enum Fixed<'a> {
    RoundRobin(&'a RoundRobin),
    Scheveningen(&'a Scheveningen),
    TeamMatch(&'a TeamMatch),
}

#[derive(Clone, Copy, Debug)]
pub enum Bracket<'a> {
    Knockout(&'a Knockout),
    /// A match is a bracket of a single tie.
    Match(&'a Match),
}

/// Who competes.
#[derive(Clone, Copy, Debug)]
pub enum Competitors<'a> {
    Individuals,
    /// The two teams of a match.
    Sides(&'a Squads),
    Teams(&'a Teams),
}

impl<'a> Bracket<'a> {
    pub fn format(self) -> &'a Format {
        match self {
            Bracket::Knockout(rules) => &rules.format,
            Bracket::Match(rules) => &rules.format,
        }
    }

    pub fn rulings(self) -> &'a Rulings {
        match self {
            Bracket::Knockout(rules) => &rules.rulings,
            Bracket::Match(rules) => &rules.rulings,
        }
    }

    pub fn is_double(self) -> bool {
        match self {
            Bracket::Knockout(rules) => rules.is_double(),
            Bracket::Match(_) => false,
        }
    }

    /// What tells a tie at this level from others between the same two players. Only a double
    /// elimination has such.
    pub(super) fn meeting(self, level: usize) -> usize {
        if self.is_double() { level } else { 0 }
    }

    /// The ties as the results so far leave them. There are none before the start.
    pub fn cup(self, event: &Facts) -> Option<Cup> {
        Cup::of(self, event)
    }
}

impl<'a> Competitors<'a> {
    /// The two sides with their line-ups, for whatever serves only a match between teams.
    pub fn squads(self) -> Option<&'a Squads> {
        match self {
            Competitors::Individuals | Competitors::Teams(_) => None,
            Competitors::Sides(squads) => Some(squads),
        }
    }

    /// The entry lists. Unless there are two sides, everyone stands on the first.
    pub fn lists(self) -> &'static [Side] {
        match self {
            Competitors::Individuals | Competitors::Teams(_) => &[Side::First],
            Competitors::Sides(_) => &Side::BOTH,
        }
    }
}

impl Facts {
    pub fn shape(&self) -> Shape<'_> {
        self.system.rules().shape()
    }

    pub fn competitors(&self) -> Competitors<'_> {
        self.system.rules().competitors()
    }
}
