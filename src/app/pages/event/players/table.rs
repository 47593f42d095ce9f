//! The table of players, a page at a time.

use leptos::prelude::*;
use quadrille::model::{ByeKind, Player, PlayerId};
use quadrille::tournament::listing::Field;
use quadrille::tournament::systems::Numbering;
use quadrille::tournament::{Command, Status, Tournament};

use super::columns;
use super::roster::Roster;
use crate::app::platform::focus_soon;
use crate::app::text::{self, lang};
use crate::app::widgets::form::{self, Binding};
use crate::app::widgets::{icon, keyed, nothing, pager, report, row};

fn class(field: Field) -> &'static str {
    match field {
        Field::Number => "number",
        Field::Name => "who",
        Field::Rating | Field::NationalRating | Field::Born | Field::Age => "figure",
        Field::Club | Field::Labels => "detail words",
        _ => "detail",
    }
}

impl Roster {
    pub fn table(self) -> AnyView {
        let shown = move || {
            let (event, found) = (self.session.event.read(), self.found.read());
            let mut fields = event.filled_fields(self.side);
            fields.retain(|field| self.columns.shows(*field));
            let is_by_hand =
                !event.has_started() && event.system.rules().numbering() == Numbering::Hand;
            let rows = found[pager::page(self.at.get(), found.len())].to_vec();
            (rows, fields, is_by_hand, self.is_selecting.get(), event.players.clone())
        };
        keyed(shown, move |(rows, fields, is_by_hand, is_selecting, _)| {
            if rows.is_empty() {
                return nothing();
            }
            let headings = [Field::Number, Field::Name].iter().chain(&fields);
            let all = text::list_select_all().to_owned();
            let table = view! {
                <table class="list players">
                    <thead>
                        <tr>
                            {is_selecting.then(|| view! { <td class="tick">{self.tick_box(all, None)}</td> })}
                            {headings.map(|field| self.heading(*field)).collect_view()}
                            <td class="act"></td>
                        </tr>
                    </thead>
                    <tbody>{self.rows(&rows, &fields, is_by_hand)}</tbody>
                </table>
            };
            row("scrolls", table)
        })
    }

    fn heading(self, field: Field) -> AnyView {
        let direction = move || {
            let order = Some(self.order.get()).filter(|order| order.field == field)?;
            Some(if order.is_descending { "descending" } else { "ascending" })
        };
        let place = format!("{}-{}", self.side as usize, field as usize);
        let own = format!("[data-column='{place}'] button");
        let sort = move || {
            self.order.update(|order| *order = order.by(field));
            self.at.set(0);
            focus_soon(own.clone());
        };
        view! {
            <th scope="col" class=class(field) data-column=place aria-sort=direction>
                {form::button("sort", columns::heading(field), sort)}
            </th>
        }
        .into_any()
    }

    fn rows(self, rows: &[(usize, PlayerId)], fields: &[Field], is_by_hand: bool) -> AnyView {
        let event = self.session.now();
        let ids = StoredValue::new(Vec::from_iter(event.squad(self.side).map(|player| player.id)));
        let (namesakes, statuses) = (event.namesakes(), event.statuses());
        let rows = rows.iter().filter_map(|&(at, id)| {
            let index = event.index_of(id)?;
            let (player, status) = (&event.players[index], statuses[index]);
            let name = player.name().to_owned();
            let mut tags = Vec::from_iter(namesakes[index].then(|| text::same_name().to_owned()));
            tags.extend(lang().player_marks(&event, player, status));
            tags.extend(absence(&event, player));
            let number = if is_by_hand && !event.is_reserve(player) { self.number(ids, at, &name) } else { (at + 1).into_any() };
            let title = player.profile.title.filter(|_| !fields.contains(&Field::Title));
            let cells = fields.iter().map(|&field| view! { <td class=class(field)>{field.text(player)}</td> });
            let tick = self.is_selecting.get().then(|| {
                view! { <td class="tick">{self.tick_box(text::list_select_player(&name), Some(id))}</td> }
            });
            Some(view! {
                <tr data-player=id.0 class:muted=matches!(status, Status::NotCheckedIn | Status::Withdrawn)>
                    {tick}
                    <td class="number">{number}</td>
                    <th scope="row" class="who">
                        {title.map(|title| view! { <span class="fide-title">{title.code()}</span> })}
                        <span class="name">{name.clone()}</span>
                        {report::tags(&tags)}
                    </th>
                    {cells.collect_view()}
                    <td class="act">{form::icon_button(icon::EDIT, text::edit(&name), move || self.editing.set(Some(id)))}</td>
                </tr>
            })
        });
        rows.collect_view().into_any()
    }

    /// A new number is an exchange with its holder, so numbers already given stay where they are.
    fn number(self, ids: StoredValue<Vec<PlayerId>>, at: usize, name: &str) -> AnyView {
        let exchange = move |number: usize, then_focus: &str| {
            let Some(ids) = ids.try_get_value() else { return };
            if let Some(other) = number.checked_sub(1).and_then(|other| ids.get(other)) {
                self.session.edit(Command::SwapNumbers(ids[at], *other));
                self.at.set(
                    self.found
                        .read_untracked()
                        .iter()
                        .position(|row| row.1 == ids[at])
                        .unwrap_or(0),
                );
                focus_soon(format!("[data-player='{}'] {then_focus}", ids[at].0));
            }
        };
        let number = Binding::new(move || at + 1, move |number| exchange(number, "input"));
        view! {
            <div class="by-hand">
                {form::input("number", text::number_of(name), String::new(), form::digits(1..=ids.read_value().len(), number))}
                {form::icon_button(icon::UP, text::move_up(name), move || exchange(at, "button"))}
                {form::icon_button(icon::DOWN, text::move_down(name), move || exchange(at + 2, "button + button"))}
            </div>
        }
        .into_any()
    }
}

/// The tag of a player who is marked absent from the next round of a Swiss.
fn absence(event: &Tournament, player: &Player) -> Option<String> {
    let round = event.rounds_to_pair().next().filter(|round| !player.is_gone_in(*round))?;
    (player.absence(round)? == ByeKind::Absent).then(|| text::list_absent_from(round))
}
