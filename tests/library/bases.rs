//! A published round keeps what it was paired from.

use std::collections::BTreeMap;

use quadrille::formats::saved;
use quadrille::model::{ByeKind, Entry, Outcome, PlayerId, Profile, RoundIndex, Scoring};
use quadrille::pairing::swiss::Method;
use quadrille::pairing::swiss::explain::Reason;
use quadrille::rng::{Lots, Seed};
use quadrille::tournament::systems::swiss::{
    Act, Breach, Forbidden, Move, Question, Scope, Warning,
};
use quadrille::tournament::systems::{Kind, Swiss, System};
use quadrille::tournament::{Command, Tournament};

use crate::setting::{after, any_command, desk_of, outcome_at, paired, play, reloaded};

fn rated(rating: u16) -> Profile {
    let club = format!("Club {}", rating / 10 % 40);
    Profile { rating: Some(rating), club, ..Profile::named(format!("Player {rating}")) }
}

fn open(players: u16, change: impl FnOnce(&mut Swiss)) -> Tournament {
    let mut rules = Swiss { rounds: 7, ..Swiss::for_field(0) };
    change(&mut rules);
    let list = (0..players).map(|at| rated(3000 - 10 * at)).collect();
    Tournament::with_entries(Seed(1), System::Swiss(rules), vec![list]).unwrap().started().unwrap()
}

fn with_rules(event: &Tournament, change: impl FnOnce(&mut Swiss)) -> Command {
    let mut rules = desk_of(event).rules.clone();
    change(&mut rules);
    Command::SetSystem(System::Swiss(rules))
}

fn kept_apart(event: &Tournament, players: [PlayerId; 2]) -> Command {
    let set = Forbidden { players: players.into(), rounds: 0..Swiss::MAX_ROUNDS };
    with_rules(event, |rules| rules.forbidden.push(set))
}

/// The reasons for the boards of the players with ids up to `players`, and for number 1 not meeting
/// each of them.
fn reasons(event: &Tournament, round: usize, players: u32) -> Vec<Vec<Reason>> {
    let questions = |id| [Question::Why(id), Question::WhyNot([PlayerId(1), id])];
    let answer =
        |question| desk_of(event).explain(RoundIndex::new(round), question).unwrap().reasons;
    (1..=players).map(PlayerId).flat_map(questions).map(answer).collect()
}

#[test]
fn later_edits_change_neither_the_breaches_of_a_round_nor_its_reasons() {
    let event = after(3, open(13, |rules| rules.baku = true));
    let late = Act::AddLate { profiles: vec![rated(3500)], missed: ByeKind::Half };
    let edits = [
        kept_apart(&event, event.rounds[0].games[0].pair()),
        Command::EditPlayer { id: PlayerId(12), profile: rated(3100) },
        outcome_at(0, 0, Outcome::BLACK_WINS),
        outcome_at(1, 1, Outcome::Forfeit { winner: None }),
        Command::Desk(late),
        Command::SetScoring(Scoring { bye: Scoring::CLASSICAL.draw, ..Scoring::CLASSICAL }),
    ];
    let mut edited = event.clone();
    for edit in edits {
        edited = reloaded(&edited.apply(&edit).unwrap());
        for round in 0..3 {
            assert_eq!(desk_of(&edited).breaches(RoundIndex::new(round)), [], "{edit:?}");
            assert_eq!(reasons(&edited, round, 13), reasons(&event, round, 13), "{edit:?}");
        }
    }
    let explained =
        desk_of(&edited).explain(RoundIndex::FIRST, Question::Why(PlayerId(14))).unwrap();
    assert_eq!(explained.reasons, [Reason::NotPresent(13)]);
    assert_eq!(explained.players, Vec::from_iter((1..=14).map(PlayerId)));
    assert_eq!([14, 12].map(|id| edited.number(PlayerId(id))), [1, 2]);
}

#[test]
fn a_round_that_was_paired_past_a_slow_game_is_explained_by_the_draw() {
    let result = |outcome| outcome_at(0, 0, outcome);
    let slow = after(1, open(12, |_| {})).apply(&result(Outcome::Pending)).unwrap();
    let draft = desk_of(&slow).pair(Scope::Everyone, &mut |_, _| {}).unwrap();
    let drafted = slow.apply(&Command::Desk(draft)).unwrap();
    let published = drafted.apply(&result(Outcome::BLACK_WINS)).unwrap();
    let published =
        published.apply(&Command::Desk(Act::Publish { round: RoundIndex::new(1) })).unwrap();
    assert_eq!(reasons(&published, 1, 12), reasons(&drafted, 1, 12));
    let undone = published.apply(&result(Outcome::Pending)).unwrap();
    assert_eq!(undone.bases, drafted.bases);
}

