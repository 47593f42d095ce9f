//! `players` and `standings`.

use quadrille::formats::Opened;
use quadrille::model::{Points, Profile};
use quadrille::standings::tiebreak::{Tiebreak, Value};
use quadrille::standings::{Ranking, Standings};
use quadrille::text::Lang;
use quadrille::tournament::{Command, Tournament};
use serde::Serialize;

use crate::arguments::{Arguments, Audience};
use crate::failure::Failure;
use crate::files::{json, printable};
use crate::source::{Read, Source};

/// With their numbers, in the file's order.
fn profiles(source: &Source) -> Result<Vec<(usize, Profile)>, Failure> {
    Ok(match source.read()? {
        Read::List(profiles) => (1..).zip(profiles).collect(),
        Read::Event(opened) => opened
            .listed
            .iter()
            .map(|&place| (opened.numbers[place], opened.event.players[place].profile.clone()))
            .collect(),
    })
}

pub fn players(mut arguments: Arguments) -> Result<String, Failure> {
    #[derive(Serialize)]
    struct Row<'a> {
        name: &'a str,
        rating: Option<u16>,
    }

    let source = Source::new(&mut arguments)?;
    let audience = arguments.finish()?;
    let profiles = profiles(&source)?;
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

    let source = Source::new(&mut arguments)?;
    let (tiebreaks, round) = (arguments.option("tiebreaks"), arguments.option("round"));
    let tiebreaks = tiebreaks.map(|text| Tiebreak::list(&text)).transpose();
    let tiebreaks = tiebreaks.map_err(|why| Failure::Usage(Lang::En.bad_specifier(&why)))?;
    let audience = arguments.finish()?;
    let Opened { event, numbers, .. } = source.event()?;
    let event = match tiebreaks {
        Some(tiebreaks) => with_tiebreaks(&event, tiebreaks)?,
        None => event,
    };
    let begun = event.rounds_begun();
    let rounds =
        round.map_or(Ok(begun), |text| crate::arguments::number(&text, "--round", 0..=begun))?;
    let number = |place: usize| numbers[place];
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
