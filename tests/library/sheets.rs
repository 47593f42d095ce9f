//! What the sheets, the projector and links say besides the figures: titles, ratings, teams, dates
//! and the organiser's own logo and line.

use quadrille::formats::export::Export;
use quadrille::formats::saved;
use quadrille::formats::snapshot::Snapshot;
use quadrille::model::{
    BoardIndex, Date, Details, Logo, Outcome, PairingColumns, Profile, RoundIndex, Side, Time,
    Title,
};
use quadrille::page_layout::{Document, Medium, Shown};
use quadrille::report::{Cell, Scorer, Topic};
use quadrille::text::Lang;
use quadrille::tournament::systems::{Kind, RoundRobin, System};
use quadrille::tournament::{Command, Tournament};

use crate::exports::{entered, finished, numbered};
use crate::pages::pages;
use crate::reports::csv;
use crate::setting::{paired, play};

const PAIRINGS: Topic = Topic::Pairings(RoundIndex::FIRST);
/// These bytes begin a PNG file.
const LOGO: &str = "data:image/png;base64,iVBORw0KGgo=";

fn with_details(event: &Tournament, change: impl FnOnce(&mut Details)) -> Tournament {
    let mut details = Details::clone(&event.details);
    change(&mut details);
    event.apply(&Command::SetDetails(details)).unwrap()
}

fn text(event: &Tournament, topic: Topic) -> String {
    String::from_utf8(Export::Text(topic).write(event, Lang::En)).unwrap()
}

fn linked(event: &Tournament, round: RoundIndex) -> Snapshot {
    Snapshot::of_data(&Snapshot::of(event, round, true, 0, Lang::En).data().unwrap()).unwrap()
}

/// A grandmaster of a club has White against an unrated player without one.
fn duel() -> Tournament {
    let event = entered(Kind::Match, &numbered(2)).started().unwrap();
    let players = event.rounds[0].games[0].players;
    let master = Profile {
        title: Some(Title::Gm),
        rating: Some(2500),
        club: "Rooks".into(),
        ..Profile::named("Ada")
    };
    let profiles = vec![(players.white, master), (players.black, Profile::named("Bo"))];
    event.apply(&Command::Refresh(profiles)).unwrap()
}

#[test]
fn pairings_show_what_the_organiser_has_switched_on() {
    let event = duel();
    assert_eq!(
        csv(&event, PAIRINGS),
        [
            "Board,White,Result,Black,White: Title,White: Rating,White: Club",
            "1,Ada,,Bo,GM,2500,Rooks"
        ]
    );
    assert!(text(&event, PAIRINGS).contains("1.  GM Ada (2500 · Rooks)  –  Bo\n"));
    let link = quadrille::report::html::section(&linked(&event, RoundIndex::FIRST).reports[0]);
    let drawn = [Medium::Paper, Medium::Projector]
        .map(|medium| pages(Document::Report(PAIRINGS), &event, medium).concat());
    for html in drawn.iter().chain([&link]) {
        assert!(html.contains(">GM</b> <bdi>Ada<") && html.contains(">2500 · Rooks<"), "{html}");
    }

    let only_numbers =
        PairingColumns { number: true, title: false, rating: false, club: false, score: false };
    let event = with_details(&event, |details| details.columns = only_numbers);
    assert_eq!(csv(&event, PAIRINGS)[0], "Board,White,Result,Black,White: No.,Black: No.");
    let number = event.number(event.rounds[0].games[0].players.white);
    assert!(text(&event, PAIRINGS).contains(&format!("1.  Ada (No. {number})")));
    for document in
        [Document::Report(Topic::Standings), Document::Report(Topic::Crosstable), Document::Cards]
    {
        assert!(
            pages(document, &event, Medium::Paper).concat().contains(">GM</b> <bdi>Ada<"),
            "{document:?}"
        );
    }
}

