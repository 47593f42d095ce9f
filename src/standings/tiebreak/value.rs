//! The value of a tie-break as an exact fraction, so that rounding never parts two players.

use std::cmp::Ordering;
use std::fmt;

use crate::model::Points;

/// A product of two [`Points`] is a whole number of these parts.
pub(super) const PARTS: i64 = 10_000;

/// `parts` / (`PARTS` × `count`).
#[derive(Clone, Copy, Debug)]
pub struct Value {
    pub(super) parts: i64,
    pub(super) count: i64,
}

impl Value {
    pub const ZERO: Value = Value { parts: 0, count: 1 };

    pub fn whole(number: i64) -> Value {
        Value { parts: number * PARTS, count: 1 }
    }

    pub fn to_f64(self) -> f64 {
        self.parts as f64 / (PARTS * self.count) as f64
    }

    /// The value rounded to the three decimals with which it is written.
    pub fn rounded(self) -> f64 {
        (self.to_f64() * 1000.0).round() / 1000.0
    }

    /// Adds values as they are written, to three decimals, so that a printed sum adds up.
    pub fn sum_as_written(values: &[Value]) -> Value {
        const THOUSANDTH: i64 = PARTS / 1000;
        let rounded = |value: &Value| {
            let unit = THOUSANDTH * value.count;
            THOUSANDTH * (value.parts + unit / 2).div_euclid(unit)
        };
        Value { parts: values.iter().map(rounded).sum(), count: 1 }
    }

    pub(super) fn plus(self, other: Value) -> Value {
        let count =
            if self.count % other.count == 0 { self.count } else { self.count * other.count };
        Value {
            parts: self.parts * (count / self.count) + other.parts * (count / other.count),
            count,
        }
    }

    pub(super) fn over(self, count: usize) -> Value {
        Value { count: self.count * count as i64, ..self }
    }
}

impl From<Points> for Value {
    fn from(points: Points) -> Value {
        Value { parts: 100 * i64::from(points.hundredths()), count: 1 }
    }
}

impl Ord for Value {
    fn cmp(&self, other: &Value) -> Ordering {
        if self.count == other.count {
            return self.parts.cmp(&other.parts);
        }
        (i128::from(self.parts) * i128::from(other.count))
            .cmp(&(i128::from(other.parts) * i128::from(self.count)))
    }
}

impl PartialOrd for Value {
    fn partial_cmp(&self, other: &Value) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl PartialEq for Value {
    fn eq(&self, other: &Value) -> bool {
        self.cmp(other).is_eq()
    }
}

impl Eq for Value {}

/// `41½`, `33¼`, `27.333`.
impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let quarter = PARTS * self.count / 4;
        if self.parts < 0 || self.parts % quarter != 0 {
            return f.pad(&self.rounded().to_string());
        }
        let (whole, fraction) =
            (self.parts / quarter / 4, ["", "¼", "½", "¾"][(self.parts / quarter % 4) as usize]);
        f.pad(&if whole == 0 && !fraction.is_empty() {
            fraction.to_owned()
        } else {
            format!("{whole}{fraction}")
        })
    }
}
