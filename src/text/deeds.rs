//! The history of an event, a line for each edit.

use super::{Lang, isolated, nouns};
use crate::model::{ByColour, Outcome};
use crate::say;
use crate::tournament::{Command, Step, Tournament};

impl Lang {
    pub fn step(self, step: &Step) -> String {
        let event = &step.before;
        let name = |id| isolated(event.name_of(id));
        match &step.command {
            Command::Rename(name) => {
                let name = isolated(name);
                say!(self, "Renamed to “{name}”", "Новое название: «{name}»")
            }
            Command::SetSystem(system) if system.kind() == event.system.kind() => {
                say!(self, "Changed the system’s settings", "Изменены настройки системы")
            }
            Command::SetSystem(system) => {
                let system = self.system(system.kind());
                say!(self, "System: {system}", "{system}: выбрана")
            }
            Command::SetScoring(scoring) => {
                let (win, draw, loss) = (scoring.win, scoring.draw, scoring.loss);
                say!(self, "Scoring: {win}–{draw}–{loss}", "Начисление очков: {win}–{draw}–{loss}")
            }
            Command::SetRanking(new) if new.tiebreaks != event.ranking.tiebreaks => {
                let list =
                    if new.tiebreaks.is_empty() { "–".into() } else { self.list(&new.tiebreaks) };
                say!(self, "Tie-breaks: {list}", "Дополнительные показатели: {list}")
            }
            Command::SetRanking(new) if new.settled != event.ranking.settled => {
                match new.settled.last().filter(|last| !event.ranking.settled.contains(last)) {
                    Some(last) => {
                        let names = self.list(last.order.iter().map(|&id| name(id)));
                        let by = if last.by_lot {
                            self.pick("By lot", "По жребию")
                        } else {
                            self.pick("By a play-off", "По переигровке")
                        };
                        format!("{by}: {names}")
                    }
                    None => say!(self, "A place is shared again", "Место снова поделено"),
                }
            }
            Command::SetRanking(_) => {
                say!(self, "Changed the prizes or categories", "Изменены призы или категории")
            }
            Command::SetDetails(_) => {
                say!(self, "Changed the place, dates or arbiters", "Изменены место, даты или судьи")
            }
            Command::Refresh(profiles) => {
                let who = self.count(profiles.len(), nouns::PLAYER);
                say!(
                    self,
                    "Updated from the rating list: {who}",
                    "Обновлено по рейтинг-листу: {who}"
                )
            }
            Command::SetOutcomes { round, outcomes } => {
                let (round, count) = (self.round_name(event, *round), outcomes.len());
                say!(
                    self,
                    "{round}, results from a file: {count}",
                    "{round}, результатов из файла: {count}"
                )
            }
            Command::SetSeed(seed) => say!(self, "Lot number {seed}", "Номер жребия {seed}"),
            Command::AddPlayers { profiles, .. } => {
                let who = match &profiles[..] {
                    [only] => isolated(&only.name).into_owned(),
                    _ => self.count(profiles.len(), nouns::PLAYER),
                };
                say!(self, "Added {who}", "Добавлено в список: {who}")
            }
            Command::AddTeams { players: [first, second], .. } => {
                let who = self.count(first.len() + second.len(), nouns::PLAYER);
                say!(self, "Added {who}", "Добавлено в список: {who}")
            }
            Command::EditPlayer { profile, .. } => {
                let name = isolated(&profile.name);
                say!(self, "Edited {name}", "Изменены данные: {name}")
            }
            Command::RemovePlayers(ids) => {
                let name = self.list(ids.iter().map(|&id| event.name_of(id)));
                say!(self, "Removed {name}", "Удалено из списка: {name}")
            }
            Command::SwapNumbers(a, b) => {
                let (a, b) = (name(*a), name(*b));
                say!(self, "{a} and {b} exchanged numbers", "{a} и {b} поменялись номерами")
            }
            Command::SetTeam { id, team, reserve } => {
                let (name, team) = (name(*id), isolated(self.team(event, *team)));
                let role = if *reserve { self.pick(", reserve", ", в запасе") } else { "" };
                format!("{name}: {team}{role}")
            }
            Command::Start { .. } => say!(self, "Started the tournament", "Турнир начат"),
            Command::Reset => {
                say!(self, "Went back to the entry list", "Возврат к списку участников")
            }
            Command::Restore(_) => {
                say!(self, "Went back to a restore point", "Возврат к точке восстановления")
            }
            Command::Desk(act) => self.act(event, act),
            Command::SetOutcome { round, board, outcome } => {
                self.result(event, *round, *board, *outcome)
            }
            &Command::SwapColours { round, board } => {
                let names = event.rounds[round].games[board].players.map(name);
                let (a, b) = (names.white, names.black);
                say!(self, "{a} and {b} exchanged colours", "{a} и {b} поменялись цветами")
            }
            Command::Award([winner, _]) => {
                let name = name(*winner);
                say!(self, "{name} won the lot", "Жребий выигрывает {name}")
            }
            Command::Withdraw(id) => {
                let name = name(*id);
                say!(self, "{name} withdrew", "{name} выбывает")
            }
            Command::Return(id) => {
                let name = name(*id);
                say!(self, "{name} is back", "{name} возвращается")
            }
            Command::CancelSubstitution(change) => {
                let (name, round) = (name(change.player), change.round + 1);
                say!(
                    self,
                    "Cancelled the substitution of {name} from round {round}",
                    "Отменена замена с {round}-го тура: {name}"
                )
            }
            Command::Substitute(change) => {
                let (name, seat, round) = (name(change.player), change.seat + 1, change.round + 1);
                say!(
                    self,
                    "{name} takes seat {seat} from round {round}",
                    "{name} выходит на замену под № {seat} с {round}-го тура"
                )
            }
        }
    }

    fn result(self, event: &Tournament, round: usize, board: usize, outcome: Outcome) -> String {
        let game = event.rounds[round].games[board];
        let ByColour { white, black } = game.players.map(|id| isolated(event.name_of(id)));
        let (round, new, old) =
            (self.round_name(event, round), self.outcome(outcome), self.outcome(game.outcome));
        let was = if game.is_pending() {
            String::new()
        } else {
            say!(self, " (was {old})", " (было: {old})")
        };
        format!("{round}, {white} – {black}: {new}{was}")
    }
}
