//! Events of many teams: rosters, line-ups, matches and their scores.

use quadrille::formats::saved;
use quadrille::model::{
    BoardIndex, Colour, Date, Measure, Outcome, Penalty, PlayerId, Points, Profile, RoundIndex,
    Scoring, Side, TeamId,
};
use quadrille::page_layout::{Document, Layout, Medium, Pages};
use quadrille::report::Topic;
use quadrille::rng::{Lots, Seed};
use quadrille::standings::{Standings, boards};
use quadrille::text::Lang;
use quadrille::tournament::systems::swiss::{Act, Move};
use quadrille::tournament::systems::teams::{BoardOrder, LineUp, Pattern, TeamAct, TeamRules};
use quadrille::tournament::systems::{Kind, System};
use quadrille::tournament::{Command, History, Refusal, Stage, Tournament};

use crate::setting::{cup_of, edited, paired, reloaded};
use crate::team_setting::{
    any_team_command, card_of, entered, forfeited, league, member, naming, scored, scores,
    teams_of, with_rules, with_system, with_tiebreaks,
};

fn id(event: &Tournament, name: &str) -> PlayerId {
    event.players.iter().find(|player| player.name() == name).unwrap().id
}

fn names(event: &Tournament, line_up: &LineUp) -> String {
    Vec::from_iter(line_up.iter().map(|seat| seat.map_or("-", |id| event.name_of(id)))).join(" ")
}

fn line_up(event: &Tournament, round: usize, team: u32) -> String {
    let (card, side) = card_of(event, round, team);
    names(event, &card.line_up(side))
}

#[test]
fn teams_come_from_the_list_and_follow_it() {
    let list =
        [("Rooks", 1), ("Knights", 1), ("rooks ", 2), ("Knights", 2), ("Knights", 3), ("", 1)];
    let list = list.map(|(team, seat)| member(team, seat));
    let event = Tournament::with_entries(Seed(1), System::default(), vec![list.into()]).unwrap();
    let event = edited(&event, Command::SetSystem(Kind::League.for_field(6)));
    let sizes = |event: &Tournament| {
        let teams = teams_of(event);
        Vec::from_iter(
            teams
                .rosters
                .iter()
                .map(|own| format!("{} {}", teams.name(own.team), own.players.len())),
        )
    };
    assert_eq!(
        (sizes(&event), teams_of(&event).rules.boards),
        (vec!["Rooks 2".into(), "Knights 3".into()], 2)
    );
    assert_eq!(event.readiness(), Err(Refusal::NoTeam(".1".into())));

    let moved =
        edited(&event, Command::EditPlayer { id: PlayerId(6), profile: member("Pawns", 1) });
    assert_eq!(sizes(&moved), ["Rooks 2", "Knights 3", "Pawns 1"]);
    assert_eq!(sizes(&edited(&moved, Command::RemovePlayers(vec![PlayerId(6)]))), sizes(&event));

    let rename = |name: &str| {
        Command::EditPlayer { id: PlayerId(1), profile: Profile::named(name) }.for_competition()
    };
    let renamed =
        edited(&edited(&event, TeamAct::SwapBoards(PlayerId(1), PlayerId(3))), rename("Castles"));
    let swiss = edited(&renamed, Command::SetSystem(Kind::TeamSwiss.for_field(6)));
    assert_eq!(sizes(&swiss), ["Castles 2", "Knights 3"]);
    assert_eq!(teams_of(&swiss).roster(PlayerId(1)), [PlayerId(3), PlayerId(1)]);
    assert_eq!(event.apply(&rename("KNIGHTS")), Err(Refusal::TeamNameIsTaken("KNIGHTS".into())));
}

#[test]
fn a_match_counts_once_it_is_over_whatever_its_round() {
    let event = scored(&league(4, 4), 1, 1, "1=1.");
    assert_eq!(scores(&event), "0/0 0/0 0/0 0/0");
    let event = scored(&scored(&event, 1, 1, "1=10"), 3, 2, "10==");
    assert_eq!(scores(&event), "2/2½ 1/2 0/0 1/3½");
    let (card, _) = card_of(&event, 1, 2);
    let postponed = edited(&event, TeamAct::SetDay { card: card.id, day: Date::new(2027, 3, 9) });
    let event = scored(&scored(&postponed, 2, 1, "1111"), 2, 3, "1x0=");
    assert_eq!(scores(&event), "4/6½ 1/2 1/1½ 2/5");
    assert_eq!(
        (event.stage(), event.current_round()),
        (Stage::Playing(RoundIndex::FIRST), RoundIndex::new(2))
    );
    assert_eq!(card_of(&event, 1, 2).0.day, Date::new(2027, 3, 9));
}

