//! One match: who sat at each board, and how the games ended.
//!
//! As in the competition, "White" is the first-named team, whatever colours its players have.

use std::cmp::Ordering;

use super::{LineUp, TeamRules, Teams};
use crate::model::{
    BoardIndex, ByColour, Colour, Date, Game, GameId, Outcome, PlayerId, Points, RoundIndex,
    Scoring, TeamId,
};
use crate::tournament::Refusal;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Board {
    /// Each team's player. An empty seat loses by forfeit.
    pub seats: ByColour<Option<PlayerId>>,
    /// The colour of the first-named team's player.
    pub colour: Colour,
    /// The result as the first-named team sees it. It stays pending where a seat is empty.
    pub outcome: Outcome,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Card {
    /// The id of the match in the competition.
    pub id: GameId,
    pub teams: ByColour<TeamId>,
    pub boards: Vec<Board>,
    /// Whether a team has handed in a line-up. Until it does, or until there is a result, its
    /// line-up follows the roster.
    pub is_named: ByColour<bool>,
    /// The day of a match that is not played with its round.
    pub day: Option<Date>,
}

/// A match in its round.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fixture<'a> {
    pub round: RoundIndex,
    /// Its place among the matches of the round.
    pub table: BoardIndex,
    pub card: &'a Card,
    /// How it ended, in the terms of the competition.
    pub outcome: Outcome,
    /// For each board, where its game stands among those of the event's round, if it has one.
    pub games: Vec<Option<BoardIndex>>,
}

impl Board {
    pub fn game(&self) -> Option<Game> {
        let players = ByColour::with(self.colour, self.seats.white?, self.seats.black?);
        Some(Game::new(players, self.outcome.seen_by(self.colour)))
    }

    /// The result, with an empty seat as a forfeit.
    pub fn result(&self) -> Outcome {
        match self.seats.map(|seat| seat.is_some()) {
            ByColour { white: true, black: true } => self.outcome,
            seated => Outcome::Forfeit { winner: seated.colour_of(&true) },
        }
    }
}

impl Card {
    pub(super) fn blank(id: GameId, teams: ByColour<TeamId>, rules: &TeamRules) -> Card {
        let board = |at| Board {
            seats: ByColour::default(),
            colour: rules.pattern.colour(at),
            outcome: Outcome::Pending,
        };
        let boards = (0..rules.boards).map(board).collect();
        Card { id, teams, boards, is_named: ByColour::default(), day: None }
    }

    pub fn line_up(&self, side: Colour) -> LineUp {
        self.boards.iter().map(|board| board.seats[side]).collect()
    }

    pub(super) fn seat(&mut self, side: Colour, line_up: &[Option<PlayerId>]) {
        self.boards.iter_mut().zip(line_up).for_each(|(board, seat)| board.seats[side] = *seat);
    }

    pub fn has(&self, player: PlayerId) -> bool {
        self.boards.iter().any(|board| board.seats.colour_of(&Some(player)).is_some())
    }

    pub fn has_results(&self) -> bool {
        self.boards.iter().any(|board| board.outcome != Outcome::Pending)
    }

    /// A team with nobody at any board forfeits the match.
    pub fn is_forfeited_by(&self, side: Colour) -> bool {
        self.boards.iter().all(|board| board.seats[side].is_none())
    }

    /// What the teams have on each board so far. A forfeited match is won on every board that has a player.
    pub fn points(&self, scoring: &Scoring) -> Vec<ByColour<Points>> {
        let is_absent = SIDES.map(|side| self.is_forfeited_by(side));
        let of = |board: &Board| {
            SIDES.map(|side| match (is_absent[side], is_absent[!side]) {
                (false, false) => board.result().points(side, scoring),
                _ if board.seats[side].is_some() => scoring.win,
                _ => Points::ZERO,
            })
        };
        self.boards.iter().map(of).collect()
    }

    pub fn total(&self, scoring: &Scoring) -> ByColour<Points> {
        let points = self.points(scoring);
        SIDES.map(|side| points.iter().map(|board| board[side]).sum())
    }

