//! What a file holds, and what can be done with it. Nothing changes until a button is pressed.

use leptos::prelude::*;
use leptos::task::spawn_local;
use quadrille::formats::entry_list::Sheet;
use quadrille::formats::meaning::{self, Mend};
use quadrille::formats::rating_list::Catalogue;
use quadrille::formats::saved;
use quadrille::jobs::{Import, ImportedEvent, Results};
use quadrille::model::{BoardIndex, Side};
use quadrille::standings::Standings;
use quadrille::store::Found;
use quadrille::tournament::{Command, MAX_NAME, Tournament};

use super::{Importer, doubts};
use crate::app::pages::summary;
use crate::app::platform;
use crate::app::route::{self, Route, Tab};
use crate::app::store::{self, Session, ratings};
use crate::app::text::{self, lang};
use crate::app::toast;
use crate::app::widgets::dialog::Closer;
use crate::app::widgets::entries::{self, Entries};
use crate::app::widgets::form::{self, Binding};
use crate::app::widgets::{keyed, notes, nothing, row};

/// Stores the events, goes to the only one or to the list of them, and offers to take that back.
fn open(events: &[Tournament]) {
    let (before, ids) = (untrack(route::current), Vec::from_iter(events.iter().map(store::create)));
    let (told, index) = match (events, &ids[..]) {
        ([event], [id]) => (
            text::opened(lang().event_name(event)),
            Route::Event { id: id.clone(), tab: Tab::Rounds(None) },
        ),
        _ => (text::opened_many(ids.len()), Route::Start),
    };
    route::go(&index);
    store::CHANGES.with(Notify::notify);
    toast::offer_undo(told, move || {
        let (ids, before) = (ids.clone(), before.clone());
        spawn_local(async move {
            for id in ids {
                store::amend(&id, |_, stamp| stamp.deleted = true).await;
            }
            route::go(&before);
            store::CHANGES.with(Notify::notify);
        });
    });
}

async fn kept_events() -> Vec<Tournament> {
    let kept = store::list().await.events.into_iter().filter_map(|(_, found)| match found {
        Found::Event { event, stamp } if !stamp.deleted => Some(event),
        _ => None,
    });
    kept.collect()
}

/// An old version from a file must not pass for the event of that name which is `kept` here.
fn marked(event: Tournament, kept: &[Tournament]) -> Tournament {
    if kept.iter().all(|own| own.name != event.name) {
        return event;
    }
    let name = text::from_a_file(lang().event_name(&event)).chars().take(MAX_NAME).collect();
    event.apply(&Command::Rename(name)).unwrap_or(event)
}

/// Opening a backup twice, or on the device that made it, doubles nothing.
async fn open_missing(mut events: Vec<Tournament>) {
    let kept = kept_events().await;
    events.retain(|event| !kept.contains(event));
    let mut events = Vec::from_iter(events.into_iter().map(|event| marked(event, &kept)));
    events.retain(|event| !kept.contains(event));
    if events.is_empty() { toast::tell(text::all_are_here()) } else { open(&events) }
}

/// Shows one of a file's named parts, with a choice between them if there are several.
fn parts(
    label: &'static str,
    names: Vec<String>,
    view: impl Fn(usize) -> AnyView + Send + Sync + 'static,
) -> AnyView {
    let index = RwSignal::new(0);
    let choice = (names.len() > 1)
        .then(|| form::select(label.into(), names.into_iter().enumerate().collect(), index.into()));
    (choice, keyed(move || index.get(), view)).into_any()
}

/// An event as it was read, with what the user has said about it.
struct Reading {
    event: Tournament,
    notes: Vec<String>,
    doubts: Vec<(String, Mend)>,
    mends: RwSignal<Vec<Mend>>,
}

impl Reading {
    /// After each answer, `show` is given the event with all the accepted mends.
    fn questions(&self, show: impl Fn(Tournament) + Send + Sync + 'static) -> AnyView {
        let (event, mends) = (self.event.clone(), self.mends);
        let accept = move |wanted: Vec<Mend>| match meaning::mend_event(&event, &wanted) {
            Some(mended) => {
                mends.set(wanted);
                show(mended);
            }
            None => toast::warn(text::cannot_merge()),
        };
        doubts::questions(&self.doubts, Binding::new(move || mends.get(), accept))
    }
}

fn overview(event: &Tournament, has_standings: bool) -> AnyView {
    let standings = Standings::of(event);
    let lines = standings.lines().into_iter().map(|line| {
        let profile = &event.players[line.player].profile;
        let points = standings.sheets[line.player].points;
        [profile.name.clone(), lang().decimal(points), entries::particulars(profile)]
    });
    let heading = view! { <p><strong>{lang().event_name(event).to_owned()}</strong> <br /> <span class="hint">{summary(event)}</span></p> };
    (heading, has_standings.then(|| entries::preview(lines))).into_any()
}

impl Importer {
    pub(super) fn preview(self, import: Import, closer: Closer) -> AnyView {
        let Import { events, lists, results, .. } = import;
        let results = self.session.zip(results);
        let body = if !events.is_empty() {
            self.events(&events, results.is_none(), closer)
        } else if lists.is_empty() {
            form::fault(|| Some(text::names_nobody().into()))
        } else {
            parts(
                text::sheet(),
                lists.iter().map(|sheet| sheet.name.clone()).collect(),
                move |index| self.list(lists[index].clone(), closer),
            )
        };
        (results.map(|(session, results)| filling(session, results, closer)), body).into_any()
    }

