use super::Lang;

/// Formats whichever of two texts, English then Russian, is in the given language.
#[doc(hidden)]
#[macro_export]
macro_rules! say {
    ($lang:expr, $en:literal, $ru:literal) => {
        match $lang {
            $crate::text::Lang::En => format!($en),
            $crate::text::Lang::Ru => format!($ru),
        }
    };
}

impl Lang {
    pub fn pick<T>(self, en: T, ru: T) -> T {
        if self == Lang::Ru { ru } else { en }
    }
}

/// English for one and for several; Russian for 1, for 2 and for 5.
#[derive(Clone, Copy, Debug)]
pub struct Noun(pub [&'static str; 2], pub [&'static str; 3]);

pub mod nouns {
    use super::Noun;

    pub const GAME: Noun = Noun(["game", "games"], ["партия", "партии", "партий"]);
    pub const PLAYER: Noun = Noun(["player", "players"], ["участник", "участника", "участников"]);
    /// As the object of a verb.
    pub const PLAYER_OBJECT: Noun =
        Noun(["player", "players"], ["участника", "участников", "участников"]);
    pub const POINT: Noun = Noun(["point", "points"], ["очко", "очка", "очков"]);
    pub const ROUND: Noun = Noun(["round", "rounds"], ["тур", "тура", "туров"]);
}

impl Lang {
    /// `21 games`, `21 партия`.
    pub fn count(self, n: usize, noun: Noun) -> String {
        let russian = match (n % 10, n % 100) {
            (_, 11..=14) => 2,
            (1, _) => 0,
            (2..=4, _) => 1,
            _ => 2,
        };
        format!("{n}\u{a0}{}", self.pick(noun.0[usize::from(n != 1)], noun.1[russian]))
    }

    pub fn times(self, n: usize) -> String {
        match n {
            2 => say!(self, "twice", "дважды"),
            _ => self.count(n, Noun(["time", "times"], ["раз", "раза", "раз"])),
        }
    }
}
