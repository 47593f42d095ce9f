use quadrille::formats::entry_list::{ListError, Note, read};
use quadrille::rng::{Lots, Seed};

/// Each player as `name|rating|club`.
#[track_caller]
fn check(text: &str, expected: &[&str]) {
    let shown = read(text).unwrap().profiles.into_iter().map(|profile| {
        let rating = profile.rating.map(|rating| rating.to_string()).unwrap_or_default();
        format!("{}|{rating}|{}", profile.name, profile.club)
    });
    assert_eq!(shown.collect::<Vec<_>>(), expected);
}

#[test]
fn one_name_a_line() {
    check(
        "Alder, Ada\r\n\r\n  Boris   Birch \rLi Na",
        &["Alder, Ada||", "Boris Birch||", "Li Na||"],
    );
    check(
        "1. Alder, Ada (2105)\n2) Birch - 950 Rooks\n• Cedar unrated\n4 Elm",
        &["Alder, Ada|2105|", "Birch|950|Rooks", "Cedar||", "Elm||"],
    );
    check(
        "Alder, Ada, 2105, Rooks\n1900 Birch\nPlayer 12",
        &["Alder, Ada|2105|Rooks", "Birch|1900|", "Player 12||"],
    );
    check("Ann Lee, Bob Ray, Cid Moe", &["Ann Lee||", "Bob Ray||", "Cid Moe||"]);
    check(
        "Ann Lee 0\nBob Ray 2012 1450\nCid, school 179",
        &["Ann Lee||", "Bob Ray|1450|", "Cid, school 179||"],
    );
    check("Name\nAda Alder ada@example.org", &["Ada Alder||"]);
}

#[test]
fn cells_with_or_without_headings() {
    let expected = ["Alder, Ada|2105|Rooks", "Birch, Boris||Rooks"];
    check("1\tWIM\tAlder, Ada\t2105\tRooks\n2\t\tBirch, Boris\t\tRooks", &expected);
    check(
        "Ёжин\tИван\tИльич\t2012\t1450\nBob Ray 1600\nПак\tЯн\tИванович\t2011\t990",
        &["Ёжин, Иван|1450|", "Bob Ray|1600|", "Пак, Ян|990|"],
    );
    check("Alder\tAda\t2105\tRooks\nBirch\tBoris\t-\tRooks", &expected);
    check(
        "Entries\n\nClub,Name,Rating,E-mail\nRooks,\"Alder, Ada\",\"2,105\",a@b.c\nRooks,\"Birch, Boris\",n/a,",
        &expected,
    );
    check(
        "\u{feff}sep=;\nИмя;Фамилия;Рейтинг;Клуб\nAda;Alder;2105,0;Rooks\n;;;\nBoris;Birch;б/р;Rooks",
        &expected,
    );
}

#[test]
fn what_is_left_out_is_told_with_its_line() {
    let list = read("Spring cup\nName;Rating\nAda;l850\n\n;1500").unwrap();
    let rating = Note::NotARating { line: 3, value: "l850".into() };
    assert_eq!(list.notes, [Note::NoPlayer { line: 1 }, rating, Note::NoPlayer { line: 5 }]);
    assert_eq!(
        read("Name;Rating\n\"Ada;1500\nBoris;1600"),
        Err(ListError::UnclosedQuote { line: 2 })
    );
    assert_eq!(read("Rating,Club\n1500,Rooks"), Err(ListError::NoNameColumn { line: 1 }));
    assert_eq!(read(&"Ada\n".repeat(10_000)), Err(ListError::TooManyPlayers));
    assert_eq!(read(&"a".repeat(201)), Err(ListError::NameTooLong { line: 1 }));
}

#[test]
fn any_text_gives_tidy_names_or_an_error() {
    let pieces = [
        "Ada", "Ёж", "name", "1500", "1.", "(", "\"", ",", ";", "\t", "\n", "\r", " ", "-", "sep=",
        "№", "\0",
    ];
    let mut lots = Lots::new(Seed(1), 0);
    for _ in 0..20_000 {
        let text: String = (0..lots.below(14)).map(|_| pieces[lots.below(pieces.len())]).collect();
        for profile in read(&text).unwrap_or_default().profiles {
            assert!(
                !profile.name.is_empty() && !profile.name.contains(char::is_control),
                "{text:?}"
            );
        }
    }
}
