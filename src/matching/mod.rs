//! Matchings in general graphs. Knows no chess: vertices are numbers, counted from 0.
//!
//! - [`Matching`] pairs as many vertices as possible.
//! - [`Sieve`] narrows down the perfect matchings of a dense graph by one wish after another.
//! - [`weighted::solve`] finds a cheapest perfect matching among listed edges.
//! - [`cheapest`] does the same for a large dense [`Graph`], looking at few of its edges.
//! - [`flow::Network`] sends as much as it can from a source to a sink.
//!
//! Nothing here recurses, since wasm's stack is small.

mod cost;
pub mod flow;
mod graph;
mod layers;
mod maximum;
mod pricing;
mod scaling;
mod set;
mod sieve;
#[cfg(test)]
mod tests;
mod tree;
pub mod weighted;

pub use cost::{Cost, Digits};
pub use graph::{Edge, Graph};
pub use maximum::{Matching, Obstacle};
pub use scaling::{FEW, cheapest};
pub use set::VertexSet;
pub use sieve::Sieve;
