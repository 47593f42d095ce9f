//! A deputy's page: the line to the desk, and the entries with what became of each.

use leptos::ev;
use leptos::prelude::*;
use quadrille::formats::snapshot::LinkError;
use quadrille::live::deputy::{Deputy, Note, Status};
use quadrille::live::entry::Played;
use quadrille::live::entry::{MAX_ENTRIES, Verdict};
use quadrille::live::link::DeputyLink;
use quadrille::live::programme::{Board, Topic};
use quadrille::live::wire::Entropy;
use quadrille::model::Outcome;

use super::feed::Feed;
use super::place::Place;
use super::{boards, remembered, store, stored, with_consent};
use crate::app::pages::live::line::{self, Line};
use crate::app::pages::live::text::{self, lang};
use crate::app::platform::{self, on_window, scripts};
use crate::app::toast;
use crate::app::widgets::{form, keyed, row, some, when};

/// So many of the entries that are settled stay in the list.
const SETTLED_SHOWN: usize = 20;

#[derive(Clone, Copy)]
pub struct Entering {
    deputy: RwSignal<Deputy>,
    key: StoredValue<String>,
    /// Whether the last try to store the entries failed.
    is_unstored: RwSignal<bool>,
    line: Line,
    pub feed: Feed,
    pub place: Place,
    /// Every entry from the oldest, with its status.
    pub notes: Memo<Vec<(Note, Status)>>,
}

pub fn page(data: &str) -> Result<AnyView, LinkError> {
    let link = DeputyLink::of_data(data)?;
    with_consent(&link.relay.clone(), move || {
        scripts::keep_live_mode();
        let entering = Entering::new(link.clone());
        let is_revoked = move || entering.deputy.read().is_revoked();
        keyed(move || (is_revoked(), text::watch_language()), move |(is, _)| entering.view(is))
    })
}

/// Stores the entries, together with any that another tab has made.
fn keep(key: &str, deputy: &mut Deputy) -> bool {
    deputy.merge(stored(key).unwrap_or_default());
    store(key, deputy.notebook())
}

impl Entering {
    fn new(link: DeputyLink) -> Entering {
        let (key, relay) = (format!("deputy.{}", link.signer.author), link.relay.clone());
        let section = remembered("section", link.letters.author);
        let deputy =
            Deputy::new(link, stored(&key).unwrap_or_default(), Entropy::new(line::seed()));
        let (feed, key) = (Feed::new(deputy.poster()), StoredValue::new(key));
        let deputy = RwSignal::new(deputy);
        let address = Memo::new(move |_| (!deputy.read().is_revoked()).then(|| relay.clone()));
        let line = Line::open(address, move |_, relay, record| {
            deputy.maybe_update(|deputy| {
                let is_news = deputy.turn(relay, record, platform::seconds());
                if is_news {
                    keep(&key.read_value(), deputy);
                    feed.tune(deputy.poster());
                }
                is_news
            });
            feed.turn(relay, record);
        });
        let notes = Memo::new(move |_| {
            let deputy = deputy.read();
            Vec::from_iter(
                deputy.notebook().notes.iter().map(|own| (own.clone(), deputy.status(&own.entry))),
            )
        });
        let place = Place::new(feed, section, || None);
        // Every section's round is fetched beforehand, for a deputy who walks out of range.
        feed.want(line, move || {
            let sections = feed.programme.get().unwrap_or_default().sections.into_iter();
            let rounds = sections.filter_map(|own| Some(Topic::Round(own.id, own.current?)));
            rounds.chain(place.pairings()).chain([Topic::People]).collect()
        });
        let entering =
            Entering { deputy, key, is_unstored: RwSignal::new(false), line, feed, place, notes };
        on_window(ev::beforeunload, move |leaving| {
            if entering.is_unstored.get_untracked() && untrack(|| entering.waiting()) > 0 {
                leaving.prevent_default();
            }
        });
        entering
    }

    pub fn enter(self, board: &Board, names: [String; 2], outcome: Outcome) {
        self.place.hold();
        self.deputy.update(|deputy| {
            if deputy.enter(board, outcome, names, platform::seconds()) {
                self.is_unstored.set(!keep(&self.key.read_value(), deputy));
            } else {
                toast::warn(text::too_many_entries(MAX_ENTRIES));
            }
        });
        self.line.hurry();
    }

    /// How many entries the desk has not answered.
    fn waiting(self) -> usize {
        self.notes
            .read()
            .iter()
            .filter(|(_, status)| !matches!(status, Status::Answered(_)))
            .count()
    }

    fn view(self, is_revoked: bool) -> AnyView {
        if is_revoked {
            let advice = move || (self.waiting() > 0).then(text::tell_the_arbiter);
            let notice = view! { <h1>{text::link_withdrawn()}</h1> <p>{text::deputy_revoked()} " " {advice}</p> };
            return row("stack narrow live-page", (notice, self.list()));
        }
        let name = move || self.deputy.read().letter().map(|own| text::entering_as(&own.deputy));
        let status = self.feed.status(self.line, move || Vec::from_iter(self.place.pairings()));
        let waiting =
            move || Some(self.waiting()).filter(|&count| count > 0).map(text::entries_waiting);
        let head = self.feed.head(view! { <p class="hint">{name}</p> {status} });
        view! {
            <div class="stack narrow live-page">
                {head}
                {form::fault(move || self.is_unstored.get().then(|| text::entries_not_stored().into()))}
                {when(move || self.feed.programme.read().is_some(), move || boards::view(self))}
                {self.list()}
                {some(waiting, |words| view! { <p class="unconfirmed" role="status">{words}</p> }.into_any())}
            </div>
        }
        .into_any()
    }

    fn list(self) -> AnyView {
        let shown = move || {
            let (notes, mut settled) = (self.notes.get(), 0);
            Vec::from_iter(notes.into_iter().rev().filter(|(_, status)| {
                let is_open = !matches!(status, Status::Answered(own) if *own != Verdict::Disputed);
                settled += usize::from(!is_open);
                is_open || settled <= SETTLED_SHOWN
            }))
        };
        // An entry outlasts its round, and the next round's boards have the same numbers.
        let round_of = move |played: Played| {
            let programme = self.feed.programme.read_untracked();
            let rounds = &programme.as_ref()?.section(played.section)?.rounds;
            rounds.iter().find(|own| own.0 == played.round).map(|own| own.1.clone())
        };
        keyed(shown, move |notes| {
            let heading = (!notes.is_empty()).then(|| view! { <h2>{text::your_entries()}</h2> });
            let rows = notes.into_iter().map(|(Note { entry, table, names: [white, black] }, status)| {
                view! {
                    <li>
                        <span class="number">{table}</span>
                        <span>{text::game_between(&white, &black)} " " <small class="hint">{round_of(entry.played)}</small></span>
                        <span class="outcome"><b>{lang().outcome(entry.played.outcome.0)}</b> {badge(status)}</span>
                    </li>
                }
            });
            view! { {heading} <ol class="history entries">{rows.collect_view()}</ol> }.into_any()
        })
    }
}

pub fn badge(status: Status) -> AnyView {
    match status {
        Status::Queued => {
            view! { <span class="entry-status">{text::entry_queued()}</span> }.into_any()
        }
        Status::Sent => view! { <span class="entry-status">{text::entry_sent()}</span> }.into_any(),
        Status::Answered(verdict) => crate::app::pages::live::status::verdict(verdict),
    }
}
