//! How an entry list was read.

use super::Lang;
use crate::formats::TextError;
use crate::formats::entry_list::{Column, ListError, MAX_COLUMNS, MAX_LINE, Note};
use crate::say;
use crate::tournament::{MAX_NAME, MAX_PLAYERS};

impl Lang {
    pub fn column(self, column: Column) -> &'static str {
        match column {
            Column::Name => self.pick("Name", "Имя"),
            Column::Surname => self.pick("Surname", "Фамилия"),
            Column::GivenName => self.pick("Given name", "Имя без фамилии"),
            Column::Rating => self.pick("Rating", "Рейтинг"),
            Column::Club => self.pick("Club", "Клуб"),
            Column::Federation => self.pick("Federation", "Федерация"),
            Column::Title => self.pick("Title", "Звание"),
            Column::FideId => self.pick("FIDE ID", "Код ФИДЕ"),
            Column::Born => self.pick("Born", "Дата рождения"),
            Column::Sex => self.pick("Sex", "Пол"),
            Column::Labels => self.pick("Labels", "Метки"),
            Column::Ignored => self.pick("Leave out", "Пропустить"),
        }
    }

    pub fn list_error(self, error: &ListError) -> String {
        let kilobytes = MAX_LINE >> 10;
        match error {
            ListError::TooLarge => self.text_error(TextError::TooLarge),
            ListError::TooManyPlayers => say!(
                self,
                "A list can have at most {MAX_PLAYERS} players.",
                "В списке может быть не больше {MAX_PLAYERS} участников."
            ),
            ListError::LineTooLong { line } => say!(
                self,
                "Line {line}: a line can have at most {MAX_COLUMNS} cells and {kilobytes} kB.",
                "Строка {line}: в строке может быть не больше {MAX_COLUMNS} ячеек и {kilobytes} кБ."
            ),
            ListError::NameTooLong { line } => say!(
                self,
                "Line {line}: a name can have at most {MAX_NAME} characters.",
                "Строка {line}: в имени может быть не больше {MAX_NAME} знаков."
            ),
            ListError::NoNameColumn { line } => say!(
                self,
                "Line {line}: no column is headed “Name”.",
                "Строка {line}: нет столбца с заголовком «Имя» или «ФИО»."
            ),
            ListError::UnclosedQuote { line } => say!(
                self,
                "Line {line}: a quotation mark is not closed.",
                "Строка {line}: не закрыта кавычка."
            ),
        }
    }

    pub fn list_note(self, note: &Note) -> String {
        match note {
            Note::NoPlayer { line } => say!(
                self,
                "Line {line} names no player and is left out.",
                "В строке {line} нет участника, она пропущена."
            ),
            Note::Unreadable { line, column: Column::Rating, value } => say!(
                self,
                "Line {line}: “{value}” is not a rating, so the player is unrated.",
                "Строка {line}: «{value}» — не рейтинг, участник будет без рейтинга."
            ),
            Note::Unreadable { line, column, value } => {
                let column = self.column(*column);
                say!(
                    self,
                    "Line {line}: “{value}” cannot be read as “{column}”, and is left out.",
                    "Строка {line}: «{value}» не подходит для графы «{column}» и пропущено."
                )
            }
            Note::AmbiguousDate { line, value } => say!(
                self,
                "Line {line}: in “{value}” either the day or the month could come first, so only the year is kept.",
                "Строка {line}: в «{value}» первым может быть и день, и месяц, поэтому сохранён только год."
            ),
            Note::MoreNames { column, heading } => say!(
                self,
                "Column {column}, “{heading}”, also holds names, and is not read.",
                "В столбце {column} («{heading}») тоже имена, но он не прочитан."
            ),
            Note::Duplicate { line, first, name } => say!(
                self,
                "Line {line}: {name} is also in line {first}.",
                "Строка {line}: {name} уже есть в строке {first}."
            ),
        }
    }
}
