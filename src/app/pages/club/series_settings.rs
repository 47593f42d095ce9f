//! The rules of a series, and which events count for it.

use leptos::prelude::*;
use quadrille::club::series::{Chosen, Series, Tiebreak};
use quadrille::model::Points;
use quadrille::model::ranking::Category;
use quadrille::standings::categories::ReadySet;

use super::books::Books;
use super::text::{self, lang};
use crate::app::pages::dead_end;
use crate::app::route::{self, Club, Route};
use crate::app::store::club;
use crate::app::toast;
use crate::app::widgets::form::{self, Binding};
use crate::app::widgets::{category, icon, keyed, pager, row, section, set_title, when};

pub fn page(books: Books, id: u64) -> AnyView {
    let series = Binding::new(
        move || books.club.read().series(id).cloned().unwrap_or_else(|| Series::new(id)),
        move |new: Series| {
            _ = club::edit(|club| {
                club.series
                    .iter_mut()
                    .filter(|own| own.id == id)
                    .for_each(|own| own.clone_from(&new))
            })
        },
    );
    keyed(
        move || books.club.read().series(id).is_some(),
        move |exists| {
            if exists { view(books, id, series) } else { dead_end(text::no_such_series(), ()) }
        },
    )
}

fn view(books: Books, id: u64, series: Binding<Series>) -> AnyView {
    set_title(text::settings());
    let name = move || lang().series_name(&series.value.read()).to_owned();
    let delete = move || {
        let told = text::deleted(&untrack(name));
        route::go(&Route::Club(Club::AllSeries));
        club::edit_aloud(|club| {
            club.series.retain(|own| own.id != id);
            told
        });
    };
    let delete = form::labelled_icon(icon::TRASH, text::delete_series(), delete);
    let named = form::field("", text::series_name(), series.part(|own| &mut own.name));
    view! {
        <div class="toolbar spread club-head">
            <h1>{name}</h1>
            <a class="button primary" href=Route::Club(Club::Series(id)).href()>{text::see_table()} {icon::icon(icon::NEXT)}</a>
        </div>
        <div>
            {section(text::member_events(), text::series_events_about(), (named, events(books, series.part(|own| &mut own.events))))}
            {section(text::series_points(), text::series_points_about(), points(series))}
            {section(text::tiebreaks(), text::series_tiebreaks_about(), tiebreaks(series.part(|own| &mut own.tiebreaks)))}
            {section(text::categories_heading(), text::series_categories_about(), categories(series.part(|own| &mut own.categories)))}
            {section(text::delete_series(), text::delete_series_about(), row("actions", delete))}
        </div>
    }
    .into_any()
}

/// The events that cannot be counted come first, so that they can be taken off, and then the latest.
fn events(books: Books, chosen: Binding<Vec<Chosen>>) -> AnyView {
    let all = Memo::new(move |_| {
        let archive = books.archive.read();
        let lost = chosen.value.get().into_iter().filter_map(|own| {
            let label = lang().absence(&(own.name.clone(), archive.find(&own.key).err()?));
            Some((own, label))
        });
        let stored = archive.events().iter().rev().map(|stored| {
            let (key, name) =
                (stored.event.origin.key.clone(), lang().congress_name(&stored.event).to_owned());
            let label = format!("{name} · {}", lang().date(stored.event.day()));
            (Chosen { key, name }, label)
        });
        Vec::from_iter(lost.chain(stored))
    });
    let tick = move |(event, label): (Chosen, String)| {
        let key = event.key.clone();
        let set = move |is_in: bool| {
            chosen.update(|all| {
                all.retain(|own| own.key != event.key);
                all.extend(is_in.then(|| event.clone()));
            })
        };
        form::check(
            label,
            Binding::new(move || chosen.value.read().iter().any(|own| own.key == key), set),
        )
    };
    let boxes = move |page: Vec<(Chosen, String)>| {
        let none = page.is_empty().then(|| view! { <p class="hint">{text::no_events()}</p> });
        row("checklist", (none, Vec::from_iter(page.into_iter().map(tick))))
    };
    let at = RwSignal::new(0);
    let page = move || all.with(|all| all[pager::page(at.get(), all.len())].to_vec());
    (keyed(move || all.read().len(), move |length| pager::pager(length, at)), keyed(page, boxes))
        .into_any()
}

