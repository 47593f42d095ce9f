//! Amounts of money, and how an organiser types a list of them.

use std::fmt;
use std::iter::Sum;

/// An amount in hundredths of any currency.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Money(pub u64);

impl Money {
    pub const MAX: Money = Money(100_000_000_000);

    /// Reads amounts that are separated by semicolons, by spaces, or by commas with a space. A bare
    /// comma could mean thousands or cents, so it is refused. The error is the text at fault.
    pub fn list(text: &str) -> Result<Vec<Money>, &str> {
        let parts = text.split([';', '\n']).flat_map(|part| part.split(", "));
        let mut amounts = Vec::new();
        for part in parts.map(|part| part.trim().trim_end_matches(',')) {
            let one = || Money::with_thousands(part).map(|amount| vec![amount]);
            amounts.extend(Money::falling(part).or_else(one).ok_or(part)?);
        }
        Ok(amounts)
    }

    /// Reads `300 200 100`. Prizes never rise, which tells such a list from `1 500`.
    fn falling(text: &str) -> Option<Vec<Money>> {
        let amounts: Vec<Money> =
            text.split_whitespace().map(Money::plain).collect::<Option<_>>()?;
        amounts.is_sorted_by(|first, second| first >= second).then_some(amounts)
    }

    /// Reads `1 500` or `2 500 000`, but not `1 500 750` or `50 100`, which may be several prizes.
    fn with_thousands(text: &str) -> Option<Money> {
        let (whole, _) = text.split_once('.').unwrap_or((text, ""));
        let groups = Vec::from_iter(whole.split_whitespace());
        let is_grouped = groups.first()?.len() <= 3
            && groups[1..].iter().all(|group| group.len() == 3)
            && (groups.last()?.starts_with('0') || (groups.len() == 2 && groups[0].len() == 1));
        Money::plain(&String::from_iter(text.split_whitespace())).filter(|_| is_grouped)
    }

    /// Reads `120`, `12.50` or `0.5`.
    fn plain(text: &str) -> Option<Money> {
        let (whole, cents) = text.split_once('.').unwrap_or((text, ""));
        let is_plain = cents.len() <= 2
            && (whole == "0" || whole.starts_with(|digit| ('1'..='9').contains(&digit)))
            && whole.bytes().chain(cents.bytes()).all(|byte| byte.is_ascii_digit());
        let amount = Money(format!("{whole}{cents:0<2}").parse().ok()?);
        (is_plain && (Money(1)..=Money::MAX).contains(&amount)).then_some(amount)
    }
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
