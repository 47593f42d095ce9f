//! The flags of bbpPairings and JaVaFo, for the programs that drive those engines.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use clap::error::ContextKind;
use clap::{Arg, CommandFactory, Parser, ValueHint};
use quadrille::Colour;
use quadrille::formats::trf::{self, Report};
use quadrille::model::Points;
use quadrille::pairing::swiss::generator::Recipe;

use crate::arguments::{self, Audience};
use crate::failure::Failure;
use crate::swiss::{self, SwissFile};
use crate::{files, generate};

const USAGE: &str = "quadrille --dutch FILE [-b] -p [OUT] [-l [LIST]]
       quadrille --dutch FILE [-b] -c [ROUND] [-l [LIST]]
       quadrille --dutch [MODEL] -g [CONFIG | SEED] -o OUT [-s SEED] [-l [LIST]]
       quadrille -r";

/// Whether the words are meant for an engine. Those after `--` are names of files, never flags.
pub fn is_addressed(words: &[OsString]) -> bool {
    let is_own = |word: &OsString| {
        ["--dutch", "--burstein", "-p", "-c", "-g", "-r"].iter().any(|flag| word == flag)
    };
    words.iter().take_while(|word| *word != "--").any(is_own)
}

/// Pair, check or generate a Dutch Swiss in place of bbpPairings or JaVaFo
#[derive(Parser)]
#[command(no_binary_name = true, args_override_self = true, override_usage = USAGE)]
struct Request {
    /// The tournament report (TRF), or with -g the model for the new tournament
    #[arg(value_name = "FILE", value_parser = arguments::path())]
    input: Option<PathBuf>,
    /// Use the Dutch system, which is also the default
    #[arg(long)]
    dutch: bool,
    /// Pair the next round, and write the pairs to OUT or to standard output
    #[arg(short, value_name = "OUT", value_parser = arguments::path())]
    #[arg(value_hint = ValueHint::FilePath)]
    pair: Option<Option<PathBuf>>,
    /// Check every round, or only ROUND
    #[arg(short, value_name = "ROUND")]
    check: Option<Option<String>>,
    /// Generate a random tournament, by the settings in CONFIG or from a seed
    #[arg(short, value_name = "CONFIG", value_parser = arguments::path())]
    #[arg(value_hint = ValueHint::FilePath)]
    generate: Option<Option<PathBuf>>,
    /// Write the generated tournament to OUT
    #[arg(short, value_name = "OUT", value_parser = arguments::path())]
    #[arg(value_hint = ValueHint::FilePath)]
    output: Option<Option<PathBuf>>,
    /// Generate the same tournament every time
    #[arg(short, value_name = "SEED")]
    seed: Option<Option<String>>,
    /// Write each player's points, colours and opponents to LIST, or beside the report
    #[arg(short, value_name = "LIST", value_parser = arguments::path())]
    #[arg(value_hint = ValueHint::FilePath)]
    list: Option<Option<PathBuf>>,
    /// Use Baku acceleration
    #[arg(short)]
    baku: bool,
    /// Print the version first
    #[arg(short)]
    release: bool,
}

/// Lists the engine's flags, without its file.
pub fn flags() -> Vec<Arg> {
    Request::command().get_arguments().filter(|arg| !arg.is_positional()).cloned().collect()
}

impl Request {
    /// Each flag must be a word of its own, as the engines have it. clap alone would take `-pairs`
    /// for `-p airs`, and write a file of that name.
    fn read(words: Vec<OsString>) -> Result<Request, Failure> {
        let shorts = flags().into_iter().filter_map(|flag| flag.get_short());
        let known = Vec::from_iter(shorts.map(|letter| format!("-{letter}")));
        let is_unknown = |word: &&OsString| {
            word.as_encoded_bytes().starts_with(b"-")
                && *word != "--dutch"
                && !known.iter().any(|flag| *word == flag.as_str())
        };
        if let Some(word) = words.iter().find(is_unknown) {
            return Err(unexpected(word.display()));
        }
        Request::try_parse_from(words).map_err(|error| match error.get(ContextKind::InvalidArg) {
            Some(word) => unexpected(word),
            None => Failure::Usage(error.kind().to_string()),
        })
    }

    /// Takes the place where `-l` wants the check-list: in the file that it names, or else beside
    /// the report.
    fn list(&mut self, report: Option<PathBuf>) -> Result<Option<PathBuf>, Failure> {
        let beside = report.map(|path| path.with_extension("list"));
        let missing = || Failure::Usage("the file is missing".to_owned());
        self.list.take().map(|named| named.or(beside).ok_or_else(missing)).transpose()
    }

    /// Refuses any flag that the chosen task has not taken.
    fn finish(&self) -> Result<(), Failure> {
        let left = [
            ("-c", self.check.is_some()),
            ("-g", self.generate.is_some()),
            ("-l", self.list.is_some()),
            ("-o", self.output.is_some()),
            ("-s", self.seed.is_some()),
        ];
        left.iter().find(|(_, is_left)| *is_left).map_or(Ok(()), |(flag, _)| Err(unexpected(flag)))
    }

