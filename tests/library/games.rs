//! PGN and Coronate files as other programs and people leave them.

use quadrille::formats::{self, Damage, OpenError, Opened, Remark, saved};
use quadrille::standings::Standings;
use quadrille::text::Lang;
use quadrille::tournament::Tournament;

use crate::command::{json_of, run};

use crate::setting::desk_of;

const CORONATE: &str = include_str!("../fixtures/import/coronate.json");
const OPENING: &str = "1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 4. Bxc6 dxc6 5. O-O f6";

/// Each game is `event|round|white|black|result|moves`, and takes eight lines.
pub fn pgn(games: &[&str]) -> String {
    let game = |game: &&str| {
        let mut fields = game.split('|');
        let tags = ["Event", "Round", "White", "Black", "Result"]
            .map(|tag| format!("[{tag} \"{}\"]\n", fields.next().unwrap()));
        format!("{}\n{}\n\n", tags.concat(), fields.next().unwrap_or(""))
    };
    games.iter().map(game).collect()
}

pub fn events(text: &str) -> Vec<Opened> {
    formats::recognise(text.as_bytes(), None).unwrap().0.events().unwrap()
}

pub fn opened(text: &str) -> Opened {
    events(text).remove(0)
}

/// Each surname with its points, in the order of the names.
pub fn points(event: &Tournament) -> String {
    let sheets = event.players.iter().zip(Standings::of(event).sheets);
    let line = |name: &str, points: f64| format!("{} {points}", name.split(',').next().unwrap());
    let mut lines =
        Vec::from_iter(sheets.map(|(own, sheet)| line(own.name(), sheet.points.to_f64())));
    lines.sort();
    lines.join(", ")
}

#[test]
fn each_awkward_file_gives_the_right_points_and_says_what_it_must() {
    for (file, expected, note) in [
        (
            "pgn-absentees-against-bye-unfinished.pgn",
            "Aldren 1.5, Brovik 1, Corvin 0.5, Dunmar 1, Eskola 0, Falken 0",
            "Some byes have no result",
        ),
        ("pgn-two-players-one-fide-id.pgn", "Aldren 1, Brovik 0, Corvin 1, Dunmar 0", "FIDE ID"),
        (
            "pgn-bye-against-no-player.pgn",
            "Aldren 2, Brovik 0, Corvin 1.5, Dunmar 1.5, Eskola 1",
            "",
        ),
        (
            "pgn-same-game-under-two-boards.pgn",
            "Aldren 1, Brovik 0, Corvin 1.5, Dunmar 1.5",
            "Line 21: this game repeats the one in line 1,",
        ),
        (
            "pgn-different-games-with-equal-tags.pgn",
            "Aldren 2.5, Brovik 1.5, Corvin 2.5, Dunmar 1.5",
            "",
        ),
        ("pgn-control-byte-in-comment.pgn", "Aldren 1, Brovik 0, Corvin 0, Dunmar 1", ""),
        ("pgn-unknown-opponent.pgn", "A 1, B 0, C 0", "Line 9: the opponent of “C” is unknown"),
        ("coronate-half-point-bye-under-full-setting.json", "Aldren 1, Brovik 0, Corvin 0.5", ""),
        ("coronate-bye-worth-nothing.json", "Aldren 0.5, Brovik 0.5, Corvin 0", ""),
        ("coronate-player-removed.json", "X 0, X 0, X 1, X 1", "here as withdrawn: “X, D”"),
    ] {
        let path = format!("{}/tests/fixtures/faults/{file}", env!("CARGO_MANIFEST_DIR"));
        let opened = opened(&std::fs::read_to_string(path).unwrap());
        let notes = String::from_iter(opened.remarks.iter().map(|remark| Lang::En.remark(remark)));
        assert_eq!(points(&opened.event), expected, "{file}");
        assert!(notes.contains(note) && notes.is_empty() == note.is_empty(), "{file}: {notes}");
    }
}

