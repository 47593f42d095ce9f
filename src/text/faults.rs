//! What went wrong, and what to do about it.

use super::Lang;
use crate::formats::saved::{ReadError, VERSION};
use crate::formats::{MAX_BYTES, TextError};
use crate::model::{Profile, Scoring};
use crate::pairing::scheveningen::MAX_TEAM;
use crate::say;
use crate::standings::Ranking;
use crate::standings::prizes::MAX_PRIZES;
use crate::standings::tiebreak::Tiebreak;
use crate::tournament::systems::cup::{MAX_GAMES, MAX_RUNGS};
use crate::tournament::{MAX_NAME, Refusal};

impl Lang {
    pub fn refusal(self, refusal: &Refusal) -> String {
        match *refusal {
            Refusal::EmptyName => {
                say!(self, "A player needs a name.", "У участника должно быть имя.")
            }
            Refusal::NameTooLong => say!(
                self,
                "A name can have at most {MAX_NAME} characters.",
                "В имени или названии может быть не больше {MAX_NAME} знаков."
            ),
            Refusal::RatingTooHigh(rating) => {
                let most = Profile::MAX_RATING;
                say!(
                    self,
                    "A rating is at most {most}, not {rating}.",
                    "Рейтинг не бывает выше {most}, а указан {rating}."
                )
            }
            Refusal::UnsoundScoring => {
                let most = Scoring::MAX;
                say!(
                    self,
                    "A win must be worth more than a loss and at most {most}, with a draw between them. A bye cannot be worth more than a win, nor an absence more than a draw.",
                    "Победа должна стоить больше поражения и не больше {most}, а ничья — между ними. Тур без пары не может стоить больше победы, а неявка — больше ничьей."
                )
            }
            Refusal::TooFewPlayers => {
                say!(self, "At least two players are needed.", "Нужны хотя бы два участника.")
            }
            Refusal::TooManyPlayers { limit } => say!(
                self,
                "This system takes at most {limit} players.",
                "В этой системе может быть не больше {limit} участников."
            ),
            Refusal::EmptyTeam(team) => {
                let team = self.unnamed_team(team);
                say!(self, "{team} needs at least one player.", "{team}: нужен хотя бы один игрок.")
            }
            Refusal::NotTheSquaresSize { team, seats, players } => {
                let (team, players) =
                    (self.unnamed_team(team), self.count(players, super::nouns::PLAYER));
                say!(
                    self,
                    "{team} has {players}, but the square is for {seats}.",
                    "{team}: {players}, а квадрат рассчитан на {seats}."
                )
            }
            Refusal::UnequalTeams([first, second]) => say!(
                self,
                "The teams have {first} and {second} players. Make them equal; the others can be reserves.",
                "В командах {first} и {second} участников. Уравняйте их; остальные могут быть в запасе."
            ),
            Refusal::RankingOutOfRange => {
                let (tiebreaks, categories) = (Tiebreak::MAX_LIST, Ranking::MAX_CATEGORIES);
                say!(
                    self,
                    "An event has at most {tiebreaks} tie-breaks and {categories} categories, and a list at most {MAX_PRIZES} prizes.",
                    "В турнире не больше {tiebreaks} показателей и {categories} категорий, а в списке — не больше {MAX_PRIZES} призов."
                )
            }
            Refusal::MatchNeedsTwo => {
                say!(self, "A match is for exactly two players.", "В матче ровно два участника.")
            }
            Refusal::TieOutOfRange => say!(
                self,
                "A tie has up to {MAX_RUNGS} tie-breaks, each part has 1 to {MAX_GAMES} games, and a cup needs a decider.",
                "Тай-брейков может быть до {MAX_RUNGS}, в каждой части — от 1 до {MAX_GAMES} партий, а в кубке нужен способ выявить победителя."
            ),
            Refusal::DistrictsDoNotAddUp { seats, players } => say!(
                self,
                "The districts have {seats} places for {players} players. The two must be equal, with no district empty.",
                "Мест в округах: {seats}, участников: {players}. Их должно быть поровну, а пустых округов быть не должно."
            ),
            Refusal::NoLotIsDue => {
                say!(self, "These two are not waiting for a lot.", "Этим двоим жребий не нужен.")
            }
            Refusal::WouldChangeResults => say!(
                self,
                "That would change what the games already played have decided.",
                "Это изменило бы итог уже сыгранных партий."
            ),
            Refusal::TeamTooLarge(team) => {
                let team = self.unnamed_team(team);
                say!(
                    self,
                    "{team} can seat at most {MAX_TEAM} players.",
                    "{team}: в составе может быть не больше {MAX_TEAM} игроков."
                )
            }
            Refusal::CyclesOutOfRange { limit } => say!(
                self,
                "The number of cycles must be from 1 to {limit}.",
                "Число кругов должно быть от 1 до {limit}."
            ),
            Refusal::RoundsOutOfRange { least, limit } => say!(
                self,
                "The number of rounds must be from {least} to {limit}.",
                "Число туров должно быть от {least} до {limit}."
            ),
            Refusal::AlreadyStarted => say!(
                self,
                "That is fixed once the tournament has started. To change it, go back to the entry list in Settings.",
                "После старта это изменить нельзя. Вернуться к списку участников можно в настройках."
            ),
            Refusal::NotStarted => {
                say!(self, "The tournament has not started.", "Турнир ещё не начат.")
            }
            Refusal::NotInThisSystem => {
                say!(self, "This system has no such step.", "В этой системе такого действия нет.")
            }
            Refusal::UnknownPlayer(id) => {
                let id = id.0;
                say!(
                    self,
                    "There is no player with id {id}.",
                    "Участника с кодом {id} нет в списке."
                )
            }
            Refusal::IdUsedTwice(id) => {
                let id = id.0;
                say!(self, "Two players have the id {id}.", "У двух участников один код: {id}.")
            }
            Refusal::PairedTwice { round, player } => {
                let (round, id) = (round + 1, player.0);
                say!(
                    self,
                    "The player with id {id} is in round {round} twice.",
                    "Участник с кодом {id} дважды указан в {round}-м туре."
                )
            }
            Refusal::NotTheSchedule => say!(
                self,
                "The games do not match the system’s schedule.",
                "Партии не соответствуют расписанию этой системы."
            ),
            Refusal::NoSuchGame { round, board } => {
                let (round, board) = (round + 1, board + 1);
                say!(
                    self,
                    "Round {round} has no board {board}.",
                    "В {round}-м туре нет доски {board}."
                )
            }
            Refusal::HasGames(_) => say!(
                self,
                "A player who has been paired cannot be removed, only withdrawn.",
                "Участника, который уже в парах, нельзя удалить — можно отметить, что он выбыл."
            ),
            Refusal::ResultsMissing { round, ref boards } => self.results_missing(round, boards),
            Refusal::AllRoundsPaired => say!(
                self,
                "All rounds have been paired. Settings can add more.",
                "Все туры уже составлены. Добавить туры можно в настройках."
            ),
            Refusal::NotTheNextRound => {
                say!(self, "The event has moved on from that round.", "Этот тур уже не актуален.")
            }
            Refusal::RoundIsPublished { round } => {
                let round = round + 1;
                say!(
                    self,
                    "Round {round} is published. Change its boards on the Rounds tab.",
                    "{round}-й тур уже объявлен. Пары в нём меняются на вкладке «Туры»."
                )
            }
            Refusal::BoardHasResult { board } => {
                let board = board + 1;
                say!(
                    self,
                    "Board {board} has a result. Clear it first.",
                    "На доске {board} уже есть результат. Сначала сотрите его."
                )
            }
            Refusal::RestCannotMeet => say!(
                self,
                "Those without a game cannot be paired among themselves within the rules. Break up another board, or seat them by hand.",
                "Оставшихся нельзя свести между собой по правилам. Разбейте ещё одну пару или посадите их вручную."
            ),
            Refusal::NoGames => say!(
                self,
                "A round needs at least one game.",
                "В туре должна быть хотя бы одна партия."
            ),
            Refusal::TooFewPresent { round } => {
                let round = round + 1;
                say!(
                    self,
                    "Fewer than two players are present for round {round}.",
                    "На {round}-й тур отмечено меньше двух участников."
                )
            }
            Refusal::ScoringRulesOutBaku => say!(
                self,
                "Baku acceleration needs a win worth two draws, and nothing for a loss.",
                "Бакинское ускорение требует, чтобы победа стоила двух ничьих, а поражение — ноль."
            ),
            Refusal::NoPairingLeft { round } => {
                let round = round + 1;
                say!(
                    self,
                    "No pairing is left for round {round}: each one would bring a rematch or break another rule.",
                    "Для {round}-го тура не осталось пар: любая жеребьёвка даёт повторную встречу или нарушает другое правило."
                )
            }
            Refusal::CannotTakeSeat(_) => say!(
                self,
                "Only a team-mate who has no seat, and has not withdrawn, can take one over.",
                "Занять место может только невыбывший игрок этой команды, у которого места нет."
            ),
            Refusal::SeatSettled { round } => {
                let round = round + 1;
                say!(
                    self,
                    "That seat’s game in round {round} already has a result, so its player cannot change.",
                    "Партия этого места в {round}-м туре уже имеет результат, и её игрока заменить нельзя."
                )
            }
            Refusal::TwoSeats { round } => {
                let round = round + 1;
                say!(
                    self,
                    "One player would have two seats in round {round}. Cancel the later substitution first.",
                    "В {round}-м туре один игрок занимал бы два места. Сначала отмените более позднюю замену."
                )
            }
            Refusal::CheckInIsOpen => say!(self, "Check-in is open.", "Регистрация идёт."),
            Refusal::CheckInWouldEmptyDraft => say!(
                self,
                "The round has a draft. Discard it to open check-in.",
                "Для тура уже есть черновик. Чтобы начать регистрацию, удалите его."
            ),
        }
    }

