//! A list of prizes as an organiser types it: `£300 + trophy, £200, book`.

use super::{Award, Currency, Money};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct TypedPrizes {
    pub awards: Vec<Award>,
    pub currency: Option<Currency>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum BadPrize {
    /// The text looks like money, but is no amount or could be several.
    Amount(String),
    TwoCurrencies([String; 2]),
}

/// The words of the organiser's language that mean something in a list of prizes.
#[derive(Clone, Copy)]
pub struct Vocabulary<'a> {
    /// The names of currencies in lower case, with spaces between.
    pub currencies: &'a str,
    /// The word that joins money to a trophy as `+` does.
    pub and: &'a str,
    /// The words that may follow the number of a place, as in "1st prize", in the same form as
    /// the currencies.
    pub places: &'a str,
}

impl TypedPrizes {
    /// Reads prizes that are separated by commas or semicolons. Amounts may also be separated by
    /// spaces. Whatever is not money is a trophy.
    pub fn read(text: &str, words: Vocabulary) -> Result<TypedPrizes, BadPrize> {
        let mut list = TypedPrizes::default();
        for prize in prizes(text) {
            let prize = match after_place(prize, words) {
                Some((place, award)) if place == list.awards.len() + 1 => award,
                Some(_) => return Err(BadPrize::Amount(prize.into())),
                None => prize,
            };
            let (mut amounts, mut trophies) = (Vec::new(), Vec::new());
            for piece in pieces(prize, words) {
                let Some(sums) = sums(piece, words) else {
                    trophies.push(piece);
                    continue;
                };
                for (figures, currency) in sums {
                    let read = self::amounts(figures, currency.is_some());
                    let read = read.filter(|_| amounts.is_empty() || piece == prize);
                    amounts.extend(read.ok_or_else(|| BadPrize::Amount(prize.into()))?);
                    list.take_currency(currency)?;
                }
            }
            let trophy = trophies.join(" + ");
            match amounts[..] {
                [] if trophy.is_empty() => {}
                [] => list.awards.push(Award { amount: Money::ZERO, trophy }),
                [amount] => list.awards.push(Award { amount, trophy }),
                _ if trophy.is_empty() => list.awards.extend(amounts.into_iter().map(Award::from)),
                _ => return Err(BadPrize::Amount(prize.into())),
            }
        }
        Ok(list)
    }

    fn take_currency(&mut self, new: Option<Currency>) -> Result<(), BadPrize> {
        match (&self.currency, new) {
            (Some(old), Some(new)) if old.sign.to_lowercase() != new.sign.to_lowercase() => {
                return Err(BadPrize::TwoCurrencies([old.sign.clone(), new.sign]));
            }
            (None, new) => self.currency = new,
            _ => {}
        }
        Ok(())
    }

    /// Writes a list so that [`TypedPrizes::read`] gives it back.
    pub fn written(awards: &[Award], currency: Option<&Currency>) -> String {
        let written = |Award { amount, trophy }: &Award| {
            let figures = amount.to_string();
            let money = currency.map_or(figures.clone(), |currency| currency.beside(&figures));
            match (*amount, trophy.as_str()) {
                (_, "") => money,
                (Money::ZERO, _) => trophy.clone(),
                _ => format!("{money} + {trophy}"),
            }
        };
        Vec::from_iter(awards.iter().map(written)).join(", ")
    }
}

/// Cuts a list into its prizes. A comma between two digits belongs to a number.
fn prizes(text: &str) -> Vec<&str> {
    let (bytes, mut start, mut prizes) = (text.as_bytes(), 0, Vec::new());
    let is_digit = |at: usize| bytes.get(at).is_some_and(u8::is_ascii_digit);
    for (at, mark) in text.match_indices([',', ';', '\n']) {
        if mark != "," || !(is_digit(at.wrapping_sub(1)) && is_digit(at + 1)) {
            prizes.push(text[start..at].trim());
            start = at + 1;
        }
    }
    prizes.push(text[start..].trim());
    prizes
}

/// Splits `1st £100` or `2nd prize: 50 + cup` into the place and what it wins. Only money has its
/// place taken off, since "1st cup" may be a trophy's name.
fn after_place<'a>(prize: &'a str, words: Vocabulary) -> Option<(usize, &'a str)> {
    let (number, rest) = prize.split_at(prize.find(|c: char| !c.is_ascii_digit())?);
    let (ending, rest) = rest.split_once(' ')?;
    let is_ordinal = (1..=3).contains(&ending.chars().count())
        && ending.chars().all(|c| c.is_alphabetic() || ".):-".contains(c))
        && !is_currency(ending, words);
    let (word, after_word) = rest.split_once(' ').unwrap_or((rest, ""));
    let word = word.trim_end_matches(':').to_lowercase();
    let has_word = words.places.split(' ').any(|known| known == word);
    let award = if has_word { after_word } else { rest };
    let award = award.trim_start_matches([' ', ':', '=', '-', '–', '—']);
    let is_money = sums(pieces(award, words).first()?, words).is_some();
    (is_money && (is_ordinal || has_word)).then_some((number.parse().ok()?, award))
}

