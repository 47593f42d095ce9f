//! The words of a team event's pages, with those of the app. They are in `locales/*/teams` and come
//! with this folder's code, so no other page may use them.

pub use crate::app::text::*;

crate::app::text::words_of!("teams");
