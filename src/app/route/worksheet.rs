//! The address of a worksheet, which decides all that is printed.

use quadrille::lab::worksheet::{Difficulty, Topic};
use quadrille::lab::{Look, link};

use super::number;

/// The topics' words are in the order of [`Topic::ALL`].
const TOPICS: [&str; 8] =
    ["squares", "mates", "shading", "berger", "grids", "symbols", "officers", "court-cards"];

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Worksheet {
    pub topic: Topic,
    pub order: usize,
    pub difficulty: Difficulty,
    pub look: Look,
    pub seed: usize,
    pub shows_key: bool,
    pub saves_ink: bool,
}

impl Default for Worksheet {
    fn default() -> Worksheet {
        Worksheet {
            topic: Topic::Completion,
            order: 4,
            difficulty: Difficulty::Easy,
            look: Look::Digits,
            seed: 1,
            shows_key: false,
            saves_ink: false,
        }
    }
}

impl Worksheet {
    pub(super) fn parse(query: &str) -> Option<Worksheet> {
        let mut sheet = Worksheet::default();
        for pair in query.split('&') {
            match pair.split_once('=').unwrap_or((pair, "")) {
                ("topic", value) => {
                    sheet.topic = Topic::ALL[TOPICS.iter().position(|word| *word == value)?]
                }
                ("order", value) => sheet.order = number(value)?,
                ("seed", value) => sheet.seed = number(value)?,
                ("look", value) => sheet.look = link::look(value)?,
                ("hard", _) => sheet.difficulty = Difficulty::Hard,
                ("mixed", _) => sheet.difficulty = Difficulty::Mixed,
                ("key", _) => sheet.shows_key = true,
                ("plain", _) => sheet.saves_ink = true,
                _ => {}
            }
        }
        Some(sheet)
    }

    pub(super) fn query(&self) -> String {
        let Worksheet { topic, order, difficulty, look, seed, shows_key, saves_ink } = *self;
        let mut query = format!("order={order}&seed={seed}&look={}", link::look_word(look));
        if topic != Topic::Completion {
            query = format!("topic={}&{query}", TOPICS[topic as usize]);
        }
        let flags = [
            (difficulty == Difficulty::Hard, "&hard"),
            (difficulty == Difficulty::Mixed, "&mixed"),
            (shows_key, "&key"),
            (saves_ink, "&plain"),
        ];
        query.extend(flags.into_iter().filter_map(|(is_set, word)| is_set.then_some(word)));
        query
    }
}
