//! Matchings in general graphs. Knows no chess: vertices are numbers, counted from 0.
//!
//! - [`Matching`] pairs as many vertices as possible, and repairs itself when some are removed.
//! - [`weighted::solve`] finds a cheapest perfect matching among listed edges.
//! - [`cheapest`] does the same for a large dense [`Graph`], looking at few of its edges.
//!
//! Nothing here recurses, since wasm's stack is small.

mod cost;
mod graph;
mod maximum;
mod pricing;
#[cfg(test)]
mod tests;
pub mod weighted;

pub use cost::{Cost, Digits};
pub use graph::{Graph, VertexSet};
pub use maximum::Matching;
pub use pricing::cheapest;
