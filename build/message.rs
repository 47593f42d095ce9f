//! What the checks and the generated functions need to know of a Fluent message.

use std::collections::{BTreeMap, BTreeSet};

use fluent_syntax::ast::{
    Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey,
};
use fluent_syntax::parser::parse;

pub struct Language {
    pub code: String,
    /// The paths of its files within its folder.
    pub files: Vec<String>,
    /// Messages by their ids, and terms by their ids after a hyphen.
    pub messages: BTreeMap<String, Message>,
    /// What could not be read.
    pub faults: Vec<String>,
}

#[derive(Default)]
pub struct Message {
    pub file: String,
    /// The variables that its comment declares, as in `$round (Number)`, each with its type.
    pub declared: Vec<(String, String)>,
    /// The variables that it prints or chooses by.
    pub variables: BTreeSet<String>,
    /// Each of its selectors: the variable that chooses, and the keys of the variants.
    pub choices: BTreeSet<(String, Vec<String>)>,
    /// The messages and terms that it includes.
    pub references: BTreeSet<String>,
    /// Its words, without what stands in braces.
    pub text: String,
}

impl Language {
    pub fn new(code: &str) -> Language {
        Language { code: code.into(), files: vec![], messages: BTreeMap::new(), faults: vec![] }
    }

    pub fn add(&mut self, file: &str, source: &str) {
        self.files.push(file.into());
        let place = format!("locales/{}/{file}", self.code);
        let resource = parse(source).unwrap_or_else(|(resource, errors)| {
            for error in errors {
                let line = source.bytes().take(error.pos.start).filter(|&byte| byte == b'\n');
                self.faults.push(format!("{place}, line {}: {error}", line.count() + 1));
            }
            resource
        });
        for entry in resource.body {
            let (id, pattern, comment) = match entry {
                Entry::Message(own) => (own.id.name.to_owned(), own.value, own.comment),
                Entry::Term(own) => (format!("-{}", own.id.name), Some(own.value), None),
                _ => continue,
            };
            let comment = comment.map(|comment| comment.content.join(" ")).unwrap_or_default();
            let mut message =
                Message { file: file.into(), declared: declared(&comment), ..Message::default() };
            match pattern {
                Some(pattern) => message.read_pattern(&pattern),
                None => self.faults.push(format!("{place}: {id} has no text")),
            }
            if let Some(first) = self.messages.insert(id.clone(), message) {
                self.faults.push(format!("{place}: {id} is also in {}", first.file));
            }
        }
    }

    /// A message and those that it includes, however indirectly. They all see its variables, which
    /// a term does not.
    pub fn with_included(&self, id: &str) -> Vec<&Message> {
        let (mut seen, mut waiting) = (BTreeMap::new(), vec![id]);
        while let Some(id) = waiting.pop() {
            if let Some(message) = self.messages.get(id).filter(|_| !id.starts_with('-'))
                && seen.insert(id, message).is_none()
            {
                waiting.extend(message.references.iter().map(String::as_str));
            }
        }
        seen.into_values().collect()
    }
}

fn declared(comment: &str) -> Vec<(String, String)> {
    let declaration = |after_dollar: &str| {
        let (name, rest) = after_dollar.split_once(" (")?;
        let (kind, _) = rest.split_once(')')?;
        (!name.contains(' ')).then(|| (name.to_owned(), kind.to_owned()))
    };
    comment.split('$').skip(1).filter_map(declaration).collect()
}

impl Message {
    fn read_pattern(&mut self, pattern: &Pattern<&str>) {
        for element in &pattern.elements {
            match element {
                PatternElement::TextElement { value } => self.text += value,
                PatternElement::Placeable { expression } => self.read_expression(expression),
            }
        }
    }

    fn read_expression(&mut self, expression: &Expression<&str>) {
        let (selector, variants) = match expression {
            Expression::Inline(inline) => return self.read_inline(inline),
            Expression::Select { selector, variants } => (selector, variants),
        };
        self.read_inline(selector);
        let mut keys = Vec::new();
        for variant in variants {
            let (VariantKey::Identifier { name: key } | VariantKey::NumberLiteral { value: key }) =
                variant.key;
            keys.push(key.to_owned());
            self.read_pattern(&variant.value);
        }
        if let InlineExpression::VariableReference { id } = selector {
            self.choices.insert((id.name.into(), keys));
        }
    }

    fn read_inline(&mut self, inline: &InlineExpression<&str>) {
        match inline {
            InlineExpression::VariableReference { id } => _ = self.variables.insert(id.name.into()),
            InlineExpression::TermReference { id, .. } => {
                self.references.insert(format!("-{}", id.name));
            }
            // The bundle has no functions, so a call is reported as a message that does not exist.
            InlineExpression::MessageReference { id, .. }
            | InlineExpression::FunctionReference { id, .. } => {
                self.references.insert(id.name.into());
            }
            InlineExpression::Placeable { expression } => self.read_expression(expression),
            InlineExpression::StringLiteral { .. } | InlineExpression::NumberLiteral { .. } => {}
        }
    }
}
