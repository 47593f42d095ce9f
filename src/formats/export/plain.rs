//! A table as text for a chat, where letters differ in width and columns cannot be lined up.

use crate::formats::entry_list::field;
use crate::listing::{Cell, Listing, Role};

pub fn text(event: &str, listing: &Listing) -> String {
    let line = |cells: &mut dyn Iterator<Item = &str>| {
        let parts = cells.zip(&listing.columns).filter_map(|(text, (_, role))| {
            match (role, field::tidy(text)) {
                (role, _) if role.is_aside() => None,
                (Role::Mark, text) if text.is_empty() => Some("–".to_owned()),
                (_, text) if text.is_empty() => None,
                (Role::Lead, text) if !text.ends_with('.') => Some(format!("{text}.")),
                (_, text) => Some(text),
            }
        });
        Vec::from_iter(parts).join("  ")
    };
    let has_figures = listing.columns.iter().any(|(_, role)| *role == Role::Figure);
    let headings =
        has_figures.then(|| line(&mut listing.columns.iter().map(|(heading, _)| &**heading)));
    let titles =
        [event, &listing.title].map(field::tidy).into_iter().filter(|title| !title.is_empty());
    let rows = listing.rows.iter().map(|row| line(&mut row.iter().map(Cell::text)));
    titles.chain(headings).chain(rows).map(|line| line + "\n").collect()
}
