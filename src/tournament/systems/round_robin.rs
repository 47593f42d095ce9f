//! Everyone plays everyone, by a Berger table.

use super::{Competitors, Cost, Fixed, Numbering, Rules, Shape};
use crate::model::{ByColour, Bye, ByeKind, Game, Player, Round, RoundIndex};
use crate::pairing::berger::{self, Berger};
use crate::pairing::restricted_draw;
use crate::rng::Lots;
use crate::tournament::{Refusal, Tournament};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RoundRobin {
    pub cycles: usize,
    /// See [`Berger::with_swap`].
    pub swap: bool,
    pub numbering: Numbering,
    /// Restricts the lot so that club-mates do not meet in the last rounds.
    pub clubs_apart: bool,
    /// Four players follow the order of a quad, and not Berger's table.
    pub is_quad: bool,
    /// How many times in a row each round of the table is played, with the colours reversed each time.
    pub repeats: usize,
}

/// US Chess rule 30G. Everyone is level on colours after two rounds, so the third is tossed for.
const QUAD: [[[usize; 2]; 2]; 3] = [[[0, 3], [1, 2]], [[2, 0], [3, 1]], [[0, 1], [2, 3]]];

impl Default for RoundRobin {
    fn default() -> RoundRobin {
        RoundRobin {
            cycles: 1,
            swap: true,
            numbering: Numbering::Lot,
            clubs_apart: false,
            is_quad: false,
            repeats: 1,
        }
    }
}

impl RoundRobin {
    pub fn quad() -> RoundRobin {
        RoundRobin { numbering: Numbering::Rating, is_quad: true, ..RoundRobin::default() }
    }

    pub fn follows_quad(&self, players: usize) -> bool {
        self.is_quad && players == 4
    }

    /// Every second cycle has the colours reversed.
    fn quad_rounds(&self, event: &Tournament) -> Vec<Round> {
        let (mut seats, mut lots) = (QUAD, Lots::new(event.seed, 1));
        seats[2].iter_mut().for_each(|board| lots.shuffle(board));
        let round = |boards: [[usize; 2]; 2], cycle: usize| {
            let game = |[white, black]: [usize; 2]| {
                let game = Game::pending(ByColour { white, black }.map(|at| event.players[at].id));
                if cycle.is_multiple_of(2) { game } else { game.reversed() }
            };
            Round { games: boards.map(game).into(), byes: Vec::new() }
        };
        (0..self.cycles).flat_map(|cycle| seats.map(|boards| round(boards, cycle))).collect()
    }

    fn repeated(&self, rounds: impl Iterator<Item = Round>) -> Vec<Round> {
        let repeated = rounds.flat_map(|mut round| {
            (0..self.repeats).map(move |_| {
                let played = round.clone();
                round.games.iter_mut().for_each(|game| *game = game.reversed());
                played
            })
        });
        repeated.collect()
    }

    pub fn table(&self, players: usize) -> Result<Berger, Refusal> {
        let table = Berger::new(players, self.cycles).map_err(|error| match error {
            berger::SizeError::Players(0 | 1) => Refusal::TooFewPlayers,
            berger::SizeError::Players(_) => Refusal::TooManyPlayers { limit: berger::MAX_PLAYERS },
            berger::SizeError::Cycles(_) => Refusal::CyclesOutOfRange { limit: berger::MAX_CYCLES },
        })?;
        Ok(if self.swap { table.with_swap() } else { table })
    }

    /// The games between club-mates that the restricted draw could not avoid, with their rounds.
    pub fn late_clashes(&self, event: &Tournament) -> Vec<(RoundIndex, Game)> {
        if !self.clubs_apart || self.numbering != Numbering::Lot {
            return Vec::new();
        }
        let guarded = restricted_draw::guarded_rounds(event.players.len()) * self.repeats;
        let rounds = event.indexed_rounds().skip(event.rounds.len().saturating_sub(guarded));
        let games = rounds.flat_map(|(at, round)| round.games.iter().map(move |game| (at, *game)));
        games
            .filter(|(_, game)| {
                let clubs = game.players.map(|id| event.player(id)?.profile.club_key());
                clubs.white.is_some() && clubs.white == clubs.black
            })
            .collect()
    }
}

impl Rules for RoundRobin {
    fn shape(&self) -> Shape<'_> {
        Shape::Fixed(Fixed::RoundRobin(self))
    }

    fn competitors(&self) -> Competitors<'_> {
        Competitors::Individuals
    }

    fn cost(&self, players: &[Player]) -> Cost {
        let n = players.len();
        Cost {
            rounds: berger::rounds_in_cycle(n) * self.cycles * self.repeats,
            games: n * n.saturating_sub(1) / 2 * self.cycles * self.repeats,
        }
    }

    fn admits(&self, players: &[Player]) -> Result<(), Refusal> {
        self.table(players.len()).map(drop)
    }

    fn check(&self, event: &Tournament) -> Result<(), Refusal> {
        if !event.has_started() {
            return self.table(2).map(drop);
        }
        self.admits(&event.players)?;
        let games = event.rounds.iter().map(|round| round.games.len()).sum();
        let found = Cost { rounds: event.rounds.len(), games };
        if found == self.cost(&event.players) { Ok(()) } else { Err(Refusal::NotTheSchedule) }
    }

    fn numbering(&self) -> Numbering {
        self.numbering
    }

    fn set_numbering(&mut self, numbering: Numbering) {
        self.numbering = numbering;
    }

    fn opening(&self, event: &Tournament) -> Result<Vec<Round>, Refusal> {
        if self.follows_quad(event.players.len()) {
            return Ok(self.repeated(self.quad_rounds(event).into_iter()));
        }
        let id = |number: usize| event.players[number].id;
        let rounds = self.table(event.players.len())?.rounds().into_iter().map(|round| Round {
            games: round.boards.iter().map(|board| Game::pending(board.map(id))).collect(),
            byes: Vec::from_iter(round.rest.map(|at| Bye { player: id(at), kind: ByeKind::Rest })),
        });
        Ok(self.repeated(rounds))
    }

    fn draw(&self, players: &mut [Player], lots: &mut Lots) {
        lots.shuffle(players);
        if self.clubs_apart {
            let mut drawn: Vec<_> =
                players.iter().map(|p| (p.profile.club_key(), p.clone())).collect();
            restricted_draw::separate(&mut drawn, |a, b| a.0.is_some() && a.0 == b.0, lots);
            for (slot, (_, player)) in players.iter_mut().zip(drawn) {
                *slot = player;
            }
        }
    }
}
