//! Who is given a certificate.

use super::Recipients;
use crate::congress::clubs::ClubTotals;
use crate::model::{Rank, spelling};
use crate::sorting::Sort;
use crate::standings::boards::{self, Contender};
use crate::standings::clubs::{ClubScore, Clubs};
use crate::standings::prizes::{Contest, PrizeList};
use crate::standings::{Standings, TeamScore};
use crate::text::Lang;
use crate::tournament::systems::{Competitors, Teams};
use crate::tournament::{Stage, Tournament};

/// How many places are honoured in a list that has no prizes.
const PODIUM: usize = 3;

/// Who gets a certificate, and for what.
pub struct Certificate {
    /// The player's index in the starting order, or the club's in its table.
    pub index: usize,
    pub honour: Option<(Among, Rank)>,
}

/// Among whom a place was won.
#[derive(Clone, Copy)]
pub enum Among {
    Contest(Contest),
    /// The players of the board with this index in a team event, and the winner's figures there.
    /// The reserves come after the last board.
    Board(usize, Contender),
}

impl Certificate {
    pub fn is_for_club(&self) -> bool {
        matches!(self.honour, Some((Among::Contest(Contest::Clubs), _)))
    }
}

pub struct Honours<'a> {
    event: &'a Tournament,
    pub standings: Standings,
    pub clubs: Vec<ClubScore>,
    pub is_over: bool,
}

impl<'a> Honours<'a> {
    pub fn of(event: &'a Tournament, lang: Lang) -> Honours<'a> {
        let standings = Standings::of(event);
        let clubs = match event.competitors() {
            Competitors::Individuals => Clubs::of(event, &standings).ranked,
            Competitors::Teams(teams) => best_teams(event, teams, &standings),
            Competitors::Sides(_) => winning_side(event, &standings, lang).into_iter().collect(),
        };
        Honours { event, standings, clubs, is_over: event.stage() == Stage::Finished }
    }

    pub fn certificates(&self, to: Recipients) -> Vec<Certificate> {
        let mut all = Vec::new();
        if self.is_over {
            all.extend(self.event.teams().into_iter().flat_map(|teams| self.team_winners(teams)));
            all.extend(self.winners());
        }
        if to == Recipients::Everyone {
            all.extend(self.others(&all));
        }
        all
    }

    /// The best teams, and the winner of each board.
    fn team_winners(&self, teams: &Teams) -> Vec<Certificate> {
        let certificate = |index, among, rank| Certificate { index, honour: Some((among, rank)) };
        let mut all = Vec::new();
        for (index, team) in self.clubs.iter().enumerate() {
            all.push(certificate(index, Among::Contest(Contest::Clubs), team.rank));
        }
        for (board, class) in boards::by_board(self.event, teams).iter().enumerate() {
            all.extend(class.iter().filter_map(|own| {
                let rank = own.rank.filter(|rank| rank.number() == 1)?;
                Some(certificate(self.event.index_of(own.player)?, Among::Board(board, *own), rank))
            }));
        }
        all
    }

    /// The winners of prizes, and the top three overall if those places have none. In an event
    /// without any prizes, the top three of each category are honoured too. Among many teams, the
    /// teams and the boards take the place of the clubs and of the overall list.
    fn winners(&self) -> Vec<Certificate> {
        let (event, standings) = (self.event, &self.standings);
        let certificate = |index, contest, rank| Certificate {
            index,
            honour: Some((Among::Contest(contest), rank)),
        };
        let mut winners = PrizeList::of(event, standings).winners(event, standings);
        let is_of_teams = event.teams().is_some();
        if !is_of_teams {
            winners.extend(PrizeList::of_clubs(event, &self.clubs).winning_clubs(&self.clubs));
        }
        let mut all =
            Vec::from_iter(winners.iter().map(|won| certificate(won.index, won.contest, won.rank)));
        if event.competitors().squads().is_some() && event.ranking.clubs.prizes.is_empty() {
            all.extend(self.clubs.first().map(|side| certificate(0, Contest::Clubs, side.rank)));
        }
        if !event.ranking.prizes.is_empty() {
            return all;
        }
        let has_prizes = event.ranking.prize_lists().any(|list| !list.is_empty());
        let categories = event.ranking.categories.iter().enumerate().filter(|_| !has_prizes);
        let categories = categories.map(|(index, own)| (Contest::Category(index), Some(own)));
        let overall = (!is_of_teams).then_some((Contest::Overall, None));
        for (contest, category) in overall.into_iter().chain(categories) {
            let lines = standings.lines_among(|player| {
                standings.sheets[player].took_part()
                    && category.is_none_or(|own| event.is_in(own, &event.players[player].profile))
            });
            all.extend(lines.iter().filter_map(|line| {
                let rank = line.rank.filter(|rank| rank.number() <= PODIUM)?;
                Some(certificate(line.player, contest, rank))
            }));
        }
        all
    }

    /// Everyone else who has played or may yet play, in the order of their names.
    fn others(&self, winners: &[Certificate]) -> Vec<Certificate> {
        let mut players = Vec::from_iter(self.standings.lines().iter().map(|line| line.player));
        players.retain(|&player| {
            let sheet = &self.standings.sheets[player];
            (sheet.took_part() || !(self.is_over || sheet.withdrawn))
                && !winners.iter().any(|own| own.index == player && !own.is_for_club())
        });
        players.order_by_key(|&player| spelling::words(self.event.players[player].name()));
        players.into_iter().map(|index| Certificate { index, honour: None }).collect()
    }
}

/// The top three clubs over all the sections.
pub fn best_in_all<'a>(totals: &'a ClubTotals) -> impl Iterator<Item = &'a ClubScore> {
    let places = if totals.is_final_result() { PODIUM } else { 0 };
    totals.ranked.iter().take_while(move |club| club.rank.number() <= places)
}

/// The winner of a match between two teams is honoured as a club is.
fn winning_side(event: &Tournament, standings: &Standings, lang: Lang) -> Option<ClubScore> {
    let (side, _) = TeamScore::leader(event)?;
    let has_played =
        |&at: &usize| event.players[at].side == side && standings.sheets[at].took_part();
    let points = TeamScore::of(event).total()[side as usize];
    let players = (0..event.players.len()).filter(has_played).collect();
    Some(ClubScore::new(lang.team(event, side).to_owned(), points, players))
}

/// So are the top three of many teams, each with the points of its players.
fn best_teams(event: &Tournament, teams: &Teams, standings: &Standings) -> Vec<ClubScore> {
    let table = Standings::of(&teams.competition);
    let honoured = table.lines().into_iter().filter_map(|line| {
        let rank = line.rank.filter(|rank| rank.number() <= PODIUM)?;
        let team = &teams.competition.players[line.player];
        let roster = teams.roster(team.id).iter().filter_map(|&id| event.index_of(id));
        let players = Vec::from_iter(roster.filter(|&at| standings.sheets[at].took_part()));
        let points = players.iter().map(|&at| standings.sheets[at].points).sum();
        Some(ClubScore { rank, ..ClubScore::new(team.name().to_owned(), points, players) })
    });
    honoured.collect()
}
