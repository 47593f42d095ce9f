//! How an entry list, a spreadsheet or a rating list was read, or why it could not be.

use crate::formats::TextError;
use crate::formats::entry_list::{Column, ListError, MAX_COLUMNS, MAX_LINE, MAX_ROWS, Note};
use crate::formats::rating_list::{self, RatingError};
use crate::formats::spreadsheet::{BookError, MAX_DEPTH, MAX_UNZIPPED};
use crate::text::{Lang, words};
use crate::tournament::{MAX_NAME, MAX_PLAYERS};

impl Lang {
    pub fn column(self, column: Column) -> &'static str {
        match column {
            Column::Name => words::list_column_name(self),
            Column::Surname => words::list_column_surname(self),
            Column::GivenName => words::list_column_given_name(self),
            Column::Rating => words::list_column_rating(self),
            Column::Club => words::list_column_club(self),
            Column::Team => words::list_column_team(self),
            Column::Federation => words::list_column_federation(self),
            Column::Title => words::list_column_title(self),
            Column::FideId => words::list_column_fide_id(self),
            Column::Born => words::list_column_born(self),
            Column::Sex => words::list_column_sex(self),
            Column::Labels => words::list_column_labels(self),
            Column::NationalRating => words::list_column_national_rating(self),
            Column::NationalId => words::list_column_national_id(self),
            Column::Age => words::list_column_age(self),
            Column::Section => words::list_column_section(self),
            Column::Paid => words::list_column_paid(self),
            Column::Byes => words::list_column_byes(self),
            Column::Ignored => words::list_column_ignored(self),
        }
    }

    pub fn list_error(self, error: &ListError) -> String {
        match error {
            ListError::TooLarge => self.text_error(TextError::TooLarge),
            ListError::TooManyPlayers => words::list_error_too_many_players(self, MAX_PLAYERS),
            ListError::TooManyLines => words::list_error_too_many_lines(self).into(),
            ListError::LineTooLong { line } => {
                words::list_error_line_too_long(self, line, MAX_COLUMNS, MAX_LINE >> 10)
            }
            ListError::NameTooLong { line } => {
                words::list_error_name_too_long(self, line, MAX_NAME)
            }
            ListError::NoNameColumn { line } => words::list_error_no_name_column(self, line),
            ListError::UnclosedQuote { line } => words::list_error_unclosed_quote(self, line),
        }
    }

    pub(super) fn book_error(self, error: &BookError) -> String {
        match error {
            BookError::Foreign => words::spreadsheet_foreign(self).into(),
            BookError::Damaged => words::spreadsheet_damaged(self).into(),
            BookError::Locked => words::spreadsheet_locked(self).into(),
            BookError::TooLargeUnzipped => {
                words::spreadsheet_too_large_unzipped(self, MAX_UNZIPPED >> 20)
            }
            BookError::TooManyCells => {
                words::spreadsheet_too_many_cells(self, MAX_ROWS, MAX_COLUMNS)
            }
            BookError::TooDeep => self.rating_error(&RatingError::TooDeep),
        }
    }

    pub(super) fn rating_error(self, error: &RatingError) -> String {
        let (gigabytes, players) = (rating_list::MAX_BYTES >> 30, rating_list::MAX_PLAYERS);
        match error {
            RatingError::TooLarge => words::rating_list_error_too_large(self, players, gigabytes),
            RatingError::TooDeep => words::rating_list_error_too_deep(self, MAX_DEPTH),
            RatingError::NotAPlayer { record } => {
                words::rating_list_error_not_a_player(self, record)
            }
            RatingError::Damaged { record } => words::rating_list_error_damaged(self, record),
        }
    }

    pub fn list_note(self, note: &Note) -> String {
        match note {
            Note::NoPlayer { line } => words::list_note_no_player(self, line),
            Note::Unreadable { line, column: Column::Rating, value } => {
                words::list_note_not_a_rating(self, line, value)
            }
            Note::Unreadable { line, column, value } => {
                words::list_note_unreadable(self, line, value, self.column(*column))
            }
            Note::AmbiguousDate { line, value } => {
                words::list_note_ambiguous_date(self, line, value)
            }
            Note::MoreNames { column, heading } => {
                words::list_note_more_names(self, column, heading)
            }
            Note::UnknownHeadings { line } => words::list_note_unknown_headings(self, line),
            Note::HiddenRows { lines } => words::list_note_hidden_rows(self, &self.list(lines)),
            Note::SheetTooLarge { name } => {
                let why = self.book_error(&BookError::TooManyCells);
                words::list_note_sheet_too_large(self, name, &why)
            }
            Note::ThirdTeam { name, players } => words::list_note_third_team(self, name, players),
            Note::Duplicate { line, first, name } => {
                words::list_note_duplicate(self, line, name, first)
            }
        }
    }
}
