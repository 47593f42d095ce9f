//! Deputies' results on their way to the desk.

use std::collections::BTreeMap;

use quadrille::congress::SectionId;
use quadrille::live::deputy::Status::{Answered, Queued, Sent};
use quadrille::live::entry::Verdict::{Accepted, Declined, Disputed, Replaced};
use quadrille::live::programme::Topic;
use quadrille::model::{Outcome, RoundIndex};
use quadrille::rng::{Lots, Seed};
use quadrille::text::Lang;
use quadrille::tournament::Command;

use super::hall::{Desk, Hall, Phone, entropy, round_robin};

const WIN: Outcome = Outcome::WHITE_WINS;
const DRAW: Outcome = Outcome::DRAW;
const LOSS: Outcome = Outcome::BLACK_WINS;
const OPEN: Outcome = Outcome::Pending;

fn begun() -> (Hall, Desk, Phone, Phone) {
    let (mut hall, mut desk) = (Hall::new(), Desk::new(round_robin(7)));
    let (mut ann, mut bob) = (desk.deputy("Ann"), desk.deputy("Bob"));
    hall.run(&mut [&mut desk], &mut [&mut ann, &mut bob]);
    (hall, desk, ann, bob)
}

#[test]
fn an_entry_is_queued_then_sent_and_accepted_only_once_it_is_saved() {
    let (mut hall, mut desk, mut ann, _) = begun();
    ann.enter(1, DRAW);
    assert_eq!(ann.statuses(), [Queued]);
    hall.run(&mut [], &mut [&mut ann]);
    assert_eq!(ann.statuses(), [Sent]);
    desk.is_saved = false;
    hall.run(&mut [&mut desk], &mut [&mut ann]);
    assert_eq!((desk.outcomes(), ann.statuses()), (vec![OPEN, DRAW, OPEN], vec![Sent]));
    desk.is_saved = true;
    hall.run(&mut [&mut desk], &mut [&mut ann]);
    assert_eq!(ann.statuses(), [Answered(Accepted)]);
    let told = Lang::En.edit(&desk.history.done()[0]);
    assert!(told.ends_with(": ½–½ · entered by Ann"), "{told}");
}

#[test]
fn of_two_deputies_who_disagree_the_second_waits_for_the_arbiter() {
    let (mut hall, mut desk, mut ann, mut bob) = begun();
    ann.enter(0, WIN);
    ann.enter(1, DRAW);
    bob.enter(0, LOSS);
    bob.enter(1, DRAW);
    hall.run(&mut [&mut desk], &mut [&mut ann, &mut bob]);
    assert_eq!(desk.outcomes(), [WIN, DRAW, OPEN]);
    assert_eq!(bob.statuses(), [Answered(Disputed), Answered(Accepted)]);

    let disputes = desk.disputes();
    let edit =
        disputes[0].entries[0].entry.played.entering(&disputes[0].game.unwrap(), "Bob", true);
    desk.edit(|history| history.apply(edit).unwrap());
    desk.station.laptop_mut().common.ledger.settle(&disputes, desk.history.present());
    hall.run(&mut [&mut desk], &mut [&mut ann, &mut bob]);
    assert_eq!((desk.outcomes(), desk.disputes().len()), (vec![LOSS, DRAW, OPEN], 0));
    assert_eq!((ann.statuses()[0], bob.statuses()[0]), (Answered(Declined), Answered(Accepted)));
}

#[test]
fn a_slip_that_is_corrected_before_it_arrives_is_never_entered() {
    let (mut hall, mut desk, mut ann, _) = begun();
    ann.enter(2, WIN);
    ann.enter(2, LOSS);
    hall.run(&mut [&mut desk], &mut [&mut ann]);
    assert_eq!((desk.outcomes()[2], desk.history.done().len()), (LOSS, 1));
    assert_eq!(ann.statuses(), [Answered(Replaced), Answered(Accepted)]);
}

#[test]
fn undo_passes_over_a_deputys_result_and_whatever_removes_one_makes_a_dispute() {
    let (mut hall, mut desk, mut ann, _) = begun();
    desk.enter(0, WIN);
    ann.enter(1, DRAW);
    hall.run(&mut [&mut desk], &mut [&mut ann]);
    desk.edit(|history| history.travel_keeping_reports(history.last_own().unwrap()));
    assert_eq!((desk.outcomes(), desk.history.last_own()), (vec![OPEN, DRAW, OPEN], None));
    assert!(desk.disputes().is_empty());

    for removal in [None, Some(Command::Reset)] {
        match removal {
            Some(command) => desk.command(command),
            None => desk.enter(1, OPEN),
        }
        // The relay's copy of the entry comes again, and must not be entered a second time.
        desk.socket.cut();
        hall.run(&mut [&mut desk], &mut [&mut ann]);
        assert_eq!((desk.disputes().len(), ann.statuses()), (1, vec![Answered(Disputed)]));
    }
}

