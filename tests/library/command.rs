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
        ("berger 1", 3, "from 2 to 100"),
        ("standings ../../LICENSE", 3, "LICENSE"),
        ("berger 101", 4, "from 2 to 100"),
        ("berger 4 --cycles 99999999999999999999999", 4, "from 1 to 8"),
        ("generate --players 4 --rounds 9 --seed 1", 1, "ran out of legal pairings"),
        ("generate --players 4", 2, "--rounds is missing"),
        ("--burstein trf/club.trf -p", 2, "--burstein"),
        ("--dutch trf/club.trf", 2, "-p"),
        ("pair ../../LICENSE", 3, "no line starts with 001"),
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
