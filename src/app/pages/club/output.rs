//! A club's table on paper, in a file and on the projector.

use leptos::prelude::*;
use quadrille::formats::export::club::{self as export, Format, Subject};
use quadrille::jobs::WriteTable;
use quadrille::page_layout::{self, Medium};
use quadrille::report::Report;

use super::books::Books;
use super::series;
use super::text::{self, lang};
use crate::app::pages::dead_end;
use crate::app::pages::projector::turning::{self, Trimmings};
use crate::app::platform;
use crate::app::toast;
use crate::app::widgets::work::Work;
use crate::app::widgets::{exports, form, icon, keyed, paper, row};

#[derive(Clone, Copy)]
pub struct Output {
    books: Books,
    /// What the table is of, the name above it, and the table.
    table: Signal<(Subject, String, Report)>,
    work: Work,
}

impl Output {
    /// While the current view lives, printing gives the table.
    pub fn new(
        books: Books,
        table: impl Fn() -> (Subject, String, Report) + Send + Sync + 'static,
    ) -> Output {
        let table = Signal::derive(table);
        paper::print_instead(move || {
            let (_, name, report) = table.get();
            // A list on the club's wall has to say how old it is.
            let today = text::date_and_time(platform::seconds());
            let above = if name == report.title { today } else { format!("{name} · {today}") };
            Some(page_layout::named(&above, &[report], Medium::Paper, lang()))
        });
        Output { books, table, work: Work::lasting() }
    }

    pub fn print(self) -> AnyView {
        form::labelled_icon(icon::PRINT, text::print(), platform::print)
    }

    pub fn file(self, label: &'static str, format: Format) -> AnyView {
        form::labelled_icon(icon::DOWNLOAD, label, move || {
            let (subject, name, report) = self.table.get_untracked();
            let title =
                if name == report.title { name } else { format!("{name} {}", report.title) };
            let job = WriteTable::new(
                subject,
                format,
                &self.books.club.get_untracked(),
                &self.books.archive.get_untracked(),
            );
            self.work.add(&job, None, move |reply, file| {
                exports::deliver(&title, format.extension(), reply, file)
            });
        })
    }

    /// Every way out but the projector.
    pub fn buttons(self) -> AnyView {
        let copy = move || {
            let (_, name, report) = self.table.get_untracked();
            toast::copy(&export::text(&name, report), text::table_not_copied());
        };
        let files =
            [("XLSX", Format::Xlsx), ("CSV", Format::Csv), (text::web_page(), Format::Html)];
        (
            self.print(),
            files.map(|(label, format)| self.file(label, format)),
            form::labelled_icon(icon::COPY, text::copy_as_text(), copy),
        )
            .into_any()
    }

    pub fn view(self) -> AnyView {
        row("afloat", self.work.view(text::working_it_out()))
    }
}

/// The window for the hall turns through the series' table and those of its categories.
pub fn projector(books: Books, id: u64) -> AnyView {
    let name = Memo::new(move |_| {
        books.club.read().series(id).map(|series| lang().series_name(series).to_owned())
    });
    let pages = Memo::new(move |_| {
        let count = books.club.read().series(id).map_or(0, |series| series.categories.len());
        let categories = [None].into_iter().chain((0..count).map(Some));
        let tables = categories.filter_map(|category| series::Shown::of(books, id, category));
        let filled = tables
            .enumerate()
            .filter(|(index, shown)| *index == 0 || !shown.table.lines.is_empty());
        let reports = Vec::from_iter(filled.map(|(_, shown)| shown.report));
        page_layout::named(&name.get().unwrap_or_default(), &reports, Medium::Projector, lang())
    });
    keyed(
        move || name.read().is_some(),
        move |exists| {
            if !exists {
                return dead_end(text::no_such_series(), ());
            }
            let title = Signal::derive(move || name.get().unwrap_or_default());
            let under = view! { <div class="ticker"></div> }.into_any();
            turning::view(
                pages.into(),
                || (),
                platform::clock(),
                Trimmings { title, choice: ().into_any(), under },
            )
        },
    )
}
