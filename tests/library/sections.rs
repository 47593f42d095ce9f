use std::collections::BTreeSet;
use std::io::{Cursor, Read};

use quadrille::congress::{Congress, Division, Due, Edit, Label, Own, SectionId};
use quadrille::examples::year;
use quadrille::formats::export::Export;
use quadrille::formats::snapshot::Snapshot;
use quadrille::formats::trf::Edition;
use quadrille::formats::{self, saved};
use quadrille::model::ranking::{Ranking, Tiebreak};
use quadrille::model::{BoardIndex, Date, Details, Outcome, PlayerId, Profile, RoundIndex, Side};
use quadrille::page_layout::{Document, Medium, Pages, sections};
use quadrille::report::Topic;
use quadrille::rng::{Lots, Seed};
use quadrille::standings::Standings;
use quadrille::store;
use quadrille::text::Lang;
use quadrille::tournament::systems::Kind;
use quadrille::tournament::systems::swiss::{Act, Move, Scope};
use quadrille::tournament::{Command, History, Refusal, Tournament};

use crate::setting::{any_command, desk_of, outcome_at};

const OPEN: SectionId = SectionId(1);
pub const MAJOR: SectionId = SectionId(2);
const MINOR: SectionId = SectionId(3);

/// Player n is rated 2200 − 20n.
pub fn rated(count: usize) -> Vec<Profile> {
    (1..=count)
        .map(|n| Profile {
            rating: Some(2200 - 20 * n as u16),
            ..Profile::named(format!("P{n:02}"))
        })
        .collect()
}

pub fn listed(profiles: Vec<Profile>) -> Tournament {
    let system = Kind::Swiss.for_field(profiles.len());
    let event = Tournament::with_entries(Seed(7), system, vec![profiles]).unwrap();
    event.apply(&Command::Rename("Easter".into())).unwrap()
}

pub fn split(event: Tournament, division: &Division) -> Congress {
    let parts = division.groups(&event).into_iter().map(|group| {
        let name = Lang::En.section_label(&group.label);
        group.named(name)
    });
    Congress::from(event.clone()).apply(&Edit::Split(SectionId::ONLY, parts.collect())).unwrap()
}

/// Sections of 10, 13 and 8 players.
pub fn congress() -> Congress {
    split(listed(rated(31)), &Division::Ratings(vec![1740, 2000]))
}

pub fn sizes(event: &Congress) -> String {
    let sizes =
        event.sections().iter().map(|own| format!("{}: {}", own.name, own.event.players.len()));
    Vec::from_iter(sizes).join(", ")
}

pub fn of(event: &Congress, id: SectionId) -> &Tournament {
    &event.section(id).unwrap().event
}

pub fn edited(event: &Congress, id: SectionId, command: Command) -> Congress {
    event.apply(&Edit::In(id, command)).unwrap()
}

pub fn drafted(event: &Congress) -> Congress {
    let event = event.apply(&Edit::Several(event.starting().unwrap())).unwrap();
    let due = event.sections().iter().filter(|own| own.due() == Some(Due::Pair));
    let drafts = due.map(|own| {
        (own.id, Command::Desk(desk_of(&own.event).pair(Scope::Everyone, &mut |_, _| {}).unwrap()))
    });
    event.apply(&Edit::Several(drafts.collect())).unwrap()
}

pub fn published(event: &Congress) -> Congress {
    let event = drafted(event);
    event.apply(&event.publishing().unwrap()).unwrap()
}

fn finished(event: &Congress, id: SectionId) -> Congress {
    let round = of(event, id).public_round();
    let outcomes = of(event, id).rounds[round].pending().map(|board| (board, Outcome::WHITE_WINS));
    edited(event, id, Command::SetOutcomes { round, outcomes: outcomes.collect() })
}

pub fn boards(event: &Congress) -> Vec<[usize; 2]> {
    event.sections().iter().map(|own| [own.tables().start + 1, own.tables().end]).collect()
}

