//! Events that are awkward on purpose: every system, with odd and even fields and long names, before
//! the start, in mid-round and finished, with a withdrawal, a reserve and somebody who never came.

use quadrille::model::{Colour, Outcome, Penalty, PlayerId, Points, Profile, RoundIndex, Side};
use quadrille::rng::{Lots, Seed};
use quadrille::standings::categories::Category;
use quadrille::standings::prizes::{Money, Sharing};
use quadrille::tournament::systems::swiss::{Act, Attendance, Scope};
use quadrille::tournament::systems::teams::{TeamAct, TeamRules};
use quadrille::tournament::systems::{Competitors, Kind, Shape, Substitution, System};
use quadrille::tournament::{Command, Stage, Tournament};

/// The people are invented. Each name begins with a word that no other has.
const NAMES: [&str; 16] = [
    "Venkatasubramanian, Lakshminarayanan",
    "Schönbrunner-Lichtenberg, Maximiliane",
    "Nguyễn Thị Minh Phương",
    "O'Neil, Siobhán",
    "Константинопольский, Вячеслав",
    "Fernández de Córdoba y Montemayor, José",
    "Li, Bo",
    "Papadimitriou, Konstantinos",
    "Brzęczyszczykiewicz, Grzegorz",
    "Green, Greta",
    "Oluwaseun-Adebayo, Chukwuemeka",
    "Westerbeek, Annemarieke van der",
    "Abdurakhmonov, Shakhzodbek",
    "Rautavaara, Väinämöinen",
    "Featherstonehaugh, Bartholomew",
    "Quispe Huamán, Ximena",
];
const CLUBS: [&str; 3] = ["Schachgesellschaft Königsspringer 1897", "St Bartholomew's School", ""];

const TEAMS: [&str; 5] = [
    "Schachgesellschaft Königsspringer 1897 A",
    "Schachgesellschaft Königsspringer 1897 B",
    "St Bartholomew's School",
    "Rooks",
    "Гроссмейстерская школа",
];

fn profile(number: usize) -> Profile {
    Profile {
        rating: (number % 5 != 4).then(|| 2410 - 61 * number as u16),
        club: CLUBS[number % 3].to_owned(),
        federation: "SWE".to_owned(),
        born: Some(if number % 3 == 1 { 2015 } else { 1980 }),
        ..Profile::named(NAMES[number])
    }
}

fn edited(event: &Tournament, command: Command) -> Tournament {
    event.apply(&command).expect("the scenario's edits are allowed")
}

fn entered(kind: Kind, size: usize) -> Tournament {
    let has_teams = Kind::FOR_MANY_TEAMS.contains(&kind);
    let team = |number: usize| if has_teams { TEAMS[number % TEAMS.len()] } else { "" };
    let list = vec![(0..size).map(|at| Profile { team: team(at).into(), ..profile(at) }).collect()];
    let event = Tournament::with_entries(Seed(7), System::default(), list).expect("a valid list");
    let mut system = kind.for_field(size);
    match &mut system {
        // The two smallest fields play two games a round.
        System::RoundRobin(rules) if size == 5 => rules.repeats = 2,
        System::Swiss(rules) if size == 9 => rules.set_two_games(true),
        System::Swiss(rules) if rules.is_keizer() => rules.rounds = 8,
        System::RoundRobin(rules) => rules.cycles = 1 + size % 2,
        System::Scheveningen(rules) => rules.cycles = 1 + size % 2,
        System::TeamMatch(rules) => rules.legs = 4,
        System::Swiss(_) | System::Knockout(_) | System::Match(_) | System::Teams(_) => {}
    }
    if let Some(squads) = system.squads_mut() {
        squads.names = [CLUBS[0], CLUBS[1]].map(String::from);
    }
    let mut event = edited(&event, Command::SetSystem(system));
    if let Some(teams) = event.teams().filter(|_| kind != Kind::Schiller) {
        event = edited(
            &event,
            TeamAct::SetRules(TeamRules { boards: 2, ..teams.rules.clone() }).into(),
        );
    }
    let mut ranking = (*event.ranking).clone();
    let money = |amounts: &[u64]| amounts.iter().map(|whole| Money(100 * whole).into()).collect();
    (ranking.prizes, ranking.sharing) = (money(&[300, 200, 100]), Sharing::Hort);
    ranking.categories = vec![Category {
        name: "Juniors under 12".to_owned(),
        born: [Some(2015), None],
        prizes: money(&[50, 25]),
        ..Category::default()
    }];
    ranking.prizes[0].trophy = "The Wensleydale Challenge Cup".to_owned();
    let event = edited(&event, Command::SetRanking(ranking));
    edited(&event, Command::Rename("The 47th Upper Wensleydale Memorial Congress".to_owned()))
}

