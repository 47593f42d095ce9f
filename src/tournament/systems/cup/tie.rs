//! One tie: the games that its results so far call for, and who has won it.

use std::cmp::Ordering;

use super::format::{Decider, Format, Length, MAX_GAMES, Phase};
use crate::model::{ByColour, Colour, Game, Outcome, PlayerId, Points, Scoring};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TieGame {
    pub phase: Phase,
    /// The games of each phase are counted from 0.
    pub number: usize,
    pub game: Game,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// An earlier tie has yet to send one of the players.
    Waiting,
    Playing,
    AwaitsLot,
    Won(PlayerId, Means),
    Level,
    /// Neither player came.
    Void,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Means {
    Score,
    /// The winner drew with Black, which the decider counts as enough.
    Draw,
    Lot,
    Walkover,
}

/// Ties are scored 1, ½, 0 whatever the event's points are.
pub fn score(games: impl IntoIterator<Item = Game>, player: PlayerId) -> Points {
    let points = |game: Game| {
        Some(game.outcome.points(game.players.colour_of(&player)?, &Scoring::CLASSICAL))
    };
    games.into_iter().filter_map(points).sum()
}

/// Everything that a tie depends on.
pub(super) struct Terms<'a> {
    pub format: &'a Format,
    /// Whether the main games are all played even when they can change nothing.
    pub plays_on: bool,
    pub players: [PlayerId; 2],
    /// The games of these two, in order. There may be more than the tie now needs.
    pub known: &'a [Game],
    /// Who has White in the first game of a phase, until a game says otherwise.
    pub opener: &'a dyn Fn(Phase) -> ByColour<PlayerId>,
    pub lot: Option<PlayerId>,
}

impl Terms<'_> {
    pub fn play(&self) -> (Vec<TieGame>, Verdict) {
        let mut all: Vec<TieGame> = Vec::new();
        for (phase, length) in self.format.phases() {
            let known = self.known.get(all.len()..).unwrap_or_default();
            let (games, verdict) = match length {
                Length::Games(count) => self.fixed(phase, count, known),
                Length::FirstTo(wins) => self.open_ended(phase, wins, known),
            };
            all.extend((0..).zip(games).map(|(number, game)| TieGame { phase, number, game }));
            if verdict != Verdict::Level {
                return (all, verdict);
            }
        }
        let verdict = match (self.format.decider, all.last()) {
            (Decider::None, _) => Verdict::Level,
            (Decider::WhiteIsOut | Decider::Armageddon, Some(last)) => {
                Verdict::Won(last.game.players.black, Means::Draw)
            }
            _ => self.lot.map_or(Verdict::AwaitsLot, |winner| Verdict::Won(winner, Means::Lot)),
        };
        (all, verdict)
    }

    /// The game after `games`. One that has a result stays as it was played; otherwise the
    /// colours alternate from the first.
    fn next(&self, phase: Phase, games: &[Game], known: &[Game]) -> Game {
        match (known.get(games.len()), games.last()) {
            (Some(&game), None) => game,
            (Some(&game), _) if !game.is_pending() => game,
            (Some(&game), Some(last)) => Game { players: last.players.reversed(), ..game },
            (None, Some(last)) => Game::pending(last.players.reversed()),
            (None, None) => Game::pending((self.opener)(phase)),
        }
    }

    fn fixed(&self, phase: Phase, count: usize, known: &[Game]) -> (Vec<Game>, Verdict) {
        let mut games = Vec::new();
        (0..count).for_each(|_| games.push(self.next(phase, &games, known)));
        let left = games.iter().filter(|game| game.is_pending()).count();
        let reach = Points::ONE.times(left);
        let [a, b] = self.players.map(|player| score(games.iter().copied(), player));
        let verdict = match (a > b + reach, b > a + reach) {
            (false, false) if left > 0 => Verdict::Playing,
            (false, false) => level(&games),
            (_, second) => Verdict::Won(self.players[usize::from(second)], Means::Score),
        };
        if verdict != Verdict::Playing && !(self.plays_on && phase == Phase::Main) {
            games.truncate(up_to_last_result(games.iter().copied()));
        }
        (games, verdict)
    }

    fn open_ended(&self, phase: Phase, wanted: usize, known: &[Game]) -> (Vec<Game>, Verdict) {
        let entered = up_to_last_result(known.iter().copied());
        let (mut games, mut wins, mut has_gap) = (Vec::new(), [0; 2], false);
        while games.len() < MAX_GAMES && !(has_gap && games.len() >= entered) {
            let game = self.next(phase, &games, known);
            games.push(game);
            has_gap |= game.is_pending();
            let [a, b] = self.players.map(|player| score([game], player));
            if a != b {
                wins[usize::from(b > a)] += 1;
            }
            if let Some(side) = wins.iter().position(|&wins| wins == wanted) {
                return (games, Verdict::Won(self.players[side], Means::Score));
            }
            if !has_gap && level(&games) == Verdict::Void {
                return (games, Verdict::Void);
            }
        }
        let verdict = match wins[0].cmp(&wins[1]) {
            _ if has_gap => Verdict::Playing,
            Ordering::Equal => Verdict::Level,
            lead => Verdict::Won(self.players[usize::from(lead.is_lt())], Means::Score),
        };
        (games, verdict)
    }
}

fn level(games: &[Game]) -> Verdict {
    let nobody_came = games.iter().all(|game| game.outcome == Outcome::Forfeit { winner: None });
    if nobody_came { Verdict::Void } else { Verdict::Level }
}

impl TieGame {
    /// A later game of a phase takes its colours from the one before, until it has a result.
    pub fn may_swap_colours(&self) -> bool {
        self.number == 0 || !self.game.is_pending()
    }

    pub fn colour_of(&self, player: PlayerId) -> Option<Colour> {
        self.game.players.colour_of(&player)
    }
}

/// How many games there are up to the last that has a result.
pub fn up_to_last_result(
    mut games: impl DoubleEndedIterator<Item = Game> + ExactSizeIterator,
) -> usize {
    games.rposition(|game| !game.is_pending()).map_or(0, |last| last + 1)
}
