//! Three classical problems.

use std::collections::BTreeSet;

use leptos::prelude::*;
use quadrille::rng::{Lots, Seed};

use super::kept::Kept;
use super::trail::{Trail, situation};
use super::{About, Activity, Lesson, Notes, Step, sketch};
use crate::app::pages::lab::lessons::text;
use crate::app::widgets::{aria, form, keyed};

pub const LESSON: Lesson = Lesson {
    slug: "problems",
    title: text::lesson_problems_title,
    summary: text::lesson_problems_summary,
    cover: || sketch("M7 8a5 5 0 1 1 7.5 4.3C13 13.2 12 14 12 16M12 20v.5"),
    about: About { from_age: 14, minutes: 45, topic: text::lesson_problems_topic },
    notes: Notes {
        questions: text::lesson_problems_questions,
        mistakes: text::lesson_problems_mistakes,
        support: text::lesson_problems_support,
        extension: text::lesson_problems_extension,
        solution: text::lesson_problems_solution,
    },
    steps: &[
        Step {
            title: text::lesson_problems_did_they_meet_title,
            story: text::lesson_problems_did_they_meet_story,
            task: text::lesson_problems_did_they_meet_task,
            moral: text::lesson_problems_did_they_meet_moral,
            activity: |kept| with_solution(kept, withdrawals(kept)),
        },
        Step {
            title: text::lesson_problems_twenty_games_title,
            story: text::lesson_problems_twenty_games_story,
            task: text::lesson_problems_twenty_games_task,
            moral: text::lesson_problems_twenty_games_moral,
            activity: |kept| with_solution(kept, diary(kept)),
        },
        Step {
            title: text::lesson_problems_masters_title,
            story: text::lesson_problems_masters_story,
            task: text::lesson_problems_masters_task,
            moral: text::lesson_problems_masters_moral,
            activity: |kept| with_solution(kept, masters(kept)),
        },
    ],
};

fn with_solution(kept: Kept, Activity { stage, aside, is_done }: Activity) -> Activity {
    let asked = kept.signal(|| false);
    let button = move || {
        let label = if asked.get() { text::hide_solution() } else { text::show_solution() };
        view! { <button type="button" class="quiet" hidden=is_done on:click=move |_| asked.set(!asked.get())>{label}</button> }
    };
    let aside = view! { {aside} <div class="actions">{button}</div> }.into_any();
    Activity { stage, aside, is_done: Signal::derive(move || is_done.get() || asked.get()) }
}

/// Half a crosstable, with a cell for each pair: of the first kind, of the second, or not played.
fn staircase(players: usize, kind: impl Fn(usize, usize) -> Option<bool>) -> AnyView {
    let cell = |(row, column): (usize, usize)| {
        let class = kind(row, column)
            .map_or("unplayed", |is_second| if is_second { "hue-1" } else { "hue-0" });
        let corner = if kind(row, column) == Some(true) { 0.45 } else { 0.1 };
        view! { <rect class=class x=column y=row width="0.9" height="0.9" rx=corner></rect> }
    };
    let cells = (0..players).flat_map(|row| (0..row).map(move |column| (row, column))).map(cell);
    let numbers = (0..players).map(
        |index| view! { <text x={index as f64 + 0.45} y={index as f64 + 0.63}>{index + 1}</text> },
    );
    let side = players.max(10);
    view! {
        <svg class="staircase" viewBox=format!("0 0 {side} {side}") aria-hidden="true">
            {cells.collect_view()}
            {numbers.collect_view()}
        </svg>
        <p class="hint caption">{text::staircase_legend()}</p>
    }
    .into_any()
}

