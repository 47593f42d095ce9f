//! What is made of an event for others to read: pages, links and files.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::{Context, Job, Name};
use crate::congress::{Congress, Section};
use crate::formats::export::{Export, in_ascii};
use crate::formats::snapshot::{self, Snapshot};
use crate::formats::trf;
use crate::model::RoundIndex;
use crate::page_layout::sections::{self, Documents};
use crate::page_layout::{Medium, Pages};
use crate::text::Lang;
use crate::tournament::Tournament;

/// Lays out documents for paper or the projector.
#[derive(Serialize, Deserialize)]
pub struct LayOut {
    pub event: Congress,
    pub documents: Documents,
    pub medium: Medium,
    /// The pages that are wanted, counted through all the documents.
    pub pages: Range<usize>,
}

impl Job for LayOut {
    const NAME: Name = Name::LayOut;
    type Reply = Pages;

    fn run(self, context: &mut Context) -> Result<Pages, String> {
        Ok(sections::pages(&self.event, &self.documents, self.medium, context.lang, self.pages))
    }
}

/// Makes a snapshot for players' phones. The same as a web page goes back with the reply.
#[derive(Serialize, Deserialize)]
pub struct Share {
    pub event: Congress,
    pub round: RoundIndex,
    pub is_whole: bool,
    /// In seconds since 1970.
    pub time: u64,
    /// The link without its data.
    pub address: String,
    /// Tells the reader of the web page when it was made.
    pub notice: String,
}

/// A snapshot may be too large for a QR code, or even for a link.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Shared {
    pub link: Option<String>,
    /// The side of its square, and an SVG path.
    pub qr_code: Option<(i32, String)>,
}

impl Job for Share {
    const NAME: Name = Name::Share;
    type Reply = Shared;

    fn run(self, context: &mut Context) -> Result<Shared, String> {
        let lang = context.lang;
        let snapshot =
            Snapshot::of_sections(&self.event, self.round, self.is_whole, self.time, lang);
        context.output = snapshot.page(&self.notice, lang).into_bytes();
        let link = snapshot.data().map(|data| self.address + &data);
        Ok(Shared { qr_code: link.as_deref().and_then(snapshot::qr_code), link })
    }
}

/// Writes a file, which goes back with the reply.
#[derive(Serialize, Deserialize)]
pub struct Write {
    pub event: Congress,
    pub export: Export,
}

impl Job for Write {
    const NAME: Name = Name::Write;
    type Reply = ();

    fn run(self, context: &mut Context) -> Result<(), String> {
        context.output = self.export.write_sections(&self.event, context.lang);
        Ok(())
    }
}

/// Writes a file in plain Latin letters. It is a job of its own so that only those who ask for it
/// download the tables of transliteration.
#[derive(Serialize, Deserialize)]
pub struct WriteInAscii(pub Write);

impl Job for WriteInAscii {
    const NAME: Name = Name::WriteInAscii;
    type Reply = ();

    fn run(self, context: &mut Context) -> Result<(), String> {
        Write { event: self.0.event.map(in_ascii), ..self.0 }.run(context)
    }
}

/// Lists what a rating officer would find wrong with the event's report.
#[derive(Serialize, Deserialize)]
pub struct Review(pub Congress);

impl Job for Review {
    const NAME: Name = Name::Review;
    type Reply = Vec<String>;

    fn run(self, context: &mut Context) -> Result<Vec<String>, String> {
        let lang = context.lang;
        Ok(of_each(&self.0, lang, |event| {
            trf::review(event).iter().map(|flaw| lang.flaw(event, flaw)).collect()
        }))
    }
}

/// Says what each of these files cannot hold of the event.
#[derive(Serialize, Deserialize)]
pub struct Losses {
    pub event: Congress,
    pub exports: Vec<Export>,
}

impl Job for Losses {
    const NAME: Name = Name::Losses;
    type Reply = Vec<String>;

    fn run(self, context: &mut Context) -> Result<Vec<String>, String> {
        let lang = context.lang;
        Ok(of_each(&self.event, lang, |event| {
            self.exports
                .iter()
                .filter_map(|&export| lang.losses(export, &export.losses(event)))
                .collect()
        }))
    }
}

/// What is said of the sections. A sentence that is true of all of them is said once.
fn of_each(event: &Congress, lang: Lang, say: impl Fn(&Tournament) -> Vec<String>) -> Vec<String> {
    let said = Vec::from_iter(event.events().map(say));
    let is_common = |sentence: &&String| said.iter().all(|own| own.contains(sentence));
    let own = event.sections().iter().zip(&said).flat_map(|(Section { name, .. }, said)| {
        said.iter().filter(|own| !is_common(own)).map(|sentence| lang.in_section(name, sentence))
    });
    said[0].iter().filter(is_common).cloned().chain(own).collect()
}
