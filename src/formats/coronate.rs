//! The backup file of Coronate, which holds all its players and tournaments.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use serde::Deserialize;

use super::entry_list::field;
use super::meaning::bye_for;
use super::rebuild::Found;
use super::{Damage, OpenError, Opened, Remark};
use crate::model::{
    ByColour, Bye, ByeKind, Colour, Details, Game, Outcome, PlayerId, Points, Profile, Round,
    Scoring,
};
use crate::sorting::Sort;
use crate::tournament::systems::{Shape, Swiss, System};
use crate::tournament::{Command, Facts, MAX_PLAYERS, Refusal, Tournament};

/// The opponent of the odd player.
const NOBODY: &str = "________DUMMY________";

#[derive(Deserialize)]
struct Backup {
    #[serde(default)]
    config: Config,
    players: BTreeMap<String, Person>,
    tournaments: BTreeMap<String, Event>,
}

#[derive(Default, Deserialize)]
#[serde(rename_all = "camelCase", default)]
struct Config {
    bye_value: Option<f64>,
    avoid_pairs: Vec<[String; 2]>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Person {
    first_name: String,
    last_name: String,
    rating: Option<f64>,
}

#[derive(Default, Deserialize)]
#[serde(rename_all = "camelCase", default)]
struct Event {
    name: String,
    date: String,
    player_ids: Vec<String>,
    round_list: Vec<Vec<Pairing>>,
    score_adjustments: Vec<serde::de::IgnoredAny>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Pairing {
    white_id: String,
    black_id: String,
    white_orig_rating: Option<f64>,
    black_orig_rating: Option<f64>,
    result: Verdict,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "camelCase")]
enum Verdict {
    WhiteWon,
    BlackWon,
    Draw,
    Aborted,
    WhiteAborted,
    BlackAborted,
    NotSet,
}

impl From<Verdict> for Outcome {
    fn from(verdict: Verdict) -> Outcome {
        match verdict {
            Verdict::WhiteWon => Outcome::WHITE_WINS,
            Verdict::BlackWon => Outcome::BLACK_WINS,
            Verdict::Draw => Outcome::DRAW,
            Verdict::Aborted => Outcome::Forfeit { winner: None },
            Verdict::WhiteAborted => Outcome::Forfeit { winner: Some(Colour::Black) },
            Verdict::BlackAborted => Outcome::Forfeit { winner: Some(Colour::White) },
            Verdict::NotSet => Outcome::Pending,
        }
    }
}

/// The settings come first in a backup, so they tell one that is cut short.
pub fn is_backup(json: &str) -> bool {
    !json.contains("\"quadrille\"")
        && ["\"tournaments\"", "\"avoidPairs\""].iter().any(|key| json.contains(key))
}

/// The latest first. A backup without a tournament gives its players as one that has not started.
pub fn read(text: &str) -> Result<Vec<Opened>, OpenError> {
    let backup: Backup = serde_json::from_str(text)
        .map_err(|error| OpenError::Coronate(Damage::of(text, &error)))?;
    let everyone =
        Event { player_ids: backup.players.keys().cloned().collect(), ..Event::default() };
    let mut events = Vec::from_iter(
        backup.tournaments.values().chain(backup.tournaments.is_empty().then_some(&everyone)),
    );
    events.order_by(|a, b| b.date.cmp(&a.date));
    events.into_iter().map(|event| backup.open(event)).collect()
}

impl Config {
    /// The rules by which further byes are scored.
    fn scoring(&self) -> Scoring {
        let bye = match self.bye_value {
            Some(0.0) => Points::ZERO,
            Some(0.5) => Points::HALF,
            _ => Points::ONE,
        };
        Scoring { bye, ..Scoring::CLASSICAL }
    }

