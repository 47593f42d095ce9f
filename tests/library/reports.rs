//! Every drawing of a report has the same figures, and those are the ones worked out by hand.

use std::io::Cursor;

use calamine::{Reader, Xlsx};
use quadrille::formats::export::Export;
use quadrille::formats::snapshot::Snapshot;
use quadrille::model::{Outcome, PlayerId, Profile, RoundIndex};
use quadrille::page_layout::{Document, Medium};
use quadrille::report::{self, Topic};
use quadrille::standings::categories::Category;
use quadrille::standings::prizes::{Money, Sharing};
use quadrille::text::Lang;
use quadrille::tournament::systems::Kind;
use quadrille::tournament::{Command, History, Tournament};

use crate::cups::started;
use crate::pages::pages;
use crate::scenarios;
use crate::setting::{outcome_at, paired, play};
use crate::tiebreaks::{by, ranked, round_robin};

type Rows = Vec<Vec<String>>;

fn written(event: &Tournament, export: Export) -> String {
    String::from_utf8(export.write(event, Lang::En)).unwrap()
}

/// The lines of a table's CSV file.
pub fn csv(event: &Tournament, topic: Topic) -> Vec<String> {
    written(event, Export::Csv(topic))
        .trim_start_matches('\u{feff}')
        .lines()
        .map(String::from)
        .collect()
}

/// Writes `5½`, `+4.0`, `1–3` and `5.5` alike, so that people's figures compare with a spreadsheet's.
fn plain(cell: &str) -> String {
    let cell = cell.trim_start_matches('\'');
    let decimal = cell.replace('−', "-").replace('¼', ".25").replace('½', ".5").replace('¾', ".75");
    let thirds = [('⅙', ".167"), ('⅓', ".333"), ('⅔', ".667"), ('⅚', ".833")];
    let decimal = thirds.iter().fold(decimal, |text, (sign, digits)| text.replace(*sign, digits));
    decimal.parse::<f64>().map_or(cell.to_owned(), |number| (number + 0.0).to_string())
}

fn csv_rows(event: &Tournament, topic: Topic) -> (Vec<String>, Rows) {
    let bytes = Export::Csv(topic).write(event, Lang::En);
    let mut reader = csv::Reader::from_reader(&bytes[..]);
    let headings = reader.headers().unwrap().iter().map(String::from).collect();
    (headings, reader.records().map(|row| row.unwrap().iter().map(plain).collect()).collect())
}

/// The rows of all tables in some HTML, with the marks of each row in a last cell.
fn html_rows(html: &str) -> Rows {
    let between = |text: &str, open: &str, close: &str| {
        let parts = text.split(open).skip(1).map(|part| part.split_once('>').unwrap().1);
        Vec::from_iter(parts.map(|part| part.split(close).next().unwrap().to_owned()))
    };
    let unescaped = |text: &str| text.replace("&quot;", "\"").replace("&amp;", "&");
    let row = |row: String| {
        let cells = between(&row, "<td", "</td>");
        let mut cells = Vec::from_iter(
            // A name that has a title, marks or facts beside it stands in an element of its own.
            cells
                .iter()
                .map(|cell| unescaped(between(cell, "<bdi", "</bdi>").first().unwrap_or(cell))),
        );
        cells.push(between(&row, "<small", "</small>").join("; "));
        cells
    };
    between(html, "<tbody", "</tbody>")
        .iter()
        .flat_map(|body| between(body, "<tr", "</tr>"))
        .map(row)
        .collect()
}

/// Whether a drawn row shows just what the CSV file's row has.
fn agrees(drawn: &[String], filed: &[String], headings: &[String]) -> bool {
    let (marks, cells) = drawn.split_last().unwrap();
    let same = |((cell, filed), heading): ((&String, &String), &String)| {
        // A spreadsheet gets the first of the places shared, and a square's round and colour in words.
        let cell = if heading == "Place" && cell != "–" {
            cell.split('–').next().unwrap()
        } else {
            cell
        };
        let square = filed.strip_prefix('R').map(|rest| rest.replace(['w', 'b'], ""));
        plain(cell) == *filed
            || square == Some(cell.replace("<sup>", "").replace("</sup>", "").trim_end().to_owned())
    };
    let note = filed.last().filter(|_| headings.last().is_some_and(|heading| heading == "Note"));
    cells.iter().zip(filed).zip(headings).all(same) && note.map_or("", String::as_str) == marks
}

