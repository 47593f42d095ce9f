//! Players, games and ties keep their ids, and no id ever names a second thing.

use std::collections::{BTreeMap, BTreeSet};

use quadrille::model::{BoardIndex, ByColour, Game, GameId, Outcome, PlayerId, RoundIndex, Side};
use quadrille::rng::{Lots, Seed};
use quadrille::tournament::systems::swiss::{Act, Move, Scope};
use quadrille::tournament::systems::{Kind, Shape};
use quadrille::tournament::{Command, Facts, History, Refusal, Tournament, Unmatched};

use crate::setting::{
    any_command, cup_of, desk_of, draft_of, edited, entered, paired, play, profiles, reloaded,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Id {
    Player(u32),
    Game(u32),
    Tie(u32),
}

/// Every id in the event, with the players whom it concerns.
fn named(event: &Tournament) -> BTreeMap<Id, [PlayerId; 2]> {
    let unpublished = match event.shape() {
        Shape::Fixed(_) | Shape::Matches(_) => &[][..],
        Shape::RoundByRound(rules) => rules.draft.as_ref().map_or(&[][..], |it| &it.round.games),
        Shape::Bracket(bracket) => &bracket.rulings().set_aside,
    };
    let games = event.rounds.iter().flat_map(|round| &round.games).chain(unpublished);
    let all = Vec::from_iter(
        (event.players.iter().map(|player| (Id::Player(player.id.0), [player.id; 2])))
            .chain(games.map(|game| (Id::Game(game.id.0), game.pair())))
            .chain(event.tie_ids.iter().map(|(id, pair)| (Id::Tie(id.0), *pair))),
    );
    let named = BTreeMap::from_iter(all.iter().copied());
    assert_eq!(named.len(), all.len(), "an id is used twice");
    assert!(!named.contains_key(&Id::Game(GameId::UNDEALT.0)));
    named
}

fn moved(event: &Tournament, change: Move) -> Tournament {
    edited(event, Command::Desk(Act::Move { round: RoundIndex::FIRST, change }))
}

fn ids(games: &[Game]) -> Vec<u32> {
    games.iter().map(|game| game.id.0).collect()
}

#[test]
fn no_edit_undo_restore_or_reload_deals_an_id_again() {
    let mut retired = 0;
    for seed in 0..120 {
        let (kind, mut lots) =
            (Kind::FOR_ANY_LIST[seed % Kind::FOR_ANY_LIST.len()], Lots::new(Seed(seed as u64), 0));
        let first = entered(kind, if kind == Kind::Match { 2 } else { 4 + lots.below(6) });
        let (mut ever, mut points) = (named(&first), vec![first.clone()]);
        let mut history = History::new(first);
        for _ in 0..120 {
            let before = named(history.present());
            // Undo brings back the very things that it names. An edit can only make new ones.
            let mut may_bring_back = false;
            match lots.below(24) {
                0 | 1 => {
                    history.travel(lots.below(history.done().len() + history.undone().len() + 1));
                    may_bring_back = true;
                }
                2 => history = History::new(reloaded(history.present())),
                3 => points.push(history.present().clone()),
                4 => {
                    let point = reloaded(&points[lots.below(points.len())]);
                    history.apply(Command::Restore(Box::new(point))).unwrap();
                    let players = named(history.present()).into_keys();
                    let players = players.filter(|id| matches!(id, Id::Player(_)));
                    assert!(players.into_iter().all(|id| ever.contains_key(&id)));
                    may_bring_back = true;
                }
                _ => _ = any_command(history.present(), &mut lots).map(|edit| history.apply(edit)),
            }
            let after = named(history.present());
            for (id, players) in &after {
                let is_new = !ever.contains_key(id);
                assert!(is_new || may_bring_back || before.contains_key(id), "seed {seed}: {id:?}");
                assert_eq!(ever.entry(*id).or_insert(*players), players, "seed {seed}: {id:?}");
            }
            retired += before.keys().filter(|id| !after.contains_key(id)).count();
        }
    }
    assert!(retired > 3000, "{retired}");
}

#[test]
fn a_removed_or_undone_player_leaves_the_id_unused() {
    let add = Command::AddPlayers { profiles: profiles(0..1), side: Side::First };
    let last_id = |event: &Tournament| event.players.last().unwrap().id;
    let event = edited(&entered(Kind::Swiss, 4), Command::RemovePlayers(vec![PlayerId(4)]));
    let mut history = History::new(reloaded(&event));
    history.apply(add.clone()).unwrap();
    assert_eq!(last_id(history.present()), PlayerId(5));
    history.travel(0);
    assert_eq!(last_id(&edited(&reloaded(history.present()), add)), PlayerId(6));
}

#[test]
fn a_game_keeps_its_id_on_another_board_and_with_other_colours() {
    let event = paired(&entered(Kind::Swiss, 8).started().unwrap());
    let [first, second, _, last] = event.rounds[0].games[..] else { panic!("four boards") };
    let pin = Act::Pin { player: last.players.white, table: Some(BoardIndex::FIRST) };
    let acts = [
        Act::TakeBack { round: RoundIndex::FIRST },
        pin,
        Act::Publish { round: RoundIndex::FIRST },
    ];
    let event = acts.into_iter().fold(event, |event, act| edited(&event, Command::Desk(act)));
    let event = moved(&event, Move::SwapColours(last.players.white));
    assert_eq!(ids(&reloaded(&event).rounds[0].games), [4, 1, 2, 3]);
    assert_eq!(event.locate(last.id), Some((RoundIndex::FIRST, BoardIndex::FIRST)));

    let won = Game { outcome: Outcome::WHITE_WINS, ..last };
    let event = edited(&event, event.entering_result(won).unwrap());
    assert_eq!(event.game(RoundIndex::FIRST, BoardIndex::FIRST), Some(won.reversed()));

    let event = moved(&event, Move::SwapSeats(first.players.white, second.players.white));
    assert_eq!(ids(&event.rounds[0].games), [4, 5, 6, 3]);
    assert_eq!(event.entering_result(first), Err(Unmatched::NoSuchGame));
    assert_eq!(event.entering_result(Game { id: last.id, ..first }), Err(Unmatched::OtherPlayers));
    let taken_back = edited(&event, Command::Desk(Act::TakeBack { round: RoundIndex::FIRST }));
    assert_eq!(taken_back.entering_result(won), Err(Unmatched::NotInPlay));
}

#[test]
fn pairing_the_rest_leaves_the_ids_of_the_boards_that_stay() {
    let pair = |event: &Tournament, scope| {
        edited(event, Command::Desk(desk_of(event).pair(scope, &mut |_, _| {}).unwrap()))
    };
    let event = pair(&entered(Kind::Swiss, 8).started().unwrap(), Scope::Everyone);
    let event = moved(&event, Move::Pair(ByColour { white: 1, black: 2 }.map(PlayerId)));
    let event = pair(&event, Scope::ThoseWithoutGame);
    assert_eq!(ids(&draft_of(&event).unwrap().round.games), [5, 3, 4, 6]);
}

#[test]
fn a_cup_that_is_laid_out_anew_keeps_the_ids_of_its_games_and_ties() {
    let result = |event: &Tournament, round, outcome| {
        edited(event, Command::SetOutcome { round, board: BoardIndex::FIRST, outcome })
    };
    let tie_ids = |event: &Tournament| {
        Vec::from_iter(cup_of(event).ties.iter().map(|tie| tie.id.map(|id| id.0)))
    };
    let event = entered(Kind::Knockout, 4).started().unwrap();
    assert_eq!(tie_ids(&event), [Some(1), Some(2), None]);
    let finished =
        result(&play(event, 0, Outcome::WHITE_WINS), RoundIndex::new(1), Outcome::WHITE_WINS);
    let last = finished.rounds[1].games[0];

    let corrected = reloaded(&result(&finished, RoundIndex::FIRST, Outcome::BLACK_WINS));
    assert_eq!(tie_ids(&corrected), [Some(1), Some(2), Some(4)]);
    assert_eq!(corrected.entering_result(last), Err(Unmatched::NotInPlay));
    let restored = result(&corrected, RoundIndex::FIRST, Outcome::WHITE_WINS);
    assert_eq!((&restored.rounds, tie_ids(&restored)), (&finished.rounds, tie_ids(&finished)));
    let cup = cup_of(&restored);
    assert_eq!(cup.tie(cup.ties[2].id.unwrap()).unwrap().games[0].game, last);
}

#[test]
fn the_later_games_of_a_match_keep_their_ids_when_the_first_changes_colours() {
    let event = entered(Kind::Match, 2).started().unwrap();
    let swapped =
        edited(&event, Command::SwapColours { round: RoundIndex::FIRST, board: BoardIndex::FIRST });
    let games = |event: &Tournament| Vec::from_iter(event.rounds.iter().map(|it| it.games[0]));
    assert_eq!(games(&swapped), Vec::from_iter(games(&event).into_iter().map(Game::reversed)));
    assert_eq!(BTreeSet::from_iter(ids(&games(&event))).len(), 6);
}

#[test]
fn an_id_that_two_games_or_two_ties_have_is_refused() {
    let event = entered(Kind::Knockout, 4).started().unwrap();
    let mut facts = Facts::clone(&event);
    let games = &mut std::sync::Arc::make_mut(&mut facts.rounds[0]).games;
    let id = games[0].id;
    games[1].id = id;
    assert_eq!(Tournament::try_from(facts), Err(Refusal::GameIdUsedTwice(id)));

    let mut facts = Facts::clone(&event);
    let ties = std::sync::Arc::make_mut(&mut facts.tie_ids);
    let id = ties[0].0;
    ties[1].0 = id;
    assert_eq!(Tournament::try_from(facts), Err(Refusal::TieIdUsedTwice(id)));
}
