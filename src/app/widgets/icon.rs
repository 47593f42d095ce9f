//! Line icons on a 24-unit grid. They only decorate: every control also has words.

use leptos::prelude::*;

pub const BRACKET: &str = "M3 6h8v12H3M11 12h10";
pub const CHECK: &str = "M5 12.5l4.5 4.5L19 7.5";
pub const CLOSE: &str = "M6 6l12 12M18 6L6 18";
pub const COPY: &str = "M9 9h11v11H9zM5 15H4V4h11v1";
pub const DOWN: &str = "M6 9l6 6 6-6";
pub const DOWNLOAD: &str = "M12 4v11M7 10l5 5 5-5M5 20h14";
pub const EDIT: &str = "M4 20l1-4L16 5l3 3L8 19zM14 7l3 3";
pub const HISTORY: &str = "M12 3a9 9 0 100 18 9 9 0 000-18zM12 7v5l3.5 2";
pub const MORE: &str = "M5 12h.5M11.75 12h.5M18.5 12h.5";
pub const NEARLY: &str = "M5 10q3.5-3 7 0t7 0M5 15q3.5-3 7 0t7 0";
pub const NEXT: &str = "M5 12h14M13 6l6 6-6 6";
pub const REPEAT: &str = "M17 3l3 3-3 3M20 6H8a4 4 0 00-4 4v1M7 21l-3-3 3-3M4 18h12a4 4 0 004-4v-1";
pub const OPEN: &str = "M3 19V5h6l2 3h10v11z";
pub const PRINT: &str = "M7 8V3h10v5M7 17H3V8h18v9h-4M7 13h10v8H7z";
pub const REDO: &str = "M15 5l5 5-5 5M20 10H9a5 5 0 000 10h3";
pub const RESET: &str = "M4 4v5h5M4.6 9A8 8 0 1 1 4 13";
pub const SETTINGS: &str = "M4 7h9M17 7h3M4 17h3M11 17h9M13 4.5h4v5h-4zM7 14.5h4v5H7z";
pub const SWAP: &str = "M7 5L3 9l4 4M3 9h14M17 11l4 4-4 4M21 15H7";
pub const WHY: &str = "M8.5 8.5a3.5 3.5 0 115.3 3c-1.2.8-1.8 1.5-1.8 3M12 19v.2";
pub const TRASH: &str = "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13";
pub const UNDO: &str = "M9 5l-5 5 5 5M4 10h11a5 5 0 010 10h-3";
pub const UP: &str = "M6 15l6-6 6 6";

pub fn icon(path: &'static str) -> AnyView {
    view! {
        <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
            <path d=path />
        </svg>
    }
    .into_any()
}
