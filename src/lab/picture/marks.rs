//! The SVG elements of a cell. All are centred on its diagonal, so one number places each.

use crate::lab::{Glyph, Symbols};

pub const INK: &str = "#261f17";
pub const PAPER: &str = "#fffdf8";
const EDGE: &str = "#b3a488";
const RED: &str = "#c0201a";
const HINT: &str = "#1560bd";

pub fn escape(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('"', "&quot;")
}

fn rectangle(start: usize, side: usize, paint: &str) -> String {
    format!(
        "<rect x=\"{start}\" y=\"{start}\" width=\"{side}\" height=\"{side}\" rx=\"4\" {paint}/>"
    )
}

pub fn tile(start: usize, side: usize, fill: &str) -> String {
    rectangle(start, side, &format!("class=\"tile\" fill=\"{fill}\""))
}

pub fn outlined(fill: &str) -> String {
    rectangle(1, 38, &format!("fill=\"{fill}\" stroke=\"{EDGE}\" stroke-width=\".5\""))
}

pub fn blank() -> String {
    outlined(PAPER).replacen("<rect", "<rect class=\"blank\"", 1)
}

/// A small tile on a large one, which may be of the same colour.
pub fn inset(start: usize, side: usize, fill: &str) -> String {
    rectangle(start, side, &format!("class=\"tile\" fill=\"{fill}\" stroke=\"{PAPER}\""))
}

/// A fault is `dashed`, so that it shows without its colour.
pub fn ring(colour: &str, dashed: bool) -> String {
    let dashes = if dashed { " stroke-dasharray=\"5 2.5\"" } else { "" };
    rectangle(2, 36, &format!("fill=\"none\" stroke=\"{colour}\" stroke-width=\"2.5\"{dashes}"))
}

/// Fits a box whose side is `size`.
pub fn glyph(glyph: &Glyph, centre: usize, size: usize) -> String {
    match glyph {
        Glyph::Text(text) => {
            let size = (size * 5 / 6).min(size * 3 / 2 / text.chars().count());
            format!(
                "<text x=\"{centre}\" y=\"{centre}\" dy=\".34em\" font-size=\"{size}\">{text}</text>"
            )
        }
        &Glyph::Path { outline, hollow, red } => {
            let (corner, scale) = (centre as f32 - size as f32 / 2.0, size as f32 / 24.0);
            let ink = if red { RED } else { INK };
            let fill = if hollow { PAPER } else { ink };
            format!(
                "<path transform=\"translate({corner} {corner}) scale({scale:.2})\" d=\"{outline}\" \
                 fill=\"{fill}\" stroke=\"{ink}\" stroke-linejoin=\"round\"/>"
            )
        }
    }
}

/// Draws something made for a whole cell at another corner and size.
fn shrunk(drawing: &str, [x, y]: [f32; 2], side: f32) -> String {
    format!("<g transform=\"translate({x:.1} {y:.1}) scale({:.3})\">{drawing}</g>", side / 40.0)
}

pub fn pencilled(symbols: Symbols, symbol: usize, corner: [f32; 2], side: f32) -> String {
    let mark = tile(1, 38, &tint(symbols, symbol)) + &glyph(&symbols.glyph(symbol), 20, 38);
    format!("<g class=\"pencil\">{}</g>", shrunk(&mark, corner, side))
}

/// The sign of a locked clue, in the top right corner.
pub fn padlock() -> String {
    format!(
        "<g class=\"given\" opacity=\".6\"><path d=\"M31 6h5v3.8h-5z\"/><path fill=\"none\" \
         d=\"M32.1 6V4.8a1.4 1.4 0 0 1 2.8 0V6\" stroke=\"{INK}\" stroke-width=\".8\"/></g>"
    )
}

/// The sign of a picked cell: a circle round its symbol.
pub fn circle() -> String {
    format!(
        "<circle cx=\"20\" cy=\"20\" r=\"15\" fill=\"none\" stroke=\"{INK}\" stroke-width=\"2.5\"/>"
    )
}

/// The frame of a cell that a hint speaks of. It is double, so that it shows without its colour.
pub fn hinted() -> String {
    let frame = |colour, width| {
        rectangle(3, 34, &format!("fill=\"none\" stroke=\"{colour}\" stroke-width=\"{width}\""))
    };
    format!("<g class=\"hinted\">{}{}</g>", frame(HINT, 4), frame(PAPER, 1))
}

/// A playing card, which may still lack its rank or its suit.
pub fn card(rank: Option<usize>, suit: Option<usize>) -> String {
    let pip = suit.map(|suit| Symbols::Suits.glyph(suit));
    let is_red = matches!(pip, Some(Glyph::Path { red: true, .. }));
    let draw = |shape: &Glyph, [x, y]: [f32; 2], side: f32| {
        shrunk(&glyph(shape, 20, 40), [x - side / 2.0, y - side / 2.0], side)
    };
    let pip = |centre, side| pip.as_ref().map_or_else(String::new, |pip| draw(pip, centre, side));
    let letter = rank.map(|rank| draw(&Symbols::Ranks.glyph(rank), [9.5, 7.5], 12.5));
    let index = letter.unwrap_or_default() + &pip([9.0, 16.0], 6.0);
    // The king and the queen have the crowns of the chess pieces, and the jack is a knight.
    let figure = rank.and_then(|rank| [None, Some(0), Some(1), Some(4)][rank]);
    let middle = match figure.map(|piece| Symbols::Pieces.glyph(piece)) {
        Some(Glyph::Path { outline, .. }) => {
            let figure = Glyph::Path { outline, hollow: true, red: is_red };
            draw(&figure, [20.0, 13.5], 12.0) + &pip([20.0, 26.5], 13.0)
        }
        _ => pip([20.0, 20.0], 17.0),
    };
    format!(
        "<rect x=\"4\" y=\"1\" width=\"32\" height=\"38\" rx=\"3\" fill=\"#fff\" stroke=\"{EDGE}\" \
         stroke-width=\".6\"/><g fill=\"{}\">{index}<g transform=\"rotate(180 20 20)\">{index}</g></g>{middle}",
        if is_red { RED } else { INK }
    )
}

pub fn label(text: &str, [x, y]: [isize; 2], size: usize, class: &str) -> String {
    let text = escape(text);
    format!(
        "<text class=\"{class}\" x=\"{x}\" y=\"{y}\" dy=\".34em\" font-size=\"{size}\">{text}</text>"
    )
}

/// One symbol on its colour, as a whole `svg` element.
pub fn swatch(symbols: Symbols, symbol: usize) -> String {
    tinted(symbols, symbol, symbol)
}

/// The same on the colour of the symbol `tint`.
pub fn tinted(symbols: Symbols, symbol: usize, tint: usize) -> String {
    let ground = match symbols {
        Symbols::Suits => outlined(PAPER),
        _ => tile(0, 40, &Symbols::hue(tint)),
    };
    element(&(ground + &glyph(&symbols.glyph(symbol), 20, 28)))
}

/// Suits have colours of their own, and stand on white.
fn tint(symbols: Symbols, symbol: usize) -> String {
    if symbols == Symbols::Suits { PAPER.into() } else { Symbols::hue(symbol) }
}

/// The drawing of one cell as a whole `svg` element.
pub fn element(drawing: &str) -> String {
    format!(
        "<svg viewBox=\"0 0 40 40\" aria-hidden=\"true\" text-anchor=\"middle\" font-weight=\"600\" \
         fill=\"{INK}\">{drawing}</svg>"
    )
}
