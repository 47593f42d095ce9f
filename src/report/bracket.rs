//! A cup laid out for drawing. A large one is cut into sections, which fit a phone and a page.

use crate::model::{Colour, PlayerId};
use crate::text::Lang;
use crate::tournament::Tournament;
use crate::tournament::systems::cup::{self, Means, Part, Phase, Slot, Source, Tie, Verdict};

/// The tie at which a section ends, and its title.
pub type Section = (usize, String);

/// A section has `rounds` rounds, or the last of them one more.
pub fn sections(event: &Tournament, slots: &[Slot], rounds: usize, lang: Lang) -> Vec<Section> {
    let ends_section = |slot: &Slot| {
        let depth = slots
            .iter()
            .filter(|other| other.part == slot.part)
            .map(|other| other.to_go + 1)
            .max()
            .unwrap_or(0);
        // A final is not left alone: one more column fits.
        slot.to_go == 0 || (slot.to_go > 1 && (depth - slot.to_go).is_multiple_of(rounds))
    };
    let mut roots = Vec::from_iter((0..slots.len()).filter(|&index| ends_section(&slots[index])));
    roots.sort_by_key(|&root| slots[root].level);
    let mut number = 0;
    let titled = |root: usize| {
        let Slot { part, to_go, .. } = slots[root];
        number += usize::from(to_go > 0);
        let section = match to_go {
            0 => (number > 0 && part == Part::Main).then(|| lang.last_rounds().to_owned()),
            _ => Some(lang.bracket_section(number)),
        };
        (root, Vec::from_iter(lang.cup_part(event, part).into_iter().chain(section)).join(" · "))
    };
    roots.into_iter().map(titled).collect()
}

/// The tie that feeds a side, if it is drawn in the same section.
pub fn feeder(source: Source, sections: &[Section]) -> Option<usize> {
    let Source::Winner(index) = source else { return None };
    sections.iter().all(|(root, _)| *root != index).then_some(index)
}

pub fn columns(slots: &[Slot], sections: &[Section], index: usize) -> usize {
    let feeders = slots[index].sources.into_iter().filter_map(|source| feeder(source, sections));
    1 + feeders.map(|feeder| columns(slots, sections, feeder)).max().unwrap_or(0)
}

/// The titles of the sections from which a tie's sides come.
pub fn origins(slot: Slot, sections: &[Section]) -> [String; 2] {
    slot.sources.map(|source| {
        let section = sections.iter().find(|(root, _)| source == Source::Winner(*root));
        section.map(|(_, title)| title.clone()).unwrap_or_default()
    })
}

/// The names of a section's rounds, where they have any.
pub fn headings(slots: &[Slot], sections: &[Section], root: usize, lang: Lang) -> Vec<String> {
    let Slot { part, to_go, .. } = slots[root];
    let rounds = (to_go..to_go + columns(slots, sections, root)).rev();
    rounds
        .filter(|_| matches!(part, Part::Main | Part::District(_)))
        .map(|to_go| lang.cup_round(to_go))
        .collect()
}

/// One side of a tie, as it is shown.
#[derive(Clone, PartialEq)]
pub struct Line {
    /// The player's seed and name.
    pub player: Option<(usize, String)>,
    pub colour: Option<Colour>,
    pub score: String,
    pub class: &'static str,
}

impl Line {
    pub fn new(event: &Tournament, tie: &Tie, player: Option<PlayerId>, lang: Lang) -> Line {
        let Some(id) = player else {
            return Line { player: None, colour: None, score: String::new(), class: "seat" };
        };
        let score = |is_main: bool| {
            let games = tie
                .games
                .iter()
                .filter(|game| (game.phase == Phase::Main) == is_main && !game.game.is_pending());
            let first = games.clone().next()?.game;
            let score = match &event.team_scores {
                // A tie of teams is one match, which is known by its game points.
                Some(teams) => teams.game_points(first.id)[first.players.colour_of(&id)?],
                None => cup::score(games.map(|game| game.game), id),
            };
            Some(score.to_string())
        };
        let means = match tie.verdict {
            Verdict::Won(winner, Means::Walkover) if winner == id => {
                Some(lang.walkover_short().to_owned())
            }
            Verdict::Won(winner, Means::Lot) if winner == id => Some(lang.lot_short().to_owned()),
            Verdict::Won(winner, Means::Draw) if winner == id => Some("✓".to_owned()),
            _ => None,
        };
        let parts = [score(true), score(false).map(|score| format!("({score})")), means];
        let only_game = tie.games.first().filter(|_| tie.games.len() == 1);
        Line {
            player: Some((event.number(id), event.name_of(id).to_owned())),
            colour: tie.next_game().or(only_game).and_then(|game| game.colour_of(id)),
            score: Vec::from_iter(parts.into_iter().flatten()).join(" "),
            class: match tie.winner() {
                Some(winner) if winner == id => "seat through",
                _ if tie.is_over() => "seat out",
                _ => "seat",
            },
        }
    }
}
