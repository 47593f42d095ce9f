//! Two teams, and everyone plays everyone in the other one. The schedule pairs seats, so that a
//! reserve can take one over.

use std::sync::Arc;

use super::{Cost, Numbering, Rules, System};
use crate::model::{ByColour, Bye, ByeKind, Colour, Game, Player, PlayerId, Round, Team};
use crate::pairing::fairness::Meeting;
use crate::pairing::scheveningen::{MAX_TEAM, Schedule, Style};
use crate::tournament::{Facts, Refusal, Tournament, check, forfeits};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Scheveningen {
    /// May be empty; the page then says "Team I" and "Team II".
    pub names: [String; 2],
    pub style: Style,
    /// A schedule made by hand, which takes the place of the style's.
    pub square: Option<Schedule>,
    pub cycles: usize,
    pub numbering: Numbering,
    /// In the order in which they were made.
    pub substitutions: Vec<Substitution>,
}

/// From `round` on, `player` has the `seat` of his or her team. Both are counted from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Substitution {
    pub round: usize,
    pub seat: usize,
    pub player: PlayerId,
}

/// A game of the match as a cell of its square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Seating {
    pub meeting: Meeting,
    pub board: usize,
}

impl Default for Scheveningen {
    fn default() -> Scheveningen {
        Scheveningen {
            names: Default::default(),
            style: Style::Fair,
            square: None,
            cycles: 1,
            numbering: Numbering::Hand,
            substitutions: Vec::new(),
        }
    }
}

fn starters(players: &[Player], team: Team) -> impl Iterator<Item = PlayerId> {
    players.iter().filter(move |p| p.team == team && !p.reserve).map(|player| player.id)
}

impl Scheveningen {
    pub const MAX_CYCLES: usize = 2;

    /// How many seats each team has.
    pub fn sizes(players: &[Player]) -> [usize; 2] {
        Team::BOTH.map(|team| starters(players, team).count())
    }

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
        meetings.sort_by_key(|meeting| (meeting.round, meeting.row));
        Some(meetings)
    }

    /// Who has each of a team's seats in a round.
    pub fn line_up(&self, event: &Tournament, team: Team, round: usize) -> Vec<PlayerId> {
        let mut seats: Vec<PlayerId> = starters(&event.players, team).collect();
        for change in self.changes(event, team).filter(|change| change.round <= round) {
            if let Some(seat) = seats.get_mut(change.seat) {
                *seat = change.player;
            }
        }
        seats
    }

    /// Everyone who has had each of a team's seats, the starter first.
    pub fn seats(&self, event: &Tournament, team: Team) -> Vec<Vec<PlayerId>> {
        let mut seats = vec![Vec::new(); starters(&event.players, team).count()];
        for round in 0..event.rounds.len() {
            for (seat, player) in seats.iter_mut().zip(self.line_up(event, team, round)) {
                if !seat.contains(&player) {
                    seat.push(player);
                }
            }
        }
        seats
    }

    /// The substitutions of one team.
    fn changes(&self, event: &Tournament, team: Team) -> impl Iterator<Item = &Substitution> {
        let in_team = move |id| event.player(id).is_some_and(|player| player.team == team);
        self.substitutions.iter().filter(move |change| in_team(change.player))
    }

    /// The stored games by seat. `None` if one of them is not between two seats.
    pub fn seatings(&self, event: &Tournament) -> Option<Vec<Seating>> {
        let mut seatings = Vec::new();
        for (round, games) in event.rounds.iter().map(|round| &round.games).enumerate() {
            let [rows, columns] = Team::BOTH.map(|team| self.line_up(event, team, round));
            for (board, game) in games.iter().enumerate() {
                let colour = Colour::BOTH.into_iter().find(|&c| rows.contains(&game.players[c]))?;
                let row = rows.iter().position(|id| *id == game.players[colour])?;
                let column = columns.iter().position(|id| *id == game.players[!colour])?;
                seatings.push(Seating { meeting: Meeting { row, column, round, colour }, board });
            }
        }
        Some(seatings)
    }

    pub(super) fn may_become(&self, other: &Scheveningen) -> bool {
        *self == Scheveningen { names: self.names.clone(), ..other.clone() }
    }
}

