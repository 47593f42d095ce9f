//! Why a round is not paired otherwise.

use super::Lang;
use super::reasons::Names;
use crate::model::Colour;
use crate::pairing::swiss::explain::{Alternative, Bar, Code, Loss, Value, Wish};
use crate::say;

impl Lang {
    pub(super) fn bar(self, [a, b]: [String; 2], bar: Bar) -> (&'static str, String) {
        match bar {
            Bar::Met { round } => {
                let round = round + 1;
                (
                    "C1",
                    say!(
                        self,
                        "{a} and {b} played each other in round {round}, and nobody meets twice.",
                        "{a} и {b} уже играли между собой в {round}-м туре, а повторные встречи запрещены."
                    ),
                )
            }
            Bar::Forbidden => (
                "",
                say!(
                    self,
                    "The tournament’s settings keep {a} and {b} apart in this round.",
                    "По условиям турнира {a} и {b} не могут встретиться в этом туре."
                ),
            ),
            Bar::SameColour(colour) => {
                let russian =
                    if colour == Colour::White { "белыми" } else { "чёрными" };
                let colour = self.pick(self.colour(colour), russian);
                (
                    "C3",
                    say!(
                        self,
                        "{a} and {b} must both have {colour}, so they cannot meet.",
                        "{a} и {b} обязаны играть {colour}, поэтому встретиться не могут."
                    ),
                )
            }
        }
    }

    pub(super) fn rejection(
        self,
        alternative: Alternative,
        loss: &Loss,
        name: Names,
    ) -> (String, String) {
        let condition = match alternative {
            Alternative::Meet(pair) => {
                let [a, b] = pair.map(name);
                say!(self, "If {a} met {b}", "Если встретятся {a} и {b}")
            }
            Alternative::MovesDown(player) => {
                let player = name(player);
                say!(
                    self,
                    "If {player}, who ranks lower, moved down",
                    "Если ниже перейдёт {player} из конца группы"
                )
            }
            Alternative::HasBye(player) => {
                let player = name(player);
                say!(self, "If {player} had the bye", "Если без пары останется {player}")
            }
        };
        let article = match loss {
            Loss::Completion => "C4".to_owned(),
            Loss::ByeScore { .. } => "C5".to_owned(),
            Loss::Criterion { code, .. } => format!("{code:?}"),
            Loss::Order { .. } => "C.04.3 3.8".to_owned(),
            Loss::Stranded | Loss::Wish(_) | Loss::Nothing => String::new(),
        };
        (article, format!("{condition}, {}.", self.consequence(loss)))
    }

    fn consequence(self, loss: &Loss) -> String {
        match *loss {
            Loss::Completion | Loss::Stranded => say!(
                self,
                "the other players could not all be paired within the rules",
                "остальных не удастся разбить на пары по правилам"
            ),
            Loss::ByeScore { best, instead } => {
                let instead = self.points(instead);
                say!(
                    self,
                    "the bye would go to a player with {instead} instead of {best}",
                    "у оставшегося без пары будет {instead} вместо {best}"
                )
            }
            Loss::Criterion { code, score, ref best, ref instead } => {
                let (what, group) = (self.criterion(code, best), self.in_group(score));
                let [best, instead] = [best, instead].map(|value| self.figures(value));
                say!(
                    self,
                    "then in {group} {what}: {instead} instead of {best}",
                    "в {group} {what}: {instead} вместо {best}"
                )
            }
            Loss::Order { score } => {
                let group = self.in_group(score);
                say!(
                    self,
                    "{group} would be paired just as well, but the rules try pairings in a fixed order, and take the first of the best",
                    "пары в {group} будут не хуже, но правила перебирают варианты в строгом порядке и берут первый из лучших"
                )
            }
            Loss::Wish(wish) => self.wish(wish),
            Loss::Nothing => say!(
                self,
                "the round could be just as good: only the lot stands against it",
                "тур может быть ничуть не хуже: всё решает жребий"
            ),
        }
    }

    fn figures(self, value: &Value) -> String {
        match value {
            Value::Count(count) => count.to_string(),
            Value::List(scores) if scores.is_empty() => say!(self, "none", "«нет»"),
            Value::List(scores) => {
                Vec::from_iter(scores.iter().map(ToString::to_string)).join(", ")
            }
        }
    }

