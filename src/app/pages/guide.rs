//! The manual.

use leptos::prelude::*;
use quadrille::jobs::{Job, Reply, Task};
use quadrille::text::Lang;
use web_sys::Element;

use super::dead_end;
use crate::app::platform::{focus_in_place, once_drawn, select};
use crate::app::route::Route;
use crate::app::text::{self, lang};
use crate::app::widgets::work::Work;
use crate::app::widgets::{form, notice, set_title, some};

/// `place` is a page, and perhaps one of its headings after a slash.
pub fn page(place: String) -> AnyView {
    let (name, heading) = place.split_once('/').unwrap_or((&place, ""));
    let (name, heading) = (name.to_owned(), heading.to_owned());
    set_title(text::guide());
    let (work, found) = (Work::new(), RwSignal::new(None));
    let task = Task::Manual { page: name.clone(), address: Route::Guide(String::new()).href() };
    work.start(&Job::new(task, lang()), move |reply| match reply {
        Reply::Text(html) => found.set(Some(Ok(html))),
        Reply::Refused(why) => found.set(Some(Err(why))),
        _ => {}
    });
    let pages = [
        ("organiser", text::for_organisers()),
        ("hall", text::hall()),
        ("standings", text::standings()),
        ("cups", text::cups_and_matches()),
        ("teacher", text::for_teachers()),
        ("formats", text::files()),
    ];
    let links = pages.map(|(page, label)| view! { <a href=Route::Guide(page.into()).href() aria-current=(page == name).then_some("page")>{label}</a> });
    let body = move |found: Result<String, String>| match found {
        Ok(html) if html.is_empty() => dead_end(text::no_such_page(), ()),
        Ok(html) => {
            let heading = heading.clone();
            once_drawn(move || {
                select(".guide h1")
                    .and_then(|title| title.text_content())
                    .inspect(|title| set_title(title));
                let part =
                    document().get_element_by_id(&heading).inspect(Element::scroll_into_view);
                focus_in_place(part.map_or(".guide h1".into(), |_| format!("#{heading}")));
            });
            view! { <article class="guide" lang="en" inner_html=html></article> }.into_any()
        }
        Err(why) => form::fault(move || Some(why.clone())),
    };
    view! {
        <nav class="tabs chapters" aria-label=text::guide()>{links}</nav>
        {(lang() != Lang::En).then(|| notice(text::guide_is_english()))}
        {work.view(text::loading())}
        {some(move || found.get(), body)}
    }
    .into_any()
}
