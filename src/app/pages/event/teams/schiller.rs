//! A Schiller schedule for any size. The address holds the number of teams and of players.

use leptos::prelude::*;
use quadrille::lab::Board;
use quadrille::latin::MAX_ORDER;
use quadrille::model::Profile;
use quadrille::page_layout::{self, Medium};
use quadrille::pairing::schiller::{self, Schiller, Verdict};
use quadrille::report::{self, Report};
use quadrille::tournament::Tournament;
use quadrille::tournament::systems::{Cost, Kind};

use super::tables::drawn;
use super::text::{self, lang};
use crate::app::pages::{open_new, schedule};
use crate::app::platform;
use crate::app::route::{self, Lab, Route, Tab};
use crate::app::widgets::form;
use crate::app::widgets::icon::{self, icon};
use crate::app::widgets::{keyed, nothing, paper, row, set_title, some, tables};

pub fn page() -> AnyView {
    let read = |route| if let Route::Schiller(sizes) = route { Some(sizes) } else { None };
    let (current, sizes) = schedule::in_address(read, Route::Schiller, Default::default);
    let table = Memo::new(move |_| current.with(|&[teams, players]| Schiller::new(teams, players)));
    let heading = move || current.with(|&[teams, players]| text::schiller_heading(teams, players));
    Effect::new(move || set_title(&heading()));
    paper::print_instead(move || {
        Some(page_layout::named(&heading(), &reports(&table.get()?), Medium::Paper, lang()))
    });

    let cost = move || {
        let rounds = table.get()?.rounds;
        Some(text::cost(Cost { rounds: rounds.len(), games: rounds.iter().map(Vec::len).sum() }))
    };
    let shown = move |table: Option<Schiller>| match table {
        Some(table) => row("schiller", drawn(&reports(&table))),
        None => form::fault(|| {
            Some(text::schiller_limits(*schiller::TEAMS.end(), *schiller::PLAYERS.end()))
        }),
    };
    let steppers = (
        form::stepper(text::tab_teams(), schiller::TEAMS, sizes.part(|sizes| &mut sizes[0])),
        form::stepper(text::players_a_team(), schiller::PLAYERS, sizes.part(|sizes| &mut sizes[1])),
    );
    let head = view! { <h1>{heading}</h1> <p class="hint">{cost}</p> };
    let panel = (
        row("toolbar controls", steppers),
        some(move || table.get(), |table| (actions(&table), verdicts(table.verdict())).into_any()),
    );
    (
        schedule::tabs(Some(Kind::Schiller), |plan| plan),
        tables::with_panel(head.into_any(), keyed(move || table.get(), shown), panel.into_any()),
    )
        .into_any()
}

fn reports(table: &Schiller) -> [Report; 2] {
    [report::schiller::squares(table, lang()), report::schiller::rounds(table, lang())]
}

fn actions(table: &Schiller) -> AnyView {
    let Schiller { teams, players, .. } = *table;
    let run = move || {
        let seats = (0..teams).flat_map(|team| (0..players).map(move |player| (team, player)));
        let profiles = seats.map(|seat| Profile {
            team: text::team_lettered(&schiller::letter(seat.0).to_string()),
            ..Profile::named(schiller::label(seat))
        });
        let event = Tournament::with_entries(
            platform::new_seed(),
            Kind::Schiller.for_field(0),
            vec![profiles.collect()],
        );
        open_new(event.map(Into::into), Tab::Players);
    };
    let board = (teams * players <= MAX_ORDER).then(|| Board::of_schiller(table));
    let to_lab = board.map_or_else(nothing, |board| {
        form::button("quiet", text::open_in_lab(), move || route::go(&Lab::showing(&board)))
    });
    schedule::actions(Box::new(run), to_lab)
}

fn verdicts(Verdict { is_complete, imbalance, longest_run }: Verdict) -> AnyView {
    let lines = [
        (is_complete, text::schiller_is_complete().to_owned()),
        (imbalance <= 1, text::schiller_imbalance(imbalance)),
        (longest_run <= 2, text::schiller_longest_run(longest_run)),
    ];
    let lines = lines.map(|(holds, words)| view! { <li>{icon(if holds { icon::CHECK } else { icon::CLOSE })} <span>{words}</span></li> });
    view! { <section class="stack"><h2>{text::schiller_fairness()}</h2> <ul class="checked">{lines}</ul></section> }.into_any()
}
