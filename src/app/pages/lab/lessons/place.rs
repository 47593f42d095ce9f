//! What can be put before a class: a lesson's step, or a puzzle to finish with.

use leptos::prelude::*;
use quadrille::lab::playlist::{ExitPuzzle, Screen};
use quadrille::lab::worksheet::{Difficulty, Problem, Topic};
use quadrille::rng::Seed;

use super::super::bench::Setup;
use super::exercise::Exercise;
use super::kept::Kept;
use super::{Activity, LESSONS, Lesson, Message, Step};
use crate::app::pages::lab::lessons::text;
use crate::app::route::{Lab, Route, Worksheet};

#[derive(Clone, Copy, PartialEq)]
pub enum Place {
    /// The indexes last only while the page is open. Links and stores use the slug.
    Step {
        lesson: usize,
        step: usize,
    },
    Puzzle(ExitPuzzle),
}

pub struct Words {
    pub title: &'static str,
    pub story: &'static str,
    pub task: &'static str,
    pub moral: &'static str,
}

impl Place {
    pub fn all() -> impl Iterator<Item = Place> {
        (0..LESSONS.len()).flat_map(Place::of_lesson)
    }

    pub fn of_lesson(lesson: usize) -> impl Iterator<Item = Place> + Clone {
        (0..LESSONS[lesson].steps.len()).map(move |step| Place::Step { lesson, step })
    }

    pub fn find(screen: &Screen) -> Option<Place> {
        match *screen {
            Screen::Step(..) => Place::all().find(|place| place.screen() == *screen),
            Screen::Puzzle(puzzle) => Some(Place::Puzzle(puzzle)),
        }
    }

    pub fn screen(self) -> Screen {
        match self {
            Place::Step { lesson, step } => Screen::Step(LESSONS[lesson].slug.into(), step),
            Place::Puzzle(puzzle) => Screen::Puzzle(puzzle),
        }
    }

    pub(super) fn lesson(self) -> Option<&'static Lesson> {
        match self {
            Place::Step { lesson, .. } => Some(&LESSONS[lesson]),
            Place::Puzzle(_) => None,
        }
    }

    /// The lesson or the worksheet that it comes from.
    pub fn source(self) -> String {
        match self {
            Place::Step { lesson, .. } => (LESSONS[lesson].title)().into(),
            Place::Puzzle(ExitPuzzle { order, sheet, is_hard }) => {
                let level = if is_hard { text::hard() } else { text::easy() };
                text::exit_puzzle_source(&sheet.to_string(), order, level)
            }
        }
    }

    pub fn words(self) -> Words {
        let messages: [Message; 4] = match self {
            Place::Step { lesson, step } => {
                let Step { title, story, task, moral, .. } = LESSONS[lesson].steps[step];
                [title, story, task, moral]
            }
            Place::Puzzle(_) => [
                text::exit_puzzle_title,
                text::exit_puzzle_story,
                text::exit_puzzle_task,
                text::exit_puzzle_moral,
            ],
        };
        let [title, story, task, moral] = messages.map(|message| message());
        Words { title, story, task, moral }
    }

    pub fn kept(self) -> Kept {
        match self {
            Place::Step { lesson, step } => Kept::new(LESSONS[lesson].slug, step),
            // Every order is below 100, so each puzzle has a memory of its own.
            Place::Puzzle(puzzle) => Kept::new(puzzle.word(), 100 * puzzle.sheet + puzzle.order),
        }
    }

    pub(super) fn activity(self) -> Activity {
        let kept = self.kept().opened();
        match self {
            Place::Step { lesson, step } => (LESSONS[lesson].steps[step].activity)(kept),
            Place::Puzzle(puzzle) => exit_puzzle(kept, puzzle),
        }
    }
}

fn difficulty(puzzle: ExitPuzzle) -> Difficulty {
    if puzzle.is_hard { Difficulty::Hard } else { Difficulty::Easy }
}

/// The sheet for the pupils, whose first puzzle is the one on the screen.
pub fn worksheet(puzzle: ExitPuzzle) -> Route {
    let ExitPuzzle { order, sheet: seed, .. } = puzzle;
    Route::Lab(Lab::Worksheet(Worksheet {
        order,
        seed,
        difficulty: difficulty(puzzle),
        ..Default::default()
    }))
}

/// It has no tools, so nothing on the screen can give the answer away.
fn exit_puzzle(kept: Kept, puzzle: ExitPuzzle) -> Activity {
    let seed = Seed(puzzle.sheet as u64);
    let Problem { question, answer, .. } =
        Topic::Completion.problems(puzzle.order, difficulty(puzzle), seed).swap_remove(0);
    let exercise = Exercise::new(kept, question.with_clues_locked(), Setup::FIRST, &[]);
    let board = exercise.bench.board;
    exercise.done_when(Signal::derive(move || board.read().square == answer.square))
}
