//! How much room text takes in the app's typeface, estimated a little on the wide side. Widths are
//! in hundredths of an em.

fn of_letter(letter: char) -> usize {
    match letter {
        ' ' | '\u{a0}' => 22,
        'i' | 'j' | 'l' | 'I' | '.' | ',' | ':' | '\'' | '’' | '·' => 28,
        'f' | 'r' | 't' | '-' | '/' | '(' | ')' | '[' | ']' => 36,
        'm' | 'w' | 'M' | 'W' | '½' | '¼' | '¾' | '%' => 84,
        'ж' | 'м' | 'ф' | 'ш' | 'щ' | 'ы' | 'ю' => 76,
        'Ж' | 'М' | 'Ф' | 'Ш' | 'Щ' | 'Ы' | 'Ю' => 92,
        '\u{300}'..='\u{36f}' | '\u{2066}'..='\u{2069}' => 0,
        // Chinese, Japanese and Korean characters are square.
        '\u{2e80}'.. => 100,
        _ if letter.is_uppercase() => 64,
        // Other scripts are set in whatever typeface the computer has.
        '\u{590}'..='\u{1dff}' => 68,
        _ => 54,
    }
}

pub fn width(text: &str) -> usize {
    text.chars().map(of_letter).sum()
}

/// The pieces between which a line may end.
fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split_inclusive([' ', '-'])
}

pub fn longest_word(text: &str) -> usize {
    words(text).map(|word| width(word.trim_end())).max().unwrap_or(0)
}

/// How many lines the text takes in a column that has this much `room`.
pub fn lines(text: &str, room: usize) -> usize {
    let (mut lines, mut used) = (1, 0);
    for word in words(text) {
        let needed = width(word.trim_end());
        if used > 0 && used + needed > room {
            (lines, used) = (lines + 1, 0);
        }
        // A word that is wider than the column is broken.
        lines += needed.saturating_sub(1) / room.max(1);
        used += width(word);
    }
    lines
}