#[test]
fn every_table_has_the_same_figures_on_paper_and_in_every_file() {
    for (name, event) in scenarios::all() {
        let web_page = html_rows(&written(&event, Export::Html));
        for topic in Topic::all(&event, event.public_round()) {
            let (what, (headings, filed)) = (format!("{name} {topic:?}"), csv_rows(&event, topic));
            let report = topic.report(&event, Lang::En);

            let mut book =
                Xlsx::new(Cursor::new(Export::Xlsx(Some(topic)).write(&event, Lang::En))).unwrap();
            let sheet = book.worksheet_range_at(0).unwrap().unwrap();
            let sheet = Rows::from_iter(
                sheet.rows().map(|row| row.iter().map(|cell| plain(&cell.to_string())).collect()),
            );
            assert_eq!(sheet[1..=filed.len()], filed, "{what}");

            let paper = pages(Document::Report(topic), &event, Medium::Paper).concat();
            let printed = html_rows(&paper);
            assert_eq!(printed.len(), filed.len(), "{what}");
            for (drawn, filed) in printed.iter().zip(&filed) {
                assert!(agrees(drawn, filed, &headings), "{what}: {drawn:?} is not {filed:?}");
                assert!(
                    matches!(topic, Topic::Games | Topic::ByName(_) | Topic::Berger)
                        || web_page.contains(drawn),
                    "{what}"
                );
            }

            // The chat's text leaves out the minor columns, and has the others in order.
            let text = written(&event, Export::Text(topic));
            let major = Vec::from_iter(report.columns.iter().map(|column| !column.role.is_minor()));
            let mut rest = &text[..];
            for (cell, _) in
                printed.iter().flat_map(|row| row.iter().zip(&major)).filter(|(_, major)| **major)
            {
                if !matches!(topic, Topic::Square(_)) {
                    rest = rest
                        .split_once(&**cell)
                        .unwrap_or_else(|| panic!("{what}: no {cell} in {text}"))
                        .1;
                }
            }

            let projected = pages(Document::Report(topic), &event, Medium::Projector).concat();
            // The projector colours the square of a match, and has its own legend for that.
            let is_legend_of_match = |note: &String| {
                event.competitors().squads().is_some() && *note == Lang::En.square_legend(&event)
            };
            for note in &report.notes {
                let escaped = report::html::escaped(note);
                assert!(
                    paper.contains(&escaped)
                        && (projected.contains(&escaped) || is_legend_of_match(note))
                        && text.contains(&note.replace('\u{a0}', " ")),
                    "{what}: {note}"
                );
                assert!(
                    sheet.iter().any(|row| row[0] == note.replace('\u{a0}', " ")),
                    "{what}: {note}"
                );
            }
        }
        let link =
            Snapshot::read(&Snapshot::of(&event, RoundIndex::FIRST, true, 0, Lang::En).text())
                .unwrap();
        if let Some(shared) = link.reports.iter().find(|report| report.title.contains("tandings")) {
            let own =
                Topic::Standings.report(event.competition(), Lang::En).without_minor_columns();
            assert_eq!(
                html_rows(&report::html::section(shared)),
                html_rows(&report::html::section(&own)),
                "{name}"
            );
            assert!(
                own.notes.iter().all(|note| shared.notes.contains(&note.replace('\u{a0}', " "))),
                "{name}"
            );
        }
    }
}

