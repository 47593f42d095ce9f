//! Players by rounds: who is present, away or gone, and check-in.

use super::of;
use leptos::prelude::*;
use quadrille::model::{ByeKind, Colour, Outcome, PlayerId, RoundIndex};
use quadrille::report::html::escaped;
use quadrille::tournament::systems::swiss::{Act, Arrival, Attendance};
use quadrille::tournament::{Command, Refusal, Tournament};
use web_sys::{Event, KeyboardEvent};

use crate::app::pages::event::editable;
use crate::app::platform::{focus_soon, on_window, once_drawn, select};
use crate::app::store::Session;
use crate::app::text::{self, lang};
use crate::app::toast;
use crate::app::widgets::form::{self, Binding};
use crate::app::widgets::{board, dialog, keyed, pager, person, picker, some, spot};

/// Each state with its sign, its class, and the key that the legend names for it.
const STATES: [(Attendance, &str, &str, &str); 5] = [
    (Attendance::Present, "✓", "present", "+"),
    (Attendance::Away(ByeKind::Half), "½", "half", "="),
    (Attendance::Away(ByeKind::Absent), "0", "absent", "0"),
    (Attendance::Away(ByeKind::Full), "1", "half", "1"),
    (Attendance::Withdrawn, "×", "gone", "x"),
];

/// Attendance is entered with the same keys as results.
fn state_of_key(key: &KeyboardEvent) -> Option<Attendance> {
    Some(match board::outcome_of_key(key)? {
        Outcome::DRAW => Attendance::Away(ByeKind::Half),
        Outcome::WHITE_WINS => Attendance::Away(ByeKind::Full),
        Outcome::BLACK_WINS | Outcome::Forfeit { winner: Some(Colour::Black) } => {
            Attendance::Away(ByeKind::Absent)
        }
        Outcome::Forfeit { winner: None } => Attendance::Withdrawn,
        _ => Attendance::Present,
    })
}

/// In a Keizer an absence shows the share of the player's value that it brings.
fn sign_in(event: &Tournament, state: Attendance, usual: &str) -> String {
    match (event.keizer(), state) {
        (Some(rules), Attendance::Away(kind)) => lang().decimal(rules.share(kind)),
        _ => usual.to_owned(),
    }
}

