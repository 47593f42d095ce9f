//! A generated tournament as a report.

use super::{Forbidden, Participant, Report};
use crate::pairing::swiss::generator::Generated;

impl Report {
    pub fn of_generated(name: String, Generated { ratings, position }: Generated) -> Report {
        let players = (1..).zip(position.entrants).zip(ratings);
        let players = players.map(|((number, entrant), rating)| Participant {
            number,
            name: format!("Player {number:04}"),
            rating: Some(rating),
            record: entrant.record,
            virtual_points: entrant.virtual_points,
            ..Participant::default()
        });
        let always = |players| Forbidden { rounds: 0..position.planned_rounds, players };
        Report {
            name,
            players: players.collect(),
            planned_rounds: Some(position.planned_rounds),
            initial_colour: Some(position.initial_colour),
            scoring: position.scoring,
            forbidden: position.forbidden.into_iter().map(always).collect(),
            warnings: Vec::new(),
        }
    }
}
