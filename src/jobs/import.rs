//! Reading a file of any kind, for the page to preview.

use std::io::{self, Read, Seek, SeekFrom};

use serde::{Deserialize, Serialize};

use super::Reply;
use crate::formats::entry_list::Sheet;
use crate::formats::meaning::Mend;
use crate::formats::rating_list::{self, Shelver};
use crate::formats::saved;
use crate::formats::{self, Contents, Encoding, OpenError, Opened, Remark, pgn};
use crate::model::Outcome;
use crate::say;
use crate::text::Lang;
use crate::tournament::{Command, Tournament};

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Import {
    pub events: Vec<ImportedEvent>,
    pub lists: Vec<Sheet>,
    pub results: Option<Results>,
    /// The name of the encoding, if the file is not Unicode.
    pub encoding: Option<String>,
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
    pub fn plain(event: &Tournament) -> ImportedEvent {
        ImportedEvent { file: saved::write(event, None), notes: Vec::new(), doubts: Vec::new() }
    }

    fn of(opened: &Opened, lang: Lang) -> ImportedEvent {
        let mut imported = ImportedEvent::plain(&opened.event);
        for remark in &opened.remarks {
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
    pub round: usize,
    /// Each board with a place in [`Outcome::all`].
    outcomes: Vec<(usize, usize)>,
    pub notes: Vec<String>,
}

impl Results {
    pub fn outcomes(&self) -> Vec<(usize, Outcome)> {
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
            .map(|boards| lang.list(boards.iter().map(|board| board + 1)));
        let notes = [
            (!disputed.is_empty()).then(|| say!(lang, "The file has another result than the one entered, which stays. Boards: {disputed}.", "В файле другой результат; остаётся уже введённый. Доски: {disputed}.")),
            (!reversed.is_empty()).then(|| say!(lang, "The file has the colours the other way round; each player gets the file’s score. Boards: {reversed}.", "В файле цвета наоборот; каждый получит очки, как в файле. Доски: {reversed}.")),
        ];
        Some(Results {
            round,
            outcomes: filling.outcomes.iter().filter_map(code).collect(),
            notes: notes.into_iter().flatten().collect(),
        })
    }
}

/// `open` is the event on the screen. The shelves of a rating list go to `shelves`.
pub fn read(
    file: &mut (impl Read + Seek),
    label: Option<String>,
    open: Option<&Tournament>,
    lang: Lang,
    shelves: &mut Vec<u8>,
    progress: &mut dyn FnMut(usize, usize),
) -> Result<Reply, OpenError> {
    let unreadable = |_: io::Error| OpenError::Unreadable;
    let length = file
        .seek(SeekFrom::End(0))
        .and_then(|length| file.rewind().map(|()| length))
        .map_err(unreadable)?;
    if rating_list::is_rating_list(file) {
        let mut shelver = Shelver::default();
        let mut watched = Watched { file, read: 0, length, progress };
        rating_list::read(&mut watched, &mut |record| shelver.add(record))
            .map_err(OpenError::Ratings)?;
        let catalogue;
        (catalogue, *shelves) = shelver.finish();
        return Ok(Reply::RatingList(catalogue));
    }
    let mut bytes = Vec::new();
    file.take(100).read_to_end(&mut bytes).map_err(unreadable)?;
    formats::check_size(&bytes, length)?;
    bytes.reserve_exact(length as usize);
    file.read_to_end(&mut bytes).map_err(unreadable)?;
    let chosen = label.and_then(|label| Encoding::for_label_no_replacement(label.as_bytes()));
    let (contents, encoding) = formats::recognise(&bytes, chosen)?;
    let encoding = encoding.map(|encoding| encoding.name().to_owned());
    let mut import = Import { encoding, ..Import::default() };
    if let (Contents::Games(games), Some(open)) = (&contents, open) {
        import.results = Results::of(open, games, lang);
    }
    let saved = |opened: Opened| ImportedEvent::of(&opened, lang);
    match contents {
        Contents::Lists(sheets) => import.lists = sheets,
        other => import.events = other.events()?.into_iter().map(saved).collect(),
    }
    Ok(Reply::Import(import))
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
