//! A Grand Prix or a season's table over chosen events.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::directory::{likeness, name_key};
use super::{Absence, Archive, Club, Directory};
use crate::model::ranking::Category;
use crate::model::{MemberId, Points, Profile, Rank, Scoring, spelling};
use crate::sorting::Sort;
use crate::standings::Standings;
use crate::tournament::{Refusal, Stage, check};

pub const MAX_EVENTS: usize = 200;
pub const MAX_PLACES: usize = 200;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Series {
    pub id: u64,
    pub name: String,
    pub events: Vec<Chosen>,
    /// Whether places count, and not the points that were scored in the games.
    pub by_place: bool,
    /// The points for each place. The last is also for every place below it.
    pub places: Vec<Points>,
    /// How many of a player's best results count. Without a number, all do.
    pub best: Option<u16>,
    /// How many events a player needs for a place.
    pub least: Option<u16>,
    pub categories: Vec<Category>,
    pub tiebreaks: Vec<Tiebreak>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Chosen {
    pub key: String,
    /// What the event was called, to name it if it is lost.
    pub name: String,
}

/// In each of them, more is better.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tiebreak {
    FirstPlaces,
    /// The total with the results that were dropped.
    AllResults,
    BestResult,
    GamePoints,
    Events,
    /// The result in the last event that has been played.
    LastEvent,
}

impl Tiebreak {
    pub const ALL: [Tiebreak; 6] = [
        Tiebreak::FirstPlaces,
        Tiebreak::AllResults,
        Tiebreak::BestResult,
        Tiebreak::GamePoints,
        Tiebreak::Events,
        Tiebreak::LastEvent,
    ];

    /// What one result gives. The value is the sum of these terms, or for the best result their
    /// greatest.
    pub fn term(self, result: &Placing, is_last: bool) -> Points {
        match self {
            Tiebreak::FirstPlaces if result.rank.is_some_and(Rank::is_top) => Points::ONE,
            Tiebreak::AllResults | Tiebreak::BestResult => result.points,
            Tiebreak::GamePoints => result.game_points,
            Tiebreak::Events => Points::ONE,
            Tiebreak::LastEvent if is_last => result.points,
            Tiebreak::FirstPlaces | Tiebreak::LastEvent => Points::ZERO,
        }
    }
}

impl Series {
    pub fn new(id: u64) -> Series {
        Series {
            id,
            name: String::new(),
            events: Vec::new(),
            by_place: false,
            places: [10, 8, 6, 5, 4, 3, 2, 1].map(|points| Points::ONE.times(points)).into(),
            best: None,
            least: None,
            categories: Vec::new(),
            tiebreaks: vec![Tiebreak::FirstPlaces, Tiebreak::AllResults],
        }
    }

    /// Where no result is ever dropped, the sum of all results would only repeat the total.
    pub fn applied_tiebreaks(&self) -> impl Iterator<Item = Tiebreak> {
        let listed = self.tiebreaks.iter().copied();
        listed.filter(|&own| own != Tiebreak::AllResults || self.best.is_some())
    }

    pub(super) fn check(&self) -> Result<(), Refusal> {
        let most = Scoring::MAX.times(100);
        let is_in_range = self.events.len() <= MAX_EVENTS
            && (1..=MAX_PLACES).contains(&self.places.len())
            && self.places.iter().all(|points| (Points::ZERO..=most).contains(points))
            && self.tiebreaks.len() <= Tiebreak::ALL.len()
            && self.best != Some(0);
        if !is_in_range {
            return Err(Refusal::RankingOutOfRange);
        }
        self.categories
            .iter()
            .map(|own| &own.name)
            .chain([&self.name])
            .try_for_each(|own| check::name(own))
    }

    pub fn has(&self, key: &str) -> bool {
        self.events.iter().any(|chosen| chosen.key == key)
    }

    /// The points for the places that a rank spans.
    pub fn for_places(&self, rank: Rank) -> impl ExactSizeIterator<Item = Points> {
        let last = self.places.len() - 1;
        (rank.number() - 1..rank.last_number()).map(move |above| self.places[above.min(last)])
    }

    /// Players who share a place share its points equally, to the nearest hundredth.
    fn for_rank(&self, rank: Rank) -> Points {
        let holders = self.for_places(rank).len() as i64;
        let sum: i64 = self.for_places(rank).map(|own| i64::from(own.hundredths())).sum();
        Points::from_hundredths(((2 * sum + holders) / (2 * holders)) as i32)
    }
}

/// One player's result in one event.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Placing {
    /// An index in the event's sections. The rank is within the section.
    pub section: usize,
    pub rank: Option<Rank>,
    pub game_points: Points,
    /// What it gives in the series.
    pub points: Points,
    /// It is among the player's best, and so in the total.
    pub counts: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line {
    /// The profile comes from the members' list, or else from the latest event.
    pub profile: Profile,
    pub member: Option<MemberId>,
    /// The results stand in the order of [`Table::events`].
    pub results: Vec<Option<Placing>>,
    pub total: Points,
    /// The values stand in the order of the series' tie-breaks.
    pub tiebreaks: Vec<Points>,
    /// A player with too few events has none.
    pub rank: Option<Rank>,
}

impl Line {
    pub fn attended(&self) -> usize {
        self.results.iter().flatten().count()
    }

