//! A round as one player sees it. Pairings and standings are worked out from lists of these.

use super::{ByeKind, Colour, Outcome, Points, Score, Scoring};

/// One round on one player's score sheet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Entry {
    /// `opponent` is an index in the starting order.
    Game {
        opponent: usize,
        colour: Colour,
        outcome: Outcome,
    },
    Bye(ByeKind),
}

impl Entry {
    pub fn points(self, scoring: &Scoring) -> Points {
        match self {
            Entry::Game { colour, outcome, .. } => outcome.points(colour, scoring),
            Entry::Bye(kind) => scoring.for_bye(kind),
        }
    }

    /// C.04.2, 3.1: a game that is still out counts as a draw.
    pub fn for_pairing(mut self) -> Entry {
        if let Entry::Game { outcome: outcome @ Outcome::Pending, .. } = &mut self {
            *outcome = Outcome::DRAW;
        }
        self
    }

    /// What the player took from a finished game, counting a forfeit as a win or a loss.
    pub fn score(self) -> Option<Score> {
        match self {
            Entry::Game { colour, outcome: Outcome::Forfeit { winner }, .. } => {
                Some(if winner == Some(colour) { Score::Win } else { Score::Loss })
            }
            Entry::Game { colour, outcome, .. } => Some(outcome.played()?.scores()[colour]),
            Entry::Bye(_) => None,
        }
    }

    /// The opponent and the player's own colour, if the game was played on the board.
    pub fn played(self) -> Option<(usize, Colour)> {
        match self {
            Entry::Game { opponent, colour, outcome } => {
                outcome.played().map(|_| (opponent, colour))
            }
            Entry::Bye(_) => None,
        }
    }
}
