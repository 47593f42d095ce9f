//! A file that Quadrille wrote, as the event that it was.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::Header;
use crate::formats::entry_list::field;
use crate::formats::rebuild::outline;
use crate::formats::trf::Warning;
use crate::formats::{Opened, Remark};
use crate::model::{BoardIndex, Colour, Game, RoundIndex};
use crate::tournament::{Facts, Tournament};

/// The event whose outline the games carry, if they carry one. If they have been changed so that it
/// no longer fits them, `remarks` say so.
pub fn restore(games: &[Header], remarks: &mut Vec<Remark>) -> Option<Opened> {
    let text = &games.iter().find(|game| !game.outline.is_empty())?.outline;
    let event = outline::read(text).and_then(|outline| fitted(&outline, games));
    remarks.extend(event.is_none().then_some(Remark::Trf(Warning::StaleOutline)));
    event.map(Opened::plain)
}

/// Each game is found by its round and board, and must have the players who sat there.
fn fitted(outline: &Tournament, headers: &[Header]) -> Option<Tournament> {
    let (mut facts, mut games, mut seen) = (Facts::clone(outline), Vec::new(), BTreeSet::new());
    for header in headers {
        let [round, board] = header.round[..] else { return None };
        let (round, board) = (round.checked_sub(1)?, board.checked_sub(1)?);
        let game = outline
            .game(RoundIndex::new(round), BoardIndex::new(board))
            .filter(|_| seen.insert((round, board)))?;
        for side in Colour::BOTH {
            let index = outline.index_of(game.players[side])?;
            let (own, given) = (&outline.players[index].profile, &header.players[side]);
            (field::tidy(&own.name) == given.name).then_some(())?;
            let own = &mut Arc::make_mut(&mut facts.players)[index].profile;
            own.name.clone_from(&given.name);
            (own.rating, own.title, own.fide_id) = (given.rating, given.title, given.fide_id);
        }
        if header.date != outline.details.day_of(RoundIndex::new(round)) {
            let days = &mut Arc::make_mut(&mut facts.details).round_days;
            days.resize(days.len().max(round + 1), None);
            days[round] = header.date;
        }
        // PGN cannot tell an unrated game from a rated one.
        let is_same = header.outcome().to_string() == game.outcome.to_string();
        let outcome = if is_same { game.outcome } else { header.outcome() };
        games.push((round, Game { outcome, ..game }));
    }
    let first = headers.first()?;
    facts.name.clone_from(&first.event);
    Arc::make_mut(&mut facts.details).city.clone_from(&first.site);
    outline::with_results(outline, facts, games.into_iter())
}
