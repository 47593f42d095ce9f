//! An event's tables as rows of typed cells, for files, paper and the projector.

pub mod bracket;
mod crosstable;
mod games;
mod players;
mod ranks;
mod schedules;

pub use games::seated;
pub use schedules::{berger, personal, square};
use serde::{Deserialize, Serialize};

use crate::model::{Colour, Points};
use crate::text::{Heading, Lang};
use crate::tournament::{Tournament, words};

#[derive(Clone, Debug, PartialEq)]
pub enum Cell {
    Text(String),
    /// With the way that people write it, such as `5½`.
    Figure(f64, String),
    /// Light or dark, as the player of the row has White or Black.
    Square(Colour, String),
}

impl Cell {
    pub fn text(&self) -> &str {
        let (Cell::Text(text) | Cell::Figure(_, text) | Cell::Square(_, text)) = self;
        text
    }

    fn number(number: usize) -> Cell {
        Cell::Figure(number as f64, number.to_string())
    }

    fn blank() -> Cell {
        "".into()
    }

    fn maybe(number: Option<impl Into<f64> + ToString>) -> Cell {
        number.map_or_else(Cell::blank, |number| {
            let shown = number.to_string();
            Cell::Figure(number.into(), shown)
        })
    }
}

impl From<&str> for Cell {
    fn from(text: &str) -> Cell {
        Cell::Text(text.to_owned())
    }
}

impl From<Points> for Cell {
    fn from(points: Points) -> Cell {
        Cell::Figure(points.to_f64(), points.to_string())
    }
}

/// What a column is for, which decides how it is set.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// A place or a number that leads the row.
    Lead,
    Name,
    /// Left out where room is short.
    Aside,
    Figure,
    Points,
    /// A result or another short sign. It stays when it is empty, to be filled in by hand.
    Mark,
    /// A player's side in a team match. It is an aside that the projector has room for.
    Team,
}

impl Role {
    const ALL: [Role; 7] =
        [Role::Lead, Role::Name, Role::Aside, Role::Figure, Role::Points, Role::Mark, Role::Team];

    pub fn is_aside(self) -> bool {
        matches!(self, Role::Aside | Role::Team)
    }

    /// Its class in HTML, and its sign in a shared link.
    pub fn letter(self) -> char {
        ['l', 'n', 'a', 'f', 'p', 'm', 't'][self as usize]
    }

    pub fn of_letter(letter: char) -> Option<Role> {
        Role::ALL.into_iter().find(|role| role.letter() == letter)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Listing {
    pub title: String,
    pub columns: Vec<(String, Role)>,
    pub rows: Vec<Vec<Cell>>,
}

impl Listing {
    /// Without the columns that nobody fills.
    fn new(
        title: String,
        mut columns: Vec<(String, Role)>,
        rows: impl IntoIterator<Item = Vec<Cell>>,
    ) -> Listing {
        let mut rows = Vec::from_iter(rows);
        for place in (0..columns.len()).rev() {
            if !matches!(columns[place].1, Role::Mark | Role::Name)
                && rows.iter().all(|row| row[place].text().is_empty())
            {
                columns.remove(place);
                rows.iter_mut().for_each(|row| drop(row.remove(place)));
            }
        }
        Listing { title, columns, rows }
    }

    /// The rows with a name in which each word typed begins a word, or that lead with the number typed.
    pub fn about(&self, typed: &str) -> Listing {
        let wanted = words(typed);
        let fits = |(cell, (_, role)): (&Cell, &(String, Role))| {
            let name = words(cell.text());
            (*role == Role::Name || cell.text() == typed.trim() && *role == Role::Lead)
                && wanted.iter().all(|start| name.iter().any(|word| word.starts_with(start)))
        };
        let rows = self.rows.iter().filter(|row| row.iter().zip(&self.columns).any(fits));
        Listing {
            title: self.title.clone(),
            columns: self.columns.clone(),
            rows: rows.cloned().collect(),
        }
    }

    /// Only the columns at these places.
    pub fn narrowed(&self, places: &[usize]) -> Listing {
        let rows =
            self.rows.iter().map(|row| places.iter().map(|&place| row[place].clone()).collect());
        Listing {
            title: self.title.clone(),
            columns: places.iter().map(|&place| self.columns[place].clone()).collect(),
            rows: rows.collect(),
        }
    }

    pub fn places(&self, is_wanted: impl Fn(Role) -> bool) -> Vec<usize> {
        (0..self.columns.len()).filter(|&place| is_wanted(self.columns[place].1)).collect()
    }
}

fn columns<const N: usize>(lang: Lang, columns: [(Heading, Role); N]) -> Vec<(String, Role)> {
    columns.map(|(heading, role)| (lang.heading(heading).to_owned(), role)).into()
}

/// Rounds are counted from 0. A draft is in none of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Topic {
    Standings,
    Crosstable,
    Pairings(usize),
    ByName(usize),
    /// Of all rounds.
    Games,
    Players,
    Category(usize),
    Teams,
    Clubs,
    Prizes,
    Ratings,
}

impl Topic {
    /// Those that the event has something to say on, with the pairings of `round`.
    pub fn all(event: &Tournament, round: usize) -> Vec<Topic> {
        let (ranking, is_under_way) = (&event.ranking, !event.rounds.is_empty());
        let profiles = || event.players.iter().map(|player| &player.profile);
        let has_prizes = !ranking.prizes.is_empty()
            || ranking.categories.iter().any(|category| !category.prizes.is_empty());
        let has_round = round < event.rounds.len();
        let topics = [
            (Topic::Standings, true),
            (Topic::Teams, event.system.has_teams()),
            (Topic::Crosstable, true),
            (Topic::Pairings(round), has_round),
            (Topic::ByName(round), has_round),
            (Topic::Games, true),
        ];
        let categories = (0..ranking.categories.len()).map(|place| (Topic::Category(place), true));
        let extras = [
            (
                Topic::Clubs,
                !event.system.has_teams() && profiles().any(|profile| !profile.club.is_empty()),
            ),
            (Topic::Prizes, has_prizes),
            (Topic::Ratings, profiles().any(|profile| profile.rating.is_some())),
        ];
        let offered = topics
            .into_iter()
            .chain(categories)
            .chain(extras)
            .filter(|(_, is_there)| is_under_way && *is_there);
        offered.map(|(topic, _)| topic).chain([Topic::Players]).collect()
    }

    pub fn listing(self, event: &Tournament, lang: Lang) -> Listing {
        let title = lang.topic(event, self);
        match self {
            Topic::Standings => ranks::standings(event, None, lang),
            Topic::Category(place) => {
                ranks::standings(event, event.ranking.categories.get(place), lang)
            }
            Topic::Crosstable => crosstable::crosstable(event, title, lang),
            Topic::Pairings(round) => games::by_board(event, round, title, lang),
            Topic::ByName(round) => games::by_name(event, round, title, lang),
            Topic::Games => games::all(event, title, lang),
            Topic::Players => players::players(event, title, lang),
            Topic::Teams => ranks::teams(event, title, lang),
            Topic::Clubs => ranks::clubs(event, title, lang),
            Topic::Prizes => ranks::prizes(event, title, lang),
            Topic::Ratings => ranks::ratings(event, title, lang),
        }
    }
}
