//! What a report says, and the positions that follow from it. Rounds are counted from 0.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use super::teams::TeamRecords;
use super::{MAX_ROUNDS, Warning};
use crate::model::{ByColour, ByeKind, Colour, Details, Entry, Outcome, Points, Profile, Scoring};
use crate::pairing::swiss::{Entrant, Pairing, Position, baku};
use crate::standings::tiebreak::Tiebreak;
use crate::tournament::systems::Kind;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Participant {
    /// Where the file has this player, from 1.
    pub line: usize,
    /// The file's own starting number. The numbers may have gaps.
    pub number: usize,
    pub profile: Profile,
    /// One entry for each round that has been paired.
    pub record: Vec<Entry>,
    /// The rounds whose games are marked `?`: they have no result, but the event goes on.
    pub adjourned: Vec<usize>,
    /// Absences from the rounds that have not been paired.
    pub announced: BTreeMap<usize, ByeKind>,
    /// Acceleration by round. Rounds past its end have none.
    pub virtual_points: Vec<Points>,
}

impl Participant {
    pub fn points(&self, scoring: &Scoring) -> Points {
        self.record.iter().map(|entry| entry.points(scoring)).sum()
    }

    /// Each run of rounds with the same virtual points.
    pub(super) fn accelerations(&self) -> impl Iterator<Item = (Range<usize>, Points)> {
        let runs = self.virtual_points.chunk_by(|a, b| a == b).scan(0, |end, run| {
            *end += run.len();
            Some((*end - run.len()..*end, run[0]))
        });
        runs.filter(|(_, points)| *points != Points::ZERO)
    }

    fn takes_part_in(&self, round: usize) -> bool {
        match self.record.get(round) {
            Some(entry) => matches!(entry, Entry::Game { .. } | Entry::Bye(ByeKind::Allocated)),
            None => !self.announced.contains_key(&round),
        }
    }

    fn entrant(&self, round: usize) -> Entrant {
        // An adjourned game is paired as a draw (C.04.2 3.1).
        let settled = |&entry| match entry {
            Entry::Game { opponent, colour, outcome: Outcome::Pending } => {
                Entry::Game { opponent, colour, outcome: Outcome::DRAW }
            }
            _ => entry,
        };
        Entrant {
            record: self.record.iter().take(round).map(settled).collect(),
            present: self.takes_part_in(round),
            virtual_points: self.virtual_points.iter().take(round + 1).copied().collect(),
        }
    }
}

/// No two of `players`, who are indexes in the starting order, may meet in these rounds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Forbidden {
    pub rounds: Range<usize>,
    pub players: Vec<usize>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Report {
    pub name: String,
    pub details: Details,
    /// The system that the file names, or else a Swiss.
    pub kind: Kind,
    /// Record 192 as it is to be written, where the kind does not say enough.
    pub system_code: Option<String>,
    /// What only Quadrille reads of the event, encoded. It may be empty.
    pub outline: String,
    pub tiebreaks: Vec<Tiebreak>,
    /// The players stand in starting order.
    pub players: Vec<Participant>,
    pub planned_rounds: Option<usize>,
    /// There is none unless the file states it.
    pub initial_colour: Option<Colour>,
    pub scoring: Scoring,
    pub forbidden: Vec<Forbidden>,
    /// The records that are to be written for the teams of a team event.
    pub teams: Option<TeamRecords>,
    pub warnings: Vec<Warning>,
}

impl Report {
    pub fn rounds_paired(&self) -> usize {
        self.players.first().map_or(0, |player| player.record.len())
    }

    /// The position before `round`, which is one that has been paired or the next.
    ///
    /// A file that does not give the number of rounds is taken to be complete: its last round was
    /// the final one. If it is paired on all the same, the new round is an ordinary one.
    pub fn position(&self, round: usize) -> Position {
        let paired = self.rounds_paired();
        let unstated = if round < paired { paired } else { MAX_ROUNDS };
        let in_force = self.forbidden.iter().filter(|set| set.rounds.contains(&round));
        Position {
            entrants: self.players.iter().map(|player| player.entrant(round)).collect(),
            scoring: self.scoring,
            forbidden: in_force.map(|set| set.players.clone()).collect(),
            avoided: Vec::new(),
            tallies: Vec::new(),
            rematch_gap: None,
            planned_rounds: self.planned_rounds.unwrap_or(unstated),
            initial_colour: self.drawn_colour(),
        }
    }

    /// The initial colour as stated, or else as the first game shows it, or else White.
    pub fn drawn_colour(&self) -> Colour {
        let shown = || {
            let field = self.players.iter().filter(|player| player.takes_part_in(0));
            field.enumerate().find_map(|(rank, player)| match player.record.first()? {
                &Entry::Game { colour, .. } => Some(if rank % 2 == 0 { colour } else { !colour }),
                Entry::Bye(_) => None,
            })
        };
        self.initial_colour.or_else(shown).unwrap_or(Colour::White)
    }

    /// A round as the file has it. A report has no board numbers: the order is that of the Whites.
    pub fn pairing(&self, round: usize) -> Pairing {
        let mut pairing = Pairing::default();
        for (index, player) in self.players.iter().enumerate() {
            match player.record.get(round) {
                Some(&Entry::Game { opponent, colour: Colour::White, .. }) => {
                    pairing.boards.push(ByColour { white: index, black: opponent });
                }
                Some(Entry::Bye(ByeKind::Allocated)) => pairing.bye = Some(index),
                _ => {}
            }
        }
        pairing
    }

    /// Where `other` departs from the file's `round`, whatever the order of the boards.
    pub fn compare(&self, round: usize, other: &Pairing) -> Option<Difference> {
        Difference::between(&self.pairing(round), other)
    }

    /// Replaces all virtual points. None if the number of rounds is not known.
    pub fn accelerate_by_baku(&mut self) -> Option<()> {
        let points = baku::virtual_points(self.planned_rounds?, &self.scoring);
        let group = baku::group_size(self.players.len());
        for (index, player) in self.players.iter_mut().enumerate() {
            player.virtual_points = if index < group { points.clone() } else { Vec::new() };
        }
        Some(())
    }
}

/// The boards, and the bye, that only one of two pairings has.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Difference {
    pub own: Pairing,
    pub other: Pairing,
}

impl Difference {
    /// There is none if the two are the same, whatever the order of their boards.
    pub fn between(own: &Pairing, other: &Pairing) -> Option<Difference> {
        let only_in = |first: &Pairing, second: &Pairing| {
            let shared = BTreeSet::from_iter(&second.boards);
            let boards = first.boards.iter().filter(|board| !shared.contains(board));
            let bye = first.bye.filter(|_| first.bye != second.bye);
            Pairing { boards: boards.copied().collect(), bye }
        };
        let difference = Difference { own: only_in(own, other), other: only_in(other, own) };
        (difference != Difference::default()).then_some(difference)
    }
}
