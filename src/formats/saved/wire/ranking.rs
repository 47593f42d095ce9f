//! The rules for places and prizes. Money is in hundredths.

use serde::{Deserialize, Serialize};

use super::super::words::Word;
use crate::model::ranking::{self, Money, Sharing, Tiebreak};
use crate::model::{PlayerId, Sex};

#[derive(Serialize, Deserialize)]
pub struct Ranking {
    tiebreaks: Specifiers,
    settled: Vec<Settlement>,
    categories: Vec<Category>,
    prizes: Vec<u64>,
    sharing: Word<Sharing>,
    best_of: usize,
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
struct Specifiers(Vec<Tiebreak>);

#[derive(Serialize, Deserialize)]
struct Settlement {
    order: Vec<u32>,
    by_lot: bool,
}

#[derive(Serialize, Deserialize)]
struct Category {
    name: String,
    born: [Option<u16>; 2],
    rating: [Option<u16>; 2],
    sex: Option<Word<Sex>>,
    club: String,
    label: String,
    prizes: Vec<u64>,
}

impl From<Specifiers> for String {
    fn from(list: Specifiers) -> String {
        Vec::from_iter(list.0.iter().map(Tiebreak::to_string)).join(",")
    }
}

impl TryFrom<String> for Specifiers {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Specifiers, &'static str> {
        Tiebreak::list(&text).map(Specifiers).map_err(|_| "expected a list of tie-breaks")
    }
}

impl From<ranking::Ranking> for Ranking {
    fn from(ranking: ranking::Ranking) -> Ranking {
        let cents = |prizes: Vec<Money>| prizes.iter().map(|prize| prize.0).collect();
        let settlement = |ranking::Settlement { order, by_lot }| Settlement {
            order: order.iter().map(|id| id.0).collect(),
            by_lot,
        };
        let category = |ranking::Category { name, born, rating, sex, club, label, prizes }| {
            Category { name, born, rating, sex: sex.map(Word), club, label, prizes: cents(prizes) }
        };
        Ranking {
            tiebreaks: Specifiers(ranking.tiebreaks),
            settled: ranking.settled.into_iter().map(settlement).collect(),
            categories: ranking.categories.into_iter().map(category).collect(),
            prizes: cents(ranking.prizes),
            sharing: Word(ranking.sharing),
            best_of: ranking.best_of,
        }
    }
}

impl From<Ranking> for ranking::Ranking {
    fn from(ranking: Ranking) -> ranking::Ranking {
        let money = |prizes: Vec<u64>| prizes.into_iter().map(Money).collect();
        let settlement = |Settlement { order, by_lot }| ranking::Settlement {
            order: order.into_iter().map(PlayerId).collect(),
            by_lot,
        };
        let category =
            |Category { name, born, rating, sex, club, label, prizes }| ranking::Category {
                name,
                born,
                rating,
                sex: sex.map(|sex| sex.0),
                club,
                label,
                prizes: money(prizes),
            };
        ranking::Ranking {
            tiebreaks: ranking.tiebreaks.0,
            settled: ranking.settled.into_iter().map(settlement).collect(),
            categories: ranking.categories.into_iter().map(category).collect(),
            prizes: money(ranking.prizes),
            sharing: ranking.sharing.0,
            best_of: ranking.best_of,
        }
    }
}
