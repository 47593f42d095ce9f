//! Why a file cannot be opened, and what to know of one that was.

use super::{Lang, isolated};
use crate::formats::pgn::{MAX_GAMES, PgnError};
use crate::formats::{Damage, MAX_BACKUP, OpenError, Remark, TextError};
use crate::say;

impl Lang {
    pub fn open_error(self, error: &OpenError) -> String {
        match error {
            OpenError::Text(error) => self.text_error(*error),
            OpenError::NoEvent => say!(
                self,
                "This holds no event: it is neither a Quadrille file, TRF, PGN nor a Coronate backup.",
                "Здесь нет турнира: это не файл Quadrille, не TRF, не PGN и не копия Coronate."
            ),
            OpenError::Unsupported(kind) => say!(
                self,
                "Quadrille does not read this kind of file ({kind}). Save it as XLSX or CSV, or paste its text.",
                "Quadrille не читает такие файлы ({kind}). Сохраните его как XLSX или CSV либо вставьте текст."
            ),
            OpenError::Saved(error) => self.read_error(error),
            OpenError::Trf(error) => self.trf_error(error),
            OpenError::Pgn(error) => self.pgn_error(error),
            OpenError::Book(error) => self.book_error(error),
            OpenError::Ratings(error) => self.rating_error(error),
            OpenError::Coronate(damage) => {
                let why = self.damage(damage);
                say!(
                    self,
                    "This Coronate backup is damaged: {why}.",
                    "Копия Coronate повреждена: {why}."
                )
            }
            OpenError::PairedTwice { name, round } => {
                let name = isolated(name);
                say!(
                    self,
                    "“{name}” is paired twice in round {round}. Remove one pairing, and export again.",
                    "«{name}» стоит в двух парах {round}-го тура. Удалите одну пару и повторите экспорт."
                )
            }
            OpenError::BackupTooLarge => {
                let limit = MAX_BACKUP >> 30;
                say!(
                    self,
                    "The backup is larger than {limit} GB.",
                    "Резервная копия больше {limit} ГБ."
                )
            }
            OpenError::Unreadable => say!(
                self,
                "The file cannot be read. It may have been moved or changed: choose it again.",
                "Файл не удаётся прочитать. Возможно, он перемещён или изменён: выберите его снова."
            ),
            OpenError::Refused(why) => self.refusal(why),
        }
    }

    pub(super) fn damage(self, damage: &Damage) -> String {
        match damage {
            Damage::CutShort => say!(
                self,
                "the text breaks off before its end, as when a download is interrupted",
                "текст обрывается, как при прерванной загрузке"
            ),
            Damage::Garbled { line, near } => say!(
                self,
                "in line {line}, a sign is missing or out of place at the end of “{near}”",
                "в строке {line} пропущен или лишний знак в конце фрагмента «{near}»"
            ),
            Damage::WrongValue { near } => say!(
                self,
                "a value is missing or wrong at the end of “{near}”",
                "пропущено или неверно значение в конце фрагмента «{near}»"
            ),
        }
    }

    fn pgn_error(self, error: &PgnError) -> String {
        let (line, what) = match error {
            PgnError::TooManyGames => {
                return say!(
                    self,
                    "A PGN file can have at most {MAX_GAMES} games.",
                    "В файле PGN может быть не больше {MAX_GAMES} партий."
                );
            }
            PgnError::NotText { line } => {
                return self.text_error(TextError::NotText { line: *line });
            }
            PgnError::BrokenTag { line } => (
                line,
                say!(
                    self,
                    "expected a tag such as [White \"Lind, Maja\"]",
                    "ожидается тег вида [White \"Lind, Maja\"]"
                ),
            ),
            PgnError::UnclosedComment { line } => {
                (line, say!(self, "a comment is not closed", "не закрыт комментарий"))
            }
            PgnError::NoPlayer { line } => (
                line,
                say!(
                    self,
                    "the game does not name both White and Black",
                    "в партии не названы оба игрока"
                ),
            ),
            PgnError::OwnOpponent { line } => (
                line,
                say!(
                    self,
                    "White and Black are the same player",
                    "белыми и чёрными указан один игрок"
                ),
            ),
            PgnError::UnknownResult { line, found } => {
                (line, say!(self, "“{found}” is not a result", "«{found}» — не результат"))
            }
        };
        self.at_line(*line, &what)
    }

