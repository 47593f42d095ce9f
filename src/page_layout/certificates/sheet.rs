//! The drawing of one certificate. `style/certificates.css` sets it.

use crate::model::{Date, Details};
use crate::page_layout::{measure, page};
use crate::report::html::escaped;
use crate::text::{Lang, isolated, words};

/// What a certificate says, from the top down, as plain text.
pub struct Sheet<'a> {
    pub occasion: &'a str,
    pub name: String,
    /// A player's club, or a club's players.
    pub origin: String,
    pub honour: String,
    /// It is empty for a place in the event itself.
    pub contest: String,
    pub score: String,
}

impl Sheet<'_> {
    pub fn html(&self, details: &Details, lang: Lang) -> String {
        let logo =
            details.logo.as_ref().map(|logo| format!("<img alt=\"\" src=\"{}\">", logo.url()));
        let days = match [details.first_day, details.last_day] {
            [Some(first), Some(last)]
                if first != last && Date { day: last.day, ..first } == last =>
            {
                words::certificate_days(lang, first.day, &lang.date(last))
            }
            [Some(first), Some(last)] if first != last => {
                format!("{} – {}", lang.date(first), lang.date(last))
            }
            [first, last] => first.or(last).map(|day| lang.date(day)).unwrap_or_default(),
        };
        let line = |class: &str, text: &str| format!("<p class=\"{class}\">{}</p>", escaped(text));
        let fitted =
            |class: &str, text: &str| line(&format!("{class} {}", size(text)), &isolated(text));
        let signed = |what: &str, label: &str| {
            format!("<div><p>{what}</p><small>{}</small></div>", escaped(label))
        };
        let place = [&details.city, &days].into_iter().filter(|part| !part.is_empty());
        let place = Vec::from_iter(place.map(|part| escaped(part))).join("<br>");
        let body = [
            "<header>",
            &logo.unwrap_or_default(),
            &fitted("occasion", self.occasion),
            &format!("<h2>{}</h2></header><div>", words::certificate_heading(lang)),
            &line("awarded", words::certificate_awarded_to(lang)),
            &fitted("recipient", &self.name),
            &fitted("origin", &self.origin),
            "</div><div>",
            &line("honour", &self.honour),
            &line("contest", &self.contest),
            &line("scored", &self.score),
            "</div><footer>",
            &signed(&place, words::certificate_place_and_date(lang)),
            &seal(),
            &signed(
                "",
                &if details.arbiter.is_empty() {
                    words::certificate_arbiter(lang).to_owned()
                } else {
                    words::certificate_named_arbiter(lang, &spoken(&details.arbiter))
                },
            ),
            "</footer>",
        ];
        page("certificate", &body.concat())
    }
}

/// Turns a list's "Surname, Name" into the name as it is spoken.
pub fn spoken(name: &str) -> String {
    match Vec::from_iter(name.split(',').map(str::trim))[..] {
        [surname, given] => format!("{given} {surname}").trim().to_owned(),
        _ => name.to_owned(),
    }
}

/// Chooses the class of the largest type in which a name takes one line, or else two or more.
fn size(text: &str) -> &'static str {
    match measure::width(text) {
        0..1000 => "brief",
        1000..1350 => "longer",
        1350..3200 => "lengthy",
        _ => "endless",
    }
}

/// Draws a Latin square of order 5. Each symbol has a hue and a shape, so it survives black and white.
fn seal() -> String {
    const SHAPES: [&str; 5] = [
        "m5 2.6a2.4 2.4 0 1 0 .01 0z",
        "m5 2 3 3-3 3-3-3z",
        "m2.9 2.9h4.2v4.2h-4.2z",
        "m5 2.4 2.8 4.8h-5.6z",
        "m4.2 2.3h1.6v1.9h1.9v1.6h-1.9v1.9h-1.6v-1.9h-1.9v-1.6h1.9z",
    ];
    let cell = |at: usize| {
        let (row, column) = (at / 5, at % 5);
        // Each row is the one above, moved by a knight's move.
        let symbol = (column + 2 * row) % 5;
        format!(
            "<g class=hue-{symbol} transform=\"translate({column}0 {row}0)\"><rect width=10 height=10 /><path d=\"{}\"/></g>",
            SHAPES[symbol]
        )
    };
    format!(
        "<svg viewBox=\"0 0 50 50\" aria-hidden=true>{}</svg>",
        String::from_iter((0..25).map(cell))
    )
}
