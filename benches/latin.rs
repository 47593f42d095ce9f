//! The lab's computations whose speed is promised.

use std::hint::black_box;
use std::time::{Duration, Instant};

use quadrille::latin::{MAX_ORDER, census, count, orthogonal};

fn time<T>(work: impl FnOnce() -> T) -> Duration {
    let start = Instant::now();
    black_box(work());
    start.elapsed()
}

fn main() {
    let pairs = (1..=MAX_ORDER).map(|order| (time(|| orthogonal::pair(black_box(order))), order));
    if let Some((time, order)) = pairs.max() {
        println!("Orthogonal pairs: the slowest is order {order}, {time:.2?}");
    }
    println!("Count of order 7: {:.2?}", time(|| count::count(black_box(7), &mut |_, _| ())));
    println!("Census of order 6: {:.2?}", time(|| census::census(black_box(6), &mut |_, _| ())));
}
