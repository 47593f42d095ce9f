//! Pages that the worker lays out.

use leptos::prelude::*;
use quadrille::display::{Document, Medium};
use quadrille::jobs::{Job, Reply, Task};
use quadrille::tournament::Tournament;

use super::follow::Follower;
use super::toast;
use crate::app::text::lang;

/// As HTML, in which the library has escaped every name.
pub fn pages(
    medium: Medium,
    wanted: impl Fn() -> (Tournament, Document) + Send + Sync + 'static,
) -> (RwSignal<Vec<String>>, Follower) {
    let pages = RwSignal::new(Vec::new());
    let job = move |(event, document): &(Tournament, Document)| {
        Job::about(event, Task::Pages(*document, medium), lang())
    };
    let follower = Follower::new(wanted, job, move |reply, _| match reply {
        Reply::Lines(drawn) => pages.set(drawn),
        Reply::Refused(why) => toast::warn(why),
        _ => {}
    });
    (pages, follower)
}
