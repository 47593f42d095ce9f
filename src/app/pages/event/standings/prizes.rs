//! The settings for prizes: the overall list, the categories and the clubs.

use leptos::prelude::*;
use quadrille::model::ranking::{Category, Contest, Ranking, Sharing, TypedPrizes};
use quadrille::report::Topic;
use quadrille::standings::categories::ReadySet;
use quadrille::tournament::Command;

use super::rules::ranking;
use crate::app::platform;
use crate::app::store::Session;
use crate::app::text::{self, lang};
use crate::app::widgets::form::{self, Binding};
use crate::app::widgets::{category, icon, keyed, row, when};

pub fn prize_rules(session: Session) -> AnyView {
    let ranking = ranking(session);
    let ways = [
        (Sharing::Equally, text::equally()),
        (Sharing::Hort, text::by_hort()),
        (Sharing::ByTiebreak, text::by_tiebreak()),
    ];
    let ways = ways.map(|(way, name)| (way, name.into())).into();
    let has_clubs = move || {
        Topic::side_lists(&session.event.read()).contains(&Topic::Clubs)
            || !ranking.value.read().clubs.prizes.is_empty()
    };
    view! {
        {prizes(session, Contest::Overall, text::prize_amounts(), text::prizes_example())}
        {form::choice(text::on_equal_points(), ways, ranking.part(|ranking| &mut ranking.sharing))}
        {categories(session, ranking)}
        {when(has_clubs, move || clubs(session, ranking))}
    }
    .into_any()
}

/// A field for one list of prizes. A text that is refused stays in it, above the reason.
fn prizes(
    session: Session,
    contest: Contest,
    label: &'static str,
    example: &'static str,
) -> AnyView {
    let refused = RwSignal::new(None::<(String, String)>);
    let stored = move || {
        let ranking = &session.event.read().ranking;
        TypedPrizes::written(ranking.prizes_of(contest), ranking.currency.as_ref())
    };
    let store = move |typed: &str| {
        let (event, typed) = (session.now(), lang().read_prizes(typed)?);
        let mut ranking = (*event.ranking).clone();
        ranking.set_prizes(contest, typed);
        let command = Command::SetRanking(ranking);
        event.apply(&command).map_err(|why| lang().refusal(&why))?;
        session.edit(command);
        Ok(())
    };
    let typed = Binding::new(
        move || refused.get().map_or_else(stored, |(typed, _)| typed),
        move |typed: String| _ = refused.try_set(store(&typed).err().map(|why| (typed, why))),
    );
    view! {
        <div class="prize-list">
            <label class="field">
                <span class="label">{label}</span>
                {form::input("", label.into(), example.into(), typed)}
            </label>
            {form::fault(move || refused.get().map(|(_, why)| text::prizes_not_saved(&why)))}
        </div>
    }
    .into_any()
}

/// Changes the categories. An event without dates remembers the year of its first age group.
fn edit_categories(ranking: Binding<Ranking>, change: impl FnOnce(&mut Vec<Category>)) {
    ranking.update(|ranking| {
        change(&mut ranking.categories);
        let has_age_groups = ranking.categories.iter().any(Category::goes_by_age);
        ranking.year = has_age_groups.then(|| ranking.year.unwrap_or_else(platform::this_year));
    });
}

fn categories(session: Session, ranking: Binding<Ranking>) -> AnyView {
    let add_set = move |set: ReadySet| {
        edit_categories(ranking, |all| {
            let named = set.categories().into_iter().map(|category| lang().named(category));
            let new =
                Vec::from_iter(named.filter(|new| all.iter().all(|old| old.name != new.name)));
            all.extend(new);
        })
    };
    let add = move || {
        edit_categories(ranking, |all| {
            all.push(Category { name: text::category(all.len() + 1), ..Category::default() })
        })
    };
    let can_copy = move || {
        let all = &ranking.value.read().categories;
        all.windows(2).any(|pair| !pair[0].prizes.is_empty() && pair[1].prizes.is_empty())
    };
    let copy = move || {
        edit_categories(ranking, |all| {
            for at in 1..all.len() {
                if all[at].prizes.is_empty() {
                    all[at].prizes = all[at - 1].prizes.clone();
                }
            }
        })
    };
    let ages = move || {
        let event = session.event.read();
        let has_age_groups = event.ranking.categories.iter().any(Category::goes_by_age);
        let ages = text::ages_in_year(event.age_year());
        has_age_groups
            .then(|| view! { <p class="hint">{ages} " " {text::trophy_of_first_category()}</p> })
    };
    let rows =
        move |count| (0..count).map(|index| category_row(session, ranking, index)).collect_view();
    view! {
        <h3 class="prize-heading">{text::categories_heading()}</h3>
        {keyed(move || ranking.value.read().categories.len(), move |count| (count > 0).then(|| row("categories", rows(count))).into_any())}
        {when(can_copy, move || row("actions", form::button("", text::copy_prizes_down(), copy)))}
        {ages}
        {category::additions(add_set, add)}
    }
    .into_any()
}

fn category_row(session: Session, ranking: Binding<Ranking>, index: usize) -> AnyView {
    let category = Binding::new(
        move || ranking.value.read().categories.get(index).cloned().unwrap_or_default(),
        move |category| edit_categories(ranking, |all| all[index] = category),
    );
    let members = move || {
        let (event, category) = (session.event.read(), category.value.read());
        let players = event.players.iter().filter(|player| event.is_in(&category, &player.profile));
        let count = Some(text::player_count(players.count()));
        Vec::from_iter(count.into_iter().chain(lang().years_of_birth(&event, &category)))
            .join(" · ")
    };
    // A category without conditions needs some, so it shows them at once.
    let now = category.value.get_untracked();
    let is_blank =
        Category { name: String::new(), prizes: Vec::new(), ..now } == Category::default();
    let example = if index == 0 { text::category_prizes_example() } else { "" };
    let up = move || edit_categories(ranking, |all| all.swap(index - 1, index));
    view! {
        <div class="category" role="group" aria-label=text::category(index + 1)>
            {form::field("", text::category_name(), category.part(|category| &mut category.name))}
            {prizes(session, Contest::Category(index), text::category_prizes(), example)}
            <div class="category-actions">
                {(index > 0).then(|| form::icon_button(icon::UP, text::raise_category(), up))}
                {form::icon_button(icon::TRASH, text::remove_category(), move || edit_categories(ranking, |all| _ = all.remove(index)))}
            </div>
            <details open=is_blank>
                <summary>{members}</summary>
                {category::conditions(category)}
            </details>
        </div>
    }
    .into_any()
}

fn clubs(session: Session, ranking: Binding<Ranking>) -> AnyView {
    let (rules, most) = (ranking.part(|ranking| &mut ranking.clubs), Ranking::MAX_BEST_OF);
    view! {
        <h3 class="prize-heading">{text::clubs_heading()}</h3>
        {prizes(session, Contest::Clubs, text::team_prizes(), "")}
        <div class="toolbar">
            {form::stepper(text::best_of_club(), 1..=most, rules.part(|rules| &mut rules.best_of))}
            {form::stepper(text::girls_of_club(), 0..=most, rules.part(|rules| &mut rules.girls))}
            {form::stepper(text::smallest_club(), 1..=most, rules.part(|rules| &mut rules.smallest))}
        </div>
        {form::check(text::clubs_by_tiebreak(), rules.part(|rules| &mut rules.by_tiebreak))}
    }
    .into_any()
}
