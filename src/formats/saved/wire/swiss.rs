//! The settings and the draft of a Swiss, as stored.

use std::num::NonZeroUsize;
use std::ops::Range;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Decimal, Round, Word, from_one, from_zero, is_default, read_round, write_round};
use crate::model::{Colour, PlayerId};
use crate::pairing::swiss::Method;
use crate::tournament::systems::{Numbering, swiss};

#[derive(Serialize, Deserialize)]
pub struct Swiss {
    rounds: usize,
    method: Word<Method>,
    numbering: Word<Numbering>,
    initial_colour: Option<Word<Colour>>,
    baku: bool,
    boosts: Vec<Boost>,
    forbidden: Vec<Forbidden>,
    clubs_apart: bool,
    draft: Option<Draft>,
    /// Version 1 lacks this field.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    check_in: Option<NonZeroUsize>,
    /// Versions 1 and 2 lack this field and those after it. Without it, `clubs_apart` holds in all rounds.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    apart_rounds: Option<usize>,
    #[serde(default, skip_serializing_if = "is_default")]
    apart_where_possible: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    two_games: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    keizer: Option<Keizer>,
}

#[derive(Serialize, Deserialize)]
struct Keizer {
    top: Option<u16>,
    /// The shares for an absence with notice, one without, playing for the club and sitting out.
    sixtieths: [u32; 4],
    gap: usize,
    repeated: bool,
}

impl From<swiss::Keizer> for Keizer {
    fn from(rules: swiss::Keizer) -> Keizer {
        let shares =
            [rules.with_notice, rules.without_notice, rules.for_the_club, rules.odd_one_out];
        Keizer {
            top: rules.top,
            sixtieths: shares.map(|own| own.0),
            gap: rules.gap,
            repeated: rules.is_repeated,
        }
    }
}

impl From<Keizer> for swiss::Keizer {
    fn from(Keizer { top, sixtieths, gap, repeated: is_repeated }: Keizer) -> Self {
        let [with_notice, without_notice, for_the_club, odd_one_out] =
            sixtieths.map(swiss::keizer::Sixtieths);
        swiss::Keizer {
            top,
            with_notice,
            without_notice,
            for_the_club,
            odd_one_out,
            gap,
            is_repeated,
        }
    }
}

/// A span of rounds is stored as its first and its last.
type Rounds = (NonZeroUsize, usize);

#[derive(Serialize, Deserialize)]
struct Boost {
    players: Vec<u32>,
    rounds: Rounds,
    points: Decimal,
}

#[derive(Serialize, Deserialize)]
struct Forbidden {
    players: Vec<u32>,
    rounds: Rounds,
}

#[derive(Serialize, Deserialize)]
struct Draft {
    round: Round,
    attempt: u32,
    stale: bool,
}

impl From<swiss::Swiss> for Swiss {
    fn from(rules: swiss::Swiss) -> Swiss {
        let ids = |players: Vec<PlayerId>| players.into_iter().map(|id| id.0).collect();
        let span = |rounds: Range<usize>| (from_one(rounds.start), rounds.end);
        let boost = |b: swiss::Boost| Boost {
            players: ids(b.players),
            rounds: span(b.rounds),
            points: Decimal(b.points),
        };
        let forbidden = |set: swiss::Forbidden| Forbidden {
            players: ids(set.players),
            rounds: span(set.rounds),
        };
        let draft = |d: swiss::Draft| Draft {
            round: Round::from(&*d.round),
            attempt: d.attempt,
            stale: d.is_stale,
        };
        Swiss {
            two_games: rules.two_games,
            keizer: (rules.is_keizer() || !is_default(&rules.keizer)).then(|| rules.keizer.into()),
            rounds: rules.rounds,
            method: Word(rules.method),
            numbering: Word(rules.numbering),
            initial_colour: rules.initial_colour.map(Word),
            baku: rules.baku,
            boosts: rules.boosts.into_iter().map(boost).collect(),
            forbidden: rules.forbidden.into_iter().map(forbidden).collect(),
            clubs_apart: rules.clubs_apart,
            draft: rules.draft.map(draft),
            check_in: rules.check_in.map(write_round),
            apart_rounds: Some(rules.apart_rounds)
                .filter(|&rounds| rounds != swiss::Swiss::MAX_ROUNDS),
            apart_where_possible: rules.clubs_apart_where_possible,
        }
    }
}

impl From<Swiss> for swiss::Swiss {
    fn from(stored: Swiss) -> Self {
        let ids = |players: Vec<u32>| players.into_iter().map(PlayerId).collect();
        let span = |(first, last): Rounds| from_zero(first)..last;
        let boost = |b: Boost| swiss::Boost {
            players: ids(b.players),
            rounds: span(b.rounds),
            points: b.points.0,
        };
        let forbidden = |set: Forbidden| swiss::Forbidden {
            players: ids(set.players),
            rounds: span(set.rounds),
        };
        let draft = |d: Draft| swiss::Draft {
            round: Arc::new(d.round.into()),
            attempt: d.attempt,
            is_stale: d.stale,
        };
        swiss::Swiss {
            two_games: stored.two_games,
            keizer: stored.keizer.map(Into::into).unwrap_or_default(),
            rounds: stored.rounds,
            method: stored.method.0,
            numbering: stored.numbering.0,
            initial_colour: stored.initial_colour.map(|colour| colour.0),
            baku: stored.baku,
            boosts: stored.boosts.into_iter().map(boost).collect(),
            forbidden: stored.forbidden.into_iter().map(forbidden).collect(),
            clubs_apart: stored.clubs_apart,
            draft: stored.draft.map(draft),
            check_in: stored.check_in.map(read_round),
            apart_rounds: stored.apart_rounds.unwrap_or(swiss::Swiss::MAX_ROUNDS),
            clubs_apart_where_possible: stored.apart_where_possible,
        }
    }
}
