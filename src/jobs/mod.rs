//! Work that is too long or too large for the page: what it asks of the worker, and what the worker
//! answers. Each job is a type of its own, with its own type of reply.

mod club;
mod event;
mod import;
mod lab;
mod live;
mod output;
mod swiss;
mod task;

use std::io::{Read, Seek};

pub use club::WriteTable;
pub use event::{Example, Forecast};
pub use import::{Found, Import, ImportedEvent, ReadFile, Results};
pub use lab::{Ask, Census, CountSquares};
pub use output::{LayOut, Losses, Review, Share, Shared, Write, WriteInAscii};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::value::{RawValue, to_raw_value};
pub use swiss::{Drafted, Explain, Pair, PairSections, Reason};
pub use task::{CheckTask, DrawQr, FindHint};

pub use crate::live::desk::Order as Publish;
use crate::text::{Lang, Volume};

pub trait Job: Serialize + DeserializeOwned {
    const NAME: Name;
    type Reply: Serialize + DeserializeOwned;

    /// An error is worded for the user.
    fn run(self, context: &mut Context) -> Result<Self::Reply, String>;
}

/// Tells the worker which job an order holds, so that it can fetch that job's code first.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub enum Name {
    Ask,
    Census,
    CheckTask,
    CountSquares,
    DrawQr,
    Example,
    Explain,
    FindHint,
    Forecast,
    LayOut,
    Losses,
    Pair,
    PairSections,
    Publish,
    ReadFile,
    Review,
    Share,
    Write,
    WriteInAscii,
    WriteTable,
}

impl Name {
    /// The words that the job may need besides the main ones.
    pub fn volume(self) -> Option<Volume> {
        match self {
            Name::Explain | Name::Losses | Name::ReadFile | Name::Review => Some(Volume::Worker),
            Name::Ask | Name::CheckTask | Name::FindHint | Name::CountSquares | Name::Census => {
                Some(Volume::Squares)
            }
            _ => None,
        }
    }
}

/// What a job has to work with besides its own fields.
pub struct Context<'a> {
    pub lang: Lang,
    /// The file that came with the job. It is empty if none did.
    pub input: &'a mut dyn File,
    /// The file that goes back with the reply.
    pub output: Vec<u8>,
    /// Is told how much of all the work is done.
    pub progress: &'a mut dyn FnMut(usize, usize),
}

pub trait File: Read + Seek {}

impl<T: Read + Seek> File for T {}

/// A job on its way to the worker.
#[derive(Serialize, Deserialize)]
pub struct Order {
    pub name: Name,
    /// The code of the language in which to answer.
    pub language: String,
    job: Box<RawValue>,
}

/// What the worker tells the page.
#[derive(Serialize, Deserialize)]
pub enum Message {
    /// Sent once, when the worker can take orders.
    Ready,
    Progress {
        done: usize,
        of: usize,
    },
    /// The job's own `Reply`.
    Done(Box<RawValue>),
    Refused(String),
    /// The job could not be run, most likely because its code could not be fetched.
    Failed,
}

impl Order {
    pub fn new<J: Job>(job: &J, lang: Lang) -> serde_json::Result<Order> {
        Ok(Order { name: J::NAME, language: lang.code().into(), job: to_raw_value(job)? })
    }

    /// Runs an order that holds a `J`.
    pub fn run<J: Job>(&self, context: &mut Context) -> Message {
        match serde_json::from_str::<J>(self.job.get()).map(|job| job.run(context)) {
            Ok(Ok(reply)) => to_raw_value(&reply).map_or(Message::Failed, Message::Done),
            Ok(Err(why)) => Message::Refused(why),
            Err(_) => Message::Failed,
        }
    }
}
