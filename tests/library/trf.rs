//! Tournament reports: reading, writing, generating, and carrying one on as an event.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use quadrille::Colour;
use quadrille::formats::trf::{self, Fault, Field, Report, TrfError, Warning};
use quadrille::formats::{self, OpenError, saved};
use quadrille::model::{ByeKind, Entry, Outcome, Played, Points, RoundIndex, Scoring, Title};
use quadrille::pairing::swiss::dutch;
use quadrille::pairing::swiss::generator::{Recipe, generate};
use quadrille::rng::Seed;
use quadrille::text::Lang;

use crate::setting::desk_of;

const CLUB: &str = include_str!("../fixtures/trf/club.trf");

fn with(records: &str) -> Report {
    trf::read(&format!("{CLUB}{records}")).unwrap()
}

fn points<const N: usize>(tenths: [i32; N]) -> [Points; N] {
    tenths.map(Points::from_tenths)
}

pub fn generated(seed: u64) -> Report {
    let recipe = Recipe::varied(12 + seed as usize % 19, 6, Seed(seed));
    Report::of_generated("Test".to_owned(), generate(&recipe, Seed(seed)).unwrap())
}

fn without_lines(mut report: Report) -> Report {
    report.players.iter_mut().for_each(|player| player.line = 0);
    report
}

#[test]
fn a_report_gives_the_position_before_any_round() {
    let report = with("");
    assert_eq!(Vec::from_iter(report.players.iter().map(|p| p.number)), [1, 2, 3, 5, 8, 9, 12]);
    assert_eq!((report.rounds_paired(), &report.warnings[..]), (2, &[][..]));
    let profile = &report.players[2].profile;
    assert_eq!((&*profile.name, profile.rating), ("Cèdre, Zoë", Some(2150)));
    assert_eq!((profile.title, &*profile.federation), (Some(Title::Wfm), "FRA"));
    let outcome = Outcome::Unrated(Played::WhiteWins);
    let game = Entry::Game { opponent: 4, colour: Colour::White, outcome };
    assert_eq!(report.position(2).entrants[6].record, [Entry::Bye(ByeKind::Allocated), game]);
    assert_eq!(report.position(1).entrants[6].record.len(), 1);
    assert_eq!([1, 2].map(|round| report.position(round).entrants[4].present), [true, false]);
}

#[test]
fn line_ends_and_encodings_make_no_difference() {
    let utf16 = "\u{feff}".encode_utf16().chain(CLUB.encode_utf16()).flat_map(u16::to_le_bytes);
    let files: [Vec<u8>; 6] = [
        CLUB.replace('\n', "\r").into(),
        CLUB.replace('\n', " \t\r\n").into(),
        format!("\u{feff}{CLUB}").into(),
        CLUB.replace("Zoë  ", "Zoë").into(),
        CLUB.chars().map(|c| c as u8).collect(),
        utf16.collect(),
    ];
    for bytes in files {
        assert_eq!(trf::read(&formats::decode(&bytes).unwrap()), Ok(with("")));
    }
    assert_eq!(formats::decode(b"\x8aim\x9ea").unwrap(), "Šimža");
}

#[test]
fn a_no_break_space_in_a_name_is_an_ordinary_one() {
    for space in ['\u{a0}', '\u{202f}'] {
        let report = trf::read(&CLUB.replace("Cèdre, Zoë", &format!("Cèdre,{space}Zoë"))).unwrap();
        assert_eq!(report.players[2].profile.name, "Cèdre, Zoë");
    }
}

#[test]
fn the_engines_extensions_mean_what_the_standard_records_do() {
    let accelerated =
        Vec::from_iter([1, 2, 3, 5].map(|n| format!("XXA {n:>4}  1.0  0.5"))).join("\n");
    for (standard, extension) in [
        ("142 7", "XXR 7"),
        ("152 B", "XXC black1"),
        ("240 Z 003    2   12", "XXZ 2 12"),
        ("260   1  99    1    9", "XXP 1 9"),
        ("162  W 3.0    D 1.0", "BBW  3.0\nBBD  1.0"),
        ("162  W 3.0    D 1.0    P 1.0", "XXS W=3 D=1"),
        ("250       1.0   1   1    1    5\n250       0.5   2   2    1    5", &accelerated),
        ("192 FIDE_DUTCH_BAKU", &accelerated),
    ] {
        assert_eq!(with(standard), with(extension), "{extension}");
        assert_ne!(with(standard), with(""), "{standard}");
        let again = trf::read(&trf::write(&with(standard))).unwrap();
        assert_eq!(again.position(2), with(standard).position(2), "{standard}");
    }
    assert_eq!(with("162  W 3.0    D 1.0").scoring, Scoring::FOOTBALL);
    assert_eq!(with("192 FIDE_DUTCH_BAKU").position(1).entrants[3].virtual_points, points([10, 5]));
    let apart = with("260   2   2    1   12");
    assert_eq!([0, 1, 2].map(|r| apart.position(r).forbidden), [vec![], vec![vec![0, 6]], vec![]]);
}

