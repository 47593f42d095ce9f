//! Record 001: one player's line, before it is compared with the others.

use super::columns::{self, Columns};
use super::{Fault, Field, Participant};
use crate::formats::DateOrder;
use crate::formats::dates::Written;
use crate::formats::entry_list::{field, set_birth};
use crate::formats::rebuild::MAX_ROUNDS;
use crate::model::{Points, Profile, Sex, Title};

/// Where round 1 starts. Each round takes ten columns.
const FIRST_CELL: usize = 92;
/// Where the points have their decimal point.
const POINT: usize = 83;

/// One round as written, in upper case. Blank throughout by default.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct RoundColumns {
    /// A starting number; 0 for nobody.
    pub opponent: u16,
    /// `W`, `B`, French `N`, German `S`, or `-`.
    pub colour: Option<u8>,
    pub result: Option<u8>,
}

pub struct PlayerLine {
    /// The participant's record is still empty: it is made from the cells of all the lines
    /// together.
    pub participant: Participant,
    pub total: Option<Points>,
    pub cells: Vec<RoundColumns>,
    /// Whether its fields stand beside their columns.
    pub is_shifted: bool,
    pub has_unknown_title: bool,
}

pub fn read(line: usize, text: &str) -> Result<PlayerLine, Fault> {
    let text = text.trim_end();
    if text.len() > 4 * (FIRST_CELL + 10 * MAX_ROUNDS) {
        return Err(Fault::TooManyRounds);
    }
    let columns = best_fit(text);
    let number = text[3..].split_whitespace().next().unwrap_or("");
    let digits = number.trim_end_matches(char::is_alphabetic);
    let number_end = 3 + text[3..].chars().take_while(|c| c.is_whitespace()).count() + digits.len();
    // A name that starts early shows that the whole line does; a number may just be left-aligned.
    let head = if columns.cuts(15) { (number_end as isize - 8).clamp(-3, 0) } else { 0 };
    let tail = drift(&columns);
    let is_squeezed = number_end < 8 && !text.contains("   ") && number_end + 2 < text.len();
    let has_points_in_place = (POINT - 3..=POINT + 3).any(|at| columns.field(at, at) == ".");
    if (is_squeezed || text.contains('\t')) && !has_points_in_place {
        return Err(Fault::Collapsed);
    }
    let has_rating = |shift: &isize| {
        !columns.cuts(48_usize.saturating_add_signed(*shift))
            && rating(at(&columns, *shift, 48, 53)).is_ok()
    };
    let middle = [tail, 0]
        .into_iter()
        .filter(has_rating)
        .min_by_key(|&shift| at(&columns, shift, 48, 53).is_empty())
        .unwrap_or(0);

    let number = columns::starting_number(digits)?;
    let name = field::tidy(
        columns.field(15_usize.saturating_add_signed(head), 47_usize.saturating_add_signed(middle)),
    );
    let (sex, letters) = (field::sex(at(&columns, head, 10, 10)), at(&columns, head, 11, 13));
    let mut profile = Profile {
        sex,
        title: french_title(letters, sex).or_else(|| field::title(letters)),
        rating: rating(at(&columns, middle, 48, 53))?,
        federation: field::tidy(at(&columns, middle, 54, 56)),
        fide_id: field::fide_id(at(&columns, middle, 57, 68)),
        // A player without a name goes by the number.
        ..Profile::named(if name.is_empty() { number.to_string() } else { name })
    };
    set_birth(
        &mut profile,
        Written::parse(at(&columns, middle, 70, 79)),
        Some(DateOrder::DayFirst),
    );
    // A total of 100 or more spills into column 80.
    let total = Some(at(&columns, tail, 80, 85)).filter(|total| !total.is_empty());
    let total = total.map(columns::points).transpose()?;
    let mut readings = [tail, 0, -1, 1, -2, 2, -3, 3]
        .into_iter()
        .map(|shift| Ok((cells(&columns, shift)?, shift)));
    let (cells, rounds) = readings
        .clone()
        .find(Result::is_ok)
        .or(readings.next())
        .expect("there are shifts to try")?;
    let has_unknown_title = profile.title.is_none() && letters.contains(char::is_alphabetic);
    let participant = Participant { line, number, profile, ..Participant::default() };
    let is_shifted = [head, middle, rounds] != [0; 3];
    Ok(PlayerLine { participant, total, cells, is_shifted, has_unknown_title })
}

