//! Pages that fill the window and turn by themselves.

use leptos::prelude::*;
use quadrille::page_layout::Pages;

use super::fit;
use crate::app::platform::{self, on_window, scripts};
use crate::app::text;
use crate::app::widgets::{form, icon, set_title};

/// A page stays this long, which is enough to find one's name on it.
const PAGE_MS: u64 = 10_000;

/// What a window shows besides its pages.
pub struct Trimmings {
    pub title: Signal<String>,
    /// The first of the controls, which chooses what is shown.
    pub choice: AnyView,
    pub under: AnyView,
}

/// The pages begin again from the first when anything changes that `subject` reads.
pub fn view(
    pages: Signal<Pages>,
    subject: impl Fn() + 'static,
    now: RwSignal<u64>,
    Trimmings { title, choice, under }: Trimmings,
) -> AnyView {
    scripts::stay_awake();
    Effect::new(move || set_title(&title.read()));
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
        subject();
        turned.set((0, platform::milliseconds()));
    });
    Effect::new(move || {
        if now.get() >= turned.get_untracked().1 + PAGE_MS && !is_held.get_untracked() {
            turn(1);
        }
    });
    // The controls stay in sight with the focus only if the keyboard brought it there.
    let is_keyed = RwSignal::new(false);
    on_window(leptos::ev::keydown, move |key| match &*platform::latin_key(&key) {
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
    let controls = (
        choice,
        form::icon_button(icon::UP, text::previous_page(), move || turn(-1)),
        form::icon_button(icon::DOWN, text::next_page(), move || turn(1)),
        form::check(text::hold_page(), is_held.into()),
        form::button("", text::full_screen(), scripts::toggle_full_screen),
    );
    view! {
        <div class="projector">
            <h1 class="unseen">{title}</h1>
            {fit::filling(shown, now)}
            {under}
            <div class="toolbar card remote" class:keyed=is_keyed on:pointerdown=move |_| is_keyed.set(false)>{controls}</div>
        </div>
    }
    .into_any()
}
