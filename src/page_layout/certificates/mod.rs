//! Certificates, one to a sheet. `style/certificates.css` sets them.

mod honours;

use std::ops::Range;

use serde::{Deserialize, Serialize};

use self::honours::{Among, Certificate, Honours};
use super::{Pages, measure, page};
use crate::model::{ByeKind, Date, Entry, Rank};
use crate::report::html::escaped;
use crate::standings::prizes::Contest;
use crate::text::{Heading, Lang, isolated, words};
use crate::tournament::systems::Competitors;
use crate::tournament::{Stage, Tournament};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Recipients {
    Winners,
    Everyone,
}

impl Recipients {
    /// There are no winners until the end, but certificates for taking part can be printed ahead.
    pub(super) fn all(event: &Tournament) -> Vec<Recipients> {
        let winners = (event.stage() == Stage::Finished).then_some(Recipients::Winners);
        winners.into_iter().chain(event.has_started().then_some(Recipients::Everyone)).collect()
    }

    pub(super) fn title(self, lang: Lang) -> &'static str {
        match self {
            Recipients::Winners => words::title_winners_certificates(lang),
            Recipients::Everyone => words::title_all_certificates(lang),
        }
    }
}

struct Printer<'a> {
    event: &'a Tournament,
    lang: Lang,
    honours: Honours<'a>,
}

pub(super) fn pages(event: &Tournament, to: Recipients, lang: Lang, wanted: Range<usize>) -> Pages {
    let honours = Honours::of(event, lang);
    let all = honours.certificates(to);
    let printer = Printer { event, lang, honours };
    Pages::drawn(all.len(), wanted, |index| page("certificate", &printer.html(&all[index])))
}

impl Printer<'_> {
    fn html(&self, certificate: &Certificate) -> String {
        let (event, lang, details) = (self.event, self.lang, &self.event.details);
        let (name, origin, score) = if certificate.is_for_club() {
            let club = &self.honours.clubs[certificate.index];
            let names = club.players.iter().map(|&player| spoken(event.players[player].name()));
            let score = words::certificate_team_score(lang, club.points);
            (club.club.clone(), Vec::from_iter(names).join(" · "), score)
        } else {
            let player = &event.players[certificate.index];
            let origin = match event.competitors() {
                Competitors::Individuals => &player.profile.club,
                Competitors::Teams(_) => player.profile.team_name(),
                Competitors::Sides(_) => lang.team(event, player.side),
            };
            (spoken(player.name()), origin.to_owned(), self.score(certificate.index))
        };
        let (honour, contest) = self.honour(certificate.honour);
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
        [
            "<header>",
            &logo.unwrap_or_default(),
            &fitted("occasion", lang.event_name(event)),
            &format!("<h2>{}</h2></header><div>", words::certificate_heading(lang)),
            &line("awarded", words::certificate_awarded_to(lang)),
            &fitted("recipient", &name),
            &fitted("origin", &origin),
            "</div><div>",
            &line("honour", &honour),
            &line("contest", &contest),
            &line("scored", &score),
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
        ]
        .concat()
    }

    /// Returns what was achieved, and in which contest unless that is the event itself.
    fn honour(&self, honour: Option<(Among, Rank)>) -> (String, String) {
        let (event, lang) = (self.event, self.lang);
        let Some((among, rank)) = honour else {
            return (words::certificate_taking_part(lang).into(), String::new());
        };
        let (number, is_shared) = (rank.number(), rank.is_shared());
        let place = words::certificate_place(lang, number, is_shared);
        match among {
            Among::Board(board) if event.teams().is_some_and(|own| board == own.rules.boards) => {
                (place, words::heading_reserves(lang).into())
            }
            Among::Board(board) => {
                (place, format!("{} {}", lang.heading(Heading::Board), board + 1))
            }
            Among::Contest(Contest::Overall) => (place, String::new()),
            Among::Contest(Contest::Clubs) => (place, words::certificate_among_teams(lang).into()),
            Among::Contest(Contest::Category(index)) => {
                let category = &event.ranking.categories[index];
                let prize = words::certificate_prize(lang, number, is_shared);
                let honour = if category.prizes.is_empty() { place } else { prize };
                (honour, words::certificate_in_category(lang, &category.name))
            }
        }
    }

    /// A score of nothing is no keepsake, so it is left out.
    fn score(&self, player: usize) -> String {
        let sheet = &self.honours.standings.sheets[player];
        let is_round =
            |entry: &&Entry| !matches!(entry, Entry::Bye(ByeKind::Absent | ByeKind::Rest));
        if self.honours.is_over && self.event.ranks_by_points() && sheet.wins + sheet.draws > 0 {
            let rounds = sheet.record.iter().filter(is_round).count();
            words::certificate_score(self.lang, sheet.points, rounds)
        } else {
            words::certificate_thanks(self.lang).into()
        }
    }
}

/// Turns a list's "Surname, Name" into the name as it is spoken.
fn spoken(name: &str) -> String {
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
