//! Sets up and plays team events, for the tests of leagues, the team Swiss and their files.

use quadrille::model::ranking::Tiebreak;
use quadrille::model::{Colour, Measure, Outcome, PlayerId, Profile, RoundIndex, Side};
use quadrille::rng::{Lots, Seed};
use quadrille::standings::Standings;
use quadrille::tournament::systems::swiss::{Act, Scope};
use quadrille::tournament::systems::teams::{Card, LineUp, Pattern, TeamAct, TeamRules};
use quadrille::tournament::systems::{Kind, Numbering, Shape, System, Teams};
use quadrille::tournament::{Command, Stage, Tournament};

use crate::setting::{any_command, edited};

pub fn teams_of(event: &Tournament) -> &Teams {
    event.teams().unwrap()
}

pub fn with_rules(event: &Tournament, change: impl FnOnce(&mut TeamRules)) -> Tournament {
    let mut rules = teams_of(event).rules.clone();
    change(&mut rules);
    edited(event, TeamAct::SetRules(rules))
}

pub fn with_system(event: &Tournament, change: impl FnOnce(&mut System)) -> Tournament {
    let mut system = event.competition().system.clone();
    change(&mut system);
    edited(event, Command::SetSystem(system).for_competition())
}

pub fn with_tiebreaks(event: &Tournament, list: &str) -> Tournament {
    let mut ranking = (*event.competition().ranking).clone();
    ranking.tiebreaks = Tiebreak::list(list).unwrap();
    edited(event, Command::SetRanking(ranking).for_competition())
}

pub fn member(team: &str, seat: usize) -> Profile {
    let rating = Some(2000 - 50 * seat as u16);
    Profile { club: team.into(), rating, ..Profile::named(format!("{team}.{seat}")) }
}

/// Team `k` is called `Tk` and has id and number `k`. Each has one reserve, but for a Schiller.
pub fn entered(kind: Kind, teams: usize, boards: usize) -> Tournament {
    let size = boards + usize::from(kind != Kind::Schiller);
    let players =
        (1..=teams).flat_map(|team| (1..=size).map(move |seat| member(&format!("T{team}"), seat)));
    let event =
        Tournament::with_entries(Seed(5), kind.for_field(0), vec![players.collect()]).unwrap();
    let event = with_rules(&event, |rules| rules.boards = boards);
    with_system(&event, |system| system.rules_mut().set_numbering(Numbering::Hand))
}

/// A team's match in a round that is counted from 1, and its side in it.
pub fn card_of(event: &Tournament, round: usize, team: u32) -> (Card, Colour) {
    let mut fixtures = teams_of(event).fixtures(RoundIndex::new(round - 1)).into_iter();
    fixtures
        .find_map(|own| Some((own.card.clone(), own.card.teams.colour_of(&PlayerId(team))?)))
        .unwrap()
}

/// Enters a team's results from board 1 on, as in `1=0.`, where a full stop leaves a game open.
pub fn scored(event: &Tournament, round: usize, team: u32, results: &str) -> Tournament {
    let ((card, side), round) = (card_of(event, round, team), RoundIndex::new(round - 1));
    card.boards.iter().zip(results.chars()).fold(event.clone(), |event, (board, mark)| {
        let Some(game) = board.game() else { return event };
        let player = board.seats[side].unwrap();
        let outcome = match mark {
            '1' => Outcome::WHITE_WINS,
            '=' => Outcome::DRAW,
            '0' => Outcome::BLACK_WINS,
            '+' => Outcome::Forfeit { winner: Some(Colour::White) },
            '-' => Outcome::Forfeit { winner: Some(Colour::Black) },
            'x' => Outcome::Forfeit { winner: None },
            _ => Outcome::Pending,
        };
        let outcome = outcome.seen_by(game.players.colour_of(&player).unwrap());
        let board = event.rounds[round].board_of(player).unwrap();
        edited(&event, Command::SetOutcome { round, board, outcome })
    })
}

pub fn naming(event: &Tournament, round: usize, team: u32, line_up: LineUp) -> Command {
    let (card, side) = card_of(event, round, team);
    TeamAct::LineUp { card: card.id, side, line_up }.into()
}

pub fn forfeited(event: &Tournament, round: usize, team: u32) -> Tournament {
    edited(event, naming(event, round, team, vec![None; teams_of(event).rules.boards]))
}

/// Each team's match points and game points, in starting order.
pub fn scores(event: &Tournament) -> String {
    let standings = Standings::of(event.competition());
    let both =
        |team| Measure::BOTH.map(|measure| standings.score(team, measure).to_string()).join("/");
    Vec::from_iter((0..standings.sheets.len()).map(both)).join(" ")
}

/// Any edit of a team event, sensible or not. Mostly it takes the event forward.
pub fn any_team_command(event: &Tournament, lots: &mut Lots) -> Option<Command> {
    let Some(teams) = event.teams() else {
        return Some(Command::SetSystem(Kind::League.for_field(0)));
    };
    let player = PlayerId(lots.below(event.last_ids.player as usize + 2) as u32);
    let team = format!("T{}", lots.below(7));
    let card = teams.cards.get(lots.below(teams.cards.len() + 1));
    let side = Colour::BOTH[lots.below(2)];
    Some(match lots.below(40) {
        0 => Command::SetSystem(Kind::FOR_MANY_TEAMS[lots.below(4)].for_field(0)),
        1 => Command::AddPlayers { profiles: vec![member(&team, 9)], side: Side::First },
        2 => Command::EditPlayer { id: player, profile: member(&team, 8) },
        3 => TeamAct::SwapBoards(player, PlayerId(player.0 + 1)).into(),
        4..7 => TeamAct::LineUp {
            card: card?.id,
            side,
            line_up: teams.toggled(event, card?, side, player),
        }
        .into(),
        7 => {
            TeamAct::LineUp { card: card?.id, side, line_up: vec![None; teams.rules.boards] }.into()
        }
        8 => {
            let (pattern, primary) =
                (Pattern::usual()[lots.below(4)].clone(), Measure::BOTH[lots.below(2)]);
            TeamAct::SetRules(TeamRules {
                pattern,
                primary,
                boards: 1 + lots.below(3),
                ..teams.rules.clone()
            })
            .into()
        }
        9..17 => any_command(&teams.competition, lots)?.for_competition(),
        17..21 => any_command(event, lots)?,
        _ => match (event.stage(), teams.competition.shape()) {
            (Stage::Entries, _) => event.opening().ok()?,
            (Stage::Pairing(round), Shape::RoundByRound(rules)) => {
                Command::Desk(match rules.draft {
                    Some(_) => Act::Publish { round },
                    None => {
                        rules.desk(&teams.competition).pair(Scope::Everyone, &mut |_, _| {}).ok()?
                    }
                })
            }
            (Stage::Playing(round), _) => {
                let board = event.rounds[round].pending().next()?;
                Command::SetOutcome { round, board, outcome: Outcome::all().nth(lots.below(9))? }
            }
            _ => return None,
        },
    })
}

pub fn league(teams: usize, boards: usize) -> Tournament {
    entered(Kind::League, teams, boards).started().unwrap()
}
