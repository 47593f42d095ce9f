//! The history of an event, a line for each edit.

use super::{Lang, words};
use crate::model::{BoardIndex, ByColour, ByeKind, Outcome, RoundIndex};
use crate::tournament::systems::Shape;
use crate::tournament::systems::swiss::{Act, Move};
use crate::tournament::{Batch, Command, Step, Tournament};

/// A line names this many players at most, and counts any more.
const NAMED: usize = 3;

impl Lang {
    pub fn step(self, step: &Step) -> String {
        self.command(&step.before, &step.command)
    }

    /// What the command does to the `event` as it was before.
    pub(super) fn command(self, event: &Tournament, command: &Command) -> String {
        let name = |id| event.name_of(id);
        match command {
            Command::Rename(name) => words::history_rename(self, name),
            Command::SetSystem(system)
                if system.kind() == event.system.kind() && *system != event.system =>
            {
                words::history_system_settings(self).into()
            }
            Command::SetSystem(system) => {
                words::history_set_system(self, self.system(system.kind()))
            }
            Command::SetScoring(scoring) => {
                words::history_set_scoring(self, scoring.win, scoring.draw, scoring.loss)
            }
            Command::SetRanking(new) if new.tiebreaks != event.ranking.tiebreaks => {
                let list =
                    if new.tiebreaks.is_empty() { "–".into() } else { self.list(&new.tiebreaks) };
                words::history_tiebreaks(self, &list)
            }
            Command::SetRanking(new) if new.settled != event.ranking.settled => {
                match new.settled.last().filter(|last| !event.ranking.settled.contains(last)) {
                    Some(last) => {
                        let names = self.list(last.order.iter().map(|&id| name(id)));
                        if last.by_lot {
                            words::history_by_lot(self, &names)
                        } else {
                            words::history_by_play_off(self, &names)
                        }
                    }
                    None => words::history_place_shared(self).into(),
                }
            }
            Command::SetRanking(_) => words::history_prizes(self).into(),
            Command::SetDetails(_) => words::history_set_details(self).into(),
            Command::Refresh(profiles) => words::history_refresh(self, profiles.len()),
            Command::SetOutcomes { round, outcomes } => {
                words::history_set_outcomes(self, &self.round_name(event, *round), outcomes.len())
            }
            Command::SetFirstTable(_) => words::history_renumber(self).into(),
            Command::SetSeed(seed) => words::history_set_seed(self, &seed.to_string()),
            Command::AddPlayers { profiles, .. } => match &profiles[..] {
                [only] => words::history_added_player(self, &only.name),
                _ => words::history_added_players(self, profiles.len()),
            },
            Command::AddTeams { players: [first, second], .. } => {
                words::history_added_players(self, first.len() + second.len())
            }
            Command::EditPlayer { profile, .. } => words::history_edit_player(self, &profile.name),
            Command::SetSeedBy(by) => words::history_seed_by(self, self.seed_by(*by)),
            Command::RequestByes { id, .. } => words::history_request_byes(self, name(*id)),
            Command::EditPlayers(ids, batch) => self.batch(event, ids.len(), batch),
            Command::RemovePlayers(ids) if ids.len() > NAMED => {
                words::history_remove_many(self, ids.len())
            }
            Command::RemovePlayers(ids) => {
                words::history_remove_players(self, &self.list(ids.iter().map(|&id| name(id))))
            }
            Command::SwapNumbers(a, b) => words::history_swap_numbers(self, name(*a), name(*b)),
            Command::SetTeam { id, side, reserve } => {
                words::history_set_team(self, name(*id), self.team(event, *side), *reserve)
            }
            Command::Start { .. } => words::history_start(self).into(),
            Command::Reset => words::history_reset(self).into(),
            Command::Restore(_) => words::history_restore(self).into(),
            Command::Desk(act) => self.act(event.competition(), act),
            Command::Teams(act) => self.team_act(event, act),
            Command::SetOutcome { round, board, outcome } => {
                self.result(event, *round, *board, *outcome)
            }
            &Command::SwapColours { round, board } => {
                let names = event.rounds[round].games[board].players.map(name);
                words::history_swap_colours(self, names.white, names.black)
            }
            Command::Award([winner, _]) => words::history_award(self, name(*winner)),
            Command::Decide(Some(decider)) => {
                words::history_decide(self, self.team(event, decider.winner), decider.by_lot)
            }
            Command::Decide(None) => words::history_undecide(self).into(),
            Command::Withdraw(id) => words::history_withdraw(self, name(*id)),
            Command::Return(id) => words::history_return(self, name(*id)),
            Command::CancelSubstitution(change) => {
                words::history_cancel_substitution(self, name(change.player), change.round)
            }
            Command::Substitute(change) => {
                let (name, seat, round) = (name(change.player), change.seat + 1, change.round);
                words::history_substitute(self, name, seat, round)
            }
        }
    }

