//! What has gone wrong with the browser's storage, in words.

use super::words;
use crate::app::platform::Kept;
use crate::app::platform::local::Refused;
use crate::app::platform::mirror::Trouble;

pub fn mirror_trouble(trouble: Trouble) -> &'static str {
    match trouble {
        Trouble::Silent => words::mirror_silent(),
        Trouble::Failed => words::mirror_unreachable(),
    }
}

pub fn storage_trouble(kept: Kept) -> Option<&'static str> {
    match kept {
        Kept::Saving | Kept::Saved => None,
        Kept::InMirror(Refused::Full) => Some(words::local_full()),
        Kept::InMirror(Refused::Denied) => Some(words::local_denied()),
        Kept::WithoutMirror => Some(words::mirror_failed()),
        Kept::InMemory(Refused::Full) => Some(words::storage_full()),
        Kept::InMemory(Refused::Denied) => Some(words::storage_denied()),
    }
}
