//! From a [`Report`] to TRF26, in the form that the pairing engines read alike.

use std::collections::BTreeMap;

use super::{Participant, Report};
use crate::model::{ByeKind, Colour, Entry, Outcome, Points, Score, Scoring};

/// Columns count characters, and lines end in CR LF.
pub fn write(report: &Report) -> String {
    let mut lines = vec![format!("012 {}", fitted(&report.name, usize::MAX))];
    lines.push(format!("062 {}", report.players.len()));
    lines.extend(report.planned_rounds.map(|rounds| format!("142 {rounds}")));
    lines.push(format!("152 {}", letter(report.drawn_colour()).to_ascii_uppercase()));
    lines.extend(scoring(&report.scoring));
    lines.push("192 FIDE_DUTCH".to_owned());
    if !report.players.is_sorted_by_key(|player| player.number) {
        lines.push("XXC rank".to_owned());
    }
    let totals = Vec::from_iter(report.players.iter().map(|player| total(report, player)));
    let mut ranking = totals.clone();
    ranking.sort_unstable();
    for (player, &total) in report.players.iter().zip(&totals) {
        let rank = 1 + ranking.len() - ranking.partition_point(|&other| other <= total);
        lines.push(player_line(report, player, total, rank));
    }
    lines.extend(later_absences(report));
    lines.extend(accelerations(report));
    for set in &report.forbidden {
        let numbers = list(set.players.iter().map(|&place| report.players[place].number));
        lines.push(format!("260 {:>3} {:>3}{numbers}", set.rounds.start + 1, set.rounds.end));
    }
    lines.join("\r\n") + "\r\n"
}

/// An absence from the coming round stands in the player's line, and counts at once.
fn coming_bye(player: &Participant) -> Option<Entry> {
    player.announced.get(&player.record.len()).copied().map(Entry::Bye)
}

fn total(report: &Report, player: &Participant) -> Points {
    let coming = coming_bye(player).map(|bye| bye.points(&report.scoring));
    player.points(&report.scoring) + coming.unwrap_or_default()
}

fn player_line(report: &Report, player: &Participant, total: Points, rank: usize) -> String {
    let (number, title, name) = (player.number, fitted(&player.title, 3), fitted(&player.name, 33));
    let rating = player.rating.map(|rating| rating.to_string()).unwrap_or_default();
    let federation = fitted(&player.federation, 3);
    // A total of 1000 or more has no room. The column is only a check on the results.
    let total = Some(decimal(total)).filter(|total| total.len() <= 5).unwrap_or_default();
    let mut line = format!(
        "001 {number:>4}  {title:>3} {name:<33} {rating:>4} {federation:<26}{total:>5} {rank:>4}"
    );
    for entry in player.record.iter().copied().chain(coming_bye(player)) {
        line += &match entry {
            Entry::Game { opponent, colour, .. } => {
                format!(
                    "  {:>4} {} {}",
                    report.players[opponent].number,
                    letter(colour),
                    mark(entry)
                )
            }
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

fn scoring(scoring: &Scoring) -> Option<String> {
    let Scoring { win, draw, loss, absence, bye } = *scoring;
    let mut values = vec![('W', win), ('D', draw), ('L', loss), ('P', bye)];
    // The standard's letter for an absence is one that bbpPairings refuses.
    values.extend((absence != Points::ZERO).then_some(('A', absence)));
    let values = values.iter().map(|&(key, points)| format!("{key}{:>4}", decimal(points)));
    (*scoring != Scoring::CLASSICAL)
        .then(|| format!("162  {}", Vec::from_iter(values).join("    ")))
}

fn later_absences(report: &Report) -> impl Iterator<Item = String> {
    let mut absent: BTreeMap<(usize, char), Vec<usize>> = BTreeMap::new();
    for player in &report.players {
        for (&round, &kind) in player.announced.range(player.record.len() + 1..) {
            absent.entry((round + 1, mark(Entry::Bye(kind)))).or_default().push(player.number);
        }
    }
    let line = |((round, mark), numbers)| format!("240 {mark} {round:>3}{}", list(numbers));
    absent.into_iter().map(line)
}

/// One record for each run of players, and of rounds, with the same virtual points.
fn accelerations(report: &Report) -> Vec<String> {
    let mut players = Vec::from_iter(&report.players);
    players.sort_by_key(|player| player.number);
    let mut lines = Vec::new();
    for group in players.chunk_by(|a, b| a.virtual_points == b.virtual_points) {
        let (first, last) = (group[0].number, group[group.len() - 1].number);
        for (rounds, points) in group[0].accelerations() {
            let (points, start, end) = (decimal(points), rounds.start + 1, rounds.end);
            lines.push(format!("250      {points:>4} {start:>3} {end:>3} {first:>4} {last:>4}"));
        }
    }
    lines
}

fn letter(colour: Colour) -> char {
    if colour == Colour::White { 'w' } else { 'b' }
}

fn decimal(points: Points) -> String {
    format!("{}.{}", points.hundredths() / 100, points.hundredths() % 100 / 10)
}

fn list(numbers: impl IntoIterator<Item = usize>) -> String {
    numbers.into_iter().map(|number| format!(" {number:>4}")).collect()
}

fn fitted(text: &str, width: usize) -> String {
    text.chars().take(width).map(|c| if c.is_control() { ' ' } else { c }).collect()
}
