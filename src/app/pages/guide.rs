//! The manual.

use leptos::prelude::*;
use quadrille::jobs::{Job, Reply, Task};
use quadrille::text::Lang;

use super::dead_end;
use crate::app::route::Route;
use crate::app::text::{self, lang};
use crate::app::widgets::work::Work;
use crate::app::widgets::{form, notice, set_title, some};

pub fn page(name: String) -> AnyView {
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
    let body = |found: Result<String, String>| match found {
        Ok(html) if html.is_empty() => dead_end(text::no_such_page(), ()),
        Ok(html) => {
            view! { <article class="guide" lang="en" inner_html=html></article> }.into_any()
        }
        Err(why) => form::fault(move || Some(why.clone())),
    };
    view! {
        <nav class="tabs" aria-label=text::guide()>{links}</nav>
        {(lang() != Lang::En).then(|| notice(text::guide_is_english()))}
        {work.view(text::loading())}
        {some(move || found.get(), body)}
    }
    .into_any()
}
