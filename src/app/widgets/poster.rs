//! A QR code. On the screen it stands alone, and on paper it is a poster with a few words.

use leptos::prelude::*;
use quadrille::page_layout::Pages;

use super::paper;
use crate::app::{platform, text};

/// The side of the code's square, and an SVG path.
type Code = (i32, String);

pub fn code((side, path): Code) -> AnyView {
    view! { <svg class="qr" role="img" aria-label=text::qr_code() viewBox=format!("0 0 {side} {side}")><path d=path /></svg> }
        .into_any()
}

pub fn view(name: String, [first, second]: [String; 2], qr_code: Code) -> AnyView {
    view! {
        <figure class="poster">
            <figcaption><strong>{name}</strong> <p>{first}</p> <p>{second}</p></figcaption>
            {code(qr_code)}
        </figure>
    }
    .into_any()
}

/// While the current view lives, printing gives its poster in place of the screen.
pub fn print_instead() {
    paper::print_instead(|| {
        let poster = platform::select("main .poster")?;
        Some(Pages { count: 1, html: vec![poster.outer_html()] })
    });
}
