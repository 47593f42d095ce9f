//! The faults of a set of catalogues, worded for a translator.

use std::collections::BTreeSet;

use intl_pluralrules::{PluralRuleType, PluralRules};

use super::message::{Language, Message};

const PLURAL_FORMS: [&str; 6] = ["zero", "one", "two", "few", "many", "other"];
const TYPES: [&str; 5] = ["String", "Number", "Points", "Colour", "Boolean"];

/// The first language is English, by which the others are judged.
pub fn faults(languages: &[Language]) -> Vec<String> {
    let english = &languages[0];
    let mut faults = Vec::new();
    for language in languages {
        faults.extend(language.faults.iter().cloned());
        let mut report = |id: &str, message: &Message, fault: String| {
            faults.push(format!("locales/{}/{}: {id} {fault}", language.code, message.file));
        };
        for (id, message) in &language.messages {
            for other in &message.references {
                match language.messages.get(other) {
                    None => report(id, message, format!("includes {other}, which does not exist")),
                    Some(included) if volume(included) != volume(message) => {
                        report(id, message, format!("includes {other}, which is downloaded apart"));
                    }
                    Some(_) => {}
                }
            }
            // Each language has the terms that its own grammar needs.
            let is_used = if id.starts_with('-') {
                language.messages.values().any(|other| other.references.contains(id))
            } else {
                english.messages.contains_key(id)
            };
            if !is_used {
                report(id, message, "is not used".into());
            }
        }
        for (id, original) in english.messages.iter().filter(|(id, _)| !id.starts_with('-')) {
            for fault in of_message(id, english, language) {
                report(id, original, fault);
            }
        }
    }
    for (id, message) in &english.messages {
        for (name, kind) in &message.declared {
            let place = format!("locales/en/{}: {id} declares ${name}", message.file);
            if !TYPES.contains(&kind.as_str()) {
                faults.push(format!("{place} as {kind}; the types are {}", TYPES.join(", ")));
            } else if !languages.iter().any(|language| variables(language, id).contains(name)) {
                faults.push(format!("{place}, which no language uses"));
            }
        }
    }
    faults
}

/// The message's folder, if that is a download of its own.
fn volume(message: &Message) -> Option<&'static str> {
    ["lab/", "squares/", "lessons/", "sections/", "club/", "teams/", "live/", "worker/"]
        .into_iter()
        .find(|folder| message.file.starts_with(folder))
}

fn of_message(id: &str, english: &Language, language: &Language) -> Vec<String> {
    if !language.messages.contains_key(id) {
        return vec!["is missing".into()];
    }
    if volume(&language.messages[id]) != volume(&english.messages[id]) {
        return vec!["is in another folder than the English".into()];
    }
    let declared = &english.messages[id].declared;
    let kind = |name: &String| declared.iter().find(|(own, _)| own == name).map(|(_, kind)| kind);
    let used = variables(language, id);
    let mut faults = Vec::new();
    for name in used.iter().filter(|name| kind(name).is_none()) {
        faults.push(format!("uses ${name}, which the comment on the English does not declare"));
    }
    // A language need not choose by a variable, but it must say whatever the English says.
    let chosen = Vec::from_iter(choices(english, id).map(|(name, _)| name));
    for name in variables(english, id).difference(&used).filter(|name| !chosen.contains(name)) {
        faults.push(format!("leaves out ${name}"));
    }
    for (name, keys) in choices(language, id) {
        let Some(kind) = kind(name) else { continue };
        for key in keys.iter().filter(|key| !can_be(kind, key)) {
            faults.push(format!("has a variant [{key}], which ${name} ({kind}) can never choose"));
        }
        for form in missing_forms(language, keys) {
            faults.push(format!("has no variant [{form}] for ${name}"));
        }
    }
    faults
}

/// The plural forms that whole numbers take in a language, and that a selector has no variant for.
/// A selector that names no form but `other` sets exact numbers apart, and needs none.
fn missing_forms(language: &Language, keys: &[String]) -> BTreeSet<String> {
    let is_plural = keys.iter().any(|key| key != "other" && PLURAL_FORMS.contains(&key.as_str()));
    let mut known = PluralRules::get_locales(PluralRuleType::CARDINAL).into_iter();
    let tag = known.find(|tag| language.code.split('-').next() == Some(tag.language.as_str()));
    let rules = tag.and_then(|tag| PluralRules::create(tag, PluralRuleType::CARDINAL).ok());
    let Some(rules) = rules.filter(|_| is_plural) else { return BTreeSet::new() };
    // The rules go by the last two digits, apart from a form for millions that no count here reaches.
    let forms = (0..200).filter_map(|number: u32| rules.select(number).ok());
    forms
        .map(|form| format!("{form:?}").to_lowercase())
        .filter(|form| !keys.contains(form))
        .collect()
}

fn variables<'a>(language: &'a Language, id: &str) -> BTreeSet<&'a String> {
    language.with_included(id).into_iter().flat_map(|message| &message.variables).collect()
}

fn choices<'a>(
    language: &'a Language,
    id: &str,
) -> impl Iterator<Item = &'a (String, Vec<String>)> {
    language.with_included(id).into_iter().flat_map(|message| &message.choices)
}

/// Whether a variable of this type can choose the variant with this key. No choice may depend on
/// a string, which may be a user's or a translator's.
fn can_be(kind: &str, key: &str) -> bool {
    match kind {
        "Number" | "Points" => PLURAL_FORMS.contains(&key) || key.parse::<f64>().is_ok(),
        "Colour" => ["white", "black"].contains(&key),
        "Boolean" => ["yes", "no"].contains(&key),
        _ => false,
    }
}
