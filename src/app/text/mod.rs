//! The words of the app. They are in `locales/*/app`, and each message is a function here, so the
//! compiler finds a wrong argument and a message that nothing uses. The hand-written functions only
//! choose a message or give it its values.
//!
//! A change of language builds the page anew, so views can treat their words as constants.

/// A function for each message in `locales/en/app`, written by the build script.
mod words {
    #[allow(unused_imports, reason = "which types are needed depends on the messages")]
    use quadrille::model::{Colour, Points};
    use quadrille::text::{Argument, Number};

    use super::lang;

    include!(concat!(env!("OUT_DIR"), "/app.rs"));
}

mod dates;
mod events;
mod keys;
mod language;
mod names;
mod storage;

pub use dates::*;
pub use events::*;
pub use keys::*;
pub use language::*;
pub use names::*;
pub use storage::*;
pub use words::*;
