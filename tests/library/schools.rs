//! The schools' scores over all the sections of a school day.

use quadrille::congress::clubs::ClubTotals;
use quadrille::congress::{Congress, Division, SectionId};
use quadrille::model::ranking::{Award, Ranking, Tiebreak};
use quadrille::model::{Outcome, Profile};
use quadrille::page_layout::{Document, Medium, Pages, Recipients, sections};
use quadrille::report::{self, Row, Topic};
use quadrille::text::Lang;
use quadrille::tournament::Command;
use quadrille::tournament::systems::{Swiss, System};

use crate::sections::{edited, listed, of, published, rated, split};
use crate::setting::outcome_at;

const BOTH: [SectionId; 2] = [SectionId(1), SectionId(2)];

/// Two sections of four after their first round. In each, 1 has beaten 3, and 2 has drawn with 4.
fn school_day(rounds: usize) -> Congress {
    let schools = ["Oak", "Elm", "Elm", "Ash", "elm", "Oak", "Ash", "Ash"];
    let profiles = rated(8).into_iter().zip(schools);
    let profiles = profiles.map(|(own, club)| Profile { club: club.into(), ..own });
    let system = System::Swiss(Swiss { rounds, ..Swiss::for_field(4) });
    let whole = listed(profiles.collect()).apply(&Command::SetSystem(system)).unwrap();
    let mut event = published(&split(whole, &Division::Ratings(vec![2110])));
    for section in BOTH {
        let own = of(&event, section);
        let best = own.rounds[0].games[0].players.colour_of(&own.players[0].id).unwrap();
        event = edited(&event, section, outcome_at(0, 0, Outcome::WHITE_WINS.seen_by(best)));
        event = edited(&event, section, outcome_at(0, 1, Outcome::DRAW));
    }
    event
}

fn with_ranking(event: &Congress, section: SectionId, change: impl Fn(&mut Ranking)) -> Congress {
    let mut ranking = Ranking::clone(&of(event, section).ranking);
    change(&mut ranking);
    edited(event, section, Command::SetRanking(ranking))
}

fn table(event: &Congress) -> Vec<String> {
    let line = |row: &Row| Vec::from_iter(row.iter().map(|cell| cell.text(Lang::En))).join(" ");
    report::clubs_in_all(&ClubTotals::of(event).unwrap(), Lang::En).rows.iter().map(line).collect()
}

fn cup() -> Vec<Award> {
    vec![Award { trophy: "Cup".into(), ..Award::default() }]
}

fn pages(event: &Congress, document: Document, medium: Medium) -> Vec<String> {
    sections::pages(event, &document.in_each(event), medium, Lang::En, Pages::ALL).html
}

#[test]
fn a_schools_score_is_added_up_over_the_sections() {
    let event = school_day(3);
    assert_eq!(table(&event), ["1–2 Elm 1½ ½ 1", "1–2 Oak 1½ 1 ½", "3 Ash 1 ½ ½"]);
    let paper = pages(&event, Document::Report(Topic::Clubs), Medium::Paper);
    assert!(paper[0].contains("Clubs in all sections · so far"));
    let projected = pages(&event, Document::Report(Topic::Standings), Medium::Projector);
    assert!(projected[0].contains(&format!("<h2>{} · ", event.sections()[0].name)));
}

#[test]
fn the_final_standings_end_with_the_schools() {
    let has_schools = |rounds| {
        let paper = pages(&school_day(rounds), Document::Report(Topic::Standings), Medium::Paper);
        paper.last().unwrap().contains("Clubs in all sections")
    };
    assert_eq!([1, 3].map(has_schools), [true, false]);
}

#[test]
fn the_prize_giving_ends_with_the_schools_if_they_have_prizes() {
    let with_cup = |event: Congress, section| {
        with_ranking(&event, section, |ranking| ranking.clubs.prizes = cup())
    };
    let event = BOTH.into_iter().fold(school_day(1), with_cup);
    for topic in [Topic::Prizes, Topic::Ceremony] {
        let paper = pages(&event, Document::Report(topic), Medium::Paper);
        assert!(paper.last().unwrap().contains("Clubs in all sections"));
    }
}

#[test]
fn equal_totals_are_separated_if_every_section_does_so() {
    let separate = |ranking: &mut Ranking| {
        ranking.tiebreaks = Tiebreak::list("BH").unwrap();
        ranking.clubs.by_tiebreak = true;
    };
    let one = with_ranking(&school_day(3), BOTH[0], separate);
    assert!(table(&one)[0].starts_with("1–2 "));
    let both = with_ranking(&one, BOTH[1], separate);
    assert_eq!(table(&both)[..2], ["1 Elm 1½ 1½ ½ 1", "2 Oak 1½ ½ 1 ½"]);
    let notes = report::clubs_in_all(&ClubTotals::of(&both).unwrap(), Lang::En).footnotes();
    let sums = "Elm is ahead of Oak on Buchholz: 1½ + 0 = 1½ against 0 + ½ = ½.";
    assert!(notes.iter().any(|note| note == sums), "{notes:?}");
}

#[test]
fn the_best_schools_get_certificates_unless_only_players_have_prizes() {
    let for_schools = |event: &Congress| {
        let mut all = pages(event, Document::Certificates(Recipients::Everyone), Medium::Paper);
        all.retain(|page| page.contains("all sections"));
        all
    };
    assert!(for_schools(&school_day(3)).is_empty());
    let event = school_day(1);
    let expected = [
        [">Elm<", "Joint first place", "Open (½) · Under 2110 (1)"],
        [">Oak<", "Joint first place", "scored 1½ points"],
        [">Ash<", "Third place", "scored 1 point"],
    ];
    assert_eq!(for_schools(&event).len(), expected.len());
    for (page, words) in for_schools(&event).iter().zip(expected) {
        assert!(words.iter().all(|words| page.contains(words)), "{page}");
    }

    let event = with_ranking(&event, BOTH[0], |ranking| ranking.prizes = cup());
    assert!(for_schools(&event).is_empty());
    let event = with_ranking(&event, BOTH[1], |ranking| ranking.clubs.prizes = cup());
    assert_eq!(for_schools(&event).len(), 3);
}
