//! The flags of bbpPairings and JaVaFo, for the programs that drive those engines.

use std::collections::BTreeMap;
use std::ffi::OsString;
use std::path::{Path, PathBuf};

use quadrille::Colour;
use quadrille::formats::trf::{self, Report};
use quadrille::model::Points;
use quadrille::pairing::swiss::generator::Recipe;

use crate::arguments::Audience;
use crate::failure::Failure;
use crate::swiss::{self, Source};
use crate::{files, generate};

/// Each may be followed by a value.
const FLAGS: [&str; 6] = ["-p", "-c", "-g", "-l", "-o", "-s"];

pub fn is_addressed(words: &[OsString]) -> bool {
    let is_own = |word: &OsString| {
        ["--dutch", "--burstein", "-p", "-c", "-g", "-r"].iter().any(|f| word == f)
    };
    words.iter().any(is_own) && !words.iter().any(|word| word == "--help" || word == "-h")
}

#[derive(Default)]
struct Request {
    input: Option<PathBuf>,
    baku: bool,
    /// Whether to print the version first.
    release: bool,
    flags: BTreeMap<&'static str, Option<PathBuf>>,
}

impl Request {
    fn parse(words: Vec<OsString>) -> Result<Request, Failure> {
        let is_flag = |word: &OsString| word.as_encoded_bytes().starts_with(b"-");
        let mut request = Request::default();
        let mut words = words.into_iter().peekable();
        while let Some(word) = words.next() {
            match FLAGS.into_iter().find(|flag| word == *flag) {
                Some(flag) => {
                    request.flags.insert(flag, words.next_if(|w| !is_flag(w)).map(PathBuf::from));
                }
                None if word == "--dutch" => {}
                None if word == "-b" => request.baku = true,
                None if word == "-r" => request.release = true,
                None if !is_flag(&word) && request.input.is_none() => {
                    request.input = Some(word.into())
                }
                None => return Err(unexpected(word.display())),
            }
        }
        Ok(request)
    }

    /// The text after a flag that must have one.
    fn value(&mut self, flag: &str) -> Result<Option<PathBuf>, Failure> {
        let missing = || Failure::Usage(format!("{flag} needs a value"));
        self.flags.remove(flag).map(|value| value.ok_or_else(missing)).transpose()
    }

    /// Where `-l` wants the check-list: in the file that it names, or else beside the report.
    fn list(&mut self, report: Option<PathBuf>) -> Result<Option<PathBuf>, Failure> {
        let beside = report.map(|path| path.with_extension("list"));
        let missing = || Failure::Usage("the file is missing".to_owned());
        self.flags.remove("-l").map(|named| named.or(beside).ok_or_else(missing)).transpose()
    }

    fn finish(&self) -> Result<(), Failure> {
        self.flags.keys().next().map_or(Ok(()), |flag| Err(unexpected(flag)))
    }

    fn open(self) -> Result<Source, Failure> {
        self.finish()?;
        let path = self.input.ok_or(Failure::Usage("the file is missing".to_owned()))?;
        let mut source = Source::open(&path)?;
        if self.baku && source.report.accelerate_by_baku().is_none() {
            let reason = "-b needs the number of rounds, in record 142 or XXR.";
            return Err(files::refuse(&path, reason.to_owned(), false));
        }
        Ok(source)
    }
}

fn unexpected(word: impl std::fmt::Display) -> Failure {
    Failure::Usage(format!("the Dutch engine does not take '{word}' here"))
}

pub fn run(words: Vec<OsString>) -> Result<String, Failure> {
    let mut request = Request::parse(words)?;
    if request.release {
        files::print(&format!("quadrille {}\n", env!("CARGO_PKG_VERSION")))?;
    }
    if let Some(output) = request.flags.remove("-p") {
        pair(request, output)
    } else if let Some(round) = request.flags.remove("-c") {
        check(request, round)
    } else if let Some(configuration) = request.flags.remove("-g") {
        generate(request, configuration)
    } else if request.release && request.input.is_none() {
        request.finish().map(|()| String::new())
    } else {
        Err(Failure::Usage("one of -p, -c and -g is missing".to_owned()))
    }
}

fn pair(mut request: Request, output: Option<PathBuf>) -> Result<String, Failure> {
    let list = request.list(request.input.clone())?;
    let source = request.open()?;
    let pairs = source.pairs(&source.pair(None)?);
    if let Some(path) = list {
        files::write(&path, checklist(&source.report, source.report.rounds_paired()))?;
    }
    let lines = pairs.iter().map(|(white, black)| format!("{white} {}\n", black.unwrap_or(0)));
    deliver(format!("{}\n{}", pairs.len(), String::from_iter(lines)), output.as_deref())
}

fn check(mut request: Request, round: Option<PathBuf>) -> Result<String, Failure> {
    let round = round.map(|round| swiss::round(&round.to_string_lossy())).transpose()?;
    let list = request.list(request.input.clone())?;
    let source = request.open()?;
    if let Some(path) = list {
        files::write(&path, checklists(&source.report, round))?;
    }
    source.check(round, Audience::People)
}

fn generate(mut request: Request, configuration: Option<PathBuf>) -> Result<String, Failure> {
    let output = request.value("-o")?;
    let list = request.list(output.clone())?;
    // JaVaFo takes a number in place of the configuration for the seed.
    let is_seed = |word: &PathBuf| {
        word.as_os_str().as_encoded_bytes().iter().all(u8::is_ascii_digit) && !word.is_file()
    };
    let (seed, configuration) = match (request.value("-s")?, configuration) {
        (None, Some(word)) if is_seed(&word) => (Some(word), None),
        given => given,
    };
    let seed = generate::seed(seed.map(|seed| seed.display().to_string()))?;
    request.finish()?;
    let mut recipe = match &request.input {
        Some(model) => generate::like(&Source::open(model)?.report),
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

/// Into the file, or else on to standard output.
fn deliver(text: String, path: Option<&Path>) -> Result<String, Failure> {
    let Some(path) = path else { return Ok(text) };
    files::write(path, &text).map(|()| String::new())
}

/// The check-list of each round that has been paired, or of `only` one, under its number.
fn checklists(report: &Report, only: Option<usize>) -> String {
    let rounds = (0..report.rounds_paired()).filter(|&round| only.is_none_or(|own| own == round));
    let lists = rounds.map(|round| format!("Round {}\n{}", round + 1, checklist(report, round)));
    Vec::from_iter(lists).join("\n")
}

/// What a round is paired from: each player's points, and the games played on the board.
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
