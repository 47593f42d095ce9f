//! Keeps team-mates apart where that costs nothing else. Players with the same score and the same
//! colour exchange opponents, so nobody floats for it and no colour changes.

use std::collections::BTreeMap;

use super::{Pairing, Position};
use crate::matching::{Digits, weighted};
use crate::model::{ByColour, Colour, Points};

/// How many boards up or down a player may go, which keeps a field of thousands quick.
const REACH: usize = 60;

/// The pairing with the fewest games between team-mates, and of those the one nearest to this.
pub fn part(position: &Position, mut pairing: Pairing) -> Pairing {
    if position.avoided.is_empty() {
        return pairing;
    }
    let mut teams = vec![None; position.entrants.len()];
    for (team, players) in position.avoided.iter().enumerate() {
        players.iter().for_each(|&player| teams[player] = Some(team));
    }
    for moving in [Colour::Black, Colour::White] {
        let mut groups = BTreeMap::<Points, Vec<usize>>::new();
        for (at, board) in pairing.boards.iter().enumerate() {
            groups.entry(position.pairing_score(board[moving])).or_default().push(at);
        }
        for group in groups.into_values() {
            let boards = Vec::from_iter(group.iter().map(|&at| pairing.boards[at]));
            for (at, player) in group.into_iter().zip(exchange(position, &teams, &boards, moving)) {
                pairing.boards[at][moving] = player;
            }
        }
    }
    pairing
}

/// Who is to have the `moving` colour on each of the boards.
fn exchange(
    position: &Position,
    teams: &[Option<usize>],
    boards: &[ByColour<usize>],
    moving: Colour,
) -> Vec<usize> {
    let count = boards.len();
    // The first vertices are those who stay, and the others those who move.
    let players = Vec::from_iter(
        [!moving, moving].into_iter().flat_map(|side| boards.iter().map(move |own| own[side])),
    );
    let are_mates =
        |u: usize, v: usize| teams[players[u]].is_some() && teams[players[u]] == teams[players[v]];
    if !(0..count).any(|board| are_mates(board, count + board)) {
        return players[count..].to_vec();
    }
    let possible = position.possible_games(&players);
    let neighbours = Vec::from_iter((0..2 * count).map(|u| {
        let (board, across) = (u % count, if u < count { count } else { 0 });
        let near = board.saturating_sub(REACH)..count.min(board + REACH + 1);
        Vec::from_iter(near.map(|other| across + other).filter(|&v| possible.joins(u, v)))
    }));
    let cost = |u: usize, v: usize| {
        let distance = (u % count).abs_diff(v % count) as i64;
        Digits([are_mates(u, v).into(), distance * distance])
    };
    let solution = weighted::solve(&neighbours, cost).expect("the boards as they are will do");
    solution.mates[..count].iter().map(|&mate| players[mate]).collect()
}
