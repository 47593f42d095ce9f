//! An event of many teams, as stored. Its competition is stored as an event of its own, less what it
//! takes from the event around it.

use std::num::NonZeroUsize;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Decimal, Event, Word, is_default, read_round, write_round};
use crate::model::{self, ByColour, Colour, Date, GameId, Measure, Outcome, PlayerId, Points};
use crate::tournament::systems::teams::{self, BoardOrder, BoardPrizes, Pattern, TeamRules};
use crate::tournament::systems::{self, Numbering};
use crate::tournament::{Refusal, Tournament};

#[derive(Serialize, Deserialize)]
pub struct Teams {
    boards: usize,
    colours: String,
    primary: Word<Measure>,
    home_and_away: bool,
    bye_game_points: Option<Decimal>,
    roster_order: Word<Numbering>,
    board_order: Order,
    prizes_by_performance: bool,
    least_games: Option<u16>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    penalties: Vec<Penalty>,
    #[serde(default, skip_serializing_if = "is_default")]
    schiller: bool,
    competition: Event,
    rosters: Vec<Roster>,
    matches: Vec<Card>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Order {
    Roster,
    RatingWithin(u16),
    Free,
}

#[derive(Serialize, Deserialize)]
struct Penalty {
    team: u32,
    round: NonZeroUsize,
    /// The match points and the game points that are taken off, in tenths.
    tenths: [i16; 2],
    reason: String,
}

#[derive(Serialize, Deserialize)]
struct Roster {
    team: u32,
    players: Vec<u32>,
    venue: String,
}

#[derive(Serialize, Deserialize)]
struct Card {
    id: u32,
    teams: [u32; 2],
    boards: Vec<Board>,
    named: [bool; 2],
    #[serde(default, skip_serializing_if = "Option::is_none")]
    day: Option<String>,
}

/// The two teams' players, and the first-named team's colour and result.
type Board = (Option<u32>, Option<u32>, Word<Colour>, Word<Outcome>);

impl From<&systems::Teams> for Teams {
    fn from(stored: &systems::Teams) -> Teams {
        let rules = &stored.rules;
        let penalty = |own: &model::Penalty| Penalty {
            team: own.team.0,
            round: write_round(own.round),
            tenths: own.points.map(|points| (points.hundredths() / 10) as i16),
            reason: own.reason.clone(),
        };
        let roster = |own: &teams::Roster| Roster {
            team: own.team.0,
            players: own.players.iter().map(|id| id.0).collect(),
            venue: own.venue.clone(),
        };
        Teams {
            boards: rules.boards,
            colours: rules.pattern.to_string(),
            primary: Word(rules.primary),
            home_and_away: rules.has_home,
            bye_game_points: rules.bye.map(Decimal),
            roster_order: Word(rules.roster_order),
            board_order: match rules.board_order {
                BoardOrder::Roster => Order::Roster,
                BoardOrder::Rating(tolerance) => Order::RatingWithin(tolerance),
                BoardOrder::Free => Order::Free,
            },
            prizes_by_performance: rules.board_prizes.by_performance,
            least_games: rules.board_prizes.least_games,
            penalties: rules.penalties.iter().map(penalty).collect(),
            schiller: rules.is_schiller,
            competition: Event {
                name: String::new(),
                details: None,
                ..Event::from(&*stored.competition)
            },
            rosters: stored.rosters.iter().map(roster).collect(),
            matches: stored.cards.iter().map(write_card).collect(),
        }
    }
}

fn write_card(card: &teams::Card) -> Card {
    let board = |own: &teams::Board| {
        let seats = own.seats.map(|seat| seat.map(|id| id.0));
        (seats.white, seats.black, Word(own.colour), Word(own.outcome))
    };
    Card {
        id: card.id.0,
        teams: [card.teams.white.0, card.teams.black.0],
        boards: card.boards.iter().map(board).collect(),
        named: [card.is_named.white, card.is_named.black],
        day: card.day.map(|day| day.to_string()),
    }
}

fn read_card(card: Card) -> Result<teams::Card, Refusal> {
    fn sides<T>([white, black]: [T; 2]) -> ByColour<T> {
        ByColour { white, black }
    }
    let board = |(first, second, Word(colour), Word(outcome)): Board| teams::Board {
        seats: sides([first, second]).map(|seat| seat.map(PlayerId)),
        colour,
        outcome,
    };
    Ok(teams::Card {
        id: GameId(card.id),
        teams: sides(card.teams).map(PlayerId),
        boards: card.boards.into_iter().map(board).collect(),
        is_named: sides(card.named),
        day: card.day.map(|day| Date::parse(&day).ok_or(Refusal::NotTheSchedule)).transpose()?,
    })
}

impl TryFrom<Teams> for systems::Teams {
    type Error = Refusal;

    fn try_from(stored: Teams) -> Result<Self, Refusal> {
        let penalty = |own: Penalty| model::Penalty {
            team: PlayerId(own.team),
            round: read_round(own.round),
            points: own.tenths.map(|tenths| Points::from_tenths(tenths.into())),
            reason: own.reason,
        };
        let rules = TeamRules {
            boards: stored.boards,
            pattern: Pattern::parse(&stored.colours).ok_or(Refusal::NotTheSchedule)?,
            primary: stored.primary.0,
            has_home: stored.home_and_away,
            bye: stored.bye_game_points.map(|points| points.0),
            roster_order: stored.roster_order.0,
            board_order: match stored.board_order {
                Order::Roster => BoardOrder::Roster,
                Order::RatingWithin(tolerance) => BoardOrder::Rating(tolerance),
                Order::Free => BoardOrder::Free,
            },
            board_prizes: BoardPrizes {
                by_performance: stored.prizes_by_performance,
                least_games: stored.least_games,
            },
            penalties: stored.penalties.into_iter().map(penalty).collect(),
            is_schiller: stored.schiller,
        };
        let mut competition = stored.competition.into_facts()?;
        if let (systems::System::RoundRobin(table), true) =
            (&mut competition.system, rules.is_schiller)
        {
            table.repeats = rules.boards.clamp(1, rules.most_boards());
        }
        let roster = |own: Roster| teams::Roster {
            team: PlayerId(own.team),
            players: own.players.into_iter().map(PlayerId).collect(),
            venue: own.venue,
        };
        Ok(systems::Teams {
            rules,
            competition: Arc::new(Tournament::try_from(competition)?),
            rosters: Arc::new(stored.rosters.into_iter().map(roster).collect()),
            cards: Arc::new(stored.matches.into_iter().map(read_card).collect::<Result<_, _>>()?),
        })
    }
}
