//! The titles, headings and marks of reports.

use super::Lang;
use crate::elo::Estimate;
use crate::game_grid::GameGrid;
use crate::model::{Colour, Player, Points};
use crate::page_layout::Document;
use crate::report::{Progress, Topic};
use crate::say;
use crate::standings::Separation;
use crate::standings::tiebreak::Tiebreak;
use crate::tournament::{Status, Tournament};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Heading {
    Amount,
    Black,
    Board,
    Category,
    Change,
    Club,
    Colour,
    Expected,
    Federation,
    FideId,
    FirstRating,
    Games,
    Name,
    Note,
    Number,
    Opponent,
    Performance,
    Place,
    Players,
    Points,
    Prize,
    Rating,
    Rests,
    Result,
    Round,
    Team,
    Title,
    White,
}

/// What may stand beside a name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    Withdrawn,
    /// By the 50% rule.
    Struck,
    OpenGame,
    Reserve,
    NoGame,
}

impl Lang {
    pub fn heading(self, heading: Heading) -> &'static str {
        match heading {
            Heading::Amount => self.pick("Amount", "Сумма"),
            Heading::Black => self.pick("Black", "Чёрные"),
            Heading::Board => self.pick("Board", "Доска"),
            Heading::Category => self.pick("Category", "Категория"),
            Heading::Change => self.pick("Change", "Изменение"),
            Heading::Club => self.pick("Club", "Клуб"),
            Heading::Colour => self.pick("Colour", "Цвет"),
            Heading::Federation => self.pick("Fed.", "Фед."),
            Heading::FideId => self.pick("FIDE ID", "Код ФИДЕ"),
            Heading::Expected => self.pick("Expected", "Ожидание"),
            Heading::FirstRating => self.pick("First rating", "Первый рейтинг"),
            Heading::Games => self.pick("Games", "Партии"),
            Heading::Name => self.pick("Name", "Имя"),
            Heading::Note => self.pick("Note", "Примечание"),
            Heading::Number => self.pick("No.", "№"),
            Heading::Opponent => self.pick("Opponent", "Соперник"),
            Heading::Performance => self.pick("Performance", "Перформанс"),
            Heading::Place => self.pick("Place", "Место"),
            Heading::Players => self.pick("Players", "Игроки"),
            Heading::Points => self.pick("Pts", "Очки"),
            Heading::Prize => self.pick("Prize", "Приз"),
            Heading::Rating => self.pick("Rating", "Рейтинг"),
            Heading::Rests => self.pick("Rests", "Отдых"),
            Heading::Result => self.pick("Result", "Результат"),
            Heading::Round => self.pick("Round", "Тур"),
            Heading::Team => self.pick("Team", "Команда"),
            Heading::Title => self.pick("Title", "Звание"),
            Heading::White => self.pick("White", "Белые"),
        }
    }

    pub fn document(self, event: &Tournament, document: Document) -> String {
        match document {
            Document::Report(topic) => return self.topic(event, topic),
            Document::Slips(round) => {
                return format!(
                    "{} · {}",
                    self.round_name(event, round),
                    self.pick("result slips", "бланки результатов")
                );
            }
            Document::Berger => return self.topic(event, Topic::Berger),
            Document::Squares => self.pick("Square of rounds", "Квадрат туров"),
            Document::Bracket => self.bracket(),
            Document::Cards => self.pick("Place cards", "Таблички с именами"),
            Document::Personal => self.pick("Each player’s schedule", "Личные расписания"),
        }
        .to_owned()
    }

    pub fn topic(self, event: &Tournament, topic: Topic) -> String {
        let in_round = |round, what: &str| format!("{} · {what}", self.round_name(event, round));
        match topic {
            Topic::Pairings(round) => return in_round(round, self.pick("pairings", "пары")),
            Topic::ByName(round) => return in_round(round, self.pick("by name", "по алфавиту")),
            Topic::Category(place) => {
                event.ranking.categories.get(place).map_or("", |category| &category.name)
            }
            Topic::Square(cycle) => {
                let (square, cycle) = (self.document(event, Document::Squares), cycle + 1);
                if GameGrid::cycles(event) == 1 {
                    return square;
                }
                return say!(self, "{square}, cycle {cycle}", "{square}, круг {cycle}");
            }
            Topic::Berger => self.pick("Berger table", "Таблица Бергера"),
            Topic::Standings => self.pick("Standings", "Положение"),
            Topic::Crosstable => self.pick("Crosstable", "Таблица"),
            Topic::Games => self.pick("All games", "Все партии"),
            Topic::Players => self.pick("Players", "Участники"),
            Topic::Teams => self.pick("Team score", "Счёт матча"),
            Topic::Clubs => self.pick("Clubs", "Клубы"),
            Topic::Prizes => self.pick("Prizes", "Призы"),
            Topic::Ratings => self.pick("Rating changes", "Изменения рейтинга"),
        }
        .to_owned()
    }
}

