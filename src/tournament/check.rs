//! What must hold of every event, whether it was edited here or read from a file.

use super::{MAX_NAME, MAX_PLAYERS, Refusal, Tournament};
use crate::model::{Profile, Round, RoundIndex};

pub fn consistent(event: &Tournament) -> Result<(), Refusal> {
    name(&event.name)?;
    event.details.texts().into_iter().try_for_each(|text| name(text))?;
    if !event.scoring.is_sound() {
        return Err(Refusal::UnsoundScoring);
    }
    if !event.ranking.is_within_limits() {
        return Err(Refusal::RankingOutOfRange);
    }
    event.ranking.texts().try_for_each(|text| name(text))?;
    if event.players.len() > MAX_PLAYERS {
        return Err(Refusal::TooManyPlayers { limit: MAX_PLAYERS });
    }
    for (index, player) in event.players.iter().enumerate() {
        profile(&player.profile)?;
        if event.index_of(player.id) != Some(index) {
            return Err(Refusal::IdUsedTwice(player.id));
        }
    }
    for (number, round) in event.indexed_rounds() {
        event.after_start()?;
        seated_once(event, round, number)?;
    }
    event.bases.iter().try_for_each(|basis| basis.check(event))?;
    event.system.check(event)
}

pub fn seated_once(event: &Tournament, round: &Round, number: RoundIndex) -> Result<(), Refusal> {
    let mut is_seated = vec![false; event.players.len()];
    for player in round.players() {
        if std::mem::replace(&mut is_seated[event.find(player)?], true) {
            return Err(Refusal::PairedTwice { round: number, player });
        }
    }
    Ok(())
}

pub fn name(name: &str) -> Result<(), Refusal> {
    if name.chars().count() > MAX_NAME { Err(Refusal::NameTooLong) } else { Ok(()) }
}

pub fn profile(profile: &Profile) -> Result<(), Refusal> {
    name(&profile.name)?;
    name(&profile.club)?;
    name(&profile.team)?;
    name(&profile.federation)?;
    name(&profile.labels)?;
    name(&profile.section)?;
    name(&profile.national_id)?;
    match profile.rating.max(profile.national_rating).max(profile.club_rating) {
        Some(rating) if rating > Profile::MAX_RATING => Err(Refusal::RatingTooHigh(rating)),
        _ if profile.name.trim().is_empty() => Err(Refusal::EmptyName),
        _ => Ok(()),
    }
}
