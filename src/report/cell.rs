//! One cell of a report. It knows what kind of figure it holds, and so how to write it.

use std::borrow::Cow;

use crate::elo::{ExpectedScore, RatingChange};
use crate::model::{Colour, PlayerId, Points, Rank, RoundIndex, Side, Title};
use crate::standings::prizes::Money;
use crate::standings::tiebreak::Value;
use crate::standings::{Line, Standings};
use crate::text::{Heading, Lang, isolated, words};
use crate::tournament::Tournament;
use crate::tournament::systems::swiss::keizer::Sixtieths;

/// A player, a team or a club.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Name {
    pub text: String,
    pub player: Option<PlayerId>,
    /// A word or two each, such as "withdrawn".
    pub marks: Vec<String>,
    pub title: Option<Title>,
    /// In a match of two teams, the team whose sign and colour the name wears.
    pub side: Option<Side>,
    /// What is said in small type after the name, such as the rating and the club. A spreadsheet
    /// gives each of these a column under its heading.
    pub facts: Vec<(Heading, Cell)>,
}

impl Name {
    /// The facts as one line: `No. 6 · 2105 · Hackney`.
    pub fn facts_line(&self, lang: Lang) -> String {
        let worded = |(heading, cell): &(Heading, Cell)| match (heading, cell) {
            (Heading::Number, _) => words::fact_number(lang, &cell.text(lang)),
            (_, &Cell::Points(points)) => words::fact_points(lang, points),
            _ => isolated(&cell.text(lang)).into_owned(),
        };
        Vec::from_iter(self.facts.iter().map(worded)).join(" · ")
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Cell {
    Empty,
    Text(String),
    Name(Name),
    Whole(i64),
    Place {
        /// A player who is struck by the 50% rule has none.
        rank: Option<Rank>,
        /// Whether the tie-breaks leave the player level with a neighbour.
        is_level: bool,
    },
    Points(Points),
    Keizer(Sixtieths),
    Tiebreak {
        /// The tie-break's position in [`Standings::tiebreaks`].
        index: usize,
        /// There is none where the tie-break does not apply.
        value: Option<Value>,
        /// Whether it is what separates the player from a neighbour.
        decides: bool,
    },
    RatingChange(RatingChange),
    ExpectedScore(ExpectedScore),
    Money(Money),
    /// A game in a square of rounds, as the player of the row sees it.
    Square {
        colour: Colour,
        round: RoundIndex,
        result: &'static str,
        /// Whether the game is in the round that the hall is playing.
        is_current: bool,
        /// Who scored, once the game counts in a match of two teams.
        scorer: Option<Scorer>,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scorer {
    Team(Side),
    Both,
    Neither,
}

const DOES_NOT_APPLY: &str = "–";

impl Cell {
    /// The cell as people write it, such as `5½` or `−4.9`, without its marks.
    pub fn text(&self, lang: Lang) -> Cow<'_, str> {
        match self {
            Cell::Empty => "".into(),
            Cell::Text(text) | Cell::Name(Name { text, .. }) => text.into(),
            Cell::Whole(number) => number.to_string().into(),
            &Cell::Place { rank, .. } => Line { rank, ..Line::default() }.label().into(),
            Cell::Points(points) => lang.decimal(points).into(),
            Cell::Keizer(score) => lang.decimal(score).into(),
            Cell::Tiebreak { value: Some(value), .. } => lang.decimal(value).into(),
            Cell::Tiebreak { value: None, .. } => DOES_NOT_APPLY.into(),
            Cell::RatingChange(change) => lang.decimal(change).into(),
            Cell::ExpectedScore(score) => lang.decimal(score).into(),
            Cell::Money(money) => lang.decimal(money).into(),
            &Cell::Square { colour, round, result, .. } => {
                format!("{}{} {result}", lang.round_short(round), lang.colour_letter(colour))
                    .trim_end()
                    .to_owned()
                    .into()
            }
        }
    }

    /// The cell as a spreadsheet's number, rounded as its text is. A shared place is its first.
    pub fn number(&self) -> Option<f64> {
        Some(match self {
            Cell::Empty | Cell::Text(_) | Cell::Name(_) | Cell::Square { .. } => return None,
            Cell::Whole(number) => *number as f64,
            Cell::Place { rank, .. } => rank.as_ref()?.number() as f64,
            Cell::Points(points) => points.to_f64(),
            Cell::Keizer(score) => score.rounded(),
            Cell::Tiebreak { value, .. } => value.as_ref()?.rounded(),
            Cell::RatingChange(change) => f64::from(change.tenths()) / 10.0,
            Cell::ExpectedScore(score) => f64::from(score.0) / 100.0,
            Cell::Money(money) => money.0 as f64 / 100.0,
        })
    }

    pub fn as_name(&self) -> Option<&Name> {
        if let Cell::Name(name) = self { Some(name) } else { None }
    }

    pub fn marks(&self) -> &[String] {
        if let Cell::Name(name) = self { &name.marks } else { &[] }
    }

    /// The player whom the cell names.
    pub fn player(&self) -> Option<PlayerId> {
        if let Cell::Name(name) = self { name.player } else { None }
    }

    /// A tie-break that gives places and separated nobody does not apply.
    pub fn tiebreak(standings: &Standings, index: usize, player: usize, decides: bool) -> Cell {
        let gives_place = standings.tiebreaks[index].code.gives_place();
        let value =
            standings.values[index][player].filter(|&value| !gives_place || value != Value::ZERO);
        Cell::Tiebreak { index, value, decides }
    }

    pub(super) fn count(number: usize) -> Cell {
        Cell::Whole(number as i64)
    }

    /// A place that is not marked as level with a neighbour's.
    pub(super) fn place(rank: Option<Rank>) -> Cell {
        Cell::Place { rank, is_level: false }
    }

    pub(super) fn rating_of(event: &Tournament, id: PlayerId) -> Cell {
        Cell::maybe(event.player(id).and_then(|player| event.rating(&player.profile)))
    }

    pub(crate) fn maybe(number: Option<impl Into<i64>>) -> Cell {
        number.map_or(Cell::Empty, |number| Cell::Whole(number.into()))
    }

    pub(super) fn name(text: &str) -> Cell {
        Cell::Name(Name { text: text.to_owned(), ..Name::default() })
    }

    pub(super) fn team(event: &Tournament, side: Side, lang: Lang) -> Cell {
        Cell::name(lang.team(event, side)).changed(|name| name.side = Some(side))
    }

    /// A player's name with the title, and in a match of two teams with the team's sign.
    pub(super) fn name_of(event: &Tournament, id: PlayerId) -> Cell {
        let player = event.player(id);
        Cell::Name(Name {
            text: event.name_of(id).to_owned(),
            player: Some(id),
            title: player.and_then(|player| player.profile.title),
            side: event.competitors().squads().and(player).map(|player| player.side),
            ..Name::default()
        })
    }

    /// Names the player's team, for a table that has no column for it.
    pub(super) fn with_team(self, event: &Tournament, lang: Lang) -> Cell {
        self.changed(|name| {
            let player = event.teams().and(name.player).and_then(|id| event.player(id));
            let team = name.side.map(|side| lang.team(event, side));
            let team = team.or(player.map(|player| player.profile.team_name()));
            name.facts.extend(team.map(|team| (Heading::Team, team.into())))
        })
    }

    pub(super) fn changed(mut self, change: impl FnOnce(&mut Name)) -> Cell {
        if let Cell::Name(name) = &mut self {
            change(name);
        }
        self
    }

    pub(super) fn marked(self, marks: impl IntoIterator<Item = impl Into<String>>) -> Cell {
        self.changed(|name| name.marks.extend(marks.into_iter().map(Into::into)))
    }
}

impl From<&str> for Cell {
    fn from(text: &str) -> Cell {
        text.to_owned().into()
    }
}

impl From<String> for Cell {
    fn from(text: String) -> Cell {
        if text.is_empty() { Cell::Empty } else { Cell::Text(text) }
    }
}
