//! Joins the two sides of every game, and refuses them if they disagree.

use super::player::{Cell, PlayerLine};
use super::{Fault, TrfError};
use crate::model::{ByColour, ByeKind, Colour, Entry, Outcome, Played, Score};

/// From a starting number to the place in the starting order.
pub struct Places(Vec<Option<usize>>);

impl Places {
    pub fn of(lines: &[PlayerLine]) -> Result<Places, TrfError> {
        let highest = lines.iter().map(|line| line.participant.number).max().unwrap_or(0);
        let mut places = vec![None; highest + 1];
        for (place, PlayerLine { participant, .. }) in lines.iter().enumerate() {
            let number = participant.number;
            if let Some(other) = places[number].replace(place) {
                let other_line = lines[other].participant.line;
                return Err(Fault::NumberUsedTwice { number, other_line }.at(participant.line));
            }
        }
        Ok(Places(places))
    }

    pub fn find(&self, number: usize) -> Result<usize, Fault> {
        self.0.get(number).copied().flatten().ok_or(Fault::UnknownPlayer { number })
    }
}

/// Up to the last round with a game or the pairing's bye. Later cells only announce absences.
pub fn rounds_paired(lines: &[PlayerLine]) -> usize {
    let is_paired = |cell: &Cell| cell.opponent != 0 || cell.result == Some(b'U');
    let last = lines.iter().filter_map(|line| line.cells.iter().rposition(is_paired)).max();
    last.map_or(0, |round| round + 1)
}

/// Each player's entries for the first `rounds` rounds.
pub fn records(
    lines: &[PlayerLine],
    places: &Places,
    rounds: usize,
) -> Result<Vec<Vec<Entry>>, TrfError> {
    let mut records: Vec<Vec<Entry>> = lines.iter().map(|_| Vec::with_capacity(rounds)).collect();
    for round in 0..rounds {
        let odd_player = odd_player(lines, round)?;
        for (place, (line, record)) in lines.iter().zip(&mut records).enumerate() {
            let cell = line.cell(round);
            record.push(match cell.opponent {
                0 if odd_player == Some(place) => Entry::Bye(ByeKind::Allocated),
                0 => Entry::Bye(requested_bye(cell).unwrap_or(ByeKind::Absent)),
                _ => game(lines, places, place, round).map_err(|f| f.at(line.participant.line))?,
            });
        }
    }
    Ok(records)
}

/// None if the cell is blank.
pub fn requested_bye(cell: Cell) -> Option<ByeKind> {
    cell.result.map(|mark| match mark {
        b'F' | b'+' | b'1' => ByeKind::Full,
        b'H' | b'=' => ByeKind::Half,
        _ => ByeKind::Absent,
    })
}

impl PlayerLine {
    pub fn cell(&self, round: usize) -> Cell {
        self.cells.get(round).copied().unwrap_or_default()
    }
}

/// Who has the pairing's bye. Old files write it as a win against nobody.
fn odd_player(lines: &[PlayerLine], round: usize) -> Result<Option<usize>, TrfError> {
    let marked = |mark: u8| {
        let has_mark = |cell: Cell| cell.opponent == 0 && cell.result == Some(mark);
        Vec::from_iter((0..lines.len()).filter(|&place| has_mark(lines[place].cell(round))))
    };
    match marked(b'U')[..] {
        [] => Ok(<[usize; 1]>::try_from(marked(b'+')).ok().map(|[only]| only)),
        [only] => Ok(Some(only)),
        [first, second, ..] => {
            let [other_line, line] = [first, second].map(|place| lines[place].participant.line);
            Err(Fault::SecondBye { round: round + 1, other_line }.at(line))
        }
    }
}

fn game(lines: &[PlayerLine], places: &Places, place: usize, round: usize) -> Result<Entry, Fault> {
    let own = lines[place].cell(round);
    let opponent = places.find(own.opponent.into())?;
    let other = lines[opponent].cell(round);
    let (round, other_line) = (round + 1, lines[opponent].participant.line);
    if opponent == place {
        return Err(Fault::OwnOpponent { round });
    }
    if usize::from(other.opponent) != lines[place].participant.number {
        return Err(Fault::OpponentsDisagree { round, other_line });
    }
    let outcome =
        outcome(own.result, other.result).ok_or(Fault::ResultsDisagree { round, other_line })?;
    let colour = match (own.colour, other.colour) {
        (Some(own), Some(other)) if own != other => own,
        // The colours of a forfeit count for nothing, and some programs leave them out.
        (None, None) if matches!(outcome, Outcome::Forfeit { .. }) => {
            Colour::BOTH[usize::from(place > opponent)]
        }
        _ => return Err(Fault::ColoursDisagree { round, other_line }),
    };
    Ok(Entry::Game { opponent, colour, outcome: outcome.seen_by(colour) })
}

fn outcome(white: Option<u8>, black: Option<u8>) -> Option<Outcome> {
    let score = |mark: u8| match mark {
        b'1' | b'W' => Some(Score::Win),
        b'=' | b'D' => Some(Score::Draw),
        b'0' | b'L' => Some(Score::Loss),
        _ => None,
    };
    Some(match (white.unwrap_or(b'*'), black.unwrap_or(b'*')) {
        (b'*' | b'Z', b'*' | b'Z') => Outcome::Pending,
        (b'+', b'-') => Outcome::Forfeit { winner: Some(Colour::White) },
        (b'-', b'+') => Outcome::Forfeit { winner: Some(Colour::Black) },
        (b'-', b'-') => Outcome::Forfeit { winner: None },
        (white, black) => {
            let played =
                Played::from_scores(ByColour { white: score(white)?, black: score(black)? })?;
            let is_unrated = white.is_ascii_alphabetic() || black.is_ascii_alphabetic();
            if is_unrated { Outcome::Unrated(played) } else { Outcome::Rated(played) }
        }
    })
}
