//! Elo, against the worked examples of FIDE's rules and against the curve behind its tables.

use quadrille::elo::{self, Estimate, Played};
use quadrille::model::{Date, Details, Profile, RoundIndex};

fn games(games: &[(i32, i32)]) -> Vec<Played> {
    games
        .iter()
        .map(|&(opponent, score)| Played { round: RoundIndex::FIRST, opponent, score })
        .collect()
}

fn rated(rating: u16, k: Option<u16>) -> Profile {
    Profile { rating: Some(rating), k, ..Profile::named("P") }
}

fn estimate(profile: &Profile, games: &[Played]) -> Estimate {
    elo::estimate(profile, games, &Details::default())
}

#[test]
fn the_tables_follow_the_curve_and_each_other() {
    for lead in -800..=800 {
        let curve = 100.0 / (1.0 + 10_f64.powf(f64::from(-lead) / 400.0));
        assert!(
            (f64::from(elo::expected(lead)) - curve).abs() < 2.1
                && elo::expected(lead) + elo::expected(-lead) == 100,
            "{lead}"
        );
    }
    assert!((0..=100).all(|score| elo::expected(elo::dp(score, 1)) == score));
    assert_eq!([elo::dp(100, 8), elo::dp(700, 8)], [-322, 336]);
}

#[test]
fn changes_and_performances() {
    let played = games(&[(2010, 100), (1700, 50), (2300, 0), (1400, 100)]);
    let Estimate::Change { k, expected, change } = estimate(&rated(1850, None), &played) else {
        panic!("a rated player has a change");
    };
    assert_eq!(format!("{k} {expected} {change}"), "20 1.99 +10.2");
    assert_eq!(elo::performance(&played), Some(1948));
    assert_eq!(
        [elo::expected_for_rating(2813, 2400), elo::expected_for_rating(2400, 2813)],
        [93, 8]
    );
    assert!(matches!(
        estimate(&rated(1500, Some(40)), &games(&[(1500, 50); 18])),
        Estimate::Change { k: 38, .. }
    ));
    assert_eq!(
        [100, 0].map(|score| elo::perfect_performance(&games(&[(2000, score), (1900, score)]))),
        [Some(2736), Some(1100)]
    );
}

#[test]
fn first_ratings() {
    let first = |played: &[(i32, i32)]| estimate(&Profile::named("P"), &games(played));
    assert_eq!(
        first(&[(1900, 100), (1900, 100), (1900, 100), (1900, 0), (1907, 0)]),
        Estimate::First(1922)
    );
    let others = [first(&[(2000, 100); 4]), first(&[(2000, 0); 5]), first(&[(2400, 100); 5])];
    assert_eq!(others, [Estimate::TooFewGames, Estimate::NoPoints, Estimate::First(2200)]);
    assert!(matches!(
        first(&[(1400, 50), (1400, 0), (1400, 0), (1400, 0), (1400, 0)]),
        Estimate::TooLow(1284)
    ));
}

#[test]
fn k_is_40_to_the_end_of_the_year_of_the_18th_birthday_while_under_2300() {
    let in_2030 = Details { first_day: Date::new(2030, 12, 31), ..Details::default() };
    let by_round = Details { round_days: vec![None, Date::new(2030, 1, 1)], ..Details::default() };
    let undated = Details::default();
    for (rating, born, own_k, details, expected) in [
        (2299, Some(2012), None, &in_2030, 40),
        (2300, Some(2012), None, &in_2030, 20),
        (2400, Some(2012), None, &in_2030, 10),
        (1500, Some(2011), None, &in_2030, 20),
        (1500, Some(2011), None, &by_round, 20),
        (1500, None, None, &in_2030, 20),
        (1500, Some(2020), Some(20), &in_2030, 20),
        (1500, Some(elo::ASSUMED_YEAR - 18), None, &undated, 40),
        (1500, Some(elo::ASSUMED_YEAR - 19), None, &undated, 20),
    ] {
        let profile = Profile { born, ..rated(rating, own_k) };
        let found = elo::estimate(&profile, &games(&[(1500, 50)]), details);
        assert!(matches!(found, Estimate::Change { k, .. } if k == expected), "{profile:?}");
    }
}
