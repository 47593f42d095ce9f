use super::systems::cup::TieId;
use crate::model::{BoardIndex, GameId, PlayerId, RoundIndex, Side};

/// Why an edit was not made, a step cannot be taken, or stored facts do not add up.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Refusal {
    EmptyName,
    NameTooLong,
    RatingTooHigh(u16),
    UnsoundScoring,
    TooFewPlayers,
    TooManyPlayers {
        limit: usize,
    },
    EmptyTeam(Side),
    TeamTooLarge(Side),
    UnequalTeams([usize; 2]),
    RankingOutOfRange,
    MatchNeedsTwo,
    TieOutOfRange,
    DistrictsDoNotAddUp {
        seats: usize,
        players: usize,
    },
    NoLotIsDue,
    WouldChangeResults,
    NotTheSquaresSize {
        side: Side,
        seats: usize,
        players: usize,
    },
    CyclesOutOfRange {
        limit: usize,
    },
    RoundsOutOfRange {
        least: usize,
        limit: usize,
    },
    AlreadyStarted,
    NotStarted,
    /// The system has no such step.
    NotInThisSystem,
    UnknownPlayer(PlayerId),
    IdUsedTwice(PlayerId),
    GameIdUsedTwice(GameId),
    TieIdUsedTwice(TieId),
    PairedTwice {
        round: RoundIndex,
        player: PlayerId,
    },
    /// The stored games are not those of the system's schedule.
    NotTheSchedule,
    NoSuchGame {
        round: RoundIndex,
        board: BoardIndex,
    },
    HasGames(PlayerId),
    ResultsMissing {
        round: RoundIndex,
        boards: Vec<BoardIndex>,
    },
    /// These boards lack one or both results of their two games.
    SittingOpen(Vec<BoardIndex>),
    MatchesOpen {
        round: RoundIndex,
        matches: Vec<BoardIndex>,
    },
    /// A player would leave a team for which he or she has a result.
    PlayedForTeam(PlayerId),
    EmptyTeamName,
    KeizerOutOfRange {
        limit: u16,
    },
    StageHasResults,
    NobodyHasQualified,
    AllRoundsPaired,
    NotTheNextRound,
    RoundIsPublished {
        round: RoundIndex,
    },
    BoardHasResult {
        board: BoardIndex,
    },
    NoGames,
    /// Those without a game in the draft cannot be paired among themselves.
    RestCannotMeet,
    TooFewPresent {
        round: RoundIndex,
    },
    ScoringRulesOutBaku,
    NoPairingLeft {
        round: RoundIndex,
    },
    /// The player is in the other team, has withdrawn, or already has a seat.
    CannotTakeSeat(PlayerId),
    /// The seat's game in this round has a result.
    SeatSettled {
        round: RoundIndex,
    },
    /// The player would have two seats in this round.
    TwoSeats {
        round: RoundIndex,
    },
    CheckInIsOpen,
    CheckInWouldEmptyDraft,
    NoSuchSection,
    TooManySections {
        limit: usize,
    },
    SectionNameIsTaken(String),
    /// A section's name is empty, or has more characters than this.
    BadSectionName {
        limit: usize,
    },
    /// The player of this name has been paired, and so cannot change section.
    CannotMove(String),
    /// The section of this name has a fixed list, since it has started.
    SectionIsClosed(String),
    /// The round could be paired if so many players of this club might meet.
    ClubBlocksRound {
        round: RoundIndex,
        club: String,
        players: usize,
    },
    /// The player of this name is in no team.
    NoTeam(String),
    /// The event has no team of this name, and can take no more.
    NoSuchTeam(String),
    TeamNameIsTaken(String),
    TooFewTeams,
    TooManyTeams {
        limit: usize,
    },
    TooManyGames {
        limit: usize,
    },
    BoardsOutOfRange {
        limit: usize,
    },
    PenaltiesOutOfRange,
    NoSuchMatch,
    /// The change would lose a result that has been entered in a match.
    MatchHasResults,
    TooManyMembers {
        limit: usize,
    },
}
