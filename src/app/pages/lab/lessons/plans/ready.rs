//! The ready plans, each for a lesson of 45 minutes.

use quadrille::lab::playlist::{ExitPuzzle, Screen};

use super::super::Message;
use super::super::place::Place;
use super::{Fault, Plan, found};
use crate::app::pages::lab::lessons::text;

pub struct Ready {
    /// The plan's name in its address.
    pub slug: &'static str,
    pub ages: Message,
    pub title: Message,
    pub lead: Message,
    /// Each line is one point.
    pub pitfalls: Message,
    stops: &'static [Stop],
}

/// What is shown, for how many minutes, what the class does, and the points to bring out.
struct Stop(Shown, usize, Message, Message);

enum Shown {
    /// A lesson's slug and a step's number.
    Step(&'static str, usize),
    /// An easy puzzle of this order.
    Puzzle(usize),
}

use Shown::{Puzzle, Step};

pub const USUAL: &str = "ages-11-15";

pub static READY: [Ready; 3] = [
    Ready {
        slug: "ages-8-11",
        ages: text::plan_junior_ages,
        title: text::plan_junior_title,
        lead: text::plan_junior_lead,
        pitfalls: text::plan_junior_pitfalls,
        stops: &[
            Stop(
                Step("four-play-four", 1),
                10,
                text::plan_schedule_doing,
                text::plan_schedule_point,
            ),
            Stop(
                Step("four-play-four", 2),
                6,
                text::plan_shift_doing,
                text::plan_junior_shift_point,
            ),
            Stop(Step("four-play-four", 3), 4, text::plan_swaps_doing, text::plan_swaps_point),
            Stop(Step("court-cards", 1), 4, text::plan_ranks_doing, text::plan_ranks_point),
            Stop(Step("court-cards", 2), 7, text::plan_suits_doing, text::plan_suits_point),
            Stop(Step("court-cards", 3), 9, text::plan_cards_doing, text::plan_cards_point),
            Stop(Puzzle(4), 5, text::plan_exit_doing, text::plan_exit_point),
        ],
    },
    Ready {
        slug: USUAL,
        ages: text::plan_middle_ages,
        title: text::plan_middle_title,
        lead: text::plan_middle_lead,
        pitfalls: text::plan_middle_pitfalls,
        stops: &[
            Stop(
                Step("four-play-four", 1),
                7,
                text::plan_schedule_doing,
                text::plan_schedule_point,
            ),
            Stop(Step("four-play-four", 2), 3, text::plan_shift_doing, text::plan_shift_point),
            Stop(Step("four-play-four", 3), 2, text::plan_swaps_doing, text::plan_swaps_point),
            Stop(Step("how-many", 1), 4, text::plan_twelve_doing, text::plan_twelve_point),
            Stop(Step("how-many", 2), 5, text::plan_reduced_doing, text::plan_reduced_point),
            Stop(Step("how-many", 3), 4, text::plan_sorting_doing, text::plan_sorting_point),
            Stop(Step("how-many", 4), 3, text::plan_guessing_doing, text::plan_guessing_point),
            Stop(Step("orthogonal", 1), 5, text::plan_nine_doing, text::plan_nine_point),
            Stop(Step("euler", 1), 5, text::plan_officers_doing, text::plan_officers_point),
            Stop(Step("euler", 4), 2, text::plan_ten_doing, text::plan_ten_point),
            Stop(Puzzle(5), 5, text::plan_exit_doing, text::plan_exit_point),
        ],
    },
    Ready {
        slug: "ages-16-up",
        ages: text::plan_senior_ages,
        title: text::plan_senior_title,
        lead: text::plan_senior_lead,
        pitfalls: text::plan_senior_pitfalls,
        stops: &[
            Stop(Step("orthogonal", 1), 3, text::plan_nine_doing, text::plan_nine_point),
            Stop(Step("modular", 3), 4, text::plan_formula_doing, text::plan_formula_point),
            Stop(Step("modular", 4), 5, text::plan_coprime_doing, text::plan_coprime_point),
            Stop(Step("modular", 5), 4, text::plan_pairs_doing, text::plan_pairs_point),
            Stop(Step("modular", 6), 5, text::plan_difference_doing, text::plan_difference_point),
            Stop(Step("complete-sets", 1), 3, text::plan_primes_doing, text::plan_primes_point),
            Stop(Step("complete-sets", 2), 6, text::plan_field_doing, text::plan_field_point),
            Stop(Step("complete-sets", 3), 3, text::plan_set_doing, text::plan_set_point),
            Stop(Step("complete-sets", 4), 4, text::plan_dividing_doing, text::plan_dividing_point),
            Stop(Step("complete-sets", 5), 3, text::plan_fourth_doing, text::plan_fourth_point),
            Stop(Step("complete-sets", 6), 5, text::plan_bound_doing, text::plan_bound_point),
        ],
    },
];

impl PartialEq for Ready {
    fn eq(&self, other: &Ready) -> bool {
        self.slug == other.slug
    }
}

impl Shown {
    fn screen(&self) -> Screen {
        match *self {
            Step(slug, number) => Screen::Step(slug.into(), number - 1),
            Puzzle(order) => Screen::Puzzle(ExitPuzzle { order, sheet: 1, is_hard: false }),
        }
    }
}

impl Ready {
    pub fn plan(&'static self) -> Result<Plan, Fault> {
        let stops = self.stops.iter().map(|Stop(shown, minutes, ..)| (shown.screen(), *minutes));
        Ok(Plan { stops: found(stops.collect())?, name: String::new(), base: Some(self) })
    }

    /// What the class does at this place and the points to bring out, if the plan stops there.
    pub fn advice(&self, place: Place) -> Option<(&'static str, &'static str)> {
        let is_there = |Stop(shown, ..): &&Stop| shown.screen() == place.screen();
        self.stops.iter().find(is_there).map(|Stop(_, _, doing, point)| (doing(), point()))
    }
}
