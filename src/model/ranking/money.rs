//! Amounts of money, and what a prize consists of.

use std::fmt;
use std::iter::Sum;

/// An amount in hundredths of the event's currency.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Money(pub u64);

impl Money {
    pub const ZERO: Money = Money(0);
    pub const MAX: Money = Money(100_000_000_000);
}

impl Sum for Money {
    fn sum<I: Iterator<Item = Money>>(amounts: I) -> Money {
        Money(amounts.map(|amount| amount.0).sum())
    }
}

impl fmt::Display for Money {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.0 / 100, self.0 % 100) {
            (whole, 0) => write!(f, "{whole}"),
            (whole, cents) => write!(f, "{whole}.{cents:02}"),
        }
    }
}

/// A currency as the organiser writes it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Currency {
    /// A symbol, a code or a word, such as `£` or `CHF`.
    pub sign: String,
    pub follows_amount: bool,
}

impl Currency {
    /// Puts the sign beside an amount. Only a symbol in front stands without a space.
    pub fn beside(&self, amount: &str) -> String {
        match &self.sign {
            sign if self.follows_amount => format!("{amount}\u{a0}{sign}"),
            sign if sign.ends_with(|last: char| last.is_alphabetic() || last == '.') => {
                format!("{sign}\u{a0}{amount}")
            }
            sign => format!("{sign}{amount}"),
        }
    }
}

/// What is offered for one place: money, a trophy, or both.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Award {
    pub amount: Money,
    /// Whatever cannot be divided, such as a cup, a medal or a book. It is empty if there is none.
    pub trophy: String,
}

impl Award {
    pub fn has_trophy(&self) -> bool {
        !self.trophy.is_empty()
    }

    /// Puts a list in the order of its places. Money alone goes from the largest amount down, but
    /// a trophy has no price, so a list that has one keeps the order in which it was typed.
    pub fn by_place(list: &[Award]) -> Vec<&Award> {
        let mut list = Vec::from_iter(list);
        if !list.iter().any(|award| award.has_trophy()) {
            list.sort_unstable_by_key(|award| std::cmp::Reverse(award.amount));
        }
        list
    }
}

impl From<Money> for Award {
    fn from(amount: Money) -> Award {
        Award { amount, trophy: String::new() }
    }
}
