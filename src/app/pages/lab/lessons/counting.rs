//! The activities of counting: a shelf of squares found by hand, and guesses beside the computer's count.

use leptos::prelude::*;
use quadrille::jobs::CountSquares;
use quadrille::lab::Board;
use quadrille::latin::Grid;
use quadrille::latin::count::{self, Count, MAX_COMPUTED, MAX_KNOWN};

use super::super::thumbnail;
use super::Activity;
use super::exercise::Exercise;
use super::kept::Kept;
use super::prose::prose;
use crate::app::pages::lab::lessons::text::{self, lang};
use crate::app::widgets::work::Work;
use crate::app::widgets::{form, icon, keyed, when};

/// Done when the shelf has every square of the bench's order, or every `reduced` one.
pub fn collection(kept: Kept, exercise: Exercise, reduced: bool) -> Activity {
    let (board, found) = (exercise.bench.board, kept.signal(Vec::<Grid>::new));
    let count = count::count(board.read().order(), &mut |_, _| ()).ok();
    let all =
        count.and_then(|count| if reduced { count.reduced } else { count.total }.parse().ok());
    Effect::new(move || {
        let square = board.get().square;
        if square.is_latin()
            && (!reduced || square.is_reduced())
            && !found.read_untracked().contains(&square)
        {
            found.write().push(square);
        }
    });
    let shelf = move |(squares, now): (Vec<Grid>, Grid)| {
        let count = text::squares_found(squares.len());
        let item = |square: Grid| view! { <li class:now=square == now>{thumbnail(&Board::new(square.clone()))}</li> };
        view! {
            <div class="toolbar spread">
                <strong>{count}</strong>
                {(!squares.is_empty()).then(|| form::button("quiet", text::empty_shelf(), move || found.write().clear()))}
            </div>
            <ul class="shelf-of-squares">{squares.into_iter().map(item).collect_view()}</ul>
        }
        .into_any()
    };
    exercise
        .with(|_| keyed(move || (found.get(), board.get().square), shelf))
        .done_when(Signal::derive(move || Some(found.read().len()) == all))
}

/// The guess, if one was made, and the count.
type Counted = (Option<String>, Count);

pub fn guessing(kept: Kept) -> Activity {
    let counted = kept.signal(Vec::<Counted>::new);
    let (guess, work) = (RwSignal::new(String::new()), Work::new());
    let next = move || counted.read().len() + 1;
    let count = move |event: web_sys::SubmitEvent| {
        event.prevent_default();
        let digits = String::from_iter(guess.read().chars().filter(char::is_ascii_digit));
        work.start(&CountSquares { order: next() }, move |count| {
            counted.write().push(((!digits.is_empty()).then(|| digits.clone()), count));
            guess.set(String::new());
        });
    };
    let typed = move |event| guess.set(event_target_value(&event));
    let asking = move || {
        view! {
            <form class="toolbar" on:submit=count>
                <label class="field">
                    <span class="label">{move || text::your_guess(next())}</span>
                    <input type="text" inputmode="numeric" maxlength="60" autocomplete="off" prop:value=guess on:input=typed />
                </label>
                <button class="primary">{move || if next() <= MAX_COMPUTED { text::count_them() } else { text::look_up() }}</button>
            </form>
        }
        .into_any()
    };
    let aside = view! {
        {when(move || next() <= MAX_KNOWN, asking)}
        {work.view(text::counting())}
        <div class="actions">
            {form::labelled_icon(icon::UNDO, text::undo(), move || { work.cancel(); counted.write().pop(); })}
            {form::labelled_icon(icon::RESET, text::reset(), move || { work.cancel(); counted.write().clear(); })}
        </div>
    };
    Activity {
        stage: keyed(move || counted.get(), table),
        aside: aside.into_any(),
        is_done: Signal::derive(move || next() > MAX_COMPUTED),
    }
}

fn table(counted: Vec<Counted>) -> AnyView {
    let row = |order: usize| {
        let Some((guess, Count { reduced, total, published })) = counted.get(order - 1) else {
            return view! { <tr class="unknown"><th scope="row">{order}</th><td>"?"</td><td>"?"</td></tr> }.into_any();
        };
        // A zero-width space lets a long number break between its groups.
        let grouped = |number: &str| {
            let number = lang().grouped(number);
            Vec::from_iter(number.split_inclusive(|sign: char| !sign.is_ascii_digit()))
                .join("\u{200b}")
        };
        view! {
            <tr>
                <th scope="row">{order}</th>
                <td>{grouped(reduced)} <small>{published.as_deref().map(text::published)}</small></td>
                <td><strong>{grouped(total)}</strong> <small>{guess.as_deref().map(|guess| text::you_guessed(&grouped(guess)))}</small></td>
            </tr>
        }
        .into_any()
    };
    let headings = [text::order_n(), text::reduced_count(), text::total_count()];
    view! {
        <table class="counts" aria-live="polite">
            <thead><tr>{headings.map(|heading| view! { <th scope="col">{prose(heading)}</th> })}</tr></thead>
            <tbody>{(1..=counted.len().max(MAX_COMPUTED)).map(row).collect_view()}</tbody>
        </table>
    }
    .into_any()
}
