//! An event's tables, each built once as typed cells with its marks and notes.
//!
//! The screen, paper, the projector, shared links and every export draw these reports. A drawing
//! may leave out the minor columns, but it works out no figure of its own.

pub mod bracket;
mod cell;
pub mod club;
mod crosstable;
mod games;
pub mod html;
pub mod keizer;
mod league;
mod match_score;
pub mod matches;
mod players;
mod prizes;
mod ratings;
mod rosters;
mod running_score;
mod schedules;
pub mod schiller;
mod scoreboard;
pub mod series;
mod standings;
mod topic;
mod wording;

pub use cell::{Cell, Name, Scorer};
pub use games::{paired_name, seated, unpaired};
pub use match_score::{match_score, match_verdict};
pub use players::side;
pub use prizes::clubs_in_all;
pub use rosters::team_page;
pub use running_score::{RunningScore, SideScore};
pub use schedules::personal;
pub use scoreboard::{Progress, Scoreboard};
pub use topic::Topic;

use crate::standings::tiebreak::Tiebreak;
use crate::text::{Heading, Lang};
use crate::tournament::Search;

/// What a column is for, which decides how it is set.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// A value that several rows in succession share, such as their round.
    Group,
    /// A place or a number that leads the row.
    Lead,
    Name,
    /// A word about the player, such as the club. It is left out where room is short.
    Aside,
    /// A player's side in a team match. Where room is short it becomes a fact beside the name.
    Team,
    /// A phrase that explains the row, and is never left out.
    Remark,
    Figure,
    /// A figure that is left out where room is short.
    Detail,
    /// The figure that the table is about.
    Points,
    /// A result or another short sign. It stays when it is empty, to be filled in by hand.
    Result,
    /// The points with which the player to its left came to the round. Where room is short it
    /// becomes a fact beside the name.
    Score,
}

impl Role {
    const LETTERS: [(Role, char); 11] = [
        (Role::Group, 'g'),
        (Role::Lead, 'l'),
        (Role::Name, 'n'),
        (Role::Aside, 'a'),
        (Role::Team, 't'),
        (Role::Remark, 'r'),
        (Role::Figure, 'f'),
        (Role::Detail, 'd'),
        (Role::Points, 'p'),
        (Role::Result, 'm'),
        (Role::Score, 's'),
    ];

    /// Whether a phone or a chat does without the column.
    pub fn is_minor(self) -> bool {
        matches!(self, Role::Aside | Role::Team | Role::Detail | Role::Score)
    }

    /// Whether the column holds words, which may run on to a second line.
    pub fn is_prose(self) -> bool {
        matches!(self, Role::Name | Role::Aside | Role::Team | Role::Remark)
    }

    /// The role's class in HTML, and its sign in a shared link.
    pub fn letter(self) -> char {
        Role::LETTERS[self as usize].1
    }

