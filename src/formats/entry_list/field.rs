//! What one cell or word of an entry list means.

use unicode_normalization::char::decompose_compatible;

use crate::formats::dates::Written;
use crate::model::{Profile, Sex, Title};

/// The ways to say "unrated". The first is the empty cell.
const UNRATED: &str = ",0,00,0000,0.0,0.00,-,--,---,–,—,?,x,u,ur,unr,unrated,not rated,no rating,\
    nr,n/r,n/a,#n/a,na,nan,nil,no,none,null,tba,tbc,tbd,unknown,pending,beginner,anfänger,\
    débutant,principiante,новичок,нет,б/р,бр,без рейтинга,ohne,keine,kein,k.a,nc,non classé,sans,\
    aucun,sin elo,s/e,ninguno,nessuno,senza elo,sem elo,sem rating,geen,brak,bez elo,ingen,uratet,\
    ei";

/// Single spaces between words, and no invisible characters.
pub fn tidy(text: &str) -> String {
    let words = text.split(|c: char| c.is_whitespace() || c.is_control() || c == '\u{200b}');
    words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ")
}

/// East Asian keyboards type figures at full width. This gives them in ASCII, with the signs of a
/// date and any brackets that hold only figures.
pub fn narrow_figures(text: &str) -> String {
    let is_figure = |sign: &char| ('０'..='９').contains(sign);
    let is_in_number = |sign: &char| is_figure(sign) || "．／－（）".contains(*sign);
    let signs = Vec::from_iter(text.chars());
    let mut narrow = String::with_capacity(text.len());
    for run in signs.chunk_by(|a, b| is_in_number(a) && is_in_number(b)) {
        let is_number = run.iter().any(is_figure);
        let is_bracketed = run.contains(&'（') && run.contains(&'）');
        for &sign in run {
            if is_number && (is_bracketed || !"（）".contains(sign)) {
                decompose_compatible(sign, |ascii| narrow.push(ascii));
            } else {
                narrow.push(sign);
            }
        }
    }
    narrow
}

pub fn is_unrated(cell: &str) -> bool {
    // Nearly every cell is a rating, and is spared the search.
    if cell.starts_with(|first| matches!(first, '1'..='9')) {
        return false;
    }
    let cell = cell.to_lowercase();
    let bare = cell.trim_matches(['(', ')', '.']);
    UNRATED.split(',').any(|word| word == bare)
}

/// Reads a rating, also as a spreadsheet prints it (`1850.0`, `1,850`, `1 850`) or with a
/// federation's mark for its kind (`1850F`, `1850*`).
pub fn rating(cell: &str) -> Option<u16> {
    let cell = cell
        .trim_start_matches(['\'', '~', '≈'])
        .trim_end_matches(['F', 'N', 'E', 'P', 'p', '*', '?', ' ']);
    if let Some(number) = cell.parse::<f64>().ok().filter(|_| cell.contains("E+")) {
        return rating(&number.to_string());
    }
    // A fraction, or a national count of games: `1850.4`, `1850-45`, `1850/24`, `1850P12`.
    let whole = match cell.rsplit_once(['.', ',', '-', '/', 'P']) {
        Some((whole, rest))
            if whole.len() > 2 && rest.len() < 3 && rest.trim().parse::<u8>().is_ok() =>
        {
            whole.trim_end()
        }
        _ => cell,
    };
    let digits = match whole.split_once([',', '.', ' ', '\'', '’']) {
        Some((thousands, rest)) if rest.len() == 3 => format!("{thousands}{rest}"),
        _ => whole.to_owned(),
    };
    let rating = digits.parse().ok().filter(|_| !digits.starts_with('+'))?;
    (100..=Profile::MAX_RATING).contains(&rating).then_some(rating)
}

pub fn is_year(cell: &str) -> bool {
    cell.parse().is_ok_and(|year: u16| (1920..=2030).contains(&year))
}

/// Five ratings hardly ever lie as close together as the years in which a school's pupils were born.
pub fn are_childrens_years(numbers: impl Iterator<Item = u16>) -> bool {
    let numbers = Vec::from_iter(numbers);
    numbers.len() >= 5 && numbers.iter().all(|number| (2005..=2030).contains(number))
}

pub fn is_patronymic(cell: &str) -> bool {
    ["вич", "вна", "чна", "ьич"].iter().any(|ending| cell.ends_with(ending))
}

