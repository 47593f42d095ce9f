use std::collections::BTreeSet;

use quadrille::formats::saved;
use quadrille::game_grid::GameGrid;
use quadrille::model::{ByeKind, Outcome, PlayerId, Points, RoundIndex};
use quadrille::pairing::swiss::explain::{Bar, Reason};
use quadrille::report::Topic;
use quadrille::rng::{Lots, Seed};
use quadrille::standings::{Standings, scores_before};
use quadrille::text::Lang;
use quadrille::tournament::systems::swiss::{Act, Attendance, Move, Question};
use quadrille::tournament::systems::{Kind, System};
use quadrille::tournament::{Command, Refusal, Stage, Tournament};

use crate::setting::{act, any_command, desk_of, entered, outcome_at, paired, play, reloaded};

fn doubled(kind: Kind, players: usize) -> Tournament {
    let event = entered(kind, players);
    let mut system = event.system.clone();
    match &mut system {
        System::Swiss(rules) => rules.set_two_games(true),
        System::RoundRobin(rules) => rules.repeats = 2,
        _ => panic!("no other system has two games a round"),
    }
    event.apply(&Command::SetSystem(system)).unwrap().started().unwrap()
}

fn is_mirrored(event: &Tournament) -> bool {
    event.rounds.chunks(2).all(|two| {
        two[0]
            .games
            .iter()
            .map(|game| game.players.reversed())
            .eq(two[1].games.iter().map(|game| game.players))
    })
}

#[test]
fn a_swiss_pairs_by_the_points_of_both_games() {
    // The first games are all drawn, so only the second games can set the scores apart.
    let event = play(paired(&doubled(Kind::Swiss, 8)), 0, Outcome::DRAW);
    assert_eq!(
        (event.stage(), event.public_round(), event.planned_rounds()),
        (
            Stage::Playing(RoundIndex::new(1)),
            RoundIndex::FIRST,
            2 * entered(Kind::Swiss, 8).planned_rounds()
        )
    );
    assert!(matches!(desk_of(&event).obstacle(), Some(Refusal::SittingOpen(_))));
    let event = paired(&play(event, 1, Outcome::WHITE_WINS));
    let (third, first) = (RoundIndex::new(2), event.rounds[0].games[0].pair());
    let scores = scores_before(&event, third);
    let of = |game: &quadrille::model::Game| {
        game.pair().map(|id| scores[event.index_of(id).unwrap()].to_string()).join("-")
    };
    assert_eq!(
        Vec::from_iter(event.rounds[2].games.iter().map(of)),
        ["1½-1½", "1½-1½", "½-½", "½-½"]
    );
    let reasons = desk_of(&event).explain(third.next(), Question::WhyNot(first)).unwrap().reasons;
    assert!(reasons.iter().any(|own| matches!(own, Reason::Barred(_, Bar::Met { round: 0 }))));
}

#[test]
fn nobody_meets_twice_or_has_two_byes() {
    for seed in 0..30 {
        let (mut event, mut lots) =
            (doubled(Kind::Swiss, 11 + seed as usize), Lots::new(Seed(seed), 0));
        while event.stage() != Stage::Finished {
            event = paired(&event);
            for round in event.games_with(event.last_round()) {
                assert_eq!(desk_of(&event).breaches(round), []);
                for board in Vec::from_iter(event.rounds[round].pending()) {
                    let outcome =
                        [Outcome::WHITE_WINS, Outcome::DRAW, Outcome::BLACK_WINS][lots.below(3)];
                    event = event.apply(&Command::SetOutcome { round, board, outcome }).unwrap();
                }
            }
        }
        let firsts = || event.rounds.iter().step_by(2);
        let seats = Vec::from_iter(firsts().flat_map(|own| {
            own.games
                .iter()
                .map(|game| game.pair())
                .chain(own.byes.iter().map(|bye| [bye.player; 2]))
        }));
        assert!(
            is_mirrored(&event) && BTreeSet::from_iter(&seats).len() == seats.len(),
            "seed {seed}"
        );
    }
}

#[test]
fn absences_changes_and_taking_back_hold_for_both_games() {
    let half = Act::Attend {
        player: PlayerId(1),
        round: RoundIndex::new(1),
        attendance: Attendance::Away(ByeKind::Half),
    };
    let before = act(&doubled(Kind::Swiss, 6), half);
    let event = paired(&before);
    let changed = act(
        &event,
        Act::Move { round: RoundIndex::FIRST, change: Move::SwapSeats(PlayerId(2), PlayerId(3)) },
    );
    assert!(is_mirrored(&changed) && changed.rounds[1].games != event.rounds[1].games);
    let sheets = Standings::of(&play(play(changed, 0, Outcome::DRAW), 1, Outcome::DRAW)).sheets;
    assert_eq!([sheets[0].points, sheets[5].points], [Points::ONE, Points::ONE.times(2)]);
    let back = act(&event, Act::TakeBack { round: RoundIndex::FIRST });
    assert_eq!((back.rounds.len(), &back.players), (0, &before.players));
}

#[test]
fn no_edit_parts_the_two_games() {
    for seed in 0..60 {
        let (mut event, mut lots) =
            (doubled(Kind::Swiss, 5 + seed as usize % 6), Lots::new(Seed(seed), 0));
        for _ in 0..80 {
            let edited = any_command(&event, &mut lots).map(|command| event.apply(&command));
            assert!(!matches!(edited, Some(Err(Refusal::NotTheSchedule))), "seed {seed}");
            event = edited.and_then(Result::ok).unwrap_or(event);
            assert!(event.games_at_once() == 1 || is_mirrored(&event), "seed {seed}");
        }
        assert_eq!(reloaded(&event), event, "seed {seed}");
    }
}

#[test]
fn a_round_robin_has_both_results_in_one_cell_and_on_one_line() {
    let event = doubled(Kind::RoundRobin, 5);
    assert!(is_mirrored(&event) && (event.rounds.len(), GameGrid::cycles(&event)) == (10, 2));
    let enter =
        |event: Tournament, (round, outcome)| event.apply(&outcome_at(round, 0, outcome)).unwrap();
    let event = [(0, Outcome::DRAW), (1, Outcome::BLACK_WINS)].into_iter().fold(event, enter);
    let has = |topic: Topic, text: &str| {
        topic.report(&event, Lang::En).rows.iter().flatten().any(|cell| cell.text(Lang::En) == text)
    };
    assert!(has(Topic::Crosstable, "½ 1") && has(Topic::Crosstable, "½ 0"));
    assert!(has(Topic::Pairings(RoundIndex::FIRST), "½–½, 1–0"));
}

#[test]
fn a_stored_event_opens_with_its_points() {
    let event = saved::read(include_str!("../fixtures/saved/v3-two-games.json")).unwrap().0;
    let points =
        Vec::from_iter(Standings::of(&event).sheets.iter().map(|own| own.points.to_string()));
    assert_eq!((event.games_at_once(), &*points.join(" ")), (2, "1½ 1½ 2 1 ½ ½ 0 1 3"));
}
