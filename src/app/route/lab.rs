//! The addresses under `#/lab`.

use quadrille::lab::{Board, Look, link};
use quadrille::latin::puzzle::Level;

use super::{PlanLink, Route, number};

#[derive(Clone, Debug, PartialEq)]
pub enum Lab {
    /// The rest of the address, which [`link::open`] reads.
    Workbench(String),
    Lessons,
    Lesson(Stop),
    /// The teacher's notes on the lesson with this slug.
    LessonNotes(String),
    Plan(PlanLink),
    Worksheet(Worksheet),
    Notes,
}

/// A place in a lesson.
#[derive(Clone, Debug, PartialEq)]
pub struct Stop {
    pub lesson: String,
    /// Counted from 0.
    pub step: usize,
    pub presenting: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Worksheet {
    pub order: usize,
    pub level: Level,
    pub look: Look,
    pub seed: usize,
}

impl Default for Worksheet {
    fn default() -> Worksheet {
        Worksheet { order: 4, level: Level::Easy, look: Look::Digits, seed: 1 }
    }
}

impl Worksheet {
    fn parse(query: &str) -> Option<Worksheet> {
        let mut sheet = Worksheet::default();
        for pair in query.split('&') {
            match pair.split_once('=').unwrap_or((pair, "")) {
                ("order", value) => sheet.order = number(value)?,
                ("seed", value) => sheet.seed = number(value)?,
                ("look", value) => sheet.look = link::look(value)?,
                ("hard", _) => sheet.level = Level::Hard,
                _ => {}
            }
        }
        Some(sheet)
    }
}

impl Lab {
    pub fn showing(board: &Board) -> Route {
        Route::Lab(Lab::Workbench(link::address(board)))
    }

    pub fn lesson(lesson: &str, step: usize) -> Route {
        Route::Lab(Lab::Lesson(Stop { lesson: lesson.into(), step, presenting: false }))
    }

    pub(super) fn parse(parts: &[&str], query: &str) -> Option<Lab> {
        Some(match *parts {
            ["lessons"] => Lab::Lessons,
            ["lessons", lesson, "notes"] => Lab::LessonNotes(lesson.into()),
            ["plan", ref rest @ ..] => Lab::Plan(PlanLink::parse(rest, query)),
            ["lessons", lesson, ref step @ ..] if step.len() <= 1 => Lab::Lesson(Stop {
                lesson: lesson.into(),
                step: number(step.first().unwrap_or(&"1"))?.checked_sub(1)?,
                presenting: query.split('&').any(|word| word == "present"),
            }),
            ["worksheet"] => Lab::Worksheet(Worksheet::parse(query)?),
            ["notes"] => Lab::Notes,
            [] | [_, _] if query.is_empty() => Lab::Workbench(parts.join("/")),
            [] | [_, _] => Lab::Workbench(format!("{}?{query}", parts.join("/"))),
            _ => return None,
        })
    }

    pub(super) fn path(&self) -> String {
        match self {
            Lab::Workbench(address) => address.clone(),
            Lab::Lessons => "lessons".into(),
            Lab::LessonNotes(lesson) => format!("lessons/{lesson}/notes"),
            Lab::Plan(link) => link.path(),
            Lab::Lesson(Stop { lesson, step, presenting }) => {
                format!(
                    "lessons/{lesson}/{}{}",
                    step + 1,
                    if *presenting { "?present" } else { "" }
                )
            }
            Lab::Worksheet(Worksheet { order, level, look, seed }) => {
                let hard = if *level == Level::Hard { "&hard" } else { "" };
                format!("worksheet?order={order}&seed={seed}&look={}{hard}", link::look_word(*look))
            }
            Lab::Notes => "notes".into(),
        }
    }

    pub(super) fn page(self) -> Lab {
        match self {
            Lab::Workbench(_) => Lab::Workbench(String::new()),
            Lab::Plan(link) => Lab::Plan(link.page()),
            Lab::Lesson(stop) => Lab::Lesson(Stop { step: 0, presenting: false, ..stop }),
            Lab::Worksheet(_) => Lab::Worksheet(Worksheet::default()),
            other => other,
        }
    }
}
