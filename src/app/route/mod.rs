//! Addresses. They live in the fragment, so that any static host can serve them all.

mod club;
mod lab;
mod lesson_plan;
mod plan;
mod worksheet;

use leptos::prelude::*;
use quadrille::congress::{Division, SectionId};
use quadrille::model::RoundIndex;

pub use self::club::Club;
pub use self::lab::{Lab, Stop};
pub use self::lesson_plan::{PlanLink, PlanPage};
pub use self::plan::Plan;
pub use self::worksheet::Worksheet;

#[derive(Clone, Debug, PartialEq)]
pub enum Route {
    Start,
    Schedule(Plan),
    /// The number of teams, and of players in each.
    Schiller([usize; 2]),
    /// The number of players, and of groups.
    Groups([usize; 2]),
    Event {
        id: String,
        /// Without one, an event of several sections shows them all.
        section: Option<SectionId>,
        tab: Tab,
    },
    Club(Club),
    Lab(Lab),
    /// The projector window of the event with this id.
    Projector(String),
    /// A shared link, with the data that it carries.
    Shared(String),
    /// A link into a live event, with the data that it carries.
    Live(Guest, String),
    /// A page of the manual, by the name of its file.
    Guide(String),
    Unknown,
}

/// Whom a link into a live event is for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Guest {
    Viewer,
    Projector,
    Deputy,
    Standby,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tab {
    Players,
    Teams,
    Attendance,
    /// Without a round, the tab shows the one in play.
    Rounds(Option<RoundIndex>),
    Table(Option<TableView>),
    Standings,
    Insight,
    History,
    Settings,
    Hall,
    Live,
    Print,
    Export,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum TableView {
    Rounds,
    Crosstable,
    Square,
}

impl TableView {
    pub const ALL: [TableView; 3] = [TableView::Rounds, TableView::Crosstable, TableView::Square];

    fn word(self) -> &'static str {
        ["rounds", "crosstable", "square"][self as usize]
    }

    fn parse(word: &str) -> Option<TableView> {
        TableView::ALL.into_iter().find(|view| view.word() == word)
    }
}

/// A number too large to hold is still a number, which its page refuses by naming the limit.
fn number(text: &str) -> Option<usize> {
    let is_number = !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit());
    is_number.then(|| text.parse().unwrap_or(usize::MAX))
}

/// The value that follows `key`, which ends with its equals sign.
fn parameter<'a>(query: &'a str, key: &str) -> Option<&'a str> {
    query.split('&').find_map(|pair| pair.strip_prefix(key))
}

fn is_presenting(query: &str) -> bool {
    query.split('&').any(|word| word == "present")
}

impl Tab {
    fn parse(parts: &[&str]) -> Option<Tab> {
        Some(match parts {
            ["players"] => Tab::Players,
            ["teams"] => Tab::Teams,
            ["attendance"] => Tab::Attendance,
            [] | ["rounds"] => Tab::Rounds(None),
            ["rounds", round] => Tab::Rounds(Some(RoundIndex::from_number(number(round)?)?)),
            ["table"] => Tab::Table(None),
            ["table", view] => Tab::Table(TableView::parse(view)),
            ["standings"] => Tab::Standings,
            ["insight"] => Tab::Insight,
            ["history"] => Tab::History,
            ["settings"] => Tab::Settings,
            ["hall"] => Tab::Hall,
            ["live"] => Tab::Live,
            ["print"] => Tab::Print,
            ["export"] => Tab::Export,
            _ => return None,
        })
    }

    fn path(self) -> String {
        match self {
            Tab::Players => "players".into(),
            Tab::Teams => "teams".into(),
            Tab::Attendance => "attendance".into(),
            Tab::Rounds(None) => "rounds".into(),
            Tab::Rounds(Some(round)) => format!("rounds/{round}"),
            Tab::Table(None) => "table".into(),
            Tab::Table(Some(view)) => format!("table/{}", view.word()),
            Tab::Standings => "standings".into(),
            Tab::Insight => "insight".into(),
            Tab::History => "history".into(),
            Tab::Settings => "settings".into(),
            Tab::Hall => "hall".into(),
            Tab::Live => "live".into(),
            Tab::Print => "print".into(),
            Tab::Export => "export".into(),
        }
    }

    /// The tab without the place within it.
    pub fn plain(self) -> Tab {
        match self {
            Tab::Rounds(_) => Tab::Rounds(None),
            Tab::Table(_) => Tab::Table(None),
            other => other,
        }
    }
}

impl Route {
    /// A tab of an event as a whole.
    pub fn event(id: &str, tab: Tab) -> Route {
        Route::Event { id: id.to_owned(), section: None, tab }
    }

