//! How symbols are drawn and named. Each has a colour, and a mark that does without the colour.

use serde::{Deserialize, Serialize};

use super::Layer;
use crate::text::{Lang, words};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Look {
    #[default]
    Digits,
    Letters,
    Colours,
    Pieces,
    /// The sixteen court cards: ranks in the first layer, and suits in the second.
    Cards,
}

/// The symbols of one layer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Symbols {
    Digits,
    Latin,
    Greek,
    Shapes,
    Pieces,
    Ranks,
    Suits,
}

pub enum Glyph {
    Text(String),
    /// An SVG path in a box of 24 by 24.
    Path {
        outline: &'static str,
        hollow: bool,
        red: bool,
    },
}

const GREEK: &str = "αβγδεζηθικλμνξοπρστυφχψω";

/// An outline, and the message that names it, solid or hollow.
type Figure = (&'static str, fn(Lang, bool) -> String);

const SHAPES: [Figure; 6] = [
    ("M12 4a8 8 0 1 1 0 16 8 8 0 0 1 0-16z", words::figure_circle),
    ("M12 3.5l9 16H3z", words::figure_triangle),
    ("M5 5h14v14H5z", words::figure_square),
    ("M12 2.5l2.7 6.5 7 .6-5.3 4.6 1.6 6.8-6-3.6-6 3.6 1.6-6.8-5.3-4.6 7-.6z", words::figure_star),
    ("M9 3.5h6V9h5.5v6H15v5.5H9V15H3.5V9H9z", words::figure_cross),
    ("M12 21C-4 10 7-1 12 7.5 17-1 28 10 12 21z", words::figure_heart),
];

const PIECES: [Figure; 6] = [
    (
        "M11 1h2v2h2v2h-2v3c5-2 9 1 7 5l-3 5H7l-3-5c-2-4 2-7 7-5V5H9V3h2zM6 20h12v2H6z",
        words::figure_king,
    ),
    (
        "M2.5 7l5 5V3.5l3.2 7.5L12 2l1.3 9 3.2-7.5V12l5-5-4 11h-11zM6 20h12v2H6z",
        words::figure_queen,
    ),
    (
        "M5.5 3h3v2.5h2V3h3v2.5h2V3h3v5L16 10v5.5l1.5 2.5h-11L8 15.5V10L5.5 8zM6 20h12v2H6z",
        words::figure_rook,
    ),
    (
        "M12 1.5a1.6 1.6 0 0 1 1 2.9l1.2 1.4-3.2 4.5 1.8 1.2 2.9-3.9c2.3 3.4 1.3 6-1 7.4\
         l1.8 3h-9l1.8-3C5.5 12.5 6 9 11 4.4a1.6 1.6 0 0 1 1-2.9zM6 20h12v2H6z",
        words::figure_bishop,
    ),
    (
        "M7 18c0-3.5 4-4.5 4.5-8l-5 3-3-2.3L8 4.8l.5-3 2.7 2C17 4 19 10 18 18zM6 20h12v2H6z",
        words::figure_knight,
    ),
    (
        "M12 4a3.3 3.3 0 0 1 2 5.9l1.8 1.6h-2c0 3 1.5 5 3 6.5H7.2c1.5-1.5 3-3.5 3-6.5h-2L10 9.9A3.3 3.3 0 0 1 12 4zM6 20h12v2H6z",
        words::figure_pawn,
    ),
];

const RANKS: &str = "AKQJ";

/// Each suit's character and outline, and whether it is red.
const SUITS: [(char, &str, bool); 4] = [
    (
        '♠',
        "M12 2C9 7 3 9.5 3 14c0 4 5.5 5.5 8.3 1.8C11 19 10 21 8.5 22h7c-1.5-1-2.5-3-2.8-6.2C15.5 19.5 21 18 21 14c0-4.5-6-7-9-12z",
        false,
    ),
    ('♥', "M12 22C9 17 2.5 13 2.5 8c0-6 8-7 9.5-1 1.5-6 9.5-5 9.5 1 0 5-6.5 9-9.5 14z", true),
    ('♦', "M12 1.5Q15.5 7.5 20 12q-4.5 4.5-8 10.5Q8.5 16.5 4 12q4.5-4.5 8-10.5z", true),
    (
        '♣',
        "M9.8 10.5a4.5 4.5 0 1 1 4.4 0 4.5 4.5 0 1 1-1.5 5c.3 3.5 1.3 5.5 2.8 6.5h-7c1.5-1 2.5-3 2.8-6.5a4.5 4.5 0 1 1-1.5-5z",
        false,
    ),
];

/// The first eight are those of the rounds in the app's tables.
const HUES: [&str; 12] = [
    "#f2b653", "#86c8ef", "#63c6a0", "#ee8f6c", "#e6a7cc", "#f1e678", "#98a0ea", "#c9c5bc",
    "#b3d670", "#c59b76", "#b5ece6", "#fbd5c4",
];

impl Look {
    pub const ALL: [Look; 5] =
        [Look::Digits, Look::Letters, Look::Colours, Look::Pieces, Look::Cards];

    /// Whether it has enough symbols.
    pub fn suits(self, order: usize) -> bool {
        self == Look::Digits || self.symbols(Layer::First, order) != Symbols::Digits
    }

    /// Digits stand in for a set that is too small.
    pub fn symbols(self, layer: Layer, order: usize) -> Symbols {
        let (symbols, count) = match (self, layer) {
            (Look::Digits, Layer::First) => return Symbols::Digits,
            (Look::Cards, Layer::First) => (Symbols::Ranks, RANKS.len()),
            (Look::Cards, Layer::Second) if order <= SUITS.len() => return Symbols::Suits,
            (Look::Letters, Layer::Second) => (Symbols::Greek, GREEK.chars().count()),
            (Look::Letters, Layer::First) | (_, Layer::Second) => (Symbols::Latin, 26),
            (Look::Colours, Layer::First) => (Symbols::Shapes, 2 * SHAPES.len()),
            (Look::Pieces, Layer::First) => (Symbols::Pieces, 2 * PIECES.len()),
        };
        if order <= count { symbols } else { Symbols::Digits }
    }
}

impl Symbols {
    pub fn hue(symbol: usize) -> String {
        // Beyond the chosen ones, steps of the golden angle keep neighbours apart.
        let stepped = || format!("hsl({},62%,{}%)", symbol * 275 / 2 % 360, 68 + symbol % 3 * 8);
        HUES.get(symbol).map_or_else(stepped, |&hue| hue.to_owned())
    }

    /// Six solid figures come first, then the same six hollow.
    fn figure(self, symbol: usize) -> Option<(Figure, bool)> {
        let figures = match self {
            Symbols::Shapes => &SHAPES,
            Symbols::Pieces => &PIECES,
            _ => return None,
        };
        Some((figures[symbol % figures.len()], symbol >= figures.len()))
    }

    /// Writes a symbol as plain text, in which figures are numbers.
    pub fn text(self, symbol: usize) -> String {
        let letter = match self {
            Symbols::Latin => ('A'..='Z').nth(symbol),
            Symbols::Greek => GREEK.chars().nth(symbol),
            Symbols::Ranks => RANKS.chars().nth(symbol),
            Symbols::Suits => SUITS.get(symbol).map(|suit| suit.0),
            _ => None,
        };
        letter.map_or_else(|| (symbol + 1).to_string(), String::from)
    }

    pub fn glyph(self, symbol: usize) -> Glyph {
        if let (Symbols::Suits, Some(&(_, outline, red))) = (self, SUITS.get(symbol)) {
            return Glyph::Path { outline, hollow: false, red };
        }
        match self.figure(symbol) {
            Some(((outline, _), hollow)) => Glyph::Path { outline, hollow, red: false },
            None => Glyph::Text(self.text(symbol)),
        }
    }

    /// Names a symbol for use in a sentence.
    pub fn name(self, symbol: usize, lang: Lang) -> String {
        match self.figure(symbol) {
            Some(((_, name), hollow)) => name(lang, hollow),
            None if self == Symbols::Ranks => words::card_rank(lang, symbol),
            None if self == Symbols::Suits => words::card_suit(lang, symbol),
            None => self.text(symbol),
        }
    }
}
