//! A schedule for any size, with or without names. The address holds everything but the names.

use std::ops::RangeInclusive;

use leptos::prelude::*;
use quadrille::formats::entry_list;
use quadrille::model::{Profile, Side};
use quadrille::pairing::{berger, scheveningen};
use quadrille::report::Topic;
use quadrille::rng::Seed;
use quadrille::tournament::systems::{Competitors, Kind, System};
use quadrille::tournament::{Command, Refusal, Tournament};
use wasm_split_helpers::wasm_split;

use super::open_new;
use crate::app::platform;
use crate::app::route::{self, Plan, Route, Tab, TableView};
use crate::app::text::{self, lang};
use crate::app::widgets::exports::Exporter;
use crate::app::widgets::form::{self, Binding};
use crate::app::widgets::grid::Source;
use crate::app::widgets::icon::{self, icon};
use crate::app::widgets::lazy::{self, Drawing, Loaded};
use crate::app::widgets::{
    fairness, keyed, nothing, notice, options, row, set_title, some, tables, when,
};

fn has_teams(plan: &Plan) -> bool {
    match plan.system.rules().competitors() {
        Competitors::Individuals | Competitors::Teams(_) => false,
        Competitors::Sides(_) => true,
    }
}

fn sizes(plan: &Plan) -> RangeInclusive<usize> {
    match &plan.system {
        System::Scheveningen(_) => 1..=scheveningen::MAX_TEAM,
        System::Knockout(rules) => 2..=rules.max_players(),
        _ => 2..=berger::MAX_PLAYERS,
    }
}

/// The plan as a started event, so that a schedule and a tournament share all their views.
fn sketch(plan: &Plan, names: &[Vec<Profile>]) -> Result<Tournament, Refusal> {
    let list = |(team, &size): (usize, &usize)| {
        let unnamed = |number| match (has_teams(plan), team) {
            (false, _) => text::player_numbered(number),
            (true, 0) => format!("A{number}"),
            (true, _) => format!("B{number}"),
        };
        // One over the limit is enough to be refused, however many were asked for.
        let numbers = 1..=size.min(sizes(plan).end() + 1);
        let named = |number: usize| names.get(team)?.get(number - 1).cloned();
        numbers
            .map(|number| named(number).unwrap_or_else(|| Profile::named(unnamed(number))))
            .collect()
    };
    let lists = plan.sizes.iter().enumerate().map(list).collect();
    let event =
        Tournament::with_entries(plan.seed.unwrap_or_default(), plan.system.clone(), lists)?;
    event.apply(&Command::Rename(lang().system(plan.system.kind()).into()))?.started()
}

/// What the address holds of a schedule, and the way to change it.
pub fn in_address<T>(
    read: fn(Route) -> Option<T>,
    write: fn(T) -> Route,
    usual: fn() -> T,
) -> (Memo<T>, Binding<T>)
where
    T: Clone + PartialEq + Send + Sync,
{
    // While the page is being left, its views may still ask.
    let current = Memo::new(move |last: Option<&T>| {
        read(route::current()).or(last.cloned()).unwrap_or_else(usual)
    });
    (current, Binding::new(move || current.get(), move |new| route::replace(&write(new))))
}

pub fn page() -> AnyView {
    super::expect_event();
    let read = |route| if let Route::Schedule(plan) = route { Some(plan) } else { None };
    let (current, plan) = in_address(read, Route::Schedule, || Plan::berger(10));
    let typed = [0, 1].map(|team| remembered(team, plan));
    // A knockout's colours are drawn once, so that a reload or a tournament has the same.
    Effect::new(move || {
        if current.with(|plan| matches!(plan.system, System::Knockout(_)) && plan.seed.is_none()) {
            plan.update(|plan| plan.seed = Some(platform::new_seed()));
        }
    });
    keyed(
        move || (text::watch_language(), current.read().system.kind()),
        move |(_, kind)| body(kind, plan, typed),
    )
}

/// The names typed for one side. They last as long as the tab, for the addresses that ask for them.
fn remembered(team: usize, plan: Binding<Plan>) -> Binding<String> {
    let key = format!("quadrille.schedule-names.{team}");
    let stored = platform::tab_memory().and_then(|memory| memory.get_item(&key).ok()?);
    let typed = RwSignal::new(stored.unwrap_or_default());
    Binding::new(
        move || if plan.value.read().is_named { typed.get() } else { String::new() },
        move |list: String| {
            // Without storage the names last until the page is left.
            _ = platform::tab_memory().map(|memory| memory.set_item(&key, &list));
            typed.set(list);
        },
    )
}

