//! The headings and marks of reports.

use super::{Lang, Naming, words};
use crate::elo::Estimate;
use crate::model::{Colour, Player, Points, RoundIndex};
use crate::standings::Separation;
use crate::standings::tiebreak::Tiebreak;
use crate::tournament::{Status, Tournament};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Heading {
    Amount,
    Black,
    Board,
    /// A place in a team's line-up. Some languages call it otherwise than a board in the hall.
    TeamBoard,
    Category,
    Change,
    Club,
    Colour,
    Expected,
    Federation,
    FideId,
    FirstRating,
    Games,
    Name,
    Note,
    Number,
    Opponent,
    Performance,
    Place,
    Players,
    Points,
    Prize,
    Rating,
    Rests,
    Result,
    Round,
    Start,
    Team,
    Title,
    White,
}

/// What may stand beside a name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    Withdrawn,
    /// The 50% rule has struck the player's games.
    Struck,
    OpenGame,
    Reserve,
    NoGame,
}

impl Lang {
    pub fn heading(self, heading: Heading) -> &'static str {
        match heading {
            Heading::Amount => words::heading_amount(self),
            Heading::Black => words::heading_black(self),
            Heading::Board => words::heading_board(self),
            Heading::TeamBoard => words::heading_team_board(self),
            Heading::Category => words::heading_category(self),
            Heading::Change => words::heading_change(self),
            Heading::Club => words::heading_club(self),
            Heading::Colour => words::heading_colour(self),
            Heading::Federation => words::heading_federation(self),
            Heading::FideId => words::heading_fide_id(self),
            Heading::Expected => words::heading_expected(self),
            Heading::FirstRating => words::heading_first_rating(self),
            Heading::Games => words::heading_games(self),
            Heading::Name => words::heading_name(self),
            Heading::Note => words::heading_note(self),
            Heading::Number => words::heading_number(self),
            Heading::Opponent => words::heading_opponent(self),
            Heading::Performance => words::heading_performance(self),
            Heading::Place => words::heading_place(self),
            Heading::Players => words::heading_players(self),
            Heading::Points => words::heading_points(self),
            Heading::Prize => words::heading_prize(self),
            Heading::Rating => words::heading_rating(self),
            Heading::Rests => words::heading_rests(self),
            Heading::Result => words::heading_result(self),
            Heading::Round => words::heading_round(self),
            Heading::Start => words::heading_start(self),
            Heading::Team => words::heading_team(self),
            Heading::Title => words::heading_title(self),
            Heading::White => words::heading_white(self),
        }
    }

    pub fn bracket(self) -> &'static str {
        words::title_bracket(self)
    }

    pub fn unpaired_title(self, event: &Tournament, round: RoundIndex) -> String {
        words::title_unpaired(self, &self.round_name(event, round))
    }

    /// Returns the headings for wins, draws and losses, each with its meaning.
    pub fn tallies(self) -> [(&'static str, &'static str); 3] {
        [
            (words::heading_wins_letter(self), words::heading_wins(self)),
            (words::heading_draws_letter(self), words::heading_draws(self)),
            (words::heading_losses_letter(self), words::heading_losses(self)),
        ]
    }

    pub fn round_short(self, round: RoundIndex) -> String {
        words::heading_round_short(self, round)
    }

    /// Heads a round's column in a match of two teams.
    pub fn round_heading(self, event: &Tournament, round: RoundIndex) -> String {
        match Naming::of(event) {
            Naming::Legs => self.round_name(event, round),
            Naming::Rounds | Naming::Sittings(_) => self.round_short(round),
        }
    }

    pub fn colour_letter(self, colour: Colour) -> &'static str {
        match colour {
            Colour::White => words::cell_white(self),
            Colour::Black => words::cell_black(self),
        }
    }

    /// Fills the cell of a crosstable for a round without a game.
    pub fn bye_worth(self, points: Points) -> String {
        words::cell_bye_worth(self, &self.decimal(points))
    }

    pub fn mark(self, mark: Mark) -> &'static str {
        match mark {
            Mark::Withdrawn => words::mark_withdrawn(self),
            Mark::Struck => words::mark_struck(self),
            Mark::OpenGame => words::mark_open_game(self),
            Mark::Reserve => words::mark_reserve(self),
            Mark::NoGame => words::mark_no_game(self),
        }
    }

    /// Returns what a list of players says of one of them.
    pub fn player_marks(self, event: &Tournament, player: &Player, status: Status) -> Vec<String> {
        let is_reserve = event.is_reserve(player);
        let status = match status {
            Status::Playing => None,
            Status::NotCheckedIn => Some(words::mark_not_checked_in(self).into()),
            Status::Leaving(round) => Some(words::mark_leaving(self, round)),
            Status::Withdrawn => Some(self.mark(Mark::Withdrawn).to_owned()),
        };
        is_reserve.then(|| self.mark(Mark::Reserve).to_owned()).into_iter().chain(status).collect()
    }

    /// Says what separated two neighbours, where the figures of the standings do not.
    pub fn settled_by(self, separation: Separation) -> Option<&'static str> {
        match separation {
            Separation::PlayOff => Some(words::mark_play_off(self)),
            Separation::Lot => Some(words::mark_lot(self)),
            Separation::Points | Separation::Tiebreak(_) | Separation::None => None,
        }
    }

    pub fn wins_on(self, tiebreak: Tiebreak) -> String {
        words::mark_wins_on(self, &self.tiebreak(tiebreak))
    }

    /// Says why an unrated player gets no first rating.
    pub fn no_rating_mark(self, estimate: Estimate) -> Option<String> {
        Some(match estimate {
            Estimate::Change { .. } | Estimate::First(_) => return None,
            Estimate::TooFewGames => words::mark_too_few_games(self).into(),
            Estimate::NoPoints => words::mark_no_points(self).into(),
            Estimate::TooLow(rating) => words::mark_too_low(self, rating),
        })
    }

    pub fn last_rounds(self) -> &'static str {
        words::bracket_last_rounds(self)
    }

    /// Names one of the parts into which a large bracket is cut, counted from 1.
    pub fn bracket_section(self, number: usize) -> String {
        words::bracket_section(self, number)
    }

    /// Stands in a bracket in place of the score of a player who won without playing.
    pub fn walkover_short(self) -> &'static str {
        words::bracket_walkover(self)
    }

    /// Stands in a bracket beside a player who won by lot.
    pub fn lot_short(self) -> &'static str {
        words::bracket_lot(self)
    }

    pub fn signature(self) -> &'static str {
        words::heading_signature(self)
    }
}
