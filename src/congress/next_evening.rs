//! The next evening of a club: the same event again, with nobody checked in.

use std::sync::Arc;

use super::{Congress, Origin, SEED_GAP, desk};
use crate::model::Date;
use crate::rng::Seed;
use crate::tournament::{Command, Facts, MAX_NAME, Refusal, Tournament};

const WEEK: i32 = 7;

impl Congress {
    /// Its dates move on by whole weeks, to the first that is not before `today`.
    pub fn next_evening(&self, seed: Seed, today: Date) -> Result<Congress, Refusal> {
        let mut next =
            Congress { name: next_name(&self.name), origin: Origin::default(), ..self.clone() };
        let first = self.first().details.first_day.unwrap_or(today);
        let is_to_come = |&days: &i32| first.plus_days(days).is_none_or(|day| day >= today);
        let days = (1..).map(|weeks| weeks * WEEK).find(is_to_come).unwrap_or(WEEK);
        for (section, at) in next.sections.iter_mut().zip(0_u64..) {
            if let Some(rule) = &mut section.qualifying {
                rule.drawn.clear();
                section.empty()?;
            }
            section.event = afresh(&section.event, Seed(seed.0.wrapping_add(SEED_GAP * at)), days)?;
            if let Some(open) = desk::opening_check_in(&section.event) {
                section.edit(&open)?;
            }
        }
        next.settle()?;
        Ok(next)
    }
}

fn afresh(event: &Tournament, seed: Seed, days: i32) -> Result<Tournament, Refusal> {
    let mut facts = Facts { seed, ..Facts::clone(&*event.apply(&Command::Reset)?) };
    for player in Arc::make_mut(&mut facts.players) {
        (player.withdrawn, player.profile.has_paid) = (None, false);
        player.leave.clear();
    }
    let details = Arc::make_mut(&mut facts.details);
    for day in details.round_days.iter_mut().chain([&mut details.first_day, &mut details.last_day])
    {
        *day = day.and_then(|day| day.plus_days(days));
    }
    Tournament::try_from(facts)
}

/// "Blitz 3" is followed by "Blitz 4", and "Blitz" by "Blitz 2". A number that is part of a year, a
/// date or a time control, as in "2026/27" or "3+2", does not count the evenings.
fn next_name(name: &str) -> String {
    let stem = name.trim_end_matches(|letter: char| letter.is_ascii_digit());
    let count = name[stem.len()..].parse::<u16>().ok();
    match count.filter(|&count| count < 1000 && stem.ends_with([' ', '#', '№'])) {
        _ if name.is_empty() || name.chars().count() + " 2".len() > MAX_NAME => name.to_owned(),
        Some(count) => format!("{stem}{}", count + 1),
        None => format!("{name} 2"),
    }
}
