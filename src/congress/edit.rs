//! Every edit of an event with its sections.

use super::{Congress, Own, Reported, SEED_GAP, Section, SectionId};
use crate::model::ranking::Ranking;
use crate::model::{BoardIndex, ByeKind, Player, PlayerId, Profile, Side};
use crate::rng::Seed;
use crate::tournament::systems::{Kind, System};
use crate::tournament::{Command, Editable, Refusal, Step, Tournament};

#[derive(Clone, Debug, PartialEq, Eq)]
#[allow(clippy::large_enum_variant, reason = "nearly every edit is of the large kind")]
pub enum Edit {
    /// Edits one section. A setting that the sections share changes in all of them.
    In(SectionId, Command),
    /// Makes these edits in turn, as one step to undo.
    Several(Vec<(SectionId, Command)>),
    /// Enters a result that came from another device.
    Report(Reported),
    Rename(String),
    /// Replaces a section that has not started by these parts of it.
    Split(SectionId, Vec<Part>),
    /// The same, with a play-off of this name for so many from each part.
    Groups {
        section: SectionId,
        parts: Vec<Part>,
        play_off: String,
        places: usize,
    },
    /// Adds a stage for so many from each of these sections. The first of the `names` is for an only
    /// section, which has none yet, and the second for the stage.
    AddStage {
        from: Vec<SectionId>,
        names: [String; 2],
        places: usize,
    },
    /// Makes those who have qualified the players of a stage that has no results.
    DrawStage(SectionId),
    /// Lets a stage stand as it was drawn, though a correction has changed who qualified.
    KeepStage(SectionId),
    /// Adds a section without players, which has the settings of the last one.
    Add(String),
    RenameSection(SectionId, String),
    /// Puts a section before the one above it.
    Raise(SectionId),
    /// Takes a section away, and moves its players to another.
    Remove {
        section: SectionId,
        into: SectionId,
    },
    /// Makes one list of all the sections, with the settings of the first.
    Join,
    Move {
        players: Vec<PlayerId>,
        from: SectionId,
        to: SectionId,
    },
    /// A section that gives up a setting of its own takes that of the others.
    SetOwn(SectionId, Own),
    /// Without a number, the section's boards follow those of the section above.
    SetFirstTable(SectionId, Option<BoardIndex>),
    /// Lets the boards run on again in every section, even one that is playing.
    Renumber,
    /// Goes back to a restore point.
    Restore(Box<Congress>),
}

/// A section that is split off.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Part {
    pub name: String,
    pub players: Vec<PlayerId>,
    /// Without one, the part keeps the system of the whole, or takes the one that is suggested.
    pub system: Option<System>,
}

impl Edit {
    /// Whether the event before it is worth a restore point.
    pub fn is_weighty(&self) -> bool {
        match self {
            Edit::In(_, command) => command.is_weighty(),
            Edit::Several(commands) => commands.iter().any(|(_, command)| command.is_weighty()),
            other => matches!(
                other,
                Edit::Split(..)
                    | Edit::Groups { .. }
                    | Edit::DrawStage(_)
                    | Edit::Remove { .. }
                    | Edit::Join
                    | Edit::Restore(_)
            ),
        }
    }

    pub fn is_result(&self) -> bool {
        matches!(self, Edit::In(_, Command::SetOutcome { .. }) | Edit::Report(_))
    }
}

