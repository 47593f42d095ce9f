//! Explanations of Swiss pairings.

use quadrille::formats::trf::{self, Report};
use quadrille::model::{Colour, Points};
use quadrille::pairing::swiss::explain::{
    Alternative, Bar, Departure, Loss, LotFact, Reason, Step, why, why_not,
};
use quadrille::pairing::swiss::{Method, Pairing, Position, dutch, lot};
use quadrille::rng::Seed;
use quadrille::text::Lang;

use crate::trf::generated;

fn club() -> Report {
    trf::read(include_str!("../fixtures/trf/club.trf")).unwrap()
}

fn articles(reasons: &[Reason]) -> Vec<String> {
    reasons.iter().map(|reason| Lang::En.reason(reason, &|player| player.to_string()).0).collect()
}

fn positions() -> impl Iterator<Item = Position> {
    let small = [0, 1, 2, 19, 20, 21, 38, 39].map(generated);
    small.into_iter().flat_map(|report| (0..6).map(move |round| report.position(round)))
}

fn present(position: &Position) -> Vec<usize> {
    (0..position.entrants.len()).filter(|&player| position.entrants[player].present).collect()
}

fn opponent(pairing: &Pairing, player: usize) -> Option<usize> {
    pairing.boards.iter().find_map(|board| Some(board[!board.colour_of(&player)?]))
}

#[test]
fn round_one_is_top_half_against_bottom_half() {
    let position = Position::new(7, 5);
    let shown = dutch::pair(&position).unwrap();
    let reasons = why(&position, Method::Dutch, &shown, 4);
    let halves = Step::Halves { score: Points::ZERO, size: 7, games: 3, places: [(1, 2), (4, 5)] };
    assert_eq!(reasons[1..3], [halves, Step::Opposite([1, 4])].map(Reason::Bracket));
    assert_eq!(articles(&reasons).last().unwrap(), "C.04.3 5.2.5");
    assert_eq!(why(&position, Method::Dutch, &shown, 6)[1], Reason::LastForBye(6));
    let later = Reason::Rejected(Alternative::Meet([0, 1]), Loss::Order { score: Points::ZERO });
    assert_eq!(why_not(&position, Method::Dutch, &shown, 0, 1), [later]);
}

#[test]
fn the_first_rule_that_a_pair_breaks_is_named() {
    let mut position = club().position(2);
    position.forbidden.push(vec![0, 1]);
    let shown = dutch::pair(&position).unwrap();
    let ask = |a, b| why_not(&position, Method::Dutch, &shown, a, b);
    assert_eq!(ask(0, 2), [Reason::Barred([0, 2], Bar::Met { round: 1 })]);
    assert_eq!(ask(0, 1), [Reason::Barred([0, 1], Bar::Forbidden)]);
    assert_eq!(ask(0, 4), [Reason::NotPresent(4)]);
    assert_eq!(ask(0, 99), [Reason::NotPresent(99)]);
    assert!(!matches!(ask(2, 5)[0], Reason::Barred(..)), "a forfeit is no meeting");
}

#[test]
fn a_pair_that_would_strand_the_others_is_refused_for_that() {
    let position = Position { forbidden: vec![vec![2, 3]], ..Position::new(4, 3) };
    let shown = dutch::pair(&position).unwrap();
    let stranding = Reason::Rejected(Alternative::Meet([0, 1]), Loss::Completion);
    assert_eq!(why_not(&position, Method::Dutch, &shown, 0, 1), [stranding]);
}

#[test]
fn a_round_made_by_hand_is_called_so_first() {
    let position = Position::new(6, 3);
    let mut shown = dutch::pair(&position).unwrap();
    let by_rules = shown.boards[0];
    shown.boards[0] = by_rules.reversed();
    let first = |method, player| why(&position, method, &shown, player).remove(0);
    assert_eq!(by_rules[Colour::White], 0);
    assert_eq!(first(Method::Dutch, 0), Reason::Departure(Departure::Board(by_rules)));
    assert_eq!(first(Method::Dutch, 1), Reason::Departure(Departure::Elsewhere));
    assert_eq!(first(Method::Lot, 0), Reason::Departure(Departure::Somewhere));
}

#[test]
fn whatever_the_dutch_rules_reject_is_worse_or_later() {
    let mut cited = std::collections::BTreeSet::new();
    for position in positions() {
        let (shown, players) = (dutch::pair(&position).unwrap(), present(&position));
        let mut reasons = Vec::new();
        for &player in &players {
            let own = why(&position, Method::Dutch, &shown, player);
            assert!(own.len() >= if shown.bye == Some(player) { 2 } else { 5 }, "{own:?}");
            reasons.extend(own);
            for &other in players.iter().filter(|&&other| other > player).step_by(3) {
                let answer = why_not(&position, Method::Dutch, &shown, player, other);
                let meet = opponent(&shown, player) == Some(other);
                assert_eq!((answer.len(), answer[0] == Reason::Paired([player, other])), (1, meet));
                reasons.extend(answer);
            }
        }
        for reason in &reasons {
            match reason {
                Reason::Departure(_) => panic!("the engine's own round departs from it"),
                Reason::Colours { board, .. } => assert!(shown.boards.contains(board)),
                Reason::Rejected(_, Loss::ByeScore { best, instead }) => assert!(instead > best),
                Reason::Rejected(_, Loss::Criterion { best, instead, .. }) => {
                    assert!(instead > best)
                }
                _ => {}
            }
            let [english, russian] =
                [Lang::En, Lang::Ru].map(|lang| lang.reason(reason, &|_| "X".to_owned()));
            assert!(english.0 == russian.0 && english.1 != russian.1);
            cited.insert(english.0);
        }
    }
    for article in ["C1", "C2", "C3", "C5", "C6", "C7", "C8", "C12", "C14", "C.04.3 4.3"] {
        assert!(cited.contains(article), "{article} in {cited:?}");
    }
}

#[test]
fn what_another_lot_draws_is_called_just_as_good() {
    let mut compared = 0;
    for position in positions().filter(|position| !position.entrants[0].record.is_empty()) {
        let [shown, other] = [1, 2].map(|seed| lot::pair(&position, Seed(seed)).unwrap());
        let reasons = why(&position, Method::Lot, &shown, shown.boards[0].white);
        assert_eq!(reasons.last(), Some(&Reason::Lot(LotFact::Drawn)));
        for board in other.boards.iter().filter(|b| opponent(&shown, b.white) != Some(b.black)) {
            let pair = [board.white, board.black];
            let answer = why_not(&position, Method::Lot, &shown, pair[0], pair[1]);
            assert_eq!(answer, [Reason::Rejected(Alternative::Meet(pair), Loss::Nothing)]);
            compared += 1;
        }
    }
    assert!(compared > 20, "{compared}");
    // The leader against the last of the field.
    let position = club().position(2);
    let shown = lot::pair(&position, Seed(1)).unwrap();
    let answer = why_not(&position, Method::Lot, &shown, 6, 5);
    assert!(matches!(answer[..], [Reason::Rejected(_, Loss::Wish(_))]), "{answer:?}");
}
