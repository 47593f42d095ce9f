//! What to print, with its pages as they will come out.

use leptos::prelude::*;
use quadrille::display::{Document, Medium};

use super::export::round_choice;
use crate::app::platform;
use crate::app::store::Session;
use crate::app::text::{self, lang};
use crate::app::widgets::icon::{self, icon};
use crate::app::widgets::{aria, form, keyed, notice, paper, row, when};

pub fn tab(session: Session) -> AnyView {
    let ((round, rounds), place) = (round_choice(session), RwSignal::new(0));
    let documents = Memo::new(move |_| Document::all(&session.event.read(), round.get()));
    let chosen = move || documents.read().get(place.get()).copied().unwrap_or(Document::Cards);
    let (pages, follower) = paper::pages(Medium::Paper, move || (session.event.get(), chosen()));
    let select = move |documents: Vec<Document>| {
        let names =
            documents.into_iter().map(|document| lang().document(&session.event.read(), document));
        form::select(text::what_to_print().into(), names.enumerate().collect(), place.into())
    };
    let is_blocked = move || follower.is_behind() || pages.read().is_empty();
    let print = move |_| {
        if !untrack(is_blocked) {
            platform::print();
        }
    };
    let button = view! { <button type="button" class="primary" aria-disabled=move || aria(is_blocked()) on:click=print>{icon(icon::PRINT)} {move || text::print_pages(pages.read().len())}</button> };
    let draft =
        when(move || session.event.read().draft().is_some(), || notice(text::draft_not_printed()));
    view! {
        {row("stack controls", (row("toolbar", (keyed(move || documents.get(), select), rounds, button)), draft, follower.view()))}
        <div class="paper" role="group" tabindex="0" aria-label=text::preview() aria-busy=move || aria(follower.is_behind()) inner_html=move || pages.read().concat()></div>
    }
    .into_any()
}
