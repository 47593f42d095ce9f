//! A report that Quadrille wrote, as the event that it was.

use std::sync::Arc;

use super::{Edition, Report, read, write_as};
use crate::formats::rebuild::outline;
use crate::model::{ByColour, Colour, Entry, Game, Profile};
use crate::pairing::swiss::Method;
use crate::tournament::systems::{Kind, Shape};
use crate::tournament::{Facts, MAX_NAME, Tournament};

/// The comment that carries an outline begins so.
pub const MARK: &str = "### Quadrille ";

/// The standard's records say all that is needed of a Dutch Swiss, once it has started and unless
/// its last round is without a game.
pub fn is_needed(event: &Tournament) -> bool {
    match event.shape() {
        Shape::RoundByRound(rules) => {
            let ends_in_byes = event.rounds.last().is_some_and(|round| round.games.is_empty());
            rules.method != Method::Dutch
                || rules.clubs_apart_where_possible
                || rules.two_games
                || !event.has_started()
                || ends_in_byes
        }
        Shape::Fixed(_) | Shape::Matches(_) | Shape::Bracket(_) => true,
    }
}

impl Report {
    /// The event of the outline, with the report's players and results, in the report's order.
    /// None unless that event would be reported just so.
    pub(super) fn outlined_event(&self) -> Option<Tournament> {
        let outline = outline::read(&self.outline)?;
        (outline.players.len() == self.players.len()).then_some(())?;
        let mut facts = Facts {
            name: self.name.chars().take(MAX_NAME).collect(),
            details: Arc::new(self.details.clone()),
            ..Facts::clone(&outline)
        };
        for (player, given) in Arc::make_mut(&mut facts.players).iter_mut().zip(&self.players) {
            let (club, k) = (player.profile.club.clone(), player.profile.k);
            let national_rating = player.profile.national_rating;
            let team = player.profile.team.clone();
            player.profile = Profile { club, team, k, national_rating, ..given.profile.clone() };
        }
        let event = outline::with_results(&outline, facts, self.games(&outline).into_iter())?;
        let (own, ranks) = (Report::of_event(&event), vec![1; self.players.len()]);
        let fits = |edition| read(&write_as(&own, edition, &ranks)).is_ok_and(|r| self.says(&r));
        (fits(Edition::Trf26) || fits(Edition::Trf16)).then_some(event)
    }

    /// The report's games, each with its round. A forfeit that is only booked was written as a game without a result.
    fn games(&self, outline: &Tournament) -> Vec<(usize, Game)> {
        let mut games = Vec::new();
        for (index, player) in self.players.iter().enumerate() {
            for (round, &entry) in player.record.iter().enumerate() {
                if let Entry::Game { opponent, colour: Colour::White, outcome } = entry {
                    let players = ByColour { white: index, black: opponent };
                    let game = Game::new(players.map(|at| outline.players[at].id), outcome);
                    games.extend((!game.is_pending()).then_some((round, game)));
                }
            }
        }
        games
    }

    /// Whether both have the same rounds and rules.
    fn says(&self, other: &Report) -> bool {
        let has_same_rounds = self.players.iter().zip(&other.players).all(|(a, b)| {
            (&a.record, &a.announced, &a.virtual_points)
                == (&b.record, &b.announced, &b.virtual_points)
        });
        let has_same_plan = self.kind != Kind::Swiss
            || (self.planned_rounds, self.initial_colour)
                == (other.planned_rounds, other.initial_colour);
        has_same_rounds
            && has_same_plan
            && (self.kind, self.scoring, &self.tiebreaks, &self.forbidden)
                == (other.kind, other.scoring, &other.tiebreaks, &other.forbidden)
    }
}
