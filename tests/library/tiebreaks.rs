//! Tie-breaks on worked examples. `scripts/oracle tiebreaks` compares them with Gacrux's at large.

use quadrille::formats;
use quadrille::model::{Outcome, PlayerId, Side};
use quadrille::rng::{Lots, Seed};
use quadrille::standings::tiebreak::{BadSpecifier, Code, Note, Tiebreak, Unsuited};
use quadrille::standings::{Ranking, Separation, Settlement, Standings, TeamScore};
use quadrille::text::Lang;
use quadrille::tournament::systems::{Kind, Numbering, RoundRobin, System, TeamMatch};
use quadrille::tournament::{Command, Tournament};

use crate::command::{json_of, run};
use crate::cups::started;
use crate::setting::{any_command, entered, outcome_at, places, profiles};

pub fn ranked(event: &Tournament, change: impl FnOnce(&mut Ranking)) -> Tournament {
    let mut ranking = (*event.ranking).clone();
    change(&mut ranking);
    event.apply(&Command::SetRanking(ranking)).unwrap()
}

pub fn by(event: &Tournament, list: &str) -> Tournament {
    ranked(event, |ranking| ranking.tiebreaks = Tiebreak::list(list).unwrap())
}

/// A round robin from its crosstable: a cell has the row's result in each cycle.
pub fn round_robin(rows: &[&str]) -> Tournament {
    let cells = Vec::from_iter(rows.iter().map(|row| Vec::from_iter(row.split(' '))));
    let cycles = cells[0][0].len();
    let rules =
        RoundRobin { cycles, swap: false, numbering: Numbering::Hand, ..RoundRobin::default() };
    let mut event = started(System::RoundRobin(rules), rows.len());
    for round in 0..event.rounds.len() {
        for (board, game) in event.rounds[round].games.clone().into_iter().enumerate() {
            let places = game.players.map(|id| id.0 as usize - 1);
            let mark =
                cells[places.white][places.black].as_bytes()[round * cycles / event.rounds.len()];
            let outcome = [Outcome::WHITE_WINS, Outcome::DRAW, Outcome::BLACK_WINS]
                ["1=0".find(mark as char).unwrap()];
            event = event.apply(&outcome_at(round, board, outcome)).unwrap();
        }
    }
    event
}

/// A forfeit, a bye and an absence among four players.
fn swiss() -> Tournament {
    let rounds = [
        "   2 w 1     3 b 1     4 w +",
        "   1 b 0  0000 - U     3 w 1",
        "   4 w 1     1 w 0     2 b 0",
        "   3 b 0  0000 - Z     1 b -",
    ];
    let lines = (1..).zip(rounds).zip([3, 2, 1, 0]).map(|((n, rounds), points)| {
        format!("{:80}{points:2}.0 {n:4}  {rounds}\n", format!("001 {n:4}      P{n}"))
    });
    formats::open(format!("142 3\n{}", String::from_iter(lines)).as_bytes()).unwrap()
}

fn sentences(event: &Tournament) -> Vec<String> {
    let standings = Standings::of(event);
    let lines = standings.lines();
    lines
        .windows(2)
        .filter_map(|pair| {
            Lang::En.separation(
                event,
                &standings,
                [pair[0].player, pair[1].player],
                pair[1].separation,
            )
        })
        .collect()
}

#[test]
fn unplayed_rounds_count_as_in_article_16() {
    let standings = Standings::of(&by(&swiss(), "BH SB FB BH/C1"));
    let columns = standings.values.iter().map(|values| {
        Vec::from_iter(values.iter().map(|value| value.unwrap().to_string())).join(" ")
    });
    assert_eq!(Vec::from_iter(columns), ["3½ 5½ 5½ 1", "3½ 2½ ½ 0", "3½ 5½ 4½ 4½", "3 4½ 5 1"]);
    let notes = |player| {
        Vec::from_iter(standings.sum(3, player).terms.iter().map(|term| (term.note, term.is_cut)))
    };
    assert_eq!(notes(1), [(None, false), (Some(Note::Bye), false), (None, true)]);
    assert_eq!(notes(2), [(Some(Note::Adjusted), true), (None, false), (None, false)]);
    assert_eq!(Standings::after(&swiss(), 1).places(), ["1–2", "3–4", "1–2", "3–4"]);
}

#[test]
fn direct_encounter_among_three_and_over_two_cycles() {
    // A ring of wins decides nothing.
    assert_eq!(
        places(&by(&round_robin(&["x 1 0 1", "0 x 1 1", "1 0 x 1", "0 0 0 x"]), "DE")),
        "1–3 1–3 1–3 4"
    );
    // Among the first four, 1 and 2 have two points and the others one; each pair is then compared again.
    let nested = round_robin(&[
        "x 0 1 1 0 1",
        "1 x 1 0 1 0",
        "0 0 x 1 1 1",
        "0 1 0 x 1 1",
        "1 0 0 0 x =",
        "0 1 0 0 = x",
    ]);
    assert_eq!(places(&by(&nested, "DE")), "2 1 3 4 5–6 5–6");
    let double = by(&round_robin(&["xx 0= 11", "1= xx 10", "00 01 xx"]), "DE WIN");
    assert_eq!(sentences(&double), ["Player 1 is ahead of Player 0 by their direct encounter."]);
    assert_eq!(Standings::of(&double).encounters(0, 0, None)[0].total.to_string(), "¾");
}

