//! What TRF and PGN have no place for, such as a bracket, teams and the rounds to come. It travels
//! in a comment or in tags that other programs pass over, as a compressed saved file.
//!
//! The file itself has the last word. Its results replace the outline's, and an outline whose
//! games are not the file's is of no use.

use std::collections::BTreeMap;
use std::sync::Arc;

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use miniz_oxide::deflate::{CompressionLevel, compress_to_vec_zlib};
use miniz_oxide::inflate::decompress_to_vec_zlib_with_limit;

use crate::formats::{MAX_BYTES, saved};
use crate::model::{Game, Profile, RoundIndex};
use crate::tournament::systems::swiss::Act;
use crate::tournament::systems::{Shape, System};
use crate::tournament::{Command, Facts, Tournament};

/// It leaves out what the organiser has not made public: the draft, the prizes, and the players'
/// births, ages, sexes, labels, sections, payments and national IDs.
pub fn write(event: &Tournament) -> String {
    let without_draft = event.teams().and_then(|_| event.apply(&Command::Desk(Act::Discard)).ok());
    let mut facts = Facts::clone(without_draft.as_ref().unwrap_or(event));
    match &mut facts.system {
        System::Swiss(rules) => rules.draft = None,
        System::RoundRobin(_)
        | System::Scheveningen(_)
        | System::TeamMatch(_)
        | System::Teams(_)
        | System::Knockout(_)
        | System::Match(_) => {}
    }
    let ranking = Arc::make_mut(&mut facts.ranking);
    (ranking.prizes, ranking.categories, ranking.currency, ranking.clubs.prizes) =
        Default::default();
    for Profile { born, birthday, sex, labels, age, section, has_paid, national_id, .. } in
        Arc::make_mut(&mut facts.players).iter_mut().map(|player| &mut player.profile)
    {
        (*born, *birthday, *sex, *labels) = Default::default();
        (*age, *section, *has_paid, *national_id) = Default::default();
    }
    let public = Tournament::try_from(facts).expect("no rule needs what was left out");
    let text = saved::write(&public, None);
    URL_SAFE_NO_PAD
        .encode(compress_to_vec_zlib(text.as_bytes(), CompressionLevel::DefaultLevel as u8))
}

/// The text in pieces that each fit a line.
pub fn pieces(text: &str, width: usize) -> impl Iterator<Item = &str> {
    text.as_bytes().chunks(width).filter_map(|piece| str::from_utf8(piece).ok())
}

pub fn read(text: &str) -> Option<Tournament> {
    let packed = URL_SAFE_NO_PAD.decode(text).ok()?;
    let text =
        String::from_utf8(decompress_to_vec_zlib_with_limit(&packed, MAX_BYTES).ok()?).ok()?;
    Some(saved::read(&text).ok()?.0)
}

/// `facts`, which are the outline's, with the results of the file's `games`, each given with its
/// round. None if the file has a game that the outline lacks, or lacks one that had a result.
pub fn with_results(
    outline: &Tournament,
    mut facts: Facts,
    games: impl Iterator<Item = (usize, Game)>,
) -> Option<Tournament> {
    let mut given =
        BTreeMap::from_iter(games.map(|(round, game)| ((round, game.players), game.outcome)));
    for (round, own) in facts.rounds.iter_mut().enumerate() {
        for game in &mut Arc::make_mut(own).games {
            match given.remove(&(round, game.players)) {
                Some(outcome) => game.outcome = outcome,
                None if outline.is_open(game, RoundIndex::new(round)) => {}
                None => return None,
            }
        }
    }
    given.is_empty().then_some(())?;
    match outline.shape() {
        Shape::Fixed(_) | Shape::RoundByRound(_) => {}
        Shape::Matches(_) => return outline.succeeded_by(facts).ok(),
        // A new result may call for another game, or for the next tie, but must cut none off.
        Shape::Bracket(bracket) => {
            (bracket.cup(&facts).map_or(0, |cup| cup.unused.len())
                <= bracket.rulings().set_aside.len())
            .then_some(())?;
            facts = outline.system.settle(outline, facts).ok()?;
        }
    }
    Tournament::try_from(facts).ok()
}
