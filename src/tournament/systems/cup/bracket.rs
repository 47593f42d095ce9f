//! The shape of a cup: who meets whom, whatever the results.

use crate::model::PlayerId;

/// Where a side of a tie comes from. Ties are named by their indexes in the list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    Player(PlayerId),
    Winner(usize),
    Loser(usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    District(usize),
    Main,
    ThirdPlace,
    SecondPlace,
    /// In a double elimination, [`Part::Main`] is the winners' bracket.
    Losers,
    GrandFinal,
    /// The grand final once more, after the unbeaten player has lost it.
    Reset,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slot {
    pub part: Part,
    /// The round of the cup, from 0.
    pub level: usize,
    /// How many rounds of its part follow: 0 in a final.
    pub to_go: usize,
    pub sources: [Source; 2],
}

impl Slot {
    /// The two ties that lead to it, unless a side enters here.
    pub fn feeders(self) -> Option<[usize; 2]> {
        if let [Source::Winner(a), Source::Winner(b)] = self.sources { Some([a, b]) } else { None }
    }
}

/// The rounds that a field needs.
pub(super) fn depth(field: usize) -> usize {
    field.next_power_of_two().ilog2() as usize
}

/// Adds a cup for `seeds`, the best first, whose final is in round `end` − 1. Every tie comes
/// after those that feed it, and a round's ties are in order from the top. Returns the winner.
fn lay_out(seeds: &[Source], part: Part, end: usize, slots: &mut Vec<Slot>) -> Source {
    /// Whoever holds `seed`'s place when `to_go` rounds are left.
    fn holder(
        seed: usize,
        to_go: usize,
        seeds: &[Source],
        part: Part,
        end: usize,
        slots: &mut Vec<Slot>,
    ) -> Source {
        // Among the best 2, 4, 8, …, each seed meets its mirror image; if there is none, it rests.
        let rival = (2 << to_go) - 1 - seed;
        if rival >= seeds.len() {
            return seeds[seed];
        }
        let sources = [seed, rival].map(|seed| holder(seed, to_go + 1, seeds, part, end, slots));
        slots.push(Slot { part, level: end - 1 - to_go, to_go, sources });
        Source::Winner(slots.len() - 1)
    }
    holder(0, 0, seeds, part, end, slots)
}

/// District cups that all end in the same round, and the cup of their winners. A field without
/// districts is a list of districts of one.
pub fn with_districts(districts: &[Vec<PlayerId>]) -> Vec<Slot> {
    let local = districts.iter().map(|players| depth(players.len())).max().unwrap_or(0);
    let mut slots = Vec::new();
    let winners = districts.iter().enumerate().map(|(index, players)| {
        let seeds = Vec::from_iter(players.iter().copied().map(Source::Player));
        lay_out(&seeds, Part::District(index), local, &mut slots)
    });
    let winners = Vec::from_iter(winners);
    lay_out(&winners, Part::Main, local + depth(winners.len()), &mut slots);
    slots
}
