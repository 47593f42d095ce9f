//! The words of the app. They are in `locales/*/app`, and each message is a function here, so the
//! compiler finds a wrong argument and a message that nothing uses. The hand-written functions only
//! choose a message or give it its values.
//!
//! A change of language builds the page anew, so views can treat their words as constants.

/// Declares a function for each message in a folder of `locales/en`, as the build script wrote them.
macro_rules! words_of {
    ($folder:literal) => {
        mod words {
            #[allow(unused_imports, reason = "which types are needed depends on the messages")]
            use quadrille::model::{Colour, Points};
            use quadrille::text::{Argument, Number};

            use $crate::app::text::lang;

            include!(concat!(env!("OUT_DIR"), "/", $folder, ".rs"));
        }

        pub use words::*;
    };
}

pub(crate) use words_of;

words_of!("app");

mod dates;
mod events;
mod language;
mod names;
mod storage;

pub use dates::*;
pub use events::*;
pub use language::*;
pub use names::*;
pub use storage::*;