#[test]
fn match_points_can_be_changed_and_either_score_can_lead() {
    let event = scored(&scored(&league(3, 4), 1, 2, "1111"), 2, 1, "11=0");
    let event = scored(&event, 3, 1, "1===");
    let order = |event: &Tournament| {
        Vec::from_iter(Standings::of(event.competition()).lines().iter().map(|own| own.player + 1))
    };
    assert_eq!((scores(&event), order(&event)), ("4/5 2/5½ 0/1½".into(), vec![1, 2, 3]));
    assert_eq!(order(&with_rules(&event, |rules| rules.primary = Measure::GamePoints)), [2, 1, 3]);
    assert_eq!(
        scores(&edited(&event, Command::SetScoring(Scoring::FOOTBALL).for_competition())),
        "6/5 3/5½ 0/1½"
    );

    let penalty = Penalty {
        team: PlayerId(1),
        round: RoundIndex::FIRST,
        points: [Points::from_tenths(30), Points::HALF],
        reason: "Late.".into(),
    };
    let fined = with_rules(&event, |rules| rules.penalties.push(penalty));
    assert_eq!((scores(&fined), order(&fined)), ("1/4½ 2/5½ 0/1½".into(), vec![2, 1, 3]));
    assert_eq!(
        Topic::Teams.report(&fined, Lang::En).notes,
        ["T1, round 1: −3 MP and −½ GP. Late."]
    );
}

#[test]
fn colours_follow_the_pattern() {
    let whites = |pattern: &str| {
        let event =
            with_rules(&league(2, 4), |rules| rules.pattern = Pattern::parse(pattern).unwrap());
        Vec::from_iter(event.rounds[0].games.iter().map(|game| event.name_of(game.players.white)))
            .join(" ")
    };
    assert_eq!(whites("WB"), "T1.1 T2.2 T1.3 T2.4");
    assert_eq!(whites("BW"), "T2.1 T1.2 T2.3 T1.4");
    assert_eq!(whites("WBBW"), "T1.1 T2.2 T2.3 T1.4");
}

#[test]
fn a_line_up_follows_the_roster_until_it_is_named_or_has_a_result() {
    let event = scored(&league(4, 3), 1, 1, "1..");
    let reserve = id(&event, "T1.4");
    let named = naming(
        &event,
        2,
        1,
        vec![Some(id(&event, "T1.1")), Some(id(&event, "T1.2")), Some(reserve)],
    );
    let event =
        edited(&edited(&event, named), TeamAct::SwapBoards(id(&event, "T1.1"), id(&event, "T1.2")));
    let all = |event: &Tournament| [1, 2, 3].map(|round| line_up(event, round, 1));
    assert_eq!(all(&event), ["T1.1 T1.2 T1.3", "T1.1 T1.2 T1.4", "T1.2 T1.1 T1.3"]);
    let without = edited(&event, Command::Withdraw(id(&event, "T1.1")));
    assert_eq!(all(&without), ["T1.1 T1.2 T1.3", "T1.2 T1.3 T1.4", "T1.2 T1.3 T1.4"]);
    assert_eq!(
        event.apply(&Command::RemovePlayers(vec![id(&event, "T1.3")])),
        Err(Refusal::HasGames(id(&event, "T1.3")))
    );
    assert_eq!(
        line_up(&edited(&event, Command::RemovePlayers(vec![reserve])), 2, 1),
        "T1.2 T1.1 T1.3"
    );

    let late = |team| Command::AddPlayers { profiles: vec![member(team, 5)], side: Side::First };
    assert_eq!(teams_of(&edited(&event, late("T1"))).roster(PlayerId(1)).len(), 5);
    assert_eq!(event.apply(&late("T9")), Err(Refusal::NoSuchTeam("T9".into())));
}

#[test]
fn a_tap_brings_the_reserve_in_at_the_bottom() {
    let mut event = league(2, 3);
    for (tapped, expected) in [
        ("T1.2", "T1.1 T1.3 T1.4"),
        ("T1.1", "T1.3 T1.4 -"),
        ("T1.2", "T1.2 T1.3 T1.4"),
        ("T1.1", "T1.1 T1.2 T1.3"),
    ] {
        let (card, side) = card_of(&event, 1, 1);
        event = edited(
            &event,
            naming(&event, 1, 1, teams_of(&event).toggled(&event, &card, side, id(&event, tapped))),
        );
        assert_eq!(line_up(&event, 1, 1), expected);
    }
    assert!(!card_of(&event, 1, 1).0.is_named.white);
}

