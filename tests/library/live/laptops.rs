//! A standby, a takeover, and the end.

use quadrille::live::deputy::Status::Answered;
use quadrille::live::desk::{Laptop, Station};
use quadrille::live::entry::Verdict::Accepted;
use quadrille::model::Outcome::{self, Pending};

use super::hall::{Desk, Hall, entropy, round_robin};

const WIN: Outcome = Outcome::WHITE_WINS;
const DRAW: Outcome = Outcome::DRAW;

fn begun() -> (Hall, Desk, Desk) {
    let (mut hall, mut first) = (Hall::new(), Desk::new(round_robin(8)));
    let mut second = first.standby(2);
    first.enter(0, WIN);
    hall.run(&mut [&mut first, &mut second], &mut []);
    assert_eq!(second.event(), first.event());
    (hall, first, second)
}

#[test]
fn after_a_clean_takeover_the_laptops_change_places_and_nothing_is_set_aside() {
    let (mut hall, mut first, mut second) = begun();
    let mut viewer = first.viewer();
    second.station.laptop_mut().take_over(hall.now);
    second.enter(1, DRAW);
    hall.run(&mut [&mut first, &mut second], &mut [&mut viewer]);
    assert!(!first.station.laptop().is_desk());
    assert_eq!(first.event(), second.event());
    assert_eq!(viewer.outcomes(), [WIN, DRAW, Pending, Pending]);
    assert_eq!((first.set_aside.len(), second.set_aside.len()), (0, 0));
}

#[test]
fn two_desks_that_were_cut_off_both_keep_the_other_version_and_its_results_are_shown() {
    let (mut hall, mut first, mut second) = begun();
    let mut viewer = first.viewer();
    first.socket.cut();
    second.station.laptop_mut().take_over(hall.now);
    [(1, WIN), (2, WIN)].into_iter().for_each(|(board, outcome)| first.enter(board, outcome));
    [(2, DRAW), (3, DRAW)].into_iter().for_each(|(board, outcome)| second.enter(board, outcome));
    first.station.laptop_mut().revoke_poster(&mut entropy(5));
    let lost = first.event().clone();
    hall.run(&mut [&mut second], &mut []);
    hall.run(&mut [&mut first], &mut []);

    // The version outlasts a reload of its laptop and a relay that has lost it.
    first.station = Station::new(Laptop::read(&first.station.laptop().text()).unwrap());
    hall.relay.stored.clear();
    for _ in 0..2 {
        [&mut first, &mut second].into_iter().for_each(|desk| desk.socket.cut());
        hall.run(&mut [&mut first, &mut second], &mut [&mut viewer]);
    }
    assert_eq!((&first.set_aside[..], &second.set_aside[..]), (&[lost.clone()][..], &[lost][..]));
    assert_eq!(
        (first.outcomes(), second.outcomes()),
        (vec![WIN, Pending, DRAW, DRAW], first.outcomes())
    );
    let disputes = second.disputes();
    let claims = disputes
        .iter()
        .map(|own| (own.game.unwrap().outcome.0, own.entries[0].entry.played.outcome.0));
    assert_eq!(Vec::from_iter(claims), [(Pending, WIN), (DRAW, WIN)]);
    assert!(viewer.viewer.is_withdrawn());
}

#[test]
fn a_phone_sends_again_what_the_standbys_copy_lacked() {
    let (mut hall, mut first, mut second) = begun();
    let mut ann = first.deputy("Ann");
    hall.run(&mut [&mut first, &mut second], &mut [&mut ann]);
    ann.enter(3, DRAW);
    hall.run(&mut [&mut first], &mut [&mut ann]);
    assert_eq!(ann.statuses(), [Answered(Accepted)]);
    hall.relay.stored.clear();
    [&mut second.socket, &mut ann.socket].into_iter().for_each(|socket| socket.cut());
    second.station.laptop_mut().take_over(hall.now);
    hall.run(&mut [&mut second], &mut [&mut ann]);
    assert_eq!((second.outcomes()[3], ann.statuses()), (DRAW, vec![Answered(Accepted)]));
}

#[test]
fn ending_leaves_only_the_notices_even_of_a_laptop_that_has_gone() {
    let (mut hall, mut first, mut second) = begun();
    let (mut ann, mut viewer) = (first.deputy("Ann"), first.viewer());
    hall.run(&mut [&mut first, &mut second], &mut [&mut ann, &mut viewer]);
    ann.enter(1, WIN);
    second.station.laptop_mut().take_over(hall.now);
    hall.run(&mut [&mut second], &mut [&mut ann]);
    second.station.laptop_mut().is_ending = true;
    hall.run(&mut [&mut second], &mut [&mut ann, &mut viewer]);
    assert!(second.has_finished && viewer.viewer.is_withdrawn() && viewer.boards().is_empty());
    let left = hall.relay.stored.values().map(|own| own.content.len()).filter(|&size| size > 0);
    // One each for the viewers, the deputy and the laptops.
    assert_eq!(Vec::from_iter(left), [72; 3]);

    first.socket.cut();
    let known = hall.relay.log.len();
    hall.run(&mut [&mut first], &mut []);
    assert!(first.has_finished);
    assert_eq!(hall.relay.log.len(), known);
}

#[test]
fn a_former_desk_that_is_told_to_end_gives_way_and_its_revocations_hold() {
    let (mut hall, mut first, mut second) = begun();
    let (mut ann, mut viewer) = (first.deputy("Ann"), first.viewer());
    hall.run(&mut [&mut first, &mut second], &mut [&mut ann]);
    first.socket.cut();
    second.station.laptop_mut().take_over(hall.now);
    hall.run(&mut [&mut second], &mut []);
    first.station.laptop_mut().common.deputies[0].is_revoked = true;
    first.station.laptop_mut().is_ending = true;
    hall.run(&mut [&mut first, &mut second], &mut [&mut ann, &mut viewer]);
    assert!(!first.has_finished && !second.has_finished && !first.station.laptop().is_desk());
    assert_eq!((viewer.outcomes()[0], second.set_aside.len()), (WIN, 0));
    assert!(ann.deputy.unwrap().is_revoked());
}
