//! Results that deputies enter. They are in the history, but are not the arbiter's to undo by accident.

use super::{Congress, Edit, SectionId};
use crate::model::Game;
use crate::tournament::{Command, History, Refusal, Step};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reported {
    /// Who entered it.
    pub by: String,
    pub section: SectionId,
    /// The game with its result. It is found by its id, wherever it stands now.
    pub game: Game,
    /// The arbiter has chosen it in a dispute. Only then does it replace a result.
    pub is_approved: bool,
}

impl Reported {
    pub fn command(&self, event: &Congress) -> Result<Command, Refusal> {
        let event = &event.section(self.section).ok_or(Refusal::NoSuchSection)?.event;
        match event.entering_result(self.game).map_err(|_| Refusal::NotTheSchedule)? {
            Command::SetOutcome { round, board, .. }
                if !self.is_approved && !event.rounds[round].games[board].is_pending() =>
            {
                Err(Refusal::BoardHasResult { board })
            }
            command => Ok(command),
        }
    }
}

impl Step<Congress> {
    /// Whether the step was made at the desk.
    pub fn is_own(&self) -> bool {
        !matches!(self.command, Edit::Report(Reported { is_approved: false, .. }))
    }
}

impl History<Congress> {
    /// The place of the step that Undo takes back.
    pub fn last_own(&self) -> Option<usize> {
        self.done().iter().rposition(Step::is_own)
    }

    /// Like [`History::travel`], but deputies' results are entered again wherever their games remain.
    pub fn travel_keeping_reports(&mut self, done: usize) {
        let undone = self.done().iter().skip(done).filter(|step| !step.is_own());
        let reports = Vec::from_iter(undone.map(|step| step.command.clone()));
        self.travel(done);
        for report in reports {
            // A result whose game has gone comes before the arbiter as a dispute.
            let _ = self.apply(report);
        }
    }
}
