//! Joins the two sides of every game, and refuses them if they disagree.

use super::player::{PlayerLine, RoundColumns};
use super::{Fault, Mend, Mends, TrfError};
use crate::model::{ByColour, ByeKind, Colour, Entry, Outcome, Played, Score};

/// Gives each starting number's index in the starting order.
pub struct Indexes(Vec<Option<usize>>);

impl Indexes {
    pub fn of(lines: &[PlayerLine]) -> Result<Indexes, TrfError> {
        let highest = lines.iter().map(|line| line.participant.number).max().unwrap_or(0);
        let mut indexes = vec![None; highest + 1];
        for (index, PlayerLine { participant, .. }) in lines.iter().enumerate() {
            let number = participant.number;
            if let Some(other) = indexes[number].replace(index) {
                let other_line = lines[other].participant.line;
                return Err(Fault::NumberUsedTwice { number, other_line }.at(participant.line));
            }
        }
        Ok(Indexes(indexes))
    }

    pub fn find(&self, number: usize) -> Result<usize, Fault> {
        self.0.get(number).copied().flatten().ok_or(Fault::UnknownPlayer { number })
    }
}

/// Counts the rounds up to the last that has a game, or the pairing's bye and nobody left to pair.
/// Later cells only announce byes.
pub fn rounds_paired(lines: &[PlayerLine]) -> usize {
    let is_paired = |&round: &usize| {
        let cells = || lines.iter().map(move |line| line.cell(round));
        cells().any(|cell| cell.opponent != 0)
            || (cells().any(|cell| cell.result == Some(b'U'))
                && cells().all(|cell| cell.result.is_some()))
    };
    let longest = lines.iter().map(|line| line.cells.len()).max().unwrap_or(0);
    (0..longest).rfind(is_paired).map_or(0, |round| round + 1)
}

/// Each player's entries for the first `rounds` rounds. In a league, a whole team has the bye.
pub fn records(
    lines: &[PlayerLine],
    indexes: &Indexes,
    rounds: usize,
    is_league: bool,
    mends: &mut Mends,
) -> Result<Vec<Vec<Entry>>, TrfError> {
    let has_noir = |line: &&PlayerLine| line.cells.iter().any(|cell| cell.colour == Some(b'N'));
    let french = lines
        .iter()
        .find(has_noir)
        .inspect(|line| mends.add(Mend::FrenchColours, line.participant.line));
    let mut joiner =
        Joiner { lines, indexes, white: if french.is_some() { b"WB" } else { b"W" }, mends };
    let mut records: Vec<Vec<Entry>> = lines.iter().map(|_| Vec::with_capacity(rounds)).collect();
    for round in 0..rounds {
        let odd_players = odd_players(lines, round);
        if let (Some(&second), false) = (odd_players.get(1), is_league) {
            joiner.mends.add(Mend::SecondBye, lines[second].participant.line);
        }
        for (index, (line, record)) in lines.iter().zip(&mut records).enumerate() {
            let cell = line.cell(round);
            record.push(match cell.opponent {
                0 if odd_players.binary_search(&index).is_ok() => Entry::Bye(ByeKind::Allocated),
                0 => Entry::Bye(requested_bye(cell).unwrap_or(ByeKind::Absent)),
                _ => joiner.game(index, round).map_err(|f| f.at(line.participant.line))?,
            });
        }
    }
    Ok(records)
}

/// The bye that a cell without an opponent stands for, unless the cell is blank.
pub fn requested_bye(cell: RoundColumns) -> Option<ByeKind> {
    cell.result.map(|mark| match mark {
        b'U' => ByeKind::Allocated,
        b'F' | b'+' | b'1' => ByeKind::Full,
        b'H' | b'=' => ByeKind::Half,
        _ => ByeKind::Absent,
    })
}

impl PlayerLine {
    pub fn cell(&self, round: usize) -> RoundColumns {
        self.cells.get(round).copied().unwrap_or_default()
    }
}

