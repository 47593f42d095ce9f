//! Text that is not Unicode.

use quadrille::formats::{Encoding, decode};

use crate::command::{json_of, run};

#[test]
fn a_short_list_shows_its_encoding() {
    for (label, text) in [
        ("windows-1250", "Řezáč Jiří;1900\nŠťastná Růžena;1745"),
        ("windows-1250", "Wiśniewski Łukasz;1900\nDąbrowska Małgorzata;1745"),
        ("windows-1251", "Иванов Иван;1900\nПетрова Анна;1745"),
        ("windows-1251", "Ким Ян\nЛи Ан"),
        ("koi8-r", "Иванов Иван;1900\nПетрова Анна;1745"),
        ("windows-1252", "Müller, Jürgen;1900\nWeiß, Jörg;1745"),
        ("windows-1252", "Lefèvre, Hélène;1900\nGarçon, François;1745"),
    ] {
        let bytes = Encoding::for_label(label.as_bytes()).unwrap().encode(text).0;
        assert_eq!(decode(&bytes).as_deref(), Ok(text), "{label}");
    }
}

#[test]
fn the_command_takes_any_label_and_leaves_unicode_alone() {
    let command = "players faults/list-czech-windows-1250.csv --encoding";
    for (label, name) in [("cp1250", "Řezáč"), ("windows-1252", "Øezáè")] {
        assert!(json_of(&format!("{command} {label}")).to_string().contains(name), "{label}");
    }
    assert_eq!(run(&format!("{command} runes")).status.code(), Some(2));
    let unicode = "standings import/games.pgn";
    assert_eq!(json_of(&format!("{unicode} --encoding windows-1251")), json_of(unicode));
}
