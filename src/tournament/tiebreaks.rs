//! Which tie-breaks go with which system of play.

use super::Facts;
use super::systems::{Cost, Kind, Shape};
use crate::model::Measure;
use crate::model::ranking::{Code, Tiebreak, Unsuited};

impl Tiebreak {
    /// The lists to choose from, with the usual one first. C.07 recommends none.
    pub fn presets(kind: Kind) -> Vec<Vec<Tiebreak>> {
        let lists: &[&str] = match kind {
            Kind::Swiss => &["BH/C1 BH SB DE WIN", "DE BH/C1 BH SB WIN", "ARO/C1 BH/C1 BH DE", ""],
            Kind::RoundRobin => &["DE WIN SB KS", "SB DE WIN BPG", ""],
            Kind::Scheveningen | Kind::Schiller => &["SB WIN", ""],
            Kind::TeamMatch => &["BC TBR", "BC BBE", ""],
            Kind::Knockout
            | Kind::DoubleElimination
            | Kind::Keizer
            | Kind::Match
            | Kind::League
            | Kind::TeamSwiss
            | Kind::TeamKnockout => &[""],
        };
        read(lists)
    }

    /// The same for the teams of an event that has many.
    pub fn presets_for_teams(kind: Kind) -> Vec<Vec<Tiebreak>> {
        read(match kind {
            Kind::TeamSwiss => {
                &["MPvGP EDE EMGSB/C1 BH", "EMGSB/C1 MPvGP BH/C1", "BH/C1 MPvGP EDE", ""]
            }
            Kind::TeamKnockout => &["BC TBR", "BC BBE", ""],
            Kind::Schiller => &["DE EGGSB", "MPvGP EDE EGMSB", ""],
            _ => &["MPvGP EDE EMGSB BC", "EDE MPvGP EMMSB", ""],
        })
    }

    /// The lists for the players of an event, or for the teams if it is a competition.
    pub fn presets_for(event: &Facts) -> Vec<Vec<Tiebreak>> {
        match (&event.team_scores, event.shape()) {
            (None, _) => Tiebreak::presets(event.system.kind()),
            (Some(_), Shape::RoundByRound(_)) => Tiebreak::presets_for_teams(Kind::TeamSwiss),
            (Some(_), Shape::Bracket(_)) => Tiebreak::presets_for_teams(Kind::TeamKnockout),
            (Some(scores), Shape::Fixed(_) | Shape::Matches(_)) => {
                Tiebreak::presets_for_teams(match scores.primary {
                    Measure::MatchPoints => Kind::League,
                    Measure::GamePoints => Kind::Schiller,
                })
            }
        }
    }

    pub fn suits(self, event: &Facts) -> Result<(), Unsuited> {
        let is_buchholz = matches!(self.code, Code::Bh | Code::Fb | Code::Aob);
        let for_teams = match self.code.is_by_boards() {
            true => Some(Unsuited::NotTeamMatch),
            false => self.is_for_teams().then_some(Unsuited::NotTeamTable),
        };
        let for_swiss = is_buchholz.then_some(Unsuited::NotSwiss);
        let misfit = match event.system.kind() {
            _ if event.team_scores.is_some() => return self.suits_teams(event, for_swiss),
            Kind::Knockout | Kind::DoubleElimination | Kind::Match => Some(Unsuited::Ties),
            Kind::Keizer => Some(Unsuited::Keizer),
            Kind::RoundRobin
            | Kind::Scheveningen
            | Kind::League
            | Kind::TeamSwiss
            | Kind::TeamKnockout
            | Kind::Schiller => for_teams.or(for_swiss),
            Kind::TeamMatch => for_swiss.or(for_teams.filter(|_| !self.code.is_by_boards())),
            Kind::Swiss => for_teams,
        };
        let lacks_rating = self.code.takes('U')
            && self.unrated.is_none()
            && event.players.iter().any(|player| player.profile.rating.is_none());
        misfit.or(lacks_rating.then_some(Unsuited::Unrated)).map_or(Ok(()), Err)
    }

    fn suits_teams(self, competition: &Facts, for_swiss: Option<Unsuited>) -> Result<(), Unsuited> {
        let is_for_players = self.code.takes('U') || matches!(self.code, Code::Bpg | Code::Bwg);
        let lacks_divisor = self.code == Code::Sssc && competition.divisor(self) == 0;
        let misfit = match competition.shape() {
            _ if is_for_players => Some(Unsuited::NotForTeams),
            Shape::Bracket(_) => (!self.code.is_by_boards()).then_some(Unsuited::Ties),
            _ if lacks_divisor => Some(Unsuited::NoDivisor),
            Shape::Fixed(_) | Shape::Matches(_) => for_swiss,
            Shape::RoundByRound(_) => None,
        };
        misfit.map_or(Ok(()), Err)
    }
}

fn read(lists: &[&str]) -> Vec<Vec<Tiebreak>> {
    lists.iter().filter_map(|list| Tiebreak::list(list).ok()).collect()
}

impl Facts {
    /// What SSSC divides Buchholz by (C.07, 13.4): the most that a team can make of its primary score in
    /// the event, over the most that it can make of the secondary one in a match.
    pub fn divisor(&self, tiebreak: Tiebreak) -> usize {
        let Some(scores) = &self.team_scores else { return 0 };
        let Cost { rounds, games } = self.system.rules().cost(&self.players);
        let matches = match self.shape() {
            Shape::Fixed(_) => 2 * games / self.players.len().max(1),
            Shape::RoundByRound(_) | Shape::Bracket(_) | Shape::Matches(_) => rounds,
        };
        let wins =
            [self.scoring.win, scores.whole_match().win].map(|win| win.hundredths() as usize);
        let by_formula =
            matches * wins[scores.primary as usize] / wins[scores.primary.other() as usize];
        tiebreak.divisor.map_or(by_formula, usize::from)
    }

    /// Whether points and tie-breaks rank the players after each round. In a bracket a player's rank
    /// is how far he or she came.
    pub fn ranks_by_points(&self) -> bool {
        match self.shape() {
            Shape::Fixed(_) | Shape::Matches(_) | Shape::RoundByRound(_) => true,
            Shape::Bracket(_) => false,
        }
    }
}
