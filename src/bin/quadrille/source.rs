//! A file of any kind, as players or as an event. What was mended goes to standard error.

use std::fs::File;
use std::path::PathBuf;

use quadrille::formats::entry_list::{self, Choices, Note, Sheet};
use quadrille::formats::rating_list::{self, Pace};
use quadrille::formats::{self, Contents, DateOrder, Encoding, OpenError, Opened, meaning};
use quadrille::model::Profile;
use quadrille::text::Lang;

use crate::arguments::{self, Arguments};
use crate::failure::Failure;
use crate::files::{self, refuse};

pub struct Source {
    path: PathBuf,
    encoding: Option<&'static Encoding>,
    date_order: Option<DateOrder>,
    /// Which of several events or sheets.
    part: Option<String>,
}

pub enum Read {
    List(Vec<Profile>),
    Event(Box<Opened>),
}

fn encoding(label: &str) -> Result<&'static Encoding, Failure> {
    Encoding::for_label_no_replacement(label.as_bytes()).ok_or_else(|| {
        let label = files::printable(label);
        Failure::Usage(format!(
            "--encoding must name an encoding, such as windows-1250 or koi8-r, not '{label}'"
        ))
    })
}

impl Source {
    pub fn new(arguments: &mut Arguments) -> Result<Source, Failure> {
        Ok(Source {
            path: arguments.path("the file")?,
            encoding: arguments.option("encoding").map(|label| encoding(&label)).transpose()?,
            date_order: arguments.one_of(
                "dates",
                &[("day-first", DateOrder::DayFirst), ("month-first", DateOrder::MonthFirst)],
            )?,
            part: arguments.option("part"),
        })
    }

    fn refuse(&self, error: OpenError) -> Failure {
        refuse(&self.path, Lang::En.open_error(&error), error.is_over_limit())
    }

    pub fn event(&self) -> Result<Opened, Failure> {
        self.opened(self.contents()?)
    }

    pub fn read(&self) -> Result<Read, Failure> {
        if let Ok(mut file) = File::open(&self.path)
            && self.path.is_file()
            && rating_list::is_rating_list(&mut file)
        {
            let mut profiles = Vec::new();
            rating_list::read(&mut file, &mut |record| {
                profiles.push(record.profile(Pace::Standard))
            })
            .map_err(|error| self.refuse(OpenError::Ratings(error)))?;
            return Ok(Read::List(profiles));
        }
        match self.contents()? {
            Contents::Lists(sheets) => {
                let sheet = self.choose(sheets, |sheet| sheet.name.clone(), true)?;
                self.list(&sheet.unwrap_or_default()).map(Read::List)
            }
            other => Ok(Read::Event(Box::new(self.opened(other)?))),
        }
    }

    fn contents(&self) -> Result<Contents, Failure> {
        let (contents, used) = formats::recognise(&files::bytes(&self.path)?, self.encoding)
            .map_err(|error| self.refuse(error))?;
        if let (Some(guessed), None) = (used, self.encoding) {
            let name = guessed.name().replace("windows", "Windows");
            let note = format!("The text is not Unicode, and is read as {name}; see --encoding.");
            files::warn(&self.path, &note);
        }
        Ok(contents)
    }

    fn opened(&self, contents: Contents) -> Result<Opened, Failure> {
        let events = contents.events().map_err(|error| self.refuse(error))?;
        let opened = self
            .choose(events, |opened| opened.event.name.clone(), false)?
            .ok_or_else(|| self.refuse(OpenError::NoEvent))?;
        opened.remarks.iter().for_each(|remark| files::warn(&self.path, &Lang::En.remark(remark)));
        Ok(opened)
    }

    /// Sheets come with the likeliest first; among events none is likelier.
    fn choose<T>(
        &self,
        parts: Vec<T>,
        name: impl Fn(&T) -> String,
        first_will_do: bool,
    ) -> Result<Option<T>, Failure> {
        let names = Vec::from_iter(
            (1..).zip(&parts).map(|(number, part)| format!("{number} “{}”", name(part))),
        )
        .join(", ");
        let number = match &self.part {
            Some(text) => arguments::number(text, "--part", 1..=parts.len())?,
            None if parts.len() < 2 => 1,
            None if first_will_do => {
                files::warn(
                    &self.path,
                    &format!(
                        "The first of these sheets is read: {names}. Choose another with --part."
                    ),
                );
                1
            }
            None => {
                return Err(refuse(
                    &self.path,
                    format!("It holds several events: {names}. Choose one with --part."),
                    false,
                ));
            }
        };
        Ok(parts.into_iter().nth(number - 1))
    }

    fn list(&self, sheet: &Sheet) -> Result<Vec<Profile>, Failure> {
        let list = entry_list::read_sheet(
            sheet,
            &Choices { date_order: self.date_order, ..Choices::default() },
        );
        let list = list.map_err(|error| {
            refuse(&self.path, Lang::En.list_error(&error), error.is_over_limit())
        })?;
        for note in &list.notes {
            let advice =
                if matches!(note, Note::AmbiguousDate { .. }) { " See --dates." } else { "" };
            files::warn(&self.path, &(Lang::En.list_note(note) + advice));
        }
        if list.profiles.is_empty() {
            return Err(refuse(&self.path, "The file names no player.".to_owned(), false));
        }
        for doubt in meaning::of_list(&list.profiles) {
            files::warn(&self.path, &Lang::En.doubt(&doubt));
        }
        Ok(list.profiles)
    }
}
