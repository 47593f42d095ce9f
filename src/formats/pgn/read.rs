//! From text to the tags of each game.

use super::MAX_GAMES;
use crate::formats::dates::Written;
use crate::formats::encoding::is_control;
use crate::formats::entry_list::field;
use crate::model::{ByColour, Colour, Date, Outcome, Played, Profile};
use crate::tournament::MAX_NAME;

/// Lines are counted from 1.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PgnError {
    BrokenTag { line: usize },
    NotText { line: usize },
    UnclosedComment { line: usize },
    NoPlayer { line: usize },
    OwnOpponent { line: usize },
    UnknownResult { line: usize, found: String },
    TooManyGames,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Header {
    pub line: usize,
    pub event: String,
    pub site: String,
    pub date: Option<Date>,
    /// The numbers of the tag: `3.1` is round 3, and in it board 1 or a tie's first game.
    pub round: Vec<usize>,
    /// A name that is not known is empty.
    pub players: ByColour<Profile>,
    /// The main line without numbers and marks. A space follows each move.
    pub(super) moves: String,
    /// How many variations are open.
    depth: usize,
    has_ended: bool,
    /// The result is unknown until the tag or the end of the moves gives it.
    result: Option<Outcome>,
    /// The moves end in another result than the tag gives.
    pub is_disputed: bool,
    is_forfeit: bool,
    is_double_forfeit: bool,
    /// The text of Quadrille's own tags.
    pub(super) outline: String,
    seen: Vec<String>,
}

impl Header {
    pub fn outcome(&self) -> Outcome {
        match self.result.unwrap_or_default() {
            Outcome::Pending if self.is_double_forfeit => Outcome::Forfeit { winner: None },
            Outcome::WHITE_WINS if self.is_forfeit => {
                Outcome::Forfeit { winner: Some(Colour::White) }
            }
            Outcome::BLACK_WINS if self.is_forfeit => {
                Outcome::Forfeit { winner: Some(Colour::Black) }
            }
            Outcome::Rated(Played::ZeroZero) if self.is_forfeit => {
                Outcome::Forfeit { winner: None }
            }
            outcome => outcome,
        }
    }

    fn set(&mut self, line: usize, key: &str, value: &str) -> Result<(), PgnError> {
        let text = if value == "?" {
            String::new()
        } else {
            String::from_iter(field::tidy(value).chars().take(MAX_NAME))
        };
        let side = [("white", Colour::White), ("black", Colour::Black)]
            .into_iter()
            .find_map(|(word, colour)| Some((key.strip_prefix(word)?, colour)));
        match (key, side) {
            ("event", _) => self.event = text,
            ("site", _) => self.site = text,
            ("date", _) => self.date = Written::parse(&text).and_then(|date| date.date(None)),
            ("round", _) => {
                self.round = text
                    .split(|c: char| !c.is_ascii_digit())
                    .filter_map(|number| number.parse().ok())
                    .collect()
            }
            ("result", _) => {
                self.result = Some(result(&text).ok_or(PgnError::UnknownResult {
                    line,
                    found: text.chars().take(20).collect(),
                })?)
            }
            ("termination", _) if text.eq_ignore_ascii_case("double forfeit") => {
                (self.is_forfeit, self.is_double_forfeit) = (true, true)
            }
            _ if key.starts_with("quadrille") => self.outline += value,
            ("termination", _) => {
                self.is_forfeit = matches!(&*text.to_lowercase(), "unplayed" | "forfeit")
            }
            (_, Some(("", _))) if is_unknown(&text) => {}
            (_, Some(("", colour))) => self.players[colour].name = text,
            (_, Some(("elo", colour))) => self.players[colour].rating = field::rating(&text),
            (_, Some(("title", colour))) => self.players[colour].title = field::title(&text),
            (_, Some(("fideid", colour))) => self.players[colour].fide_id = field::fide_id(&text),
            (_, Some(("team", colour))) => self.players[colour].club = text,
            _ => {}
        }
        Ok(())
    }

    fn add_moves(&mut self, text: &str) {
        for piece in text.split_inclusive(['(', ')']) {
            if self.depth == 0 {
                piece
                    .trim_end_matches(['(', ')'])
                    .split_whitespace()
                    .for_each(|word| self.add(word));
            }
            self.depth += usize::from(piece.ends_with('('));
            self.depth = self.depth.saturating_sub(usize::from(piece.ends_with(')')));
        }
    }

    fn add(&mut self, word: &str) {
        self.has_ended |= ["1-0", "0-1", "1/2-1/2", "*"].contains(&word);
        let word = word.rsplit('.').next().unwrap_or(word);
        let is_move = word.starts_with(char::is_alphabetic) || word.starts_with("0-0");
        if is_move && !self.has_ended {
            let letters = word.chars().filter(|&letter| letter.is_alphanumeric() && letter != 'x');
            self.moves.extend(letters.map(|letter| if letter == '0' { 'O' } else { letter }));
            self.moves.push(' ');
        }
    }
}

/// A longer run of question marks is a name in letters that some program could not write.
fn is_unknown(name: &str) -> bool {
    name.chars().all(|sign| "?,. ".contains(sign)) && name.matches('?').count() <= 3
}

