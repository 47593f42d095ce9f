//! Who a player is, and his or her part in one event.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::{BoardIndex, ByeKind, Date, RoundIndex, Title, spelling};

/// An id names one player for good: it is never dealt again, even after a removal. A starting
/// number, in contrast, may change.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, serde::Serialize, serde::Deserialize,
)]
pub struct PlayerId(pub u32);

/// Names a person in the club's list for good. It is drawn by lot, so that two devices do not deal
/// the same one.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, serde::Serialize, serde::Deserialize,
)]
pub struct MemberId(pub u64);

/// One of the two sides of a match between teams.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Side {
    #[default]
    First,
    Second,
}

impl Side {
    pub const BOTH: [Side; 2] = [Side::First, Side::Second];

    pub fn other(self) -> Side {
        Side::BOTH[1 - self as usize]
    }
}

/// What an entry list says about a person.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Profile {
    pub name: String,
    /// FIDE's rating, or the only one that the list gives.
    pub rating: Option<u16>,
    pub title: Option<Title>,
    /// The club, school or team. It is empty if unknown.
    pub club: String,
    /// The team that the player signed up for, where it is not simply the club. It may be empty.
    pub team: String,
    /// The federation's code of three capitals. It is empty if unknown.
    pub federation: String,
    pub fide_id: Option<u64>,
    /// The year of birth.
    pub born: Option<u16>,
    /// The month and the day of birth.
    pub birthday: Option<(u8, u8)>,
    pub sex: Option<Sex>,
    /// The words by which categories pick their players, with commas between.
    pub labels: String,
    /// Elo's K, where the usual one does not hold.
    pub k: Option<u16>,
    /// The age in years, as a sign-up sheet gives it where it has no date of birth.
    pub age: Option<u8>,
    /// The section that the player signed up for. It is empty if unknown.
    pub section: String,
    pub has_paid: bool,
    /// The number in the national federation's list, which may hold letters. It is empty if unknown.
    pub national_id: String,
    pub national_rating: Option<u16>,
    /// Who this is in the club's list, if the player was entered from it.
    pub member: Option<MemberId>,
    /// The club's own rating, as it was when the player was entered.
    pub club_rating: Option<u16>,
    /// The rounds for which a sign-up sheet asks for a half-point bye. Entering the player moves
    /// them to [`Player::leave`], so within an event this is empty.
    pub requested_byes: Vec<RoundIndex>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sex {
    Female,
    Male,
}

/// Which of a player's ratings decides the starting order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum SeedBy {
    #[default]
    FideElseNational,
    NationalElseFide,
    Fide,
    National,
    Higher,
    /// Whoever has no club rating is seeded in the usual way.
    Club,
}

impl SeedBy {
    pub const ALL: [SeedBy; 6] = [
        SeedBy::FideElseNational,
        SeedBy::NationalElseFide,
        SeedBy::Fide,
        SeedBy::National,
        SeedBy::Higher,
        SeedBy::Club,
    ];

    pub fn rating(self, profile: &Profile) -> Option<u16> {
        let (fide, national) = (profile.rating, profile.national_rating);
        match self {
            SeedBy::FideElseNational => fide.or(national),
            SeedBy::NationalElseFide => national.or(fide),
            SeedBy::Fide => fide,
            SeedBy::National => national,
            SeedBy::Higher => fide.max(national),
            SeedBy::Club => profile.club_rating.or(fide).or(national),
        }
    }
}

impl Profile {
    pub const MAX_RATING: u16 = 3999;

    /// A tournament report has eleven columns for the id.
    pub const MAX_FIDE_ID: u64 = 99_999_999_999;

    pub fn birth_date(&self) -> Option<Date> {
        let (month, day) = self.birthday?;
        Date::new(self.born?, month, day)
    }

    /// What stands beside the name: the club, or else the federation.
    pub fn origin(&self) -> &str {
        if self.club.is_empty() { &self.federation } else { &self.club }
    }

