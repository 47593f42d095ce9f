//! A stored event or club that cannot be opened. It is left as it is, and can be downloaded.

use leptos::prelude::*;
use quadrille::congress::Congress;
use quadrille::formats::saved::ReadError;

use super::{dead_end, open_new, summary_of_all};
use crate::app::platform::files;
use crate::app::route::Tab;
use crate::app::text::{self, lang};
use crate::app::widgets::{form, icon};

pub fn page(error: &ReadError, stored: String, spare: Option<Congress>) -> AnyView {
    let spare = spare.map(|spare| {
        let about = text::spare_copy(lang().congress_name(&spare), &summary_of_all(&spare));
        let open = move || open_new(Ok(spare.clone()), Tab::Rounds(None));
        view! {
            <p>{about}</p>
            <div class="actions">{form::button("primary", text::open_spare(), open)}</div>
        }
    });
    dead_end(text::cannot_open(), (explanation(error, text::unreadable_event(), stored), spare))
}

/// Says why the `stored` text cannot be read, and offers it as a file named after `title`.
pub fn explanation(error: &ReadError, title: &'static str, stored: String) -> AnyView {
    let download = move || files::download(title, "json", &stored);
    view! {
        <p class="notice fault" role="alert">{lang().read_error(error)}</p>
        <p>{text::left_untouched()}</p>
        <div class="actions">{form::labelled_icon(icon::DOWNLOAD, text::download_data(), download)}</div>
    }
    .into_any()
}
