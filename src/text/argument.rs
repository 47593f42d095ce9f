//! The values that a message can be given, with the names that the catalogues use for their types.

use std::borrow::Cow;

use fluent_bundle::FluentValue;
use fluent_bundle::types::{FluentNumber, FluentNumberOptions};

use crate::model::{BoardIndex, Colour, Points, Rank, RoundIndex};

pub enum Argument<'a> {
    String(&'a str),
    Number(Number),
    Points(Points),
    /// Chooses between the variants `[white]` and `[black]`.
    Colour(Colour),
    /// Chooses between the variants `[yes]` and `[no]`.
    Boolean(bool),
}

/// A whole number, which chooses a plural form and is written as the language writes numbers.
pub struct Number(f64);

macro_rules! numbers_from {
    ($($whole:ty),*) => {$(
        impl From<$whole> for Number {
            fn from(whole: $whole) -> Number {
                Number(whole as f64)
            }
        }

        impl From<&$whole> for Number {
            fn from(whole: &$whole) -> Number {
                Number::from(*whole)
            }
        }
    )*};
}

numbers_from!(u8, u16, u32, u64, usize, i32, i64);

/// These are written as people call them, from 1.
macro_rules! numbers_of {
    ($($counted:ty),*) => {$(
        impl From<$counted> for Number {
            fn from(counted: $counted) -> Number {
                counted.number().into()
            }
        }
    )*};
}

numbers_of!(RoundIndex, BoardIndex, Rank);

impl<'a> Argument<'a> {
    pub(super) fn value(&self) -> FluentValue<'a> {
        match *self {
            Argument::String(text) => isolated(text).into(),
            Argument::Number(Number(whole)) => whole.into(),
            Argument::Points(points) => {
                // The variant `[0.5]` matches only a number that has one decimal.
                let minimum_fraction_digits = (points.hundredths() % 100 != 0).then_some(1);
                let options = FluentNumberOptions { minimum_fraction_digits, ..Default::default() };
                FluentNumber::new(points.to_f64(), options).into()
            }
            Argument::Colour(Colour::White) => "white".into(),
            Argument::Colour(Colour::Black) => "black".into(),
            Argument::Boolean(true) => "yes".into(),
            Argument::Boolean(false) => "no".into(),
        }
    }
}

/// A name as it must stand in a sentence. One in a right-to-left script is put between Unicode's
/// isolates, or it would carry the figures and arrows beside it along and turn 0–1 into 1–0. A text
/// whose right-to-left parts are isolated already is left as it is.
pub fn isolated(name: &str) -> Cow<'_, str> {
    let mut depth = 0_usize;
    for letter in name.chars() {
        match letter {
            '\u{2068}' => depth += 1,
            '\u{2069}' => depth = depth.saturating_sub(1),
            _ if depth == 0 && is_right_to_left(letter) => {
                return format!("\u{2068}{name}\u{2069}").into();
            }
            _ => {}
        }
    }
    name.into()
}

fn is_right_to_left(letter: char) -> bool {
    matches!(letter,
        '\u{590}'..='\u{8ff}' | '\u{fb1d}'..='\u{fdff}' | '\u{fe70}'..='\u{fefc}'
        | '\u{10800}'..='\u{10fff}' | '\u{1e800}'..='\u{1efff}'
        // The marks, embeddings and overrides that ask for that direction.
        | '\u{200f}' | '\u{202b}' | '\u{202e}')
}
