//! A member's club ratings, game by game.

use std::sync::Arc;

use leptos::prelude::*;
use quadrille::club::Career;
use quadrille::model::Pace;

use super::text::{self, lang};
use crate::app::widgets::row;

/// The size of the drawing, and the margins that its labels take.
const WIDTH: f64 = 340.0;
const HEIGHT: f64 = 150.0;
const LEFT: f64 = 34.0;
const MARGIN: f64 = 8.0;
const FOOT: f64 = 22.0;

/// There is a chart for each pace at which the member has rated games.
pub fn view(career: Arc<Career>) -> AnyView {
    let charts = Vec::from_iter(Pace::ALL.into_iter().filter_map(|pace| chart(&career, pace)));
    (!charts.is_empty()).then(|| row("rating-charts", charts)).into_any()
}

fn chart(career: &Career, pace: Pace) -> Option<AnyView> {
    let course = career.course(pace);
    let (&(first, start), &(last, now)) = (course.first()?, course.last()?);
    let ratings = || course.iter().map(|&(_, rating)| usize::from(rating));
    let (least, most) = (ratings().min()?, ratings().max()?);
    // At most five lines are ruled, at round numbers.
    let step = [10, 25, 50, 100, 250, 500]
        .into_iter()
        .find(|step| most.div_ceil(*step) - least / step <= 4)
        .unwrap_or(1000);
    let (bottom, top) =
        (least / step * step, (most.div_ceil(step) * step).max(least / step * step + step));
    let x =
        |index: usize| LEFT + (WIDTH - LEFT - MARGIN) * index as f64 / (course.len() - 1) as f64;
    let y = |rating: usize| {
        MARGIN + (HEIGHT - MARGIN - FOOT) * (top - rating) as f64 / (top - bottom) as f64
    };
    let rules = (bottom..=top).step_by(step).map(|rating| {
        view! {
            <path class="rule" d=format!("M{LEFT} {:.1}H{}", y(rating), WIDTH - MARGIN) />
            <text x=LEFT - 4.0 y=y(rating) + 3.5 text-anchor="end">{rating}</text>
        }
    });
    let points = String::from_iter(
        ratings().enumerate().map(|(index, rating)| format!("{:.1},{:.1} ", x(index), y(rating))),
    );
    let rating = career.ratings[pace as usize];
    let games = if rating.is_provisional() {
        text::rated_games_provisional(rating.games)
    } else {
        text::rated_games(rating.games)
    };
    let chart = view! {
        <figure class="card">
            <figcaption>{lang().pace(pace)} " " <strong>{now}</strong> " " <span class="hint">{games}</span></figcaption>
            <svg role="img" aria-label=text::rating_course(start, now, least, most) viewBox=format!("0 0 {WIDTH} {HEIGHT}")>
                {rules.collect_view()}
                <polyline points=points />
                <circle cx=x(course.len() - 1) cy=y(now.into()) r="3" />
                <text x=LEFT y=HEIGHT - 5.0>{lang().date(first.day)}</text>
                <text x=WIDTH - MARGIN y=HEIGHT - 5.0 text-anchor="end">{lang().date(last.day)}</text>
            </svg>
        </figure>
    };
    Some(chart.into_any())
}
