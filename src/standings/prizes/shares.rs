//! Dividing a pool of prizes among tied players.
//!
//! Shares are as even as they can be under one rule: no set of players gets more than the prizes
//! that they could hold by themselves. So a junior's prize joins the pool, but the adults in it
//! get no more than the other prizes come to. The method is
//! Fujishige's decomposition: try an even split, and if some players cannot be paid that much,
//! settle them first and divide the rest among the others.

use std::collections::BTreeMap;

use super::taking::{Lists, take};
use super::{Contender, Money, Prize, Sharing};
use crate::matching::flow::{Network, SINK, SOURCE, UNLIMITED};

/// Each member's share. The `prizes` are given largest first, and the `members` best first.
pub fn divide(prizes: &[Prize], members: &[Contender], sharing: Sharing) -> Vec<Money> {
    if sharing != Sharing::Hort {
        return evenly(prizes, &[], members).into_iter().map(Money).collect();
    }
    let part = |of: fn(u64) -> u64| {
        Vec::from_iter(
            prizes.iter().map(|&prize| Prize { amount: Money(of(prize.amount.0)), ..prize }),
        )
    };
    let pooled = evenly(&part(|cents| cents.div_ceil(2)), &[], members);
    let own = by_place(&part(|cents| cents / 2), members);
    pooled.into_iter().zip(own).map(|(pooled, own)| Money(pooled + own)).collect()
}

/// The most that the players can hold by themselves, in cents.
fn worth(prizes: &[Prize], players: &[Contender]) -> u64 {
    take(prizes, players).iter().map(|prize| prize.amount.0).sum()
}

/// Each place in turn gets what it adds to the worth of the places above it.
fn by_place(prizes: &[Prize], members: &[Contender]) -> Vec<u64> {
    let (mut shares, mut left) = (Vec::new(), worth(prizes, members));
    for level in members.chunk_by(|a, b| a.line.rank == b.line.rank) {
        if left == 0 {
            break;
        }
        let own = evenly(prizes, &members[..shares.len()], level);
        left -= own.iter().sum::<u64>();
        shares.extend(own);
    }
    shares.resize(members.len(), 0);
    shares
}

/// The shares of the `members`, once those who are `settled` have had all that they can hold.
fn evenly(prizes: &[Prize], settled: &[Contender], members: &[Contender]) -> Vec<u64> {
    let money = worth(prizes, &[settled, members].concat()) - worth(prizes, settled);
    let count = members.len() as u64;
    // Odd cents go to the higher placed.
    let even = Vec::from_iter((0..count).map(|at| money / count + u64::from(at < money % count)));
    if members.iter().all(|member| member.lists == members[0].lists) {
        return even;
    }
    let is_limited = at_their_limit(prizes, settled, members, &even);
    let those = |wanted: bool| {
        let chosen = members.iter().zip(&is_limited).filter(|(_, own)| **own == wanted);
        Vec::from_iter(chosen.map(|(member, _)| *member))
    };
    let (limited, others) = (those(true), those(false));
    if others.is_empty() {
        return even;
    }
    let mut smaller = evenly(prizes, settled, &limited).into_iter();
    let mut larger = evenly(prizes, &[settled, &limited].concat(), &others).into_iter();
    is_limited.iter().filter_map(|&own| if own { smaller.next() } else { larger.next() }).collect()
}

/// Pays the members as much of their `claims` as the rule allows, and says of each whether no more
/// money could reach him or her. If every claim is met, that is true of them all.
///
/// The prizes are cut into slices at each amount that occurs: 100 and 60 become two slices of 60 and
/// one of 40. To hold one prize at most is then to take one slice of each size at most.
fn at_their_limit(
    prizes: &[Prize],
    settled: &[Contender],
    members: &[Contender],
    claims: &[u64],
) -> Vec<bool> {
    let mut network = Network::default();
    // Players with the same lists and the same claim share a node, which keeps the network small.
    let claimants = members.iter().map(|member| member.lists).zip(claims.iter().copied());
    let unlimited = settled.iter().map(|player| (player.lists, UNLIMITED));
    let mut nodes: BTreeMap<(Lists, u64), (usize, u64)> = BTreeMap::new();
    for kind in claimants.clone().chain(unlimited) {
        nodes.entry(kind).or_insert_with(|| (network.add_node(), 0)).1 += 1;
    }
    for (&(_, claim), &(node, players)) in &nodes {
        network.add_edge(node, SINK, claim.saturating_mul(players));
    }
    let mut prizes_in_list: BTreeMap<usize, u64> = BTreeMap::new();
    for (at, prize) in prizes.iter().enumerate() {
        *prizes_in_list.entry(prize.list).or_default() += 1;
        let slice = prize.amount.0 - prizes.get(at + 1).map_or(0, |next| next.amount.0);
        if slice == 0 {
            continue;
        }
        let sources = Vec::from_iter(prizes_in_list.iter().map(|(&list, &count)| {
            let source = network.add_node();
            network.add_edge(SOURCE, source, slice * count);
            (list, source)
        }));
        for (&(lists, _), &(node, players)) in &nodes {
            let gate = network.add_node();
            network.add_edge(gate, node, slice * players);
            for &(_, source) in sources.iter().filter(|(list, _)| lists.has(*list)) {
                network.add_edge(source, gate, UNLIMITED);
            }
        }
    }
    network.push();
    let is_reached = network.reached();
    claimants.map(|kind| !is_reached[nodes[&kind].0]).collect()
}
