//! The tables of a team event's teams. The scores here are those of its competition.

use super::standings::{Ranked, unsuited_tiebreaks};
use super::{Cell, Column, Report, Role, Scoreboard, columns};
use crate::model::{ByeKind, Colour, Measure, Points, TeamScores};
use crate::standings::Line;
use crate::standings::tiebreak::Code;
use crate::text::{Heading, words};
use crate::tournament::systems::Kind;

/// The primary score comes first.
fn score_columns(scores: &Scoreboard, primary: Measure) -> [Column; 2] {
    [(primary, Role::Points), (primary.other(), Role::Figure)].map(|(measure, role)| {
        Column::new(scores.lang.measure_short(measure), role).meaning(scores.lang.measure(measure))
    })
}

fn notes(scores: &Scoreboard, teams: &TeamScores) -> Vec<String> {
    let (event, lang) = (&scores.event, scores.lang);
    let open = scores.open_games();
    let is_latest = scores.rounds >= event.rounds_begun();
    let penalties =
        teams.penalties.iter().filter(|own| is_latest || own.round.index() < scores.rounds);
    ((open > 0).then(|| words::note_open_matches(lang, open)).into_iter())
        .chain(scores.is_any_struck().then(|| words::note_fifty_percent_teams(lang).to_owned()))
        .chain(penalties.map(|penalty| lang.penalty(event, penalty)))
        .collect()
}

pub fn standings(scores: &Scoreboard, teams: &TeamScores) -> Report {
    let (event, standings, lang) = (&scores.event, &scores.standings, scores.lang);
    let [primary, secondary] = score_columns(scores, teams.primary);
    // The other score has its column already, so as the first tie-break it needs no second one.
    let leads = standings.tiebreaks.first().is_some_and(|first| first.code == Code::MpvGp);
    let mut all_columns =
        columns(lang, [(Heading::Place, Role::Lead), (Heading::Team, Role::Name)]);
    all_columns.push(
        Column::new(words::heading_matches_letter(lang), Role::Figure)
            .meaning(words::heading_matches_played(lang)),
    );
    all_columns.extend(Column::of_tallies(lang));
    all_columns.extend([primary, secondary]);
    let tiebreaks = standings.tiebreaks.iter().skip(leads.into());
    all_columns.extend(tiebreaks.map(|&own| Column::of_tiebreak(own, lang)));

    let lines = standings.lines();
    let row = |(at, line): (usize, &Line)| {
        let (team, sheet) = (&event.players[line.player], &standings.sheets[line.player]);
        let ranked = Ranked::at(&lines, at);
        let name = Cell::name_of(event, team.id).marked(scores.lasting_marks(team.id));
        let mut row = vec![ranked.place(), name.marked(ranked.settled_by(lang))];
        let tallies = [sheet.wins, sheet.draws, sheet.losses];
        row.extend([tallies.iter().sum()].into_iter().chain(tallies).map(Cell::count));
        row.push(Cell::Points(sheet.points));
        row.extend(
            (!leads).then(|| Cell::Points(standings.score(line.player, teams.primary.other()))),
        );
        row.extend(ranked.tiebreaks(standings));
        row
    };
    let title = lang.dated(event, words::title_team_table(lang), scores.progress());
    Report::new(title, all_columns, lines.iter().enumerate().map(row), lang)
        .noting(notes(scores, teams))
        .noting((!event.ranks_by_points()).then(|| lang.cup_places_note().to_owned()))
        .noting(unsuited_tiebreaks(scores))
}

/// A league has a column for each opponent; a Swiss or a knockout has one for each round.
pub fn crosstable(scores: &Scoreboard, teams: &TeamScores, title: String) -> Report {
    let (event, lang) = (&scores.event, scores.lang);
    let is_all_play_all = event.system.kind() == Kind::RoundRobin;
    let width = if is_all_play_all { event.players.len() } else { event.rounds.len() };
    let mut cells = vec![vec![Vec::<String>::new(); width]; event.players.len()];
    for (round, matches) in event.without_booked_forfeits().indexed_rounds() {
        for (game, side) in
            matches.games.iter().flat_map(|game| Colour::BOTH.map(|side| (game, side)))
        {
            let [own, other] = [side, !side].map(|side| event.number(game.players[side]) - 1);
            let points =
                (!game.is_pending()).then(|| lang.decimal(teams.game_points(game.id)[side]));
            if is_all_play_all {
                cells[own][other].extend(points);
            } else {
                let (colour, points) = (lang.colour_letter(side), points.unwrap_or_default());
                cells[own][round.index()].push(format!("{}{colour}{points}", other + 1));
            }
        }
        for bye in
            matches.byes.iter().filter(|bye| !matches!(bye.kind, ByeKind::Absent | ByeKind::Rest))
        {
            let points: Points = teams.whole_match().for_bye(bye.kind);
            let cell = cells[event.number(bye.player) - 1].get_mut(round.index());
            cell.into_iter().for_each(|cell| cell.push(lang.bye_worth(points)));
        }
    }
    let mut all_columns =
        columns(lang, [(Heading::Number, Role::Lead), (Heading::Team, Role::Name)]);
    all_columns.extend((1..=width).map(|number| Column::new(number, Role::Result)));
    all_columns.extend(score_columns(scores, teams.primary));
    all_columns.extend(columns(lang, [(Heading::Place, Role::Lead)]));
    let rows = event.players.iter().zip(cells).enumerate().map(|(index, (team, cells))| {
        let name = Cell::name_of(event, team.id).marked(scores.lasting_marks(team.id));
        let mut row = vec![Cell::count(index + 1), name];
        row.extend(cells.into_iter().enumerate().map(|(column, results)| {
            if is_all_play_all && column == index {
                "×".into()
            } else {
                Cell::from(results.join(" "))
            }
        }));
        let other = Cell::Points(scores.standings.score(index, teams.primary.other()));
        row.extend([
            scores.points(team.id),
            if scores.rounds == 0 { Cell::Empty } else { other },
            scores.place(team.id),
        ]);
        row
    });
    let legend = if is_all_play_all {
        words::note_team_crosstable(lang)
    } else {
        words::note_team_rounds(lang)
    };
    Report::new(title, all_columns, rows, lang)
        .noting([legend.to_owned()])
        .noting(notes(scores, teams))
}
