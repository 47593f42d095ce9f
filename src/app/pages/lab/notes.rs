//! A 45-minute lesson on one printed page.

use leptos::prelude::*;

use crate::app::pages::lab::text;
use crate::app::platform;
use crate::app::route::{Lab, Route, Worksheet};
use crate::app::widgets::{form, icon, set_title};

/// Minutes, the screen to show, what the class does, and what to draw out.
fn plan() -> [(&'static str, Route, &'static str, &'static str); 9] {
    [
        (
            "0–13",
            Lab::lesson("four-play-four", 0),
            text::notes_schedule_activity(),
            text::notes_schedule_point(),
        ),
        (
            "13–20",
            Lab::lesson("four-play-four", 1),
            text::notes_rule_activity(),
            text::notes_rule_point(),
        ),
        (
            "20–23",
            Lab::lesson("four-play-four", 2),
            text::notes_swap_activity(),
            text::notes_swap_point(),
        ),
        (
            "23–26",
            Lab::lesson("how-many", 3),
            text::notes_guess_activity(),
            text::notes_guess_point(),
        ),
        (
            "26–32",
            Lab::lesson("fair-match", 1),
            text::notes_colours_activity(),
            text::notes_colours_point(),
        ),
        (
            "32–36",
            Lab::lesson("orthogonal", 0),
            text::notes_nine_officers_activity(),
            text::notes_nine_officers_point(),
        ),
        ("36–39", Lab::lesson("euler", 0), text::notes_euler_activity(), text::notes_euler_point()),
        (
            "39–41",
            Lab::lesson("euler", 3),
            text::notes_order_ten_activity(),
            text::notes_order_ten_point(),
        ),
        (
            "41–45",
            Route::Lab(Lab::Worksheet(Worksheet::default())),
            text::notes_puzzle_activity(),
            text::notes_puzzle_point(),
        ),
    ]
}

fn traps() -> [&'static str; 4] {
    [
        text::notes_trap_no_mate(),
        text::notes_trap_classes(),
        text::notes_trap_words(),
        text::notes_trap_other_square(),
    ]
}

pub fn page() -> AnyView {
    set_title(text::teachers_notes());
    let rows = plan().map(|(minutes, route, doing, point)| {
        view! { <tr><th scope="row">{minutes}</th><td><a href=route.href()>{doing}</a></td><td>{point}</td></tr> }
    });
    view! {
        <article class="notes stack">
            <div class="toolbar spread">
                <h1>{text::notes_title()}</h1>
                <div class="actions">{form::labelled_icon(icon::PRINT, text::print(), platform::print)}</div>
            </div>
            <p>{text::notes_lead()}</p>
            <table>
                <thead>
                    <tr>{[text::minutes(), text::the_class(), text::the_point()].map(|name| view! { <th scope="col">{name}</th> })}</tr>
                </thead>
                <tbody>{rows}</tbody>
            </table>
            <h2>{text::traps()}</h2>
            <ul>{traps().map(|trap| view! { <li>{trap}</li> })}</ul>
        </article>
    }
    .into_any()
}
