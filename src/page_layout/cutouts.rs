//! Several to a page, to be cut apart. Each piece names the event.

use std::ops::Range;

use super::{Pages, page};
use crate::model::{Colour, Game, Player, RoundIndex};
use crate::report::html::{self, LONG_TEXT, escaped};
use crate::report::{self, Cell, Name};
use crate::sorting::Sort;
use crate::text::{Heading, Lang, dotted, isolated};
use crate::tournament::Tournament;

const SLIPS_TO_A_PAGE: usize = 6;
const CARDS_TO_A_PAGE: usize = 2;

pub fn slips(event: &Tournament, round: RoundIndex, lang: Lang, wanted: Range<usize>) -> Pages {
    let name = escaped(&isolated(lang.event_name(event)));
    let rounds = Vec::from_iter([round].into_iter().chain(event.second_game_after(round)));
    let titles = Vec::from_iter(rounds.iter().map(|&round| {
        let start = lang.round_start(&event.details, round);
        escaped(
            &Vec::from_iter([lang.round_name(event, round)].into_iter().chain(start)).join(" · "),
        )
    }));
    let (board, signature) = (lang.heading(Heading::Board), lang.signature());
    let slip = |(_, sitting, table, game): &(usize, usize, Cell, Game)| {
        let (table, title) = (table.text(lang), &titles[*sitting]);
        let side = |colour: Colour| {
            let player = report::paired_name(event, round, game.players[colour], lang);
            let mut player = player.as_name().cloned().unwrap_or_default();
            // A slip has room for the team, which the captains need, but not for more.
            player.facts.retain(|(heading, _)| *heading == Heading::Team);
            let about = dotted(&[lang.colour(colour), &player.facts_line(lang)]);
            player.facts.clear();
            format!(
                "<div><small class=\"colour{}\">{}</small><strong>{}</strong><small class=line>{signature}</small></div>",
                html::side_classes(&player),
                escaped(&about),
                html::name(&player, lang)
            )
        };
        format!(
            "<div class=slip><p><b>{board} {table}</b><span>{name} · {title}</span></p>\
             {}<ul><li>1–0</li><li>½–½</li><li>0–1</li></ul>{}</div>",
            side(Colour::White),
            side(Colour::Black)
        )
    };
    // Nobody comes to sign for a game that a withdrawal has already decided.
    let mut games = Vec::new();
    for (sitting, &round) in rounds.iter().enumerate() {
        let seated = report::seated(event, round).into_iter().enumerate();
        let due = seated.filter(|(_, (_, game))| game.is_pending() || !event.is_open(game, round));
        games.extend(due.map(|(board, (table, game))| (board, sitting, table, game)));
    }
    // A board's two games come together.
    games.order_by_key(|own| own.0);
    let pages = Vec::from_iter(games.chunks(SLIPS_TO_A_PAGE));
    Pages::drawn(pages.len(), wanted, |index| {
        page("slips", &String::from_iter(pages[index].iter().map(slip)))
    })
}

/// Folded along the middle, a card stands and shows the name both ways.
pub fn cards(event: &Tournament, lang: Lang, wanted: Range<usize>) -> Pages {
    let name = escaped(lang.event_name(event));
    let card = |player: &Player| {
        let profile = &player.profile;
        let rating = event.rating(profile).map(|rating| rating.to_string()).unwrap_or_default();
        let side = event.competitors().squads().map(|_| player.side);
        let origin = event.teams().map_or(profile.origin(), |_| profile.team_name());
        let origin = side.map_or(origin, |side| lang.team(event, side));
        // The sign of a team stands in front of the line, so the team comes first.
        let about = if side.is_some() { [origin, &rating] } else { [&rating, origin] };
        let own =
            Name { text: profile.name.clone(), title: profile.title, side, ..Name::default() };
        let size = if profile.name.chars().count() > LONG_TEXT { "long" } else { "short" };
        let face = format!(
            "<small>{name}</small><strong class={size}>{}</strong><span class=\"origin{}\">{}</span>",
            html::name(&own, lang),
            html::side_classes(&own),
            escaped(&dotted(&about))
        );
        format!("<div class=place-card><div aria-hidden=true>{face}</div><div>{face}</div></div>")
    };
    let pages = Vec::from_iter(event.players.chunks(CARDS_TO_A_PAGE));
    Pages::drawn(pages.len(), wanted, |index| {
        page("cards", &String::from_iter(pages[index].iter().map(card)))
    })
}
