//! The place where toasts appear.

use leptos::prelude::*;

use super::{form, icon, some};
use crate::app::text;
use crate::app::toast::{Toast, current, dismiss};

pub fn view() -> AnyView {
    let toast = |toast: Toast| {
        let action = toast.action.map(|(label, act)| {
            form::button("quiet", label, move || {
                dismiss();
                act();
            })
        });
        view! {
            <div class="toast" class:warning=toast.is_warning>
                <span>{toast.text}</span>
                {action}
                {form::icon_button(icon::CLOSE, text::close(), dismiss)}
            </div>
        }
        .into_any()
    };
    view! { <div class="toasts" aria-live="polite">{some(current, toast)}</div> }.into_any()
}
