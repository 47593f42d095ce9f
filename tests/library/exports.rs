//! What is written can be read back, by Quadrille and by other readers.

use std::collections::BTreeMap;
use std::io::Cursor;

use calamine::{Data, Reader, Xlsx};
use quadrille::examples;
use quadrille::formats::export::{Export, in_ascii};
use quadrille::formats::trf::{self, Edition, Flaw};
use quadrille::formats::{self, Contents, entry_list, pgn, saved};
use quadrille::model::{BoardIndex, Date, Details, Outcome, Points, Profile, RoundIndex, Sex};
use quadrille::pairing::swiss::Method;
use quadrille::report::Topic;
use quadrille::rng::{Lots, Seed};
use quadrille::standings::Standings;
use quadrille::text::Lang;
use quadrille::tournament::systems::swiss::{Act, Scope};
use quadrille::tournament::systems::{Kind, RoundRobin, Swiss, System};
use quadrille::tournament::{Command, Stage, Tournament};

use crate::round_trip::without_outline;

use crate::setting::{desk_of, draft_of, outcome_at};

pub const AWKWARD: [&str; 6] =
    ["=1+1", "<b>Bold</b>", "O\"Neil \\ \"Jr\"", "Two\nlines", "Ёжин, Илья", "@home; -x"];

pub fn entered(kind: Kind, names: &[String]) -> Tournament {
    let profile = |(at, name): (u16, &String)| Profile {
        rating: Some(2400 - at % 2000),
        federation: "SWE".into(),
        fide_id: Some(1000 + u64::from(at)),
        born: Some(2001),
        birthday: Some((7, 9)),
        sex: Some(Sex::Female),
        ..Profile::named(name)
    };
    let event = Tournament::with_entries(
        Seed(1),
        Default::default(),
        vec![(0..).zip(names).map(profile).collect()],
    )
    .unwrap();
    [Command::Rename("Spring <i>\"open\"".into()), Command::SetSystem(kind.for_field(names.len()))]
        .iter()
        .fold(event, |event, command| event.apply(command).unwrap())
}

pub fn finished(event: Tournament, seed: u64) -> Tournament {
    let (mut event, mut lots) = (event.started().unwrap(), Lots::new(Seed(seed), 0));
    loop {
        let command = match event.stage() {
            Stage::Pairing(round) if draft_of(&event).is_some() => {
                Command::Desk(Act::Publish { round })
            }
            Stage::Pairing(_) => {
                Command::Desk(desk_of(&event).pair(Scope::Everyone, &mut |_, _| {}).unwrap())
            }
            Stage::Playing(round) => {
                let outcome =
                    [Outcome::WHITE_WINS, Outcome::DRAW, Outcome::BLACK_WINS][lots.below(3)];
                Command::SetOutcome {
                    round,
                    board: event.rounds[round].pending().next().unwrap(),
                    outcome,
                }
            }
            _ => return event,
        };
        event = event.apply(&command).unwrap();
    }
}

pub fn numbered(count: usize) -> Vec<String> {
    (1..=count).map(|number| format!("Player {number:02}")).collect()
}

fn scores(event: &Tournament) -> BTreeMap<String, Points> {
    event
        .players
        .iter()
        .zip(Standings::of(event).sheets)
        .map(|(player, sheet)| (player.name().to_owned(), sheet.points))
        .collect()
}

const TRF: Export = Export::Trf(Edition::Trf26);

