//! Reading a file of any kind, for the page to preview.

use std::io::{self, Read, Seek, SeekFrom};

use serde::{Deserialize, Serialize};

use super::{Context, Job, Name};
use crate::congress::Congress;
use crate::formats::entry_list::Sheet;
use crate::formats::meaning::Mend;
use crate::formats::rating_list::{self, Catalogue, Indexer};
use crate::formats::saved::{self, Backup};
use crate::formats::{self, Contents, Encoding, OpenError, Opened, Remark, pgn};
use crate::model::{BoardIndex, Outcome, RoundIndex};
use crate::text::Lang;
use crate::tournament::{Command, Tournament};

/// Reads the file that comes with the job.
#[derive(Serialize, Deserialize)]
pub struct ReadFile {
    /// The label of the encoding in which to read a file that is not Unicode.
    pub encoding: Option<String>,
    /// The event on the screen, for which a PGN file may have results.
    pub event: Option<Tournament>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub enum Found {
    Import(Import),
    /// The list's records go back with the reply, as a file.
    RatingList(Catalogue),
}

impl Job for ReadFile {
    const NAME: Name = Name::ReadFile;
    type Reply = Found;

    fn run(self, context: &mut Context) -> Result<Found, String> {
        read(self, context).map_err(|error| context.lang.open_error(&error))
    }
}

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Import {
    pub events: Vec<ImportedEvent>,
    /// The saved file of a backup's club.
    pub club: Option<String>,
    pub lists: Vec<Sheet>,
    pub results: Option<Results>,
    /// The name of the encoding, if the file is not Unicode.
    pub encoding: Option<String>,
}

impl From<Backup> for Import {
    fn from(Backup { events, club }: Backup) -> Import {
        let club = club.map(|club| saved::club::write(&club, None));
        Import {
            events: events.iter().map(ImportedEvent::plain).collect(),
            club,
            ..Import::default()
        }
    }
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct ImportedEvent {
    /// A saved file.
    pub file: String,
    pub notes: Vec<String>,
    /// The doubts that the user can settle, each with its mend.
    pub doubts: Vec<(String, Mend)>,
}

impl ImportedEvent {
    /// An event of which nothing need be said.
    fn plain(event: &Congress) -> ImportedEvent {
        ImportedEvent {
            file: saved::write_whole(event, None),
            notes: Vec::new(),
            doubts: Vec::new(),
        }
    }

    fn of(opened: &Opened, lang: Lang) -> ImportedEvent {
        let (event, remarks) = opened.as_meant();
        let mut imported = ImportedEvent::plain(&event.clone().into());
        for remark in &remarks {
            let mend = if let Remark::Doubt(doubt) = remark { doubt.mend() } else { None };
            match mend {
                Some(mend) => imported.doubts.push((lang.remark(remark), mend)),
                None => imported.notes.push(lang.remark(remark)),
            }
        }
        imported
    }
}

/// What a PGN file has for the round in play.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Results {
    pub round: RoundIndex,
    /// Each board with an index in [`Outcome::all`].
    outcomes: Vec<(BoardIndex, usize)>,
    pub notes: Vec<String>,
}

impl Results {
    pub fn outcomes(&self) -> Vec<(BoardIndex, Outcome)> {
        self.outcomes
            .iter()
            .filter_map(|&(board, code)| Some((board, Outcome::all().nth(code)?)))
            .collect()
    }

    pub fn command(&self) -> Command {
        Command::SetOutcomes { round: self.round, outcomes: self.outcomes() }
    }

    fn of(event: &Tournament, games: &[pgn::Header], lang: Lang) -> Option<Results> {
        let round = event.current_round();
        let filling = Some(pgn::fill(event, round, games))
            .filter(|filling| *filling != pgn::Filling::default())?;
        let code =
            |&(board, outcome)| Some((board, Outcome::all().position(|other| other == outcome)?));
        let [disputed, reversed] = [&filling.disputed, &filling.reversed]
            .map(|boards| lang.list(boards.iter().map(|&board| event.table(board))));
        let notes = [
            (!disputed.is_empty()).then(|| lang.disputed_results(&disputed)),
            (!reversed.is_empty()).then(|| lang.reversed_colours(&reversed)),
        ];
        Some(Results {
            round,
            outcomes: filling.outcomes.iter().filter_map(code).collect(),
            notes: notes.into_iter().flatten().collect(),
        })
    }
}

fn read(job: ReadFile, context: &mut Context) -> Result<Found, OpenError> {
    let Context { lang, input: file, output, progress } = context;
    let lang = *lang;
    let unreadable = |_: io::Error| OpenError::Unreadable;
    let length = file
        .seek(SeekFrom::End(0))
        .and_then(|length| file.rewind().map(|()| length))
        .map_err(unreadable)?;
    if rating_list::is_rating_list(file) {
        let mut indexer = Indexer::default();
        let mut watched = Watched { file, read: 0, length, progress };
        rating_list::read(&mut watched, &mut |record| indexer.add(record))
            .map_err(OpenError::Ratings)?;
        let catalogue;
        (catalogue, *output) = indexer.finish();
        return Ok(Found::RatingList(catalogue));
    }
    let mut bytes = Vec::new();
    file.take(100).read_to_end(&mut bytes).map_err(unreadable)?;
    formats::check_size(&bytes, length)?;
    bytes.reserve_exact(length as usize);
    file.read_to_end(&mut bytes).map_err(unreadable)?;
    let chosen =
        job.encoding.and_then(|label| Encoding::for_label_no_replacement(label.as_bytes()));
    let (contents, encoding) = formats::recognise(&bytes, chosen)?;
    let encoding = encoding.map(|encoding| encoding.name().to_owned());
    let mut import = Import { encoding, ..Import::default() };
    if let (Contents::Games(games), Some(open)) = (&contents, &job.event) {
        import.results = Results::of(open, games, lang);
    }
    let saved = |opened: Opened| ImportedEvent::of(&opened, lang);
    match contents {
        Contents::Lists(sheets) => import.lists = sheets,
        Contents::Saved(backup) => import = (*backup).into(),
        other => import.events = other.events()?.into_iter().map(saved).collect(),
    }
    Ok(Found::Import(import))
}

/// Tells how much of a file has been read, in kilobytes.
struct Watched<'a, R> {
    file: &'a mut R,
    read: u64,
    length: u64,
    progress: &'a mut dyn FnMut(usize, usize),
}

impl<R: Read> Read for Watched<'_, R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.file.read(buffer)?;
        self.read = self.length.min(self.read + count as u64);
        (self.progress)((self.read >> 10) as usize, (self.length >> 10) as usize + 1);
        Ok(count)
    }
}

impl<R: Seek> Seek for Watched<'_, R> {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        self.file.seek(to)
    }
}
