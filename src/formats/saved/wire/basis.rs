//! What each round was paired from, as stored. An event is saved at every key, so a basis is written
//! as its difference from what the file already says.

use std::collections::{BTreeMap, BTreeSet};
use std::num::NonZeroUsize;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Decimal, Scoring, Word, from_one, from_zero, read_round, write_round};
use crate::model::{self, ByeKind, Colour, Outcome, Player, PlayerId, Points};
use crate::pairing::swiss::{Method, Tally};
use crate::tournament::systems::swiss::{self, Seat, Swiss};
use crate::tournament::{Refusal, Tournament};

#[derive(Serialize, Deserialize)]
pub struct Basis {
    method: Word<Method>,
    rounds: usize,
    initial_colour: Word<Colour>,
    /// It is left out if it is still the event's.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    scoring: Option<Scoring>,
    order: NumberRuns,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    accelerated: Vec<(Vec<Decimal>, NumberRuns)>,
    /// The sets of players that were kept apart in this round and not in the one before.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    apart: Vec<Vec<u32>>,
    /// The sets that were kept apart in the round before and not in this one.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    lifted: Vec<Vec<u32>>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    games_then: Vec<GameThen>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    byes_then: Vec<(NonZeroUsize, u32, Word<ByeKind>)>,
    /// Version 2 lacks this field and those after it.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    avoided: Vec<Vec<u32>>,
    /// Each team's primary, secondary and previous score, in tenths.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    team_scores: Vec<[i32; 3]>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    rematch_gap: Option<usize>,
}

/// A list of players, as the first and the last of each run of today's starting numbers.
type NumberRuns = Vec<[NonZeroUsize; 2]>;

/// The round, the player, the player's colour, the opponent and the result.
type GameThen = (NonZeroUsize, u32, Word<Colour>, u32, Word<Outcome>);

/// No team can score this much, and two such scores can still be added.
const MOST_TENTHS: i32 = 10_000_000;

type Sets = BTreeSet<Vec<PlayerId>>;

pub fn write(event: &Tournament) -> Vec<Basis> {
    let none = Sets::new();
    let earlier = [&none].into_iter().chain(event.bases.iter().map(|basis| &basis.apart));
    event.bases.iter().zip(earlier).map(|(basis, apart)| write_one(basis, apart, event)).collect()
}

fn write_one(basis: &swiss::Basis, apart_before: &Sets, event: &Tournament) -> Basis {
    let ids = |set: &Vec<PlayerId>| set.iter().map(|id| id.0).collect();
    let accelerated = basis.accelerated.iter().map(|(points, players)| {
        (points.iter().copied().map(Decimal).collect(), write_runs(players, event))
    });
    let (mut games_then, mut byes_then) = (Vec::new(), Vec::new());
    for (&(round, PlayerId(player)), &seat) in &basis.superseded {
        let round = write_round(round);
        match seat {
            Seat::Game { opponent, colour, outcome } => {
                games_then.push((round, player, Word(colour), opponent.0, Word(outcome)))
            }
            Seat::Bye(kind) => byes_then.push((round, player, Word(kind))),
        }
    }
    Basis {
        method: Word(basis.method),
        rounds: basis.planned_rounds,
        initial_colour: Word(basis.initial_colour),
        scoring: (basis.scoring != event.scoring).then(|| basis.scoring.into()),
        order: write_runs(&basis.order, event),
        accelerated: accelerated.collect(),
        apart: basis.apart.difference(apart_before).map(ids).collect(),
        lifted: apart_before.difference(&basis.apart).map(ids).collect(),
        games_then,
        byes_then,
        rematch_gap: basis.rematch_gap,
        avoided: basis.avoided.iter().map(ids).collect(),
        team_scores: (basis.tallies.iter())
            .map(|own| [own.primary, own.secondary, own.previous].map(|it| it.hundredths() / 10))
            .collect(),
    }
}

fn write_runs(players: &[PlayerId], event: &Tournament) -> NumberRuns {
    let mut runs = NumberRuns::new();
    for &id in players {
        match runs.last_mut() {
            // A number from 1 is also the index of the next player.
            Some([_, last]) if event.players.get(last.get()).is_some_and(|next| next.id == id) => {
                *last = last.saturating_add(1)
            }
            _ => runs.extend(event.index_of(id).map(|index| [from_one(index); 2])),
        }
    }
    runs
}

pub fn read(
    stored: Vec<Basis>,
    players: &[Player],
    scoring: model::Scoring,
) -> Result<Vec<Arc<swiss::Basis>>, Refusal> {
    let mut apart = Sets::new();
    let read = |basis| read_one(basis, &mut apart, players, scoring).map(Arc::new);
    stored.into_iter().take(Swiss::MAX_ROUNDS).map(read).collect()
}

/// `apart` holds the sets of the round before, and is left with those of this one.
fn read_one(
    basis: Basis,
    apart: &mut Sets,
    players: &[Player],
    scoring: model::Scoring,
) -> Result<swiss::Basis, Refusal> {
    let ids = |set: Vec<u32>| Vec::from_iter(set.into_iter().map(PlayerId));
    basis.lifted.into_iter().for_each(|set| _ = apart.remove(&ids(set)));
    apart.extend(basis.apart.into_iter().map(ids));

    let (mut accelerated, mut is_taken) = (BTreeMap::new(), vec![false; players.len()]);
    for (points, runs) in basis.accelerated {
        let points = Vec::from_iter(points.into_iter().map(|points| points.0));
        accelerated.insert(points, read_runs(&runs, players, &mut is_taken)?);
    }
    let games = basis.games_then.into_iter().map(|(round, id, colour, opponent, outcome)| {
        (
            round,
            id,
            Seat::Game { opponent: PlayerId(opponent), colour: colour.0, outcome: outcome.0 },
        )
    });
    let byes = basis.byes_then.into_iter().map(|(round, id, kind)| (round, id, Seat::Bye(kind.0)));
    let seats =
        games.chain(byes).map(|(round, id, seat)| ((read_round(round), PlayerId(id)), seat));
    let tally = |tenths: [i32; 3]| {
        let [primary, secondary, previous] =
            tenths.map(|own| Points::from_tenths(own.clamp(-MOST_TENTHS, MOST_TENTHS)));
        Tally { primary, secondary, previous }
    };
    Ok(swiss::Basis {
        avoided: basis.avoided.into_iter().map(ids).collect(),
        tallies: basis.team_scores.into_iter().map(tally).collect(),
        rematch_gap: basis.rematch_gap.map(|gap| gap.min(Swiss::MAX_ROUNDS)),
        method: basis.method.0,
        planned_rounds: basis.rounds,
        initial_colour: basis.initial_colour.0,
        scoring: basis.scoring.map_or(scoring, Into::into),
        order: read_runs(&basis.order, players, &mut vec![false; players.len()])?,
        accelerated,
        apart: apart.clone(),
        superseded: seats.collect(),
    })
}

/// Refuses a number that nobody has, and one that `is_taken` already.
fn read_runs(
    runs: &NumberRuns,
    players: &[Player],
    is_taken: &mut [bool],
) -> Result<Vec<PlayerId>, Refusal> {
    let indexes = runs.iter().flat_map(|&[first, last]| from_zero(first)..last.get());
    let read = |index: usize| {
        let id = players.get(index).ok_or(Refusal::NotTheSchedule)?.id;
        if std::mem::replace(&mut is_taken[index], true) {
            Err(Refusal::IdUsedTwice(id))
        } else {
            Ok(id)
        }
    };
    indexes.map(read).collect()
}
