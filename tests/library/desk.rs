//! The Swiss arbiter's desk.

use quadrille::model::{
    BoardIndex, ByColour, ByeKind, Colour, Outcome, PlayerId, Points, Profile, Round, RoundIndex,
    Title,
};
use quadrille::pairing::swiss::Method;
use quadrille::rng::{Lots, Seed};
use quadrille::standings::Standings;
use quadrille::tournament::systems::swiss::{Act, Attendance, Breach, Move, Scope};
use quadrille::tournament::systems::{Kind, Swiss, System};
use quadrille::tournament::{Command, History, Refusal, Tournament};

use crate::setting::{
    act, after, any_command, desk_of, draft_of, drafted, entered, outcome_at, paired, reloaded,
};

fn pairing(event: &Tournament, scope: Scope) -> Result<Act, Refusal> {
    desk_of(event).pair(scope, &mut |_, _| {})
}

/// Rated 2000, 1990, …, so that player `k` has id and number `k`. Number 1 starts with White.
fn open(players: u16, change: impl FnOnce(&mut Swiss)) -> Tournament {
    let list =
        (0..players).map(|at| Profile { rating: Some(2000 - 10 * at), ..Profile::named("Player") });
    let mut rules = Swiss { rounds: 9, initial_colour: Some(Colour::White), ..Swiss::for_field(0) };
    change(&mut rules);
    Tournament::with_entries(Seed(1), System::Swiss(rules), vec![list.collect()])
        .unwrap()
        .started()
        .unwrap()
}

fn boards(event: &Tournament, round: usize) -> Vec<(u32, u32)> {
    desk_of(event)
        .round(RoundIndex::new(round))
        .unwrap()
        .games
        .iter()
        .map(|g| (g.players.white.0, g.players.black.0))
        .collect()
}

fn pair_by_hand(round: usize, white: u32, black: u32) -> Act {
    Act::Move {
        round: RoundIndex::new(round),
        change: Move::Pair(ByColour { white, black }.map(PlayerId)),
    }
}

/// Takes the way on that the app offers for each obstacle, and so publishes another round.
fn go_on(mut event: Tournament) -> Tournament {
    let round = event.rounds.len();
    for _ in 0..4 {
        let everyone = Vec::from_iter(event.players.iter().map(|player| player.id));
        event = match pairing(&event, Scope::Everyone) {
            Ok(draft) => {
                let event =
                    act(&act(&event, draft), Act::Publish { round: RoundIndex::new(round) });
                let is_hard = |breach: &Breach| {
                    matches!(breach, Breach::Rematch { .. } | Breach::Forbidden { .. })
                };
                assert!(!desk_of(&event).breaches(RoundIndex::new(round)).iter().any(is_hard));
                return event;
            }
            Err(Refusal::AllRoundsPaired) => {
                let rules = Swiss { rounds: round + 1, ..desk_of(&event).rules.clone() };
                event.apply(&Command::SetSystem(System::Swiss(rules))).unwrap()
            }
            Err(Refusal::TooFewPresent { .. }) => {
                let event = act(
                    &event,
                    Act::AddLate {
                        profiles: vec![Profile::named("Late"); 2],
                        missed: ByeKind::Absent,
                    },
                );
                let back = |player| Act::Attend {
                    player,
                    round: RoundIndex::new(round),
                    attendance: Attendance::Present,
                };
                everyone.into_iter().fold(event, |event, id| act(&event, back(id)))
            }
            Err(Refusal::NoPairingLeft { .. }) => {
                let event = act(
                    &event,
                    Act::Draft {
                        round: RoundIndex::new(round),
                        seating: Round::default(),
                        attempt: 0,
                    },
                );
                let event = act(&event, pair_by_hand(round, everyone[0].0, everyone[1].0));
                return act(&event, Act::Publish { round: RoundIndex::new(round) });
            }
            Err(other) => panic!("no way on from {other:?}"),
        };
    }
    panic!("the ways on go round in circles");
}

