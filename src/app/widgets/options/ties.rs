//! The settings of a knockout and of a match.

use leptos::prelude::*;
use quadrille::tournament::systems::cup::{
    Decider, Districts, Extra, Format, Length, MAX_GAMES, MAX_RUNGS, Preset, Rung,
};
use quadrille::tournament::systems::{Knockout, Match};

use crate::app::text::{self, lang};
use crate::app::toast;
use crate::app::widgets::form::{self, Binding};
use crate::app::widgets::{icon, keyed, when};

const DECIDERS: [Decider; 4] =
    [Decider::Armageddon, Decider::SuddenDeath, Decider::Lot, Decider::WhiteIsOut];

pub fn knockout(rules: Binding<Knockout>) -> AnyView {
    let format = rules.part(|rules| &mut rules.format);
    let preset = Binding::new(
        move || Preset::ALL.into_iter().find(|preset| preset.format() == *format.value.read()),
        move |preset: Option<Preset>| {
            preset.into_iter().for_each(|preset| format.set(preset.format()))
        },
    );
    let presets = Preset::ALL.map(|preset| (Some(preset), text::preset(preset).to_owned()));
    view! {
        <div class="stack tie-format">
            {form::choice(text::each_tie(), presets.into(), preset)}
            <p class="hint">{move || lang().tie_format(&format.value.read())}</p>
            <details>
                <summary>{text::own_format()}</summary>
                <div class="stack">{form::stepper(text::games(), 1..=MAX_GAMES, number(format))} {ladder(format, &DECIDERS)}</div>
            </details>
        </div>
        {shape(rules)}
    }
    .into_any()
}

/// What the bracket looks like.
pub fn shape(rules: Binding<Knockout>) -> AnyView {
    if rules.value.read_untracked().is_double() {
        let extra = rules.part(|rules| &mut rules.extra);
        let has_reset = Binding::new(
            move || extra.value.get() == Extra::LosersBracketAndReset,
            move |has| {
                extra.set(if has { Extra::LosersBracketAndReset } else { Extra::LosersBracket })
            },
        );
        return form::check(text::reset_final(), has_reset);
    }
    let extras = [
        (Extra::None, text::none()),
        (Extra::ThirdPlace, text::third_place()),
        (Extra::SecondPlace, text::true_second()),
    ];
    let districts = rules.part(|rules| &mut rules.districts);
    let way = Binding::new(
        move || match districts.value.get() {
            Districts::Sizes(_) => Districts::Sizes(Vec::new()),
            other => other,
        },
        move |way| districts.set(way),
    );
    let ways = [
        (Districts::None, text::none()),
        (Districts::ByClub, text::by_club()),
        (Districts::Sizes(Vec::new()), text::by_sizes()),
    ];
    let sizes = Binding::new(
        move || match districts.value.get() {
            Districts::Sizes(sizes) => {
                Vec::from_iter(sizes.iter().map(usize::to_string)).join(", ")
            }
            _ => String::new(),
        },
        move |typed: String| match read_sizes(&typed) {
            Some(sizes) => districts.set(Districts::Sizes(sizes)),
            None => toast::warn(text::not_sizes()),
        },
    );
    view! {
        {form::choice(text::play_off(), extras.map(|(extra, name)| (extra, name.into())).into(), rules.part(|rules| &mut rules.extra))}
        <fieldset class="toolbar districts">
            {form::choice(text::districts(), ways.map(|(way, name)| (way, name.into())).into(), way)}
            {when(move || matches!(way.value.get(), Districts::Sizes(_)), move || form::field("", text::district_sizes(), sizes))}
        </fieldset>
    }
    .into_any()
}

pub fn read_sizes(typed: &str) -> Option<Vec<usize>> {
    let words = typed.split([',', ';', '+', ' ']).filter(|word| !word.is_empty());
    words
        .map(|word| word.parse().ok().filter(|size| (1..=Knockout::MAX_PLAYERS).contains(size)))
        .collect()
}

pub fn singles(rules: Binding<Match>) -> AnyView {
    let format = rules.part(|rules| &mut rules.format);
    let is_fixed = Binding::new(
        move || matches!(format.value.read().length, Length::Games(_)),
        move |is_fixed| {
            let length = if is_fixed { Length::Games } else { Length::FirstTo };
            format.update(|format| format.length = length(format.length.number()));
        },
    );
    let lengths = vec![(true, text::fixed_games().into()), (false, text::first_to().into())];
    let details = move |is_fixed: bool| {
        let plays_on =
            is_fixed.then(|| form::check(text::play_on(), rules.part(|rules| &mut rules.plays_on)));
        (
            form::stepper(
                if is_fixed { text::games() } else { text::wins() },
                1..=MAX_GAMES,
                number(format),
            ),
            plays_on,
        )
            .into_any()
    };
    view! {
        {form::choice(text::match_length(), lengths, is_fixed)}
        {keyed(move || is_fixed.value.get(), details)}
        {when(move || is_fixed.value.get(), move || {
            let deciders = [&[Decider::None], &DECIDERS[..3]].concat();
            view! { <div class="stack tie-format">{ladder(format, &deciders)}</div> }.into_any()
        })}
    }
    .into_any()
}

fn number(format: Binding<Format>) -> Binding<usize> {
    format.part(|format| {
        let (Length::Games(number) | Length::FirstTo(number)) = &mut format.length;
        number
    })
}

fn ladder(format: Binding<Format>, deciders: &[Decider]) -> AnyView {
    let rung = move |index: usize| {
        let rung = Binding::new(
            move || format.value.read().ladder.get(index).cloned().unwrap_or_default(),
            move |rung| format.update(|format| format.ladder[index] = rung),
        );
        view! {
            <div class="toolbar rung" role="group" aria-label=text::tie_break(index + 1)>
                {form::field("rate", text::rate(), rung.part(|rung| &mut rung.rate))}
                {form::stepper(text::games(), 1..=MAX_GAMES, rung.part(|rung| &mut rung.games))}
                {form::icon_button(icon::TRASH, text::remove_tie_break(), move || format.update(|format| _ = format.ladder.remove(index)))}
            </div>
        }
    };
    let rungs = move |count: usize| {
        let add = move || {
            format.update(|format| format.ladder.push(Rung { games: 2, rate: "5+3".into() }))
        };
        let add = (count < MAX_RUNGS).then(|| form::button("", text::add_tie_break(), add));
        view! { {(0..count).map(rung).collect_view()} <div class="actions">{add}</div> }.into_any()
    };
    let deciders = deciders.iter().map(|&decider| (decider, lang().decider(decider).to_owned()));
    view! {
        {keyed(move || format.value.read().ladder.len(), rungs)}
        {form::choice(text::if_still_level(), deciders.collect(), format.part(|format| &mut format.decider))}
    }
    .into_any()
}
