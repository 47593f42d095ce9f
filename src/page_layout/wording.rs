//! The titles of what can be printed.

use super::Document;
use crate::report::Topic;
use crate::text::{Lang, words};
use crate::tournament::Tournament;

impl Lang {
    /// The title of a kind of document, for sections that may be in different rounds.
    pub fn document_kind(self, event: &Tournament, kind: Document) -> String {
        match kind {
            Document::Report(Topic::Pairings(_)) => words::title_all_pairings(self).into(),
            Document::Report(Topic::ByName(_)) => words::title_all_by_name(self).into(),
            Document::Slips(_) => words::title_all_slips(self).into(),
            Document::MatchCards(_) => words::title_all_match_cards(self).into(),
            Document::LineUpForms(_) => words::title_all_line_up_forms(self).into(),
            other => self.document(event, other),
        }
    }

    pub fn document(self, event: &Tournament, document: Document) -> String {
        match document {
            Document::Report(topic) => self.topic(event, topic),
            Document::Slips(round) => words::title_slips(self, &self.round_name(event, round)),
            Document::Berger => self.topic(event, Topic::Berger),
            Document::Squares => words::title_square(self).into(),
            Document::Bracket => self.bracket().into(),
            Document::Certificates(recipients) => recipients.title(self).into(),
            Document::MatchCards(round) => {
                words::title_match_cards(self, &self.round_name(event, round))
            }
            Document::LineUpForms(round) => {
                words::title_line_up_forms(self, &self.round_name(event, round))
            }
            Document::TeamPages => words::title_team_pages(self).into(),
            Document::Cards => words::title_cards(self).into(),
            Document::Personal => words::title_personal(self).into(),
        }
    }
}
