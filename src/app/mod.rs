//! The frame of the app, and which page an address shows.

mod binding;
mod pages;
mod parts;
mod platform;
mod route;
mod store;
mod text;
mod toast;
mod widgets;

use leptos::prelude::*;
use quadrille::text::Volume;
use wasm_bindgen_futures::spawn_local;

use platform::scripts;
use route::{Club, Guest, Lab, Plan, Route, Tab};
use widgets::{form, icon, keyed, language, lazy, toasts, translated, when};

use crate::download;

pub fn start() {
    platform::report_panics();
    spawn_local(async {
        if download::words(text::lang(), Volume::Main).await.is_none() {
            return scripts::rescue("unloaded");
        }
        // What `index.html` shows stays until the first page can take its place.
        _ = parts::page(untrack(route::current)).await;
        platform::select("#arrival").inspect(|arrival| arrival.remove());
        mount_to_body(frame);
        scripts::register();
    });
}

fn frame() -> impl IntoView {
    route::listen();
    let page = keyed(|| route::current().page(), page);
    view! { {translated(masthead)} <main tabindex="-1">{page}</main> {lazy::progress()} {toasts::view()} }
}

fn page(route: Route) -> AnyView {
    platform::scroll_to_top();
    lazy::view(move || parts::page(route.clone()))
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
        Route::Club(_) => "club",
        Route::Event { tab: Tab::Hall | Tab::Print, .. } => "hall",
        Route::Event { tab: Tab::Live, .. } | Route::Live(..) => "live",
        Route::Event { tab: Tab::Standings, .. } => "standings",
        Route::Event { tab: Tab::Export, .. } => "formats",
        _ => "organiser",
    };
    Route::Guide(page.into())
}

fn fills_window(route: &Route) -> bool {
    matches!(
        route,
        Route::Projector(_)
            | Route::Club(Club::Projector(_))
            | Route::Live(Guest::Projector, _)
            | Route::Lab(Lab::Task(_))
    )
}

fn masthead() -> AnyView {
    let here = |is_here: fn(&Route) -> bool| move || is_here(&route::current()).then_some("page");
    let guide = move || guide_to(&route::current()).href();
    view! {
        <header class="masthead" hidden=|| fills_window(&route::current())>
            {form::button("skip", text::skip_to_content(), || platform::focus_soon("main"))}
            <a class="brand" href=Route::Start.href()>
                <span class="logo" aria-hidden="true"></span>
                "Quadrille"
            </a>
            {update_offer()}
            <nav aria-label=text::site()>
                <a
                    href=Route::Schedule(Plan::berger(10)).href()
                    aria-current=here(|route| matches!(route, Route::Schedule(_) | Route::Schiller(_) | Route::Groups(_)))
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
            <a class="help" href=guide aria-label=text::guide() title=text::guide()>{icon::icon(icon::WHY)}</a>
            {language::menu()}
        </header>
    }
    .into_any()
}
