//! A report as an HTML table, for paper, the projector, shared links and the exported web page.

use std::ops::Range;

use super::{Cell, Column, Name, Report, Scorer};
use crate::model::PlayerId;
use crate::text::Lang;

/// A name with more letters than this may take two lines on the projector, and gets smaller type on a place card.
pub const LONG_TEXT: usize = 26;
/// A word with more letters than this gives its table smaller type on a phone, so that two fit side by side.
const LONG_WORD: usize = 15;
/// A word with more letters than this is no real name, and may be broken to keep the table whole.
const LONGEST_WORD: usize = 30;

/// How many colours `style/tokens.css` has for rounds.
const HUES: usize = 8;

pub fn escaped(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}

/// The part of a report that one table shows.
pub struct Excerpt<'a> {
    pub report: &'a Report,
    pub rows: Range<usize>,
    /// The indexes of the columns, each with its share of the width in thousandths if that is planned.
    pub columns: Vec<(usize, Option<usize>)>,
}

impl Excerpt<'_> {
    pub fn whole(report: &Report) -> Excerpt<'_> {
        let columns = (0..report.columns.len()).map(|index| (index, None)).collect();
        Excerpt { report, rows: 0..report.rows.len(), columns }
    }

    /// The `caption` is HTML. It stands among the headings, which a browser repeats if the table
    /// runs on to another sheet.
    pub fn table(&self, caption: &str) -> String {
        self.table_for(caption, None)
    }

    fn table_for(&self, caption: &str, reader: Option<PlayerId>) -> String {
        let report = self.report;
        let is_square = report.is_square();
        let mut html = String::from(match (is_square, has_upright_names(report)) {
            (false, _) => "<table class=listing>",
            (true, false) => "<table class=\"listing of-rounds\">",
            (true, true) => "<table class=\"listing of-rounds upright\">",
        });
        // The page's security policy forbids `style` attributes, but not this one.
        for share in self.columns.iter().filter_map(|(_, share)| *share) {
            html += &format!("<col width={}.{}%>", share / 10, share % 10);
        }
        html += "<thead>";
        if !caption.is_empty() {
            let span = self.columns.len();
            html += &format!("<tr><td colspan={span} class=caption>{caption}</td></tr>");
        }
        html += "<tr>";
        html.extend(self.columns.iter().map(|&(index, _)| heading(&report.columns[index])));
        let mut cells = report.rows[self.rows.clone()].iter().flatten();
        html += match cells.any(|cell| longest_word(&cell.text(report.lang)) > LONG_WORD) {
            true => "</tr></thead><tbody class=long-words>\n",
            false => "</tr></thead><tbody>\n",
        };
        let is_result =
            |cell: &Cell| matches!(cell, Cell::Square { result, .. } if !result.is_empty());
        let has_results = is_square && report.rows.iter().flatten().any(is_result);
        for row in self.rows.clone() {
            match reader.filter(|&id| names(&report.rows[row], id)) {
                Some(_) => html += "<tr class=own>",
                None => html += &row_tag(report, row, is_square),
            }
            html.extend(
                self.columns.iter().map(|&(column, _)| cell(report, row, column, has_results)),
            );
            html += "</tr>\n";
        }
        html + "</tbody></table>"
    }
}

pub fn names(row: &[Cell], player: PlayerId) -> bool {
    row.iter().any(|cell| cell.as_name().is_some_and(|name| name.player == Some(player)))
}

/// Whether the names over the columns are too wide to stand side by side, and so are turned.
pub fn has_upright_names(report: &Report) -> bool {
    const LETTERS_ACROSS: usize = 66;
    let names = || report.columns.iter().filter_map(|column| column.player.as_ref());
    let words = names().flat_map(|name| name.text.split_inclusive([' ', '-']));
    let longest = words.map(|word| word.trim_end().chars().count()).max().unwrap_or(0);
    longest * names().count() > LETTERS_ACROSS
}

/// The classes that give a name the sign and colour of its team, each led by a space.
pub fn side_classes(name: &Name) -> &'static str {
    name.side.map_or("", |side| [" marked side-0", " marked side-1"][side as usize])
}

