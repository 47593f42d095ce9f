//! An answer from the worker that is kept up to date with its question.

use leptos::prelude::*;
use quadrille::jobs::Job;
use web_sys::Blob;

use super::work::{Failure, Work};
use super::{form, when};
use crate::app::text;
use crate::app::toast;

#[derive(Clone, Copy)]
pub struct Follower {
    work: Work,
    /// The worker has failed or the user has cancelled. Nothing is asked until it is cleared.
    pub has_lapsed: RwSignal<bool>,
}

impl Follower {
    /// It cuts no job short, which would cost a new worker: the latest question waits for its turn.
    pub fn new<Q, J: Job>(
        question: impl Fn() -> Q + Send + Sync + 'static,
        job: impl Fn(&Q) -> J + 'static,
        done: impl Fn(J::Reply, Option<Blob>) + Copy + 'static,
    ) -> Follower
    where
        Q: Clone + PartialEq + Send + Sync + 'static,
    {
        let (work, has_lapsed) = (Work::new(), RwSignal::new(false));
        let is_idle = Memo::new(move |_| !work.is_busy());
        Effect::new(move |asked: Option<Option<Q>>| {
            let (now, asked) = (question(), asked.flatten());
            if has_lapsed.get() {
                return None;
            }
            if !is_idle.get() || asked.as_ref() == Some(&now) {
                return asked;
            }
            work.add(&job(&now), None, move |reply, file| match reply {
                Ok(reply) => done(reply, file),
                Err(Failure::Refused(why)) => toast::warn(why),
                Err(Failure::NotRun) => has_lapsed.set(true),
            });
            Some(now)
        });
        Follower { work, has_lapsed }
    }

    /// Whether the last answer may be out of date.
    pub fn is_behind(self) -> bool {
        self.work.is_busy() || self.has_lapsed.get()
    }

    pub fn view(self) -> AnyView {
        let lapse = move || {
            let again = form::button("", text::try_again(), move || self.has_lapsed.set(false));
            view! { <div class="notice fault" role="alert"><p>{text::worker_failed()}</p> {again}</div> }.into_any()
        };
        (
            self.work.view_then(text::working_it_out(), move || self.has_lapsed.set(true)),
            when(move || self.has_lapsed.get(), lapse),
        )
            .into_any()
    }
}
