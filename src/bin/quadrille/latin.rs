//! `latin pair` and `latin count`.

use quadrille::lab::{Board, typed};
use quadrille::latin::count::{self, Count, MAX_KNOWN};
use quadrille::latin::orthogonal::{self, NoPair};
use quadrille::latin::{MAX_ORDER, Square};
use quadrille::text::Lang;
use serde_json::json;

use crate::arguments::{Arguments, Audience, number};
use crate::failure::Failure;

pub fn latin(mut arguments: Arguments) -> Result<String, Failure> {
    type Command = fn(usize, Audience) -> Result<String, Failure>;
    let (command, limit): (Command, _) = match arguments.word("pair or count")?.as_str() {
        "pair" => (pair, MAX_ORDER),
        "count" => (count, MAX_KNOWN),
        other => return Err(Failure::Usage(format!("there is no command 'latin {other}'"))),
    };
    let order = number(&arguments.word("the order")?, "the order", 1..=limit)?;
    command(order, arguments.finish()?)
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
