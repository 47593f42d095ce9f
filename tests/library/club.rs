use quadrille::club::{Added, Archive, Club, Directory, Ledger, Stored, Tally};
use quadrille::congress::{Congress, Edit, Origin, SectionId};
use quadrille::formats::export::club::{Format, Subject};
use quadrille::formats::saved::{self, ReadError, Stamp};
use quadrille::formats::{self, Contents, entry_list};
use quadrille::model::{Date, Details, Outcome, Pace, Played, Profile, RoundIndex, SeedBy};
use quadrille::report::club as tables;
use quadrille::rng::Seed;
use quadrille::text::Lang;
use quadrille::tournament::systems::{Numbering, RoundRobin, System};
use quadrille::tournament::{Command, Tournament};

use crate::setting::outcome_at;

const FILE: &str = include_str!("../fixtures/saved/v3-club.json");

/// A round robin in October, in which each player beats those who are named later. Players who
/// have `=` between their names draw.
pub fn evening(day: u8, rate: &str, order: &str) -> Congress {
    let strength =
        |name: &str| order.split(' ').position(|level| level.split('=').any(|own| own == name));
    let profiles = order.split([' ', '=']).map(Profile::named).collect();
    let system =
        System::RoundRobin(RoundRobin { numbering: Numbering::Hand, ..RoundRobin::default() });
    let details =
        Details { first_day: Date::new(2026, 10, day), rate: rate.into(), ..Details::default() };
    let event = Tournament::with_entries(Seed(1), system, vec![profiles]).unwrap();
    let event = event.apply(&Command::Rename(format!("Evening {day}"))).unwrap();
    let mut event = event.apply(&Command::SetDetails(details)).unwrap().started().unwrap();
    for (round, games) in event.clone().indexed_rounds() {
        for (board, game) in games.boards() {
            let levels = game.players.map(|id| strength(event.name_of(id)));
            let outcome = match levels.white.cmp(&levels.black) {
                std::cmp::Ordering::Less => Outcome::WHITE_WINS,
                std::cmp::Ordering::Equal => Outcome::DRAW,
                std::cmp::Ordering::Greater => Outcome::BLACK_WINS,
            };
            event = event.apply(&Command::SetOutcome { round, board, outcome }).unwrap();
        }
    }
    let mut event = Congress::from(event);
    event.origin = Origin { key: format!("key{day}"), made: 0 };
    event
}

pub fn archive(events: impl IntoIterator<Item = Congress>) -> Archive {
    let stored = events.into_iter().map(|event| Stored { id: event.origin.key.clone(), event });
    Archive::new(stored.collect(), Default::default())
}

pub fn edited(event: &Congress, command: Command) -> Congress {
    event.apply(&Edit::In(SectionId::ONLY, command)).unwrap()
}

fn first_result(event: &Congress, outcome: Outcome) -> Congress {
    edited(event, outcome_at(0, 0, outcome))
}

pub fn club_of(profiles: &[Profile]) -> Club {
    let mut club = Club::default();
    club.rating.is_on = true;
    club.add(profiles, true, Seed(1));
    club
}

/// Ann starts from her 1600, and the unrated Bob from 1500.
fn two() -> Club {
    club_of(&[Profile { rating: Some(1600), ..Profile::named("Ann") }, Profile::named("Bob")])
}

fn ratings(club: &Club, events: impl IntoIterator<Item = Congress>, pace: Pace) -> Vec<u16> {
    Ledger::of(club, &archive(events))
        .0
        .iter()
        .map(|career| career.ratings[pace as usize].value())
        .collect()
}

