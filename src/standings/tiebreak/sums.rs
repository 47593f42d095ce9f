//! Each tie-break as terms, round by round. The value is worked out from the very terms that are
//! shown, so the two cannot disagree.

use super::field::{Field, Turn};
use super::value::PARTS;
use super::{Code, Tiebreak, Value};
use crate::elo::{self, Played};
use crate::model::{Colour, Points, RoundIndex, Score};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Note {
    /// 16.4: an unplayed round counts as a game against a dummy.
    Bye,
    Forfeit,
    /// 16.3: the opponent's last rounds were missed, and count as draws.
    Adjusted,
    Unplayed,
    /// Koya: the opponent scored too little.
    BelowLimit,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Term {
    pub round: usize,
    /// The score that `value` is a multiple of, or is held against.
    pub base: Option<Points>,
    /// `None` if the round has no part in it.
    pub value: Option<Value>,
    pub note: Option<Note>,
    pub is_cut: bool,
    is_voluntary: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sum {
    pub terms: Vec<Term>,
    /// The sum of the terms that count, and how many they are.
    pub total: (Value, usize),
    pub value: Option<Value>,
}

impl Term {
    pub(super) fn new(round: usize, value: Option<Value>) -> Term {
        Term {
            round,
            base: None,
            value,
            note: value.is_none().then_some(Note::Unplayed),
            is_cut: false,
            is_voluntary: false,
        }
    }
}

/// Articles 14 and 16.5: a voluntary round goes first, unless that would gain by it.
fn cut(terms: &mut [Term], tiebreak: Tiebreak) {
    let left = |terms: &[Term]| {
        Vec::from_iter((0..terms.len()).filter(|&i| terms[i].value.is_some() && !terms[i].is_cut))
    };
    for _ in 0..tiebreak.cut {
        let left = left(terms);
        let Some(&lowest) = left.iter().min_by_key(|&&i| (terms[i].base, terms[i].value)) else {
            return;
        };
        let voluntary = left
            .into_iter()
            .filter(|&i| terms[i].is_voluntary)
            .min_by_key(|&i| (terms[i].value, terms[i].base));
        terms[voluntary.filter(|&i| terms[i].value >= terms[lowest].value).unwrap_or(lowest)]
            .is_cut = true;
    }
    for _ in 0..tiebreak.cut * usize::from(tiebreak.median) {
        let Some(highest) =
            left(terms).into_iter().max_by_key(|&i| (terms[i].base, terms[i].value))
        else {
            return;
        };
        terms[highest].is_cut = true;
    }
}

impl Field {
    pub fn values(&self, tiebreak: Tiebreak) -> Vec<Option<Value>> {
        let others = self.groundwork(tiebreak);
        (0..self.turns.len()).map(|player| self.work_out(tiebreak, player, &others).value).collect()
    }

    pub fn sums(&self, tiebreak: Tiebreak, players: &[usize]) -> Vec<Sum> {
        let others = self.groundwork(tiebreak);
        players.iter().map(|&player| self.work_out(tiebreak, player, &others)).collect()
    }

    /// For each player, the figure that a tie-break takes from an opponent.
    fn groundwork(&self, tiebreak: Tiebreak) -> Vec<Option<Value>> {
        let of = |code| self.values(Tiebreak { code, fore: false, ..tiebreak });
        match tiebreak.code {
            Code::Aob => of(if tiebreak.fore { Code::Fb } else { Code::Bh }),
            Code::Apro => of(Code::Tpr),
            Code::Appo => of(Code::Ptp),
            Code::Ks => vec![Some(self.koya_limit(tiebreak)); self.turns.len()],
            code if code.takes('U') => self
                .ratings
                .iter()
                .map(|rating| Some(Value::whole(rating.or(tiebreak.unrated)?.into())))
                .collect(),
            _ => Vec::new(),
        }
    }

    /// 9.2: half of what can be scored. Part-way through a cycle, everyone counts as having played.
    pub fn koya_limit(&self, tiebreak: Tiebreak) -> Value {
        let games = self
            .turns
            .iter()
            .map(|turns| turns.iter().filter(|turn| turn.opponent.is_some()).count());
        let mut games = games.filter(|&games| games > 0);
        let first = games.next().unwrap_or(0);
        let most = if !self.is_swiss && games.all(|games| games == first) {
            first
        } else {
            self.turns[0].len()
        };
        Value {
            parts: (Value::from(self.scoring.win).parts * most as i64
                + i64::from(tiebreak.limit) * PARTS)
                / 2,
            count: 1,
        }
    }

    fn work_out(&self, tiebreak: Tiebreak, player: usize, others: &[Option<Value>]) -> Sum {
        if tiebreak.code == Code::Fb {
            return self.fore().work_out(Tiebreak { code: Code::Bh, ..tiebreak }, player, others);
        }
        let terms = (0..self.turns[player].len())
            .filter_map(|round| self.term(tiebreak, player, round, others));
        let mut terms = Vec::from_iter(terms);
        match tiebreak.code {
            Code::Ps => terms.iter_mut().take(tiebreak.cut).for_each(|term| term.is_cut = true),
            _ => cut(&mut terms, tiebreak),
        }
        let counted = terms.iter().filter(|term| !term.is_cut).filter_map(|term| term.value);
        let (sum, count) =
            counted.fold((Value::ZERO, 0), |(sum, count), value| (sum.plus(value), count + 1));
        let whole = |value: Value| (value.parts / PARTS) as i32;
        let games = || {
            let game = |term: &Term| {
                let score = elo::worth(self.turns[player][term.round].score?);
                Some(Played {
                    round: RoundIndex::new(term.round),
                    opponent: whole(term.value?),
                    score,
                })
            };
            Vec::from_iter(terms.iter().filter_map(game))
        };
        let rating = |rating: Option<i32>| rating.map(|rating| Value::whole(rating.into()));
        let value = match tiebreak.code {
            Code::Tpn => Some(Value::whole(player as i64 + 1)),
            Code::Rtng => others[player],
            Code::Aob => (count > 0).then(|| sum.over(count)),
            Code::Aro | Code::Apro | Code::Appo => {
                rating((count > 0).then(|| elo::rounded(whole(sum), count as i32)))
            }
            Code::Tpr => rating(elo::performance(&games())),
            Code::Ptp => rating(elo::perfect_performance(&games())),
            _ => Some(sum),
        };
        Sum { terms, total: (sum, count), value }
    }

    fn term(
        &self,
        tiebreak: Tiebreak,
        player: usize,
        round: usize,
        others: &[Option<Value>],
    ) -> Option<Term> {
        let (turn, scoring) = (self.turns[player][round], &self.scoring);
        let count = |holds: bool| Term::new(round, Some(Value::whole(holds.into())));
        let if_played =
            |holds: bool| if turn.score.is_some() { count(holds) } else { Term::new(round, None) };
        let (has_won, had_black) =
            (turn.score == Some(Score::Win), turn.colour == Some(Colour::Black));
        Some(match tiebreak.code {
            Code::Win => count(turn.points == scoring.win),
            Code::Won => if_played(has_won),
            Code::Bpg => if_played(had_black),
            Code::Bwg => if_played(has_won && had_black),
            Code::Rep => count(!turn.is_voluntary),
            Code::Ps => Term::new(
                round,
                Some(
                    self.turns[player][..=round]
                        .iter()
                        .map(|turn| turn.points)
                        .sum::<Points>()
                        .into(),
                ),
            ),
            Code::Std => {
                let against =
                    turn.met().map_or(scoring.draw, |opponent| self.turns[opponent][round].points);
                Term::new(round, Some(Value::whole(1 + turn.points.cmp(&against) as i64).over(2)))
            }
            Code::Bh | Code::Sb => self.element(tiebreak, player, round, turn),
            Code::Ks => turn.opponent.map_or(Term::new(round, None), |opponent| {
                let counts = Some(self.scores[opponent].into()) >= others[opponent];
                Term {
                    base: Some(self.scores[opponent]),
                    note: (!counts).then_some(Note::BelowLimit),
                    ..Term::new(round, counts.then(|| turn.points.into()))
                }
            }),
            Code::Aob | Code::Aro | Code::Tpr | Code::Ptp | Code::Apro | Code::Appo => {
                Term::new(round, turn.met().and_then(|opponent| others[opponent]))
            }
            // The others have no terms, or are made of these.
            _ => return None,
        })
    }

    /// A round of Buchholz or Sonneborn-Berger (15.2 and 16.4).
    fn element(&self, tiebreak: Tiebreak, player: usize, round: usize, turn: Turn) -> Term {
        let own = self.scores[player];
        let (base, note) = match turn.opponent {
            None if !self.is_swiss => return Term::new(round, None),
            None => {
                let all_drawn = self.scoring.draw.times(self.turns[player].len());
                (own.min(all_drawn), Some(Note::Bye))
            }
            Some(opponent) if turn.is_forfeit && self.is_swiss && !tiebreak.forfeits => {
                (own.min(self.adjusted[opponent]), Some(Note::Forfeit))
            }
            Some(opponent) => (
                self.adjusted[opponent],
                (self.adjusted[opponent] != self.scores[opponent]).then_some(Note::Adjusted),
            ),
        };
        let factor = if tiebreak.code == Code::Sb { turn.points } else { Points::ONE };
        let value = Value {
            parts: i64::from(base.hundredths()) * i64::from(factor.hundredths()),
            count: 1,
        };
        Term {
            round,
            base: Some(base),
            value: Some(value),
            note,
            is_cut: false,
            is_voluntary: turn.is_voluntary && matches!(note, Some(Note::Bye | Note::Forfeit)),
        }
    }
}
