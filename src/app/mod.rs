//! The frame of the app, and which page an address shows.

mod pages;
mod platform;
mod route;
mod store;
mod text;
mod widgets;

use leptos::prelude::*;
use leptos::task::spawn_local;
use quadrille::text::Lang;

use platform::scripts;
use route::{Lab, Plan, Route, Tab};
use widgets::{form, icon, keyed, toast, when};

use crate::IS_FRONT;

pub fn start() {
    platform::report_panics();
    mount_to_body(|| {
        route::listen();
        let is_in_charge = RwSignal::new(true);
        let frame = move || {
            let page = keyed(|| route::current().page(), move |route| page(route, is_in_charge));
            view! { {text::translated(masthead)} <main tabindex="-1">{page}</main> }.into_any()
        };
        // The front's last toast outlives it, so that an import can still be undone.
        (when(move || is_in_charge.get(), frame), toast::shelf())
    });
}

fn page(route: Route, is_in_charge: RwSignal<bool>) -> AnyView {
    platform::scroll_to_top();
    match route {
        Route::Start => text::translated(pages::start::page),
        Route::Schedule(_) => pages::schedule::page(),
        Route::Shared(data) => pages::shared::page(data),
        Route::Unknown => text::translated(|| pages::dead_end(text::no_such_page(), ())),
        Route::Event { id, .. } if !IS_FRONT => pages::event::page(id),
        Route::Lab(lab) if !IS_FRONT => pages::lab::page(lab),
        Route::Projector(id) if !IS_FRONT => pages::projector::page(id),
        Route::Guide(name) if !IS_FRONT => {
            text::translated(move || pages::guide::page(name.clone()))
        }
        _ => hand_over(is_in_charge),
    }
}

fn hand_over(is_in_charge: RwSignal<bool>) -> AnyView {
    let is_awaited = StoredValue::new(());
    spawn_local(async move {
        scripts::settled(scripts::prefetch("app")).await;
        // The user may have gone back meanwhile, and be at work on a page of the front.
        if !is_awaited.is_disposed() {
            scripts::settled(scripts::launch("app")).await;
            platform::worker::dismiss();
            is_in_charge.set(false);
        }
    });
    view! { <div class="working"><progress aria-label=text::loading()></progress> <span class="hint">{text::loading()}</span></div> }.into_any()
}

/// Stays out of the way until the organiser has time for it.
fn update_offer() -> AnyView {
    let is_ready = RwSignal::new(false);
    spawn_local(async move {
        _ = is_ready.try_set(scripts::settled(scripts::update_ready()).await.is_some())
    });
    when(
        move || is_ready.get(),
        || form::button("update", text::update_now(), scripts::take_update),
    )
}

/// The page of the manual that is about this address.
fn guide_to(route: &Route) -> Route {
    let page = match route {
        Route::Lab(_) => "teacher",
        Route::Event { tab: Tab::Hall | Tab::Print, .. } => "hall",
        Route::Event { tab: Tab::Standings, .. } => "standings",
        Route::Event { tab: Tab::Export, .. } => "formats",
        _ => "organiser",
    };
    Route::Guide(page.into())
}

fn masthead() -> AnyView {
    let other = text::lang().pick(Lang::Ru, Lang::En);
    let here = |is_here: fn(&Route) -> bool| move || is_here(&route::current()).then_some("page");
    view! {
        <header class="masthead" hidden=|| matches!(route::current(), Route::Projector(_))>
            {form::button("skip", text::skip_to_content(), || platform::focus_soon("main"))}
            <a class="brand" href=Route::Start.href()>
                <span class="logo" aria-hidden="true"></span>
                "Quadrille"
            </a>
            {update_offer()}
            <nav aria-label=text::site()>
                <a
                    href=Route::Schedule(Plan::berger(10)).href()
                    aria-current=here(|route| matches!(route, Route::Schedule(_)))
                >
                    {text::schedules()}
                </a>
                <a
                    href=Route::Lab(Lab::Workbench(String::new())).href()
                    aria-current=here(|route| matches!(route, Route::Lab(_)))
                >
                    {text::lab()}
                </a>
            </nav>
            <a class="help" href=move || guide_to(&route::current()).href() aria-label=text::guide() title=text::guide()>{icon::icon(icon::WHY)}</a>
            <button
                class="quiet language"
                lang=other.code()
                aria-label=other.pick("English", "Русский")
                on:click=move |_| {
                    text::switch_to(other);
                    platform::focus_soon(".language");
                }
            >
                {other.pick("EN", "RU")}
            </button>
        </header>
    }
    .into_any()
}
