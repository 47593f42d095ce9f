//! Russian names in a list of Latin ones. Federations spell them by several rules and mix those
//! within a name (Karjakin, Sergey), so each letter is free to take any of its spellings.

use std::collections::BTreeSet;

const SPELLINGS: [(&str, &str); 34] = [
    ("а", "a"),
    ("б", "b"),
    ("в", "v,w,ff"),
    ("г", "g,h"),
    ("д", "d"),
    ("др", "der"),
    // It stands for ё too.
    ("е", "e,ye,je,ie,yo,jo,io"),
    ("ж", "zh,j"),
    ("з", "z"),
    ("и", "i,y"),
    ("й", "y,i,j,"),
    ("к", "k,c,x"),
    ("кс", "x"),
    ("л", "l"),
    ("м", "m"),
    ("н", "n"),
    ("о", "o"),
    ("п", "p"),
    ("р", "r"),
    ("с", "s,ss"),
    ("т", "t"),
    ("у", "u,ou"),
    ("ф", "f,ph"),
    ("х", "kh,h,ch"),
    ("ц", "ts,c,tz"),
    ("ч", "ch,tch"),
    ("ш", "sh,sch"),
    ("щ", "shch,sch,sh"),
    ("ъ", ""),
    ("ы", "y,i"),
    ("ь", ",y,i"),
    ("э", "e"),
    ("ю", "yu,iu,ju"),
    ("я", "ya,ia,ja,a"),
];

/// No name is longer, and the choices multiply with each letter.
const MOST_LETTERS: usize = 20;

pub fn is_russian(word: &str) -> bool {
    word.chars().all(|letter| ('а'..='я').contains(&letter)) && word.chars().count() <= MOST_LETTERS
}

/// Each spelling of the first letter or two, with the letters after them.
fn first_steps(word: &str) -> impl Iterator<Item = (&'static str, &str)> {
    let fitting =
        SPELLINGS.iter().filter_map(|(russian, latin)| Some((latin, word.strip_prefix(russian)?)));
    fitting.flat_map(|(latin, rest)| latin.split(',').map(move |latin| (latin, rest)))
}

/// Whether some spelling of `typed` begins `latin`, in either case.
pub fn begins(typed: &str, latin: &str) -> bool {
    typed.is_empty()
        || first_steps(typed)
            .any(|(head, rest)| super::begins(head, latin) && begins(rest, &latin[head.len()..]))
}

/// The spellings of `typed`, each only until it has so many `letters`.
pub fn beginnings(typed: &str, letters: usize) -> BTreeSet<String> {
    if typed.is_empty() || letters == 0 {
        return BTreeSet::from([String::new()]);
    }
    let go_on = |(head, rest): (&'static str, &str)| {
        beginnings(rest, letters.saturating_sub(head.len()))
            .into_iter()
            .map(move |tail| format!("{head}{tail}"))
    };
    first_steps(typed).flat_map(go_on).collect()
}
