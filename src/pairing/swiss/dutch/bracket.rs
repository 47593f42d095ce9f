//! One bracket, paired while looking at as few of the lower players as will do.
//!
//! Stand-ins who can meet anybody take the place of the players who are out of sight. That can
//! only make candidates look better than they are. So if the winner turns out to be as good with
//! the real players as it looked, it is the true winner; otherwise the search looks further.

use std::ops::Range;

use super::field::Field;
use super::window::Window;
use crate::matching::Edge;
use crate::model::Points;

/// Article 1.3: the players of one scoregroup, and those who are left over from the bracket above.
pub struct Bracket {
    /// The ranks of the players who were moved down into the bracket.
    pub moved_down: Vec<usize>,
    pub residents: Range<usize>,
}

/// How far down a search looks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Sight {
    Bracket,
    NextScoregroup,
    Everyone,
}

/// A way to pair a bracket.
#[derive(Debug, Default)]
pub struct Candidate {
    /// Each pair has its higher-ranked player first.
    pub pairs: Vec<Edge>,
    /// The ranks of the players who float down from the bracket.
    pub downfloaters: Vec<usize>,
    /// One best way to pair the next bracket, if that was in sight.
    pub next_pairs: Vec<Edge>,
    pub next_downfloaters: Vec<usize>,
}

impl Bracket {
    /// The residents' score.
    pub fn score(&self, field: &Field) -> Points {
        field.players[self.residents.start].score
    }

    pub fn members(&self) -> impl Iterator<Item = usize> {
        self.moved_down.iter().copied().chain(self.residents.clone())
    }

    /// Whether the bye must go to one of the members, so that C9 may apply.
    pub fn holds_bye(&self, field: &Field) -> bool {
        field.bye_score.is_some_and(|bye| self.score(field) <= bye)
    }

    /// The best candidate, and of equals the first. Looks at least as far as `least`.
    pub fn pair(&self, field: &Field, least: Sight) -> Candidate {
        let next = field.scoregroup(self.residents.end);
        if least < Sight::Everyone && !next.is_empty() && !self.holds_bye(field) {
            let left_over = self.fewest_downfloaters(field);
            if least == Sight::Bracket
                && left_over <= next.len()
                && let Some(best) = Window::new(field, self, next.start, left_over).best()
                && leaves_next_bracket_at_its_best(field, &best, next.clone())
            {
                return best;
            }
            // No best candidate sends more players than this past the next bracket.
            let stand_ins = left_over + field.most_games(next.clone()).singles().len();
            if stand_ins <= field.players.len() - next.end
                && let Some(best) = Window::new(field, self, next.end, stand_ins).best()
                && field.can_complete(best.pairs.iter().chain(&best.next_pairs).copied())
            {
                return best;
            }
        }
        Window::whole(field, self).best().expect("the brackets above kept the round completable")
    }

    fn fewest_downfloaters(&self, field: &Field) -> usize {
        Window::most_games(field, self).singles().len()
    }
}

/// Whether no candidate with as many downfloaters can do better on C8, and C4 holds.
fn leaves_next_bracket_at_its_best(field: &Field, best: &Candidate, next: Range<usize>) -> bool {
    let pairs = best.pairs.iter().copied();
    if best.downfloaters.is_empty() {
        return field.can_complete(pairs);
    }
    let games = field.most_games(best.downfloaters.iter().copied().chain(next.clone()));
    games.singles().len() <= 1
        && games.singles().iter().all(|rank| next.contains(&rank))
        && field.can_complete(pairs.chain(games.edges()))
}
