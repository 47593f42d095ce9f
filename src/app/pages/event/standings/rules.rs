//! The settings for places: tie-breaks, categories and prizes.

use leptos::prelude::*;
use quadrille::model::Sex;
use quadrille::standings::Ranking;
use quadrille::standings::categories::Category;
use quadrille::standings::prizes::{Money, Sharing};
use quadrille::standings::tiebreak::{Code, Tiebreak};
use quadrille::tournament::Command;

use crate::app::store::Session;
use crate::app::text::{self, lang};
use crate::app::toast;
use crate::app::widgets::form::{self, Binding};
use crate::app::widgets::{icon, keyed};

fn ranking(session: Session) -> Binding<Ranking> {
    let now = Memo::new(move |_| (*session.event.read().ranking).clone());
    Binding::new(move || now.get(), move |ranking| _ = session.edit(Command::SetRanking(ranking)))
}

fn written(list: &[Tiebreak]) -> String {
    Vec::from_iter(list.iter().map(Tiebreak::to_string)).join(", ")
}

pub fn tiebreak_rules(session: Session) -> AnyView {
    let (stored, fault) =
        (ranking(session).part(|ranking| &mut ranking.tiebreaks), RwSignal::new(None));
    let list = Binding::new(
        move || stored.value.get(),
        move |list: Vec<Tiebreak>| {
            let (event, old) = (session.now(), stored.value.get_untracked());
            let mut new = list.iter().filter(|tiebreak| !old.contains(tiebreak));
            fault.set(new.find_map(|&tiebreak| {
                Some(lang().unsuited(tiebreak, tiebreak.suits(&event).err()?))
            }));
            if fault.read_untracked().is_none() {
                stored.set(list);
                if event.rounds_begun() > 0 {
                    toast::tell(text::changed_after_start());
                }
            }
        },
    );
    let presets = move |kind| {
        let named = |list: Vec<Tiebreak>| {
            (list.clone(), if list.is_empty() { text::none().into() } else { written(&list) })
        };
        form::choice(
            text::usual_lists(),
            Tiebreak::presets(kind).into_iter().map(named).collect(),
            list,
        )
    };
    let items = move |now: Vec<Tiebreak>| {
        let item = |(index, tiebreak): (usize, Tiebreak)| {
            let name = lang().tiebreak(tiebreak);
            view! {
                <li>
                    <span><strong>{name.clone()}</strong> " " {tiebreak.to_string()} <small>{lang().tiebreak_meaning(tiebreak)}</small></span>
                    {(index > 0).then(|| form::icon_button(icon::UP, text::put_higher(&name), move || list.update(|list| list.swap(index - 1, index))))}
                    {form::icon_button(icon::TRASH, text::take_off(&name), move || list.update(|list| _ = list.remove(index)))}
                </li>
            }
        };
        view! { <ol class="ordered">{now.into_iter().enumerate().map(item).collect_view()}</ol> }
            .into_any()
    };
    let typed = Binding::new(
        move || written(&list.value.read()),
        move |typed: String| match Tiebreak::list(&typed) {
            Ok(read) => list.set(read),
            Err(why) => fault.set(Some(lang().bad_specifier(&why))),
        },
    );
    let offer = move |tiebreak: Tiebreak| {
        let add = move |_| list.update(|list| list.push(tiebreak));
        view! { <button type="button" title=lang().tiebreak_meaning(tiebreak) on:click=add>{lang().tiebreak(tiebreak)}</button> }
    };
    let variants = |code: Code| {
        let cuts = [(0, false), (1, false), (2, false), (1, true)].into_iter();
        let cuts = cuts.filter(move |&(cut, median)| {
            cut == 0 || (code == Code::Bh || (cut == 1 && !median && code.takes('C')))
        });
        cuts.map(move |(cut, median)| Tiebreak { cut, median, ..code.into() })
    };
    view! {
        {keyed(move || session.event.read().system.kind(), presets)}
        {keyed(move || list.value.get(), items)}
        {form::fault(move || fault.get())}
        <details>
            <summary>{text::add_tiebreak()}</summary>
            <div class="stack">
                <div class="kit">{Code::all().flat_map(variants).map(offer).collect_view()}</div>
                {form::field("", text::as_codes(), typed)}
                <p class="hint">{text::modifiers()}</p>
            </div>
        </details>
    }
    .into_any()
}

fn amounts(prizes: Binding<Vec<Money>>) -> AnyView {
    let typed = Binding::new(
        move || Vec::from_iter(prizes.value.read().iter().map(Money::to_string)).join(", "),
        move |typed: String| match Money::list(&typed) {
            Ok(read) => prizes.set(read),
            Err(word) => toast::warn(text::not_an_amount(word)),
        },
    );
    form::field("amounts", text::prize_amounts(), typed)
}

pub fn prize_rules(session: Session) -> AnyView {
    let ranking = ranking(session);
    let ways = [
        (Sharing::Equally, text::equally()),
        (Sharing::Hort, text::by_hort()),
        (Sharing::ByTiebreak, text::by_tiebreak()),
    ];
    let add = move || {
        ranking.update(|ranking| {
            ranking.categories.push(Category {
                name: text::category(ranking.categories.len() + 1),
                ..Category::default()
            })
        })
    };
    view! {
        {amounts(ranking.part(|ranking| &mut ranking.prizes))}
        {form::choice(text::on_equal_points(), ways.map(|(way, name)| (way, name.into())).into(), ranking.part(|ranking| &mut ranking.sharing))}
        {keyed(move || ranking.value.read().categories.len(), move |count| (0..count).map(|index| category(session, ranking, index)).collect_view().into_any())}
        <div class="actions">{form::button("", text::add_category(), add)}</div>
        {form::stepper(text::best_of_club(), 1..=Ranking::MAX_BEST_OF, ranking.part(|ranking| &mut ranking.best_of))}
    }
    .into_any()
}

fn category(session: Session, ranking: Binding<Ranking>, index: usize) -> AnyView {
    let category = Binding::new(
        move || ranking.value.read().categories.get(index).cloned().unwrap_or_default(),
        move |category| ranking.update(|ranking| ranking.categories[index] = category),
    );
    let sexes = vec![
        (None, text::anyone().into()),
        (Some(Sex::Female), text::women().into()),
        (Some(Sex::Male), text::men().into()),
    ];
    let members = move || {
        let category = category.value.read();
        text::player_count(
            session
                .event
                .read()
                .players
                .iter()
                .filter(|player| category.has(&player.profile))
                .count(),
        )
    };
    view! {
        <div class="card stack" role="group" aria-label=text::category(index + 1)>
            <div class="toolbar">
                {form::field("", text::category_name(), category.part(|category| &mut category.name))}
                {amounts(category.part(|category| &mut category.prizes))}
                {form::icon_button(icon::TRASH, text::remove_category(), move || ranking.update(|ranking| _ = ranking.categories.remove(index)))}
            </div>
            <div class="toolbar">
                {form::optional(text::born_from(), category.part(|category| &mut category.born[0]))}
                {form::optional(text::born_by(), category.part(|category| &mut category.born[1]))}
                {form::optional(text::rated_from(), category.part(|category| &mut category.rating[0]))}
                {form::optional(text::rated_to(), category.part(|category| &mut category.rating[1]))}
            </div>
            <div class="toolbar">
                {form::choice(text::sex(), sexes, category.part(|category| &mut category.sex))}
                {form::field("short", text::club(), category.part(|category| &mut category.club))}
                {form::field("short", text::label(), category.part(|category| &mut category.label))}
            </div>
            <p class="hint">{members}</p>
        </div>
    }
    .into_any()
}
