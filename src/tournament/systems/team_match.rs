//! Two teams, board against board, in one leg or several.

use super::{Competitors, Cost, Fixed, Numbering, Rules, Shape, Squads};
use crate::model::{ByColour, Colour, Game, Player, Round, RoundIndex, Side};
use crate::tournament::{Refusal, Tournament};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TeamMatch {
    pub squads: Squads,
    pub legs: usize,
    /// The first side's colour on board 1 in the first leg. It changes with each board and each leg.
    pub first_colour: Colour,
    pub numbering: Numbering,
}

impl Default for TeamMatch {
    fn default() -> TeamMatch {
        TeamMatch {
            squads: Squads::default(),
            legs: 1,
            first_colour: Colour::White,
            numbering: Numbering::Hand,
        }
    }
}

impl TeamMatch {
    pub const MAX_LEGS: usize = 12;
    pub const MAX_BOARDS: usize = 500;
}

impl Rules for TeamMatch {
    fn shape(&self) -> Shape<'_> {
        Shape::Fixed(Fixed::TeamMatch(self))
    }

    fn competitors(&self) -> Competitors<'_> {
        Competitors::Sides(&self.squads)
    }

    fn cost(&self, players: &[Player]) -> Cost {
        Cost { rounds: self.legs, games: self.legs * Squads::sizes(players)[0] }
    }

    fn admits(&self, players: &[Player]) -> Result<(), Refusal> {
        match Squads::sizes(players) {
            [0, _] => Err(Refusal::EmptyTeam(Side::First)),
            [_, 0] => Err(Refusal::EmptyTeam(Side::Second)),
            sizes if sizes[0] != sizes[1] => Err(Refusal::UnequalTeams(sizes)),
            [boards, _] if boards > TeamMatch::MAX_BOARDS => {
                Err(Refusal::TooManyPlayers { limit: 2 * TeamMatch::MAX_BOARDS })
            }
            _ => Ok(()),
        }
    }

    fn check(&self, event: &Tournament) -> Result<(), Refusal> {
        if !(1..=TeamMatch::MAX_LEGS).contains(&self.legs) {
            return Err(Refusal::CyclesOutOfRange { limit: TeamMatch::MAX_LEGS });
        }
        let seatings = self.squads.check(event)?;
        let is_by_board =
            seatings.iter().all(|seating| seating.meeting.row == seating.meeting.column);
        if is_by_board { Ok(()) } else { Err(Refusal::NotTheSchedule) }
    }

    fn numberings(&self) -> &'static [Numbering] {
        &[Numbering::Hand, Numbering::Rating]
    }

    fn numbering(&self) -> Numbering {
        self.numbering
    }

    fn set_numbering(&mut self, numbering: Numbering) {
        self.numbering = numbering;
    }

    fn opening(&self, event: &Tournament) -> Result<Vec<Round>, Refusal> {
        let [first, second] =
            Side::BOTH.map(|team| self.squads.line_up(event, team, RoundIndex::FIRST));
        let game = |leg: usize, board: usize| {
            let colour = if (leg + board).is_multiple_of(2) {
                self.first_colour
            } else {
                !self.first_colour
            };
            Game::pending(ByColour::with(colour, first[board], second[board]))
        };
        let leg = |leg| Round {
            games: (0..first.len()).map(|board| game(leg, board)).collect(),
            byes: Vec::new(),
        };
        Ok((0..self.legs).map(leg).collect())
    }
}
