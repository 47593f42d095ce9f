//! The pages of `docs/` as HTML, for reading in the app.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use pulldown_cmark::{Event, HeadingLevel, Options, Parser, Tag, TagEnd, html};

/// The pages that every language has, in `docs/LANGUAGE/`.
const GUIDES: [&str; 2] = ["organiser", "teacher"];
const IN_ENGLISH: [&str; 13] = [
    "tasks",
    "hall",
    "live",
    "cups",
    "teams",
    "systems",
    "standings",
    "sections",
    "club",
    "methods",
    "formats",
    "trf",
    "command",
];

/// How the app's address of a page of the manual begins.
const ADDRESS: &str = "#/guide/";

pub fn write(folder: &Path) -> Result<()> {
    for name in GUIDES.into_iter().chain(IN_ENGLISH) {
        let english = source(name)?;
        super::write(folder, &format!("{name}.html"), &page(name, &english, &english))?;
    }
    for (language, name) in translations()? {
        let page = page(name, &source(&format!("{language}/{name}"))?, &source(name)?);
        super::write(&folder.join(language), &format!("{name}.html"), &page)?;
    }
    Ok(())
}

fn root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("..")
}

fn source(name: &str) -> Result<String> {
    let path = format!("docs/{name}.md");
    fs::read_to_string(root().join(&path)).context(path)
}

/// Each guide with each language but English.
fn translations() -> Result<Vec<(String, &'static str)>> {
    let folders = super::entries(&root().join("locales"))?.into_iter().filter(|path| path.is_dir());
    let codes = folders.filter_map(|folder| Some(folder.file_name()?.to_str()?.to_owned()));
    let codes = codes.filter(|code| code != "en");
    Ok(codes.flat_map(|code| GUIDES.map(|name| (code.clone(), name))).collect())
}

/// A link names a heading after a slash, by its English in every language. Pictures are left out,
/// since the app itself is at hand.
fn page(name: &str, text: &str, english: &str) -> String {
    let (mut is_in_picture, mut anchors) = (false, anchors(english).into_iter());
    let events = Parser::new_ext(text, Options::ENABLE_TABLES).filter_map(|mut event| {
        match &mut event {
            Event::Html(_) => return None,
            Event::Start(Tag::Image { .. }) => is_in_picture = true,
            Event::End(TagEnd::Image) => {
                is_in_picture = false;
                return None;
            }
            Event::Start(Tag::Heading { level, id, attrs, .. }) => {
                *id = anchors.next().filter(|_| *level > HeadingLevel::H1).map(Into::into);
                // The focus rests on the heading that a link leads to.
                attrs.push(("tabindex".into(), Some("-1".into())));
            }
            Event::Start(Tag::Link { dest_url, .. }) if !dest_url.contains("://") => {
                let target = dest_url.trim_start_matches("../");
                let (page, heading) = target.split_once(".md").unwrap_or((name, target));
                *dest_url = format!("{ADDRESS}{page}{}", heading.replace('#', "/")).into();
            }
            _ => {}
        }
        (!is_in_picture).then_some(event)
    });
    let mut page = String::new();
    html::push_html(&mut page, events);
    page
}

/// The id of each heading, made as the links in the Markdown files expect.
fn anchors(text: &str) -> Vec<String> {
    let headings = Parser::new(text).into_offset_iter().filter_map(|(event, place)| {
        matches!(event, Event::Start(Tag::Heading { .. })).then(|| &text[place])
    });
    let anchor = |heading: &str| {
        let words = heading.trim_start_matches('#').trim().to_lowercase().replace(' ', "-");
        words.chars().filter(|letter| letter.is_alphanumeric() || *letter == '-').collect()
    };
    headings.map(anchor).collect()
}

#[cfg(test)]
mod tests {
    use sha2::{Digest, Sha256};

    use super::*;

    #[test]
    fn every_link_leads_to_a_page_and_its_heading() {
        let english = GUIDES.into_iter().chain(IN_ENGLISH).map(|name| (".".to_owned(), name));
        for (language, name) in english.chain(translations().unwrap()) {
            let text = source(&format!("{language}/{name}")).unwrap();
            let text = page(name, &text, &source(name).unwrap());
            assert!(text.starts_with("<h1") && !text.contains("<img"), "{language}/{name}");
            for link in text.split("href=\"#/guide/").skip(1) {
                let link = link.split('"').next().unwrap();
                let (to, heading) = link.split_once('/').unwrap_or((link, ""));
                assert!(
                    GUIDES.contains(&to) || IN_ENGLISH.contains(&to),
                    "{language}/{name}: {link}"
                );
                let target = page(to, &source(to).unwrap(), &source(to).unwrap());
                let is_there = heading.is_empty() || target.contains(&format!("id=\"{heading}\""));
                assert!(is_there, "{language}/{name}: {link}");
            }
        }
    }

    #[test]
    fn each_guide_is_translated_from_the_english_as_it_stands() {
        for (language, name) in translations().unwrap() {
            let [english, own] =
                [name, &format!("{language}/{name}")].map(|name| source(name).unwrap());
            let digest = Sha256::digest(Vec::from_iter(english.lines()).join("\n"));
            let digest = String::from_iter(digest[..6].iter().map(|byte| format!("{byte:02x}")));
            let mark = format!("<!-- Translated from ../{name}.md, version {digest} -->");
            assert!(
                own.starts_with(&mark),
                "docs/{name}.md has changed. Bring docs/{language}/{name}.md up to date, and begin it with\n{mark}"
            );
            assert_eq!(
                anchors(&own).len(),
                anchors(&english).len(),
                "the headings of {language}/{name}"
            );
        }
    }
}
