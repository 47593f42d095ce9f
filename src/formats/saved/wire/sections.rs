//! The sections of an event, and its origin, as stored.

use std::num::NonZeroUsize;

use serde::{Deserialize, Serialize};

use super::{Event, is_default};
use crate::congress::{self, Own, Qualifier, SectionId};
use crate::model::PlayerId;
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
    #[serde(default, skip_serializing_if = "Option::is_none")]
    qualifying: Option<Qualifying>,
    event: Event,
}

#[derive(Serialize, Deserialize)]
struct Qualifying {
    from: Vec<u32>,
    places: NonZeroUsize,
    /// Each qualifier is the id of a section and that of a player in it.
    drawn: Vec<[u32; 2]>,
}

impl From<&congress::Qualifying> for Qualifying {
    fn from(rule: &congress::Qualifying) -> Qualifying {
        Qualifying {
            from: rule.from.iter().map(|id| id.0).collect(),
            places: NonZeroUsize::new(rule.places).unwrap_or(NonZeroUsize::MIN),
            drawn: rule.drawn.iter().map(|own| [own.section.0, own.player.0]).collect(),
        }
    }
}

impl From<Qualifying> for congress::Qualifying {
    fn from(Qualifying { from, places, drawn }: Qualifying) -> Self {
        let qualifier = |[section, player]: [u32; 2]| Qualifier {
            section: SectionId(section),
            player: PlayerId(player),
        };
        Self {
            from: from.into_iter().map(SectionId).collect(),
            places: places.get(),
            drawn: drawn.into_iter().map(qualifier).collect(),
        }
    }
}

impl From<&congress::Congress> for Sections {
    fn from(congress: &congress::Congress) -> Sections {
        let section =
            |congress::Section { id, name, own, qualifying, event }: &congress::Section| Section {
                id: id.0,
                name: name.clone(),
                own_tiebreaks: own.tiebreaks,
                own_timetable: own.timetable,
                own_first_table: own.first_table,
                qualifying: qualifying.as_ref().map(Into::into),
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
                qualifying: stored.qualifying.map(Into::into),
                event: Tournament::try_from(stored.event.into_facts()?)?,
            })
        };
        Self::new(name, list.into_iter().map(section).collect::<Result<_, Refusal>>()?)
    }
}
