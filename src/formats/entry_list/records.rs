//! Lists with a line for each field, as SwissSys keeps them: `Name = Lind, Maja`, `Rating = 2098`.

use std::collections::BTreeSet;

use super::rows::{Row, SAMPLE};
use super::{Column, ListError, MAX_COLUMNS, MAX_ROWS, field, heading};
use crate::sorting::Sort;

/// The records as the rows of a table, under their fields' names. None for any other text.
pub fn read(text: &str) -> Result<Option<Vec<Row>>, ListError> {
    let Some(sign) = ['=', ':'].into_iter().find(|&sign| has_records(text, sign)) else {
        return Ok(None);
    };
    let (mut keys, mut rows) = (Vec::<String>::new(), Vec::<Row>::new());
    let (mut titles, mut seen) = (Vec::new(), BTreeSet::new());
    for (line, text) in (1..).zip(text.lines()).filter(|(_, text)| !text.trim().is_empty()) {
        if let Some((key, value)) = pair(text, sign) {
            let key = field::tidy(key).to_lowercase();
            let index = keys.iter().position(|known| *known == key).unwrap_or(keys.len());
            keys.extend((index == keys.len()).then_some(key));
            // The first field begins a record, and so does one that the record has already.
            if index == 0 || !seen.insert(index) {
                rows.push(Row { line, cells: Vec::new() });
                seen = BTreeSet::from([index]);
            }
            let value = field::tidy(value);
            if let Some(row) = rows.last_mut().filter(|_| !value.is_empty()) {
                row.set(index, value);
            }
        } else {
            // A row without cells is reported as naming no player.
            titles.push(Row { line, cells: Vec::new() });
        }
        if keys.len() > MAX_COLUMNS {
            return Err(ListError::LineTooLong { line });
        }
        if rows.len() > MAX_ROWS {
            return Err(ListError::TooManyPlayers);
        }
        if titles.len() > MAX_ROWS {
            return Err(ListError::TooManyLines);
        }
    }
    let head = Row { line: rows.first().map_or(1, |row| row.line), cells: keys };
    rows.append(&mut titles);
    rows.order_by_key(|row| row.line);
    rows.insert(0, head);
    Ok(Some(rows))
}

/// A field's name is short, and is no row of a table.
fn pair(line: &str, sign: char) -> Option<(&str, &str)> {
    let (key, value) = line.split_once(sign)?;
    let key = key.trim();
    let is_key = key.len() < 60 && key.contains(char::is_alphabetic);
    (is_key && !key.contains(['\t', ',', ';', '|'])).then_some((key, value))
}

/// Most lines are fields, and one is a name. People also type `Player: Ann Lee 1500`, so with a
/// colon there must be a second known field.
fn has_records(text: &str, sign: char) -> bool {
    let lines = Vec::from_iter(text.lines().filter(|line| !line.trim().is_empty()).take(SAMPLE));
    let pairs = Vec::from_iter(lines.iter().filter_map(|line| pair(line, sign)));
    let filled = pairs.iter().filter(|(_, value)| !value.trim().is_empty());
    let known = Vec::from_iter(filled.filter_map(|(key, _)| heading::strict(key)));
    2 * pairs.len() > lines.len()
        && known.iter().copied().any(Column::is_name)
        && (sign == '=' || known.iter().any(|&column| column != known[0]))
}
