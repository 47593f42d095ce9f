//! The `quadrille` command, as a script would use it.

use std::process::{Command, Output};

use serde_json::{Value, json};

pub fn run(arguments: &str) -> Output {
    let mut command = Command::new(env!("CARGO_BIN_EXE_quadrille"));
    command.current_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures"));
    command.args(arguments.split_whitespace()).output().unwrap()
}

pub fn json_of(arguments: &str) -> Value {
    serde_json::from_slice(&run(&format!("{arguments} --json")).stdout).unwrap()
}

/// Returns the standard output of a run that must succeed.
fn text_of(arguments: &str) -> String {
    let output = run(arguments);
    assert!(output.status.success(), "{arguments}: {output:?}");
    String::from_utf8(output.stdout).unwrap()
}

#[test]
fn json_has_the_promised_shape() {
    let rounds = json!([[[1, null], [2, 3]], [[3, null], [1, 2]], [[2, null], [3, 1]]]);
    assert_eq!(json_of("berger 3"), json!({ "rounds": rounds }));
    assert_eq!(json_of("berger 2 --cycles 2"), json!({ "rounds": [[[1, 2]], [[2, 1]]] }));
    let square = json!({ "round": [[1, 2], [2, 1]], "white": [[true, false], [false, true]] });
    assert_eq!(json_of("scheveningen 2 --simple"), square);
    let leader =
        json!({ "rank": 1, "number": 1, "name": "Alder, Ada", "points": 2.0, "tiebreaks": [] });
    assert_eq!(json_of("standings saved/v1-swiss.json")[0], leader);
    assert_eq!(
        json_of("players saved/v1-swiss.json")[4],
        json!({ "name": "Elm, Edith", "rating": null })
    );
}

#[test]
fn each_failure_has_its_status_and_a_reason() {
    for (arguments, status, reason) in [
        ("scheveningen 2", 1, "no fair schedule"),
        ("", 2, "a command is missing"),
        ("berger ten", 2, "'ten'"),
        ("berger 4 --colour", 2, "--colour"),
        ("berger", 2, "the number of players is missing; see 'quadrille --help'"),
        ("berger 4 5", 2, "does not take '5'"),
        ("berger 4 --simple", 2, "does not take '--simple'"),
        ("berger 4 --cyc 2", 2, "does not take '--cyc'"),
        ("berger 4 --cycles", 2, "missing argument for option '--cycles'"),
        ("berger 4 --cycles -1", 2, "whole number, not '-1'"),
        ("berger 4 --json=yes", 2, "unexpected argument for option '--json'"),
        ("berger 4 -x", 2, "invalid option '-x'"),
        ("swiss", 2, "there is no command 'swiss'"),
        ("latin", 2, "pair, set or count is missing"),
        ("latin cube 3", 2, "there is no command 'latin cube'"),
        ("convert trf/club.trf", 2, "the file to write is missing"),
        ("players trf/club.trf --dates iso", 2, "one of day-first, month-first, not 'iso'"),
        ("players trf/club.trf --encoding runes", 2, "must name an encoding"),
        ("completions", 2, "the shell is missing"),
        ("completions dos", 2, "not 'dos'"),
        ("--dutch trf/club.trf -pairs", 2, "does not take '-pairs'"),
        ("--dutch trf/club.trf other.trf -p", 2, "does not take 'other.trf'"),
        ("--dutch trf/club.trf -p -c", 2, "does not take '-c'"),
        ("--dutch -g -o", 2, "-o needs a value"),
        ("pair -- -r", 5, "-r: "),
        ("berger 1", 3, "from 2 to 100"),
        ("standings ../../LICENSE", 3, "LICENSE"),
        ("berger 101", 4, "from 2 to 100"),
        ("berger 4 --cycles 99999999999999999999999", 4, "from 1 to 8"),
        ("generate --players 4 --rounds 9 --seed 1", 1, "ran out of legal pairings"),
        ("generate --players 4", 2, "--rounds is missing"),
        ("--burstein trf/club.trf -p", 2, "--burstein"),
        ("--dutch trf/club.trf", 2, "-p"),
        ("pair ../../LICENSE", 3, "it has no player lines"),
        ("pair trf/club.trf --round 4", 3, "Round 3 must be paired"),
        ("--dutch -g trf/club.trf", 3, "Line 1"),
        ("generate --players 10000 --rounds 9", 4, "from 2 to 9999"),
        ("generate --players 200 --rounds 100", 4, "from 1 to 99"),
        ("--dutch trf/club.trf -p nowhere/out", 5, "nowhere/out"),
        ("standings nowhere.json", 5, "nowhere.json"),
    ] {
        let output = run(arguments);
        assert_eq!(output.status.code(), Some(status), "{arguments}");
        assert!(
            String::from_utf8_lossy(&output.stderr).contains(reason),
            "{arguments}: {output:?}"
        );
        assert!(output.stdout.is_empty());
    }
}

