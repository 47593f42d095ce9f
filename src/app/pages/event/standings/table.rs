//! The list on show. Every figure that can be disputed opens its working.

use std::collections::BTreeSet;

use leptos::prelude::*;
use quadrille::report::{Cell, Progress, Row, Topic};
use quadrille::tournament::systems::Shape;

use super::{Detail, Shown};
use crate::app::text;
use crate::app::widgets::{notice, pager, report};

/// Draws the page of the standings that holds the row `at`.
pub fn view(
    shown: &Shown,
    typed: &str,
    at: RwSignal<usize>,
    detail: RwSignal<Option<Detail>>,
) -> AnyView {
    let (event, is_final) = (&shown.scores.event, shown.scores.progress() == Progress::Finished);
    let has_places = matches!(shown.topic, Topic::Standings | Topic::Category(_));
    let has_winner = has_places
        && is_final
        && event.teams().is_none_or(|teams| teams.rules.is_schiller)
        && match event.shape() {
            Shape::Bracket(bracket) => {
                bracket.cup(event).is_none_or(|cup| cup.champion().is_some())
            }
            Shape::Fixed(_) | Shape::Matches(_) | Shape::RoundByRound(_) => true,
        };
    let may_settle = shown.topic == Topic::Standings
        && event.teams().is_none()
        && is_final
        && event.ranks_by_points();
    let player_of = |row: &Row| row.iter().find_map(Cell::player);

    let found = (!typed.trim().is_empty()).then(|| BTreeSet::from_iter(event.search(typed)));
    let is_found = |row: &&Row| {
        found.as_ref().is_none_or(|found| player_of(row).is_some_and(|id| found.contains(&id)))
    };
    let rows = Vec::from_iter(shown.report.rows.iter().filter(is_found));

    let is_winner = |row: &Row| {
        has_winner && matches!(row[0], Cell::Place { rank: Some(rank), .. } if rank.is_top())
    };
    let content = |row: &Row, cell: &Cell, label: String| {
        let about =
            player_of(row).and_then(|id| event.index_of(id)).and_then(|player| match *cell {
                Cell::Name(_) => Some(Detail::Card(player)),
                Cell::Keizer(_) => Some(Detail::Keizer(player)),
                Cell::Tiebreak { index, .. } => Some(Detail::Working { tiebreak: index, player }),
                Cell::Place { is_level: true, rank: Some(_) } if may_settle => {
                    Some(Detail::Settle(player))
                }
                _ => None,
            });
        match about {
            Some(_) => view! { <button type="button" class="plain" on:click=move |_| detail.set(about)>{label}</button> }.into_any(),
            None => label.into_any(),
        }
    };
    let help = match shown.topic {
        Topic::Ratings => Some(text::set_k()),
        _ if has_places && event.keizer().is_some() => Some(text::keizer_help()),
        _ => {
            (has_places && !shown.scores.standings.tiebreaks.is_empty()).then(text::standings_help)
        }
    };
    view! {
        <section class="stack ranked">
            <h2>{shown.report.title.clone()}</h2>
            {pager::pager(rows.len(), at)}
            {report::table(&shown.report, &rows[pager::page(at.get_untracked(), rows.len())], is_winner, content)}
            {(rows.is_empty() && found.is_some()).then(|| notice(text::nobody_found()))}
            {pager::onward(rows.len(), at)}
            <div>{report::notes(shown.report.footnotes())} <p class="hint note">{help}</p></div>
        </section>
    }
    .into_any()
}
