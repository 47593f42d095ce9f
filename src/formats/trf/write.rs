//! From a [`Report`] to text, in the form that the pairing engines read alike.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::review::NAME_WIDTH;
use super::{Participant, Report, details, outline, time_control};
use crate::formats::rebuild;
use crate::model::{ByeKind, Colour, Entry, Outcome, Points, Score, Scoring, Sex, Title};
use crate::sorting::Sort;
use crate::tournament::systems::Kind;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Edition {
    /// The edition of 2016, with the engines' extensions for what it has no records for.
    Trf16,
    Trf26,
}

/// TRF26, ranked by points alone.
pub fn write(report: &Report) -> String {
    let totals = Vec::from_iter(report.players.iter().map(|player| player.points(&report.scoring)));
    let mut ranking = totals.clone();
    ranking.sort_unstable();
    let rank =
        |&total: &Points| 1 + ranking.len() - ranking.partition_point(|&other| other <= total);
    write_as(report, Edition::Trf26, &Vec::from_iter(totals.iter().map(rank)))
}

/// Columns count characters, and lines end in CR LF.
pub fn write_as(report: &Report, edition: Edition, ranks: &[usize]) -> String {
    let rated = report.players.iter().filter(|player| player.profile.rating.is_some()).count();
    let (kind, code) = match report.kind {
        Kind::Swiss => ("Swiss system", "FIDE_DUTCH"),
        Kind::RoundRobin => ("Round robin", "CUSTOM_ROUNDROBIN"),
        Kind::Knockout => ("Knockout", "CUSTOM_KNOCKOUT"),
        Kind::DoubleElimination => ("Knockout, double elimination", "CUSTOM_KNOCKOUT"),
        Kind::Keizer => ("Keizer", "CUSTOM_SWISS"),
        Kind::Match => ("Match", "CUSTOM_KNOCKOUT"),
        // A code for teams would call for record 310, and these are reported as individual games.
        Kind::Scheveningen => ("Scheveningen", "CUSTOM_SWISS"),
        Kind::TeamMatch => ("Match, board by board", "CUSTOM_SWISS"),
        Kind::League => ("Round robin", ""),
        Kind::TeamSwiss => ("Swiss system", ""),
        Kind::TeamKnockout => ("Knockout", ""),
        Kind::Schiller => ("Schiller", ""),
    };
    let teams = report.teams.as_ref();
    let mut records = vec![
        ("012", report.name.clone()),
        ("062", report.players.len().to_string()),
        ("072", rated.to_string()),
        ("082", teams.map(|teams| teams.count().to_string()).unwrap_or_default()),
        ("092", format!("{}: {kind}", if teams.is_some() { "Team" } else { "Individual" })),
    ];
    records.extend(details::write(&report.details, report.rounds_paired()));
    records.sort();
    let rounds = report.planned_rounds.map(|rounds| rounds.to_string()).unwrap_or_default();
    let colour = report.drawn_colour() as usize;
    records.extend(match edition {
        Edition::Trf26 => vec![
            ("142", rounds),
            ("152", ["W", "B"][colour].to_owned()),
            ("162", scoring(&report.scoring)),
            ("182", "Quadrille".to_owned()),
            ("192", report.system_code.as_deref().unwrap_or(code).to_owned()),
            ("202", Vec::from_iter(report.tiebreaks.iter().map(ToString::to_string)).join(",")),
            ("222", time_control(&report.details.rate).unwrap_or_default()),
        ],
        Edition::Trf16 => [("XXR", rounds), ("XXC", ["white1", "black1"][colour].to_owned())]
            .into_iter()
            .chain(engine_scoring(&report.scoring))
            .collect(),
    });
    if !report.players.is_sorted_by_key(|player| player.number) {
        records.push(("XXC", "rank".to_owned()));
    }
    let stated = records.iter().filter(|(kind, value)| *kind == "012" || !value.is_empty());
    let mut lines =
        Vec::from_iter(stated.map(|(kind, value)| format!("{kind} {}", fitted(value, usize::MAX))));
    lines.extend(
        report
            .players
            .iter()
            .zip(ranks)
            .map(|(player, &rank)| player_line(report, player, rank, edition)),
    );
    if edition == Edition::Trf26 {
        lines.extend(absences(report).chain(accelerations(report, false)));
    } else {
        lines.extend(report.players.iter().filter(|player| !player.virtual_points.is_empty()).map(
            |player| {
                format!(
                    "XXA {:>4}{}",
                    player.number,
                    String::from_iter(
                        player
                            .virtual_points
                            .iter()
                            .map(|&points| format!(" {:>4}", decimal(points)))
                    )
                )
            },
        ));
    }
    lines.extend(separations(report, edition));
    lines.extend(teams.into_iter().flat_map(|teams| teams.lines(edition)).cloned());
    let pieces = rebuild::outline::pieces(&report.outline, 76);
    lines.extend(pieces.map(|piece| format!("{}{piece}", outline::MARK)));
    lines.join("\r\n") + "\r\n"
}

