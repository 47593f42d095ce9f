//! What stands above every tab of an event: its name, the save state, undo, and the tabs.

use leptos::prelude::*;
use quadrille::tournament::Command;
use quadrille::tournament::systems::{Bracket, Shape};

use super::editable;
use crate::app::pages::summary;
use crate::app::platform::Kept;
use crate::app::platform::mirror::{self, Trouble};
use crate::app::route::{self, Tab};
use crate::app::store::Session;
use crate::app::store::backup::Copies;
use crate::app::text::{self, lang};
use crate::app::widgets::form::{self, Binding};
use crate::app::widgets::icon::{self, icon};
use crate::app::widgets::{aria, keyed, nothing, set_title, some, when};

pub fn view(session: Session, tab: Memo<Tab>, copies: Copies) -> AnyView {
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
        (Tab::Hall, text::hall()),
        (Tab::Export, text::files()),
        (Tab::History, text::history()),
        (Tab::Settings, text::settings()),
    ];
    let tabs = tabs.map(|(target, name)| {
        let section =
            move || match tab.get() {
 Tab::Attendance => Tab::Players,
 Tab::Print => Tab::Hall,
 other => other.section(),
};
        let current = move || (section() == target).then_some("page");
        let name = move || match event.read().shape() { Shape::Fixed(_) | Shape::RoundByRound(_) => Some(name), Shape::Bracket(Bracket::Knockout(_)) => match target { Tab::Table(_) => Some(text::bracket()), _ => Some(name) }, Shape::Bracket(Bracket::Match(_)) => match target { Tab::Rounds(_) => Some(text::games()), Tab::Table(_) | Tab::Insight => None, _ => Some(name) } };
        view! { <a href=session.route(target).href() aria-current=current hidden=move || name().is_none()>{name}</a> }
    });
    view! {
        <header class="event-head">
            <h1 class="unseen">{title}</h1>
            {editable(session, "", form::input("title", text::event_name().into(), text::new_tournament().into(), name))}
            <p class="hint">{move || summary(&event.read())} {reminder(session, copies)}</p>
            <div class="tools">
                {save_state(session)}
                {editable(session, "", (step(session, -1), step(session, 1)))}
                {form::icon_button(icon::PRINT, text::print(), move || route::go(&session.route(Tab::Print)))}
                {form::icon_button(icon::DOWNLOAD, text::save_to_file(), move || copies.download())}
            </div>
        </header>
        <nav class="tabs" aria-label=text::event()>{tabs}</nav>
        {banners(session, copies)}
    }
    .into_any()
}

/// Quiet, and in a line that is there anyway: nothing may move under the arbiter's finger.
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
    (when(move || session.is_read_only(), following), some(trouble_now, trouble)).into_any()
}
