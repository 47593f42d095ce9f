//! The score of a match between two teams.

use super::tiebreak::Tiebreak;
use crate::model::{Colour, Points, Scoring, Side};
use crate::tournament::{Stage, Tournament};

/// What decides a match that is level on points.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Margin {
    /// It comes with the winner's value and the loser's.
    Tiebreak(Tiebreak, [Points; 2]),
    PlayOff,
    Lot,
}

/// How near a side is to winning the match on points.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Prospect {
    /// It cannot be caught any more.
    Won,
    /// With so many more points it wins, whatever else happens at the board.
    Needs(Points),
    /// It can draw level by winning every game that is left, and no more than that.
    CanOnlyDraw,
    Lost,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TeamScore {
    /// Both teams' points in each round. A round without a result has none.
    pub by_round: Vec<Option<[Points; 2]>>,
}

impl TeamScore {
    pub fn of(event: &Tournament) -> TeamScore {
        let event = event.without_booked_forfeits();
        let by_round = event.rounds.iter().map(|round| {
            let mut score = None;
            for game in round.games.iter().filter(|game| !game.is_pending()) {
                for colour in Colour::BOTH {
                    let side = event.player(game.players[colour])?.side;
                    score.get_or_insert([Points::ZERO; 2])[side as usize] +=
                        game.outcome.points(colour, &event.scoring);
                }
            }
            score
        });
        TeamScore { by_round: by_round.collect() }
    }

    /// The team that is ahead, and by what if it is level on points.
    pub fn leader(event: &Tournament) -> Option<(Side, Option<Margin>)> {
        TeamScore::leader_by_results(event).or_else(|| {
            let decider = event.competitors().squads()?.decider?;
            let margin = if decider.by_lot { Margin::Lot } else { Margin::PlayOff };
            TeamScore::is_deadlocked(event).then_some((decider.winner, Some(margin)))
        })
    }

    /// Whether the match is over and only a play-off or a lot can settle it.
    pub fn is_deadlocked(event: &Tournament) -> bool {
        event.stage() == Stage::Finished && TeamScore::leader_by_results(event).is_none()
    }

    /// What each side still needs. There is no one such figure unless a game is worth the same to
    /// the two sides together, won or drawn; so there is none under 3–1–0.
    pub fn prospects(event: &Tournament) -> Option<[Prospect; 2]> {
        let Scoring { win, draw, loss, .. } = event.scoring;
        if win + loss != draw + draw || win <= loss {
            return None;
        }
        let event = event.without_booked_forfeits();
        let open = event.rounds.iter().map(|round| round.pending().count()).sum::<usize>() as i32;
        // Each half point more for one side is one less for the other, so it narrows the gap twice.
        let (step, least) = ((draw - loss).hundredths(), open * loss.hundredths());
        let total = TeamScore::of(&event).total();
        let prospect = |own: Points, other: Points| {
            let worst_gap = (other - own).hundredths() + 2 * open * step;
            let steps = worst_gap.div_euclid(2 * step) + 1;
            match steps {
                ..=0 => Prospect::Won,
                _ if steps <= 2 * open => {
                    Prospect::Needs(Points::from_hundredths(least + steps * step))
                }
                _ if worst_gap == 4 * open * step => Prospect::CanOnlyDraw,
                _ => Prospect::Lost,
            }
        };
        Some([prospect(total[0], total[1]), prospect(total[1], total[0])])
    }

    /// By points, and then by the tie-breaks of C.07, article 12.
    fn leader_by_results(event: &Tournament) -> Option<(Side, Option<Margin>)> {
        let [first, second] = TeamScore::of(event).total();
        if first != second {
            return Some((if first > second { Side::First } else { Side::Second }, None));
        }
        let length = event.rounds.first()?.games.len();
        let mut boards = [(); 2].map(|()| vec![Points::ZERO; length]);
        for (board, game) in event.rounds.iter().flat_map(|round| round.games.iter().enumerate()) {
            for colour in Colour::BOTH {
                *boards[event.player(game.players[colour])?.side as usize].get_mut(board)? +=
                    game.outcome.points(colour, &event.scoring);
            }
        }
        let mut tiebreaks = event.ranking.tiebreaks.iter().filter(|own| own.suits(event).is_ok());
        tiebreaks.find_map(|&tiebreak| {
            let (side, values) = tiebreak.code.ahead_on_boards([&boards[0], &boards[1]])?;
            Some((Side::BOTH[side], Some(Margin::Tiebreak(tiebreak, values))))
        })
    }

    pub fn total(&self) -> [Points; 2] {
        [0, 1].map(|side| self.by_round.iter().flatten().map(|score| score[side]).sum())
    }
}
