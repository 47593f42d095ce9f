//! Why a round is paired as it is, in words for the players.
//!
//! A name cannot be declined and its bearer's sex is unknown, so in Russian every name is a
//! nominative and no verb that agrees with one is in the past tense.

use super::{Lang, nouns};
use crate::model::{ByColour, Colour, Points};
use crate::pairing::swiss::explain::{
    ColourRule, Departure, LotFact, Preference, Reason, Step, Strength,
};
use crate::say;

pub(super) type Names<'a> = &'a dyn Fn(usize) -> String;

impl Lang {
    /// The article or criterion, which may be empty, and the words.
    pub fn reason(self, reason: &Reason, name: Names) -> (String, String) {
        let (article, words) = match *reason {
            Reason::Departure(departure) => ("", self.departure(departure, name)),
            Reason::NotPresent(player) => {
                let player = name(player);
                (
                    "",
                    say!(
                        self,
                        "{player} is not taking part in this round.",
                        "{player} не участвует в этом туре."
                    ),
                )
            }
            Reason::NotSeated(player) => {
                let player = name(player);
                ("", say!(self, "{player} has not been given a board.", "{player} пока без доски."))
            }
            Reason::Paired(pair) => {
                let [a, b] = pair.map(name);
                (
                    "",
                    say!(
                        self,
                        "{a} and {b} do meet in this round.",
                        "{a} и {b} как раз встречаются в этом туре."
                    ),
                )
            }
            Reason::PairedByRules(pair) => {
                let [a, b] = pair.map(name);
                (
                    "",
                    say!(
                        self,
                        "By the rules, {a} and {b} would meet.",
                        "По правилам {a} и {b} должны встретиться."
                    ),
                )
            }
            Reason::Scores(scores) => ("", self.scores(scores, name)),
            Reason::VirtualPoints { player, points } => {
                let (player, points) = (name(player), self.points(points));
                (
                    "C.04.7",
                    say!(
                        self,
                        "{player} is accelerated: this score includes {points} for pairing only.",
                        "{player} — в группе ускорения: только для жеребьёвки к сумме прибавлено {points}."
                    ),
                )
            }
            Reason::Bracket(step) => self.bracket_step(step, name),
            Reason::ColourDue { player, ref history, due } => {
                ("C.04.3 1.7", self.colour_due(&name(player), history, due))
            }
            Reason::Colours { board, rule, initial } => {
                self.colour_rule(board.map(name), rule, initial)
            }
            Reason::Bye { player, score } => {
                let (player, score) = (name(player), self.points(score));
                (
                    "C5",
                    say!(
                        self,
                        "The number of players is odd, so the bye goes to the lowest score that can have it: {player} has {score}.",
                        "Участников нечётное число, и без пары остаётся кто-то с наименьшей возможной суммой: {player}, {score}."
                    ),
                )
            }
            Reason::ByeBarred(ref players) => {
                let players = self.list(players.iter().copied().map(name));
                (
                    "C2",
                    say!(
                        self,
                        "The bye cannot go to anyone who has had it, or a win’s points without playing: {players}.",
                        "Нельзя оставить без пары тех, у кого уже был такой тур или победа без игры: {players}."
                    ),
                )
            }
            Reason::LastForBye(player) => {
                let player = name(player);
                (
                    "C.04.3 1.9",
                    say!(
                        self,
                        "Of those who may have the bye, {player} ranks lowest, by score and then by starting number.",
                        "Из тех, кого можно оставить без пары, {player} стоит ниже всех по очкам, а затем по стартовому номеру."
                    ),
                )
            }
            Reason::Barred(pair, bar) => self.bar(pair.map(name), bar),
            Reason::Rejected(alternative, ref loss) => {
                return self.rejection(alternative, loss, name);
            }
            Reason::Lot(fact) => ("", self.lot_fact(fact, name)),
        };
        (article.to_owned(), words)
    }