    /// A bye is worth its recorded result, since the setting may have changed after it.
    fn bye(&self, result: Verdict, side: Colour) -> ByeKind {
        let (scoring, outcome) = (self.scoring(), Outcome::from(result));
        let recorded = bye_for(outcome, side, ByeKind::Full);
        let is_usual = outcome == Outcome::Pending || scoring.for_bye(recorded) == scoring.bye;
        if is_usual { ByeKind::Allocated } else { recorded }
    }
}

/// Coronate pairs only those who are still `entered`, and keeps the games of the others.
fn withdraw_removed(
    event: &Tournament,
    entered: &BTreeSet<PlayerId>,
    remarks: &mut Vec<Remark>,
) -> Result<Tournament, Refusal> {
    let (mut players, mut names) = (event.players.to_vec(), Vec::new());
    for player in players.iter_mut().filter(|player| !entered.contains(&player.id)) {
        player.withdrawn = Some(event.next_round());
        names.push(player.profile.name.clone());
    }
    remarks.extend((!names.is_empty()).then_some(Remark::Removed(names)));
    // The rounds were paired under the settings that have been read since they were entered.
    Tournament::try_from(Facts {
        players: Arc::new(players),
        bases: Vec::new(),
        ..Facts::clone(event)
    })
}

impl Backup {
    fn open(&self, event: &Event) -> Result<Opened, OpenError> {
        let sides = |game: &'_ Pairing| {
            [
                (game.white_id.clone(), game.white_orig_rating),
                (game.black_id.clone(), game.black_orig_rating),
            ]
        };
        let seated = Vec::from_iter(event.round_list.iter().flatten().flat_map(sides));
        // A player's own rating is the latest; the first game has the one that seeded the event.
        let first_ratings =
            BTreeMap::from_iter(seated.iter().rev().map(|(key, rating)| (key, *rating)));
        let (mut ids, mut profiles, mut remarks) = (BTreeMap::new(), Vec::new(), Vec::new());
        for key in event
            .player_ids
            .iter()
            .chain(seated.iter().map(|(key, _)| key))
            .filter(|key| *key != NOBODY)
        {
            ids.entry(key).or_insert_with(|| {
                let person = self.players.get(key);
                let parts = person
                    .into_iter()
                    .flat_map(|person| [&person.last_name, &person.first_name])
                    .map(|part| field::tidy(part));
                let name = Vec::from_iter(parts.filter(|part| !part.is_empty())).join(", ");
                let rating = first_ratings
                    .get(key)
                    .copied()
                    .flatten()
                    .or(person.and_then(|person| person.rating));
                remarks.extend(name.is_empty().then_some(Remark::Nameless(profiles.len() + 1)));
                let name = if name.is_empty() { (profiles.len() + 1).to_string() } else { name };
                profiles.push(Profile {
                    rating: rating.and_then(|rating| field::rating(&rating.round().to_string())),
                    ..Profile::named(name)
                });
                PlayerId(profiles.len() as u32)
            });
        }
        if profiles.len() > MAX_PLAYERS {
            return Err(Refusal::TooManyPlayers { limit: MAX_PLAYERS }.into());
        }
        let round = |games: &Vec<Pairing>| {
            let mut round = Round::default();
            for game in games {
                match [&game.white_id, &game.black_id].map(|key| ids.get(key).copied()) {
                    [Some(white), Some(black)] => {
                        round.games.push(Game::new(ByColour { white, black }, game.result.into()))
                    }
                    [white, black] => {
                        let side = if white.is_some() { Colour::White } else { Colour::Black };
                        let kind = self.config.bye(game.result, side);
                        round.byes.extend(white.or(black).map(|player| Bye { player, kind }));
                    }
                }
            }
            round
        };
        let rounds = event.round_list.iter().filter(|games| !games.is_empty()).map(round).collect();
        let names = Vec::from_iter(profiles.iter().map(|profile| profile.name.clone()));
        let with_name = |why| match why {
            Refusal::PairedTwice { round, player } => {
                OpenError::PairedTwice { name: names[player.0 as usize - 1].clone(), round }
            }
            why => OpenError::Refused(why),
        };
        let found =
            Found { name: field::tidy(&event.name), details: Details::default(), profiles, rounds }
                .into_swiss()
                .map_err(with_name)?;

        // Coronate plans as many rounds as it takes to leave one winner.
        let planned =
            found.rounds.len().max(found.players.len().next_power_of_two().ilog2() as usize).max(1);
        let pairs = self.config.avoid_pairs.iter().filter_map(|pair| {
            pair.iter().map(|key| ids.get(key).copied()).collect::<Option<Vec<_>>>()
        });
        let forbidden = pairs
            .map(|players| crate::tournament::systems::swiss::Forbidden {
                players,
                rounds: 0..Swiss::MAX_ROUNDS,
            })
            .collect();
        let rules = match found.shape() {
            Shape::RoundByRound(rules) => Swiss { rounds: planned, forbidden, ..rules.clone() },
            Shape::Fixed(_) | Shape::Matches(_) | Shape::Bracket(_) => {
                return Err(Refusal::NotInThisSystem.into());
            }
        };
        let carried_on = found
            .apply(&Command::SetSystem(System::Swiss(rules)))?
            .apply(&Command::SetScoring(self.config.scoring()))?;
        let entered = event.player_ids.iter().filter_map(|key| ids.get(key).copied()).collect();
        let carried_on = withdraw_removed(&carried_on, &entered, &mut remarks)?;
        remarks.extend((!event.score_adjustments.is_empty()).then_some(Remark::Adjustments));
        Ok(Opened::by_id(carried_on, remarks).checked())
    }
}
