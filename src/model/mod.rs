//! The words of the game: colours, points, results, players and rounds. It knows no system of play.

pub mod ranking;
pub mod spelling;
pub mod time_control;

mod colour;
mod counted;
mod date;
mod details;
mod entry;
mod outcome;
mod player;
mod points;
mod round;
mod team;
mod title;

pub use colour::{ByColour, Colour};
pub use counted::{BoardIndex, Rank, RoundIndex};
pub use date::{Date, Time};
pub use details::{Details, Logo, PairingColumns};
pub use entry::Entry;
pub use outcome::{Outcome, Played, Score};
pub use player::{MemberId, Player, PlayerId, Profile, SeedBy, Sex, Side};
pub use points::{Points, Scoring};
pub use round::{Bye, ByeKind, Game, GameId, Round};
pub use team::{Measure, Penalty, TeamId, TeamScores};
pub use time_control::Pace;
pub use title::Title;
