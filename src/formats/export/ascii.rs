//! An event in plain Latin letters, for rating officers whose programs read nothing else.
//!
//! The tables of transliteration are large. Nothing that [`Export::write`] reaches may call this
//! module, or everyone who writes a file would download them.

use std::sync::Arc;

use super::{Export, Loss};
use crate::tournament::systems::System;
use crate::tournament::{Facts, MAX_NAME, Tournament};

impl Export {
    /// The same as [`Export::losses`], for the file of the event [`in_ascii`].
    pub fn losses_in_ascii(self, event: &Tournament) -> Vec<Loss> {
        self.losses_of(event, Some(&in_ascii(event)))
    }
}

/// The event with every text of a rating report transliterated. Those who never came are left out
/// first, since removing them later would renumber a Swiss by the new spellings.
pub fn in_ascii(event: &Tournament) -> Tournament {
    respelt(&event.without_no_shows())
}

fn respelt(event: &Tournament) -> Tournament {
    let mut facts = Facts::clone(event);
    let details = Arc::make_mut(&mut facts.details);
    let of_players = Arc::make_mut(&mut facts.players)
        .iter_mut()
        .flat_map(|player| [&mut player.profile.name, &mut player.profile.federation]);
    for text in of_players.chain([
        &mut facts.name,
        &mut details.city,
        &mut details.federation,
        &mut details.arbiter,
        &mut details.deputy,
        &mut details.rate,
    ]) {
        *text = plain(text);
    }
    if let System::Teams(teams) = &mut facts.system {
        for player in Arc::make_mut(&mut facts.players) {
            player.profile.team = plain(player.profile.team_name());
        }
        teams.competition = Arc::new(respelt(&teams.competition));
    }
    Tournament::try_from(facts).unwrap_or_else(|_| event.clone())
}

fn plain(text: &str) -> String {
    // Passports and FIDE leave out the hard and soft signs.
    let plain = any_ascii::any_ascii(&text.replace(['ь', 'ъ', 'Ь', 'Ъ'], ""));
    if plain.trim().is_empty() && !text.is_empty() {
        "?".to_owned()
    } else {
        plain.chars().take(MAX_NAME).collect::<String>().trim().to_owned()
    }
}
