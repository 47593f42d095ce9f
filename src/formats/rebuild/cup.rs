//! Matches and knockouts, rebuilt by playing their games again.

use std::collections::BTreeMap;

use super::{replay, started_anew};
use crate::model::{Game, PlayerId};
use crate::tournament::systems::cup::{Decider, Extra, Format, Length, Rung};
use crate::tournament::systems::{Knockout, Match, Numbering, System};
use crate::tournament::{Facts, Stage, Tournament};

/// Replaying takes a walk through the bracket for each game.
const MAX_FIELD: usize = 256;

fn games(swiss: &Facts) -> impl Iterator<Item = &Game> {
    swiss.rounds.iter().flat_map(|round| &round.games)
}

fn played_again(swiss: &Facts, system: System, order: &[PlayerId]) -> Option<Tournament> {
    let player = |id| swiss.players.iter().find(|player| player.id == id).cloned();
    let players = order.iter().map(|&id| player(id)).collect::<Option<_>>()?;
    games(swiss)
        .filter(|game| !game.is_pending())
        .try_fold(started_anew(swiss, system, players)?, replay)
}

pub fn singles(swiss: &Facts) -> Option<Tournament> {
    let first = games(swiss).next().filter(|_| swiss.players.len() == 2)?.players;
    let format = Format {
        length: Length::Games(games(swiss).count()),
        ladder: Vec::new(),
        decider: Decider::None,
    };
    let rules = Match { format, plays_on: true, numbering: Numbering::Hand, ..Match::default() };
    played_again(swiss, System::Match(rules), &[first.white, first.black])
}

/// A finished cup: one tie fewer than players, or as many with a tie for third place.
pub fn knockout(swiss: &Facts) -> Option<Tournament> {
    let field = Some(swiss.players.len()).filter(|field| (3..=MAX_FIELD).contains(field))?;
    let (mut ties, mut lengths) = (Vec::new(), BTreeMap::new());
    for tie in games(swiss).map(Game::pair) {
        let length = lengths.entry(tie).or_insert(0);
        ties.extend((*length == 0).then_some(tie));
        *length += 1;
    }
    let extra = *[Extra::None, Extra::ThirdPlace].get(ties.len().checked_sub(field - 1)?)?;
    let shortest = *lengths.values().min()?;
    // The file does not say how level ties were to be settled, so the usual ways are tried.
    let ladders = (0..=4).flat_map(|rungs| {
        [Decider::SuddenDeath, Decider::Armageddon, Decider::WhiteIsOut]
            .map(|decider| (rungs, decider))
    });
    // Two rounds of any Swiss of four look like a cup in which a draw puts White out.
    let is_plausible = |&(_, decider): &(usize, Decider)| {
        decider != Decider::WhiteIsOut || field > 4 || extra == Extra::None
    };
    let formats = ladders.filter(is_plausible).map(|(rungs, decider)| Format {
        length: Length::Games(shortest),
        ladder: vec![Rung { games: 2, rate: String::new() }; rungs],
        decider,
    });
    (field - 2..ties.len()).find_map(|last| {
        let order = Tree { ties: &ties[..field - 2], field }.seat(0, 0, ties[last], field - 2)?;
        let order = Vec::from_iter(BTreeMap::from_iter(order).into_values());
        let rules = |format| {
            System::Knockout(Knockout {
                format,
                extra,
                numbering: Numbering::Hand,
                ..Knockout::default()
            })
        };
        formats
            .clone()
            .filter_map(|format| played_again(swiss, rules(format), &order))
            .find(|event| event.stage() == Stage::Finished)
    })
}

/// The ties before the final, in the order in which they began.
struct Tree<'a> {
    ties: &'a [[PlayerId; 2]],
    field: usize,
}

impl Tree<'_> {
    /// Seeds, from 0, for all who led to a tie that is played for `seed`'s place. Among the best 2, 4,
    /// 8, …, each seed meets its mirror image.
    fn seat(
        &self,
        seed: usize,
        to_go: usize,
        [a, b]: [PlayerId; 2],
        before: usize,
    ) -> Option<Vec<(usize, PlayerId)>> {
        let rival = Some((2 << to_go) - 1 - seed).filter(|&rival| rival < self.field)?;
        let side = |seed: usize, player: PlayerId| match self.ties[..before]
            .iter()
            .rposition(|tie| tie.contains(&player))
        {
            Some(earlier) => self.seat(seed, to_go + 1, self.ties[earlier], earlier),
            None => ((4 << to_go) - 1 - seed >= self.field).then(|| vec![(seed, player)]),
        };
        [[a, b], [b, a]]
            .into_iter()
            .find_map(|[a, b]| Some([side(seed, a)?, side(rival, b)?].concat()))
    }
}
