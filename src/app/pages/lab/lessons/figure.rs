//! A square table that illustrates an argument. Unlike a board, it counts from 0, and its cells
//! may hold any short text.

use leptos::prelude::*;
use quadrille::lab::Symbols;
use quadrille::latin::orthogonal::Overlay;
use quadrille::latin::{Grid, Spot};
use web_sys::KeyboardEvent;

use super::prose::prose;
use crate::app::pages::lab::lessons::text;
use crate::app::platform;
use crate::app::widgets::{aria, keyed};

#[derive(Clone, Copy, PartialEq)]
enum Mark {
    Plain,
    Lit,
    Faded,
    Wrong,
}

#[derive(Clone, PartialEq)]
pub struct Tile {
    text: String,
    colour: Option<String>,
    mark: Mark,
}

impl Tile {
    pub fn plain(text: impl ToString) -> Tile {
        Tile { text: text.to_string(), colour: None, mark: Mark::Plain }
    }

    pub fn coloured(text: impl ToString, colour: String) -> Tile {
        Tile { colour: Some(colour), ..Tile::plain(text) }
    }

    /// Any text, on the colour of a symbol.
    pub fn hued(text: impl ToString, symbol: usize) -> Tile {
        Tile::coloured(text, Symbols::hue(symbol))
    }
}

#[derive(Clone, PartialEq)]
pub struct Figure {
    caption: String,
    /// They head both the rows and the columns. There may be none.
    headings: Vec<String>,
    rows: Vec<Vec<Tile>>,
}

impl Figure {
    pub fn new(caption: &str, order: usize, tile: &dyn Fn(Spot) -> Tile) -> Figure {
        let row = |row| (0..order).map(|column| tile((row, column))).collect();
        Figure { caption: caption.into(), headings: vec![], rows: (0..order).map(row).collect() }
    }

    pub fn of(caption: &str, grid: &Grid) -> Figure {
        let tile = |spot| grid.get(spot).map_or(Tile::plain(""), |s| Tile::hued(s, s));
        Figure::new(caption, grid.order(), &tile)
    }

    /// The same with one clash marked, if the grid has any.
    pub fn checked(caption: &str, grid: &Grid) -> Figure {
        let clash = grid.clashes().into_iter().next().map(|clash| clash.spots).unwrap_or_default();
        Figure::of(caption, grid).wrong(&|spot| clash.contains(&spot))
    }

    /// Two full grids laid together, with one repeated pair marked, if they have any.
    pub fn overlay(caption: &str, first: &Grid, second: &Grid) -> Figure {
        let pair = |spot| [first, second].map(|grid| grid.get(spot).unwrap_or_default());
        let tile = |spot| Tile::hued(format!("{},{}", pair(spot)[0], pair(spot)[1]), pair(spot)[0]);
        let repeated = Overlay::of(first, second).repeated().next().map(pair);
        Figure::new(caption, first.order(), &tile).wrong(&|spot| Some(pair(spot)) == repeated)
    }

    pub fn headed(self, heading: &dyn Fn(usize) -> String) -> Figure {
        Figure { headings: (0..self.rows.len()).map(heading).collect(), ..self }
    }

    pub fn numbered(self) -> Figure {
        self.headed(&|line| line.to_string())
    }

    fn marked(mut self, mark: Mark, is_meant: &dyn Fn(Spot) -> bool) -> Figure {
        for (row, tiles) in self.rows.iter_mut().enumerate() {
            let meant = tiles.iter_mut().enumerate().filter(|(at, _)| is_meant((row, *at)));
            meant.for_each(|(_, tile)| tile.mark = mark);
        }
        self
    }

    pub fn lit(self, is_lit: &dyn Fn(Spot) -> bool) -> Figure {
        self.marked(Mark::Lit, is_lit)
    }

    pub fn wrong(self, is_wrong: &dyn Fn(Spot) -> bool) -> Figure {
        self.marked(Mark::Wrong, is_wrong)
    }

    /// Takes the colour from all the other cells.
    pub fn only(self, is_kept: &dyn Fn(Spot) -> bool) -> Figure {
        self.marked(Mark::Faded, &|spot| !is_kept(spot))
    }

    pub fn spotlight(self, is_lit: &dyn Fn(Spot) -> bool) -> Figure {
        self.only(is_lit).lit(is_lit)
    }

