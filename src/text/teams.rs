//! The words of a team event: its scores, its matches and its history.

use super::{Lang, isolated, words};
use crate::model::{ByColour, Colour, Measure, Penalty, Points};
use crate::tournament::Tournament;
use crate::tournament::systems::Teams;
use crate::tournament::systems::teams::{Card, Fixture, TeamAct};

impl Lang {
    pub fn measure(self, measure: Measure) -> &'static str {
        match measure {
            Measure::MatchPoints => words::measure_match_points(self),
            Measure::GamePoints => words::measure_game_points(self),
        }
    }

    /// Heads the column of a score.
    pub fn measure_short(self, measure: Measure) -> &'static str {
        match measure {
            Measure::MatchPoints => words::measure_match_points_short(self),
            Measure::GamePoints => words::measure_game_points_short(self),
        }
    }

    /// What the first-named team of a match is called, or the other one.
    pub fn match_side(self, teams: &Teams, side: Colour) -> &'static str {
        match side {
            _ if !teams.rules.has_home => words::heading_team(self),
            Colour::White => words::match_home(self),
            Colour::Black => words::match_away(self),
        }
    }

    /// Stands in place of the player whom a team lacks.
    pub fn empty_board(self) -> &'static str {
        words::match_empty_board(self)
    }

    /// `Rooks – Knights`.
    pub fn match_name(self, teams: &Teams, card: &Card) -> String {
        let ByColour { white, black } = card.teams.map(|team| isolated(teams.name(team)));
        format!("{white} – {black}")
    }

    /// `2½–1½`, as the team on this `side` sees it. It is empty until the match has begun.
    pub fn match_points(self, event: &Tournament, fixture: &Fixture, side: Colour) -> String {
        let total = fixture.card.total(&event.scoring).map(|points| self.decimal(points));
        if fixture.has_begun() {
            format!("{}–{}", total[side], total[!side])
        } else {
            String::new()
        }
    }

    /// What a match's score does not say: that it is not over, was forfeited, or how a cup's level
    /// match was settled.
    pub fn match_state(
        self,
        event: &Tournament,
        teams: &Teams,
        fixture: &Fixture,
    ) -> Option<String> {
        let card = fixture.card;
        let name = |side| teams.name(card.teams[side]);
        match Colour::BOTH.map(|side| card.is_forfeited_by(side)) {
            [true, true] => return Some(words::match_forfeited_by_both(self).into()),
            [true, false] => return Some(words::match_forfeited(self, name(Colour::White))),
            [false, true] => return Some(words::match_forfeited(self, name(Colour::Black))),
            [false, false] => {}
        }
        if !fixture.is_over() {
            return card.has_results().then(|| words::match_unfinished(self).into());
        }
        let (side, tiebreak) = teams.winner_on_boards(card, event)?;
        Some(words::match_won_on(self, name(side), &self.tiebreak(tiebreak)))
    }

    /// `Rooks, round 3: −1 match points. An ineligible player.`
    pub fn penalty(self, competition: &Tournament, penalty: &Penalty) -> String {
        let amounts =
            Measure::BOTH.into_iter().zip(penalty.points).filter(|(_, own)| *own != Points::ZERO);
        let amounts = amounts.map(|(measure, deducted)| {
            let sign = if deducted < Points::ZERO { "+" } else { "" };
            format!(
                "{sign}{} {}",
                self.decimal(Points::ZERO - deducted),
                self.measure_short(measure)
            )
        });
        let team = competition.name_of(penalty.team);
        let line = words::penalty_line(self, team, penalty.round, &self.list(amounts));
        format!("{line} {}", isolated(&penalty.reason)).trim_end().to_owned()
    }

    pub(super) fn team_act(self, event: &Tournament, act: &TeamAct) -> String {
        let Some(teams) = event.teams() else { return String::new() };
        let named =
            |card| teams.card(card).map(|card| self.match_name(teams, card)).unwrap_or_default();
        match *act {
            TeamAct::Compete(ref command) => self.command(&teams.competition, command),
            TeamAct::SetRules(ref rules) if rules.penalties != teams.rules.penalties => {
                words::history_penalties(self).into()
            }
            TeamAct::SetRules(_) | TeamAct::SetVenue(..) => {
                words::history_system_settings(self).into()
            }
            TeamAct::SwapBoards(a, b) => {
                words::history_swap_boards(self, event.name_of(a), event.name_of(b))
            }
            TeamAct::LineUp { card, ref line_up, .. } if line_up.iter().all(Option::is_none) => {
                words::history_match_forfeited(self, &named(card))
            }
            TeamAct::LineUp { card, .. } => words::history_line_up(self, &named(card)),
            TeamAct::SetDay { card, .. } => words::history_match_day(self, &named(card)),
        }
    }
}
