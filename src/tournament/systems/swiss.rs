//! A Swiss: each round is paired from the results so far.

use super::{Cost, Numbering, Rules};
use crate::model::{Bye, ByeKind, Game, Player, Round};
use crate::pairing::swiss::{self, Entrant, Position, lot};
use crate::standings;
use crate::tournament::{Command, Refusal, Stage, Tournament};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Swiss {
    pub rounds: usize,
    pub numbering: Numbering,
}

impl Swiss {
    pub const MAX_ROUNDS: usize = 99;

    /// Enough rounds to find a winner and one or two more, but no more than are sure to pair.
    pub fn for_field(players: usize) -> Swiss {
        let usual = match players {
            0..=32 => 5,
            33..=96 => 7,
            _ => 9,
        };
        let rounds =
            if players < 2 { usual } else { usual.min(swiss::safe_rounds(players)).max(1) };
        Swiss { rounds, numbering: Numbering::Lot }
    }

    pub(super) fn may_become(&self, other: &Swiss) -> bool {
        self.numbering == other.numbering
    }

    /// Why the next round cannot be paired yet, if it cannot.
    pub fn readiness(&self, event: &Tournament) -> Result<(), Refusal> {
        match event.stage() {
            Stage::Pairing(_) => Ok(()),
            Stage::Entries => Err(Refusal::NotStarted),
            Stage::Finished => Err(Refusal::AllRoundsPaired),
            Stage::Playing(round) => Err(Refusal::ResultsMissing {
                round,
                boards: event.rounds[round].pending().collect(),
            }),
        }
    }

    pub fn next_round(&self, event: &Tournament) -> Result<Command, Refusal> {
        self.readiness(event)?;
        pair(event).map(Command::AddRound)
    }
}

fn pair(event: &Tournament) -> Result<Round, Refusal> {
    let round = event.rounds.len();
    let entrants: Vec<Entrant> = (standings::records(event).into_iter().zip(event.players.iter()))
        .map(|(record, player)| Entrant {
            present: !player.is_gone_in(round),
            ..Entrant::new(record)
        })
        .collect();
    if entrants.iter().filter(|entrant| entrant.present).count() < 2 {
        return Err(Refusal::TooFewPlayers);
    }
    let position =
        Position { entrants, scoring: event.scoring, ..Position::new(0, event.planned_rounds()) };
    let pairing = lot::pair(&position, event.seed).map_err(|_| Refusal::NoPairingLeft { round })?;
    let id = |place: usize| event.players[place].id;
    Ok(Round {
        games: pairing.boards.iter().map(|board| Game::pending(board.map(id))).collect(),
        byes: Vec::from_iter(
            pairing.bye.map(|at| Bye { player: id(at), kind: ByeKind::Allocated }),
        ),
    })
}

impl Rules for Swiss {
    fn cost(&self, players: &[Player]) -> Cost {
        Cost { rounds: self.rounds, games: players.len() / 2 * self.rounds }
    }

    fn admits(&self, players: &[Player]) -> Result<(), Refusal> {
        if players.len() < 2 { Err(Refusal::TooFewPlayers) } else { Ok(()) }
    }

    fn check(&self, event: &Tournament) -> Result<(), Refusal> {
        let (least, limit) = (event.rounds.len().max(1), Swiss::MAX_ROUNDS);
        let in_range = (least..=limit).contains(&self.rounds);
        if in_range { Ok(()) } else { Err(Refusal::RoundsOutOfRange { least, limit }) }
    }

    fn is_fixed(&self) -> bool {
        false
    }

    fn numbering(&self) -> Numbering {
        self.numbering
    }

    fn set_numbering(&mut self, numbering: Numbering) {
        self.numbering = numbering;
    }

    fn opening(&self, event: &Tournament) -> Result<Vec<Round>, Refusal> {
        Ok(vec![pair(event)?])
    }

    fn refit(&mut self, players_before: usize, players: usize) {
        if self.rounds == Swiss::for_field(players_before).rounds {
            self.rounds = Swiss::for_field(players).rounds;
        }
    }

    fn admit_late(&self, _player: &mut Player) -> Result<(), Refusal> {
        Ok(())
    }
}
