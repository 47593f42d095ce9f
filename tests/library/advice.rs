//! What the arbiter is offered, and what the hall is shown.

use quadrille::jobs::{Context, Explain, Job};
use quadrille::model::{BoardIndex, Colour, Outcome, Profile, RoundIndex, Side};
use quadrille::page_layout::{Document, Shown};
use quadrille::report::Topic;
use quadrille::text::Lang;
use quadrille::tournament::systems::swiss::{
    Act, NoSuchTable, Question, Scope, TooManyRounds, typed_table,
};
use quadrille::tournament::systems::{Kind, Swiss, System};
use quadrille::tournament::{Command, Refusal, Tournament};

use crate::setting::{cup_of, desk_of, edited, entered, paired, play, profiles};

const FIRST: RoundIndex = RoundIndex::FIRST;
const SECOND: RoundIndex = FIRST.next();

fn with_rounds(event: &Tournament, rounds: usize) -> Tournament {
    edited(
        event,
        Command::SetSystem(System::Swiss(Swiss { rounds, ..desk_of(event).rules.clone() })),
    )
}

fn in_round_one() -> Tournament {
    paired(&entered(Kind::Swiss, 8).started().unwrap())
}

#[test]
fn only_open_games_of_the_last_round_hold_back_the_next() {
    let event = in_round_one();
    let boards = BoardIndex::first(4).collect();
    assert_eq!(desk_of(&event).obstacle(), Some(Refusal::ResultsMissing { round: FIRST, boards }));
    assert!(desk_of(&event).may_pair_on(FIRST));
    assert!(!desk_of(&with_rounds(&event, 1)).may_pair_on(FIRST));

    let draft = desk_of(&event).pair(Scope::Everyone, &mut |_, _| {}).unwrap();
    assert!(!desk_of(&edited(&event, Command::Desk(draft))).may_take_back(FIRST));

    let event = play(paired(&event), 1, Outcome::DRAW);
    let desk = desk_of(&event);
    assert_eq!(desk.obstacle(), None);
    assert_eq!([FIRST, SECOND].map(|round| desk.may_take_back(round)), [false, true]);
    assert!(!desk.may_pair_on(SECOND));
}

#[test]
fn an_empty_hall_matters_only_while_a_round_is_to_come() {
    let event = in_round_one();
    assert!(!desk_of(&event).lacks_players());
    let empty = edited(&event, Command::Desk(Act::OpenCheckIn));
    assert!(desk_of(&empty).lacks_players());
    assert!(!desk_of(&with_rounds(&empty, 1)).lacks_players());
}

#[test]
fn withdrawal_is_offered_for_whoever_forfeits_and_would_be_paired_again() {
    let event = play(in_round_one(), 0, Outcome::Forfeit { winner: Some(Colour::White) });
    let absent = event.rounds[FIRST].games[0].players.black;
    let offered = |event: &Tournament| desk_of(event).perhaps_gone(FIRST, BoardIndex::FIRST);
    assert_eq!(offered(&event), [absent]);
    for later in [edited(&event, Command::Withdraw(absent)), paired(&event), with_rounds(&event, 1)]
    {
        assert_eq!(offered(&later), []);
    }
}

#[test]
fn too_many_rounds_for_the_field_are_noticed() {
    let event = entered(Kind::Swiss, 8);
    let advice = [3, 7, 8].map(|rounds| desk_of(&with_rounds(&event, rounds)).too_many_rounds());
    let sure = quadrille::pairing::swiss::safe_rounds(8);
    assert_eq!(
        advice,
        [
            None,
            Some(TooManyRounds::Uncertain { sure }),
            Some(TooManyRounds::Impossible { most: 7 })
        ]
    );
}

#[test]
fn a_fixed_table_is_typed_from_one() {
    assert_eq!(typed_table(" 1 "), Ok(Some(BoardIndex::FIRST)));
    assert_eq!(typed_table(" "), Ok(None));
    for wrong in ["0", "5000", "-1", "two"] {
        assert_eq!(typed_table(wrong), Err(NoSuchTable { last: 4999 }));
    }
}

#[test]
fn a_reserve_is_free_from_the_round_in_play_and_a_starter_never() {
    let event = play(entered(Kind::Scheveningen, 6).started().unwrap(), 0, Outcome::DRAW);
    let event = edited(&event, Command::AddPlayers { profiles: profiles(6..7), side: Side::First });
    let squads = event.competitors().squads().unwrap();
    let free = [0, 6].map(|index| squads.first_free_round(&event, &event.players[index]));
    assert_eq!(free, [None, Some(SECOND)]);
}

#[test]
fn the_projector_follows_the_play_unless_a_round_is_chosen() {
    let reports = |topics: &[Topic]| Vec::from_iter(topics.iter().copied().map(Document::Report));
    let event = entered(Kind::RoundRobin, 4);
    assert_eq!(Shown::Standings.documents(&event, None), reports(&[Topic::Players]));

    let event = play(event.started().unwrap(), 0, Outcome::DRAW);
    let both = [FIRST, SECOND].map(Topic::Pairings);
    assert_eq!(Shown::ByBoard.documents(&event, None), reports(&both));
    assert_eq!(Shown::ByBoard.documents(&event, Some(SECOND)), reports(&both[1..]));
    assert_eq!(
        Shown::ByName.documents(&event, Some(event.next_round())),
        reports(&[Topic::ByName(SECOND)])
    );
    assert_eq!(Shown::Bracket.documents(&event, None), reports(&[Topic::Standings]));

    let [cup, duel] = [(Kind::Knockout, 4), (Kind::Match, 2)]
        .map(|(kind, players)| entered(kind, players).started().unwrap());
    assert_eq!(Shown::Bracket.documents(&cup, None), [Document::Bracket]);
    assert_eq!(Shown::ByBoard.documents(&duel, None), reports(&[Topic::Games]));
}

#[test]
fn an_explanation_names_the_same_players_after_a_renumbering() {
    let rules = Swiss::for_field(8);
    let event = Tournament::with_entries(
        quadrille::rng::Seed(1),
        System::Swiss(rules),
        vec![profiles(0..8)],
    );
    let event = paired(&event.unwrap().started().unwrap());
    let last = event.players[7].clone();
    let explained = |event: Tournament| {
        let job = Explain { event, round: FIRST, question: Question::Why(last.id) };
        let mut context = Context {
            lang: Lang::En,
            input: &mut std::io::empty(),
            output: Vec::new(),
            progress: &mut |_, _| {},
        };
        Vec::from_iter(job.run(&mut context).unwrap().into_iter().map(|reason| reason.words))
    };
    let profile = Profile { rating: Some(2900), ..last.profile.clone() };
    let renumbered = edited(&event, Command::EditPlayer { id: last.id, profile });
    assert_eq!(renumbered.number(last.id), 1);
    let before = explained(event);
    assert!(before.concat().contains(last.name()));
    assert_eq!(explained(renumbered), before);
}

#[test]
fn colours_can_be_exchanged_in_the_first_game_of_a_tie_and_in_those_played() {
    let event = play(entered(Kind::Match, 2).started().unwrap(), 1, Outcome::DRAW);
    let games = &cup_of(&event).ties[0].games;
    assert_eq!([0, 1, 2].map(|index| games[index].may_swap_colours()), [true, true, false]);
}
