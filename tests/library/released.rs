//! A program written against the first release of the documented library.
//!
//! It names every documented item with its full type, matches every exhaustive enum without a
//! wildcard, and builds and takes apart every struct whose fields are public. If a change makes it
//! fail or stop compiling, the change breaks other people's programs too: undo the change, and do
//! not edit this file. `pairing/mod.rs` says how to grow a frozen type.

use std::error::Error;
use std::fmt::Debug;
use std::panic::{RefUnwindSafe, UnwindSafe};

use quadrille::Colour::{Black, White};
use quadrille::pairing::berger::{self, Berger, Round};
use quadrille::pairing::fairness::{Fairness, Meeting};
use quadrille::pairing::scheveningen::{self, Cell, InvalidCells, Schedule, Style};
use quadrille::{ByColour, Colour};

// The compiler checks that each type still has the traits that its documentation listed.
const _: () = {
    const fn value<T: Clone + Debug + Eq + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe>() {}
    const fn copied<T: Copy + Debug + Eq + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe>() {}
    copied::<(Colour, ByColour<usize>, Berger, berger::SizeError, Meeting)>();
    copied::<(Style, Cell, scheveningen::SizeError, InvalidCells)>();
    value::<(ByColour<String>, Round, Fairness, Schedule)>();
};

fn letter(colour: Colour) -> char {
    match colour {
        Colour::White => 'w',
        Colour::Black => 'b',
    }
}

#[test]
fn colours() {
    let both: [Colour; 2] = Colour::BOTH;
    assert_eq!(both.map(letter), ['w', 'b']);
    assert_eq!(both.map(|colour| !colour), [Black, White]);
    assert_eq!(both.map(|colour| colour as u8), [0, 1]);
    assert_eq!(Ord::max(White, Black), Black);
    // The example of a Scheveningen schedule took the type from this path.
    assert_eq!(letter(quadrille::model::Colour::White), 'w');
}

#[test]
fn values_by_colour() {
    let mut names = ByColour { white: "Ada", black: "Boris" };
    assert_eq!(ByColour::with(White, "Ada", "Boris"), names);
    assert_eq!(ByColour::with(Black, "Ada", "Boris"), names.reversed());
    assert_eq!([names.colour_of(&"Boris"), names.colour_of(&"Cleo")], [Some(Black), None]);
    assert_eq!(Ord::min(names, names.reversed()), names);

    names[Black] = "Cleo";
    assert_eq!([names[White], names[Black]], ["Ada", "Cleo"]);
    let mut seen = Vec::new();
    let ByColour { white, black } = names.map::<usize>(|name| {
        seen.push(name);
        name.len()
    });
    assert_eq!((white, black, seen), (3, 4, vec!["Ada", "Cleo"]));
    assert_eq!(ByColour::<u8>::default(), ByColour { white: 0, black: 0 });
}

/// Writes the rounds as FIDE prints them, counted from 1, with a rest in brackets.
fn printed(table: Berger) -> Vec<String> {
    let rounds: fn(&Berger) -> Vec<Round> = Berger::rounds;
    // `Round` was released as non-exhaustive, so the pattern must allow for more fields.
    let line = |Round { boards, rest, .. }| {
        let (boards, rest): (Vec<ByColour<usize>>, Option<usize>) = (boards, rest);
        let games = boards.iter().map(|board| format!("{}-{}", board.white + 1, board.black + 1));
        Vec::from_iter(games.chain(rest.map(|player| format!("({})", player + 1)))).join(" ")
    };
    rounds(&table).into_iter().map(line).collect()
}

#[test]
fn berger_tables() -> Result<(), Box<dyn Error + Send + Sync>> {
    let new: fn(usize, usize) -> Result<Berger, berger::SizeError> = Berger::new;
    let with_swap: fn(Berger) -> Berger = Berger::with_swap;
    assert_eq!(printed(new(3, 1)?), ["2-3 (1)", "1-2 (3)", "3-1 (2)"]);
    assert_eq!(
        printed(new(6, 1)?),
        ["1-6 2-5 3-4", "6-4 5-3 1-2", "2-6 3-1 4-5", "6-5 1-4 2-3", "3-6 4-2 5-1"]
    );
    assert_eq!(
        printed(new(4, 2)?),
        ["1-4 2-3", "4-3 1-2", "2-4 3-1", "4-1 3-2", "3-4 2-1", "4-2 1-3"]
    );
    assert_eq!(
        printed(with_swap(new(4, 2)?)),
        ["1-4 2-3", "2-4 3-1", "4-3 1-2", "4-1 3-2", "3-4 2-1", "4-2 1-3"]
    );
    assert_eq!(with_swap(new(4, 1)?), new(4, 1)?);
    assert_eq!(new(berger::MAX_PLAYERS, berger::MAX_CYCLES)?.rounds().len(), 99 * 8);
    Ok(())
}

#[test]
fn berger_errors() {
    let refused = |players, cycles| match Berger::new(players, cycles).unwrap_err() {
        berger::SizeError::Players(players) => ("players", players),
        berger::SizeError::Cycles(cycles) => ("cycles", cycles),
        // This enum alone was released as non-exhaustive, so the compiler demands the last arm.
        other => panic!("{other}"),
    };
    assert_eq!([refused(1, 1), refused(101, 1)], [("players", 1), ("players", 101)]);
    assert_eq!([refused(2, 0), refused(2, 9)], [("cycles", 0), ("cycles", 9)]);
    let errors: [&dyn Error; 2] = [&berger::SizeError::Players(1), &berger::SizeError::Cycles(9)];
    assert_eq!(
        errors.map(ToString::to_string),
        ["a Berger table takes 2 to 100 players, not 1", "a Berger table has 1 to 8 cycles, not 9"]
    );
}

