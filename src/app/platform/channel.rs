//! What the tabs of one browser tell each other.

use std::cell::RefCell;
use std::rc::Rc;

use js_sys::Array;
use leptos::prelude::on_cleanup;
use quadrille::store::tabs::Message;
use wasm_bindgen::prelude::*;
use web_sys::{BroadcastChannel, MessageEvent};

pub enum News {
    /// The text that was just stored.
    Saved(String),
    Erased,
    /// A window that only reads wants the writer's text, which no store may have.
    Asked,
    Tab(Message),
    /// What the projector is to show, as JSON.
    Hall(String),
    /// The club's file, which was just stored. It is about no event.
    Club(String),
}

type Listener = Rc<dyn Fn(&str, &News)>;

thread_local! {
    static CHANNEL: Option<BroadcastChannel> = open();
    static LISTENERS: RefCell<Vec<(u32, Listener)>> = RefCell::default();
}

fn open() -> Option<BroadcastChannel> {
    let channel = BroadcastChannel::new("quadrille").ok()?;
    let hear = Closure::<dyn Fn(MessageEvent)>::new(|message: MessageEvent| {
        if let Some((id, news)) = decode(&message.data()) {
            for (_, listener) in LISTENERS.with_borrow(Clone::clone) {
                listener(&id, &news);
            }
        }
    });
    channel.set_onmessage(Some(hear.into_js_value().unchecked_ref()));
    Some(channel)
}

fn decode(data: &JsValue) -> Option<(String, News)> {
    let parts = data.dyn_ref::<Array>()?;
    let [id, kind, text] = [0, 1, 2].map(|at| parts.get(at).as_string());
    let news = match kind?.as_str() {
        "saved" => News::Saved(text?),
        "erased" => News::Erased,
        "asked" => News::Asked,
        "hall" => News::Hall(text?),
        "club" => News::Club(text?),
        "tab" => News::Tab(serde_json::from_str(&text?).ok()?),
        _ => return None,
    };
    Some((id?, news))
}

/// Tells the other tabs about the event with this id.
pub fn send(id: &str, news: News) {
    let (kind, text) = match news {
        News::Saved(text) => ("saved", text),
        News::Hall(text) => ("hall", text),
        News::Club(text) => ("club", text),
        News::Erased => ("erased", String::new()),
        News::Asked => ("asked", String::new()),
        News::Tab(message) => ("tab", serde_json::to_string(&message).unwrap_or_default()),
    };
    let parts = Array::of3(&id.into(), &kind.into(), &text.into());
    CHANNEL.with(|channel| channel.as_ref().map(|channel| channel.post_message(&parts)));
}

/// Listens for as long as the current view lives.
pub fn listen(listener: impl Fn(&str, &News) + 'static) {
    CHANNEL.with(|_| ());
    let key = LISTENERS.with_borrow_mut(|listeners| {
        let key = listeners.last().map_or(0, |(last, _)| last + 1);
        listeners.push((key, Rc::new(listener)));
        key
    });
    on_cleanup(move || LISTENERS.with_borrow_mut(|all| all.retain(|(other, _)| *other != key)));
}
