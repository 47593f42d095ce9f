//! The rules for places and prizes. Money is in hundredths.

use serde::{Deserialize, Serialize};

use super::super::words::Word;
use crate::model::{PlayerId, Sex};
use crate::standings::prizes::{Money, Sharing};
use crate::standings::tiebreak::Tiebreak;
use crate::standings::{self, categories};
use crate::text::Lang;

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
    type Error = String;

    fn try_from(text: String) -> Result<Specifiers, String> {
        Tiebreak::list(&text).map(Specifiers).map_err(|why| Lang::En.bad_specifier(&why))
    }
}

impl From<standings::Ranking> for Ranking {
    fn from(ranking: standings::Ranking) -> Ranking {
        let cents = |prizes: Vec<Money>| prizes.iter().map(|prize| prize.0).collect();
        let settlement = |standings::Settlement { order, by_lot }| Settlement {
            order: order.iter().map(|id| id.0).collect(),
            by_lot,
        };
        let category = |categories::Category { name, born, rating, sex, club, label, prizes }| {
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

impl From<Ranking> for standings::Ranking {
    fn from(ranking: Ranking) -> standings::Ranking {
        let money = |prizes: Vec<u64>| prizes.into_iter().map(Money).collect();
        let settlement = |Settlement { order, by_lot }| standings::Settlement {
            order: order.into_iter().map(PlayerId).collect(),
            by_lot,
        };
        let category =
            |Category { name, born, rating, sex, club, label, prizes }| categories::Category {
                name,
                born,
                rating,
                sex: sex.map(|sex| sex.0),
                club,
                label,
                prizes: money(prizes),
            };
        standings::Ranking {
            tiebreaks: ranking.tiebreaks.0,
            settled: ranking.settled.into_iter().map(settlement).collect(),
            categories: ranking.categories.into_iter().map(category).collect(),
            prizes: money(ranking.prizes),
            sharing: ranking.sharing.0,
            best_of: ranking.best_of,
        }
    }
}