impl Congress {
    /// The event after the edit. This one stays as it is.
    pub fn apply(&self, edit: &Edit) -> Result<Congress, Refusal> {
        let mut new = self.clone();
        match edit {
            Edit::In(id, command) => new.command(*id, command)?,
            Edit::Several(commands) => {
                commands.iter().try_for_each(|(id, command)| new.command(*id, command))?
            }
            Edit::Report(report) => new.command(report.section, &report.command(self)?)?,
            Edit::Rename(name) => new.name = name.trim().to_owned(),
            Edit::Split(id, parts) => new.split(self.index(*id)?, parts)?,
            Edit::Groups { section, parts, play_off, places } => {
                let at = self.index(*section)?;
                new.split(at, parts)?;
                let groups = at..at + parts.len();
                new.add_stage(
                    play_off,
                    new.sections[groups.clone()].iter().map(|own| own.id).collect(),
                    *places,
                )?;
                // The prizes are for the play-off.
                for group in &mut new.sections[groups] {
                    let tiebreaks = group.event.ranking.tiebreaks.clone();
                    group
                        .edit(&Command::SetRanking(Ranking { tiebreaks, ..Ranking::default() }))?;
                }
            }
            Edit::AddStage { from, names: [first, stage], places } => {
                if !self.is_divided() {
                    new.sections[0].name.clone_from(first);
                }
                new.add_stage(stage, from.clone(), *places)?
            }
            Edit::DrawStage(id) => new.draw_stage(self.index(*id)?)?,
            Edit::KeepStage(id) => _ = new.accept_qualifiers(self.index(*id)?)?,
            Edit::Add(name) => new.add(name)?,
            Edit::RenameSection(id, name) => {
                new.sections[self.index(*id)?].name = name.trim().to_owned()
            }
            Edit::Raise(id) => {
                let at = self.index(*id)?;
                new.sections.swap(at, at.saturating_sub(1));
            }
            &Edit::Remove { section, into } => new.remove(section, into)?,
            Edit::Join => {
                self.ids().skip(1).try_for_each(|id| new.remove(id, self.sections[0].id))?
            }
            Edit::Move { players, from, to } => new.transfer(players, *from, *to)?,
            Edit::SetOwn(id, own) => {
                let at = self.index(*id)?;
                new.sections[at].own = *own;
                new.follow_others(at)?;
            }
            Edit::SetFirstTable(id, table) => new.set_first_table(self.index(*id)?, *table)?,
            Edit::Renumber => new.number_tables(|_| true)?,
            Edit::Restore(earlier) => return self.restored(earlier),
        }
        // The commonest edit changes no name and no number.
        if !edit.is_result() {
            new.settle()?;
            new.check_new_names(self)?;
        }
        Ok(new)
    }

    /// A saved event may have two sections of one name, and can still be edited.
    fn check_new_names(&self, before: &Congress) -> Result<(), Refusal> {
        let is_taken =
            |name: &&String| self.sections_called(name) > before.sections_called(name).max(1);
        let taken = self.sections.iter().map(|section| &section.name).find(is_taken);
        taken.map_or(Ok(()), |name| Err(Refusal::SectionNameIsTaken(name.clone())))
    }

    fn command(&mut self, id: SectionId, command: &Command) -> Result<(), Refusal> {
        let at = self.index(id)?;
        let before = self.sections[at].event.clone();
        self.sections[at].event = before.apply(command)?;
        if let Command::Rename(_) = command {
            self.name = self.sections[at].event.name.clone();
        }
        self.spread(at, &before)
    }

    /// Draws the consequences of an edit for the names and the board numbers, and checks the whole.
    pub(super) fn settle(&mut self) -> Result<(), Refusal> {
        self.forget_removed_sections();
        if let [only] = &mut self.sections[..] {
            (only.id, only.name, only.own) = (SectionId::ONLY, String::new(), Own::default());
        }
        self.check()?;
        self.spread_name()?;
        let is_alone = !self.is_divided();
        self.number_tables(|event| is_alone || super::tables::may_be_renumbered(event))
    }

    fn next_id(&self) -> u32 {
        self.ids().map(|id| id.0.saturating_add(1)).max().unwrap_or(1)
    }

    fn split(&mut self, at: usize, parts: &[Part]) -> Result<(), Refusal> {
        let whole = self.sections[at].clone();
        let mut dealt = Vec::from_iter(parts.iter().flat_map(|part| part.players.iter().copied()));
        let mut listed = Vec::from_iter(whole.event.players.iter().map(|player| player.id));
        dealt.sort_unstable();
        listed.sort_unstable();
        if whole.event.has_started() {
            return Err(Refusal::AlreadyStarted);
        } else if dealt != listed || parts.is_empty() {
            return Err(Refusal::NoSuchSection);
        }
        let ids = [whole.id].into_iter().chain((self.next_id()..).map(SectionId));
        let section = |(id, part): (SectionId, &Part)| {
            let mut event = with_only(&whole.event, &part.players, id)?;
            if let Some(system) = &part.system {
                event = event.apply(&Command::SetSystem(system.clone()))?;
            } else if event.system.kind().has_teams() && !whole.event.system.kind().has_teams() {
                // A section that happens to hold just two clubs is no match between them.
                let size = part.players.len();
                event = event.apply(&Command::SetSystem(Kind::suggested(size).for_field(size)))?;
            }
            let own = Own { first_table: whole.own.first_table && id == whole.id, ..whole.own };
            Ok(Section { id, name: part.name.trim().to_owned(), own, qualifying: None, event })
        };
        let sections = ids.zip(parts).map(section).collect::<Result<Vec<_>, Refusal>>()?;
        self.sections.splice(at..=at, sections);
        Ok(())
    }

