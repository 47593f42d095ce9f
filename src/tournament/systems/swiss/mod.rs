//! A Swiss or a Keizer: each round is paired from the results so far, and is a draft until it is published.

mod acceleration;
mod act;
mod advice;
mod attendance;
pub(in crate::tournament) mod basis;
mod breach;
mod desk;
pub mod keizer;
mod latecomer;
mod pairing;
mod seating;
mod situation;
mod two_games;
mod warning;

use std::ops::Range;
use std::sync::Arc;

pub use acceleration::Boost;
pub use act::Act;
pub use advice::TooManyRounds;
pub use attendance::{Arrival, Attendance};
pub use basis::{Basis, Seat};
pub use breach::Breach;
pub use desk::Desk;
pub use keizer::Keizer;
pub use pairing::{Explanation, Question, Scope};
pub use seating::{Move, NoSuchTable, typed_table};
pub use situation::Situation;
pub use warning::Warning;

use super::{Competitors, Cost, Numbering, Rules, Shape, System};
use crate::model::{Colour, Player, PlayerId, Round, RoundIndex};
use crate::pairing::swiss::{self, Method};
use crate::sorting::Sort;
use crate::tournament::{Facts, Refusal, Tournament, check};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Swiss {
    pub rounds: usize,
    pub method: Method,
    pub numbering: Numbering,
    /// The first player's colour on the top board of round 1. If none is given, a lot decides.
    pub initial_colour: Option<Colour>,
    /// Whether `boosts` follow the Baku method.
    pub baku: bool,
    pub boosts: Vec<Boost>,
    pub forbidden: Vec<Forbidden>,
    /// Club-mates do not meet in the first `apart_rounds`.
    pub clubs_apart: bool,
    pub apart_rounds: usize,
    /// Wherever club-mates may meet, they do so only if somebody would have to float otherwise.
    pub clubs_apart_where_possible: bool,
    /// Each pairing plays twice. The second games are the next round, and `rounds` counts both.
    pub two_games: bool,
    /// These rules matter only if the method is Keizer's.
    pub keizer: Keizer,
    pub draft: Option<Draft>,
    /// The last round for which check-in was opened.
    pub check_in: Option<RoundIndex>,
}

/// Players of whom no two may meet in these rounds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Forbidden {
    pub players: Vec<PlayerId>,
    pub rounds: Range<usize>,
}

/// The next round before it is published. Standings and tables know nothing of it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Draft {
    /// The games and the allocated bye. Absences join it on publication.
    pub round: Arc<Round>,
    /// How often the lot was drawn again.
    pub attempt: u32,
    /// Something that pairings depend on has changed since it was made.
    pub is_stale: bool,
}

impl Swiss {
    pub const MAX_ROUNDS: usize = 99;

    /// Enough rounds to find a winner and one or two more, but no more than are sure to pair.
    pub fn for_field(players: usize) -> Swiss {
        let usual = match players {
            0..=32 => 5,
            33..=96 => 7,
            _ => 9,
        };
        Swiss {
            rounds: if players < 2 { usual } else { usual.min(swiss::safe_rounds(players)) },
            method: Method::Dutch,
            numbering: Numbering::Rating,
            initial_colour: None,
            baku: false,
            boosts: Vec::new(),
            forbidden: Vec::new(),
            clubs_apart: false,
            apart_rounds: Swiss::MAX_ROUNDS,
            clubs_apart_where_possible: false,
            two_games: false,
            keizer: Keizer::default(),
            draft: None,
            check_in: None,
        }
    }

    /// A Keizer goes on until the organiser ends the season.
    pub fn keizer() -> Swiss {
        Swiss { method: Method::Keizer, rounds: Swiss::MAX_ROUNDS, ..Swiss::for_field(0) }
    }

    pub fn is_keizer(&self) -> bool {
        self.method == Method::Keizer
    }

    pub fn is_open_ended(&self) -> bool {
        self.is_keizer() && self.rounds == Swiss::MAX_ROUNDS
    }

    /// How many games each pairing plays.
    pub fn games(&self) -> usize {
        1 + usize::from(self.two_games)
    }

    /// The players are paired as often as before.
    pub fn set_two_games(&mut self, two_games: bool) {
        let pairings = self.rounds / self.games();
        self.two_games = two_games;
        self.rounds = pairings.min(Swiss::MAX_ROUNDS / self.games()) * self.games();
        self.baku &= !two_games;
    }

    /// Changes the method, and with it the numbering: the lot's first round is 1–2, 3–4, which
    /// by rating would set the two best against each other.
    pub fn set_method(&mut self, method: Method) {
        self.method = method;
        self.baku &= method == Method::Dutch;
        self.set_two_games(self.two_games && method == Method::Dutch);
        if self.numbering != Numbering::Hand {
            self.numbering = self.numberings()[0];
        }
    }

    pub fn keeps_clubs_apart_in(&self, round: RoundIndex) -> bool {
        self.clubs_apart && round.index() < self.apart_rounds
    }

    pub(super) fn may_become(&self, other: &Swiss, event: &Tournament) -> bool {
        let announced =
            |rules: &Swiss| (rules.method, rules.initial_colour, rules.baku, rules.two_games);
        (self.numbering, &self.draft, &self.boosts)
            == (other.numbering, &other.draft, &other.boosts)
            && (event.rounds.is_empty() || announced(self) == announced(other))
    }

