//! What the arbiter of a Swiss does between and during rounds.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::{Attendance, Desk, Draft, Move, Situation, Swiss, attendance, seating, two_games};
use crate::model::{
    BoardIndex, Bye, ByeKind, Game, Outcome, PlayerId, Profile, Round, RoundIndex, Side,
};
use crate::tournament::systems::{Shape, System};
use crate::tournament::{Facts, Refusal, Tournament};

/// An act that names its round is refused for any other, so a double click makes one round.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Act {
    Draft {
        round: RoundIndex,
        seating: Round,
        attempt: u32,
    },
    Discard,
    Publish {
        round: RoundIndex,
    },
    /// Turns the last round into a draft again, without its results.
    TakeBack {
        round: RoundIndex,
    },
    /// Changes the seats of the draft or of a published round by hand.
    Move {
        round: RoundIndex,
        change: Move,
    },
    Pin {
        player: PlayerId,
        table: Option<BoardIndex>,
    },
    Attend {
        player: PlayerId,
        round: RoundIndex,
        attendance: Attendance,
    },
    /// Everyone is taken for absent from the next round until checked in.
    OpenCheckIn,
    /// `missed` is what they get for each round published so far, unless they had asked for a
    /// bye in it.
    AddLate {
        profiles: Vec<Profile>,
        missed: ByeKind,
    },
}

impl Act {
    pub(in crate::tournament) fn apply(
        &self,
        desk: Desk,
        facts: &mut Facts,
    ) -> Result<(), Refusal> {
        let (event, mut rules) = (desk.event, desk.rules.clone());
        let next = event.next_round();
        let expect = |round: RoundIndex| {
            if round == next { event.after_start() } else { Err(Refusal::NotTheNextRound) }
        };
        match *self {
            Act::Draft { round, ref seating, attempt } => {
                expect(round)?;
                rules.draft =
                    Some(Draft { round: Arc::new(seating.clone()), attempt, is_stale: false });
                facts.renew_basis_of_draft();
                pin(&mut rules, facts);
            }
            Act::Discard => rules.draft = None,
            Act::Publish { round } => {
                expect(round)?;
                let draft = rules.draft.take().ok_or(Refusal::NotTheNextRound)?;
                let second = rules.two_games.then(|| two_games::mirrored(&draft));
                [draft].into_iter().chain(second).try_for_each(|own| publish(own, facts))?;
            }
            Act::TakeBack { round } => {
                expect(event.sitting_after(round))?;
                event.games_with(round).for_each(|_| rules.draft = take_back(facts));
            }
            Act::Move { round, change } => {
                reseat(event, &mut rules, facts, round, change)?;
                pin(&mut rules, facts);
            }
            Act::Pin { player, table } => {
                facts.players_mut()[event.find(player)?].table = table;
                pin(&mut rules, facts);
            }
            Act::Attend { round, .. } if round.index() >= rules.rounds => {
                return Err(Refusal::AllRoundsPaired);
            }
            Act::Attend { player, round, attendance } => {
                attendance::set(facts, event.find(player)?, round, attendance)?
            }
            Act::OpenCheckIn => {
                desk.may_open_check_in()?;
                rules.check_in = Some(next);
                // Whoever does not come for round 1 of a Swiss is not expected for round 2 either.
                let missing = if next == RoundIndex::FIRST && !rules.is_keizer() {
                    Attendance::Withdrawn
                } else {
                    Attendance::Away(ByeKind::Absent)
                };
                desk.present()
                    .try_for_each(|id| attendance::set(facts, event.find(id)?, next, missing))?;
            }
            Act::AddLate { ref profiles, missed } => {
                event.add_players(facts, profiles, Side::First)?;
                for late in &mut Arc::make_mut(&mut facts.players)[event.players.len()..] {
                    late.joined = next.index();
                    for (number, round) in event.round_indexes().zip(&mut facts.rounds) {
                        let kind = late.leave.remove(&number).unwrap_or(missed);
                        Arc::make_mut(round).byes.push(Bye { player: late.id, kind });
                    }
                }
            }
        }
        facts.system = System::Swiss(rules);
        Ok(())
    }
}

