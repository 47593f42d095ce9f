//! Events to test with, and edits drawn by lot.

use quadrille::model::{Outcome, PlayerId, Profile, Scoring, Team};
use quadrille::rng::{Lots, Seed};
use quadrille::tournament::systems::{Kind, Numbering, Substitution, System};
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

/// Gives every open game of a round the same outcome.
pub fn play(mut event: Tournament, round: usize, outcome: Outcome) -> Tournament {
    for board in event.rounds[round].pending().collect::<Vec<_>>() {
        event = event.apply(&Command::SetOutcome { round, board, outcome }).unwrap();
    }
    event
}

/// Any edit, sensible or not. Mostly it takes the event forward.
pub fn any_command(event: &Tournament, lots: &mut Lots) -> Option<Command> {
    let id = PlayerId(lots.below(event.players.len() + 2) as u32);
    let other = PlayerId(lots.below(event.players.len() + 2) as u32);
    let (round, board) = (lots.below(event.rounds.len() + 1), lots.below(5));
    let outcome = Outcome::all().nth(lots.below(16)).unwrap();
    let team = Team::BOTH[lots.below(2)];
    Some(match lots.below(60) {
        0 => Command::Rename("Cup \"<b>\"\u{0}\n№1".into()),
        1 => Command::SetSystem(
            Kind::ALL[lots.below(Kind::ALL.len())].for_field(event.players.len()),
        ),
        2 => Command::SetScoring(Scoring::FOOTBALL),
        3 => Command::SetSeed(Seed(u64::MAX)),
        4 | 5 => Command::AddPlayers { profiles: profiles(0..lots.below(3)), team },
        6 => Command::EditPlayer {
            id,
            profile: Profile {
                rating: Some(1850), club: "Клуб".into(), ..Profile::named("Ёж")
            },
        },
        7 => Command::RemovePlayer(id),
        8 => Command::SwapNumbers(id, other),
        9 => Command::SetTeam { id, team, reserve: lots.below(2) == 0 },
        10 if lots.below(4) == 0 => Command::Reset,
        11 => Command::TakeBackRound,
        12 | 13 => Command::Withdraw(id),
        14 | 15 => Command::Return(id),
        16..22 => Command::Substitute(Substitution { round, seat: board, player: id }),
        22..26 => Command::SetOutcome { round, board, outcome },
        _ if !event.has_started() => event.opening().ok()?,
        _ => match (event.rounds[event.current_round()].pending().next(), &event.system) {
            (Some(board), _) => {
                Command::SetOutcome { round: event.current_round(), board, outcome }
            }
            (None, System::Swiss(rules)) => rules.next_round(event).ok()?,
            (None, _) => return None,
        },
    })
}
