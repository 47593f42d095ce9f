//! Chess tournaments and the mathematics behind them.

mod matching;
pub mod model;
pub mod pairing;
pub mod rng;
