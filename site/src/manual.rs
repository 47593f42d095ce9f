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

/// The site's folder of pictures. `scripts/seal` leaves it beside `index.html`, and out of the
/// offline copy.
const PICTURES: &str = "pictures";

/// Pixels of a picture to one of the page, as `docs/pictures/take.js` takes them.
const DENSITY: f64 = 1.5;

/// A heading that is reworded keeps its address in the app: the page, the anchor and the address.
const KEPT_ADDRESSES: &[(&str, &str, &str)] = &[
    ("organiser", "start-a-tournament", "from-a-list-to-round-1"),
    ("organiser", "find-your-way", "finding-your-way"),
    ("organiser", "edit-the-list-of-players", "the-list-of-players"),
    ("organiser", "enter-results", "results"),
    ("organiser", "run-a-round-robin", "round-robin"),
    ("organiser", "play-a-scheveningen-match", "scheveningen"),
    ("organiser", "run-a-swiss", "swiss"),
    ("organiser", "open-a-file", "files"),
    ("teacher", "give-a-lesson", "giving-a-lesson"),
    ("teacher", "make-your-own-plan", "making-your-own-plan"),
    ("teacher", "choose-a-lesson", "choosing-a-lesson"),
    ("teacher", "set-a-task", "setting-a-task"),
    ("teacher", "print-worksheets", "worksheets"),
    ("teacher", "use-the-workbench", "the-workbench"),
    ("hall", "choose-what-the-pairings-show", "what-the-pairings-show"),
    ("hall", "print-pairings-and-other-sheets", "paper"),
    ("hall", "use-a-projector", "projector"),
    ("hall", "send-the-pairings-to-phones", "players-phones"),
    ("hall", "work-without-a-network", "without-a-network"),
    ("hall", "back-up-your-events", "nothing-lost"),
    ("live", "follow-on-a-phone", "phones-and-screens"),
    ("live", "run-a-relay-in-the-hall", "on-the-halls-own-network"),
    ("live", "run-a-relay-on-the-internet", "on-the-internet"),
    ("cups", "run-a-knockout", "knockout"),
    ("cups", "play-a-match-between-two-players", "matches"),
    ("cups", "follow-the-running-score", "the-running-score"),
    ("cups", "settle-a-level-team-match", "a-level-team-match"),
    ("cups", "see-who-beat-whom", "insight"),
    ("systems", "run-a-keizer-season", "keizer"),
    ("systems", "play-two-games-a-round", "two-games-a-round"),
    ("systems", "run-groups-and-a-play-off", "groups-and-a-play-off"),
    ("systems", "run-a-double-elimination", "double-elimination"),
    ("teams", "run-a-league", "from-a-list-to-round-1"),
    ("teams", "enter-a-matchs-results", "a-round"),
    ("teams", "run-a-team-swiss", "team-swiss"),
    ("teams", "run-a-team-knockout", "team-knockout"),
    ("teams", "run-a-schiller", "schiller"),
    ("teams", "see-the-standings", "standings"),
    ("teams", "print-project-and-export", "paper-projector-and-files"),
    ("standings", "choose-the-tie-breaks", "tie-breaks"),
    ("standings", "read-the-marks-in-a-table", "marks-and-notes"),
    ("standings", "see-rating-changes", "ratings"),
    ("standings", "add-age-groups-and-other-categories", "categories"),
    ("standings", "set-the-prizes", "prizes"),
    ("standings", "rank-clubs-and-schools", "clubs-and-schools"),
    ("standings", "hold-the-prize-giving", "the-prize-giving"),
    ("sections", "split-the-list", "splitting-the-list"),
    ("sections", "run-all-the-sections", "running-the-event"),
    ("sections", "number-the-boards", "board-numbers"),
    ("club", "keep-a-list-of-members", "members"),
    ("club", "keep-a-club-rating", "the-club-rating"),
    ("club", "run-a-grand-prix", "series"),
];

pub fn write(folder: &Path) -> Result<()> {
    for name in GUIDES.into_iter().chain(IN_ENGLISH) {
        let english = source(name)?;
        super::write(folder, &format!("{name}.html"), &page(name, &english, &english)?)?;
        copy_pictures(&english, &folder.with_file_name(PICTURES))?;
    }
    for (language, name) in translations()? {
        let page = page(name, &source(&format!("{language}/{name}"))?, &source(name)?)?;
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

/// A link names a heading after a slash, by its English in every language.
fn page(name: &str, text: &str, english: &str) -> Result<String> {
    let (mut events, mut anchors) = (Vec::new(), anchors(english).into_iter());
    let mut parser = Parser::new_ext(text, Options::ENABLE_TABLES);
    while let Some(mut event) = parser.next() {
        match &mut event {
            Event::Html(_) => continue,
            Event::Start(Tag::Image { dest_url, .. }) => {
                let words = parser.by_ref().take_while(|part| *part != Event::End(TagEnd::Image));
                event = Event::InlineHtml(picture(dest_url, words)?.into());
            }
            Event::Start(Tag::Heading { level, id, attrs, .. }) => {
                let anchor = anchors.next().filter(|_| *level > HeadingLevel::H1);
                *id = anchor.map(|anchor| address(name, &anchor).to_owned().into());
                // The focus rests on the heading that a link leads to.
                attrs.push(("tabindex".into(), Some("-1".into())));
            }
            Event::Start(Tag::Link { dest_url, .. }) if !dest_url.contains("://") => {
                let target = dest_url.trim_start_matches("../");
                let (page, heading) = target.split_once(".md").unwrap_or((name, target));
                let heading = heading.strip_prefix('#').map(|anchor| address(page, anchor));
                let heading = heading.map_or(String::new(), |heading| format!("/{heading}"));
                *dest_url = format!("{ADDRESS}{page}{heading}").into();
            }
            _ => {}
        }
        events.push(event);
    }
    let mut page = String::new();
    html::push_html(&mut page, events.into_iter());
    Ok(page)
}

fn address<'a>(page: &str, anchor: &'a str) -> &'a str {
    let kept = KEPT_ADDRESSES.iter().find(|kept| (kept.0, kept.1) == (page, anchor));
    kept.map_or(anchor, |kept| kept.2)
}

