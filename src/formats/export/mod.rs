//! The files that others need.

pub mod html;
mod losses;
mod plain;
mod sheets;

use std::sync::Arc;

use serde::{Deserialize, Serialize};

pub use losses::Loss;

use super::trf::{self, Edition, Report};
use super::{pgn, saved};
use crate::report::{Scoreboard, Topic};
use crate::standings::Standings;
use crate::text::Lang;
use crate::tournament::{Facts, MAX_NAME, Tournament};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Export {
    Saved,
    Trf {
        edition: Edition,
        ascii: bool,
    },
    Csv(Topic),
    /// One table, or all as sheets.
    Xlsx(Option<Topic>),
    /// One round, from 0, or all.
    Pgn(Option<usize>),
    Html,
    /// For a chat.
    Text(Topic),
}

impl Export {
    pub fn extension(self) -> &'static str {
        match self {
            Export::Saved => "json",
            Export::Trf { .. } => "trf",
            Export::Csv(_) => "csv",
            Export::Xlsx(_) => "xlsx",
            Export::Pgn(_) => "pgn",
            Export::Html => "html",
            Export::Text(_) => "txt",
        }
    }

    pub fn write(self, event: &Tournament, lang: Lang) -> Vec<u8> {
        let text = match self {
            Export::Saved => saved::write(event, None),
            Export::Trf { edition, ascii } => {
                let event = event.without_no_shows();
                report(&if ascii { in_ascii(&event) } else { event }, edition)
            }
            Export::Csv(topic) => return sheets::csv(topic.report(event, lang)),
            Export::Xlsx(topic) => {
                let topics = topic
                    .map_or_else(|| Topic::all(event, event.public_round()), |topic| vec![topic]);
                let scores = Scoreboard::of(event, lang);
                return sheets::xlsx(
                    topics
                        .into_iter()
                        .map(|topic| (lang.topic(event, topic), topic.report_from(&scores))),
                );
            }
            Export::Pgn(round) => {
                pgn::write(event, round.map_or(0..usize::MAX, |round| round..round + 1))
            }
            Export::Html => html::page(event, lang),
            Export::Text(topic) => text(event, topic, lang),
        };
        text.into_bytes()
    }
}

/// One table as text for a chat.
pub fn text(event: &Tournament, topic: Topic, lang: Lang) -> String {
    plain::text(&event.name, topic.report(event, lang))
}

fn report(event: &Tournament, edition: Edition) -> String {
    let mut ranks = vec![event.players.len(); event.players.len()];
    for line in Standings::of(event).lines() {
        ranks[line.player] = line.places.map_or(ranks[line.player], |(first, _)| first);
    }
    trf::write_as(&Report::with_outline(event), edition, &ranks)
}

fn in_ascii(event: &Tournament) -> Tournament {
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
        // Passports and FIDE leave out the hard and soft signs.
        let plain = any_ascii::any_ascii(&text.replace(['ь', 'ъ', 'Ь', 'Ъ'], ""));
        *text = if plain.trim().is_empty() && !text.is_empty() {
            "?".to_owned()
        } else {
            plain.chars().take(MAX_NAME).collect::<String>().trim().to_owned()
        };
    }
    Tournament::try_from(facts).unwrap_or_else(|_| event.clone())
}
