//! Tells what a file is by its content, whatever it is called, and reads it.

use super::encoding::{decode_as, without_controls, without_padding};
use super::meaning::{self, Doubt};
use super::pgn::{self, Header, PgnError};
use super::rating_list::RatingError;
use super::rebuild::matches::{Gap, League, Misfit};
use super::saved::{self, Backup, ReadError};
use super::spreadsheet::{self, BookError, Sheet};
use super::trf::{self, Participant, Report, TrfError, Warning};
use super::{Damage, Encoding, MAX_BACKUP, MAX_BYTES, TextError, coronate, rebuild};
use crate::congress::Congress;
use crate::model::{Entry, Points, RoundIndex};
use crate::sorting::Sort;
use crate::tournament::systems::Kind;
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

/// What the user should know of how an event was read. Lines are counted from 1.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Remark {
    Trf(Warning),
    RepeatedGame {
        line: usize,
        first: usize,
    },
    TwoResults {
        line: usize,
    },
    /// The game lacks a player's name. The one who is `known` keeps the score, as a bye.
    UnknownPlayer {
        line: usize,
        known: Option<String>,
    },
    /// The lines of byes that count for nothing, since they have no result.
    ByesWithoutResult(Vec<usize>),
    /// Two unrelated names are taken for one player, who goes by the first.
    TwoNames {
        fide_id: u64,
        names: [String; 2],
    },
    /// These players have games but are no longer entered, so they are withdrawn.
    Removed(Vec<String>),
    Doubt(Doubt),
    NoRoundTags,
    /// The file has only the rounds with these numbers.
    SomeRounds(Vec<usize>),
    SeveralNames(usize),
    NoByes,
    /// A round that has no result yet, from 1, has byes that are worth points.
    ByesAhead(usize),
    /// The player with this number has no name in the file.
    Nameless(usize),
    Adjustments,
    Gap(Gap),
    Misfit(Misfit),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Opened {
    pub event: Tournament,
    pub remarks: Vec<Remark>,
    /// Each player's number in the file, in starting order.
    pub numbers: Vec<usize>,
    /// The indexes in the starting order, as the file lists them.
    pub listed: Vec<usize>,
    /// Another program's team event has its games in `event` as those of individuals, and here as
    /// matches.
    pub league: Option<Result<League, Misfit>>,
}

impl Opened {
    pub fn plain(event: Tournament) -> Opened {
        let count = event.players.len();
        Opened {
            event,
            remarks: Vec::new(),
            numbers: (1..=count).collect(),
            listed: (0..count).collect(),
            league: None,
        }
    }

    /// The event with its teams if it has any, and what the user should then know of it.
    pub fn as_meant(&self) -> (&Tournament, Vec<Remark>) {
        let mut remarks = self.remarks.clone();
        match &self.league {
            None => (&self.event, remarks),
            Some(Err(misfit)) => {
                remarks.insert(0, Remark::Misfit(misfit.clone()));
                (&self.event, remarks)
            }
            Some(Ok(league)) => {
                let is_of_individuals = |remark: &Remark| {
                    matches!(
                        remark,
                        Remark::Trf(
                            Warning::League | Warning::Total { .. } | Warning::UnmarkedBye { .. }
                        ) | Remark::ByesAhead(_)
                            | Remark::NoByes
                    )
                };
                remarks.retain(|remark| !is_of_individuals(remark));
                (
                    &league.event,
                    league.gaps.iter().cloned().map(Remark::Gap).chain(remarks).collect(),
                )
            }
        }
    }

    /// Adds the doubts about an event that another program wrote.
    pub(super) fn checked(mut self) -> Opened {
        self.remarks.extend(meaning::of_event(&self.event).into_iter().map(Remark::Doubt));
        self
    }

    /// The file lists the players in the order of their ids.
    pub(super) fn by_id(event: Tournament, remarks: Vec<Remark>) -> Opened {
        let mut opened = Opened { remarks, ..Opened::plain(event) };
        opened.listed.order_by_key(|&index| opened.event.players[index].id);
        opened
    }

    fn of_report(text: &str, mut report: Report) -> Result<Opened, Refusal> {
        let outlined = report.outlined_event();
        if outlined.is_none() && !report.outline.is_empty() {
            report.warnings.push(Warning::StaleOutline);
        }
        let is_outlined = outlined.is_some();
        let mut event = outlined.map_or_else(|| report.event(), Ok)?;
        let is_league = !is_outlined && report.warnings.contains(&Warning::League);
        let league = is_league.then(|| trf::league(text, &report, &event));
        if event.teams().is_some() {
            report.warnings.clear();
        }
        let recognised = match report.kind {
            _ if is_outlined || event.system.kind() != Kind::Swiss => Some(event.clone()),
            Kind::Swiss
            | Kind::Keizer
            | Kind::DoubleElimination
            | Kind::League
            | Kind::TeamSwiss
            | Kind::TeamKnockout
            | Kind::Schiller => None,
            Kind::RoundRobin => {
                rebuild::continue_berger(&event).or_else(|| rebuild::recognise(&event))
            }
            Kind::Knockout | Kind::Match | Kind::Scheveningen | Kind::TeamMatch => {
                rebuild::recognise(&event)
            }
        };
        if let Some(recognised) = recognised {
            event = recognised;
            report.warnings.retain(|warning| !matches!(warning, Warning::OtherSystem { .. }));
        }
        // An outline has the report's order. Otherwise the ids are the report's numbers.
        let mut players = Vec::from_iter(&report.players);
        if !is_outlined {
            players.order_by_key(|player| event.index_of(player.id()));
        }
        let numbers = players.iter().map(|player| player.number).collect();
        let mut listed = Vec::from_iter(0..players.len());
        listed.order_by_key(|&index| players[index].line);
        let next = event.rounds_begun();
        let bye = |player: &Participant| {
            player.record.get(next).copied().or(player
                .announced
                .get(&next)
                .copied()
                .map(Entry::Bye))
        };
        let has_byes = report
            .players
            .iter()
            .filter_map(bye)
            .any(|entry| entry.points(&report.scoring) > Points::ZERO);
        let remarks = report
            .warnings
            .into_iter()
            .map(Remark::Trf)
            .chain((has_byes && event.teams().is_none()).then_some(Remark::ByesAhead(next + 1)))
            .collect();
        Ok(Opened { event, remarks, numbers, listed, league })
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
        Contents::Events(vec![
            Opened::of_report(text, trf::read(text).map_err(OpenError::Trf)?)
                .map_err(OpenError::Refused)?
                .checked(),
        ])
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
