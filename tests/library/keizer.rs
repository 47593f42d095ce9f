use quadrille::formats::saved;
use quadrille::model::{ByColour, Bye, ByeKind, Game, Outcome, PlayerId, Round, RoundIndex};
use quadrille::pairing::swiss::explain::Reason;
use quadrille::report::{self, Cell, Scoreboard};
use quadrille::rng::{Lots, Seed};
use quadrille::standings::Standings;
use quadrille::text::Lang;
use quadrille::tournament::systems::swiss::{Act, Attendance, Breach, Keizer, Question};
use quadrille::tournament::systems::{Kind, System};
use quadrille::tournament::{Command, Stage, Tournament};

use crate::setting::{act, desk_of, entered, paired, play, profiles, reloaded};

fn with(event: &Tournament, change: impl FnOnce(&mut Keizer)) -> Tournament {
    let mut rules = desk_of(event).rules.clone();
    change(&mut rules.keizer);
    event.apply(&Command::SetSystem(System::Swiss(rules))).unwrap()
}

fn away(event: &Tournament, player: u32, kind: ByeKind) -> Tournament {
    act(
        event,
        Act::Attend {
            player: PlayerId(player),
            round: event.next_round(),
            attendance: Attendance::Away(kind),
        },
    )
}

/// Adds a round as it is given.
fn after(event: &Tournament, games: &[(u32, u32, Outcome)], bye: Option<u32>) -> Tournament {
    let game =
        |&(white, black, outcome): &_| Game::new(ByColour { white, black }.map(PlayerId), outcome);
    let byes = Vec::from_iter(bye.map(|id| Bye { player: PlayerId(id), kind: ByeKind::Allocated }));
    let (round, seating) =
        (event.next_round(), Round { games: games.iter().map(game).collect(), byes });
    act(&act(event, Act::Draft { round, seating, attempt: 0 }), Act::Publish { round })
}

/// The players are A, B, C and so on.
fn table(event: &Tournament) -> String {
    let standings = Standings::of(event);
    let line = |player: usize| {
        format!(
            "{} {}",
            char::from(b'A' + player as u8),
            standings.ladder.as_ref().unwrap().scores[player]
        )
    };
    Vec::from_iter(standings.lines().iter().map(|own| line(own.player))).join(", ")
}

const WIN: Outcome = Outcome::WHITE_WINS;

fn worked_example() -> [Tournament; 2] {
    let event =
        with(&entered(Kind::Keizer, 6), |rules| rules.is_repeated = false).started().unwrap();
    let first = after(&event, &[(1, 2, WIN), (3, 4, Outcome::DRAW), (6, 5, WIN)], None);
    let second = after(&away(&first, 2, ByeKind::Half), &[(3, 1, WIN), (4, 6, WIN)], Some(5));
    [first, second]
}

#[test]
fn all_rounds_are_valued_again() {
    let [first, second] = worked_example();
    assert_eq!(table(&first), "A 17, C 10, D 9½, F 9, B 8, E 5");
    assert_eq!(table(&second), "C 20½, D 17, A 14, F 10, B 6⅔, E 6⅔");
    assert_eq!(
        table(&with(&second, |rules| rules.is_repeated = true)),
        "C 20, D 18½, A 12, F 10, B 6⅔, E 6⅔"
    );
}

/// The figures are those that the chess club of Haren published after its first round of 2016.
#[test]
fn a_published_table_is_reproduced() {
    let event = with(&entered(Kind::Keizer, 16), |rules| rules.top = Some(80)).started().unwrap();
    let event = paired(&event);
    let last = event.rounds[0].boards().last().unwrap().0;
    let drawn =
        Command::SetOutcome { round: RoundIndex::FIRST, board: last, outcome: Outcome::DRAW };
    let ladder = Standings::of(&play(event.apply(&drawn).unwrap(), 0, WIN)).ladder.unwrap();
    let scores =
        Vec::from_iter(ladder.order.iter().map(|&player| ladder.scores[player].to_string()));
    assert_eq!(scores.join(" "), "151 149 147 145 143 141 139 109 108½ 71 70 69 68 67 66 65");
}

