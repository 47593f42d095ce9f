//! The entry desk: sign-up sheets, the organiser's list, and the suggested system.

use quadrille::formats::entry_list::{self, Choices, Column, EntryList, Note};
use quadrille::formats::export::Export;
use quadrille::formats::snapshot::Snapshot;
use quadrille::formats::{self};
use quadrille::model::{ByeKind, PlayerId, Profile, RoundIndex, SeedBy, Side};
use quadrille::report::Topic;
use quadrille::rng::Seed;
use quadrille::text::Lang;
use quadrille::tournament::listing::{Field, Filter, Order};
use quadrille::tournament::systems::swiss::{Act, Attendance};
use quadrille::tournament::systems::{Kind, Squads};
use quadrille::tournament::{Batch, Command, History, Refusal, Tournament};

use crate::setting::{desk_of, reloaded};

const SHEET: &str = "\
Name;ECF code;ECF rating;FIDE rating;Section;Category;Fee paid?;Byes wanted;Age;Parent's age
Ada;300101A;1900;1700;Major;junior;yes;3;11;40
Bob;300102B;2000;;Minor;;no;R2, R4;67;
Cy;;;1800;Major;;£20;1 & 5;;
Di;300104D;1500;1850;Minor;junior, girl;x;none;9 years;";

fn read(text: &str) -> EntryList {
    entry_list::read_as(text, &Choices::with_extras()).unwrap()
}

fn adding(profiles: Vec<Profile>) -> Command {
    Command::AddPlayers { profiles, side: Side::First }
}

fn under(kind: Kind, event: &Tournament) -> Tournament {
    event.apply(&Command::SetSystem(kind.for_field(70))).unwrap()
}

fn signed_up() -> Tournament {
    Tournament::new(Seed(1)).apply(&adding(read(SHEET).profiles)).unwrap()
}

/// An event whose system nobody has chosen, with clubs of these sizes.
fn of_clubs(sizes: &[usize]) -> Tournament {
    let members = sizes.iter().enumerate().flat_map(|(club, &size)| {
        (0..size).map(move |at| Profile {
            club: format!("Club {club}"),
            ..Profile::named(format!("Player {club}.{at}"))
        })
    });
    Tournament::new(Seed(1)).apply(&adding(members.collect())).unwrap()
}

fn column(event: &Tournament, field: Field) -> String {
    Vec::from_iter(event.players.iter().map(|player| field.text(player))).join("|")
}

fn ids(numbers: &[u32]) -> Vec<PlayerId> {
    numbers.iter().copied().map(PlayerId).collect()
}

#[test]
fn a_sign_up_sheet_keeps_its_extra_columns() {
    assert_eq!(read(SHEET).notes, []);
    let event = reloaded(&signed_up());
    assert_eq!(event, signed_up());
    for (field, cells) in [
        (Field::Rating, "1700||1800|1850"),
        (Field::NationalRating, "1900|2000||1500"),
        (Field::NationalId, "300101A|300102B||300104D"),
        (Field::Section, "Major|Minor|Major|Minor"),
        (Field::Labels, "junior|||junior, girl"),
        (Field::Paid, "✓||✓|✓"),
        (Field::Byes, "3|2, 4|1, 5|"),
        (Field::Age, "11|67||9"),
    ] {
        assert_eq!(column(&event, field), cells);
    }
}

#[test]
fn a_national_rating_stands_apart_only_beside_another() {
    let ratings = |list: EntryList| (list.profiles[0].rating, list.profiles[0].national_rating);
    assert_eq!(ratings(read("Name;DWZ\nAda;1900")), (Some(1900), None));
    for headings in ["DWZ;Elo", "ECF;FIDE", "RtgNat;RtgInt", "Рейтинг ФШР;Рейтинг ФИДЕ"]
    {
        let list = read(&format!("Name;{headings}\nAda;1900;1700"));
        assert_eq!(ratings(list), (Some(1700), Some(1900)), "{headings}");
    }
    // The command reads one rating, the first that is filled.
    assert_eq!(ratings(entry_list::read(SHEET).unwrap()), (Some(1900), None));
}

#[test]
fn byes_are_read_as_people_write_them() {
    let read_rounds = |cell| {
        let rounds = entry_list::rounds(cell)?;
        Some(Vec::from_iter(rounds.into_iter().map(RoundIndex::number)))
    };
    for (cell, rounds) in [
        ("rounds 2-4", &[2, 3, 4][..]),
        ("R1-R2 and 5", &[1, 2, 5]),
        ("3.0", &[3]),
        ("1/2 point in round 4", &[4]),
        ("5, 1, 5", &[1, 5]),
        ("-", &[]),
    ] {
        assert_eq!(read_rounds(cell).unwrap(), rounds, "{cell}");
    }
    assert_eq!(["Saturday", "100", "R0"].map(read_rounds), [None, None, None]);
    let note = Note::Unreadable { line: 2, column: Column::Byes, value: "Saturday".into() };
    assert_eq!(read("Name;Bye\nAda;Saturday").notes, [note]);
}

