//! The Elo curve.

use leptos::prelude::*;
use quadrille::elo::{self, ExpectedScore, RatingChange};

use super::kept::Kept;
use super::trail::{Trail, situation};
use super::{About, Activity, Lesson, Notes, Step, sketch};
use crate::app::pages::lab::lessons::text;
use crate::app::widgets::aria;

pub const LESSON: Lesson = Lesson {
    slug: "elo",
    title: text::lesson_elo_title,
    summary: text::lesson_elo_summary,
    cover: || sketch("M2 21C13 21 11 3 22 3M12 2v20M2 12h20"),
    about: About { from_age: 12, minutes: 20, topic: text::lesson_elo_topic },
    notes: Notes {
        questions: text::lesson_elo_questions,
        mistakes: text::lesson_elo_mistakes,
        support: text::lesson_elo_support,
        extension: text::lesson_elo_extension,
        solution: text::lesson_elo_solution,
    },
    steps: &[
        Step {
            title: text::lesson_elo_difference_title,
            story: text::lesson_elo_difference_story,
            task: text::lesson_elo_difference_task,
            moral: text::lesson_elo_difference_moral,
            activity: |kept| activity(kept, false),
        },
        Step {
            title: text::lesson_elo_change_title,
            story: text::lesson_elo_change_story,
            task: text::lesson_elo_change_task,
            moral: text::lesson_elo_change_moral,
            activity: |kept| activity(kept, true),
        },
    ],
};

/// The sliders' lowest and highest ratings, and their step.
const LOWEST: i32 = 1400;
const HIGHEST: i32 = 2200;
const NOTCH: i32 = 10;

/// Ana's rating and Ben's.
type Ratings = [i32; 2];

fn gain([own, other]: Ratings, score: i32) -> RatingChange {
    RatingChange::new(20, score, ExpectedScore(elo::expected_for_rating(own, other)))
}

fn activity(kept: Kept, with_change: bool) -> Activity {
    let trail = Trail::new(kept, || [1600_i32, 1600]);
    let ratings = trail.draft();
    let lead = Signal::derive(move || ratings.get()[0] - ratings.get()[1]);
    let sliders = [0, 1].map(|side| slider(side, ratings, trail));
    let stage = view! { {chart(lead)} <div class="ratings">{sliders}</div> };
    let words = move || {
        let expects = text::expects(lead.get(), elo::expected(lead.get()));
        if !with_change {
            return expects;
        }
        let [win, draw, loss] =
            [100, 50, 0].map(|score| text::lang().decimal(gain(ratings.get(), score)));
        format!("{expects} {}", text::changes_for(&win, &draw, &loss))
    };
    let solves = move |[own, other]: Ratings| {
        if with_change {
            gain([own, other], 50).tenths() >= 50
        } else {
            elo::expected(own - other) == 75
        }
    };
    // Only a slider that has been let go counts, and the step then stays done. Otherwise the
    // conclusion would come and go during a drag, and move the page under the finger.
    trail.activity(stage, situation(words), move || trail.all().into_iter().any(solves))
}

fn slider(side: usize, ratings: RwSignal<Ratings>, trail: Trail<Ratings>) -> AnyView {
    let (name, rating) = (text::pupils()[side], move || ratings.get()[side]);
    let moved = move |event| {
        if let Ok(rating) = event_target_value(&event).parse() {
            ratings.write()[side] = rating;
        }
    };
    // A finger cannot pick out one notch of a slider.
    let button = move |by: i32, sign: &'static str, label: String| {
        let stepped = move || (rating() + by).clamp(LOWEST, HIGHEST);
        view! {
            <button
                type="button"
                class="square"
                aria-label=label
                aria-disabled=move || aria(stepped() == rating())
                on:click=move |_| trail.change(|old| old[side] = stepped())
            >
                {sign}
            </button>
        }
    };
    view! {
        <span>{name} " " <b>{rating}</b></span>
        {button(-NOTCH, "−", text::rating_down(name, NOTCH))}
        <input
            type="range"
            min=LOWEST
            max=HIGHEST
            step=NOTCH
            aria-label=name
            prop:value=rating
            on:input=moved
            on:change=move |_| trail.change(|old| *old = ratings.get())
        />
        {button(NOTCH, "+", text::rating_up(name, NOTCH))}
    }
    .into_any()
}

fn chart(lead: Signal<i32>) -> AnyView {
    let point = |lead: i32| [lead / 4, 200 - 2 * elo::expected(lead)];
    let curve = (-800..=800).step_by(50).map(point).map(|[x, y]| format!("{x},{y} "));
    let across = [-800, -400, 0, 400, 800].map(|lead| {
        view! { <text class="round" x=lead / 4 y="217">{text::lang().whole(lead)}</text> }
    });
    let up = [0, 25, 50, 75, 100]
        .map(|score| view! { <text class="round" x="-216" y=204 - 2 * score>{score}</text> });
    view! {
        <svg class="chart curve" viewBox="-252 -12 472 256" aria-hidden="true">
            <path d="M-200 0h400M-200 50h400M-200 100h400M-200 150h400M-200 200h400M0 0v200"></path>
            {across}
            {up}
            <text class="axis" x="0" y="238">{text::axis_lead()}</text>
            <text class="axis" transform="translate(-238 100) rotate(-90)">
                {text::axis_score()}
            </text>
            <polyline points=String::from_iter(curve)></polyline>
            <circle cx=move || point(lead.get())[0] cy=move || point(lead.get())[1] r="6"></circle>
        </svg>
    }
    .into_any()
}
