//! An event laid out as a grid: which game stands in which cell. Holds no results, so a grid
//! stays the same while they come in.

use std::cmp::Reverse;
use std::collections::BTreeSet;
use std::mem::take;

use crate::model::{ByeKind, Colour, PlayerId, Team};
use crate::standings::Standings;
use crate::tournament::Tournament;
use crate::tournament::systems::Squads;

/// A game as the player of its row sees it. Rounds and boards are counted from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GameCell {
    pub round: usize,
    pub board: usize,
    pub colour: Colour,
    pub player: PlayerId,
    pub opponent: PlayerId,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cell {
    Game(GameCell),
    Bye {
        round: usize,
        kind: ByeKind,
    },
    /// Where a player would meet himself.
    Diagonal,
}

/// Everyone who has had a row or a column: one player, or more where a reserve took over.
pub type Seat = Vec<PlayerId>;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Table {
    pub rows: Vec<Seat>,
    /// Empty where the columns are rounds.
    pub columns: Vec<Seat>,
    /// By row. A column has one cell for each cycle shown.
    pub cells: Vec<Vec<Cell>>,
}

/// Both views of each game.
fn game_cells(event: &Tournament) -> impl Iterator<Item = GameCell> {
    event.rounds.iter().enumerate().flat_map(|(round, facts)| {
        facts.games.iter().enumerate().flat_map(move |(board, game)| {
            Colour::BOTH.map(|colour| {
                let (player, opponent) = (game.players[colour], game.players[!colour]);
                GameCell { round, board, colour, player, opponent }
            })
        })
    })
}

fn everyone(event: &Tournament) -> Vec<Seat> {
    event.players.iter().map(|player| vec![player.id]).collect()
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Order {
    Number,
    Place,
    Name,
    Rating,
}

impl Table {
    /// The rows of a table with one for each player, sorted, and if anything is `typed`, searched.
    pub fn arranged(mut self, event: &Tournament, order: Order, typed: &str) -> Table {
        let mut players = Vec::from_iter(0..self.rows.len());
        match order {
            Order::Number => {}
            Order::Place => {
                players = Standings::of(event).lines().iter().map(|line| line.player).collect()
            }
            Order::Name => {
                players.sort_by_cached_key(|&player| event.players[player].profile.name_key())
            }
            Order::Rating => {
                players.sort_by_key(|&player| Reverse(event.players[player].profile.rating))
            }
        }
        if !typed.trim().is_empty() {
            let found = BTreeSet::from_iter(event.search(typed));
            players.retain(|&player| found.contains(&event.players[player].id));
        }
        let (rows, cells) = players
            .into_iter()
            .map(|row| (take(&mut self.rows[row]), take(&mut self.cells[row])))
            .unzip();
        Table { rows, cells, ..self }
    }

    /// Players against players, with the `shown` cycles of a round robin side by side.
    pub fn all_play_all(event: &Tournament, cycles: usize, shown: std::ops::Range<usize>) -> Table {
        let (n, length) = (event.players.len(), event.rounds.len() / cycles);
        let mut cells = vec![vec![Cell::Diagonal; n * shown.len()]; n];
        for game in game_cells(event).filter(|game| shown.contains(&(game.round / length))) {
            if let (Some(row), Some(column)) =
                (event.place(game.player), event.place(game.opponent))
            {
                cells[row][column * shown.len() + game.round / length - shown.start] =
                    Cell::Game(game);
            }
        }
        Table { rows: everyone(event), columns: everyone(event), cells }
    }

    /// How many squares of players against players the event has: one for each cycle of a fixed
    /// schedule in which all of one side meet all of the other.
    pub fn cycles(event: &Tournament) -> usize {
        if event.has_started() { event.system.rules().cycles() } else { 0 }
    }

    /// One of those squares.
    pub fn square(event: &Tournament, cycle: usize) -> Table {
        match event.system.squads() {
            Some(squads) => Table::teams(event, squads, cycle),
            None => Table::all_play_all(event, Table::cycles(event), cycle..cycle + 1),
        }
    }

    /// Players against rounds.
    pub fn by_round(event: &Tournament) -> Table {
        let absent =
            (0..event.rounds.len()).map(|round| Cell::Bye { round, kind: ByeKind::Absent });
        let mut cells = vec![absent.collect::<Vec<_>>(); event.players.len()];
        let games = game_cells(event).map(|game| (game.player, game.round, Cell::Game(game)));
        let byes = event.rounds.iter().enumerate().flat_map(|(round, facts)| {
            facts
                .byes
                .iter()
                .map(move |bye| (bye.player, round, Cell::Bye { round, kind: bye.kind }))
        });
        for (player, round, cell) in games.chain(byes) {
            if let Some(row) = event.place(player) {
                cells[row][round] = cell;
            }
        }
        Table { rows: everyone(event), columns: Vec::new(), cells }
    }

    /// The first team's seats against the second's, in one cycle.
    fn teams(event: &Tournament, squads: &Squads, cycle: usize) -> Table {
        let [rows, columns] = Team::BOTH.map(|team| squads.seats(event, team));
        let length = rows.len().max(columns.len());
        let mut cells = vec![vec![Cell::Diagonal; columns.len()]; rows.len()];
        let seatings = squads.seatings(event).unwrap_or_default().into_iter();
        for seating in seatings.filter(|seating| seating.meeting.round / length == cycle) {
            let (meeting, board) = (seating.meeting, seating.board);
            let (round, colour) = (meeting.round, meeting.colour);
            let players = event.rounds[round].games[board].players;
            let game = GameCell {
                round,
                board,
                colour,
                player: players[colour],
                opponent: players[!colour],
            };
            cells[meeting.row][meeting.column] = Cell::Game(game);
        }
        Table { rows, columns, cells }
    }
}