#[test]
fn a_report_keeps_its_own_numbers() {
    let first = json!([[1, 5], [8, 2], [3, 9], [12, null]]);
    assert_eq!(json_of("pair trf/club.trf --round 1"), json!({ "pairs": first }));
    assert_eq!(json_of("pair trf/club.trf"), json!({ "pairs": [[1, 12], [2, 3], [5, 9]] }));
    assert_eq!(run("--dutch trf/club.trf -p").stdout, b"3\n1 12\n2 3\n5 9\n");
    assert_eq!(json_of("why trf/club.trf 12 8 --round 2").as_array().unwrap().len(), 1);
    assert_eq!(json_of("why trf/club.trf 1 5")[0]["article"], "C1");
    assert_eq!(json_of("standings trf/club.trf")[0]["number"], 12);
    assert_eq!(json_of("players trf/club.trf")[2], json!({ "name": "Cèdre, Zoë", "rating": 2150 }));
}

#[test]
fn the_check_names_the_rounds_that_differ() {
    assert_eq!(json_of("check trf/club.trf"), json!({ "rounds": 2, "differing": [2] }));
    let requests = ["check trf/club.trf", "--dutch trf/club.trf -c", "--dutch trf/club.trf -c 1"];
    assert_eq!(requests.map(|request| run(request).status.code()), [1, 1, 0].map(Some));
}

#[test]
fn both_ways_to_generate_give_the_same_tournament() {
    let own = run("generate --players 15 --rounds 5 --scoring 3,1,0 --seed 8").stdout;
    assert_eq!(own, run("--dutch -g trf/generator.cfg -s 8").stdout);
    assert_eq!(String::from_utf8(own).unwrap().matches("\n001 ").count(), 15);
}

#[test]
fn the_engines_other_flags_are_taken() {
    let version = run("--version").stdout;
    assert_eq!(run("-r").stdout, version);
    assert_eq!(
        run("-r --dutch trf/club.trf -p").stdout,
        [&version[..], b"3\n1 12\n2 3\n5 9\n"].concat()
    );
    assert_eq!(run("-g 18").stdout, run("--dutch -g -s 18").stdout);

    let like_club = String::from_utf8(run("--dutch trf/club.trf -g -s 1").stdout).unwrap();
    assert!(like_club.contains("\n062 7\r") && like_club.contains("\n142 4\r"), "{like_club}");

    let folder = std::path::Path::new(env!("CARGO_TARGET_TMPDIR"));
    let succeeds = |arguments: &str| {
        let mut command = Command::new(env!("CARGO_BIN_EXE_quadrille"));
        command.current_dir(folder).args(arguments.split(' ')).output().unwrap().status.success()
    };
    assert!(succeeds("--dutch -g -o made.trf -s 1 -l") && succeeds("made.trf -c -l checked.list"));
    let [made, checked] = ["made.list", "checked.list"]
        .map(|name| std::fs::read_to_string(folder.join(name)).unwrap());
    assert_eq!((made.matches("Round ").count(), &made), (9, &checked));
}