    /// C.04.2, 2.3 to 2.5: a latecomer gets his or her rightful number in any round, but a
    /// corrected rating counts only until round 4 is paired.
    fn renumber(&self, before: &Tournament, facts: &mut Facts) {
        if self.numbering != Numbering::Rating || facts.players == before.players {
            return;
        }
        let by = facts.seed_by;
        // A withdrawal or a bye moves nobody, even in a list that was numbered by other rules.
        let is_unmoved = |(new, old): (&Player, &Player)| {
            new.profile == old.profile || new.profile.seeding(by) == old.profile.seeding(by)
        };
        if facts.players.len() == before.players.len()
            && facts.players.iter().zip(before.players.iter()).all(is_unmoved)
        {
            return;
        }
        if facts.rounds.len() < 4 {
            return facts.players_mut().order_by_key(|player| player.profile.seeding(by));
        }
        let players = facts.players_mut();
        for late in players.split_off(before.players.len().min(players.len())) {
            let seeding = late.profile.seeding(by);
            let index = players.iter().position(|player| player.profile.seeding(by) > seeding);
            players.insert(index.unwrap_or(players.len()), late);
        }
    }

    fn forget(&mut self, id: PlayerId) {
        let sets = self.forbidden.iter_mut().map(|set| &mut set.players);
        for players in sets.chain(self.boosts.iter_mut().map(|boost| &mut boost.players)) {
            players.retain(|player| *player != id);
        }
        self.forbidden.retain(|set| set.players.len() > 1);
    }
}

impl Rules for Swiss {
    fn shape(&self) -> Shape<'_> {
        Shape::RoundByRound(self)
    }

    fn competitors(&self) -> Competitors<'_> {
        Competitors::Individuals
    }

    fn cost(&self, players: &[Player]) -> Cost {
        Cost { rounds: self.rounds, games: players.len() / 2 * self.rounds }
    }

    fn admits(&self, players: &[Player]) -> Result<(), Refusal> {
        match players.len() {
            0 | 1 => Err(Refusal::TooFewPlayers),
            count if self.is_keizer() && count > keizer::MAX_PLAYERS => {
                Err(Refusal::TooManyPlayers { limit: keizer::MAX_PLAYERS })
            }
            _ => Ok(()),
        }
    }

    fn check(&self, event: &Tournament) -> Result<(), Refusal> {
        let paired = event.rounds.len() + usize::from(self.draft.is_some());
        let (least, limit) = (paired.max(1), Swiss::MAX_ROUNDS);
        if !(least..=limit).contains(&self.rounds) {
            return Err(Refusal::RoundsOutOfRange { least, limit });
        }
        self.keizer.check()?;
        if self.is_keizer() && event.has_started() && event.players.len() > keizer::MAX_PLAYERS {
            return Err(Refusal::TooManyPlayers { limit: keizer::MAX_PLAYERS });
        }
        if self.two_games {
            two_games::check(self, event)?;
        }
        if self.baku && !acceleration::suits_baku(&event.scoring) {
            return Err(Refusal::ScoringRulesOutBaku);
        }
        if let Some(draft) = &self.draft {
            event.after_start()?;
            check::seated_once(event, &draft.round, event.next_round())?;
        }
        let sets = self.forbidden.iter().map(|set| &set.players);
        let mut named = sets.chain(self.boosts.iter().map(|boost| &boost.players)).flatten();
        named.try_for_each(|id| event.find(*id).map(drop))
    }

    fn numberings(&self) -> &'static [Numbering] {
        match self.method {
            Method::Dutch | Method::Keizer | Method::Teams(_) => {
                &[Numbering::Rating, Numbering::Lot, Numbering::Hand]
            }
            Method::Lot => &[Numbering::Lot, Numbering::Hand],
        }
    }

    fn numbering(&self) -> Numbering {
        self.numbering
    }

    fn set_numbering(&mut self, numbering: Numbering) {
        self.numbering = numbering;
    }

    fn opening(&self, _event: &Tournament) -> Result<Vec<Round>, Refusal> {
        Ok(Vec::new())
    }

    fn reset(&mut self) {
        self.draft = None;
        self.check_in = None;
        if self.is_keizer() {
            self.rounds = Swiss::MAX_ROUNDS;
        }
    }

    fn settle(&self, before: &Tournament, mut facts: Facts) -> Result<Facts, Refusal> {
        let mut rules = self.clone();
        let (was, is) = (before.players.len(), facts.players.len());
        if is < was {
            let stayed =
                std::collections::BTreeSet::from_iter(facts.players.iter().map(|player| player.id));
            before
                .players
                .iter()
                .filter(|p| !stayed.contains(&p.id))
                .for_each(|p| rules.forget(p.id));
        }
        if facts.started {
            self.renumber(before, &mut facts);
        } else if is != was && self.rounds == Swiss::for_field(was).rounds * self.games() {
            // The usual number of rounds follows the field, until the organiser chooses one.
            rules.rounds = Swiss::for_field(is).rounds * self.games();
        }
        if self.two_games {
            two_games::extend_leave(&mut facts);
        }
        rules.boosts = acceleration::boosts(&rules, before, &facts);
        if let Some(draft) = &mut rules.draft {
            attendance::unseat_the_absent(draft, &facts);
        }
        facts.system = System::Swiss(rules);
        Ok(facts)
    }
}
