//! The words of live mode, with those of the app. They are in `locales/*/live` and come with this
//! folder's code, so no other page may use them.

pub use crate::app::text::*;

crate::app::text::words_of!("live");
