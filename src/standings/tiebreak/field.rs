//! The results as C.07 sees them.

use std::sync::OnceLock;

use crate::model::{ByeKind, Colour, Entry, Outcome, Points, Score, Scoring};

/// One player's round.
#[derive(Clone, Copy)]
pub(super) struct Turn {
    /// The opponent who was scheduled, whether or not the two played.
    pub opponent: Option<usize>,
    pub colour: Option<Colour>,
    /// The score, if the game was played on the board.
    pub score: Option<Score>,
    pub points: Points,
    pub is_forfeit: bool,
    /// 16.1.2: a requested bye or a loss by forfeit.
    pub is_voluntary: bool,
}

impl Turn {
    /// The opponent, if the game was played on the board.
    pub fn met(self) -> Option<usize> {
        self.opponent.filter(|_| self.score.is_some())
    }
}

pub(in crate::standings) struct Field {
    pub(super) turns: Vec<Vec<Turn>>,
    pub(super) scores: Vec<Points>,
    /// 16.3: the scores as they count for the opponents.
    pub(super) adjusted: Vec<Points>,
    pub(super) ratings: Vec<Option<u16>>,
    pub(super) scoring: Scoring,
    pub(super) is_swiss: bool,
    /// Whether the event's last round is among the turns.
    is_whole: bool,
    fore: OnceLock<Box<Field>>,
}

impl Field {
    /// Outside a Swiss a round without a game is worth nothing, unless the player faced an empty board.
    pub fn new(
        records: &[Vec<Entry>],
        ratings: Vec<Option<u16>>,
        scoring: Scoring,
        is_swiss: bool,
        is_whole: bool,
    ) -> Field {
        let turn = |&entry: &Entry| match entry {
            Entry::Game { opponent, colour, outcome } => {
                let is_forfeit = matches!(outcome, Outcome::Forfeit { .. });
                Turn {
                    opponent: Some(opponent),
                    colour: Some(colour),
                    score: entry.score().filter(|_| !is_forfeit),
                    points: entry.points(&scoring),
                    is_forfeit,
                    is_voluntary: is_forfeit && entry.score() == Some(Score::Loss),
                }
            }
            Entry::Bye(kind) => Turn {
                opponent: None,
                colour: None,
                score: None,
                points: if is_swiss || kind == ByeKind::Full {
                    entry.points(&scoring)
                } else {
                    Points::ZERO
                },
                is_forfeit: false,
                is_voluntary: !matches!(kind, ByeKind::Allocated | ByeKind::Full),
            },
        };
        let turns = records.iter().map(|record| record.iter().map(turn).collect()).collect();
        Field::of_turns(turns, ratings, scoring, is_swiss, is_whole)
    }

    fn of_turns(
        turns: Vec<Vec<Turn>>,
        ratings: Vec<Option<u16>>,
        scoring: Scoring,
        is_swiss: bool,
        is_whole: bool,
    ) -> Field {
        let scores = turns.iter().map(|turns| turns.iter().map(|turn| turn.points).sum()).collect();
        // A requested bye that only voluntary rounds follow counts as a draw.
        let adjust = |turns: &Vec<Turn>| {
            let last_active = turns.iter().rposition(|turn| !turn.is_voluntary);
            let is_trailing = |round: usize| {
                is_swiss && Some(round) > last_active && turns[round].opponent.is_none()
            };
            (0..turns.len())
                .map(|round| if is_trailing(round) { scoring.draw } else { turns[round].points })
                .sum()
        };
        let adjusted = turns.iter().map(adjust).collect();
        Field {
            turns,
            scores,
            adjusted,
            ratings,
            scoring,
            is_swiss,
            is_whole,
            fore: OnceLock::new(),
        }
    }

    /// The same rounds, counted in other points.
    pub(super) fn with_points(
        &self,
        points: &dyn Fn(usize, usize) -> Points,
        scoring: Scoring,
    ) -> Field {
        let mut turns = self.turns.clone();
        for (player, turns) in turns.iter_mut().enumerate() {
            (0..).zip(turns).for_each(|(round, turn)| turn.points = points(player, round));
        }
        Field::of_turns(turns, Vec::new(), scoring, self.is_swiss, self.is_whole)
    }

    /// These totals, with what was taken in each round counted as the `other` field counts it.
    pub(super) fn with_turns_of(&self, other: &Field) -> Field {
        let (scores, adjusted) = (self.scores.clone(), self.adjusted.clone());
        Field {
            turns: other.turns.clone(),
            scores,
            adjusted,
            ratings: Vec::new(),
            fore: OnceLock::new(),
            ..*self
        }
    }

    pub fn score(&self, player: usize) -> Points {
        self.scores[player]
    }

    /// 8.3: with every pairing of the event's last round drawn.
    pub(super) fn fore(&self) -> &Field {
        self.fore.get_or_init(|| {
            let mut turns = self.turns.clone();
            let lasts = turns.iter_mut().filter_map(|turns| turns.last_mut());
            for turn in lasts.filter(|turn| self.is_whole && turn.opponent.is_some()) {
                *turn = Turn {
                    score: Some(Score::Draw),
                    points: self.scoring.draw,
                    is_forfeit: false,
                    is_voluntary: false,
                    ..*turn
                };
            }
            Box::new(Field::of_turns(turns, Vec::new(), self.scoring, self.is_swiss, false))
        })
    }
}
