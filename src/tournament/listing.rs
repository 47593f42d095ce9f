//! The organiser's own list of players: its columns, its filters and its order. None of this is
//! published, so it may show what no report does.

use std::collections::BTreeSet;

use super::{Search, Tournament};
use crate::model::spelling::words;
use crate::model::{Player, PlayerId, Sex, Side, Title};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Field {
    #[default]
    Number,
    Name,
    Title,
    Rating,
    NationalRating,
    Club,
    Federation,
    FideId,
    NationalId,
    Born,
    Age,
    Sex,
    Section,
    Labels,
    Byes,
    Paid,
}

impl Field {
    /// The columns that can be switched, each with the word by which that choice is remembered.
    pub const OPTIONAL: [(Field, &str); 14] = [
        (Field::Title, "title"),
        (Field::Rating, "rating"),
        (Field::NationalRating, "national-rating"),
        (Field::Club, "club"),
        (Field::Federation, "federation"),
        (Field::FideId, "fide-id"),
        (Field::NationalId, "national-id"),
        (Field::Born, "born"),
        (Field::Age, "age"),
        (Field::Sex, "sex"),
        (Field::Section, "section"),
        (Field::Labels, "labels"),
        (Field::Byes, "byes"),
        (Field::Paid, "paid"),
    ];

    /// Whether the column is shown until the organiser says otherwise.
    pub fn is_usual(self) -> bool {
        use Field::*;
        matches!(self, Rating | NationalRating | Club | Federation | Section | Labels | Byes | Paid)
    }

    /// The player's cell, which is empty if nothing is known. The number is not the player's own
    /// but a place in the list, so it has none.
    pub fn text(self, player: &Player) -> String {
        let profile = &player.profile;
        match self {
            Field::Number => String::new(),
            Field::Name => profile.name.clone(),
            Field::Title => profile.title.map_or("", Title::code).into(),
            Field::Club => profile.club.clone(),
            Field::Federation => profile.federation.clone(),
            Field::NationalId => profile.national_id.clone(),
            Field::Section => profile.section.clone(),
            Field::Labels => profile.labels.clone(),
            Field::Sex => match profile.sex {
                Some(Sex::Female) => "♀".into(),
                Some(Sex::Male) => "♂".into(),
                None => String::new(),
            },
            Field::Paid => if profile.has_paid { "✓" } else { "" }.into(),
            Field::Byes => {
                Vec::from_iter(player.requested_byes().map(|round| round.to_string())).join(", ")
            }
            Field::Rating | Field::NationalRating | Field::FideId | Field::Born | Field::Age => {
                self.figure(player).map(|figure| figure.to_string()).unwrap_or_default()
            }
        }
    }

    /// The number by which the column sorts, where it does not go by the alphabet.
    fn figure(self, player: &Player) -> Option<u64> {
        let profile = &player.profile;
        match self {
            Field::Rating => profile.rating.map(u64::from),
            Field::NationalRating => profile.national_rating.map(u64::from),
            Field::FideId => profile.fide_id,
            Field::NationalId => profile.national_id.parse().ok(),
            Field::Born => profile.born.map(u64::from),
            Field::Age => profile.age.map(u64::from),
            Field::Title => profile.title.map(|title| title as u64),
            Field::Sex => profile.sex.map(|sex| sex as u64),
            Field::Byes => player.requested_byes().next().map(|round| round.index() as u64),
            _ => None,
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Filter {
    #[default]
    Everyone,
    NotCheckedIn,
    Paid(bool),
    Section(String),
    Label(String),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Order {
    pub field: Field,
    pub is_descending: bool,
}

impl Order {
    /// The order after a click on a heading. Ratings begin with the highest, and a second click
    /// reverses any column.
    pub fn by(self, field: Field) -> Order {
        let is_rating = matches!(field, Field::Rating | Field::NationalRating);
        let is_descending = if field == self.field { !self.is_descending } else { is_rating };
        Order { field, is_descending }
    }
}

impl Tournament {
    /// The optional columns that say something about a side's players. A club that only repeats
    /// the name of the team says nothing.
    pub fn filled_fields(&self, side: Side) -> Vec<Field> {
        let team = self.competitors().squads().map(|squads| &squads.names[side as usize]);
        let is_filled = |&field: &Field| {
            let mut cells = self.squad(side).map(|player| field.text(player));
            cells.any(|cell| !cell.is_empty() && (field != Field::Club || Some(&cell) != team))
        };
        Field::OPTIONAL.into_iter().map(|(field, _)| field).filter(is_filled).collect()
    }

    /// The filters that make sense for these players.
    pub fn filters(&self) -> Vec<Filter> {
        let profiles = || self.players.iter().map(|player| &player.profile);
        let mut filters = vec![Filter::Everyone];
        filters.extend((!self.no_shows().is_empty()).then_some(Filter::NotCheckedIn));
        if profiles().any(|profile| profile.has_paid) {
            filters.extend([true, false].map(Filter::Paid));
        }
        let (mut sections, mut labels) = (BTreeSet::new(), BTreeSet::new());
        for profile in profiles() {
            sections.extend(Some(&*profile.section).filter(|section| !section.is_empty()));
            labels.extend(profile.each_label());
        }
        filters.extend(sections.into_iter().map(|section| Filter::Section(section.into())));
        filters.extend(labels.into_iter().map(|label| Filter::Label(label.into())));
        filters
    }

    /// The rows of a side's list, each as its index in the squad and its player. `typed` is a
    /// starting number, or the beginnings of words in a name, club, section, label or ID. Empty
    /// cells come last in either direction, and equal ones keep the starting order.
    pub fn listed(
        &self,
        side: Side,
        typed: &str,
        filter: &Filter,
        order: Order,
    ) -> Vec<(usize, PlayerId)> {
        use Field::*;
        let (search, no_shows) = (Search::new(typed), self.no_shows());
        let number = typed.trim().parse().ok().filter(|&n: &usize| n <= self.squad(side).count());
        let is_found = |at: usize, player: &Player| match number {
            Some(number) => at + 1 == number,
            None => {
                let fields = [Name, Club, Federation, Section, Labels, FideId, NationalId];
                typed.is_empty() || search.finds(&fields.map(|own| own.text(player)).join(" "))
            }
        };
        let passes = |player: &Player| match filter {
            Filter::Everyone => true,
            Filter::NotCheckedIn => no_shows.contains(&player.id),
            Filter::Paid(has_paid) => player.profile.has_paid == *has_paid,
            Filter::Section(section) => player.profile.section == *section,
            Filter::Label(label) => player.profile.each_label().any(|own| own == label),
        };
        let keyed = |(at, player): (usize, &Player)| {
            let (text, figure) = (order.field.text(player), order.field.figure(player));
            let figure = if order.field == Number { Some(at as u64) } else { figure };
            (text.is_empty(), (figure, words(&text)), (at, player.id))
        };
        let squad = self.squad(side).enumerate();
        let mut rows =
            Vec::from_iter(squad.filter(|&(at, own)| passes(own) && is_found(at, own)).map(keyed));
        rows.sort_unstable_by(|a, b| {
            let by_cell = if order.is_descending { b.1.cmp(&a.1) } else { a.1.cmp(&b.1) };
            a.0.cmp(&b.0).then(by_cell).then(a.2.cmp(&b.2))
        });
        rows.into_iter().map(|(.., row)| row).collect()
    }
}
