//! The matches of a team event, with their boards.

use super::games::{paired_name, round_cells};
use super::{Cell, Column, Report, Role, Row, columns};
use crate::model::{ByeKind, Colour, Outcome, RoundIndex, TeamId};
use crate::text::{Heading, Lang, words};
use crate::tournament::Tournament;
use crate::tournament::systems::Teams;
use crate::tournament::systems::teams::{Board, Fixture};

/// The two sides of a match, with the result between them.
fn sides(teams: &Teams, lang: Lang) -> [Column; 3] {
    let [first, second] =
        Colour::BOTH.map(|side| Column::new(lang.match_side(teams, side), Role::Name));
    [first, Column::new(lang.heading(Heading::Result), Role::Result), second]
}

/// The day of a match: its own, or else that of its round.
pub fn day(event: &Tournament, fixture: &Fixture, lang: Lang) -> Option<String> {
    let own = fixture.card.day.map(|day| lang.date(day));
    own.or_else(|| lang.round_start(&event.details, fixture.round))
}

fn scored(event: &Tournament, teams: &Teams, fixture: &Fixture, lang: Lang) -> [Cell; 3] {
    let [first, second] = Colour::BOTH.map(|side| Cell::name(teams.name(fixture.card.teams[side])));
    let score = lang.match_points(event, fixture, Colour::White).into();
    [first, score, second.marked(lang.match_state(event, teams, fixture))]
}

fn seated(event: &Tournament, round: RoundIndex, board: &Board, lang: Lang) -> [Cell; 3] {
    let [first, second] = Colour::BOTH.map(|side| match board.seats[side] {
        None => lang.empty_board().into(),
        Some(id) => {
            let has_white = (side == Colour::White) == (board.colour == Colour::White);
            // The line above already names the team.
            let name = paired_name(event, round, id, lang)
                .changed(|name| name.facts.retain(|(heading, _)| *heading == Heading::Rating));
            name.marked(has_white.then(|| lang.colour(Colour::White)))
        }
    });
    [first, board.result().to_string().into(), second]
}

/// The teams without a match in a published round. Those that are absent are left out.
pub fn byes(teams: &Teams, round: RoundIndex) -> impl Iterator<Item = (TeamId, ByeKind)> {
    super::games::byes(&teams.competition, round)
}

/// Each match as a line with its score, and its boards under it.
pub fn pairings(
    event: &Tournament,
    teams: &Teams,
    round: RoundIndex,
    title: String,
    lang: Lang,
) -> Report {
    let mut all_columns = vec![Column::new(words::heading_match(lang), Role::Group)];
    all_columns.extend(columns(lang, [(Heading::TeamBoard, Role::Lead)]));
    all_columns.extend(sides(teams, lang));
    let mut rows: Vec<Row> = Vec::new();
    for fixture in teams.fixtures(round) {
        let line = |board, cells: [Cell; 3]| {
            [Cell::count(fixture.table.number()), board].into_iter().chain(cells).collect()
        };
        let [first, score, second] = scored(event, teams, &fixture, lang);
        let day = fixture.card.day.map(|day| words::match_own_day(lang, &lang.date(day)));
        rows.push(line(Cell::Empty, [first, score, second.marked(day)]));
        if !Colour::BOTH.iter().any(|&side| fixture.card.is_forfeited_by(side)) {
            let boards = fixture.card.boards.iter().zip(1..);
            rows.extend(
                boards.map(|(board, at)| line(Cell::count(at), seated(event, round, board, lang))),
            );
        }
    }
    rows.extend(byes(teams, round).map(|(team, kind)| {
        vec![
            Cell::Empty,
            Cell::Empty,
            Cell::name(teams.name(team)),
            Cell::Empty,
            lang.bye(kind).into(),
        ]
    }));
    Report::new(title, all_columns, rows, lang)
}