#[test]
fn a_ranking_that_goes_round_in_a_circle_stops_and_says_so() {
    let event = entered(Kind::Keizer, 4).started().unwrap();
    let event =
        after(&after(&event, &[(2, 3, WIN), (1, 4, WIN)], None), &[(4, 2, WIN), (3, 1, WIN)], None);
    assert_eq!(table(&event), "C 11, A 10, B 8, D 7");
    let notes = report::Topic::Standings.report(&event, Lang::En).notes;
    assert!(notes.iter().any(|note| note.starts_with("Some places keep changing")));
}

#[test]
fn a_score_opens_into_its_sum() {
    let [_, event] = worked_example();
    let lines = |player| {
        let rows = report::keizer::sum(&Scoreboard::of(&event, Lang::En), player).unwrap().rows;
        Vec::from_iter(
            rows.iter()
                .map(|row| Vec::from_iter(row.iter().map(|cell| cell.text(Lang::En))).join("|")),
        )
    };
    assert_eq!(
        lines(2),
        ["|Own value||1|8|8", "1|Player 4|½|½|7|3½", "2|Player 1|1|1|9|9", "|Total||||20½"]
    );
    assert_eq!(lines(1)[2], "2|absent with notice||⅓|5|1⅔");
    assert_eq!(Scoreboard::of(&event, Lang::En).standings.sheets[1].points, Default::default());
}

/// The first pairing in the order of the ranking, by trying them all.
fn first_pairing(
    waiting: &[usize],
    may_meet: &dyn Fn(usize, usize) -> bool,
) -> Option<Vec<[usize; 2]>> {
    let [highest, others @ ..] = waiting else { return Some(Vec::new()) };
    others.iter().filter(|&&other| may_meet(*highest, other)).find_map(|&other| {
        let rest = Vec::from_iter(others.iter().copied().filter(|&own| own != other));
        Some([vec![[*highest, other]], first_pairing(&rest, may_meet)?].concat())
    })
}

