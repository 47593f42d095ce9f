//! What a cup's draw did to each player's chance.

use leptos::prelude::*;
use quadrille::insight::chances::Chances;
use quadrille::jobs::Forecast;
use quadrille::sorting::Sort;
use quadrille::tournament::Tournament;

use crate::app::text::{self, lang};
use crate::app::widgets::work::Work;
use crate::app::widgets::{keyed, pager, some};

pub fn view(event: &Tournament) -> AnyView {
    let (chances, work, at) = (RwSignal::new(None), Work::new(), RwSignal::new(0));
    work.start(&Forecast(event.clone()), move |found| chances.set(Some(found)));
    let event = event.clone();
    view! {
        <section class="stack chances">
            <div><h2>{text::luck_of_the_draw()}</h2> <p class="hint">{text::chances_about()}</p></div>
            {work.view(text::counting())}
            {some(move || chances.get(), move |chances| table(event.clone(), chances, at))}
        </section>
    }
    .into_any()
}

fn percent(share: f64) -> String {
    lang().decimal(format!("{:.1}", (1000.0 * share).round() / 10.0))
}

fn table(
    event: Tournament,
    Chances { drawn, average, sample }: Chances,
    at: RwSignal<usize>,
) -> AnyView {
    let mut order = Vec::from_iter(0..drawn.len());
    order.order_by(|&a, &b| drawn[b].total_cmp(&drawn[a]));
    let most = drawn.iter().chain(&average).copied().fold(0.0, f64::max);
    // What one player gains the others lose, so half of all the differences has changed hands.
    let moved =
        drawn.iter().zip(&average).map(|(drawn, average)| (drawn - average).abs()).sum::<f64>()
            / 2.0;
    let method = sample.map_or_else(
        || text::all_draws().to_owned(),
        |draws| text::sampled_draws(&lang().grouped(draws)),
    );
    let rating =
        event.players.iter().any(|player| player.profile.rating.is_some()).then(text::rating);
    let figures = [text::this_draw(), text::average_draw(), text::luck()];
    let length = order.len();
    let rows = move |at: usize| {
        let row = |&index: &usize| {
            let (player, gain) = (&event.players[index], drawn[index] - average[index]);
            let sign = if gain >= 0.0005 {
                "+"
            } else if gain <= -0.0005 {
                "−"
            } else {
                ""
            };
            let width = |share: f64| format!("{}%", 100.0 * share / most);
            let bars = view! { <div><span style:width=width(drawn[index])></span><i style:left=width(average[index])></i></div> };
            view! {
                <tr>
                    <th scope="row">{player.name().to_owned()}</th>
                    <td class="figure wide-only">{player.profile.rating}</td>
                    <td class="bars wide-only" aria-hidden="true">{bars}</td>
                    <td class="figure points">{percent(drawn[index])}</td>
                    <td class="figure">{percent(average[index])}</td>
                    <td class="figure">{format!("{sign}{}", percent(gain.abs()))}</td>
                </tr>
            }
        };
        order[pager::page(at, length)].iter().map(row).collect_view().into_any()
    };
    view! {
        <p>{text::chance_moved(&percent(moved))} " " <span class="hint">{method}</span></p>
        {pager::pager(length, at)}
        <div class="frame" tabindex="0" role="region" aria-label=text::luck_of_the_draw()>
            <table class="list">
                <thead>
                    <tr>
                        <th scope="col">{text::name()}</th>
                        <th scope="col" class="figure wide-only">{rating}</th>
                        <td class="wide-only"></td>
                        {figures.map(|name| view! { <th scope="col" class="figure">{name}</th> })}
                    </tr>
                </thead>
                <tbody>{keyed(move || at.get(), rows)}</tbody>
            </table>
        </div>
    }
    .into_any()
}
