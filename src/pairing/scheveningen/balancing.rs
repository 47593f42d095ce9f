//! Schedules an even team against a larger odd one.
//!
//! Shifted rows leave some columns two off, and a single extra row would upset the rounds. So the
//! last two rows always have opposite colours, and meet each column in two of its free rounds,
//! chosen to balance it. The search for those rounds is short and bounded.

use super::{Cell, Grid, alternating, cyclic};
use crate::model::Colour;
use crate::sorting::Sort;

/// The rounds in which a column meets the two balancing rows.
type Choice = [usize; 2];

/// A column and the choices still open to it.
type Open = (usize, Vec<Choice>);

/// Builds the schedule, which must have five columns or more.
pub fn rectangle(rows: usize, columns: usize) -> Grid {
    let shifted = cyclic::with_gap(rows - 2, columns);
    // The balancing rows repeat a colour as seldom as will do: never, once or twice.
    let once = (1..columns).map(|round| vec![round]);
    let twice = (4..columns).map(|round| vec![2, round]);
    let mut repeats = [vec![]].into_iter().chain(once).chain(twice);
    let pair = repeats.find_map(|repeats| balancing_rows(&shifted, columns, &repeats));
    let pair = pair.expect("the search is deterministic, and the tests run it for every size");
    shifted.into_iter().chain(pair).collect()
}

fn balancing_rows(shifted: &Grid, columns: usize, repeats: &[usize]) -> Option<[Vec<Cell>; 2]> {
    let cell = |row: usize, round: usize| {
        let repeated = repeats.iter().filter(|&&repeat| repeat <= round).count();
        Cell { round, colour: alternating(Colour::BOTH[row], round + repeated) }
    };
    let open: Vec<Open> = (0..columns)
        .map(|column| {
            let games: Vec<Cell> = shifted.iter().map(|row| row[column]).collect();
            (column, choices(&games, column, columns, cell))
        })
        .collect();
    let mut chosen = vec![[0; 2]; columns];
    // Other places for the repeats are a better hope than long backtracking.
    let mut steps_left = 5 * columns;
    choose(open, &mut chosen, &mut steps_left)
        .then(|| [0, 1].map(|row| chosen.iter().map(|rounds| cell(row, rounds[row])).collect()))
}

/// Lists every way to add the two games fairly to a column's `games`, fewest repeats first.
fn choices(
    games: &[Cell],
    column: usize,
    rounds: usize,
    cell: impl Fn(usize, usize) -> Cell,
) -> Vec<Choice> {
    let mut strip = vec![None; rounds];
    for game in games {
        strip[game.round] = Some(game.colour);
    }
    // Counting from the column's own number keeps the rows close to shifted ones.
    let in_turn = (0..rounds).map(|step| (column + step) % rounds);
    let rests: Vec<usize> = in_turn.filter(|&round| strip[round].is_none()).collect();
    let mut fair = Vec::new();
    for &first in &rests {
        for &second in rests.iter().filter(|&&second| second != first) {
            strip[first] = Some(cell(0, first).colour);
            strip[second] = Some(cell(1, second).colour);
            fair.extend(repeats_if_fair(&strip).map(|repeats| (repeats, [first, second])));
            (strip[first], strip[second]) = (None, None);
        }
    }
    fair.order_by_key(|&(repeats, _)| repeats);
    fair.into_iter().map(|(_, choice)| choice).collect()
}

/// Counts the repeats of a strip, if it is balanced and has no colour three times running.
fn repeats_if_fair(strip: &[Option<Colour>]) -> Option<usize> {
    let (mut surplus, mut repeats, mut last_two) = (0, 0, [None; 2]);
    for &colour in strip.iter().filter(|colour| colour.is_some()) {
        if last_two == [colour; 2] {
            return None;
        }
        surplus += if colour == Some(Colour::White) { 1 } else { -1 };
        repeats += usize::from(last_two[1] == colour);
        last_two = [last_two[1], colour];
    }
    (surplus == 0).then_some(repeats)
}

/// Gives every column a choice, the most constrained first, so that no row has a round twice.
fn choose(mut open: Vec<Open>, chosen: &mut [Choice], steps_left: &mut usize) -> bool {
    let Some(tightest) = (0..open.len()).min_by_key(|&index| open[index].1.len()) else {
        return true;
    };
    let (column, choices) = open.remove(tightest);
    choices.into_iter().any(|choice| {
        if *steps_left == 0 {
            return false;
        }
        *steps_left -= 1;
        chosen[column] = choice;
        let mut rest = open.clone();
        for (_, others) in &mut rest {
            others.retain(|other| other[0] != choice[0] && other[1] != choice[1]);
        }
        choose(rest, chosen, steps_left)
    })
}
