//! Groups, and the stages that their best players go on to.

use quadrille::congress::{Congress, Division, Edit, Hold, Outlook, SectionId, crossing, snake};
use quadrille::formats::saved;
use quadrille::model::ranking::{Ranking, Settlement};
use quadrille::model::{BoardIndex, Colour, Date, Outcome, PlayerId, Profile, Rank};
use quadrille::pairing::schiller::label;
use quadrille::rng::Seed;
use quadrille::text::Lang;
use quadrille::tournament::systems::cup::bracket::{self, Source};
use quadrille::tournament::systems::{Kind, System};
use quadrille::tournament::{Command, Refusal, Tournament};

use crate::setting::{cup_of, entered};

const A: SectionId = SectionId(1);
const PLAY_OFF: SectionId = SectionId(5);

/// Player n is rated 2200 − 20n, and has id n in whichever group.
fn groups() -> Congress {
    let player =
        |n: u16| Profile { rating: Some(2200 - 20 * n), ..Profile::named(format!("P{n}")) };
    let whole =
        Tournament::with_entries(Seed(3), System::default(), vec![(1..=14).map(player).collect()])
            .unwrap();
    let parts = Division::Snake(4)
        .groups(&whole)
        .into_iter()
        .map(|own| own.clone().named(Lang::En.section_label(&own.label)));
    let edit = Edit::Groups {
        section: SectionId::ONLY,
        parts: parts.collect(),
        play_off: "Play-off".into(),
        places: 2,
    };
    let event = Congress::from(whole).apply(&edit).unwrap();
    event.apply(&Edit::Several(event.starting().unwrap())).unwrap()
}

/// Enters all the games of a section, or enters them anew. `winner` is given the lower id first.
fn played(event: &Congress, id: SectionId, winner: impl Fn([u32; 2]) -> Option<u32>) -> Congress {
    let own = &event.section(id).unwrap().event;
    let games = own
        .indexed_rounds()
        .flat_map(|(round, own)| own.boards().map(move |(board, game)| (round, board, *game)));
    let commands = games.map(|(round, board, game)| {
        let colour: Option<Colour> =
            winner(game.pair().map(|id| id.0)).and_then(|id| game.players.colour_of(&PlayerId(id)));
        (
            id,
            Command::SetOutcome {
                round,
                board,
                outcome: colour.map_or(Outcome::DRAW, |own| Outcome::WHITE_WINS.seen_by(own)),
            },
        )
    });
    event.apply(&Edit::Several(commands.collect())).unwrap()
}

fn by_seeds(event: Congress) -> Congress {
    (1..=4).fold(event, |event, id| played(&event, SectionId(id), |[better, _]| Some(better)))
}

fn outlook(event: &Congress) -> Outlook {
    event.outlook(event.sections().last().unwrap()).unwrap()
}

fn drawn(event: &Congress) -> Congress {
    let event = event.apply(&Edit::DrawStage(PLAY_OFF)).unwrap();
    event.apply(&Edit::Several(event.starting().unwrap())).unwrap()
}

fn first_ties(event: &Congress) -> String {
    let own = &event.section(PLAY_OFF).unwrap().event;
    let ties = cup_of(own).ties.into_iter().filter(|tie| tie.slot.level == 0);
    Vec::from_iter(
        ties.map(|tie| Vec::from_iter(tie.players().map(|id| own.name_of(id))).join("-")),
    )
    .join(" ")
}

/// The qualifiers from the top of the bracket down.
fn from_the_top(sizes: &[usize]) -> Vec<String> {
    fn visit(slots: &[bracket::Slot], source: Source) -> Vec<usize> {
        match source {
            Source::Player(id) => vec![id.0 as usize],
            Source::Winner(tie) | Source::Loser(tie) => {
                slots[tie].sources.map(|own| visit(slots, own)).concat()
            }
        }
    }
    let seeds = crossing(sizes);
    let slots = bracket::with_districts(&Vec::from_iter(
        (0..seeds.len() as u32).map(|seed| vec![PlayerId(seed)]),
    ));
    let halves = slots.last().unwrap().sources.map(|half| visit(&slots, half));
    halves
        .map(|half| Vec::from_iter(half.into_iter().map(|seed| label(seeds[seed]))).join(" "))
        .into()
}

#[test]
fn the_seeds_snake_through_the_groups_and_cross_into_the_bracket() {
    assert_eq!(
        snake(14, 4),
        [vec![0, 7, 8], vec![1, 6, 9], vec![2, 5, 10, 13], vec![3, 4, 11, 12]]
    );
    assert_eq!(groups().events().map(|own| own.cost().games).sum::<usize>(), 18);
    assert_eq!(from_the_top(&[2; 2]), ["A1 B2", "B1 A2"]);
    assert_eq!(from_the_top(&[2; 3]), ["A1 B2 C2", "B1 C1 A2"]);
    assert_eq!(from_the_top(&[2; 4]), ["A1 B2 D1 C2", "B1 A2 C1 D2"]);
    for count in 2..=Division::MAX_GROUPS {
        let halves = from_the_top(&vec![2; count]);
        assert!(
            halves
                .iter()
                .all(|half| ('A'..='Z').take(count).all(|group| half.matches(group).count() == 1)),
            "{count} groups"
        );
    }
    assert_eq!(from_the_top(&[4]), ["A1 A4", "A2 A3"]);
}

