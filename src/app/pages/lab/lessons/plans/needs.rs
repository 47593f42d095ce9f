//! The steps that make no sense without an earlier one.

use leptos::prelude::*;
use quadrille::lab::playlist::Screen;

use super::super::place::Place;
use crate::app::pages::lab::lessons::text;
use crate::app::widgets::notes;

/// A lesson's slug and a step's number.
type Named = (&'static str, usize);

/// Each step, and one whose words or result it takes for granted.
const NEEDS: &[(Named, Named)] = &[
    (("how-many", 3), ("how-many", 2)),
    (("how-many", 4), ("how-many", 3)),
    (("orthogonal", 5), ("orthogonal", 4)),
    (("euler", 2), ("euler", 1)),
    (("euler", 2), ("orthogonal", 4)),
    (("euler", 3), ("euler", 2)),
    (("euler", 4), ("euler", 1)),
    (("fair-match", 2), ("fair-match", 1)),
    (("fair-match", 3), ("fair-match", 2)),
    (("fair-match", 6), ("fair-match", 5)),
    (("uses", 2), ("uses", 1)),
    (("uses", 4), ("uses", 3)),
    (("modular", 4), ("modular", 3)),
    (("modular", 5), ("modular", 3)),
    (("modular", 6), ("modular", 5)),
    (("modular", 8), ("modular", 7)),
    (("modular", 9), ("modular", 8)),
    (("complete-sets", 3), ("complete-sets", 2)),
    (("complete-sets", 4), ("complete-sets", 3)),
    (("complete-sets", 6), ("complete-sets", 5)),
    (("complete-sets", 7), ("complete-sets", 3)),
    (("complete-sets", 8), ("complete-sets", 7)),
    (("complete-sets", 9), ("complete-sets", 7)),
    (("field-trial", 2), ("field-trial", 1)),
    (("field-trial", 3), ("field-trial", 1)),
    (("field-trial", 4), ("field-trial", 3)),
    (("cups", 4), ("cups", 3)),
    (("cycle", 2), ("cycle", 1)),
    (("berger", 2), ("berger", 1)),
    (("line-up", 2), ("line-up", 1)),
    (("elo", 2), ("elo", 1)),
    (("chessboard", 2), ("chessboard", 1)),
    (("chessboard", 4), ("chessboard", 3)),
    (("chessboard", 5), ("chessboard", 4)),
    (("chessboard", 8), ("chessboard", 7)),
];

/// A remark on each stop that comes before a step that it relies on, or without it.
pub fn warnings(places: &[Place]) -> AnyView {
    let find = |(slug, number): Named| Place::find(&Screen::Step(slug.into(), number - 1));
    let warning = |&(step, needed): &(Named, Named)| {
        let (step, needed) = (find(step)?, find(needed)?);
        let index = places.iter().position(|&place| place == step)?;
        (!places[..index].contains(&needed)).then(|| {
            text::plan_relies_on(step.words().title, needed.words().title, &needed.source())
        })
    };
    notes(NEEDS.iter().filter_map(warning).collect())
}
