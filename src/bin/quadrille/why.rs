//! `why`: the reasons for a board, or against a pair.

use clap::Args;
use quadrille::formats::trf::{MAX_PLAYERS, Report};
use quadrille::pairing::swiss::{Method, explain};
use quadrille::text::Lang;
use serde::Serialize;

use crate::arguments::{Audience, number};
use crate::failure::Failure;
use crate::files::{self, printable};
use crate::swiss::{self, ReportFile, SwissFile};

#[derive(Serialize)]
struct Row {
    article: String,
    text: String,
}

#[derive(Args)]
pub struct WhyArgs {
    #[command(flatten)]
    file: ReportFile,
    /// The starting number of the player whose board or bye is to be explained
    #[arg(value_name = "A")]
    player: String,
    /// The starting number of a player whom A does not meet
    #[arg(value_name = "B")]
    other: Option<String>,
    /// Explain round N of the file in place of the next round
    #[arg(long, value_name = "N")]
    round: Option<String>,
}

pub fn why(args: WhyArgs, audience: Audience) -> Result<String, Failure> {
    let round = args.round.as_deref().map(swiss::round).transpose()?;
    let is_paired = |report: &Report| round.is_some_and(|round| round < report.rounds_paired());
    let file = SwissFile::open_to_pair(&args.file.path, |report| !is_paired(report))?;
    let report = &file.report;
    let (player, other) =
        (index(&file, &args.player)?, args.other.map(|it| index(&file, &it)).transpose()?);
    if other == Some(player) {
        return Err(Failure::Usage("the two starting numbers must differ".to_owned()));
    }
    let round = round.unwrap_or(report.rounds_paired());
    let shown = if is_paired(report) { report.pairing(round) } else { file.pair(Some(round))? };
    let position = report.position(round);
    let reasons = match other {
        None => explain::why(&position, Method::Dutch, &shown, player),
        Some(other) => explain::why_not(&position, Method::Dutch, &shown, player, other),
    };
    let name =
        |index: usize| quadrille::text::isolated(&report.players[index].profile.name).into_owned();
    let rows = reasons.iter().map(|reason| Lang::En.reason(reason, &name));
    let rows = rows.map(|(article, text)| Row { article, text });
    Ok(match audience {
        Audience::Programs => files::json(&Vec::from_iter(rows)),
        Audience::People => {
            rows.map(|row| format!("{:<12}  {}\n", row.article, printable(&row.text))).collect()
        }
    })
}

fn index(file: &SwissFile, text: &str) -> Result<usize, Failure> {
    let number = number(text, "a starting number", 1..=MAX_PLAYERS)?;
    let index = file.report.players.iter().position(|player| player.number == number);
    index.ok_or_else(|| file.invalid(format!("No player has starting number {number}.")))
}
