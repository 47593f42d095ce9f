//! Going live, the addresses, and ending.

use leptos::prelude::*;
use quadrille::live::desk::Laptop;
use quadrille::live::wire::Entropy;
use web_sys::Url;

use super::running::Live;
use super::with_warning;
use crate::app::binding::Binding;
use crate::app::pages::live::{line, status, text};
use crate::app::platform::{self, is_loopback, own_site};
use crate::app::route::Route;
use crate::app::toast;
use crate::app::widgets::{form, notice, row, section, when};

pub fn start(live: Live) -> AnyView {
    let (relay, fault) = (RwSignal::new(line::default_relay()), RwSignal::new(None));
    let go = move || {
        let begun = line::relay_address(&relay.get_untracked()).and_then(|relay| {
            let (relay, site) = (relay.href(), site_beside(&relay));
            live.begin(&Laptop::desk(
                relay,
                site,
                platform::seconds(),
                &mut Entropy::new(line::seed()),
            ))
        });
        fault.try_set(begun.err().map(String::from));
    };
    let typed = view! {
        <label class="field address">
            <span class="label">{text::relay_address()}</span>
            <input
                type="text"
                inputmode="url"
                autocapitalize="off"
                spellcheck="false"
                placeholder="wss://relay.example.org"
                prop:value=relay
                on:input=move |event| relay.set(event_target_value(&event))
                on:keydown=move |key| if key.key() == "Enter" { go() }
            />
        </label>
    };
    let facts =
        [text::what_leaves(), text::who_reads(), text::what_relay_sees(), text::what_stays()];
    let guide = view! { <a href=Route::Guide("live".into()).href()>{text::how_to_get_relay()}</a> };
    let body = view! {
        <h3>{text::before_going_live()}</h3>
        <ul class="live-facts">{facts.map(|fact| view! { <li>{fact}</li> })}</ul>
        {row("toolbar", (typed, form::button("primary", text::go_live(), go)))}
        {form::fault(move || fault.get())}
        <p class="hint">{text::relay_about()} " " {guide}</p>
    };
    section(text::live(), text::live_about(), body)
}

/// A desk that opens the app from itself, with a relay at a plain address on the hall's network,
/// most likely serves the app at that address too.
fn site_beside(relay: &Url) -> String {
    let is_on_network = relay.protocol() == "ws:" && !is_loopback(&relay.hostname());
    let own =
        Url::new(&own_site()).ok().filter(|own| is_on_network && is_loopback(&own.hostname()));
    own.inspect(|own| own.set_hostname(&relay.hostname())).map(|own| own.href()).unwrap_or_default()
}

/// Where other devices load the app.
pub fn site(live: Live) -> String {
    Some(live.read(|laptop| laptop.site.clone()))
        .filter(|site| !site.is_empty())
        .unwrap_or_else(own_site)
}

/// Says so if the links lead to this computer alone.
pub fn reach(live: Live) -> AnyView {
    let is_local = move || {
        let addresses = [site(live), live.read(|laptop| laptop.relay.clone())];
        addresses.iter().any(|own| Url::new(own).is_ok_and(|url| is_loopback(&url.hostname())))
    };
    when(is_local, || notice(text::links_are_local()))
}

pub fn addresses(live: Live) -> AnyView {
    let relay = Binding::new(
        move || live.read(|laptop| laptop.relay.clone()),
        move |typed: String| match line::relay_address(&typed) {
            Ok(url) => live.change(|laptop| laptop.relay = url.href()),
            Err(why) => toast::warn(why),
        },
    );
    let set_site = move |typed: String| {
        let typed = typed.split('#').next().unwrap_or_default().trim();
        match Url::new(typed).ok().filter(|url| ["http:", "https:"].contains(&&*url.protocol())) {
            None if !typed.is_empty() => toast::warn(text::bad_site()),
            url => {
                live.change(|laptop| laptop.site = url.map(|url| url.href()).unwrap_or_default())
            }
        }
    };
    let fields = (
        row("address", form::field("", text::relay_address(), relay)),
        row(
            "address",
            form::field("", text::site_address(), Binding::new(move || site(live), set_site)),
        ),
    );
    section(text::addresses(), text::addresses_about(), row("toolbar", fields))
}

pub fn end(live: Live) -> AnyView {
    let end = move || live.change(|laptop| laptop.is_ending = true);
    let warning = move || match live.disputes().read().len() {
        0 => text::end_warning().to_owned(),
        count => format!("{} {}", text::results_wait(count), text::end_warning()),
    };
    section(
        text::the_end(),
        text::end_about(),
        row("actions", with_warning("", text::end_live(), warning, end)),
    )
}

pub fn ending(live: Live) -> AnyView {
    let state = status::view(
        Memo::new(move |_| live.hindrance()),
        Memo::new(|_| Some(text::withdrawing().into())),
    );
    let forget = with_warning(
        "",
        text::forget_keys(),
        || text::forget_warning().into(),
        move || live.forget(),
    );
    (section(text::the_end(), text::end_about(), (state, row("actions", forget))), addresses(live))
        .into_any()
}
