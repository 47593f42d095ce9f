//! Days of the Gregorian calendar, and times of day. The `time` crate knows the calendar.

use std::fmt;

/// A day of the calendar.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Date {
    pub year: u16,
    pub month: u8,
    pub day: u8,
}

impl Date {
    /// Returns the day if the calendar has it and its year has at most four digits.
    pub fn new(year: u16, month: u8, day: u8) -> Option<Date> {
        let date = Date { year, month, day };
        (year <= 9999 && date.in_calendar().is_some()).then_some(date)
    }

    /// Returns the day that is `days` later, or earlier if the number is negative.
    pub fn plus_days(self, days: i32) -> Option<Date> {
        let number = self.in_calendar()?.to_julian_day().checked_add(days)?;
        let (year, month, day) = time::Date::from_julian_day(number).ok()?.to_calendar_date();
        Date::new(year.try_into().ok()?, month.into(), day)
    }

    /// Returns the day on which a clock shows this many `seconds` since 1970.
    pub fn at(seconds: u64) -> Date {
        let start = Date { year: 1970, month: 1, day: 1 };
        let days = i32::try_from(seconds / (60 * u64::from(Time::MINUTES_A_DAY)));
        days.ok().and_then(|days| start.plus_days(days)).unwrap_or(start)
    }

    /// Returns the day of the week, from 1 for Monday to 7 for Sunday.
    pub fn weekday(self) -> Option<u8> {
        Some(self.in_calendar()?.weekday().number_from_monday())
    }

    fn in_calendar(self) -> Option<time::Date> {
        time::Date::from_calendar_date(self.year.into(), self.month.try_into().ok()?, self.day).ok()
    }

    /// Reads what `Display` writes.
    pub fn parse(text: &str) -> Option<Date> {
        let (year, rest) = text.split_once('-')?;
        let (month, day) = rest.split_once('-')?;
        Date::new(year.parse().ok()?, month.parse().ok()?, day.parse().ok()?)
    }

    /// Writes the year, the month and the day in full, with `mark` between them.
    pub fn joined_by(self, mark: char) -> String {
        format!("{:04}{mark}{:02}{mark}{:02}", self.year, self.month, self.day)
    }
}

/// A date is written as `2026-12-25`.
impl fmt::Display for Date {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.joined_by('-'))
    }
}

/// A time of day on the clock of the hall, to the minute.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Time {
    since_midnight: u16,
}

impl Time {
    pub const MINUTES_A_DAY: u16 = 24 * 60;

    /// Reads what `Display` writes.
    pub fn parse(text: &str) -> Option<Time> {
        let (hour, minute) = text.split_once(':')?;
        let (hour, minute): (u16, u16) = (hour.parse().ok()?, minute.parse().ok()?);
        (hour < 24 && minute < 60).then(|| Time { since_midnight: hour * 60 + minute })
    }

    /// Returns how many midnights pass in `minutes`, and the time that it then is.
    pub fn plus_minutes(self, minutes: usize) -> (i32, Time) {
        let total = usize::from(self.since_midnight) + minutes;
        let day = usize::from(Time::MINUTES_A_DAY);
        ((total / day) as i32, Time { since_midnight: (total % day) as u16 })
    }
}

/// A time is written as `09:30`.
impl fmt::Display for Time {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:02}:{:02}", self.since_midnight / 60, self.since_midnight % 60)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_days_of_the_calendar_are_dates() {
        for text in ["2024-02-29", "2000-02-29", "0000-01-01", "9999-12-31"] {
            assert_eq!(Date::parse(text).unwrap().to_string(), text);
        }
        for text in ["1900-02-29", "2026-04-31", "2026-13-01", "2026-00-01", "10000-01-01"] {
            assert_eq!(Date::parse(text), None, "{text}");
        }
    }

    #[test]
    fn days_are_added_within_the_years_of_four_digits() {
        let plus = |text, days| Date::parse(text).unwrap().plus_days(days);
        assert_eq!(plus("2024-02-28", 2), Date::new(2024, 3, 1));
        assert_eq!(plus("2027-01-01", -1), Date::new(2026, 12, 31));
        assert_eq!([plus("9999-12-31", 1), plus("0000-01-01", -1)], [None, None]);
        assert_eq!(plus("2026-01-01", i32::MAX), None);
    }
}
