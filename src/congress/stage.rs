//! A stage: a section whose players are the best of other sections, such as the play-off after groups.
//!
//! The qualifiers are copied into it when it is drawn. A later correction never changes it by itself:
//! the stage only knows whom it was drawn from, and so can say what is different now.

use super::{Congress, Own, Section, SectionId};
use crate::model::{Player, PlayerId, Profile, Rank, Side};
use crate::standings::{Line, Standings};
use crate::tournament::systems::cup::Preset;
use crate::tournament::systems::{Knockout, Numbering, System};
use crate::tournament::{Command, Refusal, Stage};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Qualifying {
    pub from: Vec<SectionId>,
    /// How many go on from each of those sections.
    pub places: usize,
    /// The qualifiers when the stage was drawn, in the order of their seeds.
    pub drawn: Vec<Qualifier>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Qualifier {
    pub section: SectionId,
    pub player: PlayerId,
}

/// Why it is not known who qualifies.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hold {
    Unfinished(SectionId),
    /// These places are shared, and need a play-off or a lot.
    Tied(SectionId, Rank),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Outlook {
    Held(Hold),
    /// So many have qualified, and the stage can be drawn.
    Ready(usize),
    Drawn,
    /// A correction has changed the qualifiers. If nobody has come or gone, it has changed their seeds.
    Changed {
        come: Vec<Qualifier>,
        gone: Vec<Qualifier>,
    },
}

/// Which half of a bracket a seed, counted from 0, is in.
fn half(seed: usize) -> usize {
    if seed < 2 { seed } else { half((seed + 1).next_power_of_two() - 1 - seed) }
}

/// Seeds the qualifiers of some groups, of which `sizes` says how many each has. Gives each seed's group
/// and place in it, both from 0.
///
/// All the winners come first, then the runners-up and so on. Each stands in the other half of the
/// bracket from the one above in the same group, so the first two can meet again only in the final.
pub fn crossing(sizes: &[usize]) -> Vec<(usize, usize)> {
    let (mut seeds, mut halves) = (Vec::new(), vec![0; sizes.len()]);
    for place in 0..sizes.iter().copied().max().unwrap_or(0) {
        let groups = Vec::from_iter((0..sizes.len()).filter(|&group| sizes[group] > place));
        let mut free = Vec::from_iter(seeds.len()..seeds.len() + groups.len());
        seeds.resize(seeds.len() + groups.len(), (0, 0));
        // In a full bracket, the winners of A and B meet each other's runners-up, as do those of C and D.
        let is_crossed = place == 1
            && groups.len() == sizes.len()
            && groups.len() > 1
            && groups.len().is_power_of_two();
        for group in groups {
            let seed = if is_crossed {
                seeds.len() - 1 - (group ^ 1)
            } else {
                let apart = free.iter().position(|&seed| place == 0 || half(seed) != halves[group]);
                free.remove(apart.unwrap_or(0))
            };
            (seeds[seed], halves[group]) = ((group, place), half(seed));
        }
    }
    seeds
}

impl Section {
    /// Its first `places` players who have not withdrawn. Where they `are_crossed` with others, their
    /// order matters too, so they may share no place even among themselves.
    fn best(&self, places: usize, are_crossed: bool) -> Result<Vec<Qualifier>, Hold> {
        if self.event.stage() != Stage::Finished {
            return Err(Hold::Unfinished(self.id));
        }
        let standings = Standings::of(&self.event);
        let mut lines = standings.lines();
        lines.retain(|line| !standings.sheets[line.player].withdrawn);
        let mut borders =
            lines.windows(2).take(places).skip(if are_crossed { 0 } else { places - 1 });
        let shared = |two: &[Line]| two[0].rank.filter(|_| two[0].rank == two[1].rank);
        if let Some(rank) = borders.find_map(shared) {
            return Err(Hold::Tied(self.id, rank));
        }
        let qualifier = |line: &Line| Qualifier {
            section: self.id,
            player: self.event.players[line.player].id,
        };
        Ok(lines.iter().take(places).map(qualifier).collect())
    }

    /// Takes away all its rounds and players.
    pub(super) fn empty(&mut self) -> Result<(), Refusal> {
        self.edit(&Command::Reset)?;
        self.edit(&Command::RemovePlayers(self.event.players.iter().map(|own| own.id).collect()))
    }

    pub fn results(&self) -> usize {
        self.event.round_indexes().map(|round| self.event.results_entered(round)).sum()
    }
}

impl Congress {
    /// Those who qualify today, in the order of their seeds.
    fn qualifiers(&self, rule: &Qualifying) -> Result<Vec<Qualifier>, Hold> {
        let sections = rule.from.iter().filter_map(|&id| self.section(id));
        let best = sections.map(|section| section.best(rule.places, rule.from.len() > 1));
        let best = best.collect::<Result<Vec<_>, Hold>>()?;
        let seeds = crossing(&Vec::from_iter(best.iter().map(Vec::len)));
        Ok(seeds.into_iter().map(|(group, place)| best[group][place]).collect())
    }

    /// How a section stands with its qualifiers, if it is a stage.
    pub fn outlook(&self, section: &Section) -> Option<Outlook> {
        let rule = section.qualifying.as_ref()?;
        let only_in = |own: &[Qualifier], other: &[Qualifier]| {
            own.iter().filter(|qualifier| !other.contains(qualifier)).copied().collect()
        };
        Some(match self.qualifiers(rule) {
            Err(hold) => Outlook::Held(hold),
            Ok(now) if rule.drawn.is_empty() => Outlook::Ready(now.len()),
            Ok(now) if now == rule.drawn => Outlook::Drawn,
            Ok(now) => Outlook::Changed {
                come: only_in(&now, &rule.drawn),
                gone: only_in(&rule.drawn, &now),
            },
        })
    }

    pub fn profile(&self, Qualifier { section, player }: Qualifier) -> Option<&Profile> {
        Some(&self.section(section)?.event.player(player)?.profile)
    }

    /// The stage is a knockout, until the organiser chooses another system for it.
    pub(super) fn add_stage(
        &mut self,
        name: &str,
        from: Vec<SectionId>,
        places: usize,
    ) -> Result<(), Refusal> {
        from.first().ok_or(Refusal::NoSuchSection)?;
        from.iter().try_for_each(|&id| self.index(id).map(drop))?;
        self.add(name)?;
        let stage = self.sections.last_mut().ok_or(Refusal::NoSuchSection)?;
        let rules = Knockout {
            numbering: Numbering::Hand,
            format: Preset::Club.format(),
            ..Knockout::default()
        };
        stage.edit(&Command::SetSystem(System::Knockout(rules)))?;
        (stage.own, stage.qualifying) = (
            Own { timetable: true, ..stage.own },
            Some(Qualifying { from, places: places.max(1), drawn: Vec::new() }),
        );
        Ok(())
    }

    /// Notes today's qualifiers as those that the stage was drawn from.
    pub(super) fn accept_qualifiers(&mut self, at: usize) -> Result<Vec<Qualifier>, Refusal> {
        let rule = self.sections[at].qualifying.clone().ok_or(Refusal::NoSuchSection)?;
        let drawn = self.qualifiers(&rule).map_err(|_| Refusal::NobodyHasQualified)?;
        self.sections[at].qualifying = Some(Qualifying { drawn: drawn.clone(), ..rule });
        Ok(drawn)
    }

    /// Makes the qualifiers the entry list of the stage. A guest who was entered by hand follows them.
    pub(super) fn draw_stage(&mut self, at: usize) -> Result<(), Refusal> {
        if self.sections[at].results() > 0 {
            return Err(Refusal::StageHasResults);
        }
        let drawn = self.accept_qualifiers(at)?;
        let from = self.sections[at].qualifying.iter().flat_map(|rule| &rule.from);
        let candidates = Vec::from_iter(
            from.filter_map(|&id| self.section(id))
                .flat_map(|own| own.event.players.iter().map(Player::name)),
        );
        let guests =
            self.sections[at].event.players.iter().filter(|own| !candidates.contains(&own.name()));
        let qualified = drawn.into_iter().filter_map(|own| self.profile(own));
        let profiles = qualified.chain(guests.map(|own| &own.profile)).cloned().collect();
        let stage = &mut self.sections[at];
        stage.empty()?;
        stage.edit(&Command::AddPlayers { profiles, side: Side::First })
    }

    /// A stage takes its players from the sections that are still there.
    pub(super) fn forget_removed_sections(&mut self) {
        let ids = Vec::from_iter(self.ids());
        for section in &mut self.sections {
            section.qualifying.iter_mut().for_each(|rule| rule.from.retain(|id| ids.contains(id)));
            section.qualifying.take_if(|rule| rule.from.is_empty());
        }
    }
}
