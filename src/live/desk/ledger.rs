//! Every result that reached the desk from elsewhere.
//!
//! That an entry is accepted is never stored: it is accepted for as long as the event agrees with it.
//! So whatever takes a deputy's result away, be it an undo, a correction or a lost save, makes a dispute.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use crate::congress::{Congress, Edit, Reported, SectionId};
use crate::live::entry::{Entry, MAX_BATCH, MAX_ENTRIES, Played, Verdict};
use crate::model::{Game, GameId, Outcome, PlayerId, RoundIndex};
use crate::sorting::Sort;

/// The most bytes in the token of a visit.
const MAX_TOKEN: usize = 16;

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Ledger(Vec<Received>);

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Received {
    /// The deputy's place in the list. A result from another laptop has none.
    pub deputy: Option<usize>,
    pub entry: Entry,
    /// Why it no longer needs to agree with the event.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    closed: Option<Verdict>,
}

/// The entries for one game that the event does not agree with.
#[derive(Clone, PartialEq)]
pub struct Dispute {
    /// The game as the event has it now, unless its players are no longer paired.
    pub game: Option<Played>,
    pub entries: Vec<Received>,
}

impl Dispute {
    /// The entry that would fill a gap, if the game has no result and no other entry contradicts it.
    pub fn uncontested(&self) -> Option<&Received> {
        let (game, first) =
            (self.game.filter(|own| own.game().is_pending())?, self.entries.first()?);
        let result = |own: &Received| own.entry.played.seated_as(&game);
        self.entries.iter().all(|own| result(own) == result(first)).then_some(first)
    }
}

/// The published games of an event, by id and by their round and players.
struct Games {
    by_id: BTreeMap<(SectionId, GameId), (RoundIndex, Game)>,
    by_players: BTreeMap<(SectionId, RoundIndex, [PlayerId; 2]), Game>,
}

fn published(event: &Congress) -> impl Iterator<Item = (SectionId, RoundIndex, Game)> {
    event.sections().iter().flat_map(|section| {
        let rounds = section.event.indexed_rounds();
        rounds.flat_map(move |(round, own)| {
            own.games.iter().map(move |&game| (section.id, round, game))
        })
    })
}

impl Games {
    fn of(event: &Congress) -> Games {
        let by_id = published(event).map(|(id, round, game)| ((id, game.id), (round, game)));
        let by_players = published(event).map(|(id, round, game)| ((id, round, game.pair()), game));
        Games { by_id: by_id.collect(), by_players: by_players.collect() }
    }

    /// The very game, with the colours that it has now.
    fn same(&self, played: &Played) -> Option<Played> {
        let &(round, game) = self.by_id.get(&(played.section, played.game().id))?;
        (game.pair() == played.game().pair()).then(|| Played::of(played.section, round, game))
    }

    /// A round that was paired anew may have another game between the same two players. Only the
    /// arbiter can say that a result is meant for that one.
    fn same_or_like(&self, played: &Played) -> Option<Played> {
        let like = || self.by_players.get(&(played.section, played.round, played.game().pair()));
        self.same(played).or_else(|| Some(Played::of(played.section, played.round, *like()?)))
    }

    fn agrees(&self, played: &Played) -> bool {
        self.same_or_like(played).is_some_and(|own| {
            let (own, other) = (own.outcome.0, played.seated_as(&own));
            // Whether a game is rated is no business of a deputy's.
            own == other || own.played().is_some() && own.played() == other.played()
        })
    }

    fn verdict(&self, received: &Received) -> Verdict {
        match received.closed {
            Some(verdict) => verdict,
            None if self.agrees(&received.entry.played) => Verdict::Accepted,
            None => Verdict::Disputed,
        }
    }
}

impl Played {
    /// The result with the colours of that `game`. It stays with the player who made it.
    pub fn seated_as(&self, game: &Played) -> Outcome {
        if self.white == game.white { self.outcome.0 } else { self.outcome.0.reversed() }
    }

    /// The edit that gives that `game` this result.
    pub fn entering(&self, game: &Played, by: &str, is_approved: bool) -> Edit {
        let (section, game) = (game.section, game.with(self.seated_as(game)).game());
        Edit::Report(Reported { by: by.to_owned(), section, game, is_approved })
    }
}

