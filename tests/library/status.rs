//! Who is in an event in which round: check-in, withdrawals, returns and substitutions.

use quadrille::formats::export::Export;
use quadrille::formats::trf::Edition;
use quadrille::model::{BoardIndex, Outcome, PlayerId, Profile, RoundIndex, Side};
use quadrille::report::Topic;
use quadrille::standings::Standings;
use quadrille::standings::categories::Category;
use quadrille::standings::prizes::{Money, PrizeList};
use quadrille::text::Lang;
use quadrille::tournament::systems::cup::{Decider, Extra, Format, Length};
use quadrille::tournament::systems::swiss::{Act, Attendance, Move, Warning};
use quadrille::tournament::systems::{Kind, Knockout, Match, Numbering, Substitution, System};
use quadrille::tournament::{Command, History, Refusal, Stage, Status, Tournament};

use crate::cups::started;
use crate::reports::csv;
use crate::setting::{cup_of, desk_of, entered, outcome_at, paired, play, reloaded, without_ids};
use crate::tiebreaks::ranked;

fn after(event: &Tournament, commands: impl IntoIterator<Item = Command>) -> Tournament {
    let event =
        commands.into_iter().fold(event.clone(), |event, command| event.apply(&command).unwrap());
    // Whatever an edit leaves must survive a reload.
    reloaded(&event)
}

fn attend(player: u32, round: usize, attendance: Attendance) -> Command {
    Command::Desk(Act::Attend {
        player: PlayerId(player),
        round: RoundIndex::new(round),
        attendance,
    })
}

/// Seven are entered, and all but the last check in.
fn checked_in() -> Tournament {
    let arrivals = (1..=6).map(|player| attend(player, 0, Attendance::Present));
    after(&entered(Kind::Swiss, 7), [Command::Desk(Act::OpenCheckIn)].into_iter().chain(arrivals))
}

#[test]
fn a_withdrawal_belongs_to_its_round_and_those_after_it() {
    let event =
        after(&entered(Kind::Swiss, 12).started().unwrap(), [attend(1, 2, Attendance::Withdrawn)]);
    let event =
        (0..2).fold(event, |event, round| {
            let event = paired(&event);
            assert_eq!(
                event.statuses()[event.index_of(PlayerId(1)).unwrap()],
                Status::Leaving(RoundIndex::new(2))
            );
            assert!(
                ![Topic::Pairings(RoundIndex::new(round)), Topic::Standings]
                    .iter()
                    .any(|&topic| csv(&event, topic).concat().contains("withdrawn"))
            );
            play(event, round, Outcome::DRAW)
        });
    let event = play(paired(&event), 2, Outcome::DRAW);
    assert_eq!(
        [0, 1, 2].map(|round| event.is_withdrawn_in(PlayerId(1), RoundIndex::new(round))),
        [false, false, true]
    );
    let marked = |rounds| {
        Standings::after(&event, rounds).sheets.iter().filter(|sheet| sheet.withdrawn).count()
    };
    assert_eq!([1, 2, 3].map(marked), [0, 0, 1]);
}

#[test]
fn whoever_never_checked_in_is_in_no_table_report_or_round_robin() {
    let name = checked_in().name_of(PlayerId(7)).to_owned();
    let event = play(paired(&checked_in().started().unwrap()), 0, Outcome::DRAW);
    let tables =
        [Topic::Standings, Topic::Crosstable, Topic::Ratings, Topic::ByName(RoundIndex::FIRST)]
            .map(Export::Csv);
    for export in tables.into_iter().chain([Export::Trf(Edition::Trf26)]) {
        assert!(
            !String::from_utf8(export.write(&event, Lang::En)).unwrap().contains(&name),
            "{export:?}"
        );
    }
    assert!(
        csv(&event, Topic::Players)
            .iter()
            .any(|row| row.contains(&name) && row.ends_with("not checked in"))
    );

    for kind in [Kind::RoundRobin, Kind::Knockout, Kind::Scheveningen, Kind::TeamMatch] {
        let event =
            after(&checked_in(), [Command::SetSystem(kind.for_field(6))]).started().unwrap();
        assert_eq!((event.players.len(), event.player(PlayerId(7))), (6, None), "{kind:?}");
    }
}

