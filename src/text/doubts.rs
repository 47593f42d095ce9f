//! What does not make sense in a file that was read, and what can be done about it.

use super::{Lang, isolated};
use crate::formats::meaning::{Doubt, NonPlayer};
use crate::say;

impl Lang {
    pub fn doubt(self, doubt: &Doubt) -> String {
        match doubt {
            Doubt::NotAPlayer(player, kind) => {
                let name = isolated(&player.name);
                let what = match kind {
                    NonPlayer::Heading => self.pick("a heading", "заголовок"),
                    NonPlayer::Total => self.pick("a total", "итоговую строку"),
                    NonPlayer::StandIn => self.pick("a stand-in for nobody", "пустое место"),
                };
                say!(
                    self,
                    "“{name}” is read as a player, but looks like {what}.",
                    "Запись «{name}» прочитана как участник, но похожа на {what}."
                )
            }
            Doubt::Alike(players) => {
                let [a, b] = players.each_ref().map(|player| isolated(&player.name));
                say!(
                    self,
                    "“{a}” and “{b}” are read as two players, but may be one person.",
                    "«{a}» и «{b}» прочитаны как два участника, но это может быть один человек."
                )
            }
            Doubt::SharedId { fide_id, players, .. } => {
                let [a, b] = players.each_ref().map(|player| isolated(&player.name));
                say!(
                    self,
                    "“{a}” and “{b}” are read as two players, but both have the FIDE ID {fide_id}.",
                    "«{a}» и «{b}» прочитаны как два участника, но у них один код ФИДЕ: {fide_id}."
                )
            }
            Doubt::TwiceInRound { name, round } => {
                let name = isolated(name);
                say!(
                    self,
                    "“{name}” is in round {round} twice, and both count. Check the round, and whether two players have that name.",
                    "«{name}» встречается в {round}-м туре дважды, учтены обе записи. Проверьте номер тура и нет ли тёзок."
                )
            }
            Doubt::NoGames(names) => {
                let names = self.list(names.iter().map(|name| say!(self, "“{name}”", "«{name}»")));
                say!(
                    self,
                    "No game was read for {names}. If they played, their lines are damaged.",
                    "Не прочитано ни одной партии: {names}. Если они играли, их строки повреждены."
                )
            }
        }
    }
}
