//! Every isotopy class of a small order, with what Tarry (1900) and Bitman (1970) asked of it.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::isotopy::{self, Class};
use super::shading::Shading;
use super::{Grid, Square, TooLarge, rows, shading, transversals, within};

/// Order 7 has 16,942,080 reduced squares to sort.
pub const MAX_ORDER: usize = 6;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Survey {
    /// The class's representative.
    pub square: Grid,
    pub fair_shading: Option<Shading>,
    pub reduced_squares: usize,
    pub transversals: usize,
    pub is_cyclic: bool,
    pub has_mate: bool,
    pub fair_shadings: usize,
}

/// The classes come in the order of their representatives.
pub fn classes(order: usize) -> Result<Vec<Class>, TooLarge> {
    within(order, MAX_ORDER)?;
    let mut reduced = Vec::new();
    let first = rows::row(&Vec::from_iter(0..order));
    rows::each_completion(order, &[first], &mut |rows| reduced.push(rows.to_vec()));
    let (mut classes, mut seen) = (Vec::new(), BTreeSet::new());
    for rows in reduced {
        if !seen.contains(&rows) {
            let class = Class::of(&isotopy::from_rows(&rows))?;
            seen.extend(class.0.iter().cloned());
            classes.push(class);
        }
    }
    Ok(classes)
}

pub fn census(
    order: usize,
    progress: &mut dyn FnMut(usize, usize),
) -> Result<Vec<Survey>, TooLarge> {
    let classes = classes(order)?;
    let cyclic = Class::of(&Square::cyclic(order))?;
    let surveys = classes.iter().enumerate().map(|(done, class)| {
        progress(done, classes.len());
        survey(class, *class == cyclic)
    });
    surveys.collect()
}

fn survey(class: &Class, is_cyclic: bool) -> Result<Survey, TooLarge> {
    let square = class.representative();
    let all = transversals::all(&square)?;
    let has_mate = transversals::mate(square.order(), &all, &mut |_, _| ()).is_some();
    Ok(Survey {
        fair_shading: shading::fair(&square)?,
        fair_shadings: shading::count_fair(&square)?,
        square: square.into(),
        reduced_squares: class.reduced_squares(),
        is_cyclic,
        transversals: all.len(),
        has_mate,
    })
}
