//! Reading and writing files. Readers return errors as data, and no input makes them panic.

mod coronate;
mod dates;
mod encoding;
pub mod entry_list;
pub mod export;
mod open;
pub mod pgn;
pub mod rating_list;
mod rebuild;
pub mod saved;
pub mod snapshot;
pub mod spreadsheet;
pub mod trf;

pub use dates::DateOrder;
pub use encoding::{CodePage, TextError, decode, decode_as};
pub use open::{Contents, OpenError, Opened, Remark, open, recognise};

/// The largest file that is read whole, in bytes. A rating list is streamed, and has its own limit.
pub const MAX_BYTES: usize = 32 << 20;