#[test]
fn the_name_and_the_arbiter_are_shared_and_a_timetable_need_not_be() {
    let event = congress().apply(&Edit::Rename("Whitsun".into())).unwrap();
    assert_eq!(of(&event, MAJOR).name, "Whitsun, Under 2000");
    let event =
        event.apply(&Edit::SetOwn(MINOR, Own { timetable: true, ..Own::default() })).unwrap();
    let details = |arbiter: &str, rate: &str| {
        Command::SetDetails(Details {
            arbiter: arbiter.into(),
            rate: rate.into(),
            ..Details::default()
        })
    };
    let event =
        edited(&edited(&event, OPEN, details("Ann", "90+30")), MINOR, details("Bob", "25+10"));
    let shown = |event: &Congress| {
        Vec::from_iter(
            event.events().map(|own| format!("{} {}", own.details.arbiter, own.details.rate)),
        )
    };
    assert_eq!(shown(&event), ["Bob 90+30", "Bob 90+30", "Bob 25+10"]);
    assert_eq!(
        shown(&event.apply(&Edit::SetOwn(MINOR, Own::default())).unwrap()),
        ["Bob 90+30"; 3]
    );
}

#[test]
fn tiebreaks_are_shared_within_a_system_and_prizes_are_not() {
    let event = edited(&congress(), MINOR, Command::SetSystem(Kind::RoundRobin.for_field(8)));
    let (wins, usual) =
        (Tiebreak::list("WIN").unwrap(), of(&event, MINOR).ranking.tiebreaks.clone());
    let prizes = Lang::En.read_prizes("100").unwrap().awards;
    let ranking =
        Command::SetRanking(Ranking { tiebreaks: wins.clone(), prizes, ..Ranking::default() });
    let shared = edited(&event, OPEN, ranking.clone());
    assert_eq!([MAJOR, MINOR].map(|id| &of(&shared, id).ranking.tiebreaks), [&wins, &usual]);
    assert!(of(&shared, MAJOR).ranking.prizes.is_empty());
    let swiss_again = edited(&shared, MINOR, Command::SetSystem(Kind::Swiss.for_field(8)));
    assert_eq!(of(&swiss_again, MINOR).ranking.tiebreaks, wins);
    let apart =
        event.apply(&Edit::SetOwn(MAJOR, Own { tiebreaks: true, ..Own::default() })).unwrap();
    assert_ne!(of(&edited(&apart, OPEN, ranking), MAJOR).ranking.tiebreaks, wins);
}

#[test]
fn boards_run_on_and_everything_names_them_so() {
    let event = published(&congress());
    assert_eq!(boards(&event), [[1, 5], [6, 11], [12, 15]]);
    let (minor, first) = (of(&event, MINOR), RoundIndex::FIRST);
    let pairings = Topic::Pairings(first).report(minor, Lang::En);
    assert_eq!(pairings.rows[0][0].text(Lang::En), "12");
    assert!(Lang::En.refusal(&minor.results_missing().unwrap()).contains("12, 13, 14 and 15"));
    assert!(
        String::from_utf8(Export::Pgn(None).write(minor, Lang::En))
            .unwrap()
            .contains("[Round \"1.15\"]")
    );
    let found = event.search("p31")[0];
    assert_eq!((found.section, found.seat.unwrap().1.number()), (MINOR, 15));

    assert!(event.search("15").len() == 2 && event.search("15").contains(&found));

    let player = found.player;
    let pinned = edited(
        &drafted(&congress()),
        MINOR,
        Command::Desk(Act::Pin { player, table: BoardIndex::from_number(13) }),
    );
    assert_eq!(
        of(&pinned, MINOR).round_or_draft(first).unwrap().board_of(player),
        Some(BoardIndex::new(1))
    );

    let upstairs =
        congress().apply(&Edit::SetFirstTable(MAJOR, BoardIndex::from_number(101))).unwrap();
    assert_eq!(boards(&upstairs), [[1, 5], [101, 106], [107, 110]]);
}

