//! Opens an event from a file of any kind that holds one, whatever the file is called.

use super::saved::{self, ReadError};
use super::trf::{self, Report, TrfError};
use super::{TextError, decode};
use crate::tournament::{Refusal, Tournament};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum OpenError {
    Text(TextError),
    /// Neither a saved event nor a tournament report.
    Foreign,
    Saved(ReadError),
    Trf(TrfError),
}

impl OpenError {
    pub fn is_over_limit(&self) -> bool {
        match self {
            OpenError::Text(error) => *error == TextError::TooLarge,
            OpenError::Saved(ReadError::Inconsistent(Refusal::TooManyPlayers { .. })) => true,
            OpenError::Trf(error) => error.is_over_limit(),
            OpenError::Foreign | OpenError::Saved(_) => false,
        }
    }
}

pub fn open(bytes: &[u8]) -> Result<Tournament, OpenError> {
    open_with_report(bytes).map(|(event, _)| event)
}

/// Also gives the report, if the file is one, for its warnings and its own numbers.
pub fn open_with_report(bytes: &[u8]) -> Result<(Tournament, Option<Report>), OpenError> {
    let text = trf::decode(bytes).map_err(OpenError::Text)?;
    if saved::is_saved(&text) {
        // A saved event is always Unicode: any other byte in it is damage.
        let (event, _) =
            saved::read(&decode(bytes).map_err(OpenError::Text)?).map_err(OpenError::Saved)?;
        Ok((event, None))
    } else if trf::is_report(&text) {
        let report = trf::read(&text).map_err(OpenError::Trf)?;
        let event = report.event().map_err(|why| OpenError::Saved(ReadError::Inconsistent(why)))?;
        Ok((event, Some(report)))
    } else {
        Err(OpenError::Foreign)
    }
}