    /// What it means to be worse on a criterion.
    fn criterion(self, code: Code, value: &Value) -> &'static str {
        let (english, russian) = match (code, value) {
            (Code::C6, _) => (
                "more players would be left without an opponent",
                "без соперника останется больше участников",
            ),
            (Code::C7, _) => (
                "players with higher scores would move down",
                "вниз уйдут участники с большей суммой очков",
            ),
            (Code::C8, Value::Count(_)) => (
                "the choice of who moves down would leave more players of the next group without an opponent",
                "выбор уходящих вниз оставит без соперника больше участников следующей группы",
            ),
            (Code::C8, Value::List(_)) => (
                "the choice of who moves down would send higher scores on past the next group",
                "выбор уходящих вниз отправит дальше следующей группы участников с большей суммой очков",
            ),
            (Code::C9, _) => (
                "the bye would go to a player with more unplayed rounds",
                "без пары останется участник с большим числом несыгранных туров",
            ),
            (Code::C10, _) => (
                "more players in the leaders’ last-round games would have had one colour at least three times more than the other",
                "в партиях лидеров последнего тура больше участников получат перевес одного цвета на три партии и более",
            ),
            (Code::C11, _) => (
                "more players in the leaders’ last-round games would have one colour three times running",
                "в партиях лидеров последнего тура больше участников получат один цвет трижды подряд",
            ),
            (Code::C12, _) => (
                "more players would miss the colour that they are due",
                "больше участников не получат положенный цвет",
            ),
            (Code::C13, _) => (
                "more players would miss a colour that they are strongly due",
                "больше участников не получат цвет при сильном предпочтении",
            ),
            (Code::C14, _) => (
                "more players would move down as they did last round",
                "больше участников уйдут вниз, как и в прошлом туре",
            ),
            (Code::C15, _) => (
                "more players would meet a higher score as they did last round",
                "больше участников получат соперника сверху, как и в прошлом туре",
            ),
            (Code::C16, _) => (
                "more players would move down as they did two rounds ago",
                "больше участников уйдут вниз, как и два тура назад",
            ),
            (Code::C17, _) => (
                "more players would meet a higher score as they did two rounds ago",
                "больше участников получат соперника сверху, как и два тура назад",
            ),
            (Code::C18, _) => (
                "players from above who also moved down last round would drop further, with these scores",
                "ещё ниже уйдут пришедшие сверху, кто спускался и в прошлом туре; их очки",
            ),
            (Code::C19, _) => (
                "those who also met a higher score last round would face wider gaps in points",
                "у тех, кто и в прошлом туре играл с соперником сверху, вырастет разница в очках",
            ),
            (Code::C20, _) => (
                "players from above who also moved down two rounds ago would drop further, with these scores",
                "ещё ниже уйдут пришедшие сверху, кто спускался и два тура назад; их очки",
            ),
            (Code::C21, _) => (
                "those who also met a higher score two rounds ago would face wider gaps in points",
                "у тех, кто и два тура назад играл с соперником сверху, вырастет разница в очках",
            ),
        };
        self.pick(english, russian)
    }

    fn wish(self, wish: Wish) -> String {
        match wish {
            Wish::NoSecondBye => say!(
                self,
                "the bye would go to a player who has had it more often",
                "без пары останется участник, с которым это случалось чаще"
            ),
            Wish::ThreeRunning { best, instead } => say!(
                self,
                "more players would have one colour three times running: {instead} instead of {best}",
                "больше участников получат один цвет трижды подряд: {instead} вместо {best}"
            ),
            Wish::LowestBye => say!(
                self,
                "the bye would go to a player with more points",
                "без пары останется участник с большей суммой очков"
            ),
            Wish::CloseScores => say!(
                self,
                "opponents’ scores would lie further apart over the round as a whole",
                "по туру в целом вырастет разница в очках между соперниками"
            ),
            Wish::Alternation { best, instead } => say!(
                self,
                "more players would repeat their last colour: {instead} instead of {best}",
                "больше участников повторят цвет прошлой партии: {instead} вместо {best}"
            ),
            Wish::Balance => say!(
                self,
                "a colour would be repeated by players who have already had more of it",
                "цвет повторят те, у кого его и так было больше"
            ),
        }
    }
}
