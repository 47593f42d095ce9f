//! The Latin-square lab.

mod bench;
pub mod lessons;
mod task;
mod text;
mod workbench;

use leptos::prelude::*;
use quadrille::lab::Board;
use quadrille::lab::picture::{Face, Layout, Picture};

use crate::app::platform;
use crate::app::route::{Lab, Route, Worksheet};
use crate::app::widgets::translated;

/// The workbench, or a pupil's task.
pub fn page(lab: Lab) -> AnyView {
    match lab {
        // The tabs would only lead a pupil away from the task.
        Lab::Task(address) => task::page(&address),
        _ => framed(lab, workbench::page()),
    }
}

fn framed(lab: Lab, body: AnyView) -> AnyView {
    platform::worker::warm_up();
    let section = match lab {
        Lab::Lesson(_) | Lab::LessonNotes(_) => Lab::Lessons,
        Lab::Plan(_) => Lab::Notes,
        other => other,
    };
    (translated(move || tabs(&section)), body).into_any()
}

fn tabs(here: &Lab) -> AnyView {
    let sections = [
        (Lab::Workbench(String::new()), text::workbench()),
        (Lab::Lessons, text::lessons()),
        (Lab::Worksheet(Worksheet::default()), text::worksheets()),
        (Lab::Notes, text::lesson_plans()),
    ];
    let links = sections.map(|(section, name)| {
        let current = (section == *here).then_some("page");
        view! { <a href=Route::Lab(section).href() aria-current=current>{name}</a> }
    });
    view! { <nav class="tabs lab-tabs" aria-label=text::lab()>{links}</nav> }.into_any()
}

fn view_box(layout: Layout) -> String {
    format!("0 0 {} {}", layout.width, layout.height)
}

/// A picture to look at. Its text is its rows, for those who cannot see it.
fn still(picture: Picture) -> AnyView {
    let label = quadrille::lab::typed::write(picture.board);
    view! {
        <svg class="still" role="img" aria-label=label viewBox=view_box(picture.layout()) inner_html=picture.drawing()></svg>
    }
    .into_any()
}

fn thumbnail(board: &Board) -> AnyView {
    let face: Face = board.view.faces()[0];
    still(Picture::new(board, face))
}

/// Copies the text from a dialog, which would hide a toast. How that went is `said` beside the button.
fn copy_saying(written: &str, said: RwSignal<&'static str>) {
    platform::copy(written, move |is_copied| {
        said.try_set(if is_copied { text::copied() } else { text::not_copied() });
    });
}
