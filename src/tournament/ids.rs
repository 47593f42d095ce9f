//! The identities of players, games and ties. An event never deals the same id twice, whatever is
//! removed, undone or restored, so an id can be kept elsewhere and looked up much later.

use std::collections::{BTreeMap, VecDeque};
use std::sync::Arc;

use super::systems::cup::TieId;
use super::systems::{Shape, System};
use super::{Command, Facts, Refusal, Tournament};
use crate::model::{BoardIndex, Game, GameId, PlayerId, RoundIndex};

/// The last id of each kind that has been dealt. The first is 1.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct LastIds {
    pub player: u32,
    pub game: u32,
    pub tie: u32,
}

impl LastIds {
    /// Makes sure that nothing is dealt again which `other` has dealt.
    pub(super) fn catch_up(&mut self, other: LastIds) {
        self.player = self.player.max(other.player);
        self.game = self.game.max(other.game);
        self.tie = self.tie.max(other.tie);
    }
}

/// Deals the id after `last`. Only a damaged file can have used them all up.
pub(super) fn next(last: &mut u32) -> Result<u32, Refusal> {
    *last = last.checked_add(1).ok_or(Refusal::NotTheSchedule)?;
    Ok(*last)
}

/// Why a result that was reported by its game's id cannot be entered.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unmatched {
    /// The event has no such game, or no longer.
    NoSuchGame,
    /// The game is in a draft, or a correction has cut it off from its bracket.
    NotInPlay,
    /// The game with this id is between other players, so the report is of another event.
    OtherPlayers,
}

impl Tournament {
    /// The same event for a laptop that takes over. The other may go on dealing ids meanwhile, and a
    /// result for one of its games must never pass for one of ours.
    pub fn skipping_game_ids(&self) -> Tournament {
        let mut event = self.clone();
        event.facts.last_ids.game = self.last_ids.game.saturating_add(1_000_000);
        event
    }

    /// The round and the board at which a published game stands now.
    pub fn locate(&self, id: GameId) -> Option<(RoundIndex, BoardIndex)> {
        self.indexed_rounds().find_map(|(number, round)| {
            Some((number, round.boards().find(|(_, game)| game.id == id)?.0))
        })
    }

    /// The command that enters the outcome of the `reported` game, wherever it stands now. If its
    /// colours have been exchanged since, the result stays with the player who made it.
    pub fn entering_result(&self, reported: Game) -> Result<Command, Unmatched> {
        let Some((round, board)) = self.locate(reported.id) else {
            let is_held = unpublished(self).iter().any(|game| game.id == reported.id);
            return Err(if is_held { Unmatched::NotInPlay } else { Unmatched::NoSuchGame });
        };
        let seated = self.rounds[round].games[board].players;
        let game = [reported, reported.reversed()].into_iter().find(|game| game.players == seated);
        let outcome = game.ok_or(Unmatched::OtherPlayers)?.outcome;
        Ok(Command::SetOutcome { round, board, outcome })
    }
}

/// The games that the system holds outside the published rounds.
fn unpublished(facts: &Facts) -> &[Game] {
    match facts.shape() {
        Shape::Fixed(_) | Shape::Matches(_) => &[],
        Shape::RoundByRound(rules) => rules.draft.as_ref().map_or(&[], |draft| &draft.round.games),
        Shape::Bracket(bracket) => &bracket.rulings().set_aside,
    }
}

fn unpublished_mut(system: &mut System) -> &mut [Game] {
    match system {
        System::RoundRobin(_)
        | System::Scheveningen(_)
        | System::TeamMatch(_)
        | System::Teams(_) => &mut [],
        System::Swiss(rules) => {
            rules.draft.as_mut().map_or(&mut [], |draft| &mut Arc::make_mut(&mut draft.round).games)
        }
        System::Knockout(rules) => &mut rules.rulings.set_aside,
        System::Match(rules) => &mut rules.rulings.set_aside,
    }
}

/// The round and the two players by which a game is recognised after an edit. A bracket renumbers
/// its rounds, so there the round is left out. Games with equal keys are told apart by their order.
type Key = (Option<usize>, [PlayerId; 2]);