impl Ledger {
    /// Notes the entries that are new, and gives the edits for those whose games have no result yet.
    pub(super) fn receive(
        &mut self,
        (deputy, name): (usize, &str),
        entries: Vec<Entry>,
        event: &Congress,
    ) -> Vec<Edit> {
        let own = self.0.iter().filter(|own| own.deputy == Some(deputy));
        let mut known =
            BTreeSet::from_iter(own.map(|own| (own.entry.visit.clone(), own.entry.number)));
        let is_sound =
            |entry: &Entry| entry.visit.len() <= MAX_TOKEN && !entry.played.game().is_pending();
        let entries = entries.into_iter().take(MAX_BATCH).filter(is_sound);
        let new = Vec::from_iter(entries.filter(|entry| {
            known.len() < MAX_ENTRIES && known.insert((entry.visit.clone(), entry.number))
        }));
        if new.is_empty() {
            return Vec::new();
        }
        let (games, first) = (Games::of(event), self.0.len());
        for entry in new {
            for earlier in self.0.iter_mut().filter(|own| own.deputy == Some(deputy)) {
                let is_same_game = earlier.entry.played.identity() == entry.played.identity();
                if is_same_game
                    && earlier.entry.time <= entry.time
                    && games.verdict(earlier) == Verdict::Disputed
                {
                    earlier.closed = Some(Verdict::Replaced);
                }
            }
            self.0.push(Received { deputy: Some(deputy), entry, closed: None });
        }
        let open = self.0[first..].iter().filter(|own| own.closed.is_none());
        let edits = open.filter_map(|Received { entry, .. }| {
            let game = games.same(&entry.played).filter(|own| own.game().is_pending())?;
            Some(entry.played.entering(&game, name, false))
        });
        edits.collect()
    }

    /// Adds the deputies' entries that only another laptop received. `place` finds its deputies here.
    pub(super) fn absorb(&mut self, other: &Ledger, place: impl Fn(usize) -> Option<usize>) {
        let name = |own: &Received| (own.deputy, own.entry.visit.clone(), own.entry.number);
        let known = BTreeSet::from_iter(self.0.iter().map(name));
        let theirs = other
            .0
            .iter()
            .filter_map(|own| Some(Received { deputy: Some(place(own.deputy?)?), ..own.clone() }));
        self.0.extend(theirs.filter(|own| !known.contains(&name(own))));
    }

    /// Notes the results of another laptop's version that the `event` lacks or has otherwise.
    pub(super) fn compare(&mut self, other: &Congress, event: &Congress, time: u64) {
        let games = Games::of(event);
        let results = published(other).filter(|(.., game)| !game.is_pending());
        for played in results.map(|(id, round, game)| Played::of(id, round, game)) {
            let is_known = |own: &Received| own.entry.played == played;
            if !games.agrees(&played) && !self.0.iter().any(is_known) {
                let entry = Entry { visit: String::new(), number: 0, time, played };
                self.0.push(Received { deputy: None, entry, closed: None });
            }
        }
    }

    pub fn len(&self) -> usize {
        self.0.len()
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Every entry from the oldest, with its verdict.
    pub fn verdicts(&self, event: &Congress) -> Vec<(&Received, Verdict)> {
        let games = Games::of(event);
        self.0.iter().map(|own| (own, games.verdict(own))).collect()
    }

    /// They are in the order of their arrival, so a new one moves none of the others.
    pub fn disputes(&self, event: &Congress) -> Vec<Dispute> {
        if self.is_empty() {
            return Vec::new();
        }
        let (games, mut disputes) = (Games::of(event), BTreeMap::new());
        for own in self.0.iter().filter(|own| games.verdict(own) == Verdict::Disputed) {
            let game = games.same_or_like(&own.entry.played);
            let identity = game.unwrap_or(own.entry.played).identity();
            let new = (disputes.len(), Dispute { game, entries: Vec::new() });
            let (_, dispute) = disputes.entry(identity).or_insert(new);
            dispute.entries.push(own.clone());
        }
        let mut disputes = Vec::from_iter(disputes.into_values());
        disputes.order_by_key(|(place, _)| *place);
        disputes.into_iter().map(|(_, dispute)| dispute).collect()
    }

    /// The arbiter has settled these disputes: every entry for their games that the `event` does not
    /// agree with is declined.
    pub fn settle(&mut self, disputes: &[Dispute], event: &Congress) {
        let games = Games::of(event);
        let identity = |played: &Played| games.same_or_like(played).unwrap_or(*played).identity();
        let entries = disputes.iter().flat_map(|dispute| &dispute.entries);
        let settled = BTreeSet::from_iter(entries.map(|own| identity(&own.entry.played)));
        for own in &mut self.0 {
            if games.verdict(own) == Verdict::Disputed
                && settled.contains(&identity(&own.entry.played))
            {
                own.closed = Some(Verdict::Declined);
            }
        }
    }
}
