//! The event as it reaches a phone, as signals.

use leptos::prelude::*;
use quadrille::live::programme::{Page, Person, Programme, Topic};
use quadrille::live::viewer::Viewer;
use quadrille::live::wire::{Channel, Connection, Record};

use super::{store, stored};
use crate::app::pages::live::line::Line;
use crate::app::pages::live::{status, text};
use crate::app::platform;
use crate::app::widgets::{set_title, some};

/// The last state of the event that was followed last. One is enough, and leaves room for others' data.
const KEY: &str = "followed";

#[derive(Clone, Copy)]
pub struct Feed {
    viewer: RwSignal<Option<Viewer>>,
    wanted: RwSignal<Vec<Topic>>,
    pub programme: Memo<Option<Programme>>,
    pub people: Memo<Vec<Person>>,
    /// Milliseconds since 1970.
    pub clock: RwSignal<u64>,
}

impl Feed {
    pub fn new(poster: Option<Channel>) -> Feed {
        let viewer = RwSignal::new(None::<Viewer>);
        let feed = Feed {
            viewer,
            wanted: RwSignal::default(),
            programme: Memo::new(move |_| viewer.read().as_ref()?.programme().cloned()),
            people: Memo::new(move |_| {
                viewer.read().as_ref().map(Viewer::people).unwrap_or_default()
            }),
            clock: platform::clock(),
        };
        feed.tune(poster);
        Effect::new(move || feed.programme.read().iter().for_each(|own| set_title(&own.name)));
        feed
    }

    /// Turns to another poster, or to none.
    pub fn tune(self, poster: Option<Channel>) {
        if self.viewer.read_untracked().as_ref().map(|own| own.poster) != poster {
            let kept = stored::<Viewer>(KEY).filter(|kept| Some(kept.poster) == poster);
            self.viewer.set(kept.or(poster.map(Viewer::new)));
        }
    }

    pub fn turn(self, relay: &mut Connection, record: Option<&Record>) {
        let wanted = self.wanted.get_untracked();
        self.viewer.maybe_update(|viewer| {
            let Some(viewer) = viewer else { return false };
            let is_news = viewer.turn(relay, record, &wanted, platform::seconds());
            if is_news {
                store(KEY, viewer);
            }
            is_news
        });
    }

    /// Keeps asking for the sheets that `wanted` gives.
    pub fn want(self, line: Line, wanted: impl Fn() -> Vec<Topic> + Send + Sync + 'static) {
        let wanted = Memo::new(move |_| wanted());
        Effect::new(move || {
            self.wanted.set(wanted.get());
            line.hurry();
        });
    }

    pub fn page(self, topic: Option<Topic>) -> Option<Page> {
        self.viewer.read().as_ref()?.page(topic?)
    }

    pub fn is_withdrawn(self) -> bool {
        self.viewer.read().as_ref().is_some_and(Viewer::is_withdrawn)
    }

    /// The age of the sheets that are `shown`, and what holds up newer ones.
    pub fn status(
        self,
        line: Line,
        shown: impl Fn() -> Vec<Topic> + Send + Sync + 'static,
    ) -> AnyView {
        let time = move |topics: &[Topic]| self.viewer.read().as_ref()?.time(topics);
        let (heard, time) = (Memo::new(move |_| time(&[])), Memo::new(move |_| time(&shown())));
        let now = move || self.clock.get() / 1000;
        status::view(
            Memo::new(move |_| status::hindrance(&line.state.read(), heard.get(), now())),
            Memo::new(move |_| Some(status::age(time.get()?, now()))),
        )
    }

    /// The event's name over these lines.
    pub fn head(self, lines: impl IntoAny) -> AnyView {
        let name = move || {
            self.programme
                .read()
                .as_ref()
                .map_or(text::follow_live().into(), |own| own.name.clone())
        };
        let is_awaited = move || self.programme.read().is_none().then_some(());
        let awaited = |()| view! { <p class="hint">{text::nothing_yet()}</p> }.into_any();
        view! { <div class="snapshot-head"><h1>{name}</h1> {lines.into_any()} {some(is_awaited, awaited)}</div> }
            .into_any()
    }
}