/// Every game's key and id: those of the published rounds, then the unpublished ones.
fn games(facts: &Facts) -> impl Iterator<Item = (Key, GameId)> {
    let rounds_stay = match facts.shape() {
        Shape::Fixed(_) | Shape::Matches(_) | Shape::RoundByRound(_) => true,
        Shape::Bracket(_) => false,
    };
    let lists = facts.rounds.iter().map(|round| &round.games[..]).chain([unpublished(facts)]);
    lists.enumerate().flat_map(move |(round, games)| {
        games.iter().map(move |game| ((rounds_stay.then_some(round), game.pair()), game.id))
    })
}

/// Writes `ids` in the order of [`games`]. A round whose ids stay the same stays shared.
fn set_ids(facts: &mut Facts, mut ids: &[GameId]) {
    let differ = |games: &[Game], ids: &[GameId]| games.iter().zip(ids).any(|(a, b)| a.id != *b);
    let write = |games: &mut [Game], ids: &[GameId]| {
        games.iter_mut().zip(ids).for_each(|(game, id)| game.id = *id)
    };
    for round in &mut facts.rounds {
        if differ(&round.games, ids) {
            write(&mut Arc::make_mut(round).games, ids);
        }
        ids = &ids[round.games.len()..];
    }
    if differ(unpublished(facts), ids) {
        write(unpublished_mut(&mut facts.system), ids);
    }
}

/// After an edit, gives each game and tie the id that it had `before`, and leaves new games without
/// one. So no edit has to look after ids, and no command can bring an old id back.
pub(super) fn carry_over(before: &Facts, facts: &mut Facts) {
    facts.last_ids.catch_up(before.last_ids);
    facts.tie_ids.clone_from(&before.tie_ids);
    // Most edits leave all but the last few games alone.
    let unmoved = games(before).zip(games(facts)).take_while(|(old, new)| old.0 == new.0);
    let mut ids = Vec::from_iter(unmoved.map(|((_, id), _)| id));
    let mut moved = BTreeMap::<Key, VecDeque<GameId>>::new();
    for (key, id) in games(before).skip(ids.len()) {
        moved.entry(key).or_default().push_back(id);
    }
    for (key, _) in games(facts).skip(ids.len()) {
        ids.push(moved.get_mut(&key).and_then(VecDeque::pop_front).unwrap_or(GameId::UNDEALT));
    }
    set_ids(facts, &ids);
}

/// Deals ids to the games and ties that have none, in the order of rounds and boards. So a file
/// without ids gets the same ones whenever it is opened.
pub(super) fn deal(facts: &mut Facts) -> Result<(), Refusal> {
    let mut ids = Vec::from_iter(games(facts).map(|(_, id)| id));
    facts.last_ids.catch_up(LastIds {
        player: facts.players.iter().map(|player| player.id.0).max().unwrap_or(0),
        game: highest(ids.iter().filter(|id| **id != GameId::UNDEALT).map(|id| id.0))
            .map_err(|id| Refusal::GameIdUsedTwice(GameId(id)))?,
        tie: highest(facts.tie_ids.iter().map(|(id, _)| id.0))
            .map_err(|id| Refusal::TieIdUsedTwice(TieId(id)))?,
    });
    for id in ids.iter_mut().filter(|id| **id == GameId::UNDEALT) {
        *id = GameId(next(&mut facts.last_ids.game)?);
    }
    set_ids(facts, &ids);
    deal_to_ties(facts)
}

fn deal_to_ties(facts: &mut Facts) -> Result<(), Refusal> {
    let cup = match facts.shape() {
        Shape::Bracket(bracket) => bracket.cup(facts),
        Shape::Fixed(_) | Shape::Matches(_) | Shape::RoundByRound(_) => None,
    };
    let Some(cup) = cup else {
        facts.tie_ids = Arc::default();
        return Ok(());
    };
    for pair in cup.ties.iter().filter(|tie| tie.id.is_none()).filter_map(|tie| tie.pair()) {
        let id = TieId(next(&mut facts.last_ids.tie)?);
        Arc::make_mut(&mut facts.tie_ids).push((id, pair));
    }
    Ok(())
}

/// The highest of some ids, or as an error one that occurs twice.
fn highest(ids: impl Iterator<Item = u32>) -> Result<u32, u32> {
    let mut ids = Vec::from_iter(ids);
    ids.sort_unstable();
    match ids.windows(2).find(|pair| pair[0] == pair[1]) {
        Some(pair) => Err(pair[0]),
        None => Ok(ids.pop().unwrap_or(0)),
    }
}
