//! Tells what a file is by its content, whatever it is called, and reads it.

use super::encoding::{decode_as, without_controls, without_padding};
use super::pgn::{self, Header, PgnError};
use super::rating_list::RatingError;
use super::saved::{self, Backup, ReadError};
use super::spreadsheet::{self, BookError, Sheet};
use super::trf::{self, TrfError};
use super::{Damage, Encoding, MAX_BACKUP, MAX_BYTES, Opened, TextError, coronate};
use crate::congress::Congress;
use crate::model::RoundIndex;
use crate::tournament::{Refusal, Tournament};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum OpenError {
    Text(TextError),
    /// It may be an entry list, but it holds no event.
    NoEvent,
    /// A kind that is known and not read.
    Unsupported(&'static str),
    Saved(ReadError),
    Trf(TrfError),
    Pgn(PgnError),
    Book(BookError),
    Ratings(RatingError),
    Coronate(Damage),
    /// The file seats this player twice in a round.
    PairedTwice {
        name: String,
        round: RoundIndex,
    },
    BackupTooLarge,
    /// The browser would not give the file's bytes.
    Unreadable,
    Refused(Refusal),
}

impl From<Refusal> for OpenError {
    fn from(why: Refusal) -> OpenError {
        OpenError::Refused(why)
    }
}

impl OpenError {
    pub fn is_over_limit(&self) -> bool {
        match self {
            OpenError::Trf(error) => error.is_over_limit(),
            OpenError::Book(error) => error.is_over_limit(),
            OpenError::Saved(ReadError::Inconsistent(why)) | OpenError::Refused(why) => {
                matches!(
                    why,
                    Refusal::TooManyPlayers { .. }
                        | Refusal::RoundsOutOfRange { .. }
                        | Refusal::TooManyTeams { .. }
                        | Refusal::NameTooLong
                        | Refusal::TooManySections { .. }
                        | Refusal::TooManyMembers { .. }
                )
            }
            other => matches!(
                other,
                OpenError::Text(TextError::TooLarge)
                    | OpenError::BackupTooLarge
                    | OpenError::Pgn(PgnError::TooManyGames)
                    | OpenError::Ratings(RatingError::TooLarge | RatingError::TooDeep)
            ),
        }
    }
}

pub enum Contents {
    /// The file holds at least one event.
    Events(Vec<Opened>),
    /// Quadrille's own file, or a backup.
    Saved(Box<Backup>),
    Games(Vec<Header>),
    /// Texts for the reader of entry lists.
    Lists(Vec<Sheet>),
}

impl Contents {
    pub fn events(self) -> Result<Vec<Opened>, OpenError> {
        match self {
            Contents::Events(events) => Ok(events),
            Contents::Games(games) => pgn::events(games),
            // Each section stands for an event, as it does in a rating report.
            Contents::Saved(backup) if !backup.events.is_empty() => {
                let sections = backup.events.iter().flat_map(Congress::events);
                Ok(sections.cloned().map(Opened::plain).collect())
            }
            Contents::Saved(_) | Contents::Lists(_) => Err(OpenError::NoEvent),
        }
    }
}

const UNSUPPORTED: [(&[u8], &str); 6] = [
    (b"\xD0\xCF\x11\xE0", "XLS, DOC"),
    (b"%PDF", "PDF"),
    (b"{\\rtf", "RTF"),
    (b"\x89PNG", "PNG"),
    (b"\xFF\xD8\xFF", "JPEG"),
    (b"\x1F\x8B", "gzip"),
];

/// How many bytes a file that begins so may have. The first hundred are enough to tell.
pub fn size_limit(start: &[u8]) -> usize {
    let signs = Vec::from_iter(start.iter().take(100).copied().filter(u8::is_ascii_graphic));
    let file = signs.strip_prefix(b"[").unwrap_or(&signs);
    if file.starts_with(br#"{"format":"quadrille""#) { MAX_BACKUP } else { MAX_BYTES }
}

/// Refuses a file by its `start` and its `length`, so that the rest need not be read.
pub fn check_size(start: &[u8], length: u64) -> Result<(), OpenError> {
    match size_limit(start) {
        limit if length <= limit as u64 => Ok(()),
        MAX_BACKUP => Err(OpenError::BackupTooLarge),
        _ => Err(OpenError::Text(TextError::TooLarge)),
    }
}

/// Finds out what a file holds. For a text that is not Unicode it also tells the encoding, whether
/// `chosen` or guessed.
pub fn recognise(
    bytes: &[u8],
    chosen: Option<&'static Encoding>,
) -> Result<(Contents, Option<&'static Encoding>), OpenError> {
    if let Some((_, kind)) = UNSUPPORTED.iter().find(|(start, _)| bytes.starts_with(start)) {
        return Err(OpenError::Unsupported(kind));
    }
    check_size(bytes, bytes.len() as u64)?;
    if bytes.starts_with(b"PK\x03\x04") {
        return Ok((Contents::Lists(spreadsheet::read(bytes).map_err(OpenError::Book)?), None));
    }
    let (text, encoding) = decode_as(bytes, chosen).map_err(OpenError::Text)?;
    if pgn::is_pgn(&text) {
        // Its comments may hold any byte, so the reader checks the rest.
        let games = pgn::read(without_padding(&text)).map_err(OpenError::Pgn)?;
        return Ok((Contents::Games(games), encoding));
    }
    let text = without_controls(&text).map_err(OpenError::Text)?;
    let start = String::from_iter(text.trim_start().chars().take(9)).to_lowercase();
    let is_json = start.starts_with('{')
        || (start.starts_with('[') && start[1..].trim_start().starts_with(['[', '{', '"']));
    let contents = if is_json && encoding.is_some() {
        // JSON is always Unicode: any other byte in it is damage.
        let valid = bytes.utf8_chunks().next().map_or("", |chunk| chunk.valid());
        return Err(OpenError::Text(TextError::NotText { line: valid.lines().count().max(1) }));
    } else if is_json && coronate::is_backup(text) {
        Contents::Events(coronate::read(text)?)
    } else if is_json {
        Contents::Saved(Box::new(saved::read_all(text).map_err(OpenError::Saved)?))
    } else if trf::is_report(text) {
        Contents::Events(vec![trf::open(text)?])
    } else if ["<!doctype", "<html", "<?xml"].iter().any(|markup| start.starts_with(markup)) {
        return Err(OpenError::Unsupported("HTML, XML"));
    } else if text.lines().take(40).any(|line| line.contains("\": {") || line.contains("\":{")) {
        return Err(OpenError::Unsupported("JSON"));
    } else if text.lines().next().is_some_and(|line| {
        line.split_whitespace().take(3).eq(["ID", "Number", "Name"]) && !line.contains('\t')
    }) {
        // FIDE's list, but no longer in its own columns or encoding.
        return Err(OpenError::Ratings(RatingError::NotAPlayer { record: 1 }));
    } else {
        Contents::Lists(vec![Sheet::of_text(text.to_owned())])
    };
    Ok((contents, encoding))
}

/// The file's first event.
pub fn open(bytes: &[u8]) -> Result<Tournament, OpenError> {
    Ok(recognise(bytes, None)?.0.events()?.swap_remove(0).as_meant().0.clone())
}
