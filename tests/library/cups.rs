//! Knockouts, matches and team matches.

use std::collections::{BTreeMap, BTreeSet};

use quadrille::formats::saved;
use quadrille::model::{BoardIndex, Colour, Outcome, PlayerId, Profile, RoundIndex, Side};
use quadrille::rng::{Lots, Seed};
use quadrille::standings::{Standings, TeamScore};
use quadrille::text::Lang;
use quadrille::tournament::systems::cup::{
    self, Decider, Districts, Extra, Format, Length, Means, Part, Preset, Source, Verdict,
};
use quadrille::tournament::systems::{Knockout, Match, Numbering, Substitution, System, TeamMatch};
use quadrille::tournament::{Command, Refusal, Stage, Tournament};

use crate::setting::{
    any_command, bracket_of, cup_of, outcome_at, places, play, profiles, reloaded, without_ids,
};

pub fn started(system: System, players: usize) -> Tournament {
    Tournament::with_entries(Seed(1), system, vec![profiles(0..players)])
        .unwrap()
        .started()
        .unwrap()
}

pub fn knockout(players: usize, change: impl FnOnce(&mut Knockout)) -> Tournament {
    let mut rules = Knockout { numbering: Numbering::Hand, ..Knockout::default() };
    change(&mut rules);
    started(System::Knockout(rules), players)
}

fn singles(format: Format, plays_on: bool) -> Tournament {
    started(
        System::Match(Match { format, plays_on, numbering: Numbering::Hand, ..Match::default() }),
        2,
    )
}

/// Enters results for a player's next games: `1`, `=` and `0` as he or she sees them, `x` for a double forfeit.
fn scoring(event: &Tournament, player: u32, results: &str) -> Tournament {
    results.chars().fold(event.clone(), |event, result| {
        let games =
            event.rounds.iter().enumerate().flat_map(|(round, r)| {
                r.games.iter().enumerate().map(move |(b, g)| (round, b, *g))
            });
        let (round, board, game) =
            { games }.find(|(.., game)| game.is_pending() && game.has(PlayerId(player))).unwrap();
        let outcome = [
            Outcome::WHITE_WINS,
            Outcome::DRAW,
            Outcome::BLACK_WINS,
            Outcome::Forfeit { winner: None },
        ]["1=0x".find(result).unwrap()];
        let outcome = outcome.seen_by(game.players.colour_of(&PlayerId(player)).unwrap());
        event.apply(&outcome_at(round, board, outcome)).unwrap()
    })
}

/// Plays to the end, with the stronger player winning every game.
fn by_strength(mut event: Tournament, strength: &[usize]) -> Tournament {
    while let Stage::Playing(round) = event.stage() {
        for (board, game) in event.rounds[round].games.clone().into_iter().enumerate() {
            let strength = game.players.map(|id| strength[id.0 as usize - 1]);
            let outcome = if strength.white > strength.black {
                Outcome::WHITE_WINS
            } else {
                Outcome::BLACK_WINS
            };
            event = event
                .apply(&Command::SetOutcome { round, board: BoardIndex::new(board), outcome })
                .unwrap();
        }
    }
    event
}

fn verdict(event: &Tournament) -> Verdict {
    let cup = cup_of(event);
    cup.ties[cup.last].verdict
}

fn won(player: u32, means: Means) -> Verdict {
    Verdict::Won(PlayerId(player), means)
}

fn games(event: &Tournament) -> usize {
    event.rounds.iter().map(|round| round.games.len()).sum()
}

#[test]
fn seeds_meet_as_in_the_world_cup() {
    let openers = |players| {
        let ties =
            cup_of(&knockout(players, |_| ())).ties.into_iter().filter(|tie| tie.slot.level == 0);
        Vec::from_iter(
            ties.map(|tie| Vec::from_iter(tie.players().map(|id| id.0.to_string())).join("-")),
        )
    };
    assert_eq!(openers(16).join(" "), "1-16 8-9 4-13 5-12 2-15 7-10 3-14 6-11");
    assert_eq!(openers(11).join(" "), "8-9 7-10 6-11");
    let large = openers(206);
    assert!(large.len() == 78 && large.contains(&"51-206".into()));
}