#[test]
fn a_latecomer_moves_no_board_that_is_in_play() {
    let event = published(&congress());
    let event = edited(
        &event,
        MAJOR,
        of(&event, MAJOR).entering(vec![Profile::named("Late")], Side::First, false),
    );
    let change = Move::Pair(desk_of(of(&event, MAJOR)).spare_pair().unwrap());
    let event =
        edited(&event, MAJOR, Command::Desk(Act::Move { round: RoundIndex::FIRST, change }));
    assert_eq!(boards(&event), [[1, 5], [6, 12], [12, 15]]);
    assert_eq!(event.table_clash().map(|pair| pair.map(|own| own.id)), Some([MAJOR, MINOR]));

    let renumbered = event.apply(&Edit::Renumber).unwrap();
    assert_eq!((boards(&renumbered)[2], renumbered.table_clash()), ([13, 16], None));
    let next =
        published(&[OPEN, MAJOR, MINOR].into_iter().fold(event, |event, id| finished(&event, id)));
    assert_eq!(boards(&next), [[1, 5], [6, 12], [13, 16]]);
}

#[test]
fn a_player_moves_with_his_byes_and_absence_until_he_is_paired() {
    let (player, third) = (PlayerId(11), RoundIndex::new(2));
    let event =
        edited(&congress(), MAJOR, Command::RequestByes { id: player, rounds: vec![third] });
    let event = event.apply(&event.opening_check_in().unwrap()).unwrap();
    let up = Edit::Move { players: vec![player], from: MAJOR, to: OPEN };
    let moved = event.apply(&up).unwrap();
    assert_eq!(sizes(&moved), "Open: 11, Under 2000: 12, Under 1740: 8");
    let found = moved.search("p11")[0];
    assert_eq!((found.section, found.is_present, moved.attendance()), (OPEN, Some(false), (0, 31)));
    let arrived = of(&moved, OPEN).player(found.player).unwrap();
    assert_eq!(Vec::from_iter(arrived.requested_byes()), [third]);
    // He is as much a no-show as he was, and is not expected in round 2 either.
    assert!(of(&moved, OPEN).no_shows().contains(&found.player));

    assert_eq!(published(&congress()).apply(&up), Err(Refusal::CannotMove("P11".into())));
    let closed = edited(&congress(), OPEN, Command::SetSystem(Kind::RoundRobin.for_field(10)));
    let closed = edited(&closed, OPEN, of(&closed, OPEN).opening().unwrap());
    assert_eq!(closed.apply(&up), Err(Refusal::SectionIsClosed("Open".into())));
}

#[test]
fn merging_every_section_gives_a_plain_event_again() {
    let remove =
        |event: Congress, section| event.apply(&Edit::Remove { section, into: MINOR }).unwrap();
    let event = remove(remove(congress(), OPEN), MAJOR);
    assert_eq!(event, Congress::from(event.first().clone()));
    assert_eq!(
        (event.first().name.as_str(), event.first().players.len(), boards(&event)),
        ("Easter", 31, vec![[1, 15]])
    );
}

#[test]
fn only_sections_that_are_ready_are_paired_or_published() {
    let due = |event: &Congress| Vec::from_iter(event.sections().iter().map(|own| own.due()));
    let event = finished(&published(&congress()), MAJOR);
    assert_eq!(due(&event), [None, Some(Due::Pair), None]);
    let event = drafted(&finished(&event, MINOR));
    assert_eq!(due(&event), [None, Some(Due::Publish), Some(Due::Publish)]);
    let correction = outcome_at(0, 0, Outcome::DRAW);
    assert_eq!(due(&edited(&event, MINOR, correction)), [None, Some(Due::Publish), None]);
}

fn any_edit(event: &Congress, lots: &mut Lots) -> Option<Edit> {
    let mut any = || &event.sections()[lots.below(event.sections().len())];
    let (own, other) = (any(), any());
    Some(match lots.below(14) {
        0 => Edit::Move { players: vec![own.event.players.last()?.id], from: own.id, to: other.id },
        1 => Edit::Raise(own.id),
        2 if lots.below(4) == 0 => Edit::Remove { section: own.id, into: other.id },
        3 if lots.below(4) == 0 => Edit::Add(format!("Extra {}", lots.below(99))),
        4 => Edit::SetFirstTable(own.id, BoardIndex::from_number(lots.below(3))),
        5 => Edit::Several(event.starting().ok()?),
        _ => Edit::In(own.id, any_command(&own.event, lots)?),
    })
}