    fn open(self, needs_pairing: bool) -> Result<SwissFile, Failure> {
        self.finish()?;
        let path = self.input.ok_or(Failure::Usage("the file is missing".to_owned()))?;
        let mut file = SwissFile::open_to_pair(&path, |_| needs_pairing)?;
        if self.baku && file.report.accelerate_by_baku().is_none() {
            let reason = "-b needs the number of rounds, in record 142 or XXR.";
            return Err(files::invalid(&path, reason));
        }
        Ok(file)
    }
}

/// Takes the value of a flag that, if it is given, must have one.
fn value<T>(flag: &str, given: &mut Option<Option<T>>) -> Result<Option<T>, Failure> {
    let missing = || Failure::Usage(format!("{flag} needs a value"));
    given.take().map(|value| value.ok_or_else(missing)).transpose()
}

fn unexpected(word: impl std::fmt::Display) -> Failure {
    Failure::Usage(format!("the Dutch engine does not take '{word}' here"))
}

pub fn run(words: Vec<OsString>) -> Result<String, Failure> {
    if words.iter().any(|word| word == "--help" || word == "-h") {
        return Ok(Request::command().render_help().to_string());
    }
    let mut request = Request::read(words)?;
    if request.release {
        files::print(&crate::Quadrille::command().render_version())?;
    }
    if let Some(output) = request.pair.take() {
        pair(request, output)
    } else if let Some(round) = request.check.take() {
        check(request, round)
    } else if let Some(configuration) = request.generate.take() {
        generate(request, configuration)
    } else if request.release && request.input.is_none() {
        request.finish().map(|()| String::new())
    } else {
        Err(Failure::Usage("one of -p, -c and -g is missing".to_owned()))
    }
}

fn pair(mut request: Request, output: Option<PathBuf>) -> Result<String, Failure> {
    let list = request.list(request.input.clone())?;
    let file = request.open(true)?;
    let pairs = file.numbered().pairs(&file.pair(None)?);
    if let Some(path) = list {
        files::write(&path, checklist(&file.report, file.report.rounds_paired()))?;
    }
    let lines = pairs.iter().map(|(white, black)| format!("{white} {}\n", black.unwrap_or(0)));
    deliver(format!("{}\n{}", pairs.len(), String::from_iter(lines)), output.as_deref())
}

fn check(mut request: Request, round: Option<String>) -> Result<String, Failure> {
    let round = round.as_deref().map(swiss::round).transpose()?;
    let list = request.list(request.input.clone())?;
    let file = request.open(false)?;
    if let Some(path) = list {
        files::write(&path, checklists(&file.report, round))?;
    }
    file.check(round, Audience::People)
}

fn generate(mut request: Request, configuration: Option<PathBuf>) -> Result<String, Failure> {
    let output = value("-o", &mut request.output)?;
    let list = request.list(output.clone())?;
    // JaVaFo takes a number in place of the configuration for the seed.
    let is_seed = |word: &PathBuf| {
        word.as_os_str().as_encoded_bytes().iter().all(u8::is_ascii_digit) && !word.is_file()
    };
    let (seed, configuration) = match (value("-s", &mut request.seed)?, configuration) {
        (None, Some(word)) if is_seed(&word) => (Some(word.display().to_string()), None),
        given => given,
    };
    let seed = generate::seed(seed)?;
    request.finish()?;
    let mut recipe = match &request.input {
        Some(model) => generate::like(&SwissFile::open(model)?.report),
        None => Recipe::new(generate::PLAYERS, generate::ROUNDS),
    };
    recipe.baku = request.baku;
    configuration.map_or(Ok(()), |path| generate::configure(&mut recipe, &path))?;
    let report = generate::report(&recipe, seed)?;
    if let Some(path) = list {
        files::write(&path, checklists(&report, None))?;
    }
    deliver(trf::write(&report), output.as_deref())
}

/// Writes the text to the file, or else returns it for standard output.
fn deliver(text: String, path: Option<&Path>) -> Result<String, Failure> {
    let Some(path) = path else { return Ok(text) };
    files::write(path, &text).map(|()| String::new())
}

/// Gives the check-list of each round that has been paired, or of `only` one, under its number.
fn checklists(report: &Report, only: Option<usize>) -> String {
    let rounds = (0..report.rounds_paired()).filter(|&round| only.is_none_or(|own| own == round));
    let lists = rounds.map(|round| format!("Round {}\n{}", round + 1, checklist(report, round)));
    Vec::from_iter(lists).join("\n")
}

/// Lists what a round is paired from: each player's points, and the games played on the board.
fn checklist(report: &Report, round: usize) -> String {
    let rows = report.players.iter().map(|player| {
        let record = player.record[..round].iter().map(|entry| entry.for_pairing());
        let games = record.clone().filter_map(|entry| entry.played());
        let letter = |(_, colour)| if colour == Colour::White { 'W' } else { 'B' };
        let colours = String::from_iter(games.clone().map(letter));
        let opponents = Vec::from_iter(games.map(|(at, _)| report.players[at].number.to_string()));
        let points = record.map(|entry| entry.points(&report.scoring)).sum::<Points>().to_f64();
        format!("{}\t{points}\t{colours}\t{}\n", player.number, opponents.join(" "))
    });
    format!("No.\tPoints\tColours\tOpponents\n{}", String::from_iter(rows))
}
