//! The frame of the app, and which page an address shows.

mod pages;
mod platform;
mod route;
mod store;
mod text;
mod widgets;

use leptos::prelude::*;
use quadrille::text::Lang;

use route::{Lab, Plan, Route};
use widgets::{keyed, toast};

pub fn start() {
    platform::report_panics();
    mount_to_body(|| {
        route::listen();
        store::guard_unsaved();
        view! {
            {text::translated(masthead)}
            <main>{keyed(|| route::current().page(), page)}</main>
            {toast::shelf()}
        }
    });
}

fn page(route: Route) -> AnyView {
    window().scroll_to_with_x_and_y(0.0, 0.0);
    match route {
        Route::Start => text::translated(pages::start::page),
        Route::Schedule(_) => pages::schedule::page(),
        Route::Event { id, .. } => pages::event::page(id),
        Route::Lab(lab) => pages::lab::page(lab),
        Route::Unknown => text::translated(|| pages::dead_end(text::no_such_page(), ())),
    }
}

fn masthead() -> AnyView {
    let other = text::lang().pick(Lang::Ru, Lang::En);
    let here = |is_here: fn(&Route) -> bool| move || is_here(&route::current()).then_some("page");
    view! {
        <header class="masthead">
            <a class="brand" href=Route::Start.href()>
                <span class="logo" aria-hidden="true"></span>
                "Quadrille"
            </a>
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
