//! Making the next evening of a club, and the example of a series.

use leptos::prelude::*;
use leptos::task::spawn_local;
use quadrille::club::Ledger;
use quadrille::club::series::Chosen;
use quadrille::congress::{Congress, Edit};
use quadrille::examples::year;
use quadrille::model::Date;
use quadrille::tournament::Refusal;

use super::books::archive_of;
use super::text::{self, lang};
use crate::app::platform;
use crate::app::route::{self, Club, Route, Tab};
use crate::app::store::{self, club};
use crate::app::toast;

pub fn next(event: Congress) {
    spawn_local(async move {
        club::load().await;
        match following(&event).await {
            Ok(next) => open_next(&event, &next),
            Err(why) => toast::warn(lang().refusal(&why)),
        }
    });
}

/// Its players have the names and ratings of today.
async fn following(event: &Congress) -> Result<Congress, Refusal> {
    let next = event.next_evening(platform::new_seed(), Date::at(platform::local_seconds()))?;
    let club = untrack(club::current);
    let renewals =
        next.sections().iter().flat_map(|own| club.renewing(own).map(|command| (own.id, command)));
    let next = next.apply(&Edit::Several(renewals.collect()))?;
    if !club.rating.is_on {
        return Ok(next);
    }
    let ledger = Ledger::of(&club, &archive_of(&store::list().await.events));
    let commands = next
        .sections()
        .iter()
        .filter_map(|own| Some((own.id, club.refreshing(&event.origin.key, own, &ledger)?)));
    next.apply(&Edit::Several(commands.collect()))
}

/// The new event counts wherever the old one does.
fn open_next(old: &Congress, next: &Congress) {
    let (id, name, key) = (store::create(next), lang().congress_name(next), &old.origin.key);
    let club = untrack(club::current);
    let series = lang()
        .list(club.series.iter().filter(|own| own.has(key)).map(|own| lang().series_name(own)));
    if !series.is_empty() || club.rating.paces.contains_key(key) {
        club::edit(|club| {
            for series in club.series.iter_mut().filter(|own| own.has(key)) {
                series.events.push(Chosen { key: id.clone(), name: name.to_owned() });
            }
            let pace = club.rating.paces.get(key).copied();
            club.rating.paces.extend(pace.map(|pace| (id.clone(), pace)));
        });
    }
    // The list of players has the members to tick.
    route::go(&Route::event(
        &id,
        if club.members.is_empty() { Tab::Attendance } else { Tab::Players },
    ));
    toast::tell(if series.is_empty() {
        text::evening_made(name)
    } else {
        text::evening_made_in_series(name, &series)
    });
}

pub fn open_example(events: Vec<Congress>) {
    spawn_local(async move {
        club::load().await;
        let chosen =
            |event: &Congress| Chosen { key: store::create(event), name: event.name().to_owned() };
        let series =
            year::series(platform::new_seed().0, events.iter().map(chosen).collect(), lang());
        let route = Route::Club(Club::Series(series.id));
        if club::edit(|club| club.series.push(series)).is_some() {
            route::go(&route);
        }
    });
}
