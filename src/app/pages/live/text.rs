//! The words of live mode, with those of the app. They are in `locales/*/live` and come with this
//! folder's code, so no other page may use them.

pub use crate::app::text::*;

crate::app::text::words_of!("live");

/// Words a board as the pairings number it: `7`, or `2/1` in a team event.
pub fn seat(table: &str) -> String {
    match table.split_once('/') {
        Some((table, board)) => match_and_board(table, board),
        None => board_number(table),
    }
}
