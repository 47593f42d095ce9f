//! What the arbiter should know about a round, each with the way on.

use leptos::prelude::*;
use quadrille::model::{ByColour, ByeKind, Colour, PlayerId};
use quadrille::standings::{Change, Standings};
use quadrille::tournament::systems::swiss::{Act, Move, Scope};
use quadrille::tournament::systems::{Swiss, System};
use quadrille::tournament::{Command, Step, Tournament};

use super::Desk;
use crate::app::platform::focus_soon;
use crate::app::route::{self, Tab};
use crate::app::store::Session;
use crate::app::text::{self, lang};
use crate::app::widgets::{form, some, when};

/// Of a long list of breaches or changes.
const SHOWN: usize = 6;

fn notice(class: &'static str, words: String, actions: impl IntoAny) -> AnyView {
    let role = class.contains("fault").then_some("alert");
    view! { <div class=class role=role><p>{words}</p> {actions.into_any()}</div> }.into_any()
}

pub fn list(class: &'static str, lines: Vec<String>) -> AnyView {
    let more = lines.len().checked_sub(SHOWN + 1).map(|more| text::and_more(more + 1));
    let lines = lines.into_iter().take(SHOWN).chain(more).map(|line| view! { <li>{line}</li> });
    view! { <ul class=class>{lines.collect_view()}</ul> }.into_any()
}

impl Desk {
    pub fn notices(self, round: usize) -> AnyView {
        let event = self.session.event;
        let is_draft =
            move || event.with(|event| event.rounds.len() == round && event.draft().is_some());
        let is_stale =
            move || is_draft() && event.read().draft().is_some_and(|draft| draft.is_stale);
        let waiting = move || {
            Some(event.read().without_game(round).iter().filter(|(_, why)| why.is_none()).count())
                .filter(|n| *n > 0)
        };
        let again =
            move |scope, label: &'static str| form::button("", label, move || self.pair(scope));
        view! {
            {self.work.view(text::pairing())}
            {self.obstacle()}
            {when(is_stale, move || notice("notice", text::draft_is_stale().into(), again(Scope::Everyone, text::pair_again())))}
            {some(move || is_draft().then(waiting).flatten(), move |n| notice("notice", text::without_game(n), again(Scope::ThoseWithoutGame, text::pair_the_rest())))}
            {self.breaches(round)}
            {self.slow_games(round)}
            {latecomer(self.session)}
            {correction(self.session)}
        }
        .into_any()
    }

    fn obstacle(self) -> AnyView {
        let session = self.session;
        let why = move || {
            let event = session.event.read();
            let is_empty_hall =
                event.rounds.len() < event.planned_rounds() && event.present().nth(1).is_none();
            let stuck = self.stuck.get().filter(|(then, _)| *then == *event).map(|(_, why)| why);
            stuck.or_else(|| is_empty_hall.then(|| text::hall_is_empty().to_owned()))
        };
        some(why, move |why| {
            let event = session.now();
            let played = event.rounds.len();
            let finish = move || {
                let rules =
                    session.now().swiss().map(|rules| Swiss { rounds: played, ..rules.clone() });
                if rules.is_some_and(|rules| session.edit(Command::SetSystem(System::Swiss(rules))))
                {
                    route::go(&session.route(Tab::Standings));
                }
            };
            focus_soon(".stuck button");
            let ways = view! {
                {event.draft().is_none().then(|| form::button("", text::pair_by_hand(), move || self.pair_by_hand()))}
                <a class="button" href=session.route(Tab::Attendance).href()>{text::attendance()}</a>
                {(played > 0 && event.draft().is_none()).then(|| form::button("", text::finish_after(played), finish))}
            };
            notice("notice fault stuck", why, ways)
        })
    }

    fn breaches(self, round: usize) -> AnyView {
        let event = self.session.event;
        // A round's own results cannot change what it breaks, so they do not wake the check.
        let basis = Memo::new(move |_| {
            let event = event.read();
            let seating = event.pairing(round);
            (
                seating,
                event.rounds[..round.min(event.rounds.len())].to_vec(),
                event.system.clone(),
                event.players.clone(),
            )
        });
        let lines = move || {
            basis.track();
            let event = self.session.now();
            Vec::from_iter(
                event.breaches(round).into_iter().map(|breach| lang().breach(&event, breach)),
            )
        };
        some(
            move || Some(lines()).filter(|lines| !lines.is_empty()),
            |lines| list("notice fault lines", lines),
        )
    }

    fn slow_games(self, round: usize) -> AnyView {
        let slow = move || {
            let event = self.session.event.read();
            let earlier = event.rounds.iter().take(round).position(|round| !round.is_finished())?;
            Some((earlier, lang().refusal(&event.results_missing()?)))
        };
        some(slow, move |(earlier, missing)| {
            let link = view! { <a class="button" href=self.session.route(Tab::Rounds(Some(earlier))).href()>{text::round(earlier + 1)}</a> };
            notice("notice", format!("{missing} {}", text::counted_as_draw()), link)
        })
    }
}

fn last_step(session: Session) -> Option<Step> {
    session.history.read().done().last().cloned()
}

/// Right after a late entry: the seat against the player who has the bye.
pub fn latecomer(session: Session) -> AnyView {
    let seat = move || {
        let (step, event) = (last_step(session)?, session.event.get());
        let Command::Desk(Act::AddLate { .. }) = step.command else { return None };
        let late = event.players.iter().find(|player| step.before.place(player.id).is_none())?.id;
        let round = event.last_round();
        let facts = event.round_or_draft(round).filter(|round| !round.is_finished())?;
        let odd_one = facts.byes.iter().find(|bye| bye.kind == ByeKind::Allocated)?.player;
        Some((round, ByColour::with(event.colour_due(odd_one), odd_one, late), [late, odd_one]))
    };
    some(
        seat,
        move |(round, players, [late, odd_one]): (usize, ByColour<PlayerId>, [PlayerId; 2])| {
            let event = session.now();
            let seat = move || {
                if session
                    .edit_aloud(Command::Desk(Act::Move { round, change: Move::Pair(players) }))
                {
                    route::go(&session.route(Tab::Rounds(Some(round))));
                }
            };
            let words =
                text::could_play_the_bye(event.name_of(late), event.name_of(odd_one), round + 1);
            notice("notice", words, form::button("", text::seat_them(), seat))
        },
    )
}

/// Right after a result is changed that later rounds were paired from: what it moved.
pub fn correction(session: Session) -> AnyView {
    let lines = move || {
        let (step, event) = (last_step(session)?, session.event.get());
        let Command::SetOutcome { round, board, .. } = step.command else { return None };
        if event.swiss().is_none() || round + 1 >= event.rounds.len() {
            return None;
        }
        let game = event.game(round, board)?;
        let mut changes = Standings::of(&step.before).changes(&Standings::of(&event));
        changes.sort_by_key(|change| {
            !Colour::BOTH.iter().any(|side| event.place(game.players[*side]) == Some(change.player))
        });
        let lines = changes.iter().map(|change| moved(&event, change));
        Some(Vec::from_iter([text::later_rounds_stay(round + 2)].into_iter().chain(lines)))
    };
    some(lines, |lines| list("notice lines", lines))
}

fn moved(event: &Tournament, change: &Change) -> String {
    let Change { points: [old, new], place: [from, to], .. } = change;
    let points = (old != new).then(|| format!("{old} → {}", lang().points(*new)));
    let place = (from != to).then(|| text::place_moved(from, to));
    format!(
        "{}: {}",
        event.players[change.player].name(),
        Vec::from_iter(points.into_iter().chain(place)).join(", ")
    )
}
