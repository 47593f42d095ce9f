//! The Table tab: a cup's bracket, a match's games, or the grids of any other system.

use leptos::prelude::*;
use quadrille::page_layout::Document;
use quadrille::tournament::systems::{Bracket, Competitors, Shape};

use super::ties::Ties;
use super::{desk, match_score};
use crate::app::route::{self, Tab, TableView};
use crate::app::store::Session;
use crate::app::widgets::form::Binding;
use crate::app::widgets::grid::Source;
use crate::app::widgets::{fairness, paper, tables};

pub fn tab(session: Session, tab: Memo<Tab>) -> AnyView {
    match session.now().shape() {
        Shape::Bracket(Bracket::Match(_)) => Ties::new(session).singles(),
        Shape::Bracket(Bracket::Knockout(_)) => {
            paper::print_document(session.event, || Some(Document::Bracket));
            Ties::new(session).bracket()
        }
        Shape::Fixed(_) | Shape::Matches(_) | Shape::RoundByRound(_) => grids(session, tab),
    }
}

fn grids(session: Session, tab: Memo<Tab>) -> AnyView {
    let view = Binding::new(
        move || if let Tab::Table(Some(view)) = tab.get() { view } else { TableView::Crosstable },
        move |view| route::go(&session.route(Tab::Table(Some(view)))),
    );
    let source = Source::live(session);
    let table = (desk::correction(session), tables::table(source, view)).into_any();
    match session.now().competitors() {
        Competitors::Individuals | Competitors::Teams(_) => table,
        Competitors::Sides(_) => {
            tables::with_panel(match_score::view(session), table, fairness::panel(source))
        }
    }
}
