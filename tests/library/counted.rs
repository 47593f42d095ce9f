//! Rounds, boards and ranks count from 0 inside, and are shown from 1.

use quadrille::model::{BoardIndex, Rank, RoundIndex};
use quadrille::report::Topic;
use quadrille::text::Lang;
use quadrille::tournament::Refusal;

#[test]
fn rounds_and_boards_are_shown_from_one_and_sent_from_zero() {
    let (round, board) = (RoundIndex::new(2), BoardIndex::new(6));
    assert_eq!(format!("{round}.{board}"), "3.7");
    assert_eq!([0, 3].map(RoundIndex::from_number), [None, Some(round)]);
    assert_eq!(serde_json::to_string(&Topic::Pairings(round)).unwrap(), r#"{"Pairings":2}"#);
    let words = Lang::En.refusal(&Refusal::NoSuchGame { round, board });
    assert_eq!(words.replace(|letter: char| !letter.is_ascii_digit(), ""), "37");
}

#[test]
fn a_shared_rank_is_shown_as_its_span() {
    assert_eq!([Rank::sole(3), Rank::shared(0, 3)].map(|rank| rank.to_string()), ["4", "1–3"]);
}

#[test]
fn those_who_are_level_share_their_ranks() {
    let ranks = Rank::down(&[9, 7, 7, 7, 4], |a, b| a == b);
    assert_eq!(Vec::from_iter(ranks.iter().map(Rank::to_string)), ["1", "2–4", "2–4", "2–4", "5"]);
}
