//! `players` and `standings`.

use std::path::Path;

use quadrille::formats::entry_list::{self, ListError};
use quadrille::formats::saved::{self, ReadError};
use quadrille::model::{Points, Profile};
use quadrille::standings::Standings;
use quadrille::text::Lang;
use quadrille::tournament::{Refusal, Tournament};
use serde::Serialize;

use crate::arguments::{Arguments, Audience};
use crate::failure::Failure;
use crate::files::{self, json, printable, refuse};

fn event(path: &Path, text: &str) -> Result<Tournament, Failure> {
    saved::read(text).map(|(event, _)| event).map_err(|error| {
        let is_over_limit =
            matches!(error, ReadError::Inconsistent(Refusal::TooManyPlayers { .. }));
        refuse(path, Lang::En.read_error(&error), is_over_limit)
    })
}

pub fn players(mut arguments: Arguments) -> Result<String, Failure> {
    #[derive(Serialize)]
    struct Row<'a> {
        name: &'a str,
        rating: Option<u16>,
    }

    let path = arguments.path("the file")?;
    let audience = arguments.finish()?;
    let text = files::text(&path, &files::bytes(&path)?)?;
    let profiles: Vec<Profile> = if text.trim_start().starts_with('{') {
        event(&path, &text)?.players.iter().map(|player| player.profile.clone()).collect()
    } else {
        let list = entry_list::read(&text).map_err(|error| {
            let is_over_limit =
                !matches!(error, ListError::UnclosedQuote { .. } | ListError::NoNameColumn { .. });
            refuse(&path, Lang::En.list_error(&error), is_over_limit)
        })?;
        for note in &list.notes {
            eprintln!("quadrille: {}: {}", path.display(), Lang::En.list_note(note));
        }
        if list.profiles.is_empty() {
            return Err(refuse(&path, "The file names no player.".to_owned(), false));
        }
        list.profiles
    };
    let rows: Vec<Row> = profiles.iter().map(|p| Row { name: &p.name, rating: p.rating }).collect();
    if audience == Audience::Programs {
        return Ok(json(&rows));
    }
    let lines = (1..).zip(rows).map(|(number, row)| {
        let rating = row.rating.map(|rating| rating.to_string()).unwrap_or_default();
        format!("{number:>4}  {rating:>4}  {}\n", printable(row.name))
    });
    Ok(lines.collect())
}

pub fn standings(mut arguments: Arguments) -> Result<String, Failure> {
    #[derive(Serialize)]
    struct Row<'a> {
        rank: Option<usize>,
        number: usize,
        name: &'a str,
        points: f64,
        tiebreaks: Vec<f64>,
    }

    let path = arguments.path("the file")?;
    let audience = arguments.finish()?;
    let event = event(&path, &files::text(&path, &files::bytes(&path)?)?)?;
    let standings = Standings::of(&event);
    let lines = standings.lines();
    let points = |player: usize| -> Points { standings.sheets[player].points };
    if audience == Audience::Programs {
        let rows = lines.iter().map(|line| Row {
            rank: line.places.map(|(first, _)| first),
            number: line.player + 1,
            name: event.players[line.player].name(),
            points: points(line.player).to_f64(),
            tiebreaks: Vec::new(),
        });
        return Ok(json(&rows.collect::<Vec<_>>()));
    }
    let rows = lines.iter().map(|line| {
        let name = printable(event.players[line.player].name());
        format!("{:>9}  {:>6}  {:>4}  {name}\n", line.label(), points(line.player), line.player + 1)
    });
    Ok(format!("{:>9}  Points   No.  Name\n{}", "Place", rows.collect::<String>()))
}
