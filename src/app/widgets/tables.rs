//! The table of each system, for an event or for a bare schedule.

use leptos::prelude::*;
use quadrille::game_grid::{GameGrid, Order};
use quadrille::lab::Board;
use quadrille::model::Colour;
use quadrille::page_layout::Document;
use quadrille::report::Topic;
use quadrille::tournament::Tournament;
use quadrille::tournament::systems::{RoundRobin, Scheveningen, System};

use super::bracket::{self, Buttons};
use super::cells::Face;
use super::form::{self, Binding};
use super::grid::{self, Source};
use super::{all_rounds, keyed, nothing, paper, row};
use crate::app::route::{self, Lab, TableView};
use crate::app::text::{self, lang};

/// `view` matters to a round robin only: the other systems have one table each.
pub fn table(source: Source, view: Binding<TableView>) -> AnyView {
    paper::print_document(source.event, move || Some(on_paper(source, view.value.get())));
    keyed(
        move || source.event.read().system.clone(),
        move |system| match system {
            System::RoundRobin(rules) => round_robin(source, rules, view),
            System::Scheveningen(rules) => scheveningen(source, rules),
            System::Knockout(_) | System::Match(_) => row(
                if source.has_names { "" } else { "nameless" },
                bracket::view(source.event, Buttons::None),
            ),
            System::Swiss(_) | System::Teams(_) => swiss(source),
            System::TeamMatch(_) => {
                live_grid(source, GameGrid::by_round, Face::Opponent, text::crosstable())
            }
        },
    )
}

/// A table with a panel beside it. On a narrow screen only the panel's `head` comes before the table.
pub fn with_panel(head: AnyView, table: AnyView, rest: AnyView) -> AnyView {
    row(
        "panelled",
        (row("panel-head", head), row("panel-table stack", table), row("panel-rest stack", rest)),
    )
}

/// The printed form of the table on show. It has all the cycles.
fn on_paper(source: Source, view: TableView) -> Document {
    match (&source.event.read().system, view) {
        (System::RoundRobin(_), TableView::Rounds) if source.has_names => Document::Berger,
        (System::RoundRobin(_), TableView::Rounds) => Document::Report(Topic::Berger),
        (System::RoundRobin(_), TableView::Square) | (System::Scheveningen(_), _) => {
            Document::Squares
        }
        (System::Knockout(_) | System::Match(_), _) => Document::Bracket,
        (System::RoundRobin(_) | System::Swiss(_) | System::TeamMatch(_) | System::Teams(_), _) => {
            Document::Report(Topic::Crosstable)
        }
    }
}

/// A grid that is built anew when the games or the names change, but not for a result.
fn live_grid(
    source: Source,
    lay_out: impl Fn(&Tournament) -> GameGrid + Send + Sync + 'static,
    face: Face,
    label: &'static str,
) -> AnyView {
    keyed(
        move || {
            source.event.with(|event| {
                (lay_out(event), event.players.clone(), event.scoring, event.details.columns)
            })
        },
        move |(table, ..)| grid::view(source, table, face, label),
    )
}

fn cycle_choice(
    source: Source,
    cycles: usize,
) -> (RwSignal<usize>, impl Fn() -> AnyView + Copy + use<>) {
    let current = source
        .event
        .with_untracked(|event| event.current_round().index() * cycles / event.rounds.len().max(1));
    let cycle = RwSignal::new(current);
    let choice = move || {
        let options = (0..cycles).map(|cycle| (cycle, text::cycle(cycle + 1))).collect();
        if cycles > 1 { form::choice(text::cycles(), options, cycle.into()) } else { nothing() }
    };
    (cycle, choice)
}

