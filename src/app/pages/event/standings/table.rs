//! Places, points and tie-breaks. Every figure that can be disputed opens its working.

use leptos::prelude::*;
use quadrille::standings::tiebreak::{Code, Value};
use quadrille::standings::{Line, Separation, Standings};

use super::{Detail, Shown};
use crate::app::text::{self, lang};

pub fn figure(code: Code, value: Option<Value>) -> String {
    value
        .filter(|&value| code != Code::De || value != Value::ZERO)
        .map_or("–".into(), |value| value.to_string())
}

/// Shared places can be settled in the table that is `overall`.
pub fn view(
    shown: &Shown,
    lines: &[Line],
    overall: bool,
    detail: RwSignal<Option<Detail>>,
) -> AnyView {
    let Shown { event, standings, .. } = shown;
    let has_ratings = event.players.iter().any(|player| player.profile.rating.is_some());
    let (is_final, is_cup) = (shown.is_final(), event.system.ties().is_some());
    let has_winner = is_final && event.cup().is_none_or(|cup| cup.champion().is_some());
    let opener = move |about: Detail, label: String| {
        view! { <button type="button" class="plain" on:click=move |_| detail.set(Some(about))>{label}</button> }
    };
    let row = |(at, line): (usize, &Line)| {
        let (player, sheet) = (&event.players[line.player], &standings.sheets[line.player]);
        let separations = [Some(line.separation), lines.get(at + 1).map(|next| next.separation)];
        let values = standings.tiebreaks.iter().enumerate().map(|(place, tiebreak)| {
            let about = Detail::Working { tiebreak: place, player: line.player };
            let decides = separations.contains(&Some(Separation::Tiebreak(place)));
            view! { <td class="figure" class:decides=decides>{opener(about, figure(tiebreak.code, standings.values[place][line.player]))}</td> }
        });
        let is_open =
            separations.iter().flatten().any(|&separation| separation >= Separation::PlayOff);
        let place = if is_open && overall && is_final && !is_cup {
            opener(Detail::Settle(line.player), line.label()).into_any()
        } else {
            line.label().into_any()
        };
        view! {
            <tr class:winner=has_winner && matches!(line.places, Some((1, _))) class:muted=sheet.struck>
                <td class="place">{place}</td>
                <th scope="row">
                    <span class="name">{opener(Detail::Card(line.player), player.name().to_owned())}</span>
                    {player.withdrawn.map(|_| view! { <span class="tag">{text::withdrawn()}</span> })}
                    <span class="club">{(!event.system.has_teams()).then(|| player.profile.origin().to_owned())}</span>
                </th>
                {has_ratings.then(|| view! { <td class="figure wide-only">{player.profile.rating}</td> })}
                {[sheet.wins, sheet.draws, sheet.losses].map(|count| view! { <td class="figure tally wide-only">{count}</td> })}
                <td class="figure points">{sheet.points.to_string()}</td>
                {values.collect_view()}
            </tr>
        }
    };
    let tallies = [("+", text::wins()), ("=", text::draws()), ("−", text::losses())];
    let tiebreaks = standings.tiebreaks.iter().map(|&tiebreak| view! { <th scope="col" class="figure" title=lang().tiebreak(tiebreak)>{tiebreak.to_string()}</th> });
    view! {
        <div class="scrolls">
            <table class="list standings">
                <thead>
                    <tr>
                        <th scope="col">{text::place()}</th>
                        <th scope="col">{text::name()}</th>
                        {has_ratings.then(|| view! { <th scope="col" class="figure wide-only">{text::rating()}</th> })}
                        {tallies.map(|(sign, name)| view! { <th scope="col" class="figure tally wide-only" title=name aria-label=name>{sign}</th> })}
                        <th scope="col" class="figure">{text::points_short()}</th>
                        {tiebreaks.collect_view()}
                    </tr>
                </thead>
                <tbody>{lines.iter().enumerate().map(row).collect_view()}</tbody>
            </table>
        </div>
    }
    .into_any()
}

pub fn legend(standings: &Standings) -> AnyView {
    let names = Vec::from_iter(
        standings
            .tiebreaks
            .iter()
            .map(|&tiebreak| format!("{tiebreak}: {}", lang().tiebreak(tiebreak))),
    );
    let help = (!names.is_empty()).then(text::standings_help);
    view! { <p class="hint">{names.join(" · ")}</p> <p class="hint on-screen">{help}</p> }
        .into_any()
}
