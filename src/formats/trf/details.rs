//! Records 022 to 132: place, dates, arbiters and time control.

use super::columns::Columns;
use crate::formats::DateOrder;
use crate::formats::dates::Written;
use crate::formats::entry_list::field;
use crate::formats::rebuild::MAX_ROUNDS;
use crate::model::{Date, Details, RoundIndex};
use crate::tournament::MAX_NAME;

/// A date that cannot be read for sure is left out: the check before an export asks for it.
pub fn read(details: &mut Details, kind: &str, line: &str) {
    let value = line[kind.len()..].trim();
    let text = field::tidy(&String::from_iter(value.chars().take(MAX_NAME)));
    let has_year = |date: &Written| value.contains(&date.year.to_string());
    let day = Written::parse(&text)
        .filter(has_year)
        .and_then(|date| date.date(Some(DateOrder::DayFirst)));
    match kind {
        "022" => details.city = text,
        "032" => details.federation = text,
        "042" => details.first_day = day,
        "052" => details.last_day = day,
        "102" => details.arbiter = text,
        "112" if details.deputy.is_empty() => details.deputy = text,
        "122" => details.rate = text,
        "132" => {
            let columns = Columns::of_bytes(line.trim_end());
            let rounds = columns.width().saturating_sub(89).div_ceil(10).min(MAX_ROUNDS);
            let day = |round: usize| {
                Date::parse(&format!(
                    "20{}",
                    columns.field(91 + 10 * round, 100 + 10 * round).replace(['/', '.'], "-")
                ))
            };
            details.round_days = (0..rounds).map(day).collect();
        }
        _ => {}
    }
}

/// Each record with its value, which may be empty.
pub fn write(details: &Details, rounds: usize) -> [(&'static str, String); 8] {
    let long = |day: Option<Date>| day.map(|day| day.joined_by('/')).unwrap_or_default();
    let days = String::from_iter((0..rounds).map(|round| {
        format!("{:>10}", long(details.day_of(RoundIndex::new(round))).get(2..).unwrap_or(""))
    }));
    [
        ("022", details.city.clone()),
        ("032", details.federation.clone()),
        ("042", long(details.first_day)),
        ("052", long(details.last_day)),
        ("102", details.arbiter.clone()),
        ("112", details.deputy.clone()),
        ("122", details.rate.clone()),
        ("132", format!("{:85}{days}", "").trim_end().to_owned()),
    ]
}