#[test]
fn every_field_has_one_tie_fewer_than_players() {
    for players in (2..70).chain([513, 1024]) {
        let event = knockout(players, |_| ());
        let ties = cup_of(&event).ties;
        let entering =
            ties.iter().flat_map(|tie| tie.slot.sources.map(|source| (source, tie.slot.level)));
        let rested = entering.filter_map(|(source, level)| {
            if let (Source::Player(id), 1..) = (source, level) { Some(id.0 as usize) } else { None }
        });
        assert_eq!(
            BTreeSet::from_iter(rested),
            (1..=players.next_power_of_two() - players).collect()
        );
        assert_eq!([ties.len(), event.system.rules().cost(&event.players).games], [players - 1; 2]);
    }
    let too_many = Tournament::with_entries(
        Seed(1),
        System::Knockout(Knockout::default()),
        vec![profiles(0..1025)],
    );
    assert_eq!(too_many.unwrap().started(), Err(Refusal::TooManyPlayers { limit: 1024 }));
}

#[test]
fn any_districts_find_the_best_and_the_second_best_within_the_bound() {
    let mut lots = Lots::new(Seed(1), 0);
    for round in 0..120 {
        let sizes = Vec::from_iter((0..1 + round % 5).map(|_| 1 + lots.below(9)));
        let n = sizes.iter().sum::<usize>();
        if n < 2 {
            continue;
        }
        let mut strength = Vec::from_iter(0..n);
        lots.shuffle(&mut strength);
        let cup = |extra| {
            knockout(n, |rules| {
                (rules.districts, rules.extra) = (Districts::Sizes(sizes.clone()), extra)
            })
        };
        assert_eq!(games(&by_strength(cup(Extra::None), &strength)), n - 1);
        let event = by_strength(cup(Extra::SecondPlace), &strength);
        let lines = Standings::of(&event).lines();
        assert_eq!(
            [0, 1].map(|place| (strength[lines[place].player], lines[place].label())),
            [(n - 1, "1".into()), (n - 2, "2".into())]
        );
        assert!(games(&event) <= n + event.planned_rounds() - 2);
    }
}

#[test]
fn districts_by_club_stay_when_a_club_is_edited() {
    let entries = ["North", "South", "north", "", "South"]
        .map(|club| Profile { club: club.into(), ..Profile::named("P") });
    let rules = Knockout {
        districts: Districts::ByClub,
        numbering: Numbering::Hand,
        ..Knockout::default()
    };
    let event = Tournament::with_entries(Seed(1), System::Knockout(rules), vec![entries.into()])
        .unwrap()
        .started()
        .unwrap();
    let edited = event
        .apply(&Command::EditPlayer { id: PlayerId(3), profile: Profile::named("Q") })
        .unwrap();
    assert_eq!(cup_of(&edited), cup_of(&event));
    let titles = cup_of(&event).ties.into_iter().map(|tie| Lang::En.cup_slot(&event, tie.slot));
    assert_eq!(
        Vec::from_iter(titles),
        ["North · Final", "South · Final", "Final cup · Semi-finals", "Final cup · Final"]
    );
}

#[test]
fn a_tie_keeps_its_table_and_the_count_follows_the_bracket() {
    let event = scoring(&scoring(&knockout(8, |_| ()), 2, "1"), 3, "1");
    assert_eq!(cup_of(&event).tables(RoundIndex::new(1)), [BoardIndex::new(1)]);
    for sizes in [vec![1, 3, 7], vec![5, 6], vec![1, 10]] {
        let event = knockout(11, |rules| {
            (rules.districts, rules.extra) = (Districts::Sizes(sizes), Extra::ThirdPlace)
        });
        assert_eq!(event.system.rules().cost(&event.players).games, cup_of(&event).ties.len());
    }
}

