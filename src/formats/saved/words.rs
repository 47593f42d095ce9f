//! How the file spells single values. A spelling that has been released never changes.

use serde::de::{DeserializeOwned, Error};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::club::series::Tiebreak;
use crate::model::ranking::Sharing;
use crate::model::{ByeKind, Colour, Measure, Outcome, Pace, Played, Points, Sex, Side, Title};
use crate::pairing::scheveningen::Style;
use crate::pairing::swiss::Method;
use crate::pairing::swiss::teams::{Colours, Preferences};
use crate::rng::Seed;
use crate::tournament::systems::Numbering;
use crate::tournament::systems::cup::{Decider, Extra};

/// A type of the library's that is stored as one of the names of a wire enum.
pub trait Spelled: Copy {
    type Name: Serialize + DeserializeOwned;

    fn name(self) -> Self::Name;

    fn named(name: Self::Name) -> Self;
}

/// Declares a wire enum, whose names serde derives, and the matches to it and from it. The matches
/// have no wildcard, so a value without a name does not compile. Without a list of values, each
/// variant stands for its namesake.
macro_rules! spelled {
    ($type:ident as $wire:ident in $case:literal: $($variant:ident),+) => {
        spelled!($type as $wire in $case { $($variant = [$type::$variant],)+ });
    };
    ($type:ident as $wire:ident in $case:literal {
        $($variant:ident $($name:literal)? = [$($value:tt)+],)+
    }) => {
        #[derive(Serialize, Deserialize)]
        #[serde(rename_all = $case)]
        pub enum $wire {
            $($(#[serde(rename = $name)])? $variant,)+
        }

        impl Spelled for $type {
            type Name = $wire;

            fn name(self) -> $wire {
                match self {
                    $($($value)+ => $wire::$variant,)+
                }
            }

            fn named(name: $wire) -> $type {
                match name {
                    $($wire::$variant => $($value)+,)+
                }
            }
        }
    };
}

spelled!(ByeKind as ByeName in "snake_case": Allocated, Full, Half, Absent, Rest);
spelled!(Colour as ColourName in "snake_case": White, Black);
spelled!(Decider as DeciderName in "snake_case": WhiteIsOut, Armageddon, SuddenDeath, Lot, None);
spelled!(Extra as ExtraName in "snake_case": None, ThirdPlace, SecondPlace, LosersBracket, LosersBracketAndReset);
spelled!(Measure as MeasureName in "snake_case": MatchPoints, GamePoints);
spelled!(Method as MethodName in "snake_case" {
    Dutch = [Method::Dutch],
    Lot = [Method::Lot],
    Keizer = [Method::Keizer],
    TeamsTypeA = [Method::Teams(Colours { preferences: Preferences::TypeA, uses_secondary: true })],
    TeamsTypeAOneScore = [Method::Teams(Colours { preferences: Preferences::TypeA, uses_secondary: false })],
    TeamsTypeB = [Method::Teams(Colours { preferences: Preferences::TypeB, uses_secondary: true })],
    TeamsTypeBOneScore = [Method::Teams(Colours { preferences: Preferences::TypeB, uses_secondary: false })],
    TeamsNoColours = [Method::Teams(Colours { preferences: Preferences::None, uses_secondary: true })],
    TeamsNoColoursOneScore = [Method::Teams(Colours { preferences: Preferences::None, uses_secondary: false })],
});
spelled!(Numbering as NumberingName in "snake_case": Lot, Rating, Hand);
spelled!(Pace as PaceName in "snake_case": Standard, Rapid, Blitz);
spelled!(Tiebreak as TiebreakName in "snake_case": FirstPlaces, AllResults, BestResult, GamePoints, Events, LastEvent);
spelled!(Sex as SexName in "snake_case": Female, Male);
spelled!(Sharing as SharingName in "snake_case": Equally, Hort, ByTiebreak);
spelled!(Side as SideName in "snake_case": First, Second);
spelled!(Style as StyleName in "snake_case": Fair, Simple);
spelled!(Title as TitleName in "UPPERCASE": Gm, Im, Wgm, Fm, Wim, Cm, Wfm, Wcm);
spelled!(Outcome as OutcomeName in "snake_case" {
    Pending "" = [Outcome::Pending],
    WhiteWins "1-0" = [Outcome::Rated(Played::WhiteWins)],
    BlackWins "0-1" = [Outcome::Rated(Played::BlackWins)],
    Draw "=" = [Outcome::Rated(Played::Draw)],
    HalfZero "=-0" = [Outcome::Rated(Played::HalfZero)],
    ZeroHalf "0-=" = [Outcome::Rated(Played::ZeroHalf)],
    ZeroZero "0-0" = [Outcome::Rated(Played::ZeroZero)],
    UnratedWhiteWins "1-0u" = [Outcome::Unrated(Played::WhiteWins)],
    UnratedBlackWins "0-1u" = [Outcome::Unrated(Played::BlackWins)],
    UnratedDraw "=u" = [Outcome::Unrated(Played::Draw)],
    UnratedHalfZero "=-0u" = [Outcome::Unrated(Played::HalfZero)],
    UnratedZeroHalf "0-=u" = [Outcome::Unrated(Played::ZeroHalf)],
    UnratedZeroZero "0-0u" = [Outcome::Unrated(Played::ZeroZero)],
    BlackForfeits "+-" = [Outcome::Forfeit { winner: Some(Colour::White) }],
    WhiteForfeits "-+" = [Outcome::Forfeit { winner: Some(Colour::Black) }],
    BothForfeit "--" = [Outcome::Forfeit { winner: None }],
});

/// A value that is stored as its name.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Word<T>(pub T);

impl<T: Spelled> Serialize for Word<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.0.name().serialize(serializer)
    }
}

impl<'de, T: Spelled> Deserialize<'de> for Word<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        T::Name::deserialize(deserializer).map(|name| Word(T::named(name)))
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
        let text = String::deserialize(deserializer)?;
        text.parse().map(Digits).map_err(|_| Error::custom(format!("{text:?} is not a seed")))
    }
}
