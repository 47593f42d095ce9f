//! How an entry list, a spreadsheet or a rating list was read, or why it could not be.

use super::Lang;
use crate::formats::TextError;
use crate::formats::entry_list::{Column, ListError, MAX_COLUMNS, MAX_LINE, MAX_ROWS, Note};
use crate::formats::rating_list::{self, RatingError};
use crate::formats::spreadsheet::{BookError, MAX_DEPTH, MAX_UNZIPPED};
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
            Column::Team => self.pick("Team", "Команда"),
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
            ListError::TooManyLines => say!(
                self,
                "The text has too many lines that name no player to be an entry list.",
                "В тексте слишком много строк без участников: это не список."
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

    pub(super) fn book_error(self, error: &BookError) -> String {
        let megabytes = MAX_UNZIPPED >> 20;
        match error {
            BookError::Foreign => say!(
                self,
                "This file holds neither an XLSX or ODS spreadsheet nor a rating list.",
                "В этом файле нет ни таблицы XLSX или ODS, ни рейтинг-листа."
            ),
            BookError::Damaged => say!(
                self,
                "The spreadsheet or zip file is incomplete or damaged. Download or save it again.",
                "Таблица или архив повреждены либо скачаны не до конца. Скачайте или сохраните файл заново."
            ),
            BookError::Locked => say!(
                self,
                "The file is protected by a password. Save a copy without one.",
                "Файл защищён паролем. Сохраните копию без пароля."
            ),
            BookError::TooLargeUnzipped => say!(
                self,
                "Unzipped, the spreadsheet is larger than {megabytes} MB.",
                "В распакованном виде таблица больше {megabytes} МБ."
            ),
            BookError::TooManyCells => say!(
                self,
                "A sheet can have at most {MAX_ROWS} rows and {MAX_COLUMNS} columns.",
                "На листе может быть не больше {MAX_ROWS} строк и {MAX_COLUMNS} столбцов."
            ),
            BookError::TooDeep => self.rating_error(&RatingError::TooDeep),
        }
    }

    pub(super) fn rating_error(self, error: &RatingError) -> String {
        let (gigabytes, players) = (rating_list::MAX_BYTES >> 30, rating_list::MAX_PLAYERS);
        match error {
            RatingError::TooLarge => say!(
                self,
                "A rating list can have at most {players} players and, unzipped, {gigabytes} GB.",
                "В рейтинг-листе может быть не больше {players} игроков и {gigabytes} ГБ без сжатия."
            ),
            RatingError::TooDeep => say!(
                self,
                "The file’s elements are nested more than {MAX_DEPTH} deep.",
                "Вложенность элементов в файле больше {MAX_DEPTH}."
            ),
            RatingError::NotAPlayer { record } => say!(
                self,
                "Line or entry {record} of the rating list is not laid out as FIDE writes it. Use the file as it was downloaded.",
                "Строка или запись {record} рейтинг-листа не в формате ФИДЕ. Возьмите файл в том виде, в каком он был скачан."
            ),
            RatingError::Damaged { record } => say!(
                self,
                "The rating list is cut short or damaged at line or entry {record}. Download it again.",
                "Рейтинг-лист оборван или повреждён в строке или записи {record}. Скачайте его заново."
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
            Note::UnknownHeadings { line } => say!(
                self,
                "Line {line} looks like headings and is left out. The columns are guessed from their cells, so check them.",
                "Строка {line} похожа на заголовки и пропущена. Столбцы определены по содержимому, проверьте их."
            ),
            Note::HiddenRows { lines } => {
                let lines = self.list(lines);
                say!(
                    self,
                    "Players in rows that the spreadsheet hides are included. Row numbers: {lines}.",
                    "Участники из скрытых строк таблицы тоже внесены. Номера строк: {lines}."
                )
            }
            Note::SheetTooLarge { name } => {
                let why = self.book_error(&BookError::TooManyCells);
                say!(
                    self,
                    "The sheet “{name}” is too large, and is not read. {why}",
                    "Лист «{name}» слишком велик и не прочитан. {why}"
                )
            }
            Note::ThirdTeam { name, players } => say!(
                self,
                "“{name}” is neither of the event’s two teams, so its players ({players}) are left out. To enter them, correct the team’s name or leave out the Team column.",
                "«{name}» — не одна из двух команд турнира, поэтому её игроки ({players}) пропущены. Чтобы внести их, исправьте название команды или пропустите столбец «Команда»."
            ),
            Note::Duplicate { line, first, name } => say!(
                self,
                "Line {line}: {name} is also in line {first}.",
                "Строка {line}: {name} уже есть в строке {first}."
            ),
        }
    }
}
