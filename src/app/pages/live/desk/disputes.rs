//! The results from other devices that the event does not agree with. Each waits for the arbiter.

use leptos::prelude::*;
use quadrille::congress::Congress;
use quadrille::live::desk::{Dispute, Received};
use quadrille::report;

use super::deputies::{described, sender};
use super::running::Live;
use super::with_warning;
use crate::app::pages::live::text::{self, lang};
use crate::app::widgets::{form, keyed, nothing, row, section, when};

/// So many are listed at once. The next come up as these are settled.
const SHOWN: usize = 30;

pub fn view(live: Live) -> AnyView {
    let count = Memo::new(move |_| live.disputes().read().len());
    let list = move || {
        keyed(
            move || live.disputes().get(),
            move |disputes| {
                let event = live.session().whole();
                let rows = disputes.iter().take(SHOWN).map(|dispute| line(live, &event, dispute));
                view! { <ul class="disputes">{rows.collect_view()}</ul> }.into_any()
            },
        )
    };
    let more = move || {
        (count.get() > SHOWN)
            .then(|| view! { <p class="hint">{text::and_more(count.get() - SHOWN)}</p> })
    };
    when(
        move || count.get() > 0,
        move || {
            let for_all = when(move || count.get() > 1, move || for_all(live));
            section(text::disputes(), text::disputes_about(), (list(), more, for_all))
        },
    )
}

/// Enters the `chosen` result, if there is one, and declines all that then disagree.
fn decide(live: Live, decisions: &[(Dispute, Option<Received>)]) {
    let settled = decisions.iter().filter(|(dispute, chosen)| match (dispute.game, chosen) {
        (Some(game), Some(own)) => {
            let by = untrack(|| live.read(|laptop| sender(laptop, own)));
            live.session().change(own.entry.played.entering(&game, &by, true))
        }
        _ => true,
    });
    let settled = Vec::from_iter(settled.map(|(dispute, _)| dispute.clone()));
    live.change(|laptop| laptop.common.ledger.settle(&settled, &live.session().whole()));
}

fn for_all(live: Live) -> AnyView {
    let missing = move || {
        let disputes = live.disputes().get().into_iter();
        Vec::from_iter(
            disputes
                .filter_map(|own| Some((Some(own.uncontested()?.clone()), own)))
                .map(|(chosen, own)| (own, chosen)),
        )
    };
    let fill = keyed(missing, move |missing| match missing.len() {
        0 => nothing(),
        count => form::button("", text::enter_missing(count), move || decide(live, &missing)),
    });
    // A dispute that arrives while the warning is read is not among those that it is about.
    let declined = StoredValue::new(Vec::new());
    let warning = move || {
        declined.set_value(
            live.disputes().get_untracked().into_iter().map(|own| (own, None)).collect(),
        );
        text::decline_all_warning(declined.read_value().len())
    };
    let decline = move || decide(live, &declined.get_value());
    row("actions", (fill, with_warning("", text::decline_all(), warning, decline)))
}

fn line(live: Live, event: &Congress, dispute: &Dispute) -> AnyView {
    let Some(played) = dispute.game.or(dispute.entries.first().map(|own| own.entry.played)) else {
        return nothing();
    };
    let table = dispute.game.and_then(|game| {
        let seated = report::seated(&event.section(game.section)?.event, game.round);
        let (table, _) = seated.into_iter().find(|(_, own)| own.id == game.game().id)?;
        Some(format!(" · {}", text::seat(&table.text(lang()))))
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
