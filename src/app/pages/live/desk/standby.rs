//! A second laptop: inviting it, joining, taking over, and the versions that were set aside.

use leptos::prelude::*;
use quadrille::formats::snapshot::LinkError;
use quadrille::live::desk::Laptop;
use quadrille::live::link::StandbyLink;
use quadrille::live::wire::Entropy;
use quadrille::tournament::Tournament;

use super::running::Live;
use super::{links, with_warning};
use crate::app::pages::dead_end;
use crate::app::pages::live::{line, status, text};
use crate::app::platform::{self, local};
use crate::app::route::{self, Guest, Route, Tab};
use crate::app::store::{self, live_key};
use crate::app::toast;
use crate::app::widgets::{dialog, form, keyed, nothing, row, section, translated, when};

/// A new event's first save.
const FIRST_REVISION: u32 = 1;

pub fn invitation(live: Live) -> AnyView {
    let is_open = RwSignal::new(None);
    let invite = move || {
        live.change(|laptop| laptop.common.has_standby = true);
        is_open.set(Some(()));
    };
    let link = move |(), _| {
        let link =
            links::link(live, Guest::Standby, live.read(|laptop| laptop.standby_link().data()));
        (text::standby_link().to_owned(), links::personal(live, link, text::standby_link_about()))
    };
    let body = keyed(
        move || live.read(|laptop| laptop.common.has_standby),
        move |has_standby| {
            let (about, label) = match has_standby {
                true => (text::copy_is_sent(), text::show_standby_link()),
                false => (text::copy_would_be_sent(), text::set_up_standby()),
            };
            view! { <p>{about}</p> {row("actions", form::button("", label, invite))} }.into_any()
        },
    );
    section(text::standby(), text::standby_about(), (body, dialog::wide("medium", is_open, link)))
}

/// The page that the standby's link opens.
pub fn join(data: &str) -> Result<AnyView, LinkError> {
    let link = StandbyLink::of_data(data)?;
    let host = line::relay_of_link(&link.relay)?.host();
    let link = StoredValue::new(link);
    let join = move || match known_event(&link.read_value()).or_else(|| new_event(link.get_value()))
    {
        // The link leaves the browser's Back list, since it holds the keys.
        Some(id) => route::replace(&Route::event(&id, Tab::Live)),
        None => toast::warn(text::keys_not_stored()),
    };
    Ok(translated(move || {
        let answer = row("actions", form::button("primary", text::become_standby(), join));
        dead_end(text::standby(), view! { <p>{text::ask_to_stand_by(&host)}</p> {answer} })
    }))
}

/// The event in this browser that has these keys already. It goes on with the link's relay.
fn known_event(link: &StandbyLink) -> Option<String> {
    local::keys().into_iter().find_map(|key| {
        let id = key.strip_prefix(&live_key(""))?;
        let mut laptop = Laptop::read(&local::get(&key)?)?;
        laptop.relay.clone_from(&link.relay);
        let is_same = laptop.standby_link() == *link && local::set(&key, &laptop.text()).is_ok();
        is_same.then(|| id.to_owned())
    })
}

/// It is empty until the desk's first copy takes its place.
fn new_event(link: StandbyLink) -> Option<String> {
    let id = store::create(&Tournament::new(platform::new_seed()).into());
    let mut laptop = Laptop::standby(link, &mut Entropy::new(line::seed()));
    laptop.adopted(FIRST_REVISION);
    local::set(&live_key(&id), &laptop.text()).ok().map(|()| id)
}

pub fn tab(live: Live) -> AnyView {
    let (clock, time) = (platform::clock(), Memo::new(move |_| live.copy_time()));
    let now = move || clock.get() / 1000;
    let age = Memo::new(move |_| {
        Some(time.get().map_or(text::no_copy_yet().to_owned(), |time| status::age(time, now())))
    });
    let hindrance = Memo::new(move |_| match live.session().is_following() {
        true => Some(text::sent_by_other_tab().to_owned()),
        false => status::hindrance(&live.line.state.read(), time.get(), now()),
    });
    let take_over = move || {
        let warning =
            move || format!("{} {}", age.get().unwrap_or_default(), text::take_over_warning());
        with_warning("primary", text::become_desk(), warning, move || {
            live.session().adopt(live.session().whole().map(Tournament::skipping_game_ids));
            live.change(|own| own.take_over(platform::seconds()))
        })
    };
    let leave = with_warning(
        "",
        text::stop_standing_by(),
        || text::stop_warning().into(),
        move || live.forget(),
    );
    let actions = row(
        "actions",
        (when(move || live.read(|laptop| laptop.common.has_standby), take_over), leave),
    );
    section(text::standby(), text::standing_by(), (status::view(hindrance, age), actions))
}

pub fn other_versions(live: Live) -> AnyView {
    keyed(
        move || live.read(|laptop| laptop.other_versions.clone()),
        move |ids| {
            if ids.is_empty() {
                return nothing();
            }
            let links = ids.into_iter().zip(1_usize..).map(|(id, number)| {
            let href = Route::event(&id, Tab::Rounds(None)).href();
            view! { <a class="button" href=href target="_blank">{text::open_version(number)}</a> }
        });
            let done = form::button("quiet", text::hide_versions(), move || {
                live.change(|own| own.other_versions.clear())
            });
            section(
                text::other_versions(),
                text::other_versions_about(),
                row("actions", (links.collect_view(), done)),
            )
        },
    )
}
