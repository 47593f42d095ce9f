//! The settings of a Keizer. Every club has its own, and each may change during the season.

use leptos::prelude::*;
use quadrille::tournament::systems::Swiss;
use quadrille::tournament::systems::swiss::Keizer;
use quadrille::tournament::systems::swiss::keizer::Sixtieths;

use crate::app::text::{self, lang};
use crate::app::widgets::form::{self, Binding};

pub fn view(rules: Binding<Keizer>) -> AnyView {
    let share = |label: &'static str, part: fn(&mut Keizer) -> &mut Sixtieths| {
        let shares = Sixtieths::USUAL.map(|share| (share, lang().decimal(share)));
        form::select(label.into(), shares.into(), rules.part(part))
    };
    let passes = vec![(true, text::keizer_repeated().into()), (false, text::keizer_once().into())];
    view! {
        <div class="stack tie-format">
            {form::stepper(text::keizer_gap(), 0..=Swiss::MAX_ROUNDS, rules.part(|rules| &mut rules.gap))}
            <details>
                <summary>{text::keizer_values()}</summary>
                <div class="stack">
                    {form::optional(text::keizer_top(), rules.part(|rules| &mut rules.top))}
                    <p class="hint">{text::keizer_values_about()}</p>
                    <div class="toolbar">
                        {share(text::keizer_with_notice(), |rules| &mut rules.with_notice)}
                        {share(text::keizer_without_notice(), |rules| &mut rules.without_notice)}
                        {share(text::keizer_for_the_club(), |rules| &mut rules.for_the_club)}
                        {share(text::keizer_odd_one_out(), |rules| &mut rules.odd_one_out)}
                    </div>
                    {form::choice(text::keizer_passes(), passes, rules.part(|rules| &mut rules.is_repeated))}
                </div>
            </details>
        </div>
    }
    .into_any()
}
