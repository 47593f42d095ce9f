//! The teacher's side of a task: choosing its goal, and handing out its link.

use leptos::prelude::*;
use quadrille::jobs::{CheckTask, DrawQr};
use quadrille::lab::Board;
use quadrille::lab::task::{Goal, Obstacle, Task};

use super::super::{copy_saying, thumbnail};
use super::goal_sentence;
use crate::app::pages::lab::text;
use crate::app::platform;
use crate::app::route::{Lab, Route};
use crate::app::widgets::form::{self, Binding};
use crate::app::widgets::work::Work;
use crate::app::widgets::{dialog, icon, keyed, notice, poster, some, when};

/// What the check found, or why it did not finish.
type Verdict = Result<Option<Obstacle>, String>;

/// A button that sets the board as it stands, with its dialog.
pub fn button(board: Memo<Board>) -> AnyView {
    let subject = RwSignal::new(None);
    let open = move || subject.set(Some(board.get_untracked()));
    let content = |board: Board, _| (text::task_set().to_owned(), choices(board));
    (
        form::button("", format!("{}…", text::task_set()), open),
        dialog::wide("large", subject, content),
    )
        .into_any()
}

fn goal_name(goal: Goal) -> &'static str {
    match goal {
        Goal::Complete => text::task_goal_complete(),
        Goal::Transversal => text::task_goal_transversal(),
        Goal::Mate => text::task_goal_mate(),
        Goal::Shade => text::task_goal_shade(),
    }
}

fn choices(board: Board) -> AnyView {
    let (goal, allows_hints) = (RwSignal::new(Goal::suggested(&board)), RwSignal::new(true));
    let goals = Goal::ALL.map(|goal| (goal, goal_name(goal).into())).into();
    let has_second = board.has_second();
    let drops_second = move || has_second && goal.get() != Goal::Mate;
    let board = StoredValue::new(board);
    let checked = move |goal| checked(Task::new(goal, &board.read_value(), false), allows_hints);
    view! {
        <div class="toolbar">
            {form::choice(text::task_goal(), goals, Binding::from(goal))}
            {form::check(text::task_allow_hints(), Binding::from(allows_hints))}
        </div>
        {when(drops_second, || notice(text::task_drops_second()))}
        {keyed(move || goal.get(), checked)}
    }
    .into_any()
}

/// There is no link until a search has found that the task has an answer.
fn checked(task: Task, allows_hints: RwSignal<bool>) -> AnyView {
    let (work, verdict) = (Work::new(), RwSignal::new(None::<Verdict>));
    let (goal, order) = (task.goal, task.board().order());
    let task = StoredValue::new(task);
    let start = move || {
        verdict.set(None);
        work.attempt(&CheckTask(task.get_value()), move |reply| _ = verdict.try_set(Some(reply)));
    };
    start();
    let stopped = move || verdict.set(Some(Err(text::task_not_checked().into())));
    let offer = move |allows_hints| {
        let mut task = task.get_value();
        task.allows_hints = allows_hints;
        handout(&task)
    };
    let outcome = move |verdict: Verdict| match verdict {
        Ok(None) => keyed(move || allows_hints.get(), offer),
        Ok(Some(obstacle)) => form::fault(move || Some(objection(obstacle, goal, order))),
        Err(why) => (notice(why), form::button("", text::try_again(), start)).into_any(),
    };
    (work.view_then(text::task_checking(), stopped), some(move || verdict.get(), outcome))
        .into_any()
}

fn objection(obstacle: Obstacle, goal: Goal, order: usize) -> String {
    match (obstacle, goal) {
        (Obstacle::TooLarge(limit), _) => text::task_too_large(limit, order),
        (Obstacle::NotLatin, _) => text::task_needs_latin().into(),
        (Obstacle::NothingToDo, _) => text::task_nothing_to_do().into(),
        (Obstacle::CluesDoNotFit, _) => text::task_clues_do_not_fit().into(),
        (Obstacle::NoAnswer, Goal::Complete) => text::task_no_completion().into(),
        (Obstacle::NoAnswer, Goal::Transversal) => text::task_no_transversal().into(),
        (Obstacle::NoAnswer, Goal::Mate) => text::task_no_mate().into(),
        (Obstacle::NoAnswer, Goal::Shade) => text::task_no_shading().into(),
    }
}

fn handout(task: &Task) -> AnyView {
    let link = platform::own_site() + &Route::Lab(Lab::Task(task.address())).href();
    let is_local = platform::is_loopback(&location().hostname().unwrap_or_default());

    let (code, said, projected) = (RwSignal::new(None), RwSignal::new(""), RwSignal::new(None));
    Work::new().start(&DrawQr(link.clone()), move |drawn| _ = code.try_set(drawn));
    let qr = move || some(move || code.get(), poster::code);
    let copied = link.clone();
    let copy = move || copy_saying(&copied, said);
    let (board, sentence) = (task.board(), goal_sentence(task));
    let preview =
        view! { <figure>{thumbnail(&board)} <figcaption>{sentence.clone()}</figcaption></figure> };
    let projection = move |(), _| {
        let body = view! { {qr()} <p>{sentence.clone()}</p> {thumbnail(&board)} };
        (text::task_scan().to_owned(), body.into_any())
    };
    view! {
        <div class="handout">{preview} <div>{qr()}</div></div>
        <input type="text" readonly aria-label=text::link() prop:value=link.clone() />
        <div class="actions">
            {form::button("primary", text::task_project(), move || projected.set(Some(())))}
            {form::labelled_icon(icon::COPY, text::copy_link(), copy)}
            <a class="button" href=link target="_blank">{text::task_try()}</a>
        </div>
        <p class="hint" role="status">{said}</p>
        {is_local.then(|| notice(text::task_link_is_local()))}
        {dialog::wide("whole-screen projected-task", projected, projection)}
    }
    .into_any()
}