#[test]
fn ratings_follow_the_dates_and_a_correction_flows_through() {
    // A lead of 100 expects 0.64, so the win gives 40 × 0.36. A lead of 128 then expects 0.67.
    let (win, draw) = (evening(1, "", "Ann Bob"), evening(8, "", "Ann=Bob"));
    assert_eq!(ratings(&two(), [draw.clone(), win.clone()], Pace::Standard), [1608, 1492]);
    // The draw costs 40 × 0.14, and a lead of 88 then expects 0.62.
    assert_eq!(
        ratings(&two(), [draw.clone(), evening(15, "", "Ann Bob")], Pace::Standard),
        [1610, 1490]
    );
    // The loss costs 40 × 0.64, and a lead of 48 then expects 0.57.
    assert_eq!(
        ratings(&two(), [first_result(&win, Outcome::BLACK_WINS), draw.clone()], Pace::Standard),
        [1572, 1528]
    );

    let mut postponed = Details::clone(&win.first().details);
    postponed.set_day(RoundIndex::FIRST, Date::new(2026, 10, 9));
    assert_eq!(
        ratings(&two(), [edited(&win, Command::SetDetails(postponed)), draw], Pace::Standard),
        [1610, 1490]
    );
}

#[test]
fn k_is_halved_after_ten_games() {
    let club = club_of(&["Ann", "Bob"].map(Profile::named));
    let draws = (1..=10).map(|day| evening(day, "", "Ann=Bob"));
    assert_eq!(
        ratings(&club, draws.clone().take(9).chain([evening(20, "", "Ann Bob")]), Pace::Standard),
        [1520, 1480]
    );
    assert_eq!(
        ratings(&club, draws.chain([evening(20, "", "Ann Bob")]), Pace::Standard),
        [1510, 1490]
    );
}

#[test]
fn the_paces_are_kept_apart() {
    let rates = [
        "3+2",
        "10 min",
        "8+2",
        "10+1",
        "25+10",
        "59 min",
        "45+15",
        "90+30",
        "40 moves in 90 min, then 30 min",
        "quick",
    ];
    let (blitz, rapid, standard) = (Some(Pace::Blitz), Some(Pace::Rapid), Some(Pace::Standard));
    assert_eq!(
        rates.map(Pace::of),
        [blitz, blitz, blitz, rapid, rapid, rapid, standard, standard, standard, None]
    );

    let (mut club, events) = (two(), [evening(1, "3+2", "Ann Bob"), evening(2, "", "Bob Ann")]);
    let all = |club: &Club| Pace::ALL.map(|pace| ratings(club, events.clone(), pace)[0]);
    assert_eq!(all(&club), [1574, 1600, 1614]);
    club.rating.paces.extend([("key1".into(), None), ("key2".into(), rapid)]);
    assert_eq!(all(&club), [1600, 1574, 1600]);
}

#[test]
fn guests_forfeits_and_unrated_games_change_no_rating() {
    let game = evening(2, "", "Ann Bob");
    let events = [
        evening(1, "", "Guest Ann"),
        first_result(&game, Outcome::Unrated(Played::WhiteWins)),
        first_result(&evening(3, "", "Ann Bob"), Outcome::Forfeit { winner: None }),
    ];
    assert_eq!(ratings(&two(), events.clone(), Pace::Standard), [1600, 1500]);
    let ann = &Ledger::of(&two(), &archive(events)).0[0];
    assert_eq!(
        (ann.events.len(), Tally::of(&ann.games)),
        (3, Tally { wins: 1, draws: 0, losses: 1 })
    );
}

fn texts(report: &quadrille::report::Report) -> Vec<String> {
    let row = |row: &quadrille::report::Row| {
        Vec::from_iter(row.iter().map(|cell| cell.text(Lang::En))).join("|")
    };
    report.rows.iter().map(row).collect()
}

#[test]
fn a_members_tables_add_up() {
    let (club, archive) =
        (two(), archive([evening(1, "", "Ann Bob Guest"), evening(8, "", "Ann=Bob")]));
    let bob = &Ledger::of(&club, &archive).0[1];
    let opponents = tables::head_to_head(&bob.head_to_head(&archive), &club, &archive, Lang::En);
    assert_eq!(texts(&opponents), ["Ann|2|½|0|1|1", "Guest|1|1|1|0|0"]);
    let events = texts(&tables::events(&bob.events, &archive, Lang::En));
    assert!(events[0].ends_with("|2|3|1") && events[1].ends_with("|1–2|2|½"), "{events:?}");
    assert_eq!(
        Vec::from_iter(bob.course(Pace::Standard).iter().map(|own| own.1)),
        [1500, 1486, 1492]
    );
}