impl Substitution {
    pub(in crate::tournament) fn apply(
        self,
        event: &Tournament,
        facts: &mut Facts,
    ) -> Result<(), Refusal> {
        event.after_start()?;
        let System::Scheveningen(rules) = &mut facts.system else {
            return Err(Refusal::NotInThisSystem);
        };
        let reserve = &event.players[event.find(self.player)?];
        if let Some(later) = rules.changes(event, reserve.team).find(|c| c.round > self.round) {
            return Err(Refusal::SeatSettled { round: later.round - 1 });
        }
        let seats = rules.line_up(event, reserve.team, self.round);
        let is_free = reserve.withdrawn.is_none() && !seats.contains(&self.player);
        let leaver = seats.get(self.seat).filter(|_| is_free && self.round < event.rounds.len());
        let leaver = *leaver.ok_or(Refusal::CannotTakeSeat(self.player))?;
        for round in (self.round..event.rounds.len()).rev() {
            let Round { games, byes } = Arc::make_mut(&mut facts.rounds[round]);
            for game in games {
                let Some(colour) = game.players.colour_of(&leaver) else { continue };
                if !event.is_open(game, round) {
                    return Err(Refusal::SeatSettled { round });
                }
                game.players[colour] = self.player;
                game.outcome = forfeits::unplayed(event.gone(game, round));
            }
            byes.iter_mut()
                .filter(|bye| bye.player == leaver)
                .for_each(|bye| bye.player = self.player);
        }
        rules.substitutions.push(self);
        Ok(())
    }
}

impl Rules for Scheveningen {
    fn cost(&self, players: &[Player]) -> Cost {
        let [rows, columns] = Self::sizes(players);
        Cost { rounds: rows.max(columns) * self.cycles, games: rows * columns * self.cycles }
    }

    fn admits(&self, players: &[Player]) -> Result<(), Refusal> {
        let seats =
            |team| self.square.as_ref().map(|own| [own.rows(), own.columns()][team as usize]);
        Team::BOTH.into_iter().zip(Self::sizes(players)).try_for_each(|(team, size)| match size {
            _ if let Some(seats) = seats(team).filter(|&seats| seats != size) => {
                Err(Refusal::NotTheSquaresSize { team, seats, players: size })
            }
            0 => Err(Refusal::EmptyTeam(team)),
            1..=MAX_TEAM => Ok(()),
            _ => Err(Refusal::TeamTooLarge(team)),
        })
    }

    fn check(&self, event: &Tournament) -> Result<(), Refusal> {
        self.names.iter().try_for_each(|name| check::name(name))?;
        if !(1..=Scheveningen::MAX_CYCLES).contains(&self.cycles) {
            return Err(Refusal::CyclesOutOfRange { limit: Scheveningen::MAX_CYCLES });
        }
        let mut planned = Cost { rounds: 0, games: 0 };
        if event.has_started() {
            self.admits(&event.players)?;
            planned = self.cost(&event.players);
        }
        let in_event =
            |c: &Substitution| c.round < planned.rounds && event.place(c.player).is_some();
        let agrees = event.rounds.len() == planned.rounds
            && self.substitutions.iter().all(in_event)
            && self.seatings(event).is_some_and(|seatings| seatings.len() == planned.games);
        if agrees { Ok(()) } else { Err(Refusal::NotTheSchedule) }
    }

    fn is_fixed(&self) -> bool {
        true
    }

    fn numbering(&self) -> Numbering {
        self.numbering
    }

    fn set_numbering(&mut self, numbering: Numbering) {
        self.numbering = numbering;
    }

    fn opening(&self, event: &Tournament) -> Result<Vec<Round>, Refusal> {
        let [rows, columns] = Team::BOTH.map(|team| self.line_up(event, team, 0));
        let meetings = self.meetings(Self::sizes(&event.players)).ok_or(Refusal::TooFewPlayers)?;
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

    /// One list becomes two teams: by club if there are just two clubs, or else down the middle.
    fn adopt(&self, facts: &mut Facts) {
        if facts.players.iter().any(|player| player.team == Team::Second) {
            return;
        }
        let mut clubs: Vec<_> = facts.players.iter().map(|p| p.profile.club_key()).collect();
        let first_club = clubs.first().cloned().flatten();
        clubs.sort();
        clubs.dedup();
        let by_club = matches!(clubs[..], [Some(_), Some(_)]);
        let half = facts.players.len().div_ceil(2);
        let mut names = self.names.clone();
        for (place, player) in facts.players_mut().iter_mut().enumerate().rev() {
            let is_first =
                if by_club { player.profile.club_key() == first_club } else { place < half };
            player.team = if is_first { Team::First } else { Team::Second };
            if by_club {
                names[player.team as usize].clone_from(&player.profile.club);
            }
        }
        facts.system = System::Scheveningen(Scheveningen { names, ..self.clone() });
    }

    fn admit_late(&self, player: &mut Player) -> Result<(), Refusal> {
        player.reserve = true;
        Ok(())
    }

    fn has_teams(&self) -> bool {
        true
    }

    fn reset(&mut self) {
        self.substitutions.clear();
    }
}
