//! A message with its formulas and terms.

use leptos::ev::{pointerdown, resize, scroll};
use leptos::html::Span;
use leptos::prelude::*;
use quadrille::lab::markup::{self, Piece, Term};
use web_sys::{Event, KeyboardEvent};

use super::text;
use crate::app::platform::{self, on_window};
use crate::app::widgets::{aria, when};

/// A formula stands between backticks, and a term is written `[words](id)`.
pub fn prose(message: &str) -> AnyView {
    let piece = |piece| match piece {
        Piece::Words(words) => String::from(words).into_any(),
        Piece::Formula(signs) => formula(&signs),
        Piece::Term(words, id) => term(words, id),
    };
    Vec::from_iter(markup::pieces(message).into_iter().map(piece)).into_any()
}

/// Variables are in italics, or "divide by a" would read as an unfinished sentence.
fn formula(signs: &str) -> AnyView {
    let parts = markup::split_at_variables(signs).into_iter().map(String::from).enumerate();
    let parts = parts.filter(|(_, part)| !part.is_empty()).map(|(index, part)| {
        if index % 2 == 1 { view! { <var>{part}</var> }.into_any() } else { part.into_any() }
    });
    view! { <span class="formula">{Vec::from_iter(parts)}</span> }.into_any()
}

/// Words that open their definition. A real button could not run on from one line to the next.
fn term(words: &str, term: Term) -> AnyView {
    let (is_open, anchor) = (RwSignal::new(false), NodeRef::<Span>::new());
    let toggle = move || is_open.update(|is_open| *is_open = !*is_open);
    let pressed = move |key: KeyboardEvent| {
        match key.key().as_str() {
            "Enter" | " " => toggle(),
            "Escape" if is_open.get() => is_open.set(false),
            _ => return,
        }
        // The key must not also scroll the page, or move or end a presentation.
        key.prevent_default();
    };
    view! {
        <span
            class="term"
            role="button"
            tabindex="0"
            aria-expanded=move || aria(is_open.get())
            node_ref=anchor
            on:click=move |_| toggle()
            on:keydown=pressed
            on:blur=move |_| _ = is_open.try_set(false)
        >
            {prose(words)}
        </span>
        <span aria-live="polite">
            {when(move || is_open.get(), move || bubble(term, anchor, is_open))}
        </span>
    }
    .into_any()
}

/// A definition that floats beside its term, so that no text moves to make room for it.
fn bubble(term: Term, anchor: NodeRef<Span>, is_open: RwSignal<bool>) -> AnyView {
    let measure = move || {
        let edges = anchor.get_untracked().map(|words| words.get_bounding_client_rect());
        edges.map_or([0.0; 3], |edges| [edges.left(), edges.top(), edges.bottom()])
    };
    let edges = RwSignal::new(measure());
    on_window(scroll, move |_| edges.set(measure()));
    on_window(resize, move |_| edges.set(measure()));
    // On an iPhone, a tap elsewhere does not take the focus away.
    on_window(pointerdown, move |press| {
        let press: &Event = &press;
        if platform::target(press, ".term[aria-expanded=true]").is_none() {
            is_open.set(false);
        }
    });
    let pixels = move |edge: usize| move || format!("{:.0}px", edges.get()[edge]);
    let is_low = move || {
        let height = window().inner_height().ok().and_then(|height| height.as_f64());
        height.is_some_and(|height| edges.get()[1] > height / 2.0)
    };
    view! {
        <span
            class="definition"
            class:above=is_low
            style=("--left", pixels(0))
            style=("--top", pixels(1))
            style=("--bottom", pixels(2))
        >
            {prose(definition(term))}
        </span>
    }
    .into_any()
}

fn definition(term: Term) -> &'static str {
    match term {
        Term::AffinePlane => text::term_affine_plane(),
        Term::Bye => text::term_bye(),
        Term::Class => text::term_class(),
        Term::CompleteSet => text::term_complete_set(),
        Term::Congruent => text::term_congruent(),
        Term::Conjecture => text::term_conjecture(),
        Term::Coprime => text::term_coprime(),
        Term::Cyclic => text::term_cyclic(),
        Term::Factorial => text::term_factorial(),
        Term::FairShading => text::term_fair_shading(),
        Term::Field => text::term_field(),
        Term::Group => text::term_group(),
        Term::Knockout => text::term_knockout(),
        Term::LatinSquare => text::term_latin_square(),
        Term::MagicSquare => text::term_magic_square(),
        Term::Mate => text::term_mate(),
        Term::Modulo => text::term_modulo(),
        Term::Order => text::term_order(),
        Term::Orthogonal => text::term_orthogonal(),
        Term::Pigeonhole => text::term_pigeonhole(),
        Term::Rating => text::term_rating(),
        Term::Reduced => text::term_reduced(),
        Term::RoundRobin => text::term_round_robin(),
        Term::Transitive => text::term_transitive(),
        Term::Transversal => text::term_transversal(),
        Term::Variance => text::term_variance(),
    }
}