fn withdrawals(kept: Kept) -> Activity {
    let trail = Trail::new(kept, || (14_usize, false));
    let counts = move || {
        let (players, have_met) = trail.now();
        [(players - 2) * (players - 3) / 2, 11 - usize::from(have_met)]
    };
    let sum = move || {
        let [others, theirs] = counts();
        text::games_of_leavers(others, theirs, others + theirs)
    };
    let picture = |(players, have_met): (usize, bool)| {
        let met = usize::from(have_met);
        staircase(players, |row, column| match players - row {
            1 => (if have_met { column == players - 2 } else { column == 0 }).then_some(true),
            2 => (column < 10 - met).then_some(true),
            _ => Some(false),
        })
    };
    let aside = view! {
        <div class="toolbar">
            {form::stepper(text::players(), 12..=16, trail.binding().part(|state| &mut state.0))}
            {form::check(text::the_two_met(), trail.binding().part(|state| &mut state.1))}
        </div>
        {situation(sum)}
    };
    trail.activity(keyed(move || trail.now(), picture), aside, move || {
        counts().iter().sum::<usize>() == 55
    })
}

/// The games of each day.
fn days(seed: u64) -> Vec<usize> {
    let (mut lots, mut days) = (Lots::new(Seed(seed), 0), vec![1; 77]);
    for week in days.chunks_mut(7) {
        (0..3 + lots.below(3)).for_each(|_| week[lots.below(7)] += 1);
    }
    days
}

fn diary(kept: Kept) -> Activity {
    // The diary's seed, and the one or two days that are chosen.
    let trail = Trail::new(kept, || (0_u64, Vec::<usize>::new()));
    let games = Memo::new(move |_| days(trail.now().0));
    let run = move || {
        let ends = trail.now().1;
        Some(*ends.iter().min()?..=*ends.iter().max()?)
    };
    let total = move || run().map_or(0, |run| games.read()[run].iter().sum::<usize>());
    let day = move |day: usize| {
        let choose = move |_| {
            trail.change(|(_, ends)| {
                *ends = if let [first] = ends[..] { vec![first, day] } else { vec![day] }
            })
        };
        let label = move || text::day_games(day + 1, games.read()[day]);
        let pressed = move || aria(run().is_some_and(|run| run.contains(&day)));
        view! {
            <button type="button" class="toggle" aria-label=label aria-pressed=pressed on:click=choose>
                {move || games.read()[day]}
            </button>
        }
    };
    let another = form::button("", text::another_diary(), move || {
        trail.change(|state| *state = (state.0 + 1, Vec::new()))
    });
    let aside =
        view! { {situation(move || text::games_in_run(total()))} <div class="kit">{another}</div> };
    trail.activity(
        view! {
            <div class="diary">{(0..77).map(day).collect_view()}</div>
            <p class="hint caption">{text::diary_legend()}</p>
        },
        aside,
        move || total() == 20,
    )
}

fn masters(kept: Kept) -> Activity {
    let trail = Trail::new(kept, || [4_usize, 3]);
    let games = |[a, b]: [usize; 2]| [(a * (a - 1) + b * (b - 1)) / 2, a * b];
    let found = move || {
        BTreeSet::from_iter(
            trail
                .all()
                .into_iter()
                .filter(|&sizes| games(sizes)[0] == games(sizes)[1])
                .map(|[a, b]| a + b),
        )
    };
    let words = move || {
        let ([within, between], sizes) =
            (games(trail.now()), Vec::from_iter(found().iter().map(usize::to_string)));
        let sizes = if sizes.is_empty() { "–".into() } else { sizes.join(", ") };
        text::within_and_between(within, between, &sizes)
    };
    let aside = view! {
        <div class="toolbar">
            {form::stepper(text::masters(), 1..=15, trail.binding().part(|sizes| &mut sizes[0]))}
            {form::stepper(text::grandmasters(), 1..=15, trail.binding().part(|sizes| &mut sizes[1]))}
        </div>
        {situation(words)}
    };
    let picture =
        |[a, b]: [usize; 2]| staircase(a + b, |row, column| Some((row < a) != (column < a)));
    trail.activity(keyed(move || trail.now(), picture), aside, move || found().len() >= 3)
}
