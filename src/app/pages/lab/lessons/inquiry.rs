//! A step in which the pupil picks a conjecture and tests it. It is done when the cases tried have
//! ruled out all the others, so neither a lucky guess nor a few agreeable cases are enough.

use leptos::prelude::*;
use serde::{Deserialize, Serialize};

use super::kept::Kept;
use super::prose::prose;
use super::toggle::toggle;
use super::trail::Trail;
use super::{Activity, Message};
use crate::app::pages::lab::lessons::text;
use crate::app::widgets::form::Binding;
use crate::app::widgets::keyed;

/// The numbers that an experiment is set to. Those that it does not use are 0.
pub type Case = [usize; 3];

/// A conjecture's words, and whether it expects the property to hold in a case.
pub type Conjecture = (Message, fn(Case) -> bool);

pub struct Inquiry {
    /// The beginning of a sentence that each conjecture ends.
    pub opening: Message,
    /// Exactly one is true of every case that the controls can reach.
    pub conjectures: &'static [Conjecture],
    pub first: Case,
    pub controls: fn(Binding<Case>) -> AnyView,
    pub picture: fn(Case) -> AnyView,
    /// Finds out by computation whether the property holds.
    pub holds: fn(Case) -> bool,
    pub name: fn(Case) -> String,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
struct Record {
    chosen: Option<usize>,
    case: Case,
    tried: Vec<(Case, bool)>,
}

enum Standing {
    Unchosen,
    Refuted(Case),
    /// The conjecture fits every case so far, and so do this many others.
    Fits {
        rivals: usize,
    },
}

impl Inquiry {
    fn standing(&self, record: &Record) -> Standing {
        let counterexample = |&(_, expects): &Conjecture| {
            record.tried.iter().find(|&&(case, holds)| expects(case) != holds).map(|tried| tried.0)
        };
        let Some(chosen) = record.chosen.and_then(|index| self.conjectures.get(index)) else {
            return Standing::Unchosen;
        };
        let fitting = self.conjectures.iter().filter(|other| counterexample(other).is_none());
        match counterexample(chosen) {
            Some(case) => Standing::Refuted(case),
            None => Standing::Fits { rivals: fitting.count() - 1 },
        }
    }

    fn verdict(&self, record: &Record) -> (&'static str, String) {
        match self.standing(record) {
            Standing::Unchosen => ("situation", text::inquiry_choose().into()),
            Standing::Refuted(case) => {
                ("situation wrong", text::inquiry_refuted(&(self.name)(case)))
            }
            Standing::Fits { rivals: 0 } => ("situation right", text::inquiry_alone().into()),
            Standing::Fits { rivals } => ("situation", text::inquiry_rivals(rivals)),
        }
    }

    fn results(&self, tried: Vec<(Case, bool)>) -> AnyView {
        let line = |label: &'static str, wanted: bool| {
            let cases = tried.iter().filter(|&&(_, holds)| holds == wanted);
            let names = cases.map(|&(case, _)| view! { <span>{(self.name)(case)}</span> });
            view! { <dt>{label}</dt> <dd>{names.collect_view()}</dd> }
        };
        view! {
            <dl class="cases-tried">
                {line(text::inquiry_holds(), true)} {line(text::inquiry_fails(), false)}
            </dl>
        }
        .into_any()
    }

    pub fn activity(&'static self, kept: Kept) -> Activity {
        let outcome = |case| (case, (self.holds)(case));
        let start = || Record { chosen: None, case: self.first, tried: vec![outcome(self.first)] };
        let trail = Trail::new(kept, start);
        let try_case = move |case| {
            trail.change(|record| {
                record.case = case;
                if record.tried.iter().all(|&(known, _)| known != case) {
                    record.tried.push(outcome(case));
                }
            })
        };
        let stage = view! {
            <div class="stack experiment">
                <div class="toolbar">
                    {(self.controls)(Binding::new(move || trail.now().case, try_case))}
                </div>
                {keyed(move || trail.now().case, self.picture)}
                {keyed(move || trail.now().tried, |tried| self.results(tried))}
            </div>
        };
        let options = self.conjectures.iter().enumerate().map(|(index, (words, _))| {
            toggle(
                view! { <span>{prose(words())}</span> }.into_any(),
                move || trail.now().chosen == Some(index),
                move || trail.change(|record| record.chosen = Some(index)),
            )
        });
        let verdict = keyed(
            move || self.verdict(&trail.now()),
            |(class, words)| view! { <p class=class>{words}</p> }.into_any(),
        );
        let aside = view! {
            <div class="answers" role="group" aria-labelledby="conjecture">
                <p id="conjecture">{prose((self.opening)())}</p>
                {options.collect_view()}
                <div role="status">{verdict}</div>
            </div>
        };
        let is_done = move || matches!(self.standing(&trail.now()), Standing::Fits { rivals: 0 });
        trail.activity(stage, aside, is_done)
    }
}

/// One of a case's numbers, for a control to edit.
pub fn setting(case: Binding<Case>, index: usize) -> Binding<usize> {
    case.part(move |case| &mut case[index])
}
