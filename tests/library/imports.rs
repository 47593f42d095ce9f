//! Spreadsheets, PGN, Coronate's backup and the rating list; and damage to every kind of file.

use std::io::{Cursor, Write};

use quadrille::formats::export::{Export, in_ascii};
use quadrille::formats::pgn::PgnError;
use quadrille::formats::rating_list::{self, Indexer, Pace, RatingError};
use quadrille::formats::spreadsheet::BookError;
use quadrille::formats::trf::Edition;
use quadrille::formats::{self, Contents, OpenError, Remark, entry_list};
use quadrille::model::{Profile, Title};
use quadrille::rng::{Lots, Seed};
use quadrille::text::Lang;
use quadrille::tournament::systems::Kind;
use serde_json::json;
use zip::write::SimpleFileOptions;

use crate::command::{json_of, run};
use crate::exports::{entered, finished, numbered};
use crate::setting::reloaded;

const GAMES: &str = include_str!("../fixtures/import/games.pgn");
const CORONATE: &str = include_str!("../fixtures/import/coronate.json");
const RATINGS: [&str; 2] = [
    include_str!("../fixtures/import/ratings.txt"),
    include_str!("../fixtures/import/ratings.xml"),
];

pub fn zipped(parts: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in parts {
        zip.start_file(*name, SimpleFileOptions::default().compression_level(Some(1))).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

pub fn ods(rows: &str) -> Vec<u8> {
    let content = format!(
        "<office:document-content><office:body><office:spreadsheet>\
         <table:table table:name=\"A\">{rows}</table:table>\
         </office:spreadsheet></office:body></office:document-content>"
    );
    zipped(&[
        ("mimetype", b"application/vnd.oasis.opendocument.spreadsheet"),
        ("META-INF/manifest.xml", b"<manifest:manifest/>"),
        ("content.xml", content.as_bytes()),
    ])
}

pub fn ods_row(cells: &[&str]) -> String {
    let cell = |text: &&str| {
        format!(
            "<table:table-cell office:value-type=\"string\"><text:p>{text}</text:p></table:table-cell>"
        )
    };
    format!("<table:table-row>{}</table:table-row>", String::from_iter(cells.iter().map(cell)))
}

fn listed(bytes: &[u8]) -> Result<Vec<Profile>, OpenError> {
    let Contents::Lists(sheets) = formats::recognise(bytes, None)?.0 else { panic!("not a list") };
    Ok(entry_list::read(&sheets[0].text).unwrap().profiles)
}

#[test]
fn a_spreadsheet_gives_its_list_from_whichever_sheet_has_it() {
    let ada = Profile {
        rating: Some(2105),
        born: Some(2010),
        birthday: Some((4, 3)),
        ..Profile::named("Alder, Ada")
    };
    let mut book = rust_xlsxwriter::Workbook::new();
    book.add_worksheet().write(0, 0, "Fill in the next sheet").unwrap();
    let (date, format) = (
        rust_xlsxwriter::ExcelDateTime::from_ymd(2010, 4, 3).unwrap(),
        rust_xlsxwriter::Format::new().set_num_format("m/d/yy"),
    );
    let sheet = book.add_worksheet().write_row(2, 1, ["Name", "Rating", "Born"]).unwrap();
    sheet
        .write(4, 1, "Alder, Ada")
        .unwrap()
        .write(4, 2, 2105)
        .unwrap()
        .write_with_format(4, 3, date, &format)
        .unwrap();
    assert_eq!(listed(&book.save_to_buffer().unwrap()), Ok(vec![ada.clone()]));

    let padding = "<table:table-row table:number-rows-repeated=\"1048000\">\
         <table:table-cell table:number-columns-repeated=\"1024\"/></table:table-row>";
    assert_eq!(
        listed(&ods(&(ods_row(&["Name", "Rating", "Born"])
            + &ods_row(&["Alder, Ada", "2105", "2010-04-03"])
            + padding))),
        Ok(vec![ada])
    );
}

#[test]
fn a_small_file_that_would_unfold_past_a_limit_is_refused() {
    let repeated = ods_row(&["x"])
        .replace("<table:table-row>", "<table:table-row table:number-rows-repeated=\"999999\">");
    let spaces = ods_row(&["<text:s text:c=\"2000000000\"/>"]);
    let mut far = rust_xlsxwriter::Workbook::new();
    far.add_worksheet().write(1_000_000, 16_000, "x").unwrap();
    for (bytes, error) in [
        (ods(&repeated), BookError::TooManyCells),
        (ods(&spaces), BookError::TooLargeUnzipped),
        (ods(&"<a>".repeat(99)), BookError::TooDeep),
        (far.save_to_buffer().unwrap(), BookError::TooManyCells),
        (zipped(&[("content.xml", &vec![b' '; 129 << 20])]), BookError::TooLargeUnzipped),
        (zipped(&[("letter.txt", b"Hello")]), BookError::Foreign),
    ] {
        assert_eq!(listed(&bytes), Err(OpenError::Book(error)));
    }
    assert!(formats::open(format!("{{\"tournaments\":{}", "[".repeat(99_999)).as_bytes()).is_err());
}

#[test]
fn pgn_is_read_past_comments_and_its_faults_are_named() {
    let standings = json_of("standings import/games.pgn");
    let lines =
        standings.as_array().unwrap().iter().map(|line| json!([line["name"], line["points"]]));
    assert_eq!(
        json!(Vec::from_iter(lines)),
        json!([["Alder, Ada", 1.5], ["Cedar, \"Cy\"", 1.0], ["Birch, Boris", 0.5]])
    );
    assert_eq!(formats::open(GAMES.as_bytes()).unwrap().system.kind(), Kind::RoundRobin);
    for (right, wrong, error) in [
        ("[Round \"1\"]", "[Round \"1", PgnError::BrokenTag { line: 2 }),
        ("\"1-0\"", "\"2-0\"", PgnError::UnknownResult { line: 5, found: "2-0".into() }),
        ("Qh5", "Q\0\0", PgnError::NotText { line: 9 }),
        ("\"Birch, Boris\"", "\"Ada Alder\"", PgnError::OwnOpponent { line: 1 }),
        ("too }", "too", PgnError::UnclosedComment { line: 8 }),
    ] {
        assert_eq!(
            formats::open(GAMES.replacen(right, wrong, 1).as_bytes()),
            Err(OpenError::Pgn(error))
        );
    }
    let twice =
        formats::recognise(GAMES.repeat(2).as_bytes(), None).unwrap().0.events().unwrap().remove(0);
    assert_eq!(
        (twice.event.rounds.len(), &twice.remarks[0]),
        (3, &Remark::RepeatedGame { line: GAMES.lines().count() + 1, first: 1 })
    );
}

#[test]
fn a_coronate_backup_keeps_the_starting_ratings_and_the_half_point_bye() {
    assert_eq!(
        json_of("players import/coronate.json")[0],
        json!({ "name": "Alder, Ada", "rating": 2000 })
    );
    let standings = json_of("standings import/coronate.json");
    assert_eq!(
        [0, 1, 2].map(|place| standings[place]["points"].as_f64().unwrap()),
        [1.0, 0.5, 0.0]
    );
}

#[test]
fn russian_letters_find_the_usual_latin_spellings() {
    let cases = [
        ("Щукин Алексей", "Shchukin, Aleksey"),
        ("Щукин Алексей", "Shchukin, Alexei"),
        ("Зябликов Дмитрий", "Zjablikov, Dmitrij"),
        ("Жуков Дмитрий", "Zhukov, Dmitry"),
        ("ёлкина мария", "Elkina, Maria"),
        ("Цветков Юр", "Tsvetkov, Yuri"),
        ("Иванов Александр", "Ivanov, Alexander"),
        ("Орлов Юрий", "Orlov, Yuri"),
        ("Волков Виктор", "Volkov, Victor"),
        ("Зябликов Сергей", "Zjablikov, Sergey"),
        ("Андрей Зайцев", "Zaitsev, Andrey"),
        ("Васильев", "Vasilyev, Oleg"),
        ("Ермаков", "Yermakov, Oleg"),
        ("Ковалёв", "Kovalyov, Oleg"),
        ("Грищенко", "Grischenko, Oleg"),
        ("Соколов Мак", "Sokolov, Maxim"),
        ("Лебедев Илья Петрович", "Lebedev, Ilya"),
        ("Хво", "Хвощёв, Ян"),
    ];
    for (typed, name) in cases {
        let finds = |bucket: &str| rating_list::search(bucket, typed).next().is_some();
        assert!(finds(name) && !finds("Zhuravlev, Dmitry"), "{typed}");
        let bucket = &rating_list::name_buckets(name)[0];
        assert!(rating_list::search_buckets(typed).contains(bucket), "{typed}");
    }
    assert_eq!(Vec::from_iter(rating_list::search_buckets("Aldér")), ["ald"]);
}

#[test]
fn the_rating_list_is_the_same_in_all_four_forms_and_is_found_in_its_buckets() {
    for bytes in
        RATINGS.into_iter().flat_map(|text| [text.into(), zipped(&[("list", text.as_bytes())])])
    {
        let (mut file, mut indexer) = (Cursor::new(bytes), Indexer::default());
        assert!(rating_list::is_rating_list(&mut file));
        rating_list::read(&mut file, &mut |record| indexer.add(record)).unwrap();
        let (catalogue, buckets) = indexer.finish();
        let bucket = |key: &str| {
            catalogue.find(key).map_or("", |bytes| str::from_utf8(&buckets[bytes]).unwrap())
        };
        let search = |typed: &str| {
            Vec::from_iter(
                rating_list::name_buckets(typed)
                    .iter()
                    .flat_map(|key| rating_list::search(bucket(key), typed))
                    .map(|record| record.profile(Pace::Standard).name),
            )
        };
        assert_eq!(
            (search("ald"), search("Ada Aldér"), search("li")),
            (
                vec!["Aldous, Felix".to_owned(), "Alder, Ada".into()],
                vec!["Alder, Ada".to_owned()],
                vec!["Li, Na".to_owned()]
            )
        );
        let key = rating_list::forwarded(bucket(&rating_list::id_bucket(1002)), 1002).unwrap();
        let felix = rating_list::with_id(bucket(key), 1002).unwrap().profile(Pace::Blitz);
        assert_eq!(
            (felix.rating, felix.k, felix.title, felix.born),
            (Some(2290), Some(20), Some(Title::Fm), Some(1980))
        );
        let ada = rating_list::with_id(bucket(key), 1001).unwrap();
        let ratings = [Pace::Rapid, Pace::Blitz].map(|pace| ada.profile(pace).rating);
        assert_eq!(ratings, [Some(2050), Some(2105)], "the standard rating stands in for blitz");
    }
    let cut =
        rating_list::read(&mut Cursor::new(&RATINGS[1][..RATINGS[1].len() - 20]), &mut |_| {});
    assert!(matches!(cut, Err(RatingError::Damaged { record: 3, .. })), "{cut:?}");
}

#[test]
fn convert_follows_the_extension() {
    let folder = env!("CARGO_TARGET_TMPDIR");
    for extension in ["trf", "json", "csv", "xlsx", "pgn"] {
        assert!(
            run(&format!("convert import/games.pgn {folder}/out.{extension}")).status.success()
        );
        assert_eq!(
            json_of(&format!("players {folder}/out.{extension}")).as_array().unwrap().len(),
            3,
            "{extension}"
        );
    }
    assert_eq!(run(&format!("convert import/games.pgn {folder}/out.doc")).status.code(), Some(2));
}

/// Whatever a reader takes must be fit to save and to export.
fn exercise(bytes: &[u8]) {
    let mut file = Cursor::new(bytes);
    if rating_list::is_rating_list(&mut file) {
        let mut indexer = Indexer::default();
        let _ = rating_list::read(&mut file, &mut |record| indexer.add(record));
        let (catalogue, buckets) = indexer.finish();
        return assert!(
            String::from_utf8(buckets).unwrap().lines().count() == 2 * catalogue.players
        );
    }
    match formats::recognise(bytes, None).map(|(contents, _)| contents) {
        Ok(Contents::Lists(sheets)) => {
            let profiles = sheets
                .iter()
                .flat_map(|sheet| entry_list::read(&sheet.text).unwrap_or_default().profiles);
            quadrille::tournament::Tournament::with_entries(
                Seed(0),
                Kind::Swiss.for_field(0),
                vec![profiles.collect()],
            )
            .unwrap();
        }
        Ok(other) => {
            for opened in other.events().unwrap_or_default() {
                assert_eq!(reloaded(&opened.event), opened.event);
                for export in [Export::Html, Export::Pgn(None)] {
                    export.write(&opened.event, Lang::En);
                }
                Export::Trf(Edition::Trf26).write(&in_ascii(&opened.event), Lang::En);
            }
        }
        Err(error) => assert!(!Lang::Ru.open_error(&error).is_empty()),
    }
}

/// `FUZZ_CASES` and `FUZZ_SEED` make a longer run, or another.
#[test]
fn no_damage_makes_any_reader_panic() {
    let setting = |name, usual| std::env::var(name).map_or(usual, |text| text.parse().unwrap());
    let list = "sep=;\nName;Rating;Born;FIDE ID\n\"Ёжин, Ян\";1 850;03/04/2010;12\nAda +7 916 123-45-67;unr;40291;\n";
    let mut samples = Vec::from_iter(
        [
            GAMES,
            CORONATE,
            RATINGS[0],
            RATINGS[1],
            list,
            "1. WFM Ada (2098) 23.04.2010 Rooks\n• Bob 8 916 123 45 67",
            include_str!("../fixtures/trf/club.trf"),
        ]
        .map(Vec::from),
    );
    for (kind, size) in
        [(Kind::Knockout, 5), (Kind::RoundRobin, 3), (Kind::Match, 2), (Kind::Scheveningen, 6)]
    {
        let event = finished(entered(kind, &numbered(size)), 1);
        samples.extend(
            [Export::Trf(Edition::Trf26), Export::Pgn(None), Export::Saved]
                .map(|export| export.write(&event, Lang::En)),
        );
    }
    let pieces = [
        "",
        " ",
        "\n",
        "\r",
        "\t",
        "\"",
        "\\",
        "0",
        "1",
        "9",
        "99999999999999999999",
        "-",
        "+",
        "=",
        "½",
        "é",
        "中",
        "{",
        "}",
        "[",
        "]",
        "<",
        "&",
        ";",
        ",",
        ".",
        ":",
        "U",
        "w",
        "\n013 ",
        "\n310 ",
        "\n132 ",
        "\n202 ",
        "\n042 ",
    ];
    let mut lots = Lots::new(Seed(setting("FUZZ_SEED", 1)), 0);
    for _ in 0..setting("FUZZ_CASES", 10_000) {
        let mut bytes = samples[lots.below(samples.len())].clone();
        for _ in 0..=lots.below(4) {
            let at = lots.below(bytes.len() + 1);
            let from = lots.below(bytes.len() + 1);
            let copied = bytes[from..bytes.len().min(from + lots.below(120))].to_vec();
            let inserted =
                if lots.below(5) == 0 { copied } else { pieces[lots.below(pieces.len())].into() };
            let removed = [0, 1, inserted.len(), lots.below(40)][lots.below(4)];
            bytes.splice(at..bytes.len().min(at + removed), inserted);
        }
        assert!(
            std::panic::catch_unwind(|| exercise(&bytes)).is_ok(),
            "{:?}",
            String::from_utf8_lossy(&bytes)
        );
    }
}
