//! Walks a bracket with the results so far.

use std::collections::{BTreeMap, VecDeque};

use super::bracket::{self, Part, Slot, Source};
use super::tie::{Means, Terms, TieGame, Verdict};
use super::{Cup, Extra, Phase, Seat, Tie, TieId, double};
use crate::model::{ByColour, Colour, Game, PlayerId};
use crate::rng::Lots;
use crate::tournament::Facts;
use crate::tournament::systems::Bracket;

/// The colours with which a player has begun his or her ties. Whoever has the lesser value is owed
/// White.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Openings {
    /// The ties begun with White, less those begun with Black.
    balance: isize,
    /// This is 1 if the last tie began with White, −1 if with Black, and 0 before the first.
    last: isize,
}

struct Walk<'a> {
    facts: &'a Facts,
    bracket: Bracket<'a>,
    /// The level from which each leaver is absent.
    leavers: BTreeMap<PlayerId, usize>,
    /// The stored games of each pair's meeting that no tie has taken yet.
    known: BTreeMap<([PlayerId; 2], usize), Vec<Game>>,
    /// The stored ids of each pair's ties that no tie has taken yet.
    ids: BTreeMap<[PlayerId; 2], VecDeque<TieId>>,
    openings: BTreeMap<PlayerId, Openings>,
    ties: Vec<Tie>,
}

/// The stream of lots that gives the colours in one phase of the tie between two players. Each tie
/// and phase needs its own, so the number is made of the upper player's id in the high half, the
/// lower player's in the low half, and the phase in the top four bits. Saved events depend on it.
fn colour_stream([upper, lower]: [PlayerId; 2], phase: Phase) -> u64 {
    let phase = match phase {
        Phase::Main => 0,
        Phase::Decider => 1,
        Phase::Rung(rung) => 2 + rung as u64,
    };
    ((u64::from(upper.0) << 32) | u64::from(lower.0)) ^ (phase << 60)
}

impl Cup {
    pub(in crate::tournament) fn of(bracket: Bracket, facts: &Facts) -> Option<Cup> {
        let (dealt, extra) = match bracket {
            Bracket::Knockout(rules) => (&rules.dealt[..], rules.extra),
            Bracket::Match(_) => (&[][..], Extra::None),
        };
        let districts: Vec<Vec<PlayerId>> = if dealt.is_empty() {
            facts.players.iter().map(|player| vec![player.id]).collect()
        } else {
            dealt.iter().map(|district| district.players.clone()).collect()
        };
        let has_a_tie = districts.len() > 1 || districts.first()?.len() > 1;
        if !facts.started || !has_a_tie {
            return None;
        }
        let rulings = bracket.rulings();
        let mut known: BTreeMap<_, Vec<Game>> = BTreeMap::new();
        let lists =
            facts.rounds.iter().map(|round| &round.games[..]).chain(rulings.set_aside.chunks(1));
        for (games, &level) in lists.zip(rulings.levels.iter().chain(std::iter::repeat(&0))) {
            games
                .iter()
                .for_each(|game| known.entry((game.pair(), level)).or_default().push(*game));
        }
        let leavers =
            facts.players.iter().filter_map(|p| Some((p.id, p.withdrawn?.index()))).collect();
        let mut ids: BTreeMap<_, VecDeque<TieId>> = BTreeMap::new();
        facts.tie_ids.iter().for_each(|&(id, pair)| ids.entry(pair).or_default().push_back(id));
        let (openings, ties) = Default::default();
        let mut walk = Walk { facts, bracket, leavers, known, ids, openings, ties };
        let slots = match bracket.is_double() {
            true => double::lay_out(&districts.concat(), double::masks(facts.players.len())),
            false => bracket::with_districts(&districts),
        };
        slots.into_iter().for_each(|slot| walk.play(slot));
        let mut last = walk.ties.len() - 1;
        match extra {
            Extra::None | Extra::LosersBracket => {}
            Extra::LosersBracketAndReset => last = walk.reset(last),
            Extra::ThirdPlace => walk.third_place(last),
            Extra::SecondPlace => walk.second_place(last),
        }
        // Games without a result are kept only to hold the places of later ones.
        let kept = |((_, level), games): ((_, usize), Vec<Game>)| {
            let length = super::tie::up_to_last_result(games.iter().copied());
            games.into_iter().take(length).map(move |game| (level, game))
        };
        Some(Cup { ties: walk.ties, last, unused: walk.known.into_iter().flat_map(kept).collect() })
    }
}

