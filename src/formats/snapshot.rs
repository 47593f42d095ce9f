//! A read-only copy of some tables, small enough for a link.
//!
//! It holds only what its tables show, so dates of birth cannot get into it. The text has a line each
//! for the event's name, its byline and the time; then for each table a blank line, the title, the
//! headings, each led by its role's letter, and the rows. Tabs part the cells. A link holds the
//! version, a dot, and that text in zlib's format and URL-safe base64.

use std::io::Write;

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use qrcodegen::{QrCode, QrCodeEcc};

use super::entry_list::field::tidy;
use super::export::html;
use crate::listing::{Cell, Listing, Role, Topic};
use crate::text::Lang;
use crate::tournament::Tournament;

pub const VERSION: &str = "1";
/// Of a link's data, in characters. Messengers cut longer ones.
pub const MAX_LINK: usize = 8_000;
/// Of the text, in bytes.
pub const MAX_TEXT: usize = 256 << 10;

#[derive(Clone, Debug, PartialEq)]
pub struct Snapshot {
    pub name: String,
    pub byline: String,
    /// Seconds since 1970.
    pub time: u64,
    pub listings: Vec<Listing>,
}

impl Snapshot {
    /// The pairings of `round`, and if it `is_whole`, the standings and every result.
    pub fn of(event: &Tournament, round: usize, is_whole: bool, time: u64, lang: Lang) -> Snapshot {
        let is_wanted = |topic: &Topic| match topic {
            Topic::Pairings(_) => true,
            Topic::Players => event.rounds.is_empty(),
            other => {
                is_whole && matches!(other, Topic::Standings | Topic::Teams | Topic::Crosstable)
            }
        };
        let mut topics = Vec::from_iter(Topic::all(event, round).into_iter().filter(is_wanted));
        topics.sort_by_key(|topic| !matches!(topic, Topic::Pairings(_)));
        let listings = topics
            .into_iter()
            .map(|topic| topic.listing(event, lang))
            .map(|listing| listing.narrowed(&listing.places(|role| !role.is_aside())));
        Snapshot {
            name: lang.event_name(event).to_owned(),
            byline: html::byline(event, lang),
            time,
            listings: listings.collect(),
        }
    }

    pub fn text(&self) -> String {
        let mut lines = vec![tidy(&self.name), tidy(&self.byline), self.time.to_string()];
        for listing in &self.listings {
            let headings = listing
                .columns
                .iter()
                .map(|(heading, role)| format!("{}{}", role.letter(), tidy(heading)));
            lines.extend([
                String::new(),
                tidy(&listing.title),
                Vec::from_iter(headings).join("\t"),
            ]);
            lines.extend(
                listing
                    .rows
                    .iter()
                    .map(|row| Vec::from_iter(row.iter().map(|cell| tidy(cell.text()))).join("\t")),
            );
        }
        lines.join("\n")
    }

    pub fn read(text: &str) -> Option<Snapshot> {
        let listing = |part: &str| {
            let mut lines = part.lines();
            let title = lines.next()?.to_owned();
            let column = |heading: &str| {
                Some((heading.get(1..)?.to_owned(), Role::of_letter(heading.chars().next()?)?))
            };
            let columns: Vec<_> = lines.next()?.split('\t').map(column).collect::<Option<_>>()?;
            let row = |line: &str| {
                Some(Vec::from_iter(line.split('\t').map(Cell::from)))
                    .filter(|row| row.len() == columns.len())
            };
            Some(Listing { title, rows: lines.map(row).collect::<Option<_>>()?, columns })
        };
        let mut head = text.splitn(4, '\n');
        let (name, byline, time) =
            (head.next()?.to_owned(), head.next()?.to_owned(), head.next()?.parse().ok()?);
        let listings =
            head.next()?.strip_prefix('\n')?.split("\n\n").map(listing).collect::<Option<_>>()?;
        Some(Snapshot { name, byline, time, listings })
    }

    /// None if it is too long for a link.
    pub fn data(&self) -> Option<String> {
        let text = Some(self.text()).filter(|text| text.len() <= MAX_TEXT)?;
        let mut packer = flate2::write::ZlibEncoder::new(Vec::new(), flate2::Compression::best());
        packer.write_all(text.as_bytes()).ok()?;
        Some(format!("{VERSION}.{}", URL_SAFE_NO_PAD.encode(packer.finish().ok()?)))
            .filter(|data| data.len() <= MAX_LINK)
    }

    /// The same as a file that any browser opens. `notice` says when it was made.
    pub fn page(&self, notice: &str, lang: Lang) -> String {
        let sections = Vec::from_iter(
            self.listings.iter().map(|listing| (listing.title.clone(), listing.clone())),
        );
        html::document(lang, &self.name, &format!("{} · {notice}", self.byline), &sections)
    }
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
