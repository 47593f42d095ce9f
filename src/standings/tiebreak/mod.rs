//! The tie-breaks of FIDE's C.07, edition of 1 March 2026. Numbers in comments are its articles.

mod direct;
mod field;
mod sums;
mod teams;
mod value;

pub use direct::Encounter;
pub(super) use field::Field;
pub use sums::{Note, Sum, Term};
pub(super) use teams::TeamField;
pub use value::Value;

pub use crate::model::ranking::{BadSpecifier, Code, Tiebreak, Unsuited};
