//! The warnings that an arbiter gets before changing a Swiss round by hand.

use super::{Lang, words};
use crate::tournament::Tournament;
use crate::tournament::systems::swiss::{Breach, Warning};

impl Lang {
    pub fn move_warning(self, event: &Tournament, warning: Warning) -> String {
        match warning {
            Warning::Breach { breach, later: None } => self.breach(event, breach),
            Warning::Breach { breach, later: Some(round) } => {
                let (round, warning) = (self.round_name(event, round), self.breach(event, breach));
                words::warning_in_later_round(self, &round, &warning)
            }
            Warning::ResultChangesHands { board, result, colour, from, to } => {
                let (mark, result) = (result.mark(colour), result.to_string());
                let [from, to] = [from, to].map(|id| event.name_of(id));
                words::warning_result_changes_hands(self, board, &result, mark, from, to)
            }
            Warning::BoardsMoveUp(board) => words::warning_boards_move_up(self, board),
        }
    }

    /// Names the rule by its place in FIDE's Dutch rules, which the draw by lot shares.
    pub fn breach(self, event: &Tournament, breach: Breach) -> String {
        let both = |players: [_; 2]| self.list(players.map(|id| event.name_of(id)));
        match breach {
            Breach::Rematch { players, round } => {
                words::breach_rematch(self, &both(players), round)
            }
            Breach::TooSoon { players, round } => {
                words::breach_too_soon(self, &both(players), round)
            }
            Breach::Forbidden { players } => words::breach_forbidden(self, &both(players)),
            Breach::SecondBye(id) => words::breach_second_bye(self, event.name_of(id)),
            Breach::SeveralByes => words::breach_several_byes(self).into(),
            Breach::ThreeRunning(id, colour) => {
                words::breach_three_running(self, event.name_of(id), colour)
            }
            Breach::Lopsided(id, colour) => words::breach_lopsided(self, event.name_of(id), colour),
        }
    }
}
