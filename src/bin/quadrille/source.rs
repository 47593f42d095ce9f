//! Reads a file of any kind as players or as an event. What was mended goes to standard error.

use std::fs::File;
use std::path::{Path, PathBuf};

use clap::{Args, ValueHint};
use quadrille::formats::entry_list::{self, Choices, Note, Sheet};
use quadrille::formats::rating_list::{self, Pace};
use quadrille::formats::{self, Contents, DateOrder, Encoding, OpenError, Opened, meaning};
use quadrille::model::Profile;
use quadrille::text::Lang;

use crate::arguments;
use crate::failure::Failure;
use crate::files::{self, refuse};

const DATE_ORDERS: [(&str, DateOrder); 2] =
    [("day-first", DateOrder::DayFirst), ("month-first", DateOrder::MonthFirst)];

#[derive(Args)]
pub struct Source {
    /// The file to read, whose kind is told from its contents
    #[arg(value_name = "FILE", value_parser = arguments::path(), value_hint = ValueHint::FilePath)]
    path: PathBuf,
    /// Read text that is not Unicode as E, such as windows-1250 or koi8-r
    #[arg(long, value_name = "E", value_parser = encoding)]
    encoding: Option<&'static Encoding>,
    /// Say how to read a date such as 03/04/2010
    #[arg(long = "dates", value_name = "D", ignore_case = true)]
    #[arg(value_parser = arguments::one_of(DATE_ORDERS))]
    date_order: Option<DateOrder>,
    /// Read the Nth sheet of a spreadsheet, or the Nth event of a backup or a PGN
    #[arg(long, value_name = "N")]
    part: Option<String>,
}

pub enum Read {
    List(Vec<Profile>),
    Event(Box<Opened>),
}

/// The kinds of file that may have several parts.
#[derive(Clone, Copy)]
enum Parts {
    Sheets,
    Pgn,
    Backup,
}

fn encoding(label: &str) -> Result<&'static Encoding, String> {
    Encoding::for_label_no_replacement(label.as_bytes()).ok_or_else(|| {
        let label = files::printable(label);
        format!("--encoding must name an encoding, such as windows-1250 or koi8-r, not '{label}'")
    })
}

impl Source {
    /// A file for which no options were given.
    pub fn at(path: PathBuf) -> Source {
        Source { path, encoding: None, date_order: None, part: None }
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    fn refuse(&self, error: OpenError) -> Failure {
        refuse(&self.path, Lang::En.open_error(&error), error.is_over_limit())
    }

    pub fn event(&self) -> Result<Opened, Failure> {
        self.opened(self.contents()?)
    }

    /// The event, with its remarks left to the caller.
    pub fn silent_event(&self) -> Result<Opened, Failure> {
        self.chosen(self.contents()?)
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
                let sheet = self.choose(sheets, |sheet| sheet.name.clone(), Parts::Sheets)?;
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
        let opened = self.chosen(contents)?;
        opened.remarks.iter().for_each(|remark| files::warn(&self.path, &Lang::En.remark(remark)));
        Ok(opened)
    }

    fn chosen(&self, contents: Contents) -> Result<Opened, Failure> {
        let kind = if matches!(contents, Contents::Games(_)) { Parts::Pgn } else { Parts::Backup };
        let events = contents.events().map_err(|error| self.refuse(error))?;
        self.choose(events, |opened| opened.event.name.clone(), kind)?
            .ok_or_else(|| self.refuse(OpenError::NoEvent))
    }

    /// Takes the part that `--part` names. Without it the first is read, with a note. Only a backup
    /// is refused, because the order of its events means nothing.
    fn choose<T>(
        &self,
        parts: Vec<T>,
        name: impl Fn(&T) -> String,
        kind: Parts,
    ) -> Result<Option<T>, Failure> {
        let names = Vec::from_iter(
            (1..).zip(&parts).map(|(number, part)| format!("{number} “{}”", name(part))),
        )
        .join(", ");
        let first_of = |what: &str| {
            let note =
                format!("The first of these {what} is read: {names}. Choose another with --part.");
            files::warn(&self.path, &note);
            1
        };
        let number = match (&self.part, kind) {
            (Some(text), _) => arguments::number(text, "--part", 1..=parts.len())?,
            (None, _) if parts.len() < 2 => 1,
            (None, Parts::Sheets) => first_of("sheets"),
            (None, Parts::Pgn) => first_of("events"),
            (None, Parts::Backup) => {
                let reason = format!("It holds several events: {names}. Choose one with --part.");
                return Err(files::invalid(&self.path, &reason));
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
            return Err(files::invalid(&self.path, "The file names no player."));
        }
        for doubt in meaning::of_list(&list.profiles) {
            files::warn(&self.path, &Lang::En.doubt(&doubt));
        }
        Ok(list.profiles)
    }
}
