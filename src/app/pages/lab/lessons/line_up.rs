//! A line in which nobody lost to the next.

use leptos::prelude::*;

use super::kept::Kept;
use super::queue::Field;
use super::trail::{Trail, situation};
use super::{About, Activity, Lesson, Notes, Step, sketch};
use crate::app::pages::lab::lessons::text;
use crate::app::platform;
use crate::app::widgets::arrows::Lit;
use crate::app::widgets::{form, keyed};

pub const LESSON: Lesson = Lesson {
    slug: "line-up",
    title: text::lesson_line_up_title,
    summary: text::lesson_line_up_summary,
    cover: || {
        sketch(
            "M3 10a2 2 0 1 1 0 4 2 2 0 0 1 0-4zM12 10a2 2 0 1 1 0 4 2 2 0 0 1 0-4z\
             M21 10a2 2 0 1 1 0 4 2 2 0 0 1 0-4zM5 12h5M14 12h5M7 10.5L8.5 12 7 13.5M16 10.5l1.5 1.5-1.5 1.5",
        )
    },
    about: About { from_age: 10, minutes: 20, topic: text::lesson_line_up_topic },
    notes: Notes {
        questions: text::lesson_line_up_questions,
        mistakes: text::lesson_line_up_mistakes,
        support: text::lesson_line_up_support,
        extension: text::lesson_line_up_extension,
        solution: text::lesson_line_up_solution,
    },
    steps: &[
        Step {
            title: text::lesson_line_up_photograph_title,
            story: text::lesson_line_up_photograph_story,
            task: text::lesson_line_up_photograph_task,
            moral: text::lesson_line_up_photograph_moral,
            activity: by_trial,
        },
        Step {
            title: text::lesson_line_up_one_at_a_time_title,
            story: text::lesson_line_up_one_at_a_time_story,
            task: text::lesson_line_up_one_at_a_time_task,
            moral: text::lesson_line_up_one_at_a_time_moral,
            activity: by_insertion,
        },
    ],
};

const PLAYERS: usize = 6;

/// Whom each player beat in the first step. The results are full of cycles.
const TANGLED: [&[usize]; PLAYERS] =
    [&[2, 4], &[0, 3, 5], &[1, 4, 5], &[0, 2, 5], &[1, 3], &[0, 4]];

/// Whom each player beat in the second step. The first three newcomers fit only at the end, only
/// at the front and only in the middle, so no habit can take the place of the rule.
const AWKWARD: [&[usize]; PLAYERS] =
    [&[1, 3, 5], &[5], &[0, 1, 3, 4, 5], &[1, 4], &[0, 1, 5], &[3]];

fn field(beaten: [&[usize]; PLAYERS]) -> Field {
    let arrows =
        (0..PLAYERS).flat_map(|winner| beaten[winner].iter().map(move |&loser| (winner, loser)));
    Field::new(&text::pupils()[..PLAYERS], &Vec::from_iter(arrows))
}

fn by_trial(kept: Kept) -> Activity {
    let (trail, field) = (Trail::new(kept, || Vec::from_iter(0..PLAYERS)), field(TANGLED));
    let stage = (field.picture(move || Lit::Path(trail.now())), field.reorder(trail));
    let faults = Memo::new(move |_| {
        trail.now().windows(2).filter(|pair| field.graph.beat(pair[1], pair[0])).count()
    });
    trail.activity(stage, situation(move || text::arrows_backward(faults.get())), move || {
        faults.get() == 0
    })
}

fn by_insertion(kept: Kept) -> Activity {
    let (trail, field) = (Trail::new(kept, || vec![0]), StoredValue::new(field(AWKWARD)));
    // Why the last gap was refused, and for which line.
    let refusal = RwSignal::new(None::<(Vec<usize>, String)>);
    let insert = move |index: usize| {
        let (Field { names, graph }, mut line) = (field.get_value(), trail.now());
        line.insert(index, line.len());
        match line.windows(2).find(|pair| graph.beat(pair[1], pair[0])) {
            Some(pair) => {
                refusal.set(Some((trail.now(), text::but_lost(names[pair[0]], names[pair[1]]))))
            }
            None => {
                trail.change(|old| *old = line);
                platform::focus_in_place(".queue button".into());
            }
        }
    };
    let queue = move |line: Vec<usize>| {
        let field = field.get_value();
        let gap = |index: usize| {
            let link = index
                .checked_sub(1)
                .zip(line.get(index))
                .map(|(front, &back)| field.link(line[front], back));
            let button = (line.len() < PLAYERS)
                .then(|| form::button("", text::here(), move || insert(index)));
            view! { <span class="gap">{link} {button}</span> {line.get(index).map(|&player| view! { <b>{field.names[player]}</b> })} }
        };
        view! { <div class="queue">{(0..=line.len()).map(gap).collect_view()}</div> }.into_any()
    };
    let words = move || {
        let (line, names) = (trail.now(), field.get_value().names);
        let refused = refusal.get().filter(|(of, _)| *of == line).map(|(_, why)| why + " ");
        names.get(line.len()).map_or_else(
            || text::arrows_backward(0),
            |name| refused.unwrap_or_default() + &text::next_comes(name),
        )
    };
    let lit = move || {
        Some(trail.now())
            .filter(|line| line.len() == PLAYERS)
            .map_or(Lit::Player(trail.now().len()), Lit::Path)
    };
    let stage = (field.get_value().picture(lit), keyed(move || trail.now(), queue));
    trail.activity(stage, situation(words), move || trail.now().len() == PLAYERS)
}
