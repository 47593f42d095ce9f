//! The prize list by person: who is called up, for what, and what he or she is handed.

use super::{Contest, Money, Pool, Prize, PrizeList};
use crate::model::Rank;
use crate::sorting::Sort;
use crate::standings::clubs::ClubScore;
use crate::standings::{Line, Standings};
use crate::tournament::Tournament;

impl Contest {
    pub fn of(prize: Prize) -> Contest {
        prize.list.checked_sub(1).map_or(Contest::Overall, Contest::Category)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Winner {
    /// The player's index in the starting order or, among clubs, the club's in its table.
    pub index: usize,
    pub contest: Contest,
    /// The place in the standings or, in a category, the rank of the prize: a category's first
    /// prize goes to its second player if the first takes a larger one.
    pub rank: Rank,
    pub amount: Money,
    /// The winner's trophy, or those for which the winner is still tied with others.
    pub trophies: Vec<String>,
    pub is_tied_for_trophy: bool,
}

impl PrizeList {
    /// The players who win something, by contest and then from the top.
    pub fn winners(&self, event: &Tournament, standings: &Standings) -> Vec<Winner> {
        let winner = |line: &Line| {
            let profile = &event.players[line.player].profile;
            self.winner(line.player, line.rank?, |contest| match contest {
                Contest::Category(index) => event.is_in(&event.ranking.categories[index], profile),
                Contest::Overall | Contest::Clubs => true,
            })
        };
        let mut winners = Vec::from_iter(standings.lines().iter().filter_map(winner));
        winners.order_by_key(|winner| winner.contest);
        winners
    }

    /// The same for a list that [`PrizeList::of_clubs`] has made from these `clubs`.
    pub fn winning_clubs(&self, clubs: &[ClubScore]) -> Vec<Winner> {
        let winners = (0..clubs.len()).filter_map(|at| self.winner(at, clubs[at].rank, |_| true));
        winners.map(|winner| Winner { contest: Contest::Clubs, ..winner }).collect()
    }

    pub fn pool_of(&self, index: usize) -> Option<&Pool> {
        self.pools.iter().find(|pool| pool.shares.iter().any(|share| share.0 == index))
    }

    fn winner(&self, index: usize, place: Rank, is_in: impl Fn(Contest) -> bool) -> Option<Winner> {
        let trophies = self.trophies.iter().filter(|trophy| trophy.players.contains(&index));
        let pool = self.pool_of(index);
        let pooled = pool.iter().flat_map(|pool| &pool.prizes).copied();
        let mut prizes = Vec::from_iter(trophies.clone().map(|trophy| trophy.prize));
        let rivals = trophies.clone().map(|trophy| trophy.players.len()).max();
        if prizes.is_empty() {
            prizes.extend(pooled.filter(|&prize| is_in(Contest::of(prize))));
        }
        // Somebody who stands below the pool's overall prizes is there for a category's, if any.
        let is_above = |prize: &Prize| prize.list == 0 && prize.rank.number() < place.number();
        let first = *prizes.iter().min_by_key(|prize| (is_above(prize), prize.list, prize.rank))?;
        let contest = Contest::of(first);
        let sharing = rivals.unwrap_or(prizes.iter().filter(|own| own.list == first.list).count());
        let shares = pool.iter().flat_map(|pool| &pool.shares);
        Some(Winner {
            index,
            contest,
            rank: match contest {
                Contest::Category(_) => Rank::shared(first.rank.number() - 1, sharing),
                Contest::Overall | Contest::Clubs => place,
            },
            amount: shares.filter(|share| share.0 == index).map(|share| share.1).sum(),
            trophies: trophies.map(|trophy| trophy.name.clone()).collect(),
            is_tied_for_trophy: rivals > Some(1),
        })
    }
}
