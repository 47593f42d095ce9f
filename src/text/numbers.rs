//! Numbers and lists, as each language writes them.

use super::{Lang, isolated, words};

/// Ratings and years have four digits, and are not written in groups.
const GROUPED_FROM: u64 = 10_000;
/// A longer list ends in the number of the rest.
const LISTED: usize = 6;

/// Joins the parts that are not empty: `Swiss · 37 players · Uppsala`.
pub fn dotted(parts: &[&str]) -> String {
    Vec::from_iter(parts.iter().copied().filter(|part| !part.is_empty())).join(" · ")
}

impl Lang {
    /// Writes a number with the language's decimal sign.
    pub fn decimal(self, number: impl ToString) -> String {
        number.to_string().replace('.', words::decimal_sign(self))
    }

    /// The sign between the cells of a CSV file, as spreadsheets in the language expect it.
    pub fn csv_delimiter(self) -> u8 {
        words::csv_delimiter(self).bytes().next().unwrap_or(b',')
    }

    /// Writes a whole number, in groups of three digits if it is long.
    pub fn whole(self, number: i64) -> String {
        let sign = if number < 0 { "−" } else { "" };
        let digits = number.unsigned_abs().to_string();
        let digits =
            if number.unsigned_abs() < GROUPED_FROM { digits } else { self.grouped(digits) };
        format!("{sign}{digits}")
    }

    /// Writes any number of digits in groups of three.
    pub fn grouped(self, digits: impl ToString) -> String {
        let digits = digits.to_string();
        let groups = digits.as_bytes().rchunks(3).rev().map(String::from_utf8_lossy);
        Vec::from_iter(groups).join(words::digit_group_separator(self))
    }

    /// Writes a list: `3`, `3 and 7`, `1, 3 and 7`. A long list ends in `and 12 more`.
    pub fn list<T: ToString>(self, items: impl IntoIterator<Item = T>) -> String {
        self.listed(items.into_iter().map(|item| isolated(&item.to_string()).into()).collect())
    }

    fn listed(self, items: Vec<String>) -> String {
        match &items[..] {
            [] => String::new(),
            [only] => only.clone(),
            [others @ .., last] if others.len() <= LISTED => {
                words::list_with_last(self, &others.join(", "), last)
            }
            _ => words::list_with_more(self, &items[..LISTED].join(", "), items.len() - LISTED),
        }
    }
}
