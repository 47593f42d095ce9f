//! What is wrong with a tournament report.

use super::Lang;
use crate::formats::trf::{Fault, Field, Flaw, MAX_PLAYERS, MAX_ROUNDS, Mend, TrfError, Warning};
use crate::say;
use crate::tournament::{Refusal, Tournament};

impl Lang {
    pub fn trf_error(self, error: &TrfError) -> String {
        match error {
            TrfError::NoPlayers => say!(
                self,
                "This is not a tournament report (TRF): no line starts with 001, as a player’s does.",
                "Это не турнирный отчёт (TRF): нет ни одной строки участника, они начинаются с 001."
            ),
            TrfError::At { line, fault } => self.at_line(*line, &self.trf_fault(fault)),
        }
    }

    pub(super) fn at_line(self, line: usize, what: &str) -> String {
        say!(self, "Line {line}: {what}.", "Строка {line}: {what}.")
    }

    fn trf_fault(self, fault: &Fault) -> String {
        match *fault {
            Fault::Unreadable { field, ref found } => {
                let expected = self.trf_field(field);
                if found.is_empty() {
                    say!(
                        self,
                        "expected {expected}, found nothing",
                        "ожидается {expected}, а там пусто"
                    )
                } else {
                    say!(
                        self,
                        "expected {expected}, found “{found}”",
                        "ожидается {expected}, а написано «{found}»"
                    )
                }
            }
            Fault::Collapsed => say!(
                self,
                "the spaces that keep the fields in their columns are lost, as happens when a report is pasted into a letter or a web page. Open the original file",
                "потеряны пробелы, которые держат поля на своих позициях: так бывает, когда отчёт вставляют в письмо или на сайт. Откройте исходный файл"
            ),
            Fault::TooManyPlayers => say!(
                self,
                "a report can have at most {MAX_PLAYERS} players",
                "в отчёте может быть не больше {MAX_PLAYERS} участников"
            ),
            Fault::TooManyRounds => say!(
                self,
                "a Swiss can have at most {MAX_ROUNDS} rounds",
                "в швейцарской системе может быть не больше {MAX_ROUNDS} туров"
            ),
            Fault::NumberUsedTwice { number, other_line } => say!(
                self,
                "starting number {number} is already used in line {other_line}",
                "стартовый номер {number} уже занят в строке {other_line}"
            ),
            Fault::UnknownPlayer { number } => say!(
                self,
                "no player has starting number {number}",
                "участника со стартовым номером {number} нет"
            ),
            Fault::OwnOpponent { round } => say!(
                self,
                "the opponent in round {round} is the player’s own number",
                "соперником в {round}-м туре указан собственный номер участника"
            ),
            Fault::OpponentsDisagree { round, other_line } => say!(
                self,
                "the opponent of round {round}, in line {other_line}, does not have this game",
                "у соперника по {round}-му туру (строка {other_line}) этой партии нет"
            ),
            Fault::ColoursDisagree { round, other_line } => say!(
                self,
                "the colours of round {round}, here and in the opponent’s line {other_line}, are not one White and one Black",
                "в {round}-м туре здесь и у соперника (строка {other_line}) должны быть указаны разные цвета"
            ),
            Fault::ResultsDisagree { round, other_line } => say!(
                self,
                "the result of round {round} contradicts the opponent’s in line {other_line}",
                "результат {round}-го тура противоречит результату соперника в строке {other_line}"
            ),
            Fault::UnsoundScoring => {
                let rule = self.refusal(&Refusal::UnsoundScoring);
                let rule = rule.trim_end_matches('.');
                say!(
                    self,
                    "this scoring cannot be used. {rule}",
                    "такой счёт очков не годится. {rule}"
                )
            }
            Fault::UnevenScoring => say!(
                self,
                "Quadrille needs one value for all wins and full-point byes, one for draws and half-point byes, one for played losses, and one for forfeit losses and absences",
                "Quadrille нужно одно значение для всех побед и пропусков с очком, одно для ничьих и пропусков с ½ очка, одно для поражений и одно для неявок и пропусков"
            ),
            Fault::AcceleratedTwice { number, round } => say!(
                self,
                "player {number} already has virtual points in round {round}",
                "у участника {number} уже есть виртуальные очки в {round}-м туре"
            ),
            Fault::BakuWithoutRounds => say!(
                self,
                "Baku acceleration needs the number of rounds, in record 142",
                "для бакинского ускорения нужно число туров в записи 142"
            ),
        }
    }

