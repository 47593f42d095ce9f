//! What is made of an event for others to read: pages, links and files.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::{Context, Job, Name};
use crate::formats::export::{Export, in_ascii};
use crate::formats::snapshot::{self, Snapshot};
use crate::formats::trf;
use crate::model::RoundIndex;
use crate::page_layout::{Document, Layout, Medium, Pages};
use crate::tournament::Tournament;

/// Lays out documents for paper or the projector.
#[derive(Serialize, Deserialize)]
pub struct LayOut {
    pub event: Tournament,
    pub documents: Vec<Document>,
    pub medium: Medium,
    /// The pages that are wanted of each document.
    pub pages: Range<usize>,
}

impl Job for LayOut {
    const NAME: Name = Name::LayOut;
    type Reply = Pages;

    fn run(self, context: &mut Context) -> Result<Pages, String> {
        let layout = Layout::new(&self.event, self.medium, context.lang);
        let mut all = Pages::default();
        for document in self.documents {
            let pages = layout.document(document, self.pages.clone());
            all.count += pages.count;
            all.html.extend(pages.html);
        }
        Ok(all)
    }
}

/// Makes a snapshot for players' phones. The same as a web page goes back with the reply.
#[derive(Serialize, Deserialize)]
pub struct Share {
    pub event: Tournament,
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
        let snapshot = Snapshot::of(&self.event, self.round, self.is_whole, self.time, lang);
        context.output = snapshot.page(&self.notice, lang).into_bytes();
        let link = snapshot.data().map(|data| self.address + &data);
        Ok(Shared { qr_code: link.as_deref().and_then(snapshot::qr_code), link })
    }
}

/// Writes a file, which goes back with the reply.
#[derive(Serialize, Deserialize)]
pub struct Write {
    pub event: Tournament,
    pub export: Export,
}

impl Job for Write {
    const NAME: Name = Name::Write;
    type Reply = ();

    fn run(self, context: &mut Context) -> Result<(), String> {
        context.output = self.export.write(&self.event, context.lang);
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
        Write { event: in_ascii(&self.0.event), ..self.0 }.run(context)
    }
}

/// Lists what a rating officer would find wrong with the event's report.
#[derive(Serialize, Deserialize)]
pub struct Review(pub Tournament);

impl Job for Review {
    const NAME: Name = Name::Review;
    type Reply = Vec<String>;

    fn run(self, context: &mut Context) -> Result<Vec<String>, String> {
        Ok(trf::review(&self.0).iter().map(|flaw| context.lang.flaw(&self.0, flaw)).collect())
    }
}

/// Says what each of these files cannot hold of the event.
#[derive(Serialize, Deserialize)]
pub struct Losses {
    pub event: Tournament,
    pub exports: Vec<Export>,
}

impl Job for Losses {
    const NAME: Name = Name::Losses;
    type Reply = Vec<String>;

    fn run(self, context: &mut Context) -> Result<Vec<String>, String> {
        let sentence = |export: Export| context.lang.losses(export, &export.losses(&self.event));
        Ok(self.exports.into_iter().filter_map(sentence).collect())
    }
}
