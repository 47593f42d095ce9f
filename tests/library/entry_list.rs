use quadrille::formats::entry_list::{Choices, Column, ListError, Note, read, read_as};
use quadrille::formats::{DateOrder, decode};
use quadrille::model::{Profile, Sex, Title};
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
fn a_comma_in_a_name_needs_no_quotes() {
    check(
        "Name, Rating\nLind, Maja, 2098\nBerg,Ola,1900\nde Jong, Eva, 1800\nOak, Nils\nElm, unrated",
        &["Lind, Maja|2098|", "Berg, Ola|1900|", "de Jong, Eva|1800|", "Oak, Nils||", "Elm||"],
    );
    check(
        "Lind, Maja,2098\nBerg, Ola,1900\nBo Ek,1500",
        &["Lind, Maja|2098|", "Berg, Ola|1900|", "Bo Ek|1500|"],
    );
    check(
        "Name,Club\nAda Alder, Rooks,\nLind, Maja,Kings",
        &["Ada Alder||Rooks", "Lind, Maja||Kings"],
    );
    check(
        "No,Name,Rating,Club\n1,Alder, Ada,2105,Rooks\n2,Boris Birch,1900,\n3,Cedar, Cy,,",
        &["Alder, Ada|2105|Rooks", "Boris Birch|1900|", "Cedar, Cy||"],
    );
    check(
        "Name,Club\nAda Alder, Rooks\nCy Cedar, Kings, paid",
        &["Ada Alder||Rooks", "Cy Cedar||Kings"],
    );
}

