//! What every Swiss method is given, and what it answers.

use crate::matching::Graph;
use crate::model::{ByColour, ByeKind, Colour, Entry, Outcome, Points, Scoring};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entrant {
    /// One entry for each round so far. None is pending: a slow game arrives as a draw.
    pub record: Vec<Entry>,
    /// Whether the player is to be paired in the coming round.
    pub present: bool,
    /// Acceleration, by round from the first to the coming one. Rounds past its end have none.
    pub virtual_points: Vec<Points>,
}

impl Entrant {
    /// An entrant who is present and not accelerated.
    pub fn new(record: Vec<Entry>) -> Entrant {
        Entrant { record, present: true, virtual_points: Vec::new() }
    }

    /// The colours of the games played on the board, the earliest first.
    pub(super) fn colours(&self) -> impl DoubleEndedIterator<Item = Colour> {
        self.record.iter().filter_map(|entry| entry.played()).map(|(_, colour)| colour)
    }

    /// Those met on the board in the rounds `from` this one on. A forfeit is no meeting.
    fn opponents(&self, from: usize) -> impl Iterator<Item = usize> {
        self.record
            .iter()
            .skip(from)
            .filter_map(|entry| entry.played())
            .map(|(opponent, _)| opponent)
    }

    /// How often the player has been the odd one out.
    pub(super) fn allocated_byes(&self) -> usize {
        self.record.iter().filter(|&&entry| entry == Entry::Bye(ByeKind::Allocated)).count()
    }
}

/// A team's scores, which its record alone does not give.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub primary: Points,
    pub secondary: Points,
    /// The primary score before the last round.
    pub previous: Points,
}

/// A Swiss before its next round. Players are named by their index in `entrants`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    /// The entrants stand in starting order.
    pub entrants: Vec<Entrant>,
    pub scoring: Scoring,
    /// Sets of players of whom no two may meet in the coming round.
    pub forbidden: Vec<Vec<usize>>,
    /// Sets of players who should not meet, as far as nobody has to float for it.
    pub avoided: Vec<Vec<usize>>,
    /// One for each entrant where the entrants are teams, and otherwise none.
    pub tallies: Vec<Tally>,
    /// In a Keizer, two may meet again after so many rounds in between.
    pub rematch_gap: Option<usize>,
    /// The number of rounds that was announced. It matters because the last round has rules of its
    /// own.
    pub planned_rounds: usize,
    /// The colour that was drawn before round 1 for the first player of its top board.
    pub initial_colour: Colour,
}

impl Position {
    /// The position before round 1, with classical scoring and White as the initial colour.
    pub fn new(players: usize, planned_rounds: usize) -> Position {
        Position {
            entrants: vec![Entrant::new(Vec::new()); players],
            scoring: Scoring::CLASSICAL,
            forbidden: Vec::new(),
            avoided: Vec::new(),
            tallies: Vec::new(),
            rematch_gap: None,
            planned_rounds,
            initial_colour: Colour::White,
        }
    }

    /// Enters a round for those who were paired in it, asking for each board's result in turn.
    pub fn record(
        &mut self,
        pairing: &Pairing,
        mut result: impl FnMut(ByColour<usize>) -> Outcome,
    ) {
        for &board in &pairing.boards {
            let outcome = result(board);
            for colour in Colour::BOTH {
                let game = Entry::Game { opponent: board[!colour], colour, outcome };
                self.entrants[board[colour]].record.push(game);
            }
        }
        if let Some(player) = pairing.bye {
            self.entrants[player].record.push(Entry::Bye(ByeKind::Allocated));
        }
    }

    pub(super) fn rounds_played(&self) -> usize {
        self.entrants.iter().map(|entrant| entrant.record.len()).max().unwrap_or(0)
    }

    /// The players to be paired, in starting order.
    pub(super) fn present(&self) -> impl Iterator<Item = usize> {
        (0..self.entrants.len()).filter(|&player| self.entrants[player].present)
    }

    pub(super) fn score(&self, player: usize) -> Points {
        self.entrants[player].record.iter().map(|entry| entry.points(&self.scoring)).sum()
    }

    /// The score by which the player is paired in the coming round.
    pub(super) fn pairing_score(&self, player: usize) -> Points {
        let round = self.entrants[player].record.len();
        let score = self.tallies.get(player).map_or_else(|| self.score(player), |own| own.primary);
        score + self.virtual_points(player, round)
    }

    pub(super) fn virtual_points(&self, player: usize, round: usize) -> Points {
        self.entrants[player].virtual_points.get(round).copied().unwrap_or_default()
    }

    pub(super) fn forbids(&self, [a, b]: [usize; 2]) -> bool {
        self.forbidden.iter().any(|set| set.contains(&a) && set.contains(&b))
    }

    /// Joins those who have not met and are not forbidden to. Vertex `i` is `players[i]`; if their
    /// number is odd, one more vertex stands for the bye and is joined to all.
    pub(super) fn possible_games(&self, players: &[usize]) -> Graph {
        self.possible_games_among(players, players.len().next_multiple_of(2))
    }

    /// The same with `order` vertices, of which those after the players are joined to all.
    pub(super) fn possible_games_among(&self, players: &[usize], order: usize) -> Graph {
        self.possible_games_since(players, order, 0)
    }

    /// The same where only the meetings `from` this round on count.
    pub(super) fn possible_games_since(
        &self,
        players: &[usize],
        order: usize,
        from: usize,
    ) -> Graph {
        let mut vertices = vec![None; self.entrants.len()];
        for (vertex, &player) in players.iter().enumerate() {
            vertices[player] = Some(vertex);
        }
        let vertex_of = |player: usize| vertices.get(player).copied().flatten();
        let mut graph = Graph::complete(order);
        for (u, &player) in players.iter().enumerate() {
            self.entrants[player]
                .opponents(from)
                .filter_map(vertex_of)
                .for_each(|v| graph.cut(u, v));
        }
        for set in &self.forbidden {
            graph.separate(&Vec::from_iter(set.iter().copied().filter_map(vertex_of)));
        }
        graph
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Pairing {
    /// The games stand in board order.
    pub boards: Vec<ByColour<usize>>,
    pub bye: Option<usize>,
}

/// The players present cannot be paired within the rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NoPairing;
