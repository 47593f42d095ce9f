//! A read-only copy of some tables, small enough for a link.
//!
//! It holds only what its tables show, so dates of birth cannot get into it. The text has a line each
//! for the event's name, its byline and the time, which the running score of a team match follows on
//! the same line. Then for each table come a blank line, the title, the notes, each led by `#`, the
//! headings, each led by its role's letter, and the rows. Tabs part the cells. After a name, U+001F
//! leads each mark, U+001C the title, U+001D the team's index and U+001E the facts. Version 1 had no
//! score, no notes and nothing after a name. A link holds the version, a dot, and that text in zlib's
//! format and URL-safe base64.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit};
use qrcodegen::{QrCode, QrCodeEcc};

use super::entry_list::field::tidy;
use super::export::html;
use crate::congress::{Congress, Section};
use crate::model::{RoundIndex, Side, Title};
use crate::report::{
    self, Cell, Column, Name, Report, Role, RunningScore, Scoreboard, SideScore, Topic,
};
use crate::sorting::Sort;
use crate::text::{Heading, Lang};
use crate::tournament::Tournament;

pub const VERSION: u32 = 2;
const BEST_COMPRESSION: u8 = 9;
const NOTE: char = '#';
const TITLE: char = '\u{1c}';
const SIDE: char = '\u{1d}';
const FACTS: char = '\u{1e}';
const MARK: char = '\u{1f}';
/// The most characters in a link's data. Messengers cut longer links.
pub const MAX_LINK: usize = 8_000;
/// The most bytes in the text before it is packed.
pub const MAX_TEXT: usize = 256 << 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LinkError {
    Damaged,
    TooLarge,
    Newer,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Snapshot {
    pub name: String,
    pub byline: String,
    /// Seconds since 1970.
    pub time: u64,
    pub score: Option<RunningScore>,
    pub reports: Vec<Report>,
}

impl Snapshot {
    /// The pairings of `round`, and if it `is_whole`, the standings and every result.
    pub fn of(
        event: &Tournament,
        round: RoundIndex,
        is_whole: bool,
        time: u64,
        lang: Lang,
    ) -> Snapshot {
        let is_wanted = |topic: &Topic| match topic {
            Topic::Pairings(_) => true,
            Topic::Rosters => event.rounds.is_empty(),
            Topic::Players => event.rounds.is_empty() && event.teams().is_none(),
            other if event.teams().is_some() => {
                is_whole && matches!(other, Topic::Teams | Topic::Matches | Topic::BoardPrizes)
            }
            other => {
                is_whole && matches!(other, Topic::Standings | Topic::Teams | Topic::Crosstable)
            }
        };
        let mut topics = Vec::from_iter(Topic::all(event, round).into_iter().filter(is_wanted));
        topics.order_by_key(|topic| !matches!(topic, Topic::Pairings(_)));
        let scores = Scoreboard::of(event, lang);
        let mut reports =
            Vec::from_iter(topics.into_iter().map(|topic| topic.report_from(&scores)));
        let unpaired = report::unpaired(event, round, lang);
        if !unpaired.rows.is_empty() {
            reports.insert(1, unpaired);
        }
        let score = RunningScore::of(event, lang);
        let small_score = report::match_score(event, lang).filter(|_| score.is_none());
        let byline = small_score.into_iter().chain([html::byline(event, lang)]);
        Snapshot {
            name: lang.event_name(event).to_owned(),
            byline: Vec::from_iter(byline).join(" · "),
            time,
            score,
            reports: reports.into_iter().map(Report::without_minor_columns).collect(),
        }
    }

    /// The same for several sections, each in the round that it is playing. A `round` is for one alone.
    pub fn of_sections(
        event: &Congress,
        round: RoundIndex,
        is_whole: bool,
        time: u64,
        lang: Lang,
    ) -> Snapshot {
        if !event.is_divided() {
            return Snapshot::of(event.first(), round, is_whole, time, lang);
        }
        let reports = event.sections().iter().flat_map(|Section { name, event, .. }| {
            let own = Snapshot::of(event, event.public_round(), is_whole, time, lang);
            own.reports.into_iter().map(|report| report.in_section(name))
        });
        let (name, byline) =
            (lang.congress_name(event).to_owned(), html::byline_of_sections(event, lang));
        Snapshot { name, byline, time, score: None, reports: reports.collect() }
    }

    pub fn text(&self) -> String {
        let score = self.score.iter().flat_map(|score| {
            let sides =
                score.sides.iter().flat_map(|side| [&side.name, &side.points, &side.prospect]);
            sides.chain([&score.summary]).map(|text| format!("\t{}", tidy(text)))
        });
        let time = self.time.to_string() + &String::from_iter(score);
        let mut lines = vec![tidy(&self.name), tidy(&self.byline), time];
        lines.extend(self.reports.iter().flat_map(|report| [String::new(), write_report(report)]));
        lines.join("\n")
    }

    pub fn read(text: &str) -> Option<Snapshot> {
        let mut head = text.splitn(4, '\n');
        let (name, byline) = (head.next()?.to_owned(), head.next()?.to_owned());
        let mut third = head.next()?.split('\t');
        let (time, score) = (third.next()?.parse().ok()?, read_score(third));
        let tables = head.next()?.strip_prefix('\n')?.split("\n\n");
        Some(Snapshot {
            name,
            byline,
            time,
            score,
            reports: tables.map(read_report).collect::<Option<_>>()?,
        })
    }

    /// Opens the data of a link.
    pub fn of_data(data: &str) -> Result<Snapshot, LinkError> {
        let (version, packed) = data.split_once('.').ok_or(LinkError::Damaged)?;
        if version.parse::<u32>().map_err(|_| LinkError::Damaged)? > VERSION {
            return Err(LinkError::Newer);
        }
        if data.len() > MAX_LINK {
            return Err(LinkError::TooLarge);
        }
        // A sentence may have left its full stop or bracket on the link.
        let packed = packed.trim_end_matches(['.', ',', ')', '!']);
        let packed = URL_SAFE_NO_PAD.decode(packed).map_err(|_| LinkError::Damaged)?;
        let bytes = decompress_to_vec_zlib_with_limit(&packed, MAX_TEXT).map_err(|error| {
            match error.status {
                TINFLStatus::HasMoreOutput => LinkError::TooLarge,
                _ => LinkError::Damaged,
            }
        })?;
        String::from_utf8(bytes)
            .ok()
            .and_then(|text| Snapshot::read(&text))
            .ok_or(LinkError::Damaged)
    }

    /// The data for a link, unless it would be too long for one.
    pub fn data(&self) -> Option<String> {
        let text = Some(self.text()).filter(|text| text.len() <= MAX_TEXT)?;
        Some(format!(
            "{VERSION}.{}",
            URL_SAFE_NO_PAD.encode(compress_to_vec_zlib(text.as_bytes(), BEST_COMPRESSION))
        ))
        .filter(|data| data.len() <= MAX_LINK)
    }

    /// The same as a file that any browser opens. `notice` says when it was made.
    pub fn page(&self, notice: &str, lang: Lang) -> String {
        let sections = Vec::from_iter(
            self.reports.iter().map(|report| (report.title.clone(), report.clone())),
        );
        let byline = format!("{} · {notice}", self.byline);
        html::document(lang, &self.name, &byline, self.score.as_ref(), &sections)
    }
}

pub(crate) fn write_report(report: &Report) -> String {
    let heading = |column: &Column| format!("{}{}", column.role.letter(), tidy(&column.heading));
    let cell = |cell: &Cell| write_cell(cell, report.lang);
    let mut lines = vec![tidy(&report.title)];
    lines.extend(report.footnotes().iter().map(|note| format!("{NOTE}{}", tidy(note))));
    lines.push(Vec::from_iter(report.columns.iter().map(heading)).join("\t"));
    lines.extend(report.rows.iter().map(|row| Vec::from_iter(row.iter().map(cell)).join("\t")));
    lines.join("\n")
}

fn write_cell(cell: &Cell, lang: Lang) -> String {
    let mut text = tidy(&cell.text(lang));
    if let Cell::Name(name) = cell {
        text.extend(name.marks.iter().map(|mark| format!("{MARK}{}", tidy(mark))));
        text.extend(name.title.map(|title| format!("{TITLE}{}", title.code())));
        text.extend(name.side.map(|side| format!("{SIDE}{}", side as usize)));
        if !name.facts.is_empty() {
            // Tidying would lose the no-break space between a figure and its unit.
            text += &format!("{FACTS}{}", name.facts_line(lang).replace(char::is_control, " "));
        }
    }
    text
}

fn read_cell(text: &str) -> Cell {
    let signs = [MARK, TITLE, SIDE, FACTS];
    let Some((own, _)) = text.split_once(signs) else { return text.into() };
    let mut name = Name { text: own.to_owned(), ..Name::default() };
    let leads = text.chars().filter(|letter| signs.contains(letter));
    for (sign, part) in leads.zip(text.split(signs).skip(1)) {
        match sign {
            TITLE => name.title = Title::parse(part),
            SIDE => name.side = part.parse().ok().and_then(|at: usize| Side::BOTH.get(at).copied()),
            FACTS => name.facts.push((Heading::Note, part.into())),
            _ => name.marks.push(part.to_owned()),
        }
    }
    Cell::Name(name)
}

fn read_score<'a>(mut fields: impl Iterator<Item = &'a str>) -> Option<RunningScore> {
    let mut next = || fields.next().map(String::from);
    let mut side = || Some(SideScore { name: next()?, points: next()?, prospect: next()? });
    Some(RunningScore { sides: [side()?, side()?], summary: next()? })
}