#[test]
fn whoever_never_came_wins_no_prize() {
    let event = paired(&checked_in().started().unwrap());
    let absentee = event.rounds[0].games[0].players.black;
    let forfeit = outcome_at(0, 0, Outcome::Forfeit { winner: Some(quadrille::Colour::White) });
    let event = after(&play(event, 0, Outcome::DRAW), [forfeit]);
    let event = ranked(&after(&event, [desk_of(&event).finishing()]), |ranking| {
        ranking.categories =
            vec![Category { prizes: vec![Money(100).into(); 7], ..Category::default() }]
    });
    let list = PrizeList::of(&event, &Standings::of(&event));
    let winners = Vec::from_iter(
        list.pools.iter().flat_map(|pool| &pool.shares).map(|&(at, _)| event.players[at].id),
    );
    assert_eq!(
        (winners.len(), winners.contains(&absentee), list.not_paid()),
        (5, false, Money(200))
    );
}

#[test]
fn check_in_opens_once_for_a_round_and_never_after_the_last() {
    let open = |event: &Tournament| event.apply(&Command::Desk(Act::OpenCheckIn)).err();
    assert_eq!(open(&checked_in()), Some(Refusal::CheckInIsOpen));
    let event = play(paired(&checked_in().started().unwrap()), 0, Outcome::DRAW);
    assert_eq!(open(&event), None);
    assert_eq!(
        open(&after(&paired(&event), [Command::Desk(Act::TakeBack { round: RoundIndex::new(1) })])),
        Some(Refusal::CheckInWouldEmptyDraft)
    );
    let over = after(&event, [desk_of(&event).finishing()]);
    assert_eq!(
        [open(&over), over.apply(&attend(7, 1, Attendance::Present)).err()],
        [const { Some(Refusal::AllRoundsPaired) }; 2]
    );
}

#[test]
fn swapping_seats_warns_of_every_result_that_would_change_hands() {
    let event = paired(&entered(Kind::Swiss, 8).started().unwrap());
    let (winner, loser) =
        (event.rounds[0].games[0].players.white, event.rounds[0].games[1].players.black);
    let handed_over = |event: &Tournament| {
        let warnings =
            desk_of(event).warnings(RoundIndex::FIRST, Move::SwapSeats(winner, loser)).into_iter();
        Vec::from_iter(warnings.filter_map(|warning| match warning {
            Warning::ResultChangesHands { board, to, .. } => Some((board, to)),
            _ => None,
        }))
    };
    assert_eq!(handed_over(&event), []);
    assert_eq!(
        handed_over(&play(event, 0, Outcome::WHITE_WINS)),
        [(BoardIndex::FIRST, loser), (BoardIndex::new(1), winner)]
    );
}

#[test]
fn the_first_result_of_a_slow_game_is_no_correction() {
    let before = paired(&paired(&entered(Kind::Swiss, 8).started().unwrap()));
    let command = outcome_at(0, 0, Outcome::WHITE_WINS);
    let corrects = |before: &Tournament| {
        let mut history = History::new(before.clone());
        history.apply(command.clone()).unwrap();
        history.done()[0].corrected_round()
    };
    assert_eq!(
        [corrects(&before), corrects(&play(before.clone(), 0, Outcome::DRAW))],
        [None, Some(RoundIndex::FIRST)]
    );
}

#[test]
fn substitutions_are_booked_in_any_order_and_cancelled() {
    let profiles = vec![Profile::named("R"), Profile::named("S")];
    let event = after(
        &entered(Kind::Scheveningen, 12).started().unwrap(),
        [Command::AddPlayers { profiles, side: Side::First }],
    );
    let event = play(event, 0, Outcome::DRAW);
    let change = |player, seat, round| Substitution { round, seat, player: PlayerId(player) };
    let (late, early) = (change(13, 0, RoundIndex::new(4)), change(14, 1, RoundIndex::new(2)));
    let both = after(&event, [late, early].map(Command::Substitute));
    assert_eq!(
        without_ids(&both),
        without_ids(&after(&event, [early, late].map(Command::Substitute)))
    );
    let games = |event: &Tournament, id| {
        event
            .rounds
            .iter()
            .flat_map(|round| &round.games)
            .filter(|game| game.has(PlayerId(id)))
            .count()
    };
    assert_eq!([13, 14, 1, 2].map(|id| games(&both, id)), [2, 4, 4, 2]);
    assert_eq!(
        Lang::En.substitution(&both, late),
        format!("R replaces {} from round 5.", both.name_of(PlayerId(1)))
    );
    let cancelled = after(&both, [late, early].map(Command::CancelSubstitution));
    assert_eq!(without_ids(&cancelled), without_ids(&event));

    // An earlier booking for the same seat holds until the later one.
    assert_eq!(
        games(
            &after(&event, [late, change(14, 0, RoundIndex::new(1))].map(Command::Substitute)),
            14
        ),
        3
    );
    let refusal = |event: &Tournament, command| event.apply(&command).unwrap_err();
    assert_eq!(
        refusal(&both, Command::Substitute(change(13, 3, RoundIndex::new(2)))),
        Refusal::TwoSeats { round: RoundIndex::new(5) }
    );
    assert_eq!(
        refusal(&event, Command::Substitute(change(13, 0, RoundIndex::FIRST))),
        Refusal::SeatSettled { round: RoundIndex::FIRST }
    );
    assert_eq!(
        refusal(&play(both, 2, Outcome::DRAW), Command::CancelSubstitution(early)),
        Refusal::SeatSettled { round: RoundIndex::new(2) }
    );
}

