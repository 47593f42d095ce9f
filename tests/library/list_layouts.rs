//! Entry lists as federations, other programs and spreadsheets lay them out.

use std::collections::BTreeSet;

use quadrille::formats::entry_list::{self, Choices, Column, EntryList, Note, Sheet, Sides, read};
use quadrille::formats::export::Export;
use quadrille::formats::spreadsheet::{self, BookError};
use quadrille::formats::{self, Contents};
use quadrille::model::{Profile, Sex, Side};
use quadrille::report::Topic;
use quadrille::rng::{Lots, Seed};
use quadrille::text::Lang;
use quadrille::tournament::Tournament;
use quadrille::tournament::systems::Competitors;
use quadrille::tournament::systems::Kind;
use rust_xlsxwriter::{Format, Workbook};

use crate::imports::{ods, ods_row, zipped};
use crate::scenarios;

fn sheets(bytes: &[u8]) -> Vec<Sheet> {
    let Contents::Lists(sheets) = formats::recognise(bytes, None).unwrap().0 else {
        panic!("not a list")
    };
    sheets
}

fn opened(bytes: &[u8]) -> EntryList {
    entry_list::read_sheet(&sheets(bytes)[0], &Choices::default()).unwrap()
}

fn fixture(name: &str) -> Vec<u8> {
    std::fs::read(format!("tests/fixtures/faults/list-{name}")).unwrap()
}

/// The players as `name|rating|club`, with semicolons between them.
fn shown(list: &EntryList) -> String {
    let player = |profile: &Profile| {
        let rating = profile.rating.map(|rating| rating.to_string()).unwrap_or_default();
        format!("{}|{rating}|{}", profile.name, profile.club)
    };
    Vec::from_iter(list.profiles.iter().map(player)).join("; ")
}

#[test]
fn lists_of_federations_and_programs() {
    let three =
        "Aldren, Mira|1832|Kelvik; Brovik, Tomas|1604|Ormby Rooks; Corvin, Elsa|2110|Kelvik";
    for (name, expected) in [
        ("lname-fname-club-id.csv", three),
        ("italian-headings.csv", &three.replace(" Rooks", "")),
        ("ecf-code-taken-for-rating.csv", three.rsplit_once("; ").unwrap().0),
        (
            "clubname-in-one-word.csv",
            "Алдрен Мира Олеговна|1832|Приморский край; Бровик Томас Ильич|1204|Москва",
        ),
        ("german-spielername.csv", "Aldren,Mira|1832|; Brovik,Tomas|1604|; Corvin,Elsa|2110|"),
        ("field-equals-value.txt", "ALDREN, MIRA|1230|KEL; BROVIK, TOMAS|1326|ORM"),
        (
            "lined-up-with-tabs.txt",
            "Aldren Mira|2114|; Brovikson Tomas|1951|; Orr Bo|1930|; Corvin Elsa|1860|; Dunmar Piet|1702|",
        ),
        ("merged-club-cells.xlsx", "Lee, Ann|1500|North; Ray, Bob|1600|North; Moe, Cid|1700|North"),
    ] {
        let list = opened(&fixture(name));
        assert_eq!((&*shown(&list), list.notes), (expected, vec![]), "{name}");
    }
    for text in [
        "No;Name;Title;ID;RtgNat;RtgInt;Birth;Fed;Sex;ClubNo;Club;FIDE-No;Last name;First name\n\
         1;Elm Tom;;812;0;1850;2001;ENG;;417;Oak;400001;Elm;Tom",
        "#\tName\tID\tRtng\tSt\tClub\tExp\n1\tElm, Tom\t12345678\t1850P12\tNY\tOak\t2027-01-31",
        "USCF ID,USCF Expiration,Player ID,Player,USCF Rating,School\n1234,2027,77,\"Elm, Tom\",1850/9,Oak",
        "MEM_ID\tMEM_NAME\tEXPIRED\tR_LPB_RAT\tCLUB\n12345678\tElm, Tom\t2027-01-31\t1850*\tOak",
        "ECF_code,full_name,original_standard,revised_standard,club_code,club_name\n300101A,\"Elm, Tom\",1840,1850,4OAK,Oak",
        "Vereinsnummer;Vereinsname;Spielername;Index;FIDE-Elozahl\n301;Oak;Elm, Tom;12;1850",
        "Код ФШР;ФИО;Номер школы;Школа;Рейтинг ФШР\n501;Elm, Tom;179;Oak;1850",
        "Name;Rank;Club\nElm, Tom;1850;Oak",
        "Name=Elm, Tom\nI. D.#=31415926\nRating=1850\nClub=Oak\ncomp. flag=",
        "Surname: Elm\nFirst name: Tom\nClub: Oak\nRating: 1850",
    ] {
        let list = read(text).unwrap();
        assert_eq!((&*shown(&list), list.notes), ("Elm, Tom|1850|Oak", vec![]), "{text}");
    }
}

