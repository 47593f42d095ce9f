//! What stands above every tab of an event: its name, the save state, undo, and the tabs.

use leptos::prelude::*;
use quadrille::congress::Edit;
use web_sys::{HtmlTextAreaElement, KeyboardEvent};

use super::{editable, tabs};
use crate::app::pages::{live, saved_events, summary, summary_of_all};
use crate::app::platform::Kept;
use crate::app::platform::mirror::{self, Trouble};
use crate::app::route::{self, Tab};
use crate::app::store::Session;
use crate::app::store::backup::Copies;
use crate::app::text::{self, lang};
use crate::app::widgets::icon::{self, icon};
use crate::app::widgets::{aria, dialog, form, keyed, nothing, set_title, some, when};

pub fn view(session: Session, tab: Memo<Tab>, copies: Copies) -> AnyView {
    let event = session.event;
    let title = Memo::new(move |_| match session.section {
        Some(_) => lang().event_name(&event.read()).to_owned(),
        None => lang().congress_name(&session.congress.read()).to_owned(),
    });
    let about = move || match session.section {
        Some(_) => summary(&event.read()),
        None => summary_of_all(&session.congress.read()),
    };
    Effect::new(move || set_title(&title.read()));
    let link = |target: Tab, path, label: &'static str| {
        view! {
            <a
                href=session.route(target).href()
                aria-label=label
                title=label
                aria-current=move || (tab.get() == target).then_some("page")
            >
                {icon(path)}
                {(target == Tab::Settings).then(|| view! { <span class="wide-only">{label}</span> })}
            </a>
        }
        .into_any()
    };
    view! {
        <header class="event-head">
            <h1 class="unseen">{title}</h1>
            <div class="about">
                <div class="named">{editable(session, "", name(session))} {switcher(session)}</div>
                <div class="hint">{about} {live::badge(session)} {reminder(session, copies)}</div>
            </div>
            <div class="tools">
                {save_state(session)}
                {editable(session, "", (step(session, -1), step(session, 1)))}
                {link(Tab::History, icon::HISTORY, text::history())}
                {form::icon_button(icon::PRINT, text::print(), move || route::go(&session.route(Tab::Print)))}
                {form::icon_button(icon::DOWNLOAD, text::save_to_file(), move || copies.download())}
                {link(Tab::Settings, icon::SETTINGS, text::settings())}
            </div>
        </header>
        {tabs::view(session, tab)}
        {banners(session, copies)}
    }
    .into_any()
}

/// The name is edited in place. It is a text area, because a long name must wrap, and the style sheet
/// sizes it by an invisible copy of `data-name`.
fn name(session: Session) -> AnyView {
    let stored = Memo::new(move |_| session.congress.read().name().to_owned());
    let typed = RwSignal::new(None);
    let shown = move || typed.get().unwrap_or_else(|| stored.get());
    let commit = move |field: HtmlTextAreaElement| {
        let name = field.value().replace('\n', " ");
        if stored.try_get_untracked().is_some_and(|stored| stored != name) {
            session.change(Edit::Rename(name));
        }
        typed.try_set(None);
    };
    let pressed = move |key: KeyboardEvent| {
        if key.key() == "Enter" && !key.is_composing() {
            key.prevent_default();
            commit(event_target(&key));
        }
    };
    let measured = move || {
        Some(shown())
            .filter(|name| !name.is_empty())
            .unwrap_or_else(|| text::new_tournament().into())
    };
    view! {
        <div class="event-name title" data-name=measured>
            <textarea
                rows="1"
                spellcheck="false"
                aria-label=text::event_name()
                placeholder=text::new_tournament()
                prop:value=shown
                on:input=move |event| typed.set(Some(event_target_value(&event)))
                on:change=move |event| commit(event_target(&event))
                on:keydown=pressed
            ></textarea>
        </div>
    }
    .into_any()
}

fn switcher(session: Session) -> AnyView {
    let is_open = RwSignal::new(None);
    let others = move |(), _| (text::switch_event().into(), saved_events::others(session.id()));
    (
        form::icon_button(icon::DOWN, text::switch_event(), move || is_open.set(Some(()))),
        dialog::wide("medium", is_open, others),
    )
        .into_any()
}

/// The reminder stands in a line that is there anyway, since nothing may move under the arbiter's finger.
fn reminder(session: Session, copies: Copies) -> AnyView {
    let is_paused =
        move || matches!(*copies.automatic.read(), Some((_, false))) && !session.is_read_only();
    keyed(
        move || (is_paused(), copies.is_due()),
        move |state| match state {
            (true, _) => form::button("reminder", text::resume_autosave(), move || copies.resume()),
            (_, true) => form::button("reminder", text::back_up_round(), move || copies.download()),
            _ => nothing(),
        },
    )
}

fn step(session: Session, by: isize) -> AnyView {
    let (path, label) =
        if by < 0 { (icon::UNDO, text::undo()) } else { (icon::REDO, text::redo()) };
    let next = Memo::new(move |_| {
        let history = session.history.read();
        if by < 0 {
            history.last_own().map(|at| text::undo_edit(&lang().edit(&history.done()[at])))
        } else {
            history.undone().first().map(|step| text::redo_edit(&lang().edit(step)))
        }
    });
    view! {
        <button
            type="button"
            class="quiet square"
            aria-label=label
            title=next
            aria-disabled=move || aria(next.read().is_none())
            on:click=move |_| session.step_by(by)
        >
            {icon(path)}
        </button>
    }
    .into_any()
}

fn save_state(session: Session) -> AnyView {
    let state = Memo::new(move |_| match session.kept.get() {
        _ if session.is_read_only() => ("save-state", text::read_only()),
        Kept::Saving => ("save-state", text::saving()),
        Kept::Saved => ("save-state saved", text::saved()),
        Kept::InMirror(_) | Kept::WithoutMirror => ("save-state shaky", text::saved_once()),
        Kept::InMemory(_) => ("save-state failed", text::not_saved()),
    });
    view! { <span role="status" class=move || state.get().0>{move || state.get().1}</span> }
        .into_any()
}

fn banners(session: Session, copies: Copies) -> AnyView {
    let following = move || {
        view! {
            <div class="notice">
                <p>{text::following()}</p>
                {form::button("", text::take_over(), move || session.take_over())}
            </div>
        }
        .into_any()
    };
    let trouble = move |trouble: &'static str| {
        view! {
            <div class="notice fault" role="alert">
                <p>{trouble} " " {(mirror::trouble() == Some(Trouble::Silent)).then(text::mirror_silent)}</p>
                {form::button("", text::save_to_file(), move || copies.download())}
                {form::button("", text::try_again(), move || session.save())}
            </div>
        }
        .into_any()
    };
    let trouble_now =
        move || text::storage_trouble(session.kept.get()).filter(|_| !session.is_read_only());
    (when(move || session.is_following(), following), some(trouble_now, trouble)).into_any()
}
