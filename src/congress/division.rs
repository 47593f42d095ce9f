//! The ways to split one list into sections.

use std::cmp::Reverse;

use super::Part;
use crate::model::ranking::Category;
use crate::model::{Player, PlayerId};
use crate::sorting::Sort;
use crate::tournament::Tournament;
use crate::tournament::listing::Field;
use crate::tournament::systems::{Kind, RoundRobin, Swiss, System};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Division {
    Column(Field),
    /// Each limit makes a section of those who are rated under it. The unrated count as 0.
    Ratings(Vec<u16>),
    /// Each limit makes a section of those who are under that age on 1 January of the year.
    Ages {
        limits: Vec<u16>,
        year: u16,
    },
    /// Groups of this many, from the highest rating down.
    Groups(usize),
    /// This many round robins of equal strength.
    Snake(usize),
    Quads,
    /// This many sections, with all the players in the first.
    ByHand(usize),
}

/// What a section is called until the organiser renames it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Label {
    /// What its players have in the column.
    Value(String),
    /// Those who have nothing in the column.
    Others,
    Open,
    Under(u16),
    /// Groups and quads are counted from 1.
    Group(usize),
    Quad(usize),
    /// The letters are counted from 0, which is A.
    Lettered(usize),
    /// Those who are left over from the quads.
    Swiss,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Group {
    pub label: Label,
    pub players: Vec<PlayerId>,
    pub system: Option<System>,
}

impl Group {
    pub fn named(self, name: String) -> Part {
        Part { name, players: self.players, system: self.system }
    }

    /// The system that the group will play, unless it is simply the one that the `whole` list has.
    pub fn own_kind(&self, whole: &Tournament) -> Option<Kind> {
        let size = self.players.len();
        let is_suggested = whole.is_system_open && !whole.system.kind().has_teams() && size > 1;
        self.system.as_ref().map(System::kind).or(is_suggested.then(|| Kind::suggested(size)))
    }
}

const QUAD: usize = 4;

impl Division {
    /// The most groups that have a letter.
    pub const MAX_GROUPS: usize = 26;

    /// Groups of four to seven, as many as fill a bracket.
    pub fn usual_groups(field: usize) -> usize {
        1 << (field / 4).clamp(2, 16).ilog2()
    }

    /// The columns that would make more than one section.
    pub fn columns(event: &Tournament) -> Vec<Field> {
        let fields = [Field::Section, Field::Labels, Field::Club, Field::Federation, Field::Sex];
        fields.into_iter().filter(|&field| by_column(event, field).len() > 1).collect()
    }

    /// Every player is in one of the groups, and none is empty unless it is to be filled by hand.
    pub fn groups(&self, event: &Tournament) -> Vec<Group> {
        let mut groups = match self {
            &Division::ByHand(count) => {
                let players = event.players.iter().map(|player| player.id).collect();
                let first = Group { players, ..empty(Label::Group(1)) };
                return [first]
                    .into_iter()
                    .chain((2..=count).map(Label::Group).map(empty))
                    .collect();
            }
            Division::Column(field) => by_column(event, *field),
            Division::Ratings(limits) => by_limits(event, limits, |player, limit| {
                event.rating(&player.profile).unwrap_or(0) < limit
            }),
            Division::Ages { limits, year } => by_limits(event, limits, |player, limit| {
                Category { under: Some(limit), ..Category::default() }.has(
                    &player.profile,
                    *year,
                    None,
                )
            }),
            // A few left over join the last group, and at least half a group make their own.
            &Division::Groups(size) => {
                let size = size.max(2);
                by_rating(event, size, size.div_ceil(2).max(3), |number, players| {
                    (Label::Group(number), Kind::suggested(players).for_field(players))
                })
            }
            &Division::Snake(count) => {
                let mut players = Vec::from_iter(event.players.iter());
                // Those who have not come are dealt last, so that the others stay balanced.
                players.order_by_key(|own| {
                    (own.is_gone_in(event.next_round()), own.profile.seeding(event.seed_by))
                });
                let group = |(at, seeds): (usize, Vec<usize>)| Group {
                    label: Label::Lettered(at),
                    players: seeds.into_iter().map(|seed| players[seed].id).collect(),
                    system: Some(System::RoundRobin(RoundRobin::default())),
                };
                snake(players.len(), count).into_iter().enumerate().map(group).collect()
            }
            // US Chess rule 30G: those left over play a Swiss of three rounds with the last four.
            Division::Quads => by_rating(event, QUAD, QUAD, |number, players| match players {
                ..=QUAD => (Label::Quad(number), System::RoundRobin(RoundRobin::quad())),
                _ => {
                    (Label::Swiss, System::Swiss(Swiss { rounds: 3, ..Swiss::for_field(players) }))
                }
            }),
        };
        groups.retain(|group| !group.players.is_empty());
        groups
    }
}

