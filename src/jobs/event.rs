//! An event in a job or a reply, and the jobs that need nothing else.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{Context, Job, Name};
use crate::congress::Congress;
use crate::examples;
use crate::formats::saved;
use crate::insight::chances::{self, Chances};
use crate::tournament::{Refusal, Tournament};

/// An event travels as the text of its saved file, so the worker checks it as it would any other.
impl Serialize for Tournament {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&saved::write(self, None))
    }
}

impl<'de> Deserialize<'de> for Tournament {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Tournament, D::Error> {
        Ok(Congress::deserialize(deserializer)?.first().clone())
    }
}

impl Serialize for Congress {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&saved::write_whole(self, None))
    }
}

impl<'de> Deserialize<'de> for Congress {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Congress, D::Error> {
        let read = saved::read_whole(&String::deserialize(deserializer)?);
        read.map(|(event, _)| event).map_err(|_| D::Error::custom("not a saved event"))
    }
}

/// Plays one of the examples.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum Example {
    /// An index in [`examples::ALL`].
    Single(usize),
    Congress,
    /// The evenings of a Grand Prix.
    Series,
}

impl Job for Example {
    const NAME: Name = Name::Example;
    type Reply = Vec<Congress>;

    fn run(self, &mut Context { lang, .. }: &mut Context) -> Result<Vec<Congress>, String> {
        let events = match self {
            Example::Single(index) => {
                let example = examples::ALL.get(index).ok_or(Refusal::NotInThisSystem);
                example.and_then(|example| example.event(lang)).map(|event| vec![event.into()])
            }
            Example::Congress => examples::year::congress(lang).map(|event| vec![event]),
            Example::Series => examples::year::evenings(lang),
        };
        events.map_err(|why| lang.refusal(&why))
    }
}

/// Works out each player's chances in a cup.
#[derive(Serialize, Deserialize)]
pub struct Forecast(pub Tournament);

impl Job for Forecast {
    const NAME: Name = Name::Forecast;
    type Reply = Chances;

    fn run(self, context: &mut Context) -> Result<Chances, String> {
        chances::of(&self.0, context.progress)
            .ok_or_else(|| context.lang.refusal(&Refusal::NotInThisSystem))
    }
}