#[test]
fn every_released_spelling_means_the_same() {
    let spellings: [&[&str]; 5] = [
        &[
            "berger 4 --cycles 2 --json",
            "--json --cycles 2 berger 4",
            "berger --cycles=2 --json -- 4",
            "--cycles 2 --json -- berger 4",
            "berger 4 --cycles many --json --cycles 2 --json",
        ],
        &["latin pair 3 --json", "latin --json pair 3"],
        &["players trf/club.trf", "--dates iso players trf/club.trf --dates Day-First"],
        &["--dutch trf/club.trf -p", "trf/club.trf -p", "-p nowhere/out trf/club.trf --dutch -p"],
        &["--version", "-V", "latin pair --version", "swiss --colour -V"],
    ];
    for same in spellings {
        for other in &same[1..] {
            assert_eq!(text_of(other), text_of(same[0]), "{other}");
        }
    }
    assert_eq!(text_of("--version"), format!("quadrille {}\n", env!("CARGO_PKG_VERSION")));
}

#[test]
fn each_command_has_its_own_help() {
    for (arguments, shown) in [
        ("--help", "Exit status: 0 done"),
        ("swiss --colour -Vh", "Exit status: 0 done"),
        ("berger -h", "--cycles <K>"),
        ("--help scheveningen 4 5", "--simple"),
        ("pair --help", "Pair round N"),
        ("check --help", "Check only round N"),
        ("why --help", "<FILE> <A> [B]"),
        ("generate --help", "--team-count <N>"),
        ("players --help", "day-first, month-first"),
        ("standings --help", "--tiebreaks <LIST>"),
        ("convert --help", "crosstable, pairings"),
        ("latin --help", "Count the Latin squares"),
        ("latin set --help", "Orders 2 and 6 have no pair"),
        ("latin count --help", "from 1 to 11"),
        ("completions --help", "bash"),
        ("--dutch --help", "Check every round, or only ROUND"),
    ] {
        let help = text_of(arguments);
        assert!(help.contains(shown), "{arguments}: {help}");
    }
}

#[test]
fn completions_know_the_commands_and_their_options() {
    for shell in ["bash", "elvish", "fish", "powershell", "zsh"] {
        let script = text_of(&format!("completions {shell}"));
        for word in ["scheveningen", "count", "tiebreaks", "dutch"] {
            assert!(script.contains(word), "{shell} lacks {word}");
        }
    }
}

#[test]
fn our_report_of_another_system_is_refused_with_the_cause_alone() {
    let report = format!("{}/round-robin.trf", env!("CARGO_TARGET_TMPDIR"));
    text_of(&format!("convert saved/v1-round-robin.json {report}"));
    for request in ["pair FILE", "pair FILE --round 1", "why FILE 1", "--dutch FILE -p"] {
        let output = run(&request.replace("FILE", &report));
        let reason = String::from_utf8(output.stderr).unwrap();
        assert_eq!((output.status.code(), reason.lines().count()), (Some(3), 1), "{reason}");
        assert!(reason.contains("not a Swiss: its system is “Round robin”"), "{reason}");
    }
    // The check does read it as a Swiss, and must still say so.
    let checked = run(&format!("check {report}")).stderr;
    assert!(String::from_utf8(checked).unwrap().contains("read as a Swiss"));
}

#[test]
fn the_standings_have_the_dashes_marks_and_notes_of_the_app() {
    let expected = [
        "    Place  Points        DE     SB/C1   No.  Name",
        "        1       ½         –         0     2  Birch, Boris (by play-off)",
        "        2       ½         –         0     1  Alder, Ada (by play-off)",
        "",
        "DE: Direct encounter · SB/C1: Sonneborn-Berger, cut 1",
    ];
    assert_eq!(Vec::from_iter(text_of("standings saved/v1-ranking.json").lines()), expected);
    assert_eq!(json_of("standings saved/v1-ranking.json")[0]["tiebreaks"], json!([0.0, 0.0]));

    let open = text_of("standings saved/v1-scheveningen.json");
    assert!(
        open.contains("Alder, Ada (still playing)\n") && open.contains("\nNot final: "),
        "{open}"
    );
    let leader = text_of("standings trf/club.trf").lines().nth(1).unwrap().to_owned();
    assert_eq!(leader.split_whitespace().nth(2), Some("12"), "{leader}");
}

#[test]
fn a_pgn_of_several_events_is_read_without_a_part() {
    let request = "players faults/pgn-two-events-in-one-file.pgn";
    assert_eq!(text_of(request), text_of(&format!("{request} --part 1")));
    assert!(String::from_utf8(run(request).stderr).unwrap().contains("The first of these events"));
}
