use quadrille::club::series::{Chosen, Series, Table, Tiebreak};
use quadrille::club::{Archive, Club};
use quadrille::congress::Congress;
use quadrille::examples::year;
use quadrille::formats::saved::{self, Stamp};
use quadrille::model::ranking::Category;
use quadrille::model::{Outcome, Points, Profile, RoundIndex};
use quadrille::report::{Report, series as tables};
use quadrille::store;
use quadrille::text::Lang;
use quadrille::tournament::Command;
use quadrille::tournament::systems::Kind;

use crate::club::{archive, club_of, edited, evening};
use crate::setting::{after, entered, outcome_at};

/// The game points are A 3, B 2, C 1, D 0; then B 2, C 1, A 0; then C 2½, B 2½, A 1, E 0.
fn events() -> [Congress; 3] {
    [evening(1, "", "A B C D"), evening(8, "", "B C A"), evening(15, "", "C=B A E")]
}

fn over(events: &[Congress]) -> Series {
    let chosen =
        |event: &Congress| Chosen { key: event.origin.key.clone(), name: event.name().into() };
    Series {
        events: events.iter().rev().map(chosen).collect(),
        tiebreaks: Vec::new(),
        ..Series::new(1)
    }
}

fn lines(report: &Report) -> Vec<String> {
    let row = |row: &quadrille::report::Row| {
        Vec::from_iter(row.iter().map(|cell| cell.text(Lang::En))).join(" ")
    };
    report.rows.iter().map(row).collect()
}

fn report(series: &Series, archive: &Archive) -> Report {
    tables::standings(
        series,
        None,
        &Table::of(series, None, &Club::default(), archive),
        archive,
        Lang::En,
    )
}

fn table(series: &Series) -> Vec<String> {
    lines(&report(series, &archive(events())))
}

#[test]
fn game_points_are_added_and_the_worst_can_be_dropped() {
    let series = over(&events());
    assert_eq!(
        table(&series),
        ["1 B 2 2 2½ 6½", "2 C 1 1 2½ 4½", "3 A 3 0 1 4", "4–5 D 0   0", "4–5 E   0 0"]
    );
    let best = table(&Series { best: Some(2), ..series });
    assert_eq!(best[..3], ["1 B 2 [2] 2½ 4½", "2 A 3 [0] 1 4", "3 C 1 [1] 2½ 3½"]);
}

#[test]
fn a_keizer_player_who_had_only_the_bye_gets_the_points_for_the_place() {
    let mut event = Congress::from(after(1, entered(Kind::Keizer, 3).started().unwrap()));
    event.origin.key = "season".into();
    let places = [5, 3, 1].map(|points| Points::from_tenths(10 * points)).into();
    let series = Series { by_place: true, places, ..over(&[event.clone()]) };
    let table = Table::of(&series, None, &Club::default(), &archive([event]));
    assert_eq!(Vec::from_iter(table.lines.iter().map(|line| line.total)), series.places);
}

#[test]
fn a_shared_place_shares_its_points_and_the_last_figure_is_for_everyone_below() {
    let places = [10, 7, 2].map(|points| Points::from_tenths(10 * points)).into();
    let series = Series { by_place: true, places, ..over(&events()) };
    assert_eq!(
        table(&series),
        ["1 B 7 10 8½ 25½", "2 C 2 7 8½ 17½", "3 A 10 2 2 14", "4–5 D 2   2", "4–5 E   2 2"]
    );

    let (series, archive) = (
        Series { best: Some(2), tiebreaks: vec![Tiebreak::GamePoints], ..series },
        archive(events()),
    );
    let whole = Table::of(&series, None, &Club::default(), &archive);
    assert_eq!(
        lines(&tables::working(&series, &whole, &whole.lines[0], &archive, Lang::En)),
        [
            "Evening 1  2 2 [7] 2",
            "Evening 8  1 2 10 2",
            "Evening 15 the average of 10; 7, for places 1–2 1–2 2½ 8½ 2½",
            "Total    18½ 6½"
        ]
    );
}

#[test]
fn each_tiebreak_has_its_value() {
    let series = Series { best: Some(1), tiebreaks: Tiebreak::ALL.into(), ..over(&events()) };
    assert_eq!(
        table(&series)[..3],
        [
            "1 A 3 [0] [1] 3 1 4 3 4 3 1",
            "2 B [2] [2] 2½ 2½ 2 6½ 2½ 6½ 3 2½",
            "3 C [1] [1] 2½ 2½ 1 4½ 2½ 4½ 3 2½"
        ]
    );
}

#[test]
fn the_sum_of_all_results_is_left_out_where_none_is_dropped() {
    let series = Series { tiebreaks: vec![Tiebreak::AllResults], ..over(&events()) };
    assert_eq!(table(&series)[0], "1 B 2 2 2½ 6½");
}

#[test]
fn a_minimum_attendance_holds_once_there_have_been_that_many_events() {
    let events = [evening(1, "", "A B C D"), evening(8, "", "D C")];
    let ranks = |least| {
        let table = Table::of(
            &Series { least: Some(least), ..over(&events) },
            None,
            &Club::default(),
            &archive(events.clone()),
        );
        Vec::from_iter(
            table.lines.iter().map(|line| (line.profile.name.clone(), line.rank.is_some())),
        )
    };
    assert_eq!(
        ranks(2),
        [("C", true), ("D", true), ("A", false), ("B", false)]
            .map(|(name, is)| (name.to_owned(), is))
    );
    assert!(ranks(3).iter().all(|(_, is_ranked)| *is_ranked));
}