#[test]
fn what_is_not_stated_is_inferred() {
    let bare = CLUB.replace("142 4\n152 W\n", "");
    let report = trf::read(&bare).unwrap();
    assert_eq!((report.drawn_colour(), report.position(1).planned_rounds), (Colour::White, 2));
    let reversed = bare.replace("5 w 1", "5 b 1").replace("1 b 0", "1 w 0");
    assert_eq!(trf::read(&reversed).unwrap().drawn_colour(), Colour::Black);
    let upside_down = Vec::from_iter(CLUB.lines().rev()).join("\n");
    assert_eq!(without_lines(trf::read(&upside_down).unwrap()), without_lines(with("")));
    assert_eq!(trf::read(&(upside_down + "\nXXC rank")).unwrap().players[0].number, 12);
}

#[test]
fn a_fault_is_named_with_its_line() {
    let unreadable = |field, found: &str| Fault::Unreadable { field, found: found.to_owned() };
    for (right, wrong, line, fault) in [
        ("1 b 0", "1 b 1", 4, Fault::ResultsDisagree { round: 1, other_line: 7 }),
        ("5 w 1", "5 b 1", 4, Fault::ColoursDisagree { round: 1, other_line: 7 }),
        ("5 w 1", "8 w 1", 4, Fault::OpponentsDisagree { round: 1, other_line: 8 }),
        ("5 w 1", "4 w 1", 4, Fault::UnknownPlayer { number: 4 }),
        ("5 w 1", "1 w 1", 4, Fault::OwnOpponent { round: 1 }),
        ("5 w 1", "5 x 1", 4, unreadable(Field::Cell { round: 1 }, "5 x 1")),
        ("2204", "22o4", 5, unreadable(Field::Rating, "22o4")),
        ("001    2", "001    1", 5, Fault::NumberUsedTwice { number: 1, other_line: 4 }),
        ("142 4", "142 100", 2, Fault::TooManyRounds),
        ("142 4", "192 FIDE_DUTCH_BAKU", 2, Fault::BakuWithoutRounds),
        ("152 W", "152 red", 3, unreadable(Field::Colour, "red")),
        ("152 W", "162  W 0.0", 3, Fault::UnsoundScoring),
        ("152 W", "XXS FW=0.5", 3, Fault::UnevenScoring),
        ("152 W", "XXP 1 77", 3, Fault::UnknownPlayer { number: 77 }),
        (
            "152 W",
            "XXA    1  1.0\nXXA    1  0.5",
            4,
            Fault::AcceleratedTwice { number: 1, round: 1 },
        ),
    ] {
        let error = trf::read(&CLUB.replacen(right, wrong, 1)).unwrap_err();
        assert_eq!(error, TrfError::At { line, fault }, "{wrong}");
        assert!(Lang::ALL.iter().all(|lang| {
            lang.trf_error(&error).replace('\u{a0}', "").contains(&format!(" {line}: "))
        }));
    }
}

#[test]
fn a_wrong_total_is_a_warning() {
    let [stated, counted] = points([25, 20]);
    let warnings = trf::read(&CLUB.replace(" 2.0 ", " 2.5 ")).unwrap().warnings;
    assert_eq!(warnings, [Warning::Total { line: 10, stated, counted, lines: 1 }]);
}

#[test]
fn the_limits_are_exact() {
    let field = |players: usize| String::from_iter((1..=players).map(|n| format!("001 {n:>4}\n")));
    let rounds = |rounds| format!("{:89}{}", "001    1", "  0000 - Z".repeat(rounds));
    assert!(trf::read(&field(9_999)).is_ok() && trf::read(&rounds(99)).is_ok());
    for text in [field(10_000), rounds(100)] {
        assert!(trf::read(&text).unwrap_err().is_over_limit());
    }
}

#[test]
fn a_generated_report_reads_back_and_passes_the_check() {
    let mut marks = String::new();
    for report in (0..40).map(generated) {
        let text = trf::write(&report);
        let read = without_lines(trf::read(&text).unwrap());
        assert_eq!(read, report);
        for round in 0..6 {
            assert_eq!(read.compare(round, &dutch::pair(&read.position(round)).unwrap()), None);
        }
        marks += &text;
    }
    for mishap in ["- U", "- H", "- F", "- Z", "w +", "w -", "w W", "\n162", "\n250", "\n260"] {
        assert!(marks.contains(mishap), "{mishap}");
    }
    assert_eq!(generated(7), generated(7));
}