impl Walk<'_> {
    fn seat(&self, source: Source) -> Seat {
        let (index, player): (_, fn(&Tie) -> Option<PlayerId>) = match source {
            Source::Player(player) => return Seat::Taken(player),
            Source::Winner(index) => (index, Tie::winner),
            Source::Loser(index) => (index, Tie::loser),
        };
        let tie = &self.ties[index];
        if tie.is_over() { player(tie).map_or(Seat::Empty, Seat::Taken) } else { Seat::Open }
    }

    fn play(&mut self, slot: Slot) {
        let seats = slot.sources.map(|source| self.seat(source));
        let meeting = self.bracket.meeting(slot.level);
        let (mut games, mut verdict) = match seats {
            [Seat::Taken(a), Seat::Taken(b)] => self.meet([a, b], meeting),
            _ => (Vec::new(), Verdict::Waiting),
        };
        let is_here =
            |player: &PlayerId| self.leavers.get(player).is_none_or(|&from| from > slot.level);
        let here = Vec::from_iter(seats.into_iter().filter_map(Seat::player).filter(is_here));
        if here.len() < 2 && !seats.contains(&Seat::Open) {
            games.truncate(super::tie::up_to_last_result(games.iter().map(|game| game.game)));
            if matches!(verdict, Verdict::Waiting | Verdict::Playing | Verdict::AwaitsLot) {
                verdict = here
                    .first()
                    .map_or(Verdict::Void, |&player| Verdict::Won(player, Means::Walkover));
            }
        }
        if let Some(first) = games.first().map(|first| first.game) {
            self.known
                .entry((first.pair(), meeting))
                .and_modify(|known| _ = known.drain(..games.len().min(known.len())));
            // A forfeited game gives nobody a colour.
            for (colour, weight) in
                Colour::BOTH.into_iter().zip([1, -1]).filter(|_| first.outcome.played().is_some())
            {
                let openings = self.openings.entry(first.players[colour]).or_default();
                *openings = Openings { balance: openings.balance + weight, last: weight };
            }
        }
        let mut tie = Tie { id: None, slot, seats, games, verdict };
        tie.id = tie.pair().and_then(|pair| self.ids.get_mut(&pair)?.pop_front());
        self.ties.push(tie);
    }

    /// The colours of the first game of a phase. `players` has the upper one of the bracket first.
    fn opener(&self, players: [PlayerId; 2], phase: Phase) -> ByColour<PlayerId> {
        let [upper, lower] = players.map(|id| self.openings.get(&id).copied().unwrap_or_default());
        let upper_has_white = match (phase, self.bracket) {
            // The numbers of a match have been drawn for this very purpose.
            (Phase::Main, Bracket::Match(_)) => true,
            (Phase::Main, Bracket::Knockout(_)) if upper != lower => upper < lower,
            (Phase::Main, Bracket::Knockout(_)) | (Phase::Rung(_) | Phase::Decider, _) => {
                Lots::new(self.facts.seed, colour_stream(players, phase)).below(2) == 0
            }
        };
        let colours = ByColour { white: players[0], black: players[1] };
        if upper_has_white { colours } else { colours.reversed() }
    }

    fn meet(&self, [a, b]: [PlayerId; 2], meeting: usize) -> (Vec<TieGame>, Verdict) {
        let mut lots = self.bracket.rulings().lots.iter();
        let lot = lots.find(|&&lot| lot == ([a, b], meeting) || lot == ([b, a], meeting));
        let terms = Terms {
            format: self.bracket.format(),
            plays_on: match self.bracket {
                Bracket::Match(rules) => rules.plays_on,
                Bracket::Knockout(_) => false,
            },
            players: [a, b],
            known: self.known.get(&([a.min(b), a.max(b)], meeting)).map_or(&[], Vec::as_slice),
            opener: &|phase| self.opener([a, b], phase),
            lot: lot.map(|([winner, _], _)| *winner),
        };
        terms.play()
    }

    /// Plays the grand final again if it was the first tie that its loser lost. Returns the last tie.
    fn reset(&mut self, last: usize) -> usize {
        let Tie { slot, seats: [unbeaten, _], .. } = self.ties[last];
        if self.ties[last].loser().is_some_and(|loser| unbeaten == Seat::Taken(loser)) {
            let sources = [Source::Loser(last), Source::Winner(last)];
            self.play(Slot { part: Part::Reset, level: slot.level + 1, to_go: 0, sources });
        }
        self.ties.len() - 1
    }

    /// With three players, or a finalist who had no semi-final, there is nothing to play for. Nor is
    /// there if both missed a semi-final: the loser of the other one is then second.
    fn third_place(&mut self, last: usize) {
        let slot = self.ties[last].slot;
        let were_decided = |feeders: &[usize; 2]| {
            feeders.iter().all(|&semi| self.ties[semi].verdict != Verdict::Void)
        };
        if let Some(feeders) = slot.feeders().filter(were_decided) {
            self.play(Slot { part: Part::ThirdPlace, sources: feeders.map(Source::Loser), ..slot });
        }
    }

    /// Those who lost to the winner play in the order in which they went out, so that the
    /// finalist has one tie left.
    fn second_place(&mut self, last: usize) {
        let Some(champion) = self.ties[last].winner() else { return };
        let beaten = |&index: &usize| {
            self.ties[index].winner() == Some(champion) && self.ties[index].loser().is_some()
        };
        let mut losers = Vec::from_iter((0..=last).filter(beaten).map(Source::Loser)).into_iter();
        let (Some(mut holder), mut level) = (losers.next(), self.ties[last].slot.level) else {
            return;
        };
        while let Some(next) = losers.next() {
            level += 1;
            self.play(Slot {
                part: Part::SecondPlace,
                level,
                to_go: losers.len(),
                sources: [holder, next],
            });
            holder = Source::Winner(self.ties.len() - 1);
        }
    }
}
