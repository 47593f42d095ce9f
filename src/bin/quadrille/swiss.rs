//! `pair` and `check`. Rounds are counted from 0 until they are printed.

use std::path::{Path, PathBuf};

use clap::{Args, ValueHint};
use quadrille::formats::trf::{Difference, MAX_ROUNDS, Report};
use quadrille::model::{Entry, Outcome};
use quadrille::pairing::swiss::{NoPairing, Pairing, dutch};
use quadrille::text::Lang;
use quadrille::tournament::systems::Kind;
use serde::Serialize;

use crate::arguments::{self, Audience, number};
use crate::failure::Failure;
use crate::files::{self, about, printable};
use crate::source::Source;
use crate::teams::Competition;

/// A pair has the file's own numbers, White's first. The bye has no second player.
pub type Pair = (usize, Option<usize>);

/// A report whose rounds are taken as those of a Dutch Swiss.
pub struct SwissFile {
    pub path: PathBuf,
    pub report: Report,
}

impl SwissFile {
    /// Opens a report for the sake of the rounds that it already has.
    pub fn open(path: &Path) -> Result<SwissFile, Failure> {
        SwissFile::open_to_pair(path, |_| false)
    }

    /// Opens a report, and refuses it if it `needs_pairing` but is our own account of another
    /// system. That refusal comes before the warnings, which would say that it is read as a Swiss.
    pub fn open_to_pair(
        path: &Path,
        needs_pairing: impl Fn(&Report) -> bool,
    ) -> Result<SwissFile, Failure> {
        let report = files::report(path, &files::bytes(path)?)?;
        if report.planned_rounds.unwrap_or(report.rounds_paired()) > MAX_ROUNDS {
            return Err(too_many_rounds(path));
        }
        if report.kind != Kind::Swiss && !report.outline.is_empty() && needs_pairing(&report) {
            let reason = format!(
                "The event is not a Swiss: its system is “{}”. \
                 'convert' with '--table pairings' lists its games.",
                Lang::En.system(report.kind)
            );
            return Err(files::invalid(path, &reason));
        }
        for warning in &report.warnings {
            files::warn(path, &Lang::En.trf_warning(warning));
        }
        Ok(SwissFile { path: path.to_owned(), report })
    }

    pub fn invalid(&self, reason: String) -> Failure {
        files::invalid(&self.path, &reason)
    }

    /// Pairs the round asked for, or else the next.
    pub fn pair(&self, round: Option<usize>) -> Result<Pairing, Failure> {
        let round = round.unwrap_or(self.report.rounds_paired());
        self.is_ready_for(round)?;
        let shown = round + 1;
        if self.report.planned_rounds.is_none() && round == self.report.rounds_paired() {
            let warning = format!(
                "No record 142 gives the number of rounds, so round {shown} is not paired as the last."
            );
            files::warn(&self.path, &warning);
        }
        if self.report.initial_colour.is_none() && self.report.rounds_paired() == 0 {
            files::warn(&self.path, "No record 152 gives the initial colour, so it is White.");
        }
        dutch::pair(&self.report.position(round)).map_err(|NoPairing| {
            Failure::No(about(&self.path, format!("Round {shown} has no legal pairing.")))
        })
    }

    fn is_ready_for(&self, round: usize) -> Result<(), Failure> {
        let (report, shown) = (&self.report, round + 1);
        let paired = report.rounds_paired();
        if round >= MAX_ROUNDS && report.planned_rounds.is_none() {
            return Err(too_many_rounds(&self.path));
        }
        if round > paired {
            let next = paired + 1;
            return Err(self.invalid(format!("Round {next} must be paired before round {shown}.")));
        }
        if report.planned_rounds == Some(round) {
            let reason =
                format!("Round {round} was the last. '--round N' pairs an earlier one again.");
            return Err(self.invalid(reason));
        }
        let is_open =
            |entry: &Entry| matches!(entry, Entry::Game { outcome: Outcome::Pending, .. });
        let open = report.players.iter().find_map(|player| {
            let is_awaited =
                |at: &usize| is_open(&player.record[*at]) && !player.adjourned.contains(at);
            Some((player.line, 1 + (0..round).find(is_awaited)?))
        });
        open.map_or(Ok(()), |(line, round)| {
            Err(self.invalid(format!(
                "Line {line}: the game of round {round} has no result. Enter an adjourned game as ? or as a draw."
            )))
        })
    }

    pub fn numbered(&self) -> Numbered<'_> {
        Numbered(
            self.report.players.iter().map(|own| (own.number, own.profile.name.as_str())).collect(),
        )
    }

    /// Pairs each round, or just the one asked for, afresh from those before it.
    pub fn check(&self, only: Option<usize>, audience: Audience) -> Result<String, Failure> {
        let numbered = self.numbered();
        verdict(&self.path, self.report.rounds_paired(), only, audience, |round| {
            let pairing = dutch::pair(&self.report.position(round));
            numbered.departure(pairing.map(|pairing| self.report.compare(round, &pairing)))
        })
    }
}

/// The file's own number and the name of each player or team that a pairing knows by its index.
pub struct Numbered<'a>(pub Vec<(usize, &'a str)>);

