//! The two marks that the lab's messages may hold: a formula between backticks, and a term
//! written `[words](id)`.

/// A word of mathematics or of chess that has a definition.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Term {
    AffinePlane,
    Bye,
    Class,
    CompleteSet,
    Congruent,
    Conjecture,
    Coprime,
    Cyclic,
    Factorial,
    FairShading,
    Field,
    Group,
    Knockout,
    LatinSquare,
    MagicSquare,
    Mate,
    Modulo,
    Order,
    Orthogonal,
    Pigeonhole,
    Rating,
    Reduced,
    RoundRobin,
    Transitive,
    Transversal,
    Variance,
}

impl Term {
    pub fn with_id(id: &str) -> Option<Term> {
        Some(match id {
            "affine-plane" => Term::AffinePlane,
            "bye" => Term::Bye,
            "class" => Term::Class,
            "complete-set" => Term::CompleteSet,
            "congruent" => Term::Congruent,
            "conjecture" => Term::Conjecture,
            "coprime" => Term::Coprime,
            "cyclic" => Term::Cyclic,
            "factorial" => Term::Factorial,
            "fair-shading" => Term::FairShading,
            "field" => Term::Field,
            "group" => Term::Group,
            "knockout" => Term::Knockout,
            "latin-square" => Term::LatinSquare,
            "magic-square" => Term::MagicSquare,
            "mate" => Term::Mate,
            "modulo" => Term::Modulo,
            "order" => Term::Order,
            "orthogonal" => Term::Orthogonal,
            "pigeonhole" => Term::Pigeonhole,
            "rating" => Term::Rating,
            "reduced" => Term::Reduced,
            "round-robin" => Term::RoundRobin,
            "transitive" => Term::Transitive,
            "transversal" => Term::Transversal,
            "variance" => Term::Variance,
            _ => return None,
        })
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Piece<'a> {
    Words(&'a str),
    /// A formula with the punctuation that touches it, which must stay on the same line.
    Formula(String),
    /// The words that stand for a term. They may hold a formula.
    Term(&'a str, Term),
}

/// Splits a message at its marks. A mark that is badly written stays among the words.
pub fn pieces(message: &str) -> Vec<Piece<'_>> {
    let (mut pieces, mut done) = (Vec::new(), 0);
    for (start, _) in message.match_indices(['`', '[']) {
        if start < done {
            continue;
        }
        let (before, marked) = (&message[done..start], &message[start..]);
        if let Some((words, piece, rest)) = formula(before, marked).or_else(|| term(before, marked))
        {
            pieces.extend([Piece::Words(words), piece]);
            done = message.len() - rest.len();
        }
    }
    pieces.push(Piece::Words(&message[done..]));
    pieces.retain(|piece| *piece != Piece::Words(""));
    pieces
}

/// Cuts a formula at each letter that stands alone. The parts at odd indexes are variables.
pub fn split_at_variables(formula: &str) -> Vec<&str> {
    let (mut parts, mut done) = (Vec::new(), 0);
    for (start, letter) in formula.match_indices(|sign: char| sign.is_ascii_alphabetic()) {
        let (before, after) = (&formula[done..start], &formula[start + 1..]);
        if !before.ends_with(char::is_alphabetic) && !after.starts_with(char::is_alphabetic) {
            parts.extend([before, letter]);
            done = start + 1;
        }
    }
    parts.push(&formula[done..]);
    parts
}

/// The words before a mark, what it marks, and the rest of the message.
type Split<'a> = (&'a str, Piece<'a>, &'a str);

fn formula<'a>(before: &'a str, marked: &'a str) -> Option<Split<'a>> {
    let (formula, after) = marked.strip_prefix('`')?.split_once('`')?;
    let words = before.trim_end_matches(['(', '“', '«']);
    let rest = after.trim_start_matches(['.', ',', ':', ';', '?', '!', ')', '”', '»']);
    let whole = [&before[words.len()..], formula, &after[..after.len() - rest.len()]].concat();
    Some((words, Piece::Formula(whole), rest))
}

fn term<'a>(before: &'a str, marked: &'a str) -> Option<Split<'a>> {
    let (words, after) = marked.strip_prefix('[')?.split_once(']')?;
    let (id, rest) = after.strip_prefix('(')?.split_once(')')?;
    Some((before, Piece::Term(words, Term::with_id(id)?), rest))
}
