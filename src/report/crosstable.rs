//! The grids of games on paper and in files: the crosstable, and the square of rounds.

use std::cmp::Ordering;

use super::players::number;
use super::{Cell, Column, Name, Report, Role, Row, Scoreboard, Scorer, columns};
use crate::game_grid::{GameGrid, GridCell, GridGame};
use crate::model::{ByeKind, PlayerId, Points, Side};
use crate::standings::TeamScore;
use crate::text::{Heading, words};
use crate::tournament::systems::swiss::keizer::Sixtieths;
use crate::tournament::systems::{Competitors, Fixed, Shape};

/// Stands for a game to come, beside the result of the same players' other game.
const TO_COME: &str = "·";

/// A round robin has a column for each opponent; any other event has one for each round.
pub fn crosstable(scores: &Scoreboard, title: String) -> Report {
    let (event, lang) = (&scores.event, scores.lang);
    let (grid, headings, cycles) = match event.shape() {
        Shape::Fixed(Fixed::RoundRobin(_)) => {
            let cycles = GameGrid::cycles(event).max(1);
            let numbers =
                Vec::from_iter((1..=event.players.len()).map(|number| number.to_string()));
            (GameGrid::all_play_all(event, cycles, 0..cycles), numbers, Some(cycles))
        }
        Shape::Fixed(Fixed::Scheveningen(_) | Fixed::TeamMatch(_))
        | Shape::Matches(_)
        | Shape::RoundByRound(_)
        | Shape::Bracket(_) => {
            let mut rounds = event.round_labels();
            rounds.truncate(event.rounds.len());
            (GameGrid::by_round(event), rounds, None)
        }
    };
    let start = [
        (Heading::Number, Role::Lead),
        (Heading::Name, Role::Name),
        (Heading::Rating, Role::Detail),
    ];
    let mut all_columns = columns(lang, start);
    all_columns.extend(headings.iter().map(|heading| Column::new(heading, Role::Result)));
    all_columns.push(Column::new(lang.score_heading(event), Role::Points));
    all_columns.extend(columns(lang, [(Heading::Place, Role::Lead)]));
    let rows = grid.rows.iter().zip(&grid.cells).map(|(&id, cells)| {
        let name = Cell::name_of(event, id).with_team(event, lang).marked(scores.lasting_marks(id));
        let mut row = vec![number(event, id), name, Cell::rating_of(event, id)];
        match cycles {
            Some(cycles) => row.extend(cells.chunks(cycles).map(|games| against(scores, games))),
            None => row.extend(cells.iter().map(|&cell| in_round(scores, cell))),
        }
        row.extend([scores.points(id), scores.place(id)]);
        row
    });
    Report::new(title, all_columns, rows, lang).noting(scores.game_notes())
}

/// The results of a player's `games` against one opponent.
fn against(scores: &Scoreboard, games: &[GridCell]) -> Cell {
    let results = games.iter().map(|cell| cell.game().map(|game| scores.result(game)));
    let Some(results) = results.collect::<Option<Vec<_>>>() else { return "×".into() };
    if results.iter().all(|result| result.is_empty()) {
        return Cell::Empty;
    }
    let shown = results.into_iter().map(|result| if result.is_empty() { TO_COME } else { result });
    Vec::from_iter(shown).join(" ").into()
}

/// A cell such as `12w1` gives the opponent's number, the colour and the result.
fn in_round(scores: &Scoreboard, cell: GridCell) -> Cell {
    let (event, lang) = (&scores.event, scores.lang);
    match cell {
        GridCell::Game(game) => {
            let (opponent, colour) = (event.label(game.opponent), lang.colour_letter(game.colour));
            format!("{opponent}{colour}{}", scores.result(game)).into()
        }
        GridCell::Bye { kind, .. } if let Some(rules) = event.keizer() => match rules.share(kind) {
            Sixtieths(0) => Cell::Empty,
            share => {
                let worth = match kind {
                    ByeKind::Allocated | ByeKind::Rest => words::cell_bye_worth,
                    ByeKind::Full => words::cell_club_worth,
                    ByeKind::Half | ByeKind::Absent => words::cell_absent_worth,
                };
                worth(lang, &lang.decimal(share)).into()
            }
        },
        GridCell::Bye { kind, .. } => match (kind, event.scoring.for_bye(kind)) {
            (ByeKind::Absent | ByeKind::Rest, Points::ZERO) => Cell::Empty,
            (ByeKind::Full, _) if event.teams().is_some() => "+".into(),
            // A figure alone in brackets would be negative to a spreadsheet, so it gets a word.
            (_, points) => lang.bye_worth(points).into(),
        },
        GridCell::Diagonal | GridCell::Empty => Cell::Empty,
    }
}