fn round_robin(source: Source, rules: RoundRobin, view: Binding<TableView>) -> AnyView {
    let cycles = rules.cycles * rules.repeats;
    // Games that are played at once stand together in the list of rounds.
    let lists_all = move || view.value.get() == TableView::Rounds && rules.repeats > 1;
    let (cycle, cycle_choice) = cycle_choice(source, cycles);
    // A double crosstable has both results side by side, as in a tournament book.
    let shows_all = move || view.value.get() == TableView::Crosstable && cycles == 2;
    let shown = move || if shows_all() { 0..cycles } else { cycle.get()..cycle.get() + 1 };
    let names = [text::rounds(), text::crosstable(), text::square()];
    let body = move |chosen: TableView| {
        let face = match chosen {
            TableView::Rounds => {
                return keyed(
                    move || (source.event.get(), cycle.get()),
                    move |(event, cycle)| match rules.repeats {
                        1 => all_rounds::view(source, &event, cycle, cycles),
                        _ => all_rounds::view(source, &event, 0, 1),
                    },
                );
            }
            TableView::Crosstable => Face::Result,
            TableView::Square => Face::Round,
        };
        let lay_out = move |event: &Tournament| GameGrid::all_play_all(event, cycles, shown());
        live_grid(source, lay_out, face, names[chosen as usize])
    };
    let key = move |chosen: TableView| match chosen {
        TableView::Rounds if source.has_names => nothing(),
        TableView::Rounds => legend(
            lang().colour(Colour::White),
            lang().colour(Colour::Black),
            text::berger_legend(),
        ),
        TableView::Crosstable => row(
            "tinted",
            legend(text::row_has_white(), text::row_has_black(), text::crosstable_legend()),
        ),
        TableView::Square => {
            legend(text::row_has_white(), text::row_has_black(), text::berger_square_legend())
        }
    };
    view! {
        <div class="table-bar unlabelled">
            {form::choice(text::view(), TableView::ALL.into_iter().zip(names.map(String::from)).collect(), view)}
            {super::when(move || !shows_all() && !lists_all(), cycle_choice)}
            {keyed(move || view.value.get(), key)}
            {to_lab(source)}
        </div>
        {keyed(move || view.value.get(), body)}
    }
    .into_any()
}

fn scheveningen(source: Source, rules: Scheveningen) -> AnyView {
    let (cycle, cycle_choice) = cycle_choice(source, rules.cycles);
    let lay_out = move |event: &Tournament| GameGrid::square(event, cycle.get());
    let has_totals = rules.cycles > 1 && source.session().is_some();
    view! {
        <div class="table-bar unlabelled">
            {cycle_choice()}
            {legend(text::row_has_white(), text::row_has_black(), text::teams_legend())}
            {to_lab(source)}
        </div>
        {live_grid(source, lay_out, Face::Round, text::square())}
        {has_totals.then(|| view! { <p class="hint">{text::points_of_both_cycles()}</p> })}
    }
    .into_any()
}

fn swiss(source: Source) -> AnyView {
    let (order, typed) = (RwSignal::new(Order::Number), RwSignal::new(String::new()));
    let orders = [
        (Order::Number, text::by_number()),
        (Order::Place, text::place()),
        (Order::Name, text::name()),
        (Order::Rating, text::rating()),
    ];
    let lay_out = move |event: &Tournament| {
        GameGrid::by_round(event).arranged(event, order.get(), &typed.read())
    };
    view! {
        <div class="toolbar controls inline">
            {form::choice(text::sort_by(), orders.map(|(order, name)| (order, name.into())).into(), order.into())}
            {super::picker::search(text::find_player(), typed, || ())}
        </div>
        {live_grid(source, lay_out, Face::Opponent, text::crosstable())}
    }
    .into_any()
}

fn to_lab(source: Source) -> AnyView {
    let open = move || {
        source.event.with_untracked(Board::of_event).map(|board| route::go(&Lab::showing(&board)))
    };
    form::button("quiet to-lab", text::open_in_lab(), move || _ = open())
}

pub fn legend(white: &'static str, black: &'static str, remark: impl Into<String>) -> AnyView {
    view! {
        <p class="legend">
            <span>{remark.into()}</span>
            <span><i class="swatch white"></i>{white}</span>
            <span><i class="swatch black"></i>{black}</span>
        </p>
    }
    .into_any()
}
