//! Measures how fairly a team match shares out the colours.
//!
//! It reads nothing but the list of games and knows no construction, so it can judge them all.

use std::collections::BTreeMap;

use crate::model::Colour;

/// A meeting is one game between two teams. Seats and rounds are counted from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Meeting {
    /// The player of team I has this seat.
    pub row: usize,
    /// The player of team II has this seat.
    pub column: usize,
    /// They meet in this round.
    pub round: usize,
    /// The player of team I has this colour.
    pub colour: Colour,
}

/// These figures say how far a match is from the three conditions of a fair one.
///
/// 1. Every player has White as often as Black.
/// 2. In every round, each team has White as often as Black.
/// 3. Players change colour from game to game as often as possible.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fairness {
    /// The strips hold everybody's colours, by team, seat and round. `None` is a rest.
    pub strips: [Vec<Vec<Option<Colour>>>; 2],
    /// Condition 1 is measured by the largest difference between any player's Whites and Blacks.
    pub player_imbalance: usize,
    /// Condition 2 is measured by the largest difference between a team's Whites and Blacks in any
    /// round.
    pub round_imbalance: usize,
    /// A team's Whites and Blacks differ by this much over the whole match.
    pub team_imbalance: usize,
    /// Condition 3 is measured by how often, over both teams, a player has one colour in
    /// consecutive games.
    pub repeats: usize,
    /// Nobody plays more games running with one colour than this. A rest does not end a run.
    pub longest_run: usize,
}

impl Fairness {
    /// Measures the games of any number of cycles, given in any order.
    ///
    /// A player has at most one game in a round. The strips reach the highest seat and round named.
    pub fn of(meetings: &[Meeting]) -> Fairness {
        let strips = [
            strips(meetings, |game| (game.row, game.colour)),
            strips(meetings, |game| (game.column, !game.colour)),
        ];
        let players: Vec<Vec<Colour>> = (strips.iter().flatten())
            .map(|strip| strip.iter().flatten().copied().collect())
            .collect();
        let runs = || players.iter().flat_map(|games| games.chunk_by(Colour::eq));
        let mut rounds = BTreeMap::<usize, Vec<Colour>>::new();
        for game in meetings {
            rounds.entry(game.round).or_default().push(game.colour);
        }
        Fairness {
            player_imbalance: players.iter().map(imbalance).max().unwrap_or(0),
            round_imbalance: rounds.values().map(imbalance).max().unwrap_or(0),
            team_imbalance: imbalance(rounds.values().flatten()),
            repeats: runs().map(|run| run.len() - 1).sum(),
            longest_run: runs().map(<[Colour]>::len).max().unwrap_or(0),
            strips,
        }
    }

    /// Tells whether conditions 1 and 2 hold exactly and nobody has one colour three times running.
    pub fn is_ideal(&self) -> bool {
        self.player_imbalance == 0 && self.round_imbalance == 0 && self.longest_run < 3
    }
}

/// Builds the strips of one team, given the seat and the colour that it has in a game.
fn strips(
    meetings: &[Meeting],
    side: impl Fn(&Meeting) -> (usize, Colour),
) -> Vec<Vec<Option<Colour>>> {
    let seats = meetings.iter().map(|game| side(game).0 + 1).max();
    let rounds = meetings.iter().map(|game| game.round + 1).max();
    let mut strips = vec![vec![None; rounds.unwrap_or(0)]; seats.unwrap_or(0)];
    for game in meetings {
        let (seat, colour) = side(game);
        strips[seat][game.round] = Some(colour);
    }
    strips
}

fn imbalance<'a>(colours: impl IntoIterator<Item = &'a Colour>) -> usize {
    let surplus = colours.into_iter().map(|colour| match colour {
        Colour::White => 1,
        Colour::Black => -1,
    });
    surplus.sum::<isize>().unsigned_abs()
}