/// French programs add an `f` to the old letters for a woman's title. In capitals or for a man,
/// `MF` is a maître FIDE.
fn french_title(letters: &str, sex: Option<Sex>) -> Option<Title> {
    Some(match &*letters.to_ascii_lowercase() {
        "gmi" => Title::Gm,
        "mi" => Title::Im,
        "mf" if letters == "MF" || sex == Some(Sex::Male) => Title::Fm,
        "gf" | "gmf" => Title::Wgm,
        "mf" | "mif" => Title::Wim,
        "ff" | "mff" => Title::Wfm,
        "cf" => Title::Wcm,
        _ => return None,
    })
}

fn at<'a>(columns: &Columns<'a>, shift: isize, first: usize, last: usize) -> &'a str {
    columns.field(first.saturating_add_signed(shift), last.saturating_add_signed(shift))
}

/// How far the points stand from their place. A name that is too long pushes them to the right.
fn drift(columns: &Columns) -> isize {
    let is_point = |shift: &isize| {
        let part = |by: usize| at(columns, *shift, POINT + by - 1, POINT + by - 1);
        let is_digit = |text: &str| text.parse::<u8>().is_ok();
        part(1) == "." && is_digit(part(0)) && is_digit(part(2)) && part(3).is_empty()
    };
    (0..=30).flat_map(|shift| [shift, -shift]).find(is_point).unwrap_or(0)
}

/// Some programs count a name's characters and some its bytes. The fields after it tell which.
fn best_fit(text: &str) -> Columns<'_> {
    if text.is_ascii() {
        return Columns::of_bytes(text);
    }
    let fit = |columns: &Columns| {
        let rating = columns.field(48, 53);
        (columns.field(POINT, POINT) == ".", rating.len() == 4 && rating == columns.field(49, 52))
    };
    let (characters, bytes) = (Columns::of_characters(text), Columns::of_bytes(text));
    if fit(&bytes) > fit(&characters) { bytes } else { characters }
}

fn rating(text: &str) -> Result<Option<u16>, Fault> {
    match text.parse() {
        _ if field::is_unrated(text) => Ok(None),
        Ok(0) => Ok(None),
        Ok(rating @ ..=Profile::MAX_RATING) => Ok(Some(rating)),
        _ => Err(Fault::unreadable(Field::Rating, text)),
    }
}

fn cells(columns: &Columns, shift: isize) -> Result<Vec<RoundColumns>, Fault> {
    let start = FIRST_CELL.saturating_add_signed(shift);
    let rounds = (columns.width() + 10).saturating_sub(start) / 10;
    if rounds > MAX_ROUNDS {
        return Err(Fault::TooManyRounds);
    }
    let read = |round: usize| {
        let first = start + 10 * round;
        let unreadable = || {
            Fault::unreadable(Field::Cell { round: round + 1 }, columns.field(first - 2, first + 8))
        };
        cell(columns, first).ok_or_else(unreadable)
    };
    (0..rounds).map(read).collect()
}

/// The blanks beside each value are read with it, so that a wrong shift is refused, not misread.
fn cell(columns: &Columns, first: usize) -> Option<RoundColumns> {
    let opponent = match columns.field(first - 1, first + 3) {
        "" => 0,
        digits => digits.parse().ok()?,
    };
    let mark = |text: &str, marks: &[u8]| match if text == "½" { b"=" } else { text.as_bytes() } {
        [] => Some(None),
        [mark] => {
            marks.contains(&mark.to_ascii_uppercase()).then_some(Some(mark.to_ascii_uppercase()))
        }
        _ => None,
    };
    let colour = mark(columns.field(first + 4, first + 5), b"WBNS-")?;
    let result = mark(
        columns.field(first + 6, first + 8),
        if opponent == 0 { b"UFHZ+=-10" } else { b"1=0WDL+-Z*?" },
    )?;
    Some(RoundColumns { opponent, colour, result })
}
