//! The place, dates and arbiters of an event, and what its sheets show.

mod logo;
mod timetable;

use leptos::prelude::*;
use quadrille::model::Details;
use quadrille::tournament::Command;

use crate::app::store::Session;
use crate::app::text;
use crate::app::widgets::form::{self, Binding};
use crate::app::widgets::{dialog, row, section};

fn binding(session: Session) -> Binding<Details> {
    Binding::new(
        move || Details::clone(&session.event.read().details),
        move |details| _ = session.edit(Command::SetDetails(details)),
    )
}

/// A button whose dialog switches the columns of the pairings.
pub fn columns(session: Session) -> AnyView {
    let open = RwSignal::new(None);
    let switches = move |(), _| {
        let details = binding(session);
        let switch =
            |label, part: fn(&mut Details) -> &mut bool| form::check(label, details.part(part));
        let switches = vec![
            switch(text::details_column_number(), |all| &mut all.columns.number),
            switch(text::details_column_title(), |all| &mut all.columns.title),
            switch(text::details_column_rating(), |all| &mut all.columns.rating),
            switch(text::details_column_club(), |all| &mut all.columns.club),
            switch(text::details_column_score(), |all| &mut all.columns.score),
            view! { <p class="hint">{text::details_columns_about()}</p> }.into_any(),
        ];
        (text::details_columns_title().to_owned(), switches.into_any())
    };
    let button = form::button("", text::details_columns(), move || open.set(Some(())));
    (button, dialog::about(open, switches)).into_any()
}

/// The sections of the Settings tab that are about the place, the dates and the sheets.
pub fn settings(session: Session) -> AnyView {
    let details = binding(session);
    let fields = (
        row(
            "toolbar",
            (
                form::field("", text::city(), details.part(|all| &mut all.city)),
                form::field("code", text::federation(), details.part(|all| &mut all.federation)),
                form::field("", text::time_control(), details.part(|all| &mut all.rate)),
            ),
        ),
        row(
            "toolbar",
            (
                form::field("", text::chief_arbiter(), details.part(|all| &mut all.arbiter)),
                form::field("", text::deputy_arbiter(), details.part(|all| &mut all.deputy)),
            ),
        ),
        row(
            "toolbar",
            (
                form::date(text::first_day(), details.part(|all| &mut all.first_day)),
                form::date(text::last_day(), details.part(|all| &mut all.last_day)),
            ),
        ),
    );
    let sheets = (
        logo::choice(details.part(|all| &mut all.logo)),
        form::field("", text::details_footer(), details.part(|all| &mut all.footer)),
        row("actions", columns(session)),
    );
    (
        section(
            text::place_and_dates(),
            text::place_and_dates_about(),
            (fields, timetable::view(session, details)),
        ),
        section(text::details_sheets(), text::details_sheets_about(), sheets),
    )
        .into_any()
}
