//! `players` and `standings`.

use std::borrow::Cow;
use std::path::Path;

use quadrille::formats;
use quadrille::formats::entry_list::{self, ListError};
use quadrille::formats::trf::{self, Report};
use quadrille::model::{Points, Profile};
use quadrille::standings::tiebreak::{Tiebreak, Value};
use quadrille::standings::{Ranking, Standings};
use quadrille::text::Lang;
use quadrille::tournament::{Command, Tournament};
use serde::Serialize;

use crate::arguments::{Arguments, Audience};
use crate::failure::Failure;
use crate::files::{self, json, printable, refuse};

/// With the report that it came from, if it did.
fn open(path: &Path, bytes: &[u8]) -> Result<(Tournament, Option<Report>), Failure> {
    let (event, report) = formats::open_with_report(bytes)
        .map_err(|error| refuse(path, Lang::En.open_error(&error), error.is_over_limit()))?;
    report.iter().for_each(|report| files::pass_on_warnings(path, report));
    Ok((event, report))
}

/// With their numbers, in the file's order.
fn profiles(path: &Path) -> Result<Vec<(usize, Profile)>, Failure> {
    let bytes = files::bytes(path)?;
    let is_event = |text: Cow<str>| text.trim_start().starts_with('{') || trf::is_report(&text);
    if !trf::decode(&bytes).is_ok_and(is_event) {
        return Ok((1..).zip(listed(path, &files::text(path, &bytes)?)?).collect());
    }
    Ok(match open(path, &bytes)? {
        (_, Some(Report { mut players, .. })) => {
            players.sort_by_key(|player| player.line);
            players.iter().map(|player| (player.number, player.profile())).collect()
        }
        (event, None) => (1..).zip(event.players.iter().map(|p| p.profile.clone())).collect(),
    })
}

fn listed(path: &Path, text: &str) -> Result<Vec<Profile>, Failure> {
    let list = entry_list::read(text).map_err(|error| {
        let is_over_limit =
            !matches!(error, ListError::UnclosedQuote { .. } | ListError::NoNameColumn { .. });
        refuse(path, Lang::En.list_error(&error), is_over_limit)
    })?;
    list.notes.iter().for_each(|note| files::warn(path, &Lang::En.list_note(note)));
    if list.profiles.is_empty() {
        return Err(refuse(path, "The file names no player.".to_owned(), false));
    }
    Ok(list.profiles)
}

pub fn players(mut arguments: Arguments) -> Result<String, Failure> {
    #[derive(Serialize)]
    struct Row<'a> {
        name: &'a str,
        rating: Option<u16>,
    }

    let path = arguments.path("the file")?;
    let audience = arguments.finish()?;
    let profiles = profiles(&path)?;
    if audience == Audience::Programs {
        let rows = profiles.iter().map(|(_, p)| Row { name: &p.name, rating: p.rating });
        return Ok(json(&Vec::from_iter(rows)));
    }
    let lines = profiles.iter().map(|(number, profile)| {
        let rating = profile.rating.map(|rating| rating.to_string()).unwrap_or_default();
        format!("{number:>4}  {rating:>4}  {}\n", printable(&profile.name))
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
        tiebreaks: Vec<Option<f64>>,
    }

    let path = arguments.path("the file")?;
    let (tiebreaks, round) = (arguments.option("tiebreaks"), arguments.option("round"));
    let tiebreaks = tiebreaks.map(|text| Tiebreak::list(&text)).transpose();
    let tiebreaks = tiebreaks.map_err(|why| Failure::Usage(Lang::En.bad_specifier(&why)))?;
    let audience = arguments.finish()?;
    let (event, report) = open(&path, &files::bytes(&path)?)?;
    let event = match tiebreaks {
        Some(tiebreaks) => with_tiebreaks(&event, tiebreaks)?,
        None => event,
    };
    let begun = event.rounds_begun();
    let rounds =
        round.map_or(Ok(begun), |text| crate::arguments::number(&text, "--round", 0..=begun))?;
    let number = |place: usize| report.as_ref().map_or(place + 1, |r| r.players[place].number);
    let standings = Standings::after(&event, rounds);
    let lines = standings.lines();
    let points = |player: usize| -> Points { standings.sheets[player].points };
    if audience == Audience::Programs {
        let rows = lines.iter().map(|line| Row {
            rank: line.places.map(|(first, _)| first),
            number: number(line.player),
            name: event.players[line.player].name(),
            points: points(line.player).to_f64(),
            tiebreaks: standings
                .values
                .iter()
                .map(|values| values[line.player].map(Value::to_f64))
                .collect(),
        });
        return Ok(json(&rows.collect::<Vec<_>>()));
    }
    let rows = lines.iter().map(|line| {
        let name = printable(event.players[line.player].name());
        let cell = |values: &Vec<Option<Value>>| {
            format!("{:>8}  ", values[line.player].map_or("-".into(), |value| value.to_string()))
        };
        let values = String::from_iter(standings.values.iter().map(cell));
        format!(
            "{:>9}  {:>6}  {values}{:>4}  {name}\n",
            line.label(),
            points(line.player),
            number(line.player)
        )
    });
    let names =
        String::from_iter(standings.tiebreaks.iter().map(|tiebreak| format!("{tiebreak:>8}  ")));
    Ok(format!("{:>9}  Points  {names} No.  Name\n{}", "Place", rows.collect::<String>()))
}

fn with_tiebreaks(event: &Tournament, tiebreaks: Vec<Tiebreak>) -> Result<Tournament, Failure> {
    for &tiebreak in &tiebreaks {
        tiebreak.suits(event).map_err(|why| Failure::Invalid(Lang::En.unsuited(tiebreak, why)))?;
        if tiebreak.code.is_for_teams() {
            return Err(Failure::Usage(format!(
                "{tiebreak} ranks teams, and these standings are of players"
            )));
        }
    }
    let ranking = Ranking { tiebreaks, ..(*event.ranking).clone() };
    event
        .apply(&Command::SetRanking(ranking))
        .map_err(|why| Failure::Invalid(Lang::En.refusal(&why)))
}
