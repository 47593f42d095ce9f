//! The checks that the build makes of the catalogues, and how messages write numbers and names.

#[path = "../../build/check.rs"]
mod check;
#[path = "../../build/message.rs"]
mod message;

use quadrille::formats::meaning::Doubt;
use quadrille::model::Points;
use quadrille::text::{Lang, isolated};

use message::Language;

const ENGLISH: &str = "
# $player (String), $games (Number)
played = { $games ->
    [one] { $player } played one game.
   *[other] { $player } played { $games } games.
}
";

const RUSSIAN: &str = "
played = { $games ->
    [one] { $player }: { $games } партия.
    [few] { $player }: { $games } партии.
   *[many] { $player }: { $games } партий.
}
";

/// What the build reports of two catalogues of one file each.
fn faults(english: &str, russian: &str) -> Vec<String> {
    check::faults(&[("en", english), ("ru", russian)].map(|(code, source)| {
        let mut language = Language::new(code);
        language.add("a.ftl", source);
        language
    }))
}

#[test]
fn a_sound_pair_has_no_faults() {
    assert_eq!(faults(ENGLISH, RUSSIAN), [""; 0]);
}

#[test]
fn a_language_may_have_its_own_terms_and_need_not_choose() {
    let russian = "-games = Партий\nplayed = { $player }. { -games }: { $games }.";
    assert_eq!(faults(ENGLISH, russian), [""; 0]);
}

#[test]
fn a_missing_message_is_reported() {
    assert_eq!(faults(ENGLISH, ""), ["locales/ru/a.ftl: played is missing"]);
}

#[test]
fn an_extra_message_or_term_is_reported() {
    assert_eq!(
        faults(ENGLISH, &format!("{RUSSIAN}won = Победа\n-game = партия")),
        ["locales/ru/a.ftl: -game is not used", "locales/ru/a.ftl: won is not used"]
    );
}

#[test]
fn a_duplicate_is_reported() {
    assert_eq!(faults(ENGLISH, &RUSSIAN.repeat(2)), ["locales/ru/a.ftl: played is also in a.ftl"]);
}

#[test]
fn an_unknown_variable_is_reported() {
    assert_eq!(
        faults(ENGLISH, "played = { $player }, { $club }: { $games }"),
        ["locales/ru/a.ftl: played uses $club, which the comment on the English does not declare"]
    );
}

#[test]
fn a_dropped_variable_is_reported() {
    assert_eq!(
        faults(ENGLISH, "played = Партий: { $games }"),
        ["locales/ru/a.ftl: played leaves out $player"]
    );
}

#[test]
fn a_wrong_declaration_is_reported() {
    assert_eq!(
        faults("# $player (Name), $round (Number)\nwon = { $player }", "won = { $player }"),
        [
            "locales/en/a.ftl: won declares $player as Name; the types are String, Number, Points, Colour, Boolean",
            "locales/en/a.ftl: won declares $round, which no language uses",
        ]
    );
}

#[test]
fn an_impossible_variant_is_reported() {
    let cases =
        [("Number", "several", "other"), ("Colour", "red", "black"), ("Boolean", "true", "no")];
    for (kind, key, default) in cases {
        let english = format!("# $value ({kind})\nwon = {{ $value }}");
        let russian = format!("won = {{ $value ->\n [{key}] А\n *[{default}] Б\n}}");
        let fault = format!("has a variant [{key}], which $value ({kind}) can never choose");
        assert_eq!(faults(&english, &russian), [format!("locales/ru/a.ftl: won {fault}")]);
    }
}

#[test]
fn a_string_cannot_choose() {
    assert_eq!(
        faults(ENGLISH, "played = { $player ->\n *[other] { $games }\n}"),
        ["locales/ru/a.ftl: played has a variant [other], which $player (String) can never choose"]
    );
}

#[test]
fn a_missing_plural_form_is_reported() {
    let russian = |first: &str| {
        format!("played = {{ $player }}: {{ $games ->\n [{first}] одна\n *[other] много\n}}")
    };
    assert_eq!(
        faults(ENGLISH, &russian("one")),
        [
            "locales/ru/a.ftl: played has no variant [few] for $games",
            "locales/ru/a.ftl: played has no variant [many] for $games",
        ]
    );
    assert_eq!(faults(ENGLISH, &russian("1")), [""; 0]);
}

#[test]
fn a_syntax_error_is_reported_with_its_line() {
    let faults = faults(ENGLISH, &format!("{RUSSIAN}won Победа\n"));
    assert!(
        matches!(&faults[..], [only] if only.starts_with("locales/ru/a.ftl, line 7: ")),
        "{faults:?}"
    );
}

