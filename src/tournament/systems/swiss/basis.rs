//! What a round was paired from. Later edits leave it as it is, so that the round is checked and
//! explained by the rules, numbers and results of its own day.
//!
//! The earlier rounds are not copied. A basis holds only those seats in them that have changed since.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use super::Desk;
use crate::model::{ByeKind, Colour, Outcome, PlayerId, Points, Round, RoundIndex, Scoring};
use crate::pairing::swiss::{Method, Tally};
use crate::rng::Lots;
use crate::tournament::systems::Shape;
use crate::tournament::{Facts, Refusal, Tournament};

/// Rounds use the streams from 1 on, and the draw of numbers has 0.
const COLOUR_STREAM: u64 = 1 << 32;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Basis {
    pub method: Method,
    pub planned_rounds: usize,
    pub initial_colour: Colour,
    pub scoring: Scoring,
    /// The starting order, which is all that the pairing knew of ratings. In a Keizer it is the ranking.
    pub order: Vec<PlayerId>,
    /// Each list of virtual points, by round up to this one, with the players who had it.
    pub accelerated: BTreeMap<Vec<Points>, Vec<PlayerId>>,
    /// Sets of players of whom no two were to meet, club-mates included. Each is sorted by id.
    pub apart: BTreeSet<Vec<PlayerId>>,
    /// The clubs whose members were to meet only where it could not be helped.
    pub avoided: Vec<Vec<PlayerId>>,
    /// The scores of teams, in the same `order`. Players have none.
    pub tallies: Vec<Tally>,
    pub rematch_gap: Option<usize>,
    /// What a player had in an earlier round, wherever the event now says otherwise.
    pub superseded: BTreeMap<(RoundIndex, PlayerId), Seat>,
}

/// What one player has in one round.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seat {
    Game { opponent: PlayerId, colour: Colour, outcome: Outcome },
    Bye(ByeKind),
}

impl Desk<'_> {
    /// The first player's colour on the top board of round 1, whether it was chosen or drawn.
    pub fn initial_colour(self) -> Colour {
        let by_lot = || Colour::BOTH[Lots::new(self.event.seed, COLOUR_STREAM).below(2)];
        self.rules.initial_colour.unwrap_or_else(by_lot)
    }

    /// The clubs that have more than one player, each in starting order. There are none unless a rule
    /// keeps club-mates apart.
    pub fn clubs(self) -> impl Iterator<Item = Vec<PlayerId>> + use<> {
        let matter = self.rules.clubs_apart || self.rules.clubs_apart_where_possible;
        let mut clubs = BTreeMap::<String, Vec<PlayerId>>::new();
        for player in self.event.players.iter().filter(|_| matter) {
            if let Some(club) = player.profile.club_key() {
                clubs.entry(club).or_default().push(player.id);
            }
        }
        clubs.into_values().filter(|club| club.len() > 1)
    }

    /// What a round would be paired from today.
    pub(in crate::tournament) fn basis_now(self, round: RoundIndex) -> Basis {
        let forbidden =
            self.rules.forbidden.iter().filter(|set| set.rounds.contains(&round.index()));
        let is_strict = self.rules.keeps_clubs_apart_in(round);
        let is_wished = self.rules.clubs_apart_where_possible && self.rules.method == Method::Dutch;
        let sets =
            forbidden.map(|set| set.players.clone()).chain(self.clubs().filter(|_| is_strict));
        let sorted = |mut set: Vec<PlayerId>| {
            set.sort_unstable();
            set
        };
        Basis {
            method: self.rules.method,
            planned_rounds: self.rules.rounds,
            initial_colour: self.initial_colour(),
            scoring: self.event.scoring,
            order: self.order(round).into_iter().map(|at| self.event.players[at].id).collect(),
            rematch_gap: self.event.keizer().map(|rules| rules.gap),
            accelerated: self.accelerated(round),
            apart: sets.map(sorted).collect(),
            avoided: self.clubs().filter(|_| is_wished && !is_strict).collect(),
            tallies: self.event.tallies(round),
            superseded: BTreeMap::new(),
        }
    }

    fn order(self, round: RoundIndex) -> Vec<usize> {
        let Some(rules) = self.event.keizer() else {
            return (0..self.event.players.len()).collect();
        };
        let mut records = self.event.records();
        records.iter_mut().flatten().for_each(|entry| *entry = entry.for_pairing());
        rules.ladder(self.event, &records, round.index()).order
    }

    fn accelerated(self, round: RoundIndex) -> BTreeMap<Vec<Points>, Vec<PlayerId>> {
        let mut by_index = BTreeMap::new();
        for boost in &self.rules.boosts {
            for index in boost.players.iter().filter_map(|id| self.event.index_of(*id)) {
                let points =
                    by_index.entry(index).or_insert_with(|| vec![Points::ZERO; round.number()]);
                let boosted = points.iter_mut().take(boost.rounds.end).skip(boost.rounds.start);
                boosted.for_each(|points| *points = boost.points);
            }
        }
        let mut groups = BTreeMap::<_, Vec<PlayerId>>::new();
        for (index, points) in by_index {
            groups.entry(points).or_default().push(self.event.players[index].id);
        }
        groups
    }
}

