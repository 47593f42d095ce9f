//! A club's members, series and rules for rating, as stored.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::ranking::Category;
use super::{Decimal, Word, is_default};
use crate::club::series::{self, Chosen, Tiebreak};
use crate::club::{self, RatingRules};
use crate::model::{MemberId, Pace, Profile, Sex, Title};

#[derive(Serialize, Deserialize)]
pub struct Club {
    members: Vec<Member>,
    different: Vec<[u64; 2]>,
    series: Vec<Series>,
    rating: Rating,
}

#[derive(Serialize, Deserialize)]
struct Member {
    id: u64,
    person: Person,
    #[serde(default, skip_serializing_if = "is_default")]
    start: Option<u16>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    aliases: Vec<Person>,
    #[serde(default, skip_serializing_if = "is_default")]
    anonymous: bool,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct Person {
    name: String,
    #[serde(skip_serializing_if = "is_default")]
    rating: Option<u16>,
    #[serde(skip_serializing_if = "is_default")]
    title: Option<Word<Title>>,
    #[serde(skip_serializing_if = "is_default")]
    club: String,
    #[serde(skip_serializing_if = "is_default")]
    federation: String,
    #[serde(skip_serializing_if = "is_default")]
    fide_id: Option<u64>,
    #[serde(skip_serializing_if = "is_default")]
    born: Option<u16>,
    #[serde(skip_serializing_if = "is_default")]
    birthday: Option<(u8, u8)>,
    #[serde(skip_serializing_if = "is_default")]
    sex: Option<Word<Sex>>,
    #[serde(skip_serializing_if = "is_default")]
    labels: String,
    #[serde(skip_serializing_if = "is_default")]
    k: Option<u16>,
    #[serde(skip_serializing_if = "is_default")]
    national_id: String,
    #[serde(skip_serializing_if = "is_default")]
    national_rating: Option<u16>,
    /// An alias has the id of the entry that was merged.
    #[serde(skip_serializing_if = "is_default")]
    member: Option<u64>,
}

#[derive(Serialize, Deserialize)]
struct Series {
    id: u64,
    name: String,
    /// Each is an event's key and its name.
    events: Vec<(String, String)>,
    by_place: bool,
    places: Vec<Decimal>,
    best: Option<u16>,
    least: Option<u16>,
    categories: Vec<Category>,
    tiebreaks: Vec<Word<Tiebreak>>,
}

#[derive(Serialize, Deserialize)]
struct Rating {
    on: bool,
    start: u16,
    k: u16,
    usual_pace: Word<Pace>,
    paces: BTreeMap<String, Option<Word<Pace>>>,
}

impl From<Profile> for Person {
    fn from(own: Profile) -> Person {
        Person {
            name: own.name,
            rating: own.rating,
            title: own.title.map(Word),
            club: own.club,
            federation: own.federation,
            fide_id: own.fide_id,
            born: own.born,
            birthday: own.birthday,
            sex: own.sex.map(Word),
            labels: own.labels,
            k: own.k,
            national_id: own.national_id,
            national_rating: own.national_rating,
            member: own.member.map(|id| id.0),
        }
    }
}

impl From<Person> for Profile {
    fn from(own: Person) -> Profile {
        Profile {
            name: own.name,
            rating: own.rating,
            title: own.title.map(|title| title.0),
            club: own.club,
            federation: own.federation,
            fide_id: own.fide_id,
            born: own.born,
            birthday: own.birthday,
            sex: own.sex.map(|sex| sex.0),
            labels: own.labels,
            k: own.k,
            national_id: own.national_id,
            national_rating: own.national_rating,
            member: own.member.map(MemberId),
            ..Profile::default()
        }
    }
}

fn each<A, B>(items: Vec<A>, convert: impl Fn(A) -> B) -> Vec<B> {
    items.into_iter().map(convert).collect()
}

impl From<club::Club> for Club {
    fn from(club::Club { members, different, series, rating }: club::Club) -> Club {
        let member = |own: club::Member| Member {
            id: own.id.0,
            person: own.profile.into(),
            start: own.start,
            aliases: each(own.aliases, Person::from),
            anonymous: own.is_anonymous,
        };
        let one_series = |own: series::Series| Series {
            id: own.id,
            name: own.name,
            events: each(own.events, |chosen| (chosen.key, chosen.name)),
            by_place: own.by_place,
            places: each(own.places, Decimal),
            best: own.best,
            least: own.least,
            categories: each(own.categories, Category::from),
            tiebreaks: each(own.tiebreaks, Word),
        };
        let RatingRules { is_on: on, start, k, usual_pace, paces } = rating;
        let paces = paces.into_iter().map(|(key, pace)| (key, pace.map(Word))).collect();
        Club {
            members: each(members, member),
            different: different.into_iter().map(|pair| pair.map(|id| id.0)).collect(),
            series: each(series, one_series),
            rating: Rating { on, start, k, usual_pace: Word(usual_pace), paces },
        }
    }
}

impl From<Club> for club::Club {
    fn from(Club { members, different, series, rating }: Club) -> Self {
        let member = |own: Member| club::Member {
            id: MemberId(own.id),
            profile: own.person.into(),
            start: own.start,
            aliases: each(own.aliases, Profile::from),
            is_anonymous: own.anonymous,
        };
        let one_series = |own: Series| series::Series {
            id: own.id,
            name: own.name,
            events: each(own.events, |(key, name)| Chosen { key, name }),
            by_place: own.by_place,
            places: each(own.places, |points| points.0),
            best: own.best,
            least: own.least,
            categories: each(own.categories, Into::into),
            tiebreaks: each(own.tiebreaks, |tiebreak| tiebreak.0),
        };
        let Rating { on: is_on, start, k, usual_pace: Word(usual_pace), paces } = rating;
        let paces = paces.into_iter().map(|(key, pace)| (key, pace.map(|own| own.0))).collect();
        club::Club {
            members: each(members, member),
            different: different.into_iter().map(|pair| pair.map(MemberId)).collect(),
            series: each(series, one_series),
            rating: RatingRules { is_on, start, k, usual_pace, paces },
        }
    }
}