/// Has a letter and is no spreadsheet's footer, or only looks like a formula.
pub fn is_name(cell: &str) -> bool {
    let first = cell.split([':', '(']).next().unwrap_or("").trim().to_lowercase();
    let is_footer =
        ["total", "totals", "grand total", "sum", "average", "итого", "всего", "summe", "gesamt"]
            .contains(&first.as_str());
    let is_formula = cell.starts_with(['=', '+', '-', '@'])
        && cell.contains(|c: char| c.is_ascii_digit())
        && cell[1..].contains(['+', '*', '(']);
    (is_formula || cell.chars().any(char::is_alphabetic)) && !is_footer && !cell.contains("://")
}

/// The text without e-mail addresses and phone numbers, which are never kept.
pub fn without_contacts(text: &str) -> String {
    let is_address = |word: &&str| {
        word.split_once('@').is_some_and(|(user, host)| !user.is_empty() && host.contains('.'))
    };
    let is_label = |label: &str| ["tel", "phone", "тел"].contains(&&*label.to_lowercase());
    let unlabelled = |word| {
        str::split_once(word, [':', '.'])
            .filter(|(label, _)| is_label(label))
            .map_or(word, |(_, number)| number)
    };
    let words = Vec::from_iter(
        text.split(' ')
            .filter(|word| !is_address(word))
            .map(unlabelled)
            .filter(|word| !word.is_empty()),
    );
    let (mut kept, mut rest) = (Vec::new(), &words[..]);
    while let Some(word) = rest.first() {
        let length = phone(rest);
        kept.extend((length == 0).then_some(*word));
        rest = &rest[length.max(1)..];
    }
    kept.join(" ")
}

/// How many of the words, from the first, make a phone number.
fn phone(words: &[&str]) -> usize {
    let digits = |word: &str| word.bytes().filter(u8::is_ascii_digit).count();
    let is_numeric = |word: &str| {
        digits(word) > 0 && word.chars().all(|c| c.is_ascii_digit() || "+()-./,;".contains(c))
    };
    let first = words[0];
    let is_area = first.starts_with('(') && digits(first) == 3;
    let opens = first.starts_with('+')
        || first == "8"
        || is_area
        || (first.starts_with('0') && digits(first) > 1);
    let is_grouped = words.len() > 2
        && words[..2].iter().all(|word| word.len() == 3 && digits(word) == 3)
        && is_numeric(words[2]);
    let opens = opens || is_grouped;
    let is_date = digits(first) == 8 && Written::parse(first).is_some();
    let mut total = 0;
    let run = words.iter().take(if opens { 7 } else { 1 }).take_while(|word| {
        // A rating may follow a number that is complete.
        let belongs = is_numeric(word) && (total < 10 || digits(word) == 2);
        total += if belongs { digits(word) } else { 0 };
        belongs
    });
    let length = run.count();
    if total >= 7 && !is_date { length } else { 0 }
}

/// Reads a title in capitals or small letters, also as old reports and Russian lists write it.
pub fn title(cell: &str) -> Option<Title> {
    const OLD: [&str; 8] = ["G", "M", "WG", "F", "WM", "C", "WF", "WC"];
    const RUSSIAN: [&str; 8] = ["МГ", "ММ", "ЖМГ", "МФ", "ЖММ", "КМФ", "ЖМФ", "ЖКМ"];
    let code = cell.to_uppercase();
    let other =
        |codes: [&str; 8]| codes.iter().position(|own| *own == code).map(|at| Title::CODES[at].0);
    Title::parse(&code).or(other(OLD)).or(other(RUSSIAN))
}

pub fn sex(cell: &str) -> Option<Sex> {
    match &*cell.to_lowercase() {
        "f" | "w" | "ж" | "female" | "woman" | "girl" | "жен" | "женский" | "weiblich"
        | "femme" | "féminin" | "mujer" | "femenino" => Some(Sex::Female),
        "m" | "h" | "м" | "male" | "man" | "boy" | "муж" | "мужской" | "männlich" | "homme"
        | "masculin" | "hombre" | "masculino" => Some(Sex::Male),
        _ => None,
    }
}

pub fn fide_id(cell: &str) -> Option<u64> {
    cell.strip_suffix(".0")
        .unwrap_or(cell)
        .parse()
        .ok()
        .filter(|id| (1..=Profile::MAX_FIDE_ID).contains(id))
}

pub fn is_federation(cell: &str) -> bool {
    cell.len() == 3 && cell.bytes().all(|byte| byte.is_ascii_uppercase())
}

/// A title, or a letter for the sex.
pub fn is_code(cell: &str) -> bool {
    Title::parse(cell).is_some() || cell.chars().count() == 1
}
