//! The rules that a round breaks. The arbiter may break them, but is told first.
//! This shares no code with the engines, so it checks them too, and the page need not load them.

use super::{Desk, Situation};
use crate::model::{ByeKind, Colour, Entry, PlayerId, Points, RoundIndex};
use crate::pairing::swiss::{Method, Position};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Breach {
    Rematch {
        players: [PlayerId; 2],
        round: RoundIndex,
    },
    /// In a Keizer, the two meet again before the gap is over.
    TooSoon {
        players: [PlayerId; 2],
        round: RoundIndex,
    },
    Forbidden {
        players: [PlayerId; 2],
    },
    /// The bye goes to a player who has had one, or another win without playing.
    SecondBye(PlayerId),
    SeveralByes,
    ThreeRunning(PlayerId, Colour),
    /// The player gets three more of this colour than of the other.
    Lopsided(PlayerId, Colour),
}

/// The limits in which the methods differ.
struct Limits {
    /// Whether there is any limit on colours.
    limits_colours: bool,
    /// Whether the colour limits yield for the topscorers of the last round.
    frees_topscorers: bool,
    /// Whether nobody may have three more of one colour than of the other.
    keeps_balance: bool,
    /// Whether nobody may have a second bye. In a whole season some have to.
    limits_byes: bool,
    /// Whether any win without a game rules out the bye, as an earlier bye always does.
    unplayed_win_bars_bye: bool,
}

impl Limits {
    /// With two games a round, everyone has each colour once in every round.
    fn of(method: Method, has_two_games: bool) -> Limits {
        let (is_dutch, has_colour_rules) = match method {
            Method::Dutch => (true, true),
            Method::Lot => (false, true),
            Method::Teams(_) | Method::Keizer => (false, false),
        };
        Limits {
            limits_colours: has_colour_rules && !has_two_games,
            frees_topscorers: is_dutch,
            keeps_balance: is_dutch,
            limits_byes: method != Method::Keizer,
            unplayed_win_bars_bye: method != Method::Lot,
        }
    }
}

impl Desk<'_> {
    /// The rules that a round breaks. A published round is held to what it was paired from, and the
    /// draft to the facts as they are now.
    pub fn breaches(self, round: RoundIndex) -> Vec<Breach> {
        if self.round(round).is_none() {
            return Vec::new();
        }
        self.breaches_in(round, &self.situation(round))
    }

    pub(super) fn breaches_in(self, number: RoundIndex, situation: &Situation) -> Vec<Breach> {
        // Second games break nothing that the first have not.
        let is_first = self.event.first_game_of(number) == number;
        let Some(round) = self.round(number).filter(|_| is_first) else { return Vec::new() };
        let (position, limits) =
            (&situation.position, Limits::of(situation.method, self.rules.two_games));
        let index = |id| situation.index_of(id).unwrap_or_default();
        let record = |id| &position.entrants[index(id)].record;
        let mut breaches = Vec::new();
        for game in &round.games {
            let (players, [a, b]) = (game.pair(), game.pair().map(index));
            let is_meeting = |entry: &Entry| entry.played().is_some_and(|(other, _)| other == b);
            let mut record_of_a = position.entrants[a].record.iter();
            breaches.extend(match position.rematch_gap {
                None => record_of_a.position(is_meeting).map(|met| Breach::Rematch {
                    players,
                    round: RoundIndex::new(met * self.rules.games()),
                }),
                Some(gap) => {
                    (record_of_a.rposition(is_meeting).filter(|met| met + gap >= number.index()))
                        .map(|met| Breach::TooSoon { players, round: RoundIndex::new(met) })
                }
            });
            if position.forbidden.iter().any(|set| set.contains(&a) && set.contains(&b)) {
                breaches.push(Breach::Forbidden { players });
            }
            let has_topscorer = || [a, b].iter().any(|&at| is_topscorer(position, at, number));
            if !limits.limits_colours || (limits.frees_topscorers && has_topscorer()) {
                continue;
            }
            for colour in Colour::BOTH {
                let id = game.players[colour];
                breaches.extend(colour_breach(id, record(id), colour, &limits));
            }
        }
        let bars_bye = |entry: &Entry| {
            let is_unplayed_win =
                entry.played().is_none() && entry.points(&position.scoring) == position.scoring.win;
            *entry == Entry::Bye(ByeKind::Allocated)
                || (limits.unplayed_win_bars_bye && is_unplayed_win)
        };
        let byes =
            || round.byes.iter().filter(|bye| bye.kind == ByeKind::Allocated).map(|bye| bye.player);
        let repeated = byes().filter(|id| limits.limits_byes && record(*id).iter().any(bars_bye));
        breaches.extend(repeated.map(Breach::SecondBye));
        breaches.extend(byes().nth(1).map(|_| Breach::SeveralByes));
        breaches
    }
}

/// C.04.3, 1.8: in the last round, the colour limits yield for players on more than half marks.
fn is_topscorer(position: &Position, index: usize, round: RoundIndex) -> bool {
    let entrant = &position.entrants[index];
    let points = entrant.record.iter().map(|entry| entry.points(&position.scoring));
    let score: Points = points.chain(entrant.virtual_points.get(round.index()).copied()).sum();
    round.number() == position.planned_rounds
        && score + score > position.scoring.win.times(round.index())
}

fn colour_breach(
    id: PlayerId,
    record: &[Entry],
    colour: Colour,
    limits: &Limits,
) -> Option<Breach> {
    let had: Vec<Colour> = record.iter().filter_map(|entry| Some(entry.played()?.1)).collect();
    let same = had.iter().filter(|had| **had == colour).count();
    if had.ends_with(&[colour; 2]) {
        return Some(Breach::ThreeRunning(id, colour));
    }
    (limits.keeps_balance && same >= had.len() - same + 2).then_some(Breach::Lopsided(id, colour))
}
