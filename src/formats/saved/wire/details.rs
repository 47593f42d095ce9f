//! The place, dates and arbiters of an event and the look of its sheets, as they are stored.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::model::{self, Date, PairingColumns, Time};

#[derive(Serialize, Deserialize)]
pub struct Details {
    city: String,
    federation: String,
    first_day: Option<Day>,
    last_day: Option<Day>,
    arbiter: String,
    deputy: String,
    rate: String,
    round_days: Vec<Option<Day>>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    round_times: Vec<Option<Clock>>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    columns: Option<Columns>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    logo: Option<Logo>,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    footer: String,
}

#[derive(Serialize, Deserialize)]
struct Columns {
    number: bool,
    title: bool,
    rating: bool,
    club: bool,
    score: bool,
}

struct Day(Date);

impl Serialize for Day {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.0.to_string())
    }
}

impl<'de> Deserialize<'de> for Day {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Day, D::Error> {
        let date = Date::parse(&String::deserialize(deserializer)?);
        date.map(Day).ok_or_else(|| D::Error::custom("expected a date such as 2026-12-25"))
    }
}

struct Clock(Time);

impl Serialize for Clock {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.0.to_string())
    }
}

impl<'de> Deserialize<'de> for Clock {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Clock, D::Error> {
        let time = Time::parse(&String::deserialize(deserializer)?);
        time.map(Clock).ok_or_else(|| D::Error::custom("expected a time such as 09:30"))
    }
}

struct Logo(model::Logo);

impl Serialize for Logo {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.0.url())
    }
}

impl<'de> Deserialize<'de> for Logo {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Logo, D::Error> {
        let logo = model::Logo::new(&String::deserialize(deserializer)?);
        logo.map(Logo).ok_or_else(|| D::Error::custom("expected a small PNG or JPEG as a data URL"))
    }
}

impl From<model::Details> for Details {
    fn from(details: model::Details) -> Details {
        let PairingColumns { number, title, rating, club, score } = details.columns;
        let is_chosen = details.columns != PairingColumns::default();
        Details {
            city: details.city,
            federation: details.federation,
            first_day: details.first_day.map(Day),
            last_day: details.last_day.map(Day),
            arbiter: details.arbiter,
            deputy: details.deputy,
            rate: details.rate,
            round_days: details.round_days.into_iter().map(|day| day.map(Day)).collect(),
            round_times: details.round_times.into_iter().map(|time| time.map(Clock)).collect(),
            columns: is_chosen.then_some(Columns { number, title, rating, club, score }),
            logo: details.logo.map(Logo),
            footer: details.footer,
        }
    }
}

impl From<Details> for model::Details {
    fn from(stored: Details) -> Self {
        let date = |day: Option<Day>| day.map(|day| day.0);
        let time = |clock: Option<Clock>| clock.map(|clock| clock.0);
        let columns = |Columns { number, title, rating, club, score }| PairingColumns {
            number,
            title,
            rating,
            club,
            score,
        };
        Self {
            city: stored.city,
            federation: stored.federation,
            first_day: date(stored.first_day),
            last_day: date(stored.last_day),
            arbiter: stored.arbiter,
            deputy: stored.deputy,
            rate: stored.rate,
            round_days: stored.round_days.into_iter().map(date).collect(),
            round_times: stored.round_times.into_iter().map(time).collect(),
            columns: stored.columns.map(columns).unwrap_or_default(),
            logo: stored.logo.map(|logo| logo.0),
            footer: stored.footer,
        }
    }
}
