//! One game with its result: the keys, the buttons and the menu that enter it.

use leptos::prelude::*;
use quadrille::model::{BoardIndex, ByColour, Colour, Outcome, Played, RoundIndex};
use quadrille::report::html::escaped;
use quadrille::tournament::Command;
use web_sys::{KeyboardEvent, MouseEvent};

use super::icon::{self, icon};
use super::{dialog, form, nothing};
use crate::app::platform::{is_second_click, keep_focus, latin_key, target};
use crate::app::store::Session;
use crate::app::text::{self, lang};

const USUAL: [Outcome; 3] = [Outcome::WHITE_WINS, Outcome::DRAW, Outcome::BLACK_WINS];
const FORFEITS: [Outcome; 3] = [
    Outcome::Forfeit { winner: Some(Colour::White) },
    Outcome::Forfeit { winner: Some(Colour::Black) },
    Outcome::Forfeit { winner: None },
];

/// A round and a board in it.
pub type At = (RoundIndex, BoardIndex);

/// The result that a key stands for, as the player who is named first sees it.
pub fn outcome_of_key(event: &KeyboardEvent) -> Option<Outcome> {
    // A key held down must not run through the whole round.
    if event.ctrl_key() || event.meta_key() || event.alt_key() || event.repeat() {
        return None;
    }
    Some(match latin_key(event).as_str() {
        "1" => Outcome::WHITE_WINS,
        "0" => Outcome::BLACK_WINS,
        "=" | "5" | "½" => Outcome::DRAW,
        "+" => FORFEITS[0],
        "-" => FORFEITS[1],
        "x" | "X" => FORFEITS[2],
        "Backspace" | "Delete" => Outcome::Pending,
        _ => return None,
    })
}

/// Enters results for a list of boards or a grid.
#[derive(Clone, Copy)]
pub struct Scorer {
    pub session: Session,
    edit: Edit,
    /// The game whose menu is open.
    menu: RwSignal<Option<At>>,
    /// Moves on from a game that now has a result.
    entered: Callback<Entered>,
}

#[derive(Clone, Copy)]
pub struct Entered {
    pub at: At,
    /// The result was entered with a button, so the page must not move from under the pointer.
    pub is_pointed: bool,
    /// The game had a result before.
    pub is_correction: bool,
}

/// Applies a command to the session, and says whether it was made.
pub type Edit = fn(Session, Command) -> bool;

impl Scorer {
    pub fn new(
        session: Session,
        edit: Edit,
        entered: impl Fn(Entered) + Send + Sync + 'static,
    ) -> Scorer {
        Scorer { session, edit, menu: RwSignal::new(None), entered: Callback::new(entered) }
    }

    /// The `outcome` is as the player who is named first sees it.
    pub fn enter(self, at: At, outcome: Outcome) {
        self.record(at, outcome.seen_by(self.session.now().first_named(at.0, at.1)), false);
    }

    fn record(self, at @ (round, board): At, outcome: Outcome, is_pointed: bool) {
        let is_correction =
            self.session.now().game(round, board).is_some_and(|game| !game.is_pending());
        let is_made = (self.edit)(self.session, Command::SetOutcome { round, board, outcome });
        if is_made && outcome != Outcome::Pending {
            self.entered.run(Entered { at, is_pointed, is_correction });
        }
    }

    pub fn open_menu(self, at: At) {
        self.menu.set(Some(at));
    }

    /// The players and the buttons of a game. Keys reach every result, so no button is a tab stop.
    pub fn game(self, at: At, players: ByColour<AnyView>, extra: AnyView) -> AnyView {
        self.game_from(Colour::White, at, players, extra)
    }

    /// The same with the player of the `first` colour named first.
    pub fn game_from(
        self,
        first: Colour,
        at: At,
        players: ByColour<AnyView>,
        extra: AnyView,
    ) -> AnyView {
        let event = self.session.event;
        let outcome = Memo::new(move |_| {
            event.read().game(at.0, at.1).map(|g| g.outcome).unwrap_or_default()
        });
        let click = move |click: MouseEvent| {
            if let Some(outcome) = offered(&click).filter(|_| !is_second_click(&click)) {
                self.record(at, outcome.seen_by(first), true);
            }
        };
        let unusual = move || {
            let outcome = outcome.get();
            let is_unusual = outcome.played().is_some() && !USUAL.contains(&outcome);
            is_unusual.then(|| view! { <span class="tag">{named(outcome, first)}</span> })
        };
        let side = move |colour: Colour, player: AnyView| {
            side(
                colour,
                player,
                Signal::derive(move || matches!(outcome.get().mark(colour), "1" | "+")),
            )
        };
        let players = if first == Colour::White { players } else { players.reversed() };
        view! {
            {side(first, players.white)}
            <div role="gridcell" class="result" on:mousedown=keep_focus>
                <div class="segments" on:click=click inner_html=move || buttons(USUAL, 0, outcome.get(), first)></div>
                {unusual}
            </div>
            {side(!first, players.black)}
            <div role="gridcell" class="rare" on:mousedown=keep_focus>
                <div on:click=click inner_html=move || buttons(FORFEITS, USUAL.len(), outcome.get(), first)></div>
                <button
                    type="button"
                    tabindex="-1"
                    aria-label=text::other_results()
                    title=text::other_results()
                    on:click=move |_| self.open_menu(at)
                >
                    {icon(icon::MORE)}
                </button>
            </div>
            {extra}
        }
        .into_any()
    }

