//! The stored form of an event. These types are the file's, apart from the library's own, so that no
//! refactoring can change what is stored. Rounds and seats are counted from 1.

use std::num::NonZeroUsize;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

mod basis;
pub mod club;
mod cup;
mod details;
mod player;
mod ranking;
mod round;
pub mod sections;
mod square;
mod swiss;
mod teams;

use self::player::Player;
use self::round::Round;
use super::words::{Decimal, Digits, Word};
use crate::model::{self, BoardIndex, Colour, PlayerId, RoundIndex, Side};
use crate::pairing::scheveningen::Style;
use crate::tournament::systems::cup::TieId;
use crate::tournament::systems::{self, Numbering};
use crate::tournament::{Facts, LastIds, Refusal, Tournament};

#[derive(Serialize, Deserialize)]
pub struct Event {
    name: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    details: Option<details::Details>,
    seed: Digits,
    system: System,
    scoring: Scoring,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    ranking: Option<ranking::Ranking>,
    started: bool,
    players: Vec<Player>,
    rounds: Vec<Round>,
    /// Version 1 lacks this field and those after it.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    paired_from: Vec<basis::Basis>,
    /// Each tie is its id and those of its two players.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    ties: Vec<[u32; 3]>,
    #[serde(default)]
    last_ids: Ids,
    #[serde(default, skip_serializing_if = "is_default")]
    system_open: bool,
    #[serde(default, skip_serializing_if = "is_default", with = "player::SeedBy")]
    seed_by: model::SeedBy,
    /// Versions 1 and 2 lack this field.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    first_table: Option<NonZeroUsize>,
}

#[derive(Default, Serialize, Deserialize)]
struct Ids {
    player: u32,
    game: u32,
    tie: u32,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum System {
    RoundRobin {
        cycles: usize,
        swap: bool,
        numbering: Word<Numbering>,
        clubs_apart: bool,
        #[serde(default, skip_serializing_if = "is_default")]
        quad: bool,
        #[serde(default, skip_serializing_if = "is_default")]
        two_games: bool,
    },
    Swiss(swiss::Swiss),
    Scheveningen {
        teams: [String; 2],
        schedule: Word<Style>,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        square: Option<square::Square>,
        cycles: usize,
        numbering: Word<Numbering>,
        substitutions: Vec<Substitution>,
        #[serde(default, skip_serializing_if = "is_default")]
        top_boards_last: bool,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        decider: Option<Decider>,
    },
    Knockout(cup::Knockout),
    Match(cup::Match),
    TeamMatch {
        teams: [String; 2],
        legs: usize,
        first_colour: Word<Colour>,
        numbering: Word<Numbering>,
        substitutions: Vec<Substitution>,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        decider: Option<Decider>,
    },
    /// Versions 1 and 2 lack this system.
    Teams(Box<teams::Teams>),
}

#[derive(Serialize, Deserialize)]
struct Decider {
    winner: Word<Side>,
    by_lot: bool,
}

#[derive(Serialize, Deserialize)]
struct Substitution {
    round: NonZeroUsize,
    seat: NonZeroUsize,
    player: u32,
}

#[derive(Serialize, Deserialize)]
struct Scoring {
    win: Decimal,
    draw: Decimal,
    loss: Decimal,
    absence: Decimal,
    bye: Decimal,
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

fn from_one(index: usize) -> NonZeroUsize {
    NonZeroUsize::MIN.saturating_add(index)
}

fn write_round(round: RoundIndex) -> NonZeroUsize {
    from_one(round.index())
}

fn read_round(number: NonZeroUsize) -> RoundIndex {
    RoundIndex::new(from_zero(number))
}

fn from_zero(number: NonZeroUsize) -> usize {
    number.get() - 1
}

impl From<model::Scoring> for Scoring {
    fn from(model::Scoring { win, draw, loss, absence, bye }: model::Scoring) -> Scoring {
        let [win, draw, loss, absence, bye] = [win, draw, loss, absence, bye].map(Decimal);
        Scoring { win, draw, loss, absence, bye }
    }
}

impl From<Scoring> for model::Scoring {
    fn from(Scoring { win, draw, loss, absence, bye }: Scoring) -> Self {
        let [win, draw, loss, absence, bye] = [win, draw, loss, absence, bye].map(|it| it.0);
        model::Scoring { win, draw, loss, absence, bye }
    }
}

impl From<&Tournament> for Event {
    fn from(event: &Tournament) -> Event {
        let LastIds { player, game, tie } = event.last_ids;
        Event {
            name: event.name.clone(),
            details: (!is_default(&event.details)).then(|| (*event.details).clone().into()),
            seed: Digits(event.seed),
            system: event.system.clone().into(),
            scoring: event.scoring.into(),
            ranking: (!is_default(&event.ranking)).then(|| (*event.ranking).clone().into()),
            started: event.started,
            players: event.players.iter().map(Player::from).collect(),
            rounds: event.rounds.iter().map(|round| Round::from(&**round)).collect(),
            paired_from: basis::write(event),
            ties: event.tie_ids.iter().map(|(id, [a, b])| [id.0, a.0, b.0]).collect(),
            last_ids: Ids { player, game, tie },
            system_open: event.is_system_open,
            seed_by: event.seed_by,
            first_table: event.first_table.previous().map(|_| from_one(event.first_table.index())),
        }
    }
}

impl Event {
    pub fn into_facts(self) -> Result<Facts, Refusal> {
        let players = Vec::from_iter(self.players.into_iter().map(model::Player::from));
        let (scoring, Ids { player, game, tie }) = (self.scoring.into(), self.last_ids);
        let ties = self.ties.into_iter().map(|[id, a, b]| (TieId(id), [a, b].map(PlayerId)));
        let facts = Facts {
            name: self.name,
            details: Arc::new(self.details.map(Into::into).unwrap_or_default()),
            seed: self.seed.0,
            system: self.system.try_into()?,
            is_system_open: self.system_open && !self.started,
            seed_by: self.seed_by,
            scoring,
            ranking: Arc::new(self.ranking.map(Into::into).unwrap_or_default()),
            started: self.started,
            bases: basis::read(self.paired_from, &players, scoring)?,
            players: Arc::new(players),
            rounds: self.rounds.into_iter().map(|round| Arc::new(round.into())).collect(),
            tie_ids: Arc::new(ties.collect()),
            last_ids: LastIds { player, game, tie },
            first_table: BoardIndex::new(self.first_table.map_or(0, from_zero)),
            team_scores: None,
        };
        let Some(teams) = facts.teams().cloned() else { return Ok(facts) };
        // The games are stored for the sake of their ids, and must be those of the matches.
        let mut completed = facts.clone();
        teams.complete(&mut completed)?;
        if completed.rounds == facts.rounds { Ok(completed) } else { Err(Refusal::NotTheSchedule) }
    }
}

impl From<systems::System> for System {
    fn from(system: systems::System) -> System {
        let numbering = Word(system.rules().numbering());
        match system {
            systems::System::RoundRobin(systems::RoundRobin {
                cycles,
                swap,
                clubs_apart,
                is_quad: quad,
                repeats,
                ..
            }) => System::RoundRobin {
                cycles,
                swap,
                numbering,
                clubs_apart,
                quad,
                two_games: repeats == 2,
            },
            systems::System::Swiss(rules) => System::Swiss(rules.into()),
            systems::System::Scheveningen(rules) => System::Scheveningen {
                substitutions: write_substitutions(&rules.squads),
                decider: write_decider(&rules.squads),
                teams: rules.squads.names,
                schedule: Word(rules.style),
                square: rules.square.map(square::Square),
                top_boards_last: rules.top_boards_last,
                cycles: rules.cycles,
                numbering,
            },
            systems::System::Teams(teams) => System::Teams(Box::new((&teams).into())),
            systems::System::Knockout(rules) => System::Knockout(rules.into()),
            systems::System::Match(rules) => System::Match(rules.into()),
            systems::System::TeamMatch(rules) => System::TeamMatch {
                substitutions: write_substitutions(&rules.squads),
                decider: write_decider(&rules.squads),
                teams: rules.squads.names,
                legs: rules.legs,
                first_colour: Word(rules.first_colour),
                numbering,
            },
        }
    }
}

impl TryFrom<System> for systems::System {
    type Error = Refusal;

