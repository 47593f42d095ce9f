//! Builds the Scheveningen schedule of every pair of sizes, and prints the slowest.

use std::hint::black_box;
use std::time::{Duration, Instant};

use quadrille::pairing::scheveningen::{MAX_TEAM, Schedule, Style};

/// The best of five runs, which leaves out the machine's other work.
fn time(rows: usize, columns: usize) -> Duration {
    let once = |_| {
        let start = Instant::now();
        black_box(Schedule::new(black_box(rows), columns, Style::Fair).expect("a supported size"));
        start.elapsed()
    };
    (0..5).map(once).fold(Duration::MAX, Duration::min)
}

fn report(title: &str, sizes: impl Iterator<Item = (usize, usize)>) {
    let times = sizes.map(|(rows, columns)| (time(rows, columns), rows, columns));
    if let Some((time, rows, columns)) = times.max() {
        println!("Scheveningen, {title}: the slowest is {rows} by {columns}, {time:.2?}");
    }
}

fn main() {
    let sides = || 1..=MAX_TEAM;
    report("equal teams", sides().map(|side| (side, side)));
    report("any teams", sides().flat_map(|rows| sides().map(move |columns| (rows, columns))));
}
