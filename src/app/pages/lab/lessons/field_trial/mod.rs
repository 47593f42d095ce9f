//! The lesson on Fisher's use of Latin squares in field trials.

mod pictures;
mod proofs;

use leptos::prelude::*;
use quadrille::latin::trial::{Design, Harvest, Soil};
use quadrille::rng::{Lots, Seed};

use self::pictures::{errors, histograms, plots, soil_map};
use super::figure::gallery;
use super::inquiry::{Case, Inquiry, setting};
use super::kept::Kept;
use super::trail::{Trail, situation};
use super::{About, Activity, Lesson, Notes, Step, sketch};
use crate::app::pages::lab::lessons::text;
use crate::app::widgets::{form, keyed};

pub const LESSON: Lesson = Lesson {
    slug: "field-trial",
    title: text::lesson_field_trial_title,
    summary: text::lesson_field_trial_summary,
    cover: || {
        sketch(
            "M2 21h20M7 21V8M7 11L4 8M7 11l3-3M7 15l-3-3M7 15l3-3M17 21V3M17 6l-3-3M17 6l3-3M17 10l-3-3M17 10l3-3M17 14l-3-3M17 14l3-3",
        )
    },
    about: About { from_age: 16, minutes: 35, topic: text::lesson_field_trial_topic },
    notes: Notes {
        questions: text::lesson_field_trial_questions,
        mistakes: text::lesson_field_trial_mistakes,
        support: text::lesson_field_trial_support,
        extension: text::lesson_field_trial_extension,
        solution: text::lesson_field_trial_solution,
    },
    steps: &[
        Step {
            title: text::lesson_field_trial_seasons_title,
            story: text::lesson_field_trial_seasons_story,
            task: text::lesson_field_trial_seasons_task,
            moral: text::lesson_field_trial_seasons_moral,
            activity: seasons,
        },
        Step {
            title: text::lesson_field_trial_simulation_title,
            story: text::lesson_field_trial_simulation_story,
            task: text::lesson_field_trial_simulation_task,
            moral: text::lesson_field_trial_simulation_moral,
            activity: |kept| SIMULATION.activity(kept),
        },
        Step {
            title: text::lesson_field_trial_cancel_proof_title,
            story: text::lesson_field_trial_cancel_proof_story,
            task: text::lesson_field_trial_cancel_proof_task,
            moral: text::lesson_field_trial_cancel_proof_moral,
            activity: |kept| proofs::CANCEL.activity(kept),
        },
        Step {
            title: text::lesson_field_trial_variance_proof_title,
            story: text::lesson_field_trial_variance_proof_story,
            task: text::lesson_field_trial_variance_proof_task,
            moral: text::lesson_field_trial_variance_proof_moral,
            activity: |kept| proofs::VARIANCE.activity(kept),
        },
    ],
};

fn design_name(design: Design) -> &'static str {
    match design {
        Design::Strips => text::trial_strips(),
        Design::Random => text::trial_random(),
        Design::Latin => text::trial_latin(),
    }
}

fn soil_name(soil: Soil) -> &'static str {
    match soil {
        Soil::Sloping => text::trial_sloping(),
        Soil::Even => text::trial_even(),
        Soil::Diagonal => text::trial_diagonal(),
    }
}

/// The pupil sows the sloping field a season at a time.
fn seasons(kept: Kept) -> Activity {
    const WANTED: usize = 3;
    let trail = Trail::new(kept, Vec::<usize>::new);
    let harvest = |(season, &design): (usize, &usize)| {
        Harvest::new(Soil::Sloping, Design::ALL[design], &mut Lots::new(Seed(1), season as u64))
    };
    let last = move |sown: &[usize]| sown.iter().enumerate().next_back().map(harvest);
    let picture = move |sown: Vec<usize>| {
        let gaps = Design::ALL.iter().enumerate().map(|(index, &design)| {
            let own = sown.iter().enumerate().filter(|&(_, &sown)| sown == index);
            let gaps = own.map(|season| view! { <span>{harvest(season).gap()}</span> });
            view! { <dt>{design_name(design)}</dt> <dd>{gaps.collect_view()}</dd> }
        });
        let figures = [Some(soil_map(Soil::Sloping)), last(&sown).as_ref().map(plots)];
        view! {
            <div class="two-fields">{gallery(figures.into_iter().flatten())}</div>
            <p class="label">{text::trial_gaps()}</p>
            <dl class="cases-tried">{gaps.collect_view()}</dl>
        }
        .into_any()
    };
    let buttons = Design::ALL.iter().enumerate().map(|(index, &design)| {
        form::button("", design_name(design), move || trail.change(|sown| sown.push(index)))
    });
    let stage = view! {
        <div class="stack experiment">
            <div class="actions">{buttons.collect_view()}</div>
            {keyed(move || trail.now(), picture)}
        </div>
    };
    let words = move || match last(&trail.now()) {
        Some(harvest) => text::trial_totals(&pictures::totals(&harvest), harvest.gap()),
        None => text::trial_choose().into(),
    };
    let times = move |design| trail.now().iter().filter(|&&sown| sown == design).count();
    trail.activity(stage, situation(words), move || {
        times(0) > 0 && times(1) >= WANTED && times(2) >= WANTED
    })
}

/// A case is the index of a soil, and a seed.
fn soil([index, ..]: Case) -> Soil {
    Soil::ALL[index]
}

static SIMULATION: Inquiry = Inquiry {
    opening: text::trial_opening,
    conjectures: &[
        (text::trial_when_always, |_| true),
        (text::trial_when_uneven, |case| soil(case) != Soil::Even),
        (text::trial_when_lines_differ, |case| soil(case) == Soil::Sloping),
        (text::trial_when_never, |_| false),
    ],
    first: [0, 1, 0],
    controls: |case| {
        let soils = Soil::ALL.iter().map(|&soil| soil_name(soil).into()).enumerate().collect();
        let soil = form::choice(text::trial_field(), soils, setting(case, 0));
        (soil, form::stepper(text::trial_seed(), 1..=99, setting(case, 1))).into_any()
    },
    picture: |case| {
        let chart = histograms(soil(case), case[1], &[Design::Random, Design::Latin]);
        view! { <div class="simulation">{gallery([soil_map(soil(case))])} {chart}</div> }.into_any()
    },
    holds: |case| {
        let errors = |design| errors(soil(case), design, case[1]);
        errors(Design::Latin).is_clearly_below(&errors(Design::Random))
    },
    name: |case| text::trial_case(soil_name(soil(case)), case[1]),
};