#[test]
fn every_finished_system_is_recognised_from_its_games_alone() {
    let fields = [
        (Kind::RoundRobin, 7),
        (Kind::RoundRobin, 6),
        (Kind::Swiss, 20),
        (Kind::Knockout, 11),
        (Kind::Knockout, 16),
        (Kind::Match, 2),
        (Kind::Scheveningen, 9),
    ];
    for ((kind, size), seed) in
        fields.into_iter().flat_map(|field| (0..5).map(move |seed| (field, seed)))
    {
        let event = finished(entered(kind, &numbered(size)), seed);
        for export in [TRF, Export::Trf(Edition::Trf16), Export::Pgn(None)] {
            let text = String::from_utf8(export.write(&event, Lang::En)).unwrap();
            let again = formats::open(without_outline(&text).as_bytes()).unwrap();
            assert_eq!(
                (again.system.kind(), scores(&again), again.stage()),
                (kind, scores(&event), Stage::Finished),
                "{export:?} {size} {seed}"
            );
        }
    }
}

#[test]
fn an_event_in_progress_is_carried_on_from_its_report() {
    for example in examples::ALL
        .iter()
        .filter(|example| matches!(example.kind, Kind::RoundRobin | Kind::Swiss))
    {
        let event = example.event(Lang::Ru).unwrap();
        let again = formats::open(&TRF.write(&event, Lang::En)).unwrap();
        assert_eq!(
            (again.system.kind(), again.stage(), scores(&again)),
            (example.kind, event.stage(), scores(&event))
        );
        assert_eq!(again.ranking.tiebreaks, event.ranking.tiebreaks);
    }
}

#[test]
fn a_complete_report_passes_the_review_and_keeps_its_particulars() {
    let event = finished(entered(Kind::Swiss, &numbered(9)), 1);
    let flaws =
        |event: &Tournament| Vec::from_iter(trf::review(event).into_iter().map(|(flaw, _)| flaw));
    assert_eq!(
        flaws(&event),
        [
            Flaw::NoCity,
            Flaw::NoFederation,
            Flaw::NoDates,
            Flaw::NoRoundDates,
            Flaw::NoArbiter,
            Flaw::NoTimeControl
        ]
    );
    let day = Date::new(2026, 2, 28);
    let details = Details {
        city: "Lund".into(),
        federation: "SWE".into(),
        first_day: day,
        last_day: day,
        arbiter: "IA Elm".into(),
        deputy: "Fir".into(),
        rate: "15+10".into(),
        round_days: vec![day; event.rounds.len()],
        ..Details::default()
    };
    let event = event.apply(&Command::SetDetails(details)).unwrap();
    assert_eq!(flaws(&event), []);
    for export in [TRF, Export::Saved] {
        let again = formats::open(&export.write(&event, Lang::En)).unwrap();
        assert_eq!(
            (&again.details, &again.players[3].profile),
            (&event.details, &event.players[3].profile)
        );
    }
    let vague = Details { rate: "rapid".into(), ..Details::clone(&event.details) };
    let vague = event.apply(&Command::SetDetails(vague)).unwrap();
    assert_eq!(flaws(&vague), [Flaw::UnclearTimeControl]);
    let twin = Command::EditPlayer {
        id: event.players[0].id,
        profile: Profile { name: "Ёжин".into(), ..event.players[1].profile.clone() },
    };
    assert_eq!(flaws(&event.apply(&twin).unwrap()), [Flaw::SharedFideId, Flaw::NameNotLatin]);
}

