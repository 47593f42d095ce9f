//! The kinds of value that several commands take.

use std::ops::RangeInclusive;
use std::path::PathBuf;

use clap::builder::{OsStringValueParser, PossibleValuesParser, TypedValueParser};

use crate::failure::Failure;

/// Programs get JSON, which `--json` asks for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Audience {
    People,
    Programs,
}

/// Takes any name. Unlike clap's own parser it takes an empty one, which then cannot be opened.
pub fn path() -> impl TypedValueParser<Value = PathBuf> {
    OsStringValueParser::new().map(PathBuf::from)
}

/// Takes one of the `known` words, which the help and the completions then list.
pub fn one_of<T, const N: usize>(known: [(&'static str, T); N]) -> impl TypedValueParser<Value = T>
where
    T: Copy + Send + Sync + 'static,
{
    PossibleValuesParser::new(known.map(|(word, _)| word)).map(move |given| {
        let found = known.iter().find(|(word, _)| word.eq_ignore_ascii_case(&given));
        found.expect("clap lets only the known words through").1
    })
}

/// Numbers pass through clap as text, because one that is too small or too large is not wrong
/// usage and has an exit status of its own. Some ranges also depend on the file.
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
