//! The manual, whose pages the build has made from `docs/`.

use leptos::prelude::*;
use quadrille::text::Lang;
use web_sys::Element;

use super::dead_end;
use crate::app::platform::{focus_in_place, once_drawn, select};
use crate::app::route::Route;
use crate::app::text::{self, lang};
use crate::app::widgets::lazy::{self, Drawing, NotLoaded};
use crate::app::widgets::{notice, set_title, translated};
use crate::download;

/// The pages that have no tab, and are reached by links from the others.
const APPENDICES: [&str; 3] = ["methods", "trf", "command"];

/// The pages that are in every language.
const TRANSLATED: [&str; 2] = ["organiser", "teacher"];

/// `place` is a page, and perhaps one of its headings after a slash.
pub fn page(place: String) -> AnyView {
    translated(move || {
        let (name, heading) = place.split_once('/').unwrap_or((&place, ""));
        chapter(name.to_owned(), heading.to_owned())
    })
}

fn chapter(name: String, heading: String) -> AnyView {
    let chapters = [
        ("tasks", text::how_do_i()),
        ("organiser", text::for_organisers()),
        ("hall", text::tab_print_and_display()),
        ("live", text::live()),
        ("standings", text::standings()),
        ("cups", text::cups_and_matches()),
        ("systems", text::more_systems()),
        ("teams", text::tab_teams()),
        ("sections", text::sections()),
        ("club", text::members_and_series()),
        ("teacher", text::for_teachers()),
        ("formats", text::files()),
    ];
    if !chapters.iter().map(|(page, _)| page).chain(&APPENDICES).any(|page| *page == name) {
        return dead_end(text::no_such_page(), ());
    }
    set_title(text::guide());
    let links = chapters.map(|(page, label)| {
        let current = (page == name).then_some("page");
        view! { <a href=Route::Guide(page.into()).href() aria-current=current>{label}</a> }
    });
    let written_in = if TRANSLATED.contains(&&*name) { lang() } else { Lang::En };
    let folder =
        if written_in == Lang::En { "manual".into() } else { format!("manual/{}", lang().code()) };
    let load = move || {
        let (path, heading) = (format!("{folder}/{name}.html"), heading.clone());
        async move {
            let html = download::text(&path).await.ok_or(NotLoaded)?;
            Ok(Box::new(move || article(html.clone(), heading.clone(), written_in)) as Drawing)
        }
    };
    view! {
        <nav class="tabs chapters" aria-label=text::guide()>{links}</nav>
        {(lang() != written_in).then(|| notice(text::guide_is_english()))}
        {lazy::view(load)}
    }
    .into_any()
}

fn article(html: String, heading: String, written_in: Lang) -> AnyView {
    once_drawn(move || {
        select(".guide h1")
            .and_then(|title| title.text_content())
            .inspect(|title| set_title(title));
        let part = document().get_element_by_id(&heading).inspect(Element::scroll_into_view);
        focus_in_place(part.map_or(".guide h1".into(), |_| format!("#{heading}")));
    });
    view! { <article class="guide" lang=written_in.code() inner_html=html></article> }.into_any()
}
