//! Exact points, and the scoring systems that award them.

use std::fmt;
use std::iter::Sum;
use std::ops::{Add, AddAssign, Sub};

use super::{ByeKind, Score};

/// An exact number of points, counted in hundredths.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Points(i32);

impl Points {
    pub const ZERO: Points = Points(0);
    pub const HALF: Points = Points(50);
    pub const ONE: Points = Points(100);

    pub const fn from_tenths(tenths: i32) -> Points {
        Points(tenths * 10)
    }

    pub const fn from_hundredths(hundredths: i32) -> Points {
        Points(hundredths)
    }

    pub const fn hundredths(self) -> i32 {
        self.0
    }

    pub const fn times(self, count: usize) -> Points {
        Points(self.0 * count as i32)
    }

    /// This is for JSON and spreadsheets only, so that all arithmetic stays exact.
    pub fn to_f64(self) -> f64 {
        f64::from(self.0) / 100.0
    }

    /// Reads `3`, `2.5`, `2,5`, `2½` or `½`: up to 9999, with one decimal at most.
    pub fn parse(text: &str) -> Option<Points> {
        let text = text.trim().replace('½', ".5");
        let (whole, fraction) = text.split_once(['.', ',']).unwrap_or((&text, ""));
        let digits = format!("{whole}{fraction}");
        let fraction = fraction.trim_end_matches('0');
        let is_number = !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit());
        (is_number && whole.len() <= 4 && fraction.len() <= 1).then(|| {
            let value = |digits: &str| digits.parse::<i32>().unwrap_or(0);
            Points::from_tenths(value(whole) * 10 + value(fraction))
        })
    }

    /// Reads the same with a sign in front, if there is one.
    pub fn parse_signed(text: &str) -> Option<Points> {
        match text.trim().strip_prefix(['-', '−']) {
            Some(amount) => Points::parse(amount).map(|amount| Points::ZERO - amount),
            None => Points::parse(text.trim().trim_start_matches('+')),
        }
    }
}

/// Points are shown as chess players write them: `5½`, `½`, `3`, and `2.4` only where no half will
/// do.
impl fmt::Display for Points {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let sign = if self.0 < 0 { "−" } else { "" };
        let (whole, hundredths) = (self.0.abs() / 100, self.0.abs() % 100);
        f.pad(&match (whole, hundredths) {
            (_, 0) => format!("{sign}{whole}"),
            (0, 50) => format!("{sign}½"),
            (_, 50) => format!("{sign}{whole}½"),
            _ if hundredths % 10 == 0 => format!("{sign}{whole}.{}", hundredths / 10),
            _ => format!("{sign}{whole}.{hundredths:02}"),
        })
    }
}

impl Add for Points {
    type Output = Points;

    fn add(self, other: Points) -> Points {
        Points(self.0 + other.0)
    }
}

impl AddAssign for Points {
    fn add_assign(&mut self, other: Points) {
        self.0 += other.0;
    }
}

impl Sub for Points {
    type Output = Points;

    fn sub(self, other: Points) -> Points {
        Points(self.0 - other.0)
    }
}

impl Sum for Points {
    fn sum<I: Iterator<Item = Points>>(points: I) -> Points {
        points.fold(Points::ZERO, Add::add)
    }
}

/// What each kind of result is worth.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Scoring {
    /// A win, on the board or by forfeit, and a full-point bye.
    pub win: Points,
    /// A draw and a half-point bye.
    pub draw: Points,
    /// A game played and lost.
    pub loss: Points,
    /// A loss by forfeit and a missed round.
    pub absence: Points,
    /// The bye that a Swiss pairing gives to the odd player.
    pub bye: Points,
}

impl Scoring {
    pub const CLASSICAL: Scoring = Scoring::new(Points::ONE, Points::HALF, Points::ZERO);
    pub const FOOTBALL: Scoring = Scoring::new(Points(300), Points::ONE, Points::ZERO);
    /// The most that one result may be worth.
    pub const MAX: Points = Points(9_900);

    /// The rest takes FIDE's defaults: nothing for an absence, and a win for the bye.
    pub const fn new(win: Points, draw: Points, loss: Points) -> Scoring {
        Scoring { win, draw, loss, absence: Points::ZERO, bye: win }
    }

    /// A win beats a loss, a draw lies between them, and nothing is worth more than a win.
    pub fn is_sound(&self) -> bool {
        let Scoring { win, draw, loss, absence, bye } = *self;
        [Points::ZERO, loss, draw, win, Scoring::MAX].is_sorted()
            && loss < win
            && [Points::ZERO, absence, draw].is_sorted()
            && [Points::ZERO, bye, win].is_sorted()
    }

    pub fn for_score(&self, score: Score) -> Points {
        match score {
            Score::Win => self.win,
            Score::Draw => self.draw,
            Score::Loss => self.loss,
        }
    }

    pub fn for_bye(&self, kind: ByeKind) -> Points {
        match kind {
            ByeKind::Allocated => self.bye,
            ByeKind::Full => self.win,
            ByeKind::Half => self.draw,
            ByeKind::Absent => self.absence,
            ByeKind::Rest => Points::ZERO,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn points_read_back_as_they_print() {
        for tenths in 0..400 {
            let points = Points::from_tenths(tenths);
            assert_eq!(Points::parse(&points.to_string()), Some(points));
        }
        assert_eq!(Points::from_tenths(55).to_string(), "5½");
        assert_eq!(Points::parse("2,50"), Some(Points::from_tenths(25)));
    }

    #[test]
    fn anything_else_is_no_number_of_points() {
        for text in ["", ".", "-1", "1.25", "1e2", "½½", "1.2.3", "99999", "one"] {
            assert_eq!(Points::parse(text), None, "{text}");
        }
    }
}
