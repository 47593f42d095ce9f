//! Reading and writing files. Readers return errors as data, and no input makes them panic.

mod coronate;
mod damage;
mod dates;
mod encoding;
pub mod entry_list;
pub mod export;
pub mod meaning;
mod open;
mod opened;
pub mod pgn;
pub mod rating_list;
mod rebuild;
pub mod saved;
pub mod snapshot;
pub mod spreadsheet;
pub mod trf;
mod wording;

pub use damage::Damage;
pub use dates::DateOrder;
pub use encoding::{TextError, decode};
pub use encoding_rs::Encoding;
pub use open::{Contents, OpenError, check_size, open, recognise, size_limit};
pub use opened::{Opened, Remark};
pub use rebuild::matches::{Gap, League, Misfit};

/// The largest file that is read whole, in bytes. A rating list is streamed, and has its own limit.
pub const MAX_BYTES: usize = 32 << 20;
/// The largest file of Quadrille's own. A backup is made as one string, and Chromium's longest has
/// half as many letters.
pub const MAX_BACKUP: usize = 1 << 30;
