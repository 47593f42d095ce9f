//! What is wrong with a tournament report.

use crate::formats::trf::{Fault, Field, Flaw, MAX_PLAYERS, MAX_ROUNDS, Mend, TrfError, Warning};
use crate::text::{Lang, words};
use crate::tournament::{Refusal, Tournament};

impl Lang {
    pub fn trf_error(self, error: &TrfError) -> String {
        match error {
            TrfError::NoPlayers => words::trf_no_players(self).into(),
            TrfError::At { line, fault } => self.trf_fault(*line, fault),
        }
    }

    fn trf_fault(self, line: usize, fault: &Fault) -> String {
        match *fault {
            Fault::Unreadable { field, ref found } => self.trf_field(line, field, found),
            Fault::Collapsed => words::trf_collapsed(self, line),
            Fault::TooManyPlayers => words::trf_too_many_players(self, line, MAX_PLAYERS),
            Fault::TooManyRounds => words::trf_too_many_rounds(self, line, MAX_ROUNDS),
            Fault::NumberUsedTwice { number, other_line } => {
                words::trf_number_used_twice(self, line, number, other_line)
            }
            Fault::UnknownPlayer { number } => words::trf_unknown_player(self, line, number),
            Fault::OwnOpponent { round } => words::trf_own_opponent(self, line, round),
            Fault::OpponentsDisagree { round, other_line } => {
                words::trf_opponents_disagree(self, line, round, other_line)
            }
            Fault::ColoursDisagree { round, other_line } => {
                words::trf_colours_disagree(self, line, round, other_line)
            }
            Fault::ResultsDisagree { round, other_line } => {
                words::trf_results_disagree(self, line, round, other_line)
            }
            Fault::UnsoundScoring => {
                words::trf_unsound_scoring(self, line, &self.refusal(&Refusal::UnsoundScoring))
            }
            Fault::UnevenScoring => words::trf_uneven_scoring(self, line),
            Fault::AcceleratedTwice { number, round } => {
                words::trf_accelerated_twice(self, line, number, round)
            }
            Fault::BakuWithoutRounds => words::trf_baku_without_rounds(self, line),
        }
    }

    fn trf_field(self, line: usize, field: Field, found: &str) -> String {
        let is_blank = found.is_empty();
        match field {
            Field::StartingNumber => {
                words::trf_expected_starting_number(self, line, is_blank, found)
            }
            Field::Rating => words::trf_expected_rating(self, line, is_blank, found),
            Field::Points => words::trf_expected_points(self, line, is_blank, found),
            Field::Cell { round } => {
                let (first, last) = (82 + 10 * round, 89 + 10 * round);
                words::trf_expected_cell(self, line, round, first, last, is_blank, found)
            }
            Field::Round => words::trf_expected_round(self, line, is_blank, found),
            Field::Colour => words::trf_expected_colour(self, line, is_blank, found),
            Field::KindOfBye => words::trf_expected_kind_of_bye(self, line, is_blank, found),
            Field::KindOfResult => words::trf_expected_kind_of_result(self, line, is_blank, found),
        }
    }

    pub fn trf_warning(self, warning: &Warning) -> String {
        match *warning {
            Warning::Total { line, stated, counted, lines } => {
                words::trf_warning_total(self, line, stated, counted, lines)
            }
            Warning::RoundsExceeded { line, paired } => {
                words::trf_warning_rounds_exceeded(self, line, paired)
            }
            Warning::OtherSystem { line } => words::trf_warning_other_system(self, line),
            Warning::AbnormalPoints { line } => words::trf_warning_abnormal_points(self, line),
            Warning::Mended { mend, line, lines: 1 } => self.mend(line, mend),
            Warning::Mended { mend, line, lines } => {
                [self.mend(line, mend), words::trf_warning_lines_like_it(self, lines)].join(" ")
            }
            Warning::UnmarkedBye { line, ref name, round, points } => {
                words::trf_warning_unmarked_bye(self, line, name, points, round)
            }
            Warning::UnknownTiebreak { line, ref code } => {
                words::trf_warning_unknown_tiebreak(self, line, code)
            }
            Warning::PointsNotFirst { line } => words::trf_warning_points_not_first(self, line),
            Warning::StaleOutline => words::trf_warning_stale_outline(self).into(),
            Warning::InferredScoring(scoring) => {
                let (win, draw, loss, bye) = (scoring.win, scoring.draw, scoring.loss, scoring.bye);
                words::trf_warning_inferred_scoring(self, win, draw, loss, bye)
            }
            Warning::League => words::trf_warning_league(self).into(),
        }
    }

    fn mend(self, line: usize, mend: Mend) -> String {
        match mend {
            Mend::Shifted => words::trf_mended_shifted(self, line),
            Mend::FrenchColours => words::trf_mended_french_colours(self, line),
            Mend::NoColour => words::trf_mended_no_colour(self, line),
            Mend::OneSidedForfeit => words::trf_mended_one_sided_forfeit(self, line),
            Mend::EarlyBye => words::trf_mended_early_bye(self, line),
            Mend::UnknownResult => words::trf_mended_unknown_result(self, line),
            Mend::UnknownTitle => words::trf_mended_unknown_title(self, line),
            Mend::SecondBye => words::trf_mended_second_bye(self, line),
        }
    }

    pub fn flaw(self, event: &Tournament, (flaw, players): &(Flaw, Vec<usize>)) -> String {
        let names = self.list(players.iter().map(|&index| event.players[index].name()));
        match flaw {
            Flaw::Unfinished => words::trf_flaw_unfinished(self).into(),
            Flaw::MatchesOpen => words::trf_flaw_matches_open(self).into(),
            Flaw::NoName => words::trf_flaw_no_name(self).into(),
            Flaw::NoCity => words::trf_flaw_no_city(self).into(),
            Flaw::NoFederation => words::trf_flaw_no_federation(self).into(),
            Flaw::NoDates => words::trf_flaw_no_dates(self).into(),
            Flaw::DatesOutOfOrder => words::trf_flaw_dates_out_of_order(self).into(),
            Flaw::NoRoundDates => words::trf_flaw_no_round_dates(self).into(),
            Flaw::NoArbiter => words::trf_flaw_no_arbiter(self).into(),
            Flaw::NoTimeControl => words::trf_flaw_no_time_control(self).into(),
            Flaw::UnclearTimeControl => words::trf_flaw_unclear_time_control(self).into(),
            Flaw::NoFideId => words::trf_flaw_no_fide_id(self, &names),
            Flaw::SharedFideId => words::trf_flaw_shared_fide_id(self, &names),
            Flaw::NoPlayerFederation => words::trf_flaw_no_player_federation(self, &names),
            Flaw::NoBirthYear => words::trf_flaw_no_birth_year(self, &names),
            Flaw::NameTooLong => words::trf_flaw_name_too_long(self, &names),
            Flaw::NameNotLatin => words::trf_flaw_name_not_latin(self, &names),
        }
    }
}
