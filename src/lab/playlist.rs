//! The stops of a lesson plan in an address, such as `2,euler.1.10m,puzzle.4.7.5m`.
//!
//! The count comes first and each stop ends in `m`, so that a link cut short anywhere is refused,
//! not taken for a shorter plan. Which lessons there are is for the page to say.

use std::ops::RangeInclusive;

use crate::latin::puzzle::ORDERS;

pub const MAX_STOPS: usize = 40;
pub const MINUTES: RangeInclusive<usize> = 1..=90;
pub const SHEETS: RangeInclusive<usize> = 1..=999_999;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Screen {
    /// A lesson by its slug, and one of its steps counted from 0.
    Step(String, usize),
    Puzzle(ExitPuzzle),
}

/// The first puzzle of a worksheet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ExitPuzzle {
    pub order: usize,
    pub sheet: usize,
    pub is_hard: bool,
}

impl ExitPuzzle {
    /// It stands where a lesson's slug would.
    pub fn word(self) -> &'static str {
        if self.is_hard { "hard-puzzle" } else { "puzzle" }
    }
}

/// Each stop is a screen and its minutes.
pub fn write(stops: &[(Screen, usize)]) -> String {
    let mut text = stops.len().to_string();
    for (screen, minutes) in stops {
        text += &match screen {
            Screen::Step(slug, step) => format!(",{slug}.{}.{minutes}m", step + 1),
            Screen::Puzzle(puzzle @ ExitPuzzle { order, sheet, .. }) => {
                format!(",{}.{order}.{sheet}.{minutes}m", puzzle.word())
            }
        };
    }
    text
}

pub fn read(text: &str) -> Option<Vec<(Screen, usize)>> {
    // Some mail programs escape the commas.
    let text = text.replace("%2C", ",").replace("%2c", ",");
    let mut parts = text.split(',');
    let count = within(parts.next()?, 0..=MAX_STOPS)?;
    // A lone count other than 0 is what is left of a longer plan, and fails here.
    parts.map(stop).collect::<Option<Vec<_>>>().filter(|stops| stops.len() == count)
}

fn stop(text: &str) -> Option<(Screen, usize)> {
    let (screen, minutes) = text.strip_suffix('m')?.rsplit_once('.')?;
    let screen = match Vec::from_iter(screen.split('.'))[..] {
        [word @ ("puzzle" | "hard-puzzle"), order, sheet] => Screen::Puzzle(ExitPuzzle {
            order: within(order, ORDERS)?,
            sheet: within(sheet, SHEETS)?,
            is_hard: word != "puzzle",
        }),
        [slug, number] => Screen::Step(slug.into(), within(number, 1..=999)? - 1),
        _ => return None,
    };
    Some((screen, within(minutes, MINUTES)?))
}

fn within(digits: &str, range: RangeInclusive<usize>) -> Option<usize> {
    digits.parse().ok().filter(|number| range.contains(number))
}