#[test]
fn no_sequence_of_acts_and_undos_leads_to_a_dead_end() {
    let mut checked = 0;
    for seed in 0..300 {
        let mut lots = Lots::new(Seed(seed), 0);
        let method = [Method::Dutch, Method::Lot][seed as usize % 2];
        let mut history = History::new(open(2 + lots.below(11) as u16, |rules| {
            rules.baku = seed % 3 == 0;
            rules.set_method(method);
        }));
        for step in 0..150 {
            if lots.below(12) == 0 {
                history.travel(history.done().len().saturating_sub(lots.below(4)));
            } else if let Some(command) = any_command(history.present(), &mut lots) {
                // A refusal changes nothing, and is as much a part of the day as an edit.
                history.apply(command).ok();
            }
            let event = history.present();
            if step % 10 == 0 && event.has_started() && event.system.kind() == Kind::Swiss {
                assert_eq!(reloaded(event), *event);
                assert_eq!(
                    go_on(event.clone()).rounds.len(),
                    event.rounds.len() + 1,
                    "seed {seed}"
                );
                checked += 1;
            }
        }
    }
    assert!(checked > 3000, "{checked}");
}

#[test]
fn the_engines_own_rounds_break_no_rule() {
    let event = after(7, open(25, |rules| rules.rounds = 7));
    assert!((0..7).all(|round| desk_of(&event).breaches(RoundIndex::new(round)).is_empty()));
}

#[test]
fn a_draft_counts_for_nothing_and_is_published_once() {
    let event = drafted(&open(5, |_| {}));
    assert_eq!(boards(&event, 0), [(1, 3), (4, 2)]);
    assert_eq!(Standings::of(&event).sheets[4].points, Points::ZERO);
    let publish = Command::Desk(Act::Publish { round: RoundIndex::FIRST });
    let published = event.apply(&publish).unwrap();
    let begun = published.apply(&outcome_at(0, 0, Outcome::DRAW)).unwrap();
    let bye = |event| Standings::of(event).sheets[4].points;
    assert_eq!([bye(&published), bye(&begun)], [Points::ZERO, Points::ONE]);
    assert_eq!(published.apply(&publish), Err(Refusal::NotTheNextRound));
    assert_eq!(act(&published, Act::TakeBack { round: RoundIndex::FIRST }), event);
}

#[test]
fn a_hand_made_pairing_is_allowed_and_names_its_breaches() {
    let event = act(&drafted(&after(1, open(5, |_| {}))), pair_by_hand(1, 3, 1));
    let event =
        act(&event, Act::Move { round: RoundIndex::new(1), change: Move::GiveBye(PlayerId(5)) });
    let breaches = desk_of(&event).breaches(RoundIndex::new(1));
    assert!(breaches.contains(&Breach::Rematch {
        players: [PlayerId(1), PlayerId(3)],
        round: RoundIndex::FIRST
    }));
    assert!(breaches.contains(&Breach::SecondBye(PlayerId(5))));
    let completed = act(&event, pairing(&event, Scope::ThoseWithoutGame).unwrap());
    assert!(boards(&completed, 1).contains(&(3, 1)));
    assert!(
        completed
            .without_game(RoundIndex::new(1))
            .iter()
            .all(|(_, why)| *why == Some(ByeKind::Allocated))
    );
}

#[test]
fn absences_and_returns() {
    let attend = |id, round, attendance| Act::Attend { player: PlayerId(id), round, attendance };
    let event =
        act(&open(8, |_| {}), attend(1, RoundIndex::FIRST, Attendance::Away(ByeKind::Half)));
    let event = act(
        &act(&event, attend(2, RoundIndex::FIRST, Attendance::Withdrawn)),
        attend(2, RoundIndex::new(2), Attendance::Present),
    );
    let event = after(3, event);
    let has_game =
        |id, round: usize| event.rounds[round].games.iter().any(|game| game.has(PlayerId(id)));
    assert_eq!([has_game(1, 0), has_game(1, 1)], [false, true]);
    assert_eq!([has_game(2, 0), has_game(2, 1), has_game(2, 2)], [false, false, true]);
    assert_eq!(Standings::of(&event).sheets[0].record[0].points(&event.scoring), Points::HALF);
}

