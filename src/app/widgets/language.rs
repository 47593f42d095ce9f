//! The menu of languages. It shows a code, and opens as the browser's own list of their names.

use leptos::prelude::*;
use quadrille::text::Lang;
use wasm_bindgen_futures::spawn_local;
use web_sys::{Event, HtmlInputElement};

use crate::app::text::{self, lang};
use crate::app::{platform, toast};

pub fn menu() -> AnyView {
    let options = Lang::ALL.map(|own| {
        view! { <option value=own.code() lang=own.code() selected=own == lang()>{own.own_name()}</option> }
    });
    let choose = |event: Event| {
        let Some(chosen) = Lang::from_tag(&event_target_value(&event)) else { return };
        let menu = event_target::<HtmlInputElement>(&event);
        spawn_local(async move {
            if text::switch_to(chosen).await.is_none() {
                menu.set_value(lang().code());
                toast::warn(text::language_not_loaded());
            }
            platform::focus_soon(".language select");
        });
    };
    view! {
        <div class="language">
            <select aria-label=text::language_menu() title=text::language_menu() on:change=choose>{options}</select>
            <span aria-hidden="true">{lang().code().to_uppercase()}</span>
        </div>
    }
    .into_any()
}
