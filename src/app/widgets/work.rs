//! A job in the worker, with its progress and a way to cancel it.

use leptos::prelude::*;
use quadrille::jobs::{Job, Reply};
use web_sys::Blob;

use super::{form, when};
use crate::app::platform::worker;
use crate::app::text;

thread_local! {
    /// Whose job the worker has.
    static OWNER: ArcRwSignal<Option<Work>> = ArcRwSignal::new(None);
}

fn hand_to(work: Option<Work>) -> Option<Work> {
    OWNER.with(|owner| std::mem::replace(&mut *owner.write(), work))
}

/// Lives as long as its view, and takes its job with it.
#[derive(Clone, Copy, PartialEq)]
pub struct Work {
    /// How much of all is done, while the job runs.
    progress: RwSignal<Option<(usize, usize)>>,
    /// Whether another's job took the worker before the last one of these was done.
    is_ousted: StoredValue<bool>,
}

impl Work {
    pub fn new() -> Work {
        let work = Work { progress: RwSignal::new(None), is_ousted: StoredValue::new(false) };
        on_cleanup(move || work.cancel());
        work
    }

    pub fn is_busy(self) -> bool {
        self.progress.read().is_some()
    }

    /// `done` gets the last reply; a failure of the worker comes as a refusal.
    pub fn start(self, job: &Job, done: impl Fn(Reply) + 'static) {
        self.exchange(job, None, move |reply, _| done(reply));
    }

    /// The same, where a `file` goes to the worker or one comes back.
    pub fn exchange(
        self,
        job: &Job,
        file: Option<Blob>,
        done: impl Fn(Reply, Option<Blob>) + 'static,
    ) {
        if let Some(earlier) = hand_to(Some(self)) {
            earlier.progress.try_set(None);
            earlier.is_ousted.try_set_value(true);
        }
        self.is_ousted.set_value(false);
        self.progress.set(Some((0, 1)));
        worker::run(job, file, move |reply, file| match reply {
            Some(Reply::Progress { done, of }) => self.progress.set(Some((done, of))),
            last => {
                hand_to(None);
                self.progress.set(None);
                done(last.unwrap_or_else(|| Reply::Refused(text::worker_failed().into())), file);
            }
        });
    }

    /// Keeps an answer up to date with its `question`. It cuts no job short, which would cost a new
    /// worker: the latest question waits for its turn, and is asked again if it loses that.
    pub fn follow<Q>(
        self,
        question: impl Fn() -> Q + Send + Sync + 'static,
        job: impl Fn(&Q) -> Job + 'static,
        done: impl Fn(Reply, Option<Blob>) + Copy + 'static,
    ) where
        Q: Clone + PartialEq + Send + Sync + 'static,
    {
        let is_free = Memo::new(|_| OWNER.with(Get::get).is_none());
        Effect::new(move |asked: Option<Option<Q>>| {
            let (now, asked) = (question(), asked.flatten());
            if !is_free.get() || (asked.as_ref() == Some(&now) && !self.is_ousted.get_value()) {
                return asked;
            }
            self.exchange(&job(&now), None, done);
            Some(now)
        });
    }

    pub fn cancel(self) {
        if OWNER.with(GetUntracked::get_untracked) == Some(self) {
            hand_to(None);
            worker::cancel();
            self.progress.try_set(None);
        }
    }

    /// Fades in after a moment, so that quick work shows nothing.
    pub fn view(self, label: &'static str) -> AnyView {
        self.view_or(label, move || self.cancel())
    }

    /// The same, with another way to `cancel`.
    pub fn view_or(
        self,
        label: &'static str,
        cancel: impl Fn() + Copy + Send + Sync + 'static,
    ) -> AnyView {
        let share = move || {
            self.progress
                .get()
                .filter(|(done, _)| *done > 0)
                .map(|(done, of)| done as f64 / of as f64)
        };
        let bar = move || {
            view! {
                <div class="working">
                    <span>{label}</span>
                    <progress aria-label=label value=share></progress>
                    {form::button("", text::cancel(), cancel)}
                </div>
            }
            .into_any()
        };
        when(move || self.is_busy(), bar)
    }
}
