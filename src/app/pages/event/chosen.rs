//! Which sections and which round a print job, a link or a file is about.

use leptos::prelude::*;
use quadrille::congress::{Congress, SectionId};
use quadrille::model::RoundIndex;
use quadrille::tournament::Tournament;

use crate::app::store::Session;
use crate::app::text::{self, lang};
use crate::app::toast;
use crate::app::widgets::form::{self, Binding};
use crate::app::widgets::{keyed, nothing};

#[derive(Clone, Copy)]
pub struct Chosen {
    session: Session,
    left_out: RwSignal<Vec<SectionId>>,
    /// The session's own section, or else those that are ticked.
    pub event: Memo<Congress>,
}

impl Chosen {
    pub fn new(session: Session) -> Chosen {
        session.lasting(|| {
            let left_out = RwSignal::new(Vec::new());
            let event = Memo::new(move |_| match session.section {
                Some(_) => session.event.get().into(),
                None => {
                    let (all, left_out) = (session.congress.read(), left_out.read());
                    all.only(|section| !left_out.contains(&section)).unwrap_or_else(|| all.clone())
                }
            });
            Chosen { session, left_out, event }
        })
    }

    pub fn view(self) -> AnyView {
        if self.session.section.is_some() {
            nothing()
        } else {
            boxes(self.session, self.left_out.into())
        }
    }
}

/// A box to tick for each section, if there are several.
pub fn boxes(session: Session, left_out: Binding<Vec<SectionId>>) -> AnyView {
    let names = move || {
        Vec::from_iter(
            session.congress.read().sections().iter().map(|own| (own.id, own.name.clone())),
        )
    };
    keyed(names, move |names| {
        let tick = move |id: SectionId, is_in: bool| {
            let mut out = left_out.value.get_untracked();
            out.retain(|own| *own != id);
            out.extend((!is_in).then_some(id));
            if session.whole().ids().all(|own| out.contains(&own)) {
                toast::warn(text::keep_one_section());
            } else {
                left_out.set(out);
            }
        };
        let is_divided = names.len() > 1;
        let boxes = names.into_iter().map(|(id, name)| {
            form::check(
                name,
                Binding::new(
                    move || !left_out.value.read().contains(&id),
                    move |is_in| tick(id, is_in),
                ),
            )
        });
        let group = || view! { <div class="section-boxes" role="group" aria-label=text::sections()>{boxes.collect_view()}</div> };
        is_divided.then(group).into_any()
    })
}

pub fn round_names(event: &Tournament) -> Vec<(RoundIndex, String)> {
    event.round_indexes().map(|round| (round, lang().round_name(event, round))).collect()
}

/// A published round: at first the one in play. Among several sections there is no choice.
pub fn round_choice(session: Session) -> (Signal<RoundIndex>, Option<AnyView>) {
    if session.section.is_none() {
        let chosen = Chosen::new(session).event;
        return (Signal::derive(move || chosen.read().first().public_round()), None);
    }
    let event = session.now();
    let round = RwSignal::new(event.public_round());
    let names = round_names(&event);
    (
        round.into(),
        (names.len() > 1).then(|| form::select(text::round_heading().into(), names, round.into())),
    )
}
