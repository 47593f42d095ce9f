//! One print job or one projector for several sections.

use std::ops::Range;

use super::{Document, Layout, Medium, Pages, Shown, certificates};
use crate::congress::clubs::ClubTotals;
use crate::congress::{Congress, Section, SectionId};
use crate::model::RoundIndex;
use crate::report::{self, Topic};
use crate::text::{Lang, isolated};
use crate::tournament::Tournament;

/// Documents, each with the section that it is about.
pub type Documents = Vec<(SectionId, Document)>;

impl Document {
    /// The same document about another round.
    fn of_round(self, round: RoundIndex) -> Document {
        match self {
            Document::Report(Topic::Pairings(_)) => Document::Report(Topic::Pairings(round)),
            Document::Report(Topic::ByName(_)) => Document::Report(Topic::ByName(round)),
            Document::Slips(_) => Document::Slips(round),
            Document::MatchCards(_) => Document::MatchCards(round),
            Document::LineUpForms(_) => Document::LineUpForms(round),
            other => other,
        }
    }

    fn in_play(event: &Tournament) -> Vec<Document> {
        Document::all(event, event.public_round())
    }

    /// The kinds of document that any of the sections has, with the first section that has each. The
    /// sections' categories have nothing in common, and are left out.
    pub fn kinds(event: &Congress) -> Vec<(Document, &Tournament)> {
        let mut kinds = Vec::<(Document, &Tournament)>::new();
        for section in event.events() {
            let mut next = 0;
            for kind in
                Document::in_play(section).into_iter().map(|own| own.of_round(RoundIndex::FIRST))
            {
                // A kind that only this section has keeps its place among the others.
                match kinds.iter().position(|(known, _)| *known == kind) {
                    Some(at) => next = at + 1,
                    None if matches!(kind, Document::Report(Topic::Category(_))) => {}
                    None => {
                        kinds.insert(next, (kind, section));
                        next += 1;
                    }
                }
            }
        }
        kinds
    }

    /// The documents of this kind, each about the round that its section is playing.
    pub fn in_each(self, event: &Congress) -> Documents {
        let sections = event.sections().iter();
        let documents = sections.map(|own| (own, self.of_round(own.event.public_round())));
        let existing =
            documents.filter(|(own, document)| Document::in_play(&own.event).contains(document));
        existing.map(|(section, document)| (section.id, document)).collect()
    }
}

/// What the projector turns through. A `round` can be chosen only for a single section.
pub fn projected(event: &Congress, shown: Option<Shown>, round: Option<RoundIndex>) -> Documents {
    let round = round.filter(|_| !event.is_divided());
    let documents = event.sections().iter().flat_map(|section| {
        let shown = shown.unwrap_or_else(|| Shown::usual(&section.event));
        shown.documents(&section.event, round).into_iter().map(|document| (section.id, document))
    });
    documents.collect()
}

/// The pages are counted through all the documents.
pub fn pages(
    event: &Congress,
    documents: &Documents,
    medium: Medium,
    lang: Lang,
    wanted: Range<usize>,
) -> Pages {
    let documents =
        documents.iter().filter_map(|&(id, document)| Some((event.section(id)?, document)));
    let report = |section: &Section, topic: Topic| {
        topic.report(&section.event, lang).in_section(&section.name)
    };
    let headed_by_event = |own| Layout {
        name: isolated(lang.congress_name(event)).into_owned(),
        ..Layout::new(own, medium, lang)
    };
    // On paper the tables of several sections follow one another, and short ones share a sheet.
    let has_score = |own: &Tournament| Layout::new(own, medium, lang).score.is_some();
    if medium == Medium::Paper && event.is_divided() && !event.events().any(has_score) {
        let reports = documents.clone().map(|(section, document)| match document {
            Document::Report(topic) => Some(report(section, topic)),
            _ => None,
        });
        if let Some(mut reports) = reports.collect::<Option<Vec<_>>>() {
            let count =
                |topic| documents.clone().filter(|own| own.1 == Document::Report(topic)).count();
            let table = |totals| report::clubs_in_all(&totals, lang);
            if count(Topic::Clubs) > 0 {
                reports.splice(..0, ClubTotals::of(event).map(table));
            } else if [Topic::Standings, Topic::Prizes, Topic::Ceremony]
                .into_iter()
                .any(|own| count(own) > 1)
            {
                reports
                    .extend(ClubTotals::of(event).filter(ClubTotals::is_final_result).map(table));
            }
            return headed_by_event(event.first()).reports(&reports, wanted);
        }
    }
    let mut all = Pages::default();
    for (section, document) in documents.clone() {
        all.append(&wanted, |own| match document {
            // From the back of a hall only the title can be read, so that has to name the section.
            Document::Report(topic) if medium == Medium::Projector && event.is_divided() => {
                headed_by_event(&section.event).reports(&[report(section, topic)], own)
            }
            _ => Layout::new(&section.event, medium, lang).document(document, own),
        });
    }
    if documents.filter(|(_, own)| matches!(own, Document::Certificates(_))).count() > 1 {
        all.append(&wanted, |own| certificates::of_best_clubs(event, lang, own));
    }
    all
}
