//! The next round, paired while the arbiter has yet to ask for it. Nothing is stored until they do.

use std::time::Duration;

use leptos::prelude::*;
use quadrille::jobs::Pair;
use quadrille::tournament::Tournament;
use quadrille::tournament::systems::swiss::{Act, Scope};

use crate::app::store::Session;
use crate::app::widgets::work::Work;

/// How long the event has to stay as it is, so that a run of corrections is paired only once.
const PAUSE: Duration = Duration::from_millis(400);

#[derive(Clone, Copy)]
pub struct Ahead {
    session: Session,
    work: Work,
    /// A draft, with the event from which it was paired.
    paired: StoredValue<Option<(Tournament, Act)>>,
    timer: StoredValue<Option<TimeoutHandle>>,
}

impl Ahead {
    /// Pairs again after each change of the event, unless pairing `is_blocked`.
    pub fn new(session: Session, is_blocked: impl Fn() -> bool + 'static) -> Ahead {
        let (paired, timer) = (StoredValue::new(None), StoredValue::new(None));
        let ahead = Ahead { session, work: Work::lasting(), paired, timer };
        Effect::new(move || {
            session.event.track();
            ahead.stop_timer();
            if !is_blocked() && !session.is_read_only() {
                timer.set_value(set_timeout_with_handle(move || ahead.pair(), PAUSE).ok());
            }
        });
        on_cleanup(move || ahead.stop_timer());
        ahead
    }

    fn stop_timer(self) {
        if let Some(timer) = self.timer.try_get_value().flatten() {
            timer.clear();
        }
    }

    /// A refusal is dropped: the arbiter hears of it when they ask for the round.
    fn pair(self) {
        let job = Pair { event: self.session.outermost(), scope: Scope::Everyone };
        let event = job.event.clone();
        self.work.attempt(&job, move |reply| {
            self.paired.try_set_value(reply.ok().map(|drafted| (event.clone(), drafted.into())));
        });
    }

    /// The draft for the event as it stands, if it is ready. Either way the worker is left free.
    pub fn take(self) -> Option<Act> {
        self.stop_timer();
        self.work.cancel();
        let (event, draft) = self.paired.write_value().take()?;
        (event == self.session.outermost()).then_some(draft)
    }
}
