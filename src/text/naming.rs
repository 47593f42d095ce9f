//! What an event calls its rounds.

use crate::tournament::Tournament;
use crate::tournament::systems::{Bracket, Fixed, Shape};

#[derive(Clone, Copy)]
pub enum Naming<'a> {
    /// `Round 3`.
    Rounds,
    /// `Leg 2`.
    Legs,
    /// `Semi-finals · Game 2`.
    Sittings(Bracket<'a>),
}

impl Naming<'_> {
    pub fn of(event: &Tournament) -> Naming<'_> {
        match event.shape() {
            Shape::Fixed(Fixed::RoundRobin(_) | Fixed::Scheveningen(_))
            | Shape::RoundByRound(_)
            | Shape::Matches(_) => Naming::Rounds,
            Shape::Fixed(Fixed::TeamMatch(_)) => Naming::Legs,
            Shape::Bracket(bracket) => Naming::Sittings(bracket),
        }
    }
}
