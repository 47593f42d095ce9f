//! What the arbiter does for all sections at once: finding players, check-in, pairing and publishing.

use super::{Congress, Edit, Section, SectionId};
use crate::model::{BoardIndex, ByeKind, Colour, Player, PlayerId, RoundIndex};
use crate::sorting::Sort;
use crate::tournament::systems::Shape;
use crate::tournament::systems::swiss::Act;
use crate::tournament::{Batch, Command, Refusal, Search, Tournament};

/// The step for which a section is ready.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Due {
    Start,
    Pair,
    Publish,
}

/// A player whom a search across the sections has found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Found {
    pub section: SectionId,
    pub player: PlayerId,
    /// Whether the player is expected in the next round, while the section takes attendance.
    pub is_present: Option<bool>,
    /// Where the player sits in the round that the hall knows.
    pub seat: Option<(RoundIndex, BoardIndex, Colour)>,
}

impl Section {
    /// A draft that is out of date or leaves a player unseated needs the arbiter, and is not due.
    pub fn due(&self) -> Option<Due> {
        let event = self.event.competition();
        match event.shape() {
            Shape::RoundByRound(rules) if rules.desk(event).lacks_players() => None,
            _ if !event.has_started() => self.event.readiness().is_ok().then_some(Due::Start),
            Shape::RoundByRound(rules) => match &rules.draft {
                None => rules.desk(event).obstacle().is_none().then_some(Due::Pair),
                Some(draft) => {
                    let waiting = event.without_game(event.next_round());
                    let is_whole = waiting.iter().all(|(_, reason)| reason.is_some());
                    (is_whole && !draft.is_stale).then_some(Due::Publish)
                }
            },
            Shape::Fixed(_) | Shape::Matches(_) | Shape::Bracket(_) => None,
        }
    }
}

/// The command that takes everyone for absent until checked in, if that may be done now.
pub(super) fn opening_check_in(event: &Tournament) -> Option<Command> {
    match event.shape() {
        Shape::RoundByRound(rules) => {
            rules.desk(event).may_open_check_in().ok().map(|()| Command::Desk(Act::OpenCheckIn))
        }
        // Once somebody is missing, to open it again would undo the work at the door.
        Shape::Fixed(_) | Shape::Matches(_) | Shape::Bracket(_) => (!event.has_started()
            && event.no_shows().is_empty())
        .then(|| event.players.iter().map(|player| player.id).collect())
        .map(|everyone| Command::EditPlayers(everyone, Batch::Present(false))),
    }
}

impl Congress {
    /// One edit that gives each section its `command`. There is none if no section has a command.
    pub(crate) fn in_each(&self, command: impl Fn(&Section) -> Option<Command>) -> Option<Edit> {
        let commands = self.sections.iter().filter_map(|own| Some((own.id, command(own)?)));
        Some(Vec::from_iter(commands)).filter(|commands| !commands.is_empty()).map(Edit::Several)
    }

    /// There is no edit if no section can open its check-in.
    pub fn opening_check_in(&self) -> Option<Edit> {
        self.in_each(|own| opening_check_in(&own.event).filter(|_| !own.event.players.is_empty()))
    }

    pub fn publishing(&self) -> Option<Edit> {
        self.in_each(|section| {
            let publish = Command::Desk(Act::Publish { round: section.event.next_round() });
            (section.due() == Some(Due::Publish)).then_some(publish)
        })
    }

    /// The commands that start the sections which are ready for that.
    pub fn starting(&self) -> Result<Vec<(SectionId, Command)>, Refusal> {
        let ready = self.sections.iter().filter(|section| section.due() == Some(Due::Start));
        ready.map(|section| Ok((section.id, section.event.opening()?))).collect()
    }

    /// Those whose names the letters can mean, or who sit at the board with that number, in
    /// alphabetical order. If nothing is typed, it finds everyone.
    pub fn search(&self, typed: &str) -> Vec<Found> {
        let (search, table) =
            (Search::new(typed), typed.trim().parse().ok().and_then(BoardIndex::from_number));
        let mut found = Vec::new();
        for Section { id, event, .. } in &self.sections {
            let (round, next) = (event.public_round(), event.next_round());
            let mut seats = std::collections::BTreeMap::new();
            for (table, game) in event
                .tables(round)
                .into_iter()
                .zip(event.round(round).iter().flat_map(|own| &own.games))
            {
                seats.extend(Colour::BOTH.map(|side| (game.players[side], (round, table, side))));
            }
            let is_meant = |player: &&Player| match table {
                Some(table) => seats.get(&player.id).is_some_and(|&(_, own, _)| own == table),
                None => search.finds(player.name()),
            };
            for player in event.players.iter().filter(is_meant) {
                let is_present = event.takes_attendance().then(|| player.absence(next).is_none());
                let seat = seats.get(&player.id).copied();
                found.push((
                    player.name(),
                    Found { section: *id, player: player.id, is_present, seat },
                ));
            }
        }
        found.order_by_key(|(name, _)| crate::model::spelling::words(name));
        found.into_iter().map(|(_, found)| found).collect()
    }

    /// How many are expected in the next round, of all who are in sections that take attendance.
    pub fn attendance(&self) -> (usize, usize) {
        let open = self.events().filter(|event| event.takes_attendance());
        let absences = open.flat_map(|own| own.players.iter().map(|p| p.absence(own.next_round())));
        let absences: Vec<Option<ByeKind>> = absences.collect();
        (absences.iter().filter(|absence| absence.is_none()).count(), absences.len())
    }
}
