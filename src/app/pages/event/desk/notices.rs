//! What the arbiter should know about a round, each with the way on.

use leptos::prelude::*;
use quadrille::model::{ByColour, PlayerId, RoundIndex};
use quadrille::sorting::Sort;
use quadrille::standings::{Change, Standings};
use quadrille::tournament::systems::swiss::{Act, Move, Scope};
use quadrille::tournament::{Command, Tournament};

use super::{Desk, draft_of, of};
use crate::app::pages::event::sheet::Basis;
use crate::app::platform::focus_soon;
use crate::app::route::{self, Tab};
use crate::app::store::Session;
use crate::app::text::{self, lang};
use crate::app::widgets::{form, some, when};

/// A list of breaches or changes is cut short after this many lines.
const SHOWN: usize = 6;

/// A notice with buttons for what can be done about it.
fn advice(class: &'static str, words: String, actions: impl IntoAny) -> AnyView {
    let role = class.contains("fault").then_some("alert");
    view! { <div class=class role=role><p>{words}</p> {actions.into_any()}</div> }.into_any()
}

pub fn list(class: &'static str, lines: Vec<String>) -> AnyView {
    let more = lines.len().checked_sub(SHOWN + 1).map(|more| text::and_more(more + 1));
    let lines = lines.into_iter().take(SHOWN).chain(more).map(|line| view! { <li>{line}</li> });
    view! { <ul class=class>{lines.collect_view()}</ul> }.into_any()
}

impl Desk {
    pub fn notices(self, round: RoundIndex) -> AnyView {
        let event = self.session.event;
        let is_draft =
            move || event.with(|event| event.next_round() == round && draft_of(event).is_some());
        let is_stale =
            move || is_draft() && draft_of(&event.read()).is_some_and(|draft| draft.is_stale);
        let waiting = move || {
            Some(event.read().without_game(round).iter().filter(|(_, why)| why.is_none()).count())
                .filter(|n| *n > 0)
        };
        let again =
            move |scope, label: &'static str| form::button("", label, move || self.pair(scope));
        let unpaired = move |count| {
            let pair = again(Scope::ThoseWithoutGame, text::pair_the_rest());
            advice("notice", text::without_game(count), pair)
        };
        view! {
            {self.work.view(text::pairing())}
            {self.obstacle()}
            {when(is_stale, move || advice("notice", text::draft_is_stale().into(), again(Scope::Everyone, text::pair_again())))}
            {some(move || is_draft().then(waiting).flatten(), unpaired)}
            {self.breaches(round)}
            {self.slow_games(round)}
            {when(move || event.with(|event| event.first_game_of(event.last_round())) == round, move || latecomer(self.session))}
            {correction(self.session)}
        }
        .into_any()
    }

    fn obstacle(self) -> AnyView {
        let session = self.session;
        let why = move || {
            let event = session.event.read();
            let is_empty_hall = of(&event)?.lacks_players();
            let stuck = self.stuck.get().filter(|(then, _)| *then == *event).map(|(_, why)| why);
            stuck.or_else(|| is_empty_hall.then(|| text::hall_is_empty().to_owned()))
        };
        some(why, move |why| {
            let event = session.now();
            let played = event.rounds.len();
            let finish = move || {
                if of(&session.now()).is_some_and(|desk| session.edit(desk.finishing())) {
                    route::go(&session.route(Tab::Standings));
                }
            };
            focus_soon(".stuck button");
            let lift = move || {
                if of(&session.now()).is_some_and(|desk| session.edit(desk.lifting_clubs_apart())) {
                    self.pair(Scope::Everyone);
                }
            };
            let keeps_clubs_apart = of(&event).is_some_and(|desk| {
                !desk.lacks_players() && desk.rules.keeps_clubs_apart_in(event.next_round())
            });
            let ways = view! {
                {keeps_clubs_apart.then(|| form::button("", text::let_club_mates_meet(), lift))}
                {draft_of(&event).is_none().then(|| form::button("", text::pair_by_hand(), move || self.pair_by_hand()))}
                {draft_of(&event).is_some().then(|| form::button("", text::discard_draft(), move || self.act_aloud(Act::Discard)))}
                <a class="button" href=session.route(Tab::Attendance).href()>{text::attendance()}</a>
                {(played > 0 && draft_of(&event).is_none()).then(|| form::button("", text::finish_after(played), finish))}
            };
            advice("notice fault stuck", why, ways)
        })
    }

    fn breaches(self, round: RoundIndex) -> AnyView {
        let basis = Basis::new(self.session, move |_| round);
        let lines = move || {
            let event = basis.event();
            let breaches = of(&event).into_iter().flat_map(|desk| desk.breaches(round));
            Vec::from_iter(breaches.map(|breach| lang().breach(&event, breach)))
        };
        some(
            move || Some(lines()).filter(|lines| !lines.is_empty()),
            |lines| list("notice fault lines", lines),
        )
    }

    fn slow_games(self, round: RoundIndex) -> AnyView {
        let slow = move || {
            let event = self.session.event.read();
            let earlier = event.first_open_round().filter(|&earlier| earlier < round)?;
            Some((earlier, lang().refusal(&event.results_missing()?)))
        };
        some(slow, move |(earlier, missing)| {
            let link = view! { <a class="button" href=self.session.route(Tab::Rounds(Some(earlier))).href()>{text::round(earlier)}</a> };
            advice("notice", format!("{missing} {}", text::counted_as_draw()), link)
        })
    }
}

/// A game for a latecomer that changes no other board.
pub fn latecomer(session: Session) -> AnyView {
    let basis = Basis::new(session, Tournament::last_round);
    let spare = move || {
        let event = basis.event();
        Some((event.last_round(), of(&event)?.spare_pair()?))
    };
    some(spare, move |(round, players): (RoundIndex, ByColour<PlayerId>)| {
        let event = session.now();
        let seat = move || {
            if session.edit_aloud(Command::Desk(Act::Move { round, change: Move::Pair(players) })) {
                route::go(&session.route(Tab::Rounds(Some(round))));
            }
        };
        let names = players.map(|id| event.name_of(id));
        let words = text::could_play(names.white, names.black, round);
        advice("notice", words, form::button("", text::seat_them(), seat))
    })
}

/// Right after a round is changed that later ones were paired from: what that moved.
pub fn correction(session: Session) -> AnyView {
    let lines = move || {
        let (step, event) = (session.last_step()?, session.event.get());
        let round = step.corrected_round()?;
        let mut changes = Standings::of(&step.before).changes(&Standings::of(&event));
        changes.order_by_key(|change| change.points[0] == change.points[1]);
        let lines = changes.iter().map(|change| moved(&event, change));
        Some(Vec::from_iter([text::later_rounds_stay(round.next())].into_iter().chain(lines)))
    };
    some(lines, |lines| list("notice lines", lines))
}

fn moved(event: &Tournament, change: &Change) -> String {
    let Change { points: [old, new], rank: [from, to], .. } = change;
    let points = (old != new).then(|| text::points_moved(*old, *new));
    let place = (from != to).then(|| text::place_moved(from, to));
    format!(
        "{}: {}",
        quadrille::text::isolated(event.players[change.player].name()),
        Vec::from_iter(points.into_iter().chain(place)).join(", ")
    )
}
