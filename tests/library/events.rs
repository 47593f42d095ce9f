use quadrille::game_grid::GameGrid;
use quadrille::model::{BoardIndex, Colour, Outcome, PlayerId, Points, Profile, RoundIndex, Side};
use quadrille::report::Topic;
use quadrille::rng::{Lots, Seed};
use quadrille::standings::{Standings, TeamScore};
use quadrille::text::Lang;
use quadrille::tournament::systems::{Kind, Numbering, RoundRobin, Substitution, System};
use quadrille::tournament::{Command, Facts, History, Refusal, Stage, Tournament};

use crate::setting::{any_command, entered, outcome_at, paired, play, profiles, reloaded};

fn drawn(kind: Kind, players: usize, rounds: usize) -> Tournament {
    (0..rounds).fold(entered(kind, players).started().unwrap(), |event, round| {
        play(event, round, Outcome::DRAW)
    })
}

fn withdrawn(event: Tournament, id: u32) -> Tournament {
    event.apply(&Command::Withdraw(PlayerId(id))).unwrap()
}

#[test]
fn any_edits_can_be_stored_told_undone_and_redone() {
    for seed in 0..150 {
        let mut lots = Lots::new(Seed(seed), 0);
        let first = entered(
            Kind::FOR_ANY_LIST[seed as usize % Kind::FOR_ANY_LIST.len()],
            2 + lots.below(8),
        );
        let mut history = History::new(first.clone());
        let mut states = vec![first];
        for _ in 0..120 {
            let Some(command) = any_command(history.present(), &mut lots) else { continue };
            if history.apply(command).is_err() || history.done().len() < states.len() {
                assert_eq!(Some(history.present()), states.last());
                continue;
            }
            let event = history.present();
            assert_eq!(reloaded(event), *event);
            let field = event.players.len() - event.no_shows().len();
            assert_eq!(Standings::of(event).lines().len(), field);
            assert_eq!(GameGrid::by_round(event).cells.len(), field);
            assert_eq!(event.without_no_shows().players.len(), field);
            for topic in Topic::all(event, RoundIndex::FIRST) {
                let report = topic.report(event, Lang::En);
                assert!(
                    report.rows.iter().all(|row| row.len() == report.columns.len()),
                    "{topic:?}"
                );
            }
            let step = history.done().last().unwrap();
            assert!(Lang::ALL.iter().all(|lang| !lang.step(step).is_empty()));
            states.push(event.clone());
        }
        for done in (0..states.len()).rev().chain(0..states.len()) {
            history.travel(done);
            // All comes back but the counts of ids, which never go down.
            let last_ids = states[states.len() - 1].last_ids;
            let expected = Facts { last_ids, ..Facts::clone(&states[done]) };
            assert_eq!(**history.present(), expected, "seed {seed}");
        }
    }
}

#[test]
fn equal_scores_share_their_places() {
    let event = play(entered(Kind::RoundRobin, 5).started().unwrap(), 0, Outcome::WHITE_WINS);
    let lines = Standings::of(&event).lines();
    let shown =
        Vec::from_iter(lines.iter().map(|line| format!("{} {}", line.label(), line.player + 1)));
    assert_eq!(shown, ["1–2 2", "1–2 3", "3–5 1", "3–5 4", "3–5 5"]);
}

/// With ten players 4 games of 9 are struck and 5 stay; with nine, 4 of 8 stay.
#[test]
fn the_fifty_percent_rule() {
    for (players, rounds, is_struck) in [(10, 4, true), (10, 5, false), (9, 4, false), (9, 3, true)]
    {
        let event = withdrawn(drawn(Kind::RoundRobin, players, rounds), 9);
        let standings = Standings::of(&event);
        assert_eq!(standings.lines().last().unwrap().rank.is_none(), is_struck);
        let total: Points = standings.sheets.iter().map(|sheet| sheet.points).sum();
        // The leaver's forfeits are all in rounds that have not been reached.
        let played = rounds * (players / 2);
        let counted = if is_struck { played - rounds } else { played };
        assert_eq!(total, Points::from_tenths(10 * counted as i32), "{players} after {rounds}");
    }
}

#[test]
fn two_leavers_both_forfeit_and_a_return_reopens_the_games() {
    let before = drawn(Kind::RoundRobin, 6, 1);
    let one_gone = withdrawn(before.clone(), 1);
    let both_gone = withdrawn(one_gone.clone(), 2);
    assert_eq!(
        one_gone.game(RoundIndex::new(1), BoardIndex::new(2)).unwrap().outcome,
        Outcome::Forfeit { winner: Some(Colour::Black) }
    );
    assert_eq!(
        both_gone.game(RoundIndex::new(1), BoardIndex::new(2)).unwrap().outcome,
        Outcome::Forfeit { winner: None }
    );
    assert_eq!(both_gone.apply(&Command::Return(PlayerId(2))).unwrap(), one_gone);
    assert_eq!(one_gone.apply(&Command::Return(PlayerId(1))).unwrap(), before);
}

