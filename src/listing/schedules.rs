//! Who meets whom when.

use super::games::seated;
use super::{Cell, Listing, Role, columns};
use crate::model::{ByeKind, Colour, Player, PlayerId};
use crate::tables::{self, Seat, Table};
use crate::text::{Heading, Lang};
use crate::tournament::Tournament;

/// By starting numbers, White's first.
pub fn berger(event: &Tournament, title: String, lang: Lang) -> Listing {
    let boards = event.players.len() / 2;
    let mut headings =
        columns(lang, [(Heading::Round, Role::Lead), (Heading::Rests, Role::Figure)]);
    headings.splice(
        1..1,
        (1..=boards).map(|board| (format!("{} {board}", lang.heading(Heading::Board)), Role::Mark)),
    );
    let rows = event.rounds.iter().zip(1..).map(|(round, number)| {
        let pair = |board: usize| {
            round.games.get(board).map(|game| game.players.map(|id| event.number(id)))
        };
        let games = (0..boards).map(|board| {
            pair(board).map_or_else(Cell::blank, |pair| {
                Cell::Text(format!("{}–{}", pair.white, pair.black))
            })
        });
        let rest = round
            .byes
            .first()
            .map_or_else(Cell::blank, |bye| Cell::number(event.number(bye.player)));
        [Cell::number(number)].into_iter().chain(games).chain([rest]).collect()
    });
    Listing::new(title, headings, rows)
}

/// Players against players with the round in each cell, for each cycle; none if the system has no
/// such square.
pub fn square(event: &Tournament, title: &str, lang: Lang) -> Vec<Listing> {
    let cell = |cell: &tables::Cell| match cell {
        tables::Cell::Game(game) => Cell::Square(game.colour, (game.round + 1).to_string()),
        _ => "×".into(),
    };
    let names = |seat: &Seat| Vec::from_iter(seat.iter().map(|&id| event.name_of(id))).join(" / ");
    let listing = |table: Table| {
        let mut headings =
            columns(lang, [(Heading::Number, Role::Lead), (Heading::Name, Role::Name)]);
        headings.extend((1..=table.columns.len()).map(|number| (number.to_string(), Role::Mark)));
        let rows = table.rows.iter().zip(&table.cells).zip(1..).map(|((seat, cells), number)| {
            [Cell::number(number), Cell::Text(names(seat))]
                .into_iter()
                .chain(cells.iter().map(cell))
                .collect()
        });
        Listing::new(title.to_owned(), headings, rows)
    };
    (0..Table::cycles(event)).map(|cycle| listing(Table::square(event, cycle))).collect()
}

/// Each player's rounds, under his or her name.
pub fn personal(event: &Tournament, lang: Lang) -> Vec<Listing> {
    let headings = columns(
        lang,
        [
            (Heading::Round, Role::Lead),
            (Heading::Board, Role::Figure),
            (Heading::Colour, Role::Mark),
            (Heading::Opponent, Role::Name),
            (Heading::Result, Role::Mark),
        ],
    );
    let mut rows = vec![Vec::new(); event.players.len()];
    let mut add = |id: PlayerId, row: Vec<Cell>| {
        event.place(id).into_iter().for_each(|place| rows[place].push(row.clone()))
    };
    for (round, facts) in event.rounds.iter().enumerate() {
        for ((table, game), side) in
            seated(event, round).into_iter().flat_map(|game| Colour::BOTH.map(|side| (game, side)))
        {
            add(
                game.players[side],
                vec![
                    Cell::number(round + 1),
                    Cell::number(table),
                    lang.colour(side).into(),
                    event.name_of(game.players[!side]).into(),
                    game.outcome.mark(side).into(),
                ],
            );
        }
        for bye in facts.byes.iter().filter(|bye| bye.kind != ByeKind::Absent) {
            add(
                bye.player,
                vec![
                    Cell::number(round + 1),
                    Cell::blank(),
                    Cell::blank(),
                    lang.bye(bye.kind).into(),
                    Cell::blank(),
                ],
            );
        }
    }
    // The rounds that are not paired yet get lines to fill in.
    let to_come = (event.rounds.len()..event.planned_rounds()).filter(|_| event.swiss().is_some());
    let blank = |round: usize| {
        [Cell::number(round + 1)].into_iter().chain(std::iter::repeat_n(Cell::blank(), 4)).collect()
    };
    let listing = |(player, mut rows): (&Player, Vec<Vec<Cell>>)| {
        rows.extend(to_come.clone().map(blank));
        // In a cup, a player with a bye may have no opponent yet.
        rows.resize(rows.len().max(1), vec![Cell::blank(); headings.len()]);
        let title = format!("{}. {}", event.number(player.id), player.name());
        Listing { title, columns: headings.clone(), rows }
    };
    event.players.iter().zip(rows).map(listing).collect()
}
