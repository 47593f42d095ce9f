//! A stored event that cannot be opened. It is left as it is, and can be downloaded.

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
    let download = move || files::download(text::unreadable_event(), "json", &stored);
    let body = view! {
        <p class="notice fault" role="alert">{lang().read_error(error)}</p>
        <p>{text::left_untouched()}</p>
        <div class="actions">{form::labelled_icon(icon::DOWNLOAD, text::download_data(), download)}</div>
        {spare}
    };
    dead_end(text::cannot_open(), body)
}