/// A row of a square carries its team, so that its points have that team's colour.
fn row_tag(report: &Report, row: usize, is_square: bool) -> String {
    let cells = &report.rows[row];
    let side = cells.iter().find_map(|cell| cell.as_name()?.side).filter(|_| is_square);
    match side.map(|side| side as usize) {
        Some(side) if cells[0] == Cell::Empty => format!("<tr class=\"totals side-{side}\">"),
        Some(side) => format!("<tr class=side-{side}>"),
        None if report.is_heading(row) => "<tr class=\"opens heading\">".to_owned(),
        None if report.opens_group(row) => "<tr class=opens>".to_owned(),
        None => "<tr>".to_owned(),
    }
}

fn heading(Column { heading, role, player, .. }: &Column) -> String {
    let (role, heading) = (role.letter(), escaped(heading));
    match player {
        None => format!("<th scope=col class={role}>{heading}</th>"),
        Some(name) => format!(
            "<th scope=col class=\"{role} player\"><bdi>{}</bdi> <span class=\"number{}\">{heading}</span></th>",
            escaped(&name.text),
            side_classes(name)
        ),
    }
}

fn longest_word(text: &str) -> usize {
    text.split_whitespace().map(|word| word.chars().count()).max().unwrap_or(0)
}

fn cell(report: &Report, row: usize, column: usize, has_results: bool) -> String {
    let (cell, role) = (&report.rows[row][column], report.columns[column].role.letter());
    if let &Cell::Square { colour, round, result, is_current, scorer } = cell {
        let (shade, hue) = (["light", "dark"][colour as usize], round.index() % HUES);
        let state = match scorer {
            Some(Scorer::Team(side)) => [" scored side-0", " scored side-1"][side as usize],
            Some(Scorer::Both) => " scored shared side-1",
            Some(Scorer::Neither) => " scored void",
            None if !result.is_empty() => " scored booked",
            None if is_current => " current",
            None => "",
        };
        // Beside results, a round of full size would be taken for one.
        let content =
            if has_results { format!("<sup>{round}</sup> {result}") } else { round.to_string() };
        return format!("<td class=\"{role} {shade} hue-{hue}{state}\">{content}</td>");
    }
    let text = cell.text(report.lang);
    let length = if longest_word(&text) > LONGEST_WORD { " endless" } else { "" };
    let (side, content) = match cell {
        Cell::Name(own) => (side_classes(own), name(own, report.lang)),
        _ => ("", escaped(&text)),
    };
    format!("<td class=\"{role}{length}{side}\">{content}</td>")
}

/// A name with its title, marks and facts.
pub fn name(name: &Name, lang: Lang) -> String {
    let title = name.title.map(|title| format!("<b class=chess-title>{}</b> ", title.code()));
    let marks = name.marks.iter().map(|mark| format!(" <small>{}</small>", escaped(mark)));
    let facts = (!name.facts.is_empty())
        .then(|| format!(" <span class=facts-line>{}</span>", escaped(&name.facts_line(lang))));
    let (before, after) = (title.unwrap_or_default(), String::from_iter(marks.chain(facts)));
    if before.is_empty() && after.is_empty() {
        escaped(&name.text)
    } else {
        format!("{before}<bdi>{}</bdi>{after}", escaped(&name.text))
    }
}

pub fn notes(notes: &[String]) -> String {
    notes.iter().map(|note| format!("<p class=note>{}</p>", escaped(note))).collect()
}

/// The whole report under its title, in a frame that scrolls sideways if need be.
pub fn section(report: &Report) -> String {
    section_for(report, None)
}

/// The same with the rows of the reader's own player marked.
pub fn section_for(report: &Report, reader: Option<PlayerId>) -> String {
    let (title, table) = (escaped(&report.title), Excerpt::whole(report).table_for("", reader));
    let notes = notes(&report.footnotes());
    format!(
        "<h2>{title}</h2><div class=scrolls tabindex=0 role=group aria-label=\"{title}\">{table}</div>{notes}"
    )
}
