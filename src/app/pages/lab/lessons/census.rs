//! The classes of order 6, sorted and searched while the class watches.

use leptos::prelude::*;
use quadrille::jobs::Census;
use quadrille::lab::{Board, View};
use quadrille::latin::census::Survey;

use super::super::thumbnail;
use super::Activity;
use super::kept::Kept;
use crate::app::pages::lab::lessons::text::{self, lang};
use crate::app::route::Lab;
use crate::app::widgets::work::Work;
use crate::app::widgets::{form, icon, keyed};

const ORDER: usize = 6;

#[derive(Clone, Copy, PartialEq)]
pub enum Question {
    Mate,
    Shading,
}

impl Question {
    fn holds(self, survey: &Survey) -> bool {
        if self == Question::Mate { survey.has_mate } else { survey.fair_shading.is_some() }
    }
}

pub fn activity(kept: Kept, question: Question) -> Activity {
    let (surveys, work) = (kept.signal(Vec::<Survey>::new), Work::new());
    let compute = move || work.start(&Census { order: ORDER }, move |found| surveys.set(found));
    let summary = move || {
        let surveys = surveys.read();
        let reduced =
            lang().grouped(surveys.iter().map(|survey| survey.reduced_squares).sum::<usize>());
        let holding = surveys.iter().filter(|survey| question.holds(survey)).count();
        let answer = if question == Question::Mate {
            text::classes_with_mate(holding)
        } else {
            text::classes_shaded(holding)
        };
        (!surveys.is_empty())
            .then(|| format!("{} {answer}", text::classes_found(&reduced, surveys.len())))
    };
    let cards = move |surveys: Vec<Survey>| {
        if surveys.is_empty() {
            return view! { <div class="unsorted">{form::button("primary", text::sort_and_search(), compute)}</div> }.into_any();
        }
        let cards =
            surveys.into_iter().enumerate().map(|(index, survey)| card(index, survey, question));
        view! { <ol class="census">{cards.collect_view()}</ol> }.into_any()
    };
    let aside = view! {
        <div class="status" role="status"><p class="finding">{summary}</p></div>
        {work.view(text::searching())}
        <div class="actions">{form::labelled_icon(icon::RESET, text::reset(), move || surveys.set(Vec::new()))}</div>
    };
    Activity {
        stage: keyed(move || surveys.get(), cards),
        aside: aside.into_any(),
        is_done: Signal::derive(move || !surveys.read().is_empty()),
    }
}

fn card(index: usize, survey: Survey, question: Question) -> AnyView {
    let fails = question == Question::Shading && !question.holds(&survey);
    let mut board = Board::new(survey.square);
    let caption = match (question, survey.fair_shading) {
        (Question::Mate, _) => text::transversal_count(survey.transversals),
        (Question::Shading, None) => text::no_shading().into(),
        (Question::Shading, Some(dark)) => {
            board = Board { dark, ..board }.seen(View::Shaded);
            text::shading_count(survey.fair_shadings)
        }
    };
    view! {
        <li class:fails=fails style=("--place", index.to_string())>
            <a href=Lab::showing(&board).href()>{thumbnail(&board)} {caption} {survey.is_cyclic.then(|| (" ", text::is_cyclic()))}</a>
        </li>
    }
    .into_any()
}
