//! Team events in reports and in PGN, and the command's `--teams`.

use quadrille::examples::teams::Recipe;
use quadrille::formats::export::Export;
use quadrille::formats::trf::{self, Edition, Report};
use quadrille::formats::{self, saved};
use quadrille::formats::{Gap, League, Misfit};
use quadrille::model::{Outcome, Penalty, PlayerId, Points, RoundIndex};
use quadrille::rng::{Lots, Seed};
use quadrille::standings::Standings;
use quadrille::text::Lang;
use quadrille::tournament::Tournament;
use quadrille::tournament::systems::Kind;
use serde_json::json;

use crate::command::{json_of, run};
use crate::games::opened;
use crate::setting::{desk_of, edited, play};
use crate::team_setting::{
    any_team_command, card_of, entered, naming, scores, teams_of, with_rules,
};
use crate::team_swiss::worked_example;

fn league(text: &str) -> Result<League, Misfit> {
    opened(text).league.unwrap()
}

/// The standard's records alone, as another program would read them.
fn report(event: &Tournament) -> String {
    trf::write(&Report::of_event(event))
}

fn without(text: &str, start: &str) -> String {
    text.split_inclusive('\n').filter(|line| !line.starts_with(start)).collect()
}

/// Every match with its boards, by names and in any order.
fn cards(event: &Tournament) -> Vec<String> {
    let teams = teams_of(event);
    let mut cards = Vec::from_iter(teams.all_fixtures().map(|own| {
        let boards = own.card.boards.iter().map(|board| {
            (board.seats.map(|seat| seat.map(|id| event.name_of(id))), board.result())
        });
        format!(
            "{} {:?} {:?}",
            own.round,
            own.card.teams.map(|id| teams.name(id)),
            Vec::from_iter(boards)
        )
    }));
    cards.sort();
    cards
}

fn finished_league(teams: usize) -> Tournament {
    let event = entered(Kind::League, teams, 3).started().unwrap();
    let outcomes = [Outcome::WHITE_WINS, Outcome::BLACK_WINS, Outcome::DRAW];
    (0..event.rounds.len()).fold(event, |event, round| play(event, round, outcomes[round % 3]))
}

#[test]
fn the_standard_records_bring_a_team_swiss_back() {
    for seed in 0..40 {
        let recipe = Recipe {
            teams: 8 + seed as usize % 9,
            boards: 2 + seed as usize % 3,
            rounds: 5,
            is_varied: true,
        };
        let event = recipe.event(Seed(seed)).unwrap();
        let again = league(&report(&event)).unwrap();
        assert_eq!(
            (cards(&again.event), scores(&again.event), again.gaps),
            (cards(&event), scores(&event), Vec::new()),
            "seed {seed}"
        );
        let values = |event: &Tournament| Standings::of(event.competition()).values;
        assert_eq!(values(&again.event), values(&event), "seed {seed}");
        for round in event.round_indexes() {
            let paired = |event: &Tournament| {
                let situation = desk_of(event.competition()).situation(round);
                situation.method.pair(&situation.position, Seed(0), &mut |_, _| {})
            };
            assert_eq!(paired(&again.event), paired(&event), "seed {seed}");
        }
    }
}

#[test]
fn penalties_travel_in_record_299() {
    let penalty = Penalty {
        team: PlayerId(2),
        round: RoundIndex::new(2),
        points: [Points::ONE, Points::ZERO - Points::HALF],
        reason: String::new(),
    };
    let event = with_rules(&worked_example(), |rules| rules.penalties.push(penalty.clone()));
    assert!(report(&event).contains("\n299    -1.0   0.5    3    2\r"));
    assert_eq!(teams_of(&league(&report(&event)).unwrap().event).rules.penalties, [penalty]);
}

#[test]
fn an_old_report_or_a_pgn_opens_as_a_league_and_says_what_it_lacks() {
    let event = finished_league(5);
    let old = without(
        &String::from_utf8(Export::Trf(Edition::Trf16).write(&event, Lang::En)).unwrap(),
        "###",
    );
    let pgn = without(
        &String::from_utf8(Export::Pgn(None).write(&event, Lang::En)).unwrap(),
        "[Quadrille",
    );
    for text in [old, pgn] {
        let again = league(&text).unwrap();
        assert_eq!(
            (again.event.system.kind(), cards(&again.event), again.gaps),
            (Kind::League, cards(&event), vec![Gap::MatchPoints])
        );
    }
}

