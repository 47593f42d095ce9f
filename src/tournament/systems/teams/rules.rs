//! The settings of a team event. The schedule and the match points are the competition's own.

use std::fmt;

use crate::model::{Colour, Measure, Penalty, Points, Scoring};
use crate::pairing::schiller;
use crate::tournament::systems::{Numbering, System};
use crate::tournament::{Refusal, Tournament, check};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TeamRules {
    pub boards: usize,
    pub pattern: Pattern,
    pub primary: Measure,
    /// Whether the first-named team of a match is at home.
    pub has_home: bool,
    /// The game points of the odd team's bye, if they do not follow from its match points.
    pub bye: Option<Points>,
    /// Whether the rosters stand as they were listed, or by rating.
    pub roster_order: Numbering,
    pub board_order: BoardOrder,
    pub board_prizes: BoardPrizes,
    pub penalties: Vec<Penalty>,
    /// Two teams meet once for each board, and the line-ups turn so that everyone meets everyone.
    pub is_schiller: bool,
}

/// The order in which a team must sit. A line-up that breaks it is accepted, with a warning.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BoardOrder {
    Roster,
    /// Nobody sits below a team-mate whose rating is lower by more than this.
    Rating(u16),
    Free,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BoardPrizes {
    /// Whether the performance rating ranks the players of a board. Otherwise the percentage does.
    pub by_performance: bool,
    /// If no number is given, a player needs games in half of the rounds so far.
    pub least_games: Option<u16>,
}

/// The colours of the first-named team from board 1 on. They repeat if there are more boards.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pattern(Vec<Colour>);

impl Pattern {
    /// `WBWB…`, `BWBW…`, `WBBW…` and `WWWW…`.
    pub fn usual() -> [Pattern; 4] {
        let [w, b] = Colour::BOTH;
        [vec![w, b], vec![b, w], vec![w, b, b, w], vec![w]].map(Pattern)
    }

    pub fn one_colour() -> Pattern {
        Pattern(vec![Colour::White])
    }

    /// Reads letters such as `WBBW`, as a report has them.
    pub fn parse(letters: &str) -> Option<Pattern> {
        let colour = |letter| "WB".find(letter).map(|at| Colour::BOTH[at]);
        let colours = letters.trim().chars().map(|letter| colour(letter.to_ascii_uppercase()));
        colours.collect::<Option<Vec<_>>>().filter(|colours| !colours.is_empty()).map(Pattern)
    }

    pub fn colour(&self, board: usize) -> Colour {
        self.0[board % self.0.len()]
    }

    pub fn boards(&self) -> usize {
        self.0.len()
    }

    /// The same colours, spelt out for so many boards.
    pub fn for_boards(&self, boards: usize) -> Pattern {
        Pattern((0..boards.max(1)).map(|board| self.colour(board)).collect())
    }
}

impl fmt::Display for Pattern {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|&colour| f.write_str(["W", "B"][colour as usize]))
    }
}

impl Default for TeamRules {
    fn default() -> TeamRules {
        TeamRules {
            boards: TeamRules::USUAL_BOARDS,
            pattern: Pattern(Colour::BOTH.into()),
            primary: Measure::MatchPoints,
            has_home: false,
            bye: None,
            roster_order: Numbering::Hand,
            board_order: BoardOrder::Roster,
            board_prizes: BoardPrizes { by_performance: false, least_games: None },
            penalties: Vec::new(),
            is_schiller: false,
        }
    }
}

impl TeamRules {
    pub const USUAL_BOARDS: usize = 4;
    pub const MAX_BOARDS: usize = 50;
    pub const MAX_PENALTIES: usize = 1000;

    pub fn most_boards(&self) -> usize {
        if self.is_schiller { *schiller::PLAYERS.end() } else { TeamRules::MAX_BOARDS }
    }

    /// A bye that is worth a win, a draw or nothing in match points is worth the same on each board.
    pub fn bye_game_points(&self, game: &Scoring, matches: &Scoring) -> Points {
        let on_each_board = match matches.bye {
            Points::ZERO => Points::ZERO,
            points if points == matches.win => game.win,
            _ => game.draw,
        };
        self.bye.unwrap_or(on_each_board.times(self.boards))
    }

    pub(super) fn check(&self, competition: &Tournament) -> Result<(), Refusal> {
        let limit = self.most_boards();
        if !(1..=limit).contains(&self.boards) {
            return Err(Refusal::BoardsOutOfRange { limit });
        }
        let is_for_teams = match &competition.system {
            System::RoundRobin(table) => {
                table.repeats == if self.is_schiller { self.boards } else { 1 }
            }
            System::Swiss(_) | System::Knockout(_) => !self.is_schiller,
            System::Match(_)
            | System::Scheveningen(_)
            | System::TeamMatch(_)
            | System::Teams(_) => false,
        };
        if !is_for_teams {
            return Err(Refusal::NotInThisSystem);
        }
        let is_in_range = |points: &Points| points.hundredths().abs() <= Scoring::MAX.hundredths();
        if self.penalties.len() > TeamRules::MAX_PENALTIES
            || !self.penalties.iter().flat_map(|own| &own.points).all(is_in_range)
        {
            return Err(Refusal::PenaltiesOutOfRange);
        }
        self.penalties.iter().try_for_each(|penalty| {
            competition.find(penalty.team)?;
            check::name(&penalty.reason)
        })
    }
}
