//! Jobs in the worker, with their progress and a way to cancel them.

use std::rc::Rc;

use leptos::prelude::*;
use quadrille::jobs::{Job, Reply};
use web_sys::Blob;

use super::{form, when};
use crate::app::platform::worker::{self, Client};
use crate::app::text;

#[derive(Clone, Copy)]
pub struct Work {
    client: Client,
    /// How much of all is done, while a job waits or runs.
    progress: RwSignal<Option<(usize, usize)>>,
}

/// A failure of the worker as a refusal.
pub fn or_refusal(reply: Option<Reply>) -> Reply {
    reply.unwrap_or_else(|| Reply::Refused(text::worker_failed().into()))
}

impl Work {
    /// It lives as long as its view, and takes its jobs with it.
    pub fn new() -> Work {
        let work = Work::lasting();
        on_cleanup(move || work.cancel());
        work
    }

    /// Its jobs are finished even when its view has gone.
    pub fn lasting() -> Work {
        Work { client: Client::new(), progress: RwSignal::new(None) }
    }

    pub fn is_busy(self) -> bool {
        self.progress.read().is_some()
    }

    /// Replaces its earlier job. `done` gets the last reply.
    pub fn start(self, job: &Job, done: impl Fn(Reply) + 'static) {
        self.cancel();
        self.add(job, None, move |reply, _| done(or_refusal(reply)));
    }

    /// After its earlier jobs. A `file` may go to the worker, and one come back. `done` gets no reply
    /// if the worker fails.
    pub fn add(
        self,
        job: &Job,
        file: Option<Blob>,
        done: impl Fn(Option<Reply>, Option<Blob>) + 'static,
    ) {
        self.progress.set(Some((0, 1)));
        let listener = move |reply, file| match reply {
            Some(Reply::Progress { done, of }) => _ = self.progress.try_set(Some((done, of))),
            last => {
                self.progress.try_set(self.client.is_waiting().then_some((0, 1)));
                done(last, file);
            }
        };
        self.client.order(job, file, Rc::new(listener));
    }

    pub fn cancel(self) {
        if self.client.is_waiting() {
            self.client.cancel();
            self.progress.try_set(None);
        }
    }

    /// Fades in after a moment, so that quick work shows nothing.
    pub fn view(self, label: &'static str) -> AnyView {
        self.view_then(label, || ())
    }

    /// The same, with something to do once the user has `cancelled`.
    pub fn view_then(
        self,
        label: &'static str,
        cancelled: impl Fn() + Copy + Send + Sync + 'static,
    ) -> AnyView {
        let cancel = move || {
            self.cancel();
            // Or the next try would wait for the same stalled download.
            worker::dismiss();
            cancelled();
        };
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
