//! What a file cannot hold of an event.

use crate::formats::export::{Export, Loss};
use crate::formats::trf::Edition;
use crate::text::{Lang, words};

impl Lang {
    /// Says what an export leaves out, unless it leaves out nothing.
    pub fn losses(self, export: Export, losses: &[Loss]) -> Option<String> {
        let format = match export {
            Export::Trf(Edition::Trf16) => "TRF16".to_owned(),
            Export::Trf(Edition::Trf26) => "TRF26".to_owned(),
            other => other.extension().to_uppercase(),
        };
        let list = Vec::from_iter(losses.iter().map(|&loss| self.loss(loss))).join("; ");
        (!losses.is_empty()).then(|| words::loss_list(self, &format, &list))
    }

    fn loss(self, loss: Loss) -> &'static str {
        match loss {
            Loss::Event => words::loss_event(self),
            Loss::NoShows => words::loss_no_shows(self),
            Loss::Players => words::loss_players(self),
            Loss::System => words::loss_system(self),
            Loss::Results => words::loss_results(self),
            Loss::NextStep => words::loss_next_step(self),
            Loss::Draft => words::loss_draft(self),
            Loss::Absences => words::loss_absences(self),
            Loss::Names => words::loss_names(self),
            Loss::Clubs => words::loss_clubs(self),
            Loss::Particulars => words::loss_particulars(self),
            Loss::FixedTables => words::loss_fixed_tables(self),
            Loss::Tiebreaks => words::loss_tiebreaks(self),
            Loss::Prizes => words::loss_prizes(self),
        }
    }
}