/// Who has the pairing's bye. Old files write it as a win against nobody.
fn odd_players(lines: &[PlayerLine], round: usize) -> Vec<usize> {
    let marked = |mark: u8| {
        let has_mark = |cell: RoundColumns| cell.opponent == 0 && cell.result == Some(mark);
        Vec::from_iter((0..lines.len()).filter(|&index| has_mark(lines[index].cell(round))))
    };
    let allocated = marked(b'U');
    if allocated.is_empty() {
        Some(marked(b'+')).filter(|only| only.len() == 1).unwrap_or_default()
    } else {
        allocated
    }
}

struct Joiner<'a> {
    lines: &'a [PlayerLine],
    indexes: &'a Indexes,
    /// The letters that mean White.
    white: &'static [u8],
    mends: &'a mut Mends,
}

impl Joiner<'_> {
    fn game(&mut self, index: usize, round: usize) -> Result<Entry, Fault> {
        let (own, line) = (self.lines[index].cell(round), self.lines[index].participant.line);
        let opponent = self.indexes.find(own.opponent.into())?;
        let other = self.lines[opponent].cell(round);
        let (round, other_line) = (round + 1, self.lines[opponent].participant.line);
        if opponent == index {
            return Err(Fault::OwnOpponent { round });
        }
        if usize::from(other.opponent) != self.lines[index].participant.number {
            return Err(Fault::OpponentsDisagree { round, other_line });
        }
        let outcome = match outcome(own.result, other.result) {
            Some(outcome) => outcome,
            None => {
                self.mends.add(Mend::OneSidedForfeit, line);
                one_sided(own.result, other.result)
                    .ok_or(Fault::ResultsDisagree { round, other_line })?
            }
        };
        let colour = |cell: RoundColumns| {
            cell.colour
                .filter(|&mark| mark != b'-')
                .map(|mark| Colour::BOTH[usize::from(!self.white.contains(&mark))])
        };
        let colour = match (colour(own), colour(other)) {
            (Some(own), Some(other)) if own != other => own,
            // The colours of a forfeit count for nothing, and some programs leave them out.
            (own, other) if own == other && matches!(outcome, Outcome::Forfeit { .. }) => {
                Colour::BOTH[usize::from(index > opponent)]
            }
            (Some(_), Some(_)) => return Err(Fault::ColoursDisagree { round, other_line }),
            (Some(own), None) => own,
            (None, other) => {
                self.mends.add(Mend::NoColour, line);
                other.map_or(Colour::BOTH[(round + usize::from(index > opponent)) % 2], |other| {
                    !other
                })
            }
        };
        Ok(Entry::Game { opponent, colour, outcome: outcome.seen_by(colour) })
    }
}

/// One side is marked as a forfeit, and the other says the same in other signs or says nothing.
fn one_sided(white: Option<u8>, black: Option<u8>) -> Option<Outcome> {
    let is_won = |own, other| {
        matches!((own, other), (Some(b'+'), None | Some(b'0' | b'Z')) | (Some(b'1'), Some(b'-')))
    };
    let winner = [is_won(white, black), is_won(black, white)].iter().position(|&is_won| is_won);
    let is_void = matches!((white, black), (Some(b'-'), Some(b'0')) | (Some(b'0'), Some(b'-')));
    (winner.is_some() || is_void)
        .then(|| Outcome::Forfeit { winner: winner.map(|side| Colour::BOTH[side]) })
}

fn outcome(white: Option<u8>, black: Option<u8>) -> Option<Outcome> {
    let score = |mark: u8| match mark {
        b'1' | b'W' => Some(Score::Win),
        b'=' | b'D' => Some(Score::Draw),
        b'0' | b'L' => Some(Score::Loss),
        _ => None,
    };
    Some(match (white.unwrap_or(b'*'), black.unwrap_or(b'*')) {
        (b'*' | b'Z' | b'?', b'*' | b'Z' | b'?') => Outcome::Pending,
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
