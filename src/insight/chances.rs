//! Each player's chance of winning a cup, from the ratings alone.
//!
//! The chance of winning a tie is taken to be Elo's expected score. Colours and the length of the
//! ties are left out.

use serde::{Deserialize, Serialize};

use crate::rng::{Lots, Seed};
use crate::tournament::Tournament;
use crate::tournament::systems::Shape;
use crate::tournament::systems::cup::{Cup, Source};

/// Up to this many players, every draw is tried.
const MAX_EXHAUSTIVE: usize = 8;
/// One draw takes time in the square of the field, so a large one gets fewer.
const WORK: usize = 400_000_000;
const MAX_SAMPLE: usize = 40_000;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Chances {
    /// The chances with this draw before the first game, in starting order.
    pub drawn: Vec<f64>,
    /// The mean chances over draws in which anyone may get any seat.
    pub average: Vec<f64>,
    /// How many draws were sampled; `None` if all were tried.
    pub sample: Option<usize>,
}

/// A bracket as a sequence of merges. The seats are in order from the top, so that each tie joins
/// two neighbouring runs of them: `[start, middle, end]`.
struct Merges {
    seats: Vec<usize>,
    merges: Vec<[usize; 3]>,
}

impl Merges {
    fn of(event: &Tournament, cup: &Cup) -> Merges {
        fn visit(source: Source, sources: &[[Source; 2]], event: &Tournament, found: &mut Merges) {
            match source {
                Source::Player(player) => found.seats.extend(event.index_of(player)),
                Source::Winner(tie) | Source::Loser(tie) => {
                    let [start, middle] = sources[tie].map(|side| {
                        let start = found.seats.len();
                        visit(side, sources, event, found);
                        start
                    });
                    found.merges.push([start, middle, found.seats.len()]);
                }
            }
        }
        let mut found = Merges { seats: Vec::new(), merges: Vec::new() };
        let sources = Vec::from_iter(cup.ties.iter().map(|tie| tie.slot.sources));
        visit(Source::Winner(cup.last), &sources, event, &mut found);
        found
    }

    /// Adds each player's chance to `sums`. A player of strength a beats one of strength b with
    /// chance a / (a + b).
    fn add_chances(&self, seats: &[usize], strengths: &[f64], sums: &mut [f64]) {
        let strength = Vec::from_iter(seats.iter().map(|&player| strengths[player]));
        let (mut alive, mut survives) = (vec![1.0; seats.len()], vec![0.0; seats.len()]);
        for &[start, middle, end] in &self.merges {
            survives[start..end].fill(0.0);
            for a in start..middle {
                for b in middle..end {
                    let wins = strength[a] / (strength[a] + strength[b]);
                    survives[a] += alive[b] * wins;
                    survives[b] += alive[a] * (1.0 - wins);
                }
            }
            (start..end).for_each(|seat| alive[seat] *= survives[seat]);
        }
        seats.iter().zip(alive).for_each(|(&player, chance)| sums[player] += chance);
    }
}

/// Steps to the next arrangement in dictionary order; `false` after the last.
fn advance(seats: &mut [usize]) -> bool {
    let Some(pivot) = seats.windows(2).rposition(|pair| pair[0] < pair[1]) else { return false };
    let successor = seats.iter().rposition(|&seat| seat > seats[pivot]).unwrap_or(pivot);
    seats.swap(pivot, successor);
    seats[pivot + 1..].reverse();
    true
}

/// An unrated player counts as the lowest rated. `None` unless the event is a started cup in
/// which one lost tie puts a player out.
pub fn of(event: &Tournament, progress: &mut dyn FnMut(usize, usize)) -> Option<Chances> {
    let cup = match event.shape() {
        Shape::Bracket(bracket) if !bracket.is_double() => bracket.cup(event)?,
        Shape::Fixed(_) | Shape::Matches(_) | Shape::RoundByRound(_) | Shape::Bracket(_) => {
            return None;
        }
    };
    let (bracket, field) = (Merges::of(event, &cup), event.players.len());
    let ratings = || event.players.iter().map(|player| player.profile.rating);
    let lowest = ratings().flatten().min().unwrap_or_default();
    let strengths = Vec::from_iter(
        ratings().map(|rating| 10_f64.powf(f64::from(rating.unwrap_or(lowest) - lowest) / 400.0)),
    );
    let (mut drawn, mut sums) = (vec![0.0; field], vec![0.0; field]);
    bracket.add_chances(&bracket.seats, &strengths, &mut drawn);

    let sample = (field > MAX_EXHAUSTIVE).then(|| (WORK / (field * field)).min(MAX_SAMPLE));
    let (mut seats, mut lots, mut draws) = (Vec::from_iter(0..field), Lots::new(Seed(0), 0), 0);
    loop {
        if let Some(sample) = sample {
            lots.shuffle(&mut seats);
            if draws % (sample / 20) == 0 {
                progress(draws, sample);
            }
        }
        bracket.add_chances(&seats, &strengths, &mut sums);
        draws += 1;
        if sample.map_or_else(|| !advance(&mut seats), |sample| draws == sample) {
            // Equal players have equal averages, so pooling them takes out some of the noise.
            let pooled = |own: &f64| {
                let alike = Vec::from_iter((0..field).filter(|&other| strengths[other] == *own));
                alike.iter().map(|&other| sums[other]).sum::<f64>() / (alike.len() * draws) as f64
            };
            let average = strengths.iter().map(pooled).collect();
            return Some(Chances { drawn, average, sample });
        }
    }
}
