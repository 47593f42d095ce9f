//! The Standings tab, and the score of a team match.

use leptos::prelude::*;
use quadrille::model::Team;
use quadrille::standings::{Line, Standings, TeamScore};
use quadrille::tournament::{Stage, Tournament};

use crate::app::store::Session;
use crate::app::text::{self, lang};
use crate::app::widgets::{keyed, notice, pager, some};

pub fn tab(session: Session) -> AnyView {
    let at = RwSignal::new(0);
    let tables = move |(event, at_now): (Tournament, usize)| {
        let standings = Standings::of(&event);
        let struck =
            standings.sheets.iter().any(|sheet| sheet.struck).then(|| notice(text::struck_note()));
        if event.system.has_teams() {
            let teams = Team::BOTH.map(|team| {
                let lines = standings.lines_among(|player| event.players[player].team == team);
                view! { <section class="stack"><h2>{lang().team(&event, team).to_owned()}</h2> {table(&event, &standings, &lines)}</section> }
            });
            return view! { <div class="rosters">{teams}</div> }.into_any();
        }
        let lines = standings.lines();
        let heading = if event.stage() == Stage::Finished {
            text::final_standings()
        } else {
            text::standings_so_far()
        };
        view! {
            <section class="stack narrow">
                <h2>{heading}</h2>
                {pager::pager(lines.len(), at)}
                {table(&event, &standings, &lines[pager::page(at_now, lines.len())])}
                {struck}
            </section>
        }
        .into_any()
    };
    (
        team_score(session),
        super::ties::score_line(session),
        keyed(move || (session.event.get(), at.get()), tables),
    )
        .into_any()
}

fn table(event: &Tournament, standings: &Standings, lines: &[Line]) -> AnyView {
    let has_ratings = event.players.iter().any(|player| player.profile.rating.is_some());
    let is_decided = event.stage() == Stage::Finished;
    let rows = lines.iter().map(|line| {
        let (player, sheet) = (&event.players[line.player], &standings.sheets[line.player]);
        let is_first = is_decided && matches!(line.places, Some((1, _)));
        view! {
            <tr class:winner=is_first class:muted=sheet.struck>
                <td class="place">{line.label()}</td>
                <th scope="row">
                    <span class="name">{player.name().to_owned()}</span>
                    {player.withdrawn.map(|_| view! { <span class="tag">{text::withdrawn()}</span> })}
                    <span class="club">{(!event.system.has_teams()).then(|| player.profile.club.clone())}</span>
                </th>
                {has_ratings.then(|| view! { <td class="figure wide-only">{player.profile.rating}</td> })}
                {[sheet.wins, sheet.draws, sheet.losses].map(|count| view! { <td class="figure tally">{count}</td> })}
                <td class="figure points">{sheet.points.to_string()}</td>
            </tr>
        }
    });
    let tallies = [("+", text::wins()), ("=", text::draws()), ("−", text::losses())];
    view! {
        <table class="list standings">
            <thead>
                <tr>
                    <th scope="col">{text::place()}</th>
                    <th scope="col">{text::name()}</th>
                    {has_ratings.then(|| view! { <th scope="col" class="figure wide-only">{text::rating()}</th> })}
                    {tallies.map(|(sign, name)| view! { <th scope="col" class="figure tally" title=name aria-label=name>{sign}</th> })}
                    <th scope="col" class="figure">{text::points_short()}</th>
                </tr>
            </thead>
            <tbody>{rows.collect_view()}</tbody>
        </table>
    }
    .into_any()
}

/// Both teams' points, round by round. Nothing in an individual event.
pub fn team_score(session: Session) -> AnyView {
    let score = move || {
        let event = session.event.read();
        let names = Team::BOTH.map(|team| lang().team(&event, team).to_owned());
        event.system.has_teams().then(|| (names, TeamScore::of(&event)))
    };
    some(score, |(names, score): ([String; 2], TeamScore)| {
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
        }
        .into_any()
    })
}
