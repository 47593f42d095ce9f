//! A club's tables as files.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Context, Job, Name};
use crate::club::{Absence, Archive, Club, Stored};
use crate::congress::Congress;
use crate::formats::export::club::{Format, Subject};
use crate::formats::saved;

/// Writes a file, which goes back with the reply.
#[derive(Serialize, Deserialize)]
pub struct WriteTable {
    /// The club's saved file.
    club: String,
    events: Vec<Congress>,
    absences: BTreeMap<String, Absence>,
    subject: Subject,
    format: Format,
}

impl WriteTable {
    /// It takes along only the events that the table rests on.
    pub fn new(subject: Subject, format: Format, club: &Club, archive: &Archive) -> WriteTable {
        let is_needed = |event: &&Congress| match subject {
            Subject::Members => false,
            Subject::Ratings(_) => true,
            Subject::Series(id, _) => club.series(id).is_some_and(|own| own.has(&event.origin.key)),
        };
        let events = archive.events().iter().map(|stored| &stored.event).filter(is_needed);
        let (club, absences) = (saved::club::write(club, None), archive.absences.clone());
        WriteTable { club, events: events.cloned().collect(), absences, subject, format }
    }
}

impl Job for WriteTable {
    const NAME: Name = Name::WriteTable;
    type Reply = ();

    fn run(self, context: &mut Context) -> Result<(), String> {
        let lang = context.lang;
        let (club, _) = saved::club::read(&self.club).map_err(|error| lang.read_error(&error))?;
        let events = self.events.into_iter().map(|event| Stored { id: String::new(), event });
        let archive = Archive::new(events.collect(), self.absences);
        context.output = self.subject.write(self.format, &club, &archive, lang).unwrap_or_default();
        Ok(())
    }
}
