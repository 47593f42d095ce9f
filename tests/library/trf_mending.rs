//! The kinds of fault that real reports have.

use quadrille::formats::trf::{self, Mend, Report, Warning};
use quadrille::model::{ByeKind, Entry, Points, Scoring};

const CLUB: &str = include_str!("../fixtures/trf/club.trf");

fn players(change: impl Fn(&str) -> String) -> Report {
    let line =
        |line: &str| if line.starts_with("001") { change(line) } else { line.to_owned() } + "\n";
    trf::read(&String::from_iter(CLUB.lines().map(line))).unwrap()
}

/// With `removed` characters replaced, from a column that is counted from 1.
fn spliced(line: &str, column: usize, removed: usize, inserted: &str) -> String {
    line.chars()
        .take(column - 1)
        .chain(inserted.chars())
        .chain(line.chars().skip(column - 1 + removed))
        .collect()
}

#[test]
fn a_mended_file_has_the_players_of_the_clean_one_and_says_what_was_mended() {
    let french = |line: &str| line.replace(" b ", " N ").replace(" w ", " B ");
    let damaged = [
        (players(|line| spliced(line, 4, 1, "")), Mend::Shifted),
        (players(|line| spliced(line, 47, 0, "       ")), Mend::Shifted),
        (players(|line| spliced(line, 45, 2, "")), Mend::Shifted),
        (players(|line| spliced(line, 90, 0, " ")), Mend::Shifted),
        (players(french), Mend::FrenchColours),
        (players(|line| line.replace("1 b 0", "1   0")), Mend::NoColour),
    ];
    let clean = trf::read(CLUB).unwrap();
    for (report, mend) in damaged {
        assert_eq!(report.players, clean.players, "{mend:?}");
        assert!(
            matches!(report.warnings[..], [Warning::Mended { mend: told, .. }] if told == mend),
            "{:?}",
            report.warnings
        );
    }
}

#[test]
fn an_unmarked_bye_and_an_unstated_scoring_show_in_the_points() {
    let report = trf::read(&CLUB.replacen("0000 - U", "     -  ", 1)).unwrap();
    let [Warning::UnmarkedBye { line, round, points: Points::ONE, .. }] = report.warnings[..]
    else {
        panic!("{:?}", report.warnings)
    };
    let player = report.players.iter().find(|player| player.line == line).unwrap();
    assert_eq!(player.record[round - 1], Entry::Bye(ByeKind::Full));

    let football = trf::write(&Report { scoring: Scoring::FOOTBALL, ..trf::read(CLUB).unwrap() });
    let unstated =
        Vec::from_iter(football.lines().filter(|line| !line.starts_with("162"))).join("\n");
    assert_eq!(
        trf::read(&unstated).unwrap().warnings,
        [Warning::InferredScoring(Scoring::FOOTBALL)]
    );
}

#[test]
fn a_league_s_teams_become_clubs() {
    for record in
        [format!("013 {:32}   1    3", "Rooks"), format!("310   1 {:65}   1    3", "Rooks")]
    {
        let report = trf::read(&format!("{CLUB}{record}\n192 FIDE_TEAM")).unwrap();
        assert_eq!(
            Vec::from_iter(report.players[..3].iter().map(|player| &*player.profile.club)),
            ["Rooks", "", "Rooks"]
        );
        assert_eq!(report.warnings, [Warning::League]);
    }
}
