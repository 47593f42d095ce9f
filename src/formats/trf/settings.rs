//! Every record but the players'. Those that name players wait here until all are known.

use std::ops::Range;

use super::columns::{self, Columns};
use super::scoring::Values;
use super::{Fault, Field, MAX_ROUNDS, Warning, details, outline};
use crate::formats::entry_list::field;
use crate::formats::rebuild;
use crate::model::{ByeKind, Colour, Details, Points};
use crate::standings::tiebreak::Tiebreak;
use crate::tournament::systems::Kind;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Order {
    #[default]
    ByNumber,
    ByLine,
}

/// Records 240 and XXZ.
pub struct Absence {
    pub kind: ByeKind,
    /// If no round is given, the one to be paired is meant.
    pub round: Option<usize>,
    pub numbers: Vec<usize>,
}

/// Record 250, or one round of XXA.
pub struct Acceleration {
    pub points: Points,
    pub rounds: Range<usize>,
    pub numbers: Range<usize>,
}

/// Records 260 and XXP.
pub struct Separation {
    pub rounds: Range<usize>,
    pub numbers: Vec<usize>,
}

/// What can still turn out to be wrong is kept with its line.
#[derive(Default)]
pub struct Settings {
    pub name: String,
    pub details: Details,
    /// The system that the file names, unless that is the Swiss.
    pub kind: Option<Kind>,
    /// The line that names that kind.
    pub kind_line: Option<usize>,
    /// Record 222.
    pub time_control: String,
    pub outline: String,
    pub is_league: bool,
    /// Each team's name, with its players' numbers.
    pub teams: Vec<(String, Vec<usize>)>,
    pub tiebreaks: Vec<Tiebreak>,
    pub rounds: Option<(usize, usize)>,
    pub initial_colour: Option<Colour>,
    pub order: Order,
    pub values: Values,
    pub scoring_line: Option<usize>,
    pub baku_line: Option<usize>,
    pub absences: Vec<(usize, Absence)>,
    pub accelerations: Vec<(usize, Acceleration)>,
    /// XXA, which gives way to record 250.
    pub engine_accelerations: Vec<(usize, Acceleration)>,
    pub separations: Vec<(usize, Separation)>,
    pub warnings: Vec<Warning>,
}

impl Settings {
    /// Skips a record that it does not know, or that has no value.
    pub fn read(&mut self, line: usize, text: &str) -> Result<(), Fault> {
        self.outline.extend(text.strip_prefix(outline::MARK).map(str::trim));
        let Some((kind, rest)) = text.split_at_checked(3) else { return Ok(()) };
        let value = rest.trim();
        if value.is_empty() || !rest.starts_with(char::is_whitespace) {
            return Ok(());
        }
        let mut words = value.split_whitespace();
        match kind {
            "012" => self.name = field::tidy(value),
            "013" => self.team(text, 5..37, 37),
            "310" => self.team(text, 9..41, 73),
            "082" => self.is_league |= value.parse().is_ok_and(|teams: usize| teams > 1),
            "092" => self.name_kind(line, value),
            "202" => self.tiebreaks(line, value),
            "212" => {
                if !value.split(',').next().is_some_and(is_points) {
                    self.warn_once(Warning::PointsNotFirst { line });
                }
                self.tiebreaks(line, value);
            }
            "222" => self.time_control = field::tidy(value),
            "142" | "XXR" if value == "0" => {}
            "142" | "XXR" => self.rounds = Some((line, planned_rounds(value)?)),
            "152" | "XXC" => words.try_for_each(|word| self.configure(word))?,
            "162" | "XXS" | "BBW" | "BBD" | "BBL" | "BBZ" | "BBF" | "BBU" => {
                self.values.set(if kind.starts_with("BB") { text } else { value })?;
                self.scoring_line = Some(line);
                if kind == "XXS" {
                    self.values.keep_bye();
                }
            }
            "192" => {
                self.name_kind(line, value);
                self.system(line, &value.to_ascii_uppercase());
            }
            "240" => self.absences.push((line, absence(words)?)),
            "XXZ" => {
                let (kind, numbers) = (ByeKind::Absent, numbers(words)?);
                self.absences.push((line, Absence { kind, round: None, numbers }));
            }
            "250" => self.accelerations.push((line, acceleration(words)?)),
            "XXA" => self.engine_acceleration(line, &Columns::of_bytes(text.trim_end()))?,
            "260" | "XXP" => {
                let rounds = if kind == "260" { rounds(&mut words)? } else { 0..MAX_ROUNDS };
                self.separations.push((line, Separation { rounds, numbers: numbers(words)? }));
            }
            "299" => self.warn_once(Warning::AbnormalPoints { line }),
            _ => details::read(&mut self.details, kind, text),
        }
        Ok(())
    }

    /// The players follow the name in record 013, and the team's scores in record 310.
    fn team(&mut self, text: &str, name: Range<usize>, first_player: usize) {
        let columns = Columns::of_characters(text);
        let players = columns.field(first_player, columns.width().max(73));
        let numbers = players.split_whitespace().filter_map(|word| word.parse().ok());
        self.teams.push((field::tidy(columns.field(name.start, name.end - 1)), numbers.collect()));
        self.is_league = true;
    }

