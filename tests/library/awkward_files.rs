//! Files that were once read wrongly and come close to others that are read another way.

use quadrille::formats::{self, Opened, entry_list};
use quadrille::text::Lang;
use quadrille::tournament::systems::Kind;

/// The events of a PGN. Each game is its event, round, date, White, Black and result.
fn events(games: &[[&str; 6]]) -> Vec<Opened> {
    let tags = |game: &[&str; 6]| {
        let tags = ["Event", "Round", "Date", "White", "Black", "Result"].iter().zip(game);
        String::from_iter(tags.map(|(tag, value)| format!("[{tag} \"{value}\"]\n")))
            + "\n"
            + game[5]
            + "\n\n"
    };
    let text = String::from_iter(games.iter().map(tags));
    formats::recognise(text.as_bytes(), None).unwrap().0.events().unwrap()
}

fn notes(opened: &Opened) -> String {
    opened.remarks.iter().map(|remark| Lang::En.remark(remark)).collect()
}

#[test]
fn sections_are_told_apart_and_two_spellings_of_one_event_are_not() {
    let game = |event, round, white, black| [event, round, "?", white, black, "1-0"];
    let sections = [
        game("Cup Round 1 Open", "1", "Ada", "Boris"),
        game("Cup Round 1 U12", "1", "Clara", "Dmitri"),
        game("Cup Round 2 Open", "2", "Boris", "Ada"),
        game("Cup Round 2 U12", "2", "Dmitri", "Clara"),
    ];
    let spellings = [
        game("Club Open", "?", "Ada", "Boris"),
        game("Club Open", "?", "Clara", "Ada"),
        game("Klub Open", "?", "Boris", "Clara"),
    ];
    assert_eq!([events(&sections).len(), events(&spellings).len()], [2, 1]);
}

#[test]
fn a_game_under_two_dates_and_a_name_in_two_spellings_are_doubted() {
    let opened = events(&[
        ["Cup", "1", "2026.01.01", "Müller, Jörg", "Boris", "1-0"],
        ["Cup", "1", "2026.01.02", "Müller, Jörg", "Boris", "1-0"],
        ["Cup", "2", "2026.01.03", "Clara", "Mueller, Joerg", "1-0"],
    ]);
    let notes = notes(&opened[0]);
    assert!(notes.contains("twice in round 1") && notes.contains("may be one person"), "{notes}");
}

#[test]
fn two_rounds_among_four_with_a_draw_are_no_cup() {
    let opened = events(&[
        ["Cup", "1", "?", "Ada", "Boris", "1-0"],
        ["Cup", "1", "?", "Clara", "Dmitri", "1/2-1/2"],
        ["Cup", "2", "?", "Dmitri", "Ada", "1-0"],
        ["Cup", "2", "?", "Boris", "Clara", "0-1"],
    ]);
    assert_eq!(opened[0].event.system.kind(), Kind::Swiss);
}

#[test]
fn a_short_list_keeps_its_first_player_and_its_one_accent() {
    let list =
        entry_list::read("Aldren,Mira,TBC\nBrovik,Tomas,1600\nCorvin,Elsa,1700\nDunmar,Piet,1500");
    assert_eq!(list.unwrap().profiles.len(), 4);
    let text = formats::decode(b"Beno\xeet Roy 1800\nSmith John 1700\nBrown Ann 1600\n").unwrap();
    assert!(text.starts_with("Benoît"), "{text}");
}