#[test]
fn the_qualifiers_go_on_once_every_group_is_over() {
    let event = groups();
    assert_eq!(outlook(&event), Outlook::Held(Hold::Unfinished(A)));
    assert_eq!(event.apply(&Edit::DrawStage(PLAY_OFF)), Err(Refusal::NobodyHasQualified));
    let over = by_seeds(event);
    assert_eq!(outlook(&over), Outlook::Ready(8));
    let event = drawn(&over);
    assert_eq!(
        (outlook(&event), &*first_ties(&event)),
        (Outlook::Drawn, "P1-P7 P4-P6 P2-P8 P3-P5")
    );
    assert_eq!(event.section(PLAY_OFF).unwrap().event.first_table, BoardIndex::FIRST);
    assert!(saved::read_whole(&saved::write_whole(&event, None)).unwrap().0.has_facts_of(&event));
    let next = event.next_evening(Seed(1), Date::parse("2027-01-05").unwrap()).unwrap();
    assert_eq!(next.events().map(|own| own.players.len()).sum::<usize>(), 14);

    let without_winner =
        over.apply(&Edit::In(SectionId(3), Command::Withdraw(PlayerId(3)))).unwrap();
    assert_eq!(first_ties(&drawn(&without_winner)), "P1-P7 P4-P11 P2-P8 P6-P5");
}

#[test]
fn a_shared_qualifying_place_waits_for_a_lot() {
    let event = played(&by_seeds(groups()), A, |[better, _]| (better == 1).then_some(1));
    assert_eq!(outlook(&event), Outlook::Held(Hold::Tied(A, Rank::shared(1, 2))));
    let settled = vec![Settlement { order: vec![PlayerId(9), PlayerId(8)], by_lot: true }];
    let ranking = Ranking { settled, ..Ranking::clone(&event.first().ranking) };
    let event = event.apply(&Edit::In(A, Command::SetRanking(ranking))).unwrap();
    assert_eq!(first_ties(&drawn(&event)), "P1-P7 P4-P6 P2-P9 P3-P5");
}

#[test]
fn a_correction_names_who_comes_and_goes_and_changes_nothing() {
    let upset =
        |event: &Congress| played(event, A, |pair| Some(if pair == [8, 9] { 9 } else { pair[0] }));
    let before = drawn(&by_seeds(groups()));
    assert_eq!(first_ties(&drawn(&upset(&before))), "P1-P7 P4-P6 P2-P9 P3-P5");

    let under_way = played(&before, PLAY_OFF, |[better, _]| Some(better));
    let event = upset(&under_way);
    let Outlook::Changed { come, gone } = outlook(&event) else {
        panic!("the qualifiers have changed")
    };
    assert_eq!(
        [come, gone].map(|own| Vec::from_iter(own.iter().map(|own| own.player.0))),
        [[9], [8]]
    );
    assert_eq!(event.section(PLAY_OFF), under_way.section(PLAY_OFF));
    assert_eq!(event.apply(&Edit::DrawStage(PLAY_OFF)), Err(Refusal::StageHasResults));
    let kept = event.apply(&Edit::KeepStage(PLAY_OFF)).unwrap();
    assert_eq!((outlook(&kept), first_ties(&kept)), (Outlook::Drawn, first_ties(&before)));
}

#[test]
fn the_top_of_any_event_can_go_on() {
    let event = Congress::from(entered(Kind::RoundRobin, 6).started().unwrap());
    let names = ["Preliminary", "Final"].map(String::from);
    let event = event.apply(&Edit::AddStage { from: vec![A], names, places: 4 }).unwrap();
    // The first two are level, but both are in.
    let event = played(&event, A, |pair| (pair != [1, 2]).then_some(pair[0]));
    assert_eq!(outlook(&event), Outlook::Ready(4));
    let guest = Command::AddPlayers {
        profiles: vec![Profile::named("Guest")],
        side: quadrille::model::Side::First,
    };
    let draw = Edit::DrawStage(SectionId(2));
    let event = [&Edit::In(SectionId(2), guest), &draw, &draw]
        .into_iter()
        .fold(event, |event, edit| event.apply(edit).unwrap());
    let names = Vec::from_iter(event.sections()[1].event.players.iter().map(|own| own.name()));
    assert_eq!(names, ["Player 1", "Player 2", "Player 3", "Player 4", "Guest"]);
    let event = event
        .apply(&Edit::In(
            SectionId(2),
            Command::RemovePlayers(vec![event.sections()[1].event.players[4].id]),
        ))
        .unwrap();
    let alone = event.apply(&Edit::Remove { section: SectionId(2), into: A }).unwrap();
    assert_eq!((alone.is_divided(), alone.first().players.len()), (false, 6));
}

#[test]
fn the_suggestion_fits_the_time() {
    let suggested = |players, has_teams, rounds| {
        let event = entered(Kind::Swiss, players);
        let event =
            event.apply(&Command::SetSystem(event.suggested_within(has_teams, rounds))).unwrap();
        (event.system.kind(), event.cost().rounds)
    };
    assert_eq!(suggested(12, false, None), (Kind::Swiss, 5));
    assert_eq!(suggested(12, false, Some(11)), (Kind::RoundRobin, 11));
    assert_eq!(suggested(10, false, Some(4)), (Kind::Swiss, 4));
    assert_eq!(suggested(12, true, None), (Kind::Scheveningen, 6));
    assert_eq!(suggested(12, true, Some(2)).0, Kind::TeamMatch);
}

#[test]
fn stored_groups_open_with_their_play_off() {
    let event = saved::read_whole(include_str!("../fixtures/saved/v3-groups.json")).unwrap().0;
    assert_eq!((outlook(&event), event.sections()[2].event.players.len()), (Outlook::Drawn, 4));
}
