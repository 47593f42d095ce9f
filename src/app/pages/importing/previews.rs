//! What a file holds, and what can be done with it. Nothing changes until a button is pressed.

use leptos::prelude::*;
use leptos::task::spawn_local;
use quadrille::congress::Congress;
use quadrille::formats::entry_list::Sheet;
use quadrille::formats::meaning::{self, Mend};
use quadrille::formats::rating_list::Catalogue;
use quadrille::formats::saved;
use quadrille::jobs::{Import, ImportedEvent, Results};
use quadrille::model::{BoardIndex, Profile, Side};
use quadrille::standings::Standings;
use quadrille::tournament::{Command, Tournament};

use super::{Importer, doubts, opening};
use crate::app::pages::summary_of_all;
use crate::app::platform;
use crate::app::route::{self, Tab};
use crate::app::store::{Session, ratings};
use crate::app::text::{self, lang};
use crate::app::toast;
use crate::app::widgets::dialog::Closer;
use crate::app::widgets::entries::{self, Entries};
use crate::app::widgets::form::{self, Binding};
use crate::app::widgets::{keyed, notes, nothing, row};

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

fn overview(event: &Congress, has_standings: bool) -> AnyView {
    let lines = event.events().flat_map(|event| {
        let standings = Standings::of(event);
        standings.lines().into_iter().map(move |line| {
            let profile = &event.players[line.player].profile;
            let points = standings.sheets[line.player].points;
            [profile.name.clone(), lang().decimal(points), entries::particulars(profile)]
        })
    });
    let lines = Vec::from_iter(lines).into_iter();
    let (name, about) = (lang().congress_name(event).to_owned(), summary_of_all(event));
    let heading = view! { <p><strong>{name}</strong> <br /> <span class="hint">{about}</span></p> };
    (heading, has_standings.then(|| entries::preview(lines))).into_any()
}

impl Importer {
    pub(super) fn preview(self, import: Import, closer: Closer) -> AnyView {
        let Import { events, club, lists, results, .. } = import;
        let results = self.session.zip(results);
        let body = if !events.is_empty() {
            self.events(&events, club, results.is_none(), closer)
        } else if club.is_some() {
            let restore = move || {
                spawn_local(opening::open_missing(Vec::new(), club.clone()));
                closer.close();
            };
            row("actions", form::button("primary", text::restore_club(), restore))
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

    fn events(
        self,
        files: &[ImportedEvent],
        club: Option<String>,
        is_first: bool,
        closer: Closer,
    ) -> AnyView {
        let read = |imported: &ImportedEvent| {
            let whole = saved::read_whole(&imported.file).ok()?.0;
            // Only the files of other programs raise doubts, and those have one section.
            let event = whole.first().clone();
            let (notes, doubts) = (imported.notes.clone(), imported.doubts.clone());
            Some((whole, Reading { event, notes, doubts, mends: RwSignal::default() }))
        };
        let (events, readings): (Vec<Congress>, Vec<Reading>) =
            files.iter().filter_map(read).unzip();
        let names = events.iter().map(|event| lang().congress_name(event).to_owned()).collect();
        let (count, events) = (events.len(), RwSignal::new(events));
        parts(text::event(), names, move |index| {
            let Some(reading) = readings.get(index) else { return nothing() };
            let event = move || events.read()[index].clone();
            let questions = reading.questions(move |event| events.write()[index] = event.into());
            let open_one = move || {
                let chosen = untrack(event);
                closer.close();
                spawn_local(opening::open_one(chosen));
            };
            let (is_backup, club) = (count > 1 || club.is_some(), club.clone());
            let all =
                if club.is_some() { text::open_all_and_club(count) } else { text::open_all(count) };
            let open_all = move || {
                spawn_local(opening::open_missing(events.get_untracked(), club.clone()));
                closer.close();
            };
            let players = move || {
                untrack(event)
                    .events()
                    .flat_map(|own| own.players.iter())
                    .map(|player| player.profile.clone())
                    .collect()
            };
            let actions = (
                is_backup.then(|| form::button("primary", all, open_all)),
                self.enrol.map(|enrol| enrolment("", enrol, players, closer)),
                form::button(
                    if is_first && !is_backup { "primary" } else { "" },
                    text::open_as_event(),
                    open_one,
                ),
                self.host().filter(|_| is_first).map(|session| {
                    keyed(
                        move || event().events().map(|own| own.players.len()).sum::<usize>(),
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
                Ok(event) => opening::open(&[event.into()]),
                Err(why) => toast::warn(lang().refusal(&why)),
            }
        };
        let actions = move |count: usize| match host {
            _ if count == 0 && entries.explains_itself() => nothing(),
            _ if count == 0 => view! { <p class="hint">{text::names_nobody()}</p> }.into_any(),
            Some(session) => form::button("primary", text::add_players(count), move || {
                add(session, entries.command(&session.now(), false), closer)
            }),
            None => match self.enrol {
                Some(enrol) => enrolment("primary", enrol, move || entries.profiles(), closer),
                None => form::button("primary", text::new_event_of(count), begin),
            },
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

fn enrolment(
    class: &'static str,
    enrol: fn(Vec<Profile>),
    people: impl Fn() -> Vec<Profile> + 'static,
    closer: Closer,
) -> AnyView {
    form::button(class, text::add_to_members(), move || {
        enrol(people());
        closer.close();
    })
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
        [
            text::versus([names.white, names.black]),
            lang().outcome(outcome),
            text::board(event.table(board)),
        ]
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