#[test]
fn every_game_is_on_paper_and_every_row_of_a_crosstable_adds_up() {
    for (name, event) in scenarios::all().into_iter().filter(|(_, event)| !event.rounds.is_empty())
    {
        let printed =
            html_rows(&pages(Document::Report(Topic::Games), &event, Medium::Paper).concat());
        let games = event.rounds.iter().flat_map(|round| &round.games).map(|game| {
            [
                event.name_of(game.players.white),
                &game.outcome.to_string(),
                event.name_of(game.players.black),
            ]
            .map(String::from)
        });
        assert!(
            printed
                .iter()
                .map(|row| &row[2..5])
                .eq(Vec::from_iter(games).iter().map(|game| &game[..])),
            "{name}"
        );

        // A Keizer's score is no sum of results, and has its own test.
        if event.keizer().is_some() {
            continue;
        }
        let (headings, rows) = csv_rows(&event, Topic::Crosstable);
        let total = headings.iter().position(|heading| heading == "Pts").unwrap();
        let worth = |mark: &str| match mark.chars().last() {
            _ if mark == "0.5" => 0.5,
            Some('1' | '+') => 1.0,
            Some('½') => 0.5,
            _ => 0.0,
        };
        for row in rows.iter().filter(|row| !row[total].is_empty()) {
            let sum: f64 = row[3..total].iter().flat_map(|cell| cell.split(' ')).map(worth).sum();
            assert_eq!((sum + 0.0).to_string(), row[total], "{name}: {row:?}");
        }
    }
}

fn with_profiles(event: &Tournament, change: impl Fn(usize, Profile) -> Profile) -> Tournament {
    let profiles = event
        .players
        .iter()
        .enumerate()
        .map(|(at, player)| (player.id, change(at, player.profile.clone())));
    event.apply(&Command::Refresh(profiles.collect())).unwrap()
}

fn lettered(event: &Tournament) -> Tournament {
    with_profiles(event, |at, _| Profile::named(&"ABCDEFGH"[at..=at]))
}

#[test]
fn rating_changes_are_in_rating_points() {
    let event = lettered(&round_robin(&["x =", "= x"]));
    let event =
        with_profiles(&event, |at, profile| Profile { rating: Some([2400, 2000][at]), ..profile });
    // At 400 points the favourite expects 0.92: 10 × (0.5 − 0.92) and 20 × (0.5 − 0.08).
    assert_eq!(
        csv(&event, Topic::Ratings),
        [
            "Name,Rating,Games,Pts,Performance,Change,K,Expected",
            "A,2400,1,0.5,2000,-4.2,10,0.92",
            "B,2000,1,0.5,2400,8.4,20,0.08"
        ]
    );
    let text = |lang| String::from_utf8(Export::Text(Topic::Ratings).write(&event, lang)).unwrap();
    assert!(
        text(Lang::En).contains("A  2400  2000  −4.2")
            && text(Lang::Ru).contains("B  2000  2400  +8,4")
    );
}

#[test]
fn standings_clubs_and_prizes_as_worked_by_hand() {
    let event =
        by(&lettered(&round_robin(&["x = 1 1", "= x 1 1", "0 0 x =", "0 0 = x"])), "DE,SB,TPN");
    let event = with_profiles(&event, |at, profile| Profile {
        club: ["N", "S"][at % 2].into(),
        born: Some(2000 + 5 * at as u16),
        ..profile
    });
    // A's Sonneborn–Berger is half of B's 2½, and all of C's and D's ½. Their own game was drawn.
    assert_eq!(
        csv(&event, Topic::Standings),
        [
            "Place,Name,Club,Pts,DE,SB,TPN,W,D,L",
            "1,A,N,2.5,–,2.25,1,2,1,0",
            "2,B,S,2.5,–,2.25,2,2,1,0",
            "3,C,N,0.5,–,0.25,3,0,1,2",
            "4,D,S,0.5,–,0.25,4,0,1,2"
        ]
    );
    assert_eq!(csv(&event, Topic::Clubs)[1], "1,N,3,A (2½) · C (½)");
    let event = ranked(&event, |ranking| {
        let category = |name: &str, born| Category {
            name: name.into(),
            born,
            prizes: vec![Money(2000).into()],
            ..Category::default()
        };
        ranking.categories =
            vec![category("Junior", [Some(2015), None]), category("Senior", [None, Some(1960)])];
        (ranking.prizes, ranking.sharing) =
            (vec![Money(10_000).into(), Money(5000).into()], Sharing::Hort);
    });
    assert_eq!(
        csv(&event, Topic::Prizes),
        [
            "Category,Place,Name,Pts,Amount,Prize",
            "Overall: 1–2,1,A,2.5,87.5,\"100 + 50, shared by 2\"",
            "Overall: 1–2,2,B,2.5,62.5,\"100 + 50, shared by 2\"",
            "Junior: 1,4,D,0.5,20,",
            "Senior: 1,,not awarded,,,20",
        ]
    );
    let notes = Topic::Prizes.report(&event, Lang::En).notes;
    assert_eq!(notes.last().unwrap(), "Paid: 170 of 190. Not awarded: 20.");
}

