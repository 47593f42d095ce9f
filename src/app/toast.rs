//! One short message at the foot of the window. Any layer may raise one, and `widgets::toasts` draws it.

use std::sync::Arc;
use std::time::Duration;

use leptos::prelude::*;

use super::{platform, text};

type Action = Arc<dyn Fn() + Send + Sync>;

#[derive(Clone)]
pub struct Toast {
    pub text: Arc<str>,
    pub is_warning: bool,
    pub action: Option<(&'static str, Action)>,
    /// It is read reactively, and the toast goes once it is false.
    is_true: Option<Arc<dyn Fn() -> bool + Send + Sync>>,
}

/// Two toasts with the same words are still two.
impl PartialEq for Toast {
    fn eq(&self, other: &Toast) -> bool {
        Arc::ptr_eq(&self.text, &other.text)
    }
}

thread_local! {
    static SHOWN: ArcRwSignal<Option<Toast>> = ArcRwSignal::new(None);
}

fn show(toast: Toast) {
    let seconds = if toast.is_warning || toast.action.is_some() { 12 } else { 4 };
    SHOWN.with(|shown| shown.set(Some(toast.clone())));
    let expire = move || {
        if SHOWN.with(GetUntracked::get_untracked) == Some(toast) {
            dismiss();
        }
    };
    set_timeout(expire, Duration::from_secs(seconds));
}

pub fn dismiss() {
    SHOWN.with(|shown| shown.set(None));
}

pub fn tell(text: impl Into<Arc<str>>) {
    show(Toast { text: text.into(), is_warning: false, action: None, is_true: None });
}

pub fn warn(text: impl Into<Arc<str>>) {
    show(Toast { text: text.into(), is_warning: true, action: None, is_true: None });
}

pub fn offer_undo(text: String, undo: impl Fn() + Send + Sync + 'static) {
    offer_while(|| true, text, text::undo(), undo);
}

/// A message with a button, which stays only for as long as what it says `is_true`.
pub fn offer_while(
    is_true: impl Fn() -> bool + Send + Sync + 'static,
    text: String,
    label: &'static str,
    act: impl Fn() + Send + Sync + 'static,
) {
    let action: Action = Arc::new(act);
    show(Toast {
        text: text.into(),
        is_warning: false,
        action: Some((label, action)),
        is_true: Some(Arc::new(is_true)),
    });
}

pub fn current() -> Option<Toast> {
    SHOWN.with(Get::get).filter(|toast| toast.is_true.as_ref().is_none_or(|is_true| is_true()))
}

/// Copies the text and says so, or else warns with `if_not`.
pub fn copy(text: &str, if_not: &'static str) {
    platform::copy(
        text,
        move |is_copied| if is_copied { tell(text::copied()) } else { warn(if_not) },
    );
}
