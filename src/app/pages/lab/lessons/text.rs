//! The words of the lessons, plans and worksheets, with those of the lab and the app. They are in
//! `locales/*/lessons` and come with this folder's code, so no other page may use them.

/// A function for each message in `locales/en/lessons`, written by the build script.
mod words {
    #[allow(unused_imports, reason = "which types are needed depends on the messages")]
    use quadrille::model::{Colour, Points};
    use quadrille::text::{Argument, Number};

    use crate::app::text::lang;

    include!(concat!(env!("OUT_DIR"), "/lessons.rs"));
}

pub use words::*;

pub use crate::app::pages::lab::text::*;