/// The plan with each side as large as its list of names, if that is long enough to play.
fn sized(mut plan: Plan, names: &[Vec<Profile>]) -> Plan {
    let least = *sizes(&plan).start();
    for (size, list) in plan.sizes.iter_mut().zip(names).filter(|(_, list)| list.len() >= least) {
        *size = list.len();
    }
    Plan { is_named: names.iter().any(|list| !list.is_empty()), ..plan }
}

fn body(kind: Kind, plan: Binding<Plan>, typed: [Binding<String>; 2]) -> AnyView {
    let names = Memo::new(move |_| {
        typed.map(|typed| entry_list::read(&typed.value.read()).unwrap_or_default().profiles)
    });
    let event = Memo::new(move |_| sketch(&plan.value.read(), &*names.read()));
    let heading = move || match plan.value.read().sizes[..] {
        [rows, columns] => text::scheveningen_heading(rows, columns),
        ref sizes if kind == Kind::Knockout => text::knockout_heading(sizes[0]),
        ref sizes if kind == Kind::DoubleElimination => text::double_heading(sizes[0]),
        ref sizes => text::berger_heading(sizes[0]),
    };
    Effect::new(move || set_title(&heading()));
    let run = move || {
        let Plan { system, sizes, seed, .. } = plan.value.get_untracked();
        let lists = names.get_untracked().into_iter().zip(sizes).map(|(mut list, size)| {
            list.truncate(size);
            list
        });
        open_new(
            Tournament::with_entries(
                seed.unwrap_or_else(platform::new_seed),
                system,
                lists.collect(),
            )
            .map(Into::into),
            Tab::Players,
        );
    };
    let view = Binding::new(
        move || plan.value.read().view.unwrap_or(TableView::Rounds),
        move |view| plan.update(|plan| plan.view = Some(view)),
    );
    let table = move |event: Result<Tournament, Refusal>| match event {
        Ok(event) => tables::table(
            Source::fixed(event, names.read().iter().any(|list| !list.is_empty())),
            view,
        ),
        Err(refusal) => form::fault(move || Some(lang().refusal(&refusal))),
    };
    let verdicts = move |event| fairness::panel(Source::fixed(event, false));
    let cost = move || event.read().as_ref().ok().map(|event| text::cost(event.cost()));
    let left_out = move || {
        let (names, plan) = (names.read(), plan.value.read());
        let extra = names.iter().zip(&plan.sizes).flat_map(|(list, &size)| list.iter().skip(size));
        let extra = lang().list(extra.map(|profile| &profile.name));
        (!extra.is_empty()).then(|| text::no_room_for(&extra))
    };
    let system = plan.part(|plan| &mut plan.system);
    // How a tie is played does not show in an empty bracket.
    let shape = match system.value.get_untracked() {
        System::Knockout(last) => {
            options::ties::shape(options::settings!(system, System::Knockout, last))
        }
        System::RoundRobin(_)
        | System::Swiss(_)
        | System::Match(_)
        | System::Scheveningen(_)
        | System::TeamMatch(_)
        | System::Teams(_) => options::shape(system),
    };
    let head = view! { <h1>{heading}</h1> <p class="hint">{cost}</p> };
    let shown = (
        options::two_a_side(system, move || plan.value.get().sizes.try_into().unwrap_or_default()),
        some(left_out, notice),
        keyed(move || event.get(), table),
    );
    let panel = view! {
        <div class="toolbar controls">
            {size_steppers(plan)}
            {shape}
            <details open=plan.value.read_untracked().is_named>
                <summary>{text::names()}</summary>
                <div class="name-boxes">{name_boxes(plan, typed, names)}</div>
            </details>
        </div>
        {actions(Box::new(run), nothing())}
        {when(move || event.read().is_ok(), move || files(event))}
        {some(move || event.get().ok(), verdicts)}
    };
    view! {
        {tabs(Some(kind), move |target| sized(target, &*names.read()))}
        {tables::with_panel(head.into_any(), shown.into_any(), panel.into_any())}
    }
    .into_any()
}