#[test]
fn a_withdrawal_counts_no_forfeit_before_its_round_is_reached() {
    let event = lettered(&started(Kind::RoundRobin.for_field(6), 6));
    let event = (0..3).fold(event, |event, round| play(event, round, Outcome::DRAW));
    let event = event.apply(&Command::Withdraw(event.players[0].id)).unwrap();
    let points = |event: &Tournament| {
        Vec::from_iter(csv_rows(event, Topic::Standings).1.iter().map(|row| row[2].clone()))
    };
    let report = Topic::Standings.report(&event, Lang::En);
    assert_eq!(
        (&*report.title, points(&event)),
        ("Standings after round 3", vec!["1.5".to_owned(); 6])
    );
    assert_eq!(csv(&event, Topic::Crosstable)[1], "1,A,×,½,½,[−],[−],½,1.5,1,withdrawn");

    let board = event.rounds[3].pending().next().unwrap();
    let event = event
        .apply(&Command::SetOutcome { round: RoundIndex::new(3), board, outcome: Outcome::DRAW })
        .unwrap();
    let report = Topic::Standings.report(&event, Lang::En);
    assert_eq!(points(&event), ["2.5", "2", "2", "1.5", "1.5", "1.5"]);
    assert_eq!(
        (&*report.title, &report.notes[..]),
        ("Standings during round 4", &["Not final: no result yet for 1\u{a0}game.".to_owned()][..])
    );
    assert_eq!(
        csv(&event, Topic::Standings).iter().filter(|row| row.ends_with("still playing")).count(),
        2
    );
}

#[test]
fn a_match_that_is_won_on_board_count_says_so_everywhere() {
    let event = by(&crate::setting::entered(Kind::TeamMatch, 4).started().unwrap(), "BC");
    // The colours alternate, so the first team wins board 1 and loses board 2.
    let event = play(event, 0, Outcome::WHITE_WINS);
    let verdict = "Team I wins on Board count: 1 against 2.";
    assert_eq!(
        report::match_score(&event, Lang::En).unwrap(),
        format!("Team I 1 : 1 Team II · {verdict}")
    );
    assert_eq!(
        csv(&event, Topic::Teams),
        ["Team,Leg 1,Pts,Note", "Team I,1,1,wins on Board count", "Team II,1,1,"]
    );
    assert!(written(&event, Export::Html).contains(verdict));
}

#[test]
fn a_name_in_a_right_to_left_script_is_isolated_in_every_sentence() {
    let names = ["דוד כהן", "محمد علي"];
    let event =
        with_profiles(&started(Kind::Swiss.for_field(2), 2), |at, _| Profile::named(names[at]));
    let mut history = History::new(paired(&event));
    let commands = [
        outcome_at(0, 0, Outcome::BLACK_WINS),
        Command::Withdraw(PlayerId(1)),
        Command::Return(PlayerId(1)),
        Command::Rename(names[0].into()),
    ];
    commands.into_iter().for_each(|command| history.apply(command).unwrap());
    let sentences = history.done().iter().map(|step| Lang::En.step(step));
    for sentence in sentences.chain([written(&event, Export::Text(Topic::Players))]) {
        let bare = names.iter().fold(sentence.clone(), |rest, name| {
            rest.replace(&format!("\u{2068}{name}\u{2069}"), "")
        });
        assert!(bare != sentence && names.iter().all(|name| !bare.contains(name)), "{sentence}");
    }
    assert!(csv(&event, Topic::Players).concat().contains(&format!(",{}", names[0])));
}