/// Deals the seeds of a `field`, counted from 0, from the first group to the last, then back, and so on.
pub fn snake(field: usize, groups: usize) -> Vec<Vec<usize>> {
    let groups = groups.max(1);
    let group_of = |seed: usize| (seed % (2 * groups)).min(2 * groups - 1 - seed % (2 * groups));
    (0..groups).map(|group| (0..field).filter(|&seed| group_of(seed) == group).collect()).collect()
}

fn empty(label: Label) -> Group {
    Group { label, players: Vec::new(), system: None }
}

/// The strongest section comes first, as it does in a hall.
fn by_column(event: &Tournament, field: Field) -> Vec<Group> {
    let key = |text: &str| String::from_iter(text.to_lowercase().split_whitespace());
    let mut groups = std::collections::BTreeMap::new();
    for player in event.players.iter() {
        let text = field.text(player);
        let label = match text.trim() {
            "" => Label::Others,
            value => Label::Value(value.to_owned()),
        };
        groups.entry(key(&text)).or_insert_with(|| empty(label)).players.push(player.id);
    }
    let best = |group: &Group| {
        group.players.iter().filter_map(|&id| event.rating(&event.player(id)?.profile)).max()
    };
    let mut groups = Vec::from_iter(groups.into_values());
    // Among names that differ by a number, the shorter has the lower one: U8 comes before U10.
    let length = |group: &Group| if let Label::Value(text) = &group.label { text.len() } else { 0 };
    groups.order_by_key(|own| (own.label == Label::Others, Reverse(best(own)), length(own)));
    groups
}

/// A player goes to the lowest limit that he or she is under, or else to the open section.
fn by_limits(
    event: &Tournament,
    limits: &[u16],
    is_under: impl Fn(&Player, u16) -> bool,
) -> Vec<Group> {
    let mut limits = limits.to_vec();
    limits.sort_unstable_by_key(|&limit| Reverse(limit));
    let labels = [Label::Open].into_iter().chain(limits.iter().map(|&limit| Label::Under(limit)));
    let mut groups = Vec::from_iter(labels.map(empty));
    for player in event.players.iter() {
        let lowest = limits.iter().rposition(|&limit| is_under(player, limit));
        groups[lowest.map_or(0, |at| at + 1)].players.push(player.id);
    }
    groups
}

/// Fewer than `least` make no group of their own. Those who have not come take no seat, and wait
/// in the last group.
fn by_rating(
    event: &Tournament,
    size: usize,
    least: usize,
    describe: impl Fn(usize, usize) -> (Label, System),
) -> Vec<Group> {
    let mut players = Vec::from_iter(event.players.iter());
    players.order_by_key(|player| player.profile.seeding(event.seed_by));
    let (present, missing): (Vec<&Player>, Vec<&Player>) =
        players.into_iter().partition(|player| !player.is_gone_in(event.next_round()));
    let count = (present.len() / size + usize::from(present.len() % size >= least)).max(1);
    let group = |index: usize| {
        let is_last = index + 1 == count;
        let seated =
            &present[index * size..if is_last { present.len() } else { (index + 1) * size }];
        let (label, system) = describe(index + 1, seated.len());
        let players = seated.iter().chain(missing.iter().filter(|_| is_last));
        Group { label, players: players.map(|player| player.id).collect(), system: Some(system) }
    };
    (0..count).map(group).collect()
}
