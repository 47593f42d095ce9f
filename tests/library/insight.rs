//! The graph of results and a cup's chances, against brute force.

use quadrille::insight::{Graph, chances};
use quadrille::model::{Outcome, Profile};
use quadrille::rng::{Lots, Seed};
use quadrille::tournament::Tournament;
use quadrille::tournament::systems::cup::Source;
use quadrille::tournament::systems::{Knockout, Numbering, RoundRobin, System};

use crate::cups::started;
use crate::setting::{cup_of, play};

#[test]
fn cycles_and_line_ups_of_any_results() {
    let mut lots = Lots::new(Seed(1), 0);
    let mut long_cycles = 0;
    for round in 0..600 {
        let n = 1 + round % 12;
        let pairs = (0..n).flat_map(|a| (0..a).map(move |b| (a, b)));
        let graph = Graph::new(
            n,
            pairs.filter_map(|(a, b)| [(a, b), (b, a)].get(lots.below(2 + round % 7)).copied()),
        );
        let triples =
            (0..n).flat_map(|a| (a + 1..n).flat_map(move |b| (a + 1..n).map(move |c| [a, b, c])));
        let triangles = Vec::from_iter(
            triples.filter(|&[a, b, c]| graph.beat(a, b) && graph.beat(b, c) && graph.beat(c, a)),
        );
        assert_eq!(Vec::from_iter(graph.triangles()), triangles);

        let mut reaches =
            Vec::from_iter((0..n).map(|a| Vec::from_iter((0..n).map(|b| graph.beat(a, b)))));
        for (via, a, b) in (0..n * n * n).map(|i| (i / n / n, i / n % n, i % n)) {
            reaches[a][b] |= reaches[a][via] && reaches[via][b];
        }
        assert_eq!(graph.cycle().is_some(), (0..n).any(|a| reaches[a][a]));
        if let Some(cycle) = graph.cycle() {
            assert!((0..cycle.len()).all(|i| graph.beat(cycle[i], cycle[(i + 1) % cycle.len()])));
            long_cycles += usize::from(triangles.is_empty());
        }

        let mut line = graph.line_up(0..n);
        assert!(line.windows(2).all(|pair| !graph.beat(pair[1], pair[0])));
        line.sort_unstable();
        assert_eq!(line, Vec::from_iter(0..n));
    }
    assert!(long_cycles > 0);
}

#[test]
fn two_who_met_twice_are_joined_by_their_total() {
    let event = play(
        started(System::RoundRobin(RoundRobin { cycles: 2, ..RoundRobin::default() }), 2),
        0,
        Outcome::WHITE_WINS,
    );
    let after = |outcome| Graph::of(&play(event.clone(), 1, outcome));
    assert!(after(Outcome::WHITE_WINS).are_level(1, 0));
    assert!(
        after(Outcome::DRAW).beat(0, 1)
            && after(Outcome::Forfeit { winner: Some(quadrille::Colour::White) }).beat(0, 1)
    );
}

fn cup(ratings: &[u16]) -> Tournament {
    let entries =
        ratings.iter().map(|&rating| Profile { rating: Some(rating), ..Profile::named("P") });
    let system = System::Knockout(Knockout { numbering: Numbering::Hand, ..Knockout::default() });
    Tournament::with_entries(Seed(1), system, vec![entries.collect()]).unwrap().started().unwrap()
}

/// Goes through all 2ⁿ⁻¹ ways in which the ties can end.
fn by_enumeration(ratings: &[u16]) -> Vec<f64> {
    let (ties, mut chances) = (cup_of(&cup(ratings)).ties, vec![0.0; ratings.len()]);
    for endings in 0..1_usize << ties.len() {
        let (mut winners, mut chance) = (Vec::new(), 1.0);
        for (place, tie) in ties.iter().enumerate() {
            let sides = tie.slot.sources.map(|source| match source {
                Source::Player(id) => id.0 as usize - 1,
                Source::Winner(tie) | Source::Loser(tie) => winners[tie],
            });
            let (winner, loser): (usize, usize) =
                (sides[endings >> place & 1], sides[!endings >> place & 1]);
            chance /=
                1.0 + 10_f64.powf((f64::from(ratings[loser]) - f64::from(ratings[winner])) / 400.0);
            winners.push(winner);
        }
        chances[winners[ties.len() - 1]] += chance;
    }
    chances
}

#[test]
fn chances_under_a_draw_are_exact() {
    let mut lots = Lots::new(Seed(2), 0);
    for players in [2, 3, 5, 7, 11] {
        let ratings = Vec::from_iter((0..players).map(|_| 1500 + lots.below(600) as u16));
        let found = chances::of(&cup(&ratings), &mut |_, _| ()).unwrap();
        assert!(
            found.drawn.iter().zip(by_enumeration(&ratings)).all(|(a, b)| (a - b).abs() < 1e-12)
        );
        assert!((found.average.iter().sum::<f64>() - 1.0).abs() < 1e-9);
    }
}

#[test]
fn the_average_is_over_all_draws_or_close_to_it() {
    let ratings = [2000, 1900, 1600];
    let found = chances::of(&cup(&ratings), &mut |_, _| ()).unwrap();
    let chance_of_first =
        |turn: usize| by_enumeration(&[0, 1, 2].map(|seat| ratings[(seat + 3 - turn) % 3]))[turn];
    assert!(
        found.sample.is_none()
            && (found.average[0] - (0..3).map(chance_of_first).sum::<f64>() / 3.0).abs() < 1e-12
    );
    // Among equals only the byes matter, and on average not even they.
    let equals = chances::of(&cup(&[1800; 11]), &mut |_, _| ()).unwrap();
    assert_eq!((equals.drawn[0], equals.drawn[10]), (0.125, 0.0625));
    assert!(
        equals.sample.is_some()
            && equals.average.iter().all(|chance| (chance - 1.0 / 11.0).abs() < 0.0005)
    );
}
