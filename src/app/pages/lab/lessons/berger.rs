//! Berger's rule.

use leptos::prelude::*;
use quadrille::pairing::berger::{Berger, Round};

use super::kept::Kept;
use super::trail::{Trail, situation};
use super::{About, Activity, Lesson, Notes, Step, sketch};
use crate::app::pages::lab::lessons::text;
use crate::app::widgets::arrows::on_circle;
use crate::app::widgets::form::{self, Binding};
use crate::app::widgets::{aria, keyed};

pub const LESSON: Lesson = Lesson {
    slug: "berger",
    title: text::lesson_berger_title,
    summary: text::lesson_berger_summary,
    cover: || {
        sketch(
            "M12 2a10 10 0 1 1 0 20 10 10 0 0 1 0-20zM12 2v10M4.2 5.8h15.6M2.3 14.2h19.4M7.7 21h8.6",
        )
    },
    about: About { from_age: 11, minutes: 20, topic: text::lesson_berger_topic },
    notes: Notes {
        questions: text::lesson_berger_questions,
        mistakes: text::lesson_berger_mistakes,
        support: text::lesson_berger_support,
        extension: text::lesson_berger_extension,
        solution: text::lesson_berger_solution,
    },
    steps: &[
        Step {
            title: text::lesson_berger_circle_title,
            story: text::lesson_berger_circle_story,
            task: text::lesson_berger_circle_task,
            moral: text::lesson_berger_circle_moral,
            activity: circle,
        },
        Step {
            title: text::lesson_berger_sum_title,
            story: text::lesson_berger_sum_story,
            task: text::lesson_berger_sum_task,
            moral: text::lesson_berger_sum_moral,
            activity: arithmetic,
        },
    ],
};

/// Each round's games as White and Black, numbered from 1.
fn rounds(players: usize) -> Vec<Vec<[usize; 2]>> {
    let rounds = Berger::new(players, 1).map(|table| table.rounds()).unwrap_or_default();
    let games =
        |round: &Round| round.boards.iter().map(|game| [game.white + 1, game.black + 1]).collect();
    rounds.iter().map(games).collect()
}

/// The lines of round 1, turned to `round`, which counts from 0.
fn wheel(players: usize, round: Signal<usize>) -> AnyView {
    let rim = players.next_multiple_of(2) - 1;
    let point =
        |index: usize| if index == rim { [0.0; 2] } else { on_circle(index as f64, rim, 150.0) };
    let line = |index: usize| {
        let ([x, y], [to_x, to_y]) = (point(index), point(rim - index));
        format!("M{x:.1} {y:.1}L{to_x:.1} {to_y:.1}")
    };
    // A little over half a turn each round, which is what makes the colours alternate.
    let angle =
        move || format!("{}deg", (round.get() * rim.div_ceil(2)) as f64 * 360.0 / rim as f64);
    let node = |index: usize| {
        let [x, y] = point(index);
        view! { <circle cx=x cy=y r="17"></circle> <text x=x y=y dy=".35em">{index + 1}</text> }
    };
    view! {
        <svg class="wheel" viewBox="-172 -172 344 344" aria-hidden="true">
            <circle class="rim" r="150"></circle>
            <path d=String::from_iter((0..=rim / 2).map(line)) style:rotate=angle></path>
            {(0..players).map(node).collect_view()}
        </svg>
    }
    .into_any()
}

fn circle(kept: Kept) -> Activity {
    let trail = Trail::new(kept, || (8_usize, 0_usize));
    let players = Binding::new(
        move || trail.now().0,
        move |players| trail.change(|state| *state = (players, 0)),
    );
    let is_last = move || trail.now().1 + 1 == rounds(trail.now().0).len();
    let turn = move || trail.change(|(_, round)| *round += usize::from(!is_last()));
    let list = move |(players, last): (usize, usize)| {
        let game = |&[white, black]: &[usize; 2]| format!("{white}–{black}");
        let items = rounds(players).into_iter().take(last + 1).map(|games| {
            view! { <li>{Vec::from_iter(games.iter().map(game)).join("\u{2003}")}</li> }
        });
        view! { <ol class="turns" aria-label=text::rounds() aria-live="polite">{items.collect_view()}</ol> }
            .into_any()
    };
    let stage = keyed(
        move || trail.now().0,
        move |players| wheel(players, Signal::derive(move || trail.now().1)),
    );
    let aside = view! {
        <div class="toolbar">{form::stepper(text::players(), 4..=10, players)} {form::button("primary", text::turn(), turn)}</div>
        <p class="label">{text::rounds_white_first()}</p>
        {keyed(move || trail.now(), list)}
    };
    trail.activity(stage, aside, is_last)
}