#[test]
fn coming_back_reopens_a_postponed_game() {
    for rounds in 1..=3 {
        let event = (0..rounds).fold(started(Kind::RoundRobin.for_field(8), 8), |event, round| {
            play(event, round, Outcome::DRAW)
        });
        let event = after(&event, [outcome_at(0, 0, Outcome::Pending)]);
        let id = event.rounds[0].games[0].players.white;
        let gone = after(&event, [Command::Withdraw(id)]);
        assert!(gone.rounds[0].is_finished());
        assert_eq!(after(&gone, [Command::Return(id)]), event);
    }
}

#[test]
fn a_decider_that_has_decided_cannot_be_changed() {
    let format = |decider| Format { length: Length::Games(1), ladder: Vec::new(), decider };
    let system = |decider| System::Match(Match { format: format(decider), ..Match::default() });
    let event =
        play(play(started(system(Decider::Armageddon), 2), 0, Outcome::DRAW), 1, Outcome::DRAW);
    assert_eq!(event.stage(), Stage::Finished);
    assert_eq!(
        event.apply(&Command::SetSystem(system(Decider::SuddenDeath))),
        Err(Refusal::WouldChangeResults)
    );
}

#[test]
fn nobody_plays_for_third_place_if_both_miss_a_semi_final() {
    let rules =
        Knockout { extra: Extra::ThirdPlace, numbering: Numbering::Hand, ..Knockout::default() };
    let event = play(started(System::Knockout(rules), 4), 0, Outcome::WHITE_WINS);
    let event = after(&event, [outcome_at(0, 1, Outcome::Forfeit { winner: None })]);
    let places = Vec::from_iter(Standings::of(&event).lines().iter().map(|line| line.label()));
    assert_eq!((cup_of(&event).ties.len(), places.join(" ")), (3, "1 2 3–4 3–4".to_owned()));
}

#[test]
fn the_last_results_of_a_round_stay_news_until_the_next_has_one() {
    let event = play(started(Kind::RoundRobin.for_field(6), 6), 0, Outcome::DRAW);
    assert_eq!(
        (event.round_just_finished(), event.public_round()),
        (Some(RoundIndex::FIRST), RoundIndex::new(1))
    );
    let event = after(&event, [outcome_at(1, 0, Outcome::DRAW)]);
    assert_eq!((event.round_just_finished(), event.public_round()), (None, RoundIndex::new(1)));
}

#[test]
fn an_early_game_in_a_small_field_does_not_bring_its_round_forward() {
    let event = (0..2).fold(started(Kind::RoundRobin.for_field(5), 5), |event, round| {
        play(event, round, Outcome::DRAW)
    });
    let event = after(&event, [Command::Withdraw(event.rounds[4].games[0].players.white)]);
    let board = event.rounds[4].pending().next().unwrap();
    let event = after(
        &event,
        [Command::SetOutcome { round: RoundIndex::new(4), board, outcome: Outcome::DRAW }],
    );
    assert_eq!((event.rounds_reached(), event.public_round()), (2, RoundIndex::new(2)));
}

#[test]
fn whoever_is_absent_and_then_withdraws_never_came() {
    let absent = attend(1, 0, Attendance::Away(quadrille::model::ByeKind::Absent));
    let event = paired(&after(&entered(Kind::Swiss, 7), [absent]).started().unwrap());
    assert_eq!(
        Vec::from_iter(after(&event, [Command::Withdraw(PlayerId(1))]).no_shows()),
        [PlayerId(1)]
    );
}