    /// The open event, if it can take more players.
    fn host(self) -> Option<Session> {
        self.session.filter(|session| session.event.with_untracked(|event| event.takes_entries()))
    }

    fn events(self, files: &[ImportedEvent], is_first: bool, closer: Closer) -> AnyView {
        let read = |imported: &ImportedEvent| {
            let event = saved::read(&imported.file).ok()?.0;
            let (notes, doubts) = (imported.notes.clone(), imported.doubts.clone());
            Some((event.clone(), Reading { event, notes, doubts, mends: RwSignal::default() }))
        };
        let (events, readings): (Vec<Tournament>, Vec<Reading>) =
            files.iter().filter_map(read).unzip();
        let names = events.iter().map(|event| lang().event_name(event).to_owned()).collect();
        let (count, events) = (events.len(), RwSignal::new(events));
        parts(text::event(), names, move |index| {
            let Some(reading) = readings.get(index) else { return nothing() };
            let event = move || events.read()[index].clone();
            let questions = reading.questions(move |event| events.write()[index] = event);
            let open_one = move || {
                let chosen = untrack(event);
                closer.close();
                spawn_local(async move { open(&[marked(chosen, &kept_events().await)]) });
            };
            let open_all = move || {
                spawn_local(open_missing(events.get_untracked()));
                closer.close();
            };
            let players = move || {
                untrack(event).players.iter().map(|player| player.profile.clone()).collect()
            };
            let actions = (
                (count > 1).then(|| form::button("primary", text::open_all(count), open_all)),
                form::button(
                    if is_first && count == 1 { "primary" } else { "" },
                    text::open_as_event(),
                    open_one,
                ),
                self.host().filter(|_| is_first).map(|session| {
                    keyed(
                        move || event().players.len(),
                        move |count| {
                            form::button("", text::add_players(count), move || {
                                add(
                                    session,
                                    session.now().entering(players(), Side::First, false),
                                    closer,
                                )
                            })
                        },
                    )
                }),
            );
            (
                keyed(event, move |event| overview(&event, is_first)),
                is_first.then(|| (questions, notes(reading.notes.clone()))),
                row("actions", actions),
            )
                .into_any()
        })
    }

    fn list(self, sheet: Sheet, closer: Closer) -> AnyView {
        let host = self.host();
        let known =
            move || host.map(|session| session.event.read().name_keys()).unwrap_or_default();
        let entries = Entries::new(Signal::stored(sheet), known)
            .for_event(host.map(|session| session.event.into()), Side::First);
        // A mend names its rows by their places, so it lapses when the list is read another way.
        let questions = keyed(
            move || entries.listed(),
            move |profiles| {
                entries.mends.set(Vec::new());
                doubts::questions(&doubts::of_list(&profiles), entries.mends.into())
            },
        );
        let begin = move || {
            let add = Command::AddPlayers { profiles: entries.profiles(), side: Side::First };
            let event = Tournament::new(platform::new_seed()).apply(&add);
            closer.close();
            // An event from a file starts with the suggested system, and keeps it.
            match event.and_then(|event| event.apply(&Command::SetSystem(event.system.clone()))) {
                Ok(event) => open(&[event]),
                Err(why) => toast::warn(lang().refusal(&why)),
            }
        };
        let actions = move |count: usize| match host {
            _ if count == 0 && entries.explains_itself() => nothing(),
            _ if count == 0 => view! { <p class="hint">{text::names_nobody()}</p> }.into_any(),
            Some(session) => form::button("primary", text::add_players(count), move || {
                add(session, entries.command(&session.now(), false), closer)
            }),
            None => form::button("primary", text::new_event_of(count), begin),
        };
        (
            entries.view(),
            questions,
            row("actions", keyed(move || entries.profiles().len(), actions)),
        )
            .into_any()
    }

    pub(super) fn rating_list(self, name: String, catalogue: Catalogue, closer: Closer) -> AnyView {
        let about = text::rating_list_found(catalogue.players);
        let keep = move || {
            let Some(buckets) = self.file.get_value() else { return };
            let kept = ratings::keep(name.clone(), catalogue.clone(), buckets);
            closer.close();
            spawn_local(async move {
                if kept.await {
                    toast::offer_undo(text::rating_list_kept().into(), || {
                        spawn_local(ratings::forget())
                    })
                } else {
                    toast::warn(text::rating_list_not_kept())
                }
            });
        };
        (
            view! { <p>{about}</p> },
            row("actions", form::button("primary", text::keep_on_device(), keep)),
        )
            .into_any()
    }
}

fn add(session: Session, command: Command, closer: Closer) {
    closer.close();
    if session.edit_aloud(command) {
        route::go(&session.route(Tab::Players));
    }
}

fn filling(session: Session, results: Results, closer: Closer) -> AnyView {
    let (event, outcomes) = (session.now(), results.outcomes());
    let line = |&(board, outcome): &(BoardIndex, _)| {
        let names = event
            .game(results.round, board)
            .map(|game| game.players.map(|id| event.name_of(id)))
            .unwrap_or_default();
        [text::versus([names.white, names.black]), lang().outcome(outcome), text::board(board)]
    };
    let command: Command = results.command();
    let fill = move || {
        closer.close();
        session.edit_aloud(command.clone());
    };
    let button = (!outcomes.is_empty()).then(|| {
        form::button(
            "primary",
            text::fill_results(outcomes.len(), &lang().round_name(&event, results.round)),
            fill,
        )
    });
    (
        entries::preview(outcomes.iter().map(line)),
        notes(results.notes.clone()),
        row("actions", button),
        row("ruled", ()),
    )
        .into_any()
}
