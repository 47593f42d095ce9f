//! Place, dates and arbiters, as stored.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::model::{self, Date};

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

impl From<model::Details> for Details {
    fn from(details: model::Details) -> Details {
        let model::Details { city, federation, arbiter, deputy, rate, .. } = details;
        let [first_day, last_day] = [details.first_day, details.last_day].map(|day| day.map(Day));
        let round_days = details.round_days.into_iter().map(|day| day.map(Day)).collect();
        Details { city, federation, first_day, last_day, arbiter, deputy, rate, round_days }
    }
}

impl From<Details> for model::Details {
    fn from(stored: Details) -> Self {
        let Details { city, federation, arbiter, deputy, rate, .. } = stored;
        let date = |day: Option<Day>| day.map(|day| day.0);
        let [first_day, last_day] = [stored.first_day, stored.last_day].map(date);
        let round_days = stored.round_days.into_iter().map(date).collect();
        Self { city, federation, first_day, last_day, arbiter, deputy, rate, round_days }
    }
}
