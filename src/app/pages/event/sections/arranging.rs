//! The settings of all the sections: their names, order and boards, and what they share.

use leptos::prelude::*;
use quadrille::congress::{Edit, Label, SectionId};
use quadrille::tournament::systems::swiss::{NoSuchTable, typed_table};

use super::super::{details, editable, settings};
use super::text::{self, lang};
use crate::app::store::Session;
use crate::app::store::backup::Copies;
use crate::app::toast;
use crate::app::widgets::form::{self, Binding};
use crate::app::widgets::{dialog, icon, keyed, row, section, when};

pub fn tab(session: Session, copies: Copies) -> AnyView {
    let (event, removing) = (session.congress, RwSignal::new(None));
    let lines = move |ids: Vec<SectionId>| {
        let lines =
            ids.into_iter().enumerate().map(|(index, id)| line(session, index, id, removing));
        row("stack", Vec::from_iter(lines))
    };
    let add = move || {
        let event = session.whole();
        let numbers = event.sections().len() + 1..;
        let names = numbers.map(|number| lang().section_label(&Label::Group(number)));
        session.change(Edit::Add(event.free_name(names)));
    };
    let may_join = move || !event.read().events().any(|own| own.has_started());
    let join = move || {
        form::button("", text::join_sections(), move || _ = session.change_aloud(Edit::Join))
    };
    let list = (
        keyed(move || event.read().ids().collect(), lines),
        row("actions", (form::button("", text::add_section(), add), when(may_join, join))),
    );
    let edits = (
        section(text::sections(), text::sections_about(), list),
        super::stage::adding(session),
        details::settings(session),
    );
    let removal = dialog::about(removing, move |section, dialog| removal(session, section, dialog));
    row("", (editable(session, "", edits), settings::of_whole_event(session, copies), removal))
}

fn line(
    session: Session,
    index: usize,
    id: SectionId,
    removing: RwSignal<Option<SectionId>>,
) -> AnyView {
    let section = Memo::new(move |_| {
        let event = session.congress.read();
        event
            .section(id)
            .map(|own| (own.name.clone(), own.own.first_table, own.event.first_table))
            .unwrap_or_default()
    });
    let name = Binding::new(
        move || section.get().0,
        move |name| _ = session.change(Edit::RenameSection(id, name)),
    );
    let first = Binding::new(
        move || {
            section
                .with(|(_, is_own, table)| if *is_own { table.to_string() } else { String::new() })
        },
        move |typed: String| match typed_table(&typed) {
            Ok(table) => _ = session.change(Edit::SetFirstTable(id, table)),
            Err(NoSuchTable { last }) => toast::warn(text::number_between(1, last)),
        },
    );
    // An empty field shows the number that the section has by running on.
    let first =
        move |usual: String| form::input("number", text::first_board().into(), usual, first);
    view! {
        <div class="toolbar" role="group" aria-label=move || section.get().0>
            {form::field("", text::name(), name)}
            <label class="field">
                <span class="label">{text::first_board()}</span>
                {keyed(move || section.with(|(_, is_own, table)| if *is_own { String::new() } else { table.to_string() }), first)}
            </label>
            <div class="actions">
                {form::icon_button(icon::TRASH, text::remove_section(), move || removing.set(Some(id)))}
                {(index > 0).then(|| form::icon_button(icon::UP, text::raise_section(), move || _ = session.change(Edit::Raise(id))))}
            </div>
        </div>
    }
    .into_any()
}

/// No player is lost with a section, so it asks where they are to go.
fn removal(session: Session, section: SectionId, dialog: dialog::Closer) -> (String, AnyView) {
    let event = session.whole();
    let others = event.sections().iter().filter(|own| own.id != section).map(|other| {
        let into = other.id;
        form::button("", text::merge_into(&other.name), move || {
            dialog.close();
            session.change_aloud(Edit::Remove { section, into });
        })
    });
    let body =
        (view! { <p>{text::remove_section_about()}</p> }, row("actions", Vec::from_iter(others)));
    (event.section(section).map(|own| own.name.clone()).unwrap_or_default(), body.into_any())
}