    fn try_from(system: System) -> Result<Self, Refusal> {
        Ok(match system {
            System::Teams(teams) => Self::Teams((*teams).try_into()?),
            System::RoundRobin {
                cycles,
                swap,
                numbering: Word(numbering),
                clubs_apart,
                quad,
                two_games,
            } => Self::RoundRobin(systems::RoundRobin {
                cycles,
                swap,
                numbering,
                clubs_apart,
                is_quad: quad,
                repeats: 1 + usize::from(two_games),
            }),
            System::Swiss(rules) => Self::Swiss(rules.into()),
            System::Scheveningen {
                teams,
                schedule,
                square,
                cycles,
                numbering,
                substitutions,
                top_boards_last,
                decider,
            } => Self::Scheveningen(systems::Scheveningen {
                squads: read_squads(teams, &substitutions, decider),
                style: schedule.0,
                square: square.map(|square| square.0),
                top_boards_last,
                cycles,
                numbering: numbering.0,
            }),
            System::Knockout(rules) => Self::Knockout(rules.into()),
            System::Match(rules) => Self::Match(rules.into()),
            System::TeamMatch { teams, legs, first_colour, numbering, substitutions, decider } => {
                Self::TeamMatch(systems::TeamMatch {
                    squads: read_squads(teams, &substitutions, decider),
                    legs,
                    first_colour: first_colour.0,
                    numbering: numbering.0,
                })
            }
        })
    }
}

fn write_substitutions(squads: &systems::Squads) -> Vec<Substitution> {
    let write = |change: &systems::Substitution| Substitution {
        round: write_round(change.round),
        seat: from_one(change.seat),
        player: change.player.0,
    };
    squads.substitutions.iter().map(write).collect()
}

fn write_decider(squads: &systems::Squads) -> Option<Decider> {
    squads.decider.map(|own| Decider { winner: Word(own.winner), by_lot: own.by_lot })
}

fn read_squads(
    names: [String; 2],
    substitutions: &[Substitution],
    decider: Option<Decider>,
) -> systems::Squads {
    let read = |change: &Substitution| systems::Substitution {
        round: read_round(change.round),
        seat: from_zero(change.seat),
        player: PlayerId(change.player),
    };
    let decider = decider.map(|own| systems::Decider { winner: own.winner.0, by_lot: own.by_lot });
    systems::Squads { names, substitutions: substitutions.iter().map(read).collect(), decider }
}
