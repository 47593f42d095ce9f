//! From the games of a team event to its matches. No file says which games made a match, so that is
//! worked out from the teams of their players.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use super::{continue_berger, round_robin};
use crate::model::ranking::{Ranking, Tiebreak};
use crate::model::{
    ByColour, ByeKind, Colour, Game, GameId, Outcome, Player, PlayerId, Profile, Round, RoundIndex,
    TeamId,
};
use crate::sorting::Sort;
use crate::tournament::systems::teams::{Board, Card, LineUp, Pattern, Roster, TeamRules};
use crate::tournament::systems::{Numbering, System, Teams};
use crate::tournament::{Facts, MAX_NAME, Refusal, Tournament};

/// An event of many teams that was found in another program's file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct League {
    pub event: Tournament,
    /// The file's own number for each team, in starting order.
    pub numbers: Vec<usize>,
    pub gaps: Vec<Gap>,
}

/// What the file did not say, and had to be made up.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Gap {
    /// So many matches have their boards in the order of the players' ratings.
    BoardOrder(usize),
    MatchPoints,
    /// A PGN has only games, so it lacks what was won against an empty board.
    EmptyBoards,
    /// The matches are not those of one league, so they stand as the rounds of a Swiss.
    Schedule,
    /// So many times a team's players won by forfeit, and the file does not say against whom.
    ForfeitedMatches(usize),
    Tiebreak(String),
    /// Record 299 gives a kind of result other points.
    AbnormalPoints,
}

/// Why the games of a team event cannot be put into matches.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Misfit {
    NoRosters,
    /// The player of this name has games and is in no team, or is in two.
    NotInOneTeam(String),
    /// The team of this name plays against itself or against two others.
    NotOneOpponent {
        team: String,
        round: RoundIndex,
    },
    /// A record on this line cannot be read, or names a team that there is not.
    Record {
        line: usize,
    },
    Refused(Refusal),
}

impl Misfit {
    pub fn is_over_limit(&self) -> bool {
        matches!(
            self,
            Misfit::Refused(Refusal::TooManyTeams { .. } | Refusal::BoardsOutOfRange { .. })
        )
    }
}

impl From<Refusal> for Misfit {
    fn from(why: Refusal) -> Misfit {
        Misfit::Refused(why)
    }
}

pub struct Team {
    pub id: TeamId,
    pub name: String,
    pub players: Vec<PlayerId>,
}

/// What a file says of its teams besides the games.
#[derive(Default)]
pub struct Clues {
    /// They stand in starting order.
    pub teams: Vec<Team>,
    /// Its length is the number of boards.
    pub pattern: Option<Pattern>,
    pub line_ups: BTreeMap<(RoundIndex, TeamId), LineUp>,
    /// The matches that were forfeited, each with its winner.
    pub forfeits: Vec<(RoundIndex, ByColour<TeamId>, Option<Colour>)>,
    /// Whether the games of a round stand in the order of their boards.
    pub is_in_board_order: bool,
}

impl Clues {
    /// Whoever is in a team's line-up but in no roster joins that team as its last reserve.
    pub fn enrol_guests(&mut self, games: &Tournament) {
        let mut listed =
            BTreeSet::from_iter(self.teams.iter().flat_map(|team| &team.players).copied());
        for ((_, id), line_up) in &self.line_ups {
            let Some(team) = self.teams.iter_mut().find(|team| team.id == *id) else { continue };
            let guests = line_up
                .iter()
                .flatten()
                .filter(|id| games.player(**id).is_some() && listed.insert(**id));
            team.players.extend(guests);
        }
    }
}

/// The matches, before the competition has its rules.
pub struct Matches<'a> {
    games: &'a Tournament,
    clues: &'a Clues,
    team_of: BTreeMap<PlayerId, TeamId>,
    /// The rounds of the competition. Their results follow from the cards.
    pub rounds: Vec<Round>,
    cards: Vec<Card>,
    guessed: usize,
    /// The teams that have no match in a round, but players with a point for it.
    pub unopposed: Vec<(RoundIndex, TeamId)>,
}

