//! A cup: the loser of each tie is out.

use std::collections::BTreeSet;

use super::{Decider, Format, Preset, Rulings, edits};
use super::{bracket, double};
use crate::model::{Player, PlayerId, Round};
use crate::tournament::systems::{Bracket, Competitors, Cost, Numbering, Rules, Shape, System};
use crate::tournament::{Facts, Refusal, Tournament, check};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Extra {
    None,
    ThirdPlace,
    /// Those who lost to the winner play off, since one of them is the second best.
    SecondPlace,
    /// It takes two lost ties to be out, except in the grand final.
    LosersBracket,
    /// The same, but if the unbeaten player loses the grand final, it is played again.
    LosersBracketAndReset,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Districts {
    None,
    /// Those without a club make one more district.
    ByClub,
    Sizes(Vec<usize>),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct District {
    /// The name is the club's, or empty.
    pub name: String,
    /// The players stand in the order of their seeds.
    pub players: Vec<PlayerId>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Knockout {
    pub format: Format,
    pub extra: Extra,
    pub districts: Districts,
    /// The districts as they were at the start, so that editing a club moves nobody.
    pub dealt: Vec<District>,
    pub numbering: Numbering,
    pub rulings: Rulings,
}

impl Default for Knockout {
    fn default() -> Knockout {
        Knockout {
            format: Preset::Classical.format(),
            extra: Extra::None,
            districts: Districts::None,
            dealt: Vec::new(),
            numbering: Numbering::Rating,
            rulings: Rulings::default(),
        }
    }
}

impl Knockout {
    pub const MAX_PLAYERS: usize = 1024;

    /// A cup with twice the rounds has no time for long ties.
    pub fn double() -> Knockout {
        Knockout {
            format: Preset::Club.format(),
            extra: Extra::LosersBracketAndReset,
            ..Knockout::default()
        }
    }

    pub fn is_double(&self) -> bool {
        matches!(self.extra, Extra::LosersBracket | Extra::LosersBracketAndReset)
    }

    pub fn max_players(&self) -> usize {
        if self.is_double() { double::MAX_PLAYERS } else { Knockout::MAX_PLAYERS }
    }

    /// The districts of `players`, who are in starting order.
    pub fn deal(&self, players: &[Player]) -> Vec<District> {
        let mut dealt: Vec<District> = Vec::new();
        match &self.districts {
            Districts::None => {}
            Districts::ByClub => {
                let mut clubs = Vec::new();
                for player in players {
                    let club = player.profile.club_key();
                    let index =
                        clubs.iter().position(|known| *known == club).unwrap_or_else(|| {
                            clubs.push(club);
                            dealt.push(District {
                                name: player.profile.club.clone(),
                                players: Vec::new(),
                            });
                            dealt.len() - 1
                        });
                    dealt[index].players.push(player.id);
                }
            }
            Districts::Sizes(sizes) => {
                let seats = sizes
                    .iter()
                    .enumerate()
                    .flat_map(|(index, &size)| (0..size).map(move |seat| (seat, index)));
                let mut seats = Vec::from_iter(seats.take(players.len()));
                // By rating, the seats are filled in turn, so that the best do not share a district.
                if self.numbering == Numbering::Rating {
                    seats.sort_unstable();
                }
                dealt.resize(sizes.len(), District { name: String::new(), players: Vec::new() });
                seats
                    .into_iter()
                    .zip(players)
                    .for_each(|((_, index), player)| dealt[index].players.push(player.id));
            }
        }
        dealt
    }

    /// Whether the settings that were used at the start are the same.
    pub(in crate::tournament) fn has_draw_of(&self, other: &Knockout) -> bool {
        (&self.districts, &self.dealt, self.numbering, self.is_double())
            == (&other.districts, &other.dealt, other.numbering, other.is_double())
    }
}

impl Rules for Knockout {
    fn shape(&self) -> Shape<'_> {
        Shape::Bracket(Bracket::Knockout(self))
    }

    fn competitors(&self) -> Competitors<'_> {
        Competitors::Individuals
    }

    /// Only the main games count, and no tie of which it is not known yet whether it will be played.
    fn cost(&self, players: &[Player]) -> Cost {
        if self.is_double() {
            let ties = 2 * players.len().saturating_sub(1);
            return Cost {
                rounds: 2 * bracket::depth(players.len()),
                games: ties * self.format.length.number(),
            };
        }
        let dealt = if self.dealt.is_empty() { &self.deal(players) } else { &self.dealt };
        let districts = match &dealt[..] {
            [] => Vec::from_iter(players.iter().map(|player| vec![player.id])),
            _ => dealt
                .iter()
                .map(|district| district.players.clone())
                .filter(|players| !players.is_empty())
                .collect(),
        };
        let slots =
            if districts.is_empty() { Vec::new() } else { bracket::with_districts(&districts) };
        let rounds = slots.last().map_or(0, |last| last.level + 1);
        let has_third = self.extra == Extra::ThirdPlace
            && slots.last().is_some_and(|last| last.feeders().is_some());
        let ties = slots.len() + usize::from(has_third);
        Cost { rounds, games: ties * self.format.length.number() }
    }

    fn admits(&self, players: &[Player]) -> Result<(), Refusal> {
        match &self.districts {
            _ if players.len() < 2 => Err(Refusal::TooFewPlayers),
            _ if players.len() > self.max_players() => {
                Err(Refusal::TooManyPlayers { limit: self.max_players() })
            }
            Districts::Sizes(sizes) => {
                let seats = sizes.iter().fold(0, |sum: usize, &size| sum.saturating_add(size));
                let fits = seats == players.len() && !sizes.contains(&0);
                if fits {
                    Ok(())
                } else {
                    Err(Refusal::DistrictsDoNotAddUp { seats, players: players.len() })
                }
            }
            _ => Ok(()),
        }
    }

    fn check(&self, event: &Tournament) -> Result<(), Refusal> {
        self.dealt.iter().try_for_each(|district| check::name(&district.name))?;
        let dealt = Vec::from_iter(self.dealt.iter().flat_map(|district| &district.players));
        let everyone = BTreeSet::from_iter(event.players.iter().map(|player| &player.id));
        let is_dealt = dealt.len() == everyone.len()
            && BTreeSet::from_iter(dealt) == everyone
            && self.dealt.iter().all(|district| !district.players.is_empty());
        let needs_dealing = event.has_started() && self.districts != Districts::None;
        if self.is_double() && self.districts != Districts::None {
            return Err(Refusal::NotInThisSystem);
        }
        if self.format.decider == Decider::None {
            return Err(Refusal::TieOutOfRange);
        }
        if !(if needs_dealing { is_dealt } else { self.dealt.is_empty() }) {
            return Err(Refusal::NotTheSchedule);
        }
        edits::check(Bracket::Knockout(self), event)
    }

    fn numberings(&self) -> &'static [Numbering] {
        &[Numbering::Rating, Numbering::Lot, Numbering::Hand]
    }

    fn numbering(&self) -> Numbering {
        self.numbering
    }

    fn set_numbering(&mut self, numbering: Numbering) {
        self.numbering = numbering;
    }

    fn opening(&self, _: &Tournament) -> Result<Vec<Round>, Refusal> {
        Ok(Vec::new())
    }

    fn settle(&self, before: &Tournament, mut facts: Facts) -> Result<Facts, Refusal> {
        if facts.started && !before.started && self.admits(&facts.players).is_ok() {
            let dealt = Knockout { dealt: self.deal(&facts.players), ..self.clone() };
            facts.system = System::Knockout(dealt.clone());
            return Ok(edits::settle(Bracket::Knockout(&dealt), facts));
        }
        Ok(edits::settle(Bracket::Knockout(self), facts))
    }

    fn reset(&mut self) {
        (self.dealt, self.rulings) = Default::default();
    }
}
