//! The Dutch engine against two slow and plain readings of the rules.

mod brute_force;
mod rules;
mod weighted;

use quadrille::model::{ByeKind, Entry, Outcome};
use quadrille::pairing::swiss::generator::{Recipe, generate};
use quadrille::pairing::swiss::{Position, dutch};
use quadrille::rng::{Lots, Seed};

use rules::Round;

/// A larger scoregroup has too many candidates to try them all.
const LARGEST_FOR_BRUTE_FORCE: usize = 7;

#[test]
fn small_events_are_paired_as_by_brute_force() {
    let (mut paired, mut impossible) = (0, 0);
    for seed in 0..250 {
        let players = 4 + seed as usize % 10;
        for position in positions(players, (players - 2).min(7), Seed(seed)) {
            let round = Round::new(&position);
            let mut groups = (0..round.players.len()).map(|start| round.scoregroup(start));
            if groups.all(|group| group.len() <= LARGEST_FOR_BRUTE_FORCE) {
                let expected = brute_force::pair(&round);
                assert_eq!(dutch::pair(&position), expected, "seed {seed}: {position:?}");
                *if expected.is_ok() { &mut paired } else { &mut impossible } += 1;
            }
        }
    }
    assert!(paired > 2_000 && impossible > 50, "{paired} paired, {impossible} impossible");
}

#[test]
fn larger_events_are_paired_as_by_weighted_matching() {
    let mut rounds = 0;
    for seed in 0..20 {
        for position in positions(14 + seed as usize, 9, Seed(seed)) {
            let expected = weighted::pair(&Round::new(&position));
            assert_eq!(dutch::pair(&position), expected, "seed {seed}: {position:?}");
            rounds += 1;
        }
    }
    assert!(rounds > 300, "{rounds} rounds");
}

/// Scoregroups that are large, or whose members want one colour or are kept apart, need long
/// exchanges and send many players down.
#[test]
fn lopsided_events_are_paired_as_by_weighted_matching() {
    let results =
        [&[Outcome::DRAW][..], &[Outcome::WHITE_WINS], &[Outcome::DRAW, Outcome::WHITE_WINS]];
    for seed in 0..24 {
        let mut lots = Lots::new(Seed(seed), 0);
        let (players, outcomes) = (20 + lots.below(30), results[seed as usize % results.len()]);
        let mut position = Position::new(players, 8);
        for _ in 0..seed % 4 {
            let first = lots.below(players);
            let club = (first..players).filter(|_| lots.below(5) > 0);
            position.forbidden.push(club.take(players * 2 / 5).collect());
        }
        for round in 1..=position.planned_rounds {
            let pairing = dutch::pair(&position);
            assert_eq!(
                pairing,
                weighted::pair(&Round::new(&position)),
                "seed {seed}, round {round}"
            );
            let Ok(pairing) = pairing else { break };
            position.record(&pairing, |_| outcomes[lots.below(outcomes.len())]);
        }
    }
}

/// In round 1 no criterion tells two candidates with as many pairs apart, so the order decides.
#[test]
fn with_few_games_allowed_the_earliest_exchange_is_found() {
    for seed in 0..200 {
        let mut lots = Lots::new(Seed(seed), 0);
        let players = 6 + lots.below(45);
        let mut position = Position::new(players, 5);
        let mut seats = Vec::from_iter(0..players);
        lots.shuffle(&mut seats);
        for (a, b) in (0..players).flat_map(|b| (0..b).map(move |a| (a, b))) {
            // Neighbours in `seats` may meet, so that there is a pairing.
            if a + 1 != b && lots.below(players) >= 2 {
                position.forbidden.push(vec![seats[a], seats[b]]);
            }
        }
        let (pairing, round) = (dutch::pair(&position), Round::new(&position));
        assert_eq!(pairing, weighted::pair(&round), "seed {seed}");
        if players <= 12 {
            assert_eq!(pairing, brute_force::pair(&round), "seed {seed}");
        }
        assert!(pairing.is_ok(), "seed {seed}");
    }
}

#[test]
fn progress_only_grows_and_ends_with_everyone() {
    let position = generate(&Recipe::new(301, 6), Seed(1)).unwrap().position;
    let present = position.entrants.iter().filter(|entrant| entrant.present).count();
    let mut reports = Vec::new();
    dutch::pair_reporting(&position, &mut |done, all| reports.push((done, all))).unwrap();
    assert!(reports.len() >= 10 && reports.is_sorted(), "{reports:?}");
    assert_eq!(reports.last(), Some(&(present, present)));
}

/// Before each round of a random event, and after it for one more, which may prove impossible.
/// Each comes twice, the second time as the last round, since only that has topscorers.
fn positions(players: usize, rounds: usize, seed: Seed) -> Vec<Position> {
    let Ok(event) = generate(&Recipe::varied(players, rounds, seed), seed) else {
        return Vec::new();
    };
    let before = |round: usize, planned_rounds| {
        let mut position = Position { planned_rounds, ..event.position.clone() };
        for entrant in &mut position.entrants {
            let next = entrant.record.drain(round..).next();
            entrant.present = !matches!(next, Some(Entry::Bye(kind)) if kind != ByeKind::Allocated);
        }
        position
    };
    (0..=rounds).flat_map(|round| [before(round, rounds + 2), before(round, round + 1)]).collect()
}