#[test]
fn a_season_is_paired_as_by_trying_every_pairing() {
    let mut shortened = 0;
    for seed in 0..40 {
        let (mut lots, gap) = (Lots::new(Seed(seed), 0), 1 + seed as usize % 6);
        let mut event =
            with(&entered(Kind::Keizer, 5 + seed as usize % 7), |rules| rules.gap = gap)
                .started()
                .unwrap();
        for round in RoundIndex::first(12) {
            if round.number() == 5 {
                event =
                    act(&event, Act::AddLate { profiles: profiles(20..21), missed: ByeKind::Half });
            }
            for _ in 0..lots.below(4) {
                let kind = [ByeKind::Half, ByeKind::Absent, ByeKind::Full][lots.below(3)];
                event = away(&event, 1 + lots.below(event.players.len()) as u32, kind);
            }
            let (ladder, records) = (Standings::of(&event).ladder.unwrap(), event.records());
            let mut present = ladder.order.clone();
            present.retain(|&at| desk_of(&event).present().any(|id| id == event.players[at].id));
            let byes = |at: usize| {
                records[at]
                    .iter()
                    .filter(|own| **own == quadrille::model::Entry::Bye(ByeKind::Allocated))
                    .count()
            };
            let mut odd_ones = Vec::from_iter(present.iter().rev().copied().map(Some));
            odd_ones.sort_by_key(|own| own.map(byes));
            let odd_ones = if present.len() % 2 == 1 { odd_ones } else { vec![None] };
            let (kept, expected) = (0..=gap)
                .rev()
                .find_map(|gap| {
                    let may_meet = |a: usize, b| {
                        records[a]
                            .iter()
                            .rev()
                            .take(gap)
                            .all(|own| own.played().is_none_or(|(other, _)| other != b))
                    };
                    let without = |odd: &Option<usize>| {
                        Vec::from_iter(present.iter().copied().filter(|&own| Some(own) != *odd))
                    };
                    Some((
                        gap,
                        odd_ones.iter().find_map(|odd| first_pairing(&without(odd), &may_meet))?,
                    ))
                })
                .unwrap();

            event = paired(&event);
            let sorted = |[a, b]: [usize; 2]| [a.min(b), a.max(b)];
            let games = event.rounds[round]
                .games
                .iter()
                .map(|game| game.pair().map(|id| event.index_of(id).unwrap()));
            assert_eq!(
                Vec::from_iter(games.map(sorted)),
                Vec::from_iter(expected.into_iter().map(sorted)),
                "seed {seed}, round {round}"
            );
            let breaches = desk_of(&event).breaches(round);
            assert!(
                breaches.iter().all(|own| matches!(own, Breach::TooSoon { .. }))
                    && breaches.is_empty() == (kept == gap)
            );
            shortened += usize::from(kept < gap);
            for board in Vec::from_iter(event.rounds[round].pending()) {
                let outcome = [WIN, Outcome::DRAW, Outcome::BLACK_WINS][lots.below(3)];
                event = event.apply(&Command::SetOutcome { round, board, outcome }).unwrap();
            }
        }
        let (scores, again) = (Scoreboard::of(&event, Lang::En), reloaded(&event));
        assert_eq!(again, event);
        for (index, player) in event.players.iter().enumerate() {
            let rows = report::keizer::sum(&scores, index).unwrap().rows;
            let terms = Vec::from_iter(
                rows.iter()
                    .map(|row| if let Some(Cell::Keizer(own)) = row.last() { own.0 } else { 0 }),
            );
            assert_eq!(terms.iter().sum::<u32>(), 2 * terms[terms.len() - 1]);
            let questions = [
                Question::Why(player.id),
                Question::WhyNot([player.id, PlayerId(1 + u32::from(player.id.0 == 1))]),
            ];
            for (round, question) in
                event.round_indexes().flat_map(|round| questions.map(|own| (round, own)))
            {
                let reasons = desk_of(&again).explain(round, question).unwrap().reasons;
                assert!(
                    !reasons.is_empty()
                        && !reasons.iter().any(|own| matches!(own, Reason::Departure(_)))
                );
            }
        }
    }
    assert!(shortened > 0, "some round needs a shorter gap");
}

#[test]
fn colours_even_out_and_the_reasons_say_why() {
    let event = play(paired(&entered(Kind::Keizer, 4).started().unwrap()), 0, Outcome::DRAW);
    let event = paired(&event);
    let boards = |round: usize| {
        Vec::from_iter(
            event.rounds[round]
                .games
                .iter()
                .map(|game| [game.players.white.0, game.players.black.0]),
        )
    };
    assert_eq!([boards(0), boards(1)], [[[2, 1], [4, 3]], [[3, 1], [4, 2]]]);
    let reasons =
        desk_of(&event).explain(RoundIndex::new(1), Question::Why(PlayerId(1))).unwrap().reasons;
    let said = Vec::from_iter(reasons.iter().map(|own| {
        Lang::En.reason(own, &|at| ["A", "B", "C", "D"][at].into()).1.replace('\u{a0}', " ")
    }));
    assert_eq!(said[0], "Before this round, A was in place 1 and C in place 3.");
    assert_eq!(said[2], "A and B met in round 1. A rematch needs 5 rounds in between.");
}

#[test]
fn it_goes_on_until_the_season_is_ended() {
    let [_, event] = worked_example();
    assert_eq!(
        (event.stage(), event.is_open_ended(), event.planned_rounds()),
        (Stage::Pairing(RoundIndex::new(2)), true, 6)
    );
    let over = event.apply(&desk_of(&event).finishing()).unwrap();
    assert_eq!(over.stage(), Stage::Finished);
    assert!(over.apply(&Command::Reset).unwrap().is_open_ended());
}

#[test]
fn a_stored_season_opens_with_its_scores() {
    let event = saved::read(include_str!("../fixtures/saved/v3-keizer.json")).unwrap().0;
    assert_eq!(
        table(&event),
        "F 55, I 33½, B 31, C 28½, J 25½, H 20, K 18⅓, E 17, A 15½, G 13⅓, D 7"
    );
}
