//! The History tab: the edits made in this tab, the restore points, and a way back to any of them.

use std::time::Duration;

use leptos::prelude::*;
use leptos::task::spawn_local;

use super::editable;
use crate::app::platform::mirror;
use crate::app::store::{Session, backup};
use crate::app::text::{self, lang};
use crate::app::widgets::{form, keyed, pager};

pub fn tab(session: Session) -> AnyView {
    let (at, length) = (
        RwSignal::new(0),
        Memo::new(move |_| {
            session.history.with(|history| history.done().len() + history.undone().len())
        }),
    );
    let lines = move || {
        let (history, page) = (session.history.read(), pager::page(at.get(), length.get()));
        let steps = Vec::from_iter(history.done().iter().chain(history.undone()).enumerate());
        let steps = steps.into_iter().rev().skip(page.start).take(page.len());
        (
            Vec::from_iter(steps.map(|(at, step)| (at, lang().edit(step), step.is_own()))),
            history.done().len(),
        )
    };
    let list = move |(lines, done): (Vec<(usize, String, bool)>, usize)| {
        let rows = lines.into_iter().map(|(at, line, is_own)| {
            let (label, target) =
                if at < done { (text::undo_to_here(), at) } else { (text::redo_to_here(), at + 1) };
            view! {
                <li class:undone={at >= done}>
                    <span class="number">{at + 1}</span>
                    <span>{line}</span>
                    {is_own.then(|| form::button("quiet", label, move || _ = session.travel(target)))}
                </li>
            }
        });
        view! { <ol class="history steps-taken">{rows.collect_view()}</ol> }.into_any()
    };
    let body = view! {
        <p class="hint">{text::history_about()}</p>
        {keyed(move || length.get(), move |length| pager::backwards(length, at))}
        {keyed(lines, list)}
        {restore_points(session)}
    };
    editable(session, "stack narrow", body)
}

fn restore_points(session: Session) -> AnyView {
    let points = RwSignal::new(Vec::new());
    Effect::new(move || {
        session.congress.track();
        let id = session.id();
        let read = move || {
            let id = id.clone();
            spawn_local(async move { drop(points.try_set(mirror::points(&id).await)) });
        };
        read();
        // An edit's point is written a moment after it.
        set_timeout(read, Duration::from_millis(300));
    });
    let list = move |points: Vec<mirror::RestorePoint>| {
        let rows = points.into_iter().rev().map(|point| {
            let (when, what) = (text::date_and_time((point.milliseconds / 1000.0) as u64), point.label.clone());
            let restore = form::button("quiet", text::restore(), move || spawn_local(backup::restore(session, point.clone())));
            view! { <li><span></span> <span>{what} " " <span class="hint">{when}</span></span> {restore}</li> }
        });
        view! { <ol class="history restore-points">{rows.collect_view()}</ol> }.into_any()
    };
    view! {
        <div><h2>{text::restore_points()}</h2> <p class="hint">{text::restore_points_about()}</p></div>
        {keyed(move || points.get(), list)}
    }
    .into_any()
}
