//! Makes a page fill the projector's window, by trying sizes of type until the largest that fits is found.

use leptos::html::Div;
use leptos::prelude::*;
use web_sys::HtmlElement;

/// The smallest and largest type, in hundredths of the unit of `style/projector.css`.
const SMALLEST: u32 = 80;
const LARGEST: u32 = 850;
/// The search ends when it is this close.
const NEAR_ENOUGH: u32 = 8;

/// Shows the `html` of a page. Whenever the `clock` ticks, it looks whether the window, the hall's
/// message or a typeface that came late has changed the room.
pub fn filling(html: Memo<String>, clock: RwSignal<u64>) -> AnyView {
    let node = NodeRef::<Div>::new();
    let fitted = StoredValue::new([0; 4]);
    Effect::new(move || {
        if let Some(frame) = node.get() {
            frame.set_inner_html(&html.read());
            fit(&frame);
            fitted.set_value(measures(&frame));
        }
    });
    Effect::new(move || {
        clock.track();
        if let Some(frame) = node.get().filter(|frame| measures(frame) != fitted.get_value()) {
            fit(&frame);
            fitted.set_value(measures(&frame));
        }
    });
    view! { <div class="filling" node_ref=node></div> }.into_any()
}

fn measures(frame: &HtmlElement) -> [i32; 4] {
    [frame.client_width(), frame.client_height(), frame.scroll_width(), frame.scroll_height()]
}

/// Ratings and clubs stand under the names, unless the type can be larger with them alongside.
fn fit(frame: &HtmlElement) {
    let stack = |is_stacked| _ = frame.class_list().toggle_with_force("stacked", is_stacked);
    let [alongside, under] = [false, true].map(|is_stacked| {
        stack(is_stacked);
        largest(frame)
    });
    stack(under >= alongside);
    set_size(frame, under.max(alongside));
}

fn largest(frame: &HtmlElement) -> u32 {
    let (mut fitting, mut too_large) = (SMALLEST, LARGEST);
    while too_large - fitting > NEAR_ENOUGH {
        let size = fitting.midpoint(too_large);
        set_size(frame, size);
        let [width, height, needed_width, needed_height] = measures(frame);
        if needed_width <= width && needed_height <= height {
            fitting = size;
        } else {
            too_large = size;
        }
    }
    fitting
}

fn set_size(frame: &HtmlElement, size: u32) {
    _ = HtmlElement::style(frame).set_property("--fit", &size.to_string());
}
