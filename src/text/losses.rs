//! What a file cannot hold of an event.

use super::Lang;
use crate::formats::export::{Export, Loss};
use crate::formats::trf::Edition;
use crate::say;

impl Lang {
    /// One sentence, or none if nothing is lost.
    pub fn losses(self, export: Export, losses: &[Loss]) -> Option<String> {
        let format = match export {
            Export::Trf { edition: Edition::Trf16, .. } => "TRF16".to_owned(),
            Export::Trf { edition: Edition::Trf26, .. } => "TRF26".to_owned(),
            other => other.extension().to_uppercase(),
        };
        let list = Vec::from_iter(losses.iter().map(|&loss| self.loss(loss))).join("; ");
        (!losses.is_empty()).then(|| {
            say!(
                self,
                "{format} does not keep: {list}. Quadrille’s own file (.json) keeps everything.",
                "В {format} не сохранятся: {list}. Собственный файл Quadrille (.json) хранит всё."
            )
        })
    }

    fn loss(self, loss: Loss) -> &'static str {
        let (english, russian) = match loss {
            Loss::Event => (
                "the event in a form that can be opened again",
                "данные, без которых турнир не открыть снова",
            ),
            Loss::NoShows => ("players who never came", "участники, которые так и не пришли"),
            Loss::Players => ("some of the players", "некоторые участники"),
            Loss::System => ("the system of play", "правила проведения"),
            Loss::Results => ("some results or byes", "некоторые результаты или пропуски"),
            Loss::NextStep => ("the rounds to come", "предстоящие туры"),
            Loss::Draft => ("the unpublished pairings", "неопубликованные пары"),
            Loss::Absences => {
                ("withdrawals and byes in later rounds", "выбытия и пропуски в будущих турах")
            }
            Loss::Names => ("names in full", "полные имена"),
            Loss::Clubs => ("clubs", "клубы"),
            Loss::Particulars => (
                "some of the players’ particulars (birth, sex, labels or K)",
                "некоторые сведения об участниках (дата рождения, пол, метки или K)",
            ),
            Loss::FixedTables => ("fixed tables", "закреплённые столы"),
            Loss::Tiebreaks => {
                ("how ties for places are broken", "правила распределения мест при равенстве очков")
            }
            Loss::Prizes => ("prizes and categories", "призы и категории"),
        };
        self.pick(english, russian)
    }
}
