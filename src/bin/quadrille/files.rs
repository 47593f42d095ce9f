//! Reads and writes files, and prints. A failure names its file.

use std::fs::File;
use std::io::{ErrorKind, Read, Write};
use std::path::Path;

use quadrille::formats::trf::{self, Report};
use quadrille::formats::{self, TextError};
use quadrille::text::Lang;
use serde::Serialize;

use crate::failure::Failure;

/// A file that is too large is refused unread. Of a pipe, one byte more than the limit is read.
pub fn bytes(path: &Path) -> Result<Vec<u8>, Failure> {
    let unreadable = |error| Failure::File(about(path, error));
    let (file, mut bytes) = (File::open(path).map_err(unreadable)?, Vec::new());
    let length = file.metadata().map_err(unreadable)?.len();
    (&file).take(100).read_to_end(&mut bytes).map_err(unreadable)?;
    formats::check_size(&bytes, length)
        .map_err(|error| refuse(path, Lang::En.open_error(&error), true))?;
    bytes.reserve_exact(length as usize);
    let rest = formats::size_limit(&bytes) + 1 - bytes.len();
    file.take(rest as u64).read_to_end(&mut bytes).map_err(unreadable)?;
    Ok(bytes)
}

pub fn text(path: &Path, bytes: &[u8]) -> Result<String, Failure> {
    formats::decode(bytes).map_err(|error| no_text(path, error))
}

pub fn report(path: &Path, bytes: &[u8]) -> Result<Report, Failure> {
    let text = text(path, bytes)?;
    trf::read(&text)
        .map_err(|error| refuse(path, Lang::En.trf_error(&error), error.is_over_limit()))
}

fn no_text(path: &Path, error: TextError) -> Failure {
    refuse(path, Lang::En.text_error(error), error == TextError::TooLarge)
}

pub fn refuse(path: &Path, reason: String, is_over_limit: bool) -> Failure {
    let reason = about(path, reason);
    if is_over_limit { Failure::OverLimit(reason) } else { Failure::Invalid(reason) }
}

pub fn invalid(path: &Path, reason: &str) -> Failure {
    Failure::Invalid(about(path, reason))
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