#[test]
fn places_go_by_the_round_of_defeat() {
    let strength = [8, 7, 6, 5, 4, 3, 2, 1];
    assert_eq!(places(&by_strength(knockout(8, |_| ()), &strength)), "1 2 3–4 3–4 5–8 5–8 5–8 5–8");
    assert_eq!(
        places(&by_strength(knockout(6, |rules| rules.extra = Extra::ThirdPlace), &strength)),
        "1 2 3 4 5–6 5–6"
    );
    assert_eq!(
        places(&by_strength(knockout(3, |rules| rules.extra = Extra::ThirdPlace), &strength)),
        "1 2 3"
    );
}

#[test]
fn in_the_classical_cup_a_draw_puts_white_out_and_colours_are_shared() {
    let (mut event, mut lots) = (knockout(64, |_| ()), Lots::new(Seed(2), 0));
    let mut balance: BTreeMap<PlayerId, i32> = BTreeMap::new();
    for round in 0..6 {
        for (board, game) in event.rounds[round].games.clone().into_iter().enumerate() {
            let before = game.players.map(|id| balance.get(&id).copied().unwrap_or(0));
            assert!(before.white <= before.black);
            balance.extend([
                (game.players.white, before.white + 1),
                (game.players.black, before.black - 1),
            ]);
            let outcome = [Outcome::DRAW, Outcome::WHITE_WINS][lots.below(2)];
            event = event.apply(&outcome_at(round, board, outcome)).unwrap();
            let tie = cup_of(&event)
                .ties
                .into_iter()
                .find(|tie| tie.games.iter().any(|own| own.game.players == game.players));
            let through = if outcome == Outcome::DRAW { Colour::Black } else { Colour::White };
            assert_eq!(tie.unwrap().winner(), Some(game.players[through]));
        }
    }
    assert_eq!(event.stage(), Stage::Finished);
}

#[test]
fn a_level_tie_climbs_the_ladder_to_its_decider() {
    let cup = |preset: Preset| knockout(2, |rules| rules.format = preset.format());
    assert_eq!(verdict(&scoring(&cup(Preset::WorldCup2019), 1, "10==0=")), won(2, Means::Score));
    let armageddon = scoring(&cup(Preset::WorldCup2019), 1, "10==01==");
    assert_eq!(
        Lang::En.round_name(&armageddon, RoundIndex::new(3)),
        "Final · Tie-break 25+10 · Game 2"
    );
    assert_eq!(Lang::En.round_name(&armageddon, RoundIndex::new(8)), "Final · Armageddon");
    let swapped = armageddon
        .apply(&Command::SwapColours { round: RoundIndex::new(8), board: BoardIndex::FIRST })
        .unwrap();
    let black = armageddon.rounds[8].games[0].players.black.0;
    assert_eq!(
        [&armageddon, &swapped].map(|event| verdict(&scoring(event, 1, "="))),
        [won(black, Means::Draw), won(3 - black, Means::Draw)]
    );

    let sudden = scoring(&cup(Preset::WorldCup2023), 1, "===========1");
    assert_eq!((verdict(&sudden), games(&sudden)), (won(1, Means::Score), 12));
    for phase in cup_of(&sudden).ties[0].games.chunk_by(|a, b| a.phase == b.phase) {
        assert!(
            phase.windows(2).all(|pair| pair[0].game.players == pair[1].game.players.reversed())
        );
    }

    let by_lot = knockout(2, |rules| rules.format.decider = Decider::Lot);
    let award = Command::Award([PlayerId(2), PlayerId(1)]);
    assert_eq!(by_lot.apply(&award), Err(Refusal::NoLotIsDue));
    let level = scoring(&by_lot, 1, "=");
    assert_eq!(
        (verdict(&level), level.stage()),
        (Verdict::AwaitsLot, Stage::Playing(RoundIndex::FIRST))
    );
    assert_eq!(verdict(&level.apply(&award).unwrap()), won(2, Means::Lot));
}

