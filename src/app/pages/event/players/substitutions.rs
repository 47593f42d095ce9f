//! Reserves in a team match: choosing a seat for one, and the list of who replaces whom.

use leptos::prelude::*;
use quadrille::model::{Player, PlayerId, RoundIndex, Side};
use quadrille::text::isolated;
use quadrille::tournament::systems::{Squads, Substitution};
use quadrille::tournament::{Command, Tournament};

use crate::app::store::Session;
use crate::app::text::{self, lang};
use crate::app::widgets::{form, keyed, when};

/// The seat that is chosen in a player's dialog, until it is saved.
#[derive(Clone, Copy)]
pub struct Booking {
    player: PlayerId,
    seat: RwSignal<Option<usize>>,
    /// The first round that the reserve plays, counted from 1.
    round: RwSignal<usize>,
}

impl Booking {
    /// There is none for a player who has a seat in every round to come, or has withdrawn.
    pub fn new(event: &Tournament, player: &Player) -> Option<Booking> {
        let round = event.competitors().squads()?.first_free_round(event, player)?;
        Some(Booking {
            player: player.id,
            seat: RwSignal::new(None),
            round: RwSignal::new(round.number()),
        })
    }

    pub fn command(self) -> Option<Command> {
        let (seat, round) =
            (self.seat.get_untracked()?, RoundIndex::from_number(self.round.get_untracked())?);
        Some(Command::Substitute(Substitution { round, seat, player: self.player }))
    }

    pub fn view(self, event: &Tournament, side: Side) -> AnyView {
        let (event, rounds) = (event.clone(), event.rounds.len());
        let seats = move |number: usize| {
            let round = RoundIndex::from_number(number).unwrap_or_default();
            let holders = event
                .competitors()
                .squads()
                .map(|squads: &Squads| squads.line_up(&event, side, round));
            let holders =
                holders.into_iter().flatten().enumerate().filter(|&(_, id)| id != self.player);
            let holders = holders.map(|(seat, id)| {
                (Some(seat), format!("{}. {}", seat + 1, isolated(event.name_of(id))))
            });
            let options = [(None, text::nobody().to_owned())].into_iter().chain(holders);
            form::select(text::in_place_of().into(), options.collect(), self.seat.into())
        };
        view! {
            <div class="toolbar ruled">
                {keyed(move || self.round.get(), seats)}
                {when(move || self.seat.get().is_some(), move || form::stepper(text::from_round(), 1..=rounds, self.round.into()))}
            </div>
        }
        .into_any()
    }
}

/// A team's substitutions. One can be cancelled until its reserve has a result.
pub fn list(session: Session, side: Side) -> AnyView {
    let lines = move || {
        let event = session.event.read();
        let changes = event
            .competitors()
            .squads()
            .into_iter()
            .flat_map(|squads| squads.changes(&event, side));
        let line = |&change| {
            let may_cancel = event.apply(&Command::CancelSubstitution(change)).is_ok();
            (change, lang().substitution(&event, change), may_cancel)
        };
        Vec::from_iter(changes.map(line))
    };
    let line = move |(change, words, may_cancel): (Substitution, String, bool)| {
        let cancel = move || _ = session.edit_aloud(Command::CancelSubstitution(change));
        let button = may_cancel.then(|| form::button("", text::cancel_substitution(), cancel));
        view! { <div class="notice"><p>{words}</p> {button}</div> }
    };
    keyed(lines, move |lines| lines.into_iter().map(line).collect_view().into_any())
}
