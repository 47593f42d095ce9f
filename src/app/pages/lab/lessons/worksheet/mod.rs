//! Sheets to print or project, all decided by the address. The key is there only on request.

mod berger;
mod cards;
mod squares;

use leptos::prelude::*;
use quadrille::lab::playlist::SHEETS;
use quadrille::lab::worksheet::{Difficulty, Topic};
use quadrille::latin::puzzle::Level;

use super::super::workbench;
use crate::app::pages::lab::lessons::text;
use crate::app::platform;
use crate::app::route::{self, Lab, Route, Worksheet};
use crate::app::widgets::form::{self, Binding};
use crate::app::widgets::{icon, keyed, set_title};

const MAX_SEED: usize = *SHEETS.end();

fn topic_name(topic: Topic) -> &'static str {
    match topic {
        Topic::Completion => text::lab_title(),
        Topic::Mates => text::sheet_mates(),
        Topic::Shading => text::sheet_shading(),
        Topic::Berger => text::sheet_berger(),
        Topic::BlankGrids => text::sheet_grids(),
        Topic::SymbolCards => text::sheet_symbols(),
        Topic::OfficerCards => text::sheet_officers(),
        Topic::CourtCards => text::sheet_court_cards(),
    }
}

fn difficulty_name(difficulty: Difficulty) -> &'static str {
    match difficulty {
        Difficulty::Easy => text::easy(),
        Difficulty::Hard => text::hard(),
        Difficulty::Mixed => text::sheet_mixed(),
    }
}

pub fn page() -> AnyView {
    set_title(text::worksheets());
    let current = || match route::current() {
        Route::Lab(Lab::Worksheet(sheet)) => sheet,
        _ => Worksheet::default(),
    };
    let sheet = Binding::new(current, |sheet| route::replace(&Route::Lab(Lab::Worksheet(sheet))));
    let choose = move |topic: Topic| {
        let old = sheet.value.get();
        let nearest = topic.orders().iter().min_by_key(|order| order.abs_diff(old.order));
        sheet.set(Worksheet { topic, order: *nearest.unwrap_or(&old.order), ..old });
    };
    let topic = Binding::new(move || sheet.value.get().topic, choose);
    let topics = Topic::ALL.map(|topic| (topic, topic_name(topic).into())).into();
    view! {
        <div class="toolbar spread on-screen">
            <div>
                <h1>{text::worksheets()}</h1>
                <p class="hint">{text::worksheet_help()}</p>
            </div>
            <div class="actions">{form::labelled_icon(icon::PRINT, text::print(), platform::print)}</div>
        </div>
        <div class="worksheet-page">
            <div class="toolbar controls">
                {form::select(text::sheet_topic().into(), topics, topic)}
                {keyed(move || topic.value.get(), move |topic| controls(topic, sheet))}
            </div>
            {keyed(move || sheet.value.get(), pages)}
        </div>
    }
    .into_any()
}

/// Only the settings that change a sheet of this topic are offered.
fn controls(topic: Topic, sheet: Binding<Worksheet>) -> AnyView {
    let is_berger = topic == Topic::Berger;
    let order_name = |order: usize| {
        if is_berger { text::sheet_two_sizes(order, order + 2) } else { order.to_string() }
    };
    let orders = Vec::from_iter(topic.orders().iter().map(|&order| (order, order_name(order))));
    let orders = (orders.len() > 1).then(|| {
        let label = if is_berger { text::sheet_players() } else { text::order() };
        form::choice(label, orders, sheet.part(|sheet| &mut sheet.order))
    });
    let has_looks =
        matches!(topic, Topic::Completion | Topic::Mates | Topic::Shading | Topic::SymbolCards);
    let looks = has_looks.then(|| {
        let suited = move || {
            let order = sheet.value.get().order;
            Vec::from_iter(workbench::looks().into_iter().filter(|(look, _)| look.suits(order)))
        };
        let look = sheet.part(|sheet| &mut sheet.look);
        keyed(suited, move |looks| form::choice(text::symbols(), looks, look))
    });
    let puzzles = topic.has_answers().then(|| {
        let all = [Difficulty::Easy, Difficulty::Hard, Difficulty::Mixed];
        let all = all.map(|difficulty| (difficulty, difficulty_name(difficulty).into())).into();
        (
            form::choice(text::difficulty(), all, sheet.part(|sheet| &mut sheet.difficulty)),
            form::stepper(text::sheet_number(), SHEETS, sheet.part(|sheet| &mut sheet.seed)),
            form::check(text::sheet_show_key(), sheet.part(|sheet| &mut sheet.shows_key)),
        )
    });
    let ink = (!is_berger && topic != Topic::BlankGrids)
        .then(|| form::check(text::sheet_save_ink(), sheet.part(|sheet| &mut sheet.saves_ink)));
    (orders, looks, puzzles, ink).into_any()
}

/// What the pupils get, and the key to it if there is one to show.
struct Contents {
    questions: AnyView,
    key: Option<AnyView>,
}

fn pages(sheet: Worksheet) -> AnyView {
    let Worksheet { topic, order, seed, .. } = sheet;
    if !topic.orders().contains(&order) || seed > MAX_SEED {
        let orders = Vec::from_iter(topic.orders().iter().map(usize::to_string)).join(", ");
        return form::fault(move || Some(text::no_such_sheet(&orders, &MAX_SEED.to_string())));
    }
    let Contents { questions, key } = match topic {
        Topic::Completion | Topic::Mates | Topic::Shading => squares::puzzles(sheet),
        Topic::Berger => berger::tables(sheet),
        Topic::BlankGrids => Contents { questions: squares::blank(order), key: None },
        Topic::SymbolCards | Topic::OfficerCards | Topic::CourtCards => {
            Contents { questions: cards::to_cut_out(sheet), key: None }
        }
    };
    let name = topic.has_answers().then(|| {
        let (number, difficulty) = (seed.to_string(), difficulty_name(sheet.difficulty));
        match topic {
            Topic::Berger => text::sheet_berger_name(&number, difficulty),
            _ => text::sheet_name(&number, order, difficulty),
        }
    });
    let has_name_line = topic.has_answers() || topic == Topic::BlankGrids;
    view! {
        <div class="worksheets" class:saves-ink=sheet.saves_ink>
            <article class="card stack">
                <h2>{topic_name(topic)} <small>{name.clone()}</small></h2>
                {has_name_line.then(|| view! { <p class="pupil">{text::name()}</p> })}
                {questions}
            </article>
            {key.map(|key| view! {
                <article class="card stack"><h2>{text::answer_key()} <small>{name}</small></h2>{key}</article>
            })}
        </div>
    }
    .into_any()
}

/// A mixed sheet says which of its puzzles are which.
fn level_name(sheet: Worksheet, level: Level) -> Option<&'static str> {
    (sheet.difficulty == Difficulty::Mixed).then(|| match level {
        Level::Easy => text::sheet_easy_puzzle(),
        Level::Hard => text::sheet_hard_puzzle(),
    })
}
