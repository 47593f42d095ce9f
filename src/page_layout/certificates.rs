//! Certificates, one to a sheet.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::Pages;
use crate::text::{Lang, words};
use crate::tournament::Tournament;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Recipients {
    Winners,
    Everyone,
}

impl Recipients {
    pub(super) fn all(_event: &Tournament) -> Vec<Recipients> {
        Vec::new()
    }

    pub(super) fn title(self, lang: Lang) -> &'static str {
        match self {
            Recipients::Winners => words::title_winners_certificates(lang),
            Recipients::Everyone => words::title_all_certificates(lang),
        }
    }
}

pub(super) fn pages(_: &Tournament, _: Recipients, _: Lang, _: Range<usize>) -> Pages {
    Pages::default()
}
