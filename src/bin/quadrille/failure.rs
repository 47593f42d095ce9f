//! The reasons for which the command stops. Each kind has its own exit status.

use std::process::ExitCode;

pub enum Failure {
    No(String),
    Usage(String),
    Invalid(String),
    OverLimit(String),
    File(String),
}

impl Failure {
    pub fn reason(&self) -> &str {
        use Failure::*;
        let (No(reason) | Usage(reason) | Invalid(reason) | OverLimit(reason) | File(reason)) =
            self;
        reason
    }

    pub fn report(self) -> ExitCode {
        let (status, advice) = match self {
            Failure::No(_) => (1, ""),
            Failure::Usage(_) => (2, "; see 'quadrille --help'"),
            Failure::Invalid(_) => (3, ""),
            Failure::OverLimit(_) => (4, ""),
            Failure::File(_) => (5, ""),
        };
        eprintln!("quadrille: {}{advice}", self.reason());
        ExitCode::from(status)
    }
}