    fn view(self) -> AnyView {
        self.draw(&|_, tile| {
            let remark = match tile.mark {
                Mark::Lit => text::figure_cell_lit(),
                Mark::Wrong => text::figure_cell_wrong(),
                Mark::Plain | Mark::Faded => return tile.text.clone().into_any(),
            };
            view! { {tile.text.clone()} <span class="unseen">" " {remark}</span> }.into_any()
        })
    }

    fn draw(&self, content: &dyn Fn(Spot, &Tile) -> AnyView) -> AnyView {
        let cell = |spot, tile: &Tile| {
            let class = match tile.mark {
                Mark::Plain => "",
                Mark::Lit => "picked",
                Mark::Faded => "faded",
                Mark::Wrong => "clash",
            };
            let colour = tile.colour.clone().filter(|_| tile.mark != Mark::Faded);
            view! {
                <td class=class class:hued=colour.is_some() style:background-color=colour>
                    {content(spot, tile)}
                </td>
            }
        };
        let heading = |scope: &'static str, name: &String| {
            view! { <th scope=scope>{name.clone()}</th> }
        };
        let rows = self.rows.iter().enumerate().map(|(row, tiles)| {
            let cells = tiles.iter().enumerate().map(|(column, tile)| cell((row, column), tile));
            let name = self.headings.get(row).map(|name| heading("row", name));
            view! { <tr>{name} {cells.collect_view()}</tr> }
        });
        let top = (!self.headings.is_empty()).then(|| {
            let names = self.headings.iter().map(|name| heading("col", name));
            view! { <tr><td class="corner"></td> {names.collect_view()}</tr> }
        });
        let columns = self.rows.len() + usize::from(top.is_some());
        let lines = self.rows.iter().flatten().flat_map(|tile| tile.text.lines());
        let letters = lines.map(|line| line.chars().count()).max();
        view! {
            <figure
                class="number-table"
                style=("--columns", columns.to_string())
                style=("--letters", letters.unwrap_or(1).max(1).to_string())
            >
                <table><tbody>{top} {rows.collect_view()}</tbody></table>
                <figcaption>{prose(&self.caption)}</figcaption>
            </figure>
        }
        .into_any()
    }
}

/// Several figures side by side, each as large as their number allows.
pub fn gallery(figures: impl IntoIterator<Item = Figure>) -> AnyView {
    let figures = Vec::from_iter(figures.into_iter().map(Figure::view));
    let class = match figures.len() {
        ..=1 => "gallery",
        2..=3 => "gallery few",
        _ => "gallery many",
    };
    view! { <div class=class>{figures}</div> }.into_any()
}

/// A figure whose cells are buttons. It is one stop for Tab, and the arrow keys move within it.
/// A page has at most one.
pub fn tappable(
    figure: impl Fn() -> Figure + Send + Sync + 'static,
    tap: impl Fn(Spot) + Copy + Send + Sync + 'static,
) -> AnyView {
    let cursor = RwSignal::new((0, 0));
    let move_to = move |spot: Spot| {
        cursor.set(spot);
        platform::focus_in_place(format!("#tile-{}-{}", spot.0, spot.1));
    };
    let table = keyed(figure, move |figure| {
        let last = figure.rows.len() - 1;
        figure.draw(&|spot @ (row, column), tile| {
            let pressed = move |key: KeyboardEvent| {
                move_to(match key.key().as_str() {
                    "ArrowUp" => (row.saturating_sub(1), column),
                    "ArrowDown" => (last.min(row + 1), column),
                    "ArrowLeft" => (row, column.saturating_sub(1)),
                    "ArrowRight" => (row, last.min(column + 1)),
                    _ => return,
                });
                key.prevent_default();
            };
            let is_stop = move || (cursor.get().0.min(last), cursor.get().1.min(last)) == spot;
            view! {
                <button
                    type="button"
                    id=format!("tile-{row}-{column}")
                    tabindex=move || if is_stop() { "0" } else { "-1" }
                    aria-label=text::figure_cell(row, column, &tile.text)
                    aria-pressed=aria(matches!(tile.mark, Mark::Lit | Mark::Wrong))
                    on:keydown=pressed
                    on:click=move |_| { tap(spot); move_to(spot) }
                >
                    {tile.text.clone()}
                </button>
            }
            .into_any()
        })
    });
    view! { <div class="gallery">{table}</div> }.into_any()
}