#[test]
fn the_labs_messages_cannot_be_mixed_with_the_rest() {
    let language = |code, files: [(&str, &str); 2]| {
        let mut language = Language::new(code);
        files.iter().for_each(|(file, source)| language.add(file, source));
        language
    };
    let english = language("en", [("app/a.ftl", "a = A"), ("lab/b.ftl", "b = { a }\nc = C")]);
    let russian = language("ru", [("app/a.ftl", "a = A\nc = C"), ("lab/b.ftl", "b = B")]);
    assert_eq!(
        check::faults(&[english, russian]),
        [
            "locales/en/lab/b.ftl: b includes a, which is downloaded apart",
            "locales/ru/lab/b.ftl: c is in another folder than the English"
        ]
    );
}

#[test]
fn nor_can_those_of_the_worker_or_the_squares() {
    for file in ["worker/b.ftl", "squares/b.ftl"] {
        let mut english = Language::new("en");
        english.add("app/a.ftl", "a = A");
        english.add(file, "b = { a }");
        let fault = format!("locales/en/{file}: b includes a, which is downloaded apart");
        assert_eq!(check::faults(&[english]), [fault]);
    }
}

#[test]
fn an_unknown_reference_is_reported() {
    assert_eq!(
        faults(ENGLISH, "played = { $player } { $games } { games }"),
        ["locales/ru/a.ftl: played includes games, which does not exist"]
    );
}

/// Joins texts for comparison, with each no-break space shown as an underscore.
fn joined<const N: usize>(texts: [String; N]) -> String {
    texts.join(", ").replace('\u{a0}', "_")
}

#[test]
fn whole_numbers_choose_their_plural_forms() {
    let counted = |lang: Lang| joined([0, 1, 2, 5, 11, 21, 101].map(|n| lang.player_count(n)));
    assert_eq!(
        counted(Lang::En),
        "0_players, 1_player, 2_players, 5_players, 11_players, 21_players, 101_players"
    );
    assert_eq!(
        counted(Lang::Ru),
        "0_участников, 1_участник, 2_участника, 5_участников, 11_участников, 21_участник, 101_участник"
    );
}

#[test]
fn points_choose_their_plural_forms() {
    let whole = |lang: Lang| {
        joined([0, 1, 2, 5, 11, 21, 101].map(|n| lang.points(Points::from_tenths(10 * n))))
    };
    assert_eq!(
        whole(Lang::En),
        "0_points, 1_point, 2_points, 5_points, 11_points, 21_points, 101_points"
    );
    assert_eq!(whole(Lang::Ru), "0_очков, 1_очко, 2_очка, 5_очков, 11_очков, 21_очко, 101_очко");

    let halves = |lang: Lang| joined([5, 15, 55, 215].map(|n| lang.points(Points::from_tenths(n))));
    assert_eq!(halves(Lang::En), "½_point, 1½_points, 5½_points, 21½_points");
    assert_eq!(halves(Lang::Ru), "½_очка, 1½_очка, 5½_очка, 21½_очка");
}

#[test]
fn long_numbers_are_written_in_groups() {
    let written = |lang: Lang| joined([2026, 9999, 10_000, -1_234_567].map(|n| lang.whole(n)));
    assert_eq!(written(Lang::En), "2026, 9999, 10,000, −1,234,567");
    assert_eq!(written(Lang::Ru), "2026, 9999, 10_000, −1_234_567");
    let counted = [Lang::En, Lang::Ru].map(|lang| lang.player_count(12_001));
    assert_eq!(joined(counted), "12,001_players, 12_001_участник");
}

#[test]
fn fractions_have_the_decimal_sign_of_the_language() {
    let written = [Lang::En, Lang::Ru].map(|lang| lang.points(Points::from_hundredths(225)));
    assert_eq!(joined(written), "2.25_points, 2,25_очка");
    assert_eq!([Lang::En, Lang::Ru].map(Lang::csv_delimiter), *b",;");
}

#[test]
fn a_right_to_left_name_is_isolated_once() {
    let (name, once) = ("דוד לוי", "\u{2068}דוד לוי\u{2069}");
    assert_eq!(isolated(name), once);
    assert_eq!(isolated("Ada Alder"), "Ada Alder");
    for lang in Lang::ALL {
        for given in [name, once] {
            // The name passes through quotation marks, a list and a sentence.
            let text = lang.doubt(&Doubt::NoGames(vec![given.into(), "Ada Alder".into()]));
            assert!(text.contains(once), "{text}");
            assert_eq!(text.matches(['\u{2068}', '\u{2069}']).count(), 2, "{text}");
        }
    }
}
