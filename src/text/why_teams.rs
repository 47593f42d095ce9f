//! Why a round of the team Swiss is paired as it is, in words for the captains.

use super::why::Names;
use super::{Lang, words};
use crate::pairing::swiss::explain::{TeamFact, TeamLoss};
use crate::pairing::swiss::teams::ColourRule;

impl Lang {
    pub(super) fn team_fact(self, fact: &TeamFact, name: Names) -> (&'static str, String) {
        let names = |teams: &[usize]| self.list(teams.iter().copied().map(name));
        match *fact {
            TeamFact::Bye { team, score } => {
                ("C.04.6 3.4", words::why_team_bye(self, &name(team), score))
            }
            TeamFact::Needed(ref teams) => ("C3", words::why_team_needed(self, &names(teams))),
            TeamFact::Bracket { score, residents, ref upfloaters } => (
                "C.04.6 3.5",
                match upfloaters[..] {
                    [] => words::why_team_group(self, score, residents),
                    _ => words::why_team_upfloaters(self, score, residents, &names(upfloaters)),
                },
            ),
            TeamFact::Opposite([a, b]) => {
                ("C.04.6 3.6", words::why_team_opposite(self, &name(a), &name(b)))
            }
            TeamFact::Apart([a, b], loss) => {
                let (article, reason) = self.team_loss(loss);
                (article, words::why_team_apart(self, &name(a), &name(b), reason))
            }
            TeamFact::Wish { team, ref history, wish } => {
                let had = self.list(history.iter().map(|&colour| self.colour(colour)));
                (
                    "C.04.6 1.7",
                    match wish {
                        None if history.is_empty() => {
                            words::why_team_has_not_played(self, &name(team))
                        }
                        None => words::why_team_no_wish(self, &name(team), &had),
                        Some(wish) => words::why_team_wish(
                            self,
                            &name(team),
                            &had,
                            wish.colour,
                            wish.is_strong,
                        ),
                    },
                )
            }
            TeamFact::Colours { board, rule } => {
                let reason = match rule {
                    ColourRule::Initial => words::why_team_colour_initial(self),
                    ColourRule::Granted => words::why_team_colour_granted(self),
                    ColourRule::Stronger => words::why_team_colour_stronger(self),
                    ColourRule::Balance => words::why_team_colour_balance(self),
                    ColourRule::LatestDifference => words::why_team_colour_latest(self),
                    ColourRule::FirstTeamsWish => words::why_team_colour_first(self),
                    ColourRule::Alternation => words::why_team_colour_alternation(self),
                };
                ("C.04.6 4.3", words::why_team_colours(self, &name(board.white), reason))
            }
        }
    }

    fn team_loss(self, loss: TeamLoss) -> (&'static str, &'static str) {
        match loss {
            TeamLoss::RoundLeftOpen => ("C3", words::why_team_round_left_open(self)),
            TeamLoss::FloatedUp => ("C.04.6 3.5", words::why_team_floated_up(self)),
            TeamLoss::MoreUpfloaters => ("C4", words::why_team_more_upfloaters(self)),
            TeamLoss::LowerUpfloater => ("C5", words::why_team_lower_upfloater(self)),
            TeamLoss::NextGroup => ("C6", words::why_team_next_group(self)),
            TeamLoss::FloatsAgain => ("C7", words::why_team_floats_again(self)),
            TeamLoss::LaterUpfloater => ("C.04.6 3.5", words::why_team_later_upfloater(self)),
            TeamLoss::BracketLeftOpen => ("C1", words::why_team_bracket_left_open(self)),
            TeamLoss::Wishes => ("C8", words::why_team_wishes(self)),
            TeamLoss::StrongWishes => ("C9", words::why_team_strong_wishes(self)),
            TeamLoss::FloaterMeetsUpfloater => {
                ("C10", words::why_team_floater_meets_upfloater(self))
            }
            TeamLoss::Order => ("C.04.6 3.6", words::why_team_order(self)),
        }
    }
}