    fn results_missing(self, round: usize, boards: &[usize]) -> String {
        let (round, list) = (round + 1, self.list(boards.iter().map(|board| board + 1)));
        if boards.len() == 1 {
            say!(
                self,
                "Board {list} of round {round} has no result.",
                "В {round}-м туре нет результата на доске {list}."
            )
        } else {
            say!(
                self,
                "Boards {list} of round {round} have no result.",
                "В {round}-м туре нет результатов на досках {list}."
            )
        }
    }

    pub fn read_error(self, error: &ReadError) -> String {
        match error {
            ReadError::Foreign => {
                say!(self, "This is not a Quadrille file.", "Это не файл Quadrille.")
            }
            ReadError::Newer { version } => say!(
                self,
                "A newer Quadrille saved this in format {version}; this one reads up to format {VERSION}. Update Quadrille to open it.",
                "Это сохранено более новой версией Quadrille в формате {version}, а эта читает форматы до {VERSION}. Обновите Quadrille."
            ),
            ReadError::Damaged(damage) => {
                let why = self.damage(damage);
                say!(self, "The data is damaged: {why}.", "Данные повреждены: {why}.")
            }
            ReadError::Inconsistent(refusal) => {
                let why = self.refusal(refusal);
                say!(self, "The data contradicts itself. {why}", "Данные противоречивы. {why}")
            }
        }
    }

    pub fn text_error(self, error: TextError) -> String {
        let limit = MAX_BYTES >> 20;
        match error {
            TextError::TooLarge => {
                say!(self, "The file is larger than {limit} MB.", "Файл больше {limit} МБ.")
            }
            TextError::NotText { line } => say!(
                self,
                "Line {line} has bytes that are not text. The file is damaged, or of a kind that Quadrille does not read.",
                "В строке {line} есть байты, которые не являются текстом. Файл повреждён, или Quadrille не читает такие файлы."
            ),
        }
    }
}
