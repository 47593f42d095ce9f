//! The headings around a block that was copied from a spreadsheet or a book.

use std::collections::BTreeSet;

use super::{BLANKS, Rows};

/// What stands in the corner of a table with headings, and never in a shared square.
const CORNERS: [&str; 9] = ["", "+", "×", "*", "·", "∘", "⊕", "\\", "#"];

/// A block without what may be its headings.
pub struct Body<'a> {
    pub rows: Rows<'a>,
    /// Whether the corner is that of a table with headings.
    pub has_corner: bool,
}

/// Headings are all different and none is blank. Unless the corner shows what they are, they must
/// also differ from every cell: a row too many is more likely a slip than a heading.
pub fn strip<'a>(rows: &[Vec<&'a str>]) -> Option<Body<'a>> {
    let (height, width) = (rows.len(), rows.last()?.len());
    let lacks_corner = height == width && rows[0].len() + 1 == width;
    let (above, beside) = (usize::from(height >= width), usize::from(width >= height));
    let order = height - above;
    let is_block = rows[usize::from(lacks_corner)..].iter().all(|row| row.len() == order + beside);
    if order < 2 || !is_block {
        return None;
    }
    let body = Vec::from_iter(rows[above..].iter().map(|row| row[beside..].to_vec()));
    let top = (above > 0).then(|| rows[0][rows[0].len() - order..].to_vec());
    let left = (beside > 0).then(|| Vec::from_iter(rows[above..].iter().map(|row| row[0])));
    let has_corner = height == width && (lacks_corner || CORNERS.contains(&rows[0][0]));
    let cells = BTreeSet::from_iter(body.iter().flatten());
    let is_heading = |name: &&str| !BLANKS.contains(name) && (has_corner || !cells.contains(name));
    let are_headings = |names: Vec<&str>| {
        BTreeSet::from_iter(&names).len() == order && names.iter().all(is_heading)
    };
    top.into_iter().chain(left).all(are_headings).then_some(Body { rows: body, has_corner })
}
