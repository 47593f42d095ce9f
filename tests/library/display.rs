//! Pages for paper and the projector, and shared snapshots.

use std::io::Read;

use base64::Engine;
use quadrille::display::{Document, Medium};
use quadrille::formats::snapshot::{self, Snapshot};
use quadrille::listing::Topic;
use quadrille::model::Outcome;
use quadrille::text::Lang;
use quadrille::tournament::Command;
use quadrille::tournament::systems::Kind;
use quadrille::tournament::systems::swiss::Scope;

use crate::exports::{AWKWARD, entered, finished, numbered};

#[test]
fn every_page_names_the_event_and_no_player_is_left_out() {
    for (kind, size) in [
        (Kind::RoundRobin, 21),
        (Kind::Swiss, 75),
        (Kind::Knockout, 37),
        (Kind::Scheveningen, 11),
        (Kind::TeamMatch, 8),
        (Kind::Match, 2),
    ] {
        let empty = entered(kind, &numbered(size));
        for event in [empty.clone(), empty.started().unwrap(), finished(empty, 1)] {
            for document in Document::all(&event, 0) {
                let pages = document.pages(&event, Medium::Paper, Lang::En);
                assert!(
                    pages.iter().all(|page| page.contains("Spring &lt;i&gt;&quot;open&quot;")),
                    "{kind:?} {document:?}"
                );
                let is_partial =
                    matches!(document, Document::Slips(_) | Document::Listing(Topic::Teams))
                        || (kind == Kind::Knockout
                            && matches!(
                                document,
                                Document::Listing(
                                    Topic::Pairings(_) | Topic::ByName(_) | Topic::Games
                                )
                            ));
                let all = pages.concat();
                assert!(
                    is_partial || event.players.iter().all(|player| all.contains(player.name())),
                    "{kind:?} {document:?}"
                );
            }
        }
    }
}

#[test]
fn a_draft_is_shown_nowhere() {
    let event = entered(Kind::Swiss, &numbered(10)).started().unwrap();
    let drafted = event
        .apply(&Command::Desk(
            event.swiss().unwrap().pair(&event, Scope::Everyone, &mut |_, _| {}).unwrap(),
        ))
        .unwrap();
    for document in [
        Document::Listing(Topic::Pairings(0)),
        Document::Listing(Topic::ByName(0)),
        Document::Slips(0),
        Document::Personal,
    ] {
        assert_eq!(
            document.pages(&drafted, Medium::Projector, Lang::En),
            document.pages(&event, Medium::Projector, Lang::En)
        );
    }
    assert_eq!(
        Snapshot::of(&drafted, 0, true, 0, Lang::En),
        Snapshot::of(&event, 0, true, 0, Lang::En)
    );
}

fn unpacked(data: &str) -> Snapshot {
    let bytes = base64::engine::general_purpose::URL_SAFE_NO_PAD
        .decode(data.trim().strip_prefix("1.").unwrap())
        .unwrap();
    let mut text = String::new();
    flate2::read::ZlibDecoder::new(&bytes[..]).read_to_string(&mut text).unwrap();
    Snapshot::read(&text).unwrap()
}

#[test]
fn a_link_carries_its_snapshot_and_no_year_of_birth() {
    let event = finished(entered(Kind::RoundRobin, &AWKWARD.map(String::from)), 1);
    let snapshot = Snapshot::of(&event, 2, true, 7, Lang::Ru);
    let again = unpacked(&snapshot.data().unwrap());
    assert_eq!((again.text(), again.listings.len()), (snapshot.text(), 3));
    assert!(!snapshot.text().contains("2001"));
    assert_eq!(again.listings[0].about("ежин и").rows.len(), 1);
    let text = snapshot.text();
    // Whatever is cut off, the rest is read or refused.
    assert!(
        (0..text.len())
            .filter_map(|end| text.get(..end))
            .any(|part| Snapshot::read(part).is_none())
    );

    let large = entered(
        Kind::Swiss,
        &Vec::from_iter(
            (0..3000_u64).map(|at| format!("P{:x}", at.wrapping_mul(0x9E37_79B9_7F4A_7C15))),
        ),
    );
    assert_eq!(Snapshot::of(&large, 0, true, 7, Lang::En).data(), None);
    assert_eq!(
        [2953, 2954].map(|length| snapshot::qr_code(&"x".repeat(length)).is_some()),
        [true, false]
    );
}

#[test]
fn a_link_of_version_1_opens() {
    let snapshot = unpacked(include_str!("../fixtures/links/v1.txt"));
    assert_eq!(
        (&*snapshot.name, snapshot.listings[0].rows[0][1].text()),
        ("Spring cup", "Alder, Ada")
    );
}

#[test]
fn a_postponed_or_early_game_does_not_move_the_public_round() {
    let mut event = entered(Kind::RoundRobin, &numbered(8)).started().unwrap();
    let mut play = |round: usize, boards: std::ops::Range<usize>| {
        for board in boards {
            event =
                event.apply(&Command::SetOutcome { round, board, outcome: Outcome::DRAW }).unwrap();
        }
        (event.public_round(), event.rounds_finished())
    };
    assert_eq!(play(6, 0..1), (0, 0));
    assert_eq!(play(0, 0..3), (0, 0));
    assert_eq!(play(1, 0..1), (1, 0));
    assert_eq!(play(1, 1..4), (2, 1));
}

#[test]
fn a_match_has_its_score_on_every_page() {
    for (kind, size, score) in
        [(Kind::TeamMatch, 8, "Team I 0 : 1 Team II"), (Kind::Match, 2, " : ")]
    {
        let event = entered(kind, &numbered(size)).started().unwrap();
        let first = event.players[0].id;
        let is_white = event.rounds[0].games[0].players.white == first;
        let outcome = if is_white { Outcome::BLACK_WINS } else { Outcome::WHITE_WINS };
        let played = event.apply(&Command::SetOutcome { round: 0, board: 0, outcome }).unwrap();
        let page = |event| {
            Document::Listing(Topic::Standings).pages(event, Medium::Projector, Lang::En).concat()
        };
        assert_eq!(
            [&event, &played].map(|event| page(event).contains(score)),
            [false, true],
            "{kind:?}"
        );
    }
}

#[test]
fn small_sections_of_a_bracket_share_a_page() {
    let event = entered(Kind::Knockout, &numbered(37)).started().unwrap();
    let pages = Document::Bracket.pages(&event, Medium::Paper, Lang::En);
    assert_eq!((pages.len(), pages.concat().matches("<h3>Section").count()), (4, 8));
}
