//! `berger`, `scheveningen` and `schiller`.

use clap::Args;
use quadrille::pairing::berger::{Berger, MAX_CYCLES, MAX_PLAYERS, Round};
use quadrille::pairing::fairness::Fairness;
use quadrille::pairing::scheveningen::{Cell, MAX_TEAM, Style};
use quadrille::pairing::schiller::{self, Schiller, Seat};
use quadrille::tournament::systems::Scheveningen;
use quadrille::{ByColour, Colour};
use serde_json::json;

use crate::arguments::{Audience, number};
use crate::failure::Failure;

#[derive(Args)]
pub struct BergerArgs {
    /// The number of players, from 2 to 100
    players: String,
    /// Play the table K times, from 1 to 8
    #[arg(long, value_name = "K", default_value = "1")]
    cycles: String,
    /// In two cycles, exchange the last two rounds of the first
    #[arg(long)]
    swap: bool,
}

pub fn berger(args: BergerArgs, audience: Audience) -> Result<String, Failure> {
    let players = number(&args.players, "the number of players", 2..=MAX_PLAYERS)?;
    let cycles = number(&args.cycles, "--cycles", 1..=MAX_CYCLES)?;
    if args.swap && cycles != 2 {
        return Err(Failure::Usage("--swap goes with --cycles 2".to_owned()));
    }
    let table =
        Berger::new(players, cycles).map_err(|error| Failure::Invalid(error.to_string()))?;
    let rounds = if args.swap { table.with_swap() } else { table }.rounds();
    if audience == Audience::Programs {
        let rounds: Vec<_> = rounds.iter().map(pairs).collect();
        return Ok(format!("{}\n", json!({ "rounds": rounds })));
    }
    let (width, round_width) = (players.to_string().len(), rounds.len().to_string().len());
    let lines = (1..).zip(&rounds).map(|(number, round)| {
        let boards = pairs(round).into_iter().map(|pair| match pair {
            (white, Some(black)) => format!("{white:>width$}-{black:<width$}"),
            (resting, None) => format!("{resting:>width$} rests"),
        });
        let boards = boards.collect::<Vec<_>>().join("  ");
        format!("Round {number:>round_width$}:  {}\n", boards.trim_end())
    });
    Ok(lines.collect())
}

/// The rest stands first, where the Berger table has the missing last number.
fn pairs(round: &Round) -> Vec<(usize, Option<usize>)> {
    let boards = round.boards.iter().map(|board| (board.white + 1, Some(board.black + 1)));
    round.rest.map(|player| (player + 1, None)).into_iter().chain(boards).collect()
}

#[derive(Args)]
pub struct ScheveningenArgs {
    /// The number of players in each team, from 1 to 32
    size: String,
    /// Give a whole team one colour in each round
    #[arg(long)]
    simple: bool,
}

pub fn scheveningen(args: ScheveningenArgs, audience: Audience) -> Result<String, Failure> {
    let size = number(&args.size, "the size of a team", 1..=MAX_TEAM)?;
    let style = if args.simple { Style::Simple } else { Style::Fair };
    if (size, style) == (2, Style::Fair) {
        return Err(Failure::No(
            "no fair schedule exists for teams of 2: if each round has a White for both teams, \
             somebody has the same colour twice. Use --simple, and play it again with colours reversed"
                .to_owned(),
        ));
    }
    let rules = Scheveningen { style, ..Scheveningen::default() };
    let mut meetings = rules.meetings([size, size]).unwrap_or_default();
    let Fairness { player_imbalance, round_imbalance, repeats, .. } = Fairness::of(&meetings);
    meetings.sort_by_key(|meeting| (meeting.row, meeting.column));
    let cells: Vec<Cell> =
        meetings.iter().map(|m| Cell { round: m.round + 1, colour: m.colour }).collect();
    if audience == Audience::Programs {
        let round: Vec<_> = cells.iter().map(|cell| cell.round).collect();
        let white: Vec<_> = cells.iter().map(|cell| cell.colour == Colour::White).collect();
        let (round, white) =
            (Vec::from_iter(round.chunks(size)), Vec::from_iter(white.chunks(size)));
        return Ok(format!("{}\n", json!({ "round": round, "white": white })));
    }
    let mut text =
        format!("   {}\n", String::from_iter((1..=size).map(|column| format!("{column:>4}"))));
    for (row, cells) in (1..).zip(cells.chunks(size)) {
        let letter = |cell: &Cell| if cell.colour == Colour::White { 'w' } else { 'b' };
        let cells: String =
            cells.iter().map(|cell| format!("{:>3}{}", cell.round, letter(cell))).collect();
        text += &format!("{row:>3} {cells}\n");
    }
    Ok(format!(
        "{text}\nRows are team I and columns team II. A cell has the round and the row player's colour.\n\
         Whites and Blacks differ by at most {player_imbalance} for a player and {round_imbalance} \
         for a team in a round. Colour repeats: {repeats}.\n"
    ))
}

#[derive(Args)]
pub struct SchillerArgs {
    /// The number of teams, from 2 to 20
    teams: String,
    /// The number of players in each team, from 1 to 12
    size: String,
}

pub fn schiller(args: SchillerArgs, audience: Audience) -> Result<String, Failure> {
    let teams = number(&args.teams, "the number of teams", schiller::TEAMS)?;
    let size = number(&args.size, "the size of a team", schiller::PLAYERS)?;
    let rounds = Schiller::new(teams, size).map(|schedule| schedule.rounds).unwrap_or_default();
    if audience == Audience::Programs {
        let game =
            |game: &ByColour<Seat>| [game.white, game.black].map(|(team, at)| [team + 1, at + 1]);
        let rounds =
            Vec::from_iter(rounds.iter().map(|games| Vec::from_iter(games.iter().map(game))));
        return Ok(format!("{}\n", json!({ "rounds": rounds })));
    }
    let width = rounds.len().to_string().len();
    let lines = (1..).zip(&rounds).map(|(number, games)| {
        let games =
            games.iter().map(|game| [game.white, game.black].map(schiller::label).join("-"));
        format!("Round {number:>width$}:  {}\n", Vec::from_iter(games).join("  "))
    });
    Ok(lines.collect())
}
