//! Reports and brackets cut into pages of HTML, for paper and for the projector. Every page names
//! the event and what it shows. `style/paper.css` and `style/projector.css` set them in the sizes
//! that are assumed here.

mod bracket;
mod certificates;
mod columns;
mod cutouts;
mod hall;
mod measure;
mod paper;
mod projector;
pub mod sections;
mod wording;

use std::ops::Range;

pub use certificates::Recipients;
pub use hall::Shown;
use serde::{Deserialize, Serialize};

use crate::game_grid::GameGrid;
use crate::model::RoundIndex;
use crate::report::html::escaped;
use crate::report::{self, Report, RunningScore, Scoreboard, Topic};
use crate::rng::Seed;
use crate::text::{Lang, isolated};
use crate::tournament::Tournament;
use crate::tournament::systems::{Bracket, Fixed, Kind, Shape};

/// A draft is in no document.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Document {
    Report(Topic),
    /// The Berger table, followed by the players whom its numbers stand for and the games by name.
    Berger,
    /// The square of rounds of every cycle.
    Squares,
    Bracket,
    Slips(RoundIndex),
    Cards,
    Personal,
    Certificates(Recipients),
    MatchCards(RoundIndex),
    LineUpForms(RoundIndex),
    TeamPages,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Medium {
    /// An upright sheet, A4 and Letter alike. Not every browser lets a page turn the sheet.
    Paper,
    Projector,
}

/// Some pages of a document.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pages {
    /// How many pages the whole document has.
    pub count: usize,
    pub html: Vec<String>,
}

impl Pages {
    pub const ALL: Range<usize> = 0..usize::MAX;

    /// Draws those of `count` pages that are `wanted`.
    fn drawn(count: usize, wanted: Range<usize>, draw: impl Fn(usize) -> String) -> Pages {
        Pages { count, html: (wanted.start..wanted.end.min(count)).map(draw).collect() }
    }

    /// Goes on with another document. `draw` is given the `wanted` pages as that document counts them.
    fn append(&mut self, wanted: &Range<usize>, draw: impl FnOnce(Range<usize>) -> Pages) {
        let more =
            draw(wanted.start.saturating_sub(self.count)..wanted.end.saturating_sub(self.count));
        self.count += more.count;
        self.html.extend(more.html);
    }
}

impl Document {
    /// The documents that the event has, the likeliest first.
    pub fn all(event: &Tournament, round: RoundIndex) -> Vec<Document> {
        let is_under_way = !event.rounds.is_empty();
        let mut documents = Vec::new();
        if event.is_published(round) {
            documents.extend([Topic::Pairings(round), Topic::ByName(round)].map(Document::Report));
            documents.extend(match event.teams() {
                Some(_) => vec![Document::MatchCards(round), Document::LineUpForms(round)],
                None => vec![Document::Slips(round)],
            });
        }
        let overview = match event.shape() {
            Shape::Matches(teams) if teams.kind() == Kind::TeamKnockout => Some(Document::Bracket),
            Shape::Fixed(Fixed::RoundRobin(_)) => Some(Document::Berger),
            Shape::Bracket(Bracket::Knockout(_)) => Some(Document::Bracket),
            Shape::Fixed(Fixed::Scheveningen(_) | Fixed::TeamMatch(_))
            | Shape::Matches(_)
            | Shape::RoundByRound(_)
            | Shape::Bracket(Bracket::Match(_)) => None,
        };
        documents.extend(overview.filter(|_| is_under_way));
        documents.extend((GameGrid::cycles(event) > 0).then_some(Document::Squares));
        let is_listed_above = |topic: &Topic| {
            matches!(
                topic,
                Topic::Pairings(_) | Topic::ByName(_) | Topic::Berger | Topic::Square(_)
            )
        };
        let others = Topic::all(event, round).into_iter().filter(|topic| !is_listed_above(topic));
        documents.extend(others.map(Document::Report));
        documents.extend(event.teams().filter(|_| is_under_way).map(|_| Document::TeamPages));
        documents.push(Document::Cards);
        documents.extend(is_under_way.then_some(Document::Personal));
        documents.extend(Recipients::all(event).into_iter().map(Document::Certificates));
        documents
    }
}

/// Lays out reports that belong to no event, such as a series' table, under a name of their own.
pub fn named(name: &str, reports: &[Report], medium: Medium, lang: Lang) -> Pages {
    let blank = Tournament::new(Seed(0));
    Layout { name: isolated(name).into_owned(), ..Layout::new(&blank, medium, lang) }
        .reports(reports, Pages::ALL)
}

/// The projector's pages of reports that came from another device, without their event.
pub fn projected(name: &str, score: Option<RunningScore>, reports: &[Report], lang: Lang) -> Pages {
    let (name, medium) = (isolated(name).into_owned(), Medium::Projector);
    let (event, foot) = (&Tournament::new(Seed(0)), Vec::new());
    let layout = Layout { event, medium, lang, name, score: None, running_score: score, foot };
    projector::pages(&layout, reports, Pages::ALL)
}

