//! The titles and headings of listings.

use super::Lang;
use crate::display::Document;
use crate::listing::Topic;
use crate::tournament::Tournament;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Heading {
    Amount,
    Black,
    Board,
    Category,
    Change,
    Club,
    Colour,
    Federation,
    FideId,
    FinalStandings,
    FirstRating,
    Games,
    Name,
    Number,
    Opponent,
    Performance,
    Place,
    Players,
    Points,
    Rating,
    Rests,
    Result,
    Round,
    Team,
    Title,
    White,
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
            Heading::FinalStandings => self.pick("Final standings", "Итоговая таблица"),
            Heading::FirstRating => self.pick("First rating", "Первый рейтинг"),
            Heading::Games => self.pick("Games", "Партии"),
            Heading::Name => self.pick("Name", "Имя"),
            Heading::Number => self.pick("No.", "№"),
            Heading::Opponent => self.pick("Opponent", "Соперник"),
            Heading::Performance => self.pick("Performance", "Перформанс"),
            Heading::Place => self.pick("Place", "Место"),
            Heading::Players => self.pick("Players", "Игроки"),
            Heading::Points => self.pick("Pts", "Очки"),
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
            Document::Listing(topic) => return self.topic(event, topic),
            Document::Slips(round) => {
                return format!(
                    "{} · {}",
                    self.round_name(event, round),
                    self.pick("result slips", "бланки результатов")
                );
            }
            Document::Berger => self.pick("Berger table", "Таблица Бергера"),
            Document::Square => self.pick("Square of rounds", "Квадрат туров"),
            Document::Bracket => self.pick("Bracket", "Сетка"),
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
