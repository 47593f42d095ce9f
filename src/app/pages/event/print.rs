//! What to print, with its first pages as they will come out.

use leptos::prelude::*;
use quadrille::congress::SectionId;
use quadrille::page_layout::sections::pages as pages_of;
use quadrille::page_layout::{Document, Medium};
use quadrille::report::Topic;
use quadrille::tournament::Stage;
use quadrille::tournament::systems::Shape;

use super::chosen::{Chosen, round_choice};
use super::details;
use crate::app::platform;
use crate::app::store::Session;
use crate::app::text::{self, lang};
use crate::app::widgets::icon::{self, icon};
use crate::app::widgets::{aria, form, keyed, notice, paper, row, some, when};

/// How many pages the preview shows.
const PREVIEWED: usize = 6;
/// A longer document is printed in parts of this many pages, or the browser would stall over it.
const PART: usize = 200;

pub fn tab(session: Session) -> AnyView {
    let ((round, rounds), index) = (round_choice(session), RwSignal::new(0));
    let sections = Chosen::new(session);
    let event = sections.event;
    let documents = Memo::new(move |_| {
        let event = event.read();
        if event.is_divided() {
            let kinds = Document::kinds(&event).into_iter();
            return Vec::from_iter(
                kinds.map(|(kind, own)| (kind, lang().document_kind(own, kind))),
            );
        }
        let all = Document::all(event.first(), round.get()).into_iter();
        all.map(|document| (document, lang().document(event.first(), document))).collect()
    });
    if event.read_untracked().events().all(|own| own.stage() == Stage::Finished) {
        let is_standings = |own: &(Document, _)| own.0 == Document::Report(Topic::Standings);
        index.set(documents.read_untracked().iter().position(is_standings).unwrap_or(0));
    }
    let chosen =
        Memo::new(move |_| documents.read().get(index.get()).map_or(Document::Cards, |own| own.0));
    let job = move || {
        let event = event.read();
        if event.is_divided() {
            chosen.get().in_each(&event)
        } else {
            vec![(SectionId::ONLY, chosen.get())]
        }
    };
    // The first page of the part to print, with the document for which it was chosen.
    let part = RwSignal::new((chosen.get_untracked(), 0));
    let first = move || {
        Some(part.get()).filter(|(own, _)| *own == chosen.get()).map_or(0, |(_, first)| first)
    };
    let (pages, follower) =
        paper::pages(Medium::Paper, move || (event.get(), job(), first()..first() + PART));
    paper::print_instead(move || {
        // Only the browser's own Print can come before the worker has answered.
        let laid_out_here =
            || pages_of(&event.read(), &job(), Medium::Paper, lang(), first()..first() + PART);
        Some(if follower.is_behind() { laid_out_here() } else { pages.get() })
    });
    let count = move || pages.read().count;
    let in_part = move || count().saturating_sub(first()).min(PART);

    let select = move |documents: Vec<(Document, String)>| {
        let names = documents.into_iter().map(|(_, name)| name);
        form::select(text::what_to_print().into(), names.enumerate().collect(), index.into())
    };
    let parts = move |count: usize| {
        let name = |first: usize| text::pages_of(first + 1, count.min(first + PART), count);
        let parts = (0..count).step_by(PART).map(|first| (first, name(first)));
        let first =
            form::Binding::new(first, move |first| part.set((chosen.get_untracked(), first)));
        form::select(text::which_pages().into(), parts.collect(), first)
    };
    let is_blocked = move || follower.is_behind() || in_part() == 0;
    let print = move |_| {
        if !untrack(is_blocked) {
            platform::print();
        }
    };
    let button = view! {
        <button type="button" class="primary" aria-disabled=move || aria(is_blocked()) on:click=print>
            {icon(icon::PRINT)} {move || text::print_pages(in_part())}
        </button>
    };
    let has_pairings = move || {
        matches!(
            chosen.get(),
            Document::Report(Topic::Pairings(_) | Topic::ByName(_)) | Document::Personal
        )
    };
    let controls = (
        keyed(move || documents.get(), select),
        rounds,
        some(move || Some(count()).filter(|&count| count > PART), parts),
        when(has_pairings, move || details::columns(session)),
        button,
    );
    let has_draft = move || {
        event.read().events().any(|own| match own.competition().shape() {
            Shape::RoundByRound(rules) => rules.draft.is_some(),
            Shape::Fixed(_) | Shape::Matches(_) | Shape::Bracket(_) => false,
        })
    };
    let draft = when(has_draft, || notice(text::draft_not_printed()));
    let preview = move || String::from_iter(pages.read().html.iter().take(PREVIEWED).cloned());
    let unseen = move || in_part().checked_sub(PREVIEWED).filter(|&more| more > 0);
    view! {
        {row("stack controls", (sections.view(), row("toolbar", controls), draft, follower.view()))}
        <div
            class="paper"
            role="group"
            tabindex="0"
            aria-label=text::preview()
            aria-busy=move || aria(follower.is_behind())
            inner_html=preview
        ></div>
        {some(unseen, |more| notice(text::pages_not_previewed(more)))}
    }
    .into_any()
}
