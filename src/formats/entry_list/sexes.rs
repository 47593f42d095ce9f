//! A column of sexes, whose letters mean different things in different languages.

use super::rows::Row;
use super::{Column, field, heading, vocabulary};
use crate::model::Sex;
use crate::model::spelling::words;

#[derive(Clone, Copy)]
pub enum Sexes {
    /// M is a man.
    Usual,
    /// M is a woman (mujer, mulher), and H or V a man (hombre, homem, varón).
    Iberian,
}

impl Sexes {
    pub fn of(head: Option<&Row>, body: &[Row], columns: &[Column]) -> Sexes {
        let Some(index) = columns.iter().position(|&column| column == Column::Sex) else {
            return Sexes::Usual;
        };
        let has = |letter| body.iter().any(|row| row.cell(index).eq_ignore_ascii_case(letter));
        // In Dutch, V is a woman.
        let is_spanish = head.is_some_and(|head| heading::is_in_language(head.cell(index), "es"));
        let has_other_man = has("h") || (is_spanish && has("v"));
        if has_other_man && !has("f") && !has("w") { Sexes::Iberian } else { Sexes::Usual }
    }

    pub fn read(self, cell: &str) -> Option<Sex> {
        let [word] = &words(cell)[..] else { return None };
        match (self, word.as_str()) {
            (Sexes::Iberian, "m") => Some(Sex::Female),
            (Sexes::Iberian, "v") => Some(Sex::Male),
            _ => field::sex(cell.trim_end_matches('.'))
                .or(vocabulary::means(word, "female").then_some(Sex::Female))
                .or(vocabulary::means(word, "male").then_some(Sex::Male)),
        }
    }
}
