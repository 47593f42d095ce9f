//! Whether what a reader found makes sense as a tournament. It knows no format, and changes
//! nothing: it raises doubts, and the user may accept the mend that comes with one.

mod alike;
mod mend;
mod non_player;

use std::collections::{BTreeMap, BTreeSet};

pub(super) use mend::bye_for;
pub use mend::{Mend, mend_event, mend_list};
pub use non_player::NonPlayer;
pub(super) use non_player::is_stand_in;

use crate::model::{ByColour, ByeKind, PlayerId, Profile, RoundIndex};
use crate::tournament::Tournament;

/// A player whom a doubt is about. In a list, the id is the number in it, from 1.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Named {
    pub id: PlayerId,
    pub name: String,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Doubt {
    NotAPlayer(Named, NonPlayer),
    /// Two who may be one person. The first has at least as many games.
    Alike([Named; 2]),
    /// If they never share a round, they may be one person.
    SharedId {
        fide_id: u64,
        players: [Named; 2],
        share_a_round: bool,
    },
    /// The round is as the file numbers it.
    TwiceInRound {
        name: String,
        round: usize,
    },
    /// The names of players whose lines seem to have lost their games.
    NoGames(Vec<String>),
}

impl Doubt {
    pub fn mend(&self) -> Option<Mend> {
        match self {
            Doubt::NotAPlayer(player, _) => Some(Mend::LeaveOut(player.id.0)),
            Doubt::Alike([kept, other])
            | Doubt::SharedId { players: [kept, other], share_a_round: false, .. } => {
                Some(Mend::Merge { kept: kept.id.0, other: other.id.0 })
            }
            Doubt::SharedId { .. } | Doubt::TwiceInRound { .. } | Doubt::NoGames(_) => None,
        }
    }
}

struct Entrant<'a> {
    id: PlayerId,
    profile: &'a Profile,
    /// The rounds, in order, in which the player has a game or a bye with points.
    rounds: Vec<RoundIndex>,
}

impl Entrant<'_> {
    fn named(&self) -> Named {
        Named { id: self.id, name: self.profile.name.clone() }
    }

    fn shared_round(&self, other: &Entrant) -> Option<RoundIndex> {
        self.rounds.iter().copied().find(|round| other.rounds.binary_search(round).is_ok())
    }

    /// The two, with the one who has played more first.
    fn with(&self, other: &Entrant) -> [Named; 2] {
        let pair =
            if other.rounds.len() > self.rounds.len() { [other, self] } else { [self, other] };
        pair.map(Entrant::named)
    }
}

/// A name that is simply repeated raises no doubt here, since the reader of lists reports it.
pub fn of_list(profiles: &[Profile]) -> Vec<Doubt> {
    let entrant = |(id, profile)| Entrant { id: PlayerId(id), profile, rounds: Vec::new() };
    let mut doubts = of_entrants(&Vec::from_iter((1..).zip(profiles).map(entrant)));
    let key = |player: &Named| profiles[player.id.0 as usize - 1].name_key();
    doubts.retain(|doubt| !matches!(doubt, Doubt::Alike([a, b]) if key(a) == key(b)));
    doubts
}

pub fn of_event(event: &Tournament) -> Vec<Doubt> {
    let mut entrants = Vec::from_iter(event.players.iter().map(|player| Entrant {
        id: player.id,
        profile: &player.profile,
        rounds: Vec::new(),
    }));
    for (number, round) in event.indexed_rounds() {
        let seated = round.games.iter().flat_map(|game| [game.players.white, game.players.black]);
        let byes = round.byes.iter().filter(|bye| is_earned(bye.kind)).map(|bye| bye.player);
        for index in seated.chain(byes).filter_map(|id| event.index_of(id)) {
            entrants[index].rounds.push(number);
        }
    }
    let mut doubts = of_entrants(&entrants);
    doubts.extend(without_games(&entrants));
    doubts
}

fn is_earned(bye: ByeKind) -> bool {
    !matches!(bye, ByeKind::Absent | ByeKind::Rest)
}

fn of_entrants(entrants: &[Entrant]) -> Vec<Doubt> {
    let (mut doubts, mut people) = (Vec::new(), Vec::new());
    for entrant in entrants {
        match NonPlayer::of(entrant.profile) {
            Some(kind) => doubts.push(Doubt::NotAPlayer(entrant.named(), kind)),
            None => people.push(entrant),
        }
    }
    doubts.extend(shared_ids(&people));
    doubts.extend(alike::doubts(&people));
    doubts
}

fn shared_ids(people: &[&Entrant]) -> Vec<Doubt> {
    let mut holders = BTreeMap::new();
    let doubts = people.iter().filter_map(|&entrant| {
        let fide_id = entrant.profile.fide_id?;
        let first: &Entrant = holders.entry(fide_id).or_insert(entrant);
        (first.id != entrant.id).then(|| Doubt::SharedId {
            fide_id,
            players: first.with(entrant),
            share_a_round: first.shared_round(entrant).is_some(),
        })
    });
    doubts.collect()
}

/// A few entrants never come, in any event. It is suspect when most have no game although some
/// have, or when the name of one ends in figures, as if it had swallowed the results.
fn without_games(entrants: &[Entrant]) -> Option<Doubt> {
    let idle = Vec::from_iter(entrants.iter().filter(|entrant| entrant.rounds.is_empty()));
    let are_most = 2 * idle.len() > entrants.len() && idle.len() < entrants.len();
    let is_figure = |word: &&str| word.parse::<f64>().is_ok();
    let has_figures = |name: &str| name.split(' ').filter(is_figure).count() > 2;
    let names = idle.iter().map(|entrant| &entrant.profile.name);
    let names = Vec::from_iter(names.filter(|name| are_most || has_figures(name)).cloned());
    (!names.is_empty()).then_some(Doubt::NoGames(names))
}

/// Those who have two opponents under one number of a round, each at the first such round. An event
/// cannot hold that, so a reader asks before it builds one. A missing opponent is a bye, and an id
/// is a number in `profiles`, from 1.
pub(super) fn seated_twice(
    profiles: &[Profile],
    games: impl Iterator<Item = (usize, ByColour<Option<PlayerId>>)>,
) -> Vec<Doubt> {
    let (mut opponents, mut named, mut doubts) = (BTreeMap::new(), BTreeSet::new(), Vec::new());
    for (round, ByColour { white, black }) in games {
        for (player, opponent) in [(white, black), (black, white)] {
            let Some(player) = player else { continue };
            if *opponents.entry((round, player)).or_insert(opponent) != opponent
                && named.insert(player)
            {
                let name = profiles[player.0 as usize - 1].name.clone();
                doubts.push(Doubt::TwiceInRound { name, round });
            }
        }
    }
    doubts
}
