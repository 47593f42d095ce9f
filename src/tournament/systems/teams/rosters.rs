//! Who is in which team. The entry list says so by name, and a roster adds the order of the boards.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::{TeamRules, Teams};
use crate::model::{PlayerId, Profile, Side, TeamId};
use crate::sorting::Sort;
use crate::tournament::systems::Numbering;
use crate::tournament::{Command, Facts, Refusal};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Roster {
    pub team: TeamId,
    /// Those past the number of boards are the reserves.
    pub players: Vec<PlayerId>,
    /// Where the team plays at home. Two teams of one club share it.
    pub venue: String,
}

/// Names that differ only in case or spacing are one team's.
pub(super) fn key(name: &str) -> String {
    Vec::from_iter(name.split_whitespace()).join(" ").to_lowercase()
}

impl Roster {
    /// The venue is the player's club, or else the team's name without an ending such as `B`, `2` or `II`.
    pub fn new(team: TeamId, first: &Profile) -> Roster {
        let is_ending = |word: &str| {
            word.chars().count() == 1
                || word.parse::<u8>().is_ok()
                || word.chars().all(|letter| "IVX".contains(letter))
        };
        let name = first.team_name();
        let stem = name.rsplit_once(' ').filter(|(_, last)| is_ending(last));
        let has_club = !first.club.is_empty() && key(&first.club) != key(name);
        let venue = if has_club { &first.club } else { stem.map_or(name, |(stem, _)| stem) };
        Roster { team, players: Vec::new(), venue: venue.trim().to_owned() }
    }
}

impl Teams {
    pub fn roster(&self, team: TeamId) -> &[PlayerId] {
        let own = self.rosters.iter().find(|roster| roster.team == team);
        own.map_or(&[], |roster| &roster.players)
    }

    /// A player's team, and his or her place in its roster.
    pub fn place_of(&self, player: PlayerId) -> Option<(TeamId, usize)> {
        self.rosters.iter().find_map(|roster| {
            Some((roster.team, roster.players.iter().position(|id| *id == player)?))
        })
    }

    /// As many boards as three teams in four can fill, and no more than leagues commonly have.
    fn usual_boards(&self) -> usize {
        let most = if self.rules.is_schiller { self.rules.most_boards() } else { 8 };
        let mut sizes = Vec::from_iter(self.rosters.iter().map(|roster| roster.players.len()));
        sizes.sort_unstable();
        sizes.get(sizes.len() / 4).map_or(TeamRules::USUAL_BOARDS, |&size| size.clamp(1, most))
    }

    /// Makes the teams and their rosters agree with the entry list.
    pub(super) fn follow_list(&mut self, event: &Facts) -> Result<(), Refusal> {
        let has_usual_boards = self.rules.boards == self.usual_boards();
        let mut listed = BTreeMap::<String, Vec<PlayerId>>::new();
        let mut firsts = Vec::new();
        for player in event.players.iter().filter(|own| !own.profile.team_name().is_empty()) {
            let members = listed.entry(key(player.profile.team_name())).or_default();
            firsts.extend(members.is_empty().then_some(&player.profile));
            members.push(player.id);
        }
        if listed.len() > Teams::MAX_TEAMS {
            return Err(Refusal::TooManyTeams { limit: Teams::MAX_TEAMS });
        }

        let mut rosters = self.rosters.to_vec();
        for roster in &mut rosters {
            let mut members = listed.remove(&key(self.name(roster.team))).unwrap_or_default();
            roster.players.retain(|id| members.contains(id));
            members.retain(|id| !roster.players.contains(id));
            roster.players.extend(members);
        }
        let may_go =
            |own: &mut Roster| own.players.is_empty() && self.competition.may_remove(own.team);
        let empty = Vec::from_iter(rosters.extract_if(.., may_go).map(|roster| roster.team));
        if !empty.is_empty() {
            self.rules.penalties.retain(|penalty| !empty.contains(&penalty.team));
            self.compete(&Command::RemovePlayers(empty))?;
        }

        firsts.retain(|first| listed.contains_key(&key(first.team_name())));
        let mut entering = Vec::new();
        for (first, id) in firsts.iter().zip(self.competition.last_ids.player.saturating_add(1)..) {
            let players = listed.remove(&key(first.team_name())).unwrap_or_default();
            let rating = self.mean_rating(event, &players);
            entering.push(Profile { rating, ..Profile::named(first.team_name()) });
            rosters.push(Roster { players, ..Roster::new(PlayerId(id), first) });
        }
        if let Some(first) = firsts.first() {
            if !self.competition.takes_entries() {
                return Err(Refusal::NoSuchTeam(first.team_name().to_owned()));
            }
            self.compete(&self.competition.entering(entering, Side::First, false))?;
        }
        self.rosters = Arc::new(rosters);
        if has_usual_boards && !event.started {
            self.rules.boards = self.usual_boards();
        }
        Ok(())
    }

    /// Until the start, the order of the rosters and the teams' ratings follow the players' ratings.
    pub(super) fn seed(&mut self, event: &Facts, competition: &mut Facts) {
        if self.rules.roster_order == Numbering::Rating {
            let mut seeded = Vec::from_iter(event.players.iter());
            seeded.order_by_key(|player| player.profile.seeding(event.seed_by));
            let places = BTreeMap::from_iter(seeded.iter().map(|player| player.id).zip(0_usize..));
            for roster in Arc::make_mut(&mut self.rosters) {
                roster.players.order_by_key(|id| places.get(id));
            }
        }
        for team in competition.players_mut() {
            team.profile.rating = self.mean_rating(event, self.roster(team.id));
        }
    }

    /// The mean of the best ratings, one for each board.
    fn mean_rating(&self, event: &Facts, players: &[PlayerId]) -> Option<u16> {
        let members = event.players.iter().filter(|player| players.contains(&player.id));
        let ratings = members.filter_map(|player| event.rating(&player.profile));
        let mut ratings = Vec::from_iter(ratings.map(usize::from));
        ratings.sort_unstable();
        let best = &ratings[ratings.len().saturating_sub(self.rules.boards)..];
        (best.iter().sum::<usize>() + best.len() / 2).checked_div(best.len())?.try_into().ok()
    }
}