/// Cuts a prize at each `+`, and at an "and" that has money on one side.
fn pieces<'a>(prize: &'a str, words: Vocabulary) -> Vec<&'a str> {
    let (and, mut pieces) = (format!(" {} ", words.and), Vec::new());
    for piece in prize.split('+') {
        let halves = piece.split_once(&and).or(piece.split_once(" & ")).map(<[&str; 2]>::from);
        match halves.filter(|halves| halves.iter().any(|half| sums(half, words).is_some())) {
            Some(halves) => pieces.extend(halves.map(str::trim)),
            None => pieces.push(piece.trim()),
        }
    }
    pieces.retain(|piece| !piece.is_empty());
    pieces
}

/// Returns the runs of figures in a text that has nothing but figures and currencies, each with
/// the currency beside it.
fn sums<'a>(text: &'a str, words: Vocabulary) -> Option<Vec<(&'a str, Option<Currency>)>> {
    let is_figure = |c: char| c.is_ascii_digit() || c.is_whitespace() || ".,'’-−".contains(c);
    let (mut rest, mut sums) = (text.trim(), Vec::new());
    let follows_amount = rest.starts_with(is_figure);
    while !rest.is_empty() {
        let (sign, figures);
        if follows_amount {
            (figures, rest) = rest.split_at(rest.find(|c| !is_figure(c)).unwrap_or(rest.len()));
            (sign, rest) = rest.split_at(rest.find(char::is_numeric).unwrap_or(rest.len()));
        } else {
            (sign, rest) = rest.split_at(rest.find(char::is_numeric)?);
            (figures, rest) = rest.split_at(rest.find(|c| !is_figure(c)).unwrap_or(rest.len()));
        }
        let sign = sign.trim();
        if !figures.contains(char::is_numeric) || !(sign.is_empty() || is_currency(sign, words)) {
            return None;
        }
        let currency = Currency { sign: sign.into(), follows_amount };
        sums.push((figures.trim(), (!sign.is_empty()).then_some(currency)));
    }
    (!sums.is_empty()).then_some(sums)
}

/// A currency is a symbol, as in `€` or `US$`, a code of three capitals, or a word of the language.
fn is_currency(sign: &str, words: Vocabulary) -> bool {
    let is_symbol = |c| matches!(c, '$' | '£' | '¥' | '֏' | '৳' | '฿' | '\u{20a0}'..='\u{20cf}');
    let are_capitals = |text: &str| text.bytes().all(|byte| byte.is_ascii_uppercase());
    let word = sign.trim_end_matches('.').to_lowercase();
    sign.strip_suffix(is_symbol).is_some_and(|land| land.len() <= 2 && are_capitals(land))
        || (sign.len() == 3 && are_capitals(sign))
        || words.currencies.split(' ').any(|known| known == word)
}

/// Reads one amount, or several with spaces between. Prizes never rise, which tells a list such as
/// `300 200 100` from `1 500`.
fn amounts(figures: &str, has_currency: bool) -> Option<Vec<Money>> {
    let each = figures.split_whitespace().map(|figures| amount(figures, has_currency));
    let falling = each.collect::<Option<Vec<Money>>>();
    let falling = falling.filter(|list| list.is_sorted_by(|first, second| first >= second));
    falling.or_else(|| Some(vec![amount(figures, has_currency)?]))
}

/// Reads `120`, `12.50`, `1,500` or `2 500 000`, but not `300,200,100` or `50 100`, which may be
/// several prizes. A currency makes it likelier that there is one, so it allows `12,50` and `1.500`.
fn amount(figures: &str, has_currency: bool) -> Option<Money> {
    let is_decimal_sign = |c| c == '.' || (c == ',' && has_currency);
    let decimals = figures.rsplit_once(is_decimal_sign).filter(|(_, cents)| cents.len() <= 2);
    let (whole, cents) = decimals.unwrap_or((figures, ""));
    let is_gap =
        |c: char| c.is_whitespace() || ",'’".contains(c) || is_decimal_sign(c) && has_currency;
    let groups = Vec::from_iter(whole.split(is_gap));
    let is_one_number = match groups[..] {
        [_] => true,
        [first, second] if second.len() == 3 && first.len() <= 1 + usize::from(has_currency) => {
            true
        }
        [first, ref others @ ..] => {
            first.len() <= 3
                && others.iter().all(|group| group.len() == 3)
                && others.last()?.starts_with('0')
        }
        [] => false,
    };
    let digits = format!("{}{cents:0<2}", groups.concat());
    let is_plain = (whole == "0" || whole.starts_with(|digit| ('1'..='9').contains(&digit)))
        && digits.bytes().all(|byte| byte.is_ascii_digit());
    let amount = Money(digits.parse().ok()?);
    (is_one_number && is_plain && (Money(1)..=Money::MAX).contains(&amount)).then_some(amount)
}
