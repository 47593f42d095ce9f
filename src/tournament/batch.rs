//! One change to many players, which is one step to undo.

use super::systems::Shape;
use super::systems::swiss::{Act, Attendance};
use super::{Command, Facts, Refusal, Tournament};
use crate::model::{ByeKind, PlayerId, RoundIndex, Side};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Batch {
    /// Gives the labels, which have commas between them, or takes them away.
    Label {
        labels: String,
        has_them: bool,
    },
    Paid(bool),
    /// In a Swiss this is about the next round. Any other system starts without the absent.
    Present(bool),
    Team(Side),
}

impl Batch {
    pub(super) fn apply(
        &self,
        event: &Tournament,
        facts: &mut Facts,
        ids: &[PlayerId],
    ) -> Result<(), Refusal> {
        for &id in ids {
            let player = &mut facts.players_mut()[event.find(id)?];
            match *self {
                Batch::Label { ref labels, has_them } => {
                    for label in labels.split(',').map(str::trim).filter(|own| !own.is_empty()) {
                        player.profile.set_label(label, has_them);
                    }
                }
                Batch::Paid(has_paid) => player.profile.has_paid = has_paid,
                Batch::Team(side) => {
                    event.before_start()?;
                    player.side = side;
                }
                Batch::Present(is_present) => match event.shape() {
                    Shape::RoundByRound(rules) => {
                        let round = event.next_round();
                        let attendance = match player.absence(round) {
                            _ if is_present => Attendance::Present,
                            // A withdrawal or a requested bye says more than an absence does.
                            Some(_) => continue,
                            None => Attendance::Away(ByeKind::Absent),
                        };
                        let act = Act::Attend { player: id, round, attendance };
                        act.apply(rules.desk(event), facts)?;
                    }
                    Shape::Fixed(_) | Shape::Matches(_) | Shape::Bracket(_) => {
                        event.before_start()?;
                        player.withdrawn = (!is_present).then_some(RoundIndex::FIRST);
                    }
                },
            }
        }
        Ok(())
    }
}

impl Tournament {
    /// The command that says whether a player has come. Whoever has not come for round 1 is not
    /// expected for round 2 either.
    pub fn checking_in(&self, player: PlayerId, has_come: bool) -> Command {
        match self.shape() {
            Shape::RoundByRound(_) => {
                let attendance = match (has_come, self.rounds.is_empty()) {
                    (true, _) => Attendance::Present,
                    (false, true) => Attendance::Withdrawn,
                    (false, false) => Attendance::Away(ByeKind::Absent),
                };
                Command::Desk(Act::Attend { player, round: self.next_round(), attendance })
            }
            Shape::Fixed(_) | Shape::Matches(_) | Shape::Bracket(_) => {
                Command::EditPlayers(vec![player], Batch::Present(has_come))
            }
        }
    }

    /// Whether [`Batch::Present`] has a round to be about.
    pub fn takes_attendance(&self) -> bool {
        match self.shape() {
            Shape::RoundByRound(rules) => rules.desk(self).round_to_come().is_some(),
            Shape::Fixed(_) | Shape::Matches(_) | Shape::Bracket(_) => !self.started,
        }
    }
}
