//! `completions`: a script that teaches a shell the commands and their options.

use clap::{Args, CommandFactory};
use clap_complete::Shell;

use crate::{Quadrille, engine};

#[derive(Args)]
pub struct CompletionsArgs {
    /// The shell that is to run the script
    #[arg(ignore_case = true)]
    shell: Shell,
}

pub fn script(args: CompletionsArgs) -> String {
    let (mut command, mut script) = (Quadrille::command().args(engine::flags()), Vec::new());
    clap_complete::generate(args.shell, &mut command, "quadrille", &mut script);
    String::from_utf8_lossy(&script).into_owned()
}
