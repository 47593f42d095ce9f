//! From bare rounds to an event. Any rounds make a Swiss; some show that they are more than that.

mod cup;
pub mod matches;
pub mod outline;

use std::collections::BTreeSet;
use std::sync::Arc;

use crate::model::{
    Bye, ByeKind, Details, Game, Player, PlayerId, Profile, Round, RoundIndex, SeedBy, Side,
};
use crate::pairing::berger;
use crate::rng::Seed;
use crate::sorting::Sort;
use crate::standings::Standings;
use crate::tournament::systems::{Numbering, RoundRobin, Scheveningen, Shape, Swiss, System};
use crate::tournament::{Command, Facts, Refusal, Tournament};

/// The most that a file may have. Only a Swiss is held to fewer.
pub const MAX_ROUNDS: usize = 999;

/// Each gives the games of a Swiss under another system, if they fit it.
const WAYS: [fn(&Facts) -> Option<Tournament>; 4] =
    [cup::singles, round_robin, cup::knockout, scheveningen];

/// In `rounds`, a player's id is his or her number in `profiles`, from 1.
pub struct Found {
    pub name: String,
    pub details: Details,
    pub profiles: Vec<Profile>,
    pub rounds: Vec<Round>,
}

impl Found {
    /// Numbered by rating, with no tie-breaks: the file does not say which were used.
    pub fn into_swiss(self) -> Result<Tournament, Refusal> {
        let mut players = Vec::from_iter(
            (1..).map(PlayerId).zip(self.profiles).map(|(id, profile)| Player::new(id, profile)),
        );
        players.order_by_key(|player| player.profile.seeding(SeedBy::Fide));
        let usual = Swiss::for_field(players.len());
        let rounds = if self.rounds.is_empty() { usual.rounds } else { self.rounds.len() };
        checked(Facts {
            name: self.name,
            details: Arc::new(self.details),
            system: System::Swiss(Swiss { rounds, ..usual }),
            ranking: Arc::default(),
            started: !self.rounds.is_empty(),
            players: Arc::new(players),
            rounds: self.rounds.into_iter().map(Arc::new).collect(),
            is_system_open: false,
            ..Facts::clone(&Tournament::new(Seed::default()))
        })
    }
}

/// The Swiss itself or, if it has more rounds than a Swiss can, the system that its games show.
pub fn checked(swiss: Facts) -> Result<Tournament, Refusal> {
    match swiss.shape() {
        Shape::RoundByRound(rules) if rules.rounds > Swiss::MAX_ROUNDS => {}
        Shape::Fixed(_) | Shape::Matches(_) | Shape::RoundByRound(_) | Shape::Bracket(_) => {
            return Tournament::try_from(swiss);
        }
    }
    let mut byes = swiss.rounds.iter().flat_map(|round| &round.byes);
    let found = byes
        .all(|bye| bye.kind == ByeKind::Absent)
        .then(|| continue_berger(&swiss).or_else(|| WAYS.into_iter().find_map(|way| way(&swiss))));
    found.flatten().ok_or(Refusal::RoundsOutOfRange { least: 1, limit: Swiss::MAX_ROUNDS })
}

/// The same games under the system that they show, if everyone keeps the same points there.
pub fn recognise(swiss: &Tournament) -> Option<Tournament> {
    let points = |event: &Tournament| {
        BTreeSet::from_iter(
            event
                .players
                .iter()
                .zip(Standings::of(event).sheets)
                .map(|(player, sheet)| (player.id, sheet.points)),
        )
    };
    WAYS.into_iter().filter_map(|way| way(swiss)).find(|event| points(event) == points(swiss))
}

/// A round robin in progress, if its rounds so far are those of a Berger table.
pub fn continue_berger(swiss: &Facts) -> Option<Tournament> {
    let length = berger::rounds_in_cycle(swiss.players.len()).max(1);
    let cycles =
        swiss.system.rules().cost(&swiss.players).rounds.max(swiss.rounds.len()).div_ceil(length);
    let seated = |round: &Round| BTreeSet::from_iter(round.games.iter().map(|game| game.players));
    [true, false].into_iter().find_map(|swap| {
        let system = System::RoundRobin(RoundRobin {
            cycles,
            swap,
            numbering: Numbering::Hand,
            ..RoundRobin::default()
        });
        let mut facts = Facts::clone(&*started_anew(swiss, system, swiss.players.to_vec())?);
        for (planned, played) in facts.rounds.iter_mut().zip(&swiss.rounds) {
            let has_points = played.byes.iter().any(|bye| bye.kind != ByeKind::Absent);
            (seated(planned) == seated(played) && !has_points).then_some(())?;
            let planned = &mut Arc::make_mut(planned).games;
            planned.iter_mut().for_each(|game| {
                *game = *played.games.iter().find(|own| own.players == game.players).unwrap_or(game)
            });
        }
        Tournament::try_from(facts).ok()
    })
}

