//! Reading, writing and printing. A failure names its file.

use std::fs::File;
use std::io::{ErrorKind, Read, Write};
use std::path::Path;

use quadrille::formats::trf::{self, Report};
use quadrille::formats::{self, MAX_BYTES, TextError};
use quadrille::text::Lang;
use serde::Serialize;

use crate::failure::Failure;

/// One byte more than any reader takes, at most.
pub fn bytes(path: &Path) -> Result<Vec<u8>, Failure> {
    let read = |file: File| {
        let limit = MAX_BYTES as u64 + 1;
        let mut bytes = Vec::with_capacity(file.metadata()?.len().min(limit) as usize);
        file.take(limit).read_to_end(&mut bytes).map(|_| bytes)
    };
    File::open(path).and_then(read).map_err(|error| Failure::File(about(path, error)))
}

pub fn text(path: &Path, bytes: &[u8]) -> Result<String, Failure> {
    formats::decode(bytes).map_err(|error| no_text(path, error))
}

pub fn report(path: &Path, bytes: &[u8]) -> Result<Report, Failure> {
    let text = text(path, bytes)?;
    let report = trf::read(&text)
        .map_err(|error| refuse(path, Lang::En.trf_error(&error), error.is_over_limit()))?;
    report.warnings.iter().for_each(|warning| warn(path, &Lang::En.trf_warning(warning)));
    Ok(report)
}

fn no_text(path: &Path, error: TextError) -> Failure {
    refuse(path, Lang::En.text_error(error), error == TextError::TooLarge)
}

pub fn refuse(path: &Path, reason: String, is_over_limit: bool) -> Failure {
    let reason = about(path, reason);
    if is_over_limit { Failure::OverLimit(reason) } else { Failure::Invalid(reason) }
}

pub fn warn(path: &Path, warning: &str) {
    eprintln!("quadrille: {}", about(path, warning));
}

pub fn about(path: &Path, what: impl std::fmt::Display) -> String {
    printable(&format!("{}: {what}", path.display()))
}

pub fn write(path: &Path, contents: impl AsRef<[u8]>) -> Result<(), Failure> {
    std::fs::write(path, contents).map_err(|error| Failure::File(about(path, error)))
}

pub fn print(output: &str) -> Result<(), Failure> {
    match std::io::stdout().write_all(output.as_bytes()) {
        // A reader such as `head` may stop listening.
        Err(error) if error.kind() != ErrorKind::BrokenPipe => {
            Err(Failure::File(error.to_string()))
        }
        _ => Ok(()),
    }
}

pub fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("rows hold only strings and numbers") + "\n"
}

/// A name from a file must not be able to steer the terminal.
pub fn printable(name: &str) -> String {
    name.replace(char::is_control, " ")
}
