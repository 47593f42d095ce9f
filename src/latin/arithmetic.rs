//! The tables that arithmetic gives, modulo a number or in a finite field. They need not be Latin.

use super::Grid;
use super::orthogonal::{Field, Overlay};

/// A way to add and multiply the numbers below an order.
pub struct Arithmetic {
    order: usize,
    field: Option<Field>,
}

impl Arithmetic {
    /// `order` is at least 2.
    pub fn modulo(order: usize) -> Arithmetic {
        Arithmetic { order, field: None }
    }

    /// `None` unless `order` is a prime power.
    pub fn field(order: usize) -> Option<Arithmetic> {
        Field::new(order).map(|field| Arithmetic { order, field: Some(field) })
    }

    fn line(&self, slope: usize, x: usize, offset: usize) -> usize {
        match &self.field {
            Some(field) => field.line(slope, x, offset),
            None => (slope * x + offset) % self.order,
        }
    }

    pub fn product(&self, a: usize, b: usize) -> usize {
        self.line(a, b, 0)
    }

    /// The table of `slope` × row + column. In a field, `slope` is less than the order.
    pub fn table(&self, slope: usize) -> Grid {
        Grid::from_fn(self.order, |(row, column)| Some(self.line(slope, row, column)))
    }

    /// The tables of all the slopes but 0.
    pub fn tables(&self) -> Vec<Grid> {
        (1..self.order).map(|slope| self.table(slope)).collect()
    }

    /// Whether those tables are all Latin, and every two of them orthogonal.
    pub fn gives_complete_set(&self) -> bool {
        let tables = self.tables();
        tables.iter().enumerate().all(|(index, table)| {
            let is_mate = |other| Overlay::of(table, other).is_orthogonal();
            table.is_latin() && tables[..index].iter().all(is_mate)
        })
    }

    /// The multiplication table without 0. Rows, columns and symbols are each one less than the
    /// number that they stand for, and a product of 0 is a blank.
    pub fn products(&self) -> Grid {
        Grid::from_fn(self.order - 1, |(a, b)| self.product(a + 1, b + 1).checked_sub(1))
    }
}

pub fn are_coprime(a: usize, b: usize) -> bool {
    if b == 0 { a == 1 } else { are_coprime(b, a % b) }
}

pub fn is_prime(number: usize) -> bool {
    number > 1 && (2..number).all(|divisor| !number.is_multiple_of(divisor))
}
