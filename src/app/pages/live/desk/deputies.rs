//! The deputies, their links, and all that they have entered.

use leptos::prelude::*;
use quadrille::congress::Congress;
use quadrille::live::desk::{Laptop, MAX_DEPUTIES, MAX_DEPUTY_NAME, Received};
use quadrille::live::entry::Played;
use quadrille::live::wire::Entropy;

use super::running::Live;
use super::{links, with_warning};
use crate::app::pages::live::text::{self, lang};
use crate::app::pages::live::{line, status};
use crate::app::route::Guest;
use crate::app::widgets::{dialog, form, keyed, pager, picker, row, section, when};

pub fn view(live: Live) -> AnyView {
    let (typed, fault, open) =
        (RwSignal::new(String::new()), RwSignal::new(None), RwSignal::new(None));
    let deputies = Memo::new(move |_| live.read(|laptop| laptop.common.deputies.clone()));
    let add = move || {
        let (name, known) = (typed.get_untracked().trim().to_owned(), deputies.get_untracked());
        fault.set(if !(1..=MAX_DEPUTY_NAME).contains(&name.chars().count()) {
            Some(text::bad_deputy_name(MAX_DEPUTY_NAME))
        } else if known.iter().any(|own| own.name == name && !own.is_revoked) {
            Some(text::deputy_name_taken(&name))
        } else {
            (known.len() >= MAX_DEPUTIES).then(|| text::too_many_deputies(MAX_DEPUTIES))
        });
        if fault.read_untracked().is_none() {
            live.change(|laptop| laptop.add_deputy(&name, &mut Entropy::new(line::seed())));
            typed.set(String::new());
            open.set(Some(known.len()));
        }
    };
    let list = keyed(
        move || deputies.get(),
        move |deputies| {
            let rows = deputies.into_iter().enumerate().map(|(place, deputy)| {
                let name = deputy.name.clone();
                let revoke =
                    move || live.change(|laptop| laptop.common.deputies[place].is_revoked = true);
                let actions = match deputy.is_revoked {
                    true => view! { <span class="hint">{text::revoked()}</span> }.into_any(),
                    false => (
                        form::button("quiet", text::show_link(), move || open.set(Some(place))),
                        with_warning(
                            "quiet",
                            text::revoke_link(),
                            move || text::revoke_deputy_warning(&name),
                            revoke,
                        ),
                    )
                        .into_any(),
                };
                view! { <li><bdi>{deputy.name}</bdi> {row("actions", actions)}</li> }
            });
            view! { <ul class="deputies">{rows.collect_view()}</ul> }.into_any()
        },
    );
    let link = move |place: usize, _| {
        let deputy = deputies.get_untracked().swap_remove(place);
        let link = links::link(
            live,
            Guest::Deputy,
            live.read(|laptop| laptop.deputy_link(&deputy).data()),
        );
        (text::link_for(&deputy.name), links::personal(live, link, text::deputy_link_about()))
    };
    let name = picker::by_name(text::deputy_name(), typed, add);
    let body = (
        list,
        row("toolbar", (name, form::button("", text::add_deputy(), add))),
        form::fault(move || fault.get()),
        entries(live),
        dialog::wide("medium", open, link),
    );
    section(text::deputies(), text::deputies_about(), body)
}

/// Who sent a result.
pub fn sender(laptop: &Laptop, received: &Received) -> String {
    let deputy = received.deputy.and_then(|place| laptop.common.deputies.get(place));
    deputy.map_or(text::other_laptop().to_owned(), |own| own.name.clone())
}

/// "Open · Round 3 · Alder, Ada – Birch, Boris".
pub fn described(event: &Congress, played: &Played) -> String {
    let Some(section) = event.section(played.section) else { return text::section_gone().into() };
    let name = |id| section.event.player(id).map_or(text::player_gone(), |player| player.name());
    let round = match section.event.is_published(played.round) {
        true => lang().round_name(&section.event, played.round),
        false => text::round_number(played.round),
    };
    let game = text::game_between(name(played.white), name(played.black));
    lang().in_section(&section.name, &format!("{round} · {game}"))
}

/// Unlike the History tab, this list outlasts a reload and goes to a standby.
fn entries(live: Live) -> AnyView {
    let (is_open, at) = (RwSignal::new(false), RwSignal::new(0));
    let count = Memo::new(move |_| live.read(|laptop| laptop.common.ledger.len()));
    let lines = move || {
        let (event, page) = (live.session().congress.read(), pager::page(at.get(), count.get()));
        live.read(|laptop| {
            let all = laptop.common.ledger.verdicts(&event).into_iter().rev();
            Vec::from_iter(all.skip(page.start).take(page.len()).map(|(own, verdict)| {
                let (played, time) = (&own.entry.played, text::date_and_time(own.entry.time));
                let who = format!("{} · {time}", sender(laptop, own));
                ([described(&event, played), who, lang().outcome(played.outcome.0)], verdict)
            }))
        })
    };
    let list = move || {
        let list = keyed(lines, |lines| {
            let rows = lines.into_iter().map(|([game, who, result], verdict)| {
                view! {
                    <li>
                        <span></span>
                        <span>{game} <p class="hint">{who}</p></span>
                        <span class="outcome"><b>{result}</b> {status::verdict(verdict)}</span>
                    </li>
                }
            });
            view! { <ol class="history entries">{rows.collect_view()}</ol> }.into_any()
        });
        (keyed(move || count.get(), move |count| pager::backwards(count, at)), list).into_any()
    };
    view! {
        <details hidden=move || count.get() == 0 on:toggle=move |_| is_open.update(|is| *is = !*is)>
            <summary>{move || text::all_entries(count.get())}</summary>
            {when(move || is_open.get(), list)}
        </details>
    }
    .into_any()
}
