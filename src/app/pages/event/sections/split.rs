//! Splitting a list into sections, with a preview in which they can be named.

use std::collections::BTreeMap;

use leptos::prelude::*;
use quadrille::congress::{Division, Edit, Group, MAX_SECTIONS};
use quadrille::model::Profile;
use quadrille::tournament::Tournament;
use quadrille::tournament::listing::Field;

use super::super::players::heading;
use super::text::{self, lang};
use crate::app::route::{self, Route, Tab};
use crate::app::store::Session;
use crate::app::widgets::form::{self, Binding};
use crate::app::widgets::{keyed, nothing, notice, row};
use crate::app::{platform, toast};

#[derive(Clone, Copy, PartialEq)]
enum Way {
    Column(Field),
    Ratings,
    Ages,
    Groups,
    Snake,
    Quads,
    ByHand,
}

/// What has been typed for each way, which stays while another is tried.
#[derive(Clone, Copy)]
struct Choices {
    way: RwSignal<Way>,
    ratings: RwSignal<Vec<u16>>,
    ages: RwSignal<Vec<u16>>,
    year: Memo<u16>,
    size: RwSignal<usize>,
    count: RwSignal<usize>,
    /// The number of groups before a play-off, and how many go on from each.
    snake: RwSignal<usize>,
    places: RwSignal<usize>,
}

impl Choices {
    fn division(self) -> Division {
        match self.way.get() {
            Way::Column(field) => Division::Column(field),
            Way::Ratings => Division::Ratings(self.ratings.get()),
            Way::Ages => Division::Ages { limits: self.ages.get(), year: self.year.get() },
            Way::Groups => Division::Groups(self.size.get()),
            Way::Snake => Division::Snake(self.snake.get()),
            Way::Quads => Division::Quads,
            Way::ByHand => Division::ByHand(self.count.get()),
        }
    }

    fn details(self, way: Way) -> AnyView {
        match way {
            Way::Ratings => limits(text::split_rating_limits(), self.ratings),
            Way::Ages => limits(text::split_age_limits(), self.ages),
            Way::Groups => form::stepper(text::split_group_size(), 3..=100, self.size.into()),
            Way::ByHand => form::stepper(text::sections(), 2..=MAX_SECTIONS, self.count.into()),
            Way::Snake => (
                form::stepper(text::groups(), 2..=Division::MAX_GROUPS, self.snake.into()),
                form::stepper(text::places_going_on(), 1..=16, self.places.into()),
            )
                .into_any(),
            Way::Column(_) | Way::Quads => nothing(),
        }
    }
}

fn limits(label: &'static str, limits: RwSignal<Vec<u16>>) -> AnyView {
    let read = move |typed: String| {
        let words = typed.split([',', ';', ' ']).filter(|word| !word.is_empty());
        let numbers =
            words.map(|word| word.trim_start_matches(['U', 'u']).parse().map_err(|_| word));
        match numbers.collect() {
            Ok(numbers) => limits.set(numbers),
            Err(word) => toast::warn(text::not_a_number(word)),
        }
    };
    form::field(
        "",
        label,
        Binding::new(
            move || Vec::from_iter(limits.get().iter().map(u16::to_string)).join(", "),
            read,
        ),
    )
}

