//! Which section and round a phone looks at.

use leptos::prelude::*;
use quadrille::congress::SectionId;
use quadrille::live::programme::{Section, Topic};
use quadrille::model::RoundIndex;

use super::feed::Feed;
use crate::app::binding::Binding;
use crate::app::pages::live::text;
use crate::app::platform;
use crate::app::widgets::{form, keyed, nothing, some};

/// For this many seconds after an entry, a deputy may be about to correct it.
const HOLD: u64 = 60;

#[derive(Clone, Copy)]
pub struct Place {
    feed: Feed,
    pub chosen: Binding<Option<SectionId>>,
    /// Without one, the page follows the play.
    round: RwSignal<Option<RoundIndex>>,
    pub section: Memo<Option<Section>>,
    /// Until this time, in seconds, the round that is shown stays when play moves on.
    held_until: StoredValue<u64>,
}

impl Place {
    /// Until a section is `chosen`, it is the `usual` one, or else the first.
    pub fn new(
        feed: Feed,
        chosen: Binding<Option<SectionId>>,
        usual: impl Fn() -> Option<SectionId> + Send + Sync + 'static,
    ) -> Place {
        let section = Memo::new(move |_| {
            let programme = feed.programme.read();
            let programme = programme.as_ref()?;
            let known =
                [chosen.value.get(), usual()].into_iter().find_map(|id| programme.section(id?));
            known.or(programme.sections.first()).cloned()
        });
        let (round, held_until) = (RwSignal::new(None), StoredValue::new(0));
        let play = Memo::new(move |_| section.read().as_ref().map(|own| (own.id, own.current)));
        // New pairings matter more than the old round that somebody looked at.
        Effect::watch(
            move || play.get(),
            move |now, before, _| {
                let is_same_section = before.is_some_and(|own| own.unzip().0 == now.unzip().0);
                if !is_same_section || platform::seconds() >= held_until.get_value() {
                    round.set(None);
                }
            },
            false,
        );
        Place { feed, chosen, round, section, held_until }
    }

    /// Keeps the next round from taking this one's place under a deputy's thumb.
    pub fn hold(self) {
        self.round.set(untrack(|| self.round()));
        self.held_until.set_value(platform::seconds() + HOLD);
    }

    /// The way to the round in play, while another is shown.
    pub fn way_on(self) -> AnyView {
        let in_play = move || {
            let section = self.section.get()?;
            let current = section.current.filter(|&current| Some(current) != self.round())?;
            section.rounds.into_iter().find(|own| own.0 == current).map(|own| own.1)
        };
        some(in_play, move |name| {
            form::button("primary", text::on_to(&name), move || self.round.set(None))
        })
    }

    fn round(self) -> Option<RoundIndex> {
        let section = self.section.read();
        let is_known =
            |round: &_| section.iter().flat_map(|own| &own.rounds).any(|own| own.0 == *round);
        self.round.get().filter(is_known).or(section.as_ref()?.current)
    }

    /// There is none before the first round is published.
    pub fn pairings(self) -> Option<Topic> {
        Some(Topic::Round(self.section.read().as_ref()?.id, self.round()?))
    }

    pub fn sections(self) -> AnyView {
        let names = move || {
            let programme = self.feed.programme.read();
            let sections = programme.iter().flat_map(|own| &own.sections);
            Vec::from_iter(sections.map(|own| (Some(own.id), own.name.clone())))
        };
        keyed(names, move |names| {
            let shown = move || self.section.read().as_ref().map(|own| own.id);
            let chosen = Binding::new(shown, move |id| self.chosen.set(id));
            if names.len() > 1 {
                form::select(text::live_section().into(), names, chosen)
            } else {
                nothing()
            }
        })
    }

    pub fn rounds(self) -> AnyView {
        let names = move || {
            let section = self.section.read();
            let rounds = section.iter().flat_map(|own| &own.rounds);
            Vec::from_iter(rounds.map(|(round, name)| (Some(*round), name.clone())))
        };
        keyed(names, move |names| {
            let chosen = Binding::new(move || self.round(), move |round| self.round.set(round));
            if names.len() > 1 {
                form::select(text::live_round().into(), names, chosen)
            } else {
                nothing()
            }
        })
    }
}
