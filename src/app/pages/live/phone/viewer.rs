//! The page that the poster opens: one player's board, then the pairings or the standings.

use leptos::prelude::*;
use quadrille::formats::snapshot::LinkError;
use quadrille::live::link::ViewerLink;
use quadrille::live::programme::{Board, Person, Topic};
use quadrille::model::Colour;
use quadrille::report::{Report, html};
use quadrille::text::isolated;
use quadrille::tournament::Search;

use super::feed::Feed;
use super::place::Place;
use super::{remembered, with_consent};
use crate::app::binding::Binding;
use crate::app::pages::dead_end;
use crate::app::pages::live::line::Line;
use crate::app::pages::live::text::{self, lang};
use crate::app::route::{Guest, Route};
use crate::app::widgets::{form, keyed, notice, picker, row, some, when};

/// So many players are offered for a few letters, and so many rows are drawn of a table.
const OFFERED: usize = 6;
const MOST_ROWS: usize = 600;

#[derive(Clone, Copy)]
struct Viewing {
    feed: Feed,
    line: Line,
    place: Place,
    chosen: Binding<Option<Person>>,
    /// The chosen player, as the event has them now.
    player: Memo<Option<Person>>,
    typed: RwSignal<String>,
    shows_standings: RwSignal<bool>,
}

pub fn page(data: &str) -> Result<AnyView, LinkError> {
    let link = ViewerLink::of_data(data)?;
    let projector = Route::Live(Guest::Projector, link.data()).href();
    with_consent(&link.relay.clone(), move || {
        let (viewing, projector) = (Viewing::new(&link), projector.clone());
        unless_withdrawn(viewing.feed, move || viewing.view(projector.clone()))
    })
}

pub(super) fn listen(link: &ViewerLink) -> (Feed, Line) {
    let (feed, relay) = (Feed::new(Some(link.poster)), link.relay.clone());
    let address = Memo::new(move |_| (!feed.is_withdrawn()).then(|| relay.clone()));
    (feed, Line::open(address, move |_, relay, record| feed.turn(relay, record)))
}

pub(super) fn unless_withdrawn(
    feed: Feed,
    view: impl Fn() -> AnyView + Send + Sync + 'static,
) -> AnyView {
    keyed(
        move || (feed.is_withdrawn(), text::watch_language()),
        move |(is_withdrawn, _)| match is_withdrawn {
            true => {
                dead_end(text::link_withdrawn(), view! { <p>{text::link_withdrawn_about()}</p> })
            }
            false => view(),
        },
    )
}

impl Viewing {
    fn new(link: &ViewerLink) -> Viewing {
        let (feed, line) = listen(link);
        let chosen = remembered::<Option<Person>>("player", link.poster.author);
        let player = Memo::new(move |_| {
            let (programme, people) = (feed.programme.read(), feed.people.read());
            programme.as_ref()?.whereabouts(&people, &chosen.value.get()?).cloned()
        });
        let place =
            Place::new(feed, RwSignal::new(None).into(), move || Some(player.get()?.section));
        let (typed, shows_standings) = (RwSignal::default(), RwSignal::new(false));
        let viewing = Viewing { feed, line, place, chosen, player, typed, shows_standings };
        feed.want(line, move || viewing.shown().into_iter().chain([Topic::People]).collect());
        viewing
    }

    fn topic(self) -> Option<Topic> {
        let standings = Topic::Standings(self.place.section.read().as_ref()?.id);
        Some(self.place.pairings().filter(|_| !self.shows_standings.get()).unwrap_or(standings))
    }

    /// The round that the chosen player's section is playing.
    fn own_round(self) -> Option<Topic> {
        let section = self.player.read().as_ref()?.section;
        Some(Topic::Round(section, self.feed.programme.read().as_ref()?.section(section)?.current?))
    }

    fn shown(self) -> Vec<Topic> {
        self.topic().into_iter().chain(self.own_round()).collect()
    }

    fn view(self, projector: String) -> AnyView {
        let Viewing { feed, place, .. } = self;
        let byline = move || feed.programme.read().as_ref().map(|own| own.byline.clone());
        let status = feed.status(self.line, move || self.shown());
        let body = move || {
            let score = move || place.section.read().as_ref()?.score.as_ref().map(|own| own.html());
            let shows_pairings = move || !self.shows_standings.get();
            let tables = Memo::new(move |_| self.tables());
            view! {
                {some(score, |score| view! { <div class="snapshot-score" inner_html=score></div> }.into_any())}
                {keyed(move || self.player.get(), move |player| player.map_or_else(|| self.search(), |own| self.card(own)))}
                {row("toolbar unlabelled", (self.switch(), place.sections(), when(shows_pairings, move || place.rounds())))}
                <div class="snapshot stacked" inner_html=move || tables.get()></div>
                <p><a href=projector.clone()>{text::as_projector()}</a></p>
            }
            .into_any()
        };
        let head = feed.head((view! { <p class="hint">{byline}</p> }, status));
        row("stack narrow live-page", (head, when(move || feed.programme.read().is_some(), body)))
    }