pub fn form(session: Session, wants_groups: bool) -> AnyView {
    let event = session.now();
    let columns = Division::columns(&event)
        .into_iter()
        .map(|own| (Way::Column(own), text::split_by_column(heading(own))));
    let others = [
        (Way::Ratings, text::split_by_rating()),
        (Way::Ages, text::split_by_age()),
        (Way::Groups, text::split_into_groups()),
        (Way::Snake, text::groups_and_play_off()),
        (Way::Quads, text::split_into_quads()),
        (Way::ByHand, text::split_by_hand()),
    ];
    let ways = Vec::from_iter(columns.chain(others.map(|(way, name)| (way, name.to_owned()))));
    let is_known = |has: fn(&Profile) -> bool| event.players.iter().any(|own| has(&own.profile));
    let first = match ways[0].0 {
        _ if wants_groups => Way::Snake,
        signed_up @ Way::Column(Field::Section) => signed_up,
        _ if event.players.is_empty() => Way::ByHand,
        _ if is_known(|own| own.born.is_some()) && !is_known(|own| own.rating.is_some()) => {
            Way::Ages
        }
        _ => Way::Ratings,
    };
    let choices = Choices {
        way: RwSignal::new(first),
        ratings: RwSignal::new(vec![1800, 1400]),
        ages: RwSignal::new(vec![10, 12, 14]),
        year: Memo::new(move |_| {
            session.event.read().stated_year().unwrap_or_else(platform::this_year)
        }),
        size: RwSignal::new(6),
        count: RwSignal::new(2),
        snake: RwSignal::new(Division::usual_groups(event.players.len())),
        places: RwSignal::new(super::groups::USUAL_PLACES),
    };
    let groups = Memo::new(move |_| choices.division().groups(&session.event.read()));
    // The organiser's names, by those that they replace.
    let renamed = RwSignal::new(BTreeMap::<String, String>::new());
    let usual_name = move |group: &Group| {
        let whole = session.whole();
        let section = session.section.and_then(|id| whole.section(id));
        lang().part_name(section.map_or("", |own| &own.name), &group.label)
    };
    let name = move |group: &Group| {
        let usual = usual_name(group);
        renamed.read().get(&usual).cloned().unwrap_or(usual)
    };
    let split = move || {
        let parts =
            groups.get().into_iter().map(|group| group.clone().named(name(&group))).collect();
        let (id, Some(section)) = (session.id(), session.section) else { return };
        let edit = match choices.way.get() {
            Way::Snake => Edit::Groups {
                section,
                parts,
                play_off: super::stage::free_name(&session.whole()),
                places: choices.places.get(),
            },
            _ => Edit::Split(section, parts),
        };
        if session.change_aloud(edit) {
            route::go(&Route::event(&id, Tab::Rounds(None)));
        }
    };
    let preview = move |groups: Vec<Group>| {
        if groups.len() > MAX_SECTIONS {
            return notice(text::split_makes_too_many(groups.len(), MAX_SECTIONS));
        } else if groups.len() < 2 {
            return notice(text::split_makes_one());
        }
        let (event, count) = (session.now(), groups.len());
        let lines = groups.into_iter().map(|group| {
            let (usual, about) = (usual_name(&group), about(&event, &group));
            let (label, key) = (text::section_name_of(&usual), usual.clone());
            let typed = Binding::new(move || name(&group), move |new| _ = renamed.write().insert(key.clone(), new));
            view! { <li>{form::input("", label, usual, typed)} <span class="hint">{about}</span></li> }
        });
        let label = if choices.way.get_untracked() == Way::Snake {
            text::make_groups(count)
        } else {
            text::split_into(count)
        };
        let button = form::button("primary", label, split);
        view! { <ul class="split-preview">{lines.collect_view()}</ul> {row("actions", button)} }
            .into_any()
    };
    let advice = move || match choices.way.get() {
        Way::Column(_) => text::split_by_column_about().to_owned(),
        Way::Ratings => text::split_by_rating_about().to_owned(),
        Way::Ages => {
            format!("{} {}", text::split_by_age_about(), text::ages_in_year(choices.year.get()))
        }
        Way::Groups => text::split_into_groups_about().to_owned(),
        Way::Snake => text::split_snake_about().to_owned(),
        Way::Quads => text::split_into_quads_about().to_owned(),
        Way::ByHand => text::split_by_hand_about().to_owned(),
    };
    view! {
        <div class="toolbar">
            {form::select(text::split_how().into(), ways, choices.way.into())}
            {keyed(move || choices.way.get(), move |way| choices.details(way))}
        </div>
        <p class="hint">{advice}</p>
        {keyed(move || groups.get(), preview)}
    }
    .into_any()
}

/// "24 players · 1812–2240".
fn about(event: &Tournament, group: &Group) -> String {
    let ratings =
        || group.players.iter().filter_map(|&id| event.rating(&event.player(id)?.profile));
    let range = ratings().min().zip(ratings().max()).map(|(least, most)| {
        if least == most { least.to_string() } else { format!("{least}–{most}") }
    });
    let system = group.own_kind(event).map(|kind| lang().system(kind).to_owned());
    Vec::from_iter(
        [Some(text::player_count(group.players.len())), range, system].into_iter().flatten(),
    )
    .join(" · ")
}
