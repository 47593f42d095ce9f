//! Swiss by lot, the classical form.
//!
//! Round 1 is 1–2, 3–4, … among those present, odd numbers White, and the last has the bye. Every
//! later round is drawn by lot, and so is a first round whose order would join a forbidden pair.
//!
//! Nobody meets the same opponent twice, or a forbidden one. Of the pairings that obey this, the
//! draw takes one that is best on the following wishes, each outweighing all those after it:
//!
//! 1. No second bye: it goes to a player who has had the fewest from the pairing.
//! 2. The fewest players have one colour three times running.
//! 3. The bye goes to the lowest score.
//! 4. Score groups mix least, by the sum of the squared differences in score. Two steps to a
//!    neighbouring group are thus better than one leap over it.
//! 5. The fewest players have the same colour as in their last game.
//! 6. Those who do are the ones who have had that colour least, compared with the other.
//!
//! Only games played on the board count: a forfeit is no meeting and gives no colour.
//!
//! Every wish is a sum over boards, so the best pairing is a cheapest perfect matching. The lots
//! shuffle the players beforehand, and so decide between pairings that are equally good.

pub(super) mod wishes;

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::{NoPairing, Pairing, Position};
use crate::matching;
use crate::model::ByColour;
use crate::rng::{Lots, Seed};
use crate::sorting::Sort;
use wishes::{Needs, Seat};

/// Pairs the coming round. The same position and seed give the same pairing. Above 1,000 players,
/// another release may draw another that is just as good.
pub fn pair(position: &Position, seed: Seed) -> Result<Pairing, NoPairing> {
    let round = position.rounds_played() + 1;
    let mut players: Vec<usize> = position.present().collect();
    if round == 1
        && let Some(pairing) = in_order(position, &players)
    {
        return Ok(pairing);
    }
    Lots::new(seed, round as u64).shuffle(&mut players);
    players.order_by_key(|&player| Reverse(position.score(player)));
    draw(position, &players)
}

/// Pairs each player with the next, unless such a pair is forbidden.
fn in_order(position: &Position, players: &[usize]) -> Option<Pairing> {
    let graph = position.possible_games(players);
    let pairs = players.chunks_exact(2);
    let bye = pairs.remainder().first().copied();
    let boards: Vec<_> = pairs.map(|pair| ByColour { white: pair[0], black: pair[1] }).collect();
    let is_allowed = (0..boards.len()).all(|board| graph.joins(2 * board, 2 * board + 1));
    is_allowed.then_some(Pairing { boards, bye })
}

/// `players` are in order of score, and within a score in order of lot.
fn draw(position: &Position, players: &[usize]) -> Result<Pairing, NoPairing> {
    let needs: Vec<Needs> = players.iter().map(|&player| Needs::of(position, player)).collect();
    let mut seats: Vec<Seat> = needs.iter().copied().map(Seat::Player).collect();
    if players.len() % 2 == 1 {
        seats.push(Seat::Bye);
    }
    let graph = position.possible_games(players);
    let crowds = crowds(position, players).chain([None]);
    let kinds = Vec::from_iter(seats.iter().zip(crowds));
    let mates = matching::cheapest(&graph, &kinds, |(first, own), (second, other)| {
        if own.is_some() && own == other { wishes::FORBIDDEN } else { wishes::cost(first, second) }
    });
    let mates = mates.ok_or(NoPairing)?;

    let mut games: Vec<_> = mates.into_iter().enumerate().filter(|(u, v)| u < v).collect();
    let bye = games.iter().position(|&(_, v)| seats[v] == Seat::Bye);
    let bye = bye.map(|game| players[games.remove(game).0]);
    games.order_by_key(|&(u, v)| Reverse((needs[u].score, needs[v].score)));
    let board = |(u, v): (usize, usize)| {
        let colour = wishes::colour(&needs[u], &needs[v]);
        ByColour::with(colour, players[u], players[v])
    };
    Ok(Pairing { boards: games.into_iter().map(board).collect(), bye })
}

/// For each player, their forbidden set if it is over a third the size of a large field. The
/// matching's sample goes by costs alone, and would otherwise suggest pairs that cannot be made.
fn crowds(position: &Position, players: &[usize]) -> impl Iterator<Item = Option<usize>> {
    let mut crowds = BTreeMap::new();
    for (crowd, set) in position.forbidden.iter().enumerate() {
        if players.len() > matching::FEW && 3 * set.len() > players.len() {
            crowds.extend(set.iter().map(|&player| (player, crowd)));
        }
    }
    players.iter().map(move |player| crowds.get(player).copied())
}
