//! The acts of a Swiss arbiter, and the rules that they may break.

use super::{Lang, isolated, nouns};
use crate::model::ByeKind;
use crate::say;
use crate::tournament::Tournament;
use crate::tournament::systems::swiss::{Act, Attendance, Breach, Move, Warning};

impl Lang {
    pub fn attendance(self, attendance: Attendance) -> &'static str {
        match attendance {
            Attendance::Present => self.pick("present", "играет"),
            Attendance::Away(kind) => self.bye(kind),
            Attendance::Withdrawn => self.pick("withdrawn", "выбыл(а)"),
        }
    }

    pub(super) fn act(self, event: &Tournament, act: &Act) -> String {
        let next = event.rounds.len() + 1;
        match *act {
            Act::Draft { .. } => {
                say!(self, "Drafted round {next}", "Составлен черновик {next}-го тура")
            }
            Act::Discard => {
                say!(self, "Discarded the draft of round {next}", "Удалён черновик {next}-го тура")
            }
            Act::Publish { .. } => say!(self, "Published round {next}", "Объявлен {next}-й тур"),
            Act::TakeBack { round } => {
                let round = round + 1;
                say!(self, "Took back round {round}", "Отменён {round}-й тур")
            }
            Act::Move { round, change } => {
                let (round, change) = (round + 1, self.change(event, change));
                say!(self, "Round {round}, by hand: {change}", "Тур {round}, вручную: {change}")
            }
            Act::Pin { player, table } => {
                let name = isolated(event.name_of(player));
                match table.map(|table| table + 1) {
                    Some(table) => say!(
                        self,
                        "{name} stays at table {table}",
                        "{name} всегда играет за столом {table}"
                    ),
                    None => {
                        say!(self, "{name} has no fixed table", "{name}: стол больше не закреплён")
                    }
                }
            }
            Act::Attend { player, round, attendance } => {
                let (name, round, what) =
                    (isolated(event.name_of(player)), round + 1, self.attendance(attendance));
                say!(self, "Round {round}, {name}: {what}", "Тур {round}, {name}: {what}")
            }
            Act::OpenCheckIn => say!(
                self,
                "Opened check-in for round {next}",
                "Открыта регистрация на {next}-й тур"
            ),
            Act::AddLate { ref profiles, missed } => {
                let who = match &profiles[..] {
                    [only] => isolated(&only.name).into_owned(),
                    _ => self.count(profiles.len(), nouns::PLAYER),
                };
                let halves =
                    self.pick(", with ½ for each round missed", ", по ½ за пропущенные туры");
                let halves = if missed == ByeKind::Half { halves } else { "" };
                say!(self, "Late entry: {who}{halves}", "С опозданием: {who}{halves}")
            }
        }
    }

    fn change(self, event: &Tournament, change: Move) -> String {
        let names = change.players().into_iter().map(|id| event.name_of(id));
        let who = self.list(names);
        match change {
            Move::SwapColours(_) => say!(
                self,
                "colours swapped on the board of {who}",
                "смена цвета на доске, где играет {who}"
            ),
            Move::SwapSeats(..) => say!(self, "{who} swapped seats", "{who} поменялись местами"),
            Move::Pair(_) => say!(self, "{who} play each other", "{who} играют друг с другом"),
            Move::Unseat(_) => say!(self, "the seat of {who} given up", "освобождено место: {who}"),
            Move::GiveBye(_) => say!(self, "{who} has the bye", "{who} остаётся без пары"),
        }
    }

    pub fn move_warning(self, event: &Tournament, warning: Warning) -> String {
        match warning {
            Warning::Breach { breach, later: None } => self.breach(event, breach),
            Warning::Breach { breach, later: Some(round) } => {
                format!("{}: {}", self.round_name(event, round), self.breach(event, breach))
            }
            Warning::ResultChangesHands { board, result, colour, from, to } => {
                let (board, mark) = (board + 1, result.mark(colour));
                let [from, to] = [from, to].map(|id| isolated(event.name_of(id)));
                say!(
                    self,
                    "Board {board} keeps its result, {result}. The {mark} that {from} has there would go to {to}.",
                    "На доске {board} остаётся результат {result}. Вместо участника {from} там получит {mark} участник {to}."
                )
            }
            Warning::BoardsMoveUp(board) => {
                let board = board + 1;
                say!(
                    self,
                    "The round is published, and the games from board {board} on would each get a lower number.",
                    "Тур объявлен, а номера досок, начиная с {board}-й, уменьшатся на один."
                )
            }
        }
    }

    /// Names the rule by its place in FIDE's Dutch rules, which the draw by lot shares.
    pub fn breach(self, event: &Tournament, breach: Breach) -> String {
        let both = |players: [_; 2]| self.list(players.map(|id| event.name_of(id)));
        let with = |colour| self.pick(["White", "Black"], ["белыми", "чёрными"])[colour as usize];
        match breach {
            Breach::Rematch { players, round } => {
                let (both, round) = (both(players), round + 1);
                say!(
                    self,
                    "{both} met in round {round}. Two players meet only once (C.04.3, C1).",
                    "{both} уже играли в {round}-м туре. Повторные встречи запрещены (C.04.3, C1)."
                )
            }
            Breach::Forbidden { players } => {
                let both = both(players);
                say!(
                    self,
                    "{both} are kept apart by this event’s settings.",
                    "{both} не должны встречаться по настройкам этого турнира."
                )
            }
            Breach::SecondBye(id) => {
                let name = isolated(event.name_of(id));
                say!(
                    self,
                    "{name} has already had a bye or a win without playing, and may not get the bye (C.04.3, C2).",
                    "{name} уже имеет очко без игры и не может остаться без пары (C.04.3, C2)."
                )
            }
            Breach::SeveralByes => say!(
                self,
                "More than one player has the bye. A round has one at most (C.04.1, 3).",
                "Без пары осталось несколько участников, а в туре может быть только один (C.04.1, п. 3)."
            ),
            Breach::ThreeRunning(id, colour) => {
                let (name, colour) = (isolated(event.name_of(id)), with(colour));
                say!(
                    self,
                    "{name} has {colour} for the third time running, against an absolute colour preference (C.04.3, 1.7).",
                    "{name} играет {colour} третий раз подряд, вопреки абсолютному предпочтению цвета (C.04.3, п. 1.7)."
                )
            }
            Breach::Lopsided(id, colour) => {
                let (name, colour) = (isolated(event.name_of(id)), with(colour));
                say!(
                    self,
                    "{name} has {colour} at least three times more than the other colour, against an absolute colour preference (C.04.3, 1.7).",
                    "{name} играет {colour} уже на три партии больше, чем другим цветом, вопреки абсолютному предпочтению (C.04.3, п. 1.7)."
                )
            }
        }
    }
}
