//! What one cell or word of an entry list means.

use crate::model::{Profile, Title};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Column {
    Name,
    Surname,
    GivenName,
    Rating,
    Club,
}

/// The first entry that a heading contains decides, so "club name" is a club.
const HEADINGS: &[(Column, &[&str])] = &[
    (Column::Club, &["club", "team", "school", "клуб", "команда", "школа"]),
    (Column::Rating, &["rating", "elo", "rtg", "rtgi", "рейтинг", "рейт", "эло"]),
    (Column::Name, &["full name", "фио", "ф и о", "фамилия имя", "фамилия и имя", "имя и фамилия"]),
    (Column::Surname, &["surname", "last name", "lastname", "family name", "фамилия"]),
    (Column::GivenName, &["first name", "firstname", "given name", "forename"]),
    (
        Column::Name,
        &["name", "names", "player", "players", "имя", "игрок", "участник", "участники"],
    ),
];

/// Words that may stand beside a heading's own without making it somebody's name.
const QUALIFIERS: &[&str] = &[
    "your",
    "s",
    "of",
    "or",
    "fide",
    "national",
    "name",
    "player",
    "фиде",
    "фшр",
    "участника",
    "игрока",
];

const UNRATED: &[&str] = &[
    "", "0", "-", "–", "—", "?", "unr", "unrated", "nr", "n/a", "na", "none", "null", "нет", "б/р",
];

pub fn heading(cell: &str) -> Option<Column> {
    let cell = cell.to_lowercase();
    let words: Vec<&str> =
        cell.split(|c: char| !c.is_alphanumeric()).filter(|w| !w.is_empty()).collect();
    let is_headed = |heading: &&str| {
        let own: Vec<&str> = heading.split(' ').collect();
        words.windows(own.len()).any(|window| window == own)
            && words.iter().all(|word| own.contains(word) || QUALIFIERS.contains(word))
    };
    HEADINGS.iter().find(|(_, headings)| headings.iter().any(is_headed)).map(|(column, _)| *column)
}

/// Single spaces between words, and no invisible characters.
pub fn tidy(text: &str) -> String {
    let words = text.split(|c: char| c.is_whitespace() || c.is_control() || c == '\u{200b}');
    words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ")
}

pub fn is_unrated(cell: &str) -> bool {
    UNRATED.contains(&cell.to_lowercase().as_str())
}

/// Also as a spreadsheet prints it: `1850.0`, `1,850`, `1 850`.
pub fn rating(cell: &str) -> Option<u16> {
    let whole = match cell.rsplit_once(['.', ',']) {
        Some((whole, "0" | "00")) => whole,
        _ => cell,
    };
    let digits = match whole.split_once([',', '.', ' ', '\'']) {
        Some((thousands, rest)) if rest.len() == 3 => format!("{thousands}{rest}"),
        _ => whole.to_owned(),
    };
    let rating = digits.parse().ok().filter(|_| !digits.starts_with('+'))?;
    (100..=Profile::MAX_RATING).contains(&rating).then_some(rating)
}

pub fn is_year(cell: &str) -> bool {
    cell.parse().is_ok_and(|year: u16| (1920..=2030).contains(&year))
}

pub fn is_patronymic(cell: &str) -> bool {
    ["вич", "вна", "чна", "ьич"].iter().any(|ending| cell.ends_with(ending))
}

/// Has a letter, and is neither a spreadsheet's footer nor an e-mail address, which is never kept.
pub fn is_name(cell: &str) -> bool {
    let is_footer = ["total", "sum", "итого", "всего"].contains(&cell.to_lowercase().as_str());
    cell.chars().any(char::is_alphabetic) && !is_footer && !is_address(cell)
}

pub fn is_address(word: &str) -> bool {
    word.split_once('@').is_some_and(|(user, host)| !user.is_empty() && host.contains('.'))
}

/// A title, or a letter for the sex.
pub fn is_code(cell: &str) -> bool {
    Title::parse(cell).is_some() || cell.chars().count() == 1
}
