//! The score of a match between two teams, round by round.

use leptos::prelude::*;
use quadrille::report::{Cell, Report, Row, Scoreboard, Topic};

use crate::app::store::Session;
use crate::app::text::{self, lang};
use crate::app::widgets::some;

/// Both teams' points, round by round. There is nothing to show in an individual event.
pub fn round_scores(session: Session) -> AnyView {
    let score = move || {
        let event = session.event.read();
        let scores = event.competitors().squads().map(|_| Scoreboard::of(&event, lang()))?;
        Some(Topic::Teams.report_from(&scores))
    };
    some(score, move |report: Report| {
        // The total comes before the rounds, so that a phone shows it without scrolling.
        let total = report.columns.len() - 1;
        let words = |cell: &Cell| cell.text(lang()).into_owned();
        let row = |(row, other): (&Row, &Row)| {
            let rounds = (1..total).map(|round| {
                let has_won = row[round].number() > other[round].number();
                view! { <td class:won=has_won>{words(&row[round])}</td> }
            });
            view! { <tr><th scope="row">{words(&row[0])}</th> <td class="points">{words(&row[total])}</td> {rounds.collect_view()}</tr> }
        };
        let rounds = report.columns[1..total]
            .iter()
            .map(|column| view! { <th scope="col">{column.heading.clone()}</th> });
        view! {
            <div class="frame snug" tabindex="0" role="region" aria-label=text::score_by_round()>
                <table class="team-score">
                    <thead><tr><td></td> <th scope="col">{text::total()}</th> {rounds.collect_view()}</tr></thead>
                    <tbody>{report.rows.iter().zip(report.rows.iter().rev()).map(row).collect_view()}</tbody>
                </table>
            </div>
        }
        .into_any()
    })
}
