//! Sets of vertices, at one bit each.

use std::iter;
use std::ops::{BitAndAssign, BitOrAssign, Range, SubAssign};

const WORD: usize = u64::BITS as usize;
/// So many words are tested at once, without a branch between them.
const STRIDE: usize = 8;

/// Some of the vertices `0..order`. Sets that are combined must have the same order.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct VertexSet(Vec<u64>);

impl VertexSet {
    pub fn empty(order: usize) -> VertexSet {
        VertexSet(vec![0; order.div_ceil(WORD)])
    }

    pub fn new(order: usize, members: impl IntoIterator<Item = usize>) -> VertexSet {
        let mut set = VertexSet::empty(order);
        members.into_iter().for_each(|vertex| set.insert(vertex));
        set
    }

    pub fn range(order: usize, members: Range<usize>) -> VertexSet {
        let below = |bound: usize, word: usize| match bound.saturating_sub(word * WORD) {
            bits @ ..WORD => (1 << bits) - 1,
            _ => u64::MAX,
        };
        let word = |word| below(members.end, word) & !below(members.start, word);
        VertexSet((0..order.div_ceil(WORD)).map(word).collect())
    }

    pub fn contains(&self, vertex: usize) -> bool {
        self.0[vertex / WORD] >> (vertex % WORD) & 1 == 1
    }

    pub fn insert(&mut self, vertex: usize) {
        self.0[vertex / WORD] |= 1 << (vertex % WORD);
    }

    pub fn remove(&mut self, vertex: usize) {
        self.0[vertex / WORD] &= !(1 << (vertex % WORD));
    }

    pub fn len(&self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    pub fn is_empty(&self) -> bool {
        self.first().is_none()
    }

    pub fn first(&self) -> Option<usize> {
        self.first_common(self)
    }

    pub fn last(&self) -> Option<usize> {
        let index = self.0.iter().rposition(|&word| word != 0)?;
        Some(index * WORD + self.0[index].ilog2() as usize)
    }

    /// In ascending order.
    pub fn iter(&self) -> impl Iterator<Item = usize> {
        members(self.0.iter().copied())
    }

    /// The members of both sets, in ascending order.
    pub fn common(&self, other: &VertexSet) -> impl Iterator<Item = usize> {
        members(self.0.iter().zip(&other.0).map(|(ours, theirs)| ours & theirs))
    }

    /// The least member of both sets. Quick to pass over long stretches that have none.
    pub fn first_common(&self, other: &VertexSet) -> Option<usize> {
        let apart = |(ours, theirs): &(&[u64], &[u64])| {
            ours.iter().zip(*theirs).fold(0, |any, (ours, theirs)| any | ours & theirs) == 0
        };
        let strides = self.0.chunks_exact(STRIDE).zip(other.0.chunks_exact(STRIDE));
        let start = STRIDE * strides.take_while(apart).count();
        let rest = self.0[start..].iter().zip(&other.0[start..]);
        Some(start * WORD + members(rest.map(|(ours, theirs)| ours & theirs)).next()?)
    }

    pub fn meets(&self, other: &VertexSet) -> bool {
        self.first_common(other).is_some()
    }

    pub fn and(&self, other: &VertexSet) -> VertexSet {
        VertexSet(self.0.iter().zip(&other.0).map(|(ours, theirs)| ours & theirs).collect())
    }

    pub fn without(&self, other: &VertexSet) -> VertexSet {
        VertexSet(self.0.iter().zip(&other.0).map(|(ours, theirs)| ours & !theirs).collect())
    }

    /// Becomes what the two sets have in common, without allocating.
    pub fn assign_common(&mut self, first: &VertexSet, second: &VertexSet) {
        let both = first.0.iter().zip(&second.0);
        self.0.iter_mut().zip(both).for_each(|(word, (first, second))| *word = first & second);
    }
}

fn members(words: impl Iterator<Item = u64>) -> impl Iterator<Item = usize> {
    let mut words = words.enumerate();
    let (mut index, mut word) = (0, 0u64);
    iter::from_fn(move || {
        if word == 0 {
            (index, word) = words.find(|&(_, word)| word != 0)?;
        }
        let bit = word.trailing_zeros() as usize;
        word &= word - 1;
        Some(index * WORD + bit)
    })
}

impl BitAndAssign<&VertexSet> for VertexSet {
    fn bitand_assign(&mut self, other: &VertexSet) {
        self.0.iter_mut().zip(&other.0).for_each(|(word, other)| *word &= other);
    }
}

impl BitOrAssign<&VertexSet> for VertexSet {
    fn bitor_assign(&mut self, other: &VertexSet) {
        self.0.iter_mut().zip(&other.0).for_each(|(word, other)| *word |= other);
    }
}

impl SubAssign<&VertexSet> for VertexSet {
    fn sub_assign(&mut self, other: &VertexSet) {
        self.0.iter_mut().zip(&other.0).for_each(|(word, other)| *word &= !other);
    }
}