fn result(text: &str) -> Option<Outcome> {
    let text = text
        .replace(['–', '—', ':'], "-")
        .replace(' ', "")
        .replace("1/2", "=")
        .replace("0.5", "=")
        .replace('½', "=");
    let forfeit = |winner| Outcome::Forfeit { winner };
    Some(match &*text.to_uppercase() {
        "" | "*" => Outcome::Pending,
        "1-0" => Outcome::WHITE_WINS,
        "0-1" => Outcome::BLACK_WINS,
        "=-=" | "=" => Outcome::DRAW,
        "=-0" => Outcome::Rated(Played::HalfZero),
        "0-=" => Outcome::Rated(Played::ZeroHalf),
        "0-0" => Outcome::Rated(Played::ZeroZero),
        "+/-" | "+-" | "+--" | "1-0FF" | "1F-0F" => forfeit(Some(Colour::White)),
        "-/+" | "-+" | "--+" | "0-1FF" | "0F-1F" => forfeit(Some(Colour::Black)),
        "-/-" | "--" | "---" | "0F-0F" => forfeit(None),
        _ => return None,
    })
}

pub fn is_pgn(text: &str) -> bool {
    let mut lines =
        text.split(['\n', '\r']).map(str::trim_start).filter(|line| !line.is_empty()).take(60);
    lines.any(|line| {
        ["[Event \"", "[White \"", "[Round \"", "[Result \""]
            .iter()
            .any(|tag| line.starts_with(tag))
    })
}

/// A tag's name and value, and the rest of the line. Real files leave quotes in names unescaped, so
/// a value ends only at a quote before a bracket.
fn tag(text: &str) -> Option<(&str, String, &str)> {
    let (key, rest) = text.split_once('"')?;
    let (mut value, mut letters) = (String::new(), rest.char_indices());
    while let Some((at, letter)) = letters.next() {
        let after = &rest[at + letter.len_utf8()..];
        match letter {
            '"' if let Some(rest) = after.trim_start().strip_prefix(']') => {
                return Some((key.trim(), value, rest));
            }
            '\\' if after.starts_with(['"', '\\']) && after.trim_end() != "\"]" => {
                value.extend(letters.next().map(|(_, letter)| letter))
            }
            _ => value.push(letter),
        }
    }
    None
}

fn begin(games: &mut Vec<Header>, line: usize) -> Result<(), PgnError> {
    games.last_mut().into_iter().for_each(|game| game.seen = Vec::new());
    games.push(Header { line, ..Header::default() });
    if games.len() > MAX_GAMES { Err(PgnError::TooManyGames) } else { Ok(()) }
}

pub fn read(text: &str) -> Result<Vec<Header>, PgnError> {
    let mut games: Vec<Header> = Vec::new();
    let (mut comment, mut has_moves) = (None, true);
    let lines = text.lines().flat_map(|line| line.trim_end_matches('\r').split('\r'));
    for (line, mut rest) in (1..).zip(lines).filter(|(_, text)| !text.starts_with('%')) {
        loop {
            // Files joined end to end keep their byte-order marks.
            rest = rest.trim_start_matches(|c: char| c.is_whitespace() || c == '\u{feff}');
            if let Some(opened) = comment {
                if rest.starts_with("[Event \"") {
                    return Err(PgnError::UnclosedComment { line: opened });
                }
                let Some((_, after)) = rest.split_once('}') else { break };
                (comment, rest) = (None, after);
            } else if let Some(after) = rest.strip_prefix('[') {
                let (key, value, after) = tag(after).ok_or(PgnError::BrokenTag { line })?;
                if value.contains(is_control) {
                    return Err(PgnError::NotText { line });
                }
                let key = key.to_ascii_lowercase();
                if has_moves || games.last().is_none_or(|game| game.seen.contains(&key)) {
                    begin(&mut games, line)?;
                }
                let game = games.last_mut().expect("a game was just begun");
                game.set(line, &key, &value)?;
                game.seen
                    .extend(["event", "round", "white", "black"].contains(&&*key).then_some(key));
                (has_moves, rest) = (false, after);
            } else {
                let (moves, after) = rest.split_at(rest.find(['{', ';']).unwrap_or(rest.len()));
                if moves.contains(is_control) {
                    return Err(PgnError::NotText { line });
                }
                has_moves |= !moves.is_empty();
                // Moves that begin anew are a game that has lost its tags.
                if moves.starts_with("1.") && games.last().is_none_or(|game| game.has_ended) {
                    begin(&mut games, line)?;
                }
                games.last_mut().into_iter().for_each(|game| game.add_moves(moves));
                let end = moves
                    .split_whitespace()
                    .next_back()
                    .filter(|end| ["1-0", "0-1", "1/2-1/2"].contains(end));
                if let (Some(game), Some(end)) = (games.last_mut(), end) {
                    game.result =
                        game.result.filter(|&stated| stated != Outcome::Pending).or(result(end));
                    game.is_disputed = game
                        .result
                        .is_some_and(|own| own.played().is_some() && Some(own) != result(end));
                }
                let Some(after) = after.strip_prefix('{') else { break };
                (comment, rest) = (Some(line), after);
            }
        }
    }
    // A database may end in an empty game.
    games.retain(|game| game.players != ByColour::default() || game.outcome() != Outcome::Pending);
    let is_named =
        |game: &Header| Colour::BOTH.iter().all(|&side| !game.players[side].name.is_empty());
    match (comment, games.first()) {
        (Some(line), _) => Err(PgnError::UnclosedComment { line }),
        (_, Some(first)) if !games.iter().any(is_named) => {
            Err(PgnError::NoPlayer { line: first.line })
        }
        _ => Ok(games),
    }
}
