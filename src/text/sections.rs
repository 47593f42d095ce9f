//! The names of events and their sections, and the history of edits to them.

use super::{Lang, isolated, words};
use crate::congress::{Congress, Edit, Label, MAX_SECTION_NAME, SectionId, joined_name};
use crate::pairing::schiller;
use crate::tournament::systems::swiss::Act;
use crate::tournament::{Batch, Command, Step};

impl Lang {
    pub fn congress_name(self, event: &Congress) -> &str {
        if event.name().is_empty() { words::unnamed_event(self) } else { event.name() }
    }

    pub fn section_label(self, label: &Label) -> String {
        match *label {
            Label::Value(ref value) => value.chars().take(MAX_SECTION_NAME).collect(),
            Label::Others => words::section_others(self).into(),
            Label::Open => words::section_open(self).into(),
            Label::Under(limit) => words::section_under(self, limit),
            Label::Group(number) => words::section_group(self, number),
            Label::Lettered(index) => {
                words::section_lettered(self, &schiller::letter(index).to_string())
            }
            Label::Quad(number) => words::section_quad(self, number),
            Label::Swiss => words::section_swiss(self).into(),
        }
    }

    /// The usual name for a part of a section. It begins with the section's name, if that has one, so
    /// that the parts of two sections differ.
    pub fn part_name(self, section: &str, label: &Label) -> String {
        joined_name(section, &self.section_label(label), MAX_SECTION_NAME)
    }

    /// Puts a section's name before a title, if it has a name.
    pub fn in_section(self, section: &str, title: &str) -> String {
        if section.is_empty() {
            title.to_owned()
        } else {
            format!("{} · {title}", isolated(section))
        }
    }

    pub fn edit(self, Step { command: edit, before, .. }: &Step<Congress>) -> String {
        let name = |id: &SectionId| before.section(*id).map_or("", |section| &section.name);
        let within = |id: &SectionId, command: &Command| {
            before.section(*id).map_or_else(String::new, |section| {
                self.in_section(&section.name, &self.command(&section.event, command))
            })
        };
        match edit {
            Edit::In(id, command) => within(id, command),
            Edit::Report(report) => {
                let result = report.command(before).map(|own| within(&report.section, &own));
                words::history_reported(self, &result.unwrap_or_default(), &report.by)
            }
            Edit::Several(commands) => self.several(before, commands),
            Edit::Rename(name) => words::history_rename(self, name),
            Edit::Split(_, parts) => words::history_split(self, parts.len()),
            Edit::Groups { parts, .. } => words::history_groups(self, parts.len()),
            Edit::DrawStage(id) => self.in_section(name(id), words::history_draw_stage(self)),
            Edit::KeepStage(id) => self.in_section(name(id), words::history_keep_stage(self)),
            Edit::Add(new) | Edit::AddStage { names: [_, new], .. } => {
                words::history_add_section(self, new)
            }
            Edit::RenameSection(id, new) => words::history_rename_section(self, name(id), new),
            Edit::Raise(id) => words::history_raise_section(self, name(id)),
            Edit::Remove { section, into } => words::history_join(self, name(section), name(into)),
            Edit::Move { players, to, .. } => words::history_move(self, players.len(), name(to)),
            Edit::SetOwn(id, _) => self.in_section(name(id), words::history_set_own(self)),
            Edit::SetFirstTable(id, _) => self.in_section(name(id), words::history_renumber(self)),
            Edit::Join => words::history_join_sections(self).into(),
            Edit::Renumber => words::history_renumber(self).into(),
            Edit::Restore(_) => words::history_restore(self).into(),
        }
    }

    /// The last command tells what the step was for.
    fn several(self, before: &Congress, commands: &[(SectionId, Command)]) -> String {
        let sections =
            before.sections().iter().filter(|own| commands.iter().any(|(id, _)| *id == own.id));
        let names = self.list(sections.map(|section| isolated(&section.name)));
        let what = match commands.last() {
            Some((_, Command::Start { .. } | Command::Desk(Act::Draft { .. }))) => {
                words::history_pair_all(self).into()
            }
            Some((_, Command::Desk(Act::Publish { .. }))) => {
                words::history_publish_all(self).into()
            }
            Some((
                _,
                Command::Desk(Act::OpenCheckIn) | Command::EditPlayers(_, Batch::Present(false)),
            )) => words::history_check_in_all(self).into(),
            Some((id, last)) => {
                before.section(*id).map_or_else(String::new, |own| self.command(&own.event, last))
            }
            None => String::new(),
        };
        self.in_section(&names, &what)
    }
}
