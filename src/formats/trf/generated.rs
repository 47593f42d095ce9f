//! A generated tournament as a report.

use super::{Forbidden, Participant, Report};
use crate::model::{Details, Profile};
use crate::pairing::swiss::generator::Generated;
use crate::tournament::systems::Kind;

impl Report {
    pub fn of_generated(name: String, Generated { ratings, position }: Generated) -> Report {
        let players = (1..).zip(position.entrants).zip(ratings);
        let players = players.map(|((number, entrant), rating)| Participant {
            number,
            profile: Profile {
                rating: Some(rating),
                ..Profile::named(format!("Player {number:04}"))
            },
            record: entrant.record,
            virtual_points: entrant.virtual_points,
            ..Participant::default()
        });
        let always = |players| Forbidden { rounds: 0..position.planned_rounds, players };
        Report {
            name,
            details: Details::default(),
            kind: Kind::Swiss,
            system_code: None,
            outline: String::new(),
            tiebreaks: Vec::new(),
            players: players.collect(),
            planned_rounds: Some(position.planned_rounds),
            initial_colour: Some(position.initial_colour),
            scoring: position.scoring,
            forbidden: position.forbidden.into_iter().map(always).collect(),
            teams: None,
            warnings: Vec::new(),
        }
    }
}