    fn parse(fragment: &str) -> Option<Route> {
        let (path, query) = fragment.split_once('?').unwrap_or((fragment, ""));
        let parts: Vec<&str> = path.split(['#', '/']).filter(|part| !part.is_empty()).collect();
        Some(match parts[..] {
            [] => Route::Start,
            ["berger", size] => Route::Schedule(Plan::parse(Plan::berger(number(size)?), query)?),
            ["knockout", size] => {
                Route::Schedule(Plan::parse(Plan::knockout(number(size)?), query)?)
            }
            ["scheveningen", size] => {
                Route::Schedule(Plan::parse(Plan::scheveningen(number(size)?), query)?)
            }
            ["schiller", teams] => {
                let players = parameter(query, "players=");
                Route::Schiller([number(teams)?, players.map_or(Some(3), number)?])
            }
            ["groups", players] => {
                let (players, groups) = (number(players)?, parameter(query, "groups="));
                Route::Groups([
                    players,
                    groups.map_or(Some(Division::usual_groups(players)), number)?,
                ])
            }
            ["lab", ref rest @ ..] => Route::Lab(Lab::parse(rest, query)?),
            ["guide"] => Route::Guide("organiser".into()),
            ["guide", ref place @ ..] => Route::Guide(place.join("/")),
            ["projector", id] => Route::Projector(id.to_owned()),
            ["shared", ref data @ ..] => Route::Shared(data.join("/")),
            ["live", data] => Route::Live(Guest::Viewer, data.to_owned()),
            ["live", data, "projector"] => Route::Live(Guest::Projector, data.to_owned()),
            ["deputy", data] => Route::Live(Guest::Deputy, data.to_owned()),
            ["standby", data] => Route::Live(Guest::Standby, data.to_owned()),
            ["club", ref rest @ ..] => Route::Club(Club::parse(rest)?),
            ["event", id, "section", section, ref tab @ ..] => {
                let section = Some(SectionId(section.parse().ok()?));
                Route::Event { id: id.to_owned(), section, tab: Tab::parse(tab)? }
            }
            ["event", id, ref tab @ ..] => Route::event(id, Tab::parse(tab)?),
            _ => return None,
        })
    }

    pub fn href(&self) -> String {
        match self {
            Route::Start | Route::Unknown => "#/".to_owned(),
            Route::Schedule(plan) => format!("#/{}", plan.path()),
            Route::Schiller([teams, players]) => format!("#/schiller/{teams}?players={players}"),
            Route::Groups([players, groups]) => format!("#/groups/{players}?groups={groups}"),
            Route::Lab(lab) => format!("#/lab/{}", lab.path()).trim_end_matches('/').to_owned(),
            Route::Guide(page) => format!("#/guide/{page}"),
            Route::Projector(id) => format!("#/projector/{id}"),
            Route::Shared(data) => format!("#/shared/{data}"),
            Route::Live(guest, data) => {
                let kind = ["live", "live", "deputy", "standby"][*guest as usize];
                format!(
                    "#/{kind}/{data}{}",
                    if *guest == Guest::Projector { "/projector" } else { "" }
                )
            }
            Route::Club(page) => format!("#/club/{}", page.path()),
            Route::Event { id, section: None, tab } => format!("#/event/{id}/{}", tab.path()),
            Route::Event { id, section: Some(SectionId(section)), tab } => {
                format!("#/event/{id}/section/{section}/{}", tab.path())
            }
        }
    }

    /// All addresses of one page give the same route, so the page keeps its state between them.
    pub fn page(self) -> Route {
        match self {
            Route::Schedule(_) => Route::Schedule(Plan::berger(0)),
            Route::Schiller(_) => Route::Schiller([0; 2]),
            Route::Groups(_) => Route::Groups([0; 2]),
            Route::Event { id, .. } => Route::event(&id, Tab::Players),
            Route::Club(page) => Route::Club(page.page()),
            Route::Lab(lab) => Route::Lab(lab.page()),
            other => other,
        }
    }
}

thread_local! {
    static CURRENT: ArcRwSignal<Route> = ArcRwSignal::new(in_address_bar());
}

fn in_address_bar() -> Route {
    Route::parse(&location().hash().unwrap_or_default()).unwrap_or(Route::Unknown)
}

fn follow() {
    let route = in_address_bar();
    CURRENT
        .with(|current| current.maybe_update(|old| std::mem::replace(old, route.clone()) != route));
}

pub fn listen() {
    follow();
    window_event_listener(leptos::ev::hashchange, |_| follow());
}

pub fn current() -> Route {
    CURRENT.with(Get::get)
}

/// Takes effect at once, so that a key pressed right after goes to the new page.
pub fn go(route: &Route) {
    let _ = location().set_hash(&route.href());
    follow();
}

/// Goes to a route without adding a step for the Back button.
pub fn replace(route: &Route) {
    let _ = location().replace(&route.href());
    follow();
}
