//! Chess tournaments and the mathematics behind them.

pub mod model;
pub mod pairing;
pub mod rng;
