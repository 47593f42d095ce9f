//! `convert`: writes any file that can be read in the format that the new name asks for.

use std::path::PathBuf;

use clap::{Args, ValueHint};
use quadrille::formats::export::{Export, in_ascii};
use quadrille::formats::trf::{self, Edition};
use quadrille::model::RoundIndex;
use quadrille::report::Topic;
use quadrille::rng::Seed;
use quadrille::text::Lang;
use quadrille::tournament::Tournament;
use quadrille::tournament::systems::Kind;

use crate::arguments;
use crate::failure::Failure;
use crate::files;
use crate::source::{Read, Source};

/// Gives a table's topic for a round. Only the pairings depend on the round.
type Table = fn(RoundIndex) -> Topic;

const TABLES: [(&str, Table); 15] = [
    ("players", |_| Topic::Players),
    ("standings", |_| Topic::Standings),
    ("crosstable", |_| Topic::Crosstable),
    ("pairings", Topic::Pairings),
    ("names", Topic::ByName),
    ("games", |_| Topic::Games),
    ("teams", |_| Topic::Teams),
    ("clubs", |_| Topic::Clubs),
    ("prizes", |_| Topic::Prizes),
    ("ratings", |_| Topic::Ratings),
    ("berger", |_| Topic::Berger),
    ("matches", |_| Topic::Matches),
    ("team-crosstable", |_| Topic::TeamCrosstable),
    ("boards", |_| Topic::BoardPrizes),
    ("rosters", |_| Topic::Rosters),
];

#[derive(Args)]
pub struct ConvertArgs {
    #[command(flatten)]
    source: Source,
    /// The file to write, whose extension chooses the format
    #[arg(value_parser = arguments::path(), value_hint = ValueHint::FilePath)]
    out: PathBuf,
    /// Convert one table
    #[arg(long, value_name = "T", ignore_case = true, value_parser = arguments::one_of(TABLES))]
    table: Option<Table>,
    /// Choose the round of the pairings, or the only round of a PGN
    #[arg(long, value_name = "N")]
    round: Option<String>,
    /// Write TRF16 in place of TRF26
    #[arg(long)]
    trf16: bool,
    /// Write a TRF in ASCII alone
    #[arg(long)]
    ascii: bool,
    /// Write the headings in this language
    #[arg(long, value_name = "L", ignore_case = true, default_value = Lang::En.code())]
    #[arg(value_parser = arguments::one_of(Lang::ALL.map(|lang| (lang.code(), lang))))]
    lang: Lang,
}

pub fn convert(args: ConvertArgs) -> Result<String, Failure> {
    let ConvertArgs { source, out, table, round, trf16, ascii, lang } = args;
    let edition = if trf16 { Edition::Trf16 } else { Edition::Trf26 };
    let formats = |topic: Option<Topic>, usual: Topic, round: Option<RoundIndex>| {
        let one = topic.unwrap_or(usual);
        [
            Export::Trf(edition),
            Export::Saved,
            Export::Csv(one),
            Export::Xlsx(topic),
            Export::Pgn(round),
            Export::Html,
            Export::Text(one),
        ]
    };
    let extension = out.extension().unwrap_or_default();
    let known = formats(None, Topic::Players, None).map(Export::extension);
    let format = known.iter().position(|known| extension.eq_ignore_ascii_case(known));
    let format = format.ok_or_else(|| {
        Failure::Usage(files::about(
            &out,
            format!("the name must end in one of .{}", known.join(", .")),
        ))
    })?;

    let event = match source.read()? {
        Read::Event(opened) => opened.event,
        Read::List(profiles) => Tournament::with_entries(
            Seed::default(),
            Kind::Swiss.for_field(profiles.len()),
            vec![profiles],
        )
        .map_err(|why| Failure::OverLimit(Lang::En.refusal(&why)))?,
    };
    let round = round
        .map(|text| arguments::number(&text, "--round", 1..=event.rounds.len()))
        .transpose()?
        .and_then(RoundIndex::from_number);
    let shown = round.unwrap_or(event.public_round());
    let offered = Topic::all(&event, shown);
    let topic = table.map(|table| table(shown));
    let export = formats(topic, offered[0], round)[format];
    if topic.is_some_and(|topic| !offered.contains(&topic))
        || (matches!(export, Export::Pgn(_)) && event.rounds.is_empty())
    {
        return Err(Failure::Invalid(
            "the event has nothing to put in that table or file".to_owned(),
        ));
    }
    if matches!(export, Export::Trf(_)) {
        trf::review(&event).iter().for_each(|flaw| files::warn(&out, &Lang::En.flaw(&event, flaw)));
    }
    let (losses, event) = if ascii && export == Export::Trf(edition) {
        (export.losses_in_ascii(&event), in_ascii(&event))
    } else {
        (export.losses(&event), event)
    };
    if let Some(losses) = Lang::En.losses(export, &losses) {
        files::warn(&out, &losses);
    }
    files::write(&out, export.write(&event, lang)).map(|()| String::new())
}