fn separations(report: &Report, edition: Edition) -> impl Iterator<Item = String> {
    report.forbidden.iter().map(move |set| {
        let numbers = list(set.players.iter().map(|&index| report.players[index].number));
        match edition {
            Edition::Trf26 => {
                format!("260 {:>3} {:>3}{numbers}", set.rounds.start + 1, set.rounds.end)
            }
            Edition::Trf16 => format!("XXP{numbers}"),
        }
    })
}

impl Report {
    /// Records 240, 250 and 260, for a report whose players are the teams of a competition.
    pub(super) fn team_rules(&self) -> impl Iterator<Item = String> {
        absences(self).chain(accelerations(self, true)).chain(separations(self, Edition::Trf26))
    }
}

/// TRF16 can announce an absence only in the player's line, where it counts at once.
fn entries(player: &Participant, edition: Edition) -> impl Iterator<Item = Entry> {
    let coming = player.announced.get(&player.record.len()).filter(|_| edition == Edition::Trf16);
    player.record.iter().copied().chain(coming.copied().map(Entry::Bye))
}

fn player_line(report: &Report, player: &Participant, rank: usize, edition: Edition) -> String {
    let (number, profile) = (player.number, &player.profile);
    let (title, name) = (profile.title.map_or("", Title::code), fitted(&profile.name, NAME_WIDTH));
    let sex = profile.sex.map_or(' ', |sex| if sex == Sex::Female { 'w' } else { 'm' });
    let [rating, id] = [profile.rating.map(u64::from), profile.fide_id]
        .map(|number| fitted(&number.map(|number| number.to_string()).unwrap_or_default(), 11));
    let year = profile.born.map(|year| format!("{:04}/00/00", year.min(9999)));
    let born = profile.birth_date().map(|date| date.joined_by('/')).or(year).unwrap_or_default();
    // Cut short, Austria would become Australia.
    let federation =
        fitted(if profile.federation.chars().count() > 3 { "" } else { &profile.federation }, 3);
    // A total of 1000 or more has no room. The column is only a check on the results.
    let total =
        Some(decimal(entries(player, edition).map(|entry| entry.points(&report.scoring)).sum()))
            .filter(|total| total.len() <= 5)
            .unwrap_or_default();
    let mut line = format!(
        "001 {number:>4} {sex}{title:>3} {name:<NAME_WIDTH$} {rating:>4} {federation:<3} {id:>11} {born:<10}{total:>5} {rank:>4}"
    );
    for entry in entries(player, edition) {
        line += &match entry {
            Entry::Game { opponent, colour, .. } => {
                format!(
                    "  {:>4} {} {}",
                    report.players[opponent].number,
                    letter(colour),
                    mark(entry)
                )
            }
            // In a team event only a player who faced an empty board has a point without a game.
            Entry::Bye(ByeKind::Full) if report.teams.is_some() => "  0000 - +".to_owned(),
            Entry::Bye(_) => format!("  0000 - {}", mark(entry)),
        };
    }
    line
}

