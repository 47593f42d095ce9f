//! Pages for paper and the projector, and shared snapshots.

use std::collections::BTreeSet;
use std::io::Read;

use base64::Engine;
use quadrille::formats::snapshot::{self, Snapshot};
use quadrille::model::{Outcome, RoundIndex};
use quadrille::page_layout::{Document, Layout, Medium, Pages, Recipients};
use quadrille::report::Topic;
use quadrille::text::Lang;
use quadrille::tournament::systems::Kind;
use quadrille::tournament::systems::swiss::Scope;
use quadrille::tournament::{Command, Tournament};

use crate::exports::{AWKWARD, entered, finished, numbered};

use crate::setting::{desk_of, outcome_at, paired, play};

pub fn pages(document: Document, event: &Tournament, medium: Medium) -> Vec<String> {
    Layout::new(event, medium, Lang::En).document(document, Pages::ALL).html
}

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
            for document in Document::all(&event, RoundIndex::FIRST) {
                let pages = self::pages(document, &event, Medium::Paper);
                assert!(
                    pages.iter().all(|page| page.contains("Spring &lt;i&gt;&quot;open&quot;")),
                    "{kind:?} {document:?}"
                );
                let is_partial = matches!(
                    document,
                    Document::Slips(_)
                        | Document::Report(Topic::Teams)
                        | Document::Certificates(Recipients::Winners)
                ) || (kind == Kind::Knockout
                    && matches!(
                        document,
                        Document::Report(Topic::Pairings(_) | Topic::ByName(_) | Topic::Games)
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
        .apply(&Command::Desk(desk_of(&event).pair(Scope::Everyone, &mut |_, _| {}).unwrap()))
        .unwrap();
    for document in [
        Document::Report(Topic::Pairings(RoundIndex::FIRST)),
        Document::Report(Topic::ByName(RoundIndex::FIRST)),
        Document::Slips(RoundIndex::FIRST),
        Document::Personal,
    ] {
        assert_eq!(
            self::pages(document, &drafted, Medium::Projector),
            self::pages(document, &event, Medium::Projector)
        );
    }
    assert_eq!(
        Snapshot::of(&drafted, RoundIndex::FIRST, true, 0, Lang::En),
        Snapshot::of(&event, RoundIndex::FIRST, true, 0, Lang::En)
    );
}

fn unpacked(data: &str) -> Snapshot {
    let bytes = base64::engine::general_purpose::URL_SAFE_NO_PAD
        .decode(data.trim().split_once('.').unwrap().1)
        .unwrap();
    let mut text = String::new();
    flate2::read::ZlibDecoder::new(&bytes[..]).read_to_string(&mut text).unwrap();
    Snapshot::read(&text).unwrap()
}

#[test]
fn a_link_carries_its_snapshot_and_no_year_of_birth() {
    let event = finished(entered(Kind::RoundRobin, &AWKWARD.map(String::from)), 1);
    let snapshot = Snapshot::of(&event, RoundIndex::new(2), true, 7, Lang::Ru);
    let again = unpacked(&snapshot.data().unwrap());
    assert_eq!((again.text(), again.reports.len()), (snapshot.text(), 3));
    assert!(!snapshot.text().contains("2001"));
    assert_eq!(again.reports[0].about("ежин и").rows.len(), 1);
    let text = snapshot.text();
    // Whatever is cut off, the rest is read or refused.
    let parts = (0..text.len()).filter_map(|end| Snapshot::read(text.get(..end)?));
    let tables = BTreeSet::from_iter(parts.map(|part| part.reports.len()));
    assert!(tables.contains(&1) && tables.is_subset(&[1, 2, 3].into()), "{tables:?}");

    let large = entered(
        Kind::Swiss,
        &Vec::from_iter(
            (0..3000_u64).map(|at| format!("P{:x}", at.wrapping_mul(0x9E37_79B9_7F4A_7C15))),
        ),
    );
    assert_eq!(Snapshot::of(&large, RoundIndex::FIRST, true, 7, Lang::En).data(), None);
    assert_eq!(
        [2953, 2954].map(|length| snapshot::qr_code(&"x".repeat(length)).is_some()),
        [true, false]
    );
}

#[test]
fn links_of_every_version_open() {
    let snapshot = unpacked(include_str!("../fixtures/links/v2.txt"));
    let standings = &snapshot.reports[0];
    assert_eq!(
        (standings.rows[1][1].marks(), &standings.notes[..]),
        (&["withdrawn".to_owned()][..], &["Not final.".to_owned()][..])
    );

    let snapshot = unpacked(include_str!("../fixtures/links/v1.txt"));
    assert_eq!(
        (&*snapshot.name, snapshot.reports[0].rows[0][1].text(Lang::En).into_owned()),
        ("Spring cup", "Alder, Ada".to_owned())
    );
}

#[test]
fn a_postponed_or_early_game_does_not_move_the_public_round() {
    let mut event = entered(Kind::RoundRobin, &numbered(8)).started().unwrap();
    let mut play = |round: usize, boards: std::ops::Range<usize>| {
        for board in boards {
            event = event.apply(&outcome_at(round, board, Outcome::DRAW)).unwrap();
        }
        (event.public_round().index(), event.rounds_finished())
    };
    assert_eq!(play(6, 0..1), (0, 0));
    assert_eq!(play(0, 0..3), (0, 0));
    assert_eq!(play(1, 0..1), (1, 0));
    assert_eq!(play(1, 1..4), (2, 1));
}

#[test]
fn a_match_has_its_score_on_every_page() {
    for (kind, size, score) in
        [(Kind::TeamMatch, 8, "<bdi>Team II</bdi> <b>1</b>"), (Kind::Match, 2, " : ")]
    {
        let event = entered(kind, &numbered(size)).started().unwrap();
        let first = event.players[0].id;
        let is_white = event.rounds[0].games[0].players.white == first;
        let outcome = if is_white { Outcome::BLACK_WINS } else { Outcome::WHITE_WINS };
        let played = event.apply(&outcome_at(0, 0, outcome)).unwrap();
        let page = |event| {
            self::pages(Document::Report(Topic::Standings), event, Medium::Projector).concat()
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
    let pages = self::pages(Document::Bracket, &event, Medium::Paper);
    assert_eq!((pages.len(), pages.concat().matches("<h3>Section").count()), (2, 8));
}

#[test]
fn a_link_finds_names_as_people_type_them_and_knows_who_has_left() {
    let names = [
        "Nguyễn Văn An",
        "O'Neil, Sam",
        "van der Berg, Łucja",
        "Straße, Jörg",
        "Elm, Ed",
        "Fir, Fay",
    ];
    let event = paired(&entered(Kind::Swiss, &names.map(String::from)).started().unwrap());
    let event = play(event, 0, Outcome::DRAW);
    let leaver = event.search("oneil")[0];
    let event = paired(&event.apply(&Command::Withdraw(leaver)).unwrap());
    let snapshot =
        unpacked(&Snapshot::of(&event, RoundIndex::new(1), false, 0, Lang::En).data().unwrap());
    let found = |typed: &str| {
        let rows = snapshot.reports.iter().flat_map(|report| report.about(typed).rows);
        Vec::from_iter(rows.flatten().map(|cell| cell.text(Lang::En).into_owned())).join(" ")
    };
    for (typed, name) in [
        ("nguyen", 0),
        ("van an", 0),
        ("o’neil", 1),
        ("neil", 1),
        ("vanderberg", 2),
        ("lucja", 2),
        ("strasse jorg", 3),
    ] {
        assert!(found(typed).contains(names[name]), "{typed}");
    }
    assert_eq!([found("oneil"), found("guyen")], ["O'Neil, Sam withdrawn", ""]);
}

#[test]
fn a_berger_table_prints_every_board_of_every_cycle() {
    for (size, cycles) in [(24, 2), (99, 1)] {
        let rules = quadrille::tournament::systems::RoundRobin { cycles, ..Default::default() };
        let system = Command::SetSystem(quadrille::tournament::systems::System::RoundRobin(rules));
        let event =
            entered(Kind::RoundRobin, &numbered(size)).apply(&system).unwrap().started().unwrap();
        let all = pages(Document::Report(Topic::Berger), &event, Medium::Paper).concat();
        assert_eq!(all.matches('–').count(), size * (size - 1) / 2 * cycles);
    }
}

#[test]
fn a_preview_draws_a_few_pages_and_counts_them_all() {
    let event = entered(Kind::Swiss, &numbered(400)).started().unwrap();
    for document in [Document::Personal, Document::Cards, Document::Report(Topic::Players)] {
        let all = pages(document, &event, Medium::Paper);
        let some = Layout::new(&event, Medium::Paper, Lang::En).document(document, 2..5);
        assert_eq!((some.count, &some.html[..]), (all.len(), &all[2..5]));
    }
}

#[test]
fn smaller_type_saves_a_second_sheet_but_no_third() {
    let sheets = |size| {
        let event = entered(Kind::Swiss, &numbered(size));
        let pages = pages(Document::Report(Topic::Players), &event, Medium::Paper);
        (pages.len(), pages[0].contains("report large"))
    };
    assert_eq!([30, 38, 50, 76].map(sheets), [(1, true), (1, false), (2, true), (3, true)]);
}