    pub fn of_letter(letter: char) -> Option<Role> {
        Role::LETTERS.into_iter().find(|(_, own)| *own == letter).map(|(role, _)| role)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Column {
    pub heading: String,
    pub role: Role,
    /// What a heading such as `BH/C1` stands for.
    pub meaning: Option<String>,
    /// The player whose games the column holds, if no row says who that is.
    pub player: Option<Name>,
}

impl Column {
    pub fn new(heading: impl ToString, role: Role) -> Column {
        Column { heading: heading.to_string(), role, meaning: None, player: None }
    }

    fn of_tiebreak(tiebreak: Tiebreak, lang: Lang) -> Column {
        Column::new(tiebreak, Role::Figure).meaning(lang.tiebreak(tiebreak))
    }

    /// The columns of wins, draws and losses.
    fn of_tallies(lang: Lang) -> [Column; 3] {
        lang.tallies().map(|(letter, word)| Column::new(letter, Role::Detail).meaning(word))
    }

    fn meaning(self, meaning: impl Into<String>) -> Column {
        Column { meaning: Some(meaning.into()), ..self }
    }
}

fn columns<const N: usize>(lang: Lang, columns: [(Heading, Role); N]) -> Vec<Column> {
    columns.map(|(heading, role)| Column::new(lang.heading(heading), role)).into()
}

pub type Row = Vec<Cell>;

#[derive(Clone, Debug, PartialEq)]
pub struct Report {
    pub title: String,
    pub columns: Vec<Column>,
    pub rows: Vec<Row>,
    /// What a reader must know to make the rows add up, such as that games are still open.
    pub notes: Vec<String>,
    /// The language in which the cells write their figures.
    pub lang: Lang,
}

impl Report {
    /// Drops the columns that nobody fills, except those that are filled in by hand.
    fn new(
        title: String,
        columns: Vec<Column>,
        rows: impl IntoIterator<Item = Row>,
        lang: Lang,
    ) -> Report {
        let rows = Vec::from_iter(rows);
        let is_needed = |(index, column): (usize, &Column)| {
            matches!(column.role, Role::Result | Role::Name | Role::Points)
                || rows.iter().any(|row| row[index] != Cell::Empty)
        };
        let kept = Vec::from_iter(columns.iter().enumerate().map(is_needed));
        Report { title, columns, rows, notes: Vec::new(), lang }.keeping(&kept)
    }

    fn noting(mut self, notes: impl IntoIterator<Item = String>) -> Report {
        self.notes.extend(notes);
        self
    }

    /// `kept` has a flag for each column.
    pub fn keeping(mut self, kept: &[bool]) -> Report {
        fn retain<T>(items: &mut Vec<T>, kept: &[bool]) {
            let mut kept = kept.iter();
            items.retain(|_| kept.next() == Some(&true));
        }
        retain(&mut self.columns, kept);
        self.rows.iter_mut().for_each(|row| retain(row, kept));
        self
    }

    /// Teams and scores are not lost: they join the facts of the name to their left.
    pub fn without_minor_columns(mut self) -> Report {
        let mut owner = 0;
        for (index, column) in self.columns.iter().enumerate() {
            let heading = match column.role {
                Role::Team => Heading::Team,
                Role::Score => Heading::Points,
                Role::Name => {
                    owner = index;
                    continue;
                }
                _ => continue,
            };
            for row in self.rows.iter_mut().filter(|row| row[index] != Cell::Empty) {
                let fact = (heading, row[index].clone());
                if let Cell::Name(name) = &mut row[owner] {
                    name.facts.push(fact);
                }
            }
        }
        let kept = Vec::from_iter(self.columns.iter().map(|column| !column.role.is_minor()));
        self.keeping(&kept)
    }

    /// The report as one of several sections'.
    pub fn in_section(mut self, section: &str) -> Report {
        self.title = self.lang.in_section(section, &self.title);
        self
    }

    pub fn is_square(&self) -> bool {
        self.rows
            .first()
            .is_some_and(|row| row.iter().any(|cell| matches!(cell, Cell::Square { .. })))
    }

    /// The meanings of the headings that have one, as one line.
    pub fn legend(&self) -> Option<String> {
        let explain =
            |column: &Column| Some(format!("{}: {}", column.heading, column.meaning.as_ref()?));
        let entries = Vec::from_iter(self.columns.iter().filter_map(explain));
        (!entries.is_empty()).then(|| entries.join(" · "))
    }

    /// The notes and then the legend: all that stands under the table.
    pub fn footnotes(&self) -> Vec<String> {
        self.notes.iter().cloned().chain(self.legend()).collect()
    }

    /// Whether the row at `index` is the first of a group, such as the games of one round.
    pub fn opens_group(&self, index: usize) -> bool {
        self.columns.first().is_some_and(|column| column.role == Role::Group)
            && index.checked_sub(1).is_some_and(|above| self.rows[above][0] != self.rows[index][0])
    }

    /// Whether the row at `index` heads those under it, as a match does its boards.
    pub fn is_heading(&self, index: usize) -> bool {
        matches!(&self.columns[..], [group, lead, ..] if (group.role, lead.role) == (Role::Group, Role::Lead))
            && self.rows[index][1] == Cell::Empty
    }

    /// The rows that have a name which the letters `typed` can mean, or lead with that number. A match
    /// that is found comes with its boards.
    pub fn about(&self, typed: &str) -> Report {
        let search = Search::new(typed);
        let fits = |(cell, column): (&Cell, &Column)| match column.role {
            Role::Name => search.finds(&cell.text(self.lang)),
            Role::Lead => cell.text(self.lang) == typed.trim(),
            _ => false,
        };
        let mut is_under_found = false;
        let rows = self.rows.iter().enumerate().filter_map(|(index, row)| {
            let is_found = row.iter().zip(&self.columns).any(fits);
            if self.is_heading(index) {
                is_under_found = is_found;
            }
            (is_found || is_under_found).then(|| row.clone())
        });
        Report {
            title: self.title.clone(),
            columns: self.columns.clone(),
            rows: rows.collect(),
            notes: self.notes.clone(),
            lang: self.lang,
        }
    }
}
