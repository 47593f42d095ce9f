//! Reads dates as people and programs write them.

use crate::model::Date;

/// The order says how to read a date such as `03/04/2010`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DateOrder {
    DayFirst,
    MonthFirst,
}

/// A year, and the days that the text could mean.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Written {
    pub year: u16,
    /// There is one reading for each [`DateOrder`].
    readings: [Option<Date>; 2],
}

/// How the months begin in the languages of entry lists' headings. The longest match counts, since
/// the Finnish November, "marraskuu", begins like March.
const MONTHS: [&[&str]; 12] = [
    &["jan", "янв", "jän", "ene", "gen", "sty", "led", "tammi"],
    &["feb", "фев", "fév", "fev", "lut", "úno", "helmi"],
    &["mar", "мар", "mär", "mrz", "maa", "mrt", "bře"],
    &["apr", "апр", "avr", "abr", "kwi", "dub", "huhti"],
    &["may", "мая", "май", "mai", "mag", "mei", "maj", "maí", "kvě", "touko"],
    &["jun", "июн", "juin", "giu", "cze", "červ", "kesä", "jún"],
    &["jul", "июл", "juil", "lug", "lip", "červenc", "červenec", "heinä", "júl"],
    &["aug", "авг", "aoû", "aou", "ago", "sie", "srp", "elok", "ágú"],
    &["sep", "сен", "set", "wrz", "zář", "syys"],
    &["oct", "окт", "okt", "ott", "out", "paź", "říj", "loka"],
    &["nov", "ноя", "lis", "marras", "nóv"],
    &["dec", "дек", "dez", "déc", "dic", "des", "gru", "pro", "joulu"],
];

fn month_named(word: &str) -> Option<u8> {
    let starts =
        (1..).zip(MONTHS).flat_map(|(month, all)| all.iter().map(move |start| (month, start)));
    let fitting = starts.filter(|(_, start)| word.starts_with(**start));
    fitting.max_by_key(|(_, start)| start.len()).map(|(month, _)| month)
}

/// Two digits up to this are a year of this century.
const PIVOT: u16 = 30;

impl Written {
    pub fn parse(text: &str) -> Option<Written> {
        let text = text.trim().to_lowercase();
        // A time of day may follow.
        let text = text
            .split_once(':')
            .map_or(&*text, |(day, _)| day.trim_end_matches(|c: char| c.is_ascii_digit()));
        let text = text.strip_suffix(".0").filter(|year| year.len() == 4).unwrap_or(text);
        let numbers = Vec::from_iter(
            text.split(|c: char| !c.is_ascii_digit()).filter(|word| !word.is_empty()).take(4),
        );
        let month = text.split(|c: char| !c.is_alphabetic()).find_map(month_named);
        let small = |digits: &str| digits.parse::<u8>().ok();
        let (year, readings) = match (month, &numbers[..]) {
            (Some(month), &[year, day]) if year.len() == 4 => (year, [(month, small(day)?); 2]),
            (Some(month), &[day, year]) => (year, [(month, small(day)?); 2]),
            (None, &[digits]) if digits.len() == 5 => {
                return Written::of_serial(digits.parse().ok()?);
            }
            (None, &[digits]) if digits.len() == 8 => {
                (&digits[..4], [(small(&digits[4..6])?, small(&digits[6..])?); 2])
            }
            (_, &[year] | &[_, year] | &[year, _]) if year.len() == 4 => (year, [(0, 0); 2]),
            (None, &[year, month, day]) if year.len() == 4 => {
                (year, [(small(month)?, small(day)?); 2])
            }
            // Nobody writes the month first with dots.
            (None, &[day, month, year]) if text.contains('.') => {
                (year, [(small(month)?, small(day)?); 2])
            }
            (None, &[a, b, year]) => (year, [(small(b)?, small(a)?), (small(a)?, small(b)?)]),
            _ => return None,
        };
        let year = match (year.len(), year.parse().ok()?) {
            (2, year @ ..=PIVOT) => 2000 + year,
            (2, year) => 1900 + year,
            (4, year @ 1800..2200) => year,
            _ => return None,
        };
        Some(Written { year, readings: readings.map(|(month, day)| Date::new(year, month, day)) })
    }

    /// A spreadsheet counts days from 30 December 1899, and has none before 1900. A number that
    /// would fall in the year of the pivot or later is not taken for a date.
    fn of_serial(serial: i32) -> Option<Written> {
        let date = Date::new(1899, 12, 30)?.plus_days(serial.max(2))?;
        (date.year < 2000 + PIVOT).then_some(Written { year: date.year, readings: [Some(date); 2] })
    }

    pub fn is_ambiguous(self) -> bool {
        matches!(self.readings, [Some(a), Some(b)] if a != b)
    }

    /// There is no date if the text has only a year, or if it could be either of two days and no
    /// `order` is known.
    pub fn date(self, order: Option<DateOrder>) -> Option<Date> {
        if self.is_ambiguous() {
            self.readings[order? as usize]
        } else {
            self.readings[0].or(self.readings[1])
        }
    }

    /// Finds the order that some of the dates prove, if none proves the other.
    pub fn order(dates: impl Iterator<Item = Written>) -> Option<DateOrder> {
        let mut proofs = dates.filter_map(|date| match date.readings {
            [Some(_), None] => Some(DateOrder::DayFirst),
            [None, Some(_)] => Some(DateOrder::MonthFirst),
            _ => None,
        });
        let first = proofs.next()?;
        proofs.all(|order| order == first).then_some(first)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn five_digits_are_a_spreadsheets_day() {
        let read = |text| Written::parse(text).and_then(|written| written.date(None));
        assert_eq!(read("00000"), Date::new(1900, 1, 1));
        assert_eq!(read("25569"), Date::new(1970, 1, 1));
        assert_eq!(read("36585"), Date::new(2000, 2, 29));
        assert_eq!(read("47483"), Date::new(2029, 12, 31));
        assert_eq!([read("47484"), read("99999")], [None, None]);
    }
}
