//! Point systems: record 162, and the engines' XXS and BBW to BBU.

use super::columns;
use super::{Fault, Field};
use crate::model::{ByeKind, Colour, Entry, Outcome, Points, Score, Scoring};

/// The results that a file can value apart. There are more than a [`Scoring`] has.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    WhiteWin,
    BlackWin,
    ForfeitWin,
    FullBye,
    WhiteDraw,
    BlackDraw,
    HalfBye,
    WhiteLoss,
    BlackLoss,
    ForfeitLoss,
    ZeroBye,
    AllocatedBye,
}

use Kind::*;

impl Kind {
    fn named(key: &str) -> Option<&'static [Kind]> {
        Some(match key {
            "W" | "BBW" => &[WhiteWin, BlackWin, ForfeitWin, FullBye],
            "D" | "BBD" => &[WhiteDraw, BlackDraw, HalfBye],
            "L" | "BBL" => &[WhiteLoss, BlackLoss],
            "A" | "Z" => &[ForfeitLoss, ZeroBye],
            "P" | "PAB" | "BBU" => &[AllocatedBye],
            "WW" => &[WhiteWin],
            "BW" => &[BlackWin],
            "WD" => &[WhiteDraw],
            "BD" => &[BlackDraw],
            "WL" => &[WhiteLoss],
            "BL" => &[BlackLoss],
            "FW" => &[ForfeitWin],
            "FL" | "BBF" => &[ForfeitLoss],
            "ZPB" | "BBZ" => &[ZeroBye],
            "HPB" => &[HalfBye],
            "FPB" => &[FullBye],
            // An unknown result. It is always paired as a draw.
            "X" => &[],
            _ => return None,
        })
    }

    fn of(entry: Entry) -> Option<Kind> {
        Some(match entry {
            Entry::Bye(ByeKind::Allocated) => AllocatedBye,
            Entry::Bye(ByeKind::Full) => FullBye,
            Entry::Bye(ByeKind::Half) => HalfBye,
            Entry::Bye(ByeKind::Absent | ByeKind::Rest) => ZeroBye,
            Entry::Game { outcome: Outcome::Forfeit { winner }, colour, .. } => {
                if winner == Some(colour) { ForfeitWin } else { ForfeitLoss }
            }
            Entry::Game { colour, .. } => match (colour, entry.score()?) {
                (Colour::White, Score::Win) => WhiteWin,
                (Colour::Black, Score::Win) => BlackWin,
                (Colour::White, Score::Draw) => WhiteDraw,
                (Colour::Black, Score::Draw) => BlackDraw,
                (Colour::White, Score::Loss) => WhiteLoss,
                (Colour::Black, Score::Loss) => BlackLoss,
            },
        })
    }
}

/// The values that the file has set so far.
#[derive(Default)]
pub struct Values([Option<Points>; AllocatedBye as usize + 1]);

impl Values {
    /// Takes keys and points in turn: `W 3.0 D 1.0`, or `W=3 D=1`.
    pub fn set(&mut self, text: &str) -> Result<(), Fault> {
        let mut rest = text.trim();
        while !rest.is_empty() {
            let (key, after) = split_at_first(rest, |c| !c.is_ascii_alphabetic());
            let kinds = Kind::named(&key.to_ascii_uppercase())
                .ok_or_else(|| Fault::unreadable(Field::KindOfResult, rest))?;
            let after = after.trim_start_matches([' ', '\t', '=']);
            let (value, after) = split_at_first(after, char::is_whitespace);
            let points = columns::points(value)?;
            kinds.iter().for_each(|&kind| self.0[kind as usize] = Some(points));
            rest = after.trim_start();
        }
        Ok(())
    }

    /// In XXS the bye keeps its one point when a win is given more.
    pub fn keep_bye(&mut self) {
        self.0[AllocatedBye as usize].get_or_insert(Points::ONE);
    }

    pub fn forget_bye(&mut self) {
        self.0[AllocatedBye as usize] = None;
    }

    fn get(&self, kind: Kind) -> Points {
        self.0[kind as usize].unwrap_or_else(|| match kind {
            WhiteWin | BlackWin | ForfeitWin | FullBye => Points::ONE,
            WhiteDraw | BlackDraw | HalfBye => Points::HALF,
            WhiteLoss | BlackLoss | ForfeitLoss | ZeroBye => Points::ZERO,
            AllocatedBye => self.get(WhiteWin),
        })
    }

    /// The scoring that gives each of the file's `entries` its value.
    pub fn scoring(&self, entries: impl Iterator<Item = Entry> + Clone) -> Result<Scoring, Fault> {
        let has_absence = entries.clone().any(|entry| entry == Entry::Bye(ByeKind::Absent));
        let scoring = Scoring {
            absence: self.get(if has_absence { ZeroBye } else { ForfeitLoss }),
            bye: self.get(AllocatedBye),
            ..Scoring::new(self.get(WhiteWin), self.get(WhiteDraw), self.get(WhiteLoss))
        };
        let is_met = |entry: Entry| {
            Kind::of(entry).is_none_or(|kind| self.get(kind) == entry.points(&scoring))
        };
        match (scoring.is_sound(), entries.into_iter().all(is_met)) {
            (false, _) => Err(Fault::UnsoundScoring),
            (_, false) => Err(Fault::UnevenScoring),
            _ => Ok(scoring),
        }
    }
}

fn split_at_first(text: &str, is_end: impl Fn(char) -> bool) -> (&str, &str) {
    text.split_at(text.find(is_end).unwrap_or(text.len()))
}
