use std::collections::BTreeMap;

use quadrille::formats::saved;
use quadrille::model::{Outcome, PlayerId};
use quadrille::report::bracket;
use quadrille::rng::{Lots, Seed};
use quadrille::standings::Standings;
use quadrille::text::Lang;
use quadrille::tournament::systems::cup::{Decider, Extra, Part, Source, Tie, Verdict, double};
use quadrille::tournament::systems::{Kind, Knockout, System};
use quadrille::tournament::{Command, Refusal, Stage, Tournament};

use crate::setting::{cup_of, entered, reloaded};

fn started(players: usize, change: impl FnOnce(&mut Knockout)) -> Tournament {
    let event = entered(Kind::DoubleElimination, players);
    let System::Knockout(mut rules) = event.system.clone() else { panic!("it is a knockout") };
    change(&mut rules);
    event.apply(&Command::SetSystem(System::Knockout(rules))).unwrap().started().unwrap()
}

/// Enters a game of the tie with this index. Without a winner it is drawn.
fn scored(event: &Tournament, tie: usize, game: usize, winner: Option<u32>) -> Tournament {
    let cup = cup_of(event);
    let (round, board) = cup.addresses(&cup.ties[tie])[game];
    let colour = winner.map(|id| cup.ties[tie].games[game].colour_of(PlayerId(id)).unwrap());
    let outcome = colour.map_or(Outcome::DRAW, |colour| Outcome::WHITE_WINS.seen_by(colour));
    event.apply(&Command::SetOutcome { round, board, outcome }).unwrap()
}

fn played_out(mut event: Tournament, mut winner: impl FnMut([u32; 2], &Tie) -> u32) -> Tournament {
    loop {
        let cup = cup_of(&event);
        let Some(due) = cup.ties.iter().position(|tie| tie.verdict == Verdict::Playing) else {
            return event;
        };
        let pair = cup.ties[due].pair().unwrap().map(|id| id.0);
        event = scored(&event, due, 0, Some(winner(pair, &cup.ties[due])));
    }
}

fn ties(event: &Tournament) -> String {
    let name = |tie: &Tie| Vec::from_iter(tie.players().map(|id| id.0.to_string())).join("-");
    Vec::from_iter(cup_of(event).ties.iter().map(name)).join(" ")
}

fn places(event: &Tournament) -> String {
    Vec::from_iter(
        Standings::of(event)
            .lines()
            .iter()
            .map(|line| format!("{}:{}", line.label(), line.player + 1)),
    )
    .join(" ")
}

#[test]
fn the_better_seed_always_wins() {
    let eight = played_out(started(8, |_| {}), |[better, _], _| better);
    assert_eq!(ties(&eight), "1-8 4-5 2-7 3-6 1-4 2-3 8-5 7-6 3-5 4-6 1-2 3-4 2-3 1-2");
    assert_eq!(places(&eight), "1:1 2:2 3:3 4:4 5–6:5 5–6:6 7–8:7 7–8:8");
    assert_eq!((eight.rounds.len(), eight.cost().rounds, eight.cost().games), (6, 6, 14));
    let six = played_out(started(6, |_| {}), |[better, _], _| better);
    assert_eq!(ties(&six), "4-5 3-6 1-4 2-3 3-5 4-6 1-2 3-4 2-3 1-2");
}

#[test]
fn everyone_but_the_winner_goes_out_on_a_second_loss() {
    for (players, seed) in
        (3..=20).chain([31, 33, 70]).flat_map(|players| [0, 1].map(|seed| (players, seed)))
    {
        let extra = [Extra::LosersBracket, Extra::LosersBracketAndReset][seed];
        let mut lots = Lots::new(Seed(seed as u64), players as u64);
        let event = played_out(started(players, |rules| rules.extra = extra), |pair, _| {
            pair[lots.below(2)]
        });
        let (cup, mut losses) = (cup_of(&event), BTreeMap::new());
        for tie in &cup.ties {
            assert!(tie.players().all(|id| losses.get(&id) != Some(&2)), "{players} players");
            *losses.entry(tie.loser().unwrap()).or_insert(0) += 1;
        }
        let (champion, second) = (cup.champion().unwrap(), cup.ties[cup.last].loser().unwrap());
        for id in event.players.iter().map(|player| player.id) {
            let lost = losses.get(&id).copied().unwrap_or(0);
            let is_final_without_reset = id == second && extra == Extra::LosersBracket && lost == 1;
            assert!(
                if id == champion { lost < 2 } else { lost == 2 || is_final_without_reset },
                "{players} players"
            );
        }
        assert_eq!(
            (event.stage(), Standings::of(&event).lines()[1].player),
            (Stage::Finished, second.0 as usize - 1)
        );
        assert_eq!(reloaded(&event), event);
    }
}

#[test]
fn the_layout_is_that_of_brackets_manager_given_its_drops() {
    for line in include_str!("../fixtures/brackets.txt").lines() {
        let (field, expected) = line.split_once(": ").unwrap();
        let seeds = Vec::from_iter((1..=field.parse().unwrap()).map(PlayerId));
        let masks: &[usize] = match seeds.len() {
            ..=8 => double::masks(seeds.len()),
            9..=16 => &[1, 1],
            17..=32 => &[7, 2, 0],
            _ => &[15, 4, 3, 0],
        };
        let mut played = Vec::<[u32; 2]>::new();
        for slot in double::lay_out(&seeds, masks) {
            let [a, b] = slot.sources.map(|source| match source {
                Source::Player(id) => id.0,
                Source::Winner(tie) => played[tie][0],
                Source::Loser(tie) => played[tie][1],
            });
            let winner = if (a * b + a + b) % 3 == 0 { a.max(b) } else { a.min(b) };
            played.push([winner, a + b - winner]);
        }
        let mut played =
            Vec::from_iter(played.iter().map(|[winner, loser]| format!("{winner}-{loser}")));
        played.sort();
        assert_eq!(played.join(" "), expected, "{field} players");
    }
}