/// The sign of a state, as HTML. `None` is a round in which the player was paired.
fn sign(event: &Tournament, state: Option<Attendance>) -> String {
    let known = STATES.iter().find(|(own, ..)| Some(*own) == state);
    let (sign, class) = known.map_or(("·".into(), "played"), |&(state, sign, class, _)| {
        (sign_in(event, state, sign), class)
    });
    let name = escaped(state.map_or(text::was_paired(), |state| lang().attendance(event, state)));
    format!(r#"<span class="state {class}" role="img" title="{name}">{sign}</span>"#)
}

#[derive(Clone, Copy)]
struct Register {
    session: Session,
    found: Memo<Vec<PlayerId>>,
    /// The row and the column of the one cell in the tab order.
    row: RwSignal<usize>,
    column: RwSignal<usize>,
    menu: RwSignal<Option<(PlayerId, RoundIndex)>>,
}

pub fn tab(session: Session) -> AnyView {
    let (event, typed) = (session.event, RwSignal::new(String::new()));
    let next =
        session.event.with_untracked(|event| event.rounds.len().min(event.planned_rounds() - 1));
    let found = Memo::new(move |_| event.read().search(&typed.read()));
    let register = Register {
        session,
        found,
        row: RwSignal::new(0),
        column: RwSignal::new(next),
        menu: RwSignal::new(None),
    };
    let check_in = move || {
        if register.check_in(&typed.get_untracked()) {
            typed.set(String::new());
        }
    };
    let open = move || {
        session.edit_aloud(Command::Desk(Act::OpenCheckIn));
        focus_soon(".search input");
    };
    let opener = move |may_open: Result<(), Refusal>| match may_open {
        Ok(()) => form::button("", text::open_check_in(), open),
        Err(why) => view! { <p class="hint beside-control">{lang().refusal(&why)}</p> }.into_any(),
    };
    let count = move || {
        let event = event.read();
        let present = of(&event).map_or(0, |desk| desk.present().count());
        text::present_in_round(event.next_round(), present, event.players.len())
    };
    let toolbar = move |is_over: bool| {
        if is_over {
            return picker::search(text::find_player(), typed, || ());
        }
        view! {
            {picker::search(text::check_in(), typed, check_in)}
            {keyed(move || of(&event.read()).map_or(Err(Refusal::NotInThisSystem), |desk| desk.may_open_check_in()), opener)}
            <p class="tally" aria-live="polite">{count}</p>
            {remove_no_shows(session)}
        }
        .into_any()
    };
    let legend = STATES.map(|(state, sign, class, key)| {
        let is_gone = state == Attendance::Withdrawn;
        let (event, sign) = (session.now(), sign_in(&session.now(), state, sign));
        let meaning = if is_gone { text::gone_or_not_come() } else { lang().attendance(&event, state) };
        view! { <span><span class=format!("state {class}")>{sign}</span> {meaning} " " <kbd class="wide-only">{key}</kbd></span> }
    });
    let content = view! {
        <div class="toolbar">{keyed(move || of(&event.read()).and_then(|desk| desk.round_to_come()).is_none(), toolbar)}</div>
        <p class="legend">{legend}</p>
        {keyed(move || found.read().len(), move |length| pager::pager(length, register.row))}
        {keyed(move || register.layout(), move |(rows, rounds, _)| register.table(&rows, rounds))}
        {keyed(move || found.read().len(), move |length| pager::onward(length, register.row))}
    };
    (editable(session, "stack", content), register.dialog()).into_any()
}

/// The button that removes everyone who has never come, while there is anyone.
pub fn remove_no_shows(session: Session) -> AnyView {
    let count = move || Some(session.event.read().no_shows().len()).filter(|count| *count > 0);
    let remove = move || {
        session.edit_aloud(Command::RemovePlayers(Vec::from_iter(session.now().no_shows())));
        focus_soon(".search input, .list-tools button");
    };
    some(count, move |count| form::button("", text::remove_no_shows(count), remove))
}

impl Register {
    fn set(self, player: PlayerId, round: RoundIndex, attendance: Attendance) -> bool {
        let is_made = self.session.edit(Command::Desk(Act::Attend { player, round, attendance }));
        let event = self.session.now();
        if is_made
            && attendance == Attendance::Away(ByeKind::Half)
            && event.keizer().is_none()
            && of(&event).is_some_and(|desk| desk.half_point_byes(player) > 1)
        {
            toast::warn(text::second_half_point(event.name_of(player)));
        }
        is_made
    }

    /// Checks in the player who matches the typed search, if exactly one does.
    fn check_in(self, typed: &str) -> bool {
        let event = self.session.now();
        let Some(desk) = of(&event) else { return false };
        match desk.arrival(typed) {
            _ if typed.trim().is_empty() => {}
            Arrival::Nobody => toast::warn(text::nobody_found()),
            Arrival::Several => toast::warn(text::several_found()),
            Arrival::Only(id) => {
                let is_in = self.set(id, event.next_round(), Attendance::Present);
                if is_in {
                    toast::tell(text::checked_in(event.name_of(id), event.next_round()));
                }
                return is_in;
            }
        }
        false
    }

    fn layout(
        self,
    ) -> (Vec<(usize, PlayerId)>, usize, impl PartialEq + Clone + Send + Sync + use<>) {
        let (found, event) = (self.found.read(), self.session.event.read());
        let rows = pager::page(self.row.get(), found.len()).map(|row| (row, found[row])).collect();
        (
            rows,
            event.planned_rounds(),
            event.players.iter().map(|player| player.profile.clone()).collect::<Vec<_>>(),
        )
    }

    fn table(self, rows: &[(usize, PlayerId)], rounds: usize) -> AnyView {
        if rows.is_empty() {
            return view! { <p class="hint">{text::nobody_found()}</p> }.into_any();
        }
        let event = self.session.now();
        let next = event.next_round();
        let headings = RoundIndex::first(rounds).map(|round| {
            view! { <th scope="col" class:next=round == next>{lang().round_short(round)}</th> }
        });
        let rows = rows.iter().map(|&(row, id)| self.row(&event, row, id, rounds));
        spot::keep_in_tab_order(move || {
            (self.row.get().min(self.found.read().len().saturating_sub(1)), self.column.get())
        });
        // On a phone the rounds that are over would hide the one that matters.
        let passed = next.index().saturating_sub(1);
        once_drawn(move || {
            let next = select(".register .next").zip(select(".frame"));
            next.inspect(|(next, frame)| {
                frame.set_scroll_left(next.client_width() * passed as i32)
            });
        });
        view! {
            <div class="frame snug">
                <table
                    role="grid"
                    class="grid register"
                    aria-label=text::attendance()
                    on:keydown=move |key| self.press(&key, rounds)
                    on:focusin=move |event| _ = self.arrive(&event)
                    on:click=move |event| self.arrive(&event).into_iter().for_each(|(id, round)| self.open(id, round))
                >
                    <thead><tr><td class="who"></td> {headings.collect_view()}</tr></thead>
                    <tbody>{rows.collect_view()}</tbody>
                </table>
            </div>
        }
        .into_any()
    }

    fn row(self, event: &Tournament, row: usize, id: PlayerId, rounds: usize) -> AnyView {
        let states = move || {
            let event = self.session.event.read();
            RoundIndex::first(rounds).map(|round| of(&event)?.attendance(id, round)).collect()
        };
        let heading = spot::row(row, states, move |_, &state| {
            (String::new(), sign(&self.session.now(), state))
        });
        // The rating and the club tell namesakes apart.
        let profile = event.player(id).map(|player| player.profile.clone()).unwrap_or_default();
        let rating = event.rating(&profile);
        view! {
            <tr>
                <th node_ref=heading scope="row" class="who">
                    <div>
                        <span class="number">{event.number(id)}</span>
                        <span>
                            {person::title(event, id)}<span class="name">{profile.name}</span> " "
                            <span class="hint">{rating} " " <bdi class="wide-only">{profile.club}</bdi></span>
                        </span>
                    </div>
                </th>
            </tr>
        }
        .into_any()
    }

    fn arrive(self, event: &Event) -> Option<(PlayerId, RoundIndex)> {
        let (row, column) = spot::of(event)?;
        self.row.set(row);
        self.column.set(column);
        Some((*self.found.read_untracked().get(row)?, RoundIndex::new(column)))
    }

    fn open(self, id: PlayerId, round: RoundIndex) {
        if of(&self.session.now()).and_then(|desk| desk.attendance(id, round)).is_some()
            && !self.session.is_read_only()
        {
            self.menu.set(Some((id, round)));
        }
    }

    fn press(self, key: &KeyboardEvent, rounds: usize) {
        let (found, column) = (self.found.get_untracked(), self.column.get_untracked());
        let round = RoundIndex::new(column);
        let Some(&id) = found.get(self.row.get_untracked()) else { return };
        if let Some((row, column)) =
            spot::moved(key, (self.row.get_untracked(), column), (found.len(), rounds))
        {
            self.row.set(row);
            spot::focus((row, column));
        } else if let Some(state) = state_of_key(key) {
            self.set(id, round, state);
        } else if key.key() == "Enter" {
            self.open(id, round);
        } else {
            return;
        }
        key.prevent_default();
    }

    fn dialog(self) -> AnyView {
        dialog::about(self.menu, move |(id, round), dialog| {
            let event = self.session.now();
            let Some(desk) = of(&event) else { return (String::new(), ().into_any()) };
            let options = STATES
                .iter()
                .map(|(state, ..)| *state)
                .filter(|state| desk.allows(round, *state))
                .map(|state| (Some(state), lang().attendance(&event, state).to_owned()));
            let now = desk.attendance(id, round);
            let choose = move |state: Option<Attendance>| {
                dialog.close();
                state.inspect(|state| _ = self.set(id, round, *state));
            };
            on_window(leptos::ev::keydown, move |key| {
                if let Some(state) = state_of_key(&key) {
                    key.prevent_default();
                    choose(Some(state));
                }
            });
            let choice = form::choice(
                text::attendance(),
                options.collect(),
                Binding::new(move || now, choose),
            );
            let body = view! { <div class="unlabelled column">{choice}</div> };
            (text::attendance_of(event.name_of(id), round), body.into_any())
        })
    }
}
