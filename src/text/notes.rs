//! The notes under reports.

use super::{Lang, Naming, words};
use crate::model::Side;
use crate::standings::Margin;
use crate::tournament::Tournament;
use crate::tournament::systems::{Competitors, Substitution};

impl Lang {
    pub fn open_games(self, games: usize) -> String {
        words::note_open_games(self, games)
    }

    pub fn early_games(self, games: usize) -> String {
        words::note_early_games(self, games)
    }

    pub fn fifty_percent_note(self) -> &'static str {
        words::note_fifty_percent(self)
    }

    pub fn two_games_note(self) -> &'static str {
        words::note_two_games(self)
    }

    pub fn booked_forfeits(self) -> &'static str {
        words::note_booked_forfeits(self)
    }

    pub fn cup_places_note(self) -> &'static str {
        words::note_cup_places(self)
    }

    pub fn berger_legend(self) -> &'static str {
        words::note_berger_legend(self)
    }

    pub fn square_legend(self, event: &Tournament) -> String {
        let cells = words::note_square_legend(self);
        match event.competitors() {
            Competitors::Individuals | Competitors::Teams(_) => cells.to_owned(),
            Competitors::Sides(_) => {
                [cells, &words::note_square_columns(self, self.team(event, Side::Second))].join(" ")
            }
        }
    }

    pub fn ratings_note(self) -> &'static str {
        words::note_ratings(self)
    }

    pub fn assumed_year_note(self, year: u16) -> String {
        words::note_assumed_year(self, year)
    }

    /// Says who replaces whom, and from which round.
    pub fn substitution(self, event: &Tournament, change: Substitution) -> String {
        let name = |id| event.name_of(id);
        let (new, old) =
            (name(change.player), change.replaced(event).map(name).unwrap_or_default());
        let round = change.round;
        match Naming::of(event) {
            Naming::Legs => words::note_substitution_from_leg(self, new, old, round),
            Naming::Rounds | Naming::Sittings(_) => words::note_substitution(self, new, old, round),
        }
    }

    pub fn substitutions(self, event: &Tournament) -> Vec<String> {
        let changes =
            event.competitors().squads().into_iter().flat_map(|squads| &squads.substitutions);
        changes.map(|&change| self.substitution(event, change)).collect()
    }

    pub fn team_verdict(
        self,
        event: &Tournament,
        leader: Option<(Side, Option<Margin>)>,
    ) -> String {
        let Some((side, margin)) = leader else {
            return words::team_verdict_drawn(self).into();
        };
        let side = self.team(event, side);
        match margin {
            None => words::team_verdict_wins(self, side),
            Some(Margin::PlayOff) => words::team_verdict_wins_play_off(self, side),
            Some(Margin::Lot) => words::team_verdict_wins_lot(self, side),
            Some(Margin::Tiebreak(tiebreak, values)) => {
                let ([ours, theirs], name) =
                    (values.map(|v| self.decimal(v)), self.tiebreak(tiebreak));
                words::team_verdict_wins_on_tiebreak(self, side, &name, &ours, &theirs)
            }
        }
    }
}
