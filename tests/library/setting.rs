//! Events to test with, and edits drawn by lot.

use quadrille::formats::saved;
use quadrille::model::{
    BoardIndex, ByColour, ByeKind, Outcome, PlayerId, Profile, RoundIndex, Scoring, Side,
};
use quadrille::rng::{Lots, Seed};
use quadrille::standings::Standings;
use quadrille::tournament::systems::cup::Cup;
use quadrille::tournament::systems::swiss::{Act, Attendance, Desk, Draft, Move, Scope};
use quadrille::tournament::systems::{
    Bracket, Competitors, Kind, Numbering, Shape, Substitution, System,
};
use quadrille::tournament::{Command, Tournament};

pub fn profiles(numbers: std::ops::Range<usize>) -> Vec<Profile> {
    numbers.map(|number| Profile::named(format!("Player {number}"))).collect()
}

/// Numbered as listed, so that player `k` has id `k` and number `k`.
pub fn entered(kind: Kind, players: usize) -> Tournament {
    let event =
        Tournament::with_entries(Seed(7), System::default(), vec![profiles(1..players + 1)]);
    let mut system = kind.for_field(players);
    system.rules_mut().set_numbering(Numbering::Hand);
    event.unwrap().apply(&Command::SetSystem(system)).unwrap()
}

pub fn desk_of(event: &Tournament) -> Desk<'_> {
    let Shape::RoundByRound(rules) = event.shape() else { panic!("the event has no desk") };
    rules.desk(event)
}

pub fn draft_of(event: &Tournament) -> Option<&Draft> {
    let Shape::RoundByRound(rules) = event.shape() else { return None };
    rules.draft.as_ref()
}

pub fn bracket_of(event: &Tournament) -> Bracket<'_> {
    let Shape::Bracket(bracket) = event.shape() else { panic!("the event has no bracket") };
    bracket
}

pub fn cup_of(event: &Tournament) -> Cup {
    bracket_of(event).cup(event).unwrap()
}

/// The event apart from its ids, for comparing events that have come about in different ways.
pub fn without_ids(event: &Tournament) -> serde_json::Value {
    crate::saved::as_version_1(&saved::write(event, None))
}

/// The event after it has been saved and opened again.
pub fn reloaded(event: &Tournament) -> Tournament {
    saved::read(&saved::write(event, None)).unwrap().0
}

/// Each player's place, in starting order.
pub fn places(event: &Tournament) -> String {
    Standings::of(event).places().join(" ")
}

pub fn edited(event: &Tournament, command: impl Into<Command>) -> Tournament {
    event.apply(&command.into()).unwrap()
}

pub fn act(event: &Tournament, act: Act) -> Tournament {
    edited(event, Command::Desk(act))
}

/// The command that enters one result. The round and the board are counted from 0.
pub fn outcome_at(round: usize, board: usize, outcome: Outcome) -> Command {
    Command::SetOutcome { round: RoundIndex::new(round), board: BoardIndex::new(board), outcome }
}

/// Drafts the next round of a Swiss, whether players or teams compete.
pub fn drafted(event: &Tournament) -> Tournament {
    act(event, desk_of(event.competition()).pair(Scope::Everyone, &mut |_, _| {}).unwrap())
}

/// Drafts and publishes the next round of a Swiss.
pub fn paired(event: &Tournament) -> Tournament {
    act(&drafted(event), Act::Publish { round: event.next_round() })
}

/// Pairs the first `rounds` of a Swiss, and lets White win every game.
pub fn after(rounds: usize, event: Tournament) -> Tournament {
    (0..rounds).fold(event, |event, round| play(paired(&event), round, Outcome::WHITE_WINS))
}

/// Gives every open game of a round the same outcome.
pub fn play(mut event: Tournament, round: usize, outcome: Outcome) -> Tournament {
    for board in event.rounds[round].pending().collect::<Vec<_>>() {
        event = event
            .apply(&Command::SetOutcome { round: RoundIndex::new(round), board, outcome })
            .unwrap();
    }
    event
}

