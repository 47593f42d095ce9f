//! How teams score. A team event holds a tournament of its own in which the players are the teams
//! and the games are the matches, and these are the figures that it needs from the boards.

use super::{ByColour, ByeKind, Colour, GameId, PlayerId, Points, RoundIndex, Scoring};

/// A team is a player of the teams' own tournament.
pub type TeamId = PlayerId;

/// One of a team's two scores.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Measure {
    MatchPoints,
    GamePoints,
}

impl Measure {
    pub const BOTH: [Measure; 2] = [Measure::MatchPoints, Measure::GamePoints];

    pub fn other(self) -> Measure {
        Measure::BOTH[1 - self as usize]
    }

    /// FIDE's letters for it.
    pub fn code(self) -> &'static str {
        ["MP", "GP"][self as usize]
    }
}

/// Points that are taken off a team's scores. A negative amount is a bonus.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Penalty {
    pub team: TeamId,
    pub round: RoundIndex,
    /// The amounts stand in the order of [`Measure::BOTH`].
    pub points: [Points; 2],
    pub reason: String,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TeamScores {
    pub primary: Measure,
    pub boards: usize,
    /// What one game is worth.
    pub game: Scoring,
    /// The game points of the bye that a Swiss gives to the odd team.
    pub bye: Points,
    /// What the two teams of each match took on each board, in the order of the ids. A game that is
    /// still out stands here as a draw.
    pub matches: Vec<(GameId, Vec<ByColour<Points>>)>,
    pub penalties: Vec<Penalty>,
}

impl TeamScores {
    /// What a whole match is worth in game points.
    pub fn whole_match(&self) -> Scoring {
        let Scoring { win, draw, loss, .. } = self.game;
        let [win, draw, loss] = [win, draw, loss].map(|points| points.times(self.boards));
        Scoring { bye: self.bye, ..Scoring::new(win, draw, loss) }
    }

    pub fn boards_of(&self, id: GameId) -> &[ByColour<Points>] {
        let found = self.matches.binary_search_by_key(&id, |(own, _)| *own);
        found.map_or(&[], |at| &self.matches[at].1)
    }

    pub fn game_points(&self, id: GameId) -> ByColour<Points> {
        let total = |side: Colour| self.boards_of(id).iter().map(|board| board[side]).sum();
        ByColour { white: total(Colour::White), black: total(Colour::Black) }
    }

    /// What a round without a match counts on each board. The odd team's bye is a win there,
    /// whatever it was awarded (C.07, 12).
    pub fn bye_on_each_board(&self, kind: ByeKind) -> Points {
        match kind {
            ByeKind::Allocated | ByeKind::Full => self.game.win,
            ByeKind::Half => self.game.draw,
            ByeKind::Absent | ByeKind::Rest => Points::ZERO,
        }
    }

    /// What has been taken off one of a team's scores in the first `rounds`.
    pub fn deducted(&self, team: TeamId, measure: Measure, rounds: usize) -> Points {
        let own =
            self.penalties.iter().filter(|own| own.team == team && own.round.index() < rounds);
        own.map(|penalty| penalty.points[measure as usize]).sum()
    }
}
