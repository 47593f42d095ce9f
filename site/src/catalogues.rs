//! A file for each volume of each language, and the few words of every language that `index.html` itself holds.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use fluent_bundle::{FluentBundle, FluentResource};

use crate::entries;

const TEMPLATES: &str = include_str!("../../src/templates.html");
/// Marks the place in `index.html` for the templates.
const SLOT: &str = "<template></template>";
/// By this line the app knows a catalogue from a host's error page.
const HEADING: &str = "# Quadrille\n";

pub fn write(site: &Path) -> Result<()> {
    let mut templates = String::new();
    for folder in entries(Path::new("locales"))?.into_iter().filter(|path| path.is_dir()) {
        let code = folder.file_name().unwrap_or_default().to_string_lossy();
        let program = messages(&folder.join("library"))? + &messages(&folder.join("app"))?;
        // Static hosts compress a `.txt` file, and know nothing of `.ftl`.
        let name = format!("{code}.txt");
        super::write(&site.join("locales"), &name, &format!("{HEADING}{program}"))?;
        for volume in ["lab", "squares", "lessons", "sections", "club", "teams", "live", "worker"] {
            let text = format!("{HEADING}{}", messages(&folder.join(volume))?);
            super::write(&site.join("locales").join(volume), &name, &text)?;
        }
        templates += &fill(TEMPLATES, &code, &program, &messages(&folder.join("page"))?)?;
    }
    let page = fs::read_to_string(site.join("index.html"))?;
    ensure!(page.contains(SLOT), "index.html has no place for the templates");
    super::write(site, "index.html", &page.replace(SLOT, &templates))
}

/// A folder's Fluent files as one text, without their comments.
fn messages(folder: &Path) -> Result<String> {
    let mut text = String::new();
    for file in entries(folder)?.iter().filter(|file| file.extension() == Some("ftl".as_ref())) {
        for line in fs::read_to_string(file)?.lines().filter(|line| !line.starts_with('#')) {
            text.extend([line, "\n"]);
        }
    }
    Ok(text)
}

/// Puts a message in place of each `{{id}}`, and the language's code in place of `{{lang}}`. The
/// `own` messages serve nothing else, so each has to be used.
fn fill(template: &str, code: &str, shared: &str, own: &str) -> Result<String> {
    for (id, _) in own.lines().filter_map(|line| line.split_once(" =")) {
        ensure!(
            id.starts_with(' ') || template.contains(&format!("{{{{{id}}}}}")),
            "{id} is not used"
        );
    }
    let mut bundle = FluentBundle::new(vec![code.parse()?]);
    // The library's build has checked the syntax.
    let resource = FluentResource::try_new(format!("lang = {code}\n{shared}{own}"));
    bundle.add_resource_overriding(resource.unwrap_or_else(|(resource, _)| resource));
    let mut pieces = template.split("{{");
    let mut html = String::from(pieces.next().unwrap_or_default());
    for (id, rest) in pieces.filter_map(|piece| piece.split_once("}}")) {
        let message = bundle.get_message(id).and_then(|message| message.value());
        let pattern = message.with_context(|| format!("locales/{code} has no message {id}"))?;
        let text = bundle.format_pattern(pattern, None, &mut Vec::new());
        html += &text.replace('&', "&amp;").replace('<', "&lt;").replace('"', "&quot;");
        html += rest;
    }
    Ok(html)
}

#[cfg(test)]
mod tests {
    use super::fill;

    #[test]
    fn a_template_gets_escaped_messages_and_names_those_that_are_missing_or_unused() {
        let fill =
            |template, own| fill(template, "de", "a = 1 < 2\n", own).map_err(|e| e.to_string());
        assert_eq!(
            fill("{{lang}}: {{a}}, {{b}}", "b = \"x\"\n").unwrap(),
            "de: 1 &lt; 2, &quot;x&quot;"
        );
        assert_eq!(fill("{{c}}", "").unwrap_err(), "locales/de has no message c");
        assert_eq!(fill("{{a}}", "b = x\n").unwrap_err(), "b is not used");
    }
}
