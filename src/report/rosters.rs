//! The players of a team event, team by team and board by board.

use super::games::round_cells;
use super::{Cell, Column, Report, Role, Row, columns, matches};
use crate::model::{Colour, Points, TeamId};
use crate::standings::boards;
use crate::text::{Heading, Lang, words};
use crate::tournament::Tournament;
use crate::tournament::systems::Teams;

pub fn rosters(event: &Tournament, teams: &Teams, title: String, lang: Lang) -> Report {
    let headings = [
        (Heading::Number, Role::Group),
        (Heading::TeamBoard, Role::Lead),
        (Heading::Name, Role::Name),
        (Heading::Rating, Role::Figure),
        (Heading::Federation, Role::Aside),
    ];
    let (statuses, mut rows) = (event.statuses(), Vec::<Row>::new());
    for (team, number) in teams.competition.players.iter().zip(1..) {
        let (number, mean) = (Cell::count(number), Cell::maybe(team.profile.rating));
        rows.push(vec![number.clone(), Cell::Empty, Cell::name(team.name()), mean, Cell::Empty]);
        let members = teams.roster(team.id).iter().filter_map(|&id| event.index_of(id));
        rows.extend(members.zip(1..).map(|(index, board)| {
            let player = &event.players[index];
            let name = Cell::name_of(event, player.id).marked(lang.player_marks(
                event,
                player,
                statuses[index],
            ));
            vec![
                number.clone(),
                Cell::count(board),
                name,
                Cell::rating_of(event, player.id),
                player.profile.federation.as_str().into(),
            ]
        }));
    }
    Report::new(title, columns(lang, headings), rows, lang)
}

pub fn board_prizes(event: &Tournament, teams: &Teams, title: String, lang: Lang) -> Report {
    let by_performance = teams.rules.board_prizes.by_performance;
    let [share, performance] =
        if by_performance { [Role::Figure, Role::Points] } else { [Role::Points, Role::Detail] };
    let mut all_columns = columns(
        lang,
        [
            (Heading::TeamBoard, Role::Group),
            (Heading::Place, Role::Lead),
            (Heading::Name, Role::Name),
            (Heading::Team, Role::Team),
            (Heading::Points, Role::Figure),
            (Heading::Games, Role::Figure),
        ],
    );
    all_columns.extend([
        Column::new("%", share),
        Column::new(lang.heading(Heading::Performance), performance),
    ]);
    let mut rows = Vec::new();
    for (class, board) in boards::by_board(event, teams).into_iter().zip(1..) {
        let board = if board > teams.rules.boards {
            words::heading_reserves(lang).into()
        } else {
            Cell::count(board)
        };
        rows.extend(class.into_iter().map(|own| {
            let too_few = own.rank.is_none().then(|| words::mark_too_few_for_prize(lang));
            vec![
                board.clone(),
                Cell::place(own.rank),
                Cell::name_of(event, own.player).marked(too_few),
                event.player(own.player).map_or("", |player| player.profile.team_name()).into(),
                Cell::Points(own.points),
                Cell::count(own.games),
                Cell::Whole(own.percentage.into()),
                Cell::maybe(own.performance),
            ]
        }));
    }
    let note = words::note_board_prizes(lang, boards::least_games(event, teams), by_performance);
    Report::new(title, all_columns, rows, lang).noting([note])
}

/// A team's page: its matches, and what each of its players did in them.
pub fn team_page(event: &Tournament, teams: &Teams, team: TeamId, lang: Lang) -> [Report; 2] {
    let (name, roster, labels) = (teams.name(team), teams.roster(team), round_cells(event));
    let mut played = Vec::<Row>::new();
    let mut cells = vec![vec![Cell::Empty; event.rounds.len()]; roster.len()];
    let mut totals = vec![(Points::ZERO, 0); roster.len()];
    for (round, label) in event.round_indexes().zip(&labels) {
        for (_, kind) in matches::byes(teams, round).filter(|(own, _)| *own == team) {
            played.push(vec![
                label.clone(),
                lang.bye(kind).into(),
                Cell::Empty,
                Cell::Empty,
                Cell::Empty,
            ]);
        }
        for fixture in teams.fixtures(round) {
            let Some(side) = fixture.card.teams.colour_of(&team) else { continue };
            let opponent = Cell::name(teams.name(fixture.card.teams[!side]));
            played.push(vec![
                label.clone(),
                opponent.marked(lang.match_state(event, teams, &fixture)),
                if teams.rules.has_home {
                    lang.match_side(teams, side).into()
                } else {
                    Cell::Empty
                },
                matches::day(event, &fixture, lang).unwrap_or_default().into(),
                lang.match_points(event, &fixture, side).into(),
            ]);
            let boards = fixture.card.boards.iter().zip(1..).filter(|_| fixture.has_begun());
            for (board, number) in boards {
                let Some(at) = roster.iter().position(|&id| board.seats[side] == Some(id)) else {
                    continue;
                };
                let colour = if side == Colour::White { board.colour } else { !board.colour };
                let mark = board.result().mark(side);
                cells[at][round.index()] =
                    format!("{number}{}{mark}", lang.colour_letter(colour)).into();
                totals[at].0 += board.result().points(side, &event.scoring);
                totals[at].1 += usize::from(!mark.is_empty());
            }
        }
    }
    let mut of_matches =
        columns(lang, [(Heading::Round, Role::Lead), (Heading::Opponent, Role::Name)]);
    of_matches.extend(
        [words::heading_venue(lang), words::heading_date(lang)]
            .map(|own| Column::new(own, Role::Remark)),
    );
    of_matches.extend(columns(lang, [(Heading::Result, Role::Result)]));
    let mut of_players = columns(
        lang,
        [
            (Heading::Number, Role::Lead),
            (Heading::Name, Role::Name),
            (Heading::Rating, Role::Detail),
        ],
    );
    of_players.extend(
        labels
            .iter()
            .take(event.rounds.len())
            .map(|label| Column::new(label.text(lang), Role::Result)),
    );
    of_players
        .extend(columns(lang, [(Heading::Points, Role::Points), (Heading::Games, Role::Figure)]));
    let players = roster.iter().zip(cells).zip(totals).zip(1..).map(
        |(((&id, cells), (points, games)), number)| {
            let start = [Cell::count(number), Cell::name_of(event, id), Cell::rating_of(event, id)];
            start
                .into_iter()
                .chain(cells)
                .chain([Cell::Points(points), Cell::count(games)])
                .collect()
        },
    );
    let penalties = teams.rules.penalties.iter().filter(|penalty| penalty.team == team);
    [
        Report::new(words::title_team_matches(lang, name), of_matches, played, lang)
            .noting(penalties.map(|penalty| lang.penalty(&teams.competition, penalty))),
        Report::new(words::title_team_players(lang, name), of_players, players, lang)
            .noting([words::note_team_players(lang).to_owned()]),
    ]
}
