//! Choosing the logo of an event's sheets.

use leptos::prelude::*;
use leptos::task::spawn_local;
use quadrille::model::Logo;
use web_sys::{Event, File};

use crate::app::platform::files;
use crate::app::platform::picture::Picture;
use crate::app::widgets::form::{self, Binding};
use crate::app::widgets::icon::{self, icon};
use crate::app::widgets::{row, some};
use crate::app::{text, toast};

/// The lengths that are tried for the longer side, in pixels. The first prints sharply.
const SIDES: [u32; 4] = [480, 360, 240, 160];

pub fn choice(logo: Binding<Option<Logo>>) -> AnyView {
    let picked = move |event: Event| {
        let Some(file) = files::picked(&event) else { return };
        spawn_local(async move {
            match scaled(&file).await {
                Some(scaled) => logo.set(Some(scaled)),
                None => toast::warn(text::details_logo_unreadable()),
            }
        });
    };
    let chosen = move |chosen: Logo| {
        let image = view! { <img class="chosen-logo" alt=text::details_logo() src=chosen.url().to_owned() /> };
        (image, form::button("", text::details_logo_remove(), move || logo.set(None))).into_any()
    };
    let button = view! {
        <label class="button">
            {icon(icon::OPEN)} {text::details_logo_choose()}
            <input type="file" accept="image/*" class="unseen" on:change=picked />
        </label>
    };
    let hint =
        view! { <p class="hint">{text::details_logo_about(SIDES[0], Logo::LIMIT / 1000)}</p> };
    (row("actions", (button, some(move || logo.value.get(), chosen))), hint).into_any()
}

/// PNG keeps a drawing crisp, and JPEG makes a photograph small enough.
async fn scaled(file: &File) -> Option<Logo> {
    let picture = Picture::read(file).await?;
    let mut attempts =
        SIDES.into_iter().flat_map(|side| [(side, "image/png"), (side, "image/jpeg")]);
    attempts.find_map(|(side, kind)| Logo::new(&picture.data_url(side, kind)?))
}
