//! Lesson plans: lists of stops that a presentation follows.

mod catalogue;
mod editor;
mod needs;
mod ready;
mod rows;
mod sheet;

use leptos::prelude::*;
use quadrille::lab::playlist::{self, Screen};

use self::ready::{READY, Ready};
use super::place::Place;
use super::tour;
use crate::app::pages::lab::lessons::text;
use crate::app::route::{Lab, PlanLink, PlanPage, Route};
use crate::app::widgets::{set_title, translated};

/// A longer name is cut to this many characters.
const MAX_NAME: usize = 80;

#[derive(Clone, Default, PartialEq)]
pub struct Plan {
    /// Each with its minutes.
    stops: Vec<(Place, usize)>,
    name: String,
    /// The ready plan that this is, or that it was made from.
    base: Option<&'static Ready>,
}

/// Why a link to a plan does not open.
#[derive(Clone, PartialEq)]
pub enum Fault {
    Damaged,
    /// The number of a stop whose lesson or step this release lacks.
    UnknownStep(usize),
    NoSuchStop(Box<Plan>),
}

impl Plan {
    pub fn open(link: &PlanLink) -> Result<Plan, Fault> {
        let named = |slug: &str| READY.iter().find(|ready| ready.slug == slug);
        if let Some(ready) = named(&link.list) {
            return ready.plan();
        }
        let stops = found(playlist::read(&link.list).ok_or(Fault::Damaged)?)?;
        let name = js_sys::decode_uri_component(&link.name).map_err(|_| Fault::Damaged)?;
        let name = String::from(name).chars().take(MAX_NAME).collect();
        Ok(Plan { stops, name, base: named(&link.from) })
    }

    /// The ready plan, if nothing in it has been changed.
    fn ready(&self) -> Option<&'static Ready> {
        self.base.filter(|ready| ready.plan().as_ref() == Ok(self))
    }

    pub fn link(&self) -> PlanLink {
        if let Some(ready) = self.ready() {
            return PlanLink { list: ready.slug.into(), ..PlanLink::default() };
        }
        let stops = self.stops.iter().map(|&(place, minutes)| (place.screen(), minutes));
        PlanLink {
            list: playlist::write(&Vec::from_iter(stops)),
            name: js_sys::encode_uri_component(&self.name).into(),
            from: self.base.map_or("", |ready| ready.slug).into(),
            page: PlanPage::Sheet,
        }
    }

    pub fn title(&self) -> String {
        match self.ready() {
            Some(ready) => (ready.title)().into(),
            None if self.name.is_empty() => text::plan_unnamed().into(),
            None => self.name.clone(),
        }
    }

    pub fn places(&self) -> Vec<Place> {
        self.stops.iter().map(|&(place, _)| place).collect()
    }

    /// The number of stops and the minutes that they take.
    fn size(&self) -> String {
        text::plan_size(
            self.stops.len(),
            self.stops.iter().map(|(_, minutes)| minutes).sum::<usize>(),
        )
    }
}

fn found(stops: Vec<(Screen, usize)>) -> Result<Vec<(Place, usize)>, Fault> {
    let find = |(number, (screen, minutes))| {
        Ok((Place::find(&screen).ok_or(Fault::UnknownStep(number))?, minutes))
    };
    (1..).zip(stops).map(find).collect()
}

impl Fault {
    pub fn view(self) -> AnyView {
        set_title(text::plan_does_not_open());
        let to_plans = (Route::Lab(Lab::Notes), text::plan_see_ready().to_owned());
        let (reason, (route, label)) = match self {
            Fault::Damaged => (text::plan_damaged().into(), to_plans),
            Fault::UnknownStep(number) => (text::plan_unknown_step(number), to_plans),
            Fault::NoSuchStop(plan) => {
                (text::plan_no_such_stop().into(), (plan.link().to(PlanPage::Sheet), plan.title()))
            }
        };
        view! {
            <section class="dead-end stack">
                <h1>{text::plan_does_not_open()}</h1>
                <p>{reason}</p>
                <p><a href=route.href()>{label}</a></p>
            </section>
        }
        .into_any()
    }
}

pub fn page(link: PlanLink) -> AnyView {
    match link.page {
        PlanPage::Sheet => {
            translated(move || Plan::open(&link).map_or_else(Fault::view, sheet::view))
        }
        PlanPage::Editor => translated(editor::page),
        PlanPage::Stop { .. } => tour::page(Lab::Plan(link)),
        PlanPage::Unknown => translated(|| Fault::Damaged.view()),
    }
}

/// The plan that the lab's tab opens.
pub fn first_page() -> AnyView {
    page(PlanLink { list: ready::USUAL.into(), ..PlanLink::default() })
}
