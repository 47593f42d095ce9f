//! Money, prizes and categories in words.

use super::{Lang, isolated, words};
use crate::model::Sex;
use crate::model::ranking::{BadPrize, TypedPrizes, Vocabulary};
use crate::sorting::Sort;
use crate::standings::categories::{Category, ReadySet};
use crate::standings::prizes::{Contest, Money, Pool, Prize, Sharing, Winner};
use crate::tournament::Tournament;

impl Lang {
    /// Reads a list of prizes, or says what is wrong with it.
    pub fn read_prizes(self, text: &str) -> Result<TypedPrizes, String> {
        let (currencies, and) = (words::prize_currency_words(self), words::prize_and(self));
        let places = words::prize_place_words(self);
        TypedPrizes::read(text, Vocabulary { currencies, and, places }).map_err(|why| match why {
            BadPrize::Amount(text) => words::prize_bad_amount(self, &text),
            BadPrize::TwoCurrencies([one, other]) => {
                words::prize_two_currencies(self, &one, &other)
            }
        })
    }

    /// Writes an amount in the event's currency, if it has one: `£1,500`.
    pub fn money(self, event: &Tournament, amount: Money) -> String {
        let Some(currency) = &event.ranking.currency else { return self.decimal(amount) };
        let figures = amount.to_string();
        let (whole, cents) = figures.split_at(figures.find('.').unwrap_or(figures.len()));
        currency.beside(&(self.grouped(whole) + &self.decimal(cents)))
    }

    /// Writes money and a trophy as one prize: `£300 + trophy`.
    pub fn award(self, event: &Tournament, amount: Money, trophy: &str) -> String {
        match (amount, trophy) {
            (_, "") => self.money(event, amount),
            (Money::ZERO, _) => trophy.to_owned(),
            _ => format!("{} + {}", self.money(event, amount), isolated(trophy)),
        }
    }

    /// Names a winner's trophy, or says for which the winner is still tied.
    pub fn trophy_won(self, winner: &Winner) -> String {
        let mut names = winner.trophies.clone();
        names.dedup();
        let names = names.join(" / ");
        if winner.is_tied_for_trophy { words::prize_trophy_tied(self, &names) } else { names }
    }

    pub fn contest(self, event: &Tournament, contest: Contest) -> &str {
        match contest {
            Contest::Overall => words::prize_overall(self),
            Contest::Clubs => words::prize_teams(self),
            Contest::Category(index) => &event.ranking.categories[index].name,
        }
    }

    /// Names the prizes that a player gets: `Overall: 1–2 + Juniors: 1`.
    pub fn prize_names(
        self,
        event: &Tournament,
        prizes: &[Prize],
        of: fn(Prize) -> Contest,
    ) -> String {
        let mut prizes = prizes.to_vec();
        prizes.order_by_key(|prize| (prize.list, prize.rank));
        let name = |own: &[Prize]| {
            let list = self.contest(event, of(own[0]));
            match (own[0].rank, own[own.len() - 1].rank) {
                (first, last) if first < last => words::prize_ranks(self, list, first, last),
                (rank, _) => words::prize_rank(self, list, rank),
            }
        };
        Vec::from_iter(prizes.chunk_by(|a, b| a.list == b.list).map(name)).join(" + ")
    }

    /// Shows how a share came about: `200 + 100, shared by 3`.
    pub fn pooled(self, event: &Tournament, pool: &Pool) -> String {
        const LISTED: usize = 5;
        let amounts = pool.prizes.iter().map(|prize| prize.amount);
        let amounts = if pool.prizes.len() > LISTED {
            self.money(event, amounts.sum())
        } else {
            Vec::from_iter(amounts.map(|amount| self.money(event, amount))).join(" + ")
        };
        words::prize_pooled(self, &amounts, pool.shares.len())
    }

    pub fn sharing_note(self, sharing: Sharing) -> &'static str {
        match sharing {
            Sharing::Equally => words::prize_sharing_equally(self),
            Sharing::Hort => words::prize_sharing_hort(self),
            Sharing::ByTiebreak => words::prize_sharing_by_tiebreak(self),
        }
    }

    pub fn prize_totals(self, event: &Tournament, paid: Money, not_paid: Money) -> String {
        let [fund, paid, left] =
            [[paid, not_paid].into_iter().sum(), paid, not_paid].map(|sum| self.money(event, sum));
        if not_paid == Money::ZERO {
            words::prize_total(self, &paid)
        } else {
            words::prize_total_with_rest(self, &paid, &fund, &left)
        }
    }

    pub fn ready_set(self, set: ReadySet) -> &'static str {
        match set {
            ReadySet::Juniors => words::category_set_juniors(self),
            ReadySet::Girls => words::category_set_girls(self),
            ReadySet::Seniors => words::category_set_seniors(self),
            ReadySet::RatingBands => words::category_set_rating_bands(self),
        }
    }

    /// Gives a category the usual name of its age group or rating band.
    pub fn named(self, category: Category) -> Category {
        let name = match (category.under, category.at_least, category.rating) {
            (Some(age), ..) if category.sex == Some(Sex::Female) => {
                words::category_girls_under(self, age)
            }
            (Some(age), ..) => words::category_under(self, age),
            (_, Some(age), _) => words::category_seniors(self, age),
            (.., [Some(least), Some(most)]) => words::category_band(self, least, most),
            (.., [None, Some(most)]) => words::category_rated_under(self, most.saturating_add(1)),
            _ => return category,
        };
        Category { name, ..category }
    }

    /// Says which years of birth a category takes, if it does not take them all.
    pub fn years_of_birth(self, event: &Tournament, category: &Category) -> Option<String> {
        Some(match category.years_of_birth(event.age_year()) {
            [Some(first), Some(last)] => words::category_born_between(self, first, last),
            [Some(first), None] => words::category_born_from(self, first),
            [None, Some(last)] => words::category_born_by(self, last),
            [None, None] => return None,
        })
    }
}