    fn trf_field(self, field: Field) -> String {
        match field {
            Field::StartingNumber => say!(self, "a starting number", "стартовый номер"),
            Field::Rating => say!(self, "a rating in columns 49–52", "рейтинг в позициях 49–52"),
            Field::Points => say!(self, "points such as 4.5", "число очков, например 4.5"),
            Field::Cell { round } => {
                let (first, last) = (82 + 10 * round, 89 + 10 * round);
                say!(
                    self,
                    "opponent, colour and result of round {round} in columns {first}–{last}, such as “  12 w 1” or “0000 - H”",
                    "запись {round}-го тура в позициях {first}–{last}, например «  12 w 1» или «0000 - H»"
                )
            }
            Field::Round => say!(self, "the number of a round", "номер тура"),
            Field::Colour => say!(self, "a colour, W or B", "цвет, W или B"),
            Field::KindOfBye => say!(self, "a kind of bye, F, H or Z", "вид пропуска: F, H или Z"),
            Field::KindOfResult => {
                say!(self, "a kind of result, such as W or D", "вид результата, например W или D")
            }
        }
    }

    pub fn trf_warning(self, warning: &Warning) -> String {
        let (line, what) = match *warning {
            Warning::Total { line, stated, counted, lines } => (
                line,
                say!(
                    self,
                    "the points column says {stated}, but the results add up to {counted}. The results are used; if the scoring is not 1, ½, 0, give it in record 162. Lines that disagree: {lines}",
                    "в графе очков указано {stated}, а по результатам выходит {counted}. Учтены результаты; если счёт не 1, ½, 0, укажите его в записи 162. Строк с расхождением: {lines}"
                ),
            ),
            Warning::RoundsExceeded { line, paired } => (
                line,
                say!(
                    self,
                    "more rounds are paired than announced, so round {paired} is taken for the last",
                    "туров составлено больше, чем объявлено, поэтому последним считается {paired}-й"
                ),
            ),
            Warning::OtherSystem { line } => (
                line,
                say!(
                    self,
                    "the file names another system, but is read as a Swiss by the Dutch rules of 2026",
                    "в файле указана другая система, но он прочитан как швейцарский турнир по голландским правилам 2026 года"
                ),
            ),
            Warning::AbnormalPoints { line } => (
                line,
                say!(
                    self,
                    "the bonuses and penalties of record 299 are not applied",
                    "надбавки и штрафы из записи 299 не учтены"
                ),
            ),
            Warning::Mended { mend, line, lines: 1 } => (line, self.mend(mend).to_owned()),
            Warning::Mended { mend, line, lines } => {
                let mend = self.mend(mend);
                (line, say!(self, "{mend}. Lines like it: {lines}", "{mend}. Таких строк: {lines}"))
            }
            Warning::UnmarkedBye { line, ref name, round, points } => {
                let points = self.points(points);
                (
                    line,
                    say!(
                        self,
                        "the points column shows an unmarked bye for {name}, entered as {points} in round {round}",
                        "по графе очков у участника {name} есть неотмеченный пропуск; записано: {points} в {round}-м туре"
                    ),
                )
            }
            Warning::UnknownTiebreak { line, ref code } => (
                line,
                say!(
                    self,
                    "the tie-break “{code}” is not known, and is left out",
                    "показатель «{code}» неизвестен и пропущен"
                ),
            ),
            Warning::PointsNotFirst { line } => (
                line,
                say!(
                    self,
                    "the order of record 212 is not followed: Quadrille ranks by points first, and then by the tie-breaks",
                    "порядок из записи 212 не соблюдён: Quadrille распределяет места сначала по очкам, а затем по дополнительным показателям"
                ),
            ),
            Warning::StaleOutline => {
                return say!(
                    self,
                    "Quadrille wrote this file, but more than its results has been changed since. The system of play is judged from the games alone: check it before you go on.",
                    "Этот файл записан в Quadrille, но потом в нём изменили не только результаты. Система проведения определена по одним партиям: проверьте её, прежде чем продолжать."
                );
            }
            Warning::InferredScoring(scoring) => {
                let (win, draw, loss, bye) = (scoring.win, scoring.draw, scoring.loss, scoring.bye);
                return say!(
                    self,
                    "The points column shows the scoring {win}–{draw}–{loss}, with {bye} for the bye.",
                    "По графе очков счёт {win}–{draw}–{loss}, а за тур без пары — {bye}."
                );
            }
            Warning::League => {
                return say!(
                    self,
                    "This is a team event. It opens as its players’ games, with each team that the file lists as a club; team standings are not computed.",
                    "Это командный турнир. Он открыт как партии его игроков, а указанные в файле команды стали клубами; командная таблица не считается."
                );
            }
        };
        self.at_line(line, &what)
    }

