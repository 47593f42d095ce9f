//! An event cut into pages of HTML, for paper and for the projector. Every page names the event and
//! what it shows. `style/paper.css` and `style/projector.css` give them their sizes.

mod bracket;
mod cutouts;

use serde::{Deserialize, Serialize};

use crate::formats::export::html::{self, LONG_NAME, escaped};
use crate::listing::bracket::Line;
use crate::listing::{self, Cell, Listing, Role, Topic};
use crate::model::Team;
use crate::standings::TeamScore;
use crate::tables::Table;
use crate::text::Lang;
use crate::tournament::Tournament;

/// Rounds are counted from 0. A draft is in none of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Document {
    Listing(Topic),
    Berger,
    Square,
    Bracket,
    Slips(usize),
    Cards,
    Personal,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Medium {
    /// A4 and Letter alike.
    Paper,
    Projector,
}

/// Lines of a table that fit a page upright, a page on its side, and the projector.
const LINES: [usize; 3] = [36, 24, 13];
/// Columns of marks that fit a page upright, and on its side.
const MARKS: [usize; 2] = [8, 17];
/// Columns of a square whose players can be named under it.
const KEYED_COLUMNS: usize = 8;

impl Document {
    /// Those that the event has, the likeliest first.
    pub fn all(event: &Tournament, round: usize) -> Vec<Document> {
        let (rules, is_under_way) = (event.system.rules(), !event.rounds.is_empty());
        let (of_round, others): (Vec<Topic>, Vec<Topic>) = Topic::all(event, round)
            .into_iter()
            .partition(|topic| matches!(topic, Topic::Pairings(_) | Topic::ByName(_)));
        let extras = [
            (Document::Slips(round), round < event.rounds.len()),
            (Document::Bracket, is_under_way && rules.has_bracket()),
            (Document::Berger, is_under_way && rules.is_all_play_all()),
            (Document::Square, Table::cycles(event) > 0),
        ];
        let extras =
            extras.into_iter().filter(|(_, is_there)| *is_there).map(|(document, _)| document);
        let listings = |topics: Vec<Topic>| topics.into_iter().map(Document::Listing);
        listings(of_round)
            .chain(extras)
            .chain(listings(others))
            .chain([Document::Cards])
            .chain(is_under_way.then_some(Document::Personal))
            .collect()
    }

    pub fn pages(self, event: &Tournament, medium: Medium, lang: Lang) -> Vec<String> {
        let (title, layout) = (lang.document(event, self), Layout::new(event, medium, lang));
        let key = || Topic::Players.listing(event, lang);
        match self {
            Document::Listing(topic) => {
                let mut listing = topic.listing(event, lang);
                let is_running = matches!(
                    topic,
                    Topic::Crosstable
                        | Topic::Teams
                        | Topic::Clubs
                        | Topic::Prizes
                        | Topic::Ratings
                );
                if let Some(round) = event.rounds_begun().checked_sub(1).filter(|_| is_running) {
                    listing.title = format!("{title} · {}", lang.round_name(event, round));
                }
                layout.tables(&[listing], "")
            }
            Document::Berger => layout.tables(
                &[listing::berger(event, title, lang), key()],
                lang.pick(
                    "The first number of a pair has White.",
                    "Первый номер в паре играет белыми.",
                ),
            ),
            Document::Square => {
                let legend = lang.pick(
                    "A cell gives the round. It is light where the row has White.",
                    "В клетке — номер тура. Она светлая, если у игрока слева белые.",
                );
                // The columns of a team match are the other team, who need their names too.
                let columns = Table::square(event, 0).columns;
                let is_keyed = event.system.has_teams() && columns.len() <= KEYED_COLUMNS;
                let names = (1..).zip(&columns).filter(|_| is_keyed).map(|(number, seat)| {
                    let names =
                        Vec::from_iter(seat.iter().map(|id| event.name_of(*id))).join(" / ");
                    format!("<br><b>{number}</b> {}", escaped(&names))
                });
                let legend = &(legend.to_owned() + &String::from_iter(names));
                let key = (event.system.has_teams() && !is_keyed).then(key);
                layout.tables(
                    &Vec::from_iter(listing::square(event, &title, lang).into_iter().chain(key)),
                    legend,
                )
            }
            Document::Bracket => bracket::pages(&layout, &title),
            Document::Slips(round) => cutouts::slips(event, round, lang),
            Document::Cards => cutouts::cards(event, lang),
            Document::Personal => cutouts::schedules(event, lang),
        }
    }
}

struct Layout<'a> {
    event: &'a Tournament,
    medium: Medium,
    lang: Lang,
    /// What every page says of the event, as HTML.
    about: String,
}

