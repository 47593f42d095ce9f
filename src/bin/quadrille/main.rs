//! The `quadrille` command: reads arguments and files, calls the library, prints.

mod arguments;
mod events;
mod failure;
mod schedules;

use std::io::{ErrorKind, Write};
use std::process::ExitCode;

use arguments::Arguments;
use failure::Failure;

const HELP: &str = include_str!("help.txt");

fn run() -> Result<String, Failure> {
    let mut arguments = Arguments::parse()?;
    if arguments.flag("help") {
        return Ok(HELP.to_owned());
    }
    if arguments.flag("version") {
        return Ok(format!("quadrille {}\n", env!("CARGO_PKG_VERSION")));
    }
    match arguments.word("a command")?.as_str() {
        "berger" => schedules::berger(arguments),
        "scheveningen" => schedules::scheveningen(arguments),
        "players" => events::players(arguments),
        "standings" => events::standings(arguments),
        other => Err(Failure::Usage(format!("there is no command '{other}'"))),
    }
}

fn print(output: String) -> Result<(), Failure> {
    match std::io::stdout().write_all(output.as_bytes()) {
        // A reader such as `head` may stop listening.
        Err(error) if error.kind() != ErrorKind::BrokenPipe => {
            Err(Failure::File(error.to_string()))
        }
        _ => Ok(()),
    }
}

fn main() -> ExitCode {
    run().and_then(print).map_or_else(Failure::report, |()| ExitCode::SUCCESS)
}