#[test]
fn headings_months_and_sexes_in_more_languages() {
    for (headings, born, sex) in [
        ("Cognome;Nome;Circolo;Elo;Data di nascita;Sesso", "23 novembre 2010", "F"),
        (
            "Sobrenome;Nome;Clube;Rating;Data de nascimento;Sexo",
            "23 de novembro de 2010",
            "Feminino",
        ),
        ("Achternaam;Voornaam;Vereniging;Rating;Geboortedatum;Geslacht", "23-11-2010", "V"),
        ("Nazwisko;Imię;Klub;Ranking;Data urodzenia;Płeć", "23 listopada 2010", "K"),
        ("Příjmení;Jméno;Oddíl;Elo;Datum narození;Pohlaví", "23. listopadu 2010", "Ž"),
        ("Efternamn;Förnamn;Klubb;Rating;Född;Kön", "2010-11-23", "K"),
        ("Etternavn;Fornavn;Klubbnavn;Rating;Fødselsdato;Kjønn", "23.11.2010", "Kvinne"),
        ("Efternavn;Fornavn;Klub;Rating;Født;Køn", "23. nov. 2010", "K"),
        ("Sukunimi;Etunimi;Seura;Selo;Syntymäaika;Sukupuoli", "23. marraskuuta 2010", "N"),
        ("Eftirnafn;Fornafn;Félag;Skákstig;Fæðingardagur;Kyn", "23. nóvember 2010", "kvk"),
    ] {
        let list = read(&format!("{headings}\nAlder;Ada;Rooks;2105;{born};{sex}")).unwrap();
        let ada = Profile {
            rating: Some(2105),
            club: "Rooks".into(),
            born: Some(2010),
            birthday: Some((11, 23)),
            sex: Some(Sex::Female),
            ..Profile::named("Alder, Ada")
        };
        assert_eq!((list.profiles, list.notes), (vec![ada], vec![]), "{headings}");
    }
}

#[test]
fn the_other_letter_tells_what_m_means() {
    let sexes = |list: EntryList| Vec::from_iter(list.profiles.iter().map(|own| own.sex.unwrap()));
    let (man, woman) = (Sex::Male, Sex::Female);
    assert_eq!(sexes(opened(&fixture("spanish-h-and-m.csv"))), [man, woman, woman]);
    for (heading, other, expected) in
        [("Sexo", "V", [woman, man]), ("Sexo", "F", [man, woman]), ("Geslacht", "V", [man, woman])]
    {
        assert_eq!(sexes(read(&format!("Name;{heading}\nAl;M\nBo;{other}")).unwrap()), expected);
    }
}

#[test]
fn unknown_headings_are_known_by_their_shape() {
    let rows = "Alder;Ada;Rooks;2105\nBirch;Boris;Rooks;1900";
    let players = "Alder, Ada|2105|Rooks; Birch, Boris|1900|Rooks";
    for (headings, notes) in [
        ("Soyad;Ad;Kulüp;Puan", vec![Note::UnknownHeadings { line: 1 }]),
        ("Επώνυμο;Όνομα;Σύλλογος;Elo", vec![Note::UnknownHeadings { line: 1 }]),
        ("Vezetéknév;Keresztnév;Klub;Elo", vec![]),
    ] {
        let list = read(&format!("{headings}\n{rows}")).unwrap();
        assert_eq!((&*shown(&list), list.notes), (players, notes), "{headings}");
    }
    for first in [
        "Cedar;Cy;Kings;",
        "Cedar;Cy;Kings;unrated",
        "Cedar;Cy;Kings;l850",
        "Cedar;Cy;Kings;new",
        "Cedar;Cy;Rooks;New",
    ] {
        assert_eq!(read(&format!("{first}\n{rows}")).unwrap().profiles.len(), 3, "{first}");
    }
}

