//! The Swiss arbiter's desk: pairing in the worker, and all that surrounds a round.

mod ahead;
pub mod attendance;
mod change;
mod draft;
mod inquiry;
mod notices;
pub mod rules;

pub use change::fixed_table;
use leptos::prelude::*;
pub use notices::{correction, latecomer};
use quadrille::jobs::Pair;
use quadrille::model::{Round, RoundIndex};
use quadrille::tournament::systems::Shape;
use quadrille::tournament::systems::swiss::{self, Act, Scope};
use quadrille::tournament::{Command, Tournament};

use crate::app::platform::{focus_soon, worker};
use crate::app::route::{self, Route, Tab};
use crate::app::store::Session;
use crate::app::text::{self, lang};
use crate::app::toast;
use crate::app::widgets::board::At;
use crate::app::widgets::work::Work;
use crate::app::widgets::{form, when};

/// The library's desk of an event that is paired round by round. Every view here gets it from this
/// one match, because the event may change its system while the view is still on the screen.
pub fn of(event: &Tournament) -> Option<swiss::Desk<'_>> {
    match event.shape() {
        Shape::RoundByRound(rules) => Some(rules.desk(event)),
        Shape::Fixed(_) | Shape::Matches(_) | Shape::Bracket(_) => None,
    }
}

fn draft_of(event: &Tournament) -> Option<&swiss::Draft> {
    of(event)?.rules.draft.as_ref()
}

/// Says how many of all the players are expected in the next round.
fn tally(event: &Tournament) -> String {
    text::present_of(of(event).map_or(0, |desk| desk.present().count()), event.players.len())
}

#[derive(Clone, Copy)]
pub struct Desk {
    session: Session,
    work: Work,
    /// Why this event could not be paired. It stands until the event changes.
    stuck: RwSignal<Option<(Tournament, String)>>,
    inquiry: RwSignal<Option<inquiry::Inquiry>>,
}

impl Desk {
    pub fn new(session: Session) -> Desk {
        worker::warm_up();
        // A pairing goes on while the user is on another tab.
        let (work, stuck) = session.lasting(|| (Work::new(), RwSignal::new(None)));
        let desk = Desk { session, work, stuck, inquiry: RwSignal::new(None) };
        // "Start round 1" has just been pressed, and promised a round.
        let last =
            untrack(|| session.last_step().filter(|_| session.history.read().undone().is_empty()));
        if last.is_some_and(|step| matches!(step.command, Command::Start { .. }))
            && of(&session.now()).is_some_and(|desk| !desk.lacks_players())
        {
            desk.pair(Scope::Everyone);
        }
        desk
    }

    fn act(self, act: Act) -> bool {
        self.session.edit(Command::Desk(act))
    }

    /// For acts that take away the button that was pressed.
    fn act_aloud(self, act: Act) {
        self.session.edit_aloud(Command::Desk(act));
        focus_soon(".next-step button");
    }

    fn show(self, round: RoundIndex) {
        route::go(&self.session.route(Tab::Rounds(Some(round))));
    }

    fn pair(self, scope: Scope) {
        let event = self.session.now();
        if untrack(|| self.work.is_busy()) {
            return;
        }
        self.stuck.set(None);
        self.work.attempt(
            &Pair { event: self.session.outermost(), scope },
            move |reply| match reply {
                // A result came in meanwhile, and the pairing must take it into account.
                _ if self.session.now() != event => self.pair(scope),
                Ok(drafted) => self.open_draft(drafted.into()),
                Err(why) => {
                    if !self.is_watched() {
                        toast::warn(why.clone());
                    }
                    self.stuck.set(Some((event.clone(), why)));
                }
            },
        );
    }

    /// Whether the user is at the round that is being paired, or at the one before it.
    fn is_watched(self) -> bool {
        let here = untrack(route::current);
        let Route::Event { tab: tab @ Tab::Rounds(shown), .. } = here else { return false };
        here == self.session.route(tab)
            && shown.is_none_or(|shown| {
                self.session.now().sitting_after(shown) >= self.session.now().next_round()
            })
    }

    fn open_draft(self, draft: Act) {
        let round = self.session.now().next_round();
        if !self.act(draft) {
            return;
        }
        if self.is_watched() {
            self.show(round);
            focus_soon(".next-step button");
        } else {
            toast::tell(text::draft_is_ready(round));
        }
    }

    fn pair_by_hand(self) {
        self.open_draft(Act::Draft {
            round: self.session.now().next_round(),
            seating: Round::default(),
            attempt: 0,
        });
    }

    pub fn pairing_step(self, round: RoundIndex) -> AnyView {
        let blocked =
            Memo::new(move |_| Some(lang().refusal(&of(&self.session.event.read())?.obstacle()?)));
        let second = self.session.now().second_game_after(round);
        let label =
            second.map_or_else(|| text::pair_round(round), |own| text::pair_rounds(round, own));
        let ahead = ahead::Ahead::new(self.session, move || {
            blocked.read().is_some() || self.work.is_busy()
        });
        form::next_step(label, blocked.into(), move || match ahead.take() {
            Some(draft) => self.open_draft(draft),
            None => self.pair(Scope::Everyone),
        })
    }

    /// What can be done with the last published round besides waiting for its results.
    pub fn last_round_actions(self, round: RoundIndex) -> AnyView {
        let event = self.session.event;
        let is_last = move || of(&event.read()).is_some_and(|desk| desk.may_take_back(round));
        let can_pair_on = move || of(&event.read()).is_some_and(|desk| desk.may_pair_on(round));
        let label = move || match self.session.now().second_game_after(round) {
            Some(second) => text::take_back_rounds(round, second),
            None => text::take_back_round(round),
        };
        let take_back = move || self.act_aloud(Act::TakeBack { round });
        view! {
            <div class="actions">
                {when(can_pair_on, move || form::button("quiet", text::pair_on(), move || self.pair(Scope::Everyone)))}
                {when(is_last, move || form::button("quiet", label(), take_back))}
            </div>
        }
        .into_any()
    }

    /// Offers to withdraw those who have just forfeited.
    pub fn after_result(self, (round, board): At) {
        let event = self.session.now();
        let Some((desk, game)) = of(&event).zip(event.game(round, board)) else { return };
        let absent = desk.perhaps_gone(round, board);
        if !absent.is_empty() {
            let names = lang().list(absent.iter().map(|id| event.name_of(*id)));
            let session = self.session;
            let withdraw =
                move || absent.iter().for_each(|id| _ = session.edit(Command::Withdraw(*id)));
            let stands = move || {
                session.event.try_with(|event| event.game(round, board)) == Some(Some(game))
            };
            toast::offer_while(stands, text::did_not_come(&names), text::withdraw(), withdraw);
        }
    }
}
