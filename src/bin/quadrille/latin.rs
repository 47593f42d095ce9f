//! `latin pair`, `latin set` and `latin count`.

use clap::Subcommand;
use quadrille::lab::{Board, typed};
use quadrille::latin::count::{self, Count, MAX_KNOWN};
use quadrille::latin::orthogonal::{self, NoPair, Set};
use quadrille::latin::{MAX_ORDER, Square};
use quadrille::text::Lang;
use serde_json::json;

use crate::arguments::{Audience, number};
use crate::failure::Failure;

const SET_SIZES: &str = "\
A prime power q gives q - 1 squares, which is the most possible. Any other order gives
one fewer than the smallest prime power in its factorisation, and at least two; larger
sets may exist. Orders 2 and 6 have no pair and give one square. Order 1 gives its only
square twice.";

#[derive(Subcommand)]
pub enum Question {
    /// Print two orthogonal Latin squares
    Pair {
        /// The number of rows, from 1 to 200
        order: String,
    },
    /// Print the largest set of mutually orthogonal Latin squares that Quadrille can build
    #[command(after_help = SET_SIZES)]
    Set {
        /// The number of rows, from 1 to 200
        order: String,
    },
    /// Count the Latin squares of an order
    Count {
        /// The number of rows, from 1 to 11
        order: String,
    },
}

pub fn latin(question: Question, audience: Audience) -> Result<String, Failure> {
    match question {
        Question::Pair { order } => pair(number(&order, "the order", 1..=MAX_ORDER)?, audience),
        Question::Set { order } => set(number(&order, "the order", 1..=MAX_ORDER)?, audience),
        Question::Count { order } => count(number(&order, "the order", 1..=MAX_KNOWN)?, audience),
    }
}

fn pair(order: usize, audience: Audience) -> Result<String, Failure> {
    let squares = orthogonal::pair(order).map_err(|why| match why {
        NoPair::CannotExist => {
            Failure::No(format!("two orthogonal Latin squares of order {order} cannot exist"))
        }
        NoPair::TooLarge(limit) => Failure::OverLimit(Lang::En.too_large(limit)),
    })?;
    Ok(match audience {
        Audience::Programs => format!("{}\n", json!({ "squares": squares.each_ref().map(rows) })),
        Audience::People => squares.map(|square| typed::write(&Board::new(square))).join("\n"),
    })
}

fn set(order: usize, audience: Audience) -> Result<String, Failure> {
    let set = Set::largest(order).map_err(|limit| Failure::OverLimit(Lang::En.too_large(limit)))?;
    // Each square becomes text at once: as JSON values, a large set would take hundreds of MB.
    let written = Vec::from_iter(set.squares().map(|square| match audience {
        Audience::Programs => json!(rows(&square)).to_string(),
        Audience::People => typed::write(&Board::new(square)),
    }));
    Ok(match audience {
        Audience::Programs => format!("{{\"squares\":[{}]}}\n", written.join(",")),
        Audience::People => written.join("\n"),
    })
}

fn rows(square: &Square) -> Vec<Vec<usize>> {
    let lines = || 0..square.order();
    lines().map(|row| lines().map(|column| square.at((row, column)) + 1).collect()).collect()
}

fn count(order: usize, audience: Audience) -> Result<String, Failure> {
    let Count { reduced, total, published } = count::count(order, &mut |_, _| ())
        .map_err(|limit| Failure::OverLimit(Lang::En.too_large(limit)))?;
    if audience == Audience::Programs {
        let mut counts = json!({ "reduced": reduced, "total": total });
        if let Some(source) = published {
            counts["published"] = source.into();
        }
        return Ok(format!("{counts}\n"));
    }
    let [reduced, total] = [reduced, total].map(|number| Lang::En.grouped(number));
    let source = published.map(|source| format!("Published, not computed here: {source}\n"));
    Ok(format!("Reduced: {reduced}\nAll:     {total}\n{}", source.unwrap_or_default()))
}
