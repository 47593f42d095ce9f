use std::collections::{BTreeMap, BTreeSet};

use quadrille::lab::Board;
use quadrille::pairing::schiller::{self, Schiller, Verdict};
use quadrille::tournament::systems::Kind;
use serde_json::json;

use crate::command::{json_of, run};
use crate::team_setting::entered;

#[test]
fn everyone_meets_everyone_once_with_colours_in_balance() {
    for (teams, players) in
        schiller::TEAMS.flat_map(|teams| schiller::PLAYERS.map(move |size| (teams, size)))
    {
        let schedule = Schiller::new(teams, players).unwrap();
        let (mut pairs, mut balances) = (BTreeSet::new(), BTreeMap::new());
        for games in &schedule.rounds {
            let seated =
                BTreeSet::from_iter(games.iter().flat_map(|game| [game.white, game.black]));
            assert_eq!(seated.len(), 2 * games.len());
            for game in games {
                assert!(
                    game.white.0 != game.black.0
                        && pairs.insert((game.white.min(game.black), game.white.max(game.black)))
                );
                *balances.entry(game.white).or_insert(0_i32) += 1;
                *balances.entry(game.black).or_insert(0) -= 1;
            }
        }
        assert_eq!(pairs.len(), teams * (teams - 1) * players * players / 2);
        let imbalance =
            balances.values().map(|balance| balance.unsigned_abs() as usize).max().unwrap();
        let verdict = schedule.verdict();
        assert!(imbalance <= 1 && verdict.longest_run <= 2, "{teams} by {players}");
        assert_eq!(verdict, Verdict { is_complete: true, imbalance, ..verdict });
        assert!(
            teams * players > 60 || Board::of_schiller(&schedule).square.is_latin(),
            "{teams} by {players}"
        );
    }
}

#[test]
fn the_verdict_finds_a_spoilt_schedule() {
    let mut schedule = Schiller::new(4, 3).unwrap();
    schedule.rounds[1][0] = schedule.rounds[1][0].reversed();
    assert_eq!(schedule.verdict(), Verdict { is_complete: true, imbalance: 3, longest_run: 4 });
    schedule.rounds[0].pop();
    assert!(!schedule.verdict().is_complete);
}

#[test]
fn an_event_plays_the_same_schedule() {
    for (teams, players) in [(4, 3), (3, 4), (5, 1)] {
        let event = entered(Kind::Schiller, teams, players).started().unwrap();
        let name = |(team, player): (usize, usize)| format!("T{}.{}", team + 1, player + 1);
        let planned = Schiller::new(teams, players).unwrap().rounds;
        let planned = Vec::from_iter(
            planned.iter().map(|games| Vec::from_iter(games.iter().map(|game| game.map(name)))),
        );
        let played = event.rounds.iter().map(|round| {
            Vec::from_iter(
                round.games.iter().map(|game| game.players.map(|id| event.name_of(id).to_owned())),
            )
        });
        assert_eq!(Vec::from_iter(played), planned);
    }
}

#[test]
fn the_command_prints_it() {
    let rounds = json!([[[[2, 1], [3, 1]]], [[[1, 1], [2, 1]]], [[[3, 1], [1, 1]]]]);
    assert_eq!(json_of("schiller 3 1"), json!({ "rounds": rounds }));
    let text = String::from_utf8(run("schiller 4 3").stdout).unwrap();
    assert!(text.contains("Round 2:  D1-A3  D2-A1  D3-A2  C1-B3"), "{text}");
    assert_eq!(run("schiller 21 3").status.code(), Some(4));
}
