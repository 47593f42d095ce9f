//! The addresses under `#/club`.

use quadrille::model::MemberId;

/// A series goes by its id.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Club {
    Members,
    Member(MemberId),
    Ratings,
    AllSeries,
    Series(u64),
    SeriesSettings(u64),
    Projector(u64),
}

impl Club {
    pub(super) fn parse(parts: &[&str]) -> Option<Club> {
        Some(match *parts {
            [] | ["members"] => Club::Members,
            ["members", id] => Club::Member(MemberId(id.parse().ok()?)),
            ["ratings"] => Club::Ratings,
            ["series"] => Club::AllSeries,
            ["series", id] => Club::Series(id.parse().ok()?),
            ["series", id, "settings"] => Club::SeriesSettings(id.parse().ok()?),
            ["series", id, "projector"] => Club::Projector(id.parse().ok()?),
            _ => return None,
        })
    }

    pub(super) fn path(self) -> String {
        match self {
            Club::Members => "members".into(),
            Club::Member(MemberId(id)) => format!("members/{id}"),
            Club::Ratings => "ratings".into(),
            Club::AllSeries => "series".into(),
            Club::Series(id) => format!("series/{id}"),
            Club::SeriesSettings(id) => format!("series/{id}/settings"),
            Club::Projector(id) => format!("series/{id}/projector"),
        }
    }

    /// The club's screens are one page, so that its events are read once for all of them.
    pub(super) fn page(self) -> Club {
        if let Club::Projector(_) = self { self } else { Club::Members }
    }
}
