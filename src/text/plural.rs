//! Numbers with their nouns.

use super::Lang;
use crate::model::Points;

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

    /// In Russian every fraction takes the form for two: `5½ очка`.
    pub fn points(self, points: Points) -> String {
        let Noun(english, russian) = nouns::POINT;
        match usize::try_from(points.hundredths()) {
            Ok(hundredths) if hundredths % 100 == 0 => self.count(hundredths / 100, nouns::POINT),
            _ => {
                let noun = self.pick(english[usize::from(points > Points::ONE)], russian[1]);
                format!("{points}\u{a0}{noun}")
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn russian_has_four_forms() {
        let said = |tenths| Lang::Ru.points(Points::from_tenths(tenths)).replace('\u{a0}', " ");
        assert_eq!([10, 210, 1010].map(said), ["1 очко", "21 очко", "101 очко"]);
        assert_eq!([20, 220].map(said), ["2 очка", "22 очка"]);
        assert_eq!([0, 50, 110, 120].map(said), ["0 очков", "5 очков", "11 очков", "12 очков"]);
        assert_eq!([5, 55, 215].map(said), ["½ очка", "5½ очка", "21½ очка"]);
    }

    #[test]
    fn english_has_two() {
        let said = |n| Lang::En.count(n, nouns::GAME).replace('\u{a0}', " ");
        assert_eq!([0, 1, 21].map(said), ["0 games", "1 game", "21 games"]);
    }
}
