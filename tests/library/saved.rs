use quadrille::formats::Damage;
use quadrille::formats::saved::{self, ReadError, Stamp};
use quadrille::game_grid::GameGrid;
use quadrille::model::{GameId, RoundIndex};
use quadrille::rng::{Lots, Seed};
use quadrille::standings::Standings;
use quadrille::store::{self, Found, Stores};
use quadrille::tournament::systems::Kind;
use quadrille::tournament::{Command, LastIds, Refusal};
use serde_json::{Value, json};

use crate::setting::{desk_of, entered};

/// Files as each released version wrote them, with their scores. They are never edited.
const FIXTURES: [(&str, &str); 13] = [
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
    (include_str!("../fixtures/saved/v2-knockout.json"), "0 0 1 1½ 1½"),
    (include_str!("../fixtures/saved/v2-swiss.json"), "1 1½ 1 1½ 1"),
    (include_str!("../fixtures/saved/v2-sign-up.json"), "0 0 0"),
];

/// The event of a file without the ids and the bases, which version 1 lacks.
pub fn as_version_1(text: &str) -> Value {
    fn strip(value: &mut Value) {
        const ADDED: [&str; 5] = ["ids", "set_aside_ids", "ties", "last_ids", "paired_from"];
        match value {
            Value::Object(fields) => {
                fields.retain(|name, _| !ADDED.contains(&name.as_str()));
                fields.values_mut().for_each(strip);
            }
            Value::Array(items) => items.iter_mut().for_each(strip),
            _ => {}
        }
    }
    let mut event = stored(text);
    strip(&mut event);
    event
}

fn stored(text: &str) -> Value {
    serde_json::from_str::<Value>(text).unwrap()["event"].take()
}

fn is_version_1(text: &str) -> bool {
    serde_json::from_str::<Value>(text).unwrap()["version"] == 1
}

#[test]
fn every_released_format_opens_whole() {
    for (text, scores) in FIXTURES {
        let (event, _) = saved::read(text).unwrap();
        let points = Vec::from_iter(
            Standings::of(&event).sheets.iter().map(|sheet| sheet.points.to_string()),
        );
        assert_eq!(points.join(" "), scores);
        let written = saved::write(&event, None);
        let comparable = if is_version_1(text) { as_version_1(&written) } else { stored(&written) };
        assert_eq!(comparable, stored(text));
        assert_eq!(saved::read(&written).unwrap().0, event);
    }
}

#[test]
fn version_1_gets_its_ids_in_the_order_of_the_file() {
    let (swiss, _) = saved::read(FIXTURES[7].0).unwrap();
    let rounds = (0..3).map(|round| desk_of(&swiss).round(RoundIndex::new(round)).unwrap());
    let ids = rounds.flat_map(|round| &round.games).map(|game| game.id.0);
    assert_eq!(Vec::from_iter(ids), [1, 2, 3, 4, 5, 6]);
    assert_eq!(swiss.last_ids, LastIds { player: 5, game: 6, tie: 0 });
    for round in 0..2 {
        let desk = desk_of(&swiss);
        assert_eq!(
            desk.situation(RoundIndex::new(round)).position,
            desk.situation_now(RoundIndex::new(round)).position
        );
    }
    let (cup, _) = saved::read(FIXTURES[4].0).unwrap();
    assert_eq!(cup, saved::read(FIXTURES[10].0).unwrap().0);
}

#[test]
fn a_backup_of_either_version_opens_as_its_files_do() {
    let texts = FIXTURES.map(|(text, _)| text.to_owned());
    let events = texts.iter().map(|text| saved::read_whole(text).unwrap().0);
    assert_eq!(saved::read_all(&saved::join(&texts)).unwrap().events, Vec::from_iter(events));
}

/// Each text of version 1 numbers its games afresh, so its ids may name other games by now.
#[test]
fn a_restore_point_of_version_1_takes_no_id_from_another_game() {
    let text = FIXTURES[7].0;
    let (now, _) = saved::read(text).unwrap();
    let (point, _) =
        saved::read(&text.replace(r#"[4, 1, ""], [3, 5, ""]"#, r#"[4, 5, ""]"#)).unwrap();
    let restored = now.apply(&Command::Restore(Box::new(point))).unwrap();
    assert_eq!(restored.rounds, now.rounds);
    assert_eq!(desk_of(&restored).round(RoundIndex::new(2)).unwrap().games[0].id.0, 7);
}

#[test]
fn a_stored_copy_of_version_1_is_replaced_by_its_next_save() {
    let old = Stamp::default().next("a", 0);
    let stamp = format!(r#""stamp": {}, "event""#, serde_json::to_string(&old).unwrap());
    let text = FIXTURES[7].0.replace(r#""event""#, &stamp);
    let Found::Event { event, stamp } = store::choose(Some(text.clone()), None) else {
        panic!("version 1 does not open")
    };
    let stamp = stamp.next("b", 1);
    assert_eq!(store::displaced("id", &text, &stamp), None);
    let written = saved::write_whole(&event, Some(&stamp));
    assert_eq!(store::choose(Some(text), Some(written)), Found::Event { event, stamp });
}

#[test]
fn ids_and_numbers_that_cannot_be_are_refused() {
    let changed = |pointer: &str, value: Value| {
        let mut file: Value = serde_json::from_str(FIXTURES[11].0).unwrap();
        *file.pointer_mut(pointer).unwrap() = value;
        saved::read(&file.to_string()).map(drop)
    };
    let refused = |refusal| Err(ReadError::Inconsistent(refusal));
    assert_eq!(
        changed("/event/rounds/1/ids", json!([[2, 3]])),
        refused(Refusal::GameIdUsedTwice(GameId(2)))
    );
    let order = |runs| changed("/event/paired_from/0/order", runs);
    assert_eq!(order(json!([[1, 4_000_000_000_u32]])), refused(Refusal::NotTheSchedule));
    assert!(matches!(
        order(json!([[1, 3], [3, 5]])),
        Err(ReadError::Inconsistent(Refusal::IdUsedTwice(_)))
    ));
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
    let latest = Found::Event { event: event.clone().into(), stamp: ours.clone() };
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
