//! The tables about a club's members. They are published, so they have no dates of birth.

use std::cmp::Reverse;

use super::{Cell, Column, Report, Role, columns};
use crate::club::{Appearance, Archive, Club, Ledger, Meeting, Tally};
use crate::elo;
use crate::model::{Pace, Points, Profile, Rank, spelling};
use crate::sorting::Sort;
use crate::standings::Standings;
use crate::text::{Heading, Lang, words};

/// A report, and for each of its rows the index of what it is about.
#[derive(PartialEq)]
pub struct Indexed {
    pub report: Report,
    pub indexes: Vec<usize>,
}

pub(super) fn person(profile: &Profile) -> Cell {
    Cell::name(&profile.name).changed(|name| name.title = profile.title)
}

/// The members in alphabetical order.
pub fn members(club: &Club, ledger: &Ledger, lang: Lang) -> Indexed {
    let mut indexes =
        Vec::from_iter((0..club.members.len()).filter(|&at| !club.members[at].is_anonymous));
    indexes.order_by_key(|&at| spelling::words(club.members[at].name()));
    let mut headings = columns(
        lang,
        [
            (Heading::Name, Role::Name),
            (Heading::Club, Role::Aside),
            (Heading::Rating, Role::Detail),
        ],
    );
    headings.extend(Pace::ALL.map(|pace| Column::new(lang.pace(pace), Role::Figure)));
    headings.extend([
        Column::new(words::club_heading_events(lang), Role::Figure),
        Column::new(lang.heading(Heading::Games), Role::Detail),
        Column::new(words::club_heading_last(lang), Role::Detail),
    ]);
    let row = |&at: &usize| {
        let (profile, career) = (&club.members[at].profile, &ledger.0[at]);
        let mut row = vec![
            person(profile),
            profile.club.as_str().into(),
            Cell::maybe(profile.rating.or(profile.national_rating)),
        ];
        row.extend(career.ratings.map(|own| Cell::maybe((own.games > 0).then(|| own.value()))));
        row.extend([career.events.len(), career.games.len()].map(Cell::count));
        row.push(career.games.last().map_or(Cell::Empty, |game| lang.date(game.day).into()));
        row
    };
    let report = Report::new(
        words::club_title_members(lang).into(),
        headings,
        indexes.iter().map(row),
        lang,
    );
    Indexed { report, indexes }
}

/// The members who have rated games at this pace, from the highest rating.
pub fn ratings(club: &Club, ledger: &Ledger, pace: Pace, lang: Lang) -> Indexed {
    let rating = |at: usize| ledger.0[at].ratings[pace as usize];
    let is_listed = |&at: &usize| rating(at).games > 0 && !club.members[at].is_anonymous;
    let mut indexes = Vec::from_iter((0..club.members.len()).filter(is_listed));
    indexes.order_by_key(|&at| {
        (Reverse(rating(at).value()), spelling::words(club.members[at].name()))
    });
    let ranks = Rank::down(&indexes, |&a, &b| rating(a).value() == rating(b).value());
    let rows = Vec::from_iter(indexes.iter().zip(ranks).map(|(&at, rank)| {
        let (profile, own) = (&club.members[at].profile, rating(at));
        vec![
            Cell::place(Some(rank)),
            person(profile).marked(own.is_provisional().then(|| words::club_provisional(lang))),
            profile.club.as_str().into(),
            Cell::Whole(own.value().into()),
            Cell::count(own.games),
        ]
    }));
    let headings = [
        (Heading::Place, Role::Lead),
        (Heading::Name, Role::Name),
        (Heading::Club, Role::Aside),
        (Heading::Rating, Role::Points),
        (Heading::Games, Role::Figure),
    ];
    let title = words::club_title_ratings(lang, lang.pace(pace));
    Indexed { report: Report::new(title, columns(lang, headings), rows, lang), indexes }
}

