//! The languages, and the look-up of a message in one of them.
//!
//! The command has all the library's words built in. A browser downloads the volumes that it
//! needs, and installs them before it asks for a word.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::convert::Infallible;
use std::sync::{Mutex, OnceLock, PoisonError};

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use intl_memoizer::Memoizable;
use intl_memoizer::concurrent::IntlLangMemoizer;
use unic_langid::LanguageIdentifier;

use super::Argument;
use crate::model::Points;

include!(concat!(env!("OUT_DIR"), "/languages.rs"));

/// A part of a language's messages that is downloaded by itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Volume {
    Main,
    /// The workbench and the pupils' tasks.
    Lab,
    /// What the library says of a square, on the lab's pages and in its jobs.
    Squares,
    /// The lessons, their notes and plans, and the worksheets.
    Lessons,
    /// The pages that are about all the sections of an event.
    Sections,
    /// The pages of the members and the series.
    Club,
    /// The pages of a team event.
    Teams,
    /// The pages of live mode.
    Live,
    /// The reasons for pairings and the faults of reports, which only the worker words.
    Worker,
}

impl Volume {
    pub const ALL: [Volume; 9] = [
        Volume::Main,
        Volume::Lab,
        Volume::Squares,
        Volume::Lessons,
        Volume::Sections,
        Volume::Club,
        Volume::Teams,
        Volume::Live,
        Volume::Worker,
    ];
}

type Volumes = [OnceLock<Catalogue>; Volume::ALL.len()];

static CATALOGUES: [Volumes; Lang::ALL.len()] = [const { [const { OnceLock::new() }; _] }; _];

struct Catalogue {
    bundle: FluentBundle<FluentResource>,
    /// The messages without variables that had to be put together from several lines or parts.
    constants: Mutex<BTreeMap<&'static str, &'static str>>,
}

impl Catalogue {
    /// The build has checked the source, so its errors are not looked at again.
    fn new(lang: Lang, source: String) -> Catalogue {
        let mut bundle = FluentBundle::new_concurrent(Vec::from_iter(lang.code().parse()));
        // Only right-to-left text needs isolating, and `Argument` sees to that.
        bundle.set_use_isolating(false);
        bundle.set_formatter(Some(write_number));
        bundle.add_resource_overriding(
            FluentResource::try_new(source).unwrap_or_else(|(resource, _)| resource),
        );
        Catalogue { bundle, constants: Mutex::default() }
    }
}

impl Lang {
    pub fn code(self) -> &'static str {
        CODES[self as usize]
    }

    /// What its speakers call it. This needs no catalogue.
    pub fn own_name(self) -> &'static str {
        NAMES[self as usize]
    }

    /// The language of a tag such as `ru-RU`.
    pub fn from_tag(tag: &str) -> Option<Lang> {
        let with_code = |code| Lang::ALL.into_iter().find(|l| l.code().eq_ignore_ascii_case(code));
        with_code(tag).or_else(|| with_code(tag.split(['-', '_']).next()?))
    }

    pub fn has(self, volume: Volume) -> bool {
        self.catalogue(volume).is_some()
    }

    /// Takes the text of a volume's files. The first call counts.
    pub fn install(self, volume: Volume, source: String) {
        CATALOGUES[self as usize][volume as usize].get_or_init(|| Catalogue::new(self, source));
    }

    fn catalogue(self, volume: Volume) -> Option<&'static Catalogue> {
        let volumes = &CATALOGUES[self as usize];
        #[cfg(not(target_arch = "wasm32"))]
        volumes[Volume::Main as usize]
            .get_or_init(|| Catalogue::new(self, SOURCES[self as usize].into()));
        volumes[volume as usize].get()
    }

    fn format(self, id: &str, arguments: &FluentArgs) -> Option<Cow<'static, str>> {
        Volume::ALL.into_iter().find_map(|volume| {
            let bundle = &self.catalogue(volume)?.bundle;
            let pattern = bundle.get_message(id)?.value()?;
            Some(bundle.format_pattern(pattern, Some(arguments), &mut Vec::new()))
        })
    }

    /// A message without variables. Only the generated functions call this.
    pub fn constant(self, id: &'static str) -> &'static str {
        match (self.format(id, &FluentArgs::new()), self.catalogue(Volume::Main)) {
            (Some(Cow::Borrowed(text)), _) => text,
            (Some(Cow::Owned(text)), Some(Catalogue { constants, .. })) => {
                let mut constants = constants.lock().unwrap_or_else(PoisonError::into_inner);
                constants.entry(id).or_insert_with(|| text.leak())
            }
            _ => id,
        }
    }

    /// A message with variables. Only the generated functions call this.
    pub fn message(self, id: &'static str, arguments: &[(&str, Argument)]) -> String {
        let values = arguments.iter().map(|(name, argument)| (*name, argument.value()));
        self.format(id, &values.collect()).unwrap_or(id.into()).into_owned()
    }
}

/// Fluent tells a formatter its language only through a value that is made for that language.
impl Memoizable for Lang {
    type Args = ();
    type Error = Infallible;

    fn construct(tag: LanguageIdentifier, (): ()) -> Result<Lang, Infallible> {
        Ok(Lang::from_tag(&tag.to_string()).unwrap_or_default())
    }
}

/// The only fractions among the arguments are points.
fn write_number(value: &FluentValue, memoizer: &IntlLangMemoizer) -> Option<String> {
    let FluentValue::Number(number) = value else { return None };
    let Ok(lang) = memoizer.with_try_get::<Lang, _, _>((), |lang| *lang);
    Some(if number.value.fract() == 0.0 {
        lang.whole(number.value as i64)
    } else {
        lang.decimal(Points::from_hundredths((number.value * 100.0).round() as i32))
    })
}
