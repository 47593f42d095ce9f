//! All that a round rests on, without its own results. What is derived from this alone need not be
//! worked out again for each result key.

use std::sync::Arc;

use leptos::prelude::*;
use quadrille::model::{ByColour, Bye, Player, PlayerId, Round, RoundIndex, Scoring};
use quadrille::tournament::Tournament;
use quadrille::tournament::systems::System;

use crate::app::store::Session;

#[derive(PartialEq)]
struct Inputs {
    boards: Vec<ByColour<PlayerId>>,
    byes: Vec<Bye>,
    is_finished: bool,
    earlier: Vec<Arc<Round>>,
    system: System,
    scoring: Scoring,
    players: Arc<Vec<Player>>,
}

#[derive(Clone, Copy)]
pub struct Basis {
    session: Session,
    inputs: Memo<Option<Inputs>>,
}

impl Basis {
    pub fn new(
        session: Session,
        round: impl Fn(&Tournament) -> RoundIndex + Send + Sync + 'static,
    ) -> Basis {
        let inputs = Memo::new(move |_| {
            let event = session.event.read();
            let number = round(&event);
            event.round_or_draft(number).map(|round| Inputs {
                boards: round.games.iter().map(|game| game.players).collect(),
                byes: round.byes.clone(),
                is_finished: round.is_finished(),
                earlier: event.rounds.iter().take(number.index()).cloned().collect(),
                system: event.system.clone(),
                scoring: event.scoring,
                players: event.players.clone(),
            })
        });
        Basis { session, inputs }
    }

    /// Gives the event, and wakes its reader only when the basis changes.
    pub fn event(self) -> Tournament {
        // A memo that is only tracked, and never read, does not run.
        self.inputs.with(|_| self.session.now())
    }
}
