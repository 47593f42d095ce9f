//! FIDE's team Swiss and the teams' tie-breaks. Gacrux checks both on generated events as well, in
//! `tests/oracle/teams.py`.

use quadrille::examples::teams::Recipe;
use quadrille::model::ranking::{Tiebreak, Unsuited};
use quadrille::model::{Colour, PlayerId, RoundIndex};
use quadrille::pairing::swiss::explain::{Reason, TeamFact};
use quadrille::rng::Seed;
use quadrille::standings::Standings;
use quadrille::text::Lang;
use quadrille::tournament::systems::swiss::{Act, Question, Scope};
use quadrille::tournament::systems::{Kind, System};
use quadrille::tournament::{Command, Tournament};

use crate::setting::{desk_of, draft_of, edited, paired};
use crate::team_setting::{entered, forfeited, scored, scores, with_system, with_tiebreaks};

fn matches(event: &Tournament) -> String {
    let round = event.competition().rounds.last().unwrap();
    let games =
        round.games.iter().map(|game| format!("{}-{}", game.players.white.0, game.players.black.0));
    Vec::from_iter(games.chain(round.byes.iter().map(|bye| bye.player.0.to_string()))).join(" ")
}

/// Six teams of four over four rounds. Team 6 forfeits round 2 and withdraws. The pairings and the
/// values below are those of Gacrux 1.11.65.
pub fn worked_example() -> Tournament {
    let mut event = with_system(&entered(Kind::TeamSwiss, 6, 4), |system| {
        let System::Swiss(rules) = system else { panic!("the competition is a Swiss") };
        (rules.rounds, rules.initial_colour) = (4, Some(Colour::White));
    });
    event = event.started().unwrap();
    let rounds: [(&str, &[(u32, &str)]); 4] = [
        ("1-4 5-2 3-6", &[(1, "1010"), (5, "1101"), (3, "====")]),
        ("1-5 4-3 6-2", &[(1, "1011"), (4, "11=0")]),
        ("2-1 5-4 3", &[(2, "=110"), (5, "1===")]),
        ("4-2 3-5 1", &[(4, "=0=="), (3, "0=11")]),
    ];
    for ((pairing, results), round) in rounds.into_iter().zip(1..) {
        event = paired(&event);
        let sorted =
            |text: &str| std::collections::BTreeSet::from_iter(text.split(' ').map(String::from));
        assert_eq!(sorted(&matches(&event)), sorted(pairing), "round {round}");
        event =
            results.iter().fold(event, |event, (team, marks)| scored(&event, round, *team, marks));
        if round == 2 {
            event =
                edited(&forfeited(&event, 2, 6), Command::Withdraw(PlayerId(6)).for_competition());
        }
    }
    event
}

fn order(event: &Tournament, list: &str) -> String {
    let lines = Standings::of(with_tiebreaks(event, list).competition()).lines();
    Vec::from_iter(
        lines.iter().map(|line| format!("{}:{}", line.rank.unwrap().number(), line.player + 1)),
    )
    .join(" ")
}

#[test]
fn the_worked_example_has_its_scores_and_values() {
    let event = worked_example();
    assert_eq!(scores(&event), "4/8½ 6/10 4/8 3/7½ 4/8 1/2");
    let expected = [
        ("BH", "17 14 14 18 17 7"),
        ("BH/C1", "14 11 11 14 14 6"),
        ("BH:GP", "33½ 30 29½ 34½ 34 14"),
        ("EMMSB", "15 20 15 12 18 4"),
        ("EMGSB", "35 33½ 28½ 33 35½ 8"),
        ("EMGSB/C1", "29 26 24 27 28 8"),
        ("EGMSB", "31½ 44 30 24½ 35 8"),
        ("EGGSB", "70 72 59¼ 64 69¼ 16"),
        ("SSSC", "17 17 15 16½ 16½ 5½"),
        ("BC", "26½ 24½ 28½ 19 16½ 5"),
    ];
    for (code, values) in expected {
        let standings = Standings::of(with_tiebreaks(&event, code).competition());
        let found = standings.values[0].iter().map(|value| value.unwrap().to_string());
        assert_eq!(Vec::from_iter(found).join(" "), values, "{code}");
        assert!((0..6).all(|team| standings.sum(0, team).value == standings.values[0][team]));
    }
}

