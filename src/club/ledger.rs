//! Every member's events and games, and the club rating that follows from them in date order.

use std::collections::BTreeMap;

use super::{Archive, Club, Directory};
use crate::congress::Section;
use crate::elo;
use crate::model::{
    ByColour, Colour, Date, Game, Outcome, Pace, Played, PlayerId, Profile, RoundIndex, Score,
};
use crate::sorting::Sort;

/// A rating is provisional for this many games, in which it moves twice as fast.
const PROVISIONAL_GAMES: usize = 10;
/// No rating falls below this.
const FLOOR: i32 = 100;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rating {
    hundredths: i32,
    pub games: usize,
}

impl Rating {
    pub fn value(self) -> u16 {
        elo::rounded(self.hundredths, 100) as u16
    }

    pub fn is_provisional(self) -> bool {
        self.games < PROVISIONAL_GAMES
    }

    /// How the rating moves in one game, with the score that FIDE's table expects.
    fn change(self, opponent: Rating, score: Score, k: u16) -> elo::RatingChange {
        let k = i32::from(k) * if self.is_provisional() { 2 } else { 1 };
        let expected = elo::expected_for_rating(self.value().into(), opponent.value().into());
        elo::RatingChange::new(k, elo::worth(score), elo::ExpectedScore(expected))
    }

    fn after(self, change: elo::RatingChange) -> Rating {
        let limits = [FLOOR, Profile::MAX_RATING.into()].map(|rating| 100 * rating);
        let hundredths = (self.hundredths + change.hundredths()).clamp(limits[0], limits[1]);
        Rating { hundredths, games: self.games + 1 }
    }
}

/// A member's part in one section of an event.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Appearance {
    /// An index in [`Archive::events`].
    pub event: usize,
    /// An index in that event's sections.
    pub section: usize,
    pub player: PlayerId,
}

impl Appearance {
    pub fn section(self, archive: &Archive) -> &Section {
        &archive.events()[self.event].event.sections()[self.section]
    }
}

/// A game that was played on the board, as one member saw it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Meeting {
    pub day: Date,
    pub round: RoundIndex,
    pub colour: Colour,
    pub played: Played,
    pub opponent: Appearance,
    /// The opponent's index among the members.
    pub member: Option<usize>,
    /// The rating that the game changed, by how much, and to what.
    pub rated: Option<(Pace, elo::RatingChange, Rating)>,
}

impl Meeting {
    pub fn score(&self) -> Score {
        self.played.scores()[self.colour]
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub wins: usize,
    pub draws: usize,
    pub losses: usize,
}

impl Tally {
    pub fn of<'a>(games: impl IntoIterator<Item = &'a Meeting>) -> Tally {
        let mut tally = Tally::default();
        for game in games {
            match game.score() {
                Score::Win => tally.wins += 1,
                Score::Draw => tally.draws += 1,
                Score::Loss => tally.losses += 1,
            }
        }
        tally
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Career {
    /// The events stand from the earliest, as do the games.
    pub events: Vec<Appearance>,
    pub games: Vec<Meeting>,
    /// The ratings stand in the order of [`Pace::ALL`]. One without games is where the member starts.
    pub ratings: [Rating; 3],
    pub start: u16,
}

impl Career {
    /// The rating before the first rated game at this pace, and after each of them.
    pub fn course(&self, pace: Pace) -> Vec<(&Meeting, u16)> {
        let rated = self
            .games
            .iter()
            .filter_map(|game| Some((game, game.rated.filter(|own| own.0 == pace)?.2.value())));
        let first = rated.clone().next().map(|(game, _)| (game, self.start));
        first.into_iter().chain(rated).collect()
    }

    /// The games against each opponent, the most frequent first. A guest is known by the name.
    pub fn head_to_head<'a>(&'a self, archive: &Archive) -> Vec<Vec<&'a Meeting>> {
        let mut opponents = BTreeMap::<_, Vec<&Meeting>>::new();
        for game in &self.games {
            let name = || game.opponent.section(archive).event.name_of(game.opponent.player);
            let key = game.member.ok_or_else(|| super::directory::name_key(name()));
            opponents.entry(key).or_default().push(game);
        }
        let mut opponents = Vec::from_iter(opponents.into_values());
        opponents.order_by_key(|games| std::cmp::Reverse(games.len()));
        opponents
    }
}