/// Lays out the pages of one event.
pub struct Layout<'a> {
    event: &'a Tournament,
    medium: Medium,
    lang: Lang,
    /// What every page says above its title: the event's name, and the score of a match.
    name: String,
    score: Option<String>,
    /// The projector shows the score of two teams in large type instead.
    running_score: Option<RunningScore>,
    /// The lines at the foot of a sheet: the place, dates and arbiter, and the organiser's own.
    foot: Vec<String>,
}

impl<'a> Layout<'a> {
    pub fn new(event: &'a Tournament, medium: Medium, lang: Lang) -> Layout<'a> {
        let name = isolated(lang.event_name(event)).into_owned();
        let (running_score, mut foot) = match medium {
            Medium::Projector => (RunningScore::of(event, lang), Vec::new()),
            Medium::Paper => {
                (None, vec![lang.place_and_dates(&event.details), event.details.footer.clone()])
            }
        };
        foot.retain(|line| !line.is_empty());
        let score = report::match_score(event, lang).filter(|_| running_score.is_none());
        Layout { event, medium, lang, name, score, running_score, foot }
    }

    pub fn document(&self, document: Document, wanted: Range<usize>) -> Pages {
        let (event, lang) = (self.event, self.lang);
        let reports = |topics: Vec<Topic>| {
            let scores = Scoreboard::of(event, lang);
            Vec::from_iter(topics.into_iter().map(|topic| topic.report_from(&scores)))
        };
        let reports = match document {
            Document::Report(topic) => reports(vec![topic]),
            Document::Berger => reports(vec![Topic::Berger, Topic::Players, Topic::Games]),
            Document::Squares => reports((0..GameGrid::cycles(event)).map(Topic::Square).collect()),
            Document::Personal => report::personal(event, lang),
            Document::MatchCards(round) => report::matches::cards(event, round, lang),
            Document::LineUpForms(round) => report::matches::line_up_forms(event, round, lang),
            Document::TeamPages => return self.team_pages(wanted),
            Document::Bracket => {
                return bracket::pages(
                    &Layout::new(event.competition(), self.medium, lang),
                    wanted,
                );
            }
            Document::Slips(round) => return cutouts::slips(event, round, lang, wanted),
            Document::Certificates(recipients) => {
                return certificates::pages(event, recipients, lang, wanted);
            }
            Document::Cards => return cutouts::cards(event, lang, wanted),
        };
        self.reports(&reports, wanted)
    }

    /// Each team's page begins a sheet, so that its captain can be given it.
    fn team_pages(&self, wanted: Range<usize>) -> Pages {
        let Some(teams) = self.event.teams() else { return Pages::default() };
        let sheets = teams.competition.players.iter().flat_map(|team| {
            self.reports(&report::team_page(self.event, teams, team.id, self.lang), Pages::ALL).html
        });
        let sheets = Vec::from_iter(sheets);
        Pages::drawn(sheets.len(), wanted, |index| sheets[index].clone())
    }

    pub fn reports(&self, reports: &[Report], wanted: Range<usize>) -> Pages {
        match self.medium {
            Medium::Paper => paper::pages(self, reports, wanted),
            Medium::Projector => projector::pages(self, reports, wanted),
        }
    }

    /// The line above a title, as plain text.
    fn about(&self) -> String {
        self.score.as_ref().map_or(self.name.clone(), |score| format!("{score} · {}", self.name))
    }

    /// `number` is the page's index and the count of pages, for the first head on a page. That one
    /// also has the logo.
    fn head(&self, title: &str, number: Option<(usize, usize)>) -> String {
        let logo = self.event.details.logo.as_ref();
        let logo = logo.filter(|_| self.medium == Medium::Paper && number.is_some());
        let (class, logo) = match logo {
            Some(logo) => ("head with-logo", format!("<img alt=\"\" src=\"{}\">", logo.url())),
            None => ("head", String::new()),
        };
        let number = number.filter(|&(_, count)| count > 1);
        let number = number.map(|(index, count)| format!("{} / {count}", index + 1));
        let score = self.score.as_ref().map(|score| format!("<b>{}</b> · ", escaped(score)));
        let (score, number) = (score.unwrap_or_default(), number.unwrap_or_default());
        let (name, title) = (escaped(&self.name), escaped(title));
        format!(
            "<div class=\"{class}\"><span>{score}{name}</span><h2>{title}</h2><span>{number}</span>{logo}</div>"
        )
    }

    fn foot(&self) -> String {
        let lines =
            String::from_iter(self.foot.iter().map(|line| format!("<p>{}</p>", escaped(line))));
        if lines.is_empty() { lines } else { format!("<div class=foot>{lines}</div>") }
    }
}

fn page(class: &str, body: &str) -> String {
    format!("<section class=\"page {class}\">{body}</section>")
}
