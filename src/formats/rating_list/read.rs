//! Streams FIDE's list, as text or XML, zipped or not.

use std::io::{BufRead, BufReader, Read, Seek};

use quick_xml::events::Event;
use zip::ZipArchive;

use super::Record;
use crate::formats::spreadsheet::MAX_DEPTH;

/// The most bytes once unzipped. The XML of October 2026 has 856 MB and 1.93 million players.
pub const MAX_BYTES: u64 = 2 << 30;
pub const MAX_PLAYERS: usize = 4_000_000;
/// The most bytes in one line of text or one element of XML.
const MAX_PIECE: u64 = 4096;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum RatingError {
    TooLarge,
    TooDeep,
    /// The record, from 1, has no id or is too long. In the text form that is its line.
    NotAPlayer {
        record: usize,
    },
    /// The file ends early, or cannot be unzipped or parsed, at this record.
    Damaged {
        record: usize,
    },
}

#[derive(Clone, Copy)]
enum Form {
    Text,
    Xml,
}

fn form(file: impl Read) -> Option<Form> {
    let mut head = Vec::new();
    file.take(400).read_to_end(&mut head).ok()?;
    let head = String::from_utf8_lossy(&head);
    let head = head.trim_start_matches(|c: char| c == '\u{feff}' || c.is_whitespace());
    let is_text = head
        .strip_prefix("ID Number  ")
        .is_some_and(|rest| rest.trim_start().starts_with("Name  "));
    if is_text {
        Some(Form::Text)
    } else {
        (head.starts_with('<') && head.contains("<playerslist")).then_some(Form::Xml)
    }
}

/// The index of the list in the archive.
fn zipped<R: Read + Seek>(archive: &mut ZipArchive<R>) -> Option<(usize, Form)> {
    (0..archive.len().min(4)).find_map(|index| Some((index, form(archive.by_index(index).ok()?)?)))
}

fn plain(file: &mut (impl Read + Seek)) -> Option<Form> {
    file.rewind().ok()?;
    let found = form(&mut *file);
    file.rewind().ok().and(found)
}

/// Leaves the file at its start.
pub fn is_rating_list(file: &mut (impl Read + Seek)) -> bool {
    let mut start = [0; 2];
    let is_zip = file.read_exact(&mut start).is_ok() && start == *b"PK";
    let is_inside = is_zip
        && ZipArchive::new(&mut *file).is_ok_and(|mut archive| zipped(&mut archive).is_some());
    plain(file).is_some() || is_inside
}

/// Hands each player to `take`, in the list's order.
pub fn read(
    file: &mut (impl Read + Seek),
    take: &mut dyn FnMut(Record),
) -> Result<(), RatingError> {
    let mut stream = Stream { take, record: 1 };
    if let Some(form) = plain(file) {
        return stream.read(form, file);
    }
    let mut archive = ZipArchive::new(file).map_err(|_| stream.damaged())?;
    let (index, form) = zipped(&mut archive).ok_or(RatingError::NotAPlayer { record: 1 })?;
    let mut part = archive.by_index(index).map_err(|_| stream.damaged())?;
    if part.size() > MAX_BYTES { Err(RatingError::TooLarge) } else { stream.read(form, &mut part) }
}

struct Stream<'a> {
    take: &'a mut dyn FnMut(Record),
    record: usize,
}

/// The headings of the text form and the elements of the XML, in the order of a [`Record`].
const FIELDS: [(&str, &str); 12] = [
    ("Name", "name"),
    ("ID", "fideid"),
    ("Fed", "country"),
    ("Sex", "sex"),
    ("Tit", "title"),
    ("B-day", "birthday"),
    ("SRtng", "rating"),
    ("SK", "k"),
    ("RRtng", "rapid_rating"),
    ("Rk", "rapid_k"),
    ("BRtng", "blitz_rating"),
    ("BK", "blitz_k"),
];

