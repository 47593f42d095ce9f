//! How the file spells single values. A spelling that has been released never changes.

use std::borrow::Cow;

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::model::{ByeKind, Colour, Outcome, Played, Points, Sex, Team, Title};
use crate::pairing::scheveningen::Style;
use crate::pairing::swiss::Method;
use crate::rng::Seed;
use crate::standings::prizes::Sharing;
use crate::tournament::systems::Numbering;
use crate::tournament::systems::cup::{Decider, Extra};

pub trait Spelled: Copy + PartialEq + 'static {
    const SPELLINGS: &[(Self, &str)];
}

impl Spelled for Outcome {
    const SPELLINGS: &[(Self, &str)] = &[
        (Outcome::WHITE_WINS, "1-0"),
        (Outcome::BLACK_WINS, "0-1"),
        (Outcome::DRAW, "="),
        (Outcome::Pending, ""),
        (Outcome::Forfeit { winner: Some(Colour::White) }, "+-"),
        (Outcome::Forfeit { winner: Some(Colour::Black) }, "-+"),
        (Outcome::Forfeit { winner: None }, "--"),
        (Outcome::Rated(Played::HalfZero), "=-0"),
        (Outcome::Rated(Played::ZeroHalf), "0-="),
        (Outcome::Rated(Played::ZeroZero), "0-0"),
        (Outcome::Unrated(Played::WhiteWins), "1-0u"),
        (Outcome::Unrated(Played::BlackWins), "0-1u"),
        (Outcome::Unrated(Played::Draw), "=u"),
        (Outcome::Unrated(Played::HalfZero), "=-0u"),
        (Outcome::Unrated(Played::ZeroHalf), "0-=u"),
        (Outcome::Unrated(Played::ZeroZero), "0-0u"),
    ];
}

impl Spelled for ByeKind {
    const SPELLINGS: &[(Self, &str)] = &[
        (ByeKind::Allocated, "allocated"),
        (ByeKind::Full, "full"),
        (ByeKind::Half, "half"),
        (ByeKind::Absent, "absent"),
        (ByeKind::Rest, "rest"),
    ];
}

impl Spelled for Numbering {
    const SPELLINGS: &[(Self, &str)] =
        &[(Numbering::Lot, "lot"), (Numbering::Rating, "rating"), (Numbering::Hand, "hand")];
}

impl Spelled for Style {
    const SPELLINGS: &[(Self, &str)] = &[(Style::Fair, "fair"), (Style::Simple, "simple")];
}

impl Spelled for Title {
    const SPELLINGS: &[(Self, &str)] = &Title::CODES;
}

impl Spelled for Decider {
    const SPELLINGS: &[(Self, &str)] = &[
        (Decider::WhiteIsOut, "white_is_out"),
        (Decider::Armageddon, "armageddon"),
        (Decider::SuddenDeath, "sudden_death"),
        (Decider::Lot, "lot"),
        (Decider::None, "none"),
    ];
}

impl Spelled for Extra {
    const SPELLINGS: &[(Self, &str)] = &[
        (Extra::None, "none"),
        (Extra::ThirdPlace, "third_place"),
        (Extra::SecondPlace, "second_place"),
    ];
}

impl Spelled for Sex {
    const SPELLINGS: &[(Self, &str)] = &[(Sex::Female, "female"), (Sex::Male, "male")];
}

impl Spelled for Sharing {
    const SPELLINGS: &[(Self, &str)] = &[
        (Sharing::Equally, "equally"),
        (Sharing::Hort, "hort"),
        (Sharing::ByTiebreak, "by_tiebreak"),
    ];
}

impl Spelled for Colour {
    const SPELLINGS: &[(Self, &str)] = &[(Colour::White, "white"), (Colour::Black, "black")];
}

impl Spelled for Method {
    const SPELLINGS: &[(Self, &str)] = &[(Method::Dutch, "dutch"), (Method::Lot, "lot")];
}

impl Spelled for Team {
    const SPELLINGS: &[(Self, &str)] = &[(Team::First, "first"), (Team::Second, "second")];
}

/// A value that is stored as its spelling.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Word<T>(pub T);

impl<T: Spelled> Serialize for Word<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let spelling = T::SPELLINGS.iter().find(|(value, _)| *value == self.0);
        serializer
            .serialize_str(spelling.ok_or_else(|| serde::ser::Error::custom("no spelling"))?.1)
    }
}

/// Borrows from the file unless the string holds an escape.
#[derive(Deserialize)]
struct Text<'a>(#[serde(borrow)] Cow<'a, str>);

impl<'de, T: Spelled> Deserialize<'de> for Word<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let Text(text) = Text::deserialize(deserializer)?;
        let value = T::SPELLINGS.iter().find(|(_, spelling)| *spelling == text);
        value
            .map(|(value, _)| Word(*value))
            .ok_or_else(|| Error::custom(format!("unknown value {text:?}")))
    }
}

/// Points, stored as a number with one decimal at most.
pub struct Decimal(pub Points);

impl Serialize for Decimal {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_f64(self.0.to_f64())
    }
}

impl<'de> Deserialize<'de> for Decimal {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let number = serde_json::Number::deserialize(deserializer)?.to_string();
        let points = Points::parse(&number).map(Decimal);
        points.ok_or_else(|| Error::custom(format!("{number} is not a number of points")))
    }
}

/// A seed, stored as a string of digits.
pub struct Digits(pub Seed);

impl Serialize for Digits {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(&self.0)
    }
}

impl<'de> Deserialize<'de> for Digits {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let Text(text) = Text::deserialize(deserializer)?;
        text.parse().map(Digits).map_err(|_| Error::custom(format!("{text:?} is not a seed")))
    }
}