/// The matches of all rounds, a line each.
pub fn all(event: &Tournament, teams: &Teams, title: String, lang: Lang) -> Report {
    let mut all_columns = columns(lang, [(Heading::Round, Role::Group)]);
    all_columns.extend(sides(teams, lang));
    all_columns.push(Column::new(words::heading_date(lang), Role::Remark));
    let labels = round_cells(event);
    let rows = teams.all_fixtures().map(|fixture| {
        let day = day(event, &fixture, lang).unwrap_or_default().into();
        let round = labels[fixture.round.index()].clone();
        [round].into_iter().chain(scored(event, teams, &fixture, lang)).chain([day]).collect()
    });
    Report::new(title, all_columns, rows, lang)
}

/// A card for each match that is to be played, for the captains to fill in and sign.
pub fn cards(event: &Tournament, round: RoundIndex, lang: Lang) -> Vec<Report> {
    let Some(teams) = event.teams() else { return Vec::new() };
    let card = |fixture: Fixture| {
        let name = lang.match_name(teams, fixture.card);
        let title =
            words::title_match_card(lang, &lang.round_name(event, round), fixture.table, &name);
        let mut all_columns = columns(lang, [(Heading::TeamBoard, Role::Lead)]);
        let [first, result, second] = sides(teams, lang);
        let team = |column: Column, side| Column {
            heading: teams.name(fixture.card.teams[side]).into(),
            ..column
        };
        all_columns.extend([team(first, Colour::White), result, team(second, Colour::Black)]);
        let boards = fixture.card.boards.iter().zip(1..);
        let boards = boards.map(|(board, at)| {
            [Cell::count(at)].into_iter().chain(seated(event, round, board, lang)).collect()
        });
        let score =
            Some(lang.match_points(event, &fixture, Colour::White)).filter(|_| fixture.is_over());
        let total = vec![
            Cell::Empty,
            Cell::name(words::heading_total(lang)),
            score.unwrap_or_default().into(),
            Cell::Empty,
        ];
        Report::new(title, all_columns, boards.chain([total]), lang)
            .noting(day(event, &fixture, lang).map(|day| words::match_card_day(lang, &day)))
            .noting([words::note_captains_sign(lang).to_owned()])
    };
    to_be_played(teams, round).map(card).collect()
}

/// A form for each team that plays in the round, on which the captain names the boards.
pub fn line_up_forms(event: &Tournament, round: RoundIndex, lang: Lang) -> Vec<Report> {
    let Some(teams) = event.teams() else { return Vec::new() };
    let form = |fixture: &Fixture, side: Colour| {
        let card = fixture.card;
        let title = words::title_line_up_form(
            lang,
            &lang.round_name(event, round),
            teams.name(card.teams[side]),
        );
        let headings = [
            (Heading::Number, Role::Lead),
            (Heading::Name, Role::Name),
            (Heading::Rating, Role::Figure),
            (Heading::TeamBoard, Role::Result),
        ];
        let members =
            teams.roster(card.teams[side]).iter().filter_map(|&id| event.player(id)).zip(1..);
        let rows = members.filter(|(player, _)| player.withdrawn.is_none()).map(|(player, at)| {
            vec![
                Cell::count(at),
                Cell::name_of(event, player.id),
                Cell::maybe(event.rating(&player.profile)),
                Cell::Empty,
            ]
        });
        let colour =
            if side == Colour::White { card.boards[0].colour } else { !card.boards[0].colour };
        let note = words::note_line_up_form(
            lang,
            teams.name(card.teams[!side]),
            card.boards.len(),
            colour,
        );
        // A captain may bring a player who is not in the roster yet.
        let blank = [(); 2].map(|()| vec!["+".into(), Cell::Empty, Cell::Empty, Cell::Empty]);
        Report::new(title, columns(lang, headings), rows.chain(blank), lang)
            .noting([note, words::note_captain_signs(lang).to_owned()])
    };
    to_be_played(teams, round).flat_map(|own| Colour::BOTH.map(|side| form(&own, side))).collect()
}

fn to_be_played(teams: &Teams, round: RoundIndex) -> impl Iterator<Item = Fixture<'_>> {
    teams.fixtures(round).into_iter().filter(|own| !matches!(own.outcome, Outcome::Forfeit { .. }))
}
