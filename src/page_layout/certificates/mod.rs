//! Certificates, one to a sheet, and their words.

mod honours;
mod sheet;

use std::ops::Range;

use serde::{Deserialize, Serialize};

use self::honours::{Among, Certificate, Honours};
use self::sheet::{Sheet, spoken};
use super::Pages;
use crate::congress::Congress;
use crate::congress::clubs::ClubTotals;
use crate::model::{ByeKind, Entry, Points, Rank};
use crate::standings::clubs::ClubScore;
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
    Pages::drawn(all.len(), wanted, |index| printer.html(&all[index]))
}

/// The certificates of the best clubs over all the sections.
pub(super) fn of_best_clubs(event: &Congress, lang: Lang, wanted: Range<usize>) -> Pages {
    let Some(totals) = ClubTotals::of(event) else { return Pages::default() };
    let best = Vec::from_iter(honours::best_in_all(&totals));
    let sheet = |club: &ClubScore| {
        let parts = totals.sections.iter().zip(totals.parts(club));
        let parts = parts.filter_map(|(section, part)| {
            Some(format!("{} ({})", isolated(&section.name), part.as_ref()?.points))
        });
        Sheet {
            occasion: lang.congress_name(event),
            name: club.club.clone(),
            origin: Vec::from_iter(parts).join(" · "),
            honour: words::certificate_place(lang, club.rank.number(), club.rank.is_shared()),
            contest: words::certificate_among_all_teams(lang).into(),
            score: words::certificate_team_score(lang, club.points),
        }
    };
    Pages::drawn(best.len(), wanted, |index| sheet(best[index]).html(&event.first().details, lang))
}

impl Printer<'_> {
    fn html(&self, certificate: &Certificate) -> String {
        let (event, lang) = (self.event, self.lang);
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
            (spoken(player.name()), origin.to_owned(), self.score(certificate))
        };
        let (honour, contest) = self.honour(certificate.honour);
        Sheet { occasion: lang.event_name(event), name, origin, honour, contest, score }
            .html(&event.details, lang)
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
            Among::Board(board, _)
                if event.teams().is_some_and(|own| board == own.rules.boards) =>
            {
                (place, words::heading_reserves(lang).into())
            }
            Among::Board(board, _) => {
                (place, format!("{} {}", lang.heading(Heading::TeamBoard), board + 1))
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
    fn score(&self, certificate: &Certificate) -> String {
        // A board prize goes by the games that were played, without wins by forfeit.
        if let Some((Among::Board(_, won), _)) = certificate.honour {
            return match won.points {
                Points::ZERO => words::certificate_thanks(self.lang).into(),
                points => words::certificate_score(self.lang, points, won.games),
            };
        }
        let sheet = &self.honours.standings.sheets[certificate.index];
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
