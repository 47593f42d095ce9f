//! Opens a report as the event that it stands for: that of its outline, a team event, another
//! system that its games show, or else a Swiss.

use super::{Participant, Warning, read, teams};
use crate::formats::{OpenError, Opened, Remark, rebuild};
use crate::model::{Entry, Points};
use crate::sorting::Sort;
use crate::tournament::systems::Kind;

pub fn open(text: &str) -> Result<Opened, OpenError> {
    let mut report = read(text).map_err(OpenError::Trf)?;
    let outlined = report.outlined_event();
    if outlined.is_none() && !report.outline.is_empty() {
        report.warnings.push(Warning::StaleOutline);
    }
    let is_outlined = outlined.is_some();
    let mut event = outlined.map_or_else(|| report.event(), Ok)?;
    let is_league = !is_outlined && report.warnings.contains(&Warning::League);
    let league = is_league.then(|| teams::league(text, &report, &event));
    if event.teams().is_some() {
        report.warnings.clear();
    }
    let recognised = match report.kind {
        _ if is_outlined || event.system.kind() != Kind::Swiss => Some(event.clone()),
        Kind::Swiss
        | Kind::Keizer
        | Kind::DoubleElimination
        | Kind::League
        | Kind::TeamSwiss
        | Kind::TeamKnockout
        | Kind::Schiller => None,
        Kind::RoundRobin => rebuild::continue_berger(&event).or_else(|| rebuild::recognise(&event)),
        Kind::Knockout | Kind::Match | Kind::Scheveningen | Kind::TeamMatch => {
            rebuild::recognise(&event)
        }
    };
    if let Some(recognised) = recognised {
        event = recognised;
        report.warnings.retain(|warning| !matches!(warning, Warning::OtherSystem { .. }));
    }
    // An outline has the report's order. Otherwise the ids are the report's numbers.
    let mut players = Vec::from_iter(&report.players);
    if !is_outlined {
        players.order_by_key(|player| event.index_of(player.id()));
    }
    let numbers = players.iter().map(|player| player.number).collect();
    let mut listed = Vec::from_iter(0..players.len());
    listed.order_by_key(|&index| players[index].line);
    let next = event.rounds_begun();
    let bye = |player: &Participant| {
        player.record.get(next).copied().or(player.announced.get(&next).copied().map(Entry::Bye))
    };
    let has_byes = report
        .players
        .iter()
        .filter_map(bye)
        .any(|entry| entry.points(&report.scoring) > Points::ZERO);
    let remarks = report
        .warnings
        .into_iter()
        .map(Remark::Trf)
        .chain((has_byes && event.teams().is_none()).then_some(Remark::ByesAhead(next + 1)))
        .collect();
    Ok(Opened { event, remarks, numbers, listed, league }.checked())
}
