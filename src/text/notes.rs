//! The notes under reports, and the phrases of the prize list.

use super::{Lang, Naming, words};
use crate::model::Side;
use crate::standings::Margin;
use crate::standings::prizes::{Money, Pool, Prize, Sharing};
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
            Competitors::Individuals => cells.to_owned(),
            Competitors::Sides(_) => {
                [cells, &words::note_square_columns(self, self.team(event, Side::Second))].join(" ")
            }
        }
    }

    pub fn clubs_note(self, best: usize) -> String {
        words::note_clubs(self, best)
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

    /// Names the prizes that a player gets: `Overall: 1–2 + Juniors: 1`.
    pub fn prize_names(self, event: &Tournament, prizes: &[Prize]) -> String {
        let mut prizes = prizes.to_vec();
        prizes.sort_by_key(|prize| (prize.list, prize.rank));
        let name = |own: &[Prize]| {
            let list = match own[0].list.checked_sub(1) {
                Some(category) => event.ranking.categories[category].name.as_str(),
                None => words::prize_overall(self),
            };
            match (own[0].rank, own[own.len() - 1].rank) {
                (first, last) if first < last => words::prize_ranks(self, list, first, last),
                (rank, _) => words::prize_rank(self, list, rank),
            }
        };
        Vec::from_iter(prizes.chunk_by(|a, b| a.list == b.list).map(name)).join(" + ")
    }

    /// Shows how a share came about: `200 + 100, shared by 3`.
    pub fn pooled(self, pool: &Pool) -> String {
        const LISTED: usize = 5;
        let amounts = pool.prizes.iter().map(|prize| prize.amount);
        let amounts = if pool.prizes.len() > LISTED {
            self.decimal(amounts.sum::<Money>())
        } else {
            Vec::from_iter(amounts.map(|amount| self.decimal(amount))).join(" + ")
        };
        words::prize_pooled(self, &amounts, pool.shares.len())
    }

    pub fn not_awarded(self) -> &'static str {
        words::prize_not_awarded(self)
    }

    pub fn prizes_so_far(self) -> &'static str {
        words::prize_so_far(self)
    }

    pub fn sharing_note(self, sharing: Sharing) -> &'static str {
        match sharing {
            Sharing::Equally => words::prize_sharing_equally(self),
            Sharing::Hort => words::prize_sharing_hort(self),
            Sharing::ByTiebreak => words::prize_sharing_by_tiebreak(self),
        }
    }

    pub fn prize_totals(self, paid: Money, not_paid: Money) -> String {
        let [fund, paid, left] =
            [[paid, not_paid].into_iter().sum(), paid, not_paid].map(|sum| self.decimal(sum));
        if not_paid == Money(0) {
            words::prize_total(self, &paid)
        } else {
            words::prize_total_with_rest(self, &paid, &fund, &left)
        }
    }
}
