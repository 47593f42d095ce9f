//! A proof that the pupil builds, by choosing or working out each next line.

use leptos::prelude::*;
use quadrille::rng::{Lots, Seed};

use super::kept::Kept;
use super::prose::prose;
use super::trail::Trail;
use super::{Activity, Message};
use crate::app::pages::lab::lessons::text;
use crate::app::platform;
use crate::app::widgets::{keyed, nothing, some};

pub struct Proof {
    /// Decides the order of the options, so that a whole class sees the same one.
    pub seed: u64,
    pub lines: &'static [Line],
    /// The picture once so many lines are written.
    pub picture: fn(usize) -> AnyView,
}

pub struct Line {
    pub question: Message,
    /// What is added to the proof. In a choice, this is also the right option.
    pub words: Message,
    pub answer: Answer,
}

pub enum Answer {
    /// The wrong options, each with the reason why it will not do.
    Choice([(Message, Message); 2]),
    Number {
        value: fn() -> usize,
        hint: Message,
    },
}

/// Why the last answer was wrong.
type Objection = RwSignal<Option<String>>;

impl Proof {
    pub fn activity(&'static self, kept: Kept) -> Activity {
        let trail = Trail::new(kept, || 0_usize);
        let written = move || trail.now().min(self.lines.len());
        let is_done = move || written() == self.lines.len();
        let lines = self.lines.iter().enumerate().map(|(index, line)| {
            let words =
                move |is_written| if is_written { prose((line.words)()) } else { nothing() };
            view! {
                <li class:unwritten=move || written() <= index>
                    {keyed(move || index < written(), words)}
                </li>
            }
        });
        let stage = view! {
            <div class="proof" class:complete=is_done>
                <div class="illustration">{keyed(written, self.picture)}</div>
                <ol aria-label=text::proof_so_far() aria-live="polite">{lines.collect_view()}</ol>
            </div>
        };
        let advance = move || {
            trail.change(|written| *written += 1);
            platform::focus_in_place("#proof-question".into());
        };
        trail.activity(stage, keyed(written, move |index| self.question(index, advance)), is_done)
    }

    fn question(&self, index: usize, advance: impl Fn() + Copy + 'static) -> AnyView {
        let Some(line) = self.lines.get(index) else {
            return view! {
                <p id="proof-question" class="situation right" tabindex="-1">
                    {text::proof_complete()}
                </p>
            }
            .into_any();
        };
        let objection = Objection::new(None);
        let answers = match line.answer {
            Answer::Choice(slips) => {
                let [first, second] = slips.map(|(words, reason)| (words, Some(reason)));
                let mut options = [(line.words, None), first, second];
                Lots::new(Seed(self.seed), index as u64).shuffle(&mut options);
                options.map(|(words, reason)| option(words, reason, objection, advance)).into_any()
            }
            Answer::Number { value, hint } => number(value, hint, objection, advance),
        };
        let reason = |words: String| view! { <p class="situation wrong">{prose(&words)}</p> };
        view! {
            <div class="answers" role="group" aria-labelledby="proof-question">
                <p id="proof-question" tabindex="-1">{prose((line.question)())}</p>
                {answers}
                <div role="status">
                    {some(move || objection.get(), move |words| reason(words).into_any())}
                </div>
            </div>
        }
        .into_any()
    }
}

/// The right option is the one without a `reason` against it.
fn option(
    words: Message,
    reason: Option<Message>,
    objection: Objection,
    advance: impl Fn() + 'static,
) -> AnyView {
    let is_rejected = RwSignal::new(false);
    let choose = move |click| match reason {
        // A double click on one line would otherwise answer the next line too.
        _ if platform::is_second_click(&click) => {}
        Some(reason) => {
            is_rejected.set(true);
            objection.set(Some(reason().into()));
        }
        None => advance(),
    };
    view! {
        <button type="button" class:rejected=is_rejected on:click=choose>
            <span>{prose(words())}</span>
        </button>
    }
    .into_any()
}

fn number(
    value: fn() -> usize,
    hint: Message,
    objection: Objection,
    advance: impl Fn() + 'static,
) -> AnyView {
    let typed = RwSignal::new(String::new());
    let check = move |event: leptos::ev::SubmitEvent| {
        event.prevent_default();
        match typed.get_untracked().trim().parse::<usize>() {
            Ok(number) if number == value() => advance(),
            Ok(number) => objection.set(Some(text::proof_not_that(&number.to_string(), hint()))),
            Err(_) => objection.set(Some(text::proof_needs_number().into())),
        }
    };
    view! {
        <form class="actions" on:submit=check>
            <input
                type="text"
                class="number"
                inputmode="numeric"
                autocomplete="off"
                aria-label=text::proof_answer()
                on:input=move |event| typed.set(event_target_value(&event))
            />
            <button type="submit">{text::proof_check()}</button>
        </form>
    }
    .into_any()
}
