//! The rules that a round breaks. The arbiter may break them, but is told first.
//! This shares no code with the engines, so it checks them too, and the page need not load them.

use crate::model::{ByeKind, Colour, Entry, PlayerId, Points};
use crate::pairing::swiss::{Method, Position};
use crate::tournament::Tournament;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Breach {
    Rematch {
        players: [PlayerId; 2],
        round: usize,
    },
    Forbidden {
        players: [PlayerId; 2],
    },
    /// The bye goes to a player who has had one, or another win without playing.
    SecondBye(PlayerId),
    SeveralByes,
    ThreeRunning(PlayerId, Colour),
    /// Three more of this colour than of the other.
    Lopsided(PlayerId, Colour),
}

impl Tournament {
    /// Of a published Swiss round or of the draft.
    pub fn breaches(&self, round: usize) -> Vec<Breach> {
        let (Some(rules), Some(facts)) = (self.swiss(), self.round_or_draft(round)) else {
            return Vec::new();
        };
        let (position, is_dutch) = (rules.position(self, round), rules.method == Method::Dutch);
        let place = |id| self.place(id).unwrap_or_default();
        let record = |id| &position.entrants[place(id)].record;
        let mut breaches = Vec::new();
        for game in &facts.games {
            let mut players = [game.players.white, game.players.black];
            players.sort_unstable();
            let places = players.map(place);
            let met =
                |entry: &Entry| entry.played().is_some_and(|(opponent, _)| opponent == places[1]);
            breaches.extend(
                record(players[0])
                    .iter()
                    .position(met)
                    .map(|round| Breach::Rematch { players, round }),
            );
            if position.forbidden.iter().any(|set| places.iter().all(|place| set.contains(place))) {
                breaches.push(Breach::Forbidden { players });
            }
            if !(is_dutch && places.iter().any(|place| is_topscorer(&position, *place, round))) {
                let colours = Colour::BOTH.map(|side| {
                    colour_breach(game.players[side], record(game.players[side]), side)
                });
                breaches.extend(
                    colours
                        .into_iter()
                        .flatten()
                        .filter(|breach| is_dutch || matches!(breach, Breach::ThreeRunning(..))),
                );
            }
        }
        let bars_bye = |entry: &Entry| {
            let is_unplayed_win =
                entry.played().is_none() && entry.points(&self.scoring) == self.scoring.win;
            *entry == Entry::Bye(ByeKind::Allocated) || (is_dutch && is_unplayed_win)
        };
        let byes =
            || facts.byes.iter().filter(|bye| bye.kind == ByeKind::Allocated).map(|bye| bye.player);
        breaches
            .extend(byes().filter(|id| record(*id).iter().any(bars_bye)).map(Breach::SecondBye));
        breaches.extend(byes().nth(1).map(|_| Breach::SeveralByes));
        breaches
    }
}

/// C.04.3, 1.8: in the last round, the colour limits yield for players on more than half marks.
fn is_topscorer(position: &Position, place: usize, round: usize) -> bool {
    let entrant = &position.entrants[place];
    let points = entrant.record.iter().map(|entry| entry.points(&position.scoring));
    let score: Points = points.chain(entrant.virtual_points.get(round).copied()).sum();
    round + 1 == position.planned_rounds
        && score + score > std::iter::repeat_n(position.scoring.win, round).sum()
}

fn colour_breach(id: PlayerId, record: &[Entry], colour: Colour) -> Option<Breach> {
    let had: Vec<Colour> = record.iter().filter_map(|entry| Some(entry.played()?.1)).collect();
    let same = had.iter().filter(|had| **had == colour).count();
    if had.ends_with(&[colour; 2]) {
        return Some(Breach::ThreeRunning(id, colour));
    }
    (same >= had.len() - same + 2).then_some(Breach::Lopsided(id, colour))
}
