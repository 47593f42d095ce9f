//! A time control as organisers write it, and its code in seconds as in record 222 of a rating
//! report, such as `5400+30` or `40/5400+30:1800+30`.

use serde::{Deserialize, Serialize};

/// How fast a game is played. Each pace has its own rating.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Pace {
    #[default]
    Standard,
    Rapid,
    Blitz,
}

/// A number without a unit is minutes below this, and seconds above. `180+2` could be either.
const LONGEST_IN_MINUTES: f64 = 180.0;

const HOURS: &str = "h hr hrs hour* std stunde* heure* hora* ч час*";
const MINUTES: &str = "' m mn min* м мин*";
const SECONDS: &str = "\" s sec* sek* seg* с сек*";
const MOVES: &str = "move* mv* ход* zug züge* coup* jugada* moss*";
const ORDINALS: &str = "st er го ого";
const PER_MOVE: [&str; 9] =
    ["permove", "/move", "amove", "eachmove", "наход", "заход", "/ход", "prozug", "parcoup"];
const ADDED: [&str; 6] = ["+", "|", "plus", "плюс", "inc", "increment"];
/// The record has no way to say that a clock waits before it runs.
const DELAYS: &str = "d delay* bronstein задерж* бронштейн*";

#[derive(Clone, Copy, PartialEq)]
enum Meaning {
    Seconds(f64),
    Increment(f64),
    Moves(f64),
    /// The number has no unit, and only its neighbours can tell.
    Bare(f64),
}

/// A number and the text up to the next one.
struct Term<'a> {
    digits: &'a str,
    after: &'a str,
}

/// The code for a time control as an organiser writes it, if there is no doubt of its meaning. A
/// code in square brackets at the end is taken as it stands.
pub fn code(rate: &str) -> Option<String> {
    let stated = rate.trim_end().strip_suffix(']').and_then(|rest| rest.rsplit_once('['));
    if let Some((_, code)) = stated.filter(|(_, code)| is_code(code, 0.0)) {
        return Some(code.to_owned());
    }
    if is_code(rate.trim(), LONGEST_IN_MINUTES) {
        return Some(rate.trim().to_owned());
    }
    let text = rate.to_lowercase().replace(['’', '′', '´', '`'], "'").replace("''", "\"");
    let text = text.replace(['”', '″'], "\"");
    if words(&text).any(|word| is_among(word, DELAYS)) {
        return None;
    }
    periods(&meanings(&terms(&text))?)
}

impl Pace {
    pub const ALL: [Pace; 3] = [Pace::Standard, Pace::Rapid, Pace::Blitz];

    /// FIDE's Laws, A.1 and B.1, go by the time for 60 moves: up to 10 minutes is blitz, and less
    /// than an hour is rapid.
    pub fn of(rate: &str) -> Option<Pace> {
        let code = code(rate)?;
        let (mut seconds, mut increment) = (0.0, 0.0);
        for period in code.split(':') {
            let time = period.rsplit('/').next()?;
            let (base, added) = time.split_once('+').unwrap_or((time, "0"));
            seconds += base.parse::<f64>().ok()?;
            increment = added.parse().ok()?;
        }
        Some(match seconds + 60.0 * increment {
            ..=600.0 => Pace::Blitz,
            ..3600.0 => Pace::Rapid,
            _ => Pace::Standard,
        })
    }
}

/// Whether the text has the record's form, with each period's time above `least`.
fn is_code(text: &str, least: f64) -> bool {
    let is_number = |text: &str| !text.is_empty() && text.bytes().all(|b| b.is_ascii_digit());
    let is_period = |period: &str| {
        let (moves, rest) = period.split_once('/').unwrap_or(("1", period));
        let (time, increment) = rest.split_once('+').unwrap_or((rest, "0"));
        [moves, time, increment].into_iter().all(is_number)
            && time.parse().is_ok_and(|time: f64| time > least)
    };
    let is_clock = |clock: &str| clock.split(':').all(is_period);
    match text.strip_prefix('W').and_then(|rest| rest.split_once("-B")) {
        Some((white, black)) => is_clock(white) && is_clock(black),
        None => is_clock(text),
    }
}

fn words(text: &str) -> impl DoubleEndedIterator<Item = &str> {
    text.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty())
}

/// In the list, a star stands for any ending.
fn is_among(word: &str, list: &str) -> bool {
    list.split(' ').any(|own| own.strip_suffix('*').map_or(own == word, |s| word.starts_with(s)))
}

fn terms(text: &str) -> Vec<Term<'_>> {
    let is_digit = |c: char| c.is_ascii_digit();
    let mut terms = Vec::new();
    let mut rest = text.trim_start_matches(|c| !is_digit(c));
    while !rest.is_empty() {
        let mut tail = rest.trim_start_matches(is_digit);
        // One digit may go on as `1.5` or `1:30`.
        let fraction = tail.strip_prefix(['.', ',', ':']).filter(|more| more.starts_with(is_digit));
        if let (1, Some(fraction)) = (rest.len() - tail.len(), fraction) {
            tail = fraction.trim_start_matches(is_digit);
        }
        let (after, next) = tail.split_at(tail.find(is_digit).unwrap_or(tail.len()));
        terms.push(Term { digits: &rest[..rest.len() - tail.len()], after });
        rest = next;
    }
    terms
}

