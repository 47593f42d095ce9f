//! Changes to a round by hand. They know no pairing rule: [`Breach`](super::Breach) warns of those.

use crate::model::{BoardIndex, ByColour, Bye, ByeKind, Colour, Game, PlayerId, Round};
use crate::sorting::Sort;
use crate::tournament::{Facts, MAX_PLAYERS, Refusal};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    /// Exchanges the colours on this player's board. A result stays with the one who made it.
    SwapColours(PlayerId),
    /// Each takes the other's seat, or bye. A result stays on its board.
    SwapSeats(PlayerId, PlayerId),
    /// Seats these two together. Their former opponents are left without a game.
    Pair(ByColour<PlayerId>),
    /// Breaks up this player's board, or takes the bye away.
    Unseat(PlayerId),
    GiveBye(PlayerId),
}

pub fn unseat(round: &mut Round, id: PlayerId) {
    round.games.retain(|game| !game.has(id));
    round.byes.retain(|bye| bye.player != id);
}

impl Move {
    pub fn players(self) -> Vec<PlayerId> {
        match self {
            Move::SwapColours(id) | Move::Unseat(id) | Move::GiveBye(id) => vec![id],
            Move::SwapSeats(a, b) | Move::Pair(ByColour { white: a, black: b }) => vec![a, b],
        }
    }

    pub(super) fn apply(self, round: &mut Round, event: &Facts) -> Result<(), Refusal> {
        let boards = Vec::from_iter(self.players().into_iter().filter_map(|id| round.board_of(id)));
        let breaks_up = matches!(self, Move::Pair(_) | Move::Unseat(_) | Move::GiveBye(_));
        if let Some(&board) =
            boards.iter().find(|board| breaks_up && !round.games[**board].is_pending())
        {
            return Err(Refusal::BoardHasResult { board: event.table(board) });
        }
        if breaks_up {
            self.players().into_iter().for_each(|id| unseat(round, id));
        }
        match self {
            Move::SwapColours(_) => {
                if let Some(&board) = boards.first() {
                    round.games[board] = round.games[board].reversed();
                }
            }
            Move::SwapSeats(a, b) => {
                let other = |id| {
                    if id == a {
                        b
                    } else if id == b {
                        a
                    } else {
                        id
                    }
                };
                round.games.iter_mut().for_each(|game| game.players = game.players.map(other));
                // A bye that was asked for is not a seat, and does not pass to the other player.
                round
                    .byes
                    .retain(|bye| bye.kind == ByeKind::Allocated || ![a, b].contains(&bye.player));
                round.byes.iter_mut().for_each(|bye| bye.player = other(bye.player));
            }
            Move::Pair(players) => {
                let board = boards.into_iter().min().map_or(round.games.len(), BoardIndex::index);
                round.games.insert(board, Game::pending(players));
            }
            Move::Unseat(_) => {}
            Move::GiveBye(player) => round.byes.push(Bye { player, kind: ByeKind::Allocated }),
        }
        Ok(())
    }
}

/// Moves the games of pinned players to their tables, or as near as there are tables. The other
/// games keep their order.
pub fn pin(round: &mut Round, event: &Facts) {
    let board = |table: BoardIndex| table.index().saturating_sub(event.first_table.index());
    let pins = std::collections::BTreeMap::from_iter(
        event.players.iter().filter_map(|p| Some((p.id, board(p.table?)))),
    );
    let table =
        |game: &Game| Colour::BOTH.iter().filter_map(|side| pins.get(&game.players[*side])).min();
    let (mut pinned, mut games): (Vec<Game>, Vec<Game>) =
        round.games.iter().partition(|game| table(game).is_some());
    pinned.order_by_key(table);
    let mut free = 0;
    for game in pinned {
        // Of two who want one table, the second gets the next.
        let board = table(&game).map_or(free, |table| free.max(*table)).min(games.len());
        games.insert(board, game);
        free = board + 1;
    }
    round.games = games;
}

/// What was typed is not a number from 1 to `last`.
#[derive(Debug, PartialEq, Eq)]
pub struct NoSuchTable {
    pub last: usize,
}

/// Reads the number of a player's fixed table. An empty text means that there is none.
pub fn typed_table(typed: &str) -> Result<Option<BoardIndex>, NoSuchTable> {
    const LAST: usize = MAX_PLAYERS / 2;
    match typed.trim().parse() {
        _ if typed.trim().is_empty() => Ok(None),
        Ok(number @ 1..=LAST) => Ok(BoardIndex::from_number(number)),
        _ => Err(NoSuchTable { last: LAST }),
    }
}
