//! A job in the worker, with its progress and a way to cancel it.

use leptos::prelude::*;
use quadrille::jobs::{Job, Reply};
use web_sys::Blob;

use super::{form, when};
use crate::app::platform::worker;
use crate::app::text;

thread_local! {
    /// Whose job the worker has.
    static OWNER: std::cell::Cell<Option<Work>> = const { std::cell::Cell::new(None) };
}

/// Lives as long as its view, and takes its job with it.
#[derive(Clone, Copy, PartialEq)]
pub struct Work {
    /// How much of all is done, while the job runs.
    progress: RwSignal<Option<(usize, usize)>>,
}

impl Work {
    pub fn new() -> Work {
        let work = Work { progress: RwSignal::new(None) };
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
        OWNER.replace(Some(self)).inspect(|earlier| _ = earlier.progress.try_set(None));
        self.progress.set(Some((0, 1)));
        worker::run(job, file, move |reply, file| match reply {
            Some(Reply::Progress { done, of }) => self.progress.set(Some((done, of))),
            last => {
                OWNER.set(None);
                self.progress.set(None);
                done(last.unwrap_or_else(|| Reply::Refused(text::worker_failed().into())), file);
            }
        });
    }

    /// Keeps an answer up to date with its `question`. A job is never cut short, which would cost a new
    /// worker: the latest question waits for its turn.
    pub fn follow<Q>(
        self,
        question: impl Fn() -> Q + Send + Sync + 'static,
        job: impl Fn(&Q) -> Job + 'static,
        done: impl Fn(Reply, Option<Blob>) + Copy + 'static,
    ) where
        Q: Clone + PartialEq + Send + Sync + 'static,
    {
        let is_idle = Memo::new(move |_| !self.is_busy());
        Effect::new(move |asked: Option<Option<Q>>| {
            let (now, asked) = (question(), asked.flatten());
            if !is_idle.get() || asked.as_ref() == Some(&now) {
                return asked;
            }
            self.exchange(&job(&now), None, done);
            Some(now)
        });
    }

    pub fn cancel(self) {
        if OWNER.get() == Some(self) {
            OWNER.set(None);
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
