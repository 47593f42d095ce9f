//! Keyboard shortcuts in any alphabet.

use web_sys::KeyboardEvent;

/// The name of the key that was pressed. A letter outside A to Z is replaced by the small Latin
/// letter on the same key, so that a shortcut works without a change of keyboard layout.
pub fn latin_key(event: &KeyboardEvent) -> String {
    let key = event.key();
    let is_other_letter = key.parse().is_ok_and(|key: char| key.is_alphabetic() && !key.is_ascii());
    match event.code().strip_prefix("Key") {
        Some(latin) if is_other_letter => latin.to_ascii_lowercase(),
        _ => key,
    }
}