#[test]
fn an_event_has_the_positions_of_its_report_and_can_be_saved() {
    for report in (0..20).map(generated).chain([with("240 H 004    1")]) {
        let event = formats::open(trf::write(&report).as_bytes()).unwrap();
        for round in 0..=report.rounds_paired().min(5) {
            let situation = desk_of(&event).situation(RoundIndex::new(round));
            assert_eq!(dutch::pair(&situation.position), dutch::pair(&report.position(round)));
            if let Some(played) = event.rounds.get(round) {
                assert_eq!(report.compare(round, &situation.pairing(played)), None);
            }
        }
        let text = saved::write(&event, Default::default());
        assert_eq!(formats::open(text.as_bytes()), Ok(event));
    }
    let report = generated(3);
    let event = report.event().unwrap();
    let played = desk_of(&event).situation(RoundIndex::new(4)).pairing(&event.rounds[4]);
    assert_eq!(Ok(played), dutch::pair(&report.position(4)));
    assert_eq!(formats::open(b"001 Alder, Ada"), Err(OpenError::NoEvent));
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 2_000,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn no_damage_makes_the_reader_panic(
        edits in prop::collection::vec((any::<prop::sample::Index>(), 0..3usize, "[ 0-9wbUHZW=+.é中\r\n-]{0,3}"), 1..4),
    ) {
        let records = "162  W 2.0    D 1.0\n240 H 004    1\n250       1.0   1   3    1    5\n260   1   4    1    9\nXXA    1  1.0";
        let mut text = Vec::from_iter(CLUB.chars().chain(records.chars()));
        for (at, removed, inserted) in edits {
            let at = at.index(text.len() - removed);
            text.splice(at..at + removed, inserted.chars());
        }
        if let Ok(report) = trf::read(&String::from_iter(text)) {
            let position = report.position(report.rounds_paired());
            let again = trf::read(&trf::write(&report)).unwrap();
            prop_assert_eq!(dutch::pair(&again.position(again.rounds_paired())), dutch::pair(&position));
            prop_assert_eq!(report.event().unwrap().rounds.len(), report.rounds_paired());
        }
    }
}

#[test]
fn a_time_control_is_coded_as_organisers_write_it() {
    let classical = "40/5400+30:1800+30";
    for (rate, code) in [
        ("90+30", "5400+30"),
        ("3 | 2", "180+2"),
        ("5+0", "300"),
        ("120", "7200"),
        ("600+5", "600+5"),
        ("G/25 + 10", "1500+10"),
        ("15' + 10''", "900+10"),
        ("1h30 + 30s", "5400+30"),
        ("1,5 часа + 30 сек. на ход", "5400+30"),
        ("1:30 plus 15 per move", "5400+15"),
        ("Rapid: 10 minutes with 5 second increment from move 1", "600+5"),
        ("40/120, 60", "40/7200:3600"),
        ("100'x40+15'+30\"", "40/6000+30:900+30"),
        ("90/40+30+30", classical),
        ("90 min/40 + 30 min + 30 sec", classical),
        ("90 мин/40 + 30 мин + 30 сек", classical),
        ("90'/40 moves + 30'/end + 30\"/move from move 1", classical),
        ("40 moves in 90 minutes, then 30 minutes, 30 seconds from the 1st move", classical),
        ("90 минут на 40 ходов + 30 минут + 30 секунд на ход с 1-го хода", classical),
        (classical, classical),
        ("Armageddon [W300-B240]", "W300-B240"),
    ] {
        assert_eq!(trf::time_control(rate).as_deref(), Some(code), "{rate}");
    }
    for doubtful in
        ["", "rapid", "180+2", "G/30 d5", "10-15 min", "1 min per move", "2h + 30s from move 61"]
    {
        assert_eq!(trf::time_control(doubtful), None, "{doubtful}");
    }
}

#[test]
fn record_222_is_kept() {
    for (records, rate) in [
        ("122 3+2\n222 180+2", "3+2"),
        ("222 180+2", "[180+2]"),
        ("222 180+2\n122 Blitz", "Blitz [180+2]"),
    ] {
        let report = with(records);
        assert_eq!(report.details.rate, rate);
        assert!(trf::write(&report).contains("\n222 180+2\r"));
        assert_eq!(trf::read(&trf::write(&report)).unwrap().details.rate, rate);
    }
}