impl Lang {
    pub fn bracket(self) -> &'static str {
        self.pick("Bracket", "Сетка")
    }

    pub fn unpaired_title(self, event: &Tournament, round: usize) -> String {
        format!("{} · {}", self.round_name(event, round), self.pick("not paired", "не играют"))
    }

    /// The title of a table of scores, with how far the event has come.
    pub fn dated(self, event: &Tournament, title: &str, progress: Progress) -> String {
        let has_plain_rounds = event.cup().is_none() && !event.system.rules().has_legs();
        let (round, is_over) = match progress {
            Progress::NoResults => return title.to_owned(),
            Progress::Finished => return say!(self, "{title} · final", "{title} · итог"),
            Progress::During(round) => (round, false),
            Progress::After(round) => (round, true),
        };
        let (name, number) = (self.round_name(event, round), round + 1);
        match (has_plain_rounds, is_over) {
            (true, true) => {
                say!(self, "{title} after round {number}", "{title} после {number}-го тура")
            }
            (true, false) => {
                say!(self, "{title} during round {number}", "{title} по ходу {number}-го тура")
            }
            (false, true) => say!(self, "{title} so far · {name}", "{title} · {name}"),
            (false, false) => {
                say!(self, "{title} so far · {name}, in play", "{title} · {name}, идёт игра")
            }
        }
    }

    pub fn standings_title(self, event: &Tournament, progress: Progress) -> String {
        match progress {
            Progress::Finished => say!(self, "Final standings", "Итоговое положение"),
            _ => self.dated(event, &self.topic(event, Topic::Standings), progress),
        }
    }

    /// The headings for wins, draws and losses, each with its meaning.
    pub fn tallies(self) -> [(&'static str, &'static str); 3] {
        self.pick(
            [("W", "wins"), ("D", "draws"), ("L", "losses")],
            [("В", "выигрыши"), ("Н", "ничьи"), ("П", "поражения")],
        )
    }

    pub fn round_short(self, number: usize) -> String {
        say!(self, "R{number}", "Т{number}")
    }

    /// The heading of a round's column in a match of two teams. `round` is counted from 0.
    pub fn round_heading(self, event: &Tournament, round: usize) -> String {
        if event.system.rules().has_legs() {
            self.round_name(event, round)
        } else {
            self.round_short(round + 1)
        }
    }

    pub fn colour_letter(self, colour: Colour) -> &'static str {
        self.pick(["w", "b"], ["Б", "Ч"])[colour as usize]
    }

    /// A round without a game, in a crosstable.
    pub fn bye_worth(self, points: Points) -> String {
        let points = self.decimal(points);
        say!(self, "bye {points}", "проп. {points}")
    }

    pub fn mark(self, mark: Mark) -> &'static str {
        match mark {
            Mark::Withdrawn => self.pick("withdrawn", "выбыл(а)"),
            Mark::Struck => self.pick("50% rule", "правило 50%"),
            Mark::OpenGame => self.pick("game open", "партия идёт"),
            Mark::Reserve => self.pick("reserve", "в запасе"),
            Mark::NoGame => self.pick("no game in this round", "не играет в этом туре"),
        }
    }

    /// What a list of players says of one of them.
    pub fn player_marks(self, event: &Tournament, player: &Player, status: Status) -> Vec<String> {
        let is_reserve = player.reserve && event.system.has_teams();
        let status = match status {
            Status::Playing => None,
            Status::NotCheckedIn => Some(say!(self, "not checked in", "не отметился(-ась)")),
            Status::Leaving(round) => {
                let round = round + 1;
                Some(say!(self, "withdraws from round {round}", "выбывает с {round}-го тура"))
            }
            Status::Withdrawn => Some(self.mark(Mark::Withdrawn).to_owned()),
        };
        is_reserve.then(|| self.mark(Mark::Reserve).to_owned()).into_iter().chain(status).collect()
    }

    /// For neighbours whom the figures of the standings do not separate.
    pub fn settled_by(self, separation: Separation) -> Option<&'static str> {
        match separation {
            Separation::PlayOff => Some(self.pick("by play-off", "по переигровке")),
            Separation::Lot => Some(self.pick("by lot", "по жребию")),
            Separation::Points | Separation::Tiebreak(_) | Separation::None => None,
        }
    }

    pub fn wins_on(self, tiebreak: Tiebreak) -> String {
        let tiebreak = self.tiebreak(tiebreak);
        say!(self, "wins on {tiebreak}", "победа по показателю «{tiebreak}»")
    }

    /// Why an unrated player gets no first rating.
    pub fn no_rating_mark(self, estimate: Estimate) -> Option<String> {
        Some(match estimate {
            Estimate::Change { .. } | Estimate::First(_) => return None,
            Estimate::TooFewGames => say!(self, "under 5 rated games", "меньше 5 партий"),
            Estimate::NoPoints => say!(self, "no points", "нет очков"),
            Estimate::TooLow(rating) => {
                say!(self, "{rating} is below 1400", "{rating} — ниже 1400")
            }
        })
    }
}