fn mark(entry: Entry) -> char {
    let among = |[win, draw, loss]: [char; 3]| match entry.score() {
        Some(Score::Win) => win,
        Some(Score::Draw) => draw,
        Some(Score::Loss) => loss,
        None => ' ',
    };
    match entry {
        Entry::Game { outcome: Outcome::Unrated(_), .. } => among(['W', 'D', 'L']),
        Entry::Game { outcome: Outcome::Forfeit { .. }, .. } => among(['+', '-', '-']),
        Entry::Game { .. } => among(['1', '=', '0']),
        Entry::Bye(ByeKind::Allocated) => 'U',
        Entry::Bye(ByeKind::Full) => 'F',
        Entry::Bye(ByeKind::Half) => 'H',
        Entry::Bye(ByeKind::Absent | ByeKind::Rest) => 'Z',
    }
}

fn scoring(scoring: &Scoring) -> String {
    let Scoring { win, draw, loss, absence, bye } = *scoring;
    let mut values = vec![('W', win), ('D', draw), ('L', loss), ('P', bye)];
    // The standard's letter for an absence is one that bbpPairings refuses.
    values.extend((absence != Points::ZERO).then_some(('A', absence)));
    let values = values.iter().map(|&(key, points)| format!("{key}{:>4}", decimal(points)));
    if *scoring == Scoring::CLASSICAL {
        String::new()
    } else {
        format!(" {}", Vec::from_iter(values).join("    "))
    }
}

fn engine_scoring(scoring: &Scoring) -> impl Iterator<Item = (&'static str, String)> {
    let Scoring { win, draw, loss, absence, bye } = *scoring;
    let values = [
        ("BBW", win),
        ("BBD", draw),
        ("BBL", loss),
        ("BBZ", absence),
        ("BBF", absence),
        ("BBU", bye),
    ];
    values
        .into_iter()
        .filter(|_| *scoring != Scoring::CLASSICAL)
        .map(|(kind, points)| (kind, format!("{:>4}", decimal(points))))
}

fn absences(report: &Report) -> impl Iterator<Item = String> {
    let mut absent: BTreeMap<(usize, char), Vec<usize>> = BTreeMap::new();
    for player in &report.players {
        for (&round, &kind) in &player.announced {
            absent.entry((round + 1, mark(Entry::Bye(kind)))).or_default().push(player.number);
        }
    }
    let line = |((round, mark), numbers)| format!("240 {mark} {round:>3}{}", list(numbers));
    absent.into_iter().map(line)
}

/// One record for each run of players, and of rounds, with the same virtual points.
fn accelerations(report: &Report, in_match_points: bool) -> Vec<String> {
    let mut players = Vec::from_iter(&report.players);
    players.order_by_key(|player| player.number);
    let mut lines = Vec::new();
    for group in players.chunk_by(|a, b| a.virtual_points == b.virtual_points) {
        let (first, last) = (group[0].number, group[group.len() - 1].number);
        for (rounds, points) in group[0].accelerations() {
            let (points, start, end) = (decimal(points), rounds.start + 1, rounds.end);
            let [matches, games] = if in_match_points { [&points, ""] } else { ["", &points] };
            lines.push(format!(
                "250 {matches:>4} {games:>4} {start:>3} {end:>3} {first:>4} {last:>4}"
            ));
        }
    }
    lines
}

fn letter(colour: Colour) -> char {
    if colour == Colour::White { 'w' } else { 'b' }
}

pub(super) fn decimal(points: Points) -> String {
    format!("{:.1}", points.to_f64())
}

pub(super) fn list(numbers: impl IntoIterator<Item = usize>) -> String {
    numbers.into_iter().map(|number| format!(" {number:>4}")).collect()
}

pub(super) fn fitted(text: &str, width: usize) -> String {
    text.chars()
        .take(width)
        .map(|c| if c.is_control() || c.is_whitespace() { ' ' } else { c })
        .collect()
}
