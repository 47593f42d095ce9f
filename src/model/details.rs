use super::{Date, RoundIndex};

/// Where, when and under whom an event is played. A rating report needs these; nothing else does.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Details {
    pub city: String,
    pub federation: String,
    pub first_day: Option<Date>,
    pub last_day: Option<Date>,
    pub arbiter: String,
    pub deputy: String,
    /// The time control, as the organiser writes it.
    pub rate: String,
    pub round_days: Vec<Option<Date>>,
}

impl Details {
    /// All rounds of a one-day event are on that day.
    pub fn day_of(&self, round: RoundIndex) -> Option<Date> {
        let only_day = self.first_day.filter(|_| self.first_day == self.last_day);
        self.round_days.get(round.index()).copied().flatten().or(only_day)
    }

    pub fn texts(&self) -> [&String; 5] {
        [&self.city, &self.federation, &self.arbiter, &self.deputy, &self.rate]
    }
}
