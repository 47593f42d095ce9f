//! Board numbers across the hall. They run on from one section to the next, but never change under
//! a round that has been announced.

use std::ops::Range;

use super::{Congress, Section};
use crate::model::BoardIndex;
use crate::tournament::systems::Shape;
use crate::tournament::{Command, Refusal, Tournament};

pub fn may_be_renumbered(event: &Tournament) -> bool {
    match event.shape() {
        Shape::RoundByRound(rules) => event.rounds.is_empty() || rules.draft.is_some(),
        Shape::Fixed(_) | Shape::Matches(_) | Shape::Bracket(_) => !event.has_started(),
    }
}

/// How many tables the tournament takes in the round that it is playing or will play next.
fn needed(event: &Tournament) -> usize {
    let last = event.rounds.last().map_or(0, |round| round.games.len());
    match event.shape() {
        Shape::RoundByRound(rules) => {
            let desk = rules.desk(event);
            let is_playing = event.rounds.last().is_some_and(|round| !round.is_finished());
            match &rules.draft {
                Some(draft) => draft.round.games.len(),
                None if is_playing || desk.round_to_come().is_none() => last,
                None => desk.present().count() / 2,
            }
        }
        Shape::Matches(teams) => needed(&teams.competition) * teams.rules.boards,
        Shape::Fixed(_) | Shape::Bracket(_) => event.entrants().len() / 2,
    }
}

impl Section {
    /// The indexes of its tables in the hall.
    pub fn tables(&self) -> Range<usize> {
        let first = self.event.first_table.index();
        first..first.saturating_add(needed(&self.event))
    }
}

impl Congress {
    /// Lets each section that `may_move` begin where the one above it ends.
    pub(super) fn number_tables(
        &mut self,
        may_move: impl Fn(&Tournament) -> bool,
    ) -> Result<(), Refusal> {
        let mut next = BoardIndex::FIRST;
        for section in &mut self.sections {
            let event = &section.event;
            // A stage begins when the sections before it have left their tables.
            if section.qualifying.is_some() {
                next = BoardIndex::FIRST;
            }
            if event.first_table != next && !section.own.first_table && may_move(event) {
                section.edit(&Command::SetFirstTable(next))?;
            }
            next = BoardIndex::new(section.tables().end);
        }
        Ok(())
    }

    pub(super) fn set_first_table(
        &mut self,
        at: usize,
        table: Option<BoardIndex>,
    ) -> Result<(), Refusal> {
        let next = at.checked_sub(1).map_or(0, |above| self.sections[above].tables().end);
        self.sections[at].own.first_table = table.is_some();
        self.sections[at].edit(&Command::SetFirstTable(table.unwrap_or(BoardIndex::new(next))))
    }

    /// Two sections with games at the same table, as after a latecomer has been seated. Numbers that
    /// the organiser has chosen may be meant to repeat, in another room.
    pub fn table_clash(&self) -> Option<[&Section; 2]> {
        let is_playing = |own: &&Section| own.event.first_open_round().is_some();
        let playing = Vec::from_iter(self.sections.iter().filter(is_playing));
        playing.iter().enumerate().find_map(|(at, &later)| {
            let meets = |earlier: &&&Section| {
                let (a, b) = (earlier.tables(), later.tables());
                !later.own.first_table && a.start < b.end && b.start < a.end
            };
            playing[..at].iter().find(meets).map(|&earlier| [earlier, later])
        })
    }
}
