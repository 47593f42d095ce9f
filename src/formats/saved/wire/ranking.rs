//! The rules for places and prizes. Money is in hundredths.

use serde::{Deserialize, Serialize};

use super::Word;
use crate::model::ranking::{self, Award, ClubRules, Money, Sharing, Tiebreak};
use crate::model::{PlayerId, Sex};

#[derive(Serialize, Deserialize)]
pub struct Ranking {
    tiebreaks: Specifiers,
    settled: Vec<Settlement>,
    categories: Vec<Category>,
    prizes: Vec<u64>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    trophies: Vec<String>,
    sharing: Word<Sharing>,
    best_of: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    currency: Option<Currency>,
    #[serde(skip_serializing_if = "Option::is_none")]
    clubs: Option<Clubs>,
    #[serde(skip_serializing_if = "Option::is_none")]
    year: Option<u16>,
}

#[derive(Serialize, Deserialize)]
struct Currency {
    sign: String,
    follows_amount: bool,
}

#[derive(Serialize, Deserialize)]
struct Clubs {
    smallest: usize,
    girls: usize,
    by_tiebreak: bool,
    prizes: Vec<u64>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    trophies: Vec<String>,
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
pub struct Category {
    name: String,
    born: [Option<u16>; 2],
    rating: [Option<u16>; 2],
    sex: Option<Word<Sex>>,
    club: String,
    label: String,
    prizes: Vec<u64>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    trophies: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    under: Option<u16>,
    #[serde(skip_serializing_if = "Option::is_none")]
    at_least: Option<u16>,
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

/// Parts a list into its amounts and its trophies. A list of money alone has no trophies at all.
fn stored(awards: Vec<Award>) -> (Vec<u64>, Vec<String>) {
    let amounts = awards.iter().map(|award| award.amount.0).collect();
    let has_trophies = awards.iter().any(Award::has_trophy);
    (amounts, awards.into_iter().filter(|_| has_trophies).map(|award| award.trophy).collect())
}

fn awards(amounts: Vec<u64>, trophies: Vec<String>) -> Vec<Award> {
    let mut trophies = trophies.into_iter();
    let award = |cents| Award { amount: Money(cents), trophy: trophies.next().unwrap_or_default() };
    amounts.into_iter().map(award).collect()
}

impl From<ranking::Ranking> for Ranking {
    fn from(ranking: ranking::Ranking) -> Ranking {
        let settlement = |ranking::Settlement { order, by_lot }| Settlement {
            order: order.iter().map(|id| id.0).collect(),
            by_lot,
        };
        let currency =
            |ranking::Currency { sign, follows_amount }| Currency { sign, follows_amount };
        let best_of = ranking.clubs.best_of;
        let is_usual = ranking.clubs == ClubRules { best_of, ..ClubRules::default() };
        let ClubRules { smallest, girls, by_tiebreak, prizes, .. } = ranking.clubs;
        let (prizes, trophies) = stored(prizes);
        let clubs = Clubs { smallest, girls, by_tiebreak, prizes, trophies };
        let (prizes, trophies) = stored(ranking.prizes);
        Ranking {
            tiebreaks: Specifiers(ranking.tiebreaks),
            settled: ranking.settled.into_iter().map(settlement).collect(),
            categories: ranking.categories.into_iter().map(Into::into).collect(),
            prizes,
            trophies,
            sharing: Word(ranking.sharing),
            best_of,
            currency: ranking.currency.map(currency),
            clubs: (!is_usual).then_some(clubs),
            year: ranking.year,
        }
    }
}

impl From<Ranking> for ranking::Ranking {
    fn from(ranking: Ranking) -> ranking::Ranking {
        let settlement = |Settlement { order, by_lot }| ranking::Settlement {
            order: order.into_iter().map(PlayerId).collect(),
            by_lot,
        };
        let currency =
            |Currency { sign, follows_amount }| ranking::Currency { sign, follows_amount };
        let best_of = ranking.best_of;
        let clubs = |Clubs { smallest, girls, by_tiebreak, prizes, trophies }| ClubRules {
            best_of,
            smallest,
            girls,
            by_tiebreak,
            prizes: awards(prizes, trophies),
        };
        ranking::Ranking {
            tiebreaks: ranking.tiebreaks.0,
            settled: ranking.settled.into_iter().map(settlement).collect(),
            categories: ranking.categories.into_iter().map(Into::into).collect(),
            prizes: awards(ranking.prizes, ranking.trophies),
            currency: ranking.currency.map(currency),
            sharing: ranking.sharing.0,
            clubs: ranking.clubs.map_or(ClubRules { best_of, ..ClubRules::default() }, clubs),
            year: ranking.year,
        }
    }
}

impl From<ranking::Category> for Category {
    fn from(category: ranking::Category) -> Category {
        let ranking::Category { name, under, at_least, born, rating, sex, club, label, prizes } =
            category;
        let (sex, (prizes, trophies)) = (sex.map(Word), stored(prizes));
        Category { name, under, at_least, born, rating, sex, club, label, prizes, trophies }
    }
}

impl From<Category> for ranking::Category {
    fn from(category: Category) -> Self {
        let Category { name, under, at_least, born, rating, sex, club, label, prizes, trophies } =
            category;
        let (sex, prizes) = (sex.map(|sex| sex.0), awards(prizes, trophies));
        ranking::Category { name, under, at_least, born, rating, sex, club, label, prizes }
    }
}
