//! The running score of a match between two teams, its last round, and what settles a level one.

use quadrille::model::{BoardIndex, Colour, Outcome, Profile, RoundIndex, Scoring, Side};
use quadrille::pairing::fairness::Meeting;
use quadrille::pairing::scheveningen::Style;
use quadrille::report::{RunningScore, match_score};
use quadrille::rng::Seed;
use quadrille::standings::TeamScore;
use quadrille::text::Lang;
use quadrille::tournament::systems::{Decider, Scheveningen, System};
use quadrille::tournament::{Command, Tournament};

use crate::setting::reloaded;

fn scheveningen(size: usize) -> Tournament {
    let team = |letter| Vec::from_iter((1..=size).map(|n| Profile::named(format!("{letter}{n}"))));
    let system = System::Scheveningen(Scheveningen::default());
    Tournament::with_entries(Seed(1), system, vec![team('A'), team('B')])
        .unwrap()
        .started()
        .unwrap()
}

/// Enters results in the order of play: `1` where team I wins, `0` where it loses, and `=`.
fn played(mut event: Tournament, results: &str) -> Tournament {
    let size = event.rounds[0].games.len();
    for (index, result) in results.chars().enumerate() {
        let (round, board) = (RoundIndex::new(index / size), BoardIndex::new(index % size));
        let white = event.game(round, board).unwrap().players.white;
        let has_white = event.player(white).unwrap().side == Side::First;
        let outcome = match result {
            '=' => Outcome::DRAW,
            _ if (result == '1') == has_white => Outcome::WHITE_WINS,
            _ => Outcome::BLACK_WINS,
        };
        event = event.apply(&Command::SetOutcome { round, board, outcome }).unwrap();
    }
    event
}

fn score(event: &Tournament) -> String {
    let RunningScore { sides, summary } = RunningScore::of(event, Lang::En).unwrap();
    let [first, second] = sides.map(|side| format!("{} {}", side.points, side.prospect));
    format!("{} | {} | {summary}", first.trim(), second.trim())
}

#[test]
fn each_side_is_told_what_it_still_needs() {
    let after = |size, results| score(&played(scheveningen(size), results));
    assert_eq!(after(6, ""), "0 | 0 | 18½ to win");
    assert_eq!(after(6, "11=0=1"), "4 needs 14½ more | 2 needs 16½ more | 18½ to win");
    // Nine games are won with 5 points, and four with 2½.
    assert_eq!(after(3, "1111"), "4 needs 1 more | 0 needs 5 more | 5 to win");
    assert_eq!(after(3, "1111="), "4½ needs ½ more | ½ can only draw level | 5 to win");
    assert_eq!(after(3, "11111"), "5 cannot be caught | 0 cannot catch up | ");
    assert_eq!(after(2, "0=0="), "1 | 3 | Team II wins.");
}

#[test]
fn a_double_forfeit_lowers_the_target_and_three_points_for_a_win_have_none() {
    let (round, board) = (RoundIndex::FIRST, BoardIndex::FIRST);
    let outcome = Outcome::Forfeit { winner: None };
    let event = scheveningen(2).apply(&Command::SetOutcome { round, board, outcome }).unwrap();
    assert_eq!(score(&event), "0 needs 2 more | 0 needs 2 more | 2 to win");
    let football = scheveningen(2).apply(&Command::SetScoring(Scoring::FOOTBALL)).unwrap();
    assert_eq!(score(&played(football, "1=")), "4 | 1 | ");
}

#[test]
fn a_decider_counts_only_while_the_finished_match_is_level() {
    let level = played(scheveningen(2), "====");
    assert!(TeamScore::is_deadlocked(&level));
    let play_off = Decider { winner: Side::Second, by_lot: false };
    let decided = level.apply(&Command::Decide(Some(play_off))).unwrap();
    let decided = reloaded(&decided);
    assert_eq!(score(&decided), "2 | 2 | Team II wins after a play-off.");
    assert!(match_score(&decided, Lang::En).unwrap().ends_with("Team II wins after a play-off."));
    assert_eq!(score(&played(decided.clone(), "1")), "2½ | 1½ | Team I wins.");

    let again = decided.apply(&Command::Reset).unwrap().started().unwrap();
    assert_eq!(score(&played(again, "====")), "2 | 2 | The match is drawn.");
    let first_wins = (0..400).filter(|&seed| Decider::drawn(Seed(seed)).winner == Side::First);
    assert!((160..240).contains(&first_wins.count()));
}

/// Each player's colours in the order of play, and how many Whites team I has in each round.
fn colours(meetings: &[Meeting], [rows, columns]: [usize; 2]) -> Vec<Vec<String>> {
    let sequence = |has: &dyn Fn(&Meeting) -> bool| {
        let own = meetings.iter().filter(|meeting| has(meeting));
        String::from_iter(own.map(|meeting| format!("{}{:?}", meeting.round, meeting.colour)))
    };
    let whites =
        |round| meetings.iter().filter(|m| m.round == round && m.colour == Colour::White).count();
    let mut all = vec![
        Vec::from_iter((0..rows).map(|row| sequence(&|meeting| meeting.row == row))),
        Vec::from_iter((0..columns).map(|column| sequence(&|meeting| meeting.column == column))),
    ];
    all.iter_mut().for_each(|side| side.sort());
    all.push((0..2 * rows.max(columns)).map(|round| whites(round).to_string()).collect());
    all
}

#[test]
fn top_boards_can_meet_last_with_the_very_same_colours() {
    let sizes = (1..=12).flat_map(|rows| (1..=12).map(move |columns| [rows, columns]));
    for (size, style, cycles) in sizes
        .flat_map(|size| [(size, Style::Fair, 1), (size, Style::Fair, 2), (size, Style::Simple, 1)])
    {
        let usual = Scheveningen { style, cycles, ..Scheveningen::default() };
        let meetings =
            Scheveningen { top_boards_last: true, ..usual.clone() }.meetings(size).unwrap();
        assert_eq!(
            colours(&meetings, size),
            colours(&usual.meetings(size).unwrap(), size),
            "{size:?}"
        );

        let last = meetings.iter().filter(|m| m.round + 1 == cycles * size[0].max(size[1]));
        let boards = 0..size[0].min(size[1]);
        assert!(last.map(|m| (m.row, m.column)).eq(boards.map(|board| (board, board))), "{size:?}");
        let pairs =
            std::collections::BTreeSet::from_iter(meetings.iter().map(|m| (m.row, m.column)));
        assert_eq!(pairs.len(), size[0] * size[1]);
    }
}
