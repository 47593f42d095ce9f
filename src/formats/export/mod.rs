//! The files that others need.

mod ascii;
pub mod club;
pub mod html;
mod losses;
mod plain;
mod sections;
mod sheets;

use serde::{Deserialize, Serialize};

pub use ascii::in_ascii;
pub use losses::Loss;

use super::trf::{self, Edition, Report};
use super::{pgn, saved};
use crate::model::{Rank, RoundIndex};
use crate::report::{self, Scoreboard, Topic};
use crate::standings::Standings;
use crate::text::Lang;
use crate::tournament::Tournament;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Export {
    Saved,
    Trf(Edition),
    Csv(Topic),
    /// One table, or all as sheets.
    Xlsx(Option<Topic>),
    /// One round, or all.
    Pgn(Option<RoundIndex>),
    Html,
    /// One table, as text for a chat.
    Text(Topic),
}

impl Export {
    pub fn extension(self) -> &'static str {
        match self {
            Export::Saved => "json",
            Export::Trf(_) => "trf",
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
            Export::Trf(edition) => report(&event.without_no_shows(), edition),
            Export::Csv(topic) => return sheets::csv(topic.report(event, lang)),
            Export::Xlsx(topic) => return sheets::xlsx(tables(event, topic, lang).into_iter()),
            Export::Pgn(round) => pgn::write(event, round),
            Export::Html => html::page(event, lang),
            Export::Text(topic) => text(event, topic, lang),
        };
        text.into_bytes()
    }
}

/// One of the event's tables or all of them, each with the name of its sheet.
fn tables(event: &Tournament, topic: Option<Topic>, lang: Lang) -> Vec<(String, report::Report)> {
    let topics = topic.map_or_else(|| Topic::all(event, event.public_round()), |topic| vec![topic]);
    let scores = Scoreboard::of(event, lang);
    topics.into_iter().map(|topic| (lang.topic(event, topic), topic.report_from(&scores))).collect()
}

/// One table as text for a chat.
pub fn text(event: &Tournament, topic: Topic, lang: Lang) -> String {
    plain::text(&event.name, topic.report(event, lang))
}

fn report(event: &Tournament, edition: Edition) -> String {
    let mut ranks = vec![event.players.len(); event.players.len()];
    for line in Standings::of(event).lines() {
        ranks[line.player] = line.rank.map_or(ranks[line.player], Rank::number);
    }
    trf::write_as(&Report::with_outline(event), edition, &ranks)
}