    pub fn remark(self, remark: &Remark) -> String {
        match remark {
            Remark::Trf(warning) => self.trf_warning(warning),
            Remark::RepeatedGame { line, first } => self.at_line(
                *line,
                &say!(
                    self,
                    "the game repeats that of line {first}, and counts once",
                    "партия повторяет партию из строки {first} и учтена один раз"
                ),
            ),
            Remark::TwoResults { line } => self.at_line(
                *line,
                &say!(
                    self,
                    "the moves end in another result than the tag’s, which is used",
                    "ходы кончаются другим результатом, чем в теге; учтён тег"
                ),
            ),
            Remark::UnknownPlayer { line, known: Some(name) } => {
                let name = isolated(name);
                let what = say!(
                    self,
                    "the opponent of “{name}” is unknown (“?”), so the game counts as a bye with its score",
                    "соперник участника «{name}» неизвестен («?»), партия учтена как пропуск с тем же результатом"
                );
                self.at_line(*line, &what)
            }
            Remark::UnknownPlayer { line, known: None } => self.at_line(
                *line,
                &say!(
                    self,
                    "the game names no player, and is left out",
                    "в партии не названы игроки, она пропущена"
                ),
            ),
            Remark::ByesWithoutResult(lines) => {
                let lines = self.list(lines);
                say!(
                    self,
                    "Byes without a result were found, and score nothing. Lines: {lines}.",
                    "Есть пропуски без результата, очки за них не начислены. Строки: {lines}."
                )
            }
            Remark::TwoNames { fide_id, names } => {
                let [a, b] = names.each_ref().map(|name| isolated(name));
                say!(
                    self,
                    "“{a}” and “{b}” are read as one player, since both have the FIDE ID {fide_id}.",
                    "«{a}» и «{b}» прочитаны как один участник: у них один код ФИДЕ, {fide_id}."
                )
            }
            Remark::Removed(names) => {
                let names = self.list(names.iter().map(|name| say!(self, "“{name}”", "«{name}»")));
                say!(
                    self,
                    "Removed in Coronate, and so withdrawn here: {names}.",
                    "Удалены из турнира в Coronate, поэтому здесь выбыли: {names}."
                )
            }
            Remark::Doubt(doubt) => self.doubt(doubt),
            Remark::NoRoundTags => say!(
                self,
                "Not every game gives its round, so the rounds follow the order of the games.",
                "Тур указан не во всех партиях, поэтому туры составлены по порядку партий."
            ),
            Remark::SomeRounds(rounds) => {
                let rounds = self.list(rounds);
                say!(
                    self,
                    "The file lacks some rounds. Those that it has ({rounds}) are numbered from 1.",
                    "В файле не все туры. Те, что есть ({rounds}), пронумерованы с первого."
                )
            }
            Remark::SeveralNames(count) => say!(
                self,
                "The games name {count} events, and are read as one.",
                "Разных названий турнира в партиях: {count}. Всё прочитано как один турнир."
            ),
            Remark::NoByes => say!(
                self,
                "PGN does not record byes: a round without a game counts as an absence.",
                "В PGN не записывают пропуски: тур без партии считается пропущенным без очков."
            ),
            Remark::ByesAhead(round) => say!(
                self,
                "The byes of round {round} are kept, and will count from its first result.",
                "Пропуски {round}-го тура сохранены и будут учтены с его первым результатом."
            ),
            Remark::Nameless(number) => say!(
                self,
                "Player {number} has no name in the file, and goes by that number.",
                "У участника {number} в файле нет имени, вместо него стоит номер."
            ),
            Remark::Adjustments => {
                say!(self, "Score adjustments are not applied.", "Поправки к очкам не учтены.")
            }
        }
    }
}