#[test]
fn games_that_make_no_matches_stay_readable_and_the_cause_is_named() {
    let text = report(&finished_league(4));
    let spoilt = [
        (without(&text, "310"), Misfit::NoRosters),
        (
            text.replace("    1    2    3    4\r", "    1    2    4\r"),
            Misfit::NotInOneTeam("T1.3".into()),
        ),
        (
            text.replace("    1    2    3    4\r", "    1    2    7    4\r")
                .replace("    5    6    7    8\r", "    5    6    3    8\r"),
            Misfit::NotOneOpponent { team: "T4".into(), round: RoundIndex::FIRST },
        ),
        (format!("330 +-   1   9   2\r\n{text}"), Misfit::Record { line: 1 }),
    ];
    for (text, misfit) in spoilt {
        let opened = opened(&text);
        assert_eq!(
            opened.as_meant().0.rounds.iter().map(|round| round.games.len()).sum::<usize>(),
            18
        );
        assert_eq!(opened.league.unwrap().err(), Some(misfit));
    }
}

#[test]
fn our_own_files_bring_any_team_event_back() {
    for seed in 0..40 {
        let mut lots = Lots::new(Seed(seed), 1);
        let mut event = entered(Kind::FOR_MANY_TEAMS[seed as usize % 4], 3 + lots.below(4), 2);
        for step in 1..=90 {
            let edited = any_team_command(&event, &mut lots).map(|command| event.apply(&command));
            event = edited.and_then(Result::ok).unwrap_or(event);
            if step % 30 == 0
                && event.teams().is_some()
                && event.rounds.iter().any(|round| round.has_results())
            {
                for export in
                    [Export::Trf(Edition::Trf26), Export::Trf(Edition::Trf16), Export::Pgn(None)]
                {
                    let again = formats::open(&export.write(&event, Lang::En)).unwrap();
                    let essence = |event: &Tournament| {
                        (event.system.kind(), event.teams().map(|_| (cards(event), scores(event))))
                    };
                    assert_eq!(
                        essence(&again),
                        essence(&event),
                        "seed {seed}, step {step}, {export:?}"
                    );
                }
            }
        }
    }
}

#[test]
fn the_stored_team_events_of_version_3_open() {
    let stored = [
        (include_str!("../fixtures/saved/v3-league.json"), Kind::League, "0/0 3/4 2/2 1/1 1/1"),
        (
            include_str!("../fixtures/saved/v3-team-swiss.json"),
            Kind::TeamSwiss,
            "3/3 1/2 1/1 3/3 1/1",
        ),
    ];
    for (text, kind, expected) in stored {
        let event = saved::read(text).unwrap().0;
        assert_eq!((event.system.kind(), &*scores(&event)), (kind, expected));
    }
    let (before, after) = stored[0].0.rsplit_once("\"1-0\"").unwrap();
    assert!(
        saved::read(&format!("{before}\"0-1\"{after}")).is_err(),
        "a game must agree with its match"
    );
}

#[test]
fn the_command_works_on_teams_only_when_asked() {
    assert_eq!(
        json_of("pair trf/teams.trf --teams --round 3"),
        json!({ "pairs": [[3, 4], [1, 6], [5, null]] })
    );
    assert_eq!(json_of("check trf/teams.trf --teams"), json!({ "rounds": 4, "differing": [] }));
    let first = json!({ "rank": 1, "number": 1, "name": "Team 007", "match_points": 5.0, "game_points": 9.5, "tiebreaks": [32.0, 23.5] });
    assert_eq!(json_of("standings trf/teams.trf --teams --tiebreaks BH,BC")[0], first);
    assert_eq!(json_of("standings trf/teams.trf").as_array().unwrap().len(), 34);
    let refused = run("standings trf/club.trf --teams");
    assert_eq!(refused.status.code(), Some(3));
    assert!(String::from_utf8(refused.stderr).unwrap().contains("leave out --teams"));
}

#[test]
fn a_pgn_says_that_an_empty_board_is_missing() {
    let event = entered(Kind::League, 4, 3).started().unwrap();
    let (card, side) = card_of(&event, 1, 1);
    let event = edited(&event, naming(&event, 1, 1, [&card.line_up(side)[..2], &[None]].concat()));
    let event = (0..3).fold(event, |event, round| play(event, round, Outcome::DRAW));
    let pgn = String::from_utf8(Export::Pgn(None).write(&event, Lang::En)).unwrap();
    assert_eq!(
        league(&without(&pgn, "[Quadrille")).unwrap().gaps,
        [Gap::EmptyBoards, Gap::MatchPoints]
    );
}

#[test]
fn a_report_in_ascii_respells_the_teams_too() {
    let event = saved::read(include_str!("../fixtures/saved/v3-league.json")).unwrap().0;
    let text = Export::Trf(Edition::Trf26).write(&formats::export::in_ascii(&event), Lang::En);
    assert!(text.is_ascii() && scores(&formats::open(&text).unwrap()) == scores(&event));
}
