//! Links as text and as QR codes, and the viewers' poster.

use leptos::prelude::*;
use quadrille::formats::snapshot::qr_code;
use quadrille::live::wire::Entropy;

use super::running::Live;
use super::{setting_up, with_warning};
use crate::app::pages::live::line;
use crate::app::pages::live::text::{self, lang};
use crate::app::platform;
use crate::app::route::{Guest, Route};
use crate::app::toast;
use crate::app::widgets::{form, icon, keyed, poster, row, section};

pub fn link(live: Live, guest: Guest, data: String) -> String {
    setting_up::site(live) + &Route::Live(guest, data).href()
}

/// A page that is served without HTTPS has no clipboard, and its link is copied by hand.
fn copy_button(link: &str) -> Option<AnyView> {
    let link = link.to_owned();
    let copy = move || {
        platform::copy(&link, |is_copied| {
            if is_copied {
                toast::tell(text::copied())
            }
        });
    };
    window().is_secure_context().then(|| form::labelled_icon(icon::COPY, text::copy_link(), copy))
}

/// A link for one person, to be scanned from the screen or sent to them.
pub fn personal(live: Live, link: String, warning: &'static str) -> AnyView {
    let select_all =
        |event: web_sys::FocusEvent| event_target::<web_sys::HtmlTextAreaElement>(&event).select();
    view! {
        <p>{warning}</p>
        {setting_up::reach(live)}
        <div class="personal-link">
            {qr_code(&link).map(poster::code)}
            <div class="stack">
                <textarea class="live-link" rows="7" readonly aria-label=text::the_link() on:focus=select_all>{link.clone()}</textarea>
                {row("actions", copy_button(&link))}
            </div>
        </div>
    }
    .into_any()
}

pub fn viewers(live: Live) -> AnyView {
    poster::print_instead();
    let state = move || {
        let name = lang().congress_name(&live.session().congress.read()).to_owned();
        (live.read(|laptop| laptop.viewer_link().data()), setting_up::site(live), name)
    };
    let revoke =
        move || live.change(|laptop| laptop.revoke_poster(&mut Entropy::new(line::seed())));
    let body = keyed(state, move |(data, _, name)| {
        let (projector, link) =
            (link(live, Guest::Projector, data.clone()), link(live, Guest::Viewer, data));
        let lines = [text::poster_live().to_owned(), text::poster_lasts().to_owned()];
        let actions = (
            form::labelled_icon(icon::PRINT, text::print_poster(), platform::print),
            copy_button(&link),
            view! { <a class="button" href=projector target="_blank">{text::projector_link()}</a> },
            with_warning(
                "",
                text::revoke_poster(),
                || text::revoke_poster_warning().into(),
                revoke,
            ),
        );
        view! {
            <div class="personal-link">
                {qr_code(&link).map(|code| poster::view(name, lines, code))}
                <div class="stack">
                    <a class="live-link" href=link.clone() target="_blank">{link.clone()}</a>
                    {row("actions", actions)}
                </div>
            </div>
        }
        .into_any()
    });
    section(text::viewers(), text::viewers_about(), (setting_up::reach(live), body))
}
