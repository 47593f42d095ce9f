//! The window for the hall. It only reads, so it never takes an event from the tab that writes it.

mod fit;

use std::time::Duration;

use leptos::prelude::*;
use leptos::task::spawn_local;
use quadrille::formats::saved;
use quadrille::page_layout::{Medium, Pages, Shown};
use quadrille::store::Found;
use quadrille::tournament::Tournament;

use super::{dead_end, no_such_event};
use crate::app::platform::channel::{self, News};
use crate::app::platform::on_window;
use crate::app::platform::{self, scripts};
use crate::app::store;
use crate::app::store::hall::{self, Hall};
use crate::app::text::{self, lang};
use crate::app::widgets::form::{self, Binding};
use crate::app::widgets::{icon, keyed, nothing, paper, row, set_title, when};

/// A page stays this long, which is enough to find one's name on it.
const PAGE_MS: u64 = 10_000;
const RETRY: Duration = Duration::from_secs(5);

/// This many letters of a message fit beside a countdown, in large type and then in small.
const LONG_MESSAGE: usize = 80;
pub const MAX_MESSAGE: usize = 200;

/// Milliseconds since 1970, for as long as the current view lives.
pub fn clock() -> RwSignal<u64> {
    let now = RwSignal::new(platform::milliseconds());
    let tick = move || now.set(platform::milliseconds());
    if let Ok(clock) = set_interval_with_handle(tick, Duration::from_millis(250)) {
        on_cleanup(move || clock.clear());
    }
    now
}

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

pub fn choice(hall: Binding<Hall>, event: &Tournament) -> AnyView {
    let name = |shown| match shown {
        Shown::ByBoard => text::by_board(),
        Shown::ByName => text::by_name(),
        Shown::Standings => text::standings(),
        Shown::Bracket => text::bracket(),
        Shown::Square => text::hall_square(),
    };
    let options = Shown::all(event).into_iter().map(|shown| (shown, name(shown).into())).collect();
    let usual = Shown::usual(event);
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
        News::Saved(text) => match saved::read(text) {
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

fn screen(event: Memo<Tournament>, hall: Binding<Hall>) -> AnyView {
    scripts::stay_awake();
    let title = Memo::new(move |_| lang().event_name(&event.read()).to_owned());
    Effect::new(move || set_title(&title.read()));
    let documents = Memo::new(move |_| {
        let (hall, event) = (hall.value.read(), event.read());
        hall.shown.unwrap_or_else(|| Shown::usual(&event)).documents(&event, hall.round)
    });
    let (pages, follower) =
        paper::pages(Medium::Projector, move || (event.get(), documents.get(), Pages::ALL));
    // Nobody stands by a projector to press a button.
    Effect::new(move || {
        if follower.has_lapsed.get() {
            set_timeout(move || _ = follower.has_lapsed.try_set(false), RETRY);
        }
    });
    let is_awaited = move || pages.read().count == 0 || follower.has_lapsed.get();

    let now = clock();
    // The page on show, and since when.
    let (turned, is_held) = (RwSignal::new((0_usize, now.get_untracked())), RwSignal::new(false));
    let turn = move |by: isize| {
        let count = pages.read_untracked().count.max(1);
        turned.update(|(page, since)| {
            (*page, *since) = (
                (*page % count + count).saturating_add_signed(by) % count,
                platform::milliseconds(),
            )
        });
    };
    Effect::new(move || {
        documents.track();
        turned.set((0, platform::milliseconds()));
    });
    Effect::new(move || {
        if now.get() >= turned.get_untracked().1 + PAGE_MS && !is_held.get_untracked() {
            turn(1);
        }
    });
    // The controls stay in sight with the focus only if the keyboard brought it there.
    let is_keyed = RwSignal::new(false);
    on_window(leptos::ev::keydown, move |key| match &*text::latin_key(&key) {
        "Tab" => is_keyed.set(true),
        "ArrowRight" | "PageDown" => turn(1),
        "ArrowLeft" | "PageUp" => turn(-1),
        "f" if !key.ctrl_key() && !key.meta_key() => scripts::toggle_full_screen(),
        _ => {}
    });
    let shown = Memo::new(move |_| {
        pages.with(|pages| {
            pages.html.get(turned.get().0 % pages.count.max(1)).cloned().unwrap_or_default()
        })
    });
    let countdown = countdown(hall, now);
    let message = move || hall.value.read().message.clone();
    let controls = (
        row("unlabelled", choice(hall, &event.read())),
        form::icon_button(icon::UP, text::previous_page(), move || turn(-1)),
        form::icon_button(icon::DOWN, text::next_page(), move || turn(1)),
        form::check(text::hold_page(), is_held.into()),
        form::button("", text::full_screen(), scripts::toggle_full_screen),
    );
    view! {
        <div class="projector">
            <h1 class="unseen">{title}</h1>
            {fit::filling(shown, now)}
            <div class="ticker" class:in-use=move || !message().is_empty() || countdown.read().is_some()>
                <p class:long=move || { message().chars().count() > LONG_MESSAGE }>{message}</p>
                <b role="timer">{countdown}</b>
            </div>
            {when(is_awaited, move || row("afloat", follower.view()))}
            <div class="toolbar card remote" class:keyed=is_keyed on:pointerdown=move |_| is_keyed.set(false)>{controls}</div>
        </div>
    }
    .into_any()
}
