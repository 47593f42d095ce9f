//! A club's tables as files.

use serde::{Deserialize, Serialize};

use super::{html, plain, sheets};
use crate::club::series::Table;
use crate::club::{Archive, Club, Ledger};
use crate::formats::entry_list::Column;
use crate::model::{Pace, Profile, Sex, Title};
use crate::report::{self, Cell, Report, Role};
use crate::text::{Lang, words};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Subject {
    /// All that is known of the members, in columns that the reader of lists takes back.
    Members,
    Ratings(Pace),
    /// A series by its id, and perhaps one of its categories by its index.
    Series(u64, Option<usize>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Format {
    Csv,
    Xlsx,
    Html,
}

impl Format {
    pub fn extension(self) -> &'static str {
        match self {
            Format::Csv => "csv",
            Format::Xlsx => "xlsx",
            Format::Html => "html",
        }
    }
}

impl Subject {
    /// There is no file of a series that does not exist.
    pub fn write(
        self,
        format: Format,
        club: &Club,
        archive: &Archive,
        lang: Lang,
    ) -> Option<Vec<u8>> {
        let (name, report) = match self {
            Subject::Members => (words::club_title_members(lang), members(club, lang)),
            Subject::Ratings(pace) => {
                let ratings = report::club::ratings(club, &Ledger::of(club, archive), pace, lang);
                (words::club_title_members(lang), ratings.report)
            }
            Subject::Series(id, category) => {
                let series = club.series(id)?;
                let category = category.and_then(|index| series.categories.get(index));
                let table = Table::of(series, category, club, archive);
                (
                    lang.series_name(series),
                    report::series::standings(series, category, &table, archive, lang),
                )
            }
        };
        Some(match format {
            Format::Csv => sheets::csv(report),
            // A title under the list would be read back as one more member.
            Format::Xlsx if self == Subject::Members => {
                sheets::xlsx([(name.into(), Report { title: String::new(), ..report })].into_iter())
            }
            Format::Xlsx => sheets::xlsx([(report.title.clone(), report)].into_iter()),
            Format::Html => {
                html::document(lang, name, "", None, &[(report.title.clone(), report)]).into_bytes()
            }
        })
    }
}

/// A table as text for a chat.
pub fn text(name: &str, report: Report) -> String {
    plain::text(name, report)
}

fn members(club: &Club, lang: Lang) -> Report {
    type Field = fn(&Profile) -> Cell;
    let fields: [(Column, Field); 11] = [
        (Column::Name, |own| own.name.as_str().into()),
        (Column::Title, |own| own.title.map_or("", Title::code).into()),
        (Column::Rating, |own| Cell::maybe(own.rating)),
        (Column::NationalRating, |own| Cell::maybe(own.national_rating)),
        (Column::Club, |own| own.club.as_str().into()),
        (Column::Federation, |own| own.federation.as_str().into()),
        (Column::FideId, |own| own.fide_id.map_or(Cell::Empty, |id| Cell::Whole(id as i64))),
        (Column::NationalId, |own| own.national_id.as_str().into()),
        (Column::Born, |own| {
            own.birth_date().map_or(Cell::maybe(own.born), |day| day.to_string().into())
        }),
        (Column::Sex, |own| {
            own.sex.map_or("", |sex| if sex == Sex::Female { "F" } else { "M" }).into()
        }),
        (Column::Labels, |own| own.labels.as_str().into()),
    ];
    let members = club.members.iter().filter(|member| !member.is_anonymous);
    Report {
        title: words::club_title_members(lang).into(),
        columns: fields
            .map(|(column, _)| report::Column::new(lang.column(column), Role::Remark))
            .into(),
        rows: members.map(|member| fields.map(|(_, cell)| cell(&member.profile)).into()).collect(),
        notes: Vec::new(),
        lang,
    }
}
