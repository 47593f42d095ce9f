//! The reports for the prize-giving, and what they share.

mod all_clubs;
mod ceremony;
mod clubs;
mod list;

pub use all_clubs::clubs_in_all;
pub use ceremony::ceremony;
pub use clubs::clubs;
pub use list::prizes;

use super::{Cell, Progress, Scoreboard};
use crate::standings::clubs::{ClubScore, Clubs};
use crate::standings::prizes::{Contest, PrizeList, Winner};
use crate::text::words;

/// The prizes of the players and of the clubs.
struct Results<'a> {
    scores: &'a Scoreboard,
    clubs: Vec<ClubScore>,
    for_players: PrizeList,
    for_clubs: PrizeList,
    /// The winning players, followed by the winning clubs.
    winners: Vec<Winner>,
}

impl Results<'_> {
    fn of(scores: &Scoreboard) -> Results<'_> {
        let (event, standings) = (&scores.event, &scores.standings);
        let clubs = Clubs::of(event, standings).ranked;
        let (for_players, for_clubs) =
            (PrizeList::of(event, standings), PrizeList::of_clubs(event, &clubs));
        let mut winners = for_players.winners(event, standings);
        winners.extend(for_clubs.winning_clubs(&clubs));
        Results { scores, clubs, for_players, for_clubs, winners }
    }

    /// Returns the winner's place in the standings, name and points.
    fn cells(&self, winner: &Winner) -> [Cell; 3] {
        if winner.contest == Contest::Clubs {
            let club = &self.clubs[winner.index];
            let place = Cell::place(Some(club.rank));
            return [place, Cell::name(&club.club), Cell::Points(club.points)];
        }
        let id = self.scores.event.players[winner.index].id;
        [self.scores.place(id), self.scores.name(id), self.scores.points(id)]
    }

    /// The notes on what may still change.
    fn cautions(&self) -> Vec<String> {
        let lang = self.scores.lang;
        let is_over = self.scores.progress() == Progress::Finished;
        let is_tied = is_over && self.winners.iter().any(|winner| winner.is_tied_for_trophy);
        let so_far = (!is_over).then(|| words::prize_so_far(lang).to_owned());
        let tied = is_tied.then(|| words::prize_trophy_tied_note(lang).to_owned());
        so_far.into_iter().chain(tied).chain(self.scores.notes()).collect()
    }
}
