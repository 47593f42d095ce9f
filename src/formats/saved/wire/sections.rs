//! The sections of an event, and its origin, as stored.

use serde::{Deserialize, Serialize};

use super::{Event, is_default};
use crate::congress::{self, Own, SectionId};
use crate::tournament::{Refusal, Tournament};

#[derive(Serialize, Deserialize)]
pub struct Origin {
    pub key: String,
    pub made: u64,
}

#[derive(Serialize, Deserialize)]
pub struct Sections {
    name: String,
    list: Vec<Section>,
}

#[derive(Serialize, Deserialize)]
struct Section {
    id: u32,
    name: String,
    #[serde(default, skip_serializing_if = "is_default")]
    own_tiebreaks: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    own_timetable: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    own_first_table: bool,
    event: Event,
}

impl From<&congress::Congress> for Sections {
    fn from(congress: &congress::Congress) -> Sections {
        let section = |congress::Section { id, name, own, event }: &congress::Section| Section {
            id: id.0,
            name: name.clone(),
            own_tiebreaks: own.tiebreaks,
            own_timetable: own.timetable,
            own_first_table: own.first_table,
            event: event.into(),
        };
        let list = congress.sections().iter().map(section).collect();
        Sections { name: congress.name().to_owned(), list }
    }
}

impl TryFrom<Sections> for congress::Congress {
    type Error = Refusal;

    fn try_from(Sections { name, list }: Sections) -> Result<Self, Refusal> {
        let section = |stored: Section| {
            Ok(congress::Section {
                id: SectionId(stored.id),
                name: stored.name,
                own: Own {
                    tiebreaks: stored.own_tiebreaks,
                    timetable: stored.own_timetable,
                    first_table: stored.own_first_table,
                },
                event: Tournament::try_from(stored.event.into_facts()?)?,
            })
        };
        Self::new(name, list.into_iter().map(section).collect::<Result<_, Refusal>>()?)
    }
}