#[test]
fn any_edits_are_saved_whole_and_can_be_undone() {
    for seed in 0..25 {
        let (mut history, mut lots) = (History::new(congress()), Lots::new(Seed(seed), 0));
        for _ in 0..60 {
            let before = history.present().clone();
            let Some(edit) = any_edit(&before, &mut lots) else { continue };
            let keeps_players = !matches!(edit, Edit::In(..) | Edit::Several(_));
            if history.apply(edit).is_err() {
                assert_eq!(*history.present(), before);
            }
            let event = history.present();
            let names = |event: &Congress| {
                BTreeSet::from_iter(event.events().flat_map(Tournament::name_keys))
            };
            assert!(!keeps_players || names(event) == names(&before), "seed {seed}");
            assert_eq!(
                saved::read_whole(&saved::write_whole(event, None)).unwrap().0,
                *event,
                "seed {seed}"
            );
            assert!(event.events().all(|own| own.name.starts_with(event.name())), "seed {seed}");
        }
        assert!(
            history.done().len() > 10
                && history.done().iter().all(|step| !Lang::En.edit(step).is_empty())
        );
        history.travel(0);
        assert_eq!(
            (sizes(history.present()), boards(history.present())),
            (sizes(&congress()), boards(&congress()))
        );
    }
}

#[test]
fn a_restore_point_from_before_the_split_puts_the_results_in_the_bin() {
    let played = finished(&published(&congress()), MINOR);
    let restored = played.apply(&Edit::Restore(Box::new(listed(rated(31)).into()))).unwrap();
    assert_eq!((restored.is_divided(), restored.first().players.len()), (false, 31));
    assert!(store::drops_results(&played, &restored));
}

fn points(event: &Tournament) -> BTreeSet<(String, String)> {
    let sheets = event.players.iter().zip(Standings::of(event).sheets);
    sheets.map(|(player, sheet)| (player.name().to_owned(), sheet.points.to_string())).collect()
}

#[test]
fn the_archive_has_a_report_for_each_chosen_section() {
    let event = year::congress(Lang::En).unwrap().only(|id| id != OPEN).unwrap();
    let export = Export::Trf(Edition::Trf26);
    assert_eq!(export.extension_of(&event), "zip");
    let mut archive =
        zip::ZipArchive::new(Cursor::new(export.write_sections(&event, Lang::En))).unwrap();
    assert_eq!(archive.len(), 2);
    for (name, section) in ["1 Under 1900.trf", "2 Under 1500.trf"].into_iter().zip(event.events())
    {
        let mut bytes = Vec::new();
        archive.by_name(name).unwrap().read_to_end(&mut bytes).unwrap();
        let read = formats::open(&bytes).unwrap();
        assert_eq!((&read.name, points(&read)), (&section.name, points(section)));
    }
}

#[test]
fn every_output_for_all_sections_has_every_player() {
    let (event, lang) = (year::congress(Lang::En).unwrap(), Lang::En);
    let html = |documents: &sections::Documents, medium, wanted| {
        sections::pages(&event, documents, medium, lang, wanted).html
    };
    let [pairings, slips] =
        [Document::Report(Topic::Pairings(RoundIndex::FIRST)), Document::Slips(RoundIndex::FIRST)];
    // Each section is in its own round.
    let rounds = [2, 1, 1].map(|round| Document::Slips(RoundIndex::new(round)));
    assert_eq!(Vec::from_iter(slips.in_each(&event).into_iter().map(|(_, own)| own)), rounds);
    let link = Snapshot::of_sections(&event, RoundIndex::FIRST, false, 0, lang).data().unwrap();
    let outputs = [
        html(&pairings.in_each(&event), Medium::Paper, Pages::ALL).concat(),
        html(&sections::projected(&event, None, None), Medium::Projector, Pages::ALL).concat(),
        Snapshot::of_data(&link).unwrap().text(),
        String::from_utf8(Export::Html.write_sections(&event, lang)).unwrap(),
    ];
    for (output, section) in
        outputs.iter().flat_map(|output| event.sections().iter().map(move |own| (output, own)))
    {
        assert!(output.contains(&section.name));
        assert!(section.event.players.iter().all(|player| output.contains(player.name())));
    }
    let all = html(&slips.in_each(&event), Medium::Paper, Pages::ALL);
    assert_eq!(html(&slips.in_each(&event), Medium::Paper, 1..4), all[1..4]);
}