#[test]
fn the_drops_put_off_the_first_rematch() {
    for (players, earliest) in [(8, 3), (16, 4), (32, 5), (64, 7), (128, 8), (256, 9)] {
        let slots = double::lay_out(
            &Vec::from_iter((1..=players).map(PlayerId)),
            double::masks(players as usize),
        );
        // For each tie, the ties whose losers or winners can come to it.
        let mut behind = Vec::<[Vec<usize>; 2]>::new();
        let mut first = usize::MAX;
        for slot in &slots {
            let sides = slot.sources.map(|source| match (source, slot.part) {
                (Source::Player(_), _) => Vec::new(),
                (Source::Winner(tie), Part::Main) => [behind[tie].concat(), vec![tie]].concat(),
                (Source::Winner(tie), _) => behind[tie].concat(),
                (Source::Loser(tie), _) => vec![tie],
            });
            // Two who have met are the losers of a tie and of a later one on its winner's way.
            let leads_to = |a: usize, b: usize| behind[b].iter().any(|side| side.contains(&a));
            let may_have_met = || {
                sides[0].iter().any(|&a| sides[1].iter().any(|&b| leads_to(a, b) || leads_to(b, a)))
            };
            if slot.part == Part::Losers && slot.level < first && may_have_met() {
                first = slot.level;
            }
            behind.push(sides);
        }
        assert_eq!(first, earliest, "{players} players");
    }
}

#[test]
fn a_correction_hands_no_game_to_a_later_tie_of_the_same_two() {
    let upset = |[better, worse]: [u32; 2], tie: &Tie| {
        if tie.slot.part == Part::Main {
            better
        } else if better == 1 {
            worse
        } else {
            better
        }
    };
    let event = played_out(started(4, |_| {}), upset);
    assert_eq!(
        (&*ties(&event), &*places(&event)),
        ("1-4 2-3 1-2 4-3 2-3 1-2 1-2", "1:2 2:1 3:3 4:4")
    );

    let level = scored(&event, 2, 0, None);
    let tie = &cup_of(&level).ties[2];
    assert_eq!(
        (tie.verdict, tie.games.iter().filter(|own| !own.game.is_pending()).count()),
        (Verdict::Playing, 1)
    );
    let reread = reloaded(&level);
    assert_eq!(places(&scored(&reread, 2, 0, Some(1))), places(&event));
}

#[test]
fn a_lot_settles_one_tie_and_not_the_rematch() {
    let event = started(2, |rules| {
        (rules.format.ladder, rules.format.decider) = (Vec::new(), Decider::Lot)
    });
    let event = scored(&event, 0, 0, None).apply(&Command::Award([1, 2].map(PlayerId))).unwrap();
    let event = scored(&event, 1, 0, None);
    assert_eq!(cup_of(&event).ties[1].verdict, Verdict::AwaitsLot);
    let event = event.apply(&Command::Award([2, 1].map(PlayerId))).unwrap();
    let again = reloaded(&event);
    assert_eq!(
        Vec::from_iter(cup_of(&again).ties.iter().map(Tie::winner)),
        [Some(PlayerId(1)), Some(PlayerId(2)), None]
    );
}

#[test]
fn a_leaver_loses_in_both_brackets() {
    let event = started(4, |_| {}).apply(&Command::Withdraw(PlayerId(1))).unwrap();
    assert_eq!(places(&played_out(event, |[better, _], _| better)), "1:2 2:3 3:4 4:1");
}

#[test]
fn the_picture_says_who_drops_where() {
    let event = started(8, |_| {});
    let slots = Vec::from_iter(cup_of(&event).ties.iter().map(|tie| tie.slot));
    let sections = bracket::sections(&event, &slots, 3, Lang::En);
    assert_eq!(
        Vec::from_iter(sections.iter().map(|(_, title)| title)),
        ["Winners’ bracket", "Losers’ bracket", "Grand final"]
    );
    assert_eq!(bracket::origins(&slots, &sections, 8, Lang::En), ["Loser of 6", ""]);
    assert_eq!(
        bracket::headings(&slots, &sections, sections[0].0, Lang::En),
        ["Round 1", "Round 2", "Round 4"]
    );
    assert_eq!(
        entered(Kind::DoubleElimination, 257).readiness(),
        Err(Refusal::TooManyPlayers { limit: 256 })
    );
}

#[test]
fn a_stored_cup_opens_with_all_its_results() {
    let event =
        saved::read(include_str!("../fixtures/saved/v3-double-elimination.json")).unwrap().0;
    let points =
        Vec::from_iter(Standings::of(&event).sheets.iter().map(|own| own.points.to_string()));
    assert_eq!((cup_of(&event).ties.len(), &*points.join(" ")), (20, "1 0 0 0 0 0 0 1 0 1 1"));
}
