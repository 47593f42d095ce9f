//! The players of a round under the conditions C1 to C5: who may meet, and who may have the bye.
//!
//! Here and in the search a player is named by rank, from 0.

use std::ops::Range;

use super::player::Player;
use crate::matching::{Edge, Graph, Matching, VertexSet};
use crate::model::{Colour, Points};
use crate::pairing::swiss::{NoPairing, Position};

pub struct Field<'a> {
    pub position: &'a Position,
    pub players: Vec<Player>,
    /// C5: the lowest score that can have the bye, if the field is odd.
    pub bye_score: Option<Points>,
    /// Two players who may meet only each other.
    forced: Option<Edge>,
    /// All the players, and then the bye if there is one.
    graph: Graph,
    /// C4: a way to pair all who are still unpaired.
    completion: Matching,
}

impl<'a> Field<'a> {
    /// `forced` names two entrants who must meet.
    pub fn new(position: &'a Position, forced: Option<[usize; 2]>) -> Result<Self, NoPairing> {
        let players = Player::ranking(position);
        let rank = |entrant| players.iter().position(|it| it.entrant == entrant).ok_or(NoPairing);
        let forced = forced.map(|[a, b]| Ok((rank(a)?, rank(b)?))).transpose()?;
        let (graph, completion) = (Graph::empty(0), Matching::new(0, VertexSet::empty(0)));
        let mut field = Field { position, players, bye_score: None, forced, graph, completion };

        let everyone = Vec::from_iter(0..field.players.len());
        field.graph = field.games(&everyone, everyone.len() % 2);
        if everyone.len() % 2 == 1 {
            field.bye_score = Some(field.lowest_bye_score()?);
            field.graph.confine(everyone.len(), &field.bye_takers(&everyone));
        }
        field.completion = Matching::maximum(&field.graph);
        if field.completion.is_perfect() { Ok(field) } else { Err(NoPairing) }
    }

    /// The ranks of those who share the score of the player at `start`; none if that is the end.
    pub fn scoregroup(&self, start: usize) -> Range<usize> {
        let rest = &self.players[start..];
        start..start + rest.partition_point(|player| player.score == rest[0].score)
    }

    /// C1 and C3, and forbidden pairs. Vertex `i` is `ranks[i]`; `extra` more are joined to all.
    pub fn games(&self, ranks: &[usize], extra: usize) -> Graph {
        let entrants: Vec<_> = ranks.iter().map(|&rank| self.players[rank].entrant).collect();
        let mut graph = self.position.possible_games_among(&entrants, ranks.len() + extra);
        for colour in Colour::BOTH {
            let needs = |&i: &usize| self.players[ranks[i]].required_colour() == Some(colour);
            graph.separate(&Vec::from_iter((0..ranks.len()).filter(needs)));
        }
        let vertex = |rank| ranks.iter().position(|&other| other == rank);
        for (a, b) in self.forced.into_iter().flat_map(|(a, b)| [(a, b), (b, a)]) {
            if let Some(a) = vertex(a) {
                // A partner who is not among `ranks` is one of those for whom the extras stand.
                let partners = vertex(b).map_or(ranks.len()..graph.order(), |b| b..b + 1);
                graph.confine(a, &VertexSet::range(graph.order(), partners));
            }
        }
        graph
    }

    /// C2 and C5: the vertices that may have the bye, in a graph of `ranks` and the bye.
    pub fn bye_takers(&self, ranks: &[usize]) -> VertexSet {
        let takes = |player: &Player| player.may_have_bye && Some(player.score) == self.bye_score;
        VertexSet::new(
            ranks.len() + 1,
            (0..ranks.len()).filter(|&i| takes(&self.players[ranks[i]])),
        )
    }

    fn lowest_bye_score(&self) -> Result<Points, NoPairing> {
        let (order, bye) = (self.graph.order(), self.players.len());
        let mut matching = Matching::new(order, VertexSet::range(order, 0..bye));
        let dispensable = matching.obstacle(&self.graph).ok_or(NoPairing)?.outer;
        let takers = dispensable.common(self.graph.neighbours(bye)).map(|rank| &self.players[rank]);
        takers
            .filter(|player| player.may_have_bye)
            .map(|player| player.score)
            .min()
            .ok_or(NoPairing)
    }

    /// As many games as can be made among `ranks`.
    pub fn most_games(&self, ranks: impl IntoIterator<Item = usize>) -> Matching {
        Matching::maximum_among(&self.graph, VertexSet::new(self.graph.order(), ranks))
    }

    /// C4: whether all the others can be paired after these games.
    pub fn can_complete(&self, games: impl IntoIterator<Item = Edge>) -> bool {
        self.completion_after(games).is_perfect()
    }

    /// Makes games final.
    pub fn seat(&mut self, games: &[Edge]) {
        self.completion = self.completion_after(games.iter().copied());
    }

    fn completion_after(&self, games: impl IntoIterator<Item = Edge>) -> Matching {
        let mut rest = self.completion.clone();
        games.into_iter().flat_map(|(a, b)| [a, b]).for_each(|rank| rest.remove(rank));
        rest.maximise(&self.graph);
        rest
    }
}
