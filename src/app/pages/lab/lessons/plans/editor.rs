//! Making a plan. The address is its only state, so every edit is in the link at once.

use leptos::prelude::*;

use super::ready::READY;
use super::{Fault, MAX_NAME, Plan, catalogue, needs, rows, sheet};
use crate::app::binding::Binding;
use crate::app::pages::lab::lessons::text;
use crate::app::platform::local;
use crate::app::route::{self, Lab, PlanLink, PlanPage, Route};
use crate::app::toast;
use crate::app::widgets::{form, icon, keyed, set_title};

/// The plan that was last edited in this browser, for a teacher who has not kept its link.
const KEY: &str = "lessons.plan";

pub fn last_edited() -> Option<Plan> {
    let stored = local::get(KEY)?;
    let mut parts = stored.split(' ').map(String::from);
    let (list, name, from) = (parts.next()?, parts.next()?, parts.next()?);
    Plan::open(&PlanLink { list, name, from, page: PlanPage::Sheet }).ok()
}

fn edited_link() -> Option<PlanLink> {
    match route::current() {
        Route::Lab(Lab::Plan(link)) if link.page == PlanPage::Editor => Some(link),
        _ => None,
    }
}

fn save(plan: Plan) {
    let link = plan.link();
    if plan.ready().is_none() && !plan.stops.is_empty() {
        _ = local::set(KEY, &format!("{} {} {}", link.list, link.name, link.from));
    }
    route::replace(&link.to(PlanPage::Editor));
}

/// An edit that takes something away, with an offer to undo it that lasts until the next edit.
pub fn save_with_undo(before: Plan, after: Plan, words: String) {
    save(after);
    let link = untrack(edited_link);
    let undo = move || save(before.clone());
    toast::offer_while(move || edited_link() == link, words, text::undo(), undo);
}

pub fn page() -> AnyView {
    // While the page is being left, its views may still ask for the plan.
    let opened = Memo::new(|last: Option<&Result<Plan, Fault>>| {
        let opened = edited_link().map(|link| Plan::open(&link));
        opened.or_else(|| last.cloned()).unwrap_or(Err(Fault::Damaged))
    });
    let plan = Binding::new(move || opened.get().unwrap_or_default(), save);
    keyed(move || opened.get().err(), move |fault| fault.map_or_else(|| view(plan), Fault::view))
}

fn view(plan: Binding<Plan>) -> AnyView {
    set_title(text::plan_editor());
    let name = Binding::new(
        move || plan.value.get().name,
        move |name: String| {
            let name = name.trim().chars().take(MAX_NAME).collect();
            plan.set(Plan { name, ..plan.value.get() });
        },
    );
    let starts = READY.iter().map(|ready| {
        form::button("", (ready.ages)(), move || {
            let (before, start) = (plan.value.get(), ready.plan().unwrap_or_default());
            let after = Plan { name: before.name.clone(), ..start };
            save_with_undo(before, after, text::plan_started_from((ready.title)()));
        })
    });
    let to_sheet = move || plan.value.get().link().to(PlanPage::Sheet);
    // The link is kept, not built anew, as the click that leaves a field also changes the plan.
    let to_start =
        move || plan.value.get().link().to(PlanPage::Stop { index: 0, presenting: true }).href();
    view! {
        <div class="toolbar spread">
            <div><h1>{text::plan_editor()}</h1><p class="hint">{text::plan_editor_help()}</p></div>
            <div class="actions" hidden=move || plan.value.get().stops.is_empty()>
                <a class="button primary" href=to_start>{text::present()}</a>
                <a class="button" href=move || to_sheet().href()>{text::plan_view()}</a>
                {form::labelled_icon(icon::COPY, text::copy_link(), move || sheet::copy(&to_sheet()))}
            </div>
        </div>
        <div class="beside plan-editor">
            <div class="stack">
                <div class="toolbar">
                    {form::field("", text::plan_name(), name)}
                    <div class="field" role="group" aria-label=text::plan_start_from()>
                        <span class="label" aria-hidden="true">{text::plan_start_from()}</span>
                        <div class="kit">{starts.collect_view()}</div>
                    </div>
                </div>
                <p class="situation" role="status">{move || plan.value.get().size()}</p>
                {rows::view(plan)}
                {keyed(move || plan.value.get().places(), |places| needs::warnings(&places))}
            </div>
            {catalogue::view(plan)}
        </div>
    }
    .into_any()
}