    fn batch(self, event: &Tournament, players: usize, batch: &Batch) -> String {
        match *batch {
            Batch::Label { ref labels, has_them: true } => {
                words::history_label(self, players, labels)
            }
            Batch::Label { ref labels, has_them: false } => {
                words::history_unlabel(self, players, labels)
            }
            Batch::Paid(true) => words::history_paid(self, players),
            Batch::Paid(false) => words::history_unpaid(self, players),
            Batch::Present(true) => words::history_present(self, players),
            Batch::Present(false) => match event.shape() {
                Shape::RoundByRound(_) => {
                    words::history_absent_from(self, players, event.next_round())
                }
                Shape::Fixed(_) | Shape::Matches(_) | Shape::Bracket(_) => {
                    words::history_absent(self, players)
                }
            },
            Batch::Team(side) => words::history_move(self, players, self.team(event, side)),
        }
    }

    fn result(
        self,
        event: &Tournament,
        round: RoundIndex,
        board: BoardIndex,
        outcome: Outcome,
    ) -> String {
        let game = event.rounds[round].games[board];
        let ByColour { white, black } = game.players.map(|id| event.name_of(id));
        let (round, new, old) =
            (self.round_name(event, round), self.outcome(outcome), self.outcome(game.outcome));
        if game.is_pending() {
            words::history_result(self, &round, white, black, &new)
        } else {
            words::history_result_changed(self, &round, white, black, &new, &old)
        }
    }

    fn act(self, event: &Tournament, act: &Act) -> String {
        let next = event.next_round();
        match *act {
            Act::Draft { .. } => words::history_draft(self, next),
            Act::Discard => words::history_discard(self, next),
            Act::Publish { .. } => words::history_publish(self, next),
            Act::TakeBack { round } => words::history_take_back(self, round),
            Act::Move { round, change } => self.change(event, round, change),
            Act::Pin { player, table } => {
                let name = event.name_of(player);
                match table {
                    Some(table) => words::history_pin(self, name, table),
                    None => words::history_unpin(self, name),
                }
            }
            Act::Attend { player, round, attendance } => {
                let (name, round, what) =
                    (event.name_of(player), round, self.attendance(event, attendance));
                words::history_attend(self, round, name, what)
            }
            Act::OpenCheckIn => words::history_open_check_in(self, next),
            Act::AddLate { ref profiles, missed } => {
                let gets_halves = missed == ByeKind::Half && event.keizer().is_none();
                match &profiles[..] {
                    [only] => words::history_late_player(self, &only.name, gets_halves),
                    _ => words::history_late_players(self, profiles.len(), gets_halves),
                }
            }
        }
    }

    fn change(self, event: &Tournament, round: RoundIndex, change: Move) -> String {
        let names = change.players().into_iter().map(|id| event.name_of(id));
        let who = self.list(names);
        match change {
            Move::SwapColours(_) => words::history_by_hand_swap_colours(self, round, &who),
            Move::SwapSeats(..) => words::history_by_hand_swap_seats(self, round, &who),
            Move::Pair(_) => words::history_by_hand_pair(self, round, &who),
            Move::Unseat(_) => words::history_by_hand_unseat(self, round, &who),
            Move::GiveBye(_) => words::history_by_hand_give_bye(self, round, &who),
        }
    }
}
