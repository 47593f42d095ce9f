//! From text to rows of cells, whatever separates them.

use std::collections::BTreeSet;

use super::split_name::Head;
use super::{ListError, MAX_COLUMNS, MAX_ROWS, field, heading};

/// How many rows are looked at to find the separator and the headings.
pub const SAMPLE: usize = 30;

pub struct Row {
    pub line: usize,
    /// The cells end with the last that is filled.
    pub cells: Vec<String>,
}

impl Row {
    pub fn cell(&self, at: usize) -> &str {
        self.cells.get(at).map_or("", String::as_str)
    }

    pub fn set(&mut self, at: usize, text: String) {
        self.cells.resize(self.cells.len().max(at + 1), String::new());
        self.cells[at] = text;
    }

    pub fn filled(&self) -> usize {
        self.cells.iter().filter(|cell| !cell.is_empty()).count()
    }
}

/// The separator that a line such as `sep=;` names.
fn declared(line: &str) -> Option<u8> {
    let line = line.trim_start_matches('"');
    line.get(..4).filter(|start| start.eq_ignore_ascii_case("sep="))?;
    line.as_bytes().get(4).copied().filter(u8::is_ascii)
}

/// What separates the cells of a table. A plain list has nothing.
pub fn separator(text: &str) -> Option<u8> {
    let lines: Vec<&str> =
        text.lines().filter(|line| !line.trim().is_empty()).take(SAMPLE).collect();
    if let Some(separator) = declared(lines.first()?) {
        return Some(separator);
    }
    // The one that uncovers most headings wins. Of equals it is the last, so a tab beats a comma.
    let likeliest = (b",|;\t".iter().copied())
        .map(|separator| (separator, headings_uncovered(&lines, separator.into())))
        .filter(|&(separator, headings)| {
            headings > 0
                || parts_half_the_lines(&lines, separator.into())
                || (separator == b',' && has_clubs_after_commas(&lines))
        })
        .max_by_key(|&(_, headings)| headings);
    // A table of one column has no separator, but its quotes must still come off.
    let is_quoted = lines.iter().any(|line| line.starts_with('"') && line.ends_with('"'));
    likeliest.map(|(separator, _)| separator).or(is_quoted.then_some(b';'))
}

/// The most known headings that appear when one of the lines is split at the separator.
fn headings_uncovered(lines: &[&str], separator: char) -> usize {
    let headings =
        |line: &&str| line.split(separator).filter(|cell| heading::strict(cell).is_some()).count();
    lines.iter().filter(|line| line.contains(separator)).map(headings).max().unwrap_or(0)
}

fn parts_half_the_lines(lines: &[&str], separator: char) -> bool {
    let is_parted =
        |line: &&&str| line.contains(separator) && (separator != ',' || commas_part_cells(line));
    2 * lines.iter().filter(is_parted).count() >= lines.len()
}

/// A comma alone proves nothing, since "Lind, Maja" is one person. Any of these signs does.
fn commas_part_cells(line: &str) -> bool {
    let cells = Vec::from_iter(line.split(','));
    let is_number = |cell: &&str| !cell.is_empty() && cell.bytes().all(|b| b.is_ascii_digit());
    let begins_with_digit = |cell: &&str| cell.starts_with(|c: char| c.is_ascii_digit());
    // People type a space after a comma, and programs write none.
    let is_unspaced = !line.contains(", ");

    let has_quotes = line.contains('"');
    let has_number_cell = cells.iter().any(is_number);
    let has_digit_after_comma = cells[1..].iter().any(begins_with_digit);
    let has_three_cells = is_unspaced && cells.len() > 2;
    let begins_with_whole_name = is_unspaced && cells[0].contains(' ');
    has_quotes
        || has_number_cell
        || has_digit_after_comma
        || has_three_cells
        || begins_with_whole_name
}