impl Basis {
    pub(in crate::tournament) fn check(&self, event: &Tournament) -> Result<(), Refusal> {
        if !self.scoring.is_sound() {
            return Err(Refusal::UnsoundScoring);
        }
        // Nearly always the order is still today's, which saves looking everyone up at each edit.
        let today = event.players.iter().map(|player| &player.id);
        if self.order.iter().eq(today.take(self.order.len())) {
            return Ok(());
        }
        let mut is_listed = vec![false; event.players.len()];
        for &id in &self.order {
            if std::mem::replace(&mut is_listed[event.find(id)?], true) {
                return Err(Refusal::IdUsedTwice(id));
            }
        }
        Ok(())
    }

    /// Only a player without games can be removed, so the pairings do not depend on those `gone`.
    fn forget(&mut self, gone: &BTreeSet<PlayerId>) {
        let stays = |id: &PlayerId| !gone.contains(id);
        let mut order = self.order.iter();
        self.tallies.retain(|_| order.next().is_some_and(stays));
        self.order.retain(stays);
        self.avoided.iter_mut().for_each(|club| club.retain(stays));
        self.accelerated.values_mut().for_each(|players| players.retain(stays));
        self.accelerated.retain(|_, players| !players.is_empty());
        let sets = self.apart.iter().map(|set| Vec::from_iter(set.iter().copied().filter(stays)));
        self.apart = sets.filter(|set| set.len() > 1).collect();
        self.superseded.retain(|(_, id), _| stays(id));
    }

    /// Notes that a player's seat in an earlier round changes from `old` to `new`.
    fn note(&mut self, round: RoundIndex, player: PlayerId, [old, new]: [Seat; 2]) {
        if *self.superseded.entry((round, player)).or_insert(old) == new {
            self.superseded.remove(&(round, player));
        }
    }
}

impl Facts {
    /// The draft is being paired or changed now, so today's facts are to be its basis.
    pub(super) fn renew_basis_of_draft(&mut self) {
        self.bases.truncate(self.rounds.len());
    }
}

/// One basis for each round and for the draft. Today's facts stand in for any that is missing.
pub(in crate::tournament) fn completed(event: &Tournament) -> Vec<Arc<Basis>> {
    match event.shape() {
        Shape::Fixed(_) | Shape::Matches(_) | Shape::Bracket(_) => Vec::new(),
        Shape::RoundByRound(rules) => {
            let today = |round| Arc::new(rules.desk(event).basis_now(round));
            let paired = event.rounds.len() + usize::from(rules.draft.is_some());
            RoundIndex::first(paired)
                .map(|at| event.bases.get(at.index()).cloned().unwrap_or_else(|| today(at)))
                .collect()
        }
    }
}

/// Keeps the bases true through an edit that led from `before` to `facts`.
pub(in crate::tournament) fn keep(before: &Tournament, facts: &mut Facts) {
    for ((round, old), new) in before.indexed_rounds().zip(&facts.rounds) {
        let later = facts.bases.get_mut(round.next().index()..).unwrap_or_default();
        if later.is_empty() || old == new {
            continue;
        }
        for (player, change) in changed_seats(old, new) {
            // A latecomer's byes for the rounds missed replace nothing.
            if before.index_of(player).is_some() {
                later.iter_mut().for_each(|basis| Arc::make_mut(basis).note(round, player, change));
            }
        }
    }
    if facts.players.len() < before.players.len() {
        let mut gone = BTreeSet::from_iter(before.players.iter().map(|player| player.id));
        facts.players.iter().for_each(|player| _ = gone.remove(&player.id));
        facts.bases.iter_mut().for_each(|basis| Arc::make_mut(basis).forget(&gone));
    }
}

/// Each player whose seat differs between two states of a round, with the old seat and the new.
fn changed_seats(old: &Round, new: &Round) -> impl Iterator<Item = (PlayerId, [Seat; 2])> {
    let mut seats = BTreeMap::new();
    for (state, round) in [old, new].into_iter().enumerate() {
        let mut seat = |player, seat| {
            seats.entry(player).or_insert([Seat::Bye(ByeKind::Absent); 2])[state] = seat;
        };
        for game in &round.games {
            for colour in Colour::BOTH {
                let (opponent, outcome) = (game.players[!colour], game.outcome);
                seat(game.players[colour], Seat::Game { opponent, colour, outcome });
            }
        }
        round.byes.iter().for_each(|bye| seat(bye.player, Seat::Bye(bye.kind)));
    }
    seats.into_iter().filter(|(_, [old, new])| old != new)
}
