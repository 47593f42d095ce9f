//! The table of each system, for an event or for a bare schedule.

use leptos::prelude::*;
use quadrille::lab::Board;
use quadrille::model::Team;
use quadrille::standings::Standings;
use quadrille::tables::{Order, Table};
use quadrille::tournament::Tournament;
use quadrille::tournament::systems::{RoundRobin, Scheveningen, System};

use super::bracket::{self, Buttons};
use super::cells::Face;
use super::form::{self, Binding};
use super::grid::{self, Source, Totals};
use super::{all_rounds, fairness, keyed, nothing};
use crate::app::route::{self, Lab, TableView};
use crate::app::text::{self, lang};

/// `view` matters to a round robin only: the other systems have one table each.
pub fn table(source: Source, view: Binding<TableView>) -> AnyView {
    keyed(
        move || source.event.read().system.clone(),
        move |system| match system {
            System::RoundRobin(rules) => round_robin(source, rules, view),
            System::Scheveningen(rules) => scheveningen(source, rules),
            System::Knockout(_) | System::Match(_) => bracket::view(source.event, Buttons::None),
            System::Swiss(_) => swiss(source),
            System::TeamMatch(_) => {
                live_grid(source, Table::by_round, Face::Opponent, text::crosstable())
            }
        },
    )
}

/// Built anew when the games or the names change, but not for a result.
fn live_grid(
    source: Source,
    lay_out: impl Fn(&Tournament) -> Table + Send + Sync + 'static,
    face: Face,
    label: &'static str,
) -> AnyView {
    keyed(
        move || source.event.with(|event| (lay_out(event), event.players.clone(), event.scoring)),
        move |(table, ..)| {
            let totals = source.session().map(|_| totals(source, &table));
            grid::view(source, table, face, label, totals)
        },
    )
}

fn totals(source: Source, table: &Table) -> Totals {
    let seats = table.rows.clone();
    let has_places = !source.event.read_untracked().system.has_teams();
    let rows = Memo::new(move |_| {
        let event = source.event.read();
        let standings = Standings::of(&event);
        let places = standings.places();
        let total = |seat: &Vec<_>| {
            let players: Vec<usize> = seat.iter().filter_map(|id| event.place(*id)).collect();
            let points: quadrille::model::Points =
                players.iter().map(|at| standings.sheets[*at].points).sum();
            (points.to_string(), players.first().map(|at| places[*at].clone()).unwrap_or_default())
        };
        seats.iter().map(total).collect::<Vec<_>>()
    });
    let of_row = move |row: usize| {
        view! {
            <td class="total points">{move || rows.read()[row].0.clone()}</td>
            {has_places.then(|| view! { <td class="total">{move || rows.read()[row].1.clone()}</td> })}
        }
        .into_any()
    };
    let headings = [text::points_short()].into_iter().chain(has_places.then(text::place));
    Totals { headings: headings.collect(), of_row: Callback::new(of_row) }
}

fn cycle_choice(
    source: Source,
    cycles: usize,
) -> (RwSignal<usize>, impl Fn() -> AnyView + Copy + use<>) {
    let current = source
        .event
        .with_untracked(|event| event.current_round() * cycles / event.rounds.len().max(1));
    let cycle = RwSignal::new(current);
    let choice = move || {
        let options = (0..cycles).map(|cycle| (cycle, text::cycle(cycle + 1))).collect();
        if cycles > 1 { form::choice(text::cycles(), options, cycle.into()) } else { nothing() }
    };
    (cycle, choice)
}

fn round_robin(source: Source, rules: RoundRobin, view: Binding<TableView>) -> AnyView {
    let cycles = rules.cycles;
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
                    move |(event, cycle)| all_rounds::view(source, &event, cycle, cycles),
                );
            }
            TableView::Crosstable => Face::Result,
            TableView::Square => Face::Round,
        };
        let lay_out = move |event: &Tournament| Table::all_play_all(event, cycles, shown());
        let grid = live_grid(source, lay_out, face, names[chosen as usize]);
        let remark = if face == Face::Round {
            text::berger_square_legend()
        } else {
            text::crosstable_legend()
        };
        (legend(text::row_has_white(), text::row_has_black(), remark), grid).into_any()
    };
    view! {
        <div class="toolbar unlabelled">
            {form::choice(text::view(), TableView::ALL.into_iter().zip(names.map(String::from)).collect(), view)}
            {super::when(move || !shows_all(), cycle_choice)}
            {to_lab(source)}
        </div>
        {keyed(move || view.value.get(), body)}
    }
    .into_any()
}

fn scheveningen(source: Source, rules: Scheveningen) -> AnyView {
    let (cycle, cycle_choice) = cycle_choice(source, rules.cycles);
    let [rows, columns] = source
        .event
        .with_untracked(|event| Team::BOTH.map(|team| lang().team(event, team).to_owned()));
    let lay_out = move |event: &Tournament| Table::square(event, cycle.get());
    view! {
        <div class="beside">
            <div class="stack">
                <div class="toolbar unlabelled">{cycle_choice()} {to_lab(source)}</div>
                {legend(text::row_has_white(), text::row_has_black(), text::teams_legend(&rows, &columns))}
                {live_grid(source, lay_out, Face::Round, text::square())}
            </div>
            {fairness::panel(source, rules)}
        </div>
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
        Table::by_round(event).arranged(event, order.get(), &typed.read())
    };
    view! {
        <div class="toolbar controls">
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