/// Players against players, with the round, the colour and any result in each cell.
pub fn square(scores: &Scoreboard, cycle: usize, title: String) -> Report {
    let (event, lang) = (&scores.event, scores.lang);
    let grid = GameGrid::square(event, cycle);
    let column = |&id: &PlayerId| {
        let column = Column::new(event.label(id), Role::Result);
        match event.competitors() {
            // The rows already say who the numbers are.
            Competitors::Individuals | Competitors::Teams(_) => column,
            Competitors::Sides(_) => {
                let text = event.player(id).map_or("", |player| player.profile.short_name());
                let player =
                    Name { text: text.into(), side: Some(Side::Second), ..Name::default() };
                Column { player: Some(player), ..column.meaning(lang.name_with_points(scores, id)) }
            }
        }
    };
    let names = match event.competitors() {
        Competitors::Individuals | Competitors::Teams(_) => lang.heading(Heading::Name),
        Competitors::Sides(_) => lang.team(event, Side::First),
    };
    let mut all_columns = columns(lang, [(Heading::Number, Role::Lead)]);
    all_columns.push(Column::new(names, Role::Name));
    all_columns.extend(grid.columns.iter().map(column));
    all_columns.extend(columns(lang, [(Heading::Points, Role::Points)]));
    let current = event.public_round();
    let cell = |cell: &GridCell| match *cell {
        GridCell::Game(game) => {
            let (GridGame { colour, round, .. }, result) = (game, scores.result(game));
            let (is_current, scorer) = (round == current, scorer(scores, game));
            Cell::Square { colour, round, result, is_current, scorer }
        }
        GridCell::Diagonal => "×".into(),
        GridCell::Bye { .. } | GridCell::Empty => Cell::Empty,
    };
    let rows = grid.rows.iter().zip(&grid.cells).map(|(&id, cells)| {
        let name = Cell::name_of(event, id).marked(scores.lasting_marks(id));
        let mut row = vec![number(event, id), name];
        row.extend(cells.iter().map(cell).chain([scores.points(id)]));
        row
    });
    Report::new(title, all_columns, rows.chain(totals(scores, &grid)), lang)
        .noting([lang.square_legend(event)])
        .noting(scores.game_notes())
}

fn scorer(scores: &Scoreboard, at: GridGame) -> Option<Scorer> {
    let event = &scores.event;
    event.competitors().squads()?;
    let game = event.game(at.round, at.board).filter(|game| !game.is_pending())?;
    // A result in brackets is not in the points yet.
    if scores.result(at) != game.outcome.mark(at.colour) {
        return None;
    }
    let [own, other] =
        [at.colour, !at.colour].map(|side| game.outcome.points(side, &event.scoring));
    Some(match own.cmp(&other) {
        Ordering::Greater => Scorer::Team(Side::First),
        Ordering::Less => Scorer::Team(Side::Second),
        Ordering::Equal if own > event.scoring.loss => Scorer::Both,
        Ordering::Equal => Scorer::Neither,
    })
}

/// Two rows end the square of a match: the first team's total, under its players' points, and the
/// points of the second team's players, under their columns and followed by their total.
fn totals(scores: &Scoreboard, grid: &GameGrid) -> Vec<Row> {
    let (event, lang) = (&scores.event, scores.lang);
    if event.competitors().squads().is_none() {
        return Vec::new();
    }
    let total = TeamScore::of(event).total();
    let row = |side: Side| {
        let mut row = vec![Cell::Empty, Cell::team(event, side, lang)];
        row.extend(grid.columns.iter().map(|&id| match side {
            Side::First => Cell::Empty,
            Side::Second => scores.points(id),
        }));
        row.push(if scores.rounds == 0 { Cell::Empty } else { Cell::Points(total[side as usize]) });
        row
    };
    Side::BOTH.map(row).into()
}
