//! An event laid out as a grid: which game stands in which cell. Holds no results, so a grid
//! stays the same while they come in.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};
use std::mem::take;

use crate::model::spelling::words;
use crate::model::{BoardIndex, ByeKind, Colour, PlayerId, RoundIndex, Side};
use crate::sorting::Sort;
use crate::standings::Standings;
use crate::tournament::Tournament;
use crate::tournament::systems::{Competitors, Fixed, Seating, Shape, Squads};

/// A game as the player of its row sees it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GridGame {
    pub round: RoundIndex,
    pub board: BoardIndex,
    pub colour: Colour,
    pub player: PlayerId,
    pub opponent: PlayerId,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GridCell {
    Game(GridGame),
    Bye {
        round: RoundIndex,
        kind: ByeKind,
    },
    /// Where a player would meet himself.
    Diagonal,
    /// Where a game of the row's seat is played by its other holder.
    Empty,
}

impl GridCell {
    pub fn game(self) -> Option<GridGame> {
        if let GridCell::Game(game) = self { Some(game) } else { None }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct GameGrid {
    pub rows: Vec<PlayerId>,
    /// There are no players here if the columns are rounds.
    pub columns: Vec<PlayerId>,
    /// The cells stand by row. A column has one cell for each cycle shown.
    pub cells: Vec<Vec<GridCell>>,
}

/// Each game twice, once as each of its players sees it.
fn game_cells(event: &Tournament) -> impl Iterator<Item = GridGame> {
    event.indexed_rounds().flat_map(|(round, facts)| {
        facts.boards().flat_map(move |(board, game)| {
            Colour::BOTH.map(|colour| {
                let (player, opponent) = (game.players[colour], game.players[!colour]);
                GridGame { round, board, colour, player, opponent }
            })
        })
    })
}

fn everyone(event: &Tournament) -> Vec<PlayerId> {
    event.players.iter().map(|player| player.id).collect()
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Order {
    Number,
    Place,
    Name,
    Rating,
}

impl GameGrid {
    /// The rows of a grid with one for each player, sorted, and if anything is `typed`, searched.
    pub fn arranged(mut self, event: &Tournament, order: Order, typed: &str) -> GameGrid {
        let mut players = Vec::from_iter(event.players.iter());
        match order {
            Order::Number => {}
            Order::Place => {
                let lines = Standings::of(event).lines();
                players = lines.iter().map(|line| &event.players[line.player]).collect();
            }
            Order::Name => players.order_by_key(|player| words(player.name())),
            Order::Rating => players.order_by_key(|player| Reverse(event.rating(&player.profile))),
        }
        if !typed.trim().is_empty() {
            let found = BTreeSet::from_iter(event.search(typed));
            players.retain(|player| found.contains(&player.id));
        }
        let mut rows = BTreeMap::from_iter(self.rows.iter().copied().zip(take(&mut self.cells)));
        let (rows, cells) =
            players.iter().filter_map(|player| rows.remove_entry(&player.id)).unzip();
        GameGrid { rows, cells, ..self }
    }

    /// Players against players, with the `shown` cycles of a round robin side by side.
    pub fn all_play_all(
        event: &Tournament,
        cycles: usize,
        shown: std::ops::Range<usize>,
    ) -> GameGrid {
        let (n, length) = (event.players.len(), event.rounds.len() / cycles);
        let mut cells = vec![vec![GridCell::Diagonal; n * shown.len()]; n];
        // The second games of a sitting make a cycle of their own.
        let at_once = event.games_at_once();
        let cycle = |round: RoundIndex| {
            round.index() / (length * at_once) * at_once + round.index() % at_once
        };
        for game in game_cells(event).filter(|game| shown.contains(&cycle(game.round))) {
            if let (Some(row), Some(column)) =
                (event.index_of(game.player), event.index_of(game.opponent))
            {
                cells[row][column * shown.len() + cycle(game.round) - shown.start] =
                    GridCell::Game(game);
            }
        }
        GameGrid { rows: everyone(event), columns: everyone(event), cells }
    }

    /// How many squares of players against players the event has: one for each cycle of a fixed
    /// schedule in which all of one side meet all of the other.
    pub fn cycles(event: &Tournament) -> usize {
        if !event.has_started() {
            return 0;
        }
        match event.shape() {
            Shape::Fixed(Fixed::RoundRobin(rules)) => rules.cycles * event.games_at_once(),
            Shape::Fixed(Fixed::Scheveningen(rules)) => rules.cycles,
            Shape::Fixed(Fixed::TeamMatch(_))
            | Shape::RoundByRound(_)
            | Shape::Bracket(_)
            | Shape::Matches(_) => 0,
        }
    }

    /// One of those squares.
    pub fn square(event: &Tournament, cycle: usize) -> GameGrid {
        match event.competitors() {
            Competitors::Sides(squads) => GameGrid::teams(event, squads, cycle),
            Competitors::Individuals | Competitors::Teams(_) => {
                GameGrid::all_play_all(event, GameGrid::cycles(event), cycle..cycle + 1)
            }
        }
    }

    /// Players against rounds, without those who never checked in.
    pub fn by_round(event: &Tournament) -> GameGrid {
        let absent =
            event.round_indexes().map(|round| GridCell::Bye { round, kind: ByeKind::Absent });
        let mut cells = vec![absent.collect::<Vec<_>>(); event.players.len()];
        let games = game_cells(event).map(|game| (game.player, game.round, GridCell::Game(game)));
        let byes = event.indexed_rounds().flat_map(|(round, facts)| {
            facts
                .byes
                .iter()
                .map(move |bye| (bye.player, round, GridCell::Bye { round, kind: bye.kind }))
        });
        for (player, round, cell) in games.chain(byes) {
            if let Some(row) = event.index_of(player) {
                cells[row][round.index()] = cell;
            }
        }
        let no_shows = event.no_shows();
        let rows = everyone(event).into_iter().zip(cells).filter(|(id, _)| !no_shows.contains(id));
        let mut rows = Vec::from_iter(rows);
        match event.competitors() {
            Competitors::Individuals | Competitors::Teams(_) => {}
            Competitors::Sides(_) => rows.order_by_key(|(id, _)| {
                event.player(*id).map(|player| (player.side, player.reserve))
            }),
        }
        let (rows, cells) = rows.into_iter().unzip();
        GameGrid { rows, columns: Vec::new(), cells }
    }

    /// The first team against the second, in one cycle. A reserve has a line of his or her own,
    /// after that of the player replaced, so that every result stands beside the one who made it.
    fn teams(event: &Tournament, squads: &Squads, cycle: usize) -> GameGrid {
        let length = Squads::sizes(&event.players).into_iter().max().unwrap_or(1);
        let mut seatings = squads.seatings(event).unwrap_or_default();
        seatings.retain(|seating| seating.meeting.round / length == cycle);
        let games = Vec::from_iter(seatings.into_iter().map(|Seating { meeting, board }| {
            let (round, colour) = (RoundIndex::new(meeting.round), meeting.colour);
            let players = event.rounds[round].games[board].players;
            let (player, opponent) = (players[colour], players[!colour]);
            let lines = [(meeting.row, player), (meeting.column, opponent)];
            (lines, GridGame { round, board, colour, player, opponent })
        }));
        // A line is a seat and one of its holders. The games are in the order of their rounds.
        let [rows, columns] = Side::BOTH.map(|side| {
            let mut seen = BTreeSet::new();
            let lines = games.iter().map(|(lines, _)| lines[side as usize]);
            let mut lines = Vec::from_iter(lines.filter(|line| seen.insert(*line)));
            lines.order_by_key(|&(seat, _)| seat);
            lines
        });
        let games = BTreeMap::from_iter(games);
        let cell = |row, column| {
            games.get(&[row, column]).map_or(GridCell::Empty, |&game| GridCell::Game(game))
        };
        let cells =
            rows.iter().map(|&row| columns.iter().map(|&column| cell(row, column)).collect());
        let players = |lines: &[(usize, PlayerId)]| lines.iter().map(|&(_, id)| id).collect();
        GameGrid { rows: players(&rows), columns: players(&columns), cells: cells.collect() }
    }
}