    fn departure(self, departure: Departure, name: Names) -> String {
        let opening = self.pick(
            "This is not the pairing that the rules give: it was made by hand, or something has been changed since",
            "Эти пары расходятся с правилами: их составили вручную или данные с тех пор изменились",
        );
        match departure {
            Departure::Impossible => say!(
                self,
                "The rules allow no pairing of this round at all, so it is the arbiter’s decision.",
                "По правилам этот тур составить нельзя, поэтому пары определяет судья."
            ),
            Departure::Somewhere => format!("{opening}."),
            Departure::Elsewhere => say!(
                self,
                "{opening}. The difference lies on other boards.",
                "{opening}. Расхождение — на других досках."
            ),
            Departure::Board(board) => {
                let ByColour { white, black } = board.map(name);
                say!(
                    self,
                    "{opening}. By the rules, {white} has White against {black}.",
                    "{opening}. По правилам играют {white} (белые) и {black} (чёрные)."
                )
            }
            Departure::Bye(player) => {
                let player = name(player);
                say!(
                    self,
                    "{opening}. By the rules, {player} has the bye.",
                    "{opening}. По правилам {player} остаётся без пары."
                )
            }
        }
    }

    fn scores(self, [(a, first), (b, second)]: [(usize, Points); 2], name: Names) -> String {
        let (a, b, points) = (name(a), name(b), self.points(first));
        if first == second {
            say!(
                self,
                "{a} and {b} both have {points}.",
                "{a} и {b} — в одной очковой группе: {points}."
            )
        } else {
            say!(self, "{a} has {points}, and {b} has {second}.", "{a} — {points}, {b} — {second}.")
        }
    }

    /// As it follows "in" or "в".
    pub(super) fn in_group(self, score: Points) -> String {
        let points = self.points(score);
        say!(self, "the group on {points}", "группе «{points}»")
    }

    fn bracket_step(self, step: Step, name: Names) -> (&'static str, String) {
        match step {
            Step::MovesDown { player, score, size, games } => {
                ("C.04.3 1.4", self.moves_down(&name(player), score, size, games))
            }
            Step::LastInBracket(player) => {
                let player = name(player);
                (
                    "C.04.3 3.3",
                    say!(
                        self,
                        "Those at the end of the group move down first, and that is where {player} stands.",
                        "Вниз в первую очередь переходят последние в группе, а {player} стоит в её конце."
                    ),
                )
            }
            Step::MeetsResident { player, first, opponent } => {
                let (player, first_name) = (name(player), name(first));
                let ending = if first == opponent {
                    ""
                } else {
                    self.pick(", but that gave way", ", но от этой пары пришлось отказаться")
                };
                (
                    "C.04.3 3.3",
                    say!(
                        self,
                        "Having moved down, {player} is first tried against the highest free player of the new group, {first_name}{ending}.",
                        "В новой группе {player} сначала получает соперника с наименьшим свободным номером: это {first_name}{ending}."
                    ),
                )
            }
            Step::Halves { score, size, games, places: [(a, first), (b, second)] } => {
                let (a, b, group) = (name(a), name(b), self.in_group(score));
                let players = self.count(size, nouns::PLAYER);
                (
                    "C.04.3 3.2",
                    say!(
                        self,
                        "In {group}, {players} remain to be paired among themselves, the top {games} against the rest: by starting number {a} is no. {first} of them and {b} no. {second}.",
                        "В {group} пары между собой составляют {players}, верхняя половина ({games}) против нижней: по стартовым номерам {a} — № {first}, {b} — № {second}."
                    ),
                )
            }
            Step::OnlyTwo => (
                "C.04.3 3.3",
                say!(
                    self,
                    "Once any players from higher groups have opponents, only these two are left in the group.",
                    "Если не считать соперников тех, кто пришёл сверху, в группе только эти двое."
                ),
            ),
            Step::Opposite(pair) => {
                let [a, b] = pair.map(name);
                (
                    "C.04.3 3.3",
                    say!(
                        self,
                        "First meets first, second meets second, and so on: {a} and {b} have the same place in their halves.",
                        "Первый номер играет с первым, второй со вторым и так далее: {a} и {b} занимают одно место в своих половинах."
                    ),
                )
            }
            Step::Transposed { player, opposite } => {
                let (player, opposite) = (name(player), name(opposite));
                (
                    "C.04.3 4.2",
                    say!(
                        self,
                        "In plain order {player} would meet {opposite}, but the bottom half was reordered.",
                        "По порядку вышла бы пара {player} — {opposite}, но в нижней половине сделана перестановка."
                    ),
                )
            }
            Step::Exchanged => (
                "C.04.3 4.3",
                say!(
                    self,
                    "Both are of the same half: players were exchanged between the halves, because no reordering of the bottom half did as well.",
                    "Это пара из одной половины: между половинами сделан обмен, потому что любая перестановка в нижней была бы хуже."
                ),
            ),
        }
    }

