//! Dates, as the language of the page writes them.

use quadrille::model::Date;

use super::words;
use crate::app::platform;

/// The local date and time of a moment that is given in seconds since 1970.
pub fn date_and_time(seconds: u64) -> String {
    platform::date(seconds, words::date_locale())
}

pub fn date(Date { year, month, day }: Date) -> String {
    words::calendar_date(&format!("{year:04}"), &format!("{month:02}"), &format!("{day:02}"))
}

pub fn snapshot_of(seconds: u64) -> String {
    words::snapshot_taken(&date_and_time(seconds))
}
