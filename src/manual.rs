//! The pages of `docs/` as HTML, for reading in the app.

use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd, html};

const PAGES: [(&str, &str); 8] = [
    ("organiser", include_str!("../docs/organiser.md")),
    ("hall", include_str!("../docs/hall.md")),
    ("cups", include_str!("../docs/cups.md")),
    ("standings", include_str!("../docs/standings.md")),
    ("teacher", include_str!("../docs/teacher.md")),
    ("formats", include_str!("../docs/formats.md")),
    ("trf", include_str!("../docs/trf.md")),
    ("command", include_str!("../docs/command.md")),
];

/// Links begin with `address`, and name a heading after a slash. Pictures are left out: the app is at hand.
pub fn page(name: &str, address: &str) -> Option<String> {
    let (_, text) = PAGES.iter().find(|(own, _)| *own == name)?;
    let mut is_in_picture = false;
    let events = Parser::new_ext(text, Options::ENABLE_TABLES).filter_map(|mut event| {
        match &mut event {
            Event::Start(Tag::Image { .. }) => is_in_picture = true,
            Event::End(TagEnd::Image) => {
                return std::mem::take(&mut is_in_picture).then(|| Event::Text("".into()));
            }
            Event::Start(Tag::Link { dest_url, .. }) => {
                let (page, heading) = dest_url.split_once(".md").unwrap_or((name, dest_url));
                *dest_url = format!("{address}{page}{}", heading.replace('#', "/")).into();
            }
            _ => {}
        }
        (!is_in_picture).then_some(event)
    });
    let mut page = String::new();
    html::push_html(&mut page, events);
    let mut parts = page.split("<h2>");
    let start = parts.next()?.replace("<h1>", "<h1 tabindex=-1>");
    let part = |part: &str| {
        format!("<h2 tabindex=-1 id={}>{part}", anchor(part.split('<').next().unwrap_or_default()))
    };
    Some(start + &String::from_iter(parts.map(part)))
}

/// As in the links of the Markdown files.
fn anchor(heading: &str) -> String {
    let is_kept = |letter: &char| letter.is_alphanumeric() || *letter == '-';
    heading.to_lowercase().replace(' ', "-").chars().filter(is_kept).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_link_leads_to_a_page_and_its_heading() {
        for (name, _) in PAGES {
            let text = page(name, "#/guide/").unwrap();
            assert!(text.starts_with("<h1") && !text.contains("<img"), "{name}");
            for link in text.split("href=\"#/guide/").skip(1) {
                let link = link.split('"').next().unwrap();
                let (to, heading) = link.split_once('/').unwrap_or((link, ""));
                let target = page(to, "").unwrap_or_else(|| panic!("{name}: {link}"));
                assert!(
                    heading.is_empty() || target.contains(&format!("id={heading}>")),
                    "{name}: {link}"
                );
            }
        }
    }
}
