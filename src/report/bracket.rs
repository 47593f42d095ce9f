//! A cup laid out for drawing. A large one is cut into sections, which fit a phone and a page.

use crate::model::{Colour, PlayerId, RoundIndex};
use crate::sorting::Sort;
use crate::text::{Lang, words};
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
    // The winners' bracket comes whole before the losers'.
    let is_later = |slot: Slot| matches!(slot.part, Part::Losers | Part::GrandFinal | Part::Reset);
    roots.order_by_key(|&root| (is_later(slots[root]), slots[root].level));
    let are_losers_cut = roots.iter().filter(|&&root| slots[root].part == Part::Losers).count() > 1;
    let mut number = 0;
    let titled = |root: usize| {
        let Slot { part, to_go, .. } = slots[root];
        number += usize::from(to_go > 0);
        let section = match to_go {
            0 => ((number > 0 && part == Part::Main) || (are_losers_cut && part == Part::Losers))
                .then(|| lang.last_rounds().to_owned()),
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

fn is_double(slots: &[Slot]) -> bool {
    slots.last().is_some_and(|last| matches!(last.part, Part::GrandFinal | Part::Reset))
}

/// The ties of a winners' bracket are numbered, so that the losers' bracket can say who drops where.
pub fn number(slots: &[Slot], index: usize) -> Option<usize> {
    let is_numbered = |slot: &&Slot| slot.part == Part::Main;
    (is_double(slots) && slots[index].part == Part::Main)
        .then(|| slots[..=index].iter().filter(is_numbered).count())
}

/// The section or the numbered tie from which each side of a tie comes.
pub fn origins(slots: &[Slot], sections: &[Section], index: usize, lang: Lang) -> [String; 2] {
    let origin = |source| match source {
        Source::Player(_) => None,
        Source::Winner(tie) => Some(sections.iter().find(|(root, _)| *root == tie)?.1.clone()),
        Source::Loser(tie) => Some(words::cup_loser_of(lang, number(slots, tie)?)),
    };
    slots[index].sources.map(|source| origin(source).unwrap_or_default())
}

/// The names of a section's rounds, where they have any.
pub fn headings(slots: &[Slot], sections: &[Section], root: usize, lang: Lang) -> Vec<String> {
    let Slot { part, to_go, .. } = slots[root];
    let name = |to_go| match part {
        _ if is_double(slots) => {
            let slot = slots.iter().find(|own| (own.part, own.to_go) == (part, to_go))?;
            Some(words::round_numbered(lang, RoundIndex::new(slot.level)))
        }
        Part::Main | Part::District(_) => Some(lang.cup_round(to_go)),
        _ => None,
    };
    (to_go..to_go + columns(slots, sections, root)).rev().filter_map(name).collect()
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
            Some(lang.decimal(score))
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
