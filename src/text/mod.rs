//! Puts the library's errors, reasons and headings into words. The words themselves are in
//! `locales/`; the code here only chooses a message and gives it its values.
//!
//! A module that itself uses `text`, such as `formats` or `report`, words its own types in a module
//! named `wording`, so that `text` never imports it back.

mod argument;
mod catalogue;
mod headings;
mod history;
mod names;
mod naming;
mod notes;
mod numbers;
mod prizes;
mod refusals;
mod rounds;
mod sections;
mod teams;
mod tiebreaks;
mod warnings;
mod why;
mod why_keizer;
mod why_not;
mod why_teams;

pub use argument::{Argument, Number, isolated};
pub use catalogue::{Lang, Volume};
pub use headings::{Heading, Mark};
pub use naming::Naming;
pub use numbers::dotted;

/// A function for each message in `locales/en/library` and `worker`, written by the build script.
#[allow(clippy::too_many_arguments, reason = "a message takes as many as it has variables")]
pub(crate) mod words {
    use super::{Argument, Lang, Number};
    use crate::model::{Colour, Points};

    include!(concat!(env!("OUT_DIR"), "/library.rs"));
}
