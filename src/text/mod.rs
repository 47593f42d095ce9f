//! Puts the library's errors, reasons and headings into words. The words themselves are in
//! `locales/`; the code here only chooses a message and gives it its values.

mod argument;
mod catalogue;
mod cup;
mod deeds;
mod desk;
mod doubts;
mod entry_list;
mod faults;
mod files;
mod lab;
mod losses;
mod names;
mod numbers;
mod old;
mod plural;
mod reasons;
mod reasons_against;
mod report_notes;
mod reports;
mod tiebreaks;
mod trf;

pub use reports::{Heading, Mark};

pub use argument::{Argument, Number, isolated};
pub use catalogue::Lang;
pub use plural::{Noun, nouns};

/// A function for each message in `locales/en/library`, written by the build script.
mod words {
    #[allow(unused_imports)]
    use crate::model::{Colour, Points};

    use super::{Argument, Lang, Number};

    include!(concat!(env!("OUT_DIR"), "/library.rs"));
}
