//! Which columns the list of players shows. The choice holds for every event on this device.

use leptos::prelude::*;
use quadrille::formats::entry_list::Column;
use quadrille::tournament::listing::Field;

use crate::app::platform::local;
use crate::app::text::{self, lang};
use crate::app::widgets::form::{self, Binding};
use crate::app::widgets::row;

const KEY: &str = "player-columns";

/// The words for the columns that the organiser has switched from their usual state, with spaces
/// between them.
#[derive(Clone, Copy)]
pub struct Columns(RwSignal<String>);

impl Columns {
    pub fn remembered() -> Columns {
        Columns(RwSignal::new(local::get(KEY).unwrap_or_default()))
    }

    pub fn shows(self, field: Field) -> bool {
        let is_switched = |word| self.0.read().split(' ').any(|own| own == word);
        field.is_usual()
            != Field::OPTIONAL.iter().any(|&(own, word)| own == field && is_switched(word))
    }

    fn set(self, field: Field, is_shown: bool) {
        let is_switched =
            |own: Field| own.is_usual() != if own == field { is_shown } else { self.shows(own) };
        let switched = Field::OPTIONAL.into_iter().filter(|(own, _)| is_switched(*own));
        let words = Vec::from_iter(switched.map(|(_, word)| word)).join(" ");
        // Where the browser stores nothing, the choice lasts until the tab is left.
        _ = local::set(KEY, &words);
        self.0.set(words);
    }

    pub fn chooser(self, fields: Vec<Field>) -> AnyView {
        let check = |field| {
            let is_shown = Binding::new(move || self.shows(field), move |is| self.set(field, is));
            form::check(heading(field), is_shown)
        };
        row("column-chooser", Vec::from_iter(fields.into_iter().map(check)))
    }
}

pub fn heading(field: Field) -> &'static str {
    lang().column(match field {
        Field::Number => return text::number_short(),
        Field::Name => Column::Name,
        Field::Title => Column::Title,
        Field::Rating => Column::Rating,
        Field::NationalRating => Column::NationalRating,
        Field::Club => Column::Club,
        Field::Federation => Column::Federation,
        Field::FideId => Column::FideId,
        Field::NationalId => Column::NationalId,
        Field::Born => Column::Born,
        Field::Age => Column::Age,
        Field::Sex => Column::Sex,
        Field::Section => Column::Section,
        Field::Labels => Column::Labels,
        Field::Byes => Column::Byes,
        Field::Paid => Column::Paid,
    })
}
