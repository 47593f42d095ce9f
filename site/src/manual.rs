//! The pages of `docs/` as HTML, for reading in the app.

use std::path::Path;

use anyhow::Result;
use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd, html};

const PAGES: [(&str, &str); 14] = [
    ("organiser", include_str!("../../docs/organiser.md")),
    ("hall", include_str!("../../docs/hall.md")),
    ("live", include_str!("../../docs/live.md")),
    ("cups", include_str!("../../docs/cups.md")),
    ("teams", include_str!("../../docs/teams.md")),
    ("systems", include_str!("../../docs/systems.md")),
    ("standings", include_str!("../../docs/standings.md")),
    ("sections", include_str!("../../docs/sections.md")),
    ("club", include_str!("../../docs/club.md")),
    ("teacher", include_str!("../../docs/teacher.md")),
    ("methods", include_str!("../../docs/methods.md")),
    ("formats", include_str!("../../docs/formats.md")),
    ("trf", include_str!("../../docs/trf.md")),
    ("command", include_str!("../../docs/command.md")),
];

/// How the app's address of a page of the manual begins.
const ADDRESS: &str = "#/guide/";

pub fn write(folder: &Path) -> Result<()> {
    let write = |(name, text)| super::write(folder, &format!("{name}.html"), &page(name, text));
    PAGES.into_iter().try_for_each(write)
}

/// A link names a heading after a slash. Pictures are left out, since the app itself is at hand.
fn page(name: &str, text: &str) -> String {
    let mut is_in_picture = false;
    let events = Parser::new_ext(text, Options::ENABLE_TABLES).filter_map(|mut event| {
        match &mut event {
            Event::Start(Tag::Image { .. }) => is_in_picture = true,
            Event::End(TagEnd::Image) => {
                return std::mem::take(&mut is_in_picture).then(|| Event::Text("".into()));
            }
            Event::Start(Tag::Link { dest_url, .. }) if !dest_url.contains("://") => {
                let (page, heading) = dest_url.split_once(".md").unwrap_or((name, dest_url));
                *dest_url = format!("{ADDRESS}{page}{}", heading.replace('#', "/")).into();
            }
            _ => {}
        }
        (!is_in_picture).then_some(event)
    });
    let mut page = String::new();
    html::push_html(&mut page, events);
    ["h2", "h3"].into_iter().fold(page.replace("<h1>", "<h1 tabindex=-1>"), with_anchors)
}

/// Lets a link lead to each heading of one level, and the focus rest there.
fn with_anchors(page: String, tag: &str) -> String {
    let opening = format!("<{tag}>");
    let mut parts = page.split(&opening);
    let start = parts.next().unwrap_or_default().to_owned();
    let part = |part: &str| {
        let heading = part.split('<').next().unwrap_or_default();
        format!("<{tag} tabindex=-1 id={}>{part}", anchor(heading))
    };
    start + &String::from_iter(parts.map(part))
}

/// A heading's id is made as the links in the Markdown files expect.
fn anchor(heading: &str) -> String {
    let is_kept = |letter: &char| letter.is_alphanumeric() || *letter == '-';
    heading.to_lowercase().replace(' ', "-").chars().filter(is_kept).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_link_leads_to_a_page_and_its_heading() {
        for (name, text) in PAGES {
            let text = page(name, text);
            assert!(text.starts_with("<h1") && !text.contains("<img"), "{name}");
            for link in text.split("href=\"#/guide/").skip(1) {
                let link = link.split('"').next().unwrap();
                let (to, heading) = link.split_once('/').unwrap_or((link, ""));
                let found = PAGES.iter().find(|(own, _)| *own == to);
                let target = page(to, found.unwrap_or_else(|| panic!("{name}: {link}")).1);
                assert!(
                    heading.is_empty() || target.contains(&format!("id={heading}>")),
                    "{name}: {link}"
                );
            }
        }
    }
}