/// `Tom Reed, Hillside` could be a surname and a given name, but a list repeats its clubs far more
/// often than its given names. One line such as `Lind, Maja` or `Ann Lee 1850, Hillside` shows that
/// the first comma does not end the names.
fn has_clubs_after_commas(lines: &[&str]) -> bool {
    let parted = Vec::from_iter(lines.iter().filter_map(|line| {
        let mut cells = line.split(',').map(field::tidy);
        cells
            .next()
            .zip(cells.next())
            .filter(|(name, club)| field::is_name(name) && field::is_name(club))
    }));
    let recurs = |club: &String| parted.iter().filter(|(_, other)| other == club).count() > 1;
    let ends_name = |(name, club): &(String, String)| {
        !name.contains(char::is_numeric) && (name.contains(' ') || recurs(club))
    };
    let full_names = parted.iter().filter(|(name, _)| name.contains(' ')).count();
    let clubs = BTreeSet::from_iter(parted.iter().map(|(_, club)| club));
    parted.len() >= 6
        && 2 * full_names > lines.len()
        && 2 * clubs.len() <= parted.len()
        && parted.iter().all(ends_name)
}

/// The text with tabs between its cells, if it is a table whose columns are lined up by spaces under their headings.
pub fn of_aligned(text: &str) -> Option<String> {
    let is_head = |line: &&str| {
        line.split("  ").filter(|cell| heading::strict(cell).is_some()).count() > 1
            && !line.contains(['\t', ';', ',', '|'])
    };
    let head = Vec::from_iter(text.lines().take(SAMPLE).find(is_head)?.chars());
    let starts = Vec::from_iter(
        (2..head.len()).filter(|&at| head[at] != ' ' && head[at - 2..at] == [' '; 2]),
    );
    let tabbed = |line: &str| {
        let mut letters = Vec::from_iter(line.chars());
        // A figure that is set to the right may begin before its heading.
        for &start in starts.iter().rev().filter(|&&start| start < line.chars().count()) {
            let gap = letters[..start].iter().rposition(|&letter| letter == ' ');
            gap.into_iter().for_each(|gap| letters[gap] = '\t');
        }
        String::from_iter(letters) + "\n"
    };
    (text.lines().count() <= 2 * MAX_ROWS).then(|| text.lines().map(tabbed).collect())
}

pub fn read(text: &str, separator: u8) -> Result<Vec<Row>, ListError> {
    let mut reader = csv::ReaderBuilder::new();
    reader.delimiter(separator).has_headers(false).flexible(true);
    let has_open_quote = text.matches('"').count() % 2 == 1;
    // The reader sees a quote only where it opens the cell.
    let padded = [separator as char, ' ', '"'];
    let text = text.replace(&String::from_iter(padded), &String::from_iter([padded[0], '"']));
    let (mut rows, mut head) = (Vec::new(), Head::default());
    for record in reader.from_reader(text.as_bytes()).records().flatten() {
        let Some(position) = record.position() else { continue };
        // The reader's position is before the empty lines that it skips.
        let skipped =
            text.as_bytes()[position.byte() as usize..].iter().take_while(|b| **b == b'\n').count();
        let line = position.line() as usize + skipped;
        if has_open_quote && record.iter().any(|cell| cell.contains('\n')) {
            return Err(ListError::UnclosedQuote { line });
        }
        let mut cells: Vec<String> = record.iter().map(cell).collect();
        cells.truncate(cells.iter().rposition(|cell| !cell.is_empty()).map_or(0, |last| last + 1));
        if separator == b',' {
            head.mend(&record, &mut cells, rows.len() < SAMPLE);
        }
        if cells.len() > MAX_COLUMNS {
            return Err(ListError::LineTooLong { line });
        }
        if cells.first().is_some_and(|first| !first.to_lowercase().starts_with("sep=")) {
            rows.push(Row { line, cells });
        }
        if rows.len() > MAX_ROWS {
            return Err(ListError::TooManyPlayers);
        }
    }
    Ok(rows)
}

/// The text of a cell without the guard that keeps a spreadsheet from taking it for a formula or a
/// number, as in `'=1+1` and `="007"`.
fn cell(text: &str) -> String {
    let unguarded = text.strip_prefix('\'').filter(|rest| rest.starts_with(['=', '+', '-', '@']));
    field::tidy(unguarded.or_else(|| text.strip_prefix("=\"")?.strip_suffix('"')).unwrap_or(text))
}