#[test]
fn names_stay_text_wherever_they_go() {
    let event = finished(entered(Kind::RoundRobin, &AWKWARD.map(String::from)), 1);
    let sorted = |mut names: Vec<String>| {
        names.sort();
        names
    };
    let expected = sorted(AWKWARD.map(|name| name.replace('\n', " ")).into());
    for (export, lang) in
        [TRF, Export::Pgn(None), Export::Csv(Topic::Standings), Export::Xlsx(None)]
            .into_iter()
            .flat_map(|export| Lang::ALL.map(|lang| (export, lang)))
    {
        let names = match formats::recognise(&export.write(&event, lang), None).unwrap().0 {
            Contents::Lists(sheets) => entry_list::read(&sheets[0].text)
                .unwrap()
                .profiles
                .into_iter()
                .map(|profile| profile.name)
                .collect(),
            other => other.events().unwrap()[0]
                .event
                .players
                .iter()
                .map(|player| player.name().to_owned())
                .collect(),
        };
        assert_eq!(sorted(names), expected, "{export:?}");
    }
    let text = |export: Export| String::from_utf8(export.write(&event, Lang::En)).unwrap();
    assert!(text(Export::Csv(Topic::Players)).contains(",'=1+1,"));
    assert!(
        !text(Export::Html).contains("<b>")
            && !text(Export::Html).contains("<i>")
            && !text(Export::Html).contains("2001")
    );
    let ascii = String::from_utf8(TRF.write(&in_ascii(&event), Lang::En)).unwrap();
    assert!(ascii.is_ascii() && ascii.contains("zhin, Ilya"));

    let mut book = Xlsx::new(Cursor::new(Export::Xlsx(None).write(&event, Lang::En))).unwrap();
    assert!(book.worksheet_formula("Standings").unwrap().is_empty());
    let sheet = book.worksheet_range("Standings").unwrap();
    let row = sheet.rows().find(|row| row[1] == Data::String("=1+1".into())).unwrap();
    assert_eq!(
        (&row[2], &row[4]),
        (&Data::Float(2400.0), &Data::Float(scores(&event)["=1+1"].to_f64()))
    );
}

#[test]
fn a_pgn_fills_the_empty_boards_of_a_round() {
    let start = entered(Kind::RoundRobin, &numbered(6));
    let (event, played) = (start.started().unwrap(), finished(start, 2));
    let games = pgn::read(&String::from_iter(
        RoundIndex::first(2).map(|round| pgn::write(&played, Some(round))),
    ))
    .unwrap();
    let outcome = |board: usize| played.rounds[0].games[board].outcome;
    let event = event.apply(&outcome_at(0, 1, Outcome::Forfeit { winner: None })).unwrap();
    let filling = pgn::fill(&event, RoundIndex::FIRST, &games);
    assert_eq!(
        (filling.outcomes, filling.disputed),
        (
            [0, 2].map(|board| (BoardIndex::new(board), outcome(board))).to_vec(),
            vec![BoardIndex::new(1)]
        )
    );
    assert_eq!(pgn::fill(&event, RoundIndex::new(2), &games), pgn::Filling::default());
}

#[test]
fn a_backup_holds_many_events() {
    let events = [Kind::Swiss, Kind::Knockout].map(|kind| finished(entered(kind, &numbered(8)), 1));
    assert_eq!(
        saved::read_all(&saved::join(&events.each_ref().map(|event| saved::write(event, None)))),
        Ok(saved::Backup { events: events.map(Into::into).into(), club: None })
    );
}

#[test]
fn record_192_names_the_system_that_was_used() {
    let swiss = |method, baku| System::Swiss(Swiss { method, baku, ..Swiss::for_field(6) });
    let all = |cycles, swap| System::RoundRobin(RoundRobin { cycles, swap, ..Default::default() });
    for (system, code) in [
        (swiss(Method::Dutch, false), "FIDE_DUTCH"),
        (swiss(Method::Dutch, true), "FIDE_DUTCH_BAKU"),
        (swiss(Method::Lot, false), "CUSTOM_SWISS"),
        (all(1, true), "FIDE_ROUNDROBIN"),
        (all(2, true), "FIDE_DOUBLEROUNDROBIN"),
        (all(2, false), "BERGER_DOUBLEROUNDROBIN"),
        (all(3, false), "BERGER_ROUNDROBIN_G3"),
        (all(3, true), "CUSTOM_ROUNDROBIN"),
    ] {
        let event = entered(Kind::Swiss, &numbered(6)).apply(&Command::SetSystem(system)).unwrap();
        let text = String::from_utf8(TRF.write(&event.started().unwrap(), Lang::En)).unwrap();
        assert!(text.contains(&format!("\n192 {code}\r")), "{code}");
    }
}
