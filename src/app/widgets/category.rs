//! The settings of categories, for the prizes of an event and for a series alike.

use leptos::prelude::*;
use quadrille::model::Sex;
use quadrille::model::ranking::Category;
use quadrille::standings::categories::ReadySet;

use super::form::{self, Binding};
use crate::app::text::{self, lang};

/// The conditions by which a category picks its players.
pub fn conditions(category: Binding<Category>) -> AnyView {
    let sexes = vec![
        (None, text::anyone().into()),
        (Some(Sex::Female), text::women().into()),
        (Some(Sex::Male), text::men().into()),
    ];
    view! {
        <div class="toolbar">
            {form::optional(text::aged_under(), category.part(|category| &mut category.under))}
            {form::optional(text::aged_at_least(), category.part(|category| &mut category.at_least))}
            {form::optional(text::born_from(), category.part(|category| &mut category.born[0]))}
            {form::optional(text::born_by(), category.part(|category| &mut category.born[1]))}
            {form::optional(text::rated_from(), category.part(|category| &mut category.rating[0]))}
            {form::optional(text::rated_to(), category.part(|category| &mut category.rating[1]))}
            {form::choice(text::sex(), sexes, category.part(|category| &mut category.sex))}
            {form::field("short", text::club(), category.part(|category| &mut category.club))}
            {form::field("short", text::label(), category.part(|category| &mut category.label))}
        </div>
    }
    .into_any()
}

/// The buttons that add a ready set of categories, or one that is blank.
pub fn additions(
    add_set: impl Fn(ReadySet) + Copy + 'static,
    add_blank: impl Fn() + 'static,
) -> AnyView {
    let ready = |set| form::button("", lang().ready_set(set), move || add_set(set));
    view! {
        <div class="actions" role="group" aria-label=text::add_categories()>
            <span class="label" aria-hidden="true">{text::add_categories()}</span>
            {ReadySet::ALL.map(ready)}
            {form::button("", text::add_category(), add_blank)}
        </div>
    }
    .into_any()
}
