//! `why`: the reasons for a board, or against a pair.

use quadrille::formats::trf::MAX_PLAYERS;
use quadrille::pairing::swiss::{Method, explain};
use quadrille::text::Lang;
use serde::Serialize;

use crate::arguments::{Arguments, Audience, number};
use crate::failure::Failure;
use crate::files::{self, printable};
use crate::swiss::{self, Source};

#[derive(Serialize)]
struct Row {
    article: String,
    text: String,
}

pub fn why(mut arguments: Arguments) -> Result<String, Failure> {
    let path = arguments.path("the file")?;
    let (first, second) = (arguments.word("a starting number")?, arguments.word("").ok());
    let round = arguments.option("round").as_deref().map(swiss::round).transpose()?;
    let audience = arguments.finish()?;
    let source = Source::open(&path)?;
    let report = &source.report;
    let (player, other) =
        (place(&source, &first)?, second.map(|it| place(&source, &it)).transpose()?);
    if other == Some(player) {
        return Err(Failure::Usage("the two starting numbers must differ".to_owned()));
    }
    let round = round.unwrap_or(report.rounds_paired());
    let is_paired = round < report.rounds_paired();
    let shown = if is_paired { report.pairing(round) } else { source.pair(Some(round))? };
    let position = report.position(round);
    let reasons = match other {
        None => explain::why(&position, Method::Dutch, &shown, player),
        Some(other) => explain::why_not(&position, Method::Dutch, &shown, player, other),
    };
    let name =
        |place: usize| quadrille::text::isolated(&report.players[place].profile.name).into_owned();
    let rows = reasons.iter().map(|reason| Lang::En.reason(reason, &name));
    let rows = rows.map(|(article, text)| Row { article, text });
    Ok(match audience {
        Audience::Programs => files::json(&Vec::from_iter(rows)),
        Audience::People => {
            rows.map(|row| format!("{:<12}  {}\n", row.article, printable(&row.text))).collect()
        }
    })
}

fn place(source: &Source, text: &str) -> Result<usize, Failure> {
    let number = number(text, "a starting number", 1..=MAX_PLAYERS)?;
    let place = source.report.players.iter().position(|player| player.number == number);
    place.ok_or_else(|| source.invalid(format!("No player has starting number {number}.")))
}
