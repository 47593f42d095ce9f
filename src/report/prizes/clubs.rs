//! The table of clubs, with the sums behind its totals and tie-breaks.

use crate::model::ranking::Tiebreak;
use crate::report::{Cell, Column, Report, Role, Scoreboard, columns};
use crate::standings::Separation;
use crate::standings::clubs::{ClubScore, Clubs};
use crate::standings::tiebreak::Value;
use crate::text::{Heading, Lang, words};

pub fn clubs(scores: &Scoreboard, title: String) -> Report {
    let (event, standings, lang) = (&scores.event, &scores.standings, scores.lang);
    let (Clubs { ranked, too_small }, rules) = (Clubs::of(event, standings), &event.ranking.clubs);
    let headings = [
        (Heading::Place, Role::Lead),
        (Heading::Club, Role::Name),
        (Heading::Points, Role::Points),
        (Heading::Players, Role::Remark),
    ];
    let deciders = Deciders::new(&ranked, &standings.tiebreaks, lang);
    let mut columns = columns(lang, headings);
    columns.extend(deciders.columns());
    let row = |(at, club): (usize, &ClubScore)| {
        let ids = club.players.iter().map(|&player| event.players[player].id);
        let players = Vec::from_iter(ids.map(|id| lang.name_with_points(scores, id))).join(" · ");
        let mut row = vec![
            Cell::place(Some(club.rank)),
            Cell::name(&club.club),
            Cell::Points(club.points),
            players.into(),
        ];
        row.extend(deciders.cells(at));
        row
    };
    let left_out = || words::clubs_too_small(lang, rules.smallest, &lang.list(&too_small));
    Report::new(title, columns, ranked.iter().enumerate().map(row), lang)
        .noting([words::clubs_total(lang, rules.best_of)])
        .noting((rules.girls > 0).then(|| words::clubs_girls(lang, rules.girls.min(rules.best_of))))
        .noting((!too_small.is_empty()).then(left_out))
        .noting(deciders.notes(&|club, index| club.terms(standings, index)))
        .noting(scores.notes())
}

/// The tie-breaks that separate some clubs with equal totals. No others are worth a column.
pub(super) struct Deciders<'a> {
    ranked: &'a [ClubScore],
    tiebreaks: &'a [Tiebreak],
    indexes: Vec<usize>,
    lang: Lang,
}

fn decides(club: &ClubScore, index: usize) -> bool {
    club.separation == Separation::Tiebreak(index)
}

impl<'a> Deciders<'a> {
    pub fn new(ranked: &'a [ClubScore], tiebreaks: &'a [Tiebreak], lang: Lang) -> Deciders<'a> {
        let is_deciding = |&index: &usize| ranked.iter().any(|club| decides(club, index));
        let indexes = (0..tiebreaks.len()).filter(is_deciding).collect();
        Deciders { ranked, tiebreaks, indexes, lang }
    }

    pub fn columns(&self) -> impl Iterator<Item = Column> {
        self.indexes.iter().map(|&index| Column::of_tiebreak(self.tiebreaks[index], self.lang))
    }

    /// The cells of the club in the row `at`.
    pub fn cells(&self, at: usize) -> impl Iterator<Item = Cell> {
        self.indexes.iter().map(move |&index| Cell::Tiebreak {
            index,
            value: Some(self.ranked[at].sums[index]),
            decides: self.ranked[at..].iter().take(2).any(|club| decides(club, index)),
        })
    }

    /// Writes out each two sums that decide, from the `terms` of a club's tie-break.
    pub fn notes(&self, terms: &dyn Fn(&ClubScore, usize) -> Vec<Value>) -> Vec<String> {
        let lang = self.lang;
        let note = |above: &ClubScore, below: &ClubScore| {
            let Separation::Tiebreak(index) = below.separation else { return None };
            let [sum, other] = [above, below].map(|club| {
                let total = lang.decimal(club.sums[index]);
                let terms = terms(club, index).into_iter().map(|term| lang.decimal(term));
                match &Vec::from_iter(terms)[..] {
                    [] | [_] => total,
                    terms => format!("{} = {total}", terms.join(" + ")),
                }
            });
            let name = lang.tiebreak(self.tiebreaks[index]);
            Some(words::clubs_separation(lang, &above.club, &below.club, &name, &sum, &other))
        };
        self.ranked.windows(2).filter_map(|pair| note(&pair[0], &pair[1])).collect()
    }
}
