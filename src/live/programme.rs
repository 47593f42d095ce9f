//! What viewers are sent. Like a snapshot it holds only what tables show, so neither a draft nor a
//! date of birth can get into it.

use serde::{Deserialize, Serialize};

use super::entry::Played;
use crate::congress::SectionId;
use crate::formats::saved::Word;
use crate::formats::snapshot::{read_report, write_report};
use crate::model::{Outcome, PlayerId, RoundIndex};
use crate::report::{Cell, Name, Report, Role, RunningScore, html};

/// The body of the head: what there is to see, and the results of the rounds in play.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Programme {
    pub name: String,
    pub byline: String,
    pub sections: Vec<Section>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Section {
    pub id: SectionId,
    pub name: String,
    /// Its players have come from other sections.
    pub is_stage: bool,
    pub score: Option<RunningScore>,
    /// The rounds that have a sheet, with their names.
    pub rounds: Vec<(RoundIndex, String)>,
    pub current: Option<RoundIndex>,
    pub results: Results,
}

/// The results of the current round. They travel in the head, so that a result costs a phone a few
/// hundred bytes and not the whole sheet.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Results {
    /// The column of results in the first table, and the outcome on each board.
    cells: Vec<String>,
    outcomes: Vec<Word<Outcome>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    /// Everyone in the event, as a list of [`Person`]. The other sheets are each a [`Page`].
    People,
    Round(SectionId, RoundIndex),
    /// The current round in the order of the alphabet.
    ByName(SectionId),
    /// Before the start, this is the list of players.
    Standings(SectionId),
}

impl Topic {
    pub fn sheet(self) -> String {
        match self {
            Topic::People => "people".to_owned(),
            Topic::Round(SectionId(id), round) => format!("{id}/round/{round}"),
            Topic::ByName(SectionId(id)) => format!("{id}/names"),
            Topic::Standings(SectionId(id)) => format!("{id}/standings"),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Person {
    pub section: SectionId,
    pub id: PlayerId,
    pub name: String,
    /// The club or team, if the pairings show it.
    pub club: String,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Board {
    /// The number in the hall, such as `12`, or `3/2` in a team event.
    pub table: String,
    /// Where a pairing plays two games at one sitting, this is the second.
    pub is_second: bool,
    pub played: Played,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub of_match: Option<Match>,
}

/// The match of a team event that a board belongs to.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Match {
    pub teams: String,
    /// It is there only if it is not the round's.
    pub day: Option<String>,
}

#[derive(Clone, Default, PartialEq)]
pub struct Page {
    pub reports: Vec<Report>,
    pub boards: Vec<Board>,
}

#[derive(Serialize, Deserialize)]
struct Written {
    tables: Vec<Table>,
    boards: Vec<Board>,
}

#[derive(Serialize, Deserialize)]
struct Table {
    /// The report in a snapshot's format.
    text: String,
    /// The id in each cell of the columns of names, row by row, or 0.
    players: Vec<u32>,
}

fn cells(report: &mut Report, role: Role) -> impl Iterator<Item = &mut Cell> {
    let columns = &report.columns;
    let cells = report.rows.iter_mut().flat_map(move |row| row.iter_mut().zip(columns));
    cells.filter(move |(_, column)| column.role == role).map(|(cell, _)| cell)
}

impl Page {
    pub(super) fn text(self) -> String {
        let table = |mut report: Report| {
            let id = |cell: &mut Cell| cell.as_name().and_then(|name| name.player).map(|id| id.0);
            let players =
                cells(&mut report, Role::Name).map(|cell| id(cell).unwrap_or(0)).collect();
            Table { text: write_report(&report), players }
        };
        let tables = self.reports.into_iter().map(table).collect();
        serde_json::to_string(&Written { tables, boards: self.boards }).unwrap_or_default()
    }

    pub(super) fn read(text: &str) -> Option<Page> {
        let Written { tables, boards } = serde_json::from_str(text).ok()?;
        let report = |Table { text, players }| {
            let mut report = read_report(&text)?;
            for (cell, id) in cells(&mut report, Role::Name).zip(players).filter(|(_, id)| *id > 0)
            {
                let name = match std::mem::replace(cell, Cell::Empty) {
                    Cell::Name(name) => name,
                    Cell::Text(text) => Name { text, ..Name::default() },
                    _ => Name::default(),
                };
                *cell = Cell::Name(Name { player: Some(PlayerId(id)), ..name });
            }
            Some(report)
        };
        Some(Page { reports: tables.into_iter().map(report).collect::<Option<_>>()?, boards })
    }

    pub(super) fn take_results(&mut self) -> Results {
        let mut results = Results::default();
        if let Some(report) = self.reports.first_mut() {
            let lang = report.lang;
            let taken =
                cells(report, Role::Result).map(|cell| std::mem::replace(cell, Cell::Empty));
            results.cells = taken.map(|cell| cell.text(lang).to_string()).collect();
        }
        let outcomes = self.boards.iter_mut().map(|own| std::mem::take(&mut own.played.outcome));
        Results { outcomes: outcomes.collect(), ..results }
    }

    pub(super) fn put_results(&mut self, results: &Results) {
        let column = self.reports.iter_mut().take(1).flat_map(|own| cells(own, Role::Result));
        column.zip(&results.cells).for_each(|(cell, text)| *cell = text.as_str().into());
        let boards = self.boards.iter_mut().zip(&results.outcomes);
        boards.for_each(|(board, outcome)| board.played.outcome = *outcome);
    }

    /// The tables with only the rows that name this player.
    pub fn about(&self, player: PlayerId) -> Vec<Report> {
        let reports = self.reports.iter().cloned().map(|mut report| {
            report.rows.retain(|row| html::names(row, player));
            report
        });
        reports.filter(|report| !report.rows.is_empty()).collect()
    }
}

impl Programme {
    pub fn section(&self, id: SectionId) -> Option<&Section> {
        self.sections.iter().find(|section| section.id == id)
    }

    /// Where a player who was chosen earlier is now. They may have been renamed, have changed sections
    /// or have gone on to a play-off, and the last two give them another id.
    pub fn whereabouts<'a>(&self, people: &'a [Person], chosen: &Person) -> Option<&'a Person> {
        let is_alike = |own: &&Person| (&own.name, &own.club) == (&chosen.name, &chosen.club);
        let is_same = |own: &&Person| (own.section, own.id) == (chosen.section, chosen.id);
        let is_in_stage = |own: &&Person| {
            self.section(own.section).is_some_and(|own| own.is_stage && own.current.is_some())
        };
        let alike = || people.iter().filter(is_alike);
        (alike().rfind(is_in_stage).or_else(|| alike().find(is_same)))
            .or_else(|| people.iter().find(is_same))
            .or_else(|| alike().next())
    }
}