#[test]
fn a_latecomer_gets_the_rightful_number_half_points_and_the_seat_against_the_bye() {
    let event = paired(&after(4, open(13, |rules| rules.baku = true)));
    let late = Profile { rating: Some(1990), title: Some(Title::Fm), ..Profile::named("Zed") };
    let event = act(&event, Act::AddLate { profiles: vec![late], missed: ByeKind::Half });
    assert_eq!(event.number(PlayerId(14)), 2);
    let virtual_points = |place: usize| {
        desk_of(&event).situation(RoundIndex::new(5)).position.entrants[place]
            .virtual_points
            .clone()
    };
    assert_eq!(virtual_points(1), [10, 10, 10, 5, 5, 0].map(Points::from_tenths));
    assert!(!virtual_points(8).is_empty() && virtual_points(9).is_empty());

    let odd_one = event.rounds[4].byes[0].player;
    let spare = desk_of(&event).spare_pair().unwrap();
    assert!([odd_one, PlayerId(14)].iter().all(|id| spare.colour_of(id).is_some()));
    let seated = act(&event, pair_by_hand(4, 14, odd_one.0));
    assert_eq!((seated.rounds[4].games.len(), seated.rounds[4].byes.len()), (7, 0));
    assert_eq!(Standings::of(&seated).sheets[1].points, Points::from_tenths(20));
}

#[test]
fn a_round_taken_back_expects_the_latecomer_and_whoever_leaves_only_after_it() {
    let event = paired(&open(6, |_| {}));
    let event =
        act(&event, Act::AddLate { profiles: vec![Profile::named("Late")], missed: ByeKind::Half });
    let outcome = Outcome::Forfeit { winner: Some(Colour::White) };
    let event = event.apply(&outcome_at(0, 0, outcome)).unwrap();
    let leave = |event: Tournament, id| event.apply(&Command::Withdraw(PlayerId(id))).unwrap();
    let event =
        act(&[1, 4].into_iter().fold(event, leave), Act::TakeBack { round: RoundIndex::FIRST });
    assert_eq!(Vec::from_iter(desk_of(&event).present().map(|id| id.0)), [1, 2, 3, 5, 6, 7]);
}

#[test]
fn a_slow_game_is_paired_as_a_draw_and_its_result_marks_the_draft() {
    let result = |outcome| outcome_at(0, 0, outcome);
    let event = after(1, open(12, |_| {}));
    let slow = drafted(&event.apply(&result(Outcome::Pending)).unwrap());
    assert_eq!(
        boards(&slow, 1),
        boards(&drafted(&event.apply(&result(Outcome::DRAW)).unwrap()), 1)
    );
    let is_stale = |outcome| draft_of(&slow.apply(&result(outcome)).unwrap()).unwrap().is_stale;
    assert_eq!([is_stale(Outcome::DRAW), is_stale(Outcome::BLACK_WINS)], [false, true]);
}

#[test]
fn a_correction_keeps_later_rounds_and_tells_what_moved() {
    let event = after(3, open(8, |_| {}));
    let corrected = event.apply(&outcome_at(0, 0, Outcome::BLACK_WINS)).unwrap();
    assert_eq!(corrected.rounds[1..], event.rounds[1..]);
    let changes = Standings::of(&event).changes(&Standings::of(&corrected));
    let rescored = changes.iter().filter(|change| change.points[0] != change.points[1]);
    assert_eq!(Vec::from_iter(rescored.map(|change| change.player)), [0, 4]);
}

#[test]
fn a_pinned_player_keeps_the_table() {
    let event = after(
        4,
        act(&open(12, |_| {}), Act::Pin { player: PlayerId(1), table: Some(BoardIndex::new(3)) }),
    );
    assert!(event.rounds.iter().all(|round| round.games[3].has(PlayerId(1))));
}

#[test]
fn a_few_letters_find_a_player() {
    let names = ["Müller, Zoë", "Ёлкин Пётр", "Mullins, Zack"].map(Profile::named);
    let event = entered(Kind::Swiss, 0)
        .apply(&Command::AddPlayers { profiles: names.into(), side: Default::default() })
        .unwrap();
    let found = |typed| Vec::from_iter(event.search(typed).iter().map(|id| id.0));
    assert_eq!(
        [found("mul"), found("zoe M"), found("елк"), found("3"), found("x")],
        [vec![1, 3], vec![1], vec![2], vec![3], vec![]]
    );
}
