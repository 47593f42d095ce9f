//! Explanations of a Dutch round, read from the engine's trace.

use super::rival::{against_meeting, barred, loss_if_left_over};
use super::{Alternative, Departure, Reason, Seat, Step, are_alike, meet};
use crate::model::{ByColour, Points};
use crate::pairing::swiss::dutch::colours::allocate;
use crate::pairing::swiss::dutch::player::Player;
use crate::pairing::swiss::dutch::trace::{BracketTrace, Trace, trace};
use crate::pairing::swiss::{Pairing, Position};
use crate::sorting::Sort;

pub fn why(position: &Position, shown: &Pairing, player: usize, seat: Seat) -> Vec<Reason> {
    let Ok(best) = trace(position, None) else {
        return match seat {
            Seat::Board(board) => impossible(position, [board.white, board.black]),
            Seat::Bye => vec![Reason::Departure(Departure::Impossible)],
        };
    };
    let mut account = Account { position, best: &best, reasons: Vec::new() };
    if !are_alike(shown, &best.pairing) {
        account.reasons.push(Reason::Departure(match Seat::of(player, &best.pairing) {
            own if own == Some(seat) => Departure::Elsewhere,
            Some(Seat::Board(board)) => Departure::Board(board),
            _ => Departure::Bye(player),
        }));
    }
    match seat {
        Seat::Board(board) => account.board(board),
        Seat::Bye if best.pairing.bye == Some(player) => account.bye(player),
        Seat::Bye => account.against_bye(player),
    };
    account.reasons
}

pub fn why_not(position: &Position, shown: &Pairing, pair: [usize; 2]) -> Vec<Reason> {
    let Ok(best) = trace(position, None) else { return impossible(position, pair) };
    let departs = !are_alike(shown, &best.pairing);
    let reason = if meet(&best.pairing, pair) {
        Some(Reason::PairedByRules(pair))
    } else {
        against_meeting(position, &best, pair)
    };
    departs.then_some(Reason::Departure(Departure::Somewhere)).into_iter().chain(reason).collect()
}

fn impossible(position: &Position, pair: [usize; 2]) -> Vec<Reason> {
    let bar = barred(position, &Player::ranking(position), pair);
    [Reason::Departure(Departure::Impossible)].into_iter().chain(bar).collect()
}

/// The reasons as they are gathered. A part that finds nothing to say returns None.
struct Account<'a> {
    position: &'a Position,
    best: &'a Trace,
    reasons: Vec<Reason>,
}

