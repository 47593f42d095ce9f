//! The score of a match between two teams.

use leptos::prelude::*;
use quadrille::model::Team;
use quadrille::standings::TeamScore;
use quadrille::tournament::{Stage, Tournament};

use crate::app::store::Session;
use crate::app::text::{self, lang};
use crate::app::widgets::some;

fn verdict(event: &Tournament) -> Option<String> {
    (event.stage() == Stage::Finished).then(|| match TeamScore::leader(event) {
        None => text::match_drawn().into(),
        Some((team, None)) => text::team_wins(lang().team(event, team)),
        Some((team, Some((tiebreak, [ours, theirs])))) => {
            text::team_wins_on(lang().team(event, team), &lang().tiebreak(tiebreak), ours, theirs)
        }
    })
}

/// Both teams' points, round by round. Nothing in an individual event.
pub fn team_score(session: Session) -> AnyView {
    let score = move || {
        let event = session.event.read();
        let names = Team::BOTH.map(|team| lang().team(&event, team).to_owned());
        event.system.has_teams().then(|| (names, TeamScore::of(&event), verdict(&event)))
    };
    some(score, |(names, score, verdict): ([String; 2], TeamScore, Option<String>)| {
        let total = score.total();
        let rows = names.into_iter().enumerate().map(|(team, name)| {
            let rounds = score.by_round.iter().map(|round| {
                let has_won = round.is_some_and(|points| points[team] > points[1 - team]);
                view! { <td class:won=has_won>{round.map(|points| points[team].to_string())}</td> }
            });
            view! { <tr><th scope="row">{name}</th> <td class="points">{total[team].to_string()}</td> {rounds.collect_view()}</tr> }
        });
        let rounds = (1..=score.by_round.len())
            .map(|round| view! { <th scope="col">{text::round_short(round)}</th> });
        view! {
            <div class="frame snug" tabindex="0" role="region" aria-label=text::match_score()>
                <table class="team-score">
                    <thead><tr><td></td> <th scope="col">{text::total()}</th> {rounds.collect_view()}</tr></thead>
                    <tbody>{rows.collect_view()}</tbody>
                </table>
            </div>
            {verdict.map(|verdict| view! { <p class="outcome">{verdict}</p> })}
        }
        .into_any()
    })
}