#[test]
fn the_ladder_can_change_only_where_nobody_has_climbed() {
    let event =
        scoring(&knockout(4, |rules| rules.format = Preset::WorldCup2019.format()), 1, "==1");
    let without = |rung: usize| {
        let mut system = event.system.clone();
        system.ties_mut().unwrap().0.ladder.drain(rung..);
        event.apply(&Command::SetSystem(system)).map(|event| games(&event))
    };
    assert_eq!([without(1), without(0)], [Ok(6), Err(Refusal::WouldChangeResults)]);
}

#[test]
fn absence_lets_the_opponent_through() {
    let event = scoring(&knockout(4, |_| ()), 1, "x");
    assert_eq!(verdict(&scoring(&event, 2, "0")), won(3, Means::Walkover));
    assert_eq!(places(&scoring(&event, 2, "0")), "3–4 2 1 3–4");
    assert_eq!(scoring(&event, 2, "x").stage(), Stage::Finished);

    let withdrawn = |event: &Tournament, id| event.apply(&Command::Withdraw(PlayerId(id))).unwrap();
    let walked_over = withdrawn(&knockout(8, |_| ()), 8);
    // A later withdrawal leaves the walkover and the win after it standing.
    let event = withdrawn(&scoring(&scoring(&walked_over, 4, "1"), 1, "1"), 1);
    let event = scoring(&scoring(&scoring(&event, 2, "1"), 3, "1"), 2, "1");
    assert_eq!(
        (verdict(&event), places(&event)),
        (won(2, Means::Walkover), "2 1 3–4 3–4 5–8 5–8 5–8 5–8".into())
    );
    assert_eq!(verdict(&event.apply(&Command::Return(PlayerId(1))).unwrap()), Verdict::Playing);
}

#[test]
fn a_correction_sets_later_results_aside_and_its_reversal_brings_them_back() {
    let finished = by_strength(knockout(8, |_| ()), &[8, 7, 6, 5, 4, 3, 2, 1]);
    let outcome = finished.rounds[0].games[0].outcome;
    let corrected = finished.apply(&outcome_at(0, 0, outcome.reversed())).unwrap();
    let (reopened, _) = saved::read(&saved::write(&corrected, None)).unwrap();
    let set_aside = &bracket_of(&reopened).rulings().set_aside;
    assert_eq!(set_aside[..], [finished.rounds[2].games[0], finished.rounds[1].games[0]]);
    let reversed = reopened.apply(&outcome_at(0, 0, outcome)).unwrap();
    assert_eq!(reversed.rounds, finished.rounds);
    assert_eq!(without_ids(&reversed), without_ids(&finished));
}

