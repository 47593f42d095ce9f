//! Which tie-breaks go with which system of play.

use super::Facts;
use super::systems::{Kind, Shape};
use crate::model::ranking::{Code, Tiebreak, Unsuited};

impl Tiebreak {
    /// The lists to choose from, with the usual one first. C.07 recommends none.
    pub fn presets(kind: Kind) -> Vec<Vec<Tiebreak>> {
        let lists: &[&str] = match kind {
            Kind::Swiss => &["BH/C1 BH SB DE WIN", "DE BH/C1 BH SB WIN", "ARO/C1 BH/C1 BH DE", ""],
            Kind::RoundRobin => &["DE WIN SB KS", "SB DE WIN BPG", ""],
            Kind::Scheveningen => &["SB WIN", ""],
            Kind::TeamMatch => &["BC TBR", "BC BBE", ""],
            Kind::Knockout | Kind::Match => &[""],
        };
        lists.iter().filter_map(|list| Tiebreak::list(list).ok()).collect()
    }

    pub fn suits(self, event: &Facts) -> Result<(), Unsuited> {
        let is_buchholz = matches!(self.code, Code::Bh | Code::Fb | Code::Aob);
        let for_teams = self.code.is_for_teams().then_some(Unsuited::NotTeamMatch);
        let for_swiss = is_buchholz.then_some(Unsuited::NotSwiss);
        let misfit = match event.system.kind() {
            Kind::Knockout | Kind::Match => Some(Unsuited::Ties),
            Kind::RoundRobin | Kind::Scheveningen => for_teams.or(for_swiss),
            Kind::TeamMatch => for_swiss,
            Kind::Swiss => for_teams,
        };
        let lacks_rating = self.code.takes('U')
            && self.unrated.is_none()
            && event.players.iter().any(|player| player.profile.rating.is_none());
        misfit.or(lacks_rating.then_some(Unsuited::Unrated)).map_or(Ok(()), Err)
    }
}

impl Facts {
    /// Whether points and tie-breaks rank the players after each round. In a bracket a player's rank
    /// is how far he or she came.
    pub fn ranks_by_points(&self) -> bool {
        match self.shape() {
            Shape::Fixed(_) | Shape::RoundByRound(_) => true,
            Shape::Bracket(_) => false,
        }
    }
}
