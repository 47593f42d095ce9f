//! Who is in the event. A player's status belongs to a round: whoever withdraws from round 5 is in
//! rounds 1 to 4 like anyone else.

use std::borrow::Cow;
use std::collections::BTreeSet;

use super::systems::Shape;
use super::{Command, Tournament};
use crate::model::{ByeKind, Player, PlayerId, RoundIndex};

/// A player's status now.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    Playing,
    /// The player is on the entry list, but has never come.
    NotCheckedIn,
    /// The player has announced a withdrawal from this round.
    Leaving(RoundIndex),
    Withdrawn,
}

impl Tournament {
    /// Those who are not expected any more, and never had a game or a bye with points. They are in
    /// no standings, prize list or rating report.
    pub fn no_shows(&self) -> BTreeSet<PlayerId> {
        match self.shape() {
            // The start has taken them off the list.
            Shape::Fixed(_) | Shape::Matches(_) | Shape::Bracket(_) if self.has_started() => {
                return BTreeSet::new();
            }
            Shape::Fixed(_) | Shape::Matches(_) | Shape::RoundByRound(_) | Shape::Bracket(_) => {}
        }
        let away = self.players.iter().filter(|player| player.is_gone_in(self.next_round()));
        let mut away = BTreeSet::from_iter(away.map(|player| player.id));
        for round in &self.rounds {
            if away.is_empty() {
                break;
            }
            let seated =
                round.games.iter().flat_map(|game| [game.players.white, game.players.black]);
            let rewarded = round.byes.iter().filter(|bye| bye.kind != ByeKind::Absent);
            seated.chain(rewarded.map(|bye| bye.player)).for_each(|id| _ = away.remove(&id));
        }
        away
    }

    /// The players with whom the event starts. A Swiss or a team can take in a latecomer, so
    /// they keep everyone; any other system takes only those who are checked in.
    pub fn entrants(&self) -> Cow<'_, [Player]> {
        match self.shape() {
            Shape::Fixed(_) | Shape::Bracket(_) if !self.has_started() => self
                .players
                .iter()
                .filter(|player| !player.is_gone_in(RoundIndex::FIRST))
                .cloned()
                .collect(),
            Shape::Fixed(_) | Shape::Matches(_) | Shape::RoundByRound(_) | Shape::Bracket(_) => {
                Cow::Borrowed(&self.players)
            }
        }
    }

    /// Everyone still in the event who has no game in a round or in the draft, and why not. A
    /// player who is present but has no seat in the draft has no reason.
    pub fn without_game(&self, round: RoundIndex) -> Vec<(PlayerId, Option<ByeKind>)> {
        match self.shape() {
            Shape::RoundByRound(rules) => rules.desk(self).without_game(round),
            // Those in neither list are reserves, or are out of the cup.
            Shape::Fixed(_) | Shape::Matches(_) | Shape::Bracket(_) => {
                let byes = self.round(round).into_iter().flat_map(|round| &round.byes);
                byes.map(|bye| (bye.player, Some(bye.kind))).collect()
            }
        }
    }

    /// The event as a rating officer should see it, numbered without those who never came.
    pub fn without_no_shows(&self) -> Tournament {
        let no_shows = Vec::from_iter(self.no_shows());
        if no_shows.is_empty() {
            return self.clone();
        }
        self.apply(&Command::RemovePlayers(no_shows)).expect("those who never came have no games")
    }

    pub fn is_withdrawn_in(&self, id: PlayerId, round: RoundIndex) -> bool {
        let Some(from) = self.player(id).and_then(|player| player.withdrawn) else { return false };
        match self.shape() {
            Shape::Fixed(_) | Shape::Matches(_) | Shape::RoundByRound(_) => from <= round,
            // A cup counts a withdrawal by the levels of its bracket, which may have several rounds.
            Shape::Bracket(bracket) => bracket.cup(self).map_or(from <= round, |cup| {
                cup.sessions()
                    .into_keys()
                    .nth(round.index())
                    .is_some_and(|at| at.level >= from.index())
            }),
        }
    }

    /// Every player's status, in starting order.
    pub fn statuses(&self) -> Vec<Status> {
        let no_shows = self.no_shows();
        let is_still_playing = |id, from: RoundIndex| {
            let last_games = self.rounds.last().into_iter().flat_map(|round| &round.games);
            from > self.next_round()
                || (from == self.next_round()
                    && last_games.into_iter().any(|game| game.is_pending() && game.has(id)))
        };
        let status = |player: &Player| match (player.withdrawn, self.shape()) {
            (None, _) => Status::Playing,
            (Some(_), _) if no_shows.contains(&player.id) => Status::NotCheckedIn,
            // To leave after the last round is no withdrawal.
            (Some(from), Shape::RoundByRound(rules)) if from.index() >= rules.rounds => {
                Status::Playing
            }
            (Some(from), Shape::RoundByRound(_)) if is_still_playing(player.id, from) => {
                Status::Leaving(from)
            }
            (
                Some(_),
                Shape::Fixed(_) | Shape::Matches(_) | Shape::RoundByRound(_) | Shape::Bracket(_),
            ) => Status::Withdrawn,
        };
        self.players.iter().map(status).collect()
    }

    /// For each player, whether the standings after this many `rounds` call him or her withdrawn.
    pub fn withdrawn_after(&self, rounds: usize) -> Vec<bool> {
        let is_latest = rounds >= self.rounds_begun();
        let has_left = |(player, status): (&Player, Status)| {
            status == Status::Withdrawn
                && (is_latest
                    || RoundIndex::from_number(rounds)
                        .is_some_and(|last| self.is_withdrawn_in(player.id, last)))
        };
        self.players.iter().zip(self.statuses()).map(has_left).collect()
    }
}