/// The buttons that `run` a schedule as an event and print it, followed by the page's `own`.
pub fn actions(run: Box<dyn Fn()>, own: AnyView) -> AnyView {
    view! {
        <div class="actions">
            <button type="button" class="primary" on:click=move |_| run()>{text::run_this()} {icon(icon::NEXT)}</button>
            {form::labelled_icon(icon::PRINT, text::print(), platform::print)}
            {own}
        </div>
    }
    .into_any()
}

/// The ways to the other schedules. `fitted` gives a plan the size of the names that have been typed.
/// Groups are no system of their own, so on their page `here` is none.
pub fn tabs(
    here: Option<Kind>,
    fitted: impl Fn(Plan) -> Plan + Copy + Send + Sync + 'static,
) -> AnyView {
    let current = |kind| (Some(kind) == here).then_some("page");
    let links =
        [Plan::berger(10), Plan::knockout(11), Plan::double_elimination(8), Plan::scheveningen(6)]
            .map(|target| {
                let kind = target.system.kind();
                let href = move || Route::Schedule(fitted(target.clone())).href();
                view! { <a href=href aria-current=current(kind)>{lang().system(kind)}</a> }
            });
    view! {
        <nav class="tabs" aria-label=text::schedules()>
            {links}
            <a href=Route::Schiller([4, 3]).href() aria-current=current(Kind::Schiller)>{lang().system(Kind::Schiller)}</a>
            <a href=Route::Groups([14, 4]).href() aria-current=here.is_none().then_some("page")>{text::groups()}</a>
        </nav>
    }
    .into_any()
}

/// The code that makes files is fetched only when they are asked for.
fn files(event: Memo<Result<Tournament, Refusal>>) -> AnyView {
    let was_opened = RwSignal::new(false);
    let buttons = move || lazy::view(move || load_exports(event));
    view! {
        <details class="controls" on:toggle=move |_| was_opened.set(true)>
            <summary>{text::as_a_file()}</summary>
            {when(move || was_opened.get(), buttons)}
        </details>
    }
    .into_any()
}

#[wasm_split(more, fallible)]
fn load_exports(event: Memo<Result<Tournament, Refusal>>) -> Loaded<Drawing> {
    Ok(Box::new(move || {
        let exporter = Exporter::new(Memo::new(move |last: Option<&Tournament>| {
            event.get().ok().or(last.cloned()).unwrap_or_else(|| Tournament::new(Seed(0)))
        }));
        row("stack", (exporter.tables(Topic::of_schedule), exporter.view()))
    }))
}

fn size_steppers(plan: Binding<Plan>) -> AnyView {
    let now = plan.value.get();
    let size = move |at: usize| move || plan.value.read().sizes.get(at).copied().unwrap_or(0);
    // Equal teams stay equal until the second is changed by itself.
    let set_first = move |new| {
        plan.update(|plan| {
            let old = plan.sizes[0];
            plan.sizes.iter_mut().filter(|size| **size == old).for_each(|size| *size = new);
        });
    };
    let first = Binding::new(size(0), set_first);
    if !has_teams(&now) {
        return form::stepper(text::players(), sizes(&now), first);
    }
    let second = Binding::new(size(1), move |new| plan.update(|plan| plan.sizes[1] = new));
    (
        form::stepper(text::team_size(), sizes(&now), first),
        form::stepper(text::other_team_size(), sizes(&now), second),
    )
        .into_any()
}

fn name_boxes(
    plan: Binding<Plan>,
    typed: [Binding<String>; 2],
    names: Memo<[Vec<Profile>; 2]>,
) -> AnyView {
    let now = plan.value.get();
    let boxes = (0..now.sizes.len()).map(|team| {
        let changed = move |event| {
            // Lists from earlier in this tab must not come back under an address that had none.
            if !plan.value.read_untracked().is_named {
                typed[1 - team].set(String::new());
            }
            typed[team].set(event_target_value(&event));
            plan.update(|plan| plan.is_named = true);
            plan.set(Plan { is_named: true, ..sized(plan.value.get_untracked(), &*names.read_untracked()) });
        };
        let label = if has_teams(&now) { lang().unnamed_team(Side::BOTH[team]) } else { text::one_name_a_line() };
        view! {
            <label class="field">
                <span class="label">{label}</span>
                <textarea rows="6" spellcheck="false" prop:value=typed[team].value on:input=changed></textarea>
            </label>
        }
    });
    boxes.collect_view().into_any()
}
