//! The words of the lessons, plans and worksheets, with those of the lab and the app. They are in
//! `locales/*/lessons` and come with this folder's code, so no other page may use them.

pub use crate::app::pages::lab::text::*;

crate::app::text::words_of!("lessons");
