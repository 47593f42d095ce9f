//! Scores and floats as the pairing of a round counts them.

use std::cmp::Ordering;

use crate::model::{ByeKind, Entry, Points, RoundIndex};
use crate::tournament::Tournament;
use crate::tournament::systems::Shape;

/// Every player's points before a round as its pairing counts them: a game still out is a draw.
pub fn scores_before(event: &Tournament, round: RoundIndex) -> Vec<Points> {
    if event.team_scores.is_some() {
        return event.tallies(round).into_iter().map(|tally| tally.primary).collect();
    }
    let score = |record: Vec<Entry>| {
        record
            .iter()
            .take(round.index())
            .map(|entry| entry.for_pairing().points(&event.scoring))
            .sum()
    };
    event.records().into_iter().map(score).collect()
}

/// The scores that stand beside the names in a round's pairings. Only a Swiss has them, from its
/// second round.
pub fn pairing_scores(event: &Tournament, round: RoundIndex) -> Vec<Points> {
    match event.shape() {
        Shape::RoundByRound(_) if round > RoundIndex::FIRST && event.keizer().is_none() => {
            scores_before(event, round)
        }
        Shape::Fixed(_) | Shape::Matches(_) | Shape::RoundByRound(_) | Shape::Bracket(_) => {
            Vec::new()
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Float {
    Down,
    Up,
}

/// A player's float in each round of a Swiss (C.04.3, 1.4), by the scores that paired it.
pub fn floats(event: &Tournament, player: usize) -> Vec<Option<Float>> {
    let rules = match event.shape() {
        Shape::RoundByRound(rules) if !rules.is_keizer() && !rules.two_games => rules,
        Shape::Fixed(_) | Shape::Matches(_) | Shape::RoundByRound(_) | Shape::Bracket(_) => {
            return Vec::new();
        }
    };
    let (records, scoring) = (event.records(), &event.scoring);
    let score = |player: usize, round: usize| -> Points {
        let boosts = rules.boosts.iter().filter(|boost| {
            boost.rounds.contains(&round) && boost.players.contains(&event.players[player].id)
        });
        records[player][..round]
            .iter()
            .map(|entry| entry.for_pairing().points(scoring))
            .chain(boosts.map(|boost| boost.points))
            .sum()
    };
    let float = |(round, entry): (usize, &Entry)| match entry.for_pairing().played() {
        None => (*entry == Entry::Bye(ByeKind::Allocated) || entry.points(scoring) > scoring.loss)
            .then_some(Float::Down),
        Some((opponent, _)) => match score(player, round).cmp(&score(opponent, round)) {
            Ordering::Greater => Some(Float::Down),
            Ordering::Less => Some(Float::Up),
            Ordering::Equal => None,
        },
    };
    records[player].iter().enumerate().map(float).collect()
}
