//! A bracket and some of what lies below it, as a graph whose perfect matchings are candidates.
//!
//! Every criterion is a sum over edges, so each in turn keeps the cheapest matchings.

use std::collections::BTreeSet;

use super::bracket::{Bracket, Candidate};
use super::colours::allocate;
use super::criteria::{CRITERIA, Criterion, Fault, Measure, Rule};
use super::field::Field;
use super::order;
use super::player::{Float, Player};
use crate::matching::{Graph, Matching, Sieve};
use crate::model::{Colour, Points};

/// Where a vertex belongs, in the order of the vertices.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Zone {
    MovedDown,
    Resident,
    NextScoregroup,
    /// Lower players, or their stand-ins.
    Lower,
    Bye,
}

/// All that one rule can tell about a vertex, besides its zone.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Traits {
    None,
    Fault(Fault),
    Colours { difference: i32, last: [Option<Colour>; 2], is_topscorer: bool },
    Floats(Points, [Option<Float>; 2]),
}

pub struct Window<'a> {
    field: &'a Field<'a>,
    bracket: &'a Bracket,
    /// The ranks of the vertices that are players. These vertices come first.
    ranks: Vec<usize>,
    /// One for each vertex.
    zones: Vec<Zone>,
}

impl<'a> Window<'a> {
    /// Holds the players down to the rank `end`, and then `stand_ins`.
    pub fn new(field: &'a Field, bracket: &'a Bracket, end: usize, stand_ins: usize) -> Self {
        let next = field.scoregroup(bracket.residents.end);
        let zone = |&rank: &usize| match rank {
            _ if rank < bracket.residents.start => Zone::MovedDown,
            _ if rank < next.start => Zone::Resident,
            _ if rank < next.end => Zone::NextScoregroup,
            _ => Zone::Lower,
        };
        let ranks: Vec<_> = bracket.members().chain(next.start..end).collect();
        let mut zones: Vec<_> = ranks.iter().map(zone).collect();
        zones.resize(ranks.len() + stand_ins, Zone::Lower);
        Window { field, bracket, ranks, zones }
    }

    /// Holds all who are unpaired, and the bye.
    pub fn whole(field: &'a Field, bracket: &'a Bracket) -> Self {
        let mut window = Window::new(field, bracket, field.players.len(), 0);
        window.zones.extend(field.bye_score.map(|_| Zone::Bye));
        window
    }

    /// As many games as the bracket could make if nobody below mattered.
    pub fn most_games(field: &Field, bracket: &Bracket) -> Matching {
        Matching::maximum(&Window::new(field, bracket, bracket.residents.end, 0).graph())
    }

    /// The best candidate as far as this window can tell, and of equals the first.
    pub fn best(&self) -> Option<Candidate> {
        let mut sieve = Sieve::new(self.graph())?;
        for criterion in &CRITERIA {
            if self.applies(criterion, &sieve) {
                self.sift(criterion, &mut sieve);
            }
        }
        let (moved_down, members) = (self.end_of(Zone::MovedDown), self.end_of(Zone::Resident));
        let pairs = order::settle_first(&mut sieve, moved_down, members);
        let pairs = pairs.into_iter().map(|(u, v)| (self.ranks[u], self.ranks[v])).collect();
        let mut best = Candidate { pairs, ..Candidate::default() };
        for (u, v) in sieve.edges().filter(|&(u, _)| self.zones[u] < Zone::Lower) {
            best.downfloaters.extend((u < members).then_some(self.ranks[u]));
            if self.zones[v] < Zone::Lower {
                best.next_pairs.push((self.ranks[u], self.ranks[v]));
            } else if self.sees_next_scoregroup() {
                best.next_downfloaters.push(self.ranks[u]);
            }
        }
        Some(best)
    }

    fn end_of(&self, zone: Zone) -> usize {
        self.zones.partition_point(|&other| other <= zone)
    }

    fn sees_next_scoregroup(&self) -> bool {
        self.end_of(Zone::NextScoregroup) > self.end_of(Zone::Resident)
    }

