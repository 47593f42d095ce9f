//! Which tie-breaks there are, written as in FIDE's reports: `BH/C1`, `KS/L+1`.

use std::fmt;
use std::str::FromStr;

use crate::model::{Measure, Points, Profile};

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
    Pts,
    MpvGp,
    Emmsb,
    Emgsb,
    Egmsb,
    Eggsb,
    Ede,
    Edebt,
    Edebb,
    Edet,
    Edeb,
    Sssc,
}

/// The codes stand in the order of [`Code`], each with its name and the letters of the modifiers that it takes.
/// A colon means that it can be worked out from either of a team's scores.
const CODES: [(Code, &str, &str); 35] = [
    (Code::De, "DE", "P:"),
    (Code::Win, "WIN", ":"),
    (Code::Won, "WON", ":"),
    (Code::Bpg, "BPG", ""),
    (Code::Bwg, "BWG", ""),
    (Code::Ps, "PS", "C:"),
    (Code::Rep, "REP", ""),
    (Code::Std, "STD", ""),
    (Code::Tpn, "TPN", "R"),
    (Code::Bh, "BH", "CMP:"),
    (Code::Aob, "AOB", "F:"),
    (Code::Fb, "FB", "CMP:"),
    (Code::Sb, "SB", "CP:"),
    (Code::Ks, "KS", "L:"),
    (Code::Aro, "ARO", "CMU"),
    (Code::Tpr, "TPR", "U"),
    (Code::Ptp, "PTP", "U"),
    (Code::Apro, "APRO", "U"),
    (Code::Appo, "APPO", "U"),
    (Code::Rtng, "RTNG", "RU"),
    (Code::Bc, "BC", ""),
    (Code::Tbr, "TBR", ""),
    (Code::Bbe, "BBE", ""),
    (Code::Pts, "PTS", ":"),
    (Code::MpvGp, "MPvGP", ""),
    (Code::Emmsb, "EMMSB", "CP"),
    (Code::Emgsb, "EMGSB", "CP"),
    (Code::Egmsb, "EGMSB", "CP"),
    (Code::Eggsb, "EGGSB", "CP"),
    (Code::Ede, "EDE", "P"),
    (Code::Edebt, "EDEBT", "P"),
    (Code::Edebb, "EDEBB", "P"),
    (Code::Edet, "EDET", "P"),
    (Code::Edeb, "EDEB", "P"),
    (Code::Sssc, "SSSC", "FPK"),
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
        self as usize >= Code::Bc as usize
    }

    /// Whether it goes by the boards, and so can settle a single match.
    pub fn is_by_boards(self) -> bool {
        matches!(self, Code::Bc | Code::Tbr | Code::Bbe)
    }

    /// For an extended direct encounter, what follows it when two teams are still level (13.3.2).
    pub fn after_encounter(self) -> Option<&'static [Code]> {
        Some(match self {
            Code::Ede => &[],
            Code::Edebt => &[Code::Bc, Code::Tbr],
            Code::Edebb => &[Code::Bc, Code::Bbe],
            Code::Edet => &[Code::Tbr],
            Code::Edeb => &[Code::Bbe],
            _ => return None,
        })
    }

    /// For an extended Sonneborn-Berger, the opponents' score and the one taken from them (13.2).
    pub fn factors(self) -> Option<[Measure; 2]> {
        let [matches, games] = Measure::BOTH;
        Some(match self {
            Code::Emmsb => [matches, matches],
            Code::Emgsb => [matches, games],
            Code::Egmsb => [games, matches],
            Code::Eggsb => [games, games],
            _ => return None,
        })
    }

    /// Whether its value is a place among those who are level, since it has no figure of its own.
    pub fn gives_place(self) -> bool {
        matches!(self, Code::De | Code::Tbr | Code::Bbe) || self.after_encounter().is_some()
    }

    /// The figures that a tie-break by boards compares in turn, from a team's points on each board
    /// (article 12). Any other tie-break has none.
    pub fn board_figures(self, boards: &[Points]) -> Vec<Points> {
        let sum = |boards: &[Points]| boards.iter().copied().sum::<Points>();
        match self {
            Code::Bc => vec![boards.iter().zip(1..).map(|(points, n)| points.times(n)).sum()],
            Code::Tbr => boards.to_vec(),
            Code::Bbe => (1..boards.len()).rev().map(|kept| sum(&boards[..kept])).collect(),
            _ => Vec::new(),
        }
    }

    /// Which of two teams a tie-break by boards puts ahead, with the winner's figure and the loser's.
    pub fn ahead_on_boards(self, boards: [&[Points]; 2]) -> Option<(usize, [Points; 2])> {
        let [first, second] = boards.map(|own| self.board_figures(own));
        let (a, b) = first.into_iter().zip(second).find(|(a, b)| a != b)?;
        Some(if (a > b) == (self == Code::Bc) { (1, [b, a]) } else { (0, [a, b]) })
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
    /// Which of a team's scores it goes by. The primary one does unless another is named.
    pub measure: Option<Measure>,
    /// What SSSC divides Buchholz by, in place of FIDE's formula.
    pub divisor: Option<u8>,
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
    /// It compares the teams of a table, and the event has none.
    NotTeamTable,
    /// It is about players' colours or ratings.
    NotForTeams,
    /// FIDE's formula for the divisor of SSSC gives 0.
    NoDivisor,
    /// A cup or a match settles its ties by play.
    Ties,
    /// Every place in a Keizer has its own value, so none is ever shared.
    Keizer,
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
            measure: None,
            divisor: None,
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
        (self.code.gives_place() || matches!(self.code, Code::Tpn | Code::Bc)) != self.reversed
    }

    pub fn is_for_teams(self) -> bool {
        self.code.is_for_teams() || self.measure.is_some()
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
            ('K', divisor) => self.divisor = Some(divisor.parse().ok().filter(|&by| by > 0)?),
            (':', "MP") => self.measure = Some(Measure::MatchPoints),
            // A team's wins are matches, whichever score ranks it.
            (':', "GP") if !matches!(self.code, Code::Win | Code::Won) => {
                self.measure = Some(Measure::GamePoints)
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
        let text =
            text.to_ascii_uppercase().replace("-C", "/C").replace("-M", "/M").replace(':', "/:");
        let mut parts = text.split('/');
        let name = match parts.next().unwrap_or_default() {
            "GE" => "REP",
            "SNO" => "TPN",
            name => name,
        };
        let short = |word: &str| word.chars().take(20).collect();
        let &(code, ..) = CODES
            .iter()
            .find(|(_, known, _)| known.eq_ignore_ascii_case(name))
            .ok_or_else(|| BadSpecifier::Code(short(name)))?;
        parts.try_fold(Tiebreak::from(code), |tiebreak, modifier| {
            tiebreak.modified(modifier).ok_or_else(|| BadSpecifier::Modifier(code, short(modifier)))
        })
    }
}

impl fmt::Display for Tiebreak {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let parts = [
            Some(match self.measure {
                Some(measure) => format!("{}:{}", CODES[self.code as usize].1, measure.code()),
                None => CODES[self.code as usize].1.to_owned(),
            }),
            self.divisor.map(|divisor| format!("K{divisor}")),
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
