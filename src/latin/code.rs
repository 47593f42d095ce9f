//! An error-correcting code. A letter is a cell of an 8 × 8 board, sent as its row, its column
//! and its symbols in one or two orthogonal squares. Any two of these digits decide the cell, so
//! words of three differ in two places, and words of four in three.

use super::orthogonal;

pub const BASE: usize = 8;

const ALPHABET: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZАБВГДЕЁЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯ .,!?";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reading {
    Sound(char),
    /// One letter's word differs at `index` alone.
    Mended {
        letter: char,
        index: usize,
    },
    Spoilt,
}

pub struct Code(Vec<(char, Vec<usize>)>);

impl Code {
    /// `squares` is 0, 1 or 2.
    pub fn new(squares: usize) -> Code {
        let pair = orthogonal::pair(BASE).expect("order 8 has a pair");
        let word = |spot @ (row, column)| {
            [row, column, pair[0].at(spot), pair[1].at(spot)][..2 + squares].to_vec()
        };
        Code(ALPHABET.chars().zip(pair[0].spots().map(word)).collect())
    }

    /// Fails with the first character that the alphabet lacks.
    pub fn encode(&self, message: &str) -> Result<Vec<Vec<usize>>, char> {
        let word = |letter| self.0.iter().find(|(known, _)| *known == letter).ok_or(letter);
        message.to_uppercase().chars().map(|letter| Ok(word(letter)?.1.clone())).collect()
    }

    pub fn read(&self, received: &[usize]) -> Reading {
        let mut near = Vec::new();
        for &(letter, ref word) in &self.0 {
            let mut wrong = (0..word.len()).filter(|&index| word[index] != received[index]);
            match (wrong.next(), wrong.next()) {
                (None, _) => return Reading::Sound(letter),
                (Some(index), None) => near.push(Reading::Mended { letter, index }),
                _ => {}
            }
        }
        if let [only] = near[..] { only } else { Reading::Spoilt }
    }
}