    fn switch(self) -> AnyView {
        when(
            move || self.place.pairings().is_some(),
            move || {
                let options =
                    vec![(false, text::by_board().into()), (true, text::standings().into())];
                form::choice(text::view(), options, self.shows_standings.into())
            },
        )
    }

    fn search(self) -> AnyView {
        let offered = Memo::new(move |_| {
            let (typed, people) = (self.typed.read(), self.feed.people.read());
            let search = Search::new(&typed);
            let found =
                people.iter().filter(|own| !typed.trim().is_empty() && search.finds(&own.name));
            Vec::from_iter(found.take(OFFERED).cloned())
        });
        let choose = move |person: Person| {
            self.typed.set(String::new());
            self.place.chosen.set(None);
            self.chosen.set(Some(person));
        };
        let buttons = move |offered: Vec<Person>| {
            let buttons = offered.into_iter().map(|own| {
                form::button("", self.described(&own, true), move || choose(own.clone()))
            });
            row("offers", buttons.collect_view())
        };
        let first = move || offered.get_untracked().into_iter().take(1).for_each(choose);
        (
            picker::by_name(text::find_my_player(), self.typed, first),
            keyed(move || offered.get(), buttons),
        )
            .into_any()
    }

    /// The club and the section, after the name if it is asked for.
    fn described(self, person: &Person, with_name: bool) -> String {
        let programme = self.feed.programme.read_untracked();
        let section = programme.as_ref().and_then(|own| own.section(person.section));
        let parts =
            [with_name.then_some(&person.name), Some(&person.club), section.map(|own| &own.name)];
        let parts = parts.into_iter().flatten().filter(|part| !part.is_empty());
        Vec::from_iter(parts.map(|part| isolated(part))).join(" · ")
    }

    fn card(self, player: Person) -> AnyView {
        let id = player.id;
        let seats = move || {
            let page = self.feed.page(self.own_round()).unwrap_or_default();
            let boards = page.boards.iter().filter(|board| board.played.game().has(id));
            let seats = Vec::from_iter(boards.filter_map(|board| self.seat(board)));
            // Without a game, the player's line in the pairings says why.
            let reason = seats.is_empty().then(|| tables(&page.about(id)));
            (
                page.reports.first().map(|own| own.title.clone()).filter(|_| reason.is_none()),
                seats,
                reason,
            )
        };
        let seats = keyed(seats, |(round, seats, reason)| {
            let seats = seats.into_iter().map(|(colour, [board, game, result], day)| {
                let class = ["seat-colour white", "seat-colour black"][colour as usize];
                view! {
                    <p class="my-seat"><b>{board}</b> <strong>{result}</strong> <span class=class>{game}</span></p>
                    {day.map(|day| notice(text::played_on(&day)))}
                }
            });
            view! { <p class="label">{round}</p> {seats.collect_view()} <div class="snapshot stacked" inner_html=reason></div> }
                .into_any()
        });
        view! {
            <section class="card my-player" aria-label=text::my_player()>
                <div class="who">
                    <div><h2>{player.name.clone()}</h2> <p class="hint">{self.described(&player, false)}</p></div>
                    {form::button("quiet", text::change_player(), move || self.chosen.set(None))}
                </div>
                {seats}
            </section>
        }
        .into_any()
    }

    /// The player's colour, in words the board, the game and its result, and the day of a moved match.
    fn seat(self, board: &Board) -> Option<(Colour, [String; 3], Option<String>)> {
        let (player, game, people) =
            (self.player.get()?, board.played.game(), self.feed.people.read());
        let colour = game.players.colour_of(&player.id)?;
        let opponent = people
            .iter()
            .find(|own| (own.section, own.id) == (player.section, game.players[!colour]))?;
        let result = match game.outcome.mark(colour) {
            "" => String::new(),
            _ => lang().outcome(game.outcome),
        };
        Some((
            colour,
            [text::seat(&board.table), text::plays_against(colour, &opponent.name), result],
            board.of_match.as_ref().and_then(|own| own.day.clone()),
        ))
    }

    fn tables(self) -> String {
        let Some(page) = self.feed.page(self.topic()) else {
            return html::notes(&[text::loading().to_owned()]);
        };
        let section = self.place.section.read().as_ref().map(|own| own.id);
        let own = self.player.get().filter(|own| Some(own.section) == section).map(|own| own.id);
        let mut reports =
            Vec::from_iter(page.reports.iter().map(|own| own.about(&self.typed.read())));
        reports.retain(|report| !report.rows.is_empty());
        if reports.is_empty() && !self.typed.read().is_empty() {
            return html::notes(&[text::nobody_found().to_owned()]);
        }
        String::from_iter(reports.into_iter().map(|mut report| {
            if report.rows.len() > MOST_ROWS {
                let is_own = |row: &Vec<_>| own.is_some_and(|id| html::names(row, id));
                let far = report.rows.split_off(MOST_ROWS);
                report.rows.extend(far.into_iter().filter(is_own));
                report.notes.push(text::table_is_cut(MOST_ROWS));
            }
            html::section_for(&report, own)
        }))
    }
}

fn tables(reports: &[Report]) -> String {
    reports.iter().map(html::section).collect()
}
