//! The choice of an encoding. The page knows only their names, and the worker decodes.

use leptos::prelude::*;

use crate::app::text::{self, lang};
use crate::app::widgets::form::{self, Binding};

/// Every encoding of the Encoding Standard that is not Unicode, by its alphabet in both languages.
const ALPHABETS: [(&str, &str, &str); 14] = [
    ("Western", "Западная Европа", "windows-1252 ISO-8859-15 macintosh"),
    ("Cyrillic", "Кириллица", "windows-1251 KOI8-R KOI8-U IBM866 ISO-8859-5 x-mac-cyrillic"),
    ("Central European", "Центральная Европа", "windows-1250 ISO-8859-2 ISO-8859-16"),
    ("Baltic", "Балтия", "windows-1257 ISO-8859-13 ISO-8859-4"),
    ("Turkish", "Турецкий", "windows-1254"),
    ("Greek", "Греческий", "windows-1253 ISO-8859-7"),
    ("Other Latin", "Другая латиница", "ISO-8859-3 ISO-8859-10 ISO-8859-14"),
    ("Hebrew", "Иврит", "windows-1255 ISO-8859-8 ISO-8859-8-I"),
    ("Arabic", "Арабский", "windows-1256 ISO-8859-6"),
    ("Vietnamese", "Вьетнамский", "windows-1258"),
    ("Thai", "Тайский", "windows-874"),
    ("Chinese", "Китайский", "GBK gb18030 Big5"),
    ("Japanese", "Японский", "Shift_JIS EUC-JP ISO-2022-JP"),
    ("Korean", "Корейский", "EUC-KR"),
];

pub fn choice(chosen: Binding<String>) -> AnyView {
    let options = ALPHABETS.into_iter().flat_map(|(en, ru, names)| {
        let alphabet = lang().pick(en, ru);
        names.split(' ').map(move |name| (name.to_owned(), format!("{alphabet} ({name})")))
    });
    form::select(text::encoding_question().into(), options.collect(), chosen)
}