    fn moves_down(self, player: &str, score: Points, size: usize, games: usize) -> String {
        let (group, players) = (self.in_group(score), self.count(size, nouns::PLAYER));
        match games {
            _ if size == 1 => say!(
                self,
                "{player} is alone in {group}, and so moves down.",
                "В {group} больше никого нет, поэтому {player} переходит ниже."
            ),
            _ if games == size / 2 => say!(
                self,
                "There are {players} in {group}, counting any from above; the number is odd, so one moves down: {player}.",
                "В {group} с учётом пришедших сверху {players}; число нечётное, и ниже переходит {player}."
            ),
            0 => say!(
                self,
                "In {group} the rules allow no game that lets the round be completed, so {player} moves down.",
                "В {group} по правилам нельзя составить ни одной пары так, чтобы сложился весь тур, поэтому {player} переходит ниже."
            ),
            _ => {
                let games = self.count(games, nouns::GAME);
                say!(
                    self,
                    "There are {players} in {group}, but the rules allow only {games} among them if the round is to be completed, so {player} moves down.",
                    "В {group} {players}, но, чтобы сложился весь тур, по правилам выходит только {games}, поэтому {player} переходит ниже."
                )
            }
        }
    }

    fn pieces(self, colour: Colour) -> &'static str {
        match colour {
            Colour::White => self.pick("White", "белые"),
            Colour::Black => self.pick("Black", "чёрные"),
        }
    }

    fn colour_due(self, player: &str, history: &[Colour], due: Option<Preference>) -> String {
        let Some(Preference { colour, strength }) = due else {
            return say!(
                self,
                "{player} has not played yet, and is due neither colour.",
                "{player}: сыгранных партий нет, подходит любой цвет."
            );
        };
        let initial = |&colour: &Colour| self.colour(colour).chars().take(1).collect::<String>();
        let history = Vec::from_iter(history.iter().map(initial)).join(" ");
        let colour = self.pieces(colour);
        match strength {
            Strength::Mild => say!(
                self,
                "{player} has had {history}, and is mildly due {colour}, to alternate.",
                "{player}: цвета были {history}, для чередования желательны {colour} (слабое предпочтение)."
            ),
            Strength::Strong => say!(
                self,
                "{player} has had {history}, and is strongly due {colour}, to even the count.",
                "{player}: цвета были {history}, для равного счёта нужны {colour} (сильное предпочтение)."
            ),
            Strength::Absolute => say!(
                self,
                "{player} has had {history}, and is absolutely due {colour}, after two more of the other colour, or two running.",
                "{player}: цвета были {history}, обязательны {colour}, так как другой цвет был дважды подряд или на два раза чаще."
            ),
        }
    }

    fn colour_rule(
        self,
        board: ByColour<String>,
        rule: ColourRule,
        initial: Colour,
    ) -> (&'static str, String) {
        let (white, initial) = (board.white, self.pieces(initial));
        let (article, cause) = match rule {
            ColourRule::Both => (
                "C.04.3 5.2.1",
                say!(
                    self,
                    "whoever is due a colour gets it",
                    "все получают тот цвет, который им положен"
                ),
            ),
            ColourRule::Stronger => (
                "C.04.3 5.2.2",
                say!(
                    self,
                    "both are due the same colour, and the stronger claim wins",
                    "соперникам положен один цвет, и решает более сильное предпочтение"
                ),
            ),
            ColourRule::Alternate => (
                "C.04.3 5.2.3",
                say!(
                    self,
                    "the claims are equal, so the two reverse the colours of the last time that theirs differed",
                    "предпочтения равны, поэтому цвета обратны тем, что были, когда они у соперников в последний раз различались"
                ),
            ),
            ColourRule::Rank => (
                "C.04.3 5.2.4",
                say!(
                    self,
                    "the claims and the recent colours are alike, so the higher-ranked player gets the colour due",
                    "предпочтения и последние цвета одинаковы, поэтому положенный цвет получает тот, кто выше по очкам и номеру"
                ),
            ),
            ColourRule::Initial => (
                "C.04.3 5.2.5",
                say!(
                    self,
                    "the higher-ranked player gets the colour drawn for round 1, {initial}, with an odd number among those taking part, and the other with an even one",
                    "тот, кто выше в списке, при нечётном номере среди играющих получает цвет, выпавший перед первым туром ({initial}), а при чётном — другой"
                ),
            ),
        };
        (
            article,
            say!(
                self,
                "The rules give {white} White: {cause}.",
                "По правилам белыми играет {white}: {cause}."
            ),
        )
    }

    fn lot_fact(self, fact: LotFact, name: Names) -> String {
        match fact {
            LotFact::InOrder => say!(
                self,
                "Round 1 goes by the starting numbers of those present: 1–2, 3–4 and so on. The first of each pair has White, and a last odd player has the bye.",
                "Первый тур идёт по стартовым номерам присутствующих: 1–2, 3–4 и так далее. Первый номер пары играет белыми, а последний при нечётном числе остаётся без пары."
            ),
            LotFact::Colour { player, last, now } => {
                let (player, colour) = (name(player), self.pieces(now));
                match last {
                    None => say!(
                        self,
                        "{player} has {colour} in a first game.",
                        "{player}: {colour}, это первая партия."
                    ),
                    Some(last) if last == now => {
                        say!(self, "{player} has {colour} again.", "{player}: снова {colour}.")
                    }
                    Some(_) => say!(
                        self,
                        "{player} changes colour, to {colour}.",
                        "{player} меняет цвет: теперь {colour}."
                    ),
                }
            }
            LotFact::Bye { player, score, byes } => {
                let (player, score) = (name(player), self.points(score));
                let earlier = match byes {
                    0 => say!(self, "has not had it before", "впервые"),
                    _ => say!(self, "has had it before", "не в первый раз"),
                };
                say!(
                    self,
                    "{player} has the bye, on {score}, and {earlier}.",
                    "{player} ({score}) остаётся без пары {earlier}."
                )
            }
            LotFact::Priorities => say!(
                self,
                "Nobody meets twice. Then, in this order, the draw avoids a second bye and one colour three times running, gives the bye to the lowest score, keeps scores close, and alternates colours.",
                "Повторных встреч нет. Дальше жеребьёвка по порядку старается никого не оставить без пары дважды, не дать один цвет трижды подряд, оставить без пары участника с наименьшей суммой, свести близких по очкам и чередовать цвета."
            ),
            LotFact::Drawn => say!(
                self,
                "No pairing does better on these; any choice that remained was made by lot.",
                "Лучших пар по этим условиям нет; если равных вариантов было несколько, решил жребий."
            ),
        }
    }
}