fn page(class: &str, body: &str) -> String {
    format!("<section class=\"page {class}\">{body}</section>")
}

/// Of a match between two teams or two players, once it has a result.
fn score(event: &Tournament, lang: Lang) -> Option<String> {
    let [(first, ours), (second, theirs)] = if event.rounds_begun() == 0 {
        return None;
    } else if event.system.has_teams() {
        let total = TeamScore::of(event).total();
        Team::BOTH.map(|team| (lang.team(event, team), total[team as usize].to_string()))
    } else if event.system.rules().is_one_tie() {
        let tie = event.cup()?.ties.pop()?;
        [0, 1]
            .map(|place| &event.players[place])
            .map(|player| (player.name(), Line::new(event, &tie, Some(player.id), lang).score))
    } else {
        return None;
    };
    Some(format!("{first} {ours} : {theirs} {second}"))
}

impl Layout<'_> {
    fn new(event: &Tournament, medium: Medium, lang: Lang) -> Layout<'_> {
        let score = score(event, lang).map(|score| format!("<b>{}</b> · ", escaped(&score)));
        let about = score.unwrap_or_default() + &escaped(lang.event_name(event));
        Layout { event, medium, lang, about }
    }

    /// `place` is the page's, from 0.
    fn head(&self, title: &str, place: usize, pages: usize) -> String {
        let count = if pages > 1 { format!("{} / {pages}", place + 1) } else { String::new() };
        let (about, title) = (&self.about, escaped(title));
        format!("<div class=head><span>{about}</span><h2>{title}</h2><span>{count}</span></div>")
    }

    /// `legend` goes under the pages that have marks.
    fn tables(&self, listings: &[Listing], legend: &str) -> Vec<String> {
        let parts = Vec::from_iter(listings.iter().flat_map(|listing| self.across(listing)));
        let mut cuts = Vec::new();
        for (listing, is_wide) in &parts {
            let lines = if self.medium == Medium::Projector {
                LINES[2]
            } else {
                LINES[usize::from(*is_wide)]
            };
            cuts.extend(
                self.down(listing, lines).into_iter().map(|rows| (listing, rows, *is_wide)),
            );
        }
        let draw =
            |(place, &(listing, rows, is_wide)): (usize, &(&Listing, &[Vec<Cell>], bool))| {
                let table = html::table(
                    &self.head(&listing.title, place, cuts.len()),
                    &listing.columns,
                    rows,
                );
                let has_legend =
                    !legend.is_empty() && !listing.places(|role| role == Role::Mark).is_empty();
                page(
                    if is_wide { "wide" } else { "" },
                    &if has_legend { format!("{table}<p>{legend}</p>") } else { table },
                )
            };
        cuts.iter().enumerate().map(draw).collect()
    }

    /// Too many marks are shared out among several tables. Each says whether it needs a wide page.
    fn across(&self, listing: &Listing) -> Vec<(Listing, bool)> {
        if self.medium == Medium::Projector {
            let mut places = listing.places(|role| role != Role::Aside);
            // Two tie-breaks are as much as a hall takes in.
            let spare = listing.places(|role| role == Role::Figure).into_iter().skip(2);
            spare.for_each(|place| places.retain(|&kept| kept != place));
            return vec![(listing.narrowed(&places), false)];
        }
        let (marks, others) =
            (listing.places(|role| role == Role::Mark), listing.places(|role| role != Role::Mark));
        if marks.len() <= MARKS[0] {
            return vec![(
                listing.clone(),
                listing.columns.len() > 13 || listing.places(|role| role == Role::Figure).len() > 6,
            )];
        }
        let part = |marks: &[usize]| {
            let mut places = [marks, &others].concat();
            places.sort_unstable();
            (listing.narrowed(&places), true)
        };
        marks.chunks(marks.len().div_ceil(marks.len().div_ceil(MARKS[1]))).map(part).collect()
    }

    /// The rows of each page. On paper a long name takes more room; on the projector, smaller type.
    fn down<'a>(&self, listing: &'a Listing, lines: usize) -> Vec<&'a [Vec<Cell>]> {
        let height = |row: &[Cell]| {
            let letters = row.iter().map(|cell| cell.text().chars().count()).max().unwrap_or(0);
            if self.medium == Medium::Paper {
                10 + 6 * (letters.saturating_sub(1) / LONG_NAME)
            } else {
                10
            }
        };
        let (mut pages, mut first, mut used) = (Vec::new(), 0, 0);
        for (place, row) in listing.rows.iter().enumerate() {
            if used + height(row) > 10 * lines && place > first {
                pages.push(&listing.rows[first..place]);
                (first, used) = (place, 0);
            }
            used += height(row);
        }
        pages.push(&listing.rows[first..]);
        pages
    }
}