impl<'a> Account<'a> {
    fn player(&self, entrant: usize) -> Option<&'a Player> {
        self.best.players.iter().find(|player| player.entrant == entrant)
    }

    fn step(&mut self, step: Step) {
        self.reasons.push(Reason::Bracket(step));
    }

    fn reject_meeting(&mut self, pair: [usize; 2]) {
        self.reasons.extend(against_meeting(self.position, self.best, pair));
    }

    fn board(&mut self, board: ByColour<usize>) -> Option<()> {
        let mut players = [self.player(board.white)?, self.player(board.black)?];
        players.order_by_key(|player| player.rank());
        let pair = players.map(|player| player.entrant);
        self.reasons.push(Reason::Scores(players.map(|player| (player.entrant, player.score))));
        pair.into_iter().for_each(|player| self.virtual_points(player));
        match self.best.brackets.iter().find(|bracket| bracket.pairs.contains(&pair)) {
            Some(bracket) if bracket.moved_down.contains(&pair[0]) => self.float(bracket, pair)?,
            Some(bracket) => self.halves(bracket, pair)?,
            None => self.reject_meeting(pair),
        }
        self.reasons.extend(players.map(|player| Reason::ColourDue {
            player: player.entrant,
            history: player.colours.clone(),
            due: player.preference,
        }));
        let initial = self.position.initial_colour;
        let (board, rule) = allocate(players[0], players[1], initial);
        self.reasons.push(Reason::Colours { board: board.map(|it| it.entrant), rule, initial });
        Some(())
    }

    fn virtual_points(&mut self, player: usize) {
        let points = self.position.virtual_points(player, self.position.rounds_played());
        if points != Points::ZERO {
            self.reasons.push(Reason::VirtualPoints { player, points });
        }
    }

    /// A moved-down player against a resident of `bracket`.
    fn float(&mut self, bracket: &BracketTrace, [player, opponent]: [usize; 2]) -> Option<()> {
        for above in self.best.brackets.iter().filter(|it| it.downfloaters.contains(&player)) {
            self.moves_down(above, player);
        }
        let earlier = bracket.moved_down.split(|&other| other == player).next()?;
        let is_taken =
            |&resident: &usize| earlier.iter().any(|&it| bracket.pairs.contains(&[it, resident]));
        let first = bracket.residents.iter().copied().find(|resident| !is_taken(resident))?;
        self.step(Step::MeetsResident { player, first, opponent });
        if first != opponent {
            self.reject_meeting([player, first]);
        }
        Some(())
    }

    /// The first candidate leaves the bracket's last player over, so that is the one to ask about.
    fn moves_down(&mut self, bracket: &BracketTrace, player: usize) {
        let members = bracket.moved_down.iter().chain(&bracket.residents).copied();
        let (size, games) = (members.clone().count(), bracket.pairs.len());
        self.step(Step::MovesDown { player, score: bracket.score, size, games });
        let mut lower = members.clone().rev().take_while(|&other| other != player);
        match lower.find(|other| !bracket.downfloaters.contains(other)) {
            Some(last) => {
                let loss = loss_if_left_over(self.position, self.best, last, members);
                let alternative = Alternative::MovesDown(last);
                self.reasons.extend(loss.map(|loss| Reason::Rejected(alternative, loss)));
            }
            None if games > 0 => self.step(Step::LastInBracket(player)),
            None => {}
        }
    }

    /// Two residents of `bracket`.
    fn halves(&mut self, bracket: &BracketTrace, pair: [usize; 2]) -> Option<()> {
        let floats = bracket.pairs.iter().filter(|[higher, _]| bracket.moved_down.contains(higher));
        let taken = Vec::from_iter(floats.map(|&[_, resident]| resident));
        let remainder =
            Vec::from_iter(bracket.residents.iter().copied().filter(|it| !taken.contains(it)));
        if remainder.len() == 2 {
            self.step(Step::OnlyTwo);
            return Some(());
        }
        let games = bracket.pairs.len() - taken.len();
        let index = |player| remainder.iter().position(|&other| other == player);
        let (higher, lower) = (index(pair[0])?, index(pair[1])?);
        let places = [(pair[0], higher + 1), (pair[1], lower + 1)];
        self.step(Step::Halves { score: bracket.score, size: remainder.len(), games, places });
        // Those left over at the end of the bottom half stand opposite nobody.
        let opposite =
            if higher < games { higher + games } else { (higher - games).min(games - 1) };
        let (player, opposite) = (pair[0], remainder[opposite]);
        if opposite == pair[1] {
            self.step(Step::Opposite(pair));
            return Some(());
        }
        let is_across = higher < games && games <= lower;
        self.step(if is_across { Step::Transposed { player, opposite } } else { Step::Exchanged });
        self.reject_meeting([player, opposite]);
        Some(())
    }

    fn bye(&mut self, player: usize) -> Option<()> {
        self.reasons.push(Reason::Bye { player, score: self.player(player)?.score });
        self.virtual_points(player);
        let lower = self.best.players.iter().rev().take_while(|other| other.entrant != player);
        let (eligible, barred): (Vec<&Player>, _) = lower.partition(|other| other.may_have_bye);
        if !barred.is_empty() {
            self.reasons.push(Reason::ByeBarred(barred.iter().map(|it| it.entrant).collect()));
        }
        match eligible.first() {
            Some(last) => self.against_bye(last.entrant)?,
            None => self.reasons.push(Reason::LastForBye(player)),
        }
        Some(())
    }

    /// Why the rules do not give `player` the bye.
    fn against_bye(&mut self, player: usize) -> Option<()> {
        let reason = if self.player(player)?.may_have_bye {
            let loss =
                loss_if_left_over(self.position, self.best, player, self.position.present())?;
            Reason::Rejected(Alternative::HasBye(player), loss)
        } else {
            Reason::ByeBarred(vec![player])
        };
        self.reasons.push(reason);
        Some(())
    }
}
