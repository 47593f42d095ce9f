//! `players` and `standings`.

use clap::Args;
use quadrille::formats::Opened;
use quadrille::model::{Measure, Profile, Rank};
use quadrille::report::{Cell, Column, Role, Scoreboard, Topic};
use quadrille::standings::Ranking;
use quadrille::standings::tiebreak::{Tiebreak, Value};
use quadrille::text::{Lang, isolated};
use quadrille::tournament::{Command, Tournament};
use serde::Serialize;

use crate::arguments::{Audience, number};
use crate::failure::Failure;
use crate::files::{json, printable};
use crate::source::{Read, Source};
use crate::teams::Competition;

/// Returns the players with their numbers, in the file's order.
fn profiles(source: &Source) -> Result<Vec<(usize, Profile)>, Failure> {
    Ok(match source.read()? {
        Read::List(profiles) => (1..).zip(profiles).collect(),
        Read::Event(opened) => opened
            .listed
            .iter()
            .map(|&index| (opened.numbers[index], opened.event.players[index].profile.clone()))
            .collect(),
    })
}

pub fn players(source: &Source, audience: Audience) -> Result<String, Failure> {
    #[derive(Serialize)]
    struct Row<'a> {
        name: &'a str,
        rating: Option<u16>,
    }

    let profiles = profiles(source)?;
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

#[derive(Args)]
pub struct StandingsArgs {
    #[command(flatten)]
    source: Source,
    /// Rank by this list, such as BH/C1,SB, in place of the event's
    #[arg(long, value_name = "LIST")]
    tiebreaks: Option<String>,
    /// Give the standings after round N
    #[arg(long, value_name = "N")]
    round: Option<String>,
    /// Work on the teams of a team event, and not on its players
    #[arg(long)]
    teams: bool,
}

pub fn standings(args: StandingsArgs, audience: Audience) -> Result<String, Failure> {
    let tiebreaks = args.tiebreaks.map(|text| Tiebreak::list(&text)).transpose();
    let tiebreaks = tiebreaks.map_err(|why| Failure::Usage(Lang::En.bad_specifier(&why)))?;
    let (event, numbers) = if args.teams {
        let Competition { event, numbers, .. } = Competition::open(&args.source)?;
        (event, numbers)
    } else {
        let Opened { event, numbers, .. } = args.source.event()?;
        (event, numbers)
    };
    let event = match tiebreaks {
        Some(tiebreaks) => with_tiebreaks(&event, tiebreaks)?,
        None => event,
    };
    let begun = event.rounds_begun();
    let rounds = args.round.map_or(Ok(begun), |text| number(&text, "--round", 0..=begun))?;
    let scores = Scoreboard::after(&event, rounds, Lang::En);
    Ok(match audience {
        Audience::People => standings_text(&scores, &numbers),
        Audience::Programs => standings_json(&scores, &numbers, args.teams),
    })
}

/// `numbers` has the file's own number for each player or team, in starting order.
fn standings_json(scores: &Scoreboard, numbers: &[usize], are_teams: bool) -> String {
    #[derive(Serialize)]
    #[serde(untagged)]
    enum Score {
        Player { points: f64 },
        Team { match_points: f64, game_points: f64 },
    }

    #[derive(Serialize)]
    struct Row<'a> {
        rank: Option<usize>,
        number: usize,
        name: &'a str,
        #[serde(flatten)]
        score: Score,
        tiebreaks: Vec<Option<f64>>,
    }

    let Scoreboard { event, standings, .. } = scores;
    let score = |player: usize| match &standings.ladder {
        _ if are_teams => Score::Team {
            match_points: standings.score(player, Measure::MatchPoints).to_f64(),
            game_points: standings.score(player, Measure::GamePoints).to_f64(),
        },
        Some(ladder) => Score::Player { points: ladder.scores[player].rounded() },
        None => Score::Player { points: standings.sheets[player].points.to_f64() },
    };
    let lines = standings.lines();
    let rows = lines.iter().map(|line| Row {
        rank: line.rank.map(Rank::number),
        number: numbers[line.player],
        name: event.players[line.player].name(),
        score: score(line.player),
        tiebreaks: standings.values.iter().map(|own| own[line.player].map(Value::to_f64)).collect(),
    });
    json(&Vec::from_iter(rows))
}

/// Draws the library's report. The file's own number and the name come last, so that the figures
/// line up whatever the width of a name's letters.
fn standings_text(scores: &Scoreboard, numbers: &[usize]) -> String {
    let report = Topic::Standings.report_from(scores).without_minor_columns();
    let (mut text, lang) = (String::new(), report.lang);
    text.extend(report.columns.iter().filter_map(|column| figure(heading(column), column)));
    text += " No.  Name\n";
    for row in &report.rows {
        let cells = row.iter().zip(&report.columns);
        text.extend(cells.filter_map(|(cell, column)| figure(&cell.text(lang), column)));
        text.extend(row.iter().find_map(|cell| {
            let number = numbers[scores.event.index_of(cell.player()?)?];
            Some(format!("{number:>4}  {}\n", marked_name(cell, lang)))
        }));
    }
    let notes = report.footnotes();
    if !notes.is_empty() {
        text.push('\n');
        text.extend(notes.iter().map(|note| printable(note) + "\n"));
    }
    text
}

/// The report shortens the heading of the points. Scripts may rely on the command's whole word.
fn heading(column: &Column) -> &str {
    if column.role == Role::Points && column.meaning.is_none() { "Points" } else { &column.heading }
}

/// Sets a figure or its heading flush right in its column. A name is not a figure.
fn figure(text: &str, column: &Column) -> Option<String> {
    let width = match column.role {
        Role::Name => return None,
        Role::Lead => 9,
        Role::Points => 6,
        _ => 8,
    };
    Some(format!("{text:>width$}  "))
}

fn marked_name(cell: &Cell, lang: Lang) -> String {
    let name = printable(&cell.text(lang));
    match cell.marks() {
        [] => name,
        marks => format!("{} ({})", isolated(&name), marks.join(", ")),
    }
}

fn with_tiebreaks(event: &Tournament, tiebreaks: Vec<Tiebreak>) -> Result<Tournament, Failure> {
    for &tiebreak in &tiebreaks {
        tiebreak.suits(event).map_err(|why| Failure::Invalid(Lang::En.unsuited(tiebreak, why)))?;
        if tiebreak.is_for_teams() && event.team_scores.is_none() {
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