/// The cells come back as the text that they showed.
pub(crate) fn read_report(text: &str) -> Option<Report> {
    let mut lines = text.lines().peekable();
    let title = lines.next()?.to_owned();
    let notes = std::iter::from_fn(|| lines.next_if(|line| line.starts_with(NOTE)));
    let notes = notes.map(|line| line[NOTE.len_utf8()..].to_owned()).collect();
    let column = |heading: &str| {
        Some(Column::new(heading.get(1..)?, Role::of_letter(heading.chars().next()?)?))
    };
    let columns: Vec<Column> = lines.next()?.split('\t').map(column).collect::<Option<_>>()?;
    let row = |line: &str| {
        Some(Vec::from_iter(line.split('\t').map(read_cell)))
            .filter(|row| row.len() == columns.len())
    };
    let rows = lines.map(row).collect::<Option<_>>()?;
    Some(Report { title, columns, rows, notes, lang: Lang::default() })
}

/// The side in modules, quiet zone included, and an SVG path of the dark ones; none if the link does
/// not fit.
pub fn qr_code(link: &str) -> Option<(i32, String)> {
    const QUIET: i32 = 4;
    let code = QrCode::encode_text(link, QrCodeEcc::Low).ok()?;
    let modules = (0..code.size()).flat_map(|y| (0..code.size()).map(move |x| (x, y)));
    let dark = modules
        .filter(|&(x, y)| code.get_module(x, y))
        .map(|(x, y)| format!("M{} {}h1v1h-1z", x + QUIET, y + QUIET));
    Some((code.size() + 2 * QUIET, dark.collect()))
}
