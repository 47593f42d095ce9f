//! Reads the source, and holds it to its layers: a module may use only those in the rows above its own.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use proc_macro2::{Delimiter, TokenStream, TokenTree};

type Layers = &'static [&'static [&'static str]];

const LIBRARY: Layers = &[
    &["rng", "sorting"],
    &["model", "matching", "latin"],
    &["pairing"],
    &["tournament"],
    &["elo", "insight"],
    &["standings"],
    &["congress"],
    &["club"],
    &["text", "game_grid"],
    &["report", "lab", "examples"],
    &["formats", "page_layout"],
    &["live"],
    &["store", "jobs"],
];

const APP: Layers = &[
    &["platform", "route", "binding"],
    &["text"],
    &["toast"],
    &["store"],
    &["widgets"],
    &["pages"],
    &["parts"],
];

/// What stands in `src` beside the library. These are crates of their own.
const SHELLS: [&str; 5] = ["app", "bin", "download", "main", "worker"];

/// The files whose readers must know Russian words, as people write them in lists and reports.
const RUSSIAN_DATA: [&str; 8] = [
    "formats/dates.rs",
    "formats/entry_list/field.rs",
    "formats/meaning/non_player.rs",
    "formats/pgn/parts.rs",
    "formats/rating_list/russian.rs",
    "formats/trf/settings.rs",
    "model/time_control.rs",
    "latin/code.rs",
];

/// A file's path within `src`, and its text.
type Source = (String, String);

type ModulePath = Vec<String>;

fn sources(folder: &Path, prefix: &str) -> Vec<Source> {
    let mut found = Vec::new();
    for entry in fs::read_dir(folder).unwrap().map(Result::unwrap) {
        let name = format!("{prefix}{}", entry.file_name().display());
        if entry.path().is_dir() {
            found.extend(sources(&entry.path(), &format!("{name}/")));
        } else if name.ends_with(".rs") {
            found.push((name, fs::read_to_string(entry.path()).unwrap()));
        }
    }
    found
}

fn all_sources() -> Vec<Source> {
    sources(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"), "")
}

fn module_of(file: &str) -> ModulePath {
    let parts = file.trim_end_matches(".rs").split('/');
    parts.filter(|&part| part != "mod" && file != "lib.rs").map(String::from).collect()
}

fn is_sign(token: &TokenTree, sign: char) -> bool {
    matches!(token, TokenTree::Punct(punct) if punct.as_char() == sign)
}

/// Follows the path that `tokens` begin with, starting at `base`. Each branch of a group is followed.
fn follow(tokens: &[TokenTree], mut base: ModulePath, found: &mut Vec<ModulePath>) {
    match tokens {
        [TokenTree::Ident(name), rest @ ..] => {
            match name.to_string().as_str() {
                "crate" => base.clear(),
                "super" => _ = base.pop(),
                "self" => {}
                name => base.push(name.into()),
            }
            match rest {
                [a, b, rest @ ..] if is_sign(a, ':') && is_sign(b, ':') => {
                    follow(rest, base, found)
                }
                _ => found.push(base),
            }
        }
        [TokenTree::Group(group), ..] if group.delimiter() == Delimiter::Brace => {
            for branch in Vec::from_iter(group.stream()).split(|token| is_sign(token, ',')) {
                follow(branch, base.clone(), found);
            }
        }
        [star, ..] if is_sign(star, '*') => found.push([base, vec!["*".into()]].concat()),
        _ => {}
    }
}

/// Finds every path that begins with `crate` or `super`, also inside macros.
fn paths(code: TokenStream, module: &[String], found: &mut Vec<ModulePath>) {
    let tokens = Vec::from_iter(code);
    for (index, token) in tokens.iter().enumerate() {
        match (&tokens[..index], token) {
            ([.., TokenTree::Ident(word), name], TokenTree::Group(body)) if word == "mod" => {
                paths(body.stream(), &[module, &[name.to_string()]].concat(), found)
            }
            (_, TokenTree::Group(group)) => paths(group.stream(), module, found),
            ([.., a, b], _) if is_sign(a, ':') && is_sign(b, ':') => {}
            (_, TokenTree::Ident(word)) if word == "crate" || word == "super" => {
                follow(&tokens[index..], module.to_vec(), found)
            }
            _ => {}
        }
    }
}

/// How the modules directly under `root` break their `layers`. The root's own file stands above
/// them all, so none may take anything from it.
fn faults(sources: &[Source], root: &[&str], layers: Layers) -> BTreeSet<String> {
    let root = Vec::from_iter(root.iter().map(|&name| String::from(name)));
    let top = |path: &[String]| path.strip_prefix(&root[..])?.first().cloned();
    let layer = |name: &str| layers.iter().position(|layer| layer.contains(&name));
    let mut faults = BTreeSet::new();
    for (file, text) in sources {
        let module = module_of(file);
        let Some(own) = top(&module) else { continue };
        let Some(own_layer) = layer(&own) else {
            faults.insert(format!("{own} is not in the table"));
            continue;
        };
        let mut found = Vec::new();
        paths(text.parse().unwrap(), &module, &mut found);
        for used in found.iter().filter_map(|path| top(path)) {
            if used != own && layer(&used).is_none_or(|layer| layer >= own_layer) {
                faults.insert(format!("{file} uses {used}"));
            }
        }
    }
    faults
}

/// A single letter is not a word: tables of letters and their widths may stand anywhere.
fn has_cyrillic_word(text: &str) -> bool {
    let mut words = text.split(|letter| !('\u{400}'..='\u{4ff}').contains(&letter));
    words.any(|word| word.chars().count() > 1)
}

#[test]
fn the_library_keeps_to_its_layers() {
    let mut library = all_sources();
    library.retain(|(file, _)| module_of(file).first().is_none_or(|top| !SHELLS.contains(&&**top)));
    assert_eq!(faults(&library, &[], LIBRARY), BTreeSet::new());
}

#[test]
fn the_app_keeps_to_its_layers() {
    assert_eq!(faults(&all_sources(), &["app"], APP), BTreeSet::new());
}

#[test]
fn every_module_in_the_tables_exists() {
    let modules = Vec::from_iter(all_sources().iter().map(|(file, _)| module_of(file).join("::")));
    for (root, layers) in [("", LIBRARY), ("app::", APP)] {
        for name in layers.concat() {
            assert!(modules.contains(&format!("{root}{name}")), "{root}{name}");
        }
    }
}

#[test]
fn a_use_against_the_layers_is_found_however_it_is_written() {
    let check = |file: &str, text: &str| {
        Vec::from_iter(faults(&[(file.into(), text.into())], &[], LIBRARY))
    };
    for wrong in [
        "use crate::report::Topic;",
        "use crate::{model::{Game, Round}, report::{self, Topic}};",
        "use super::super::report;",
        "use super::{Lang, super::report::Topic};",
        "fn f() { assert!(crate::report::is_empty()) }",
        "mod inner { use super::super::super::report; }",
    ] {
        assert_eq!(check("text/names.rs", wrong), ["text/names.rs uses report"], "{wrong}");
    }
    for right in [
        "use crate::model::report;",
        "use super::report;",
        "mod inner { use super::super::report; }",
        "/// [`crate::report`]\npub(crate) const A: &str = \"crate::report\";",
    ] {
        assert_eq!(check("text/names.rs", right), [""; 0], "{right}");
    }
    assert_eq!(check("text/mod.rs", "use super::game_grid;"), ["text/mod.rs uses game_grid"]);
    assert_eq!(check("elo.rs", "use crate::*;"), ["elo.rs uses *"]);
    assert_eq!(check("server/mod.rs", ""), ["server is not in the table"]);
}

#[test]
fn russian_stands_in_the_catalogues_and_in_the_data_of_readers_alone() {
    let russian = all_sources().into_iter().filter(|(_, text)| has_cyrillic_word(text));
    let files = BTreeSet::from_iter(russian.map(|(file, _)| file));
    assert_eq!(files, RUSSIAN_DATA.map(String::from).into());
}
