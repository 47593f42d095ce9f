//! Pages for paper and the projector.

use std::ops::Range;

use leptos::prelude::*;
use quadrille::congress::Congress;
use quadrille::jobs::LayOut;
use quadrille::page_layout::sections::Documents;
use quadrille::page_layout::{Document, Layout, Medium, Pages};
use quadrille::tournament::Tournament;

use super::follow::Follower;
use crate::app::platform;
use crate::app::platform::on_window;
use crate::app::text::lang;

/// The event, its documents, and which of their pages are wanted.
pub type Wanted = (Congress, Documents, Range<usize>);

/// Pages that the worker lays out and keeps up to date. The library has escaped every name in them.
pub fn pages(
    medium: Medium,
    wanted: impl Fn() -> Wanted + Send + Sync + 'static,
) -> (RwSignal<Pages>, Follower) {
    let pages = RwSignal::new(Pages::default());
    let job = move |wanted: &Wanted| {
        let (event, documents, pages) = wanted.clone();
        LayOut { event, documents, medium, pages }
    };
    let follower = Follower::new(wanted, job, move |drawn, _| pages.set(drawn));
    (pages, follower)
}

/// While the current view lives, printing gives these pages in place of the screen, whether our
/// button or the browser's own asks for it. The browser does not wait for a worker, so they are laid
/// out here. If there are none, the screen is printed.
pub fn print_instead(pages: impl Fn() -> Option<Pages> + 'static) {
    on_window(leptos::ev::beforeprint, move |_| {
        platform::set_printout(untrack(&pages).map(|pages| pages.html.concat()).as_deref())
    });
    on_window(leptos::ev::afterprint, |_| platform::set_printout(None));
    on_cleanup(|| platform::set_printout(None));
}

pub fn layout(event: &Tournament) -> Layout<'_> {
    Layout::new(event, Medium::Paper, lang())
}

/// The same for a whole document.
pub fn print_document(event: Memo<Tournament>, document: impl Fn() -> Option<Document> + 'static) {
    print_instead(move || Some(layout(&event.read()).document(document()?, Pages::ALL)));
}
