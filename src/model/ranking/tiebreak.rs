//! Which tie-breaks there are, written as in FIDE's reports: `BH/C1`, `KS/L+1`.

use std::fmt;
use std::str::FromStr;

use crate::model::Profile;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Code {
    De,
    Win,
    Won,
    Bpg,
    Bwg,
    Ps,
    Rep,
    Std,
    Tpn,
    Bh,
    Aob,
    Fb,
    Sb,
    Ks,
    Aro,
    Tpr,
    Ptp,
    Apro,
    Appo,
    Rtng,
    Bc,
    Tbr,
    Bbe,
}

/// The codes stand in the order of [`Code`], each with its name and the letters of the modifiers that it takes.
const CODES: [(Code, &str, &str); 23] = [
    (Code::De, "DE", "P"),
    (Code::Win, "WIN", ""),
    (Code::Won, "WON", ""),
    (Code::Bpg, "BPG", ""),
    (Code::Bwg, "BWG", ""),
    (Code::Ps, "PS", "C"),
    (Code::Rep, "REP", ""),
    (Code::Std, "STD", ""),
    (Code::Tpn, "TPN", "R"),
    (Code::Bh, "BH", "CMP"),
    (Code::Aob, "AOB", "F"),
    (Code::Fb, "FB", "CMP"),
    (Code::Sb, "SB", "CP"),
    (Code::Ks, "KS", "L"),
    (Code::Aro, "ARO", "CMU"),
    (Code::Tpr, "TPR", "U"),
    (Code::Ptp, "PTP", "U"),
    (Code::Apro, "APRO", "U"),
    (Code::Appo, "APPO", "U"),
    (Code::Rtng, "RTNG", "RU"),
    (Code::Bc, "BC", ""),
    (Code::Tbr, "TBR", ""),
    (Code::Bbe, "BBE", ""),
];

impl Code {
    pub fn all() -> impl Iterator<Item = Code> {
        CODES.into_iter().map(|(code, ..)| code)
    }

    /// Whether the tie-break takes the modifier with this letter.
    pub fn takes(self, modifier: char) -> bool {
        CODES[self as usize].2.contains(modifier)
    }

    pub fn is_for_teams(self) -> bool {
        matches!(self, Code::Bc | Code::Tbr | Code::Bbe)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tiebreak {
    pub code: Code,
    /// How many of the lowest are left out.
    pub cut: usize,
    /// Whether as many of the highest are too.
    pub median: bool,
    /// Koya's limit is moved by this many half points.
    pub limit: i8,
    /// Whether Fore Buchholz stands in for Buchholz.
    pub fore: bool,
    /// Forfeits count as games against the scheduled opponent.
    pub forfeits: bool,
    pub reversed: bool,
    /// The rating that the unrated are given.
    pub unrated: Option<u16>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum BadSpecifier {
    Code(String),
    Modifier(Code, String),
    TooMany,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unsuited {
    /// Buchholz and its kin mean something only in a Swiss (C.07, 8).
    NotSwiss,
    /// Tie-breaks by rating need a rating for everyone (C.07, 10).
    Unrated,
    NotTeamMatch,
    /// A cup or a match settles its ties by play.
    Ties,
}

impl From<Code> for Tiebreak {
    fn from(code: Code) -> Tiebreak {
        Tiebreak {
            code,
            cut: 0,
            median: false,
            limit: 0,
            fore: false,
            forfeits: false,
            reversed: false,
            unrated: None,
        }
    }
}

impl Tiebreak {
    pub const MAX_LIST: usize = 40;

    /// Reads specifiers that are separated by commas or spaces. `PTS`, the score itself, is passed over.
    pub fn list(text: &str) -> Result<Vec<Tiebreak>, BadSpecifier> {
        let words = text
            .split([',', ' '])
            .filter(|word| !word.is_empty() && !word.eq_ignore_ascii_case("PTS"));
        let list =
            words.take(Tiebreak::MAX_LIST + 1).map(str::parse).collect::<Result<Vec<_>, _>>()?;
        if list.len() > Tiebreak::MAX_LIST { Err(BadSpecifier::TooMany) } else { Ok(list) }
    }

    pub fn is_lower_better(self) -> bool {
        matches!(self.code, Code::De | Code::Tpn | Code::Bc) != self.reversed
    }

    fn modified(mut self, modifier: &str) -> Option<Tiebreak> {
        let letter = modifier.chars().next().filter(|&letter| self.code.takes(letter))?;
        match (letter, &modifier[1..]) {
            ('C' | 'M', count) => {
                (self.cut, self.median) =
                    (count.parse().ok().filter(|count| (1..=9).contains(count))?, letter == 'M')
            }
            ('L', halves) => self.limit = halves.parse().ok()?,
            ('U', rating) => {
                self.unrated =
                    Some(rating.parse().ok().filter(|&rating| rating <= Profile::MAX_RATING)?)
            }
            ('F', "") => self.fore = true,
            ('P', "") => self.forfeits = true,
            ('R', "") => self.reversed = true,
            _ => return None,
        }
        Some(self)
    }
}

impl FromStr for Tiebreak {
    type Err = BadSpecifier;

    /// Reads a specifier, also in the Handbook's form `BH-C1` or with the older names GE and SNO.
    fn from_str(text: &str) -> Result<Tiebreak, BadSpecifier> {
        let text = text.to_ascii_uppercase().replace("-C", "/C").replace("-M", "/M");
        let mut parts = text.split('/');
        let name = match parts.next().unwrap_or_default() {
            "GE" => "REP",
            "SNO" => "TPN",
            name => name,
        };
        let short = |word: &str| word.chars().take(20).collect();
        let &(code, ..) = CODES
            .iter()
            .find(|(_, known, _)| *known == name)
            .ok_or_else(|| BadSpecifier::Code(short(name)))?;
        parts.try_fold(Tiebreak::from(code), |tiebreak, modifier| {
            tiebreak.modified(modifier).ok_or_else(|| BadSpecifier::Modifier(code, short(modifier)))
        })
    }
}

impl fmt::Display for Tiebreak {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let parts = [
            Some(CODES[self.code as usize].1.to_owned()),
            (self.cut > 0).then(|| format!("{}{}", if self.median { 'M' } else { 'C' }, self.cut)),
            (self.limit != 0).then(|| format!("L{:+}", self.limit)),
            self.fore.then(|| "F".into()),
            self.forfeits.then(|| "P".into()),
            self.reversed.then(|| "R".into()),
            self.unrated.map(|rating| format!("U{rating}")),
        ];
        f.pad(&Vec::from_iter(parts.into_iter().flatten()).join("/"))
    }
}