#[test]
fn a_wrong_board_order_is_accepted_and_reported() {
    let event = league(2, 3);
    let event = edited(
        &event,
        naming(&event, 1, 1, ["T1.1", "T1.4", "T1.2"].map(|name| Some(id(&event, name))).into()),
    );
    let found = |order| {
        let event = with_rules(&event, |rules| rules.board_order = order);
        let (card, side) = card_of(&event, 1, 1);
        teams_of(&event)
            .out_of_order(&event, &card, side)
            .map(|pair| names(&event, &pair.map(Some).into()))
    };
    assert_eq!(found(BoardOrder::Roster).as_deref(), Some("T1.4 T1.2"));
    assert_eq!(found(BoardOrder::Rating(99)).as_deref(), Some("T1.4 T1.2"));
    assert_eq!([found(BoardOrder::Rating(100)), found(BoardOrder::Free)], [None, None]);
}

#[test]
fn a_result_stays_on_its_board_and_is_never_dropped() {
    let event = scored(&league(2, 2), 1, 1, "1.");
    let [first, second, reserve] = ["T1.1", "T1.2", "T1.3"].map(|name| Some(id(&event, name)));
    let corrected = edited(&event, naming(&event, 1, 1, vec![reserve, second]));
    assert_eq!(
        corrected
            .game(RoundIndex::FIRST, BoardIndex::FIRST)
            .map(|game| (Some(game.players.white), game.outcome)),
        Some((reserve, Outcome::WHITE_WINS))
    );
    for line_up in [vec![None, second], vec![None, None]] {
        assert_eq!(event.apply(&naming(&event, 1, 1, line_up)), Err(Refusal::MatchHasResults));
    }
    assert_eq!(
        event.apply(&naming(&event, 1, 1, vec![first, first])),
        Err(Refusal::PairedTwice { round: RoundIndex::FIRST, player: first.unwrap() })
    );

    let swiss = scored(&paired(&entered(Kind::TeamSwiss, 4, 2).started().unwrap()), 1, 1, "1.");
    let change =
        Act::Move { round: RoundIndex::FIRST, change: Move::SwapSeats(PlayerId(1), PlayerId(2)) };
    assert_eq!(swiss.apply(&Command::Desk(change)), Err(Refusal::MatchHasResults));
}

#[test]
fn empty_boards_and_forfeits_score_as_the_rules_say() {
    let event = league(2, 4);
    let short = |event: &Tournament, team: u32, empty: &[usize]| {
        let (card, side) = card_of(event, 1, team);
        let mut line_up = card.line_up(side);
        empty.iter().for_each(|&board| line_up[board] = None);
        edited(event, naming(event, 1, team, line_up))
    };
    let both_short = short(&short(&event, 1, &[2, 3]), 2, &[3]);
    assert_eq!((both_short.rounds[0].games.len(), both_short.rounds[0].byes.len()), (2, 0));
    let played = scored(&both_short, 1, 1, "11");
    assert_eq!((scores(&played), played.rounds[0].byes.len()), ("2/2 0/1".into(), 1));
    // A forfeited match is won on the two boards where the winners had a player.
    assert_eq!(scores(&forfeited(&both_short, 1, 2)), "2/2 0/0");
    assert_eq!(scores(&forfeited(&forfeited(&event, 1, 1), 1, 2)), "0/0 0/0");
    let outcome = |results| scored(&event, 1, 1, results).competition().rounds[0].games[0].outcome;
    assert_eq!(outcome("++x+"), Outcome::Forfeit { winner: Some(Colour::White) });
    assert_eq!(outcome("++-+"), Outcome::WHITE_WINS);
}

#[test]
fn a_team_that_leaves_a_league_forfeits_the_rest_and_can_return() {
    let play = |event: Tournament, round| {
        let firsts = Vec::from_iter(
            teams_of(&event)
                .fixtures(RoundIndex::new(round - 1))
                .iter()
                .map(|own| own.card.teams.white.0),
        );
        firsts.into_iter().fold(event, |event, team| scored(&event, round, team, "=="))
    };
    let before = (1..=2).fold(league(4, 2), play);
    let gone = edited(&before, Command::Withdraw(PlayerId(4)).for_competition());
    assert_eq!(scores(&gone), scores(&before), "a forfeit counts only once its round is reached");
    assert_eq!(scores(&play(gone.clone(), 3)), "3/3 4/4 3/3 2/2");
    let back = edited(&gone, Command::Return(PlayerId(4)).for_competition());
    assert_eq!(line_up(&back, 3, 4), "T4.1 T4.2");
}