    pub fn menu(self) -> AnyView {
        dialog::about(self.menu, move |at, dialog| {
            let event = self.session.now();
            let Some(game) = event.game(at.0, at.1) else { return (String::new(), nothing()) };
            let first = event.first_named(at.0, at.1);
            let game = if first == Colour::White { game } else { game.reversed() };
            let enter = move |outcome| {
                dialog.close();
                self.enter(at, outcome);
            };
            let group = |label, outcomes: &[Outcome]| {
                let options =
                    outcomes.iter().map(|outcome| (*outcome, outcome.to_string())).collect();
                form::choice(label, options, form::Binding::new(move || game.outcome, enter))
            };
            let pressed =
                move |key: KeyboardEvent| outcome_of_key(&key).into_iter().for_each(enter);
            let body = view! {
                <div class="stack menu" tabindex="-1" autofocus on:keydown=pressed>
                    {group(text::on_the_board(), &Played::ALL.map(Outcome::Rated))}
                    {group(text::not_rated(), &Played::ALL.map(Outcome::Unrated))}
                    {group(text::forfeit(), &FORFEITS)}
                    <div class="actions">{form::button("", text::clear_result(), move || enter(Outcome::Pending))}</div>
                </div>
            };
            let names = game.players.map(|id| event.name_of(id));
            (text::versus([names.white, names.black]), body.into_any())
        })
    }
}

fn offered(click: &MouseEvent) -> Option<Outcome> {
    let index: usize = target(click, "[data-offer]")?.get_attribute("data-offer")?.parse().ok()?;
    [USUAL, FORFEITS].as_flattened().get(index).copied()
}

/// A forfeit is named by the winner's colour, and any other result by its figures from the left.
fn named(outcome: Outcome, first: Colour) -> String {
    let is_forfeit = matches!(outcome, Outcome::Forfeit { .. });
    lang().outcome(if is_forfeit { outcome } else { outcome.seen_by(first) })
}

/// Result buttons, numbered from `start`. They are plain HTML because a page has hundreds of them.
fn buttons(offered: [Outcome; 3], start: usize, chosen: Outcome, first: Colour) -> String {
    String::from_iter((start..).zip(offered).map(|(index, offered)| {
        let label = if offered == Outcome::DRAW { "½".to_owned() } else { offered.to_string() };
        let outcome = offered.seen_by(first);
        let (name, is_chosen) = (escaped(&named(outcome, first)), outcome == chosen);
        let aria = format!(r#"aria-label="{name}" aria-pressed="{is_chosen}""#);
        format!(r#"<button type="button" tabindex="-1" data-offer="{index}" title="{name}" {aria}>{label}</button>"#)
    }))
}

pub fn side(colour: Colour, player: AnyView, has_won: Signal<bool>) -> AnyView {
    view! {
        <div role="gridcell" class=["side white", "side black"][colour as usize] class:won=has_won>
            <span class="piece" role="img" aria-label=lang().colour(colour)></span>
            {player}
        </div>
    }
    .into_any()
}

/// The legend of the keys that enter results.
pub fn key_help(win: &'static str, loss: &'static str) -> AnyView {
    let keys = [
        (&["1"][..], win),
        (&["=", "5"], text::key_draw()),
        (&["0"], loss),
        (&["+", "-", "x"], text::key_forfeits()),
        (&[text::key_name_delete()], text::key_clear()),
        (&[text::key_name_enter()], text::key_more()),
    ];
    let keys = keys.map(|(keys, meaning)| {
        view! { <span>{keys.iter().map(|key| view! { <kbd>{*key}</kbd> }).collect_view()} {meaning}</span> }
    });
    view! { <p class="keys">{keys}</p> }.into_any()
}
