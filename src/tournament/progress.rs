//! Where an event stands: its stage, and which of its rounds are planned, reached and shown.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::systems::{Cost, Kind, Shape};
use super::{Refusal, Tournament};
use crate::model::{BoardIndex, Round, RoundIndex};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    Entries,
    /// The round in play.
    Playing(RoundIndex),
    /// The round that is to be paired next.
    Pairing(RoundIndex),
    Finished,
}

impl Tournament {
    pub fn cost(&self) -> Cost {
        self.system.rules().cost(&self.entrants())
    }

    /// An event without a set end plans a few rounds ahead, so that absences can be noted.
    pub fn planned_rounds(&self) -> usize {
        const AHEAD: usize = 4;
        let rounds = self.cost().rounds;
        if self.is_open_ended() { rounds.min(self.rounds.len() + AHEAD) } else { rounds }
    }

    pub fn is_open_ended(&self) -> bool {
        match self.shape() {
            Shape::RoundByRound(rules) => rules.is_open_ended(),
            Shape::Fixed(_) | Shape::Matches(_) | Shape::Bracket(_) => false,
        }
    }

    pub fn stage(&self) -> Stage {
        if !self.started {
            return Stage::Entries;
        }
        let is_open = |round: &Arc<Round>| !round.is_finished();
        let in_play = match self.shape() {
            Shape::Matches(teams) => return teams.competition.stage(),
            Shape::Fixed(_) => self.first_open_round(),
            Shape::RoundByRound(rules) => {
                // A draft takes the event on past a slow game.
                let may_go_on = rules.draft.is_some() || !rules.desk(self).is_playing();
                if may_go_on && self.rounds.len() < rules.rounds {
                    return Stage::Pairing(self.next_round());
                }
                let last = self.rounds.iter().rposition(is_open).map(RoundIndex::new);
                last.and_then(|last| self.games_with(last).find(|&own| is_open(&self.rounds[own])))
            }
            // A tie that has all its results may still wait for a lot.
            Shape::Bracket(bracket) => self.first_open_round().or_else(|| {
                bracket.cup(self).is_some_and(|cup| !cup.is_over()).then(|| self.last_round())
            }),
        };
        in_play.map_or(Stage::Finished, Stage::Playing)
    }

    /// The rounds that are announced but not published yet.
    pub fn rounds_to_pair(&self) -> impl Iterator<Item = RoundIndex> + Clone + use<> {
        let announced = match self.competition().shape() {
            Shape::RoundByRound(_) => self.competition().planned_rounds(),
            Shape::Fixed(_) | Shape::Matches(_) | Shape::Bracket(_) => 0,
        };
        (self.rounds.len()..announced).map(RoundIndex::new)
    }

    /// The rounds up to the last that has a result, or that has no game to wait for. The standings
    /// count this many.
    pub fn rounds_begun(&self) -> usize {
        let reached = self.rounds_reached();
        match self.shape() {
            Shape::Fixed(_) | Shape::Matches(_) => self
                .round_indexes()
                .skip(reached)
                .rfind(|&round| self.results_entered(round) > 0)
                .map_or(reached, RoundIndex::number),
            Shape::RoundByRound(_) | Shape::Bracket(_) => reached,
        }
    }

    /// How many rounds play has reached.
    pub fn rounds_reached(&self) -> usize {
        match self.shape() {
            Shape::Fixed(_) | Shape::Matches(_) => self.reached_in_schedule(),
            Shape::RoundByRound(_) | Shape::Bracket(_) => {
                let has_begun = |round: &Arc<Round>| round.games.is_empty() || round.has_results();
                self.rounds.iter().rposition(has_begun).map_or(0, |last| last + 1)
            }
        }
    }

    /// In a fixed schedule a postponed game does not hold play back, and neither an early game nor
    /// a leaver's forfeits pull it ahead.
    fn reached_in_schedule(&self) -> usize {
        let pending = |round| self.rounds[RoundIndex::new(round)].pending().count();
        let entered = |round| self.results_entered(RoundIndex::new(round));
        // In a small field one early game may be all that its round has, and says nothing of the rest.
        let is_mostly_played = |&round: &usize| {
            entered(round) > pending(round)
                && (entered(round) > 1 || round == 0 || entered(round - 1) > 0)
        };
        let mut reached = (0..self.rounds.len()).rfind(is_mostly_played).map_or(0, |last| last + 1);
        while reached < self.rounds.len() {
            // A round in which all the games are a leaver's passes when the one before it is over.
            let passes = pending(reached) == 0
                && reached.checked_sub(1).is_none_or(|last| pending(last) == 0);
            if entered(reached) == 0 && !passes {
                break;
            }
            reached += 1;
        }
        reached
    }

    /// The published round whose pairings the hall needs: the one in play, or the next to be played.
    pub fn public_round(&self) -> RoundIndex {
        let round = match self.shape() {
            Shape::Matches(teams) => teams.competition.public_round(),
            Shape::Fixed(_) => RoundIndex::from_number(self.rounds_reached())
                .map_or_else(|| self.current_round(), |last| self.unless_finished(last)),
            Shape::RoundByRound(_) | Shape::Bracket(_) => self.current_round(),
        };
        self.first_game_of(round.min(self.last_published()))
    }