/// The careers, in the order of the members.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ledger(pub Vec<Career>);

/// The games of one round of one section.
struct Sitting<'a> {
    day: Date,
    round: RoundIndex,
    event: usize,
    section: usize,
    games: &'a [Game],
}

impl Ledger {
    pub fn of(club: &Club, archive: &Archive) -> Ledger {
        let careers = club.members.iter().map(|member| {
            let start = member.start.unwrap_or(club.rating.start);
            let first = Rating { hundredths: 100 * i32::from(start), games: 0 };
            Career { events: Vec::new(), games: Vec::new(), ratings: [first; 3], start }
        });
        let mut ledger = Ledger(careers.collect());
        let (directory, mut sittings) = (Directory::of(&club.members), Vec::new());
        // For each section of each event, its pace and which member each player is.
        let mut entrants = BTreeMap::new();
        for (event, stored) in archive.events().iter().enumerate() {
            for (section, own) in
                stored.event.events().enumerate().filter(|(_, own)| own.has_started())
            {
                let members =
                    Vec::from_iter(own.players.iter().map(|p| directory.find(&p.profile)));
                let no_shows = own.no_shows();
                for (player, member) in own.players.iter().map(|player| player.id).zip(&members) {
                    if let Some(member) = member.filter(|_| !no_shows.contains(&player)) {
                        ledger.0[member].events.push(Appearance { event, section, player });
                    }
                }
                let pace = club.rating.pace(&stored.event.origin.key, &own.details.rate);
                entrants
                    .insert((event, section), (own, pace.filter(|_| club.rating.is_on), members));
                // A round without a date of its own is taken to be on the day of the one before.
                let mut day = stored.event.day();
                for (round, games) in own.indexed_rounds() {
                    day = own.details.day_of(round).unwrap_or(day);
                    sittings.push(Sitting { day, round, event, section, games: &games.games });
                }
            }
        }
        // The sort is stable, so on one day the events and their rounds keep their order.
        sittings.order_by_key(|sitting| sitting.day);
        for sitting in &sittings {
            let (event, pace, members) = &entrants[&(sitting.event, sitting.section)];
            for game in sitting.games {
                let members = game.players.map(|id| members[event.index_of(id)?]);
                ledger.enter(sitting, game, members, *pace, club.rating.k);
            }
        }
        ledger
    }

    /// A game is rated only between two members, and not if the arbiter has marked it unrated.
    fn enter(
        &mut self,
        sitting: &Sitting,
        game: &Game,
        members: ByColour<Option<usize>>,
        pace: Option<Pace>,
        k: u16,
    ) {
        let Some(played) = game.outcome.played() else { return };
        let is_rated = matches!(game.outcome, Outcome::Rated(_)) && members.white != members.black;
        let rated = |colour: Colour| {
            let pace = pace.filter(|_| is_rated)?;
            let rating = |side: Colour| Some(self.0[members[side]?].ratings[pace as usize]);
            let change = rating(colour)?.change(rating(!colour)?, played.scores()[colour], k);
            Some((pace, change, rating(colour)?.after(change)))
        };
        for (colour, rated) in Colour::BOTH.map(|colour| (colour, rated(colour))) {
            let Some(career) = members[colour].map(|member| &mut self.0[member]) else { continue };
            let &Sitting { day, round, event, section, .. } = sitting;
            let opponent = Appearance { event, section, player: game.players[!colour] };
            career.games.push(Meeting {
                day,
                round,
                colour,
                played,
                opponent,
                member: members[!colour],
                rated,
            });
            rated.inspect(|&(pace, _, rating)| career.ratings[pace as usize] = rating);
        }
    }
}
