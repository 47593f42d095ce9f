//! Times the draw by lot, round by round: `cargo bench --bench swiss_lot`.

use std::time::{Duration, Instant};

use quadrille::model::Outcome;
use quadrille::pairing::swiss::{Position, lot};
use quadrille::rng::{Lots, Seed};

const MIXED: &[Outcome] = &[Outcome::WHITE_WINS, Outcome::DRAW, Outcome::BLACK_WINS];

fn main() {
    for (players, rounds) in [(130, 13), (40, 30), (300, 99), (1_000, 13), (2_000, 13), (9_999, 13)]
    {
        report("mixed results", players, rounds, MIXED, 0);
        report("ten clubs apart", players, rounds, MIXED, 10);
        report("two clubs apart", players, rounds, MIXED, 2);
        report("all drawn", players, rounds, &[Outcome::DRAW], 0);
        report("White always wins", players, rounds, &[Outcome::WHITE_WINS], 0);
        let mostly = [&[Outcome::WHITE_WINS; 17][..], MIXED].concat();
        report("White mostly wins", players, rounds, &mostly, 0);
    }
}

fn report(name: &str, players: usize, rounds: usize, outcomes: &[Outcome], clubs: usize) {
    let mut lots = Lots::new(Seed(1), 0);
    let mut position = Position {
        forbidden: (0..clubs).map(|club| (club..players).step_by(clubs).collect()).collect(),
        ..Position::new(players, rounds)
    };
    let mut times = Vec::new();
    for _ in 0..rounds {
        let start = Instant::now();
        let pairing = lot::pair(&position, Seed(1));
        times.push(start.elapsed());
        let Ok(pairing) = pairing else { break };
        position.record(&pairing, |_| outcomes[lots.below(outcomes.len())]);
    }
    let mean = times.iter().sum::<Duration>() / times.len() as u32;
    let worst = times.iter().max().copied().unwrap_or_default();
    let rounds = times.len();
    println!(
        "{players:>5} players, {rounds} rounds, {name:<18} mean {mean:>8.1?}, worst {worst:>8.1?}"
    );
}
