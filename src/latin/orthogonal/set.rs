//! The largest set of mutually orthogonal squares that our constructions give at any order.

use super::field::Field;
use super::{NoPair, pair};
use crate::latin::{Square, TooLarge};

/// Its squares are built one at a time, because a large set has millions of cells.
pub struct Set {
    order: usize,
    source: Source,
}

enum Source {
    /// MacNeish's product of the fields whose sizes are the order's prime powers.
    Fields(Vec<Field>),
    Listed(Vec<Square>),
}

impl Set {
    /// `order` is at least 1. Orders 2 and 6 have no pair, so their sets have one square.
    pub fn largest(order: usize) -> Result<Set, TooLarge> {
        let source = match pair(order) {
            Err(NoPair::TooLarge(limit)) => return Err(limit),
            Err(NoPair::CannotExist) => Source::Listed(vec![Square::cyclic(order)]),
            // The field of two elements would hold the product down to one square.
            Ok(pair) if order == 1 || order % 4 == 2 => Source::Listed(pair.into()),
            Ok(_) => Source::Fields(fields(order)),
        };
        Ok(Set { order, source })
    }

    pub fn size(&self) -> usize {
        match &self.source {
            Source::Fields(fields) => {
                fields.iter().map(Field::order).fold(self.order, Ord::min) - 1
            }
            Source::Listed(squares) => squares.len(),
        }
    }

    /// `index` is less than the size.
    pub fn square(&self, index: usize) -> Square {
        assert!(index < self.size());
        match &self.source {
            Source::Listed(squares) => squares[index].clone(),
            // A row, a column and a symbol each have one digit in every field.
            Source::Fields(fields) => Square::from_fn(self.order, |(row, column)| {
                let (mut symbol, mut unit) = (0, 1);
                for field in fields {
                    let digit = |number: usize| number / unit % field.order();
                    symbol += unit * field.line(index + 1, digit(row), digit(column));
                    unit *= field.order();
                }
                symbol
            }),
        }
    }

    pub fn squares(&self) -> impl Iterator<Item = Square> {
        (0..self.size()).map(|index| self.square(index))
    }
}

/// One field for each prime that divides `order`, as large as that prime's power in it.
fn fields(order: usize) -> Vec<Field> {
    let (mut fields, mut rest) = (Vec::new(), order);
    for prime in 2..=order {
        let mut power = 1;
        while rest.is_multiple_of(prime) {
            (rest, power) = (rest / prime, power * prime);
        }
        fields.extend(Field::new(power));
    }
    fields
}
