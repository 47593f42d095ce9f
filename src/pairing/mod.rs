//! Who plays whom. Works on numbers, counted from 0, and knows no names and no stored event.

pub mod fairness;
pub mod scheveningen;
pub mod swiss;
