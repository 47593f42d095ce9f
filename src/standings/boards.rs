//! The best players of each board in a team event. A player competes on the board of his or her place
//! in the roster, wherever the games were played, and the reserves make one more class.

use std::cmp::Reverse;

use crate::elo;
use crate::model::{ByeKind, Entry, PlayerId, Points, Rank};
use crate::sorting::Sort;
use crate::tournament::Tournament;
use crate::tournament::systems::Teams;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Contender {
    pub player: PlayerId,
    /// Whoever has too few games has none.
    pub rank: Option<Rank>,
    /// Only the games that were played on the board count.
    pub games: usize,
    pub points: Points,
    /// It is rounded, though the exact share ranks the player.
    pub percentage: i32,
    pub performance: Option<i32>,
}

/// How many games a player needs for a place. The usual is half of a team's matches so far.
pub fn least_games(event: &Tournament, teams: &Teams) -> usize {
    let usual = || {
        let reached = event.rounds_reached();
        let rests = |record: Vec<Entry>| {
            record.iter().take(reached).filter(|own| **own == Entry::Bye(ByeKind::Rest)).count()
        };
        (reached - teams.competition.records().into_iter().map(rests).min().unwrap_or(0))
            .div_ceil(2)
    };
    teams.rules.board_prizes.least_games.map_or_else(usual, usize::from).max(1)
}

/// Everyone who has played, board by board and the best first. More games break a tie.
pub fn by_board(event: &Tournament, teams: &Teams) -> Vec<Vec<Contender>> {
    let (records, boards) = (event.records(), teams.rules.boards);
    let rated = elo::rated_games(event, records.iter().map(Vec::as_slice));
    let mut classes = vec![Vec::new(); boards + 1];
    for (place, &player) in teams.rosters.iter().flat_map(|own| own.players.iter().enumerate()) {
        let Some(index) = event.index_of(player) else { continue };
        let played = || records[index].iter().filter(|entry| entry.played().is_some());
        let points: Points = played().map(|&entry| entry.points(&event.scoring)).sum();
        let (games, performance) = (played().count(), elo::performance(&rated[index]));
        if games > 0 {
            let most = event.scoring.win.times(games).hundredths();
            let percentage = elo::rounded(100 * points.hundredths(), most);
            let own = Contender { player, rank: None, games, points, percentage, performance };
            classes[place.min(boards)].push(own);
        }
    }
    let least = least_games(event, teams);
    let merit = |own: &Contender| {
        let performance = own.performance.filter(|_| teams.rules.board_prizes.by_performance);
        // Two different fractions of so few games differ within these digits.
        let share = i64::from(own.points.hundredths()) * 1_000_000 / own.games as i64;
        Reverse((own.games >= least, performance, share, own.games))
    };
    for class in &mut classes {
        class.order_by_key(merit);
        let ranks = Rank::down(class, |a, b| merit(a) == merit(b));
        for (own, rank) in class.iter_mut().zip(ranks) {
            own.rank = (own.games >= least).then_some(rank);
        }
    }
    classes
}
