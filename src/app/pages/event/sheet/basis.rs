//! All that a round rests on, without its own results. What is derived from this alone need not be
//! worked out again for each result key.

use std::sync::Arc;

use leptos::prelude::*;
use quadrille::model::{ByColour, Bye, Player, PlayerId, Round, RoundIndex};
use quadrille::tournament::Tournament;
use quadrille::tournament::systems::System;

use crate::app::store::Session;

#[derive(PartialEq)]
struct Basis {
    boards: Vec<ByColour<PlayerId>>,
    byes: Vec<Bye>,
    is_finished: bool,
    earlier: Vec<Arc<Round>>,
    system: System,
    players: Arc<Vec<Player>>,
}

/// Gives the event, and wakes its reader only when the basis of the chosen `round` changes.
pub fn but_for_results(
    session: Session,
    round: impl Fn(&Tournament) -> RoundIndex + Send + Sync + 'static,
) -> impl Fn() -> Tournament + Copy + Send + Sync + 'static {
    let basis = Memo::new(move |_| {
        let event = session.event.read();
        let number = round(&event);
        event.round_or_draft(number).map(|round| Basis {
            boards: round.games.iter().map(|game| game.players).collect(),
            byes: round.byes.clone(),
            is_finished: round.is_finished(),
            earlier: event.rounds.iter().take(number.index()).cloned().collect(),
            system: event.system.clone(),
            players: event.players.clone(),
        })
    });
    // A memo that is only tracked, and never read, does not run.
    move || basis.with(|_| session.now())
}
