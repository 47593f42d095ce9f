//! The addresses under `#/lab`.

use quadrille::lab::{Board, link};

use super::{PlanLink, Route, Worksheet, is_presenting, number};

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
    /// The rest of the address, which holds a task for a pupil.
    Task(String),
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
                presenting: is_presenting(query),
            }),
            ["task", ref rest @ ..] if query.is_empty() => Lab::Task(rest.join("/")),
            ["task", ref rest @ ..] => Lab::Task(format!("{}?{query}", rest.join("/"))),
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
            Lab::Task(address) => format!("task/{address}"),
            Lab::Worksheet(sheet) => format!("worksheet?{}", sheet.query()),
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
