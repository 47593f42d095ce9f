//! Two teams, and everyone plays everyone in the other one.

use super::{Competitors, Cost, Fixed, Numbering, Rules, Shape, Squads};
use crate::model::{ByColour, Bye, ByeKind, Game, Player, Round, RoundIndex, Side};
use crate::pairing::fairness::Meeting;
use crate::pairing::scheveningen::{MAX_TEAM, Schedule, Style};
use crate::sorting::Sort;
use crate::tournament::{Refusal, Tournament};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Scheveningen {
    pub squads: Squads,
    pub style: Style,
    /// A schedule made by hand, which takes the place of the style's.
    pub square: Option<Schedule>,
    /// Whether the last round is board 1 against board 1, board 2 against board 2, and so on.
    pub top_boards_last: bool,
    pub cycles: usize,
    pub numbering: Numbering,
}

impl Default for Scheveningen {
    fn default() -> Scheveningen {
        Scheveningen {
            squads: Squads::default(),
            style: Style::Fair,
            square: None,
            top_boards_last: false,
            cycles: 1,
            numbering: Numbering::Hand,
        }
    }
}

impl Scheveningen {
    pub const MAX_CYCLES: usize = 2;

    /// Every game of a match between teams of these sizes, in the order of play.
    pub fn meetings(&self, [rows, columns]: [usize; 2]) -> Option<Vec<Meeting>> {
        let schedule = match &self.square {
            Some(own) => {
                Some(own.clone()).filter(|own| [own.rows(), own.columns()] == [rows, columns])?
            }
            None => Schedule::new(rows, columns, self.style).ok()?,
        };
        let length = schedule.rounds();
        let mut meetings = Vec::new();
        for (row, column) in (0..rows).flat_map(|row| (0..columns).map(move |column| (row, column)))
        {
            let cell = schedule.cell(row, column);
            meetings.push(Meeting { row, column, round: cell.round, colour: cell.colour });
            if self.cycles == 2 {
                // Going back through the rounds, everyone changes colour between the cycles.
                let round = 2 * length - 1 - cell.round;
                meetings.push(Meeting { row, column, round, colour: !cell.colour });
            }
        }
        if self.top_boards_last && self.square.is_none() {
            level_last_round(&mut meetings, [rows, columns]);
        }
        meetings.order_by_key(|meeting| (meeting.round, meeting.row));
        Some(meetings)
    }
}

/// Renumbers the seats so that equal ones meet in the last round. Every seat keeps some seat's whole
/// sequence of colours, and every round its colours, so the match is exactly as fair as it was.
fn level_last_round(meetings: &mut [Meeting], [rows, columns]: [usize; 2]) {
    let last = meetings.iter().map(|meeting| meeting.round).max();
    let finals = || meetings.iter().filter(|meeting| Some(meeting.round) == last);
    // Those who play in the last round come first, and those who rest in it follow.
    let order = |playing: Vec<usize>, size: usize| {
        let resting = (0..size).filter(|seat| !playing.contains(seat));
        Vec::from_iter(playing.iter().copied().chain(resting))
    };
    let row_order = order(finals().map(|meeting| meeting.row).collect(), rows);
    let column_order = order(finals().map(|meeting| meeting.column).collect(), columns);
    let renumbered =
        |order: &[usize], seat| order.iter().position(|&old| old == seat).unwrap_or(seat);
    for meeting in meetings {
        meeting.row = renumbered(&row_order, meeting.row);
        meeting.column = renumbered(&column_order, meeting.column);
    }
}

impl Rules for Scheveningen {
    fn shape(&self) -> Shape<'_> {
        Shape::Fixed(Fixed::Scheveningen(self))
    }

    fn competitors(&self) -> Competitors<'_> {
        Competitors::Sides(&self.squads)
    }

    fn cost(&self, players: &[Player]) -> Cost {
        let [rows, columns] = Squads::sizes(players);
        Cost { rounds: rows.max(columns) * self.cycles, games: rows * columns * self.cycles }
    }

    fn admits(&self, players: &[Player]) -> Result<(), Refusal> {
        let seats =
            |side| self.square.as_ref().map(|own| [own.rows(), own.columns()][side as usize]);
        Side::BOTH.into_iter().zip(Squads::sizes(players)).try_for_each(|(side, size)| match size {
            _ if let Some(seats) = seats(side).filter(|&seats| seats != size) => {
                Err(Refusal::NotTheSquaresSize { side, seats, players: size })
            }
            0 => Err(Refusal::EmptyTeam(side)),
            1..=MAX_TEAM => Ok(()),
            _ => Err(Refusal::TeamTooLarge(side)),
        })
    }

    fn check(&self, event: &Tournament) -> Result<(), Refusal> {
        if !(1..=Scheveningen::MAX_CYCLES).contains(&self.cycles) {
            return Err(Refusal::CyclesOutOfRange { limit: Scheveningen::MAX_CYCLES });
        }
        self.squads.check(event).map(drop)
    }

    fn numbering(&self) -> Numbering {
        self.numbering
    }

    fn set_numbering(&mut self, numbering: Numbering) {
        self.numbering = numbering;
    }

    fn opening(&self, event: &Tournament) -> Result<Vec<Round>, Refusal> {
        let [rows, columns] =
            Side::BOTH.map(|side| self.squads.line_up(event, side, RoundIndex::FIRST));
        let meetings =
            self.meetings(Squads::sizes(&event.players)).ok_or(Refusal::TooFewPlayers)?;
        let rounds = meetings.chunk_by(|a, b| a.round == b.round).map(|meetings| {
            let pairs =
                meetings.iter().map(|m| ByColour::with(m.colour, rows[m.row], columns[m.column]));
            let games: Vec<Game> = pairs.map(Game::pending).collect();
            let resting =
                rows.iter().chain(&columns).filter(|id| !games.iter().any(|g| g.has(**id)));
            let byes = resting.map(|&player| Bye { player, kind: ByeKind::Rest }).collect();
            Round { games, byes }
        });
        Ok(rounds.collect())
    }
}