/// Enters results by lot until the event is over or `is_far_enough`.
fn played(mut event: Tournament, is_far_enough: impl Fn(&Tournament) -> bool) -> Tournament {
    let mut lots = Lots::new(event.seed, 1);
    while !is_far_enough(&event) {
        let command = match (event.stage(), event.competition().shape()) {
            (Stage::Pairing(round), Shape::RoundByRound(rules)) => {
                Command::Desk(match rules.draft {
                    Some(_) => Act::Publish { round },
                    None => rules
                        .desk(event.competition())
                        .pair(Scope::Everyone, &mut |_, _| {})
                        .expect("a pairing"),
                })
            }
            // Only a level match of a team knockout waits without an open game.
            (Stage::Playing(round), _) if event.rounds[round].is_finished() => {
                let cup = event.competition();
                let mut level =
                    cup.rounds[round].games.iter().map(|game| Command::Award(game.pair()));
                let is_due = |lot: &Command| cup.apply(lot).is_ok_and(|after| after != *cup);
                level.find(is_due).expect("a lot that is due").for_competition()
            }
            (Stage::Playing(round), _) => {
                let board = event.rounds[round].pending().next().expect("an open game");
                let outcome =
                    [Outcome::WHITE_WINS, Outcome::DRAW, Outcome::BLACK_WINS][lots.below(3)];
                Command::SetOutcome { round, board, outcome }
            }
            _ => break,
        };
        event = edited(&event, command);
    }
    event
}

/// The third player withdraws. In a team match a reserve also replaces the second.
fn disturbed(event: Tournament) -> Tournament {
    if event.system.kind() == Kind::Match {
        return event;
    }
    let event = edited(&event, Command::Withdraw(PlayerId(3)));
    match event.competitors() {
        Competitors::Individuals => return event,
        Competitors::Teams(_) => return penalised(&event),
        Competitors::Sides(_) => {}
    }
    let event =
        edited(&event, Command::AddPlayers { profiles: vec![profile(15)], side: Side::First });
    let player = event.players[event.players.len() - 1].id;
    edited(&event, Command::Substitute(Substitution { round: RoundIndex::new(2), seat: 1, player }))
}

/// The second team loses a match point, and its last match that has not begun has an empty board.
fn penalised(event: &Tournament) -> Tournament {
    let teams = event.teams().expect("a team event");
    let (team, reason) =
        (teams.competition.players[1].id, "Fielded an unregistered player.".into());
    let penalties = vec![Penalty {
        team,
        round: RoundIndex::FIRST,
        points: [Points::ONE, Points::ZERO],
        reason,
    }];
    let event =
        edited(event, TeamAct::SetRules(TeamRules { penalties, ..teams.rules.clone() }).into());
    let Some(card) =
        teams.all_fixtures().map(|own| own.card).filter(|card| !card.has_results()).last()
    else {
        return event;
    };
    let mut line_up = card.line_up(Colour::Black);
    line_up[1] = None;
    edited(&event, TeamAct::LineUp { card: card.id, side: Colour::Black, line_up }.into())
}

/// Each with a name such as `Swiss-13-mid`.
pub fn all() -> Vec<(String, Tournament)> {
    let fields = [
        (Kind::RoundRobin, &[5, 7, 8][..]),
        (Kind::Swiss, &[9, 13, 14]),
        (Kind::Keizer, &[11]),
        (Kind::DoubleElimination, &[11]),
        (Kind::Knockout, &[13, 8]),
        (Kind::Match, &[2]),
        (Kind::Scheveningen, &[9, 12]),
        (Kind::TeamMatch, &[8, 10]),
        (Kind::League, &[15]),
        (Kind::TeamSwiss, &[15]),
        (Kind::TeamKnockout, &[15]),
        (Kind::Schiller, &[10]),
    ];
    let mut events = Vec::new();
    for (kind, size) in
        fields.into_iter().flat_map(|(kind, sizes)| sizes.iter().map(move |&size| (kind, size)))
    {
        let mut before = entered(kind, size);
        if kind == Kind::Swiss && size > 11 {
            let no_show = Act::Attend {
                player: PlayerId(11),
                round: RoundIndex::FIRST,
                attendance: Attendance::Withdrawn,
            };
            before = edited(&before, Command::Desk(no_show));
        }
        let started = before.started().expect("a field that can start");
        let settled = if matches!(
            kind,
            Kind::Knockout | Kind::DoubleElimination | Kind::Match | Kind::TeamKnockout
        ) {
            1
        } else {
            2
        };
        let under_way =
            disturbed(played(started.clone(), |event| event.rounds_finished() >= settled));
        let mid = played(under_way, |event| {
            let round = event.current_round();
            kind == Kind::Match
                || (round >= RoundIndex::new(settled)
                    && event.rounds.get(round.index()).is_some_and(|facts| facts.played() > 0))
        });
        let finished = played(mid.clone(), |_| false);
        for (stage, event) in
            [("entries", before), ("start", started), ("mid", mid), ("finished", finished)]
        {
            events.push((format!("{kind:?}-{size}-{stage}"), event));
        }
    }
    events
}