#[test]
fn tabs_may_pad_a_list_or_stand_around_empty_cells() {
    let mut lots = Lots::new(Seed(14), 0);
    for _ in 0..300 {
        let (mut padded, mut gapped) = (String::new(), "Name\tRating\tBorn\tClub\n".to_owned());
        let (mut full, mut sparse) = (Vec::new(), Vec::new());
        for name in &["Ann Lee", "Bob Ray", "Cid Moe", "Di Fox", "Ed Ash"][..2 + lots.below(4)] {
            let rating = (1000 + lots.below(900)).to_string();
            let [first, second] = [0; 2].map(|_| "\t".repeat(1 + lots.below(3)));
            padded += &format!("{name}{first}{rating}{second}Oak Park\n");
            full.push(format!("{name}|{rating}|Oak Park"));
            let [rating, born, club] =
                [&*rating, "2010", "Oak"].map(|cell| ["", cell][lots.below(2)]);
            gapped += &(format!("{name}\t{rating}\t{born}\t{club}").trim_end().to_owned() + "\n");
            sparse.push(format!("{name}|{rating}|{club}"));
        }
        // Lines with equally many tabs are what a spreadsheet gives.
        if BTreeSet::from_iter(padded.lines().map(|line| line.matches('\t').count())).len() > 1 {
            assert_eq!(shown(&read(&padded).unwrap()), full.join("; "), "{padded:?}");
        }
        assert_eq!(shown(&read(&gapped).unwrap()), sparse.join("; "), "{gapped:?}");
    }
}

#[test]
fn hidden_rows_are_named_and_can_be_left_out() {
    let row = |name| ods_row(&[name, "1500"]);
    let hidden = row("Ray, Bob").replacen("-row>", "-row table:visibility=\"filter\">", 1);
    let rows = ods_row(&["Name", "Rating"]) + &row("Lee, Ann") + &hidden + &row("Moe, Cid");
    for bytes in [fixture("hidden-rows.xlsx"), ods(&rows)] {
        let all = opened(&bytes);
        assert_eq!((all.profiles.len(), all.notes), (3, vec![Note::HiddenRows { lines: vec![3] }]));
        let choices = Choices { drops_hidden: true, ..Choices::default() };
        let visible = entry_list::read_sheet(&sheets(&bytes)[0], &choices).unwrap();
        assert_eq!(visible.profiles, [all.profiles[0].clone(), all.profiles[2].clone()]);
    }
}

#[test]
fn a_merged_cell_is_shared_but_makes_no_second_player() {
    let (mut book, plain) = (Workbook::new(), Format::new());
    let sheet = book.add_worksheet();
    sheet.merge_range(0, 0, 0, 2, "Spring cup", &plain).unwrap();
    sheet.write_row(1, 0, ["Club", "Name", "Phone"]).unwrap();
    sheet.merge_range(2, 0, 4, 0, "Oak", &plain).unwrap();
    sheet.merge_range(2, 1, 3, 1, "Ann Lee", &plain).unwrap();
    sheet.write_column(2, 2, ["555 0100", "555 0101"]).unwrap();
    sheet.write_column(4, 1, ["Bob Ray", "Cid Moe"]).unwrap();
    let spanned = ods_row(&["Oak", "Ann Lee"]).replacen(
        "-cell ",
        "-cell table:number-rows-spanned=\"2\" ",
        1,
    );
    let covered = |name| ods_row(&[name]).replacen("-row>", "-row><table:covered-table-cell/>", 1);
    let rows = ods_row(&["Club", "Name"]) + &spanned + &covered("Bob Ray") + &covered("Cid Moe");
    for bytes in [book.save_to_buffer().unwrap(), ods(&rows)] {
        assert_eq!(shown(&opened(&bytes)), "Ann Lee||Oak; Bob Ray||Oak; Cid Moe||");
    }
}

#[test]
fn an_oversized_sheet_is_named_and_the_others_are_read() {
    let mut book = Workbook::new();
    book.add_worksheet().set_name("A").unwrap().write(20_000, 0, "x").unwrap();
    book.add_worksheet().write_column(0, 0, ["Name", "Ann Lee"]).unwrap();
    let long =
        ods_row(&["x"]).replacen("-row>", "-row table:number-rows-repeated=\"99999999\">", 1);
    let next = "</table:table><table:table table:name=\"B\">";
    let rows = long + next + &ods_row(&["Name"]) + &ods_row(&["Ann Lee"]);
    for bytes in [book.save_to_buffer().unwrap(), ods(&rows)] {
        let list = opened(&bytes);
        assert_eq!(shown(&list), "Ann Lee||");
        assert_eq!(list.notes, [Note::SheetTooLarge { name: "A".into() }]);
    }
}