    /// A match counts as played if one of its games was, or if both teams won a board.
    pub fn outcome(&self, scoring: &Scoring) -> Outcome {
        let results = Vec::from_iter(self.boards.iter().map(Board::result));
        if results.contains(&Outcome::Pending) {
            return Outcome::Pending;
        }
        let has_won = SIDES.map(|side| results.contains(&Outcome::Forfeit { winner: Some(side) }));
        if results.iter().all(|own| own.played().is_none()) && !(has_won.white && has_won.black) {
            return Outcome::Forfeit { winner: has_won.colour_of(&true) };
        }
        let total = self.total(scoring);
        match total.white.cmp(&total.black) {
            Ordering::Greater => Outcome::WHITE_WINS,
            Ordering::Equal => Outcome::DRAW,
            Ordering::Less => Outcome::BLACK_WINS,
        }
    }

    /// The same match with the other team named first. The boards keep their pattern of colours
    /// unless they have results.
    pub(super) fn turn_round(&mut self) {
        let is_played = self.has_results();
        (self.teams, self.is_named) = (self.teams.reversed(), self.is_named.reversed());
        for board in &mut self.boards {
            let colour = if is_played { !board.colour } else { board.colour };
            *board =
                Board { seats: board.seats.reversed(), colour, outcome: board.outcome.reversed() };
        }
    }

    pub(super) fn check(
        &self,
        is_member: &dyn Fn(PlayerId, TeamId) -> bool,
    ) -> Result<(), Refusal> {
        if !(1..=TeamRules::MAX_BOARDS).contains(&self.boards.len()) {
            return Err(Refusal::BoardsOutOfRange { limit: TeamRules::MAX_BOARDS });
        }
        for (at, board) in self.boards.iter().enumerate() {
            if board.game().is_none() && board.outcome != Outcome::Pending {
                return Err(Refusal::MatchHasResults);
            }
            for side in Colour::BOTH {
                let Some(id) = board.seats[side] else { continue };
                if !is_member(id, self.teams[side]) {
                    return Err(Refusal::PlayedForTeam(id));
                }
                if self.boards[..at].iter().any(|earlier| earlier.seats[side] == Some(id)) {
                    return Err(Refusal::CannotTakeSeat(id));
                }
            }
        }
        Ok(())
    }
}

pub(super) const SIDES: ByColour<Colour> = ByColour { white: Colour::White, black: Colour::Black };

impl Fixture<'_> {
    pub fn is_over(&self) -> bool {
        self.outcome != Outcome::Pending
    }

    /// Whether there is a score to show.
    pub fn has_begun(&self) -> bool {
        self.is_over() || self.card.has_results()
    }
}

impl Teams {
    pub fn card(&self, id: GameId) -> Option<&Card> {
        self.cards.binary_search_by_key(&id, |card| card.id).ok().map(|at| &self.cards[at])
    }

    /// The matches of a published round.
    pub fn fixtures(&self, round: RoundIndex) -> Vec<Fixture<'_>> {
        let mut games = (0..).map(BoardIndex::new);
        let matches = self.competition.round(round).into_iter().flat_map(|own| own.boards());
        let fixtures = matches.filter_map(|(table, game)| {
            let card = self.card(game.id)?;
            let games = card.boards.iter().map(|board| board.game().and_then(|_| games.next()));
            Some(Fixture { round, table, card, outcome: game.outcome, games: games.collect() })
        });
        fixtures.collect()
    }

    /// The match of each game of a published round, in the order of the games.
    pub fn cards_by_game(&self, round: RoundIndex) -> impl Iterator<Item = &Card> {
        let fixtures = self.fixtures(round).into_iter();
        fixtures
            .flat_map(|Fixture { card, games, .. }| games.into_iter().flatten().map(move |_| card))
    }

    pub fn all_fixtures(&self) -> impl Iterator<Item = Fixture<'_>> {
        self.competition.round_indexes().flat_map(|round| self.fixtures(round))
    }

    /// Whether a match with results has the player in a line-up.
    pub fn has_played(&self, player: PlayerId) -> bool {
        self.cards.iter().any(|card| card.has(player) && card.has_results())
    }
}
