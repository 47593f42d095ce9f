//! Small squares row by row. A row is a set of (column, symbol) pairs in one word, so two rows
//! can share a square exactly when they share no bit.

use super::members;

pub type Row = u64;

/// They come in dictionary order.
pub fn permutations(order: usize) -> Vec<Vec<usize>> {
    (0..order).fold(vec![Vec::new()], |starts, _| {
        let longer = starts.iter().flat_map(|start| {
            let unused = (0..order).filter(|next| !start.contains(next));
            unused.map(|next| [start.as_slice(), &[next]].concat())
        });
        longer.collect()
    })
}

/// A row has at most 8 symbols.
pub fn row(symbols: &[usize]) -> Row {
    symbols.iter().enumerate().map(|(column, symbol)| 1 << (8 * column + symbol)).sum()
}

pub fn symbol(row: Row, column: usize) -> usize {
    (row >> (8 * column)).trailing_zeros() as usize
}

/// Visits every way to add the missing rows below `top`, in the order of their first symbols.
pub fn each_completion(order: usize, top: &[Row], visit: &mut dyn FnMut(&[Row])) {
    let used: Row = top.iter().sum();
    let fitting = permutations(order).into_iter().map(|symbols| row(&symbols));
    let fitting = Vec::from_iter(fitting.filter(|row| row & used == 0));
    let starting = |first| fitting.iter().copied().filter(|&row| symbol(row, 0) == first).collect();
    let choices = Vec::from_iter(members(!used & ((1 << order) - 1)).map(starting));
    extend(&mut top.to_vec(), &choices, visit);
}

fn extend(rows: &mut Vec<Row>, choices: &[Vec<Row>], visit: &mut dyn FnMut(&[Row])) {
    let Some((next, later)) = choices.split_first() else { return visit(rows) };
    for &row in next {
        let fitting = |rows: &Vec<Row>| rows.iter().copied().filter(|r| r & row == 0).collect();
        rows.push(row);
        extend(rows, &Vec::from_iter(later.iter().map(fitting)), visit);
        rows.pop();
    }
}