#[test]
fn a_reserve_plays_the_rest_of_a_seats_games() {
    let reserve = Command::AddPlayers { profiles: profiles(9..10), side: Side::First };
    let event = withdrawn(drawn(Kind::Scheveningen, 8, 2), 2).apply(&reserve).unwrap();
    let from = |round| Command::Substitute(Substitution { round, seat: 1, player: PlayerId(9) });
    assert_eq!(
        event.apply(&from(RoundIndex::new(1))),
        Err(Refusal::SeatSettled { round: RoundIndex::new(1) })
    );
    let event = (2..4).fold(event.apply(&from(RoundIndex::new(2))).unwrap(), |event, round| {
        play(event, round, Outcome::DRAW)
    });
    let sheets = Standings::of(&event).sheets;
    assert_eq!([sheets[1].points, sheets[8].points], [Points::ONE; 2]);
    assert_eq!(TeamScore::of(&event).total(), [Points::from_tenths(80); 2]);
}

#[test]
fn unequal_teams_meet_twice_with_both_colours() {
    let mut system = Kind::Scheveningen.for_field(0);
    if let System::Scheveningen(rules) = &mut system {
        rules.cycles = 2;
    }
    let event = Tournament::with_entries(Seed(0), system, vec![profiles(0..5), profiles(5..11)])
        .unwrap()
        .started()
        .unwrap();
    let games = event.rounds.iter().flat_map(|round| &round.games);
    assert_eq!(std::collections::BTreeSet::from_iter(games.map(|game| game.players)).len(), 60);
    assert!(event.rounds.iter().all(|round| (round.games.len(), round.byes.len()) == (5, 1)));
}

#[test]
fn numbers_go_by_rating_or_by_a_lot_that_repeats() {
    let ratings = [Some(1500), None, Some(2100), Some(1800), Some(1700), Some(900)];
    let list = Vec::from_iter(
        profiles(0..6).into_iter().zip(ratings).map(|(p, rating)| Profile { rating, ..p }),
    );
    let order = |numbering, seed| {
        let system = System::RoundRobin(RoundRobin { numbering, ..RoundRobin::default() });
        let event = Tournament::with_entries(Seed(seed), system, vec![list.clone()])
            .unwrap()
            .started()
            .unwrap();
        Vec::from_iter(event.players.iter().map(|player| player.id.0))
    };
    assert_eq!(order(Numbering::Rating, 1), [3, 4, 5, 1, 6, 2]);
    assert_eq!(order(Numbering::Lot, 1), order(Numbering::Lot, 1));
    assert_ne!(order(Numbering::Lot, 1), order(Numbering::Lot, 2));
}

#[test]
fn a_club_too_large_to_keep_apart_is_reported() {
    let clashes = |members: usize| {
        let club = |at: usize| if at < members { "Rooks".to_owned() } else { String::new() };
        let list =
            profiles(0..10).into_iter().enumerate().map(|(at, p)| Profile { club: club(at), ..p });
        let rules = RoundRobin { clubs_apart: true, ..RoundRobin::default() };
        let event = Tournament::with_entries(
            Seed(3),
            System::RoundRobin(rules.clone()),
            vec![list.collect()],
        );
        rules.late_clashes(&event.unwrap().started().unwrap()).len()
    };
    assert_eq!(clashes(3), 0);
    assert!(clashes(6) >= 3, "six of ten cannot all avoid each other in any round");
}

#[test]
fn the_stage_follows_the_results() {
    assert_eq!(entered(Kind::Swiss, 8).stage(), Stage::Entries);
    let swiss = paired(&drawn(Kind::Swiss, 8, 0));
    assert_eq!(swiss.stage(), Stage::Playing(RoundIndex::FIRST));
    assert_eq!(play(swiss, 0, Outcome::DRAW).stage(), Stage::Pairing(RoundIndex::new(1)));
    assert_eq!(drawn(Kind::RoundRobin, 4, 2).stage(), Stage::Playing(RoundIndex::new(2)));
    assert_eq!(drawn(Kind::RoundRobin, 4, 3).stage(), Stage::Finished);
}

#[test]
fn a_return_keeps_the_forfeits_of_rounds_played_since() {
    let postponed = outcome_at(0, 2, Outcome::Pending);
    let event = withdrawn(drawn(Kind::RoundRobin, 6, 1).apply(&postponed).unwrap(), 1);
    let event = (1..3).fold(event, |event, round| play(event, round, Outcome::DRAW));
    let back = event.apply(&Command::Return(PlayerId(1))).unwrap();
    assert_eq!(back.rounds[..3], event.rounds[..3]);
    assert_eq!(back.rounds[3].pending().count(), 3);

    let fresh = drawn(Kind::RoundRobin, 3, 0);
    assert_eq!(withdrawn(fresh.clone(), 2).apply(&Command::Return(PlayerId(2))).unwrap(), fresh);
}

#[test]
fn an_accent_does_not_send_a_name_to_the_end_of_the_seeding() {
    let names = ["Zhao, Li", "Émile, Paul", "Eriksen, Bo", "Łoś, Ewa", "Adams, Jo"];
    let players = vec![names.map(Profile::named).into()];
    let event = Tournament::with_entries(Seed(1), Kind::Swiss.for_field(5), players).unwrap();
    let event = event.started().unwrap();
    assert_eq!(
        Vec::from_iter(event.players.iter().map(|player| player.name())),
        ["Adams, Jo", "Émile, Paul", "Eriksen, Bo", "Łoś, Ewa", "Zhao, Li"]
    );

    let mut stored = Facts::clone(&event);
    std::sync::Arc::make_mut(&mut stored.players).swap(1, 4);
    let stored = Tournament::try_from(stored).unwrap();
    let after = stored.apply(&Command::Withdraw(stored.players[0].id)).unwrap();
    assert_eq!(after.players[4].name(), "Émile, Paul");
}
