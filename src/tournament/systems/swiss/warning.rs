//! What the arbiter should hear before and after changing a round by hand.

use super::{Act, Breach, Desk, Move};
use crate::model::{BoardIndex, Colour, Game, Outcome, PlayerId, RoundIndex};
use crate::tournament::systems::Shape;
use crate::tournament::{Command, Step};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Warning {
    /// A change to an old round can also turn a game of a `later` one into a rematch.
    Breach { breach: Breach, later: Option<RoundIndex> },
    /// A result stays on its board, so it passes to whoever takes the seat.
    ResultChangesHands {
        board: BoardIndex,
        result: Outcome,
        colour: Colour,
        from: PlayerId,
        to: PlayerId,
    },
    /// The games from this board on get lower numbers than those that were announced.
    BoardsMoveUp(BoardIndex),
}

impl Desk<'_> {
    /// What the change would break that is not broken now. A change that is refused has no warnings.
    pub fn warnings(self, round: RoundIndex, change: Move) -> Vec<Warning> {
        let Ok(after) = self.event.apply(&Command::Desk(Act::Move { round, change })) else {
            return Vec::new();
        };
        let mut warnings = Vec::new();
        if let (Some(old), Some(new)) = (self.event.round(round), after.round(round)) {
            if matches!(change, Move::SwapSeats(..)) {
                let boards = old.boards().zip(&new.games);
                warnings.extend(
                    boards.flat_map(|((board, old), new)| {
                        handed_over(after.table(board), *old, *new)
                    }),
                );
            }
            let has_moved =
                |&(board, game): &(BoardIndex, &Game)| old.game(board.next()) == Some(*game);
            let first_moved = new.boards().find(has_moved);
            warnings.extend(
                first_moved.map(|(board, _)| Warning::BoardsMoveUp(after.table(board.next()))),
            );
        }
        let rules = match after.shape() {
            Shape::RoundByRound(rules) => rules,
            Shape::Fixed(_) | Shape::Matches(_) | Shape::Bracket(_) => return warnings,
        };
        // The change is made today, so today's rules and results judge it.
        let breaches = |desk: Desk, round| desk.breaches_in(round, &desk.situation_now(round));
        for checked in RoundIndex::first(self.event.last_round().number()).skip(round.index()) {
            let (known, later) = (breaches(self, checked), Some(checked).filter(|&at| at > round));
            let new = breaches(rules.desk(&after), checked).into_iter();
            let new = new.filter(|breach| !known.contains(breach));
            warnings.extend(new.map(|breach| Warning::Breach { breach, later }));
        }
        warnings
    }
}

fn handed_over(board: BoardIndex, old: Game, new: Game) -> impl Iterator<Item = Warning> {
    let has_changed =
        move |&colour: &Colour| !old.is_pending() && old.players[colour] != new.players[colour];
    Colour::BOTH.into_iter().filter(has_changed).map(move |colour| Warning::ResultChangesHands {
        board,
        result: old.outcome,
        colour,
        from: old.players[colour],
        to: new.players[colour],
    })
}

impl Step {
    /// The round that this step corrected, if later Swiss rounds were paired from it. The first
    /// result of a slow game corrects nothing.
    pub fn corrected_round(&self) -> Option<RoundIndex> {
        let round = match self.command {
            Command::SetOutcome { round, board, .. }
                if !self.before.game(round, board)?.is_pending() =>
            {
                round
            }
            Command::Desk(Act::Move { round, .. }) => round,
            _ => return None,
        };
        match self.before.shape() {
            Shape::RoundByRound(_) => self.before.is_published(round.next()).then_some(round),
            Shape::Fixed(_) | Shape::Matches(_) | Shape::Bracket(_) => None,
        }
    }
}
