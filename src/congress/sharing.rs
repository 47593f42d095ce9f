//! The settings that sections have in common.

use super::{Congress, Section};
use crate::model::Details;
use crate::model::ranking::Ranking;
use crate::tournament::{Command, MAX_NAME, Refusal, Tournament};

impl Section {
    pub(super) fn edit(&mut self, command: &Command) -> Result<(), Refusal> {
        self.event = self.event.apply(command)?;
        Ok(())
    }

    fn take_details(&mut self, from: &Section) -> Result<(), Refusal> {
        let (own, mut details) = (&self.event.details, Details::clone(&from.event.details));
        if self.own.timetable || from.own.timetable {
            details.rate.clone_from(&own.rate);
            details.round_days.clone_from(&own.round_days);
            details.round_times.clone_from(&own.round_times);
        }
        if details == **own { Ok(()) } else { self.edit(&Command::SetDetails(details)) }
    }

    /// Tie-breaks that suit a Swiss mean nothing in a round robin, so only sections of one system
    /// share them.
    fn shares_tiebreaks(&self, other: &Section) -> bool {
        !self.own.tiebreaks
            && !other.own.tiebreaks
            && self.event.system.kind() == other.event.system.kind()
    }

    fn take_tiebreaks(&mut self, from: &Section) -> Result<(), Refusal> {
        let tiebreaks = from.event.ranking.tiebreaks.clone();
        self.edit(&Command::SetRanking(Ranking {
            tiebreaks,
            ..Ranking::clone(&self.event.ranking)
        }))
    }
}

impl Congress {
    /// Passes on what an edit has changed in the section `at`, which was as `before`.
    pub(super) fn spread(&mut self, at: usize, before: &Tournament) -> Result<(), Refusal> {
        let edited = self.sections[at].clone();
        if edited.event.system.kind() != before.system.kind() {
            return self.follow_others(at);
        }
        for other in self.sections.iter_mut().filter(|other| other.id != edited.id) {
            if edited.event.details != before.details {
                other.take_details(&edited)?;
            }
            if edited.event.ranking.tiebreaks != before.ranking.tiebreaks
                && other.shares_tiebreaks(&edited)
            {
                other.take_tiebreaks(&edited)?;
            }
        }
        Ok(())
    }

    /// Gives the section `at` the settings that it shares with others.
    pub(super) fn follow_others(&mut self, at: usize) -> Result<(), Refusal> {
        let mut own = self.sections[at].clone();
        let (id, sections) = (own.id, &self.sections);
        let others = || sections.iter().filter(move |other| other.id != id);
        if let Some(other) = others().find(|other| !other.own.timetable) {
            own.take_details(other)?;
        }
        if let Some(other) = others().find(|other| own.shares_tiebreaks(other)) {
            own.take_tiebreaks(other)?;
        }
        self.sections[at] = own;
        Ok(())
    }

    /// Each tournament is called after the event and its section: "Easter Congress, Major".
    pub(super) fn spread_name(&mut self) -> Result<(), Refusal> {
        for section in &mut self.sections {
            let name = joined_name(&self.name, &section.name, MAX_NAME);
            if name != section.event.name {
                section.edit(&Command::Rename(name))?;
            }
        }
        Ok(())
    }
}

/// Names a part after its whole. The whole's name is cut to keep within the `limit` of characters.
pub fn joined_name(whole: &str, part: &str, limit: usize) -> String {
    let room = limit.saturating_sub(part.chars().count() + ", ".len());
    match (whole, part) {
        (only, "") => only.to_owned(),
        _ if whole.is_empty() || room == 0 => part.to_owned(),
        _ => format!("{}, {part}", String::from_iter(whole.chars().take(room))),
    }
}
