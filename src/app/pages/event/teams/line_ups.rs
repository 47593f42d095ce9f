//! One match's dialog: who plays for each team, a forfeit, and the date.

use leptos::prelude::*;
use quadrille::model::{Colour, GameId, PlayerId};
use quadrille::text::isolated;
use quadrille::tournament::Tournament;
use quadrille::tournament::systems::Teams;
use quadrille::tournament::systems::teams::{Card, LineUp, TeamAct};

use super::round::misorders;
use super::text::{self, lang};
use crate::app::platform::focus_soon;
use crate::app::store::Session;
use crate::app::widgets::form::{self, Binding};
use crate::app::widgets::{aria, dialog, nothing, row, some};

pub fn dialog(session: Session, open: RwSignal<Option<GameId>>) -> AnyView {
    dialog::wide("large", open, move |id, closer| {
        let card = Memo::new(move |_| session.event.read().teams()?.card(id).cloned());
        let event = session.now();
        let title = event
            .teams()
            .zip(card.get_untracked())
            .map(|(teams, card)| lang().match_name(teams, &card));
        let day = Binding::new(
            move || card.read().as_ref()?.day,
            move |day| _ = session.edit(TeamAct::SetDay { card: id, day }.into()),
        );
        let sides = move |card: Card| {
            let event = session.now();
            let Some(teams) = event.teams() else { return nothing() };
            let sides = Colour::BOTH.map(|side| team(session, &event, teams, &card, side));
            (row("line-ups", sides), misorders(&event, teams, &card)).into_any()
        };
        // The date is left out of the key, so that setting it does not take a button from under the pointer.
        let seating = move || card.get().map(|card| Card { day: None, ..card });
        let body = view! {
            {some(seating, sides)}
            <div class="toolbar ruled spread">
                {form::date(text::own_date(), day)}
                {form::button("primary", text::line_ups_done(), move || closer.close())}
            </div>
        };
        (title.unwrap_or_default(), body.into_any())
    })
}

fn team(session: Session, event: &Tournament, teams: &Teams, card: &Card, side: Colour) -> AnyView {
    let (id, now) = (card.id, card.line_up(side));
    let name = move |line_up: LineUp, then_focus: String| {
        session.edit(TeamAct::LineUp { card: id, side, line_up }.into());
        focus_soon(format!("[data-side='{}'] {then_focus}", side as usize));
    };
    let is_available = |id: &&PlayerId| {
        card.has(**id) || event.player(**id).is_some_and(|own| own.withdrawn.is_none())
    };
    let roster =
        Vec::from_iter(teams.roster(card.teams[side]).iter().filter(is_available).copied());
    let label = |id| {
        let rating = event.player(id).and_then(|player| event.rating(&player.profile));
        rating.map_or(event.name_of(id).to_owned(), |rating| {
            format!("{} ({rating})", isolated(event.name_of(id)))
        })
    };
    // Once there are results, moving everyone up would hand them to other players.
    let has_chips = !card.has_results() && !teams.rules.is_schiller;
    let chips = roster.iter().filter(|_| has_chips).map(|&player| {
        let toggled = teams.toggled(event, card, side, player);
        let tap = move |_| name(toggled.clone(), format!("[data-member='{}']", player.0));
        let label = event.name_of(player).to_owned();
        view! { <button type="button" data-member=player.0 aria-pressed=aria(card.has(player)) on:click=tap>{label}</button> }
    });
    let seats = (0..now.len()).map(|board| {
        let options = roster
            .iter()
            .map(|&id| (Some(id), label(id)))
            .chain([(None, lang().empty_board().to_owned())]);
        let (seat, before) = (now[board], StoredValue::new(now.clone()));
        // Whoever is chosen from another board changes places with the player of this one.
        let choose = move |chosen: Option<PlayerId>| {
            let mut line_up = before.get_value();
            line_up
                .iter_mut()
                .filter(|own| chosen.is_some() && **own == chosen)
                .for_each(|own| *own = seat);
            line_up[board] = chosen;
            name(line_up, format!(".field:nth-child({}) select", board + 1));
        };
        form::select(
            text::board_numbered(board + 1),
            options.collect(),
            Binding::new(move || seat, choose),
        )
    });
    let round = teams.competition.locate(id).map(|(round, _)| round).unwrap_or_default();
    let (usual, nobody) = (teams.usual_line_up(event, round, card, side), vec![None; now.len()]);
    let offer = |label, line_up: LineUp| {
        (line_up != now && !card.has_results()).then(|| {
            form::button("quiet", label, move || name(line_up.clone(), ".actions button".into()))
        })
    };
    let team = teams.name(card.teams[side]).to_owned();
    view! {
        <section class="stack" data-side=side as usize aria-label=team.clone()>
            <h3>{team.clone()} " " <span class="hint">{teams.rules.has_home.then(|| lang().match_side(teams, side))}</span></h3>
            <div class="chips" role="group" aria-label=text::who_plays()>{chips.collect_view()}</div>
            {has_chips.then(|| view! { <p class="hint">{text::tap_who_is_out()}</p> })}
            <div class="seats">{seats.collect_view()}</div>
            <div class="actions">{offer(text::usual_line_up(), usual)} {offer(text::forfeits_match(), nobody)}</div>
        </section>
    }
    .into_any()
}