#[test]
fn a_file_that_is_no_readable_spreadsheet_is_refused_for_its_true_cause() {
    let whole = fixture("hidden-rows.xlsx");
    let text =
        [("mimetype", &b"application/vnd.oasis.opendocument.text"[..]), ("content.xml", b"")];
    let locked =
        [("META-INF/manifest.xml", &b"<manifest:encryption-data/>"[..]), ("content.xml", b"?")];
    for (bytes, error) in [
        (whole[..whole.len() / 2].to_vec(), BookError::Damaged),
        (zipped(&text), BookError::Foreign),
        (
            zipped(&[("[Content_Types].xml", b""), ("ppt/presentation.xml", b"")]),
            BookError::Foreign,
        ),
        (zipped(&locked), BookError::Locked),
    ] {
        assert_eq!(spreadsheet::read(&bytes), Err(error));
    }
}

#[test]
fn a_list_for_two_teams_goes_by_its_team_column() {
    let check = |names: [&str; 2], usual: Side, teams: &str, expected: &str| {
        let mut system = Kind::Scheveningen.for_field(4);
        system.squads_mut().unwrap().names = names.map(String::from);
        let event = Tournament::with_entries(Seed(1), system, Vec::new()).unwrap();
        let rows = ["Al", "Bo", "Cy", "Di"].iter().zip(teams.split(','));
        let text = String::from_iter(rows.map(|(name, side)| format!("{name};Oak;{side}\n")));
        let list = read(&format!("Name;Club;Team\n{text}")).unwrap();
        assert_eq!(list.columns[2].column, Column::Team);
        let rows = Vec::from_iter(list.profiles.into_iter().zip(list.teams));
        let sides = Sides::of(&event, &rows, usual).unwrap();
        let event = event.apply(&sides.clone().command()).unwrap();
        let squad = |side| {
            let players = event.players.iter().filter(|player| player.side == side);
            let players = Vec::from_iter(players.map(|player| player.name())).join(" ");
            let Competitors::Sides(squads) = event.competitors() else { panic!("no sides") };
            format!("{}: {players}", squads.names[side as usize])
        };
        let third = sides.notes.iter().map(|note| match note {
            Note::ThirdTeam { name, players } => format!("{name} ({players})"),
            other => panic!("{other:?}"),
        });
        let found = Vec::from_iter(Side::BOTH.map(squad).into_iter().chain(third));
        assert_eq!(found.join("; "), expected);
    };
    let (none, both) = (["", ""], ["Ormby Rooks", "Kings"]);
    check(none, Side::Second, "Rooks,Kings,rooks,", "Rooks: Al Cy; Kings: Bo Di");
    check(none, Side::Second, "Rooks,Rooks", ": ; Rooks: Al Bo");
    check(none, Side::First, "Team II,Team I", ": Bo; : Al");
    check(none, Side::First, "Rooks,Kings,Pawns,Pawns", "Rooks: Al; Pawns: Cy Di; Kings (1)");
    check(["", "Rooks"], Side::First, "Rooks,Kings", "Kings: Bo; Rooks: Al");
    check(both, Side::First, "KINGS,Rooks,Kings B", "Ormby Rooks: Bo; Kings: Al; Kings B (1)");
}

#[test]
fn exported_players_and_standings_read_back_as_just_their_players() {
    for (name, event) in scenarios::all() {
        let key = |profile: &Profile| (profile.name_key(), profile.rating);
        let entered = BTreeSet::from_iter(event.players.iter().map(|player| key(&player.profile)));
        let offered = Topic::all(&event, event.public_round());
        let topics =
            [Topic::Players, Topic::Standings].into_iter().filter(|own| offered.contains(own));
        for (topic, lang) in topics.flat_map(|topic| Lang::ALL.map(|lang| (topic, lang))) {
            let [csv, xlsx] = [Export::Csv(topic), Export::Xlsx(Some(topic))]
                .map(|export| opened(&export.write(&event, lang)));
            let rows =
                Export::Csv(topic).write(&event, lang).split(|&byte| byte == b'\n').count() - 2;
            assert_eq!(csv.profiles.len(), rows, "{name} {topic:?} {lang:?}");
            assert_eq!(csv.profiles, xlsx.profiles, "{name} {topic:?} {lang:?}");
            for profile in &csv.profiles {
                assert!(entered.contains(&key(profile)), "{name} {topic:?} {profile:?}");
            }
        }
    }
}
