//! A message sent by Latin squares, with digits to spoil.

use leptos::prelude::*;
use quadrille::lab::picture::Picture;
use quadrille::lab::{Symbols, View};
use quadrille::latin::code::{BASE, Code, Reading};

use super::super::still;
use super::kept::Kept;
use super::{Activity, pair};
use crate::app::pages::lab::lessons::text;
use crate::app::widgets::{form, icon, keyed};

const MAX_LETTERS: usize = 8;

/// A letter's place in the message, and a digit's place in its word.
type Digit = (usize, usize);

pub fn activity(kept: Kept, squares: usize) -> Activity {
    let code = StoredValue::new(Code::new(squares));
    let message = kept.signal(|| text::first_message().to_owned());
    // Each tap adds one to a digit.
    let taps = kept.signal(Vec::<Digit>::new);
    let sent = Memo::new(move |_| code.read_value().encode(&message.read()));
    let received = Memo::new(move |_| {
        let mut words = sent.get().unwrap_or_default();
        for &(letter, index) in taps.read().iter() {
            if let Some(word) = words.get_mut(letter) {
                word[index] = (word[index] + 1) % BASE;
            }
        }
        words
    });
    let reading =
        move |letter: usize| received.read().get(letter).map(|word| code.read_value().read(word));
    let column = move |(letter, (character, word)): (usize, (char, Vec<usize>))| {
        let digit = |(index, &sent): (usize, &usize)| {
            let now = move || received.read().get(letter).map_or(sent, |word| word[index]);
            let sign =
                move || if index == 3 { Symbols::Latin } else { Symbols::Digits }.text(now());
            view! {
                <button
                    type="button"
                    class:spoilt=move || now() != sent
                    aria-label=move || text::digit_of(part_names()[index], letter + 1, &sign())
                    on:click=move |_| taps.write().push((letter, index))
                >{sign}</button>
            }
        };
        let read = move || match reading(letter) {
            Some(Reading::Sound(read)) if read == character => (read, ""),
            Some(Reading::Mended { letter: read, .. }) if read == character => {
                (read, text::mended())
            }
            Some(Reading::Sound(read) | Reading::Mended { letter: read, .. }) => {
                (read, text::misread())
            }
            _ => ('?', text::error_seen()),
        };
        view! {
            <li>
                <b>{character}</b>
                {word.iter().enumerate().map(digit).collect_view()}
                <output class:wrong=move || read().0 != character><b>{move || read().0}</b> <small>{move || read().1}</small></output>
            </li>
        }
    };
    let line = move |words: Vec<Vec<usize>>| {
        let letters = message.read().to_uppercase();
        let names = [&[text::sent()], &part_names()[..2 + squares], &[text::received()]].concat();
        view! {
            <ol class="line">
                <li class="label" aria-hidden="true">{names.into_iter().map(|name| view! { <span>{name}</span> }).collect_view()}</li>
                {letters.chars().zip(words).enumerate().map(column).collect_view()}
            </ol>
        }
        .into_any()
    };
    let tapped_cell = move || {
        let word = sent.get().ok()?.get(taps.read().last()?.0)?.clone();
        Some((word[0], word[1]))
    };
    let key = move |lit: Option<Digit>| {
        let board = pair(BASE).seen(if squares == 1 { View::Single } else { View::Together });
        let numbers = [(); 2].map(|()| (1..=BASE).map(|number| number.to_string()).collect());
        let picture = Picture {
            headings: Some(&numbers),
            lit: lit.as_slice(),
            ..Picture::new(&board, board.view.faces()[0])
        };
        view! { <div class="inset">{still(picture)}</div> }.into_any()
    };
    let retyped = move |event| {
        taps.write().clear();
        message.set(event_target_value(&event));
    };
    let stage = view! {
        <div class="stack">
            <div class="toolbar">
                <label class="field">
                    <span class="label">{text::message()}</span>
                    <input type="text" maxlength=MAX_LETTERS autocomplete="off" prop:value=message on:input=retyped />
                </label>
                <div class="actions">
                    {form::labelled_icon(icon::UNDO, text::undo(), move || _ = taps.write().pop())}
                    {form::labelled_icon(icon::RESET, text::reset(), move || taps.write().clear())}
                </div>
            </div>
            {form::fault(move || sent.get().err().map(|unknown| text::not_in_alphabet(&unknown.to_string())))}
            {keyed(move || sent.get().unwrap_or_default(), line)}
        </div>
    };
    let noticed = move |letter| !matches!(reading(letter), Some(Reading::Sound(_)));
    Activity {
        stage: stage.into_any(),
        aside: keyed(tapped_cell, key),
        is_done: Signal::derive(move || (0..received.read().len()).any(noticed)),
    }
}

fn part_names() -> [&'static str; 4] {
    [text::row(), text::column(), text::symbol(), text::mate()]
}
