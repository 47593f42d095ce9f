//! Live mode on the desk's laptop, and on a standby.

mod deputies;
mod disputes;
mod links;
mod running;
mod setting_up;
mod standby;

use leptos::prelude::*;
use quadrille::live::wire::State;
pub use standby::join;

use self::running::{Live, Role};
use super::{status, text};
use crate::app::route::Tab;
use crate::app::store::Session;
use crate::app::widgets::dialog::{self, Closer};
use crate::app::widgets::{form, keyed, row, section};

/// It stands in a line that is there anyway, since nothing may move under the arbiter's finger.
pub fn badge(session: Session) -> AnyView {
    let live = Live::of(session);
    let state = Memo::new(move |_| {
        let is_hindered = live.hindrance().is_some() && !session.is_following();
        match (live.role.get(), live.disputes().read().len()) {
            (Role::Desk, count @ 1..) => ("live-badge urgent", text::badge_disputes(count)),
            (Role::Standby, _) if is_hindered => {
                ("live-badge hindered", text::badge_standby_offline().into())
            }
            (Role::Standby, _) => ("live-badge", text::badge_standby().into()),
            (Role::Ending, _) => ("live-badge hindered", text::badge_ending().into()),
            _ if is_hindered => ("live-badge hindered", text::badge_offline().into()),
            _ => ("live-badge", text::badge_live().into()),
        }
    });
    view! { <a class=move || state.get().0 href=session.route(Tab::Live).href()>{move || state.get().1}</a> }
        .into_any()
}

pub fn tab(session: Session) -> AnyView {
    let live = Live::of(session);
    let body = move |role| match role {
        Role::Off => setting_up::start(live),
        Role::Unreadable => {
            let forget = form::button("", text::forget_keys(), move || live.forget());
            section(text::live(), text::keys_unreadable(), row("actions", forget))
        }
        Role::Ending => setting_up::ending(live),
        Role::Standby => {
            (standby::tab(live), standby::other_versions(live), setting_up::addresses(live))
                .into_any()
        }
        Role::Desk => (
            state(live),
            disputes::view(live),
            standby::other_versions(live),
            links::viewers(live),
            deputies::view(live),
            standby::invitation(live),
            setting_up::addresses(live),
            setting_up::end(live),
        )
            .into_any(),
    };
    view! { <fieldset class="live-desk" disabled=move || session.is_following()>{keyed(move || live.role.get(), body)}</fieldset> }
        .into_any()
}

fn state(live: Live) -> AnyView {
    let hindrance = Memo::new(move |_| match live.line.state.get() {
        _ if live.session().is_following() => Some(text::sent_by_other_tab().to_owned()),
        State::Closed => Some(text::desk_offline().to_owned()),
        _ => live.hindrance(),
    });
    status::view(
        hindrance,
        Memo::new(move |_| hindrance.read().is_none().then(|| text::desk_online().into())),
    )
}

/// A button for a step that cannot be undone, which first says what follows from it.
fn with_warning(
    class: &'static str,
    label: &'static str,
    warning: impl Fn() -> String + Send + Sync + 'static,
    act: impl Fn() + Copy + Send + Sync + 'static,
) -> AnyView {
    let is_open = RwSignal::new(None);
    let ask = move |(), closer: Closer| {
        let go_on = move || {
            closer.close();
            act();
        };
        let cancel = form::button("", text::cancel(), move || closer.close());
        let answers = row("actions", (cancel, form::button("primary", label, go_on)));
        (label.to_owned(), view! { <p>{warning()}</p> {answers} }.into_any())
    };
    (form::button(class, label, move || is_open.set(Some(()))), dialog::about(is_open, ask))
        .into_any()
}
