use quadrille::formats::Damage;
use quadrille::formats::saved::{self, ReadError, Stamp};
use quadrille::game_grid::GameGrid;
use quadrille::rng::{Lots, Seed};
use quadrille::standings::Standings;
use quadrille::store::{self, Found, Stores};
use quadrille::tournament::Refusal;
use quadrille::tournament::systems::Kind;
use serde_json::Value;

use crate::setting::entered;

/// Files as each released version wrote them, with their scores. They are never edited.
const FIXTURES: [(&str, &str); 10] = [
    (include_str!("../fixtures/saved/v1-round-robin.json"), "3 2 0"),
    (include_str!("../fixtures/saved/v1-ranking.json"), "½ ½"),
    (include_str!("../fixtures/saved/v1-scheveningen.json"), "1 0 ½ 1 ½"),
    (include_str!("../fixtures/saved/v1-scheveningen-square.json"), "1 ½ ½ 0"),
    (include_str!("../fixtures/saved/v1-knockout.json"), "0 0 1 1½ 1½"),
    (include_str!("../fixtures/saved/v1-match.json"), "1½ ½"),
    (include_str!("../fixtures/saved/v1-team-match.json"), "0 1 1 0"),
    (include_str!("../fixtures/saved/v1-swiss.json"), "2 ½ 1 1½ 1"),
    (include_str!("../fixtures/saved/v2-check-in.json"), "0 0 0"),
    (include_str!("../fixtures/saved/v2-given-up.json"), "1 1 0 0"),
];

#[test]
fn every_released_format_opens_whole() {
    for (text, scores) in FIXTURES {
        let (event, _) = saved::read(text).unwrap();
        let points = Vec::from_iter(
            Standings::of(&event).sheets.iter().map(|sheet| sheet.points.to_string()),
        );
        assert_eq!(points.join(" "), scores);
        let stored = |text: &str| serde_json::from_str::<Value>(text).unwrap()["event"].take();
        assert_eq!(stored(&saved::write(&event, None)), stored(text));
    }
}

#[test]
fn an_unreadable_file_says_why() {
    let text = FIXTURES[0].0;
    let error = |text: &str| saved::read(text).unwrap_err();
    assert_eq!(error("Name;Rating"), ReadError::Foreign);
    assert_eq!(error(r#"{"format": "other", "version": 1}"#), ReadError::Foreign);
    assert_eq!(
        error(r#"{"format": "quadrille", "version": 70, "new": []}"#),
        ReadError::Newer { version: 70 }
    );
    assert!(matches!(error(&text[..300]), ReadError::Damaged(Damage::CutShort)));
    assert!(
        matches!(error(&text.replace("=-0", "1-1")), ReadError::Damaged(Damage::WrongValue { near }) if near.contains("1-1"))
    );
    assert!(matches!(
        error(&text.replace("[2, 3,", "[2, 9,")),
        ReadError::Inconsistent(Refusal::UnknownPlayer(_))
    ));
    assert!(matches!(
        error(&text.replace("[2, 3,", "[2, 2,")),
        ReadError::Inconsistent(Refusal::PairedTwice { .. })
    ));
}

#[test]
fn a_file_with_any_digit_changed_is_refused_or_usable() {
    let mut lots = Lots::new(Seed(1), 0);
    let mut opened = 0;
    for (text, _) in FIXTURES.iter().cycle().take(6000) {
        let mut bytes = text.as_bytes().to_vec();
        let digits = Vec::from_iter((0..bytes.len()).filter(|at| bytes[*at].is_ascii_digit()));
        bytes[digits[lots.below(digits.len())]] = b'0' + lots.below(10) as u8;
        if let Ok((event, _)) = saved::read(std::str::from_utf8(&bytes).unwrap()) {
            assert_eq!(Standings::of(&event).lines().len(), GameGrid::by_round(&event).rows.len());
            opened += 1;
        }
    }
    assert!((1000..5000).contains(&opened), "{opened}");
}

#[test]
fn a_save_replaces_its_ancestors_and_sets_anything_else_aside() {
    let event = entered(Kind::RoundRobin, 4);
    let text = |stamp: &Stamp| saved::write(&event, Some(stamp));
    let root = Stamp::default().next("a", 0);
    let (ours, theirs) = (root.next("a", 1), root.next("b", 1));
    let much_later = (0..100).fold(ours.clone(), |stamp, tab| stamp.next(&tab.to_string(), 2));
    for (stored, saving, is_kept) in [
        (&root, &theirs, false),
        (&ours, &ours.next("b", 2).next("a", 3), false),
        (&ours, &much_later, false),
        (&theirs, &ours.next("a", 2), true),
        (&ours.next("b", 2), &ours, true),
    ] {
        assert_eq!(
            store::displaced("id", &text(stored), saving).is_some(),
            is_kept,
            "{stored:?} under {saving:?}"
        );
    }
    assert!(store::displaced("id", "{damaged", &ours).is_some());

    let found =
        |local: &Stamp, mirror: &Stamp| store::choose(Some(text(local)), Some(text(mirror)));
    let latest = Found::Event { event: event.clone(), stamp: ours.clone() };
    assert_eq!([found(&root, &ours), found(&ours, &root)], [latest.clone(), latest]);

    let [early, own, late] = [&root, &ours, &much_later].map(|stamp| Some(text(stamp)));
    for (copies, expected) in [
        ([own.clone(), own.clone()], Stores::InStep),
        ([own.clone(), None], Stores::Behind),
        ([early.clone(), own], Stores::Behind),
        ([early, late.clone()], Stores::Ahead(late.as_ref().unwrap())),
    ] {
        assert_eq!(Stores::beside(&ours, &copies), expected);
    }
}
