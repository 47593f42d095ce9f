//! Ready events to look around in. The people are invented, and the results are drawn by lot.

use crate::model::{Outcome, Profile, RoundIndex};
use crate::rng::{Lots, Seed};
use crate::text::{Lang, words};
use crate::tournament::systems::swiss::{Act, Scope};
use crate::tournament::systems::{Kind, Shape, System};
use crate::tournament::{Command, Refusal, Tournament};

type Message = fn(Lang) -> &'static str;

#[derive(Clone, Copy)]
pub struct Example {
    name: Message,
    pub kind: Kind,
    pub players: usize,
    rounds_played: usize,
}

pub const ALL: [Example; 4] = [
    Example {
        name: words::example_round_robin_name,
        kind: Kind::RoundRobin,
        players: 8,
        rounds_played: 5,
    },
    Example {
        name: words::example_scheveningen_name,
        kind: Kind::Scheveningen,
        players: 12,
        rounds_played: 3,
    },
    Example { name: words::example_swiss_name, kind: Kind::Swiss, players: 21, rounds_played: 3 },
    Example {
        name: words::example_knockout_name,
        kind: Kind::Knockout,
        players: 13,
        rounds_played: 2,
    },
];

const PEOPLE: [Message; 21] = [
    words::example_player_1,
    words::example_player_2,
    words::example_player_3,
    words::example_player_4,
    words::example_player_5,
    words::example_player_6,
    words::example_player_7,
    words::example_player_8,
    words::example_player_9,
    words::example_player_10,
    words::example_player_11,
    words::example_player_12,
    words::example_player_13,
    words::example_player_14,
    words::example_player_15,
    words::example_player_16,
    words::example_player_17,
    words::example_player_18,
    words::example_player_19,
    words::example_player_20,
    words::example_player_21,
];

impl Example {
    pub fn name(self, lang: Lang) -> &'static str {
        (self.name)(lang)
    }

    pub fn event(self, lang: Lang) -> Result<Tournament, Refusal> {
        let clubs = [words::example_first_club(lang), words::example_second_club(lang)];
        let profiles = (0..).zip(&PEOPLE[..self.players]).map(|(at, name)| Profile {
            rating: Some(2140 - 37 * at),
            club: clubs[usize::from(at % 2)].to_owned(),
            ..Profile::named(name(lang))
        });
        let seed = Seed(1970);
        let mut event =
            Tournament::with_entries(seed, System::default(), vec![profiles.collect()])?
                .apply(&Command::Rename(self.name(lang).to_owned()))?
                .apply(&Command::SetSystem(self.kind.for_field(self.players)))?
                .started()?;
        let mut lots = Lots::new(seed, u64::MAX);
        for round in RoundIndex::first(self.rounds_played) {
            event = with_round(event, round)?;
            for (board, game) in event.rounds[round].clone().boards() {
                let rating = game.players.map(|id| event.player(id).and_then(|p| p.profile.rating));
                let form = rating.map(|rating| usize::from(rating.unwrap_or(0)) + lots.below(700));
                let outcome = match form.white.abs_diff(form.black) {
                    0..110 => Outcome::DRAW,
                    _ if form.white > form.black => Outcome::WHITE_WINS,
                    _ => Outcome::BLACK_WINS,
                };
                event = event.apply(&Command::SetOutcome { round, board, outcome })?;
            }
        }
        with_round(event, RoundIndex::new(self.rounds_played))
    }
}

/// A Swiss needs its round paired; a fixed schedule has it already.
fn with_round(event: Tournament, round: RoundIndex) -> Result<Tournament, Refusal> {
    let draft = match event.shape() {
        Shape::RoundByRound(rules) => rules.desk(&event).pair(Scope::Everyone, &mut |_, _| {})?,
        Shape::Fixed(_) | Shape::Bracket(_) => return Ok(event),
    };
    event.apply(&Command::Desk(draft))?.apply(&Command::Desk(Act::Publish { round }))
}
