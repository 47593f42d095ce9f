//! Times the Dutch pairing, round by round: `cargo bench --bench dutch [-- PLAYERS [ROUNDS]]`.

use std::env;
use std::time::{Duration, Instant};

use quadrille::model::Outcome;
use quadrille::pairing::swiss::{Position, baku, dutch};
use quadrille::rng::{Lots, Seed};

const MIXED: &[Outcome] = &[Outcome::WHITE_WINS, Outcome::DRAW, Outcome::BLACK_WINS];
const CLUBS: usize = 10;

#[rustfmt::skip]
const SIZES: [(usize, usize); 10] = [
    (40, 30), (300, 9), (300, 99), (1_000, 9), (1_000, 99), (2_000, 9), (2_000, 99),
    (9_999, 9), (9_999, 21), (9_999, 99),
];

/// What is done to the position before round 1.
type Twist = fn(&mut Position);

const CASES: [(&str, &[Outcome], Twist); 8] = [
    ("mixed results", MIXED, |_| {}),
    ("mixed, Baku", MIXED, accelerate),
    ("ten clubs, dealt", MIXED, |position| keep_apart(position, |player, _| player % CLUBS)),
    ("ten clubs, ranked", MIXED, |position| keep_apart(position, |at, all| at * CLUBS / all)),
    ("all drawn", &[Outcome::DRAW], |_| {}),
    ("all drawn, Baku", &[Outcome::DRAW], accelerate),
    ("White wins", &[Outcome::WHITE_WINS], |_| {}),
    ("White wins, Baku", &[Outcome::WHITE_WINS], accelerate),
];

fn main() {
    let asked: Vec<usize> = env::args().filter_map(|argument| argument.parse().ok()).collect();
    let sizes = match asked[..] {
        [] => SIZES.to_vec(),
        [players] => vec![(players, 9)],
        [players, rounds, ..] => vec![(players, rounds)],
    };
    for (players, rounds) in sizes {
        for (name, outcomes, twist) in CASES {
            let mut position = Position::new(players, rounds);
            twist(&mut position);
            let times = time_event(position, outcomes);
            let mean = times.iter().sum::<Duration>() / times.len() as u32;
            let (worst, round) = times.iter().copied().zip(1..).max().unwrap_or_default();
            print!("{players:>5} players, {:>2} rounds, {name:<18}", times.len());
            println!("mean {mean:>8.1?}, worst {worst:>8.1?} in round {round}");
        }
    }
}

fn keep_apart(position: &mut Position, club_of: fn(usize, usize) -> usize) {
    let players = position.entrants.len();
    let members = |club| (0..players).filter(|&at| club_of(at, players) == club).collect();
    position.forbidden = (0..CLUBS).map(members).collect();
}

fn accelerate(position: &mut Position) {
    let points = baku::virtual_points(position.planned_rounds, &position.scoring);
    let group = baku::group_size(position.entrants.len());
    position.entrants.iter_mut().take(group).for_each(|it| it.virtual_points = points.clone());
}

/// Ends early, with the time that it took to say so, at a round that cannot be paired.
fn time_event(mut position: Position, outcomes: &[Outcome]) -> Vec<Duration> {
    let mut lots = Lots::new(Seed(1), 0);
    let mut times = Vec::new();
    for _ in 0..position.planned_rounds {
        let start = Instant::now();
        let pairing = dutch::pair(&position);
        times.push(start.elapsed());
        let Ok(pairing) = pairing else { break };
        position.record(&pairing, |_| outcomes[lots.below(outcomes.len())]);
    }
    times
}