fn meetings(schedule: &Schedule) -> Vec<Meeting> {
    let cell: fn(&Schedule, usize, usize) -> Cell = Schedule::cell;
    let seats = |row| (0..schedule.columns()).map(move |column| (row, column));
    let meeting = |(row, column)| {
        let Cell { round, colour } = cell(schedule, row, column);
        Meeting { row, column, round, colour }
    };
    (0..schedule.rows()).flat_map(seats).map(meeting).collect()
}

fn square(schedule: &Schedule) -> Vec<String> {
    let mut rows = vec![vec![String::new(); schedule.columns()]; schedule.rows()];
    for Meeting { row, column, round, colour } in meetings(schedule) {
        rows[row][column] = format!("{round}{}", letter(colour));
    }
    rows.iter().map(|row| row.join(" ")).collect()
}

#[test]
fn scheveningen_schedules() {
    let new: fn(usize, usize, Style) -> Result<Schedule, scheveningen::SizeError> = Schedule::new;
    for style in [Style::Fair, Style::Simple] {
        let expected = match style {
            Style::Fair => ["0w 1b 2w 3b", "1b 0w 3b 2w", "2b 3w 0b 1w", "3w 2b 1w 0b"],
            Style::Simple => ["0w 1b 2w 3b", "1b 2w 3b 0w", "2w 3b 0w 1b", "3b 0w 1b 2w"],
        };
        assert_eq!(square(&new(4, 4, style).unwrap()), expected);
    }
    assert_eq!([Style::Fair as u8, Style::Simple as u8], [0, 1]);

    let unequal = new(3, 2, Style::Fair).unwrap();
    let sizes: [usize; 3] = [unequal.rows(), unequal.columns(), unequal.rounds()];
    assert_eq!(sizes, [3, 2, 3]);
    assert_eq!(square(&unequal), ["0w 1b", "1b 2w", "2w 0b"]);
    assert_eq!(new(scheveningen::MAX_TEAM, 1, Style::Fair).unwrap().rounds(), 32);
}

#[test]
#[should_panic(expected = "out of bounds")]
fn a_seat_that_no_team_has_panics() {
    Schedule::new(2, 3, Style::Simple).unwrap().cell(2, 0);
}

fn size_fault(error: scheveningen::SizeError) -> String {
    match error {
        scheveningen::SizeError::Empty => "empty".to_owned(),
        scheveningen::SizeError::TooLarge { players } => format!("{players} players"),
    }
}

fn from_rounds(rounds: &[&[usize]]) -> Result<Schedule, InvalidCells> {
    let from_cells: fn(Vec<Vec<Cell>>) -> Result<Schedule, InvalidCells> = Schedule::from_cells;
    let row = |row: &&[usize]| row.iter().map(|&round| Cell { round, colour: Black }).collect();
    from_cells(rounds.iter().map(row).collect())
}

#[test]
fn scheveningen_errors() {
    let refused =
        |rows, columns| size_fault(Schedule::new(rows, columns, Style::Fair).unwrap_err());
    assert_eq!([refused(0, 4), refused(4, 33)], ["empty", "33 players"]);

    let fault = |rounds: &[&[usize]]| match from_rounds(rounds).unwrap_err() {
        InvalidCells::Size(error) => size_fault(error),
        InvalidCells::Ragged { row } => format!("ragged {row}"),
        InvalidCells::NoSuchRound { row, column } => format!("late {row} {column}"),
        InvalidCells::RowClash { row, round } => format!("row {row} {round}"),
        InvalidCells::ColumnClash { column, round } => format!("column {column} {round}"),
    };
    assert_eq!(fault(&[]), "empty");
    assert_eq!(fault(&[&[0, 1], &[1]]), "ragged 1");
    assert_eq!(fault(&[&[0, 2], &[1, 0]]), "late 0 1");
    assert_eq!(fault(&[&[1, 1], &[0, 0]]), "row 0 1");
    assert_eq!(fault(&[&[1, 0], &[1, 0]]), "column 0 1");
    assert_eq!(square(&from_rounds(&[&[1, 0], &[0, 1]]).unwrap()), ["1b 0b", "0b 1b"]);
}

#[test]
fn fairness() {
    let of: fn(&[Meeting]) -> Fairness = Fairness::of;
    // One player has White against each of three, who rest in turn.
    let games = [0, 1, 2].map(|round| Meeting { row: 0, column: round, round, colour: White });
    let (w, b) = (Some(White), Some(Black));
    let one_sided = Fairness {
        strips: [
            vec![vec![w, w, w]],
            vec![vec![b, None, None], vec![None, b, None], vec![None, None, b]],
        ],
        player_imbalance: 3,
        round_imbalance: 1,
        team_imbalance: 3,
        repeats: 2,
        longest_run: 3,
    };
    assert_eq!(of(&games), one_sided);
    assert!(!one_sided.is_ideal());

    let fair = of(&meetings(&Schedule::new(4, 4, Style::Fair).unwrap()));
    assert!(fair.is_ideal());
    let Fairness {
        strips,
        player_imbalance,
        round_imbalance,
        team_imbalance,
        repeats,
        longest_run,
    } = fair;
    let figures: [usize; 5] =
        [player_imbalance, round_imbalance, team_imbalance, repeats, longest_run];
    assert_eq!(figures, [0, 0, 0, 4, 2]);
    assert_eq!(strips[0][0], [w, b, w, b]);
}