#[test]
fn the_score_before_a_round_has_a_heading_or_a_unit() {
    let event = paired(&entered(Kind::Swiss, &numbered(8)).started().unwrap());
    let (event, second) = (paired(&play(event, 0, Outcome::WHITE_WINS)), RoundIndex::new(1));
    assert!(
        csv(&event, Topic::Pairings(second))[0].starts_with("Board,White,Pts,Result,Black,Pts,")
    );
    let link = linked(&event, second).text();
    assert_eq!([" · 1\u{a0}pt", " · 0\u{a0}pts"].map(|score| link.matches(score).count()), [4, 4]);
    let event = with_details(&event, |details| details.columns.score = false);
    assert!(csv(&event, Topic::Pairings(second))[0].starts_with("Board,White,Result,Black,"));
}

#[test]
fn later_rounds_follow_from_the_first() {
    let starts = |details: &Details, lang: Lang| {
        Vec::from_iter(RoundIndex::first(3).filter_map(|round| lang.round_start(details, round)))
    };
    let mut details = Details::default();
    details.set_time(RoundIndex::FIRST, Time::parse("22:30"));
    details.space_rounds(3, 45);
    assert_eq!(starts(&details, Lang::En), ["22:30", "23:15", "00:00"]);
    details.set_day(RoundIndex::FIRST, Date::new(2026, 12, 24));
    details.space_rounds(3, 45);
    assert_eq!(starts(&details, Lang::En)[2], "Fri 25 Dec 2026, 00:00");
    details.space_rounds(3, 7 * Time::MINUTES_A_DAY);
    assert_eq!(starts(&details, Lang::En)[2], "Thu 7 Jan 2027, 22:30");
    assert_eq!(starts(&details, Lang::Ru)[1], "чт, 31 декабря 2026, 22:30");
    assert_eq!(["24:00", "9:60", "9"].map(Time::parse), [None; 3]);

    let event = with_details(&entered(Kind::RoundRobin, &numbered(4)).started().unwrap(), |own| {
        *own = details
    });
    let by_name = Topic::ByName(RoundIndex::FIRST);
    let reports = [PAIRINGS, by_name, Topic::Games, Topic::Berger].map(Document::Report);
    for document in
        reports.into_iter().chain([Document::Slips(RoundIndex::FIRST), Document::Personal])
    {
        assert!(
            pages(document, &event, Medium::Paper)[0].contains("Thu 24 Dec 2026, 22:30"),
            "{document:?}"
        );
    }
    assert!(linked(&event, RoundIndex::FIRST).reports[0].title.ends_with("22:30"));
}

#[test]
fn every_sheet_has_the_logo_and_the_foot_and_a_link_has_no_logo() {
    let event = with_details(&entered(Kind::Swiss, &numbered(90)), |details| {
        (details.city, details.arbiter) = ("Uppsala".into(), "Eva Lind".into());
        (details.logo, details.footer) = (Logo::new(LOGO), "Thanks to <Acme>".into());
        (details.first_day, details.last_day) = (Date::new(2026, 9, 5), Date::new(2026, 9, 5));
        details.columns.number = true;
        details.set_time(RoundIndex::new(1), Time::parse("09:05"));
    });
    let sheets = pages(Document::Report(Topic::Players), &event, Medium::Paper);
    let parts = [LOGO, "Uppsala · 5 Sep 2026 · Chief arbiter: Eva Lind", "Thanks to &lt;Acme&gt;"];
    assert!(
        sheets.len() > 1
            && sheets.iter().all(|sheet| parts.iter().all(|part| sheet.contains(part)))
    );
    assert!(!linked(&event, RoundIndex::FIRST).text().contains("base64"));

    let file = saved::write(&event, None);
    assert_eq!(saved::read(&file).unwrap().0.details, event.details);
    let too_large = LOGO.replace("Ggo=", &"A".repeat(Logo::LIMIT));
    let not_logos = [
        "logo.png",
        "data:image/svg+xml;base64,PHN2Zy8+",
        "data:image/png;base64,AAAA",
        "data:image/png;base64,iVBORw0KGgo=>",
        &too_large,
    ];
    for url in not_logos {
        assert!(saved::read(&file.replace(LOGO, url)).is_err(), "{url}");
    }
}

