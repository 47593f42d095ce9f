//! Jobs in the worker, with their progress and a way to cancel them.

use std::rc::Rc;

use leptos::prelude::*;
use quadrille::jobs::{Job, Message, Order};
use web_sys::Blob;

use super::{form, when};
use crate::app::platform::worker::{self, Client};
use crate::app::text::{self, lang};
use crate::app::toast;

#[derive(Clone, Copy)]
pub struct Work {
    client: Client,
    /// How much of all is done, while a job waits or runs.
    progress: RwSignal<Option<(usize, usize)>>,
}

/// Why a job gave no reply.
pub enum Failure {
    /// The job was run, and says why it cannot be done.
    Refused(String),
    /// The worker could not run it. Another try may succeed.
    NotRun,
}

impl Failure {
    pub fn words(self) -> String {
        match self {
            Failure::Refused(why) => why,
            Failure::NotRun => text::worker_failed().into(),
        }
    }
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

    /// Replaces its earlier job. A failure is shown as a warning.
    pub fn start<J: Job>(self, job: &J, done: impl Fn(J::Reply) + 'static) {
        self.attempt(job, move |reply| reply.map_or_else(toast::warn, &done));
    }

    /// The same for a caller that shows a failure itself.
    pub fn attempt<J: Job>(self, job: &J, done: impl Fn(Result<J::Reply, String>) + 'static) {
        self.cancel();
        self.add(job, None, move |reply, _| done(reply.map_err(Failure::words)));
    }

    /// Puts a job after its earlier ones. A `file` may go to the worker, and one may come back.
    pub fn add<J: Job>(
        self,
        job: &J,
        file: Option<Blob>,
        done: impl Fn(Result<J::Reply, Failure>, Option<Blob>) + 'static,
    ) {
        let Ok(order) = Order::new(job, lang()) else { return done(Err(Failure::NotRun), None) };
        self.progress.set(Some((0, 1)));
        let listener = move |message, file| {
            let reply = match message {
                Message::Progress { done, of } => {
                    self.progress.try_set(Some((done, of)));
                    return;
                }
                Message::Done(json) => serde_json::from_str(json.get()).or(Err(Failure::NotRun)),
                Message::Refused(why) => Err(Failure::Refused(why)),
                Message::Ready | Message::Failed => Err(Failure::NotRun),
            };
            self.progress.try_set(self.client.is_waiting().then_some((0, 1)));
            done(reply, file);
        };
        self.client.order(&order, file, Rc::new(listener));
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
            // Otherwise the next try would wait for the same stalled download.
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
