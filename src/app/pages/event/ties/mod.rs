//! Running a knockout or a match.

mod games;
mod score_line;

use leptos::prelude::*;
use quadrille::model::RoundIndex;
use quadrille::sorting::Sort;
use quadrille::tournament::Command;
use quadrille::tournament::systems::cup::{Cup, Tie, Verdict};
use web_sys::{KeyboardEvent, MouseEvent};

pub use self::score_line::score_line;
use super::editable;
use crate::app::platform::{self, focus_soon};
use crate::app::store::Session;
use crate::app::text::{self, lang};
use crate::app::widgets::board::{self, At};
use crate::app::widgets::bracket::{self, Buttons};
use crate::app::widgets::{dialog, form, icon, keyed, some};

#[derive(Clone, Copy)]
pub struct Ties {
    session: Session,
    cup: Memo<Option<Cup>>,
    /// The tie whose dialog is open.
    open: RwSignal<Option<usize>>,
}

impl Ties {
    pub fn new(session: Session) -> Ties {
        let cup = Memo::new(move |_| bracket::cup(&session.event.read()));
        Ties { session, cup, open: RwSignal::new(None) }
    }

    fn tie(self, index: usize) -> Option<Tie> {
        self.cup.read().as_ref()?.ties.get(index).cloned()
    }

    fn find(self, wanted: impl Fn(&Tie) -> bool) -> Vec<usize> {
        let cup = self.cup.read();
        let ties = cup.iter().flat_map(|cup| cup.ties.iter().enumerate());
        ties.filter(|(_, tie)| wanted(tie)).map(|(index, _)| index).collect()
    }

    fn names(self, index: usize) -> String {
        let (event, tie) = (self.session.now(), self.tie(index));
        text::versus(tie.iter().flat_map(Tie::players).map(|id| event.name_of(id)))
    }

    /// The Table tab of a knockout.
    pub fn bracket(self) -> AnyView {
        let clicked = move |click: MouseEvent| {
            if let Some((index, _)) = bracket::target(&click) {
                self.open.set(Some(index));
            }
        };
        let pressed = move |key: KeyboardEvent| {
            let Some(((index, _), outcome)) =
                bracket::target(&key).zip(board::outcome_of_key(&key))
            else {
                return;
            };
            let Some((round, board)) =
                self.next_game(index).filter(|_| !self.session.is_read_only())
            else {
                return;
            };
            key.prevent_default();
            self.session.edit(Command::SetOutcome { round, board, outcome });
            let mut due = self.find(|tie| tie.verdict == Verdict::Playing);
            due.order_by_key(|&other| {
                (other != index, self.tie(other).map(|tie| tie.slot.level), other < index)
            });
            due.first().inspect(|next| focus_soon(format!("[data-tie='{next}']")));
        };
        platform::once_drawn(bracket::scroll_to_due);
        view! {
            {self.notices()}
            {self.champion()}
            <div on:click=clicked on:keydown=pressed>{bracket::view(self.session.event, Buttons::Ties)}</div>
            <p class="keys">{text::bracket_keys()}</p>
            {self.dialog()}
        }
        .into_any()
    }

    pub fn champion(self) -> AnyView {
        let line = move || {
            let id = self.cup.read().as_ref()?.champion()?;
            let words = text::champion(self.session.event.read().name_of(id));
            Some(view! { <p class="champion">{words}</p> })
        };
        line.into_any()
    }

    fn next_game(self, index: usize) -> Option<At> {
        let tie = self.tie(index)?;
        let next = tie.games.iter().position(|game| game.game.is_pending())?;
        self.cup.read().as_ref()?.addresses(&tie).get(next).copied()
    }

    /// The Rounds tab of a match.
    pub fn singles(self) -> AnyView {
        (
            score_line(self.session),
            self.set_aside(),
            editable(self.session, "stack", games::view(self, 0)),
        )
            .into_any()
    }

    pub fn dialog(self) -> AnyView {
        dialog::wide("widest", self.open, move |index, _| {
            let title = self.tie(index).map(|tie| lang().cup_slot(&self.session.now(), tie.slot));
            (
                title.unwrap_or_default(),
                (editable(self.session, "stack", games::view(self, index)), self.set_aside())
                    .into_any(),
            )
        })
    }

    /// The button beside a board in a round's list, which opens that game's tie.
    pub fn button(self, (round, board): At) -> AnyView {
        let open = move || {
            let game = self.session.now().game(round, board);
            self.open.set(
                self.find(|tie| tie.games.iter().any(|own| Some(own.game) == game))
                    .first()
                    .copied(),
            );
        };
        view! { <div role="gridcell" class="rare why">{form::icon_button(icon::BRACKET, text::whole_tie(), open)}</div> }.into_any()
    }

    pub fn resting(self, round: RoundIndex) -> AnyView {
        let names = move || {
            let (event, resting) =
                (self.session.event.read(), self.cup.read().as_ref()?.resting(round));
            (!resting.is_empty())
                .then(|| text::have_byes(&lang().list(resting.iter().map(|&id| event.name_of(id)))))
        };
        view! { <p class="hint">{names}</p> }.into_any()
    }

    pub fn notices(self) -> AnyView {
        let lots = move |waiting: Vec<usize>| {
            let notice = |index| {
                view! {
                    <div class="notice">
                        <p>{text::lot_is_due(&self.names(index))}</p>
                        {form::button("", text::settle_it(), move || self.open.set(Some(index)))}
                    </div>
                }
            };
            waiting.into_iter().map(notice).collect_view().into_any()
        };
        (self.set_aside(), keyed(move || self.find(|tie| tie.verdict == Verdict::AwaitsLot), lots))
            .into_any()
    }

    /// Lists the results that no longer count because an earlier one was corrected.
    fn set_aside(self) -> AnyView {
        let session = self.session;
        let games = move || {
            let event = session.event.read();
            let played = bracket::rules(&event)?
                .rulings()
                .set_aside
                .iter()
                .filter(|game| !game.is_pending());
            let told = played.map(|game| {
                let names = game.players.map(|id| event.name_of(id));
                format!("{} {}", text::versus([names.white, names.black]), game.outcome)
            });
            Some(Vec::from_iter(told)).filter(|games| !games.is_empty())
        };
        let forget = move || {
            let mut system = session.now().system.clone();
            system.ties_mut().into_iter().for_each(|(_, rulings)| rulings.set_aside.clear());
            session.edit_aloud(Command::SetSystem(system));
        };
        some(games, move |games: Vec<String>| {
            let body = view! {
                <div>
                    <p>{text::results_set_aside()}</p>
                    <ul>{games.into_iter().map(|game| view! { <li>{game}</li> }).collect_view()}</ul>
                </div>
                {editable(session, "actions", form::button("", text::forget_them(), forget))}
            };
            view! { <div class="notice set-aside" role="alert">{body}</div> }.into_any()
        })
    }
}