    /// This round, or the next if it has all its results.
    pub(super) fn unless_finished(&self, round: RoundIndex) -> RoundIndex {
        if self.rounds[round].is_finished() { round.next() } else { round }
    }

    /// The last published round, or the first round while there is none.
    fn last_published(&self) -> RoundIndex {
        self.next_round().previous().unwrap_or_default()
    }

    /// The first round that has games without a result.
    pub fn first_open_round(&self) -> Option<RoundIndex> {
        self.round_indexes().find(|&round| !self.rounds[round].is_finished())
    }

    /// The round before the public one, while its results are still the latest news. In a Swiss
    /// the arbiter ends that time by publishing the next round.
    pub fn round_just_finished(&self) -> Option<RoundIndex> {
        match self.shape() {
            Shape::RoundByRound(_) => None,
            Shape::Matches(teams) => teams
                .competition
                .round_just_finished()
                .filter(|last| self.results_entered(last.next()) == 0),
            Shape::Fixed(_) | Shape::Bracket(_) => {
                let next = self.public_round();
                next.previous()
                    .filter(|_| self.results_entered(next) == 0)
                    .map(|last| self.first_game_of(last))
            }
        }
    }

    /// `1`, `2`, … for every round and the draft. In a cup, the later sittings of round 2 are `2.2`,
    /// `2.3` and so on.
    pub fn round_labels(&self) -> Vec<String> {
        let cup = match self.shape() {
            Shape::Bracket(bracket) => bracket.cup(self),
            Shape::Fixed(_) | Shape::Matches(_) | Shape::RoundByRound(_) => None,
        };
        let plain = || {
            RoundIndex::first(self.last_round().number()).map(|round| round.to_string()).collect()
        };
        cup.map_or_else(plain, |cup| cup.round_labels())
    }

    /// How many rounds have all their results.
    pub fn rounds_finished(&self) -> usize {
        self.rounds[..self.rounds_begun()].iter().filter(|round| round.is_finished()).count()
    }

    /// The round to show when none was asked for. It may be the draft.
    pub fn current_round(&self) -> RoundIndex {
        match self.stage() {
            // A postponed match does not hold a league back.
            Stage::Playing(round) if self.system.kind() == Kind::League => {
                Some(self.public_round())
                    .filter(|&own| !self.competition().rounds[own].is_finished())
                    .unwrap_or(round)
            }
            Stage::Playing(round) => round,
            Stage::Entries | Stage::Pairing(_) | Stage::Finished => self.last_round(),
        }
    }

    /// The last round that there is to see, the draft included.
    pub fn last_round(&self) -> RoundIndex {
        match self.competition().shape() {
            Shape::RoundByRound(rules) if rules.draft.is_some() => self.next_round(),
            Shape::Fixed(_) | Shape::Matches(_) | Shape::RoundByRound(_) | Shape::Bracket(_) => {
                self.last_published()
            }
        }
    }

    /// A published round, or the draft if it is the next.
    pub fn round_or_draft(&self, round: RoundIndex) -> Option<&Arc<Round>> {
        match self.shape() {
            Shape::RoundByRound(rules) => rules.desk(self).round(round),
            Shape::Fixed(_) | Shape::Matches(_) | Shape::Bracket(_) => self.round(round),
        }
    }

    /// The table of each board of a round. They follow one another, except in a bracket, where a tie
    /// keeps its table.
    pub fn tables(&self, round: RoundIndex) -> Vec<BoardIndex> {
        let own = match self.shape() {
            Shape::Bracket(bracket) => {
                bracket.cup(self).map_or(Vec::new(), |cup| cup.tables(round))
            }
            Shape::Fixed(_) | Shape::Matches(_) | Shape::RoundByRound(_) => {
                BoardIndex::first(self.round_or_draft(round).map_or(0, |round| round.games.len()))
                    .collect()
            }
        };
        own.into_iter().map(|board| self.table(board)).collect()
    }

    /// Whether a player who is entered now will be paired.
    pub fn takes_entries(&self) -> bool {
        match self.shape() {
            Shape::RoundByRound(_) | Shape::Matches(_) => true,
            Shape::Fixed(_) | Shape::Bracket(_) => !self.started,
        }
    }

    /// The first round that has games without a result, with their boards.
    pub fn results_missing(&self) -> Option<Refusal> {
        let round = self.first_open_round()?;
        let competition = self.competition();
        Some(match competition.team_scores {
            Some(_) => Refusal::MatchesOpen { round, matches: competition.open_tables(round) },
            None if self.games_at_once() > 1 => {
                let boards = BTreeSet::from_iter(
                    self.games_with(round).flat_map(|own| self.open_tables(own)),
                );
                Refusal::SittingOpen(boards.into_iter().collect())
            }
            None => Refusal::ResultsMissing { round, boards: self.open_tables(round) },
        })
    }

    /// The tables of a published round whose games have no result yet.
    pub fn open_tables(&self, round: RoundIndex) -> Vec<BoardIndex> {
        let (tables, open) = (self.tables(round), self.round(round).into_iter());
        let open = open.flat_map(|round| round.pending());
        open.filter_map(|board| tables.get(board.index()).copied()).collect()
    }
}