    fn mend(self, mend: Mend) -> &'static str {
        match mend {
            Mend::Shifted => self.pick(
                "the fields stand beside their columns, and are read where they are",
                "поля сдвинуты со своих позиций и прочитаны там, где стоят",
            ),
            Mend::FrenchColours => self.pick(
                "the colours are B and N, so B is taken for White",
                "цвета обозначены B и N, поэтому B считается белыми",
            ),
            Mend::NoColour => self.pick(
                "a game has no colour, so one is supplied",
                "у партии не указан цвет, он подставлен",
            ),
            Mend::OneSidedForfeit => self.pick(
                "a game is marked as a forfeit on one side only, and is taken for one",
                "неявка отмечена только у одной стороны, партия считается несыгранной",
            ),
            Mend::EarlyBye => self.pick(
                "a bye (U) is given in a round that is not paired yet, and is taken for a requested bye",
                "в туре, который ещё не составлен, указан участник без пары (U); это считается заявленным пропуском",
            ),
            Mend::UnknownResult => self.pick(
                "a result is unknown (?), so the game scores nothing yet and is paired as a draw",
                "результат неизвестен (?): очков за партию пока нет, а при жеребьёвке она считается ничьей",
            ),
            Mend::UnknownTitle => self.pick(
                "the title is not one of FIDE’s playing titles, and is left out",
                "звание не входит в число игровых званий ФИДЕ и пропущено",
            ),
            Mend::SecondBye => self.pick(
                "a round has more than one pairing-allocated bye (U), and all count",
                "в туре несколько участников без пары (U), учтены все",
            ),
        }
    }

    pub fn flaw(self, event: &Tournament, (flaw, players): &(Flaw, Vec<usize>)) -> String {
        let what = match flaw {
            Flaw::Unfinished => self.pick("The event is not finished", "Турнир не закончен"),
            Flaw::NoName => self.pick("The event has no name", "У турнира нет названия"),
            Flaw::NoCity => self.pick("The city is missing", "Не указан город"),
            Flaw::NoFederation => self.pick(
                "The federation needs its three capitals",
                "Нужен код федерации из трёх заглавных букв",
            ),
            Flaw::NoDates => {
                self.pick("The first or last day is missing", "Не указан первый или последний день")
            }
            Flaw::DatesOutOfOrder => {
                self.pick("The dates are out of order", "Даты идут не по порядку")
            }
            Flaw::NoRoundDates => self.pick("A round has no date", "Не у всех туров есть дата"),
            Flaw::NoArbiter => self.pick("The chief arbiter is missing", "Не указан главный судья"),
            Flaw::NoTimeControl => {
                self.pick("The time control is missing", "Не указан контроль времени")
            }
            Flaw::UnclearTimeControl => self.pick(
                "The time control cannot be put into FIDE’s code. Write it like “90+30” or “90 min/40 + 30 min + 30 sec”, or add the code in seconds, like “[5400+30]”",
                "Контроль времени не удаётся записать кодом ФИДЕ. Напишите его как «90+30» или «90 мин/40 + 30 мин + 30 сек» либо добавьте код в секундах: «[5400+30]»",
            ),
            Flaw::NoFideId => self.pick("No FIDE ID", "Нет кода ФИДЕ"),
            Flaw::SharedFideId => self.pick("The same FIDE ID twice", "Один код ФИДЕ у нескольких"),
            Flaw::NoPlayerFederation => self.pick("No federation", "Нет федерации"),
            Flaw::NoBirthYear => {
                self.pick("Unrated, with no year of birth", "Нет ни рейтинга, ни года рождения")
            }
            Flaw::NameTooLong => {
                self.pick("The name will be cut to 33 letters", "Имя будет обрезано до 33 знаков")
            }
            Flaw::NameNotLatin => self.pick("The name is not in Latin letters", "Имя не латиницей"),
        };
        let names = self.list(players.iter().map(|&place| event.players[place].name()));
        if names.is_empty() { format!("{what}.") } else { format!("{what}: {names}.") }
    }
}
