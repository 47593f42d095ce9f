//! Lesson 12: the Elo curve.

use leptos::prelude::*;
use quadrille::elo::{self, ExpectedScore, RatingChange};

use super::exercise::Kept;
use super::trail::{Trail, situation};
use super::{About, Activity, Lesson, Notes, Step, sketch};
use crate::app::pages::lab::text;

pub const LESSON: Lesson = Lesson {
    slug: "elo",
    title: text::lesson_elo_title,
    summary: text::lesson_elo_summary,
    cover: || sketch("M2 21C13 21 11 3 22 3M12 2v20M2 12h20"),
    about: About { from_age: 10, minutes: 15, topic: text::lesson_elo_topic },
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

fn activity(kept: Kept, with_change: bool) -> Activity {
    let trail = Trail::new(kept, || [1600_i32, 1600]);
    // The sliders move this, and the trail gets where they are let go.
    let ratings = RwSignal::new(trail.now());
    Effect::new(move || ratings.set(trail.now()));
    let lead = move || ratings.get()[0] - ratings.get()[1];
    let gain = move |score: i32| {
        RatingChange::new(
            20,
            score,
            ExpectedScore(elo::expected_for_rating(ratings.get()[0], ratings.get()[1])),
        )
    };
    let slider = |(side, name): (usize, &'static str)| {
        let moved =
            move |event| ratings.write()[side] = event_target_value(&event).parse().unwrap_or(1600);
        view! {
            <label class="slider">
                <span>{name} " " <b>{move || ratings.get()[side]}</b></span>
                <input type="range" min="1400" max="2200" step="10" aria-label=name prop:value=move || ratings.get()[side] on:input=moved on:change=move |_| trail.change(|old| *old = ratings.get()) />
            </label>
        }
    };
    let point = |lead: i32| [lead / 4, 200 - 2 * elo::expected(lead)];
    let curve = Vec::from_iter(
        (-800..=800).step_by(50).map(|lead| format!("{},{}", point(lead)[0], point(lead)[1])),
    )
    .join(" ");
    let stage = view! {
        <svg class="chart curve" viewBox="-235 -12 455 235" aria-hidden="true">
            <path d="M-200 0h400M-200 100h400M-200 200h400M0 0v200"></path>
            {[-800, -400, 0, 400, 800].map(|lead| view! { <text class="round" x=lead / 4 y="216">{lead}</text> })}
            {[0, 50, 100].map(|score| view! { <text class="round" x="-218" y=204 - 2 * score>{score}</text> })}
            <polyline points=curve></polyline>
            <circle cx=move || point(lead())[0] cy=move || point(lead())[1] r="6"></circle>
        </svg>
        <div class="stack">{text::pupils().into_iter().take(2).enumerate().map(slider).collect_view()}</div>
    };
    let words = move || {
        let expects = text::expects(lead(), elo::expected(lead()));
        if !with_change {
            return expects;
        }
        let [win, draw, loss] = [100, 50, 0].map(|score| text::lang().decimal(gain(score)));
        format!("{expects} {}", text::changes_for(&win, &draw, &loss))
    };
    trail.activity(stage, situation(words), move || {
        if with_change { gain(50).tenths() >= 50 } else { elo::expected(lead()) == 75 }
    })
}
