//! Copies beyond the latest save: restore points, files and the backup of everything.

use std::time::Duration;

use js_sys::{Array, Promise};
use leptos::prelude::*;
use leptos::task::spawn_local;
use quadrille::congress::{Congress, Edit};
use quadrille::formats::saved;
use quadrille::store::Found;
use quadrille::tournament::systems::Shape;
use quadrille::tournament::{Step, Tournament};
use wasm_bindgen::JsValue;

use super::Gap;
use super::Session;
use crate::app::platform::mirror::{self, RestorePoint};
use crate::app::platform::{files, local, scripts};
use crate::app::text::{self, lang};
use crate::app::toast;

/// Keeps a restore point before a weighty step, and after a round where no pairing follows to make
/// one. It is written after the `wait`, so as not to hold up the step's own drawing and saving.
pub(super) fn note_step(id: String, step: Step<Congress>, wait: Duration) {
    let has_started = |event: &Congress| event.events().any(Tournament::has_started);
    // Firefox asks the user, so the request waits until there is an event to lose.
    if has_started(&step.after) && !has_started(&step.before) {
        scripts::persist();
    }
    let ends_round = |own: Step| match own.after.shape() {
        Shape::RoundByRound(_) => false,
        Shape::Fixed(_) | Shape::Matches(_) | Shape::Bracket(_) => {
            own.after.rounds_finished() > own.before.rounds_finished()
        }
    };
    let (label, event) = if step.command.is_weighty() {
        (text::before_step(&lang().edit(&step)), step.before)
    } else if step.after.ids().filter_map(|section| step.in_section(section)).any(ends_round) {
        (text::after_step(&lang().edit(&step)), step.after)
    } else {
        return;
    };
    let keep =
        async move { mirror::add_point(&id, &label, &saved::write_whole(&event, None)).await };
    set_timeout(move || spawn_local(keep), wait);
}

pub async fn restore(session: Session, point: RestorePoint) {
    match mirror::point(&session.id(), &point).await.map(|text| saved::read_whole(&text)) {
        _ if session.kept.is_disposed() => {}
        Some(Ok((earlier, _))) => _ = session.change_aloud(Edit::Restore(Box::new(earlier))),
        Some(Err(error)) => toast::warn(lang().read_error(&error)),
        None => toast::warn(text::point_is_gone()),
    }
}

/// One file with the club and every event that is not in the bin. If any may be missing, its name and a warning say so.
pub async fn download_all() {
    let text = |(_, found)| match found {
        Found::Event { event, stamp } if !stamp.deleted => Some(saved::write_whole(&event, None)),
        Found::Unreadable { spare, .. } => spare.map(|event| saved::write_whole(&event, None)),
        _ => None,
    };
    let listing = super::list().await;
    let (club, is_club_lost) = super::club::for_backup().await;
    let is_lost =
        |(_, found): &&(String, Found)| matches!(found, Found::Unreadable { spare: None, .. });
    let unreadable = listing.events.iter().filter(is_lost).count();
    let gaps = [
        listing.gap.as_ref().map(Gap::words),
        (unreadable > 0).then(|| text::unreadable_left_out(unreadable)),
        is_club_lost.then(|| text::club_left_out().to_owned()),
    ];
    let gaps = Vec::from_iter(gaps.into_iter().flatten());
    let today = String::from(js_sys::Date::new_0().to_iso_string());
    let mut name = format!("quadrille {}", &today[..10]);
    if !gaps.is_empty() {
        name = format!("{name} {}", text::incomplete());
        toast::warn(text::backup_is_incomplete(&gaps.join(" ")));
    }
    let texts = Vec::from_iter(listing.events.into_iter().filter_map(text).chain(club));
    files::download(&name, "json", &saved::join(&texts));
}

/// The files of one open event.
#[derive(Clone, Copy)]
pub struct Copies {
    session: Session,
    /// How many rounds were finished when it was last saved to a file by hand.
    rounds: RwSignal<usize>,
    /// The name of the file that is saved to by itself, and whether the last try worked.
    pub automatic: RwSignal<Option<(String, bool)>>,
}

/// The sections' rounds are counted together.
fn rounds_finished(event: &Congress) -> usize {
    event.events().map(Tournament::rounds_finished).sum()
}

fn key(id: &str) -> String {
    format!("filed.{id}")
}

pub(super) fn forget(id: &str) {
    local::remove(&key(id));
}

impl Copies {
    pub fn new(session: Session) -> Copies {
        let rounds =
            local::get(&key(&session.id())).and_then(|text| text.parse().ok()).unwrap_or(0);
        let copies =
            Copies { session, rounds: RwSignal::new(rounds), automatic: RwSignal::new(None) };
        let has_file = Memo::new(move |_| copies.automatic.read().is_some());
        // Another tab may have chosen a file, or stopped, while this one followed.
        Effect::new(move |was_writing: Option<bool>| {
            let (finished, is_writing) =
                (rounds_finished(&session.congress.read()), !session.is_read_only());
            if is_writing && (has_file.get() || was_writing != Some(true)) {
                copies.write();
            }
            // Rounds that are played anew are in no file.
            if is_writing && finished < copies.rounds.get_untracked() {
                copies.mark(finished);
            }
            is_writing
        });
        copies
    }

    /// Without a file there is nothing to write, but the answer tells whether there is one.
    fn write(self) {
        let has_file = self.automatic.read_untracked().is_some();
        let text = has_file.then(|| saved::write_whole(&self.session.whole(), None));
        let written = scripts::write_file(&self.session.id(), &JsValue::from(text));
        spawn_local(async move {
            let status = scripts::settled(written)
                .await
                .filter(JsValue::is_object)
                .map(|status| Array::from(&status));
            self.automatic.try_set(
                status.and_then(|status| {
                    Some((status.get(0).as_string()?, status.get(1).is_truthy()))
                }),
            );
        });
    }

    fn after(self, change: Promise) {
        spawn_local(async move {
            scripts::settled(change).await;
            if !self.automatic.is_disposed() {
                self.write();
            }
        });
    }

    pub fn choose_file(self) {
        self.after(scripts::choose_file(
            &self.session.id(),
            &files::name(lang().congress_name(&self.session.whole()), "json"),
        ));
    }

    pub fn resume(self) {
        self.after(scripts::resume_file(&self.session.id()));
    }

    pub fn stop(self) {
        self.after(scripts::stop_file(&self.session.id()));
    }

    pub fn download(self) {
        let event = self.session.whole();
        files::download(lang().congress_name(&event), "json", &saved::write_whole(&event, None));
        self.mark(rounds_finished(&event));
    }

    fn mark(self, rounds: usize) {
        self.rounds.set(rounds);
        // Without storage the reminder comes back with the next visit.
        let _ = local::set(&key(&self.session.id()), &rounds.to_string());
    }

    /// Whether a round is finished that no file has yet.
    pub fn is_due(self) -> bool {
        let finished = rounds_finished(&self.session.congress.read());
        let is_covered =
            finished <= self.rounds.get() || matches!(*self.automatic.read(), Some((_, true)));
        !is_covered && !self.session.is_read_only()
    }
}
