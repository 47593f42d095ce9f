//! An event in a job or a reply, and the jobs that need nothing else.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{Context, Job, Name};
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
        let read = saved::read(&String::deserialize(deserializer)?);
        read.map(|(event, _)| event).map_err(|_| D::Error::custom("not a saved event"))
    }
}

/// Plays the example that has this index in [`examples::ALL`].
#[derive(Serialize, Deserialize)]
pub struct Example(pub usize);

impl Job for Example {
    const NAME: Name = Name::Example;
    type Reply = Tournament;

    fn run(self, &mut Context { lang, .. }: &mut Context) -> Result<Tournament, String> {
        let example = examples::ALL.get(self.0).ok_or(Refusal::NotInThisSystem);
        example.and_then(|example| example.event(lang)).map_err(|why| lang.refusal(&why))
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
