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
