//! Controls. Each shows its value again after an edit, so a refused one leaves no trace.

use std::ops::RangeInclusive;

use leptos::prelude::*;
use quadrille::model::Date;
use web_sys::{Event, HtmlInputElement};

use super::icon::{self, icon};
use super::{aria, some};
pub use crate::app::binding::Binding;
use crate::app::platform::{is_second_click, keep_focus};
use crate::app::text;
use crate::app::toast;

pub fn button(class: &'static str, label: impl Into<String>, act: impl Fn() + 'static) -> AnyView {
    pressable(class, label.into().into_any(), None, Box::new(act))
}

pub fn labelled_icon(path: &'static str, label: &'static str, act: impl Fn() + 'static) -> AnyView {
    pressable("", (icon(path), label).into_any(), None, Box::new(act))
}

pub fn icon_button(
    path: &'static str,
    label: impl Into<String>,
    act: impl Fn() + 'static,
) -> AnyView {
    pressable("quiet square", icon(path), Some(label.into()), Box::new(act))
}

fn pressable(
    class: &'static str,
    content: AnyView,
    label: Option<String>,
    act: Box<dyn Fn()>,
) -> AnyView {
    view! {
        <button type="button" class=class aria-label=label.clone() title=label on:click=move |_| act()>
            {content}
        </button>
    }
    .into_any()
}

/// The screen's one primary button. While it is `blocked` it keeps its place in the tab order,
/// and says why.
pub fn next_step(
    label: String,
    blocked: Signal<Option<String>>,
    act: impl Fn() + 'static,
) -> AnyView {
    let act = move |event: web_sys::MouseEvent| {
        if !is_second_click(&event) && blocked.get_untracked().is_none() {
            act();
        }
    };
    view! {
        <div class="next-step">
            <button
                type="button"
                class="primary"
                aria-disabled=move || aria(blocked.get().is_some())
                aria-describedby="blocked"
                on:mousedown=keep_focus
                on:click=act
            >
                {label}
                {icon(icon::NEXT)}
            </button>
            <p id="blocked" class="hint">{blocked}</p>
        </div>
    }
    .into_any()
}

/// One of a few options, all in sight.
pub fn choice<T>(label: &'static str, options: Vec<(T, String)>, chosen: Binding<T>) -> AnyView
where
    T: Clone + PartialEq + Send + Sync,
{
    let (names, index) = by_index(options, chosen);
    segments(label, names, index)
}

/// Replaces the values by their indexes, so that the views need not be generic.
fn by_index<T>(
    options: Vec<(T, String)>,
    chosen: Binding<T>,
) -> (Vec<String>, Binding<Option<usize>>)
where
    T: Clone + PartialEq + Send + Sync,
{
    let (values, names): (Vec<T>, Vec<String>) = options.into_iter().unzip();
    let values = StoredValue::new(values);
    let index = Binding::new(
        move || values.read_value().iter().position(|value| *value == chosen.value.get()),
        move |index: Option<usize>| {
            index.into_iter().for_each(|at| chosen.set(values.read_value()[at].clone()))
        },
    );
    (names, index)
}

fn segments(label: &'static str, names: Vec<String>, chosen: Binding<Option<usize>>) -> AnyView {
    let buttons = names.into_iter().enumerate().map(|(at, name)| {
        let is_chosen = move || aria(chosen.value.get() == Some(at));
        view! { <button type="button" aria-pressed=is_chosen on:click=move |_| chosen.set(Some(at))>{name}</button> }
    });
    view! {
        <div class="field" role="group" aria-label=label>
            <span class="label" aria-hidden="true">{label}</span>
            <div class="segments">{buttons.collect_view()}</div>
        </div>
    }
    .into_any()
}

pub fn check(label: impl Into<String>, checked: Binding<bool>) -> AnyView {
    checkbox(label.into(), checked)
}

fn checkbox(label: String, checked: Binding<bool>) -> AnyView {
    let changed = move |event: Event| {
        checked.set(event_target_checked(&event));
        let now = checked.value.try_get_untracked().unwrap_or_default();
        event_target::<HtmlInputElement>(&event).set_checked(now);
    };
    view! {
        <label class="check">
            <input type="checkbox" prop:checked=checked.value on:change=changed />
            {label}
        </label>
    }
    .into_any()
}

/// A bare input, whose edit is made on Enter or on leaving it.
pub fn input(
    class: &'static str,
    label: String,
    placeholder: String,
    value: Binding<String>,
) -> AnyView {
    let changed = move |event: Event| {
        value.set(event_target_value(&event));
        let now = value.value.try_get_untracked().unwrap_or_default();
        event_target::<HtmlInputElement>(&event).set_value(&now);
    };
    view! {
        <input
            type="text"
            class=class
            aria-label=label
            placeholder=placeholder
            inputmode=(class == "number").then_some("decimal")
            autocomplete="off"
            prop:value=value.value
            on:change=changed
        />
    }
    .into_any()
}

pub fn field(class: &'static str, label: &'static str, value: Binding<String>) -> AnyView {
    view! {
        <label class="field">
            <span class="label">{label}</span>
            {input(class, label.into(), String::new(), value)}
        </label>
    }
    .into_any()
}

/// A whole number as text. Anything outside `range` is refused with a message.
pub fn digits(range: RangeInclusive<usize>, number: Binding<usize>) -> Binding<String> {
    Binding::new(
        move || number.value.get().to_string(),
        move |typed| match typed.trim().parse() {
            Ok(typed) if range.contains(&typed) => number.set(typed),
            _ => toast::warn(text::number_between(*range.start(), *range.end())),
        },
    )
}

pub fn stepper(
    label: &'static str,
    range: RangeInclusive<usize>,
    number: Binding<usize>,
) -> AnyView {
    let (least, most) = (*range.start(), *range.end());
    let step = move |by: isize, sign: &'static str, name: String| {
        let stepped = move || number.value.get().saturating_add_signed(by).clamp(least, most);
        view! {
            <button
                type="button"
                aria-label=name
                aria-disabled=move || aria(stepped() == number.value.get())
                on:click=move |_| number.set(untrack(stepped))
            >
                {sign}
            </button>
        }
    };
    view! {
        <div class="field">
            <span class="label" aria-hidden="true">{label}</span>
            <div class="stepper">
                {step(-1, "−", text::fewer(label))}
                {input("number", label.into(), String::new(), digits(range, number))}
                {step(1, "+", text::more_of(label))}
            </div>
        </div>
    }
    .into_any()
}