    fn add_up(&mut self, series: &Series) {
        let mut results = Vec::from_iter(self.results.iter_mut().flatten());
        // The sort is stable, so of equal results the later is dropped.
        results.order_by_key(|result| Reverse(result.points));
        results
            .iter_mut()
            .skip(series.best.map_or(usize::MAX, usize::from))
            .for_each(|own| own.counts = false);
        self.total = results.iter().filter(|own| own.counts).map(|own| own.points).sum();
        let value = |tiebreak: Tiebreak| {
            let results = self.results.iter().rev().enumerate();
            let terms =
                results.filter_map(|(back, own)| Some(tiebreak.term(own.as_ref()?, back == 0)));
            if tiebreak == Tiebreak::BestResult {
                terms.max().unwrap_or(Points::ZERO)
            } else {
                terms.sum()
            }
        };
        self.tiebreaks = series.applied_tiebreaks().map(value).collect();
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Table {
    /// The events that have results, from the earliest, as indexes in [`Archive::events`].
    pub events: Vec<usize>,
    /// Those of them that are not over.
    pub unfinished: Vec<usize>,
    /// The events that could not be counted, by their names.
    pub absent: Vec<(String, Absence)>,
    /// The minimum attendance, once there have been that many events.
    pub least: Option<usize>,
    /// The best player comes first.
    pub lines: Vec<Line>,
}

impl Table {
    /// A `category` ranks its own players by the points that they have in the whole series.
    pub fn of(
        series: &Series,
        category: Option<&Category>,
        club: &Club,
        archive: &Archive,
    ) -> Table {
        let (mut events, mut absent) = (Vec::new(), Vec::new());
        for chosen in &series.events {
            match archive.find(&chosen.key) {
                Ok(index) => events.push(index),
                Err(absence) => absent.push((chosen.name.clone(), absence)),
            }
        }
        let sections = |index: usize| archive.events()[index].event.events();
        events.sort_unstable();
        events.dedup();
        events.retain(|&index| sections(index).any(|own| own.rounds_begun() > 0));
        let is_open = |&index: &usize| {
            sections(index).any(|own| !own.players.is_empty() && own.stage() != Stage::Finished)
        };
        let least = series.least.map(usize::from).filter(|&least| least <= events.len());

        let mut lines = lines(series, &events, club, archive);
        if let (Some(category), Some(&first)) = (category, events.first()) {
            let year = archive.events()[first].event.day().year;
            lines.retain(|Line { profile: own, .. }| {
                category.has(own, year, own.rating.or(own.national_rating))
            });
        }
        lines.iter_mut().for_each(|line| line.add_up(series));
        rank(&mut lines, least.unwrap_or(0));
        Table {
            unfinished: events.iter().copied().filter(is_open).collect(),
            events,
            absent,
            least,
            lines,
        }
    }
}

/// Everyone's results. A player who is not a member is known by the name.
fn lines(series: &Series, events: &[usize], club: &Club, archive: &Archive) -> Vec<Line> {
    let directory = Directory::of(&club.members);
    let mut people = BTreeMap::<_, Vec<Line>>::new();
    for (column, &index) in events.iter().enumerate() {
        let sections = archive.events()[index].event.events().enumerate();
        for (section, event) in sections.filter(|(_, event)| event.rounds_begun() > 0) {
            let standings = Standings::of(event);
            for own in standings.lines() {
                let sheet = &standings.sheets[own.player];
                let (profile, game_points) = (&event.players[own.player].profile, sheet.points);
                let id = event.players[own.player].id;
                let has_a_game = event.rounds.iter().any(|round| round.board_of(id).is_some());
                if !has_a_game && !sheet.took_part() && game_points == Points::ZERO {
                    continue;
                }
                let member = directory.find(profile);
                let namesakes =
                    people.entry(member.ok_or_else(|| name_key(&profile.name))).or_default();
                let at = line_for(namesakes, profile, column, member.is_some());
                let member = member.filter(|_| at == 0).map(|member| &club.members[member]);
                if at == namesakes.len() {
                    let (results, member) = (vec![None; events.len()], member.map(|own| own.id));
                    namesakes.push(Line {
                        profile: Profile::default(),
                        member,
                        results,
                        total: Points::ZERO,
                        tiebreaks: Vec::new(),
                        rank: None,
                    });
                }
                let for_place = || own.rank.map_or(Points::ZERO, |rank| series.for_rank(rank));
                let points = if series.by_place { for_place() } else { game_points };
                // The members' list keeps no stated age, which a category may need.
                let age = profile.age.or(namesakes[at].profile.age);
                let person = member.map_or(profile, |member| &member.profile);
                namesakes[at].profile = Profile { age, ..person.clone() };
                namesakes[at].results[column] =
                    Some(Placing { section, rank: own.rank, game_points, points, counts: true });
            }
        }
    }
    people.into_values().flatten().collect()
}

/// The index of the player's line among those of that name, or their number if none fits. Two of one
/// name in the same event are two people.
fn line_for(namesakes: &[Line], player: &Profile, column: usize, is_member: bool) -> usize {
    let free = namesakes.iter().enumerate().filter(|(_, line)| line.results[column].is_none());
    let fitting = free.filter_map(|(at, line)| {
        let fit = if is_member { [true; 3] } else { likeness(&line.profile, player)? };
        Some((Reverse(fit), at))
    });
    fitting.min().map_or(namesakes.len(), |(_, at)| at)
}

fn rank(lines: &mut [Line], least: usize) {
    let merit = |line: &Line| (line.attended() >= least, line.total, line.tiebreaks.clone());
    lines.order_by_key(|line| (Reverse(merit(line)), spelling::words(&line.profile.name)));
    let ranks = Rank::down(lines, |a, b| merit(a) == merit(b));
    for (line, rank) in lines.iter_mut().zip(ranks) {
        line.rank = (line.attended() >= least).then_some(rank);
    }
}