/// Any edit, sensible or not. Mostly it takes the event forward.
pub fn any_command(event: &Tournament, lots: &mut Lots) -> Option<Command> {
    let [id, other] =
        [(); 2].map(|()| PlayerId(lots.below(event.last_ids.player as usize + 2) as u32));
    let (round, board) = (lots.below(event.rounds.len() + 1), lots.below(5));
    let outcome = Outcome::all().nth(lots.below(16)).unwrap();
    let side = Side::BOTH[lots.below(2)];
    let has_ties = event.has_started() && matches!(event.shape(), Shape::Bracket(_));
    Some(match lots.below(60) {
        0 => Command::Rename("Cup \"<b>\"\u{0}\n№1".into()),
        1 => Command::SetSystem(
            Kind::FOR_ANY_LIST[lots.below(Kind::FOR_ANY_LIST.len())].for_field(event.players.len()),
        ),
        2 => Command::SetScoring(Scoring::FOOTBALL),
        3 => Command::SetSeed(Seed(u64::MAX)),
        4 | 5 => Command::AddPlayers { profiles: profiles(0..lots.below(3)), side },
        6 => Command::EditPlayer {
            id,
            profile: Profile {
                rating: Some(1850), club: "Клуб".into(), ..Profile::named("Ёж")
            },
        },
        7 => Command::RemovePlayers(vec![id]),
        8 => Command::SwapNumbers(id, other),
        9 => Command::SetTeam { id, side, reserve: lots.below(2) == 0 },
        10 if lots.below(4) == 0 => Command::Reset,
        11 | 26..36 if matches!(event.shape(), Shape::RoundByRound(_)) => {
            Command::Desk(any_act(event, [id, other], lots))
        }
        12 | 13 => Command::Withdraw(id),
        14 | 15 => Command::Return(id),
        16 if let Competitors::Sides(squads) = event.competitors()
            && let Some(&change) = squads.substitutions.first() =>
        {
            Command::CancelSubstitution(change)
        }
        16..22 => Command::Substitute(Substitution {
            round: RoundIndex::new(round),
            seat: board,
            player: id,
        }),
        26 | 27 if has_ties => {
            Command::SwapColours { round: RoundIndex::new(round), board: BoardIndex::new(board) }
        }
        28..32 if has_ties => Command::Award([id, other]),
        22..26 => outcome_at(round, board, outcome),
        _ if !event.has_started() => event.opening().ok()?,
        _ if draft_of(event).is_some() => Command::Desk(Act::Publish { round: event.next_round() }),
        _ => match (
            event.rounds.get(event.current_round().index()).and_then(|r| r.pending().next()),
            &event.system,
        ) {
            (Some(board), _) => {
                Command::SetOutcome { round: event.current_round(), board, outcome }
            }
            (None, System::Swiss(rules)) => {
                Command::Desk(rules.desk(event).pair(Scope::Everyone, &mut |_, _| {}).ok()?)
            }
            (None, _) => return None,
        },
    })
}

fn any_act(event: &Tournament, [player, other]: [PlayerId; 2], lots: &mut Lots) -> Act {
    let round = (event.rounds.len() + 1).saturating_sub(lots.below(4));
    let pair = |scope| desk_of(event).pair(scope, &mut |_, _| {}).unwrap_or(Act::Discard);
    let away = [ByeKind::Half, ByeKind::Absent, ByeKind::Full].map(Attendance::Away);
    let change = |change| Act::Move { round: RoundIndex::new(round), change };
    match lots.below(16) {
        0 => Act::TakeBack { round: RoundIndex::new(round) },
        1 => Act::Discard,
        2 => pair(Scope::Everyone),
        3 => pair(Scope::ThoseWithoutGame),
        4 => Act::Pin { player, table: Some(BoardIndex::new(lots.below(8))) },
        5 => {
            Act::Attend { player, round: RoundIndex::new(round), attendance: Attendance::Withdrawn }
        }
        6 => Act::Attend { player, round: RoundIndex::new(round), attendance: away[lots.below(3)] },
        7 if lots.below(5) == 0 => Act::OpenCheckIn,
        8 => Act::AddLate { profiles: profiles(0..1), missed: ByeKind::Half },
        9 => change(Move::SwapColours(player)),
        10 => change(Move::SwapSeats(player, other)),
        11 => change(Move::Pair(ByColour { white: player, black: other })),
        12 => change(Move::Unseat(player)),
        13 => change(Move::GiveBye(player)),
        _ => Act::Attend { player, round: RoundIndex::new(round), attendance: Attendance::Present },
    }
}
