//! Certificates, one to a sheet. `style/certificates.css` sets them.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::{Pages, measure, page};
use crate::model::{ByeKind, Date, Entry, Rank};
use crate::report::html::escaped;
use crate::sorting::Sort;
use crate::standings::clubs::{ClubScore, Clubs};
use crate::standings::prizes::{Contest, PrizeList};
use crate::standings::{Separation, Standings, TeamScore, boards};
use crate::text::{Heading, Lang, isolated, words};
use crate::tournament::systems::{Competitors, Teams};
use crate::tournament::{Stage, Tournament};

/// How many places are honoured in a list that has no prizes.
const PODIUM: usize = 3;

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

/// Who gets a certificate, and for what.
struct Certificate {
    /// The player's index in the starting order, or the club's in its table.
    index: usize,
    honour: Option<(Among, Rank)>,
}

/// Among whom a place was won.
#[derive(Clone, Copy)]
enum Among {
    Contest(Contest),
    /// The players of the board with this index in a team event. The reserves come after the last.
    Board(usize),
}

struct Printer<'a> {
    event: &'a Tournament,
    lang: Lang,
    standings: Standings,
    clubs: Vec<ClubScore>,
    is_over: bool,
}

pub(super) fn pages(event: &Tournament, to: Recipients, lang: Lang, wanted: Range<usize>) -> Pages {
    let standings = Standings::of(event);
    let clubs = match event.competitors() {
        Competitors::Individuals => Clubs::of(event, &standings).ranked,
        Competitors::Teams(teams) => best_teams(event, teams, &standings),
        Competitors::Sides(_) => winning_side(event, &standings, lang).into_iter().collect(),
    };
    let is_over = event.stage() == Stage::Finished;
    let printer = Printer { event, lang, standings, clubs, is_over };
    let mut all = match event.teams() {
        _ if !is_over => Vec::new(),
        Some(teams) => printer.team_winners(teams),
        None => printer.winners(),
    };
    if to == Recipients::Everyone {
        all.extend(printer.others(&all));
    }
    Pages::drawn(all.len(), wanted, |index| page("certificate", &printer.html(&all[index])))
}

/// The winner of a match between two teams is honoured as a club is.
fn winning_side(event: &Tournament, standings: &Standings, lang: Lang) -> Option<ClubScore> {
    let (side, _) = TeamScore::leader(event)?;
    let has_played =
        |&at: &usize| event.players[at].side == side && standings.sheets[at].took_part();
    Some(ClubScore {
        rank: Rank::sole(0),
        separation: Separation::Points,
        club: lang.team(event, side).to_owned(),
        points: TeamScore::of(event).total()[side as usize],
        players: (0..event.players.len()).filter(has_played).collect(),
    })
}

/// So are the top three of many teams, each with the points of its players.
fn best_teams(event: &Tournament, teams: &Teams, standings: &Standings) -> Vec<ClubScore> {
    let table = Standings::of(&teams.competition);
    let honoured = table.lines().into_iter().filter_map(|line| {
        let rank = line.rank.filter(|rank| rank.number() <= PODIUM)?;
        let team = &teams.competition.players[line.player];
        let roster = teams.roster(team.id).iter().filter_map(|&id| event.index_of(id));
        let players = Vec::from_iter(roster.filter(|&at| standings.sheets[at].took_part()));
        let points = players.iter().map(|&at| standings.sheets[at].points).sum();
        let club = team.name().to_owned();
        Some(ClubScore { rank, separation: line.separation, club, points, players })
    });
    honoured.collect()
}

impl Printer<'_> {
    /// The best teams, and the winner of each board.
    fn team_winners(&self, teams: &Teams) -> Vec<Certificate> {
        let certificate = |index, among, rank| Certificate { index, honour: Some((among, rank)) };
        let mut all = Vec::new();
        for (index, team) in self.clubs.iter().enumerate() {
            all.push(certificate(index, Among::Contest(Contest::Clubs), team.rank));
        }
        for (board, class) in boards::by_board(self.event, teams).iter().enumerate() {
            all.extend(class.iter().filter_map(|own| {
                let rank = own.rank.filter(|rank| rank.number() == 1)?;
                Some(certificate(self.event.index_of(own.player)?, Among::Board(board), rank))
            }));
        }
        all
    }

    /// The winners of prizes, and the top three overall if those places have none. In an event
    /// without any prizes, the top three of each category are honoured too.
    fn winners(&self) -> Vec<Certificate> {
        let (event, standings) = (self.event, &self.standings);
        let certificate = |index, contest, rank| Certificate {
            index,
            honour: Some((Among::Contest(contest), rank)),
        };
        let mut winners = PrizeList::of(event, standings).winners(event, standings);
        winners.extend(PrizeList::of_clubs(event, &self.clubs).winning_clubs(&self.clubs));
        let mut all =
            Vec::from_iter(winners.iter().map(|won| certificate(won.index, won.contest, won.rank)));
        if event.competitors().squads().is_some() && event.ranking.clubs.prizes.is_empty() {
            all.extend(self.clubs.first().map(|side| certificate(0, Contest::Clubs, side.rank)));
        }
        if !event.ranking.prizes.is_empty() {
            return all;
        }
        let has_prizes = event.ranking.prize_lists().any(|list| !list.is_empty());
        let categories = event.ranking.categories.iter().enumerate().filter(|_| !has_prizes);
        let categories = categories.map(|(index, own)| (Contest::Category(index), Some(own)));
        for (contest, category) in [(Contest::Overall, None)].into_iter().chain(categories) {
            let lines = standings.lines_among(|player| {
                standings.sheets[player].took_part()
                    && category.is_none_or(|own| event.is_in(own, &event.players[player].profile))
            });
            all.extend(lines.iter().filter_map(|line| {
                let rank = line.rank.filter(|rank| rank.number() <= PODIUM)?;
                Some(certificate(line.player, contest, rank))
            }));
        }
        all
    }

    /// Everyone else who has played or may yet play, in the order of their names.
    fn others(&self, winners: &[Certificate]) -> Vec<Certificate> {
        let mut players = Vec::from_iter(self.standings.lines().iter().map(|line| line.player));
        players.retain(|&player| {
            let sheet = &self.standings.sheets[player];
            (sheet.took_part() || !(self.is_over || sheet.withdrawn))
                && !winners.iter().any(|own| own.index == player && !own.is_for_club())
        });
        players.order_by_key(|&player| self.event.players[player].name().to_lowercase());
        players.into_iter().map(|index| Certificate { index, honour: None }).collect()
    }

    fn html(&self, certificate: &Certificate) -> String {
        let (event, lang, details) = (self.event, self.lang, &self.event.details);
        let (name, origin, score) = if certificate.is_for_club() {
            let club = &self.clubs[certificate.index];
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
        let sheet = &self.standings.sheets[player];
        let is_round =
            |entry: &&Entry| !matches!(entry, Entry::Bye(ByeKind::Absent | ByeKind::Rest));
        if self.is_over && self.event.ranks_by_points() && sheet.wins + sheet.draws > 0 {
            let rounds = sheet.record.iter().filter(is_round).count();
            words::certificate_score(self.lang, sheet.points, rounds)
        } else {
            words::certificate_thanks(self.lang).into()
        }
    }
}

impl Certificate {
    fn is_for_club(&self) -> bool {
        matches!(self.honour, Some((Among::Contest(Contest::Clubs), _)))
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
