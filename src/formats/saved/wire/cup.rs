//! The settings of a knockout and of a match.

use serde::{Deserialize, Serialize};

use super::Word;
use super::round::{Game, IdRuns, read_games, write_games};
use crate::model::PlayerId;
use crate::tournament::systems::Numbering;
use crate::tournament::systems::cup::{self, Decider, Extra};

#[derive(Serialize, Deserialize)]
pub struct Knockout {
    tie: Format,
    play_off: Word<Extra>,
    districts: Districts,
    dealt: Vec<District>,
    numbering: Word<Numbering>,
    lots: Vec<[u32; 2]>,
    set_aside: Vec<Game>,
    /// Version 1 has no ids.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    set_aside_ids: IdRuns,
    /// Only a double elimination has this field and the next. They count its rounds from 0.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    levels: Vec<usize>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    lot_levels: Vec<usize>,
}

#[derive(Serialize, Deserialize)]
pub struct Match {
    tie: Format,
    plays_on: bool,
    numbering: Word<Numbering>,
    lots: Vec<[u32; 2]>,
    set_aside: Vec<Game>,
    /// Version 1 has no ids.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    set_aside_ids: IdRuns,
}

#[derive(Serialize, Deserialize)]
struct Format {
    length: Length,
    /// Each rung is its number of games and its rate.
    ladder: Vec<(usize, String)>,
    decider: Word<Decider>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Length {
    Games(usize),
    FirstTo(usize),
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Districts {
    None,
    ByClub,
    Sizes(Vec<usize>),
}

#[derive(Serialize, Deserialize)]
struct District {
    name: String,
    players: Vec<u32>,
}

impl From<cup::Format> for Format {
    fn from(format: cup::Format) -> Format {
        Format {
            length: match format.length {
                cup::Length::Games(games) => Length::Games(games),
                cup::Length::FirstTo(wins) => Length::FirstTo(wins),
            },
            ladder: format.ladder.into_iter().map(|rung| (rung.games, rung.rate)).collect(),
            decider: Word(format.decider),
        }
    }
}

impl From<Format> for cup::Format {
    fn from(format: Format) -> cup::Format {
        cup::Format {
            length: match format.length {
                Length::Games(games) => cup::Length::Games(games),
                Length::FirstTo(wins) => cup::Length::FirstTo(wins),
            },
            ladder: format
                .ladder
                .into_iter()
                .map(|(games, rate)| cup::Rung { games, rate })
                .collect(),
            decider: format.decider.0,
        }
    }
}

fn write_rulings(rulings: cup::Rulings) -> (Vec<[u32; 2]>, (Vec<Game>, IdRuns)) {
    let lots = rulings.lots.iter().map(|(lot, _)| lot.map(|player| player.0));
    (lots.collect(), write_games(&rulings.set_aside))
}

fn read_rulings(lots: Vec<[u32; 2]>, set_aside: Vec<Game>, ids: IdRuns) -> cup::Rulings {
    cup::Rulings {
        lots: lots.into_iter().map(|lot| (lot.map(PlayerId), 0)).collect(),
        set_aside: read_games(set_aside, ids),
        levels: Vec::new(),
    }
}

impl From<cup::Knockout> for Knockout {
    fn from(rules: cup::Knockout) -> Knockout {
        let lot_levels = rules.rulings.lots.iter().filter(|_| rules.is_double()).map(|lot| lot.1);
        let (levels, lot_levels) = (rules.rulings.levels.clone(), lot_levels.collect());
        let (lots, (set_aside, set_aside_ids)) = write_rulings(rules.rulings);
        let district = |cup::District { name, players }| District {
            name,
            players: players.iter().map(|id| id.0).collect(),
        };
        Knockout {
            tie: rules.format.into(),
            play_off: Word(rules.extra),
            districts: match rules.districts {
                cup::Districts::None => Districts::None,
                cup::Districts::ByClub => Districts::ByClub,
                cup::Districts::Sizes(sizes) => Districts::Sizes(sizes),
            },
            dealt: rules.dealt.into_iter().map(district).collect(),
            numbering: Word(rules.numbering),
            levels,
            lot_levels,
            lots,
            set_aside,
            set_aside_ids,
        }
    }
}

impl From<Knockout> for cup::Knockout {
    fn from(rules: Knockout) -> cup::Knockout {
        let district = |District { name, players }| cup::District {
            name,
            players: players.into_iter().map(PlayerId).collect(),
        };
        let mut rulings = read_rulings(rules.lots, rules.set_aside, rules.set_aside_ids);
        rulings.lots.iter_mut().zip(rules.lot_levels).for_each(|(lot, level)| lot.1 = level);
        rulings.levels = rules.levels;
        cup::Knockout {
            format: rules.tie.into(),
            extra: rules.play_off.0,
            districts: match rules.districts {
                Districts::None => cup::Districts::None,
                Districts::ByClub => cup::Districts::ByClub,
                Districts::Sizes(sizes) => cup::Districts::Sizes(sizes),
            },
            dealt: rules.dealt.into_iter().map(district).collect(),
            numbering: rules.numbering.0,
            rulings,
        }
    }
}

impl From<cup::Match> for Match {
    fn from(cup::Match { format, plays_on, numbering, rulings }: cup::Match) -> Match {
        let (lots, (set_aside, set_aside_ids)) = write_rulings(rulings);
        Match {
            tie: format.into(),
            plays_on,
            numbering: Word(numbering),
            lots,
            set_aside,
            set_aside_ids,
        }
    }
}

impl From<Match> for cup::Match {
    fn from(
        Match { tie, plays_on, numbering, lots, set_aside, set_aside_ids }: Match,
    ) -> cup::Match {
        cup::Match {
            format: tie.into(),
            plays_on,
            numbering: numbering.0,
            rulings: read_rulings(lots, set_aside, set_aside_ids),
        }
    }
}