/// The size is stated, so that a picture that arrives late does not move the heading being read.
fn picture<'a>(link: &str, words: impl Iterator<Item = Event<'a>>) -> Result<String> {
    let (name, png) = read_picture(link)?;
    let header = png.get(16..24).filter(|_| png.starts_with(b"\x89PNG"));
    let header = header.with_context(|| format!("{link} is not a PNG file"))?;
    let [width, height] = [&header[..4], &header[4..]].map(|bytes| {
        let pixels = bytes.iter().fold(0, |sum, byte| sum << 8 | u32::from(*byte));
        (f64::from(pixels) / DENSITY).round()
    });
    let mut alt = String::new();
    html::push_html(&mut alt, words);
    let alt = alt.replace('"', "&quot;");
    Ok(format!(
        r#"<img loading="lazy" src="{PICTURES}/{name}" width="{width}" height="{height}" alt="{alt}">"#
    ))
}

/// The file's name and contents.
fn read_picture(link: &str) -> Result<(&str, Vec<u8>)> {
    let path = format!("docs/{}", link.trim_start_matches("../"));
    let name = link.rsplit_once('/').map_or(link, |(_, name)| name);
    Ok((name, fs::read(root().join(&path)).context(path)?))
}

fn copy_pictures(text: &str, folder: &Path) -> Result<()> {
    fs::create_dir_all(folder)?;
    for event in Parser::new(text) {
        if let Event::Start(Tag::Image { dest_url, .. }) = event {
            let (name, png) = read_picture(&dest_url)?;
            fs::write(folder.join(name), png)?;
        }
    }
    Ok(())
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

    fn in_english(name: &str) -> String {
        let text = source(name).unwrap();
        page(name, &text, &text).unwrap()
    }

    #[test]
    fn every_link_leads_to_a_page_and_its_heading() {
        let english = GUIDES.into_iter().chain(IN_ENGLISH).map(|name| (".".to_owned(), name));
        for (language, name) in english.chain(translations().unwrap()) {
            let text = source(&format!("{language}/{name}")).unwrap();
            let text = page(name, &text, &source(name).unwrap()).unwrap();
            assert!(text.starts_with("<h1"), "{language}/{name}");
            for link in text.split("href=\"#/guide/").skip(1) {
                let link = link.split('"').next().unwrap();
                let (to, heading) = link.split_once('/').unwrap_or((link, ""));
                assert!(
                    GUIDES.contains(&to) || IN_ENGLISH.contains(&to),
                    "{language}/{name}: {link}"
                );
                let target = in_english(to);
                let is_there = heading.is_empty() || target.contains(&format!("id=\"{heading}\""));
                assert!(is_there, "{language}/{name}: {link}");
            }
        }
    }

    #[test]
    fn a_reworded_heading_keeps_its_address() {
        for (name, anchor, address) in KEPT_ADDRESSES {
            let headings = in_english(name).matches(&format!("id=\"{address}\"")).count();
            assert_eq!(headings, 1, "{name}#{anchor}");
        }
    }

    #[test]
    fn every_picture_is_in_the_site_and_is_described() {
        let site = std::env::temp_dir().join(format!("quadrille-manual-{}", std::process::id()));
        write(&site.join("manual")).unwrap();
        let english = GUIDES.into_iter().chain(IN_ENGLISH).map(|name| (".".to_owned(), name));
        for (language, name) in english.chain(translations().unwrap()) {
            let text = fs::read_to_string(site.join(format!("manual/{language}/{name}.html")));
            let text = text.unwrap();
            assert_eq!(text.matches("<img").count(), source(name).unwrap().matches("![").count());
            assert!(!text.contains("alt=\"\""), "{language}/{name}");
            for rest in text.split("<img loading=\"lazy\" src=\"").skip(1) {
                let path = rest.split('"').next().unwrap();
                assert!(site.join(path).is_file(), "{language}/{name}: {path}");
            }
        }
        fs::remove_dir_all(site).unwrap();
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
