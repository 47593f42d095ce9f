//! Keeping the players of one school apart in an individual Swiss.

use quadrille::model::{Outcome, Profile, RoundIndex};
use quadrille::pairing::swiss::explain::Reason;
use quadrille::pairing::swiss::{Method, dutch};
use quadrille::rng::{Lots, Seed};
use quadrille::tournament::systems::swiss::{Question, Scope};
use quadrille::tournament::systems::{Numbering, Swiss, System};
use quadrille::tournament::{Command, Refusal, Tournament};

use crate::setting::{desk_of, paired, play, reloaded};

/// A letter for each player's school.
fn started(schools: &str, change: impl FnOnce(&mut Swiss)) -> Tournament {
    let players = schools.chars().zip(1..).map(|(school, number)| Profile {
        club: school.into(),
        ..Profile::named(format!("P{number}"))
    });
    let mut rules = Swiss { numbering: Numbering::Hand, ..Swiss::for_field(40) };
    change(&mut rules);
    let event =
        Tournament::with_entries(Seed(3), System::default(), vec![players.collect()]).unwrap();
    event.apply(&Command::SetSystem(System::Swiss(rules))).unwrap().started().unwrap()
}

fn clashes(event: &Tournament) -> usize {
    let school = |id| &event.player(id).unwrap().profile.club;
    event
        .rounds
        .last()
        .unwrap()
        .games
        .iter()
        .filter(|game| school(game.players.white) == school(game.players.black))
        .count()
}

#[test]
fn a_school_that_blocks_a_round_is_named_and_the_rule_can_be_lifted() {
    let event = started("ABAAABCA", |rules| rules.clubs_apart = true);
    let refusal = desk_of(&event).pair(Scope::Everyone, &mut |_, _| {}).unwrap_err();
    assert_eq!(
        refusal,
        Refusal::ClubBlocksRound { round: RoundIndex::FIRST, club: "A".into(), players: 5 }
    );
    let lifted = paired(&event.apply(&desk_of(&event).lifting_clubs_apart()).unwrap());
    assert_eq!(
        clashes(&lifted),
        1,
        "five of eight make one such game, and the plain pairing has three"
    );
    assert_eq!(reloaded(&lifted), lifted);
    let answers = lifted.players.iter().flat_map(|own| {
        desk_of(&lifted).explain(RoundIndex::FIRST, Question::Why(own.id)).unwrap().reasons
    });
    let answers = Vec::from_iter(answers);
    assert!(answers.iter().any(|reason| matches!(reason, Reason::TeamMatesParted(_))));
    assert!(!answers.iter().any(|reason| matches!(reason, Reason::Departure(_))));
}

#[test]
fn the_rule_ends_after_the_chosen_round() {
    let event =
        paired(&started("AAAABBBB", |rules| (rules.clubs_apart, rules.apart_rounds) = (true, 1)));
    assert_eq!(clashes(&event), 0);
    let event = play(event, 0, Outcome::DRAW);
    let apart = |round| desk_of(&event).situation(RoundIndex::new(round)).position.forbidden.len();
    assert_eq!([apart(0), apart(1)], [2, 0]);
}

#[test]
fn parting_team_mates_changes_no_score_group_and_no_colour() {
    let mut gained = 0;
    for seed in 0..30 {
        let mut lots = Lots::new(Seed(seed), 0);
        let schools = String::from_iter(
            (0..15 + lots.below(20)).map(|_| ['A', 'A', 'B', 'C'][lots.below(4)]),
        );
        let mut event = started(&schools, |rules| rules.clubs_apart_where_possible = true);
        for round in 0..4 {
            let situation = desk_of(&event).situation(event.next_round());
            let position = &situation.position;
            let (plain, parted) = (
                dutch::pair(position).unwrap(),
                Method::Dutch.pair(position, Seed(0), &mut |_, _| {}).unwrap(),
            );
            let scores = quadrille::standings::scores_before(&event, event.next_round());
            let shape = |boards: &[quadrille::ByColour<usize>]| {
                let whites =
                    std::collections::BTreeSet::from_iter(boards.iter().map(|board| board.white));
                (whites, Vec::from_iter(boards.iter().map(|board| board.map(|at| scores[at]))))
            };
            assert_eq!((shape(&parted.boards), parted.bye), (shape(&plain.boards), plain.bye));
            event = paired(&event);
            assert_eq!(desk_of(&event).breaches(RoundIndex::new(round)), []);
            let before = plain
                .boards
                .iter()
                .filter(|board| schools.as_bytes()[board.white] == schools.as_bytes()[board.black])
                .count();
            gained += before.checked_sub(clashes(&event)).unwrap();
            event = play(
                event,
                round,
                [Outcome::WHITE_WINS, Outcome::DRAW, Outcome::BLACK_WINS][lots.below(3)],
            );
        }
    }
    assert!(gained > 200, "{gained}");
}
