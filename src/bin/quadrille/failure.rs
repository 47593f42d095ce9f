//! Why the command stopped. Each kind has its exit status.

use std::process::ExitCode;

pub enum Failure {
    No(String),
    Usage(String),
    Invalid(String),
    OverLimit(String),
    File(String),
}

impl Failure {
    pub fn report(self) -> ExitCode {
        let (status, reason) = match self {
            Failure::No(reason) => (1, reason),
            Failure::Usage(reason) => (2, format!("{reason}; see 'quadrille --help'")),
            Failure::Invalid(reason) => (3, reason),
            Failure::OverLimit(reason) => (4, reason),
            Failure::File(reason) => (5, reason),
        };
        eprintln!("quadrille: {reason}");
        ExitCode::from(status)
    }
}
