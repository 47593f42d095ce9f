//! Formulas and terms: how a message is split, and that every catalogue marks them soundly.

use std::fs;
use std::path::{Path, PathBuf};

use quadrille::lab::markup::{self, Piece, Term, pieces};

/// The most characters of a formula that fit on a line of a 360 px phone, in a list or a box.
const WIDEST_FORMULA: usize = 36;

fn formula(text: &str) -> Piece<'static> {
    Piece::Formula(text.into())
}

#[test]
fn a_message_is_split_at_its_marks() {
    assert_eq!(
        pieces("Это [`n!`](factorial) (`[a](order)`), то есть `1 · 2`"),
        [
            Piece::Words("Это "),
            Piece::Term("`n!`", Term::Factorial),
            Piece::Words(" "),
            formula("([a](order)),"),
            Piece::Words(" то есть "),
            formula("1 · 2"),
        ]
    );
}

#[test]
fn a_badly_written_mark_stays_among_the_words() {
    for message in ["a ` b", "[a](nonsense)", "[a] (order)", "[a](order", "["] {
        assert_eq!(pieces(message), [Piece::Words(message)]);
    }
}

fn within(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    fs::read_dir(folder).into_iter().flatten().map(|entry| entry.unwrap().path())
}

/// Every line of every catalogue but the comments, with its file and the id of its message.
fn lines() -> Vec<(PathBuf, String, String)> {
    let languages = within(&Path::new(env!("CARGO_MANIFEST_DIR")).join("locales"));
    let mut lines = Vec::new();
    for file in languages.flat_map(|folder| within(&folder)).flat_map(|part| within(&part)) {
        let (source, mut id) = (fs::read_to_string(&file).unwrap(), "");
        for line in source.lines().filter(|line| !line.starts_with('#')) {
            if !line.starts_with(' ') {
                id = line.split(' ').next().unwrap_or_default();
            }
            lines.push((file.clone(), id.to_owned(), line.to_owned()));
        }
    }
    assert!(lines.iter().any(|(_, id, _)| id == "term-order"), "the catalogues were not found");
    lines
}

/// The first thing in a line that would reach the screen as a raw mark, or not fit on it.
fn fault(line: &str) -> Option<String> {
    pieces(line).into_iter().find_map(|piece| match piece {
        Piece::Words(words) if words.contains('`') => Some("a backtick has no pair".into()),
        Piece::Words(words) if words.contains("](") => Some("a term is not defined".into()),
        Piece::Words(_) => None,
        // The length of a variable's name says nothing of the length of its value.
        Piece::Formula(text) => (!text.contains('$') && text.chars().count() > WIDEST_FORMULA)
            .then(|| format!("{text} is too wide for a phone")),
        Piece::Term(words, _) => fault(words),
    })
}

#[test]
fn terms_are_defined_and_formulas_are_closed_and_fit_a_phone() {
    let faults = lines().into_iter().filter_map(|(file, id, line)| {
        fault(&line).map(|fault| format!("{}, {id}: {fault}", file.display()))
    });
    assert_eq!(Vec::from_iter(faults), [""; 0]);
}

#[test]
fn messages_that_are_shown_as_plain_text_have_no_marks() {
    for (file, id, line) in lines() {
        let is_heading = ["-title", "-summary", "-topic"].iter().any(|end| id.ends_with(end));
        if is_heading || !file.parent().is_some_and(|part| part.ends_with("lessons")) {
            let is_plain = pieces(&line).iter().all(|piece| matches!(piece, Piece::Words(_)));
            assert!(is_plain, "{}: {line}", file.display());
        }
    }
}

#[test]
fn only_a_lone_letter_is_a_variable() {
    let parts = Vec::from_iter(markup::split_at_variables("a·i + 2ab"));
    assert_eq!(parts, ["", "a", "·", "i", " + 2ab"]);
}
