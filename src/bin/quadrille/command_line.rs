//! Reads the command line with clap, and keeps the promises that clap alone would not.
//!
//! An option may stand anywhere, even before its command. Of a repeated option only the last is
//! read. `--help` and `--version` are answered even beside words that the command does not take.
//! A mistake is told in one line.

use std::collections::{BTreeMap, VecDeque};
use std::error::Error;
use std::ffi::OsString;

use clap::error::{ContextKind, ContextValue, ErrorKind};
use clap::{Command, Parser};

use crate::failure::Failure;

const HELP: &str = "--help";
const VERSION: &str = "--version";

/// A message calls an operand by the phrase, where clap would call it by the name.
const OPERANDS: [(&str, &str); 9] = [
    ("<TEAMS>", "the number of teams"),
    ("<PLAYERS>", "the number of players"),
    ("<SIZE>", "the size of a team"),
    ("<ORDER>", "the order"),
    ("<FILE>", "the file"),
    ("<OUT>", "the file to write"),
    ("<A>", "a starting number"),
    ("<SHELL>", "the shell"),
    ("latin", "pair, set or count"),
];

pub enum Reading<T> {
    Request(T),
    /// The help or the version was asked for, and this is its text.
    Answer(String),
}

pub fn read<T: Parser>(words: Vec<OsString>) -> Result<Reading<T>, Failure> {
    let root = T::command();
    match T::try_parse_from(Words::sort(&root, words)?.in_order(&root)?) {
        Ok(request) => Ok(Reading::Request(request)),
        Err(error) if error.use_stderr() => Err(Failure::Usage(mistake(&error))),
        Err(answer) => Ok(Reading::Answer(answer.to_string())),
    }
}

#[derive(Default)]
struct Words {
    /// The names of the command come first, and then what it works on.
    operands: VecDeque<OsString>,
    /// Each option is one word, such as `--round=3`, and is kept under its name.
    options: BTreeMap<String, OsString>,
}

impl Words {
    fn sort(root: &Command, words: Vec<OsString>) -> Result<Words, Failure> {
        let (mut sorted, mut words) = (Words::default(), words.into_iter());
        while let Some(word) = words.next() {
            let text = word.to_string_lossy().into_owned();
            if text == "--" {
                sorted.operands.extend(words.by_ref());
            } else if text.starts_with("--") {
                sorted.add_long(root, word, &mut words)?;
            } else if text.starts_with('-') && text != "-" {
                text.chars().skip(1).try_for_each(|letter| sorted.add_short(letter))?;
            } else {
                sorted.operands.push_back(word);
            }
        }
        Ok(sorted)
    }

    /// An option that needs a value and has no `=` takes the next word, whatever that is.
    fn add_long(
        &mut self,
        root: &Command,
        mut word: OsString,
        rest: &mut impl Iterator<Item = OsString>,
    ) -> Result<(), Failure> {
        let mut name = word.to_string_lossy().into_owned();
        if takes_value(root, &name) {
            let missing = || Failure::Usage(format!("missing argument for option '{name}'"));
            word.push("=");
            word.push(rest.next().ok_or_else(missing)?);
        } else if let Some(end) = name.find('=').filter(|&end| takes_value(root, &name[..end])) {
            name.truncate(end);
        }
        self.options.insert(name, word);
        Ok(())
    }

    fn add_short(&mut self, letter: char) -> Result<(), Failure> {
        let long = match letter {
            'h' => HELP,
            'V' => VERSION,
            _ => return Err(Failure::Usage(format!("invalid option '-{letter}'"))),
        };
        self.options.insert(long.to_owned(), long.into());
        Ok(())
    }

    /// Returns the words as clap expects them: the command, its options, and then its operands.
    fn in_order(mut self, root: &Command) -> Result<Vec<OsString>, Failure> {
        let (mut command, mut names) = (root, vec![root.get_name()]);
        while let Some(inner) = self.operands.front().and_then(|word| command.find_subcommand(word))
        {
            self.operands.pop_front();
            names.push(inner.get_name());
            command = inner;
        }
        if self.options.contains_key(HELP) {
            return Ok(names.into_iter().chain([HELP]).map(OsString::from).collect());
        }
        if self.options.contains_key(VERSION) {
            return Ok(vec![root.get_name().into(), VERSION.into()]);
        }
        if command.has_subcommands() {
            return Err(Failure::Usage(no_command(&names[1..], self.operands.front())));
        }
        let options = self.options.into_values().chain(["--".into()]);
        Ok(names.into_iter().map(OsString::from).chain(options).chain(self.operands).collect())
    }
}

/// Tells whether a value follows an option, such as `--round`, in any command that has it.
fn takes_value(command: &Command, option: &str) -> bool {
    let mut with_values = command.get_arguments().filter(|own| own.get_action().takes_values());
    with_values.any(|own| own.get_long().is_some_and(|long| option == format!("--{long}")))
        || command.get_subcommands().any(|inner| takes_value(inner, option))
}

fn no_command(outer: &[&str], given: Option<&OsString>) -> String {
    let outer = outer.join(" ");
    match given {
        Some(word) => {
            format!("there is no command '{}'", format!("{outer} {}", word.display()).trim_start())
        }
        None if outer.is_empty() => "a command is missing".to_owned(),
        None => format!("{} is missing", called(&outer)),
    }
}

fn called(operand: &str) -> &str {
    OPERANDS.iter().find(|(name, _)| *name == operand).map_or(operand, |(_, phrase)| phrase)
}

/// Words an error as every release has done, in place of clap's paragraphs.
fn mistake(error: &clap::Error) -> String {
    let context = |kind| match error.get(kind) {
        Some(ContextValue::Strings(all)) if kind == ContextKind::InvalidArg => all[0].clone(),
        other => other.map(ToString::to_string).unwrap_or_default(),
    };
    let (argument, value) = (context(ContextKind::InvalidArg), context(ContextKind::InvalidValue));
    // clap writes an option with its value's name, as in `--round <N>`.
    let name = called(argument.split(' ').next().unwrap_or_default());
    let known = context(ContextKind::ValidValue);
    match error.kind() {
        ErrorKind::UnknownArgument => format!("this command does not take '{argument}'"),
        ErrorKind::MissingRequiredArgument => format!("{name} is missing"),
        ErrorKind::InvalidValue => format!("{name} must be one of {known}, not '{value}'"),
        ErrorKind::TooManyValues => format!("unexpected argument for option '{name}': {value:?}"),
        other => error.source().map_or(other.to_string(), ToString::to_string),
    }
}
