//! How one tie-break value comes about.

use leptos::prelude::*;
use quadrille::model::{Entry, Measure, RoundIndex};
use quadrille::report::{Cell, Scoreboard};
use quadrille::standings::tiebreak::{Code, Encounter, Sum, Term, Value};
use quadrille::text::{Heading, isolated};
use quadrille::tournament::Tournament;
use quadrille::tournament::systems::Shape;

use super::Shown;
use crate::app::text::{self, lang};

/// The opponent or the bye, and the result.
pub fn entry(shown: &Shown, entry: Entry) -> [String; 2] {
    match entry {
        Entry::Game { opponent, colour, outcome } => {
            [shown.name(opponent), outcome.mark(colour).into()]
        }
        Entry::Bye(kind) => [lang().bye_in(&shown.scores.event, kind).into(), String::new()],
    }
}

/// The head of a table that has a row for each round, with these `figures` after the opponent.
pub fn head_by_round(figures: &[&'static str]) -> AnyView {
    let figures = figures.iter().map(|&name| view! { <th scope="col" class="figure">{name}</th> });
    view! {
        <thead>
            <tr>
                <th scope="col">{text::round_column()}</th>
                <th scope="col">{text::opponent()}</th>
                {figures.collect_view()}
            </tr>
        </thead>
    }
    .into_any()
}

pub fn view(shown: &Shown, index: usize, player: usize) -> AnyView {
    let (standings, tiebreak) = (&shown.scores.standings, shown.scores.standings.tiebreaks[index]);
    let body = match (tiebreak.code, tiebreak.code.after_encounter()) {
        (Code::De, _) => encounters(shown, &standings.encounters(index, player, None)),
        (Code::Tbr | Code::Bbe, _) => boards(shown, index, player),
        (_, Some(then)) => {
            let by_score = Measure::BOTH.map(|measure| {
                let met = standings.encounters(index, player, Some(measure));
                view! { <h4>{lang().measure(measure)}</h4> {encounters(shown, &met)} }
            });
            (by_score, (!then.is_empty()).then(|| boards(shown, index, player))).into_any()
        }
        (_, None) => terms(shown, index, player),
    };
    let limit = (tiebreak.code == Code::Ks)
        .then(|| text::koya_limit(&lang().decimal(standings.koya_limit(index))));
    view! {
        <div class="working-out">
            <h3>{lang().tiebreak(tiebreak)} ": " {Cell::tiebreak(standings, index, player, false).text(lang()).into_owned()}</h3>
            <p class="hint">{lang().tiebreak_meaning(tiebreak)} " " {limit}</p>
        </div>
        {body}
        {shown.separations(player)}
    }
    .into_any()
}

fn terms(shown: &Shown, index: usize, player: usize) -> AnyView {
    let (Sum { terms, total: (total, count), value }, code) =
        (shown.scores.standings.sum(index, player), shown.scores.standings.tiebreaks[index].code);
    let row = |term: &Term| {
        let [opponent, result] =
            entry(shown, shown.scores.standings.sheets[player].record[term.round]);
        let result = match_score(&shown.scores.event, player, term.round).unwrap_or(result);
        let notes = term
            .note
            .map(|note| lang().term_note(note))
            .into_iter()
            .chain(term.is_cut.then(text::is_cut));
        let base =
            term.base.filter(|_| matches!(code, Code::Sb | Code::Ks) || code.factors().is_some());
        let base = base.map(|base| format!(" ({})", lang().decimal(base)));
        view! {
            <tr class:cut=term.is_cut>
                <td>{RoundIndex::new(term.round).number()}</td>
                <th scope="row"><bdi>{opponent}</bdi> {base} <small>{Vec::from_iter(notes).join("; ")}</small></th>
                <td class="figure">{result}</td>
                <td class="figure points">{term.value.map(|value| lang().decimal(value))}</td>
            </tr>
        }
    };
    let rest =
        value.filter(|&value| value != total).map(|value| lang().decimal(value)).map(|value| {
            match code {
                Code::Tpr => text::mean_and_difference(count, &value),
                Code::Ptp => text::least_rating(&value),
                Code::Pts | Code::MpvGp => text::after_penalties(&value),
                Code::Sssc => {
                    let Scoreboard { event, standings, .. } = &*shown.scores;
                    let primary =
                        event.team_scores.as_ref().map_or(Measure::MatchPoints, |own| own.primary);
                    let secondary = standings.score(player, primary.other());
                    text::share_of_buchholz(
                        secondary,
                        event.divisor(standings.tiebreaks[index]),
                        &value,
                    )
                }
                _ => text::mean_of(count, &value),
            }
        });
    let table = view! {
        <table class="list terms">
            {head_by_round(&[text::result(), text::counts()])}
            <tbody>{terms.iter().map(row).collect_view()}</tbody>
            <tfoot><tr><th scope="row" colspan="3">{text::sum()}</th><td class="figure points">{lang().decimal(total)}</td></tr></tfoot>
        </table>
        <p>{rest}</p>
    };
    (!terms.is_empty()).then_some(table).into_any()
}

/// The game points of a team's match in a round, its own first.
fn match_score(event: &Tournament, team: usize, round: usize) -> Option<String> {
    let (scores, id) = (event.team_scores.as_ref()?, event.players[team].id);
    let game = event.rounds[round].games.iter().find(|game| game.has(id) && !game.is_pending())?;
    let (side, points) = (game.players.colour_of(&id)?, scores.game_points(game.id));
    Some(format!("{}–{}", lang().decimal(points[side]), lang().decimal(points[!side])))
}

/// The points on each board of the teams that were level when a tie-break by boards came up.
fn boards(shown: &Shown, index: usize, team: usize) -> AnyView {
    let standings = &shown.scores.standings;
    let row = |team: usize| {
        let totals = standings.board_totals(team).into_iter();
        let totals =
            totals.map(|points| view! { <td class="figure">{lang().decimal(points)}</td> });
        view! { <tr><th scope="row">{shown.name(team)}</th> {totals.collect_view()}</tr> }
    };
    let numbers = (1..=standings.board_totals(team).len())
        .map(|board| view! { <th scope="col" class="figure">{board}</th> });
    view! {
        <table class="list terms">
            <thead><tr><th scope="col">{lang().heading(Heading::TeamBoard)}</th> {numbers.collect_view()}</tr></thead>
            <tbody>{standings.tied_before(index, team).into_iter().take(40).map(row).collect_view()}</tbody>
        </table>
    }
    .into_any()
}

fn encounters(shown: &Shown, encounters: &[Encounter]) -> AnyView {
    if encounters.len() < 2 {
        return view! { <p>{text::not_tied_here()}</p> }.into_any();
    }
    let row = |encounter: &Encounter| {
        let against = |&(opponent, mean): &(usize, Value)| {
            format!("{}: {}", isolated(&shown.name(opponent)), lang().decimal(mean))
        };
        let results = Vec::from_iter(encounter.results.iter().map(against)).join(" · ");
        view! {
            <tr>
                <th scope="row">{shown.name(encounter.player)} <small>{results}</small></th>
                <td class="figure points">{lang().decimal(encounter.total)}</td>
            </tr>
        }
    };
    let have_all_met =
        encounters.iter().all(|encounter| encounter.results.len() + 1 == encounters.len());
    view! {
        <table class="list terms"><tbody>{encounters.iter().take(40).map(row).collect_view()}</tbody></table>
        <p class="hint">{direct_rule(shown, have_all_met)}</p>
    }
    .into_any()
}

/// Only where rounds are paired one by one may those who are level never have met.
fn direct_rule(shown: &Shown, have_all_met: bool) -> &'static str {
    match shown.scores.event.shape() {
        Shape::RoundByRound(_) if !have_all_met => text::direct_rule_unmet(),
        Shape::Fixed(_) | Shape::Matches(_) | Shape::RoundByRound(_) | Shape::Bracket(_) => {
            text::direct_rule()
        }
    }
}
