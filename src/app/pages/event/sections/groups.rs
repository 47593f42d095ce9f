//! Groups and their play-off for any field. The address holds the number of players and of groups.

use std::ops::RangeInclusive;

use leptos::prelude::*;
use quadrille::congress::{Congress, Division, Edit, Label, SectionId, crossing, snake};
use quadrille::model::Profile;
use quadrille::pairing::schiller;
use quadrille::rng::Seed;
use quadrille::tournament::systems::{Knockout, Numbering, System};
use quadrille::tournament::{Refusal, Tournament};

use super::text::{self, lang};
use crate::app::pages::{open_new, schedule};
use crate::app::platform;
use crate::app::route::{Route, Tab};
use crate::app::widgets::bracket::{self, Buttons};
use crate::app::widgets::{form, keyed, nothing, row, set_title, tables, when};

const PLAYERS: RangeInclusive<usize> = 4..=256;
const GROUPS: RangeInclusive<usize> = 2..=Division::MAX_GROUPS;
/// How many go on from each group.
pub const USUAL_PLACES: usize = 2;

fn is_possible([players, groups]: [usize; 2]) -> bool {
    PLAYERS.contains(&players) && GROUPS.contains(&groups) && players >= USUAL_PLACES * groups
}

pub fn page() -> AnyView {
    let read = |route| if let Route::Groups(sizes) = route { Some(sizes) } else { None };
    let (current, sizes) = schedule::in_address(read, Route::Groups, Default::default);
    let heading = move || current.with(|&[players, groups]| text::groups_heading(players, groups));
    Effect::new(move || set_title(&heading()));
    let cost = move || {
        let [players, groups] = Some(current.get()).filter(|&sizes| is_possible(sizes))?;
        let games = snake(players, groups).into_iter().map(|own| own.len() * (own.len() - 1) / 2);
        Some(text::groups_cost(games.sum::<usize>(), USUAL_PLACES * groups - 1))
    };
    let shown = move |sizes: [usize; 2]| match is_possible(sizes).then(|| play_off(sizes[1])) {
        Some(Ok(cup)) => view! {
            {groups(sizes)}
            <h2>{text::play_off_name()}</h2>
            <p class="hint">{text::crossing_about()}</p>
            {row("nameless", bracket::view(Memo::new(move |_| cup.clone()), Buttons::None))}
        }
        .into_any(),
        _ => form::fault(|| Some(text::groups_limits(*PLAYERS.end(), *GROUPS.end()))),
    };
    let steppers = (
        form::stepper(text::players(), PLAYERS, sizes.part(|sizes| &mut sizes[0])),
        form::stepper(text::groups(), GROUPS, sizes.part(|sizes| &mut sizes[1])),
    );
    let actions = move || {
        let run = move || open_new(event(current.get_untracked()), Tab::Rounds(None));
        schedule::actions(Box::new(run), nothing())
    };
    let head = view! { <h1>{heading}</h1> <p class="hint">{cost}</p> };
    let panel =
        (row("toolbar controls", steppers), when(move || is_possible(current.get()), actions));
    (
        schedule::tabs(None, |plan| plan),
        tables::with_panel(head.into_any(), keyed(move || current.get(), shown), panel.into_any()),
    )
        .into_any()
}

fn groups([players, groups]: [usize; 2]) -> AnyView {
    let card = |(index, seeds): (usize, Vec<usize>)| {
        let seeds = seeds.into_iter().map(|seed| view! { <li>{seed + 1}</li> });
        view! { <section class="card"><h2>{lang().section_label(&Label::Lettered(index))}</h2> <ul>{seeds.collect_view()}</ul></section> }
    };
    view! {
        <div class="group-cards">{snake(players, groups).into_iter().enumerate().map(card).collect_view()}</div>
        <p class="hint">{text::split_snake_about()}</p>
    }
    .into_any()
}

/// The bracket, in which B2 is the second of group B.
fn play_off(groups: usize) -> Result<Tournament, Refusal> {
    let seeds = crossing(&vec![USUAL_PLACES; groups]).into_iter();
    let rules = Knockout { numbering: Numbering::Hand, ..Knockout::default() };
    let names = seeds.map(|seat| Profile::named(schiller::label(seat)));
    Tournament::with_entries(Seed::default(), System::Knockout(rules), vec![names.collect()])?
        .started()
}

fn event([players, groups]: [usize; 2]) -> Result<Congress, Refusal> {
    let list = (1..=players).map(|number| Profile::named(text::player_numbered(number)));
    let whole =
        Tournament::with_entries(platform::new_seed(), System::default(), vec![list.collect()])?;
    let mut parts = Division::Snake(groups).groups(&whole);
    // Players without ratings would be dealt by their names, in which 10 comes before 2.
    for (part, seeds) in parts.iter_mut().zip(snake(players, groups)) {
        part.players = seeds.into_iter().map(|seed| whole.players[seed].id).collect();
    }
    let parts =
        parts.into_iter().map(|own| own.clone().named(lang().section_label(&own.label))).collect();
    let play_off = text::play_off_name().to_owned();
    Congress::from(whole).apply(&Edit::Groups {
        section: SectionId::ONLY,
        parts,
        play_off,
        places: USUAL_PLACES,
    })
}
