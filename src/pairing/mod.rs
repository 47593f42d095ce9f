//! Who plays whom. Works on numbers, counted from 0, and knows no names and no stored event.

pub mod berger;
pub mod fairness;
pub(crate) mod restricted_draw;
pub mod scheveningen;
#[doc(hidden)]
pub mod swiss;