#[test]
fn a_result_for_a_round_that_was_paired_anew_lands_on_no_game() {
    let (mut hall, mut desk, mut ann, _) = begun();
    (0..3).for_each(|board| ann.enter(board, WIN));
    let before = desk.event().first().clone();
    desk.command(Command::Reset);
    desk.command(Command::Start {
        order: before.players.iter().map(|player| player.id).collect(),
        rounds: before.rounds.iter().map(|round| (**round).clone()).collect(),
    });
    hall.run(&mut [&mut desk], &mut [&mut ann]);
    assert_eq!(desk.outcomes(), [OPEN; 3]);
    // The same players meet again, so the arbiter is offered their new games.
    assert_eq!(desk.disputes().iter().filter_map(|own| own.uncontested()).count(), 3);
}

#[test]
fn a_revoked_deputy_enters_nothing_and_the_others_outlast_a_poster() {
    let (mut hall, mut desk, mut ann, mut bob) = begun();
    ann.enter(0, WIN);
    hall.run(&mut [], &mut [&mut ann]);
    desk.station.laptop_mut().common.deputies[0].is_revoked = true;
    desk.station.laptop_mut().revoke_poster(&mut entropy(9));
    bob.enter(1, LOSS);
    hall.run(&mut [&mut desk], &mut [&mut ann, &mut bob]);
    assert_eq!(desk.outcomes(), [OPEN, LOSS, OPEN]);
    assert_eq!(bob.outcomes(), desk.outcomes());
    assert!(ann.deputy.unwrap().is_revoked() && ann.viewer.is_withdrawn());
}

#[test]
fn no_result_is_lost_or_misplaced_whatever_the_relay_does() {
    for seed in 0..3 {
        let (mut hall, mut desk) = (Hall::new(), Desk::new(round_robin(21)));
        let (mut ann, mut bob) = (desk.deputy("Ann"), desk.deputy("Bob"));
        let (mut lots, mut entered) = (Lots::new(Seed(seed), 0), BTreeMap::new());
        for round in RoundIndex::first(4) {
            for phone in [&mut ann, &mut bob] {
                phone.wanted = vec![Topic::Round(SectionId::ONLY, round)];
            }
            hall.run(&mut [&mut desk], &mut [&mut ann, &mut bob]);
            for board in 0..10 {
                let (phone, outcome) = (
                    [&mut ann, &mut bob].into_iter().nth(lots.below(2)).unwrap(),
                    [WIN, DRAW, LOSS][lots.below(3)],
                );
                phone.enter(board, outcome);
                entered.insert(phone.boards()[board].played.game().pair(), outcome);
                let mut sockets = [&mut desk.socket, &mut ann.socket, &mut bob.socket];
                match lots.below(6) {
                    0 => sockets[lots.below(3)].cut(),
                    1 => {
                        hall.relay.stored.clear();
                        sockets.iter_mut().for_each(|socket| socket.cut());
                    }
                    _ => {}
                }
                for _ in 0..6 {
                    let old = &hall.relay.log[lots.below(hall.relay.log.len())];
                    sockets[lots.below(3)].deliver(old);
                }
                match lots.below(3) {
                    0 => hall.second(&mut [], &mut [&mut ann, &mut bob]),
                    1 => hall.second(&mut [&mut desk], &mut [&mut bob]),
                    _ => hall.second(&mut [&mut desk], &mut [&mut ann]),
                }
            }
        }
        hall.run(&mut [&mut desk], &mut [&mut ann, &mut bob]);
        let games = desk.event().first().rounds.iter().flat_map(|round| &round.games);
        let results =
            games.filter(|game| !game.is_pending()).map(|game| (game.pair(), game.outcome));
        assert_eq!(BTreeMap::from_iter(results), entered, "seed {seed}");
        assert_eq!(desk.history.done().len(), 40);
        assert_eq!([ann.statuses(), bob.statuses()].concat(), [Answered(Accepted); 40]);
    }
}
