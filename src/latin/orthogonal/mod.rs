//! Orthogonal squares: laid one on the other, they show every ordered pair of symbols once.

mod arrays;
mod differences;
mod field;
mod overlay;
mod set;

pub(super) use field::Field;
pub use overlay::Overlay;
pub use set::Set;

use super::{MAX_ORDER, Square, TooLarge, within};

/// A full set is built up to this order.
const MAX_SET_ORDER: usize = 64;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NoPair {
    /// Orders 2 and 6 have none.
    CannotExist,
    TooLarge(TooLarge),
}

/// How the pair of an order is built.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Method {
    /// Row + column and 2 × row + column, modulo an odd order.
    Cyclic,
    /// The same in the field of a power of 2.
    Field,
    /// Each cell of a pair of the first order holds a copy of a pair of the second.
    Product(usize, usize),
    /// From a quasi-difference matrix modulo the order less 3.
    Differences,
    /// Wilson's, for the order 3t + u.
    Wilson { t: usize, u: usize },
}

impl Method {
    /// `order` is at least 1.
    pub fn of(order: usize) -> Result<Method, NoPair> {
        within(order, MAX_ORDER).map_err(NoPair::TooLarge)?;
        let twos = 1 << order.trailing_zeros();
        match order {
            2 | 6 => Err(NoPair::CannotExist),
            10 | 14 => Ok(Method::Differences),
            _ if twos == 1 => Ok(Method::Cyclic),
            _ if twos == order => Ok(Method::Field),
            _ if twos > 2 => Ok(Method::Product(twos, order / twos)),
            _ => {
                let splits = (order.div_ceil(4)..=order / 3).map(|t| (t, order - 3 * t));
                let mut fitting = splits.filter(|&(t, u)| is_prime_power(t) && u != 2 && u != 6);
                let (t, u) = fitting.next_back().expect("every order from 18 to the limit splits");
                Ok(Method::Wilson { t, u })
            }
        }
    }
}

fn is_prime_power(order: usize) -> bool {
    field::characteristic(order).is_some()
}

/// `order` is at least 1.
pub fn pair(order: usize) -> Result<[Square; 2], NoPair> {
    let mut symbols = vec![[0; 2]; order.min(MAX_ORDER).pow(2)];
    for [row, column, first, second] in arrays::array(order)? {
        symbols[row * order + column] = [first, second];
    }
    Ok([0, 1].map(|i| Square::from_fn(order, |(row, column)| symbols[row * order + column][i])))
}

/// The q − 1 squares a × row + column over the field of q elements, any two of them orthogonal.
/// `None` unless `order` is a prime power.
pub fn full_set(order: usize) -> Result<Option<Vec<Square>>, TooLarge> {
    within(order, MAX_SET_ORDER)?;
    Ok(Field::new(order).map(|field| {
        let square = |a| Square::from_fn(order, |(row, column)| field.line(a, row, column));
        (1..order).map(square).collect()
    }))
}
