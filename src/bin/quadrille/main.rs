//! The `quadrille` command: reads arguments and files, calls the library, prints.

mod arguments;
mod command_line;
mod completions;
mod convert;
mod engine;
mod events;
mod failure;
mod files;
mod generate;
mod latin;
mod schedules;
mod source;
mod swiss;
mod teams;
mod why;

use std::process::ExitCode;

use clap::{Parser, Subcommand};

use arguments::Audience;
use command_line::Reading;
use failure::Failure;

/// Quadrille: chess tournaments and the mathematics behind them
#[derive(Parser)]
#[command(version, disable_help_subcommand = true, after_help = include_str!("help.txt"))]
struct Quadrille {
    #[command(subcommand)]
    command: Command,
    /// Print JSON
    #[arg(long, global = true, display_order = 100)]
    json: bool,
}

#[derive(Subcommand)]
enum Command {
    /// Print the Berger table of a round robin
    Berger(schedules::BergerArgs),
    /// Print the schedule of a match in which everyone meets everyone in the other team
    Scheveningen(schedules::ScheveningenArgs),
    /// Print the schedule in which everyone meets everyone in several other teams
    Schiller(schedules::SchillerArgs),
    /// Pair the next round of a Dutch Swiss, or of a team Swiss
    Pair(swiss::PairArgs),
    /// Check whether the rounds of a Swiss follow FIDE's rules
    Check(swiss::CheckArgs),
    /// Explain why player A has that board, or does not meet player B
    Why(why::WhyArgs),
    /// Print a random Swiss as TRF
    Generate(generate::GenerateArgs),
    /// List the players of an entry list or an event
    Players(source::Source),
    /// Print the standings of an event
    Standings(events::StandingsArgs),
    /// Convert a file to .trf, .json, .csv, .xlsx, .pgn, .html or .txt
    Convert(convert::ConvertArgs),
    /// Build or count Latin squares
    #[command(subcommand)]
    Latin(latin::Question),
    /// Print a script that completes commands and options in a shell
    Completions(completions::CompletionsArgs),
}

/// Returns what is to go to standard output.
fn run() -> Result<String, Failure> {
    let words = Vec::from_iter(std::env::args_os().skip(1));
    if engine::is_addressed(&words) {
        return engine::run(words);
    }
    let Quadrille { command, json } = match command_line::read(words)? {
        Reading::Request(request) => request,
        Reading::Answer(text) => return Ok(text),
    };
    let audience = if json { Audience::Programs } else { Audience::People };
    match command {
        Command::Berger(args) => schedules::berger(args, audience),
        Command::Scheveningen(args) => schedules::scheveningen(args, audience),
        Command::Schiller(args) => schedules::schiller(args, audience),
        Command::Pair(args) => swiss::pair(args, audience),
        Command::Check(args) => swiss::check(args, audience),
        Command::Why(args) => why::why(args, audience),
        Command::Generate(args) => generate::generate(args),
        Command::Players(source) => events::players(&source, audience),
        Command::Standings(args) => events::standings(args, audience),
        Command::Convert(args) => convert::convert(args),
        Command::Latin(question) => latin::latin(question, audience),
        Command::Completions(args) => Ok(completions::script(args)),
    }
}

fn main() -> ExitCode {
    run()
        .and_then(|output| files::print(&output))
        .map_or_else(Failure::report, |()| ExitCode::SUCCESS)
}
