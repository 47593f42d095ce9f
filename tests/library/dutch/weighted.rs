//! The general method, with no shortcut: each bracket is a cheapest perfect matching of all who are
//! unpaired. An edge's cost has a digit for each criterion and each step of the order of generation.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::ops::Range;

use quadrille::matching::{Digits, weighted};
use quadrille::pairing::swiss::{NoPairing, Pairing};

use super::rules::{Pair, Round, unpaired};

/// Digits are packed into so many words, each with room to spare for the duals.
const WORDS: usize = 16;
const WORD_LIMIT: i64 = 1 << 48;

/// The most significant first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Digit {
    /// A criterion's number, and for a list the score that is counted.
    Criterion(usize, Reverse<i32>),
    InLimbo(usize),
    OpponentOfMovedDown(usize),
    Exchanged,
    SumOfS1,
    StaysInS1(Reverse<usize>),
    StaysInS2(usize),
    Opponent(usize),
}

type Costs = Vec<(Digit, i32)>;

pub fn pair(round: &Round) -> Result<Pairing, NoPairing> {
    let is_completable = |&bye_score: &Option<i32>| {
        let bracket = Bracket { round, bye_score, moved_down: &[], residents: 0..0 };
        bracket.cheapest(&[], |_| Costs::new()).is_some()
    };
    let bye_score = round.bye_scores().into_iter().find(is_completable).ok_or(NoPairing)?;
    Ok(round.pair(|moved_down, residents| {
        Bracket { round, bye_score, moved_down, residents }.best().expect("C4 held")
    }))
}

struct Bracket<'a> {
    round: &'a Round<'a>,
    bye_score: Option<i32>,
    moved_down: &'a [usize],
    residents: Range<usize>,
}

impl Bracket<'_> {
    fn best(&self) -> Option<Vec<Pair>> {
        let Range { start, end } = self.residents;
        let games = self.cheapest(&[], |edge| self.criteria(edge, false))?.len();
        let one_floats = self.moved_down.len() + self.residents.len() == 2 * games + 1;
        let criteria = |edge| self.criteria(edge, one_floats);

        let mut pairs = self.cheapest(&[], |(a, b)| {
            let order = match b < end {
                true => (Digit::OpponentOfMovedDown(a), b as i32),
                false => (Digit::InLimbo(a), 1),
            };
            criteria((a, b)).into_iter().chain((a < start).then_some(order)).collect()
        })?;
        pairs.retain(|&(a, _)| a < start);

        let remainder = unpaired(start..end, &pairs);
        let order = |edge| remainder_order(&remainder, games - pairs.len(), edge);
        let rest = self.cheapest(&pairs, |edge| [criteria(edge), order(edge)].concat())?;
        Some([pairs, rest].concat())
    }

    /// The rank after the last player's stands for the bye.
    fn criteria(&self, (a, b): Pair, one_floats: bool) -> Costs {
        let (players, Range { start, end }) = (&self.round.players, self.residents.clone());
        let (first, next_end) = (&players[a], self.round.scoregroup(end).end);
        let count = |number, faults: i32| (Digit::Criterion(number, Reverse(i32::MAX)), faults);
        let list = |number| (Digit::Criterion(number, Reverse(first.score)), 1);
        let mut costs = Costs::new();
        if b < end {
            let colours = (10..).zip(self.round.colour_faults((a, b)));
            costs.extend(colours.map(|(number, faults)| count(number, faults)));
            for ago in (0..2).filter(|&ago| a < start && players[b].floated_up[ago]) {
                costs.extend([count(15 + 2 * ago, 1), list(19 + 2 * ago)]);
            }
        } else if a < end {
            costs.extend([count(6, 1), list(7)]);
            costs.extend((one_floats && b == players.len()).then(|| count(9, first.unplayed)));
            for ago in (0..2).filter(|&ago| first.floated_down[ago]) {
                costs.push(if a < start { list(18 + 2 * ago) } else { count(14 + 2 * ago, 1) });
            }
        }
        if a < next_end && next_end <= b {
            costs.extend([count(8, 1), list(8)]);
        }
        costs
    }

    /// The bracket's pairs, besides the `fixed` ones, in a cheapest way to complete the round.
    fn cheapest(&self, fixed: &[Pair], costs: impl Fn(Pair) -> Costs) -> Option<Vec<Pair>> {
        let (players, Range { start, end }) = (&self.round.players, self.residents.clone());
        let lower = start..players.len().next_multiple_of(2);
        let ranks = unpaired(self.moved_down.iter().copied().chain(lower), fixed);
        let joins = |a: usize, b: usize| match b == players.len() {
            true => players[a].may_have_bye && Some(players[a].score) == self.bye_score,
            false => b >= start && self.round.may_meet((a, b)),
        };
        let mut neighbours = vec![Vec::new(); ranks.len()];
        let mut table = vec![vec![Costs::new(); ranks.len()]; ranks.len()];
        for u in 0..ranks.len() {
            for v in (u + 1..ranks.len()).filter(|&v| joins(ranks[u], ranks[v])) {
                neighbours[u].push(v);
                neighbours[v].push(u);
                table[u][v] = costs((ranks[u], ranks[v]));
            }
        }
        let table = pack(&table);
        let mates = weighted::solve(&neighbours, |u, v| table[u.min(v)][u.max(v)])?.mates;
        let pairs = mates.iter().enumerate().map(|(u, &v)| (ranks[u], ranks[v]));
        Some(pairs.filter(|&(a, b)| a < b && b < end).collect())
    }
}

/// Articles 4.2 and 4.3 as a key to sort by. S1 is taken to hold the higher player of each pair.
fn remainder_order(remainder: &[usize], pairs: usize, (a, b): Pair) -> Costs {
    let [a, b] = [a, b].map(|rank| remainder.binary_search(&rank).ok());
    let stays_in_s2 = |number: Option<usize>| Some((Digit::StaysInS2(number?), 1));
    let (Some(higher), Some(lower)) = (a, b) else {
        return Vec::from_iter(stays_in_s2(a.or(b).filter(|&number| number >= pairs)));
    };
    let mut costs = vec![(Digit::SumOfS1, higher as i32), (Digit::Opponent(higher), lower as i32)];
    costs.push((
        if higher < pairs { Digit::StaysInS1(Reverse(higher)) } else { Digit::Exchanged },
        1,
    ));
    costs.extend(stays_in_s2(b.filter(|&number| number >= pairs)));
    costs
}

/// Gives each digit a radix above all that a matching can add up in it.
fn pack(table: &[Vec<Costs>]) -> Vec<Vec<Digits<WORDS>>> {
    let mut radixes = BTreeMap::new();
    for row in table {
        let mut largest = BTreeMap::new();
        for &(digit, value) in row.iter().flatten() {
            largest.entry(digit).and_modify(|it| *it = value.max(*it)).or_insert(value);
        }
        largest.into_iter().for_each(|(digit, value)| *radixes.entry(digit).or_insert(1) += value);
    }
    let (mut places, mut word, mut unit) = (BTreeMap::new(), WORDS - 1, 1);
    for (digit, radix) in radixes.into_iter().rev() {
        if unit * i64::from(radix) > WORD_LIMIT {
            (word, unit) = (word - 1, 1);
        }
        places.insert(digit, (word, unit));
        unit *= i64::from(radix);
    }
    let packed = |costs: &Costs| {
        let mut words = [0; WORDS];
        for (digit, value) in costs {
            let (word, unit) = places[digit];
            words[word] += unit * i64::from(*value);
        }
        Digits(words)
    };
    table.iter().map(|row| row.iter().map(packed).collect()).collect()
}
