//! A read-only copy of some tables, small enough for a link.
//!
//! It holds only what its tables show, so dates of birth cannot get into it. The text has a line each
//! for the event's name, its byline and the time, which the running score of a team match follows on
//! the same line. Then for each table come a blank line, the title, the notes, each led by `#`, the
//! headings, each led by its role's letter, and the rows. Tabs part the cells. After a name, U+001F
//! leads each mark, U+001C the title, U+001D the team's index and U+001E the facts. Version 1 had no
//! score, no notes and nothing after a name. A link holds the version, a dot, and that text in zlib's
//! format and URL-safe base64.

mod link;
mod table;

pub(crate) use link::after_version;
pub use link::{LinkError, qr_code};
pub(crate) use table::{read_report, write_report};

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit};

use super::entry_list::field::tidy;
use super::export::html;
use crate::congress::{Congress, Section};
use crate::model::RoundIndex;
use crate::report::{self, Report, RunningScore, Scoreboard, SideScore, Topic};
use crate::sorting::Sort;
use crate::text::Lang;
use crate::tournament::Tournament;

pub const VERSION: u32 = 2;
const BEST_COMPRESSION: u8 = 9;
/// The most characters in a link's data. Messengers cut longer links.
const MAX_LINK: usize = 8_000;
/// The most bytes in the text before it is packed.
const MAX_TEXT: usize = 256 << 10;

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
        let packed = after_version(data, VERSION)?;
        if data.len() > MAX_LINK {
            return Err(LinkError::TooLarge);
        }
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

fn read_score<'a>(mut fields: impl Iterator<Item = &'a str>) -> Option<RunningScore> {
    let mut next = || fields.next().map(String::from);
    let mut side = || Some(SideScore { name: next()?, points: next()?, prospect: next()? });
    Some(RunningScore { sides: [side()?, side()?], summary: next()? })
}
