//! Settling a place that the tie-breaks leave shared.

use leptos::prelude::*;
use quadrille::model::PlayerId;
use quadrille::standings::Settlement;
use quadrille::tournament::Command;

use super::super::editable;
use super::Shown;
use crate::app::store::Session;
use crate::app::text;
use crate::app::widgets::dialog::Closer;
use crate::app::widgets::{form, icon, keyed};

pub fn view(session: Session, shown: &Shown, player: usize, closer: Closer) -> AnyView {
    let tied = shown.scores.standings.tied_before(shown.scores.standings.tiebreaks.len(), player);
    let order = RwSignal::new(Vec::from_iter(
        tied.iter().map(|&player| shown.scores.event.players[player].id),
    ));
    let is_settled =
        shown.scores.event.ranking.settled.iter().any(|old| old.order == order.get_untracked());
    let record = move |settlement: Option<Settlement>| {
        let mut ranking = (*session.now().ranking).clone();
        ranking.settle(&order.get_untracked(), settlement);
        closer.close();
        session.edit_aloud(Command::SetRanking(ranking));
    };
    let list = move |players: Vec<PlayerId>| {
        let item = |(index, id): (usize, PlayerId)| {
            let name = session.now().name_of(id).to_owned();
            let up = (index > 0).then(|| {
                form::icon_button(icon::UP, text::put_higher(&name), move || {
                    order.write().swap(index - 1, index)
                })
            });
            view! { <li><span>{name}</span> {up}</li> }
        };
        view! { <ol class="ordered">{players.into_iter().enumerate().map(item).collect_view()}</ol> }.into_any()
    };
    let settled =
        move |by_lot| move || record(Some(Settlement { order: order.get_untracked(), by_lot }));
    let draw = move || record(Some(Settlement::drawn(session.now().seed, order.get_untracked())));
    let body = view! {
        {shown.separations(player)}
        <div class="actions">
            {form::button("primary", text::draw_the_lot(), draw)}
            {is_settled.then(|| form::button("", text::share_again(), move || record(None)))}
        </div>
        <p>{text::or_put_in_order()}</p>
        {keyed(move || order.get(), list)}
        <div class="actions">
            {form::button("", text::as_play_off(), settled(false))}
            {form::button("", text::as_lot(), settled(true))}
        </div>
    };
    editable(session, "stack", body)
}
