//! What stands above every tab of an event: its name, the save state, undo, and the tabs.

use leptos::prelude::*;
use quadrille::formats::saved;
use quadrille::tournament::Command;
use quadrille::tournament::systems::Kind;

use super::editable;
use crate::app::pages::summary;
use crate::app::platform::files;
use crate::app::route::Tab;
use crate::app::store::{Kept, Session};
use crate::app::text::{self, lang};
use crate::app::widgets::form::{self, Binding};
use crate::app::widgets::icon::{self, icon};
use crate::app::widgets::{aria, set_title, some, when};

pub fn download(session: Session) {
    let event = session.now();
    files::download(lang().event_name(&event), "json", &saved::write(&event, None));
}

pub fn view(session: Session, tab: Memo<Tab>) -> AnyView {
    let event = session.event;
    let title = Memo::new(move |_| lang().event_name(&event.read()).to_owned());
    Effect::new(move || set_title(&title.read()));
    let stored_name = Memo::new(move |_| event.read().name.clone());
    let name = Binding::new(
        move || stored_name.get(),
        move |name| _ = session.edit(Command::Rename(name)),
    );
    let tabs = [
        (Tab::Players, text::players()),
        (Tab::Rounds(None), text::rounds()),
        (Tab::Table(None), text::table()),
        (Tab::Standings, text::standings()),
        (Tab::Insight, text::insight()),
        (Tab::Export, text::files()),
        (Tab::History, text::history()),
        (Tab::Settings, text::settings()),
    ];
    let tabs = tabs.map(|(target, name)| {
        let section =
            move || if tab.get() == Tab::Attendance { Tab::Players } else { tab.get().section() };
        let current = move || (section() == target).then_some("page");
        let name = move || match (event.read().system.kind(), target) {
            (Kind::Knockout, Tab::Table(_)) => Some(text::bracket()),
            (Kind::Match, Tab::Rounds(_)) => Some(text::games()),
            (Kind::Match, Tab::Table(_) | Tab::Insight) => None,
            _ => Some(name),
        };
        view! { <a href=session.route(target).href() aria-current=current hidden=move || name().is_none()>{name}</a> }
    });
    view! {
        <header class="event-head">
            <h1 class="unseen">{title}</h1>
            {editable(session, "", form::input("title", text::event_name().into(), text::new_tournament().into(), name))}
            <p class="hint">{move || summary(&event.read())}</p>
            <div class="tools">
                {save_state(session)}
                {editable(session, "", (step(session, -1), step(session, 1)))}
                {form::icon_button(icon::PRINT, text::print(), || _ = window().print())}
                {form::icon_button(icon::DOWNLOAD, text::save_to_file(), move || download(session))}
            </div>
        </header>
        <nav class="tabs" aria-label=text::event()>{tabs}</nav>
        {banners(session)}
    }
    .into_any()
}

fn step(session: Session, by: isize) -> AnyView {
    let (path, label) =
        if by < 0 { (icon::UNDO, text::undo()) } else { (icon::REDO, text::redo()) };
    let next = Memo::new(move |_| {
        let history = session.history.read();
        let step = if by < 0 { history.done().last() } else { history.undone().first() };
        step.map(|step| format!("{label}: {}", lang().step(step)))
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

fn banners(session: Session) -> AnyView {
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
                <p>{trouble}</p>
                {form::button("", text::save_to_file(), move || download(session))}
                {form::button("", text::try_again(), move || session.save())}
            </div>
        }
        .into_any()
    };
    let trouble_now =
        move || text::storage_trouble(session.kept.get()).filter(|_| !session.is_read_only());
    (when(move || session.is_read_only(), following), some(trouble_now, trouble)).into_any()
}