/// Some of a member's events, in the order given.
pub fn events(events: &[Appearance], archive: &Archive, lang: Lang) -> Report {
    let mut headings = vec![
        Column::new(words::club_heading_event(lang), Role::Name),
        Column::new(words::club_heading_date(lang), Role::Aside),
    ];
    headings.extend(columns(
        lang,
        [
            (Heading::Place, Role::Figure),
            (Heading::Players, Role::Detail),
            (Heading::Points, Role::Points),
        ],
    ));
    let row = |own: &Appearance| {
        let event = &own.section(archive).event;
        let standings = Standings::of(event);
        let lines = standings.lines();
        let line = lines.iter().find(|line| event.players[line.player].id == own.player);
        let line = line.filter(|_| event.rounds_begun() > 0);
        vec![
            Cell::name(lang.event_name(event)),
            lang.date(archive.events()[own.event].event.day()).into(),
            line.map_or(Cell::Empty, |line| Cell::place(line.rank)),
            Cell::count(lines.len()),
            line.map_or(Cell::Empty, |line| Cell::Points(standings.sheets[line.player].points)),
        ]
    };
    Report::new(words::club_title_events(lang).into(), headings, events.iter().map(row), lang)
}

/// A member goes by the name in the list, and a guest by that in the event.
fn opponent(game: &Meeting, club: &Club, archive: &Archive) -> Cell {
    let guest = || game.opponent.section(archive).event.name_of(game.opponent.player);
    Cell::name(game.member.map_or_else(guest, |member| club.members[member].name()))
}

/// Some of a member's games, in the order given.
pub fn games(games: &[Meeting], club: &Club, archive: &Archive, lang: Lang) -> Report {
    let mut headings = columns(lang, [(Heading::Opponent, Role::Name)]);
    headings.push(Column::new(words::club_heading_event(lang), Role::Aside));
    headings.push(Column::new(words::club_heading_date(lang), Role::Detail));
    headings.extend(columns(
        lang,
        [
            (Heading::Round, Role::Detail),
            (Heading::Colour, Role::Figure),
            (Heading::Result, Role::Points),
            (Heading::Change, Role::Figure),
        ],
    ));
    headings.push(Column::new(words::club_heading_after(lang), Role::Detail));
    let row = |game: &Meeting| {
        vec![
            opponent(game, club, archive),
            lang.event_name(&game.opponent.section(archive).event).into(),
            lang.date(game.day).into(),
            Cell::count(game.round.number()),
            lang.colour_letter(game.colour).into(),
            Cell::Points(Points::from_hundredths(elo::worth(game.score()))),
            game.rated.map_or(Cell::Empty, |(_, change, _)| Cell::RatingChange(change)),
            Cell::maybe(game.rated.map(|(.., rating)| rating.value())),
        ]
    };
    Report::new(lang.heading(Heading::Games).into(), headings, games.iter().map(row), lang)
}

/// The score against each of the `opponents`, as [`Career::head_to_head`](crate::club::Career::head_to_head) gives them.
pub fn head_to_head(
    opponents: &[Vec<&Meeting>],
    club: &Club,
    archive: &Archive,
    lang: Lang,
) -> Report {
    let mut headings = columns(
        lang,
        [
            (Heading::Opponent, Role::Name),
            (Heading::Games, Role::Figure),
            (Heading::Points, Role::Points),
        ],
    );
    headings.extend(Column::of_tallies(lang));
    let row = |games: &Vec<&Meeting>| {
        let Tally { wins, draws, losses } = Tally::of(games.iter().copied());
        let points =
            Points::from_hundredths(games.iter().map(|game| elo::worth(game.score())).sum());
        let start =
            [opponent(games[0], club, archive), Cell::count(games.len()), Cell::Points(points)];
        start.into_iter().chain([wins, draws, losses].map(Cell::count)).collect()
    };
    Report::new(words::club_title_opponents(lang).into(), headings, opponents.iter().map(row), lang)
}
