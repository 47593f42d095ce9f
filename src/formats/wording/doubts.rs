//! What does not make sense in a file that was read, and what can be done about it.

use crate::formats::meaning::{Doubt, NonPlayer};
use crate::text::{Lang, words};

impl Lang {
    pub fn doubt(self, doubt: &Doubt) -> String {
        match doubt {
            Doubt::NotAPlayer(player, kind) => {
                let name = &player.name;
                match kind {
                    NonPlayer::Heading => words::doubt_heading(self, name),
                    NonPlayer::Total => words::doubt_total(self, name),
                    NonPlayer::StandIn => words::doubt_stand_in(self, name),
                }
            }
            Doubt::Alike(players) => {
                let [a, b] = players.each_ref().map(|player| &player.name);
                words::doubt_alike(self, a, b)
            }
            Doubt::SharedId { fide_id, players, .. } => {
                let [a, b] = players.each_ref().map(|player| &player.name);
                words::doubt_shared_id(self, a, b, &fide_id.to_string())
            }
            Doubt::TwiceInRound { name, round } => words::doubt_twice_in_round(self, name, round),
            Doubt::NoGames(names) => {
                let names = self.list(names.iter().map(|name| words::file_quoted_name(self, name)));
                words::doubt_no_games(self, &names)
            }
        }
    }
}