#[test]
fn a_crosstable_of_twenty_is_one_table_on_one_sheet() {
    let names = Vec::from_iter((1..=20).map(|number| format!("Featherstone, Maximilian {number}")));
    for cycles in [1, 2] {
        let system = System::RoundRobin(RoundRobin { cycles, ..Default::default() });
        let event = finished(
            entered(Kind::RoundRobin, &names).apply(&Command::SetSystem(system)).unwrap(),
            1,
        );
        let sheets = pages(Document::Report(Topic::Crosstable), &event, Medium::Paper);
        assert_eq!((sheets.len(), sheets[0].matches("<table").count()), (1, 1), "{cycles}");
        assert!(sheets[0].contains("report medium"), "{cycles}");
    }
}

#[test]
fn the_projector_shares_rows_evenly_among_its_pages() {
    let rows = |size| {
        let pages = pages(
            Document::Report(Topic::Players),
            &entered(Kind::Swiss, &numbered(size)),
            Medium::Projector,
        );
        Vec::from_iter(pages.iter().map(|page| page.matches("Player ").count()))
    };
    assert_eq!([rows(6), rows(15), rows(60)], [vec![6], vec![8, 7], vec![12; 5]]);
}

#[test]
fn a_match_says_which_team_scored() {
    let start = entered(Kind::Scheveningen, &numbered(4)).started().unwrap();
    let game = start.rounds[0].games[0];
    let is_white_second = start.player(game.players.white).unwrap().side == Side::Second;
    let outcome = if is_white_second { Outcome::WHITE_WINS } else { Outcome::BLACK_WINS };
    let event = [outcome, Outcome::DRAW].into_iter().enumerate().fold(
        start.clone(),
        |event, (board, outcome)| {
            let (round, board) = (RoundIndex::FIRST, BoardIndex::new(board));
            event.apply(&Command::SetOutcome { round, board, outcome }).unwrap()
        },
    );

    let square = Topic::Square(0).report(&event, Lang::En);
    let scorers = Vec::from_iter(square.rows.iter().flatten().filter_map(|cell| match cell {
        Cell::Square { scorer, .. } => *scorer,
        _ => None,
    }));
    assert!(
        scorers.len() == 2
            && scorers.contains(&Scorer::Both)
            && scorers.contains(&Scorer::Team(Side::Second))
    );
    let lines = csv(&event, Topic::Square(0));
    assert_eq!(lines[3], ",Team I,,,0.5");
    assert!([",Team II,1,0.5,1.5", ",Team II,0.5,1,1.5"].contains(&&*lines[4]), "{lines:?}");

    assert!(csv(&event, PAIRINGS)[0].ends_with("White: Team,Black: Rating,Black: Team"));
    let chat = text(&event, PAIRINGS);
    assert_eq!(["Team I)", "Team II)"].map(|team| chat.matches(team).count()), [2, 2]);
    let link = linked(&event, RoundIndex::FIRST);
    let score = link.score.unwrap();
    assert_eq!(
        (score.sides.map(|side| side.points), &*score.summary),
        (["½".into(), "1½".into()], "2½ to win")
    );
    let phone = quadrille::report::html::section(&link.reports[0]);
    assert_eq!(["side-0", "side-1"].map(|side| phone.matches(side).count()), [2, 2]);

    // The pairings accompany the square until the round has a result.
    let shown = |event| Shown::usual(event).documents(event, Some(RoundIndex::FIRST));
    assert_eq!(shown(&start), [Topic::Square(0), PAIRINGS].map(Document::Report));
    assert_eq!(shown(&event), [Document::Report(Topic::Square(0))]);
}
