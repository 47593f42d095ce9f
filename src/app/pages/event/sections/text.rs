//! The words of the pages about all sections, with those of the app. They are in `locales/*/sections`
//! and come with this folder's code, so no other page may use them.

pub use crate::app::text::*;

crate::app::text::words_of!("sections");
