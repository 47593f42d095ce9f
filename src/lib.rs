//! Chess tournaments and the mathematics behind them.
//!
//! The library is pure and deterministic: it has no browser, clock, entropy or I/O.
//!
//! ```
//! use quadrille::pairing::berger::Berger;
//! use quadrille::pairing::scheveningen::{Schedule, Style};
//!
//! assert_eq!(Berger::new(10, 1).unwrap().rounds().len(), 9);
//! assert_eq!(Schedule::new(6, 6, Style::Fair).unwrap().rounds(), 6);
//! ```
//!
//! # Stability
//!
//! What this documentation shows keeps working in every later release. The modules that it
//! hides are public only because the app and the command are separate crates, and may change.

pub use model::{ByColour, Colour};

pub mod pairing;

#[doc(hidden)]
pub mod club;
#[doc(hidden)]
pub mod congress;
#[doc(hidden)]
pub mod elo;
#[doc(hidden)]
pub mod examples;
#[doc(hidden)]
pub mod formats;
#[doc(hidden)]
pub mod game_grid;
#[doc(hidden)]
pub mod insight;
#[doc(hidden)]
pub mod jobs;
#[doc(hidden)]
pub mod lab;
#[doc(hidden)]
pub mod latin;
#[doc(hidden)]
pub mod live;
#[doc(hidden)]
pub mod matching;
#[doc(hidden)]
pub mod model;
#[doc(hidden)]
pub mod page_layout;
#[doc(hidden)]
pub mod report;
#[doc(hidden)]
pub mod rng;
#[doc(hidden)]
pub mod sorting;
#[doc(hidden)]
pub mod standings;
#[doc(hidden)]
pub mod store;
#[doc(hidden)]
pub mod text;
#[doc(hidden)]
pub mod tournament;
