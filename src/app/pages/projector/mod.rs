//! The window for the hall. It only reads, so it never takes an event from the tab that writes it.

mod fit;
pub mod turning;

use std::time::Duration;

use leptos::prelude::*;
use leptos::task::spawn_local;
use quadrille::congress::Congress;
use quadrille::formats::saved;
use quadrille::page_layout::{Medium, Pages, Shown, sections};
use quadrille::sorting::Sort;
use quadrille::store::Found;

use self::turning::Trimmings;
use super::{dead_end, no_such_event};
use crate::app::platform;
use crate::app::platform::channel::{self, News};
use crate::app::platform::on_window;
use crate::app::store;
use crate::app::store::hall::{self, Hall};
use crate::app::text::{self, lang};
use crate::app::widgets::form::{self, Binding};
use crate::app::widgets::{keyed, nothing, paper, row, when};

const RETRY: Duration = Duration::from_secs(5);

/// This many letters of a message fit beside a countdown, in large type and then in small.
const LONG_MESSAGE: usize = 80;
pub const MAX_MESSAGE: usize = 200;

/// The text of the countdown, which disappears a minute after it has run out.
pub fn countdown(hall: Binding<Hall>, now: RwSignal<u64>) -> Memo<Option<String>> {
    Memo::new(move |_| {
        let start = hall.value.read().start?;
        let time =
            match start.saturating_sub(now.get().max(platform::milliseconds())).div_ceil(1000) {
                0 => return (now.get() < start + 60_000).then(|| text::round_starts().to_owned()),
                left @ 3600.. => format!("{}:{:02}:{:02}", left / 3600, left / 60 % 60, left % 60),
                left => format!("{}:{:02}", left / 60, left % 60),
            };
        Some(text::round_in(&time))
    })
}

pub fn choice(hall: Binding<Hall>, event: &Congress) -> AnyView {
    let name = |shown| match shown {
        Shown::ByBoard => text::by_board(),
        Shown::ByName => text::by_name(),
        Shown::Standings => text::standings(),
        Shown::Bracket => text::bracket(),
        Shown::Square => text::hall_square(),
    };
    let mut all = Vec::from_iter(event.events().flat_map(Shown::all));
    all.order_by_key(|&shown| shown as usize);
    all.dedup();
    let options = all.into_iter().map(|shown| (shown, name(shown).into())).collect();
    let usual = Shown::usual(event.first());
    let shown = Binding::new(
        move || hall.value.read().shown.unwrap_or(usual),
        move |shown| hall.update(|hall| hall.shown = Some(shown)),
    );
    form::choice(text::projector_shows(), options, shown)
}

pub fn page(id: String) -> AnyView {
    let (event, is_read, own) = (RwSignal::new(None), RwSignal::new(false), id.clone());
    let is_deleted = RwSignal::new(false);
    channel::listen(move |about, news| match news {
        _ if about != own => {}
        News::Saved(text) => match saved::read_whole(text) {
            Ok((saved, stamp)) => {
                event.set(Some(saved));
                is_deleted.set(stamp.deleted);
            }
            // The writer has taken an update, which this window must take too.
            Err(_) => drop(location().reload()),
        },
        News::Erased => event.set(None),
        _ => {}
    });
    channel::send(&id, News::Asked);
    on_window(leptos::ev::storage, |_| spawn_local(text::follow_other_tabs()));
    let hall = hall::shared(id.clone());
    spawn_local(async move {
        // A save that was heard meanwhile is later.
        if let Found::Event { event: stored, stamp } = store::load(&id).await
            && event.try_with_untracked(Option::is_none) == Some(true)
        {
            event.set(Some(stored));
            is_deleted.set(stamp.deleted);
        }
        is_read.try_set(true);
    });
    keyed(
        move || {
            let is_there = event.read().is_some();
            (is_there, !is_there && is_read.get(), is_deleted.get(), text::watch_language())
        },
        move |(_, is_missing, is_deleted, _)| match event.get() {
            Some(_) if is_deleted => dead_end(text::event_is_deleted(), ()),
            Some(first) => {
                screen(Memo::new(move |_| event.get().unwrap_or_else(|| first.clone())), hall)
            }
            None if is_missing => no_such_event(),
            None => nothing(),
        },
    )
}

fn screen(event: Memo<Congress>, hall: Binding<Hall>) -> AnyView {
    let title = Signal::derive(move || lang().congress_name(&event.read()).to_owned());
    let chosen = Memo::new(move |_| {
        let (left_out, event) = (&hall.value.read().left_out, event.read());
        event.only(|section| !left_out.contains(&section)).unwrap_or_else(|| event.clone())
    });
    let documents = Memo::new(move |_| {
        let hall = hall.value.read();
        sections::projected(
            &chosen.read(),
            hall.shown,
            hall.round.filter(|_| !event.read().is_divided()),
        )
    });
    let (pages, follower) =
        paper::pages(Medium::Projector, move || (chosen.get(), documents.get(), Pages::ALL));
    // Nobody stands by a projector to press a button.
    Effect::new(move || {
        if follower.has_lapsed.get() {
            set_timeout(move || _ = follower.has_lapsed.try_set(false), RETRY);
        }
    });
    let is_awaited = move || pages.read().count == 0 || follower.has_lapsed.get();

    let now = platform::clock();
    let countdown = countdown(hall, now);
    let message = move || hall.value.read().message.clone();
    let under = view! {
        <div class="ticker" class:in-use=move || !message().is_empty() || countdown.read().is_some()>
            <p class:long=move || { message().chars().count() > LONG_MESSAGE }>{message}</p>
            <b role="timer">{countdown}</b>
        </div>
        {when(is_awaited, move || row("afloat", follower.view()))}
    };
    let choice = row("unlabelled", choice(hall, &event.read()));
    turning::view(
        pages.into(),
        move || documents.track(),
        now,
        Trimmings { title, choice, under: under.into_any() },
    )
}
