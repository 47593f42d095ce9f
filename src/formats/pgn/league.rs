//! Finds a team event in the team tags of games.

use std::collections::BTreeMap;

use crate::formats::rebuild::matches::{Clues, Gap, League, Matches, Team};
use crate::model::{Game, PlayerId};
use crate::sorting::Sort;
use crate::tournament::Tournament;
use crate::tournament::systems::Teams;
use crate::tournament::systems::teams::{BoardOrder, TeamRules};

/// The games as matches, if the team tags make them those of three teams or more. In an individual
/// event the tags may name the players' clubs, and then the games do not fall into matches.
pub fn league(games: &Tournament) -> Option<League> {
    let mut teams: Vec<Team> = Vec::new();
    let mut seats = BTreeMap::new();
    for round in &games.rounds {
        let mut boards = BTreeMap::new();
        for id in round.games.iter().flat_map(Game::pair) {
            let club = &games.player(id)?.profile.club;
            let board = boards.entry(club).and_modify(|board| *board += 1).or_insert(0);
            seats.entry(id).or_insert((*board, 0)).1 = *board;
            if teams.iter().all(|team| team.name != *club) {
                (!club.is_empty() && teams.len() < Teams::MAX_TEAMS).then_some(())?;
                teams.push(Team {
                    id: PlayerId(teams.len() as u32 + 1),
                    name: club.clone(),
                    players: Vec::new(),
                });
            }
        }
    }
    for team in &mut teams {
        let members = games.players.iter().filter(|player| player.profile.club == team.name);
        team.players = members.map(|player| player.id).collect();
        // Those who sat highest at first come first, and of those the one who stayed highest.
        team.players.order_by_key(|id| seats.get(id).copied().unwrap_or((usize::MAX, 0)));
    }
    let clues = Clues { teams, is_in_board_order: true, ..Clues::default() };
    let matches = Matches::find(games, &clues)
        .ok()
        .filter(|own| clues.teams.len() > 2 && own.smallest() > 1)?;
    let (competition, rules) = (
        matches.competition(),
        TeamRules { board_order: BoardOrder::Free, ..TeamRules::default() },
    );
    let smallest = matches.smallest();
    let mut league = matches.league(rules, competition, false).ok()?;
    let is_short =
        smallest < league.event.teams()?.rules.boards || league.gaps.contains(&Gap::Schedule);
    league.gaps.extend(is_short.then_some(Gap::EmptyBoards));
    league.gaps.push(Gap::MatchPoints);
    Some(league)
}