#[test]
fn the_next_evening_has_the_same_people_and_nobody_checked_in() {
    let day = |text| Date::parse(text).unwrap();
    let event = edited(&congress(), MINOR, Command::SetSystem(Kind::RoundRobin.for_field(8)));
    let dated = Details { first_day: Some(day("2026-10-01")), ..Details::default() };
    let event = finished(&published(&edited(&event, OPEN, Command::SetDetails(dated))), OPEN);
    let next = event.next_evening(Seed(9), day("2026-10-02")).unwrap();
    assert_eq!(
        (sizes(&next), next.attendance(), next.day()),
        (sizes(&event), (0, 31), day("2026-10-08"))
    );
    assert!(next.events().all(|own| !own.has_started()) && next.first().name == "Easter 2, Open");
    assert_eq!(event.next_evening(Seed(9), day("2026-10-22")).unwrap().day(), day("2026-10-22"));
    for (name, after) in [
        ("Blitz 9", "Blitz 10"),
        ("Blitz #3", "Blitz #4"),
        ("Blitz 3+2", "Blitz 3+2 2"),
        ("Cup 2026", "Cup 2026 2"),
        ("", ""),
    ] {
        let named = event.apply(&Edit::Rename(name.into())).unwrap();
        assert_eq!(named.next_evening(Seed(9), day("2026-10-02")).unwrap().name(), after);
    }
}

#[test]
fn the_released_file_of_sections_opens_whole() {
    let text = include_str!("../fixtures/saved/v3-sections.json");
    let (event, _) = saved::read_whole(text).unwrap();
    assert_eq!(
        (sizes(&event).as_str(), boards(&event)),
        ("Quad 1: 4, Small Swiss: 5", vec![[1, 2], [11, 12]])
    );
    let json = |text: &str| serde_json::from_str::<serde_json::Value>(text).unwrap();
    assert_eq!(json(&saved::write_whole(&event, None))["sections"], json(text)["sections"]);
    assert_eq!(event.origin.key, "k3y");
}

#[test]
fn sections_are_merged_in_one_step_until_they_are_paired() {
    let event = congress();
    let joined = event.apply(&Edit::Join).unwrap();
    assert!(!joined.is_divided());
    assert_eq!(
        joined.first().players.len(),
        event.events().map(|own| own.players.len()).sum::<usize>()
    );
    assert!(published(&event).apply(&Edit::Join).is_err());
}

#[test]
fn a_section_cannot_take_the_name_of_another() {
    let event = congress();
    let [first, second] = [0, 1].map(|at| &event.sections()[at]);
    let halves = Division::Ratings(vec![1860]).groups(&second.event).into_iter();
    let parts = halves.zip(["Minor", "Open"]).map(|(group, name)| group.named(name.into()));
    assert_eq!(first.name, "Open");
    for edit in [
        Edit::RenameSection(second.id, "Open".into()),
        Edit::Add(" Open ".into()),
        Edit::Split(second.id, parts.collect()),
    ] {
        let refused = event.apply(&edit).unwrap_err();
        assert_eq!(Lang::En.refusal(&refused), "Another section is called “Open”.");
    }
    let names = ["", "Open"].map(|section| Lang::En.part_name(section, &Label::Quad(1)));
    assert_eq!(names, ["Quad 1", "Open, Quad 1"]);
    assert_eq!(event.free_name(["Open", "Minor"].map(String::from)), "Minor");
}
