//! The games and the byes of a round, as they are stored.

use std::ops::{Index, IndexMut};
use std::sync::Arc;

use super::{BoardIndex, ByColour, Colour, Outcome, PlayerId, RoundIndex};

/// An id names one game between two players, whatever its board and colours. If either player is
/// replaced, it is another game. An id is never dealt again.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct GameId(pub u32);

impl GameId {
    /// A game has this id until it becomes part of an event, which deals it a real one.
    pub const UNDEALT: GameId = GameId(0);
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Game {
    pub id: GameId,
    pub players: ByColour<PlayerId>,
    pub outcome: Outcome,
}

impl Game {
    pub fn new(players: ByColour<PlayerId>, outcome: Outcome) -> Game {
        Game { id: GameId::UNDEALT, players, outcome }
    }

    pub fn pending(players: ByColour<PlayerId>) -> Game {
        Game::new(players, Outcome::Pending)
    }

    /// The same game with the colours exchanged. A result stays with the player who made it.
    pub fn reversed(self) -> Game {
        Game { players: self.players.reversed(), outcome: self.outcome.reversed(), ..self }
    }

    /// The two players whatever their colours, the lower id first.
    pub fn pair(&self) -> [PlayerId; 2] {
        let ByColour { white, black } = self.players;
        [white.min(black), white.max(black)]
    }

    pub fn is_pending(&self) -> bool {
        self.outcome == Outcome::Pending
    }

    /// Those who did not come to the board.
    pub fn forfeited_by(&self) -> impl Iterator<Item = PlayerId> + use<> {
        let Game { players, outcome, .. } = *self;
        let is_absent = move |side: &Colour| matches!(outcome, Outcome::Forfeit { winner } if winner != Some(*side));
        Colour::BOTH.into_iter().filter(is_absent).map(move |side| players[side])
    }

    pub fn has(&self, player: PlayerId) -> bool {
        self.players.colour_of(&player).is_some()
    }
}

/// Why a player has no game in a round.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ByeKind {
    /// The odd player of a Swiss round: FIDE's pairing-allocated bye.
    Allocated,
    /// Granted by the arbiter, worth a win.
    Full,
    /// Asked for in advance, worth a draw.
    Half,
    /// Absent, withdrawn or not yet entered.
    Absent,
    /// A free round of a fixed schedule.
    Rest,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bye {
    pub player: PlayerId,
    pub kind: ByeKind,
}

/// A player who is in neither list was absent.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Round {
    /// The games are in board order.
    pub games: Vec<Game>,
    pub byes: Vec<Bye>,
}

impl Round {
    pub fn boards(&self) -> impl Iterator<Item = (BoardIndex, &Game)> {
        BoardIndex::first(self.games.len()).zip(&self.games)
    }

    pub fn game(&self, board: BoardIndex) -> Option<Game> {
        self.games.get(board.index()).copied()
    }

    pub fn board_of(&self, player: PlayerId) -> Option<BoardIndex> {
        self.games.iter().position(|game| game.has(player)).map(BoardIndex::new)
    }

    /// The boards that have no result yet.
    pub fn pending(&self) -> impl Iterator<Item = BoardIndex> {
        self.boards().filter(|(_, game)| game.is_pending()).map(|(board, _)| board)
    }

    pub fn is_finished(&self) -> bool {
        self.pending().next().is_none()
    }

    pub fn has_results(&self) -> bool {
        self.games.iter().any(|game| !game.is_pending())
    }

    /// How many games have been played on the board.
    pub fn played(&self) -> usize {
        self.games.iter().filter(|game| game.outcome.played().is_some()).count()
    }

    /// Everyone who has a game or a bye.
    pub fn players(&self) -> impl Iterator<Item = PlayerId> {
        let seated = self.games.iter().flat_map(|game| [game.players.white, game.players.black]);
        seated.chain(self.byes.iter().map(|bye| bye.player))
    }
}

impl Index<RoundIndex> for Vec<Arc<Round>> {
    type Output = Arc<Round>;

    fn index(&self, round: RoundIndex) -> &Arc<Round> {
        &self[round.index()]
    }
}

impl IndexMut<RoundIndex> for Vec<Arc<Round>> {
    fn index_mut(&mut self, round: RoundIndex) -> &mut Arc<Round> {
        &mut self[round.index()]
    }
}

impl Index<BoardIndex> for Vec<Game> {
    type Output = Game;

    fn index(&self, board: BoardIndex) -> &Game {
        &self[board.index()]
    }
}

impl IndexMut<BoardIndex> for Vec<Game> {
    fn index_mut(&mut self, board: BoardIndex) -> &mut Game {
        &mut self[board.index()]
    }
}
