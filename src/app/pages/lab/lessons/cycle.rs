//! Strength need not be transitive.

use std::collections::BTreeSet;

use leptos::prelude::*;
use quadrille::model::PlayerId;
use quadrille::tournament::Tournament;
use quadrille::tournament::systems::Knockout;
use quadrille::tournament::systems::cup::Tie;

use super::kept::Kept;
use super::queue::Field;
use super::trail::{Trail, situation};
use super::{About, Activity, Lesson, Notes, Step, cups, sketch};
use crate::app::pages::lab::lessons::text::{self, lang};
use crate::app::widgets::arrows::Lit;
use crate::app::widgets::bracket::{self, Buttons};
use crate::app::widgets::form;

pub const LESSON: Lesson = Lesson {
    slug: "cycle",
    title: text::lesson_cycle_title,
    summary: text::lesson_cycle_summary,
    cover: || {
        sketch(
            "M13.5 5l8 13.5M18 17.5l3.5 1 .7-3.5M20 21H4M6.5 18.5L4 21l2.5 2.5M2.5 18.5l8-13.5M7 6l3.5-1 .8 3.5",
        )
    },
    about: About { from_age: 8, minutes: 15, topic: text::lesson_cycle_topic },
    notes: Notes {
        questions: text::lesson_cycle_questions,
        mistakes: text::lesson_cycle_mistakes,
        support: text::lesson_cycle_support,
        extension: text::lesson_cycle_extension,
        solution: text::lesson_cycle_solution,
    },
    steps: &[
        Step {
            title: text::lesson_cycle_strongest_title,
            story: text::lesson_cycle_strongest_story,
            task: text::lesson_cycle_strongest_task,
            moral: text::lesson_cycle_strongest_moral,
            activity: rank,
        },
        Step {
            title: text::lesson_cycle_choose_winner_title,
            story: text::lesson_cycle_choose_winner_story,
            task: text::lesson_cycle_choose_winner_task,
            moral: text::lesson_cycle_choose_winner_moral,
            activity: draw,
        },
    ],
};

fn masters() -> Field {
    let names = [text::master_lasker(), text::master_chigorin(), text::master_pillsbury()];
    Field::new(&names, &[(0, 1), (1, 2), (2, 0)])
}

fn rank(kept: Kept) -> Activity {
    let (trail, field) = (Trail::new(kept, || vec![0, 1, 2]), masters());
    let stage = (field.picture(|| Lit::All), field.reorder(trail));
    let upsets = move || {
        let line = trail.now();
        let index = |player| line.iter().position(|&other| other == player);
        let upsets = field.graph.arrows().filter(|&(winner, loser)| index(winner) > index(loser));
        Vec::from_iter(
            upsets.map(|(winner, loser)| text::but_lost(field.names[loser], field.names[winner])),
        )
        .join(" ")
    };
    trail.activity(stage, situation(upsets), move || BTreeSet::from_iter(trail.all()).len() >= 3)
}

fn draw(kept: Kept) -> Activity {
    let (trail, field) = (Trail::new(kept, || 0_usize), StoredValue::new(masters()));
    // The first seed sits out, and ids follow the seeds.
    let played = move |resting: usize| {
        let Field { names, graph } = field.get_value();
        let master = |id: PlayerId| (resting + id.0 as usize - 1) % 3;
        let winner = |tie: &Tie| {
            tie.players().find(|&a| tie.players().any(|b| graph.beat(master(a), master(b))))
        };
        let start = cups::cup((0..3).map(|seed| names[(resting + seed) % 3]), Knockout::default());
        (0..2).fold(start, |event, index| cups::decided(&event, index, winner).unwrap_or(event))
    };
    let winners = move || {
        let winner =
            |event: Tournament| Some(event.name_of(bracket::cup(&event)?.champion()?).to_owned());
        BTreeSet::from_iter(trail.all().into_iter().map(played).filter_map(winner))
    };
    let choices = field.get_value().names.into_iter().map(String::from).enumerate().collect();
    let stage = (
        field.get_value().picture(|| Lit::All),
        bracket::view(Memo::new(move |_| played(trail.now())), Buttons::None),
    );
    let aside = (
        form::choice(text::sits_out(), choices, trail.binding()),
        situation(move || text::cup_winners(&lang().list(winners()))),
    );
    trail.activity(stage, aside, move || winners().len() == 3)
}
