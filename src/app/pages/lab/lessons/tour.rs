//! The order in which steps follow one another, and the keys that move along it.

use leptos::ev::keydown;
use leptos::prelude::*;
use quadrille::lab::playlist::Screen;

use super::frame;
use super::place::Place;
use super::plans::{Fault, Plan};
use crate::app::pages::dead_end;
use crate::app::pages::lab::lessons::text;
use crate::app::platform::{self, on_window};
use crate::app::route::{self, Lab, PlanLink, PlanPage, Route, Stop};
use crate::app::widgets::keyed;

/// The stops of a plan, or else every step of every lesson, and the one that is shown.
#[derive(Clone, PartialEq)]
pub struct Tour {
    pub places: Vec<Place>,
    pub here: usize,
    pub plan: Option<Plan>,
}

impl Tour {
    fn of_lessons(stop: &Stop) -> Option<Tour> {
        let (places, wanted) = (Vec::from_iter(Place::all()), stop.lesson.clone());
        let wanted = Screen::Step(wanted, stop.step);
        let here = places.iter().position(|place| place.screen() == wanted)?;
        Some(Tour { places, here, plan: None })
    }

    fn of_plan(link: &PlanLink, here: usize) -> Result<Tour, Fault> {
        let plan = Plan::open(link)?;
        let places = plan.places();
        if here >= places.len() {
            return Err(Fault::NoSuchStop(Box::new(plan)));
        }
        Ok(Tour { places, here, plan: Some(plan) })
    }

    pub fn next(&self) -> Option<usize> {
        Some(self.here + 1).filter(|&next| next < self.places.len())
    }

    pub fn previous(&self) -> Option<usize> {
        self.here.checked_sub(1)
    }

    /// Whether the stop at `index` is in the same plan or the same lesson as this one.
    pub fn is_near(&self, index: usize) -> bool {
        let slug = |index: usize| self.places[index].lesson().map(|lesson| lesson.slug);
        self.plan.is_some() || slug(index) == slug(self.here)
    }

    pub fn route(&self, index: usize, presenting: bool) -> Route {
        match (&self.plan, self.places[index].screen()) {
            (Some(plan), _) => plan.link().to(PlanPage::Stop { index, presenting }),
            (None, Screen::Step(lesson, step)) => {
                Route::Lab(Lab::Lesson(Stop { lesson, step, presenting }))
            }
            (None, Screen::Puzzle(_)) => Route::Lab(Lab::Lessons),
        }
    }
}

/// `first` is the address of a lesson's step or of a plan's stop.
pub fn page(first: Lab) -> AnyView {
    let own = Route::Lab(first.clone()).page();
    // While the page is being left, its views may still ask for the address.
    let address = Memo::new(move |last: Option<&Lab>| match route::current() {
        Route::Lab(lab) if Route::Lab(lab.clone()).page() == own => lab,
        _ => last.unwrap_or(&first).clone(),
    });
    let tour = Memo::new(move |_| match &*address.read() {
        Lab::Lesson(stop) => Tour::of_lessons(stop).ok_or(None),
        Lab::Plan(link @ PlanLink { page: PlanPage::Stop { index, .. }, .. }) => {
            Tour::of_plan(link, *index).map_err(Some)
        }
        _ => Err(None),
    });
    let presenting = Memo::new(move |_| {
        let is_asked = matches!(
            *address.read(),
            Lab::Lesson(Stop { presenting: true, .. })
                | Lab::Plan(PlanLink { page: PlanPage::Stop { presenting: true, .. }, .. })
        );
        is_asked && tour.read().is_ok()
    });
    // A presentation sets the size of the type for the whole page.
    let mark = |is_on| {
        _ = platform::select("html")
            .map(|page| page.class_list().toggle_with_force("presentation", is_on))
    };
    Effect::new(move || mark(presenting.get()));
    on_cleanup(move || mark(false));
    on_window(keydown, move |key| {
        if let Some(tour) = tour.get().ok().filter(|_| presenting.get() && is_free(&key)) {
            turn(&tour, &key);
        }
    });
    keyed(
        move || (text::watch_language(), tour.get()),
        move |(_, tour)| match tour {
            Ok(tour) => frame::view(tour, presenting.into()),
            Err(Some(fault)) => fault.view(),
            Err(None) => dead_end(text::no_such_page(), ()),
        },
    )
}

/// Whether a key is left for the presentation by the browser's shortcuts, the activity and dialogs.
pub fn is_free(key: &web_sys::KeyboardEvent) -> bool {
    let modified = key.alt_key() || key.ctrl_key() || key.meta_key() || key.shift_key();
    !modified && !key.default_prevented() && platform::select("dialog[open]").is_none()
}

fn turn(tour: &Tour, key: &web_sys::KeyboardEvent) {
    let target = match key.key().as_str() {
        "ArrowRight" | "ArrowLeft" if platform::is_typing(key) => return,
        "ArrowRight" | "PageDown" => tour.next(),
        "ArrowLeft" | "PageUp" => tour.previous(),
        "Escape" => return route::replace(&tour.route(tour.here, false)),
        _ => return,
    };
    key.prevent_default();
    target.inspect(|&target| route::go(&tour.route(target, true)));
}
