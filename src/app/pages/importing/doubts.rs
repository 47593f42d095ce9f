//! The preview's questions about what was read. Each can be answered with a mend, and taken back.

use leptos::prelude::*;
use quadrille::formats::meaning::{self, Mend};
use quadrille::model::Profile;

use crate::app::text::{self, lang};
use crate::app::widgets::form::{self, Binding};
use crate::app::widgets::{nothing, row};

/// More questions than this mean a wrong file, not a few slips.
const SHOWN: usize = 50;

/// The doubts about a list for which a correction can be offered, each with its wording.
pub fn of_list(profiles: &[Profile]) -> Vec<(String, Mend)> {
    let doubts = meaning::of_list(profiles);
    doubts.iter().filter_map(|doubt| Some((lang().doubt(doubt), doubt.mend()?))).collect()
}

pub fn questions(doubts: &[(String, Mend)], accepted: Binding<Vec<Mend>>) -> AnyView {
    if doubts.is_empty() {
        return nothing();
    }
    let question = |(words, mend): (String, Mend)| {
        let answer = match mend {
            Mend::Merge { .. } => text::merge_players(),
            Mend::LeaveOut(_) => text::leave_row_out(),
        };
        let is_accepted = Binding::new(
            move || accepted.value.read().contains(&mend),
            move |accepts: bool| {
                accepted.update(|mends| {
                    mends.retain(|&other| other != mend);
                    mends.extend(accepts.then_some(mend));
                })
            },
        );
        view! {
            <div class="doubt" role="group" aria-label=words.clone()>
                <span>{words.clone()}</span>
                {form::check(answer, is_accepted)}
            </div>
        }
    };
    let more = (doubts.len() > SHOWN).then(|| text::and_more(doubts.len() - SHOWN));
    row("notice doubts", (Vec::from_iter(doubts.iter().take(SHOWN).cloned().map(question)), more))
}
