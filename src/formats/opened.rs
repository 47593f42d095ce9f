//! An event as it was found in a file, with what the user should know of how it was read.

use super::meaning::{self, Doubt};
use super::rebuild::matches::{Gap, League, Misfit};
use super::trf::Warning;
use crate::sorting::Sort;
use crate::tournament::Tournament;

/// Something to know of how an event was read. Lines are counted from 1.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Remark {
    Trf(Warning),
    RepeatedGame {
        line: usize,
        first: usize,
    },
    TwoResults {
        line: usize,
    },
    /// The game lacks a player's name. The one who is `known` keeps the score, as a bye.
    UnknownPlayer {
        line: usize,
        known: Option<String>,
    },
    /// The lines of byes that count for nothing, since they have no result.
    ByesWithoutResult(Vec<usize>),
    /// Two unrelated names are taken for one player, who goes by the first.
    TwoNames {
        fide_id: u64,
        names: [String; 2],
    },
    /// These players have games but are no longer entered, so they are withdrawn.
    Removed(Vec<String>),
    Doubt(Doubt),
    NoRoundTags,
    /// The file has only the rounds with these numbers.
    SomeRounds(Vec<usize>),
    SeveralNames(usize),
    NoByes,
    /// A round that has no result yet, from 1, has byes that are worth points.
    ByesAhead(usize),
    /// The player with this number has no name in the file.
    Nameless(usize),
    Adjustments,
    Gap(Gap),
    Misfit(Misfit),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Opened {
    pub event: Tournament,
    pub remarks: Vec<Remark>,
    /// Each player's number in the file, in starting order.
    pub numbers: Vec<usize>,
    /// The indexes in the starting order, as the file lists them.
    pub listed: Vec<usize>,
    /// Another program's team event has its games in `event` as those of individuals, and here as
    /// matches.
    pub league: Option<Result<League, Misfit>>,
}

impl Opened {
    pub fn plain(event: Tournament) -> Opened {
        let count = event.players.len();
        Opened {
            event,
            remarks: Vec::new(),
            numbers: (1..=count).collect(),
            listed: (0..count).collect(),
            league: None,
        }
    }

    /// The event with its teams if it has any, and what the user should then know of it.
    pub fn as_meant(&self) -> (&Tournament, Vec<Remark>) {
        let mut remarks = self.remarks.clone();
        match &self.league {
            None => (&self.event, remarks),
            Some(Err(misfit)) => {
                remarks.insert(0, Remark::Misfit(misfit.clone()));
                (&self.event, remarks)
            }
            Some(Ok(league)) => {
                let is_of_individuals = |remark: &Remark| {
                    matches!(
                        remark,
                        Remark::Trf(
                            Warning::League | Warning::Total { .. } | Warning::UnmarkedBye { .. }
                        ) | Remark::ByesAhead(_)
                            | Remark::NoByes
                    )
                };
                remarks.retain(|remark| !is_of_individuals(remark));
                (
                    &league.event,
                    league.gaps.iter().cloned().map(Remark::Gap).chain(remarks).collect(),
                )
            }
        }
    }

    /// Adds the doubts about an event that another program wrote.
    pub(super) fn checked(mut self) -> Opened {
        self.remarks.extend(meaning::of_event(&self.event).into_iter().map(Remark::Doubt));
        self
    }

    /// The file lists the players in the order of their ids.
    pub(super) fn by_id(event: Tournament, remarks: Vec<Remark>) -> Opened {
        let mut opened = Opened { remarks, ..Opened::plain(event) };
        opened.listed.order_by_key(|&index| opened.event.players[index].id);
        opened
    }
}
