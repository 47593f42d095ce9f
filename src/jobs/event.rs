//! The jobs that need nothing but an event.

use serde::{Deserialize, Serialize};

use super::{Context, Job, Name};
use crate::congress::Congress;
use crate::examples;
use crate::insight::chances::{self, Chances};
use crate::tournament::{Refusal, Tournament};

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
