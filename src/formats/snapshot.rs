//! A read-only copy of some tables, small enough for a link.
//!
//! It holds only what its tables show, so dates of birth cannot get into it. The text has a line each
//! for the event's name, its byline and the time. Then for each table come a blank line, the title,
//! the notes, each led by `#`, the headings, each led by its role's letter, and the rows. Tabs part
//! the cells, and U+001F leads each mark of a name. Version 1 had neither notes nor marks. A link
//! holds the version, a dot, and that text in zlib's format and URL-safe base64.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit};
use qrcodegen::{QrCode, QrCodeEcc};

use super::entry_list::field::tidy;
use super::export::html;
use crate::model::RoundIndex;
use crate::report::{self, Cell, Column, Name, Report, Role, Scoreboard, Topic};
use crate::text::Lang;
use crate::tournament::Tournament;

pub const VERSION: u32 = 2;
const BEST_COMPRESSION: u8 = 9;
const NOTE: char = '#';
const MARK: &str = "\u{1f}";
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
            Topic::Players => event.rounds.is_empty(),
            other => {
                is_whole && matches!(other, Topic::Standings | Topic::Teams | Topic::Crosstable)
            }
        };
        let mut topics = Vec::from_iter(Topic::all(event, round).into_iter().filter(is_wanted));
        topics.sort_by_key(|topic| !matches!(topic, Topic::Pairings(_)));
        let scores = Scoreboard::of(event, lang);
        let mut reports =
            Vec::from_iter(topics.into_iter().map(|topic| topic.report_from(&scores)));
        let unpaired = report::unpaired(event, round, lang);
        if !unpaired.rows.is_empty() {
            reports.insert(1, unpaired);
        }
        let byline =
            report::match_score(event, lang).into_iter().chain([html::byline(event, lang)]);
        Snapshot {
            name: lang.event_name(event).to_owned(),
            byline: Vec::from_iter(byline).join(" · "),
            time,
            reports: reports.into_iter().map(Report::without_minor_columns).collect(),
        }
    }

    pub fn text(&self) -> String {
        let mut lines = vec![tidy(&self.name), tidy(&self.byline), self.time.to_string()];
        for report in &self.reports {
            let heading =
                |column: &Column| format!("{}{}", column.role.letter(), tidy(&column.heading));
            let cell = |cell: &Cell| {
                let marks = cell.marks().iter().map(|mark| format!("{MARK}{}", tidy(mark)));
                tidy(&cell.text(report.lang)) + &String::from_iter(marks)
            };
            lines.extend([String::new(), tidy(&report.title)]);
            lines.extend(report.footnotes().iter().map(|note| format!("{NOTE}{}", tidy(note))));
            lines.push(Vec::from_iter(report.columns.iter().map(heading)).join("\t"));
            lines.extend(
                report.rows.iter().map(|row| Vec::from_iter(row.iter().map(cell)).join("\t")),
            );
        }
        lines.join("\n")
    }

    pub fn read(text: &str) -> Option<Snapshot> {
        let mut head = text.splitn(4, '\n');
        let (name, byline, time) =
            (head.next()?.to_owned(), head.next()?.to_owned(), head.next()?.parse().ok()?);
        let tables = head.next()?.strip_prefix('\n')?.split("\n\n");
        Some(Snapshot {
            name,
            byline,
            time,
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
        html::document(lang, &self.name, &format!("{} · {notice}", self.byline), &sections)
    }
}

/// The cells come back as the text that they showed.
fn read_report(text: &str) -> Option<Report> {
    let mut lines = text.lines().peekable();
    let title = lines.next()?.to_owned();
    let notes = std::iter::from_fn(|| lines.next_if(|line| line.starts_with(NOTE)));
    let notes = notes.map(|line| line[NOTE.len_utf8()..].to_owned()).collect();
    let column = |heading: &str| {
        Some(Column::new(heading.get(1..)?, Role::of_letter(heading.chars().next()?)?))
    };
    let columns: Vec<Column> = lines.next()?.split('\t').map(column).collect::<Option<_>>()?;
    let cell = |text: &str| match text.split_once(MARK) {
        Some((name, marks)) => {
            let marks = marks.split(MARK).map(String::from).collect();
            Cell::Name(Name { text: name.to_owned(), player: None, marks })
        }
        None => text.into(),
    };
    let row = |line: &str| {
        Some(Vec::from_iter(line.split('\t').map(cell))).filter(|row| row.len() == columns.len())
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
