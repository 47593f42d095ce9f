//! The command line. A command takes what it knows, and whatever is left is a mistake.

use std::collections::{BTreeMap, VecDeque};
use std::ffi::OsString;
use std::ops::RangeInclusive;
use std::path::PathBuf;

use lexopt::Arg;

use crate::failure::Failure;

const WITH_VALUE: &[&str] = &[
    "cycles",
    "dates",
    "encoding",
    "forbidden",
    "lang",
    "part",
    "players",
    "round",
    "rounds",
    "scoring",
    "seed",
    "table",
    "tiebreaks",
];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Audience {
    People,
    Programs,
}

#[derive(Default)]
pub struct Arguments {
    words: VecDeque<OsString>,
    options: BTreeMap<String, OsString>,
}

impl Arguments {
    pub fn parse(words: Vec<OsString>) -> Result<Arguments, Failure> {
        let usage = |error: lexopt::Error| Failure::Usage(error.to_string());
        let mut arguments = Arguments::default();
        let mut parser = lexopt::Parser::from_args(words);
        while let Some(argument) = parser.next().map_err(usage)? {
            let name = match argument {
                Arg::Value(word) => {
                    arguments.words.push_back(word);
                    continue;
                }
                Arg::Long(name) => name.to_owned(),
                Arg::Short('h') => "help".to_owned(),
                Arg::Short('V') => "version".to_owned(),
                Arg::Short(_) => return Err(usage(argument.unexpected())),
            };
            let has_value = WITH_VALUE.contains(&name.as_str());
            let value = if has_value { parser.value().map_err(usage)? } else { OsString::new() };
            arguments.options.insert(name, value);
        }
        Ok(arguments)
    }

    pub fn flag(&mut self, name: &str) -> bool {
        self.options.remove(name).is_some()
    }

    pub fn option(&mut self, name: &str) -> Option<String> {
        self.options.remove(name).map(|value| value.to_string_lossy().into_owned())
    }

    pub fn one_of<T: Copy>(
        &mut self,
        name: &str,
        known: &[(&str, T)],
    ) -> Result<Option<T>, Failure> {
        let Some(given) = self.option(name) else { return Ok(None) };
        let words = Vec::from_iter(known.iter().map(|(word, _)| *word)).join(", ");
        let found = known.iter().find(|(word, _)| word.eq_ignore_ascii_case(&given));
        found.map(|&(_, value)| Some(value)).ok_or_else(|| {
            Failure::Usage(format!("--{name} must be one of {words}, not '{given}'"))
        })
    }

    pub fn required(&mut self, name: &str) -> Result<String, Failure> {
        self.option(name).ok_or_else(|| Failure::Usage(format!("--{name} is missing")))
    }

    pub fn path(&mut self, what: &str) -> Result<PathBuf, Failure> {
        let word = self.words.pop_front();
        word.map(PathBuf::from).ok_or_else(|| Failure::Usage(format!("{what} is missing")))
    }

    pub fn word(&mut self, what: &str) -> Result<String, Failure> {
        Ok(self.path(what)?.to_string_lossy().into_owned())
    }

    /// Takes `--json`, which every command knows, and refuses all else.
    pub fn finish(mut self) -> Result<Audience, Failure> {
        let audience = if self.flag("json") { Audience::Programs } else { Audience::People };
        let option = self.options.into_keys().next().map(|name| format!("--{name}"));
        match option.or(self.words.front().map(|word| word.to_string_lossy().into_owned())) {
            Some(extra) => Err(Failure::Usage(format!("this command does not take '{extra}'"))),
            None => Ok(audience),
        }
    }
}

pub fn number(text: &str, what: &str, range: RangeInclusive<usize>) -> Result<usize, Failure> {
    if text.is_empty() || !text.bytes().all(|byte| byte.is_ascii_digit()) {
        return Err(Failure::Usage(format!("{what} must be a whole number, not '{text}'")));
    }
    let reason = format!("{what} must be from {} to {}, not {text}", range.start(), range.end());
    match text.parse() {
        Ok(number) if range.contains(&number) => Ok(number),
        Ok(number) if number < *range.start() => Err(Failure::Invalid(reason)),
        _ => Err(Failure::OverLimit(reason)),
    }
}
