//! Why an edit is refused, and what to do about it.

use super::{Lang, words};
use crate::model::{BoardIndex, Profile, RoundIndex, Scoring};
use crate::pairing::scheveningen::MAX_TEAM;
use crate::standings::Ranking;
use crate::standings::prizes::MAX_PRIZES;
use crate::standings::tiebreak::Tiebreak;
use crate::tournament::systems::cup::{MAX_GAMES, MAX_RUNGS};
use crate::tournament::systems::teams::TeamRules;
use crate::tournament::{MAX_NAME, Refusal};

impl Lang {
    pub fn refusal(self, refusal: &Refusal) -> String {
        match *refusal {
            Refusal::EmptyName => words::refusal_empty_name(self).into(),
            Refusal::NameTooLong => words::refusal_name_too_long(self, MAX_NAME),
            Refusal::RatingTooHigh(rating) => {
                words::refusal_rating_too_high(self, Profile::MAX_RATING, rating)
            }
            Refusal::UnsoundScoring => words::refusal_unsound_scoring(self, Scoring::MAX),
            Refusal::TooFewPlayers => words::refusal_too_few_players(self).into(),
            Refusal::TooManyPlayers { limit } => words::refusal_too_many_players(self, limit),
            Refusal::EmptyTeam(side) => words::refusal_empty_team(self, self.unnamed_team(side)),
            Refusal::NotTheSquaresSize { side, seats, players } => {
                let side = self.unnamed_team(side);
                words::refusal_not_the_squares_size(self, side, players, seats)
            }
            Refusal::UnequalTeams([first, second]) => {
                words::refusal_unequal_teams(self, first, second)
            }
            Refusal::RankingOutOfRange => {
                let (tiebreaks, categories) = (Tiebreak::MAX_LIST, Ranking::MAX_CATEGORIES);
                words::refusal_ranking_out_of_range(self, tiebreaks, categories, MAX_PRIZES)
            }
            Refusal::ClubBlocksRound { round, ref club, players } => {
                words::refusal_club_blocks_round(self, round, club, players)
            }
            Refusal::NoTeam(ref name) => words::refusal_no_team(self, name),
            Refusal::NoSuchTeam(ref name) => words::refusal_no_such_team(self, name),
            Refusal::TeamNameIsTaken(ref name) => words::refusal_team_name_is_taken(self, name),
            Refusal::TooFewTeams => words::refusal_too_few_teams(self).into(),
            Refusal::TooManyTeams { limit } => words::refusal_too_many_teams(self, limit),
            Refusal::TooManyGames { limit } => words::refusal_too_many_games(self, limit),
            Refusal::BoardsOutOfRange { limit } => words::refusal_boards_out_of_range(self, limit),
            Refusal::PenaltiesOutOfRange => {
                words::refusal_penalties_out_of_range(self, TeamRules::MAX_PENALTIES, Scoring::MAX)
            }
            Refusal::NoSuchMatch => words::refusal_no_such_match(self).into(),
            Refusal::MatchHasResults => words::refusal_match_has_results(self).into(),
            Refusal::MatchNeedsTwo => words::refusal_match_needs_two(self).into(),
            Refusal::TieOutOfRange => words::refusal_tie_out_of_range(self, MAX_RUNGS, MAX_GAMES),
            Refusal::DistrictsDoNotAddUp { seats, players } => {
                words::refusal_districts_do_not_add_up(self, seats, players)
            }
            Refusal::NoLotIsDue => words::refusal_no_lot_is_due(self).into(),
            Refusal::WouldChangeResults => words::refusal_would_change_results(self).into(),
            Refusal::TeamTooLarge(side) => {
                words::refusal_team_too_large(self, self.unnamed_team(side), MAX_TEAM)
            }
            Refusal::CyclesOutOfRange { limit } => words::refusal_cycles_out_of_range(self, limit),
            Refusal::RoundsOutOfRange { least, limit } => {
                words::refusal_rounds_out_of_range(self, least, limit)
            }
            Refusal::AlreadyStarted => words::refusal_already_started(self).into(),
            Refusal::NotStarted => words::refusal_not_started(self).into(),
            Refusal::NotInThisSystem => words::refusal_not_in_this_system(self).into(),
            Refusal::UnknownPlayer(id) => words::refusal_unknown_player(self, &id.0.to_string()),
            Refusal::IdUsedTwice(id) => words::refusal_id_used_twice(self, &id.0.to_string()),
            Refusal::GameIdUsedTwice(id) => {
                words::refusal_game_id_used_twice(self, &id.0.to_string())
            }
            Refusal::TieIdUsedTwice(id) => {
                words::refusal_tie_id_used_twice(self, &id.0.to_string())
            }
            Refusal::PairedTwice { round, player } => {
                words::refusal_paired_twice(self, &player.0.to_string(), round)
            }
            Refusal::NotTheSchedule => words::refusal_not_the_schedule(self).into(),
            Refusal::NoSuchGame { round, board } => words::refusal_no_such_game(self, round, board),
            Refusal::HasGames(_) => words::refusal_has_games(self).into(),
            Refusal::ResultsMissing { round, ref boards } => self.results_missing(round, boards),
            Refusal::SittingOpen(ref boards) => {
                words::refusal_sitting_open(self, &self.list(boards), boards.len() > 1)
            }
            Refusal::MatchesOpen { round, ref matches } => {
                words::refusal_matches_open(self, matches.len(), &self.list(matches), round)
            }
            Refusal::PlayedForTeam(_) => words::refusal_played_for_team(self).into(),
            Refusal::KeizerOutOfRange { limit } => words::refusal_keizer_out_of_range(self, limit),
            Refusal::StageHasResults => words::refusal_stage_has_results(self).into(),
            Refusal::NobodyHasQualified => words::refusal_nobody_has_qualified(self).into(),
            Refusal::EmptyTeamName => words::refusal_empty_team_name(self).into(),
            Refusal::AllRoundsPaired => words::refusal_all_rounds_paired(self).into(),
            Refusal::NotTheNextRound => words::refusal_not_the_next_round(self).into(),
            Refusal::RoundIsPublished { round } => words::refusal_round_is_published(self, round),
            Refusal::BoardHasResult { board } => words::refusal_board_has_result(self, board),
            Refusal::RestCannotMeet => words::refusal_rest_cannot_meet(self).into(),
            Refusal::NoGames => words::refusal_no_games(self).into(),
            Refusal::TooFewPresent { round } => words::refusal_too_few_present(self, round),
            Refusal::ScoringRulesOutBaku => words::refusal_scoring_rules_out_baku(self).into(),
            Refusal::NoPairingLeft { round } => words::refusal_no_pairing_left(self, round),
            Refusal::CannotTakeSeat(_) => words::refusal_cannot_take_seat(self).into(),
            Refusal::SeatSettled { round } => words::refusal_seat_settled(self, round),
            Refusal::TwoSeats { round } => words::refusal_two_seats(self, round),
            Refusal::CheckInIsOpen => words::refusal_check_in_is_open(self).into(),
            Refusal::CheckInWouldEmptyDraft => {
                words::refusal_check_in_would_empty_draft(self).into()
            }
            Refusal::NoSuchSection => words::refusal_no_such_section(self).into(),
            Refusal::TooManySections { limit } => words::refusal_too_many_sections(self, limit),
            Refusal::SectionNameIsTaken(ref name) => {
                words::refusal_section_name_is_taken(self, name)
            }
            Refusal::BadSectionName { limit } => words::refusal_bad_section_name(self, limit),
            Refusal::CannotMove(ref name) => words::refusal_cannot_move(self, name),
            Refusal::SectionIsClosed(ref name) => words::refusal_section_is_closed(self, name),
            Refusal::TooManyMembers { limit } => words::refusal_too_many_members(self, limit),
        }
    }

    fn results_missing(self, round: RoundIndex, boards: &[BoardIndex]) -> String {
        let list = self.list(boards);
        if boards.len() == 1 {
            words::refusal_result_missing(self, &list, round)
        } else {
            words::refusal_results_missing(self, &list, round)
        }
    }
}
