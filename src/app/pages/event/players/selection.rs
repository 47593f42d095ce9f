//! Ticking rows of the list, and what can be done to all of them in one step.

use leptos::prelude::*;
use quadrille::congress::{Edit, SectionId};
use quadrille::model::PlayerId;
use quadrille::tournament::{Batch, Command};

use super::roster::Roster;
use crate::app::text::{self, lang};
use crate::app::toast;
use crate::app::widgets::form::{self, Binding};
use crate::app::widgets::{dialog, keyed, row, some};

impl Roster {
    /// Those who are ticked and still in this list.
    fn selected(self) -> Vec<PlayerId> {
        let (event, ticked) = (self.session.event.read(), self.ticked.read());
        event.squad(self.side).map(|player| player.id).filter(|id| ticked.contains(id)).collect()
    }

    /// The box of one player, or of all that pass the filters, on every page.
    pub fn tick_box(self, label: String, player: Option<PlayerId>) -> AnyView {
        let ids = move || match player {
            Some(id) => vec![id],
            None => self.found.read().iter().map(|(_, id)| *id).collect(),
        };
        let is_ticked =
            move || self.ticked.with(|ticked| ids().iter().all(|id| ticked.contains(id)));
        let tick = move |event| {
            let (is_on, mut ticked) = (event_target_checked(&event), self.ticked.write());
            for id in ids() {
                if is_on {
                    ticked.insert(id)
                } else {
                    ticked.remove(&id)
                };
            }
        };
        view! { <label><input type="checkbox" aria-label=label prop:checked=is_ticked on:change=tick /></label> }.into_any()
    }

    fn edit(self, batch: Option<Batch>) {
        let ids = untrack(|| self.selected());
        let command = match batch {
            Some(batch) => Command::EditPlayers(ids, batch),
            None => Command::RemovePlayers(ids),
        };
        if self.session.edit_aloud(command) {
            self.ticked.write().clear();
            crate::app::platform::focus_if_lost(".list-tools [aria-pressed=true]");
        }
    }

    pub fn actions(self) -> AnyView {
        on_cleanup(move || _ = self.ticked.try_update(|ticked| ticked.clear()));
        let (event, labelling) = (self.session.event, RwSignal::new(None));
        let offered = move || {
            let (event, mut offered) = (event.read(), Vec::new());
            if event.takes_attendance() {
                offered.push((text::list_mark_absent().to_owned(), Batch::Present(false)));
                offered.push((text::list_mark_present().to_owned(), Batch::Present(true)));
            }
            let mut players =
                self.selected().into_iter().filter_map(|id| event.player(id)).peekable();
            let have_paid = players.peek().is_some() && players.all(|own| own.profile.has_paid);
            let payment = if have_paid { text::list_mark_unpaid() } else { text::list_mark_paid() };
            offered.push((payment.to_owned(), Batch::Paid(!have_paid)));
            if event.competitors().squads().is_some() && !event.has_started() {
                let other = self.side.other();
                offered.push((text::list_move_to(lang().team(&event, other)), Batch::Team(other)));
            }
            offered
        };
        let buttons = move |offered: Vec<(String, Batch)>| {
            let button = |(label, batch): (String, Batch)| {
                form::button("", label, move || self.edit(Some(batch.clone())))
            };
            Vec::from_iter(offered.into_iter().map(button)).into_any()
        };
        let count = Memo::new(move |_| self.selected().len());
        view! {
            <fieldset class="selection" disabled=move || count.get() == 0>
                <p aria-live="polite">{move || text::list_selected(count.get())}</p>
                {keyed(offered, buttons)}
                {self.move_to_section()}
                {form::button("", text::list_label(), move || labelling.set(Some(count.get())))}
                {form::button("", text::list_remove(), move || self.edit(None))}
            </fieldset>
            {self.label_dialog(labelling)}
        }
        .into_any()
    }

    /// In an event of several sections, a list that moves the ticked players to one of the others.
    fn move_to_section(self) -> AnyView {
        let session = self.session;
        let others = move || {
            let event = session.congress.read();
            let others = event.sections().iter().filter(|own| Some(own.id) != session.section);
            Some(Vec::from_iter(others.map(|own| (own.id, own.name.clone()))))
                .filter(|others| !others.is_empty())
        };
        some(others, move |others: Vec<(SectionId, String)>| {
            let open = RwSignal::new(None);
            let choice = move |(), dialog: dialog::Closer| {
                let button = |(to, name): &(SectionId, String)| {
                    let (to, from) = (*to, session.section.unwrap_or(*to));
                    form::button("", name.clone(), move || {
                        dialog.close();
                        if session.change_aloud(Edit::Move {
                            players: untrack(|| self.selected()),
                            from,
                            to,
                        }) {
                            self.ticked.try_update(|ticked| ticked.clear());
                        }
                    })
                };
                (
                    text::move_to_section().to_owned(),
                    row("actions", Vec::from_iter(others.iter().map(button))),
                )
            };
            (
                form::button("", text::move_to_section(), move || open.set(Some(()))),
                dialog::about(open, choice),
            )
                .into_any()
        })
    }

    /// `labelling` holds the number of players while the dialog is open.
    fn label_dialog(self, labelling: RwSignal<Option<usize>>) -> AnyView {
        dialog::about(labelling, move |count, dialog| {
            let typed = RwSignal::new(String::new());
            let label = move |has_them| match typed.get_untracked().trim() {
                "" => toast::warn(text::list_label_missing()),
                labels => {
                    dialog.close();
                    self.edit(Some(Batch::Label { labels: labels.into(), has_them }));
                }
            };
            let submit = move |event: web_sys::SubmitEvent| {
                event.prevent_default();
                label(true);
            };
            let add = view! { <button class="primary">{text::list_add_label()}</button> };
            let remove = form::button("", text::list_remove_label(), move || label(false));
            let body = view! {
                <form class="stack" on:submit=submit>
                    {form::field("", text::list_label_name(), Binding::from(typed))}
                    <p class="hint">{text::list_label_about()}</p>
                    {row("actions", (add, remove))}
                </form>
            };
            (text::list_label_players(count), body.into_any())
        })
    }
}