#[test]
fn requested_byes_fill_the_grid_of_a_swiss_chosen_afterwards() {
    let event = under(Kind::Swiss, &signed_up());
    let bob = |event: &Tournament| {
        let half = Some(Attendance::Away(ByeKind::Half));
        [0, 1, 2, 3].map(|at| desk_of(event).attendance(PlayerId(2), RoundIndex::new(at)) == half)
    };
    assert_eq!(bob(&event), [false, true, false, true]);
    let change = Command::RequestByes { id: PlayerId(2), rounds: vec![RoundIndex::FIRST] };
    assert_eq!(bob(&event.apply(&change).unwrap()), [true, false, false, false]);
}

#[test]
fn the_chosen_rating_seeds() {
    for (by, names) in [
        (SeedBy::FideElseNational, "Bob|Di|Cy|Ada"),
        (SeedBy::NationalElseFide, "Bob|Ada|Cy|Di"),
        (SeedBy::Fide, "Di|Cy|Ada|Bob"),
        (SeedBy::National, "Bob|Ada|Di|Cy"),
        (SeedBy::Higher, "Bob|Ada|Di|Cy"),
    ] {
        let event = under(Kind::Swiss, &signed_up()).apply(&Command::SetSeedBy(by)).unwrap();
        let event = reloaded(&event).started().unwrap();
        assert_eq!(column(&event, Field::Name), names);
        assert_eq!(event.apply(&Command::SetSeedBy(by)), Err(Refusal::AlreadyStarted));
    }
}

#[test]
fn links_and_game_files_have_no_sign_up_details() {
    let event = signed_up();
    let link = Snapshot::of(&event, RoundIndex::FIRST, true, 0, Lang::En).text();
    assert!(link.contains("Ada"));
    for private in ["300101A", "1900", "Major", "67", "✓"] {
        assert!(!link.contains(private), "{private}");
    }
    let file = Export::Pgn(None).write(&event.started().unwrap(), Lang::En);
    let again = formats::open(&file).unwrap();
    for field in [Field::Age, Field::Section, Field::Paid, Field::NationalId] {
        assert_eq!(column(&again, field), "|||");
    }
}

#[test]
fn the_list_sorts_and_filters() {
    let event = signed_up();
    let names = |typed, filter: Filter, order| {
        let rows = event.listed(Side::First, typed, &filter, order);
        Vec::from_iter(rows.into_iter().map(|(_, id)| event.name_of(id))).join(" ")
    };
    let start = Order::default();
    for (order, expected) in [
        (start.by(Field::Number), "Di Cy Bob Ada"),
        (start.by(Field::Rating), "Di Cy Ada Bob"),
        (start.by(Field::Rating).by(Field::Rating), "Ada Cy Di Bob"),
        (start.by(Field::Age), "Di Ada Bob Cy"),
        (start.by(Field::Section).by(Field::Section), "Bob Di Ada Cy"),
    ] {
        assert_eq!(names("", Filter::Everyone, order), expected);
    }
    assert_eq!(names("", Filter::Paid(false), start), "Bob");
    assert_eq!(names("maj", Filter::Label("junior".into()), start), "Ada");
    assert_eq!(names("3", Filter::Everyone, start), "Cy");
    assert_eq!(names("300104", Filter::Everyone, start), "Di");
}

#[test]
fn a_change_to_many_is_one_step() {
    let mut history = History::new(under(Kind::Swiss, &signed_up()));
    let label = |has_them| Batch::Label { labels: "Junior".into(), has_them };
    history.apply(Command::EditPlayers(ids(&[1, 2]), label(true))).unwrap();
    assert_eq!(column(history.present(), Field::Labels), "junior|Junior||junior, girl");
    history.apply(Command::EditPlayers(ids(&[1, 4]), label(false))).unwrap();
    assert_eq!(column(history.present(), Field::Labels), "|Junior||girl");

    history.apply(Command::EditPlayers(ids(&[1, 2, 3]), Batch::Present(false))).unwrap();
    let absences = history.present().players.iter().map(|own| own.absence(RoundIndex::FIRST));
    let absent = Some(ByeKind::Absent);
    assert_eq!(Vec::from_iter(absences), [absent, absent, Some(ByeKind::Half), None]);
    assert_eq!(history.done().len(), 3);
    assert_eq!(Lang::En.step(&history.done()[2]), "Marked 3\u{a0}players as absent from round 1");
}

