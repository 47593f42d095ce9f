//! The SVG elements of a cell. All are centred on its diagonal, so one number places each.

use crate::lab::{Glyph, Symbols};

pub const INK: &str = "#261f17";
pub const PAPER: &str = "#fffdf8";
const EDGE: &str = "#b3a488";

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
        &Glyph::Path { outline, hollow } => {
            let (corner, scale) = (centre as f32 - size as f32 / 2.0, size as f32 / 24.0);
            let fill = if hollow { PAPER } else { INK };
            format!(
                "<path transform=\"translate({corner} {corner}) scale({scale:.2})\" d=\"{outline}\" \
                 fill=\"{fill}\" stroke=\"{INK}\" stroke-linejoin=\"round\"/>"
            )
        }
    }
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
    format!(
        "<svg viewBox=\"0 0 40 40\" aria-hidden=\"true\" text-anchor=\"middle\" font-weight=\"600\" \
         fill=\"{INK}\">{}{}</svg>",
        tile(0, 40, &Symbols::hue(tint)),
        glyph(&symbols.glyph(symbol), 20, 28),
    )
}
