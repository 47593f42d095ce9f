//! Who meets whom when.

use super::games::{byes, dated, paired_name, round_cells, start};
use super::{Cell, Column, Report, Role, Row, columns};
use crate::model::{BoardIndex, Colour, Game, Player, PlayerId, Round, RoundIndex};
use crate::text::{Heading, Lang, isolated};
use crate::tournament::Tournament;

/// A round robin by starting numbers, with White's first.
pub fn berger(event: &Tournament, title: String, lang: Lang) -> Report {
    let board =
        |number| Column::new(format!("{} {number}", lang.heading(Heading::Board)), Role::Result);
    let mut all_columns = columns(lang, [(Heading::Round, Role::Lead)]);
    all_columns
        .extend(BoardIndex::first(event.players.len() / 2).map(|own| board(event.table(own))));
    all_columns
        .extend(columns(lang, [(Heading::Rests, Role::Detail), (Heading::Start, Role::Aside)]));
    let pair = |game: &Game| {
        let numbers = game.players.map(|id| event.number(id));
        Cell::Text(format!("{}–{}", numbers.white, numbers.black))
    };
    let row = |(round, number): (&Round, usize)| {
        let rest =
            round.byes.first().map_or(Cell::Empty, |bye| Cell::count(event.number(bye.player)));
        [Cell::count(number)]
            .into_iter()
            .chain(round.games.iter().map(pair))
            .chain([rest, start(event, RoundIndex::new(number - 1), lang)])
            .collect()
    };
    let rows = event.rounds.iter().map(|round| &**round).zip(1..).map(row);
    Report::new(title, all_columns, rows, lang).noting([lang.berger_legend().to_owned()])
}

/// Each player's rounds, under his or her name.
pub fn personal(event: &Tournament, lang: Lang) -> Vec<Report> {
    let headings = [
        (Heading::Round, Role::Lead),
        (Heading::Board, Role::Result),
        (Heading::Colour, Role::Result),
        (Heading::Opponent, Role::Name),
        (Heading::Result, Role::Result),
        (Heading::Start, Role::Aside),
    ];
    let without_game = |round, label: Cell, why: Cell| {
        vec![label, Cell::Empty, Cell::Empty, why, Cell::Empty, start(event, round, lang)]
    };
    let mut rows: Vec<Vec<Row>> = vec![Vec::new(); event.players.len()];
    let mut add = |id: PlayerId, row| event.index_of(id).map(|index| rows[index].push(row));
    for (round, label) in event.round_indexes().zip(round_cells(event)) {
        let usual = start(event, round, lang);
        for (table, game, day) in dated(event, round, lang) {
            let start = day.map_or_else(|| usual.clone(), Cell::from);
            for side in Colour::BOTH {
                let opponent = paired_name(event, round, game.players[!side], lang);
                let (colour, result) = (lang.colour(side).into(), game.outcome.mark(side).into());
                add(
                    game.players[side],
                    vec![label.clone(), table.clone(), colour, opponent, result, start.clone()],
                );
            }
        }
        for (id, kind) in byes(event, round) {
            add(id, without_game(round, label.clone(), lang.bye_in(event, kind).into()));
        }
    }
    let report = |(player, mut rows): (&Player, Vec<Row>)| {
        // The rounds of a Swiss that are not paired yet get lines to fill in.
        let to_come = event.rounds_to_pair().filter(|&round| !player.is_gone_in(round));
        rows.extend(
            to_come.map(|round| without_game(round, Cell::count(round.number()), Cell::Empty)),
        );
        if rows.is_empty() {
            rows.push(vec![Cell::Empty; headings.len()]);
        }
        let title = format!("{}. {}", event.label(player.id), isolated(player.name()));
        // Only the column of starts may go: the others are filled in by hand.
        let mut kept = headings.map(|_| true);
        kept[headings.len() - 1] = rows.iter().any(|row| row.last() != Some(&Cell::Empty));
        Report { title, columns: columns(lang, headings), rows, notes: Vec::new(), lang }
            .keeping(&kept)
    };
    let no_shows = event.no_shows();
    let players = event.players.iter().zip(rows);
    players.filter(|(player, _)| !no_shows.contains(&player.id)).map(report).collect()
}