#[test]
fn the_absent_are_left_out_of_a_round_robin() {
    let event = signed_up().apply(&Command::EditPlayers(ids(&[2]), Batch::Present(false))).unwrap();
    assert_eq!(Vec::from_iter(event.no_shows()), ids(&[2]));
    assert_eq!(event.started().unwrap().players.len(), 3);
}

#[test]
fn the_system_follows_the_list_until_it_is_chosen() {
    for (clubs, kind) in [
        (&[1, 1][..], Kind::Match),
        (&[4, 3], Kind::RoundRobin),
        (&[6, 5], Kind::Scheveningen),
        (&[7, 5], Kind::Swiss),
        (&[70], Kind::Swiss),
        (&[6, 6], Kind::Scheveningen),
        (&[35, 35], Kind::Swiss),
        (&[2; 8], Kind::Swiss),
    ] {
        assert_eq!(of_clubs(clubs).system.kind(), kind, "{clubs:?}");
    }
    assert_eq!(Squads::sizes(&of_clubs(&[6, 6]).players), [6, 6]);
    assert_eq!(of_clubs(&[70]).planned_rounds(), 7);

    let after_one_more = |event: &Tournament| {
        reloaded(event).apply(&adding(vec![Profile::named("Late")])).unwrap().system.kind()
    };
    assert_eq!(after_one_more(&of_clubs(&[10])), Kind::Swiss);
    assert_eq!(after_one_more(&of_clubs(&[6, 6])), Kind::Swiss);
    assert_eq!(after_one_more(&under(Kind::RoundRobin, &of_clubs(&[10]))), Kind::RoundRobin);
}

#[test]
fn a_swiss_stays_once_its_check_in_is_open() {
    let event = of_clubs(&[12]).apply(&Command::Desk(Act::OpenCheckIn)).unwrap();
    let event = event.apply(&Command::RemovePlayers(ids(&[1, 2, 3, 4]))).unwrap();
    assert_eq!(event.system.kind(), Kind::Swiss);
}

#[test]
fn teams_made_of_many_clubs_are_pointed_out() {
    let clubs = |sizes| under(Kind::Scheveningen, &of_clubs(sizes)).clubs_in_mixed_teams();
    assert_eq!([clubs(&[2; 8]), clubs(&[4, 3])], [Some(8), None]);
}

#[test]
fn the_rating_that_seeds_is_the_one_that_is_shown() {
    let event = signed_up();
    let shown = |by| {
        let event = event.apply(&Command::SetSeedBy(by)).unwrap();
        let rows = Topic::Players.report(&event, Lang::En);
        let column = rows.columns.iter().position(|column| column.heading == "Rating").unwrap();
        Vec::from_iter(rows.rows.iter().map(|row| row[column].text(Lang::En).into_owned()))
    };
    assert_eq!(shown(SeedBy::FideElseNational), ["1700", "2000", "1800", "1850"]);
    assert_eq!(shown(SeedBy::National), ["1900", "2000", "", "1500"]);
}

#[test]
fn sections_and_byes_that_will_be_passed_over_are_pointed_out() {
    let event = signed_up();
    assert_eq!(event.mixed_sections(), Some(["Major", "Minor"].into()));
    assert_eq!(under(Kind::RoundRobin, &event).unmet_byes(), ["Ada", "Bob", "Cy"]);
    assert!(under(Kind::Swiss, &event).unmet_byes().is_empty());
}

#[test]
fn a_latecomers_club_is_known_from_the_others() {
    let typed = |line: &str| {
        let clubs = ["", "Hillside", "Oakfield", "Oakfield Junior School", "Reed"].into_iter();
        let list = read(&entry_list::with_club_apart(line, clubs).unwrap_or(line.into()));
        let shown = |own: &Profile| format!("{}|{}|{:?}", own.name, own.club, own.rating);
        Vec::from_iter(list.profiles.iter().map(shown)).join(" & ")
    };
    for (line, expected) in [
        ("Tom Reed, oakfield junior school", "Tom Reed|Oakfield Junior School|None"),
        ("Tom Reed Hillside", "Tom Reed|Hillside|None"),
        ("Tom Reed (Hillside)", "Tom Reed|Hillside|None"),
        ("Reed, Tom, Hillside", "Reed, Tom|Hillside|None"),
        ("Tom Reed, Hillside, 1450", "Tom Reed|Hillside|Some(1450)"),
        ("Tom Reed, Hillside, 1450, ENG", "Tom Reed|Hillside|Some(1450)"),
        ("Tom Reed 1450 Hillside", "Tom Reed|Hillside|Some(1450)"),
        ("Tom Reed", "Tom Reed||None"),
        ("Ann Lee Oakfield Smith", "Ann Lee Oakfield Smith||None"),
    ] {
        assert_eq!(typed(line), expected, "{line}");
    }
}
