//! One file for several sections.

use std::io::{Cursor, Write};

use zip::ZipWriter;
use zip::result::ZipResult;
use zip::write::SimpleFileOptions;

use super::{Export, html, sheets, tables};
use crate::congress::Congress;
use crate::formats::saved;
use crate::report::{Report, Topic};
use crate::text::Lang;
use crate::tournament::Tournament;

impl Export {
    /// A file that cannot hold several tournaments is written for each, and they go into an archive.
    fn is_archived(self, event: &Congress) -> bool {
        event.is_divided() && matches!(self, Export::Trf(_) | Export::Csv(_) | Export::Text(_))
    }

    pub fn extension_of(self, event: &Congress) -> &'static str {
        if self.is_archived(event) { "zip" } else { self.extension() }
    }

    pub fn write_sections(self, event: &Congress, lang: Lang) -> Vec<u8> {
        match self {
            Export::Saved => saved::write_whole(event, None).into_bytes(),
            _ if !event.is_divided() => self.write(event.first(), lang),
            Export::Trf(_) | Export::Csv(_) | Export::Text(_) => {
                self.archive(event, lang).expect("memory takes every write")
            }
            Export::Pgn(_) => event.events().flat_map(|own| self.write(own, lang)).collect(),
            Export::Xlsx(topic) => {
                let has_it = |own: &Tournament| {
                    topic.is_none_or(|topic| Topic::all(own, own.public_round()).contains(&topic))
                };
                let sheets = of_sections(event, lang, |own| {
                    if has_it(own) { tables(own, topic, lang) } else { Vec::new() }
                });
                sheets::xlsx(sheets.into_iter())
            }
            Export::Html => {
                let tables = of_sections(event, lang, |own| html::tables(own, lang));
                let byline = html::byline_of_sections(event, lang);
                html::document(lang, lang.congress_name(event), &byline, None, &tables).into_bytes()
            }
        }
    }

    /// The files are numbered, since two sections may have names that differ only in signs.
    fn archive(self, event: &Congress, lang: Lang) -> ZipResult<Vec<u8>> {
        let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
        let sections = event.sections().iter().filter(|own| !own.event.players.is_empty());
        for (number, section) in (1..).zip(sections) {
            let words = section.name.split(|letter: char| !letter.is_alphanumeric());
            let name = Vec::from_iter(words.filter(|word| !word.is_empty())).join(" ");
            archive.start_file(
                format!("{number} {name}.{}", self.extension()),
                SimpleFileOptions::default(),
            )?;
            archive.write_all(&self.write(&section.event, lang))?;
        }
        Ok(archive.finish()?.into_inner())
    }
}

/// Each section's named tables, with the section in their names and titles.
fn of_sections(
    event: &Congress,
    lang: Lang,
    tables: impl Fn(&Tournament) -> Vec<(String, Report)>,
) -> Vec<(String, Report)> {
    let all = event.sections().iter().flat_map(|section| {
        let tables = tables(&section.event).into_iter();
        tables.map(|(name, report)| {
            (lang.in_section(&section.name, &name), report.in_section(&section.name))
        })
    });
    all.collect()
}
