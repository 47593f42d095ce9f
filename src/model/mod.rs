//! The words of the game: colours, points, results, players and rounds. Knows no system.

mod colour;
mod date;
mod details;
mod entry;
mod outcome;
mod player;
mod points;
mod round;
mod title;

pub use colour::{ByColour, Colour};
pub use date::Date;
pub use details::Details;
pub use entry::Entry;
pub use outcome::{Outcome, Played, Score};
pub use player::{Player, PlayerId, Profile, Sex, Team};
pub use points::{Points, Scoring};
pub use round::{Bye, ByeKind, Game, Round};
pub use title::Title;