#[test]
fn no_edit_of_a_cup_loses_a_result() {
    for seed in 0..200 {
        let mut lots = Lots::new(Seed(seed), 0);
        let players = 2 + lots.below(9);
        let mut event = knockout(players, |rules| {
            rules.format = Preset::ALL[lots.below(4)].format();
            rules.format.length =
                [Length::Games(1), Length::Games(4), Length::FirstTo(2)][lots.below(3)];
            rules.format.decider = [rules.format.decider, Decider::Lot][lots.below(2)];
            rules.extra = [Extra::None, Extra::ThirdPlace, Extra::SecondPlace][lots.below(3)];
            rules.districts =
                [Districts::None, Districts::Sizes(vec![players / 2, players - players / 2])]
                    [lots.below(2)]
                .clone();
        });
        let results = |event: &Tournament| {
            let games = event
                .rounds
                .iter()
                .flat_map(|round| &round.games)
                .chain(&bracket_of(event).rulings().set_aside);
            games.filter(|game| !game.is_pending()).count()
        };
        for _ in 0..100 {
            let command = any_command(&event, &mut lots)
                .filter(|c| !matches!(c, Command::Reset | Command::SetSystem(_)));
            let Some((command, next)) =
                command.map(|command| (command.clone(), event.apply(&command)))
            else {
                continue;
            };
            assert_ne!(next, Err(Refusal::NotTheSchedule), "seed {seed}: {command:?}");
            let Ok(next) = next else { continue };
            let mut expected = results(&event);
            if let Command::SetOutcome { round, board, outcome } = command {
                expected = expected + usize::from(outcome != Outcome::Pending)
                    - usize::from(!event.rounds[round].games[board].is_pending());
            }
            assert_eq!(results(&next), expected, "seed {seed}: {command:?}");
            assert_eq!(reloaded(&next), next);
            let ties = cup_of(&next).ties;
            let is_due =
                |tie: &cup::Tie| tie.next_game().is_some() || tie.verdict == Verdict::AwaitsLot;
            assert_eq!(
                next.stage() != Stage::Finished,
                ties.iter().any(is_due),
                "seed {seed}: a dead end"
            );
            assert_eq!(
                ties.iter()
                    .filter(|tie| matches!(tie.slot.part, Part::Main | Part::District(_)))
                    .count(),
                players - 1
            );
            event = next;
        }
    }
}

#[test]
fn a_match_ends_when_it_is_decided_unless_it_plays_on() {
    let format = |length| Format { length, ..Match::default().format };
    let short = scoring(&singles(format(Length::Games(6)), false), 1, "11=1");
    assert_eq!(
        (verdict(&short), games(&short), short.stage()),
        (won(1, Means::Score), 4, Stage::Finished)
    );
    let long = scoring(&singles(format(Length::Games(6)), true), 1, "11=1");
    assert_eq!(
        (verdict(&long), long.stage()),
        (won(1, Means::Score), Stage::Playing(RoundIndex::new(4)))
    );
    let whites = Vec::from_iter(long.rounds.iter().map(|round| round.games[0].players.white.0));
    assert_eq!(whites, [1, 2, 1, 2, 1, 2]);
    let drawn = scoring(&singles(format(Length::Games(2)), false), 1, "10");
    assert_eq!((verdict(&drawn), places(&drawn)), (Verdict::Level, "1–2 1–2".into()));

    let unlimited = scoring(&singles(format(Length::FirstTo(3)), false), 1, "1==00=1=");
    assert_eq!((verdict(&unlimited), games(&unlimited)), (Verdict::Playing, 9));
    assert_eq!(places(&scoring(&unlimited, 1, "0")), "2 1");
}

#[test]
fn teams_alternate_colours_by_board_and_by_leg() {
    let system = System::TeamMatch(TeamMatch { legs: 2, ..TeamMatch::default() });
    let entered = |second| {
        Tournament::with_entries(Seed(1), system.clone(), vec![profiles(0..3), profiles(3..second)])
            .unwrap()
    };
    assert_eq!(entered(7).started(), Err(Refusal::UnequalTeams([3, 4])));
    let event = play(entered(6).started().unwrap(), 0, Outcome::WHITE_WINS);
    let event =
        event.apply(&Command::AddPlayers { profiles: profiles(6..7), side: Side::Second }).unwrap();
    let event = event
        .apply(&Command::Substitute(Substitution {
            round: RoundIndex::new(1),
            seat: 2,
            player: PlayerId(7),
        }))
        .unwrap();
    let boards = event
        .rounds
        .iter()
        .flat_map(|round| &round.games)
        .map(|game| (game.players.white.0, game.players.black.0));
    assert_eq!(Vec::from_iter(boards), [(1, 4), (5, 2), (3, 6), (4, 1), (2, 5), (7, 3)]);
    assert_eq!(TeamScore::of(&event).total().map(|points| points.to_string()), ["2", "1"]);
}