impl Term<'_> {
    /// The word or sign that stands next to the number, and what follows it.
    fn unit(&self) -> (&str, &str) {
        let text = self.after.trim_start_matches([' ', '-']);
        let letters = text.find(|c: char| !c.is_alphabetic()).unwrap_or(text.len());
        let (unit, rest) = text.split_at(if text.starts_with(['\'', '"']) { 1 } else { letters });
        let is_unit = [HOURS, MINUTES, SECONDS, MOVES, ORDINALS].iter().any(|l| is_among(unit, l));
        if is_unit { (unit, rest.trim_start_matches('.').trim()) } else { ("", self.after.trim()) }
    }

    fn meaning(&self) -> Option<Meaning> {
        if let Some((hours, minutes)) = self.digits.split_once(':') {
            let (hours, minutes) = (hours.parse::<f64>().ok()?, minutes.parse::<f64>().ok()?);
            // `5:00` is more likely five minutes.
            return (hours < 3.0).then_some(Meaning::Seconds(3600.0 * hours + 60.0 * minutes));
        }
        let (number, (unit, rest)) = (self.digits.replace(',', ".").parse().ok()?, self.unit());
        let is_per_move = PER_MOVE.iter().any(|sign| rest.replace(' ', "").starts_with(sign));
        let lengths = [(HOURS, 3600.0), (MINUTES, 60.0), (SECONDS, 1.0)];
        Some(match lengths.into_iter().find(|(list, _)| is_among(unit, list)) {
            Some((list, length)) if is_per_move || list == SECONDS => {
                Meaning::Increment(number * length)
            }
            Some((_, length)) => Meaning::Seconds(number * length),
            None if is_among(unit, MOVES) => Meaning::Moves(number),
            None => Meaning::Bare(number),
        })
    }

    /// Whether it is the 1 of "from move 1" or "from the 1st move".
    fn is_first_move(&self, before: &Term) -> bool {
        let follows_move = words(before.after).next_back().is_some_and(|w| is_among(w, MOVES));
        let (unit, _) = self.unit();
        let is_of_moves = is_among(unit, MOVES) || is_among(unit, ORDINALS);
        self.digits == "1" && (is_of_moves || (unit.is_empty() && follows_move))
    }
}

/// What each number means, and whether it is added to the one before it.
fn meanings(terms: &[Term]) -> Option<Vec<(Meaning, bool)>> {
    use Meaning::{Bare, Moves, Seconds};
    let mut found = vec![(terms.first()?.meaning()?, false)];
    for pair in terms.windows(2).filter(|pair| !pair[1].is_first_move(&pair[0])) {
        let ((unit, link), mut own) = (pair[0].unit(), pair[1].meaning()?);
        let (last, _) = found.last_mut()?;
        if let (Seconds(hours), true) = (*last, is_among(unit, HOURS) && link.is_empty()) {
            let more = if let Bare(minutes) = own { Seconds(60.0 * minutes) } else { own };
            if let Seconds(more) = more {
                *last = Seconds(hours + more);
                continue;
            }
        }
        if ["/", "x", "х", "for", "in", "на"].contains(&link) {
            // Of two bare numbers, the moves are the one that can be: 40/90 is 90/40.
            (*last, own) = match (*last, own) {
                (Bare(moves), Seconds(_)) => (Moves(moves), own),
                (Seconds(_), Bare(moves)) => (*last, Moves(moves)),
                (Bare(moves @ ..=50.0), Bare(60.0..)) => (Moves(moves), own),
                (Bare(60.0..), Bare(moves @ ..=50.0)) => (*last, Moves(moves)),
                unchanged => unchanged,
            };
        }
        found.push((own, ADDED.iter().any(|sign| link.ends_with(sign))));
    }
    Some(found)
}

/// Every period but the last has a number of moves, and all have the same increment. Bare numbers
/// are the periods' times as long as any is missing, and then the increment.
fn periods(meanings: &[(Meaning, bool)]) -> Option<String> {
    let count = |is: fn(&Meaning) -> bool| meanings.iter().filter(|(own, _)| is(own)).count();
    let periods = 1 + count(|meaning| matches!(meaning, Meaning::Moves(_)));
    let mut missing = periods.checked_sub(count(|own| matches!(own, Meaning::Seconds(_))))?;
    let (mut times, mut moves, mut increments) = (Vec::new(), Vec::new(), Vec::new());
    for &(meaning, is_added) in meanings {
        match meaning {
            Meaning::Seconds(time) => times.push(time),
            Meaning::Moves(number @ 10.0..) => moves.push(number),
            Meaning::Increment(time) => increments.push(time),
            Meaning::Bare(minutes @ ..LONGEST_IN_MINUTES) if missing > 0 => {
                missing -= 1;
                times.push(60.0 * minutes);
            }
            Meaning::Bare(time @ ..=60.0) if is_added => increments.push(time),
            Meaning::Moves(_) | Meaning::Bare(_) => return None,
        }
    }
    increments.dedup();
    let increment = match increments[..] {
        [] | [0.0] => String::new(),
        [time] => format!("+{time}"),
        _ => return None,
    };
    let period = |(at, time): (usize, &f64)| match moves.get(at) {
        Some(moves) => format!("{moves}/{time}{increment}"),
        None => format!("{time}{increment}"),
    };
    let code = Vec::from_iter(times.iter().enumerate().map(period)).join(":");
    (missing == 0 && is_code(&code, 0.0)).then_some(code)
}
