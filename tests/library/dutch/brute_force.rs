//! Every candidate of every bracket, generated in the order of articles 3 and 4 and judged whole.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::ops::Range;

use quadrille::pairing::swiss::{NoPairing, Pairing};

use super::rules::{Pair, Player, Round, unpaired};

/// One entry for each criterion, a count being a list of one. Less is better.
type Quality = Vec<Vec<i32>>;

pub fn pair(round: &Round) -> Result<Pairing, NoPairing> {
    let mut searches = round.bye_scores().into_iter().map(|score| Search::new(round, score));
    let search = searches.find(|it| it.completable.last() == Some(&true)).ok_or(NoPairing)?;
    Ok(round.pair(|moved_down, residents| search.best(moved_down, residents)))
}

struct Search<'a> {
    round: &'a Round<'a>,
    bye_score: Option<i32>,
    /// By set of players, a bit for each rank.
    completable: Vec<bool>,
}

struct Candidate {
    pairs: Vec<Pair>,
    floaters: Vec<usize>,
}

impl<'a> Search<'a> {
    fn new(round: &'a Round, bye_score: Option<i32>) -> Search<'a> {
        let all = round.players.len();
        let mut completable = vec![false; 1 << all];
        completable[0] = true;
        for (rank, player) in round.players.iter().enumerate() {
            completable[1 << rank] = player.may_have_bye && Some(player.score) == bye_score;
        }
        let pairs = subsets(&Vec::from_iter(0..all), 2).into_iter().map(|it| (it[0], it[1]));
        for (a, b) in pairs.filter(|&pair| round.may_meet(pair)) {
            let both = 1 << a | 1 << b;
            for set in (0..1 << all).filter(|set| set & both == 0) {
                completable[set | both] |= completable[set];
            }
        }
        Search { round, bye_score, completable }
    }

    /// Article 3.8: the best, and of equals the first.
    fn best(&self, moved_down: &[usize], residents: Range<usize>) -> Vec<Pair> {
        let mut outlooks = BTreeMap::new();
        let quality = |candidate: &Candidate| {
            let outlook = outlooks
                .entry(candidate.floaters.clone())
                .or_insert_with(|| self.outlook(&candidate.floaters, residents.end));
            let own = self.floating(&candidate.floaters);
            [own, outlook.clone(), self.lesser_criteria(candidate, residents.start)].concat()
        };
        let candidates = self.candidates(moved_down, residents.clone());
        candidates.into_iter().min_by_key(quality).expect("the round is completable").pairs
    }

    /// C6 and C7.
    fn floating(&self, floaters: &[usize]) -> Quality {
        let scores = floaters.iter().map(|&rank| self.round.players[rank].score);
        vec![vec![floaters.len() as i32], list(scores)]
    }

    /// C8.
    fn outlook(&self, floaters: &[usize], next: usize) -> Quality {
        let candidates = self.candidates(floaters, self.round.scoregroup(next));
        candidates.iter().map(|it| self.floating(&it.floaters)).min().expect("C4 holds")
    }

    /// C9 to C21.
    fn lesser_criteria(&self, Candidate { pairs, floaters }: &Candidate, first: usize) -> Quality {
        let player = |rank: usize| &self.round.players[rank];
        let score = player(first).score;
        let mut quality = vec![match floaters[..] {
            [only] if Some(score) <= self.bye_score => vec![player(only).unplayed],
            _ => vec![0],
        }];
        let colours = Vec::from_iter(pairs.iter().map(|&pair| self.round.colour_faults(pair)));
        quality.extend((0..4).map(|criterion| vec![colours.iter().map(|it| it[criterion]).sum()]));

        let down_again = |ago: usize| {
            let floaters = floaters.iter().map(|&rank| player(rank));
            floaters.filter(move |it| it.floated_down[ago]).map(|it: &Player| it.score)
        };
        let up_again = |ago: usize| {
            let again = pairs.iter().filter(move |&&(a, b)| a < first && player(b).floated_up[ago]);
            again.map(|&(a, _)| player(a).score - score)
        };
        for ago in 0..2 {
            quality.push(vec![down_again(ago).filter(|&it| it == score).count() as i32]);
            quality.push(vec![up_again(ago).count() as i32]);
        }
        for ago in 0..2 {
            quality.push(list(down_again(ago).filter(|&it| it > score)));
            quality.push(list(up_again(ago)));
        }
        quality
    }

    /// Those with the most pairs that C1 to C5 allow, in the order of generation.
    fn candidates(&self, moved_down: &[usize], residents: Range<usize>) -> Vec<Candidate> {
        let lower = (1 << self.round.players.len()) - (1 << residents.end);
        let residents = Vec::from_iter(residents);
        let candidate = |pairs: Vec<Pair>| {
            let floaters = unpaired(moved_down.iter().chain(&residents).copied(), &pairs);
            let rest = floaters.iter().fold(lower, |set, rank| set | 1usize << rank);
            self.completable[rest].then_some(Candidate { pairs, floaters })
        };
        let with = |pairs| {
            let all = self.heterogeneous(moved_down, &residents, pairs);
            Vec::from_iter(all.into_iter().filter_map(candidate))
        };
        (0..=residents.len()).rev().map(with).find(|found| !found.is_empty()).unwrap_or_default()
    }

    /// Articles 3.7 and 4.4.
    fn heterogeneous(&self, moved: &[usize], residents: &[usize], pairs: usize) -> Vec<Vec<Pair>> {
        let mut all = Vec::new();
        let fits = |&paired: &usize| 2 * pairs - paired <= residents.len();
        for s1 in (0..=pairs).rev().filter(fits).flat_map(|paired| subsets(moved, paired)) {
            for upper in self.transpositions(&s1, residents) {
                let remainder = unpaired(residents.iter().copied(), &upper);
                for (s1, s2) in exchanges(&remainder, pairs - upper.len()) {
                    let lower = self.transpositions(&s1, &s2);
                    all.extend(lower.iter().map(|lower| [&upper[..], lower].concat()));
                }
            }
        }
        all
    }

    /// Article 4.2, leaving out those in which two players may not meet.
    fn transpositions(&self, s1: &[usize], s2: &[usize]) -> Vec<Vec<Pair>> {
        let Some((&a, s1)) = s1.split_first() else { return vec![Vec::new()] };
        let pairs = s2.iter().map(|&b| (a.min(b), a.max(b)));
        let starting_with = |pair| {
            let rests = self.transpositions(s1, &unpaired(s2.iter().copied(), &[pair]));
            rests.into_iter().map(move |rest| [vec![pair], rest].concat())
        };
        pairs.filter(|&pair| self.round.may_meet(pair)).flat_map(starting_with).collect()
    }
}

/// Article 4.3: S1 and S2 as they are at first, and then after each exchange.
fn exchanges(players: &[usize], pairs: usize) -> Vec<(Vec<usize>, Vec<usize>)> {
    let numbers = Vec::from_iter(0..players.len());
    let mut new_s1s = subsets(&numbers, pairs);
    new_s1s.sort_by_cached_key(|s1| {
        let leaving = Vec::from_iter((0..pairs).rev().filter(|number| !s1.contains(number)));
        let entering = Vec::from_iter(s1.iter().copied().filter(|&number| number >= pairs));
        let difference = entering.iter().sum::<usize>() - leaving.iter().sum::<usize>();
        (leaving.len(), difference, Reverse(leaving), entering)
    });
    let split = |s1: Vec<usize>| {
        let s1 = Vec::from_iter(s1.into_iter().map(|number| players[number]));
        players.iter().partition(|player| s1.contains(player))
    };
    new_s1s.into_iter().map(split).collect()
}

/// In dictionary order.
fn subsets(items: &[usize], size: usize) -> Vec<Vec<usize>> {
    if size == 0 {
        return vec![Vec::new()];
    }
    let starting_at = |first: usize| {
        let rests = subsets(&items[first + 1..], size - 1);
        rests.into_iter().map(move |rest| [vec![items[first]], rest].concat())
    };
    (0..items.len()).flat_map(starting_at).collect()
}

fn list(values: impl Iterator<Item = i32>) -> Vec<i32> {
    let mut values = Vec::from_iter(values);
    values.sort_by_key(|&value| Reverse(value));
    values
}