#[test]
fn a_player_is_known_by_link_number_or_name_and_namesakes_are_not_guessed() {
    let smith = |born| Profile { born, ..Profile::named("Smith, John") };
    let zoe = Profile { fide_id: Some(400123), ..Profile::named("Müller, Zoë") };
    let club = club_of(&[smith(Some(1960)), smith(Some(2010)), zoe.clone()]);
    let players = [
        smith(Some(2010)),
        smith(None),
        smith(Some(1985)),
        Profile { born: None, ..club.members[0].entry(None) },
        Profile::named("zoe muller"),
        Profile { name: "Married, Zoë".into(), ..zoe.clone() },
        Profile { fide_id: Some(9), ..zoe },
    ];
    let directory = Directory::of(&club.members);
    assert_eq!(
        players.map(|own| directory.find(&own)),
        [Some(1), None, None, Some(0), Some(2), Some(2), None]
    );
}

#[test]
fn a_list_adds_only_strangers_and_an_old_event_lowers_no_rating() {
    let mut club = two();
    let list = [
        Profile {
            rating: Some(1700),
            club: "Hackney".into(),
            has_paid: true,
            ..Profile::named("ANN")
        },
        Profile::named("Cyd"),
    ];
    assert_eq!(club.add(&list, false, Seed(2)), Added { new: 1, known: 1 });
    assert_eq!(
        club.members[0].profile,
        Profile { rating: Some(1600), club: "Hackney".into(), ..Profile::named("Ann") }
    );
    assert_eq!(club.add(&list, true, Seed(3)), Added { new: 0, known: 2 });
    assert_eq!((club.members[0].profile.rating, club.members[0].start), (Some(1700), Some(1600)));
}

#[test]
fn duplicates_are_found_and_merging_or_renaming_keeps_the_games() {
    let names =
        ["Lindqvist,Maja", "Lindqist,Maja", "Alder,Mario", "Alder,Maria", "Birch,B", "Birch,Boris"];
    let mut club = club_of(&names.map(Profile::named));
    let ids = Vec::from_iter(club.members.iter().map(|member| member.id));
    assert_eq!(club.duplicates(), [[ids[0], ids[1]], [ids[4], ids[5]]]);
    club.tell_apart([ids[5], ids[4]]);
    club.merge(ids[0], ids[1]);
    club.members[0].set_profile(Profile::named("Berg, Maja"));
    assert_eq!(
        (club.duplicates().len(), club.members.len(), club.index_of(ids[1])),
        (0, 5, Some(0))
    );
    let events = archive([
        evening(1, "", "Lindqvist,Maja Birch,B"),
        evening(2, "", "Lindqist,Maja Birch,B"),
    ]);
    assert_eq!(Tally::of(&Ledger::of(&club, &events).0[0].games).wins, 2);
}

#[test]
fn an_anonymous_member_leaves_no_trace_and_moves_no_rating() {
    let (mut club, events) = (two(), [evening(1, "", "Ann Bob"), evening(8, "", "Ann=Bob")]);
    let ann = club.members[0].id;
    club.members[0].set_profile(Profile { fide_id: Some(400123), ..Profile::named("Ann Alder") });
    let events =
        events.map(|event| event.apply(&club.anonymising(ann, "Former", &event).unwrap()).unwrap());
    club.anonymise(ann, "Former");
    let files = events
        .iter()
        .map(|event| saved::write_whole(event, None))
        .chain([saved::club::write(&club, None)]);
    let files = String::from_iter(files);
    assert!(!files.contains("Ann") && !files.contains("400123"), "{files}");
    assert_eq!(ratings(&club, events.clone(), Pace::Standard), [1608, 1492]);
    assert_eq!(tables::members(&club, &Ledger::of(&club, &archive(events)), Lang::En).indexes, [1]);
}

#[test]
fn the_club_rating_seeds_an_event() {
    let (club, played) = (two(), [1, 2, 3].map(|day| evening(day, "3+2", "Bob Ann")));
    let ledger = Ledger::of(&club, &archive(played.clone()));
    let next = edited(&played[0], Command::Reset);
    let next = edited(&next, club.refreshing("", &next.sections()[0], &ledger).unwrap());
    assert_eq!(club.refreshing("", &next.sections()[0], &ledger), None);
    // Bob gains 40 × 0.64, then 40 × 0.57, then 40 × 0.51, and passes Ann.
    assert_eq!(
        Vec::from_iter(next.first().players.iter().map(|own| SeedBy::Club.rating(&own.profile))),
        [Some(1569), Some(1531)]
    );
}

