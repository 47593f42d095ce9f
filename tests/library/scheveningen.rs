//! Every Scheveningen schedule, judged by the verifier, and the verifier, on cases worked by hand.

use quadrille::model::Colour::{Black, White};
use quadrille::pairing::fairness::{Fairness, Meeting};
use quadrille::pairing::scheveningen::{Cell, InvalidCells, MAX_TEAM, Schedule, SizeError, Style};

/// Reads rows such as `0w 1b / 1b 0w`: a round and the row player's colour in each cell.
fn grid(text: &str) -> Vec<Vec<Cell>> {
    let cell = |word: &str| Cell {
        round: word[..1].parse().unwrap(),
        colour: if word.ends_with('w') { White } else { Black },
    };
    text.split('/').map(|row| row.split_whitespace().map(cell).collect()).collect()
}

fn cells(schedule: &Schedule) -> Vec<Vec<Cell>> {
    let row = |row| (0..schedule.columns()).map(|column| schedule.cell(row, column)).collect();
    (0..schedule.rows()).map(row).collect()
}

fn meetings(cells: &[Vec<Cell>]) -> Vec<Meeting> {
    let mut meetings = Vec::new();
    for (row, line) in cells.iter().enumerate() {
        for (column, &Cell { round, colour }) in line.iter().enumerate() {
            meetings.push(Meeting { row, column, round, colour });
        }
    }
    meetings
}

fn judge(rows: usize, columns: usize, style: Style) -> Fairness {
    Fairness::of(&meetings(&cells(&Schedule::new(rows, columns, style).unwrap())))
}

/// The imbalances of players, rounds and teams, then the repeats and the longest run.
fn figures(it: &Fairness) -> [usize; 5] {
    [it.player_imbalance, it.round_imbalance, it.team_imbalance, it.repeats, it.longest_run]
}

fn all_sizes() -> impl Iterator<Item = (usize, usize)> {
    (1..=MAX_TEAM).flat_map(|rows| (1..=MAX_TEAM).map(move |columns| (rows, columns)))
}

#[test]
fn the_verifier_agrees_with_cases_worked_by_hand() {
    for (text, expected, ideal) in [
        ("0w", [1, 1, 1, 0, 1], false),
        ("0w 1b / 1b 0w", [0, 2, 0, 0, 1], false),
        ("0w 1b / 1w 0b", [2, 0, 0, 2, 2], false),
        ("0w 1w / 1b 0b", [2, 0, 0, 2, 2], false),
        ("0w 1w 2w / 1w 2w 0w / 2w 0w 1w", [3, 3, 9, 12, 3], false),
        ("0w 3w 1b 2b", [1, 1, 0, 1, 2], false),
        ("0w 1b 2w 3b / 1b 0w 3b 2w / 2b 3w 0b 1w / 3w 2b 1w 0b", [0, 0, 0, 4, 2], true),
        // Balanced, but with runs of three.
        ("0w 1w 2w 3b 4b 5b / 1b 2b 0b 4w 5w 3w", [0, 0, 0, 8, 3], false),
    ] {
        let fairness = Fairness::of(&meetings(&grid(text)));
        assert_eq!((figures(&fairness), fairness.is_ideal()), (expected, ideal), "{text}");
    }
    assert_eq!(figures(&Fairness::of(&[])), [0; 5]);
}

#[test]
fn strips_show_each_players_own_colour_and_a_rest_does_not_end_a_run() {
    let fairness = Fairness::of(&meetings(&grid("0w 1b / 2w 0b")));
    let (w, b) = (Some(White), Some(Black));
    assert_eq!(fairness.strips, [[[w, b, None], [b, None, w]], [[b, None, b], [w, w, None]]]);
    assert_eq!(fairness.repeats, 2);
}

#[test]
fn everyone_meets_everyone_with_one_game_a_round() {
    for (rows, columns) in all_sizes() {
        for style in [Style::Fair, Style::Simple] {
            let schedule = Schedule::new(rows, columns, style).unwrap();
            assert_eq!(schedule.rounds(), rows.max(columns));
            let strips = Fairness::of(&meetings(&cells(&schedule))).strips;
            for (team, opponents) in strips.iter().zip([columns, rows]) {
                assert_eq!(team.len(), rows + columns - opponents);
                for strip in team {
                    let games = strip.iter().flatten().count();
                    assert_eq!((games, strip.len()), (opponents, schedule.rounds()));
                }
            }
            assert_eq!(Schedule::from_cells(cells(&schedule)), Ok(schedule));
        }
    }
}