    /// The name of the team that the player belongs to in a team event. It is empty if there is none.
    pub fn team_name(&self) -> &str {
        if self.team.trim().is_empty() { self.club.trim() } else { self.team.trim() }
    }

    /// The name for a narrow heading: a long "Surname, Name" becomes the surname alone.
    pub fn short_name(&self) -> &str {
        const ROOM: usize = 16;
        let surname = self.name.split_once(',').map(|(surname, _)| surname.trim());
        surname
            .filter(|surname| !surname.is_empty() && self.name.chars().count() > ROOM)
            .unwrap_or(&self.name)
    }

    pub fn named(name: impl Into<String>) -> Profile {
        Profile { name: name.into(), ..Profile::default() }
    }

    /// A key that is the same for names that differ only in case, punctuation or the order of their words.
    pub fn name_key(&self) -> String {
        let name = self.name.to_lowercase().replace('ё', "е");
        let mut words: Vec<&str> =
            name.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
        words.sort_unstable();
        words.join(" ")
    }

    /// Sorts into FIDE's initial order: by rating, then title, then name (C.04.2, 2.2). Accents do
    /// not count, as FIDE's list has none.
    pub fn seeding(&self, by: SeedBy) -> impl Ord + use<> {
        (Reverse(by.rating(self)), self.title.is_none(), self.title, spelling::folded(&self.name))
    }

    pub fn each_label(&self) -> impl Iterator<Item = &str> {
        self.labels.split(',').map(str::trim).filter(|label| !label.is_empty())
    }

    /// Gives or takes away a label. Labels that differ only in case are the same.
    pub fn set_label(&mut self, label: &str, has_it: bool) {
        let key = label.to_lowercase();
        let mut labels = Vec::from_iter(self.each_label().filter(|own| own.to_lowercase() != key));
        let had_it = labels.len() < self.each_label().count();
        if had_it != has_it {
            labels.extend(has_it.then_some(label));
            self.labels = labels.join(", ");
        }
    }

    /// A key that club-mates share. A player without a club has none.
    pub fn club_key(&self) -> Option<String> {
        (!self.club.is_empty()).then(|| self.club.to_lowercase())
    }
}

/// A person's part in one event.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Player {
    pub id: PlayerId,
    pub profile: Profile,
    /// The side counts only in a match between teams.
    pub side: Side,
    /// A reserve starts a team match without a seat.
    pub reserve: bool,
    /// How many rounds had been published when the player entered.
    pub joined: usize,
    /// The first round that the player misses for good.
    pub withdrawn: Option<RoundIndex>,
    /// The rounds of the games that were open or postponed when the player withdrew from a
    /// fixed schedule. They are forfeited only for as long as the player stays away.
    pub given_up: Vec<RoundIndex>,
    /// The byes asked for in Swiss rounds that are not published yet.
    pub leave: BTreeMap<RoundIndex, ByeKind>,
    /// The table at which the player stays in a Swiss.
    pub table: Option<BoardIndex>,
}

impl Player {
    pub fn new(id: PlayerId, mut profile: Profile) -> Player {
        let leave = profile.requested_byes.drain(..).map(|round| (round, ByeKind::Half)).collect();
        Player {
            id,
            profile,
            side: Side::First,
            reserve: false,
            joined: 0,
            withdrawn: None,
            given_up: Vec::new(),
            leave,
            table: None,
        }
    }

    pub fn name(&self) -> &str {
        &self.profile.name
    }

    /// What the player gets for a round that is still to be paired, if he or she will miss it.
    pub fn absence(&self, round: RoundIndex) -> Option<ByeKind> {
        if self.is_gone_in(round) { Some(ByeKind::Absent) } else { self.leave.get(&round).copied() }
    }

    /// The unpublished rounds in which the player has asked for a half-point bye.
    pub fn requested_byes(&self) -> impl Iterator<Item = RoundIndex> {
        self.leave.iter().filter(|(_, kind)| **kind == ByeKind::Half).map(|(round, _)| *round)
    }

    pub fn is_gone_in(&self, round: RoundIndex) -> bool {
        self.withdrawn.is_some_and(|from| from <= round)
    }
}
