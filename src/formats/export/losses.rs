//! What a file cannot hold of an event. It is found by writing the file and opening it again, so
//! the list cannot fall behind the writers and readers.

use std::collections::{BTreeMap, BTreeSet};

use super::Export;
use crate::formats::entry_list::field;
use crate::formats::open;
use crate::formats::trf::NAME_WIDTH;
use crate::model::{ByeKind, Player, PlayerId, Profile, RoundIndex};
use crate::pairing::swiss::Method;
use crate::text::Lang;
use crate::tournament::Tournament;
use crate::tournament::systems::Shape;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Loss {
    /// The file does not open as an event at all.
    Event,
    /// Those who never came are left out.
    NoShows,
    Players,
    System,
    Results,
    NextStep,
    Draft,
    /// Withdrawals and requested byes in the rounds to come.
    Absences,
    /// A name is cut or spelt otherwise.
    Names,
    Clubs,
    /// Birth, sex, labels, Elo's K, or the extra columns of a sign-up sheet.
    Particulars,
    FixedTables,
    /// The tie-breaks, or the ties that were settled by lot or play-off.
    Tiebreaks,
    /// Prizes and categories.
    Prizes,
}

impl Export {
    /// What would not come back if this file of the event were opened. A table, a page or a single
    /// round is an extract and does not stand for the event, so nothing is listed for it.
    pub fn losses(self, event: &Tournament) -> Vec<Loss> {
        self.losses_of(event, None)
    }

    /// The file is made of the `respelt` event if there is one, and compared with the original.
    pub(super) fn losses_of(self, event: &Tournament, respelt: Option<&Tournament>) -> Vec<Loss> {
        let (written, mut losses) = match self {
            Export::Trf(_) => {
                let has_no_shows = !event.no_shows().is_empty();
                (event.without_no_shows(), Vec::from_iter(has_no_shows.then_some(Loss::NoShows)))
            }
            Export::Pgn(None) => (event.clone(), Vec::new()),
            _ => return Vec::new(),
        };
        match open(&self.write(respelt.unwrap_or(event), Lang::En)) {
            Err(_) => losses.push(Loss::Event),
            Ok(again) if again.players.len() != written.players.len() => losses.push(Loss::Players),
            Ok(again) => losses.extend(differences(&written, &again, respelt.is_some())),
        }
        losses
    }
}

/// Both events have the same number of players, who are compared in starting order.
fn differences(a: &Tournament, b: &Tournament, is_respelt: bool) -> Vec<Loss> {
    fn differ<T: PartialEq>(events: [&Tournament; 2], part: impl Fn(&Tournament) -> T) -> bool {
        part(events[0]) != part(events[1])
    }
    let players = |differ: &dyn Fn(&Player, &Player) -> bool| {
        a.players.iter().zip(b.players.iter()).any(|(a, b)| differ(a, b))
    };
    let particulars = |own: &Profile| {
        let texts = [&own.labels, &own.section, &own.national_id].map(String::clone);
        (own.born, own.birthday, own.age, own.sex, own.k, own.national_rating, own.has_paid, texts)
    };
    // Whoever asks for plain letters expects other spellings, but not shorter names.
    let is_renamed = |a: &Player, b: &Player| {
        if is_respelt {
            a.name().chars().count() > NAME_WIDTH
        } else {
            field::tidy(a.name()) != field::tidy(b.name())
        }
    };
    let has_clubs = |a: &Player, b: &Player| a.profile.club.is_empty() != b.profile.club.is_empty();
    let has_draft = match a.competition().shape() {
        Shape::RoundByRound(rules) => rules.draft.is_some(),
        Shape::Fixed(_) | Shape::Matches(_) | Shape::Bracket(_) => false,
    };
    let both = [a, b];
    let found = [
        (Loss::System, differ(both, |e| (e.system.kind(), method(e)))),
        (Loss::Results, differ(both, |event| (event.scoring, event.records()))),
        (Loss::NextStep, !has_draft && differ(both, |e| (e.stage(), e.planned_rounds()))),
        (Loss::Draft, has_draft),
        (Loss::Absences, differ(both, absences)),
        (Loss::Names, players(&is_renamed)),
        (Loss::Clubs, players(&has_clubs)),
        (Loss::Particulars, players(&|a, b| particulars(&a.profile) != particulars(&b.profile))),
        (Loss::FixedTables, players(&|a, b| a.table != b.table)),
        (Loss::Tiebreaks, differ(both, |e| (e.ranking.tiebreaks.clone(), settled(e)))),
        (Loss::Prizes, differ(both, |e| (e.ranking.awards().count(), e.ranking.categories.len()))),
    ];
    found.into_iter().filter(|(_, is_lost)| *is_lost).map(|(loss, _)| loss).collect()
}

fn method(event: &Tournament) -> Option<Method> {
    match event.shape() {
        Shape::RoundByRound(rules) => Some(rules.method),
        Shape::Fixed(_) | Shape::Matches(_) | Shape::Bracket(_) => None,
    }
}

/// The Swiss rounds to come that each player misses.
fn absences(event: &Tournament) -> Vec<BTreeMap<RoundIndex, ByeKind>> {
    let to_come = event.rounds_to_pair();
    let of_player = |player: &Player| {
        to_come.clone().filter_map(|round| Some((round, player.absence(round)?))).collect()
    };
    event.players.iter().map(of_player).collect()
}

fn settled(event: &Tournament) -> BTreeSet<Vec<Option<usize>>> {
    let indexes = |order: &[PlayerId]| order.iter().map(|&id| event.index_of(id)).collect();
    event.ranking.settled.iter().map(|settlement| indexes(&settlement.order)).collect()
}
