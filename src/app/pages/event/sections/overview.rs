//! Where each section stands, and the step that takes on all those that are ready.

use leptos::prelude::*;
use quadrille::congress::clubs::ClubTotals;
use quadrille::congress::{Congress, Due, Edit, Section};
use quadrille::jobs::PairSections;
use quadrille::report::clubs_in_all;
use quadrille::tournament::{Command, Refusal, Stage};

use super::super::{desk, editable, setup};
use super::text::{self, lang};
use crate::app::pages::summary;
use crate::app::platform::{focus_soon, worker};
use crate::app::route::{self, Route, Tab};
use crate::app::store::Session;
use crate::app::toast;
use crate::app::widgets::work::Work;
use crate::app::widgets::{form, keyed, notes, nothing, report, row, some};

#[derive(Clone, Copy)]
struct Overview {
    session: Session,
    work: Work,
    /// Why some sections could not be paired, with the event of which that is true.
    stuck: RwSignal<Option<(Congress, Vec<String>)>>,
}

pub fn tab(session: Session) -> AnyView {
    worker::warm_up();
    let overview =
        session.lasting(|| Overview { session, work: Work::new(), stuck: RwSignal::new(None) });
    let event = session.congress;
    let lines = move |ids: Vec<_>| {
        let line = |id| {
            let shown = move || {
                let event = event.read();
                let own = event.section(id)?;
                let waits = event.outlook(own).filter(|_| own.event.players.is_empty());
                Some((
                    own.clone(),
                    waits.and_then(|outlook| super::stage::state(&event, own, &outlook)),
                ))
            };
            some(shown, move |(section, waits)| line(session, &section, waits))
        };
        view! { <ul class="section-list" aria-label=text::sections()>{ids.into_iter().map(line).collect_view()}</ul> }.into_any()
    };
    let stuck =
        move || overview.stuck.get().filter(|(of, _)| *of == *event.read()).map(|(_, why)| why);
    let steps = (
        keyed(move || ready(&event.read()), move |ready| overview.steps(ready)),
        overview.work.view(text::working_it_out()),
        some(stuck, notes),
        super::clash(session),
    );
    let sections = keyed(move || event.read().ids().collect(), lines);
    let finished = move || Some(event.get()).filter(|event| ready(event).2);
    (editable(session, "stack", steps), sections, some(finished, clubs)).into_any()
}

fn clubs(event: Congress) -> AnyView {
    let Some(totals) = ClubTotals::of(&event) else { return nothing() };
    let clubs = clubs_in_all(&totals, lang());
    let rows = Vec::from_iter(&clubs.rows);
    let table =
        report::table(&clubs, &rows, |row| row[0] == rows[0][0], |_, _, text| text.into_any());
    view! { <section class="stack"><h2>{clubs.title.clone()}</h2> {table} {report::notes(clubs.footnotes())}</section> }.into_any()
}

/// How many sections can be paired, how many published, and whether all are over.
fn ready(event: &Congress) -> (usize, usize, bool) {
    let due = Vec::from_iter(event.sections().iter().filter_map(Section::due));
    let drafts = due.iter().filter(|&&due| due == Due::Publish).count();
    let is_over = event.events().any(|own| own.has_started())
        && event.sections().iter().all(|own| {
            (own.event.players.is_empty() && own.qualifying.is_none())
                || own.event.stage() == Stage::Finished
        });
    (due.len() - drafts, drafts, is_over)
}

impl Overview {
    fn steps(self, (to_pair, to_publish, is_over): (usize, usize, bool)) -> AnyView {
        let session = self.session;
        let publish = move || {
            session.whole().publishing().map(|edit| session.change_aloud(edit));
            focus_soon(".next-step button");
        };
        if is_over {
            let print = move || route::go(&session.route(Tab::Print));
            form::next_step(text::print_results().into(), Signal::stored(None), print)
        } else if to_publish > 0 {
            let pair = (to_pair > 0)
                .then(|| form::button("", text::pair_ready(to_pair), move || self.pair()));
            row(
                "toolbar",
                (
                    form::next_step(text::publish_ready(to_publish), Signal::stored(None), publish),
                    pair,
                ),
            )
        } else {
            let label =
                if to_pair > 0 { text::pair_ready(to_pair) } else { text::pair_all().into() };
            let blocked = (to_pair == 0).then(|| text::none_is_ready().to_owned());
            form::next_step(label, Signal::stored(blocked), move || self.pair())
        }
    }

