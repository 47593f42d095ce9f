//! What results reveal: who beat whom, and how much a cup owes to its draw. Players are named by
//! their indexes in the starting order.

pub mod chances;

mod graph;

pub use graph::Graph;
