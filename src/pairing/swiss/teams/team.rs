//! What the rules ask about each team.

use super::{Colours, Wish};
use crate::model::{ByeKind, Colour, Entry, Points, Score};
use crate::pairing::swiss::Position;

pub struct Team {
    /// The primary score, with any virtual points.
    pub score: Points,
    /// The colours of the matches that were played, the earliest first.
    pub history: Vec<Colour>,
    pub wish: Option<Wish>,
    /// Whether it met a team on another score in the last round. In the last two rounds that does
    /// not count.
    pub was_floater: bool,
    pub may_have_bye: bool,
}

pub struct Field<'a> {
    pub position: &'a Position,
    pub colours: Colours,
    /// They stand in starting order, those who are absent too.
    pub teams: Vec<Team>,
}

impl Field<'_> {
    pub fn new(position: &Position, colours: Colours) -> Field<'_> {
        let played = position.rounds_played();
        let to_come = position.planned_rounds.saturating_sub(played);
        let previous = |team: usize| {
            let score = position.tallies.get(team).map_or(Points::ZERO, |own| own.previous);
            score + position.virtual_points(team, played - 1)
        };
        // C2: a team that has had the bye, or a win without playing, does not get the bye.
        let bars_bye = |entry: &Entry| match entry {
            Entry::Bye(kind) => matches!(kind, ByeKind::Allocated | ByeKind::Full),
            Entry::Game { .. } => entry.played().is_none() && entry.score() == Some(Score::Win),
        };
        let teams = position.entrants.iter().enumerate().map(|(team, entrant)| {
            let history = Vec::from_iter(entrant.colours());
            let met = entrant.record.last().and_then(|last| last.played());
            Team {
                score: position.pairing_score(team),
                wish: colours.preferences.wish(&history, to_come <= 1),
                was_floater: to_come > 2
                    && met.is_some_and(|(opponent, _)| previous(opponent) != previous(team)),
                may_have_bye: !entrant.record.iter().any(bars_bye),
                history,
            }
        });
        Field { position, colours, teams: teams.collect() }
    }
}