#[test]
fn a_draft_and_a_change_by_hand_are_held_to_the_rules_of_today() {
    let event = paired(&open(8, |_| {}));
    let [first, second] = [0, 1].map(|board| event.rounds[0].games[board]);
    let change = Move::SwapSeats(first.players.black, second.players.white);
    let mut players = [first.players.white, second.players.white];
    players.sort_unstable();
    let event = event.apply(&kept_apart(&event, players)).unwrap();
    let warning = Warning::Breach { breach: Breach::Forbidden { players }, later: None };
    assert_eq!(desk_of(&event).warnings(RoundIndex::FIRST, change), [warning]);

    let event = event.apply(&kept_apart(&event, first.pair())).unwrap();
    let draft = event.apply(&Command::Desk(Act::TakeBack { round: RoundIndex::FIRST })).unwrap();
    assert_eq!(
        desk_of(&draft).breaches(RoundIndex::FIRST),
        [Breach::Forbidden { players: first.pair() }]
    );
}

/// All that an engine is told before a round but who is present, by id, as far as it concerns these
/// players. It is None if one of their opponents is not among them.
fn told(event: &Tournament, round: usize, among: &[PlayerId]) -> Option<String> {
    let situation = desk_of(event).situation(RoundIndex::new(round));
    let (position, id) = (&situation.position, |index: usize| situation.players[index]);
    let mut text = format!("{:?} {:?} ", situation.method, position.scoring);
    text += &format!("{} {:?}", position.planned_rounds, position.initial_colour);
    for (index, entrant) in position.entrants.iter().enumerate() {
        if !among.contains(&id(index)) {
            continue;
        }
        text += &format!("\n{:?} {:?}", id(index), entrant.virtual_points);
        for entry in &entrant.record {
            text += &match *entry {
                Entry::Game { opponent, .. } if !among.contains(&id(opponent)) => return None,
                Entry::Game { opponent, colour, outcome } => {
                    format!(" {:?}", (id(opponent), colour, outcome))
                }
                Entry::Bye(kind) => format!(" {kind:?}"),
            };
        }
        let is_apart = |other: &&PlayerId| {
            let pair = [index, situation.index_of(**other).unwrap()];
            pair[0] != pair[1]
                && position.forbidden.iter().any(|set| pair.iter().all(|at| set.contains(at)))
        };
        text += &format!(" {:?}", Vec::from_iter(among.iter().filter(is_apart)));
    }
    Some(text)
}

#[test]
fn no_sequence_of_edits_changes_what_a_published_round_was_paired_from() {
    let mut checked = 0;
    for seed in 0..60 {
        let mut lots = Lots::new(Seed(seed), 0);
        let mut event = open(6 + lots.below(7) as u16, |rules| {
            rules.baku = seed % 3 == 0;
            rules.set_method([Method::Dutch, Method::Lot][seed as usize % 2]);
        });
        // The event as it stood when each round was last drafted or changed as a draft.
        let mut drafted_from = BTreeMap::new();
        for _ in 0..150 {
            let [a, b] = [(); 2].map(|()| event.players[lots.below(event.players.len())].id);
            let edit = match lots.below(20) {
                0 if a != b => Some(kept_apart(&event, [a, b])),
                1 => {
                    Some(Command::EditPlayer { id: a, profile: rated(400 * lots.below(9) as u16) })
                }
                2 => Some(with_rules(&event, |rules| rules.clubs_apart ^= true)),
                _ => any_command(&event, &mut lots),
            };
            let Some((edit, Ok(next))) = edit.map(|edit| (edit.clone(), event.apply(&edit))) else {
                continue;
            };
            if next.system.kind() != Kind::Swiss || next.players.is_empty() {
                continue;
            }
            event = next;
            if let Command::Desk(Act::Draft { round, .. } | Act::Move { round, .. }) = edit
                && round == event.next_round()
            {
                drafted_from.insert(round, event.clone());
            }
            assert_eq!(reloaded(&event), event, "seed {seed}");
            for (&round, then) in drafted_from.range(..event.next_round()) {
                let ids = then.players.iter().map(|player| player.id);
                let still_here = Vec::from_iter(ids.filter(|id| event.player(*id).is_some()));
                if let Some(expected) = told(then, round.index(), &still_here) {
                    assert_eq!(
                        told(&event, round.index(), &still_here),
                        Some(expected),
                        "seed {seed}"
                    );
                    checked += 1;
                }
            }
        }
        // Whatever has been changed by hand, every round can still be explained.
        for (round, player) in (0..event.rounds.len()).zip(event.players.iter()) {
            let explained =
                desk_of(&event).explain(RoundIndex::new(round), Question::Why(player.id)).unwrap();
            assert!(!explained.reasons.is_empty());
        }
    }
    assert!(checked > 10_000, "{checked}");
}

#[test]
fn the_ids_and_bases_add_little_to_a_file() {
    let event = open(200, |rules| (rules.baku, rules.clubs_apart) = (true, true));
    let late = Act::AddLate { profiles: vec![rated(2505)], missed: ByeKind::Half };
    let edits = [
        Command::Desk(late),
        outcome_at(0, 7, Outcome::DRAW),
        Command::EditPlayer { id: PlayerId(150), profile: rated(2995) },
    ];
    let event = edits.iter().fold(after(3, event), |event, edit| event.apply(edit).unwrap());
    let event = (3..7).fold(event, |event, round| play(paired(&event), round, Outcome::DRAW));
    let text = saved::write(&event, None);
    let bare = crate::saved::as_version_1(&text).to_string();
    assert!(text.len() < bare.len() + bare.len() / 10, "{} for {}", text.len(), bare.len());
}
