//! The choice of an encoding. The page knows only their names, and the worker decodes.

use leptos::prelude::*;

use crate::app::text;
use crate::app::widgets::form::{self, Binding};

/// Every encoding of the Encoding Standard that is not Unicode, by its alphabet.
fn alphabets() -> [(&'static str, &'static str); 14] {
    [
        (text::alphabet_western(), "windows-1252 ISO-8859-15 macintosh"),
        (text::alphabet_cyrillic(), "windows-1251 KOI8-R KOI8-U IBM866 ISO-8859-5 x-mac-cyrillic"),
        (text::alphabet_central_european(), "windows-1250 ISO-8859-2 ISO-8859-16"),
        (text::alphabet_baltic(), "windows-1257 ISO-8859-13 ISO-8859-4"),
        (text::alphabet_turkish(), "windows-1254"),
        (text::alphabet_greek(), "windows-1253 ISO-8859-7"),
        (text::alphabet_other_latin(), "ISO-8859-3 ISO-8859-10 ISO-8859-14"),
        (text::alphabet_hebrew(), "windows-1255 ISO-8859-8 ISO-8859-8-I"),
        (text::alphabet_arabic(), "windows-1256 ISO-8859-6"),
        (text::alphabet_vietnamese(), "windows-1258"),
        (text::alphabet_thai(), "windows-874"),
        (text::alphabet_chinese(), "GBK gb18030 Big5"),
        (text::alphabet_japanese(), "Shift_JIS EUC-JP ISO-2022-JP"),
        (text::alphabet_korean(), "EUC-KR"),
    ]
}

pub fn choice(chosen: Binding<String>) -> AnyView {
    let options = alphabets().into_iter().flat_map(|(alphabet, names)| {
        names.split(' ').map(move |name| (name.to_owned(), format!("{alphabet} ({name})")))
    });
    form::select(text::encoding_question().into(), options.collect(), chosen)
}
