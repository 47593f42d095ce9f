//! Who plays whom.

use std::collections::BTreeSet;

use super::players::{number, side, side_column};
use super::{Cell, Report, Role, Row, columns};
use crate::model::spelling::words;
use crate::model::{ByeKind, Colour, Game, Outcome, PlayerId, RoundIndex};
use crate::sorting::Sort;
use crate::standings;
use crate::text::{self, Heading, Lang, Mark};
use crate::tournament::Tournament;
use crate::tournament::systems::Shape;
use crate::tournament::systems::teams::Fixture;

/// The games of a published round, each with its table. In a team event `3/2` is match 3, board 2.
pub fn seated(event: &Tournament, round: RoundIndex) -> Vec<(Cell, Game)> {
    let games = event.round(round).into_iter().flat_map(|round| &round.games);
    let tables: Vec<Cell> = match event.teams() {
        None => event.tables(round).into_iter().map(|table| Cell::count(table.number())).collect(),
        Some(teams) => {
            let boards =
                teams.fixtures(round).into_iter().flat_map(|Fixture { table, games, .. }| {
                    (1..).zip(games).filter_map(move |(board, game)| {
                        game.map(|_| format!("{table}/{board}").into())
                    })
                });
            boards.collect()
        }
    };
    tables.into_iter().zip(games.copied()).collect()
}

/// Those who have a bye or a rest in a published round.
pub(super) fn byes(
    event: &Tournament,
    round: RoundIndex,
) -> impl Iterator<Item = (PlayerId, ByeKind)> {
    let byes = event.round(round).into_iter().flat_map(|round| &round.byes);
    byes.filter(|bye| bye.kind != ByeKind::Absent).map(|bye| (bye.player, bye.kind))
}

/// A cup numbers its later sittings `2.2`, `2.3` and so on; other rounds are plain numbers.
pub(super) fn round_cells(event: &Tournament) -> Vec<Cell> {
    let cell = |label: String| label.parse().map_or(Cell::Text(label), Cell::Whole);
    event.round_labels().into_iter().map(cell).collect()
}

/// When a round starts. The cell is empty if the organiser has not said.
pub(super) fn start(event: &Tournament, round: RoundIndex, lang: Lang) -> Cell {
    lang.round_start(&event.details, round).unwrap_or_default().into()
}

/// The same as [`seated`], each game with the day of its match if that is not the round's.
pub(super) fn dated(
    event: &Tournament,
    round: RoundIndex,
    lang: Lang,
) -> impl Iterator<Item = (Cell, Game, Option<String>)> {
    let mut cards = event.teams().into_iter().flat_map(move |teams| teams.cards_by_game(round));
    seated(event, round).into_iter().map(move |(table, game)| {
        (table, game, cards.next().and_then(|card| card.day).map(|day| lang.date(day)))
    })
}

/// The name, with the status that the player has in this round.
fn name_in(event: &Tournament, round: RoundIndex, id: PlayerId, lang: Lang) -> Cell {
    let mark = event.is_withdrawn_in(id, round).then(|| lang.mark(Mark::Withdrawn));
    let shows_title = event.details.columns.title;
    let name = Cell::name_of(event, id).marked(mark);
    name.changed(|name| name.title = name.title.filter(|_| shows_title))
}

/// A name in the pairings, with all that the organiser has chosen to show beside it.
pub fn paired_name(event: &Tournament, round: RoundIndex, id: PlayerId, lang: Lang) -> Cell {
    let (name, shown) = (name_in(event, round, id, lang), event.details.columns);
    let Some(player) = event.player(id) else { return name };
    let facts = [
        shown.number.then(|| (Heading::Number, number(event, id))),
        shown.rating.then(|| (Heading::Rating, Cell::maybe(event.rating(&player.profile)))),
        shown.club.then(|| (side_column(event).0, side(event, player, lang))),
    ];
    let facts = facts.into_iter().flatten().filter(|(_, cell)| *cell != Cell::Empty);
    name.changed(|name| name.facts.extend(facts))
}

fn result(outcome: Outcome) -> Cell {
    outcome.to_string().into()
}

pub fn by_board(event: &Tournament, round: RoundIndex, title: String, lang: Lang) -> Report {
    let headings = [
        (Heading::Board, Role::Lead),
        (Heading::White, Role::Name),
        (Heading::Points, Role::Score),
        (Heading::Result, Role::Result),
        (Heading::Black, Role::Name),
        (Heading::Points, Role::Score),
    ];
    let scores = standings::pairing_scores(event, round);
    let score = |id| {
        let points = event.index_of(id).and_then(|index| scores.get(index));
        points
            .filter(|_| event.details.columns.score)
            .map_or(Cell::Empty, |&points| Cell::Points(points))
    };
    let name = |id| paired_name(event, round, id, lang);
    let second = event.second_game_after(round).and_then(|second| event.round(second));
    let games = seated(event, round).into_iter().enumerate().map(|(board, (table, first))| {
        let (white, black) = (first.players.white, first.players.black);
        let results = match second.and_then(|own| own.games.get(board)) {
            Some(second) if !(first.is_pending() && second.is_pending()) => {
                let shown = |game: Game| {
                    if game.is_pending() { "…".to_owned() } else { game.outcome.to_string() }
                };
                format!("{}, {}", shown(first), shown(second.reversed())).into()
            }
            _ => result(first.outcome),
        };
        vec![table, name(white), score(white), results, name(black), score(black)]
    });
    let byes = byes(event, round).map(|(id, kind)| {
        vec![
            Cell::Empty,
            name(id),
            score(id),
            Cell::Empty,
            lang.bye_in(event, kind).into(),
            Cell::Empty,
        ]
    });
    Report::new(title, columns(lang, headings), games.chain(byes), lang)
        .noting(second.map(|_| lang.two_games_note().to_owned()))
}

