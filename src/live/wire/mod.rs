//! What passes between the devices and the relay. Nothing here knows of chess.

mod bulletin;
mod channel;
mod connection;
mod keys;
mod reader;
mod record;

pub use bulletin::{Bulletin, Head, Listed, Publisher, Sent, Sheet, Term, TooLarge};
pub use channel::{Channel, LIFETIME, Pen, Tag, pack, unpack};
pub use connection::{Connection, Filter, State};
pub use keys::{Author, Entropy, Key, Signer};
pub use reader::Reader;
pub use record::Record;
