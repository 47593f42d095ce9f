//! The board as a link, a picture or text.

use leptos::prelude::*;
use leptos::task::spawn_local;
use quadrille::lab::{picture, typed};

use super::Bench;
use crate::app::pages::lab::{copy_saying, text};
use crate::app::platform::{self, files};
use crate::app::route::Lab;
use crate::app::toast;
use crate::app::widgets::form::{self, Binding};
use crate::app::widgets::icon;

#[derive(Clone, Copy, PartialEq)]
enum Form {
    Link,
    Text,
    Latex,
}

pub fn form(bench: Bench) -> AnyView {
    let chosen = RwSignal::new(Form::Link);
    let forms =
        [(Form::Link, text::link()), (Form::Text, text::plain_text()), (Form::Latex, "LaTeX")];
    let written = Memo::new(move |_| {
        let board = bench.board.read();
        match chosen.get() {
            Form::Link => platform::own_site() + &Lab::showing(&board).href(),
            Form::Text => typed::write(&board),
            Form::Latex => typed::latex(&board),
        }
    });
    let said = RwSignal::new("");
    let copy = move || copy_saying(&written.get(), said);
    let title = move || format!("latin-square-{}", bench.board.read().order());
    let file = move || picture::file(&bench.board.read(), &bench.lit.read());
    let png = move || {
        let (title, (svg, size)) = (title(), file());
        spawn_local(async move {
            if files::download_png(&title, &svg, size).await.is_err() {
                toast::warn(text::no_png());
            }
        });
    };
    let choose = move |form| {
        chosen.set(form);
        said.set("");
    };
    let is_link = move || chosen.get() == Form::Link;
    view! {
        <div class="unlabelled">
            {form::choice(text::view(), forms.map(|(form, name)| (form, name.into())).into(), Binding::new(move || chosen.get(), choose))}
        </div>
        <textarea class="figures" class:link=is_link rows="8" readonly aria-label=text::to_copy() prop:value=written></textarea>
        <div class="actions">
            {form::labelled_icon(icon::COPY, text::copy(), copy)}
            {form::labelled_icon(icon::DOWNLOAD, "SVG", move || files::download(&title(), "svg", &file().0))}
            {form::labelled_icon(icon::DOWNLOAD, "PNG", png)}
        </div>
        <p class="hint" role="status">{said}</p>
    }
    .into_any()
}
