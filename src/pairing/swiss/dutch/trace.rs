//! A round paired with its reasons kept. Players are named by their index in the starting order.

use super::bracket::{Bracket, Candidate, Sight};
use super::colours::allocate;
use super::criteria::{CRITERIA, Criterion, Rule, Value};
use super::field::Field;
use super::player::Player;
use crate::model::Points;
use crate::pairing::swiss::{NoPairing, Pairing, Position};

#[derive(Clone, Debug)]
pub struct Trace {
    /// Those present, by rank.
    pub players: Vec<Player>,
    /// C5: the lowest score that can have the bye, if the field is odd.
    pub bye_score: Option<Points>,
    /// The brackets stand in order from the top.
    pub brackets: Vec<BracketTrace>,
    pub pairing: Pairing,
}

/// Each list of players is in order of rank.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BracketTrace {
    /// The score of the bracket's residents.
    pub score: Points,
    pub moved_down: Vec<usize>,
    pub residents: Vec<usize>,
    pub pairs: Vec<[usize; 2]>,
    pub downfloaters: Vec<usize>,
    /// One for each row of [`CRITERIA`].
    pub values: Vec<Value>,
}

/// Pairs the round. With `forced`, pairs it as well as can be if those two must meet; that fails
/// if one is absent, if they may not meet, or if the others cannot then be paired.
pub fn trace(position: &Position, forced: Option<[usize; 2]>) -> Result<Trace, NoPairing> {
    let mut field = Field::new(position, forced)?;
    let mut brackets = Vec::new();
    // C8 has a value only if the next scoregroup is in sight.
    let pairing = super::run(&mut field, Sight::NextScoregroup, &mut |field, bracket, best| {
        brackets.push(BracketTrace::new(field, bracket, best));
    });
    Ok(Trace { players: field.players, bye_score: field.bye_score, brackets, pairing })
}

impl BracketTrace {
    fn new(field: &Field, bracket: &Bracket, best: &Candidate) -> BracketTrace {
        let entrant = |rank: usize| field.players[rank].entrant;
        BracketTrace {
            score: bracket.score(field),
            moved_down: bracket.moved_down.iter().copied().map(entrant).collect(),
            residents: bracket.residents.clone().map(entrant).collect(),
            pairs: best.pairs.iter().map(|&(a, b)| [a, b].map(entrant)).collect(),
            downfloaters: best.downfloaters.iter().copied().map(entrant).collect(),
            values: CRITERIA.iter().map(|it| value(it, field, bracket, best)).collect(),
        }
    }
}

fn value(criterion: &Criterion, field: &Field, bracket: &Bracket, best: &Candidate) -> Value {
    let player = |&rank: &usize| &field.players[rank];
    let (measure, score) = (criterion.measure, bracket.score(field));
    let pairs = best.pairs.iter().map(|(a, b)| (player(a), player(b)));
    let downfloaters = best.downfloaters.iter().map(player);
    match criterion.rule {
        Rule::Downfloater(rule) => measure.of(downfloaters.filter_map(|it| rule(it, score))),
        Rule::NextDownfloater(rule) => {
            measure.of(best.next_downfloaters.iter().map(player).filter_map(rule))
        }
        Rule::Bye(rule) => {
            let has_bye = bracket.holds_bye(field) && best.downfloaters.len() == 1;
            measure.of(downfloaters.filter(|_| has_bye).filter_map(rule))
        }
        Rule::Colours(rule) => {
            let initial = field.position.initial_colour;
            measure.of(pairs.filter_map(|(a, b)| rule(allocate(a, b, initial).0)))
        }
        Rule::Upfloater(rule) => {
            let uneven = pairs.filter(|(higher, _)| higher.score > score);
            measure.of(uneven.filter_map(|(higher, resident)| rule(resident, higher.score - score)))
        }
    }
}
