//! The running score of a match between two teams, and the way to settle a level one.

use leptos::prelude::*;
use quadrille::model::Side;
use quadrille::report::RunningScore;
use quadrille::standings::TeamScore;
use quadrille::tournament::Command;
use quadrille::tournament::systems::Decider;

use super::editable;
use crate::app::store::Session;
use crate::app::text::{self, lang};
use crate::app::widgets::dialog::{self, Closer};
use crate::app::widgets::{form, keyed, row, when};

/// There is nothing to show in an individual event.
pub fn view(session: Session) -> AnyView {
    let score = Memo::new(move |_| RunningScore::of(&session.event.read(), lang()));
    let is_settling = RwSignal::new(None);
    let is_settled = move || TeamScore::leader(&session.event.read()).is_some();
    let button = move |is_settled| {
        let label = if is_settled { text::resettle_match() } else { text::settle_match() };
        form::button("", label, move || is_settling.set(Some(())))
    };
    let settle = move || editable(session, "", keyed(is_settled, button));
    let shown = move || {
        view! {
            <section class="match-score" aria-label=text::match_score()>
                <div inner_html=move || score.read().as_ref().map(RunningScore::html)></div>
                {when(move || TeamScore::is_deadlocked(&session.event.read()), settle)}
                {dialog::about(is_settling, move |(), closer| (text::settle_match().into(), ways(session, closer)))}
            </section>
        }
        .into_any()
    };
    when(move || score.read().is_some(), shown)
}

fn ways(session: Session, closer: Closer) -> AnyView {
    let event = session.now();
    let button = |label: String, decider: Option<Decider>| {
        form::button("", label, move || {
            closer.close();
            session.edit_aloud(Command::Decide(decider));
        })
    };
    let play_offs = Side::BOTH.map(|winner| {
        button(
            text::won_play_off(lang().team(&event, winner)),
            Some(Decider { winner, by_lot: false }),
        )
    });
    let others = (
        button(text::draw_the_lot().into(), Some(Decider::drawn(event.seed))),
        button(text::leave_drawn().into(), None),
    );
    view! { <p>{text::settle_match_about()}</p> {row("actions", play_offs)} {row("actions", others)} }.into_any()
}
