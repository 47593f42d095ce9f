//! Lesson 12: the Elo curve.

use leptos::prelude::*;
use quadrille::elo::{self, ExpectedScore, RatingChange};

use super::exercise::Kept;
use super::trail::{Trail, situation};
use super::{Activity, Lesson, Step, Words, sketch};
use crate::app::text;

pub const LESSON: Lesson = Lesson {
    slug: "elo",
    title: Words("The Elo curve", "Кривая Эло"),
    summary: Words("What two ratings say about a game.", "Что два рейтинга говорят о партии."),
    cover: || sketch("M2 21C13 21 11 3 22 3M12 2v20M2 12h20"),
    steps: &[
        Step {
            title: Words("Only the difference counts", "Важна только разница"),
            story: Words(
                "A rating is a forecast. The curve turns the difference of two ratings into the score that Ana can expect from 100 games against Ben.",
                "Рейтинг — это прогноз. Кривая переводит разницу рейтингов в число очков, которое Аня может ждать от 100 партий с Борей.",
            ),
            task: Words(
                "Drag the ratings until Ana expects 75 points.",
                "Двигайте рейтинги, пока Аня не станет ожидать 75 очков.",
            ),
            moral: Words(
                "A lead of about 190 is worth three points out of four, for beginners and champions alike. The curve flattens, because nobody can score more than everything.",
                "Перевес около 190 даёт три очка из четырёх — и у новичков, и у чемпионов. Кривая выравнивается: больше, чем всё, набрать нельзя.",
            ),
            activity: |kept| activity(kept, false),
        },
        Step {
            title: Words("The rating learns", "Рейтинг учится"),
            story: Words(
                "After a game the rating moves by K × (result − expected score), where a win is 1 and a draw ½. For most players K is 20.",
                "После партии рейтинг меняется на K × (результат − ожидание); победа — это 1, ничья — ½. У большинства игроков K = 20.",
            ),
            task: Words(
                "Find ratings at which a draw earns Ana at least 5 points.",
                "Подберите рейтинги, при которых ничья принесёт Ане не меньше 5 пунктов.",
            ),
            moral: Words(
                "Only surprises move a rating, and with equal K one gains what the other loses. FIDE counts a difference above 400 as 400, so a win always earns something.",
                "Рейтинг меняют только неожиданности, и при равных K один получает то, что теряет другой. Разницу больше 400 ФИДЕ считает за 400, поэтому победа всегда что-то даёт.",
            ),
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
        <div class="stack">{text::pupils().split(' ').take(2).enumerate().map(slider).collect_view()}</div>
    };
    let words = move || {
        let changes = with_change.then(|| {
            text::changes_for([100, 50, 0].map(|score| text::lang().decimal(gain(score))))
        });
        text::expects(lead(), elo::expected(lead())) + &changes.unwrap_or_default()
    };
    trail.activity(stage, situation(words), move || {
        if with_change { gain(50).tenths() >= 50 } else { elo::expected(lead()) == 75 }
    })
}