/// Those who have neither a game nor a bye in a published round, each with the reason.
fn missing(event: &Tournament, round: RoundIndex, lang: Lang) -> Vec<(PlayerId, &'static str)> {
    let Some(facts) = event.round(round) else { return Vec::new() };
    let seated = facts.games.iter().flat_map(|game| [game.players.white, game.players.black]);
    let mut left_out = BTreeSet::from_iter(seated.chain(byes(event, round).map(|(id, _)| id)));
    left_out.extend(event.no_shows());
    let resting = event
        .teams()
        .into_iter()
        .flat_map(|teams| byes(&teams.competition, round).flat_map(|(team, _)| teams.roster(team)));
    let resting = Vec::from_iter(resting.copied());
    let reason = |id| {
        if event.is_withdrawn_in(id, round) {
            lang.mark(Mark::Withdrawn)
        } else if resting.contains(&id) {
            text::words::team_has_no_match(lang)
        } else {
            match event.shape() {
                Shape::RoundByRound(_) => lang.bye(ByeKind::Absent),
                Shape::Fixed(_) | Shape::Matches(_) | Shape::Bracket(_) => lang.mark(Mark::NoGame),
            }
        }
    };
    let ids = event.players.iter().map(|player| player.id);
    ids.filter(|id| !left_out.contains(id)).map(|id| (id, reason(id))).collect()
}

fn in_order_of_names(mut rows: Vec<Row>, lang: Lang) -> Vec<Row> {
    rows.order_by_key(|row| words(&row[0].text(lang)));
    rows
}

/// Everyone whom the pairings of `round` do not name, so that a search still finds them.
pub fn unpaired(event: &Tournament, round: RoundIndex, lang: Lang) -> Report {
    let headings = [(Heading::Name, Role::Name), (Heading::Note, Role::Remark)];
    let rows = missing(event, round, lang).into_iter();
    let rows = rows
        .map(|(id, reason)| vec![Cell::name_of(event, id).with_team(event, lang), reason.into()]);
    let rows = in_order_of_names(rows.collect(), lang);
    Report::new(lang.unpaired_title(event, round), columns(lang, headings), rows, lang)
}

pub fn by_name(event: &Tournament, round: RoundIndex, title: String, lang: Lang) -> Report {
    let headings = [
        (Heading::Name, Role::Name),
        (Heading::Board, Role::Points),
        (Heading::Colour, Role::Result),
        (Heading::Opponent, Role::Name),
    ];
    // A title in front of a name would hide the order of the alphabet.
    let listed = |name: Cell| name.with_team(event, lang).changed(|name| name.title = None);
    let seats = dated(event, round, lang).flat_map(|(table, Game { players, .. }, day)| {
        let day = day.map(|day| text::words::match_own_day(lang, &day));
        Colour::BOTH.map(|side| {
            let colour = lang.colour(side).into();
            let own = listed(name_in(event, round, players[side], lang));
            let opponent = paired_name(event, round, players[!side], lang).marked(day.clone());
            vec![own, table.clone(), colour, opponent]
        })
    });
    let missing = match event.shape() {
        Shape::Fixed(_) | Shape::Matches(_) | Shape::RoundByRound(_) => missing(event, round, lang),
        // Most of a cup's field is soon out, and would crowd out those who look for a board.
        Shape::Bracket(_) => Vec::new(),
    };
    let others = byes(event, round).map(|(id, kind)| match event.teams() {
        Some(_) => (id, lang.empty_board()),
        None => (id, lang.bye_in(event, kind)),
    });
    let others = others.chain(missing);
    let others = others.map(|(id, reason)| {
        vec![listed(Cell::name_of(event, id)), Cell::Empty, Cell::Empty, reason.into()]
    });
    let rows = in_order_of_names(seats.chain(others).collect(), lang);
    Report::new(title, columns(lang, headings), rows, lang)
}

pub fn all(event: &Tournament, title: String, lang: Lang) -> Report {
    let headings = [
        (Heading::Round, Role::Group),
        (Heading::Board, Role::Lead),
        (Heading::White, Role::Name),
        (Heading::Result, Role::Result),
        (Heading::Black, Role::Name),
        (Heading::Start, Role::Aside),
    ];
    let mut rows = Vec::new();
    for (round, label) in event.round_indexes().zip(round_cells(event)) {
        let name = |id| name_in(event, round, id, lang).with_team(event, lang);
        let (usual, mut above) = (start(event, round, lang), Cell::Empty);
        for (table, game, day) in dated(event, round, lang) {
            // A start holds for the games below it, until another is given.
            let start = day.map_or_else(|| usual.clone(), Cell::from);
            let shown = match &start {
                same if *same == above => Cell::Empty,
                Cell::Empty => "–".into(),
                other => other.clone(),
            };
            above = start;
            let [white, black] = [game.players.white, game.players.black].map(name);
            rows.push(vec![label.clone(), table, white, result(game.outcome), black, shown]);
        }
    }
    Report::new(title, columns(lang, headings), rows, lang).noting(lang.substitutions(event))
}
