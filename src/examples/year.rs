//! A congress of three sections, and the six evenings of a Grand Prix.

use super::{played, with_round};
use crate::club::series::{Chosen, Series};
use crate::congress::{Congress, Division, Edit};
use crate::elo::ASSUMED_YEAR;
use crate::model::ranking::{Category, Ranking};
use crate::model::{Date, Details, Profile, RoundIndex, Sex};
use crate::rng::{Lots, Seed};
use crate::text::{Lang, words};
use crate::tournament::systems::{Swiss, System};
use crate::tournament::{Command, Refusal, Tournament};

pub const SECTIONS: usize = 3;
pub const PLAYERS: usize = 70;
pub const EVENINGS: usize = 6;
const REGULARS: usize = 18;
const ROUNDS: usize = 5;

pub fn congress_name(lang: Lang) -> &'static str {
    words::example_congress_name(lang)
}

pub fn series_name(lang: Lang) -> &'static str {
    words::example_series_name(lang)
}

/// Women and men in turn, with ratings that fall by `step`.
fn people(count: usize, step: usize, lang: Lang) -> Vec<Profile> {
    let pick = |list: &'static str, at: usize| list.split(", ").cycle().nth(at).unwrap_or(list);
    let person = |at: usize| {
        let (sex, given, surnames) = match at % 2 {
            0 => (Sex::Female, words::example_women(lang), words::example_womens_surnames(lang)),
            _ => (Sex::Male, words::example_men(lang), words::example_mens_surnames(lang)),
        };
        let club = if at.is_multiple_of(3) {
            words::example_second_club(lang)
        } else {
            words::example_first_club(lang)
        };
        Profile {
            rating: Some((2250 - step * at) as u16),
            club: club.into(),
            born: Some(ASSUMED_YEAR - 10 - (at * 17 % 55) as u16),
            sex: Some(sex),
            ..Profile::named(format!("{}, {}", pick(surnames, at / 2), pick(given, at / 2)))
        }
    };
    (0..count).map(person).collect()
}

fn swiss(name: &str, seed: Seed, players: Vec<Profile>) -> Result<Tournament, Refusal> {
    let system = System::Swiss(Swiss { rounds: ROUNDS, ..Swiss::for_field(players.len()) });
    let event = Tournament::with_entries(seed, System::default(), vec![players])?;
    event.apply(&Command::Rename(name.into()))?.apply(&Command::SetSystem(system))
}

/// The sections are in round 3 or ready for it, so that there is something to pair.
pub fn congress(lang: Lang) -> Result<Congress, Refusal> {
    let whole = swiss(congress_name(lang), Seed(1970), people(PLAYERS, 17, lang))?;
    let prizes = lang.read_prizes(words::example_prizes(lang)).unwrap_or_default();
    let ranking = Ranking {
        prizes: prizes.awards,
        currency: prizes.currency,
        ..Ranking::clone(&whole.ranking)
    };
    let whole = Congress::from(whole.apply(&Command::SetRanking(ranking))?);
    let groups = Division::Ratings(vec![1900, 1500]).groups(whole.first());
    let parts = groups.into_iter().map(|group| {
        let name = lang.section_label(&group.label);
        group.named(name)
    });
    let mut event = whole.apply(&Edit::Split(whole.sections()[0].id, parts.collect()))?;
    for (at, section) in event.sections().to_vec().into_iter().enumerate() {
        let mut own = played(section.event.started()?, 2)?;
        if at == 0 {
            own = with_round(own, RoundIndex::new(2))?;
        }
        event = event.apply(&Edit::In(section.id, Command::Restore(Box::new(own))))?;
    }
    Ok(event)
}

/// Each regular comes to about three evenings in four.
pub fn evenings(lang: Lang) -> Result<Vec<Congress>, Refusal> {
    let mut lots = Lots::new(Seed(1970), 0);
    let evening = |number: usize| {
        let mut players = people(REGULARS, 45, lang);
        lots.shuffle(&mut players);
        players.truncate(12 + lots.below(5));
        let day = Date::new(ASSUMED_YEAR, 10, 1).and_then(|day| day.plus_days(7 * number as i32));
        let details =
            Details { first_day: day, last_day: day, rate: "5+3".into(), ..Details::default() };
        let event = swiss(&words::example_evening(lang, number), Seed(number as u64), players)?;
        Ok(played(event.apply(&Command::SetDetails(details))?.started()?, ROUNDS)?.into())
    };
    (1..=EVENINGS).map(evening).collect()
}

/// The Grand Prix over the evenings, once they are stored.
pub fn series(id: u64, events: Vec<Chosen>, lang: Lang) -> Series {
    let groups = [(Some(18), None), (None, Some(50))];
    let group = |(under, at_least)| lang.named(Category { under, at_least, ..Category::default() });
    let (name, categories) = (series_name(lang).into(), groups.map(group).into());
    Series {
        name,
        events,
        by_place: true,
        best: Some(4),
        least: Some(3),
        categories,
        ..Series::new(id)
    }
}