impl Stream<'_> {
    fn damaged(&self) -> RatingError {
        RatingError::Damaged { record: self.record }
    }

    fn read(&mut self, form: Form, file: &mut dyn Read) -> Result<(), RatingError> {
        let mut file = BufReader::with_capacity(1 << 20, file.take(MAX_BYTES));
        let outcome = match form {
            Form::Text => self.text(&mut file),
            Form::Xml => self.xml(&mut file),
        };
        if file.get_ref().limit() == 0 { Err(RatingError::TooLarge) } else { outcome }
    }

    fn hand_over(&mut self, record: Record) -> Result<(), RatingError> {
        let [name, id, ..] = record.0;
        if id.parse::<u64>().is_err()
            || record.0.iter().any(|field| field.len() > 200 || field.contains(['\t', '\n']))
        {
            return Err(RatingError::NotAPlayer { record: self.record });
        }
        // FIDE's own list has a few ids without a name.
        if !name.is_empty() {
            (self.take)(record);
        }
        self.record += 1;
        if self.record > MAX_PLAYERS { Err(RatingError::TooLarge) } else { Ok(()) }
    }

    fn line(&self, file: &mut impl BufRead, line: &mut Vec<u8>) -> Result<bool, RatingError> {
        line.clear();
        let length = file.take(MAX_PIECE).read_until(b'\n', line).map_err(|_| self.damaged())?;
        if length as u64 == MAX_PIECE || line.trim_ascii().contains(&b'\r') {
            Err(RatingError::NotAPlayer { record: self.record })
        } else {
            Ok(length > 0)
        }
    }

    fn text(&mut self, file: &mut impl BufRead) -> Result<(), RatingError> {
        let mut line = Vec::new();
        while self.line(file, &mut line)? && line.trim_ascii().is_empty() {}
        let spans = spans(String::from_utf8_lossy(&line).trim_start_matches('\u{feff}'));
        self.record += 1;
        while self.line(file, &mut line)? {
            // A long list of other titles pushes the figures after it to the right.
            let figures = spans[6].start;
            let after = line.get(figures..).unwrap_or_default();
            let push = after.iter().take(4).position(u8::is_ascii_digit).unwrap_or(0);
            let fields = spans.clone().map(|span| {
                let by = if span.start >= figures { push } else { 0 };
                let within = |at: usize| at.saturating_add(by).min(line.len());
                String::from_utf8_lossy(line[within(span.start)..within(span.end)].trim_ascii())
            });
            if line.trim_ascii().is_empty() {
                self.record += 1;
            } else {
                self.hand_over(Record(std::array::from_fn(|at| &*fields[at])))?;
            }
        }
        Ok(())
    }

    fn xml(&mut self, file: &mut impl BufRead) -> Result<(), RatingError> {
        let mut reader = quick_xml::Reader::from_reader(file.take(0));
        let mut fields: [String; 12] = Default::default();
        let (mut buffer, mut depth, mut field) = (Vec::new(), 0_usize, None);
        loop {
            buffer.clear();
            reader.get_mut().set_limit(MAX_PIECE);
            match (reader.read_event_into(&mut buffer).map_err(|_| self.damaged())?, field) {
                (Event::Start(_), _) if depth == MAX_DEPTH => return Err(RatingError::TooDeep),
                (Event::Start(tag), _) => {
                    depth += 1;
                    field = FIELDS.iter().position(|(_, name)| *name == tag.name().as_ref());
                }
                (Event::Text(text), Some(at)) if fields[at].len() < 400 => fields[at] += &text,
                (Event::GeneralRef(name), Some(at)) if fields[at].len() < 400 => {
                    fields[at].extend(name.resolve_char_ref().ok().flatten());
                    fields[at] += quick_xml::escape::resolve_xml_entity(&name).unwrap_or("");
                }
                (Event::End(tag), _) => {
                    (depth, field) = (depth.saturating_sub(1), None);
                    if tag.name().as_ref() == "player" {
                        self.hand_over(Record(std::array::from_fn(|at| fields[at].trim())))?;
                        fields.iter_mut().for_each(String::clear);
                    }
                }
                (Event::Eof, _) if depth > 0 => return Err(self.damaged()),
                (Event::Eof, _) => return Ok(()),
                _ => {}
            }
        }
    }
}

/// Where each field stands, going by the line of headings. A list with one rating heads it with the
/// month, as `OCT26`.
fn spans(headings: &str) -> [std::ops::Range<usize>; 12] {
    let headings = headings.replacen("ID Number", "ID       ", 1);
    let is_start = |&at: &usize| {
        !headings.as_bytes()[at].is_ascii_whitespace()
            && (at == 0 || headings.as_bytes()[at - 1] == b' ')
    };
    let starts = Vec::from_iter((0..headings.len()).filter(is_start));
    FIELDS.map(|(wanted, _)| {
        let is_it = |&start: &usize| {
            let word = headings[start..].split_whitespace().next().unwrap_or("");
            let is_month = word.len() == 5 && word.ends_with(|c: char| c.is_ascii_digit());
            word.eq_ignore_ascii_case(wanted)
                || (wanted == "SRtng" && is_month)
                || (wanted == "SK" && word == "K")
        };
        starts
            .iter()
            .position(is_it)
            .map_or(0..0, |at| starts[at]..starts.get(at + 1).copied().unwrap_or(usize::MAX))
    })
}
