//! The results that a game can have, and what they are worth.

use std::fmt;

use super::{ByColour, Colour, Points, Scoring};

/// What one side took from a game on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Score {
    Loss,
    Draw,
    Win,
}

/// The results that FIDE allows on the board. 1-1 and 1-½ are not among them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Played {
    WhiteWins,
    Draw,
    BlackWins,
    HalfZero,
    ZeroHalf,
    ZeroZero,
}

impl Played {
    pub const ALL: [Played; 6] = [
        Played::WhiteWins,
        Played::Draw,
        Played::BlackWins,
        Played::HalfZero,
        Played::ZeroHalf,
        Played::ZeroZero,
    ];

    pub fn scores(self) -> ByColour<Score> {
        let (white, black) = match self {
            Played::WhiteWins => (Score::Win, Score::Loss),
            Played::Draw => (Score::Draw, Score::Draw),
            Played::BlackWins => (Score::Loss, Score::Win),
            Played::HalfZero => (Score::Draw, Score::Loss),
            Played::ZeroHalf => (Score::Loss, Score::Draw),
            Played::ZeroZero => (Score::Loss, Score::Loss),
        };
        ByColour { white, black }
    }

    pub fn from_scores(scores: ByColour<Score>) -> Option<Played> {
        Played::ALL.into_iter().find(|played| played.scores() == scores)
    }
}

/// How a game ended, or that it has not.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Outcome {
    #[default]
    Pending,
    Rated(Played),
    /// Counts as played for pairings and standings, but not for ratings.
    Unrated(Played),
    /// The game was not played. If there is no winner, neither player came.
    Forfeit {
        winner: Option<Colour>,
    },
}

impl Outcome {
    pub const WHITE_WINS: Outcome = Outcome::Rated(Played::WhiteWins);
    pub const DRAW: Outcome = Outcome::Rated(Played::Draw);
    pub const BLACK_WINS: Outcome = Outcome::Rated(Played::BlackWins);

    /// Every outcome there is.
    pub fn all() -> impl Iterator<Item = Outcome> {
        let forfeits = [Some(Colour::White), Some(Colour::Black), None];
        (Played::ALL.into_iter().map(Outcome::Rated))
            .chain(forfeits.map(|winner| Outcome::Forfeit { winner }))
            .chain(Played::ALL.map(Outcome::Unrated))
            .chain([Outcome::Pending])
    }

    /// The result on the board, if there was one.
    pub fn played(self) -> Option<Played> {
        match self {
            Outcome::Rated(played) | Outcome::Unrated(played) => Some(played),
            Outcome::Pending | Outcome::Forfeit { .. } => None,
        }
    }

    /// The same result with the sides exchanged.
    pub fn reversed(self) -> Outcome {
        let reverse =
            |played: Played| Played::from_scores(played.scores().reversed()).unwrap_or(played);
        match self {
            Outcome::Pending => self,
            Outcome::Rated(played) => Outcome::Rated(reverse(played)),
            Outcome::Unrated(played) => Outcome::Unrated(reverse(played)),
            Outcome::Forfeit { winner } => Outcome::Forfeit { winner: winner.map(|side| !side) },
        }
    }

    /// The result as `colour` sees it, as if that player had White; and back again.
    pub fn seen_by(self, colour: Colour) -> Outcome {
        if colour == Colour::White { self } else { self.reversed() }
    }

    /// A pending game is worth nothing yet.
    pub fn points(self, colour: Colour, scoring: &Scoring) -> Points {
        match self {
            Outcome::Pending => Points::ZERO,
            Outcome::Rated(played) | Outcome::Unrated(played) => {
                scoring.for_score(played.scores()[colour])
            }
            Outcome::Forfeit { winner } if winner == Some(colour) => scoring.win,
            Outcome::Forfeit { .. } => scoring.absence,
        }
    }

    /// One side's mark in a crosstable, whatever the scoring: `1`, `½`, `0`, `+` or `−`.
    pub fn mark(self, colour: Colour) -> &'static str {
        match self {
            Outcome::Pending => "",
            Outcome::Rated(played) | Outcome::Unrated(played) => match played.scores()[colour] {
                Score::Win => "1",
                Score::Draw => "½",
                Score::Loss => "0",
            },
            Outcome::Forfeit { winner } if winner == Some(colour) => "+",
            Outcome::Forfeit { .. } => "−",
        }
    }
}

/// `1–0`, `½–½`, `+/−`; empty while pending.
impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let between = match self {
            Outcome::Pending => "",
            Outcome::Forfeit { .. } => "/",
            Outcome::Rated(_) | Outcome::Unrated(_) => "–",
        };
        write!(f, "{}{between}{}", self.mark(Colour::White), self.mark(Colour::Black))
    }
}