#[test]
fn what_is_left_out_is_told_with_its_line() {
    let list = read("Spring cup\nName;Rating\nAda;l850\n\n;1500").unwrap();
    let rating = Note::Unreadable { line: 3, column: Column::Rating, value: "l850".into() };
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

#[test]
fn headings_in_five_languages_and_a_form_s_questions() {
    for headings in [
        "Last name;First name;Elo;Club;Date of birth;Phone",
        "Фамилия;Имя;Рейтинг ФШР;Школа;Дата рождения;Телефон",
        "Name;Vorname;DWZ;Verein;Geburtsdatum;Handy",
        "Nom;Prénom;Classement;Équipe;Date de naissance;Téléphone",
        "Apellidos;Nombre;ELO FIDE;Club;Fecha de nacimiento;Teléfono",
        "What is your surname?;And your first name?;Your rating, if any;\
         Which club do you play for?;When were you born?;Parent's name and phone",
    ] {
        let list = read(&format!(
            "Spring open\n\n{headings}\nAlder;Ada;2105;Rooks;23.04.2010;+44 20 7946 0000"
        ))
        .unwrap();
        let ada = Profile {
            rating: Some(2105),
            club: "Rooks".into(),
            born: Some(2010),
            birthday: Some((4, 23)),
            ..Profile::named("Alder, Ada")
        };
        assert_eq!(list.profiles, [ada], "{headings}");
    }
}

#[test]
fn every_spelling_of_a_date_and_of_unrated() {
    for date in [
        "2010-04-23",
        "23/4/2010",
        "4/23/10",
        "23.04.10",
        "23 Apr 2010",
        "April 23rd, 2010",
        "23 апреля 2010 г.",
        "23. April 2010",
        "23 de abril de 2010",
        "40291",
        "2010-04-23T00:00:00",
        "20100423",
    ] {
        let list = read(&format!("Name;Born\nAda;{date}")).unwrap();
        assert_eq!(
            list.profiles[0].birth_date().map(|date| date.to_string()).as_deref(),
            Some("2010-04-23"),
            "{date}"
        );
    }
    for word in ["UNR", "unr.", "N/A", "—", "0", "б/р", "ohne", "NC", "sin elo", "#N/A"] {
        let list = read(&format!("Name;Rating\nAda;{word}")).unwrap();
        assert_eq!((list.profiles[0].rating, list.notes.len()), (None, 0), "{word}");
    }
}

#[test]
fn an_ambiguous_date_is_asked_about_unless_another_settles_it() {
    let text = "Name,Born\nAda,03/04/2010\n";
    let list = read(text).unwrap();
    assert_eq!(
        (list.asks_date_order, list.profiles[0].born, list.profiles[0].birthday),
        (true, Some(2010), None)
    );
    let choices = Choices { date_order: Some(DateOrder::DayFirst), ..Choices::default() };
    assert_eq!(read_as(text, &choices).unwrap().profiles[0].birthday, Some((4, 3)));
    assert_eq!(read(&format!("{text}Bob,12/25/2011")).unwrap().profiles[0].birthday, Some((3, 4)));
}

#[test]
fn a_schools_years_of_birth_are_no_ratings() {
    let last = |form: &str, second: u16| {
        let numbers = [2015, second, 2014, 2015, 2016, 2017];
        let lines = numbers.map(|number| form.replace('#', &number.to_string()));
        let profile = read(&lines.join("\n")).unwrap().profiles.pop().unwrap();
        (profile.born, profile.rating)
    };
    for form in ["Tom Reed #", "Tom Reed;Hillside;#", "Tom Reed, Hillside, #"] {
        assert_eq!(last(form, 2016), (Some(2017), None), "{form}");
        assert_eq!(last(form, 1990), (None, Some(2017)), "{form}");
    }
    for form in ["Tom Reed (#)", "CM Tom Reed #", "Tom Reed;CM;#", "Tom Reed;23.03.1980;#"] {
        assert_eq!(last(form, 2016).1, Some(2017), "{form}");
    }
}

#[test]
fn what_keeps_coming_back_after_a_comma_is_a_club() {
    let others = "Bo Li, Hillside\nCy Moe, Oakwood\nDi Ray, Hillside\nEd Fox, Oakwood\nFay Orr";
    let first_two = |lines: &str| {
        let profiles = read(&format!("{lines}\n{others}")).unwrap().profiles;
        [0, 1].map(|at| {
            format!("{}|{:?}|{}", profiles[at].name, profiles[at].rating, profiles[at].club)
        })
    };
    assert_eq!(
        first_two("Tom Reed, Hillside, 950\nAnn Lee, St Mary's"),
        ["Tom Reed|Some(950)|Hillside", "Ann Lee|None|St Mary's"]
    );
    assert_eq!(
        first_two("Tom Reed 950, Hillside\nAnn Lee (1200), Oakwood"),
        ["Tom Reed|Some(950)|Hillside", "Ann Lee|Some(1200)|Oakwood"]
    );
    assert_eq!(
        first_two("侯逸凡, Hillside\nAnn\u{a0}Lee, Oakwood"),
        ["侯逸凡|None|Hillside", "Ann Lee|None|Oakwood"]
    );
    assert_eq!(first_two("Lind, Maja\nAnn Lee, Oakwood")[0], "Lind, Maja|None|");
    check(
        "García López, Juan, 1850\nPérez Ruiz, Juan\nSanz Gil, María\nDíaz Mora, María",
        &[
            "García López, Juan|1850|",
            "Pérez Ruiz, Juan||",
            "Sanz Gil, María||",
            "Díaz Mora, María||",
        ],
    );
}

#[test]
fn a_first_column_that_repeats_is_the_club() {
    let people = ["Tom Reed", "Ann Lee", "Bo Li", "Cy Moe", "Di Ray", "Ed Fox"];
    let last = |firsts: [&str; 2], within_name: &str, rest: &str| {
        let line = |(first, name): (&&str, &str)| {
            format!("{first}\t{}{rest}\n", name.replace(' ', within_name))
        };
        let text = String::from_iter(firsts.iter().cycle().zip(people).map(line));
        let Profile { name, club, federation, .. } = read(&text).unwrap().profiles.pop().unwrap();
        format!("{name}|{club}|{federation}")
    };
    assert_eq!(last(["St Mary's", "Hillside"], " ", ""), "Ed Fox|Hillside|");
    assert_eq!(last(["Oakwood", "Hillside"], " ", "\t950"), "Ed Fox|Hillside|");
    assert_eq!(last(["St Mary's", "Hill Side"], "\t", ""), "Ed, Fox|Hill Side|");
    assert_eq!(last(["Girl", "Boy"], " ", "\tHillside"), "Ed Fox|Hillside|");
    assert_eq!(last(["SWE", "NOR"], " ", "\tBergen"), "Ed Fox|Bergen|NOR");
    // Where a few surnames are common, single given names follow them.
    assert_eq!(last(["Kim", "Park"], "\t", ""), "Park, Ed|Fox|");
}

#[test]
fn full_width_figures_are_read() {
    check("Name;Rating;Club\n山田 太郎;１８５０;一中（２班）", &["山田 太郎|1850|一中（2班）"]);
    check("１．山田太郎 １８５０", &["山田太郎|1850|"]);
    check("山田太郎,１８５０", &["山田太郎|1850|"]);
    check("１． Lind, Maja （２０９８） Uppsala", &["Lind, Maja|2098|Uppsala"]);
    for date in ["２０１５／０３／２３", "２０１５年３月２３日"] {
        let child = read(&format!("Name;Born\nTom Reed;{date}")).unwrap().profiles.remove(0);
        assert_eq!((child.born, child.birthday), (Some(2015), Some((3, 23))));
    }
}

#[test]
fn columns_are_guessed_and_can_be_reassigned() {
    let text = "1\tWFM\tAlder, Ada\tSWE\tf\t2010-04-23\t2105\t1900\tRooks";
    let ada = &read(text).unwrap().profiles[0];
    assert_eq!(
        (ada.title, &*ada.federation, ada.sex, ada.born, ada.rating, &*ada.club),
        (Some(Title::Wfm), "SWE", Some(Sex::Female), Some(2010), Some(2105), "Rooks")
    );
    let choices =
        Choices { columns: vec![(7, Column::Rating), (8, Column::Ignored)], ..Choices::default() };
    let ada = &read_as(text, &choices).unwrap().profiles[0];
    assert_eq!((ada.rating, &*ada.club), (Some(1900), ""));
}

#[test]
fn contacts_are_dropped_and_duplicates_flagged() {
    check(
        "Ada Alder +7 916 123-45-67 1850\nBob Birch (555) 010-4477\nCy Cedar 1700 07700900123 cy@example.org\nDi Damson 8 916 123 45 67",
        &["Ada Alder|1850|", "Bob Birch||", "Cy Cedar|1700|", "Di Damson||"],
    );
    let notes = read("Alder, Ada\nBob\nADA ALDER").unwrap().notes;
    assert_eq!(notes, [Note::Duplicate { line: 3, first: 1, name: "ADA ALDER".into() }]);
}

#[test]
fn an_encoding_is_told_from_the_bytes() {
    for (text, legacy) in [
        ("Ёжин Иван;1450\nAda;1500", encoding_rs::WINDOWS_1251),
        ("Müller, Zoë;1450\nÉloïse Ñúñez", encoding_rs::WINDOWS_1252),
    ] {
        let units = || text.encode_utf16();
        let files: [Vec<u8>; 4] = [
            legacy.encode(text).0.into(),
            text.into(),
            units().flat_map(u16::to_le_bytes).collect(),
            [0xFEFF].into_iter().chain(units()).flat_map(u16::to_be_bytes).collect(),
        ];
        files.iter().for_each(|bytes| assert_eq!(decode(bytes).as_deref(), Ok(text)));
    }
    assert!(decode(&["\u{feff}Ёжин\nИван".as_bytes(), b"\xFF"].concat()).is_err());
}

#[test]
fn lists_that_could_be_misread() {
    for (text, expected) in [
        (
            "Timestamp,Your name,Name of your child,Rating\n1/2/2026 10:00,Mary Elm,Tom Elm,800",
            &["Tom Elm|800|"][..],
        ),
        ("Name der Eltern;Name des Kindes;DWZ\nEva Elm;Tom Elm;1850-45", &["Tom Elm|1850|"]),
        (
            "Nombre;Primer apellido;Segundo apellido;ELO\nJuan;Olmo;Roble;1850",
            &["Olmo Roble, Juan|1850|"],
        ),
        ("First,Last,Rating\nTom,Elm,1850/24", &["Elm, Tom|1850|"]),
        ("Player name,Club rating,Club\nTom Elm,1850,Oak", &["Tom Elm|1850|Oak"]),
        ("Name,Rating ID,FIDE\nTom Elm,1234,1850\nU1400 section", &["Tom Elm|1850|"]),
        (
            "Cup 2026\n\n1. Tom Elm 1850\n2. Al Fir ~1400\nReserves:\n3) Bo Yew",
            &["Tom Elm|1850|", "Al Fir|1400|", "Bo Yew||"],
        ),
        (
            "Al Fir 555 123 4567\nBo Yew tel:07700900123\nЯн Пак 2012 г.р. 1100",
            &["Al Fir||", "Bo Yew||", "Ян Пак|1100|"],
        ),
        ("Tom Elm,Oakwood\nAl Fir,Elm Park", &["Tom Elm||Oakwood", "Al Fir||Elm Park"]),
        (
            "Name      Rating  Club\nTom Elm   1850    Oak\nAl Fir            Ash",
            &["Tom Elm|1850|Oak", "Al Fir||Ash"],
        ),
        (
            "Al Fir\tOak School\nTom Player\tAsh School",
            &["Al Fir||Oak School", "Tom Player||Ash School"],
        ),
    ] {
        check(text, expected);
    }
    let notes = read("Name,Rating,,Name,Rating\nTom Elm,1850,,Al Fir,1400").unwrap().notes;
    assert_eq!(notes, [Note::MoreNames { column: 4, heading: "Name".into() }]);
}