#[test]
fn the_events_of_one_file_open_apart() {
    let file = "faults/pgn-two-events-in-one-file.pgn";
    let second = json_of(&format!("standings {file} --part 2"));
    assert_eq!(second.as_array().unwrap().len(), 4);
    assert_eq!(second[0]["name"], "Falken, Ivo");
    let unchosen = run(&format!("standings {file}"));
    assert!(String::from_utf8_lossy(&unchosen.stderr).contains("2 “Ormby Rapid”"));

    let count = |games: &[&str]| events(&pgn(games)).len();
    assert_eq!(count(&["Spring|1|A|B|1-0", "Spring|2|B|A|1-0", "Autumn|1|A|B|0-1"]), 2);
    assert_eq!(count(&["Cup|1|A|B|1-0", "Cup|1|C|D|1-0", "Cup final|2|A|C|0-1"]), 1);
    assert_eq!(
        count(&["Cup round 1|?|A|B|1-0", "Cup round 1|?|C|D|1-0", "Cup round 2|?|A|C|0-1"]),
        1
    );
    let league = [
        "N-S|1|N1|S1|1-0",
        "N-S|1|S2|N2|1-0",
        "E-W|1|E1|W1|1-0",
        "E-W|1|W2|E2|1-0",
        "N-E|2|N1|E1|1-0",
        "N-E|2|E2|N2|1-0",
        "S-W|2|S1|W1|1-0",
    ];
    assert_eq!(count(&league), 1);
}

#[test]
fn a_repeat_is_told_by_its_moves() {
    let read =
        |games: [String; 2]| points(&events(&pgn(&[&games[0], &games[1], "E|1|C|D|1-0"]))[0].event);
    let game = |round: &str, result: &str, moves: &str| format!("E|{round}|A|B|{result}|{moves}");
    let annotated = "1.e4! {best} e5 (1...c5 2.c3) 2.Nf3 $1 Nc6 3.Bb5 a6 4.Bc6+ dc6 5.0-0 f6 1-0";
    let [once, twice] = ["A 1, B 0, C 1, D 0", "A 2, B 0, C 1, D 0"];
    assert_eq!(read([game("1", "1-0", OPENING), game("?", "1-0", annotated)]), once);
    assert_eq!(read([game("1", "*", "1. e4 e5"), game("1", "1-0", OPENING)]), once);
    assert_eq!(read([game("1", "1-0", ""), game("1", "1-0", OPENING)]), once);
    assert_eq!(read([game("1", "1-0", OPENING), game("2", "1-0", OPENING)]), twice);
    assert_eq!(read([game("1.1", "1-0", ""), game("1.3", "1-0", "")]), twice);
}

#[test]
fn a_game_without_its_names_is_named_and_spoils_no_other() {
    let text = pgn(&["E|1|A|B|1-0|1. e4 1-0\n\n1. d4 0-1", "E|1|?|C|0-1"]);
    let opened = opened(&text);
    assert_eq!(points(&opened.event), "A 1, B 0, C 1");
    let unknown =
        |line, known: Option<&str>| Remark::UnknownPlayer { line, known: known.map(Into::into) };
    assert_eq!(opened.remarks, [unknown(11, Some("C")), unknown(9, None)]);
    assert!(formats::open(pgn(&["E|1|?|?|1-0"]).as_bytes()).is_err());
}

#[test]
fn a_player_removed_in_coronate_is_not_paired() {
    let event = formats::open(include_bytes!("../fixtures/faults/coronate-player-removed.json"));
    let event = event.unwrap();
    let present = Vec::from_iter(desk_of(&event).present().map(|id| event.name_of(id)));
    assert_eq!(present, ["X, A", "X, B", "X, C"]);
}

#[test]
fn damaged_json_is_described_without_the_parser() {
    let error = |text: &str| formats::open(text.as_bytes()).unwrap_err();
    assert_eq!(error(&CORONATE[..200]), OpenError::Coronate(Damage::CutShort));
    for (right, wrong, words) in [
        ("\"Ada\",", "\"Ada\"", "in line 15, a character is missing"),
        ("\"draw\"", "\"remis\"", "\"result\": \"remis\"”"),
        ("\"whiteId\": \"c\"", "\"whiteId\": \"a\"", "“Alder, Ada” is paired twice in round 1"),
    ] {
        let message = Lang::En.open_error(&error(&CORONATE.replace(right, wrong)));
        assert!(message.contains(words), "{message}");
    }
}

#[test]
fn only_a_backup_may_pass_the_usual_size() {
    let event = formats::open(CORONATE.as_bytes()).unwrap();
    let file = saved::write(&event, None);
    let backup = saved::join(&[file.clone() + &" ".repeat(formats::MAX_BYTES), file]);
    let path = format!("{}/large-backup.json", env!("CARGO_TARGET_TMPDIR"));
    std::fs::write(&path, &backup).unwrap();
    assert_eq!(json_of(&format!("players {path} --part 2"))[0]["name"], "Alder, Ada");
    let past = |limit: usize| limit as u64 + 1;
    let too_large = formats::check_size(backup.as_bytes(), past(formats::MAX_BACKUP));
    assert_eq!(too_large, Err(OpenError::BackupTooLarge));
    assert!(formats::check_size(CORONATE.as_bytes(), past(formats::MAX_BYTES)).is_err());
}