#[test]
fn the_exported_list_comes_back_the_same_in_every_form() {
    let (mut club, _) = saved::club::read(FILE).unwrap();
    club.members[0].profile.k = None;
    for (lang, format) in
        Lang::ALL.into_iter().flat_map(|lang| [(lang, Format::Csv), (lang, Format::Xlsx)])
    {
        let file = Subject::Members.write(format, &club, &Archive::default(), lang).unwrap();
        let Contents::Lists(sheets) = formats::recognise(&file, None).unwrap().0 else {
            panic!("not a list")
        };
        let read = entry_list::read_sheet(&sheets[0], &entry_list::Choices::with_extras()).unwrap();
        assert_eq!(
            read.profiles,
            [0, 1].map(|at| club.members[at].profile.clone()),
            "{lang:?} {format:?}"
        );
    }
}

#[test]
fn the_released_file_opens_whole_and_a_backup_doubles_nothing() {
    let (club, _) = saved::club::read(FILE).unwrap();
    let json = |text: &str| serde_json::from_str::<serde_json::Value>(text).unwrap();
    assert_eq!(json(&saved::club::write(&club, None))["club"], json(FILE)["club"]);

    let (event, first) = (evening(1, "", "Ann Bob"), Stamp::default().next("a", 1));
    let stale = saved::club::write(&Club::default(), Some(&first));
    let latest = saved::club::write(&club, Some(&first.next("a", 2)));
    let backup = saved::read_all(&saved::join(&[
        stale.clone(),
        latest,
        stale,
        saved::write_whole(&event, None),
    ]))
    .unwrap();
    assert_eq!((&backup.events, backup.club.as_ref()), (&vec![event], Some(&club)));

    let mut here = Club::default();
    here.take_in(club.clone());
    here.take_in(club.clone());
    assert_eq!(here, club);
    assert!(matches!(
        saved::read_all(&FILE.replace("[10.0, 7.5, 1.0]", "[]")),
        Err(ReadError::Inconsistent(_))
    ));
}

#[test]
fn a_list_of_namesakes_that_is_added_again_brings_nobody() {
    let twins = ["Smith, John"; 2].map(Profile::named);
    assert_eq!(club_of(&twins).add(&twins, true, Seed(2)), Added { new: 0, known: 2 });
}

#[test]
fn a_corrected_name_keeps_its_member_and_another_name_does_not() {
    let club = club_of(&["Lindqist, Maja", "Gorse, Greta"].map(Profile::named));
    let (event, entry) = (evening(1, "", "A B"), club.members[0].entry(None));
    let id = event.first().players[0].id;
    let event = edited(&event, Command::Refresh(vec![(id, entry.clone())]));
    let member = |name: &str| {
        let profile = Profile { name: name.into(), ..entry.clone() };
        let renamed = edited(&event, event.first().editing_player(id, profile));
        Directory::of(&club.members).find(&renamed.first().players[0].profile)
    };
    assert_eq!(
        ["Lindqvist, Maja", "Gorse, Greta", "Guest, Gus"].map(member),
        [Some(0), Some(1), None]
    );
}

#[test]
fn the_next_evening_has_the_members_as_they_are_now() {
    let (mut club, event) = (two(), evening(1, "", "Ann Bob Guest Other"));
    let bob = club.members[1].id;
    let event = event.apply(&club.anonymising(bob, "Former", &event).unwrap()).unwrap();
    club.anonymise(bob, "Former");
    club.members[0].set_profile(Profile { rating: Some(2222), ..Profile::named("Anna") });
    let next = event.next_evening(Seed(2), event.day()).unwrap();
    let next =
        club.renewing(&next.sections()[0]).into_iter().fold(next, |own, step| edited(&own, step));
    let players = next.first().players.iter().map(|own| (own.name(), own.profile.rating));
    assert_eq!(Vec::from_iter(players), [("Anna", Some(2222)), ("Guest", None), ("Other", None)]);
}
