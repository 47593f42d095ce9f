//! What viewers are shown of every system.

use quadrille::congress::{Congress, SectionId};
use quadrille::live::programme::Topic;
use quadrille::live::tables::bulletin;
use quadrille::live::wire::Key;
use quadrille::model::{Outcome, Profile};
use quadrille::report::{self, Report};
use quadrille::rng::Seed;
use quadrille::text::Lang;
use quadrille::tournament::systems::swiss::{Act, Scope};
use quadrille::tournament::systems::{Kind, System};
use quadrille::tournament::{Command, Tournament};

use super::hall::{Desk, Hall};
use crate::scenarios;

fn words(report: &Report) -> Vec<Vec<String>> {
    let words =
        |row: &report::Row| row.iter().map(|cell| cell.text(Lang::En).to_string()).collect();
    report.rows.iter().map(words).collect()
}

fn all_text(event: &Tournament) -> String {
    let bulletin = bulletin(&event.clone().into(), Key::default(), Lang::En);
    let sheets = String::from_iter(bulletin.sheets.into_iter().map(|sheet| sheet.text));
    serde_json::to_string(&bulletin.body).unwrap() + &sheets
}

#[test]
fn a_phone_has_the_desks_pairings_of_every_system_and_no_year_of_birth() {
    for (name, event) in scenarios::all() {
        let text = all_text(&event);
        assert!(!text.contains("2015") && !text.contains("1980"), "{name}");
        let round = event.public_round();
        if !event.is_published(round) {
            continue;
        }
        let (mut hall, mut desk) = (Hall::new(), Desk::new(event.clone().into()));
        let mut phone = desk.viewer();
        phone.wanted = vec![Topic::Round(SectionId::ONLY, round)];
        hall.second(&mut [&mut desk], &mut [&mut phone]);
        let page = phone.viewer.page(phone.wanted[0]).unwrap();
        let expected =
            report::Topic::Pairings(round).report(&event, Lang::En).without_minor_columns();
        assert_eq!(words(&page.reports[0]), words(&expected), "{name}");
        let boards = page.boards.iter().filter(|board| !board.is_second);
        let games = Vec::from_iter(boards.map(|board| board.played.game()));
        assert_eq!(games, event.rounds[round].games, "{name}");
        assert!(games.iter().all(|game| page.about(game.players.white).len() == 1), "{name}");
    }
}

fn drafted(players: usize) -> (Tournament, Tournament) {
    let profile =
        |at: usize| Profile::named(format!("{:x}, {:x}", (at + 7).pow(5) % 99_999_989, at.pow(4)));
    let list = vec![(0..players).map(profile).collect()];
    let before = Tournament::with_entries(Seed(1), Kind::Swiss.for_field(players), list).unwrap();
    let before = before.started().unwrap();
    let System::Swiss(rules) = &before.system else { panic!() };
    let act = rules.desk(&before).pair(Scope::Everyone, &mut |_, _| {}).unwrap();
    let draft = before.apply(&Command::Desk(act)).unwrap();
    (before, draft)
}

#[test]
fn a_draft_changes_nothing_that_viewers_get() {
    let (before, draft) = drafted(9);
    assert_eq!(all_text(&draft), all_text(&before));
}

#[test]
fn a_large_round_comes_in_parts_and_a_result_does_not_send_it_again() {
    let (_, draft) = drafted(3000);
    let publish = Command::Desk(Act::Publish { round: draft.next_round() });
    let (mut hall, mut desk) =
        (Hall::new(), Desk::new(Congress::from(draft.apply(&publish).unwrap())));
    let mut phone = desk.viewer();
    hall.second(&mut [&mut desk], &mut [&mut phone]);
    assert!(hall.relay.log.iter().any(|record| record.name().ends_with(".1")));
    let known = hall.relay.log.len();
    desk.enter(1499, Outcome::DRAW);
    hall.second(&mut [&mut desk], &mut [&mut phone]);
    assert_eq!(phone.outcomes(), desk.outcomes());
    assert!(
        hall.relay.log[known..].iter().map(|record| record.content.len()).sum::<usize>() < 2000
    );
}
