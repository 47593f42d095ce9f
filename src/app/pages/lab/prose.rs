//! A message with its formulas and terms.

use leptos::prelude::*;

/// A formula stands between backticks, and a term is written `[words](id)`.
pub fn prose(message: &str) -> AnyView {
    message.to_owned().into_any()
}