    pub(super) fn add(&mut self, name: &str) -> Result<(), Refusal> {
        let (id, last) = (SectionId(self.next_id()), &self.sections[self.sections.len() - 1]);
        let event = with_only(&last.event.apply(&Command::Reset)?, &[], id)?;
        self.sections.push(Section {
            id,
            name: name.trim().to_owned(),
            own: Own::default(),
            qualifying: None,
            event,
        });
        self.follow_others(self.sections.len() - 1)
    }

    fn remove(&mut self, section: SectionId, into: SectionId) -> Result<(), Refusal> {
        let at = self.index(section)?;
        // The players of a stage are still in the sections that they came from.
        if self.sections[at].qualifying.is_some() && self.sections[at].results() == 0 {
            self.sections[at].empty()?;
        }
        let players = Vec::from_iter(self.sections[at].event.players.iter().map(|own| own.id));
        self.transfer(&players, section, into)?;
        self.sections.remove(at);
        Ok(())
    }

    fn transfer(
        &mut self,
        ids: &[PlayerId],
        from: SectionId,
        to: SectionId,
    ) -> Result<(), Refusal> {
        let (old, new) = (&self.sections[self.index(from)?], &self.sections[self.index(to)?]);
        let (old, closed) = (old.event.clone(), Refusal::SectionIsClosed(new.name.clone()));
        if from == to {
            return Err(Refusal::NoSuchSection);
        } else if ids.is_empty() {
            return Ok(());
        } else if !new.event.takes_entries() {
            return Err(closed);
        }
        let players = Vec::from_iter(ids.iter().filter_map(|&id| old.player(id)));
        let profile = |player: &&Player| Profile {
            requested_byes: player.requested_byes().collect(),
            ..player.profile.clone()
        };
        let entering =
            new.event.entering(players.iter().map(profile).collect(), Side::First, false);
        let first_id = new.event.last_ids.player.saturating_add(1);
        self.command(from, &Command::RemovePlayers(ids.to_vec())).map_err(|why| match why {
            Refusal::HasGames(id) => Refusal::CannotMove(old.name_of(id).to_owned()),
            other => other,
        })?;
        self.command(to, &entering)?;
        // Whoever had not come to the old section has not come to the new one.
        let arrivals = (first_id..).map(PlayerId).zip(players);
        let is_missing =
            |player: &Player| player.absence(old.next_round()) == Some(ByeKind::Absent);
        for (id, _) in arrivals.filter(|(_, player)| is_missing(player)) {
            self.command(to, &self.sections[self.index(to)?].event.checking_in(id, false))?;
        }
        Ok(())
    }

    fn restored(&self, earlier: &Congress) -> Result<Congress, Refusal> {
        let mut restored = Congress { origin: self.origin.clone(), ..earlier.clone() };
        for section in &mut restored.sections {
            if let Some(now) = self.section(section.id) {
                section.event =
                    now.event.apply(&Command::Restore(Box::new(section.event.clone())))?;
            }
        }
        Ok(restored)
    }
}

/// The tournament with these of its players, and with lots of its own.
fn with_only(event: &Tournament, kept: &[PlayerId], id: SectionId) -> Result<Tournament, Refusal> {
    let others = event.players.iter().map(|player| player.id).filter(|id| !kept.contains(id));
    let seed = Seed(event.seed.0.wrapping_add(SEED_GAP * u64::from(id.0.saturating_sub(1))));
    event.apply(&Command::RemovePlayers(others.collect()))?.apply(&Command::SetSeed(seed))
}

impl Editable for Congress {
    type Command = Edit;

    fn edited(&self, edit: &Edit) -> Result<Congress, Refusal> {
        self.apply(edit)
    }

    fn keep_used_ids(&mut self, undone: &Congress) {
        for section in &mut self.sections {
            undone.section(section.id).inspect(|old| section.event.keep_used_ids(&old.event));
        }
    }
}

impl Step<Congress> {
    /// The step as one section saw it, if it was an edit of that section alone.
    pub fn in_section(&self, id: SectionId) -> Option<Step> {
        let Edit::In(own, command) = &self.command else { return None };
        let event = |congress: &Congress| Some(congress.section(id)?.event.clone());
        let (before, after) = (event(&self.before).filter(|_| *own == id)?, event(&self.after)?);
        Some(Step { command: command.clone(), before, after })
    }
}