#[test]
fn two_teams_of_one_club_are_never_both_at_home() {
    for (count, cycles, seed) in
        (4..=11).flat_map(|count| (0..6).map(move |seed| (count, 1 + seed as usize % 2, seed)))
    {
        let players =
            (0..count).map(|team| member(&format!("Club{} {}", team / 2, ["A", "B"][team % 2]), 1));
        let event = Tournament::with_entries(
            Seed(seed),
            Kind::League.for_field(0),
            vec![players.collect()],
        )
        .unwrap();
        let event = with_system(&event, |system| {
            let System::RoundRobin(table) = system else { panic!("a league has a table") };
            table.cycles = cycles;
        });
        let event = event.started().unwrap();
        let mates = teams_of(&event).venue_mates();
        assert_eq!(mates.len(), count / 2);
        for round in &event.competition().rounds {
            let is_at_home =
                |team: &TeamId| round.games.iter().any(|game| game.players.white == *team);
            assert!(
                mates.iter().all(|pair| !pair.iter().all(is_at_home)),
                "{count} teams, seed {seed}"
            );
        }
    }
}

#[test]
fn a_knockout_goes_by_the_boards_and_a_correction_loses_nothing() {
    let event = scored(&entered(Kind::TeamKnockout, 4, 4).started().unwrap(), 1, 2, "1111");
    let finalists = |event: &Tournament| {
        cup_of(event.competition()).ties.last().unwrap().pair().map(|pair| pair.map(|id| id.0))
    };
    // The board count of 1001 is level, the top boards favour it, and without the last board it loses.
    let level = scored(&event, 1, 1, "1001");
    assert_eq!(finalists(&level), Some([1, 2]));
    assert_eq!(finalists(&with_tiebreaks(&level, "BC BBE")), Some([2, 4]));
    let drawn = scored(&event, 1, 1, "====");
    assert_eq!(finalists(&drawn), None);
    assert_eq!(
        finalists(&edited(&drawn, Command::Award([PlayerId(4), PlayerId(1)]).for_competition())),
        Some([2, 4])
    );

    let begun = scored(&level, 2, 1, "1=..");
    let corrected = scored(&begun, 1, 1, "0001");
    assert_eq!((finalists(&corrected), corrected.rounds[1].has_results()), (Some([2, 4]), false));
    let stored = reloaded(&corrected);
    let restored = scored(&stored, 1, 1, "1001");
    assert_eq!(card_of(&restored, 2, 1).0.boards, card_of(&begun, 2, 1).0.boards);
}

#[test]
fn board_prizes_go_by_percentage_and_then_by_games() {
    let mut event = league(6, 1);
    let reserve = |event: &Tournament, team| vec![Some(id(event, &format!("T{team}.2")))];
    event = edited(&event, naming(&event, 1, 2, reserve(&event, 2)));
    for round in 1..=5 {
        let pairs = Vec::from_iter(
            teams_of(&event).fixtures(RoundIndex::new(round - 1)).iter().map(|own| own.card.teams),
        );
        for pair in pairs {
            event = scored(&event, round, pair.white.0.min(pair.black.0), "1");
        }
    }
    let table = |event: &Tournament| {
        let line = |own: &boards::Contender| {
            format!(
                "{} {} {}",
                own.rank.map_or(0, |rank| rank.number()),
                event.name_of(own.player),
                own.percentage
            )
        };
        Vec::from_iter(
            boards::by_board(event, teams_of(event))
                .iter()
                .map(|class| Vec::from_iter(class.iter().take(3).map(line))),
        )
    };
    assert_eq!(table(&event), [vec!["1 T1.1 100", "2 T2.1 75", "3 T3.1 60"], vec!["0 T2.2 100"]]);
    let strict = with_rules(&event, |rules| rules.board_prizes.least_games = Some(5));
    assert_eq!(table(&strict)[0], ["1 T1.1 100", "2 T3.1 60", "3 T4.1 40"]);
}

