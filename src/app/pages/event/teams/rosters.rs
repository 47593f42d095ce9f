//! The teams, each with its players in the order of the boards.

use std::ops::Range;

use leptos::prelude::*;
use quadrille::formats::entry_list;
use quadrille::model::{Player, PlayerId, Profile, Side, TeamId};
use quadrille::page_layout::Document;
use quadrille::report::Topic;
use quadrille::text::Mark;
use quadrille::tournament::systems::teams::TeamAct;
use quadrille::tournament::systems::{Kind, Numbering, Teams};
use quadrille::tournament::{Command, Tournament};

use super::text::{self, lang};
use crate::app::pages::event::{editable, players, setup};
use crate::app::platform::focus_soon;
use crate::app::store::Session;
use crate::app::toast;
use crate::app::widgets::form::{self, Binding};
use crate::app::widgets::{
    dialog, icon, nothing, notice, pager, paper, person, report, row, some, when,
};

#[derive(Clone, Copy)]
struct Rosters {
    session: Session,
    editing: RwSignal<Option<PlayerId>>,
    /// The team whose page is open.
    open: RwSignal<Option<TeamId>>,
}

pub fn tab(session: Session) -> AnyView {
    paper::print_document(session.event, || Some(Document::Report(Topic::Rosters)));
    let (rosters, at) = (
        Rosters { session, editing: RwSignal::new(None), open: RwSignal::new(None) },
        RwSignal::new(0),
    );
    let shown = move || {
        let event = session.event.read();
        let teams = event.teams()?;
        let page = pager::page(at.get(), teams.rosters.len());
        Some((
            page,
            event.players.clone(),
            teams.competition.players.clone(),
            teams.rosters.clone(),
            teams.rules.boards,
        ))
    };
    let cards = move |(page, ..): (Range<usize>, _, _, _, _)| {
        let event = session.now();
        let Some(teams) = event.teams() else { return nothing() };
        let cards = Vec::from_iter(page.map(|index| rosters.card(&event, teams, index)));
        let count = teams.rosters.len();
        (pager::pager(count, at), row("team-cards", cards), pager::onward(count, at)).into_any()
    };
    let teamless = move || {
        let event = session.event.read();
        let names =
            event.players.iter().filter(|own| own.profile.team_name().is_empty()).map(Player::name);
        Some(lang().list(names))
            .filter(|names| !names.is_empty())
            .map(|names| text::in_no_team(&names))
    };
    let page = dialog::wide("large", rosters.open, move |team, _| {
        let event = session.now();
        (event.competition().name_of(team).to_owned(), super::page(&event, team))
    });
    let is_unstarted = move || !session.event.read().has_started();
    let content = view! {
        <div class="toolbar spread">
            <p class="hint">{text::rosters_about()}</p>
            {when(is_unstarted, move || setup::start_button(session, || false))}
        </div>
        {some(teamless, notice)}
        {some(shown, cards)}
    };
    (editable(session, "stack", content), players::editing::dialog(session, rosters.editing), page)
        .into_any()
}

impl Rosters {
    fn card(self, event: &Tournament, teams: &Teams, index: usize) -> AnyView {
        let (session, competition) = (self.session, self.session.competition());
        let team = teams.competition.players[index].clone();
        let (id, roster) = (team.id, teams.roster(team.id));
        let name = Binding::new(
            move || competition.event.read().name_of(id).to_owned(),
            move |name: String| {
                let old = competition
                    .now()
                    .player(id)
                    .map(|team| team.profile.clone())
                    .unwrap_or_default();
                competition.edit(Command::EditPlayer {
                    id,
                    profile: Profile { name: name.trim().to_owned(), ..old },
                });
            },
        );
        let is_by_hand = teams.competition.system.rules().numbering() == Numbering::Hand;
        let number = (event.has_started() || is_by_hand)
            .then(|| view! { <span class="table-number">{index + 1}</span> });
        let above = index.checked_sub(1).filter(|_| is_by_hand && !event.has_started());
        let up = above.map(|above| teams.competition.players[above].id).map(|above| {
            form::icon_button(icon::UP, text::put_higher(team.name()), move || {
                _ = competition.edit(Command::SwapNumbers(id, above))
            })
        });
        let players =
            (0..roster.len()).map(|place| self.member(event, roster, place, teams.rules.boards));
        let short = teams
            .rules
            .boards
            .checked_sub(roster.len() + 1)
            .map(|lacking| notice(text::team_is_short(lacking + 1)));
        let has_venue =
            teams.kind() == Kind::League && teams.rules.has_home && !event.has_started();
        view! {
            <section class="card stack team-card" aria-label=team.name().to_owned() data-team=id.0>
                <header>
                    {number}
                    <span class="team-name" data-name=team.name().to_owned()>
                        {form::input("title team", text::name_of(team.name()), String::new(), name)}
                    </span>
                    <span class="hint" title=text::team_rating()>{team.profile.rating}</span>
                    {up}
                </header>
                {team.withdrawn.map(|_| row("", report::tags(&[lang().mark(Mark::Withdrawn).to_owned()])))}
                <ol>{players.collect_view()}</ol>
                {short}
                {self.adding(&team, roster.first().and_then(|&first| event.player(first)))}
                {has_venue.then(|| venue(session, id))}
                {event.has_started().then(|| self.actions(&team))}
            </section>
        }
        .into_any()
    }