const FIELD: usize = 10;

#[derive(Clone, Copy, PartialEq, serde::Serialize, serde::Deserialize)]
struct Question {
    numbers: [usize; 2],
    /// The round that the pupil chose, counted from 1.
    guess: Option<usize>,
}

impl Question {
    /// Looks up the two numbers' round, counted from 1, and which of them has White.
    fn answer(self) -> Option<(usize, usize)> {
        let is_theirs =
            |game: &&[usize; 2]| game.iter().all(|number| self.numbers.contains(number));
        (1..)
            .zip(rounds(FIELD))
            .find_map(|(round, games)| Some((round, games.iter().find(is_theirs)?[0])))
    }

    fn words(self) -> String {
        let Some((round, white)) = self.answer() else {
            return text::two_different_numbers().into();
        };
        let [i, j] = self.numbers;
        let has_middle = i.max(j) == FIELD;
        let [a, b] = if has_middle { [i.min(j); 2] } else { [i, j] };
        let wraps = a + b > FIELD;
        let Some(guess) = self.guess else { return text::which_round(FIELD, i, j) };
        if guess == round {
            let wrapped = if wraps { format!(" − {}", FIELD - 1) } else { String::new() };
            return text::round_worked_out(&format!("{a} + {b} − 1{wrapped} = {round}"), white);
        }
        // A wrong answer is told why it is wrong and what to think about, but not the round.
        let nudge = if has_middle {
            text::nudge_middle(FIELD)
        } else if wraps {
            text::nudge_wrap(FIELD - 1)
        } else {
            text::nudge_add().into()
        };
        format!("{} {nudge}", text::not_that_round(guess, a, opponent(a, guess)))
    }
}

/// Whom `player` meets in `round`. Both count from 1.
fn opponent(player: usize, round: usize) -> usize {
    let game = rounds(FIELD).swap_remove(round - 1).into_iter().find(|game| game.contains(&player));
    game.map_or(player, |[white, black]| white + black - player)
}

fn arithmetic(kept: Kept) -> Activity {
    let trail = Trail::new(kept, || Question { numbers: [2, 5], guess: None });
    let number = move |side: usize| {
        Binding::new(
            move || trail.now().numbers[side],
            move |number| trail.change(|asked| (asked.numbers[side], asked.guess) = (number, None)),
        )
    };
    let guess = move |round: usize| {
        let pressed = move || aria(trail.now().guess == Some(round));
        let choose = move |_| trail.change(|asked| asked.guess = Some(round));
        view! {
            <button type="button" class="toggle" aria-label=text::round(round) aria-pressed=pressed on:click=choose>
                {round}
            </button>
        }
    };
    let aside = view! {
        <div class="toolbar">{form::stepper("i", 1..=FIELD, number(0))} {form::stepper("j", 1..=FIELD, number(1))}</div>
        <div class="field">
            <span class="label" aria-hidden="true">{text::rounds()}</span>
            <div class="kit">{(1..FIELD).map(guess).collect_view()}</div>
        </div>
        {situation(move || trail.now().words())}
    };
    let stage =
        wheel(FIELD, Signal::derive(move || trail.now().guess.map_or(0, |guess| guess - 1)));
    let is_right =
        |asked: &Question| asked.answer().is_some_and(|(round, _)| asked.guess == Some(round));
    trail.activity(stage, aside, move || trail.all().iter().any(is_right))
}