impl<'a> Matches<'a> {
    pub fn find(games: &'a Tournament, clues: &'a Clues) -> Result<Matches<'a>, Misfit> {
        if clues.teams.len() > Teams::MAX_TEAMS {
            return Err(Refusal::TooManyTeams { limit: Teams::MAX_TEAMS }.into());
        }
        let mut team_of = BTreeMap::new();
        let members =
            clues.teams.iter().flat_map(|team| team.players.iter().map(|&id| (id, team.id)));
        let twice =
            Vec::from_iter(members.filter(|&(id, team)| team_of.insert(id, team).is_some()));
        let seated = games.rounds.iter().flat_map(|round| &round.games).flat_map(Game::pair);
        let teamless = { seated }.find(|id| !team_of.contains_key(id));
        if let Some(id) = twice.first().map(|(id, _)| *id).or(teamless) {
            return Err(Misfit::NotInOneTeam(games.name_of(id).to_owned()));
        }
        let (rounds, cards, unopposed) = Default::default();
        let mut matches = Matches { games, clues, team_of, rounds, cards, guessed: 0, unopposed };
        games.round_indexes().try_for_each(|round| matches.add_round(round))?;
        Ok(matches)
    }

    /// The fewest games in a match.
    pub fn smallest(&self) -> usize {
        self.cards.iter().map(|card| card.boards.len()).min().unwrap_or(0)
    }

    fn team(&self, id: TeamId) -> &'a Team {
        self.clues
            .teams
            .iter()
            .find(|team| team.id == id)
            .expect("the clues name only their own teams")
    }

    fn add_round(&mut self, round: RoundIndex) -> Result<(), Misfit> {
        let own = &self.games.rounds[round];
        let mut meetings: Vec<(ByColour<TeamId>, Vec<Game>)> = Vec::new();
        let mut meeting_of = BTreeMap::new();
        let forfeits = Vec::from_iter(self.clues.forfeits.iter().filter(|(at, ..)| *at == round));
        let announced = forfeits.iter().map(|(_, teams, _)| (*teams, None));
        let played =
            own.games.iter().map(|game| (game.players.map(|id| self.team_of[&id]), Some(*game)));
        for (teams, game) in announced.chain(played) {
            let at = teams.map(|team| *meeting_of.entry(team).or_insert(meetings.len()));
            if at.white != at.black || teams.white == teams.black {
                let team = if at.white < meetings.len() { teams.white } else { teams.black };
                return Err(Misfit::NotOneOpponent { team: self.team(team).name.clone(), round });
            }
            meetings.extend((at.white == meetings.len()).then_some((teams, Vec::new())));
            meetings[at.white].1.extend(game);
        }
        let won =
            own.byes.iter().filter(|bye| matches!(bye.kind, ByeKind::Full | ByeKind::Allocated));
        let lone =
            Vec::from_iter(won.map(|bye| bye.player).filter(|id| self.team_of.contains_key(id)));
        let mut matches = Round::default();
        for (teams, games) in meetings {
            let mut card = match forfeits.iter().find(|(_, own, _)| *own == teams) {
                Some(&&(_, _, winner)) if games.is_empty() => self.forfeited(teams, winner, &lone),
                _ => self.played(round, teams, games, &lone),
            };
            card.id = GameId(self.cards.len() as u32 + 1);
            if let Some(pattern) = &self.clues.pattern {
                let empty = |at| board(ByColour::default(), pattern.colour(at));
                card.boards.extend((card.boards.len()..pattern.boards()).map(empty));
            }
            matches.games.push(Game { id: card.id, ..Game::pending(card.teams) });
            self.cards.push(card);
        }
        let mut unopposed = Vec::from_iter(lone.iter().map(|id| self.team_of[id]));
        unopposed.sort_unstable();
        unopposed.dedup();
        unopposed.retain(|team| !meeting_of.contains_key(team));
        self.unopposed.extend(unopposed.into_iter().map(|team| (round, team)));
        self.rounds.push(matches);
        Ok(())
    }

    fn colour_on(&self, board: usize) -> Colour {
        self.clues.pattern.as_ref().map_or(Colour::BOTH[board % 2], |pattern| pattern.colour(board))
    }

    fn forfeited(
        &self,
        teams: ByColour<TeamId>,
        winner: Option<Colour>,
        lone: &[PlayerId],
    ) -> Card {
        let mut boards = Vec::new();
        if let Some(side) = winner {
            let roster = &self.team(teams[side]).players;
            let present = Vec::from_iter(roster.iter().filter(|id| lone.contains(id)).copied());
            // Some programs do not say who came.
            let boards_known = self.clues.pattern.as_ref().map_or(1, Pattern::boards);
            let present = if present.is_empty() {
                &roster[..roster.len().min(boards_known)]
            } else {
                &present
            };
            let seats = present.iter().map(|&id| ByColour::with(side, Some(id), None));
            boards.extend(seats.enumerate().map(|(at, seats)| board(seats, self.colour_on(at))));
        }
        boards.extend(boards.is_empty().then(|| board(ByColour::default(), self.colour_on(0))));
        card(teams, boards)
    }

    fn played(
        &mut self,
        round: RoundIndex,
        teams: ByColour<TeamId>,
        games: Vec<Game>,
        lone: &[PlayerId],
    ) -> Card {
        let came = |id: &PlayerId| lone.contains(id) || games.iter().any(|game| game.has(*id));
        let by_roster =
            teams.map(|team| Vec::from_iter(self.team(team).players.iter().copied().filter(came)));
        let line_ups =
            Colour::BOTH.map(|side| match self.clues.line_ups.get(&(round, teams[side])) {
                Some(stated) => stated.clone(),
                None => by_roster[side].iter().copied().map(Some).collect(),
            });
        let seats = |at: usize| {
            ByColour { white: &line_ups[0], black: &line_ups[1] }.map(|own| *own.get(at)?)
        };
        let mut seats = Vec::from_iter((0..line_ups[0].len().max(line_ups[1].len())).map(seats));
        let seats_of = |game: &Game| {
            let is_first = self.team_of[&game.players.white] == teams.white;
            if is_first { game.players } else { game.players.reversed() }.map(Some)
        };
        let is_whole = |own: &ByColour<Option<PlayerId>>| own.white.and(own.black).is_some();
        let fits = games.iter().all(|game| seats.contains(&seats_of(game)))
            && seats.iter().filter(|own| is_whole(own)).count() == games.len()
            && Colour::BOTH.iter().all(|&side| {
                let seated = || seats.iter().filter_map(|own| own[side]);
                seated().count() == by_roster[side].len()
                    && by_roster[side].iter().all(|id| seated().any(|own| own == *id))
            });
        if self.clues.is_in_board_order || !fits {
            seats = games.iter().map(seats_of).collect();
            if !self.clues.is_in_board_order {
                let rating = |id: Option<PlayerId>| self.games.player(id?)?.profile.rating;
                let strength =
                    |own: &ByColour<_>| [own.white, own.black].map(|id| rating(id).unwrap_or(0));
                seats.order_by_key(|own| std::cmp::Reverse(strength(own).iter().sum::<u16>()));
                self.guessed += 1;
            }
            for side in Colour::BOTH {
                let alone = by_roster[side].iter().filter(|id| lone.contains(id));
                seats.extend(alone.map(|&id| ByColour::with(side, Some(id), None)));
            }
        }
        let boards = seats.into_iter().enumerate().map(|(at, seats)| {
            let game = seats.white.and_then(|id| games.iter().find(|game| game.has(id)));
            let colour = game.and_then(|game| game.players.colour_of(&seats.white?));
            let outcome = game.zip(colour).map(|(game, colour)| game.outcome.seen_by(colour));
            Board {
                outcome: outcome.unwrap_or_default(),
                ..board(seats, colour.unwrap_or(self.colour_on(at)))
            }
        });
        let mut card = card(teams, boards.collect());
        // The first-named team is the one whose colours follow the pattern.
        let first = card.boards.iter().position(|board| board.game().is_some());
        if first.is_some_and(|at| card.boards[at].colour != self.colour_on(at)) {
            card.teams = teams.reversed();
            for own in &mut card.boards {
                let colour = if own.game().is_some() { !own.colour } else { own.colour };
                *own =
                    Board { seats: own.seats.reversed(), colour, outcome: own.outcome.reversed() };
            }
        }
        card
    }

    /// The competition as a Swiss with the matches as played. Each team's id is its number in the file.
    pub fn competition(&self) -> Facts {
        let mut names: Vec<String> = Vec::new();
        let team = |team: &Team| {
            let mut name = String::from_iter(team.name.chars().take(MAX_NAME - 6));
            if name.is_empty() || names.contains(&name.to_lowercase()) {
                name = format!("{name} ({})", team.id.0).trim_start().to_owned();
            }
            names.push(name.to_lowercase());
            Player::new(team.id, Profile::named(name))
        };
        // Unless a file says more, the other score parts the teams that are level.
        let tiebreaks = Tiebreak::list("MPvGP").unwrap_or_default();
        let mut facts = Facts {
            started: true,
            players: Arc::new(self.clues.teams.iter().map(team).collect()),
            rounds: self.rounds.iter().cloned().map(Arc::new).collect(),
            ranking: Arc::new(Ranking { tiebreaks, ..Ranking::default() }),
            ..Facts::clone(&Teams::swiss().competition)
        };
        if let System::Swiss(rules) = &mut facts.system {
            (rules.rounds, rules.numbering) = (self.games.planned_rounds(), Numbering::Hand);
        }
        facts
    }

    /// The event. Unless the file says that it `is_swiss`, it is a league if its matches are a league's.
    pub fn league(
        self,
        mut rules: TeamRules,
        competition: Facts,
        is_swiss: bool,
    ) -> Result<League, Misfit> {
        let swiss = Tournament::try_from(competition)?;
        let has_points =
            swiss.rounds.iter().flat_map(|own| &own.byes).any(|bye| bye.kind != ByeKind::Absent);
        let table = (!is_swiss && !has_points)
            .then(|| round_robin(&swiss).or_else(|| continue_berger(&swiss)));
        let gaps = [
            (self.guessed > 0).then_some(Gap::BoardOrder(self.guessed)),
            (!is_swiss && table.as_ref().is_none_or(Option::is_none)).then_some(Gap::Schedule),
        ];
        let competition = table.flatten().unwrap_or(swiss);
        let most = self.cards.iter().map(|card| card.boards.len()).max();
        rules.boards =
            self.clues.pattern.as_ref().map(Pattern::boards).or(most).unwrap_or(rules.boards);
        if let Some(stated) = &self.clues.pattern {
            let is_same = |usual: &Pattern| usual.for_boards(rules.boards) == *stated;
            rules.pattern = Pattern::usual().into_iter().find(is_same).unwrap_or(stated.clone());
        }

        let mut facts = Facts {
            ranking: Arc::<Ranking>::default(),
            bases: Vec::new(),
            ..Facts::clone(self.games)
        };
        for player in Arc::make_mut(&mut facts.players) {
            let name = self.team_of.get(&player.id).map_or("", |&team| competition.name_of(team));
            player.profile.team =
                if player.profile.club == name { String::new() } else { name.to_owned() };
            player.leave.clear();
        }
        facts.rounds.clear();
        let roster = |team: &Team| Roster {
            team: team.id,
            players: team.players.clone(),
            venue: String::new(),
        };
        let numbers = competition.players.iter().map(|team| team.id.0 as usize).collect();
        let rosters = Arc::new(self.clues.teams.iter().map(roster).collect());
        Teams { rules, competition: Arc::new(competition), rosters, cards: Arc::new(self.cards) }
            .complete(&mut facts)?;
        Ok(League {
            event: Tournament::try_from(facts)?,
            numbers,
            gaps: gaps.into_iter().flatten().collect(),
        })
    }
}

fn board(seats: ByColour<Option<PlayerId>>, colour: Colour) -> Board {
    Board { seats, colour, outcome: Outcome::Pending }
}

fn card(teams: ByColour<TeamId>, boards: Vec<Board>) -> Card {
    let is_named = ByColour { white: true, black: true };
    Card { id: GameId::UNDEALT, teams, boards, is_named, day: None }
}