#[test]
fn limits_are_refused_by_name() {
    let of = |kind: Kind, teams: usize| {
        let players = (0..teams).map(|team| member(&format!("T{team}"), 1));
        Tournament::with_entries(Seed(1), kind.for_field(0), vec![players.collect()])
    };
    assert_eq!(of(Kind::TeamSwiss, 1001).err(), Some(Refusal::TooManyTeams { limit: 1000 }));
    assert_eq!(
        of(Kind::League, 101).unwrap().readiness(),
        Err(Refusal::TooManyTeams { limit: 100 })
    );
    assert_eq!(of(Kind::League, 1).unwrap().readiness(), Err(Refusal::TooFewTeams));
    let large = of(Kind::League, 100).unwrap();
    assert_eq!(
        with_rules(&large, |rules| rules.boards = 11).readiness(),
        Err(Refusal::TooManyGames { limit: 50_000 })
    );
    let rules = TeamRules { boards: 51, ..TeamRules::default() };
    assert_eq!(
        large.apply(&TeamAct::SetRules(rules).into()),
        Err(Refusal::BoardsOutOfRange { limit: 50 })
    );
}

#[test]
fn any_edits_of_a_team_event_can_be_stored_told_and_printed() {
    for seed in 0..80 {
        let mut lots = Lots::new(Seed(seed), 0);
        let mut history =
            History::new(entered(Kind::FOR_MANY_TEAMS[seed as usize % 4], 2 + lots.below(5), 2));
        for step in 0..120 {
            let Some(command) = any_team_command(history.present(), &mut lots) else { continue };
            let what = format!("seed {seed}, step {step}: {command:?}");
            if history.apply(command).is_err() {
                continue;
            }
            let event = history.present();
            assert!(
                saved::read(&saved::write(event, None)).is_ok_and(|(read, _)| read == *event),
                "{what}"
            );
            assert!(
                history.done().last().is_none_or(|last| !Lang::Ru.step(last).is_empty()),
                "{what}"
            );
            let Some(teams) = event.teams() else { continue };
            let games = teams.all_fixtures().flat_map(|own| own.games).flatten().count();
            assert_eq!(
                games,
                event.rounds.iter().map(|round| round.games.len()).sum::<usize>(),
                "{what}"
            );
            assert_eq!(
                event.without_no_shows().players.len(),
                event.players.len() - event.no_shows().len()
            );
            for document in
                Document::all(event, event.public_round()).into_iter().filter(|_| step % 10 == 0)
            {
                let pages =
                    Layout::new(event, Medium::Paper, Lang::En).document(document, Pages::ALL);
                assert_eq!(pages.count, pages.html.len(), "{what}");
            }
        }
    }
}

#[test]
fn a_match_won_by_forfeit_outlasts_its_players() {
    let event = league(4, 2);
    let event = edited(&event, naming(&event, 1, 4, vec![None, None]));
    let won = card_of(&event, 1, 1).0;
    let leave = |event: Tournament, name| edited(&event, Command::Withdraw(id(&event, name)));
    let short = ["T1.1", "T1.2"].into_iter().fold(event, leave);
    assert_eq!(card_of(&leave(short.clone(), "T1.3"), 1, 1).0, won);

    // A team with one player left wins one board of a forfeited match, as a report has to say.
    let short = edited(&short, naming(&short, 2, 2, vec![None, None]));
    let (card, side) = card_of(&short, 2, 1);
    assert_eq!(card.total(&short.scoring)[side], Points::ONE);
}

#[test]
fn in_a_schiller_a_withdrawal_moves_nobody_else() {
    for boards in [2, 3] {
        let event = with_rules(&entered(Kind::Schiller, 3, 3), |rules| rules.boards = boards);
        let event = event.started().unwrap();
        let [leaver, second, third] = ["T2.1", "T2.2", "T2.3"].map(|name| id(&event, name));
        let games = |event: &Tournament| {
            Vec::from_iter(event.rounds.iter().flat_map(|own| &own.games).map(|game| game.players))
        };
        let mut expected = games(&event);
        expected.retain(|game| boards == 2 || game.colour_of(&leaver).is_none());
        let taken_over =
            expected.iter().map(|game| game.map(|id| if id == leaver { third } else { id }));
        assert_eq!(games(&edited(&event, Command::Withdraw(leaver))), Vec::from_iter(taken_over));
        assert!(event.apply(&TeamAct::SwapBoards(leaver, second).into()).is_err());
    }
}

#[test]
fn one_short_team_does_not_set_the_number_of_boards() {
    let players = (1..=7).flat_map(|team| {
        (1..=if team == 7 { 3 } else { 5 }).map(move |seat| member(&format!("T{team}"), seat))
    });
    let event =
        Tournament::with_entries(Seed(5), Kind::League.for_field(0), vec![players.collect()]);
    assert_eq!(teams_of(&event.unwrap()).rules.boards, 5);
}
