//! What a team event's file lacked, or why its games make no matches.

use crate::formats::rebuild::matches::{Gap, Misfit};
use crate::text::{Lang, words};

impl Lang {
    pub fn gap(self, gap: &Gap) -> String {
        match gap {
            Gap::BoardOrder(matches) => words::league_gap_board_order(self, matches),
            Gap::MatchPoints => words::league_gap_match_points(self).into(),
            Gap::EmptyBoards => words::league_gap_empty_boards(self).into(),
            Gap::Schedule => words::league_gap_schedule(self).into(),
            Gap::ForfeitedMatches(count) => words::league_gap_forfeited_matches(self, count),
            Gap::Tiebreak(code) => words::league_gap_tiebreak(self, code),
            Gap::AbnormalPoints => words::league_gap_abnormal_points(self).into(),
        }
    }

    pub fn misfit(self, misfit: &Misfit) -> String {
        let reason = match misfit {
            Misfit::NoRosters => words::league_no_rosters(self).into(),
            Misfit::NotInOneTeam(name) => words::league_not_in_one_team(self, name),
            Misfit::NotOneOpponent { team, round } => {
                words::league_not_one_opponent(self, team, *round)
            }
            Misfit::Record { line } => words::league_bad_record(self, line),
            Misfit::Refused(why) => self.refusal(why),
        };
        words::league_misfit(self, &reason)
    }
}