    fn pair(self) {
        if !untrack(|| self.work.is_busy()) {
            self.start_and_pair().unwrap_or_else(|why| toast::warn(lang().refusal(&why)));
        }
    }

    /// Starting and pairing are one step, which is made when the worker has answered.
    fn start_and_pair(self) -> Result<(), Refusal> {
        let before = self.session.whole();
        let starts = before.starting()?;
        let started = before.apply(&Edit::Several(starts.clone()))?;
        let due = started.sections().iter().filter(|section| section.due() == Some(Due::Pair));
        let job = PairSections(due.map(|section| (section.id, section.event.clone())).collect());
        self.work.start(&job, move |replies| {
            // A result came in meanwhile, and the pairing must take it into account.
            if self.session.whole() != before {
                return self.pair();
            }
            let (mut commands, mut stuck) = (starts.clone(), Vec::new());
            for (id, reply) in replies {
                match reply {
                    Ok(drafted) => commands.push((id, Command::Desk(drafted.into()))),
                    Err(why) => stuck
                        .extend(before.section(id).map(|own| lang().in_section(&own.name, &why))),
                }
            }
            self.session.change(Edit::Several(commands));
            self.stuck.set(Some((self.session.whole(), stuck)));
            focus_soon(".next-step button");
        });
        Ok(())
    }
}

/// The CSS class and the sentence that say what a section is waiting for.
fn state(section: &Section) -> (&'static str, String) {
    let event = &section.event;
    let obstacle = || desk::of(event).and_then(|desk| desk.obstacle());
    match (section.due(), event.stage()) {
        (Some(Due::Start), _) if event.entrants().len() < event.players.len() => {
            let names = event.no_shows().into_iter().map(|id| event.name_of(id));
            ("waiting", text::left_out(&lang().list(names)))
        }
        (Some(Due::Start), _) => match setup::too_many_rounds(event) {
            Some(warning) => ("waiting", warning),
            None => ("ready", text::ready_to_start().into()),
        },
        (Some(Due::Pair), _) => ("ready", text::ready_to_pair(event.next_round())),
        (Some(Due::Publish), _) => ("ready", text::ready_to_publish(event.next_round())),
        (None, Stage::Entries) => {
            let too_few = Refusal::TooFewPresent { round: event.next_round() };
            ("waiting", lang().refusal(&event.readiness().err().unwrap_or(too_few)))
        }
        (None, Stage::Pairing(round)) => (
            "waiting",
            obstacle().map_or_else(|| text::draft_needs_a_look(round), |why| lang().refusal(&why)),
        ),
        (None, Stage::Playing(round)) => match &event.open_tables(round)[..] {
            [] => ("waiting", text::waits_for_a_lot().into()),
            open => ("", text::boards_open(open.len(), &lang().list(open))),
        },
        (None, Stage::Finished) => ("over", text::section_is_over().into()),
    }
}

/// A stage without players says what it `waits` for.
fn line(session: Session, section: &Section, waits: Option<String>) -> AnyView {
    let (event, tables) = (&section.event, section.tables());
    let tab = if event.stage() == Stage::Finished { Tab::Standings } else { Tab::Rounds(None) };
    let href = Route::Event { id: session.id(), section: Some(section.id), tab }.href();
    let boards = match tables.len() {
        0 => String::new(),
        1 => format!(" · {}", text::board(tables.end)),
        _ => format!(" · {}", text::board_range(tables.start + 1, tables.end)),
    };
    let games = event.round(event.current_round()).filter(|_| event.stage() != Stage::Finished);
    let bar = games.map_or_else(nothing, |round| {
        let (all, done) = (round.games.len(), round.games.len() - round.pending().count());
        view! { <progress aria-label=text::section_results(done, all) max=all value=done></progress> }
            .into_any()
    });
    let (class, words) = waits.map_or_else(|| state(section), |words| ("", words));
    view! {
        <li>
            <a href=href><strong>{section.name.clone()}</strong> <span class="hint">{summary(event)} {boards}</span></a>
            <div class=class><p>{words}</p> {bar}</div>
        </li>
    }
    .into_any()
}