fn pin(rules: &mut Swiss, facts: &Facts) {
    if let Some(draft) = &mut rules.draft {
        seating::pin(Arc::make_mut(&mut draft.round), facts);
    }
}

/// The round takes over the absences that were announced for it.
fn publish(draft: Draft, facts: &mut Facts) -> Result<(), Refusal> {
    let (mut round, number) = (Arc::unwrap_or_clone(draft.round), facts.next_round());
    if round.games.is_empty() {
        return Err(Refusal::NoGames);
    }
    for player in facts.players_mut() {
        let kind = player.leave.remove(&number).filter(|_| !player.is_gone_in(number));
        round.byes.extend(kind.map(|kind| Bye { player: player.id, kind }));
    }
    facts.rounds.push(Arc::new(round));
    Ok(())
}

fn take_back(facts: &mut Facts) -> Option<Draft> {
    let mut round = Arc::unwrap_or_clone(facts.rounds.pop()?);
    let number = facts.next_round();
    let forfeited = BTreeSet::from_iter(round.games.iter().flat_map(Game::forfeited_by));
    round.games.iter_mut().for_each(|game| game.outcome = Outcome::Pending);
    let asked_for = Vec::from_iter(round.byes.extract_if(.., |bye| bye.kind != ByeKind::Allocated));
    for player in facts.players_mut() {
        // A latecomer asked for nothing, and is now in time.
        if player.joined > number.index() {
            player.joined = number.index();
        } else if let Some(bye) = asked_for.iter().find(|bye| bye.player == player.id) {
            player.leave.insert(number, bye.kind);
        }
        // Whoever went home without playing this round is not paired in it a second time.
        if forfeited.contains(&player.id) && player.is_gone_in(number.next()) {
            player.withdrawn = Some(number);
        }
    }
    Some(Draft { round: Arc::new(round), ..Draft::default() })
}

fn reseat(
    event: &Tournament,
    rules: &mut Swiss,
    facts: &mut Facts,
    round: RoundIndex,
    change: Move,
) -> Result<(), Refusal> {
    if event.is_published(round) {
        return event.games_with(round).try_for_each(|own| {
            let change = match change {
                Move::Pair(players) if own != event.first_game_of(round) => {
                    Move::Pair(players.reversed())
                }
                other => other,
            };
            change.apply(Arc::make_mut(&mut facts.rounds[own]), event)
        });
    }
    let draft = rules
        .draft
        .as_mut()
        .filter(|_| round == event.next_round())
        .ok_or(Refusal::NotTheNextRound)?;
    change.apply(Arc::make_mut(&mut draft.round), event)?;
    facts.renew_basis_of_draft();
    // To seat a player who was away is to say that he or she has come.
    let seated: BTreeSet<PlayerId> = draft.round.players().collect();
    let mut newly_seated = change.players().into_iter().filter(|id| seated.contains(id));
    newly_seated
        .try_for_each(|id| attendance::set(facts, event.find(id)?, round, Attendance::Present))
}

impl Tournament {
    /// Marks the draft if the edit that led here from `before` changed what it was paired from.
    pub(in crate::tournament) fn with_draft_checked(mut self, before: &Tournament) -> Tournament {
        let round = self.next_round();
        let (old, new) = match (before.shape(), self.shape()) {
            (Shape::RoundByRound(old), Shape::RoundByRound(new)) => (old, new),
            (Shape::Fixed(_) | Shape::Matches(_) | Shape::Bracket(_), _)
            | (_, Shape::Fixed(_) | Shape::Matches(_) | Shape::Bracket(_)) => {
                return self;
            }
        };
        let is_same_draft = before.next_round() == round
            && old.draft.as_ref().is_some_and(|draft| !draft.is_stale)
            && new.draft.is_some();
        let terms = |desk: Desk| {
            let Situation { method, position, players, .. } = desk.situation_now(round);
            (method, position, desk.rules.is_keizer().then_some(players))
        };
        if is_same_draft && terms(old.desk(before)) != terms(new.desk(&self)) {
            let mut rules = new.clone();
            rules.draft.iter_mut().for_each(|draft| draft.is_stale = true);
            self.facts.system = System::Swiss(rules);
        }
        self
    }
}