fn started_anew(swiss: &Facts, system: System, players: Vec<Player>) -> Option<Tournament> {
    let facts = Facts {
        system,
        started: false,
        players: Arc::new(players),
        rounds: Vec::new(),
        bases: Vec::new(),
        ..Facts::clone(swiss)
    };
    Tournament::try_from(facts).and_then(|event| event.apply(&event.opening()?)).ok()
}

/// How many cycles of `length` rounds there are, if in each of them `pairs` pairs meet once.
fn cycles(swiss: &Facts, length: usize, pairs: usize) -> Option<usize> {
    let is_whole = |cycle: &[Arc<Round>]| {
        let games = cycle.iter().flat_map(|round| &round.games);
        cycle.len() == length
            && games.clone().count() == pairs
            && BTreeSet::from_iter(games.map(Game::pair)).len() == pairs
    };
    (!swiss.rounds.is_empty() && swiss.rounds.chunks(length).all(is_whole))
        .then(|| swiss.rounds.len() / length)
}

/// The same games as a fixed schedule, in which whoever has no game rests.
fn fixed(swiss: &Facts, system: System, players: Vec<Player>) -> Option<Tournament> {
    let with_rests = |round: &Arc<Round>| {
        let resting =
            players.iter().filter(|player| !round.games.iter().any(|game| game.has(player.id)));
        Arc::new(Round {
            games: round.games.clone(),
            byes: resting.map(|player| Bye { player: player.id, kind: ByeKind::Rest }).collect(),
        })
    };
    let rounds = swiss.rounds.iter().map(with_rests).collect();
    Tournament::try_from(Facts {
        system,
        rounds,
        players: Arc::new(players),
        ..Facts::clone(swiss)
    })
    .ok()
}

fn round_robin(swiss: &Facts) -> Option<Tournament> {
    let n = Some(swiss.players.len()).filter(|&n| n > 2)?;
    let cycles = cycles(swiss, berger::rounds_in_cycle(n), n * (n - 1) / 2)?;
    fixed(
        swiss,
        System::RoundRobin(RoundRobin {
            cycles,
            numbering: Numbering::Hand,
            ..RoundRobin::default()
        }),
        swiss.players.to_vec(),
    )
}

/// The first player's opponents are the second team. Two rounds of four players show nothing.
fn scheveningen(swiss: &Facts) -> Option<Tournament> {
    let first = swiss.players.first()?.id;
    let games = swiss.rounds.iter().flat_map(|round| &round.games).filter(|game| game.has(first));
    let second = BTreeSet::from_iter(games.flat_map(Game::pair).filter(|&id| id != first));
    let sizes = Some([swiss.players.len() - second.len(), second.len()])
        .filter(|sizes| sizes[0].min(sizes[1]) > 2)?;
    let cycles = cycles(swiss, sizes[0].max(sizes[1]), sizes[0] * sizes[1])?;
    let players = swiss.players.iter().map(|player| Player {
        side: Side::BOTH[usize::from(second.contains(&player.id))],
        ..player.clone()
    });
    fixed(
        swiss,
        System::Scheveningen(Scheveningen { cycles, ..Scheveningen::default() }),
        players.collect(),
    )
}

/// Enters a game as it was played, if its players have one to play.
fn replay(event: Tournament, game: &Game) -> Option<Tournament> {
    let mut boards =
        event.rounds.iter().enumerate().flat_map(|(round, all)| {
            all.pending().map(move |board| (round, board, all.games[board]))
        });
    let (round, board, due) = boards.find(|(_, _, due)| due.pair() == game.pair())?;
    let seated = if due.players == game.players {
        event.clone()
    } else {
        event.apply(&Command::SwapColours { round: RoundIndex::new(round), board }).ok()?
    };
    seated
        .apply(&Command::SetOutcome { round: RoundIndex::new(round), board, outcome: game.outcome })
        .ok()
}
