//! Work that is too long or too large for the page: what it asks of the worker, and what the worker
//! answers. A file may travel with either.

mod import;
mod swiss;

use std::io::{Read, Seek};
use std::ops::Range;

pub use import::{Import, ImportedEvent, Results};
use serde::{Deserialize, Serialize};
pub use swiss::{Drafted, Question};

use crate::examples;
use crate::formats::export::Export;
use crate::formats::rating_list::Catalogue;
use crate::formats::snapshot::{self, Snapshot};
use crate::formats::{saved, trf};
use crate::insight::chances::{self, Chances};
use crate::lab::Board;
use crate::lab::query::{Finding, Query};
use crate::latin::census::{self, Survey};
use crate::latin::count::{self, Count};
use crate::page_layout::{Document, Layout, Medium, Pages};
use crate::text::Lang;
use crate::tournament::{Refusal, Tournament};

#[derive(Serialize, Deserialize)]
pub struct Job {
    /// The code of the language in which to answer.
    language: String,
    /// The event that it is about, as a saved file.
    event: Option<String>,
    task: Task,
}

#[derive(Serialize, Deserialize)]
pub enum Task {
    Swiss(Question),
    /// By its place in [`examples::ALL`].
    Example(usize),
    /// Reads the file that comes with the job, in the encoding with this label if it is not Unicode.
    Import(Option<String>),
    Export(Export),
    /// These pages of each of the documents.
    Pages(Vec<Document>, Medium, Range<usize>),
    /// `address` is the link without its data, and `notice` tells a file's reader of the `time`.
    Share {
        round: usize,
        is_whole: bool,
        time: u64,
        address: String,
        notice: String,
    },
    /// Of the event as a rating report.
    Review,
    /// What each of these files cannot hold of the event.
    Losses(Vec<Export>),
    /// A page of the manual, and how links to the others begin.
    Manual {
        page: String,
        address: String,
    },
    Lab(Board, Query),
    /// Of the Latin squares of this order.
    Count(usize),
    Census(usize),
    /// Of each player in a cup.
    Chances,
}

#[derive(Serialize, Deserialize)]
pub enum Reply {
    /// Sent once, when the worker can take jobs.
    Ready,
    Progress {
        done: usize,
        of: usize,
    },
    Drafted(Drafted),
    /// Each with its article.
    Reasons(Vec<(String, String)>),
    /// A saved file.
    Event(String),
    Import(Import),
    /// The shelves come with it.
    RatingList(Catalogue),
    /// The file comes with it.
    File,
    /// The snapshot as a file comes with it.
    Shared {
        link: Option<String>,
        qr_code: Option<(i32, String)>,
    },
    Text(String),
    Lines(Vec<String>),
    Pages(Pages),
    Finding(Finding),
    Count(Count),
    Census(Vec<Survey>),
    Chances(Chances),
    Refused(String),
}

impl Job {
    pub fn new(task: Task, lang: Lang) -> Job {
        Job { language: lang.code().into(), event: None, task }
    }

    pub fn about(event: &Tournament, task: Task, lang: Lang) -> Job {
        Job { event: Some(saved::write(event, None)), ..Job::new(task, lang) }
    }

    /// Gives the reply, and the bytes that go with it. `progress` is told how much of all is done.
    pub fn run(
        self,
        file: &mut (impl Read + Seek),
        progress: &mut dyn FnMut(usize, usize),
    ) -> (Reply, Vec<u8>) {
        let lang = Lang::from_tag(&self.language).unwrap_or_default();
        let mut bytes = Vec::new();
        (self.answer(lang, file, &mut bytes, progress).unwrap_or_else(Reply::Refused), bytes)
    }

    fn answer(
        self,
        lang: Lang,
        file: &mut (impl Read + Seek),
        bytes: &mut Vec<u8>,
        progress: &mut dyn FnMut(usize, usize),
    ) -> Result<Reply, String> {
        let refused = |why: Refusal| lang.refusal(&why);
        let given = self
            .event
            .as_deref()
            .map(saved::read)
            .transpose()
            .map_err(|error| lang.read_error(&error))?
            .map(|(event, _)| event);
        let event = given.as_ref().ok_or_else(|| refused(Refusal::NotStarted));
        Ok(match self.task {
            Task::Swiss(question) => {
                swiss::answer(event?, question, lang, progress).map_err(refused)?
            }
            Task::Example(place) => {
                let example = examples::ALL.get(place).ok_or(Refusal::NotInThisSystem);
                Reply::Event(saved::write(
                    &example.and_then(|example| example.event(lang)).map_err(refused)?,
                    None,
                ))
            }
            Task::Import(label) => import::read(file, label, event.ok(), lang, bytes, progress)
                .map_err(|error| lang.open_error(&error))?,
            Task::Export(export) => {
                *bytes = export.write(event?, lang);
                Reply::File
            }
            Task::Pages(documents, medium, wanted) => {
                let (layout, mut all) = (Layout::new(event?, medium, lang), Pages::default());
                for document in documents {
                    let pages = layout.document(document, wanted.clone());
                    all.count += pages.count;
                    all.html.extend(pages.html);
                }
                Reply::Pages(all)
            }
            Task::Share { round, is_whole, time, address, notice } => {
                let snapshot = Snapshot::of(event?, round, is_whole, time, lang);
                *bytes = snapshot.page(&notice, lang).into_bytes();
                let link = snapshot.data().map(|data| address + &data);
                Reply::Shared { qr_code: link.as_deref().and_then(snapshot::qr_code), link }
            }
            Task::Review => {
                let event = event?;
                Reply::Lines(trf::review(event).iter().map(|flaw| lang.flaw(event, flaw)).collect())
            }
            Task::Losses(exports) => {
                let event = event?;
                let sentence = |export: Export| lang.losses(export, &export.losses(event));
                Reply::Lines(exports.into_iter().filter_map(sentence).collect())
            }
            Task::Manual { page, address } => {
                Reply::Text(crate::manual::page(&page, &address).unwrap_or_default())
            }
            Task::Lab(board, query) => Reply::Finding(query.ask(board, lang, progress)),
            Task::Count(order) => {
                Reply::Count(count::count(order, progress).map_err(|limit| lang.too_large(limit))?)
            }
            Task::Census(order) => Reply::Census(
                census::census(order, progress).map_err(|limit| lang.too_large(limit))?,
            ),
            Task::Chances => Reply::Chances(
                chances::of(event?, progress).ok_or_else(|| refused(Refusal::NotInThisSystem))?,
            ),
        })
    }
}