    fn member(
        self,
        event: &Tournament,
        roster: &[PlayerId],
        place: usize,
        boards: usize,
    ) -> AnyView {
        let id = roster[place];
        let Some(player) = event.player(id) else { return nothing() };
        let up = place.checked_sub(1).map(|above| roster[above]).map(|above| {
            form::icon_button(icon::UP, text::put_higher(player.name()), move || {
                self.session.edit(TeamAct::SwapBoards(id, above).into());
                focus_soon(format!("[data-member='{}'] button:last-of-type", id.0));
            })
        });
        let stays = |id: &&PlayerId| event.player(**id).is_some_and(|own| own.withdrawn.is_none());
        let is_reserve = roster[..place].iter().filter(stays).count() >= boards;
        let marks = [(is_reserve, Mark::Reserve), (player.withdrawn.is_some(), Mark::Withdrawn)];
        let marks = Vec::from_iter(
            marks.into_iter().filter(|own| own.0).map(|(_, mark)| lang().mark(mark).to_owned()),
        );
        view! {
            <li data-member=id.0>
                <span class="table-number">{place + 1}</span>
                <span class="who">
                    {person::title(event, id)}
                    <button type="button" class="plain" on:click=move |_| self.editing.set(Some(id))>{player.name().to_owned()}</button>
                    {report::tags(&marks)}
                </span>
                <span class="hint">{event.rating(&player.profile)}</span>
                {up}
            </li>
        }
        .into_any()
    }

    /// A line as in the entry list, such as a name and a rating. The newcomer has a team-mate's club.
    fn adding(self, team: &Player, mate: Option<&Player>) -> AnyView {
        let club = mate.map(|mate| mate.profile.club.clone()).unwrap_or_default();
        let (id, joining) = (team.id, StoredValue::new((team.name().to_owned(), club)));
        let add = move |typed: String| {
            let mut profiles = entry_list::read(&typed).unwrap_or_default().profiles;
            for profile in &mut profiles {
                (profile.team, profile.club) = joining.get_value();
            }
            if !profiles.is_empty() {
                self.session.edit(Command::AddPlayers { profiles, side: Side::First });
                focus_soon(format!("[data-team='{}'] > input", id.0));
            } else if !typed.trim().is_empty() {
                toast::warn(text::not_a_player(&typed));
            }
        };
        form::input(
            "",
            text::add_to_team(team.name()),
            text::add_a_player().into(),
            Binding::new(String::new, add),
        )
    }

    fn actions(self, team: &Player) -> AnyView {
        let (id, competition) = (team.id, self.session.competition());
        let (label, command) = match team.withdrawn {
            Some(_) => (text::team_returns(), Command::Return(id)),
            None => (text::team_withdraws(), Command::Withdraw(id)),
        };
        row(
            "actions",
            (
                form::button("", text::team_page(), move || self.open.set(Some(id))),
                form::button("quiet", label, move || _ = competition.edit_aloud(command.clone())),
            ),
        )
    }
}

fn venue(session: Session, team: TeamId) -> AnyView {
    let now = move || {
        let event = session.event.read();
        let roster =
            event.teams().and_then(|teams| teams.rosters.iter().find(|own| own.team == team));
        roster.map(|roster| roster.venue.clone()).unwrap_or_default()
    };
    form::field(
        "",
        text::venue(),
        Binding::new(now, move |venue| _ = session.edit(TeamAct::SetVenue(team, venue).into())),
    )
}
