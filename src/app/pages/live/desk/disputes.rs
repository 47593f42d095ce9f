//! The results from other devices that the event does not agree with. Each waits for the arbiter.

use leptos::prelude::*;
use quadrille::congress::Congress;
use quadrille::live::desk::{Dispute, Received};
use quadrille::report;

use super::deputies::{described, sender};
use super::running::Live;
use super::with_warning;
use crate::app::pages::live::text::{self, lang};
use crate::app::widgets::{form, keyed, nothing, row, section};

/// So many are listed at once. The next come up as these are settled.
const SHOWN: usize = 30;

pub fn view(live: Live) -> AnyView {
    keyed(
        move || live.disputes.get(),
        move |disputes| {
            if disputes.is_empty() {
                return nothing();
            }
            let event = live.session.whole();
            let rows = disputes
                .iter()
                .take(SHOWN)
                .map(|dispute| line(live, &event, dispute))
                .collect_view();
            let more = (disputes.len() > SHOWN)
                .then(|| view! { <p class="hint">{text::and_more(disputes.len() - SHOWN)}</p> });
            let body = view! { <ul class="disputes">{rows}</ul> {more} {(disputes.len() > 1).then(|| for_all(live, disputes))} };
            section(text::disputes(), text::disputes_about(), body)
        },
    )
}

/// Enters the `chosen` result, if there is one, and declines all that then disagree.
fn decide(live: Live, decisions: &[(Dispute, Option<Received>)]) {
    let settled = decisions.iter().filter(|(dispute, chosen)| match (dispute.game, chosen) {
        (Some(game), Some(own)) => {
            let by = untrack(|| live.read(|laptop| sender(laptop, own)));
            live.session.change(own.entry.played.entering(&game, &by, true))
        }
        _ => true,
    });
    let settled = Vec::from_iter(settled.map(|(dispute, _)| dispute.clone()));
    live.change(|laptop| laptop.common.ledger.settle(&settled, &live.session.whole()));
}

fn for_all(live: Live, disputes: Vec<Dispute>) -> AnyView {
    let missing = Vec::from_iter(
        disputes.iter().filter_map(|own| Some((own.clone(), Some(own.uncontested()?.clone())))),
    );
    let fill = (!missing.is_empty()).then(|| {
        form::button("", text::enter_missing(missing.len()), move || decide(live, &missing))
    });
    let count = disputes.len();
    let all = StoredValue::new(Vec::from_iter(disputes.into_iter().map(|own| (own, None))));
    let decline = move || decide(live, &all.get_value());
    row(
        "actions",
        (
            fill,
            with_warning(
                "",
                text::decline_all(),
                move || text::decline_all_warning(count),
                decline,
            ),
        ),
    )
}

fn line(live: Live, event: &Congress, dispute: &Dispute) -> AnyView {
    let Some(played) = dispute.game.or(dispute.entries.first().map(|own| own.entry.played)) else {
        return nothing();
    };
    let table = dispute.game.and_then(|game| {
        let seated = report::seated(&event.section(game.section)?.event, game.round);
        let (table, _) = seated.into_iter().find(|(_, own)| own.id == game.game().id)?;
        Some(format!(" · {}", text::board_number(&table.text(lang()))))
    });
    let choose = |label: String, chosen: Option<Received>| {
        let decision = [(dispute.clone(), chosen)];
        form::button("", label, move || decide(live, &decision))
    };
    let claims = dispute.entries.iter().map(|own| {
        let result = lang().outcome(own.entry.played.seated_as(&played));
        let said = text::entered_by(&live.read(|laptop| sender(laptop, own)), &result);
        let enter = dispute.game.map(|_| choose(text::enter_result(&result), Some(own.clone())));
        view! { <p>{said}</p> {enter} }
    });
    let (at_desk, keep) = match dispute.game {
        None => (text::not_paired_now().to_owned(), text::dismiss_entry().to_owned()),
        Some(game) if game.game().is_pending() => {
            (text::desk_has_none().into(), text::leave_open().into())
        }
        Some(game) => {
            let result = lang().outcome(game.outcome.0);
            (text::desk_has(&result), text::keep_result(&result))
        }
    };
    view! {
        <li class="card">
            <h3>{described(event, &played)} {table}</h3>
            <div class="claims">{claims.collect_view()} <p>{at_desk}</p> {choose(keep, None)}</div>
        </li>
    }
    .into_any()
}
