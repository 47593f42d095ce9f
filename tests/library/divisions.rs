//! The ways to split one list into sections.

use std::collections::BTreeSet;

use quadrille::congress::Division;
use quadrille::model::{PlayerId, Profile, RoundIndex, Side};
use quadrille::rng::Seed;
use quadrille::tournament::listing::Field;
use quadrille::tournament::systems::Kind;
use quadrille::tournament::{Batch, Command, Tournament};

use crate::sections::{MAJOR, boards, congress, drafted, listed, of, rated, sizes, split};

#[test]
fn a_limit_is_the_first_rating_or_age_that_is_too_high() {
    assert_eq!(sizes(&congress()), "Open: 10, Under 2000: 13, Under 1740: 8");
    let mut players = rated(5);
    players[0].rating = None;
    assert_eq!(
        sizes(&split(listed(players.clone()), &Division::Ratings(vec![2130, 900]))),
        "Open: 2, Under 2130: 2, Under 900: 1"
    );

    // In 2026, whoever was born in 2016 was not yet 10 on the first of January.
    for (player, born) in
        players.iter_mut().zip([Some(2016), Some(2015), Some(2014), Some(2013), None])
    {
        player.born = born;
    }
    assert_eq!(
        sizes(&split(listed(players), &Division::Ages { limits: vec![10, 12], year: 2026 })),
        "Open: 2, Under 12: 2, Under 10: 1"
    );
}

#[test]
fn a_section_of_two_schools_plays_the_system_that_its_preview_names() {
    let clubs = ["Oak", "Elm"].into_iter().cycle().take(18).chain(["Ash"; 4]);
    let profiles = rated(22).into_iter().zip(clubs);
    let profiles = profiles.map(|(own, club)| Profile { club: club.into(), ..own }).collect();
    let entry = Command::AddPlayers { profiles, side: Side::First };
    let whole = Tournament::new(Seed(7)).apply(&entry).unwrap();
    let division = Division::Ratings(vec![1840]);
    let named = Vec::from_iter(division.groups(&whole).iter().map(|own| own.own_kind(&whole)));
    assert_eq!(named, [Some(Kind::Swiss), Some(Kind::RoundRobin)]);
    let event = split(whole, &division);
    assert_eq!(Vec::from_iter(event.events().map(|own| Some(own.system.kind()))), named);
}

#[test]
fn a_column_is_read_whatever_its_case_and_the_strongest_come_first() {
    let mut players = rated(6);
    for (player, section) in
        players.iter_mut().zip(["", "Open", "Minor", "open ", "MINOR", "Major"])
    {
        player.section = section.into();
    }
    let event = listed(players);
    assert_eq!(Division::columns(&event), [Field::Section]);
    assert_eq!(
        sizes(&split(event, &Division::Column(Field::Section))),
        "Open: 2, Minor: 2, Major: 1, Others: 1"
    );
}

#[test]
fn those_left_over_join_the_last_group_or_make_their_own() {
    let groups = |players, size| sizes(&split(listed(rated(players)), &Division::Groups(size)));
    assert_eq!(groups(14, 6), "Group 1: 6, Group 2: 8");
    assert_eq!(groups(15, 6), "Group 1: 6, Group 2: 6, Group 3: 3");
}

#[test]
fn eighteen_make_three_quads_and_a_swiss_of_six() {
    let event = drafted(&split(listed(rated(18)), &Division::Quads));
    assert_eq!(sizes(&event), "Quad 1: 4, Quad 2: 4, Quad 3: 4, Small Swiss: 6");
    assert_eq!(Vec::from_iter(event.events().map(Tournament::planned_rounds)), [3; 4]);
    let second = of(&event, MAJOR);
    assert_eq!(
        Vec::from_iter(second.players.iter().map(|own| own.name())),
        ["P05", "P06", "P07", "P08"]
    );
    let games = |event: &Tournament, round: usize| {
        let numbers = event.rounds[RoundIndex::new(round)]
            .games
            .iter()
            .map(|game| game.players.map(|id| event.number(id)));
        Vec::from_iter(numbers.map(|own| [own.white, own.black]))
    };
    assert_eq!([games(second, 0), games(second, 1)], [[[1, 4], [2, 3]], [[3, 1], [4, 2]]]);
    assert_eq!(boards(&event), [[1, 2], [3, 4], [5, 6], [7, 9]]);

    let many = drafted(&split(listed(rated(96)), &Division::Quads));
    let tosses = BTreeSet::from_iter(many.events().map(|quad| games(quad, 2)));
    assert_eq!(
        Vec::from_iter(tosses),
        [[[1, 2], [3, 4]], [[1, 2], [4, 3]], [[2, 1], [3, 4]], [[2, 1], [4, 3]]]
    );
}

#[test]
fn those_who_have_not_come_take_no_seat_in_a_quad() {
    let absent = Command::EditPlayers(vec![PlayerId(1)], Batch::Present(false));
    let event = listed(rated(9)).apply(&Command::SetSystem(Kind::RoundRobin.for_field(9))).unwrap();
    let event = drafted(&split(event.apply(&absent).unwrap(), &Division::Quads));
    assert_eq!(sizes(&event), "Quad 1: 4, Quad 2: 4");
    assert_eq!(event.first().players[0].name(), "P02");
}
