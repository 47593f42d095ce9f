//! A bracket as the results so far leave it: its ties, and the rounds in which they are played.

use std::collections::BTreeMap;

use super::{Phase, Slot, Source, TieGame, Verdict};
use crate::model::{BoardIndex, Game, PlayerId, Round, RoundIndex};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seat {
    /// Its tie is not over yet.
    Open,
    /// Nobody came through.
    Empty,
    Taken(PlayerId),
}

impl Seat {
    pub fn player(self) -> Option<PlayerId> {
        if let Seat::Taken(player) = self { Some(player) } else { None }
    }
}

/// An id names the tie between two players, also while a correction has cut it off. If another
/// player comes through to its slot, it is another tie. An id is never dealt again.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct TieId(pub u32);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tie {
    /// A tie has an id once both its players are known.
    pub id: Option<TieId>,
    pub slot: Slot,
    pub seats: [Seat; 2],
    pub games: Vec<TieGame>,
    pub verdict: Verdict,
}

/// One sitting in the hall, which is one round of the event.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Session {
    pub level: usize,
    pub phase: Phase,
    pub number: usize,
}

impl Tie {
    pub fn players(&self) -> impl Iterator<Item = PlayerId> + use<> {
        self.seats.into_iter().filter_map(Seat::player)
    }

    /// The two players, once both are known, the lower id first.
    pub fn pair(&self) -> Option<[PlayerId; 2]> {
        let (a, b) = (self.seats[0].player()?, self.seats[1].player()?);
        Some([a.min(b), a.max(b)])
    }

    pub fn is_over(&self) -> bool {
        matches!(self.verdict, Verdict::Won(..) | Verdict::Level | Verdict::Void)
    }

    pub fn winner(&self) -> Option<PlayerId> {
        if let Verdict::Won(winner, _) = self.verdict { Some(winner) } else { None }
    }

    pub fn loser(&self) -> Option<PlayerId> {
        self.winner().and_then(|winner| self.players().find(|&player| player != winner))
    }

    /// The first game that is still to be played.
    pub fn next_game(&self) -> Option<&TieGame> {
        self.games.iter().find(|game| game.game.is_pending())
    }

    pub fn session(&self, game: &TieGame) -> Session {
        Session { level: self.slot.level, phase: game.phase, number: game.number }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cup {
    /// Each tie stands after those that feed it.
    pub ties: Vec<Tie>,
    /// The index of the final.
    pub last: usize,
    /// Games that no tie needs now, each after its level if the cup is a double elimination.
    pub unused: Vec<(usize, Game)>,
}

impl Cup {
    pub fn tie(&self, id: TieId) -> Option<&Tie> {
        self.ties.iter().find(|tie| tie.id == Some(id))
    }

    /// The first sitting of level 2 is called `2`, and the later ones `2.2`, `2.3` and so on.
    pub fn round_labels(&self) -> Vec<String> {
        let levels = Vec::from_iter(self.sessions().into_keys().map(|session| session.level + 1));
        let sittings = levels.chunk_by(|a, b| a == b).flat_map(|same| same.iter().zip(1..));
        let label = |(level, sitting): (&usize, usize)| match sitting {
            1 => level.to_string(),
            _ => format!("{level}.{sitting}"),
        };
        sittings.map(label).collect()
    }

    /// The event's rounds, each with its sitting.
    pub fn sessions(&self) -> BTreeMap<Session, Round> {
        let mut sessions: BTreeMap<Session, Round> = BTreeMap::new();
        for tie in &self.ties {
            for game in &tie.games {
                sessions.entry(tie.session(game)).or_default().games.push(game.game);
            }
        }
        sessions
    }

    /// The round and the board of each of a tie's games.
    pub fn addresses(&self, tie: &Tie) -> Vec<(RoundIndex, BoardIndex)> {
        let sessions = self.sessions();
        let address = |game: &TieGame| {
            let (round, (_, seating)) =
                sessions.iter().enumerate().find(|(_, (at, _))| **at == tie.session(game))?;
            Some((
                RoundIndex::new(round),
                seating.boards().find(|(_, other)| **other == game.game)?.0,
            ))
        };
        tie.games.iter().filter_map(address).collect()
    }

    /// The table of each board of a round. A tie keeps its table whatever the others do.
    pub fn tables(&self, round: RoundIndex) -> Vec<BoardIndex> {
        let Some(session) = self.sessions().into_keys().nth(round.index()) else {
            return Vec::new();
        };
        let ties = self.ties.iter().filter(|tie| tie.slot.level == session.level).enumerate();
        ties.filter(|(_, tie)| tie.games.iter().any(|game| tie.session(game) == session))
            .map(|(table, _)| BoardIndex::new(table))
            .collect()
    }

    /// Those who go past a round without a tie in it.
    pub fn resting(&self, round: RoundIndex) -> Vec<PlayerId> {
        let level = self.sessions().into_keys().nth(round.index()).map(|session| session.level);
        let later =
            self.ties.iter().filter(|tie| level.is_some_and(|level| tie.slot.level > level));
        let entering =
            |source| if let Source::Player(player) = source { Some(player) } else { None };
        later.flat_map(|tie| tie.slot.sources).filter_map(entering).collect()
    }

    pub fn champion(&self) -> Option<PlayerId> {
        self.ties[self.last].winner()
    }

    pub fn is_over(&self) -> bool {
        self.ties.iter().all(Tie::is_over)
    }
}