impl Numbered<'_> {
    /// Lists the boards, and then the bye.
    pub fn pairs(&self, pairing: &Pairing) -> Vec<Pair> {
        let number = |index: usize| self.0[index].0;
        let boards = pairing.boards.iter().map(|b| (number(b.white), Some(number(b.black))));
        boards.chain(pairing.bye.map(|index| (number(index), None))).collect()
    }

    /// Says how the file's round differs from that of the rules, if it does.
    pub fn departure(&self, difference: Result<Option<Difference>, NoPairing>) -> Option<String> {
        let Ok(difference) = difference else {
            return Some("differs: the rules allow no pairing at all".to_owned());
        };
        let Difference { own, other } = difference?;
        let [own, other] = [own, other].map(|pairing| {
            String::from_iter(self.pairs(&pairing).into_iter().map(|pair| match pair {
                (white, Some(black)) => format!(" {white}-{black}"),
                (player, None) => format!(" {player}-bye"),
            }))
        });
        Some(format!("differs\n  the file has:  {own}\n  the rules give:{other}"))
    }

    /// `heading` is a word of five letters for what two share: a board or a match.
    pub fn answer(&self, pairing: &Pairing, heading: &str, audience: Audience) -> String {
        #[derive(Serialize)]
        struct Answer {
            pairs: Vec<Pair>,
        }

        if audience == Audience::Programs {
            return files::json(&Answer { pairs: self.pairs(pairing) });
        }
        let width = self.0.iter().map(|(_, name)| name.chars().count()).max().unwrap_or(0);
        let seat = |index: usize| (self.0[index].0, printable(self.0[index].1));
        let mut text = format!("{heading}   No. {:width$}   No. Black\n", "White");
        for (number, board) in (1..).zip(&pairing.boards) {
            let ((white, white_name), (black, black_name)) = (seat(board.white), seat(board.black));
            text +=
                &format!("{number:>5}  {white:>4} {white_name:width$}  {black:>4} {black_name}\n");
        }
        text.extend(
            pairing.bye.map(seat).map(|(number, name)| format!("  bye  {number:>4} {name}\n")),
        );
        text
    }
}

/// Reports on each of the `paired` rounds, or on the `only` one asked for.
pub fn verdict(
    path: &Path,
    paired: usize,
    only: Option<usize>,
    audience: Audience,
    departure: impl Fn(usize) -> Option<String>,
) -> Result<String, Failure> {
    #[derive(Serialize)]
    struct Verdict {
        rounds: usize,
        differing: Vec<usize>,
    }

    if let Some(round) = only.filter(|&round| round >= paired) {
        return Err(files::invalid(path, &format!("Round {} has not been paired.", round + 1)));
    }
    let rounds = only.map_or(0..paired, |round| round..round + 1);
    let mut verdict = Verdict { rounds: rounds.len(), differing: Vec::new() };
    let mut text = String::new();
    for round in rounds {
        let departure = departure(round);
        verdict.differing.extend(departure.is_some().then_some(round + 1));
        text += &format!("Round {}: {}\n", round + 1, departure.as_deref().unwrap_or("agrees"));
    }
    text += &match verdict.rounds {
        1 => "1 round checked.\n".to_owned(),
        rounds => format!("{rounds} rounds checked.\n"),
    };
    let output = if audience == Audience::Programs { files::json(&verdict) } else { text };
    if verdict.differing.is_empty() {
        return Ok(output);
    }
    files::print(&output)?;
    let rounds = Lang::En.list(verdict.differing);
    Err(Failure::No(about(path, format!("The pairings differ in round {rounds}."))))
}

fn too_many_rounds(path: &Path) -> Failure {
    Failure::OverLimit(about(path, format!("A Swiss can have at most {MAX_ROUNDS} rounds.")))
}

pub fn round(text: &str) -> Result<usize, Failure> {
    Ok(number(text, "the round", 1..=MAX_ROUNDS)? - 1)
}

#[derive(Args)]
pub struct ReportFile {
    /// A tournament report (TRF)
    #[arg(value_name = "FILE", value_parser = arguments::path(), value_hint = ValueHint::FilePath)]
    pub path: PathBuf,
}

#[derive(Args)]
pub struct PairArgs {
    #[command(flatten)]
    file: ReportFile,
    /// Pair round N, from the rounds before it
    #[arg(long, value_name = "N")]
    round: Option<String>,
    /// Work on the teams of a team event, and not on its players
    #[arg(long)]
    teams: bool,
}

pub fn pair(args: PairArgs, audience: Audience) -> Result<String, Failure> {
    let round = args.round.as_deref().map(round).transpose()?;
    if args.teams {
        return Competition::open(&Source::at(args.file.path))?.pair(round, audience);
    }
    let file = SwissFile::open_to_pair(&args.file.path, |_| true)?;
    Ok(file.numbered().answer(&file.pair(round)?, "Board", audience))
}

#[derive(Args)]
pub struct CheckArgs {
    #[command(flatten)]
    file: ReportFile,
    /// Check only round N
    #[arg(long, value_name = "N")]
    round: Option<String>,
    /// Work on the teams of a team event, and not on its players
    #[arg(long)]
    teams: bool,
}

pub fn check(args: CheckArgs, audience: Audience) -> Result<String, Failure> {
    let round = args.round.as_deref().map(round).transpose()?;
    if args.teams {
        return Competition::open(&Source::at(args.file.path))?.check(round, audience);
    }
    SwissFile::open(&args.file.path)?.check(round, audience)
}