#[test]
fn even_squares_are_ideal_with_few_repeats() {
    for side in (4..=MAX_TEAM).step_by(2) {
        let repeats = match side {
            _ if side % 4 == 0 => side,
            6 | 10 => side + 8,
            _ => side + 10,
        };
        assert_eq!(figures(&judge(side, side, Style::Fair)), [0, 0, 0, repeats, 2], "{side}");
    }
}

#[test]
fn every_size_is_as_balanced_as_its_parity_allows() {
    for (rows, columns) in all_sizes() {
        let [player, round, team, repeats, run] = figures(&judge(rows, columns, Style::Fair));
        let (smaller, larger) = (rows.min(columns), rows.max(columns));
        let least_round = if smaller == 2 && larger <= 3 { 2 } else { smaller % 2 };
        let least = [(rows | columns) % 2, least_round, rows * columns % 2];
        assert_eq!([player, round, team], least, "{rows} by {columns}");
        assert!(run <= 2 && repeats <= 2 * larger + 2, "{rows} by {columns}: {run}, {repeats}");
    }
}

#[test]
fn two_cannot_have_balanced_players_and_rounds_against_two_or_three() {
    for square in ["0w 1w / 1w 0w", "0w 1w 2w / 1w 2w 0w", "0w 1w 2w / 2w 0w 1w"] {
        let mut games = meetings(&grid(square));
        for colouring in 0..1 << games.len() {
            for (index, game) in games.iter_mut().enumerate() {
                game.colour = [White, Black][colouring >> index & 1];
            }
            let fairness = Fairness::of(&games);
            assert!(fairness.player_imbalance > 1 || fairness.round_imbalance > 1);
        }
    }
}

#[test]
fn a_simple_schedule_gives_a_team_one_colour_in_a_round() {
    for (rows, columns) in all_sizes() {
        for game in meetings(&cells(&Schedule::new(rows, columns, Style::Simple).unwrap())) {
            assert_eq!(game.colour, [White, Black][game.round % 2]);
        }
    }
}

#[test]
fn the_first_row_of_a_square_is_in_order_and_starts_with_white() {
    for side in 1..=MAX_TEAM {
        let schedule = Schedule::new(side, side, Style::Fair).unwrap();
        assert!((0..side).all(|column| schedule.cell(0, column).round == column), "{side}");
        assert_eq!(schedule.cell(0, 0).colour, White, "{side}");
    }
}

#[test]
fn a_mirrored_second_cycle_adds_no_repeat_at_the_seam() {
    for (rows, columns) in all_sizes() {
        let first = meetings(&cells(&Schedule::new(rows, columns, Style::Fair).unwrap()));
        let last = 2 * rows.max(columns) - 1;
        let second = first.iter().map(|&game| Meeting {
            round: last - game.round,
            colour: !game.colour,
            ..game
        });
        let both = Fairness::of(&first.iter().copied().chain(second).collect::<Vec<_>>());
        let once = Fairness::of(&first);
        assert_eq!(
            figures(&both),
            [0, once.round_imbalance, 0, 2 * once.repeats, once.longest_run]
        );
    }
}

#[test]
fn refusals_name_the_fault() {
    assert_eq!(Schedule::new(0, 4, Style::Fair), Err(SizeError::Empty));
    assert_eq!(Schedule::new(4, 33, Style::Simple), Err(SizeError::TooLarge { players: 33 }));
    assert_eq!(Schedule::from_cells(vec![]), Err(InvalidCells::Size(SizeError::Empty)));
    for (text, fault) in [
        ("", InvalidCells::Size(SizeError::Empty)),
        (&"0w ".repeat(33), InvalidCells::Size(SizeError::TooLarge { players: 33 })),
        ("0w 1b / 1b", InvalidCells::Ragged { row: 1 }),
        ("0w 2b / 1b 0w", InvalidCells::NoSuchRound { row: 0, column: 1 }),
        ("0w 1b / 1b 1w", InvalidCells::RowClash { row: 1, round: 1 }),
        ("0w 1b 2w / 2b 1w 0b", InvalidCells::ColumnClash { column: 1, round: 1 }),
    ] {
        assert_eq!(Schedule::from_cells(grid(text)), Err(fault), "{text}");
    }
}