    fn name_kind(&mut self, line: usize, text: &str) {
        let text = text.to_lowercase();
        let signs = [
            ("robin", Kind::RoundRobin),
            ("круг", Kind::RoundRobin),
            ("scheveningen", Kind::Scheveningen),
            ("knockout", Kind::Knockout),
            ("match", Kind::Match),
        ];
        self.kind =
            self.kind.or(signs.iter().find(|(sign, _)| text.contains(sign)).map(|(_, kind)| *kind));
        self.kind_line = self.kind_line.or(self.kind.map(|_| line));
    }

    fn tiebreaks(&mut self, line: usize, list: &str) {
        self.tiebreaks.clear();
        for code in
            list.split(',').map(str::trim).filter(|code| !is_points(code)).take(Tiebreak::MAX_LIST)
        {
            match Tiebreak::list(code) {
                Ok(read) => self.tiebreaks.extend(read.first()),
                Err(_) => self.warn_once(Warning::UnknownTiebreak {
                    line,
                    code: field::tidy(code).chars().take(20).collect(),
                }),
            }
        }
    }

    fn configure(&mut self, word: &str) -> Result<(), Fault> {
        match word.to_ascii_lowercase().as_str() {
            "w" | "white1" => self.initial_colour = Some(Colour::White),
            "b" | "black1" => self.initial_colour = Some(Colour::Black),
            "rank" => self.order = Order::ByLine,
            _ => return Err(Fault::unreadable(Field::Colour, word)),
        }
        Ok(())
    }

    fn system(&mut self, line: usize, code: &str) {
        self.baku_line = code.ends_with("_BAKU").then_some(line);
        let edition = code.trim_end_matches("_BAKU").strip_prefix("FIDE_DUTCH");
        if !matches!(edition, Some("" | "_2025" | "_2026")) {
            self.warn_once(Warning::OtherSystem { line });
        }
    }

    pub fn warn_once(&mut self, warning: Warning) {
        let kind = std::mem::discriminant(&warning);
        if self.warnings.iter().all(|given| std::mem::discriminant(given) != kind) {
            self.warnings.push(warning);
        }
    }

    fn engine_acceleration(&mut self, line: usize, columns: &Columns) -> Result<(), Fault> {
        let number = columns::starting_number(columns.field(4, 8))?;
        let rounds = columns.width().saturating_sub(8).div_ceil(5);
        if rounds > MAX_ROUNDS {
            return Err(Fault::TooManyRounds);
        }
        for round in 0..rounds {
            let field = columns.field(9 + 5 * round, 13 + 5 * round);
            if !field.is_empty() {
                let (rounds, numbers) = (round..round + 1, number..number + 1);
                let acceleration =
                    Acceleration { points: columns::points(field)?, rounds, numbers };
                self.engine_accelerations.push((line, acceleration));
            }
        }
        Ok(())
    }
}

fn is_points(code: &str) -> bool {
    code.trim().eq_ignore_ascii_case("PTS")
}

fn planned_rounds(text: &str) -> Result<usize, Fault> {
    match columns::number(text, Field::Round)? {
        0 => Err(Fault::unreadable(Field::Round, text)),
        rounds @ ..=rebuild::MAX_ROUNDS => Ok(rounds),
        _ => Err(Fault::TooManyRounds),
    }
}

/// Lists are split at blanks: the standard's own examples do not keep to its columns.
pub fn numbers<'a>(words: impl Iterator<Item = &'a str>) -> Result<Vec<usize>, Fault> {
    let is_nobody = |word: &&str| word.bytes().all(|byte| byte == b'0');
    words.filter(|word| !is_nobody(word)).map(columns::starting_number).collect()
}

/// A first and a last round. The last may lie beyond every limit, to mean "always".
pub fn rounds<'a>(words: &mut impl Iterator<Item = &'a str>) -> Result<Range<usize>, Fault> {
    let first = columns::round(words.next().unwrap_or(""))?;
    let word = words.next().unwrap_or("");
    match columns::number(word, Field::Round)? {
        last if last > first => Ok(first..last.min(MAX_ROUNDS)),
        _ => Err(Fault::unreadable(Field::Round, word)),
    }
}

pub fn absence<'a>(mut words: impl Iterator<Item = &'a str>) -> Result<Absence, Fault> {
    let kind = match words.next().unwrap_or("") {
        "F" | "f" => ByeKind::Full,
        "H" | "h" => ByeKind::Half,
        "Z" | "z" => ByeKind::Absent,
        other => return Err(Fault::unreadable(Field::KindOfBye, other)),
    };
    let round = Some(columns::round(words.next().unwrap_or(""))?);
    Ok(Absence { kind, round, numbers: numbers(words)? })
}

pub fn acceleration<'a>(
    words: impl Iterator<Item = &'a str> + Clone,
) -> Result<Acceleration, Fault> {
    // Match points come first, and are blank for individuals.
    let mut words = words.clone().skip(usize::from(words.count() > 5));
    let points = columns::points(words.next().unwrap_or(""))?;
    let rounds = rounds(&mut words)?;
    let first = columns::starting_number(words.next().unwrap_or(""))?;
    let word = words.next().unwrap_or("");
    match columns::starting_number(word)? {
        last if last >= first => Ok(Acceleration { points, rounds, numbers: first..last + 1 }),
        _ => Err(Fault::unreadable(Field::StartingNumber, word)),
    }
}
