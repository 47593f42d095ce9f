//! What an explanation can say. Players are indexes in the starting order, and rounds count from 0.

pub use crate::pairing::swiss::dutch::colours::ColourRule;
pub use crate::pairing::swiss::dutch::criteria::{Code, Value};
pub use crate::pairing::swiss::dutch::player::{Preference, Strength};

use crate::model::{ByColour, Colour, Points};
use crate::pairing::swiss::{keizer, teams};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reason {
    /// The round that is shown is not one that the method gives.
    Departure(Departure),
    NotPresent(usize),
    /// Present, but without a game or the bye in the round that is shown.
    NotSeated(usize),
    /// The two asked about do meet.
    Paired([usize; 2]),
    /// The two asked about would meet, if the round followed the rules.
    PairedByRules([usize; 2]),
    /// The scores include virtual points.
    Scores([(usize, Points); 2]),
    VirtualPoints {
        player: usize,
        points: Points,
    },
    Bracket(Step),
    ColourDue {
        player: usize,
        history: Vec<Colour>,
        due: Option<Preference>,
    },
    Colours {
        board: ByColour<usize>,
        rule: ColourRule,
        initial: Colour,
    },
    /// The number of players is odd, and `score` is the lowest that can have the bye.
    Bye {
        player: usize,
        score: Points,
    },
    /// These rank below the player with the bye, but have had it or a win without playing.
    ByeBarred(Vec<usize>),
    /// Nobody who may have the bye ranks lower.
    LastForBye(usize),
    /// Two who may not meet.
    Barred([usize; 2], Bar),
    /// What the best round would lose by an alternative.
    Rejected(Alternative, Loss),
    Lot(LotFact),
    /// The Dutch rules gave this board, and it was changed so that fewer team-mates meet.
    TeamMatesParted(ByColour<usize>),
    Team(TeamFact),
    Keizer(KeizerFact),
}

/// What only a Keizer says. Of two players, the higher in the ranking comes first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum KeizerFact {
    /// With the gap that was asked for there is no pairing, so the round keeps this one.
    ShorterGap(usize),
    Places([usize; 2]),
    /// The second is the highest opponent whom the first can have.
    Highest([usize; 2]),
    TooSoon {
        pair: [usize; 2],
        round: usize,
        gap: usize,
    },
    KeptApart([usize; 2]),
    /// If these two met, the others could not all be paired.
    Strands([usize; 2]),
    Colours {
        white: usize,
        rule: keizer::ColourRule,
    },
    /// `earlier` is how often the player has sat out before.
    SitsOut {
        player: usize,
        earlier: usize,
    },
}

/// What only the team Swiss says.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum TeamFact {
    Bye {
        team: usize,
        score: Points,
    },
    /// These come before the team with the bye, but without one of them the rest cannot be paired.
    Needed(Vec<usize>),
    Bracket {
        score: Points,
        residents: usize,
        upfloaters: Vec<usize>,
    },
    /// The two stand level with each other in the halves of their bracket.
    Opposite([usize; 2]),
    Apart([usize; 2], TeamLoss),
    Wish {
        team: usize,
        history: Vec<Colour>,
        wish: Option<teams::Wish>,
    },
    Colours {
        board: ByColour<usize>,
        rule: teams::ColourRule,
    },
}

/// What a round of the team Swiss would lose if two teams met.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TeamLoss {
    RoundLeftOpen,
    /// One of the two has gone up to a bracket above both their scores.
    FloatedUp,
    MoreUpfloaters,
    LowerUpfloater,
    NextGroup,
    FloatsAgain,
    /// Nothing, but another set of upfloaters comes first.
    LaterUpfloater,
    BracketLeftOpen,
    Wishes,
    StrongWishes,
    FloaterMeetsUpfloater,
    /// Nothing, but another pairing of the bracket comes first.
    Order,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Departure {
    /// The rules allow no pairing of these players.
    Impossible,
    /// The player's own board is as the rules give it.
    Elsewhere,
    /// The rules give the player this board.
    Board(ByColour<usize>),
    /// The rules give this player the bye.
    Bye(usize),
    /// Nothing is said of any one board.
    Somewhere,
}

/// How the Dutch rules came to a board. `score` is that of a bracket's residents.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    /// A bracket of `size` players, which makes `games` games, leaves `player` over.
    MovesDown { player: usize, score: Points, size: usize, games: usize },
    /// Every member who ranks lower moves down too.
    LastInBracket(usize),
    /// `first` is the highest resident whom no earlier moved-down player meets.
    MeetsResident { player: usize, first: usize, opponent: usize },
    /// Of the `size` residents who meet no moved-down player, the first `games` are the top half.
    /// Each player comes with the place among them, from 1.
    Halves { score: Points, size: usize, games: usize, places: [(usize, usize); 2] },
    /// Only two residents meet no moved-down player.
    OnlyTwo,
    /// The two stand level with each other in the two halves.
    Opposite([usize; 2]),
    /// In different halves, but `player` stands opposite somebody else.
    Transposed { player: usize, opposite: usize },
    /// Both are of one half.
    Exchanged,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bar {
    Met {
        round: usize,
    },
    Forbidden,
    /// Both must have this colour.
    SameColour(Colour),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Alternative {
    Meet([usize; 2]),
    MovesDown(usize),
    HasBye(usize),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Loss {
    /// C4: the others could not all be paired.
    Completion,
    ByeScore {
        best: Points,
        instead: Points,
    },
    /// The first criterion that is worse, in the first bracket that changes.
    Criterion {
        code: Code,
        score: Points,
        best: Value,
        instead: Value,
    },
    /// Nothing but the order of generation, in the first bracket that changes.
    Order {
        score: Points,
    },
    /// In a draw by lot, the others could not all be paired.
    Stranded,
    /// The first wish of the draw by lot that is worse met.
    Wish(Wish),
    /// Nothing: the lot decided.
    Nothing,
}

/// Those of [`lot`](crate::pairing::swiss::lot), in their order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wish {
    NoSecondBye,
    ThreeRunning { best: i64, instead: i64 },
    LowestBye,
    CloseScores,
    Alternation { best: i64, instead: i64 },
    Balance,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LotFact {
    /// Round 1 is 1–2, 3–4, and the last has the bye.
    InOrder,
    Colour {
        player: usize,
        last: Option<Colour>,
        now: Colour,
    },
    /// `byes` are the earlier ones.
    Bye {
        player: usize,
        score: Points,
        byes: usize,
    },
    Priorities,
    /// No round is better, and the lot chose among those as good.
    Drawn,
}
