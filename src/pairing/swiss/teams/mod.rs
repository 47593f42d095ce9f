//! FIDE's Swiss system for teams, C.04.6, edition of 1 February 2026. Numbers in comments are its
//! articles. Where the text leaves a choice, this makes the one that FIDE's checker Gacrux makes.
//!
//! The bye is given first. Then the teams on the highest score pull up as many lower teams as they
//! need, that bracket is paired, and so on down. Colour never forbids a match.

mod bracket;
mod colours;
mod team;
mod upfloaters;

use std::cmp::Reverse;

pub use colours::{ColourRule, Colours, Preferences, Wish};
pub(super) use team::Field;
pub(super) use upfloaters::Choice;

use super::{NoPairing, Pairing, Position};
use crate::matching::{Matching, Sieve};
use crate::model::Points;
use crate::sorting::Sort;

pub fn pair(position: &Position, colours: Colours) -> Result<Pairing, NoPairing> {
    let field = Field::new(position, colours);
    Ok(field.pairing(&field.steps()?))
}

/// How a round came about.
pub(super) struct Steps {
    pub bye: Option<usize>,
    pub brackets: Vec<Bracket>,
}

pub(super) struct Bracket {
    /// The score of the residents.
    pub score: Points,
    /// The teams that were unpaired when its turn came, in starting order.
    pub unpaired: Vec<usize>,
    pub choice: Choice,
    /// The residents and the upfloaters, in starting order.
    pub members: Vec<usize>,
    pub pairs: Vec<[usize; 2]>,
}

impl Field<'_> {
    pub fn steps(&self) -> Result<Steps, NoPairing> {
        let mut unpaired = Vec::from_iter(self.position.present());
        let bye = if unpaired.len() % 2 == 1 { Some(self.bye(&unpaired)?) } else { None };
        unpaired.retain(|&team| Some(team) != bye);
        let mut brackets = Vec::new();
        while let Some(score) = unpaired.iter().map(|&team| self.teams[team].score).max() {
            let choice = self.upfloaters(&unpaired, score, None).ok_or(NoPairing)?;
            let (members, rest): (Vec<usize>, Vec<usize>) = unpaired.iter().partition(|team| {
                self.teams[**team].score == score || choice.upfloaters.contains(team)
            });
            let (pairs, _) = self.pair_bracket(&members, score, None).ok_or(NoPairing)?;
            let unpaired = std::mem::replace(&mut unpaired, rest);
            brackets.push(Bracket { score, unpaired, choice, members, pairs });
        }
        Ok(Steps { bye, brackets })
    }

    /// 3.4: the lowest score, then the most matches played, then the largest number.
    pub fn bye_order(&self, team: usize) -> impl Ord + use<> {
        (self.teams[team].score, Reverse(self.teams[team].history.len()), Reverse(team))
    }

    fn bye(&self, present: &[usize]) -> Result<usize, NoPairing> {
        let mut allowed = present.to_vec();
        allowed.retain(|&team| self.teams[team].may_have_bye);
        allowed.order_by_key(|&team| self.bye_order(team));
        let leaves_a_pairing = |&bye: &usize| {
            let rest = Vec::from_iter(present.iter().copied().filter(|&team| team != bye));
            Matching::maximum(&self.position.possible_games(&rest)).is_perfect()
        };
        allowed.into_iter().find(leaves_a_pairing).ok_or(NoPairing)
    }

    /// The matches stand by the higher score, the sum of the scores, and the smaller number.
    pub fn pairing(&self, steps: &Steps) -> Pairing {
        let mut pairs = Vec::from_iter(steps.brackets.iter().flat_map(|own| &own.pairs).copied());
        pairs.order_by_key(|&[a, b]| {
            let (first, second) = (self.teams[a].score, self.teams[b].score);
            (Reverse(first.max(second)), Reverse(first + second), a.min(b))
        });
        let boards = pairs.into_iter().map(|pair| self.allocate(pair).0);
        Pairing { boards: boards.collect(), bye: steps.bye }
    }

    /// All the ways to pair these teams, or those in which the `forced` two meet. A vertex is an
    /// index in `teams`.
    fn sieve(&self, teams: &[usize], forced: Option<[usize; 2]>) -> Option<Sieve> {
        let mut graph = self.position.possible_games(teams);
        if let Some(pair) = forced {
            let [u, v] = pair.map(|team| teams.binary_search(&team).ok());
            let (u, v) = u.zip(v)?;
            (0..teams.len()).filter(|&other| other != v).for_each(|other| graph.cut(u, other));
        }
        Sieve::new(graph)
    }
}

/// Keeps the pairings with the fewest matches that are `faulty`, and returns how many that is. The
/// fault may depend only on the `class` of each of the two teams.
fn fewest(
    sieve: &mut Sieve,
    class: &dyn Fn(usize) -> i64,
    faulty: &dyn Fn(i64, i64) -> bool,
) -> usize {
    let is_faulty = |u, v| faulty(class(u), class(v)) || faulty(class(v), class(u));
    let kinds = sieve.kinds(|vertex| Some(class(vertex)));
    sieve.minimise(&kinds, |u, v| is_faulty(u, v).into());
    sieve.edges().filter(|&(u, v)| is_faulty(u, v)).count()
}
