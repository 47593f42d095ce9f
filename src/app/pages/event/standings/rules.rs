//! The settings for tie-breaks.

use leptos::prelude::*;
use quadrille::standings::Ranking;
use quadrille::standings::tiebreak::{Code, Tiebreak, Unsuited};
use quadrille::tournament::Command;

use crate::app::store::Session;
use crate::app::text::{self, lang};
use crate::app::toast;
use crate::app::widgets::form::{self, Binding};
use crate::app::widgets::{icon, keyed};

pub(super) fn ranking(session: Session) -> Binding<Ranking> {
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
    let presets = move |lists: Vec<Vec<Tiebreak>>| {
        let named = |list: Vec<Tiebreak>| {
            (list.clone(), if list.is_empty() { text::none().into() } else { written(&list) })
        };
        form::choice(text::usual_lists(), lists.into_iter().map(named).collect(), list)
    };
    let items = move |now: Vec<Tiebreak>| {
        let item = |(index, tiebreak): (usize, Tiebreak)| {
            let (name, meaning) = (lang().tiebreak(tiebreak), lang().tiebreak_meaning(tiebreak));
            let up = (index > 0).then(|| {
                form::icon_button(icon::UP, text::put_higher(&name), move || {
                    list.update(|list| list.swap(index - 1, index))
                })
            });
            view! {
                <li>
                    <span><strong>{name.clone()}</strong> " " {tiebreak.to_string()} <small>{meaning}</small></span>
                    {up}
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
    let is_offered = |&code: &Code| {
        let misfit = Tiebreak::from(code).suits(&session.now()).err();
        // The variants of the extended direct encounter share its name, so they are typed as codes.
        let is_variant =
            code == Code::Pts || code.after_encounter().is_some_and(|then| !then.is_empty());
        !is_variant && !matches!(misfit, Some(Unsuited::NotTeamTable | Unsuited::NotForTeams))
    };
    let variants = |code: Code| {
        let cuts = [(0, false), (1, false), (2, false), (1, true)].into_iter();
        let cuts = cuts.filter(move |&(cut, median)| {
            cut == 0 || (code == Code::Bh || (cut == 1 && !median && code.takes('C')))
        });
        cuts.map(move |(cut, median)| Tiebreak { cut, median, ..code.into() })
    };
    view! {
        {keyed(move || Tiebreak::presets_for(&session.event.read()), presets)}
        {keyed(move || list.value.get(), items)}
        {form::fault(move || fault.get())}
        <details>
            <summary>{text::add_tiebreak()}</summary>
            <div class="stack">
                <div class="kit">{Code::all().filter(is_offered).flat_map(variants).map(offer).collect_view()}</div>
                {form::field("", text::as_codes(), typed)}
                <p class="hint">{text::modifiers()}</p>
            </div>
        </details>
    }
    .into_any()
}
