//! Ready events to look around in. The people are invented, and the results are drawn by lot.

pub mod teams;
pub mod year;

use crate::elo::ASSUMED_YEAR;
use crate::model::ranking::{Category, ClubRules, Ranking};
use crate::model::{Game, Outcome, Profile, RoundIndex};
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

/// The ages of the players in the open, which has age groups.
const AGES: [u16; 21] =
    [34, 27, 19, 41, 23, 15, 30, 58, 16, 67, 12, 52, 14, 71, 11, 45, 10, 13, 62, 9, 12];

impl Example {
    pub fn name(self, lang: Lang) -> &'static str {
        (self.name)(lang)
    }

    pub fn event(self, lang: Lang) -> Result<Tournament, Refusal> {
        let clubs = [words::example_first_club(lang), words::example_second_club(lang)];
        let profiles = (0..).zip(&PEOPLE[..self.players]).map(|(at, name)| Profile {
            rating: Some(2140 - 37 * at),
            club: clubs[usize::from(at % 2)].to_owned(),
            born: (self.kind == Kind::Swiss).then(|| ASSUMED_YEAR - AGES[usize::from(at)]),
            ..Profile::named(name(lang))
        });
        let seed = Seed(1970);
        let mut event =
            Tournament::with_entries(seed, System::default(), vec![profiles.collect()])?
                .apply(&Command::Rename(self.name(lang).to_owned()))?
                .apply(&Command::SetSystem(self.kind.for_field(self.players)))?
                .started()?;
        if self.kind == Kind::Swiss {
            event = event.apply(&Command::SetRanking(with_prizes(&event.ranking, lang)))?;
        }
        with_round(played(event, self.rounds_played)?, RoundIndex::new(self.rounds_played))
    }
}

/// Plays the first `rounds` rounds.
fn played(mut event: Tournament, rounds: usize) -> Result<Tournament, Refusal> {
    let mut lots = Lots::new(event.seed, u64::MAX);
    for round in RoundIndex::first(rounds) {
        event = with_round(event, round)?;
        for (board, game) in event.rounds[round].clone().boards() {
            let outcome = result(&event, game, &mut lots);
            event = event.apply(&Command::SetOutcome { round, board, outcome })?;
        }
    }
    Ok(event)
}

/// The higher rated player wins more often.
fn result(event: &Tournament, game: &Game, lots: &mut Lots) -> Outcome {
    let rating = game.players.map(|id| event.player(id).and_then(|p| p.profile.rating));
    let form = rating.map(|rating| usize::from(rating.unwrap_or(0)) + lots.below(700));
    match form.white.abs_diff(form.black) {
        0..110 => Outcome::DRAW,
        _ if form.white > form.black => Outcome::WHITE_WINS,
        _ => Outcome::BLACK_WINS,
    }
}

fn with_prizes(ranking: &Ranking, lang: Lang) -> Ranking {
    let read = |list: Message| lang.read_prizes(list(lang)).unwrap_or_default();
    let overall = read(words::example_prizes);
    let group = |(under, at_least, prizes): (_, _, Message)| {
        lang.named(Category { under, at_least, prizes: read(prizes).awards, ..Category::default() })
    };
    let groups: [(_, _, Message); 3] = [
        (Some(12), None, words::example_junior_prizes),
        (Some(16), None, words::example_junior_prizes),
        (None, Some(50), words::example_senior_prizes),
    ];
    let prizes = read(words::example_team_prizes).awards;
    Ranking {
        prizes: overall.awards,
        currency: overall.currency,
        categories: groups.map(group).into(),
        clubs: ClubRules { prizes, by_tiebreak: true, ..ClubRules::default() },
        year: Some(ASSUMED_YEAR),
        ..ranking.clone()
    }
}

/// A Swiss needs its round paired; a fixed schedule has it already.
fn with_round(event: Tournament, round: RoundIndex) -> Result<Tournament, Refusal> {
    let draft = match event.competition().shape() {
        Shape::RoundByRound(rules) => {
            rules.desk(event.competition()).pair(Scope::Everyone, &mut |_, _| {})?
        }
        Shape::Fixed(_) | Shape::Matches(_) | Shape::Bracket(_) => return Ok(event),
    };
    event.apply(&Command::Desk(draft))?.apply(&Command::Desk(Act::Publish { round }))
}