    fn player(&self, vertex: usize) -> &Player {
        &self.field.players[self.ranks[vertex]]
    }

    fn graph(&self) -> Graph {
        let (players, order) = (self.ranks.len(), self.zones.len());
        let mut graph = self.field.games(&self.ranks, order - players);
        graph.separate(&Vec::from_iter(0..self.end_of(Zone::MovedDown)));
        if self.zones.last() == Some(&Zone::Bye) {
            graph.confine(players, &self.field.bye_takers(&self.ranks));
        } else if !self.sees_next_scoregroup() {
            // The bracket alone has no stand-ins to spare.
            graph.separate(&Vec::from_iter(players..order));
        }
        graph
    }

    fn applies(&self, criterion: &Criterion, sieve: &Sieve) -> bool {
        let members = self.end_of(Zone::Resident);
        let downfloaters = || sieve.edges().filter(|&(u, v)| u < members && members <= v).count();
        match criterion.rule {
            Rule::Downfloater(_) => members < self.zones.len(),
            Rule::NextDownfloater(_) => self.sees_next_scoregroup(),
            Rule::Bye(_) => self.bracket.holds_bye(self.field) && downfloaters() == 1,
            Rule::Colours(_) => true,
            Rule::Upfloater(_) => !self.bracket.moved_down.is_empty(),
        }
    }

    /// Keeps the candidates that are best on one criterion.
    fn sift(&self, &Criterion { measure, rule, .. }: &Criterion, sieve: &mut Sieve) {
        let kinds = sieve.kinds(|vertex| (self.zones[vertex], self.traits(rule, vertex)));
        let fault = |u: usize, v: usize| self.fault(rule, u.min(v), u.max(v));
        match measure {
            Measure::Count => sieve.minimise(&kinds, |u, v| fault(u, v).unwrap_or(0).into()),
            Measure::List => {
                let edges = kinds.iter().flat_map(|u| kinds.iter().map(|v| (u.sample, v.sample)));
                let faults: BTreeSet<_> = edges.filter_map(|(u, v)| fault(u, v)).collect();
                for &worst in faults.iter().rev() {
                    sieve.minimise(&kinds, |u, v| (fault(u, v) == Some(worst)).into());
                }
            }
        }
    }

    /// What an edge adds to a criterion. `u` is not after `v`.
    fn fault(&self, rule: Rule, u: usize, v: usize) -> Fault {
        use Zone::*;
        match (rule, self.zones[u], self.zones[v]) {
            (Rule::Downfloater(rule), MovedDown | Resident, NextScoregroup | Lower | Bye) => {
                rule(self.player(u), self.bracket.score(self.field))
            }
            (Rule::NextDownfloater(rule), MovedDown | Resident | NextScoregroup, Lower | Bye)
            | (Rule::Bye(rule), MovedDown | Resident, Bye) => rule(self.player(u)),
            (Rule::Colours(rule), _, Resident) => {
                rule(allocate(self.player(u), self.player(v), self.field.position.initial_colour).0)
            }
            (Rule::Upfloater(rule), MovedDown, Resident) => {
                rule(self.player(v), self.player(u).score - self.player(v).score)
            }
            _ => None,
        }
    }

    fn traits(&self, rule: Rule, vertex: usize) -> Traits {
        let zone = self.zones[vertex];
        if zone > Zone::NextScoregroup {
            return Traits::None;
        }
        let player = self.player(vertex);
        match rule {
            Rule::NextDownfloater(rule) => Traits::Fault(rule(player)),
            _ if zone == Zone::NextScoregroup => Traits::None,
            Rule::Downfloater(rule) => Traits::Fault(rule(player, self.bracket.score(self.field))),
            Rule::Bye(rule) => Traits::Fault(rule(player)),
            Rule::Colours(_) => Traits::Colours {
                difference: player.colour_difference,
                last: player.last_colours(),
                is_topscorer: player.is_topscorer,
            },
            Rule::Upfloater(_) => Traits::Floats(player.score, player.floats),
        }
    }
}
