//! The `quadrille` command: reads arguments and files, calls the library, prints.

mod arguments;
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
mod why;

use std::process::ExitCode;

use arguments::Arguments;
use failure::Failure;

const HELP: &str = include_str!("help.txt");

fn run() -> Result<String, Failure> {
    let words = Vec::from_iter(std::env::args_os().skip(1));
    if engine::is_addressed(&words) {
        return engine::run(words);
    }
    let mut arguments = Arguments::parse(words)?;
    if arguments.flag("help") {
        return Ok(HELP.to_owned());
    }
    if arguments.flag("version") {
        return Ok(format!("quadrille {}\n", env!("CARGO_PKG_VERSION")));
    }
    match arguments.word("a command")?.as_str() {
        "berger" => schedules::berger(arguments),
        "scheveningen" => schedules::scheveningen(arguments),
        "pair" => swiss::pair(arguments),
        "check" => swiss::check(arguments),
        "why" => why::why(arguments),
        "generate" => generate::generate(arguments),
        "players" => events::players(arguments),
        "standings" => events::standings(arguments),
        "convert" => convert::convert(arguments),
        "latin" => latin::latin(arguments),
        other => Err(Failure::Usage(format!("there is no command '{other}'"))),
    }
}

fn main() -> ExitCode {
    run()
        .and_then(|output| files::print(&output))
        .map_or_else(Failure::report, |()| ExitCode::SUCCESS)
}
