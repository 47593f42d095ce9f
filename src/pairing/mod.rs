//! Decides who plays whom. It works on numbers, counted from 0, and knows no names and no stored
//! event.
//!
//! # How these types grow
//!
//! Everything shown here is released. A program may match an enum without a wildcard, and may build
//! or take apart a struct whose fields are all public. Such a type is therefore frozen, unless it
//! is marked `#[non_exhaustive]`: it never gains, loses or changes a variant or a field, and it
//! cannot be given that mark later. It may gain methods and traits.
//!
//! When a frozen type is not enough, a new type is added beside it, with new functions that take or
//! return it and a `From` conversion where one fits. A game among three teams, for example, would
//! be a new type beside [`fairness::Meeting`], not a `Meeting` with another field. The old
//! functions keep their signatures and their answers. A new type that may grow is marked
//! `#[non_exhaustive]` from the start, or keeps its fields private.

// `tests/library/released.rs` stops compiling if a frozen type changes.
pub mod berger;
pub mod fairness;
pub(crate) mod restricted_draw;
pub mod scheveningen;
#[doc(hidden)]
pub mod schiller;
#[doc(hidden)]
pub mod swiss;
