//! Worksheets: every puzzle has its answer, and sheets of one number do not give each other away.

use quadrille::lab::worksheet::{Difficulty, PUZZLES, Topic, berger};
use quadrille::lab::{Board, View};
use quadrille::latin::puzzle::{Level, Puzzle};
use quadrille::latin::{Axis, Grid};
use quadrille::rng::Seed;

const DIFFICULTIES: [Difficulty; 3] = [Difficulty::Easy, Difficulty::Hard, Difficulty::Mixed];

/// The topics whose puzzles are squares, at their smaller orders.
fn sheets() -> impl Iterator<Item = (Topic, usize, Seed)> {
    [Topic::Completion, Topic::Mates, Topic::Shading].into_iter().flat_map(|topic| {
        let orders = topic.orders().iter().filter(|&&order| order <= 6);
        orders.flat_map(move |&order| (1..=2).map(move |seed| (topic, order, Seed(seed))))
    })
}

fn is_within(part: &Grid, whole: &Grid) -> bool {
    part.entries().all(|[row, column, symbol]| whole.get((row, column)) == Some(symbol))
}

#[test]
fn every_answer_keeps_its_clues_and_the_rule() {
    for ((topic, order, seed), difficulty) in sheets().zip(DIFFICULTIES.into_iter().cycle()) {
        let problems = topic.problems(order, difficulty, seed);
        assert_eq!(problems.len(), PUZZLES);
        for problem in problems {
            let (question, answer) = (&problem.question, &problem.answer);
            assert!(question != answer && answer.square.is_latin());
            assert!(
                is_within(&question.square, &answer.square)
                    && is_within(&question.second, &answer.second)
            );
            assert!(question.dark.is_subset(&answer.dark));
            match answer.view {
                View::Together => assert!(answer.is_graeco_latin()),
                View::Shaded => assert!(
                    Axis::ALL
                        .iter()
                        .all(|&axis| answer.shades(axis) == vec![[order / 2; 2]; order])
                ),
                _ => assert!(!problem.has_other_answers()),
            }
        }
    }
}

#[test]
fn easy_and_hard_sheets_of_one_number_share_no_answer() {
    for (topic, order, seed) in sheets() {
        let answers = |difficulty| -> Vec<Board> {
            topic
                .problems(order, difficulty, seed)
                .into_iter()
                .map(|problem| problem.answer)
                .collect()
        };
        let [easy, hard, mixed] = DIFFICULTIES.map(answers);
        assert!(hard.iter().all(|answer| !easy.contains(answer)), "{topic:?} {order}");
        assert!(
            order == 3
                || mixed.iter().all(|answer| !easy.contains(answer) && !hard.contains(answer))
        );
    }
}

#[test]
fn easy_sheets_are_those_of_the_first_release() {
    for order in [3, 5] {
        let released =
            (0..6).map(|number| Puzzle::new(order, Level::Easy, Seed(7), number).unwrap().clues);
        let sheet = Topic::Completion.problems(order, Difficulty::Easy, Seed(7));
        assert!(sheet.into_iter().map(|problem| problem.question.square).eq(released));
    }
}

#[test]
fn a_first_row_decides_a_mate_only_at_order_three() {
    for order in [3, 4, 5] {
        let sheet = Topic::Mates.problems(order, Difficulty::Mixed, Seed(1));
        assert_eq!(sheet.iter().filter(|problem| problem.level == Level::Hard).count(), 3);
        assert_eq!(sheet[5].has_other_answers(), order > 3);
    }
}

#[test]
fn the_printed_rule_gives_a_berger_table_from_its_whole_round() {
    for (&players, difficulty) in Topic::Berger.orders().iter().zip(DIFFICULTIES) {
        let tables = berger::tables(players, difficulty, Seed(3));
        assert_eq!(
            Vec::from_iter(tables.iter().map(|table| table.players)),
            [players, players + 2]
        );
        for table in tables {
            let last = table.players;
            let numbers = |round: usize| {
                Vec::from_iter(
                    table.rounds[round].iter().map(|game| game.map(|seat| seat.player + 1)),
                )
            };
            let moved = |number: usize| match number + last / 2 {
                _ if number == last => last,
                sum if sum > last - 1 => sum - (last - 1),
                sum => sum,
            };
            for round in 1..last - 1 {
                let mut by_rule =
                    Vec::from_iter(numbers(round - 1).iter().map(|game| game.map(moved)));
                by_rule[0].reverse();
                assert_eq!(numbers(round), by_rule);
            }
            let whole = table
                .rounds
                .iter()
                .filter(|games| games.iter().flatten().all(|seat| seat.is_given));
            assert_eq!(whole.count(), 1);
            assert!(table.meetings().clashes().is_empty() && table.meetings().blanks() == last);
        }
    }
}
