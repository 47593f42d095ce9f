//! Who plays whom.

use super::{Cell, Listing, Role, columns};
use crate::model::{ByeKind, Colour, Game, PlayerId};
use crate::standings;
use crate::text::{Heading, Lang};
use crate::tournament::{Tournament, words};

/// Each game with the number of its table.
pub fn seated(event: &Tournament, round: usize) -> Vec<(usize, Game)> {
    let tables = event.cup().map(|cup| cup.tables(round)).unwrap_or_default();
    let games = event.rounds.get(round).into_iter().flat_map(|round| &round.games).enumerate();
    games.map(|(board, game)| (tables.get(board).unwrap_or(&board) + 1, *game)).collect()
}

fn byes(event: &Tournament, round: usize) -> impl Iterator<Item = (PlayerId, ByeKind)> {
    let byes = event.rounds.get(round).into_iter().flat_map(|round| &round.byes);
    byes.filter(|bye| bye.kind != ByeKind::Absent).map(|bye| (bye.player, bye.kind))
}

fn result(game: Game) -> Cell {
    Cell::Text(game.outcome.to_string())
}

pub fn by_board(event: &Tournament, round: usize, title: String, lang: Lang) -> Listing {
    let headings = [
        (Heading::Board, Role::Lead),
        (Heading::White, Role::Name),
        (Heading::Points, Role::Aside),
        (Heading::Result, Role::Mark),
        (Heading::Black, Role::Name),
        (Heading::Points, Role::Aside),
    ];
    let scores = if event.swiss().is_some() && round > 0 {
        standings::scores_before(event, round)
    } else {
        Vec::new()
    };
    let score = |id| {
        event
            .place(id)
            .and_then(|place| scores.get(place))
            .map_or_else(Cell::blank, |&points| points.into())
    };
    let games = seated(event, round).into_iter().map(|(table, game)| {
        let (white, black) = (game.players.white, game.players.black);
        vec![
            Cell::number(table),
            event.name_of(white).into(),
            score(white),
            result(game),
            event.name_of(black).into(),
            score(black),
        ]
    });
    let byes = byes(event, round).map(|(id, kind)| {
        vec![
            Cell::blank(),
            event.name_of(id).into(),
            score(id),
            Cell::blank(),
            lang.bye(kind).into(),
            Cell::blank(),
        ]
    });
    Listing::new(title, columns(lang, headings), games.chain(byes))
}

pub fn by_name(event: &Tournament, round: usize, title: String, lang: Lang) -> Listing {
    let headings = [
        (Heading::Name, Role::Name),
        (Heading::Board, Role::Points),
        (Heading::Colour, Role::Mark),
        (Heading::Opponent, Role::Name),
    ];
    let seats = seated(event, round).into_iter().flat_map(|(table, game)| {
        Colour::BOTH.map(|side| {
            vec![
                event.name_of(game.players[side]).into(),
                Cell::number(table),
                lang.colour(side).into(),
                event.name_of(game.players[!side]).into(),
            ]
        })
    });
    let byes = byes(event, round).map(|(id, kind)| {
        vec![event.name_of(id).into(), Cell::blank(), Cell::blank(), lang.bye(kind).into()]
    });
    let mut rows: Vec<Vec<Cell>> = seats.chain(byes).collect();
    rows.sort_by_cached_key(|row| words(row[0].text()));
    Listing::new(title, columns(lang, headings), rows)
}

pub fn all(event: &Tournament, title: String, lang: Lang) -> Listing {
    let headings = [
        (Heading::Round, Role::Lead),
        (Heading::Board, Role::Lead),
        (Heading::White, Role::Name),
        (Heading::Result, Role::Mark),
        (Heading::Black, Role::Name),
    ];
    let of_round = |round: usize| {
        seated(event, round).into_iter().map(move |(table, game)| {
            vec![
                Cell::number(round + 1),
                Cell::number(table),
                event.name_of(game.players.white).into(),
                result(game),
                event.name_of(game.players.black).into(),
            ]
        })
    };
    Listing::new(title, columns(lang, headings), (0..event.rounds.len()).flat_map(of_round))
}