#[test]
fn the_worked_example_has_its_places() {
    let event = worked_example();
    assert_eq!(order(&event, "EDE"), "1:2 2:1 2:3 2:5 5:4 6:6");
    assert_eq!(order(&event, "MPvGP EDE"), "1:2 2:1 3:3 4:5 5:4 6:6");
    for by_boards in ["BC", "TBR", "BBE"] {
        assert_eq!(order(&event, &format!("MPvGP {by_boards}")), "1:2 2:1 3:5 4:3 5:4 6:6");
    }
    assert_eq!(order(&event, "BC"), order(&event, ""), "the board count needs equal game points");
}

#[test]
fn specifiers_read_back_and_suit_only_their_events() {
    let written = "MPvGP,BH:GP/C1/P,WIN:MP,EDEBT/P,SSSC/K3/F,PTS:GP,EGGSB/C2";
    let list = Tiebreak::list(&written.to_lowercase()).unwrap();
    assert_eq!(Vec::from_iter(list.iter().map(ToString::to_string)).join(","), written);
    let suits =
        |code: &str, event: &Tournament| code.parse::<Tiebreak>().unwrap().suits(event).err();
    let (swiss, league) = (entered(Kind::TeamSwiss, 4, 8), entered(Kind::League, 4, 2));
    assert_eq!(suits("SSSC", swiss.competition()), Some(Unsuited::NoDivisor));
    assert_eq!(suits("SSSC/K2", swiss.competition()), None);
    assert_eq!(suits("ARO", swiss.competition()), Some(Unsuited::NotForTeams));
    assert_eq!(suits("BH", league.competition()), Some(Unsuited::NotSwiss));
    assert_eq!(
        suits("BH:GP", &crate::setting::entered(Kind::Swiss, 8)),
        Some(Unsuited::NotTeamTable)
    );
}

#[test]
fn a_corrected_board_makes_the_draft_stale_and_leaves_old_rounds_explained() {
    let event = paired(&entered(Kind::TeamSwiss, 6, 4).started().unwrap());
    let event = (1..=3).fold(event, |event, team| scored(&event, 1, team, "111="));
    let draft = desk_of(event.competition()).pair(Scope::Everyone, &mut |_, _| {}).unwrap();
    let drafted = edited(&event, Command::Desk(draft));
    assert!(draft_of(scored(&drafted, 1, 1, "1111").competition()).unwrap().is_stale);

    let second = RoundIndex::new(1);
    let published = edited(&drafted, Command::Desk(Act::Publish { round: second }));
    let reasons = |event: &Tournament| {
        desk_of(event.competition()).explain(second, Question::Why(PlayerId(1))).unwrap().reasons
    };
    assert_eq!(reasons(&scored(&published, 1, 1, "0000")), reasons(&published));
}

#[test]
fn every_question_about_a_generated_round_has_an_answer() {
    let mut losses = Vec::new();
    for seed in 0..40 {
        let recipe =
            Recipe { teams: 7 + seed as usize % 16, boards: 2, rounds: 6, is_varied: true };
        let Ok(event) = recipe.event(Seed(seed)) else { continue };
        let competition = event.competition();
        for (round, own) in competition.indexed_rounds() {
            assert_eq!(desk_of(competition).breaches(round), []);
            let seated = Vec::from_iter(own.games.iter().flat_map(|game| game.pair()));
            let pairs = seated.iter().flat_map(|&a| {
                seated.iter().filter(move |&&b| a < b).map(move |&b| Question::WhyNot([a, b]))
            });
            for question in own.players().map(Question::Why).chain(pairs) {
                let reasons = desk_of(competition).explain(round, question).unwrap().reasons;
                assert!(
                    !reasons.is_empty()
                        && !reasons.iter().any(|own| matches!(own, Reason::Departure(_)))
                );
                for reason in reasons {
                    assert!(!Lang::Ru.reason(&reason, &|team| team.to_string()).1.contains("why-"));
                    if let Reason::Team(TeamFact::Apart(_, loss)) = reason {
                        losses.push(format!("{loss:?}"));
                    }
                }
            }
        }
    }
    losses.sort();
    losses.dedup();
    assert_eq!(losses.len(), 12, "each kind of reason comes up: {losses:?}");
}