#[test]
fn what_stays_tied_is_shared_or_settled_while_the_tie_lasts() {
    let event = round_robin(&["x 1 0 1", "0 x 1 1", "1 0 x 1", "0 0 0 x"]);
    assert_eq!(
        sentences(&by(&event, "SB TPN/R"))[0],
        "Player 2 is ahead of Player 1 on Starting number: 3 against 2, after tying on SB."
    );
    let order = [2, 3, 1].map(PlayerId);
    let settled = ranked(&event, |ranking| {
        ranking.settle(&order, Some(Settlement { order: order.into(), by_lot: false }))
    });
    assert_eq!(places(&settled), "3 1 2 4");
    let corrected = settled.apply(&outcome_at(0, 0, Outcome::DRAW)).unwrap();
    assert!(
        Standings::of(&corrected).lines().iter().all(|line| line.separation != Separation::PlayOff)
    );
    assert_eq!(
        Settlement::drawn(Seed(5), order.into()),
        Settlement::drawn(Seed(5), [1, 2, 3].map(PlayerId).into())
    );
}

#[test]
fn specifiers_are_read_or_refused_with_the_cause() {
    let read = Tiebreak::list("pts, bh/p/c1 BH-M2,KS/L-1, ge rtng/u1400/r").unwrap();
    assert_eq!(
        Vec::from_iter(read.iter().map(Tiebreak::to_string)),
        ["BH/C1/P", "BH/M2", "KS/L-1", "REP", "RTNG/R/U1400"]
    );
    assert_eq!(Tiebreak::list("SB/M1"), Err(BadSpecifier::Modifier(Code::Sb, "M1".into())));
    assert_eq!(Tiebreak::list("BH/Я"), Err(BadSpecifier::Modifier(Code::Bh, "Я".into())));
    assert_eq!(Tiebreak::list("Ю"), Err(BadSpecifier::Code("Ю".into())));
    let suits = |code: Code, kind| Tiebreak::from(code).suits(&entered(kind, 4));
    let refusals = [
        suits(Code::Bh, Kind::RoundRobin),
        suits(Code::Aro, Kind::Swiss),
        suits(Code::Bc, Kind::Swiss),
        suits(Code::Sb, Kind::Knockout),
    ];
    assert_eq!(
        refusals,
        [Unsuited::NotSwiss, Unsuited::Unrated, Unsuited::NotTeamMatch, Unsuited::Ties].map(Err)
    );
}

#[test]
fn any_event_is_in_the_order_of_its_values_after_any_round() {
    let all = "DE BH/M1 SB/C2 FB AOB/F KS PS/C1 STD REP ARO/C1/U1400 APPO/U1400 TPR/U1400 DE/P";
    for seed in 0..60 {
        let mut lots = Lots::new(Seed(seed), 0);
        let mut event = entered(
            Kind::FOR_ANY_LIST[seed as usize % Kind::FOR_ANY_LIST.len()],
            2 + 2 * lots.below(5),
        );
        for _ in 0..150 {
            event = any_command(&event, &mut lots)
                .and_then(|command| event.apply(&command).ok())
                .unwrap_or(event);
        }
        let event = by(&event, all);
        for standings in (0..=event.rounds_begun()).map(|rounds| Standings::after(&event, rounds)) {
            for pair in standings.lines().windows(2) {
                let Separation::Tiebreak(place) = pair[1].separation else { continue };
                let [above, below] = [0, 1].map(|i| {
                    Vec::from_iter(standings.values.iter().map(|values| values[pair[i].player]))
                });
                assert_eq!(above[..place], below[..place]);
                assert_eq!(
                    above[place] < below[place],
                    standings.tiebreaks[place].code == Code::De
                );
            }
        }
    }
}

#[test]
fn a_level_team_match_goes_by_its_boards() {
    // The first team wins on boards 1 and 4 of 5, and loses on 2 and 3.
    let system = System::TeamMatch(TeamMatch::default());
    let mut event =
        Tournament::with_entries(Seed(1), system, vec![profiles(0..5), profiles(5..10)])
            .unwrap()
            .started()
            .unwrap();
    for (board, outcome) in [
        Outcome::WHITE_WINS,
        Outcome::WHITE_WINS,
        Outcome::BLACK_WINS,
        Outcome::BLACK_WINS,
        Outcome::DRAW,
    ]
    .into_iter()
    .enumerate()
    {
        event = event.apply(&outcome_at(0, board, outcome)).unwrap();
    }
    let figures = |margin| match margin {
        Some(quadrille::standings::Margin::Tiebreak(_, figures)) => figures,
        other => panic!("{other:?}"),
    };
    let leader = |list| {
        TeamScore::leader(&by(&event, list)).map(|(team, margin)| {
            (team, figures(margin).map(|points| points.to_string()).join(":"))
        })
    };
    assert_eq!(
        [leader("BC"), leader("BC TBR"), leader("BBE")],
        [None, Some((Side::First, "1:0".into())), Some((Side::Second, "2:1".into()))]
    );
    let event = event.apply(&outcome_at(0, 3, Outcome::DRAW)).unwrap();
    let event = event.apply(&outcome_at(0, 2, Outcome::DRAW)).unwrap();
    let (team, margin) = TeamScore::leader(&event).unwrap();
    assert_eq!(
        (team, figures(margin).map(|points| points.to_string())),
        (Side::First, ["7".into(), "8".into()])
    );
}

#[test]
fn the_command_prints_tiebreaks_and_refuses_those_that_do_not_suit() {
    let file = "standings saved/v1-round-robin.json";
    assert_eq!(
        json_of(&format!("{file} --tiebreaks TPN,ARO/U1400 --round 0"))[1]["tiebreaks"],
        serde_json::json!([2.0, null])
    );
    for (list, status, cause) in
        [("BH", 3, "for a Swiss"), ("XY", 2, "no tie-break"), ("SB/Q", 2, "/Q")]
    {
        let output = run(&format!("{file} --tiebreaks {list}"));
        assert!(
            output.status.code() == Some(status)
                && String::from_utf8_lossy(&output.stderr).contains(cause),
            "{list}"
        );
    }
}