/// Why a form's last edit was refused.
pub fn fault(reason: impl Fn() -> Option<String> + Send + Sync + 'static) -> AnyView {
    some(reason, |reason| view! { <p class="notice fault" role="alert">{reason}</p> }.into_any())
}

/// A number that may be left empty.
pub fn optional(label: &'static str, number: Binding<Option<u16>>) -> AnyView {
    let typed = Binding::new(
        move || number.value.get().map(|number| number.to_string()).unwrap_or_default(),
        move |typed: String| match typed.trim().parse().ok().filter(|&number| number <= 9999) {
            None if !typed.trim().is_empty() => toast::warn(text::not_a_number(&typed)),
            read => number.set(read),
        },
    );
    field("number", label, typed)
}

/// One of many options, in a list that drops down.
pub fn select<T>(label: String, options: Vec<(T, String)>, chosen: Binding<T>) -> AnyView
where
    T: Clone + PartialEq + Send + Sync,
{
    let (names, index) = by_index(options, chosen);
    drop_down(label, names, index)
}

fn drop_down(label: String, names: Vec<String>, chosen: Binding<Option<usize>>) -> AnyView {
    let options = names.into_iter().enumerate().map(|(at, name)| {
        let is_chosen = move || chosen.value.get() == Some(at);
        view! { <option value=at prop:selected=is_chosen>{name}</option> }
    });
    let change = move |event: Event| {
        chosen.set(event_target_value(&event).parse().ok());
        if let Some(at) = chosen.value.try_get_untracked().flatten() {
            event_target::<HtmlInputElement>(&event).set_value(&at.to_string());
        }
    };
    view! {
        <label class="field">
            <span class="label">{label.clone()}</span>
            <select aria-label=label data-chosen=chosen.value on:change=change>{options.collect_view()}</select>
        </label>
    }
    .into_any()
}

pub fn date(label: impl Into<String>, date: Binding<Option<Date>>) -> AnyView {
    let shown = move || date.value.get().map(|date| date.to_string()).unwrap_or_default();
    // The field is empty until its date is whole, so it is read only when it is left.
    let left = move |event: web_sys::FocusEvent| date.set(Date::parse(&event_target_value(&event)));
    view! {
        <label class="field">
            <span class="label">{label.into()}</span>
            <input type="date" max="9999-12-31" prop:value=shown on:blur=left />
        </label>
    }
    .into_any()
}