fn points(series: Binding<Series>) -> AnyView {
    let by_place = series.part(|own| &mut own.by_place);
    let read = move |typed: String| {
        // A comma between two figures is a decimal sign only where semicolons part the places.
        let signs: &[char] = if typed.contains(';') { &[';', ' '] } else { &[',', ' '] };
        let words = typed.split(signs).filter(|word| !word.is_empty());
        match words.map(|word| Points::parse(word).ok_or(word)).collect::<Result<Vec<_>, _>>() {
            Ok(places) if places.is_empty() => toast::warn(text::not_points(&typed)),
            Ok(places) => series.update(|own| own.places = places),
            Err(word) => toast::warn(text::not_points(word)),
        }
    };
    let places =
        Binding::new(move || lang().place_points(series.value.read().places.iter().copied()), read);
    // To count the best 0 would be to count nothing, so it means the same as an empty field.
    let count = move |part: fn(&mut Series) -> &mut Option<u16>| {
        let own = series.part(part);
        Binding::new(
            move || own.value.get(),
            move |new: Option<u16>| own.set(new.filter(|&count| count > 0)),
        )
    };
    let ways = vec![(false, text::by_game_points().into()), (true, text::by_place().into())];
    (
        form::choice(text::event_gives(), ways, by_place),
        when(
            move || by_place.value.get(),
            move || form::field("", text::points_for_places(), places),
        ),
        row(
            "toolbar",
            (
                form::optional(text::best_results(), count(|own| &mut own.best)),
                form::optional(text::least_events(), count(|own| &mut own.least)),
            ),
        ),
    )
        .into_any()
}

fn tiebreaks(list: Binding<Vec<Tiebreak>>) -> AnyView {
    keyed(
        move || list.value.get(),
        move |now| {
            let item = |(index, &tiebreak): (usize, &Tiebreak)| {
                let name = lang().series_tiebreak(tiebreak);
                let up = (index > 0).then(|| {
                    form::icon_button(icon::UP, text::put_higher(name), move || {
                        list.update(|list| list.swap(index - 1, index))
                    })
                });
                view! {
                    <li>
                        <span>{name}</span>
                        {up}
                        {form::icon_button(icon::TRASH, text::take_off(name), move || list.update(|list| _ = list.remove(index)))}
                    </li>
                }
            };
            let others = Tiebreak::ALL.into_iter().filter(|own| !now.contains(own));
            let others = others.map(|own| {
                form::button("", lang().series_tiebreak(own), move || {
                    list.update(|list| list.push(own))
                })
            });
            view! {
            <ol class="ordered">{now.iter().enumerate().map(item).collect_view()}</ol>
            <div class="actions" role="group" aria-label=text::add_tiebreak()>
                <span class="label" aria-hidden="true">{text::add_tiebreak()}</span> {others.collect_view()}
            </div>
        }
        .into_any()
        },
    )
}

fn categories(all: Binding<Vec<Category>>) -> AnyView {
    let line = move |index: usize| {
        let category = Binding::new(
            move || all.value.read().get(index).cloned().unwrap_or_default(),
            move |new| all.update(|all| all[index] = new),
        );
        let is_blank = Category { name: String::new(), ..category.value.get_untracked() }
            == Category::default();
        view! {
            <div class="series-category" role="group" aria-label=text::category(index + 1)>
                {form::field("", text::category_name(), category.part(|own| &mut own.name))}
                {form::icon_button(icon::TRASH, text::remove_category(), move || all.update(|all| _ = all.remove(index)))}
                <details open=is_blank><summary>{text::who_is_in()}</summary> {category::conditions(category)}</details>
            </div>
        }
    };
    let add_set = move |set: ReadySet| {
        all.update(|all| {
            let new = set.categories().into_iter().map(|own| lang().named(own));
            all.extend(Vec::from_iter(new.filter(|own| !all.contains(own))));
        })
    };
    let add = move || {
        all.update(|all| {
            all.push(Category { name: text::category(all.len() + 1), ..Category::default() })
        })
    };
    view! {
        {keyed(move || all.value.read().len(), move |count| (0..count).map(line).collect_view().into_any())}
        {category::additions(add_set, add)}
    }
    .into_any()
}
