//! The Rust source that is made from the catalogues.

use super::message::Language;

/// The folders of the library's messages. A page never says those of the second.
const LIBRARY: [&str; 3] = ["library/", "squares/", "worker/"];

/// The enum `Lang`, with a variant for each folder.
pub fn languages(languages: &[Language]) -> String {
    let list =
        |item: &dyn Fn(&Language) -> String| Vec::from_iter(languages.iter().map(item)).join(", ");
    let variant = |language: &Language| {
        language.code[..1].to_uppercase() + &language.code[1..].replace('-', "")
    };
    let source = |language: &Language| {
        let include = |file| {
            let path = format!("/locales/{}/{file}", language.code);
            format!("include_str!(concat!(env!(\"CARGO_MANIFEST_DIR\"), {path:?})), \"\\n\",")
        };
        let is_own = |file: &&String| LIBRARY.iter().any(|folder| file.starts_with(folder));
        let files = language.files.iter().filter(is_own);
        format!("concat!({})", String::from_iter(files.map(include)))
    };
    let count = languages.len();
    let (variants, sources) = (list(&variant), list(&source));
    let all = list(&|language| format!("Lang::{}", variant(language)));
    let codes = list(&|language| format!("{:?}", language.code));
    let names = list(&|language| format!("{:?}", language.messages["language-name"].text));
    format!(
        "/// A language that has a folder in `locales/`.
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
        pub enum Lang {{ #[default] {variants} }}
        impl Lang {{ pub const ALL: [Lang; {count}] = [{all}]; }}
        const CODES: [&str; {count}] = [{codes}];
        const NAMES: [&str; {count}] = [{names}];
        #[cfg(not(target_arch = \"wasm32\"))]
        const SOURCES: [&str; {count}] = [{sources}];"
    )
}

/// The library's functions are told the language.
pub fn of_library(languages: &[Language]) -> String {
    LIBRARY.map(|folder| functions(languages, folder, "lang: Lang, ", "lang")).concat()
}

/// The functions of the app's pages speak the language of the page.
pub fn of_page(languages: &[Language], folder: &str) -> String {
    functions(languages, folder, "", "lang()")
}

fn functions(languages: &[Language], folder: &str, first: &str, lang: &str) -> String {
    let all = || languages.iter().flat_map(|language| language.messages.values());
    let mut source = String::new();
    for (id, message) in &languages[0].messages {
        if !message.file.starts_with(folder) || id.starts_with('-') || id == "language-name" {
            continue;
        }
        if all().any(|other| other.references.contains(id)) {
            source += "#[allow(dead_code, reason = \"another message includes it\")]\n";
        }
        let (mut parameters, mut arguments) = (String::from(first), String::new());
        for (name, kind) in &message.declared {
            let (rust_name, rust_type) = (name.replace('-', "_"), rust_type(kind));
            parameters += &format!("r#{rust_name}: {rust_type}, ");
            arguments += &format!("({name:?}, Argument::{kind}(r#{rust_name}{})), ", into(kind));
        }
        let (returned, call) = if message.declared.is_empty() {
            ("&'static str", format!("constant({id:?})"))
        } else {
            ("String", format!("message({id:?}, &[{arguments}])"))
        };
        let name = id.replace('-', "_");
        source += &format!("pub fn r#{name}({parameters}) -> {returned} {{ {lang}.{call} }}\n");
    }
    source
}

fn rust_type(kind: &str) -> &str {
    match kind {
        "String" => "&str",
        "Number" => "impl Into<Number>",
        "Boolean" => "bool",
        same => same,
    }
}

fn into(kind: &str) -> &str {
    if kind == "Number" { ".into()" } else { "" }
}
