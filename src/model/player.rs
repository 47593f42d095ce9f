/// Names a player for good. A pairing number is a place in the starting order, and may change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct PlayerId(pub u32);

/// One of the two sides of a team match.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Team {
    #[default]
    First,
    Second,
}

impl Team {
    pub const BOTH: [Team; 2] = [Team::First, Team::Second];

    pub fn other(self) -> Team {
        Team::BOTH[1 - self as usize]
    }
}

/// What an entry list says about a person.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Profile {
    pub name: String,
    pub rating: Option<u16>,
    /// Club, school or federation; empty if unknown.
    pub club: String,
}

impl Profile {
    pub const MAX_RATING: u16 = 3999;

    pub fn named(name: impl Into<String>) -> Profile {
        Profile { name: name.into(), ..Profile::default() }
    }
}

/// A person's part in one event.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Player {
    pub id: PlayerId,
    pub profile: Profile,
    /// Counts in team matches only.
    pub team: Team,
    /// Starts a team match without a seat.
    pub reserve: bool,
    pub withdrawn: bool,
}

impl Player {
    pub fn new(id: PlayerId, profile: Profile) -> Player {
        Player { id, profile, team: Team::First, reserve: false, withdrawn: false }
    }
}
