//! The kinds of fault that real reports have.

use quadrille::formats::trf::{self, Fault, Mend, Report, TrfError, Warning};
use quadrille::model::{ByeKind, Entry, Points, Scoring, Title};
use serde_json::json;

use crate::command::json_of;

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

#[test]
fn an_unknown_result_is_paired_as_a_draw_and_scores_nothing() {
    let file = "faults/trf-adjourned-game-question-mark.trf";
    assert_eq!(json_of(&format!("pair {file}")), json!({ "pairs": [[2, 1], [4, 3], [6, 5]] }));
    let report = trf::read(include_str!("../fixtures/faults/trf-adjourned-game-question-mark.trf"));
    let report = report.unwrap();
    assert_eq!(report.warnings, [Warning::Mended { mend: Mend::UnknownResult, line: 5, lines: 2 }]);
    assert_eq!(report.players[0].points(&report.scoring), Points::ZERO);
    assert_eq!(json_of(&format!("standings {file}"))[0]["name"], "Brovik, Tomas");
}

#[test]
fn a_bye_given_in_advance_skips_no_round() {
    let pairs = json_of("pair faults/trf-bye-given-before-round-1.trf");
    assert_eq!(pairs, json!({ "pairs": [[1, 5], [6, 2], [4, 7]] }));
    let early = CLUB.replace("0000 - H", "0000 - U");
    for (scoring, kind) in [("", ByeKind::Full), ("162  P 0.5", ByeKind::Half)] {
        let report = trf::read(&format!("{early}{scoring}")).unwrap();
        assert_eq!((report.rounds_paired(), report.players[4].announced[&2]), (2, kind));
    }
}

#[test]
fn lines_that_lost_their_spacing_are_refused() {
    let joined = |by: &str| {
        let line = |line: &str| Vec::from_iter(line.split_whitespace()).join(by) + "\n";
        String::from_iter(CLUB.lines().map(line))
    };
    let pasted = include_str!("../fixtures/faults/trf-spaces-collapsed-by-pasting.trf");
    for text in [joined(" "), joined("  "), joined("\t"), pasted.to_owned()] {
        assert_eq!(trf::read(&text), Err(TrfError::At { line: 4, fault: Fault::Collapsed }));
    }
}

#[test]
fn a_ranking_that_does_not_begin_with_points_is_told() {
    let warnings = |text: &str| trf::read(text).unwrap().warnings;
    let file = include_str!("../fixtures/faults/trf-212-tiebreak-before-points.trf");
    assert_eq!(warnings(file), [Warning::PointsNotFirst { line: 3 }]);
    assert_eq!(warnings(&file.replace("BH,PTS", "BH")), [Warning::PointsNotFirst { line: 3 }]);
    assert_eq!(warnings(&file.replace("BH,PTS", "PTS,BH")), []);
}

#[test]
fn french_titles_are_read_and_unknown_ones_are_told() {
    let file = include_str!("../fixtures/faults/trf-french-womens-titles.trf");
    let titles = |text: &str| {
        Vec::from_iter(trf::read(text).unwrap().players.iter().filter_map(|p| p.profile.title))
    };
    assert_eq!(titles(file), [Title::Wgm, Title::Wim, Title::Im]);
    assert_eq!(titles(&file.replace("w mf", "m mf"))[1], Title::Fm);
    let unknown = Warning::Mended { mend: Mend::UnknownTitle, line: 4, lines: 1 };
    assert_eq!(trf::read(&file.replace("gf", "NM")).unwrap().warnings, [unknown]);
}