#[test]
fn a_category_goes_by_the_members_list_and_merged_names_are_one_line() {
    let mut club = club_of(
        &[("C", 2012), ("D", 2014), ("E", 2014), ("A", 1970)]
            .map(|(name, born)| Profile { born: Some(born), ..Profile::named(name) }),
    );
    club.merge(club.members[1].id, club.members[2].id);
    let (series, juniors) = (over(&events()), Category { under: Some(18), ..Category::default() });
    let table = Table::of(&series, Some(&juniors), &club, &archive(events()));
    assert_eq!(
        lines(&tables::standings(&series, None, &table, &archive(events()), Lang::En)),
        ["1 C 1 1 2½ 4½", "2 D 0  0 0"]
    );
}

#[test]
fn it_says_which_events_it_cannot_count_or_are_not_over() {
    let [first, second, third] = events();
    let (gone, mut binned) = (evening(22, "", "A B"), Stamp::default());
    binned.deleted = true;
    let open = edited(&third, outcome_at(0, 0, Outcome::Pending));
    let stored = [
        ("key1", saved::write_whole(&first, Some(&binned))),
        ("key8", saved::write_whole(&second, None).replace("\"version\":", "\"version\":99")),
        // A version that was set aside is not counted a second time.
        ("key15~tab3", saved::write_whole(&third, None)),
        ("key15", saved::write_whole(&open, None)),
    ];
    let found = stored.map(|(id, text)| (id, store::choose(Some(text), None).with_origin(id)));
    let archive = store::archive(found.iter().map(|(id, found)| (*id, found)));
    let notes = report(&over(&[gone, second, first, third]), &archive).notes;
    assert_eq!(
        notes[..4],
        [
            "“Evening 1” is in the bin, and is not counted.",
            "“Evening 8” cannot be read, and is not counted.",
            "“Evening 22” is not on this device, and is not counted.",
            "“Evening 15” is not over, and counts as it stands.",
        ]
    );
}

#[test]
fn the_examples_have_no_name_twice_and_a_varying_attendance() {
    for lang in Lang::ALL {
        let congress = year::congress(lang).unwrap();
        let names = std::collections::BTreeSet::from_iter(
            congress.events().flat_map(|own| own.name_keys()),
        );
        assert_eq!((names.len(), congress.sections().len()), (year::PLAYERS, year::SECTIONS));

        let mut evenings = year::evenings(lang).unwrap();
        evenings.iter_mut().for_each(|event| event.origin.key = event.name().into());
        let series = year::series(1, over(&evenings).events, lang);
        let table = Table::of(&series, None, &Club::default(), &archive(evenings));
        let attended =
            std::collections::BTreeSet::from_iter(table.lines.iter().map(|line| line.attended()));
        assert!(
            table.events.len() == year::EVENINGS
                && table.unfinished.is_empty()
                && attended.len() > 2
        );
    }
}

#[test]
fn of_two_versions_the_one_with_more_results_counts_once() {
    let whole = evening(1, "", "A B C D");
    let (round, board) = (RoundIndex::FIRST, Default::default());
    let early = edited(&whole, Command::SetOutcome { round, board, outcome: Outcome::Pending });
    let found =
        [&early, &whole].map(|own| store::choose(Some(saved::write_whole(own, None)), None));
    let archive = store::archive(["opened last", "kept"].into_iter().zip(&found));
    assert_eq!(Vec::from_iter(archive.events().iter().map(|own| &*own.id)), ["kept"]);
    let report = report(&over(&[whole]), &archive);
    assert_eq!(lines(&report), ["1 A 3 3", "2 B 2 2", "3 C 1 1", "4 D 0 0"]);
    assert!(report.notes[0].starts_with("There are several versions of “Evening 1”."));
}

/// The event with other profiles for its first players.
fn with(event: Congress, profiles: &[Profile]) -> Congress {
    let ids = event.first().players.iter().map(|own| own.id);
    edited(&event, Command::Refresh(ids.zip(profiles.iter().cloned()).collect()))
}

#[test]
fn namesakes_keep_their_own_results() {
    let smith = |born| Profile { born: Some(born), ..Profile::named("Smith, John") };
    let events = [
        with(evening(1, "", "A B"), &[smith(1960), smith(2015)]),
        with(evening(8, "", "A=C"), &[smith(2015)]),
    ];
    let table = Table::of(&over(&events), None, &Club::default(), &archive(events));
    let totals = table.lines.iter().map(|line| (line.profile.born, line.total.hundredths()));
    assert_eq!(Vec::from_iter(totals), [(Some(1960), 100), (None, 50), (Some(2015), 50)]);
}

#[test]
fn a_stated_age_still_counts_once_the_child_is_a_member() {
    let child = [Profile { age: Some(8), ..Profile::named("A") }];
    let events = [with(evening(1, "", "A B"), &child), evening(8, "", "A B")];
    let juniors = Category { under: Some(10), ..Category::default() };
    let table = Table::of(&over(&events), Some(&juniors), &club_of(&child), &archive(events));
    let totals = table.lines.iter().map(|line| (&*line.profile.name, line.total.hundredths()));
    assert_eq!(Vec::from_iter(totals), [("A", 200)]);
}
