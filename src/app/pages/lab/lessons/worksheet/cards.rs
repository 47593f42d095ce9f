//! A page of cards to cut out. They stand in sorted order, which gives no answer away.

use leptos::prelude::*;
use quadrille::lab::worksheet::Topic;
use quadrille::lab::{Layer, Look, picture};

use crate::app::pages::lab::lessons::text;
use crate::app::route::Worksheet;

pub fn to_cut_out(Worksheet { topic, order, look, .. }: Worksheet) -> AnyView {
    let (task, pair_look) = match topic {
        Topic::OfficerCards => (text::sheet_officers_task(), Some(Look::Pieces)),
        Topic::CourtCards => (text::sheet_court_cards_task(), Some(Look::Cards)),
        _ => (text::sheet_symbols_task(), None),
    };
    let cards = (0..order * order).map(|index| {
        let (row, column) = (index / order, index % order);
        let drawing = match pair_look {
            Some(look) => picture::piece(look, order, [column, row]),
            None => picture::swatch(look.symbols(Layer::First, order), row),
        };
        view! { <span inner_html=drawing></span> }
    });
    view! {
        <p>{task}</p>
        <div class="cut-outs" style=("--order", order.to_string())>{cards.collect_view()}</div>
    }
    .into_any()
}
