//! What the tie-breaks are called and what they mean, and what separated two players.

use super::Lang;
use crate::say;
use crate::standings::tiebreak::{BadSpecifier, Code, Note, Tiebreak, Unsuited};
use crate::standings::{Separation, Standings};
use crate::tournament::Tournament;

/// Name and meaning, in English and in Russian.
fn words(code: Code) -> [[&'static str; 2]; 2] {
    match code {
        Code::De => [
            ["Direct encounter", "The points from the games among those who are tied."],
            ["Личная встреча", "Очки в партиях между теми, кто делит место."],
        ],
        Code::Win => [
            ["Wins", "Rounds worth a win, played or not."],
            ["Победы", "Туры, принёсшие очки как за победу, с игрой или без."],
        ],
        Code::Won => [
            ["Games won", "Games won on the board."],
            ["Выигранные партии", "Партии, выигранные за доской."],
        ],
        Code::Bpg => [
            ["Games with Black", "Games played with Black."],
            ["Партии чёрными", "Число партий, сыгранных чёрными."],
        ],
        Code::Bwg => [
            ["Wins with Black", "Games won on the board with Black."],
            ["Победы чёрными", "Партии, выигранные чёрными за доской."],
        ],
        Code::Ps => [
            [
                "Progressive score",
                "The sum of the scores after each round, which favours an early lead.",
            ],
            ["Прогресс", "Сумма очков после каждого тура: выгоден хороший старт."],
        ],
        Code::Rep => [
            ["Rounds elected to play", "All rounds but requested byes and losses by forfeit."],
            ["Туры с явкой", "Все туры, кроме пропущенных по желанию и неявок."],
        ],
        Code::Std => [
            ["Standard points", "The score counted 1, ½, 0, whatever the event's points."],
            ["Стандартные очки", "Результат по системе 1, ½, 0 при любом начислении очков."],
        ],
        Code::Tpn => [
            ["Starting number", "The lower number goes first."],
            ["Стартовый номер", "Выше тот, чей номер меньше."],
        ],
        Code::Bh => [
            ["Buchholz", "The sum of the opponents' scores."],
            ["Бухгольц", "Сумма очков соперников."],
        ],
        Code::Aob => [
            ["Opponents' Buchholz", "The mean Buchholz of the opponents played."],
            ["Бухгольц соперников", "Средний Бухгольц тех, с кем сыграны партии."],
        ],
        Code::Fb => [
            ["Fore Buchholz", "Buchholz as if every game of the last round were drawn."],
            ["Предварительный Бухгольц", "Бухгольц при ничьих во всех партиях последнего тура."],
        ],
        Code::Sb => [
            [
                "Sonneborn-Berger",
                "Each opponent's score, times the points taken from that opponent.",
            ],
            ["Зоннеборн — Бергер", "Очки каждого соперника, умноженные на очки, взятые у него."],
        ],
        Code::Ks => [
            ["Koya", "The points taken from those who scored at least half."],
            ["Койя", "Очки против тех, кто набрал не меньше половины."],
        ],
        Code::Aro => [
            ["Opponents' rating", "The mean rating of the opponents played."],
            ["Рейтинг соперников", "Средний рейтинг тех, с кем сыграны партии."],
        ],
        Code::Tpr => [
            [
                "Performance",
                "The opponents' mean rating, plus the difference that FIDE's table gives for the score.",
            ],
            [
                "Перформанс",
                "Средний рейтинг соперников плюс поправка за результат по таблице ФИДЕ.",
            ],
        ],
        Code::Ptp => [
            [
                "Perfect performance",
                "The lowest rating that would expect this score against these opponents.",
            ],
            [
                "Точный перформанс",
                "Наименьший рейтинг, при котором такой результат против этих соперников ожидаем.",
            ],
        ],
        Code::Apro => [
            ["Opponents' performance", "The mean performance of the opponents played."],
            ["Перформанс соперников", "Средний перформанс тех, с кем сыграны партии."],
        ],
        Code::Appo => [
            [
                "Opponents' perfect performance",
                "The mean perfect performance of the opponents played.",
            ],
            [
                "Точный перформанс соперников",
                "Средний точный перформанс тех, с кем сыграны партии.",
            ],
        ],
        Code::Rtng => [
            ["Rating", "The higher rating goes first."],
            ["Рейтинг", "Выше тот, чей рейтинг больше."],
        ],
        Code::Bc => [
            ["Board count", "Each board's number times the points made on it; the lower sum wins."],
            ["Счёт по доскам", "Номер доски, умноженный на очки на ней; побеждает меньшая сумма."],
        ],
        Code::Tbr => [
            ["Top board results", "The points on board 1; if level, on board 2, and so on."],
            [
                "Результат первых досок",
                "Очки на первой доске; при равенстве — на второй и так далее.",
            ],
        ],
        Code::Bbe => [
            [
                "Bottom board elimination",
                "The score without the last board; if level, without the last two, and so on.",
            ],
            [
                "Без последних досок",
                "Счёт без последней доски; при равенстве — без двух последних и так далее.",
            ],
        ],
    }
}

impl Lang {
    /// `Buchholz, cut 1`.
    pub fn tiebreak(self, tiebreak: Tiebreak) -> String {
        let (name, cut) = (words(tiebreak.code)[self as usize][0], tiebreak.cut);
        match (cut, tiebreak.median) {
            (0, _) => name.to_owned(),
            (_, false) => say!(self, "{name}, cut {cut}", "{name} без худших: {cut}"),
            (_, true) => say!(self, "{name}, median {cut}", "{name}, медианный {cut}"),
        }
    }

    pub fn tiebreak_meaning(self, tiebreak: Tiebreak) -> String {
        let Tiebreak { code, cut, median, limit, .. } = tiebreak;
        let parts = [
            Some(words(code)[self as usize][1].to_owned()),
            (cut > 0).then(|| match (code, median) {
                (Code::Ps, _) => say!(
                    self,
                    "Rounds left out at the start: {cut}.",
                    "Не учитываются первые туры: {cut}."
                ),
                (_, false) => {
                    say!(self, "Left out: the lowest {cut}.", "Отбрасываются худшие: {cut}.")
                }
                (_, true) => say!(
                    self,
                    "Left out: the lowest {cut} and the highest {cut}.",
                    "Отбрасываются худшие и лучшие: по {cut}."
                ),
            }),
            (limit != 0).then(|| {
                say!(
                    self,
                    "The limit is moved by {limit:+} half points.",
                    "Порог сдвинут на {limit:+} × ½ очка."
                )
            }),
            tiebreak
                .fore
                .then(|| say!(self, "Fore Buchholz is used.", "Берётся предварительный Бухгольц.")),
            tiebreak
                .forfeits
                .then(|| say!(self, "Forfeits count as games.", "Неявки считаются партиями.")),
            tiebreak
                .reversed
                .then(|| say!(self, "Here the order is reversed.", "Здесь порядок обратный.")),
            tiebreak.unrated.map(|rating| {
                say!(self, "The unrated count as {rating}.", "Без рейтинга — как {rating}.")
            }),
        ];
        Vec::from_iter(parts.into_iter().flatten()).join(" ")
    }

    pub fn unsuited(self, tiebreak: Tiebreak, why: Unsuited) -> String {
        match why {
            Unsuited::NotSwiss => say!(
                self,
                "{tiebreak} is for a Swiss (C.07, article 8): where all meet the same opponents, it cannot tell them apart.",
                "{tiebreak} — только для швейцарской системы (C.07, статья 8): при одних и тех же соперниках он никого не различает."
            ),
            Unsuited::Unrated => say!(
                self,
                "{tiebreak} needs a rating for everyone (C.07, article 10). Give the unrated one, as in {tiebreak}/U1400.",
                "Для {tiebreak} рейтинг нужен каждому (C.07, статья 10). Назначьте его тем, у кого нет: {tiebreak}/U1400."
            ),
            Unsuited::NotTeamMatch => say!(
                self,
                "{tiebreak} is for a team match, board against board.",
                "{tiebreak} — только для командного матча по доскам."
            ),
            Unsuited::Ties => say!(
                self,
                "A knockout or a match is settled by play, not by {tiebreak}.",
                "В кубке и матче всё решает игра, а не {tiebreak}."
            ),
        }
    }

    pub fn bad_specifier(self, why: &BadSpecifier) -> String {
        let limit = Tiebreak::MAX_LIST;
        match why {
            BadSpecifier::Code(name) => {
                say!(self, "There is no tie-break “{name}”.", "Показателя «{name}» нет.")
            }
            BadSpecifier::Modifier(code, modifier) => {
                let code = Tiebreak::from(*code);
                say!(
                    self,
                    "{code} does not take “/{modifier}”.",
                    "К {code} нельзя добавить «/{modifier}»."
                )
            }
            BadSpecifier::TooMany => say!(
                self,
                "A list has at most {limit} tie-breaks.",
                "В списке не больше {limit} показателей."
            ),
        }
    }

    pub fn term_note(self, note: Note) -> &'static str {
        match note {
            Note::Bye => self.pick(
                "the player's own score stands in, up to a score of all draws (16.4)",
                "берутся свои очки, но не больше, чем при всех ничьих (16.4)",
            ),
            Note::Forfeit => self.pick(
                "a forfeit: the player's own score stands in, up to the opponent's (16.4)",
                "неявка: берутся свои очки, но не больше, чем у соперника (16.4)",
            ),
            Note::Adjusted => self.pick(
                "the opponent's missed last rounds count as draws (16.3)",
                "пропущенные соперником последние туры считаются ничьими (16.3)",
            ),
            Note::Unplayed => self.pick("not played", "не сыграна"),
            Note::BelowLimit => self.pick("below the limit", "ниже порога"),
        }
    }

    /// Why `above` is ahead of `below`, or level. `None` unless they have equal points.
    pub fn separation(
        self,
        event: &Tournament,
        standings: &Standings,
        [above, below]: [usize; 2],
        by: Separation,
    ) -> Option<String> {
        let [a, b] = [above, below].map(|player| super::isolated(event.players[player].name()));
        Some(match by {
            Separation::Points => return None,
            Separation::None => say!(
                self,
                "Nothing in the list separates {a} and {b}, so they share the place.",
                "{a} и {b} равны по всем показателям и делят место."
            ),
            Separation::Lot => {
                say!(self, "{a} is ahead of {b} by lot.", "{a} выше, чем {b}, по жребию.")
            }
            Separation::PlayOff => say!(
                self,
                "{a} is ahead of {b} by a play-off.",
                "{a} выше, чем {b}, по итогам переигровки."
            ),
            Separation::Tiebreak(place) => {
                let tiebreak = standings.tiebreaks[place];
                let [ours, theirs] = [above, below].map(|player| {
                    standings.values[place][player].map_or("–".into(), |value| value.to_string())
                });
                let level = self.list(standings.tiebreaks[..place].iter());
                let level = if place == 0 {
                    String::new()
                } else {
                    say!(self, ", being level on {level}", " при равенстве по {level}")
                };
                let (name, tied) =
                    (self.tiebreak(tiebreak), standings.tied_before(place, above).len());
                match tiebreak.code {
                    Code::De if tied == 2 => say!(
                        self,
                        "{a} is ahead of {b} by their direct encounter{level}.",
                        "{a} выше, чем {b}, по личной встрече{level}."
                    ),
                    Code::De => say!(
                        self,
                        "{a} is ahead of {b} by the games among the {tied} tied players{level}.",
                        "{a} выше, чем {b}, по партиям между делящими место (их {tied}){level}."
                    ),
                    _ => say!(
                        self,
                        "{a} is ahead of {b} on {name}: {ours} against {theirs}{level}.",
                        "{a} выше, чем {b}, по показателю «{name}»: {ours} против {theirs}{level}."
                    ),
                }
            }
        })
    }
}
