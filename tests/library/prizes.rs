//! Categories, clubs and prizes.

use std::collections::BTreeSet;

use quadrille::formats::saved;
use quadrille::model::{PlayerId, Profile, Sex};
use quadrille::rng::{Lots, Seed};
use quadrille::standings::Standings;
use quadrille::standings::categories::{self, Category};
use quadrille::standings::prizes::{self, Money, Sharing};
use quadrille::tournament::{Command, Tournament};

use crate::tiebreaks::{by, ranked, round_robin};

fn money(amounts: &[u64]) -> Vec<Money> {
    amounts.iter().map(|whole| Money(100 * whole)).collect()
}

fn edited(event: &Tournament, id: u32, change: impl FnOnce(&mut Profile)) -> Tournament {
    let mut profile = event.player(PlayerId(id)).unwrap().profile.clone();
    change(&mut profile);
    event.apply(&Command::EditPlayer { id: PlayerId(id), profile }).unwrap()
}

fn list(event: &Tournament) -> String {
    Vec::from_iter(
        prizes::awards(event, &Standings::of(event))
            .iter()
            .map(|award| format!("{}:{}", award.player + 1, award.amount)),
    )
    .join(" ")
}

fn three_level() -> Tournament {
    by(&round_robin(&["x 1 0 1", "0 x 1 1", "1 0 x 1", "0 0 0 x"]), "TPN")
}

#[test]
fn money_is_shared_in_three_ways() {
    let shared = |event: &Tournament, sharing| {
        list(&ranked(event, |ranking| {
            (ranking.prizes, ranking.sharing) = (money(&[100, 60]), sharing)
        }))
    };
    assert_eq!(shared(&three_level(), Sharing::Equally), "1:53.34 2:53.33 3:53.33");
    assert_eq!(shared(&three_level(), Sharing::Hort), "1:76.67 2:56.67 3:26.66");
    assert_eq!(shared(&three_level(), Sharing::ByTiebreak), "1:100 2:60");
    assert_eq!(shared(&by(&three_level(), ""), Sharing::ByTiebreak), "1:53.34 2:53.33 3:53.33");
}

#[test]
fn a_player_takes_the_larger_prize_and_the_other_passes_on() {
    let event =
        edited(&edited(&three_level(), 2, |profile| profile.born = Some(2015)), 4, |profile| {
            profile.born = Some(2016)
        });
    let with = |junior| {
        let juniors =
            Category { born: [Some(2015), None], prizes: money(&[junior]), ..Category::default() };
        list(&ranked(&event, |ranking| {
            (ranking.prizes, ranking.sharing, ranking.categories) =
                (money(&[100, 60]), Sharing::ByTiebreak, vec![juniors])
        }))
    };
    assert_eq!([with(50), with(70)], ["1:100 2:60 4:50", "1:100 3:60 2:70"]);
}

#[test]
fn equals_pool_a_category_prize_as_far_as_it_may_go() {
    let event = edited(&three_level(), 3, |profile| profile.labels = "junior".into());
    let with = |junior| {
        let juniors =
            Category { label: "junior".into(), prizes: money(&[junior]), ..Category::default() };
        list(&ranked(&event, |ranking| {
            (ranking.prizes, ranking.categories) = (money(&[100, 50]), vec![juniors])
        }))
    };
    assert_eq!([with(60), with(90)], ["1:70 2:70 3:70", "1:75 2:75 3:90"]);
}

#[test]
fn no_cent_is_lost_and_a_better_score_never_gets_less() {
    let mut lots = Lots::new(Seed(1), 0);
    for round in 0..200 {
        let rows = Vec::from_iter(
            (0..8)
                .map(|_| Vec::from_iter((0..8).map(|_| ["1", "=", "0"][lots.below(3)])).join(" ")),
        );
        let event = round_robin(&Vec::from_iter(rows.iter().map(String::as_str)));
        let event = (1..=4).fold(event, |event, id| {
            edited(&event, id, |profile| profile.labels = "Local, Senior".into())
        });
        let mut amounts =
            |count| Vec::from_iter((0..count).map(|_| Money(lots.below(10_000) as u64)));
        let (mut overall, local) = (amounts(3), amounts(1));
        overall.sort_by(|a, b| b.cmp(a));
        let event = ranked(&event, |ranking| {
            ranking.sharing = [Sharing::Equally, Sharing::Hort, Sharing::ByTiebreak][round % 3];
            ranking.categories = vec![Category {
                label: "senior".into(),
                prizes: local.clone(),
                ..Category::default()
            }];
            ranking.prizes = overall.clone();
        });
        let awards = prizes::awards(&event, &Standings::of(&event));
        assert_eq!(
            BTreeSet::from_iter(awards.iter().map(|award| award.player)).len(),
            awards.len()
        );
        let paid = awards.iter().map(|award| award.amount.0).sum::<u64>();
        let overall_fund = overall.iter().map(|prize| prize.0).sum::<u64>();
        assert!([overall_fund, overall_fund + local[0].0].contains(&paid));
        assert!(awards.iter().all(|award| award.category.is_none() || award.player < 4));
        // Whoever is in every list that another is in gets no less for more points, and when
        // sharing equally, no less for the same points.
        let amount = |player| {
            awards.iter().find(|award| award.player == player).map_or(0, |award| award.amount.0)
        };
        let sheets = Standings::of(&event).sheets;
        for (a, b) in (0..64).map(|pair| (pair / 8, pair % 8)).filter(|&(a, b)| a < 4 || b >= 4) {
            let is_owed = sheets[a].points > sheets[b].points
                || (round % 3 == 0 && sheets[a].points == sheets[b].points);
            assert!(
                !is_owed || amount(a) + 1 >= amount(b),
                "round {round}: {a} and {b} in {awards:?}"
            );
        }
    }
}

#[test]
fn categories_clubs_and_amounts() {
    let girl = Profile {
        born: Some(2014),
        sex: Some(Sex::Female),
        club: "North".into(),
        ..Profile::named("P")
    };
    let girls = Category {
        born: [Some(2014), None],
        rating: [None, Some(1599)],
        sex: Some(Sex::Female),
        club: "north".into(),
        ..Category::default()
    };
    let others = [
        Profile { born: None, ..girl.clone() },
        Profile { rating: Some(1600), ..girl.clone() },
        Profile { sex: None, ..girl.clone() },
    ];
    assert!(girls.has(&girl) && !others.iter().any(|other| girls.has(other)));

    let event = (1..).zip(["A", "B", "a", "A"]).fold(three_level(), |event, (id, club)| {
        edited(&event, id, |profile| profile.club = club.into())
    });
    let totals = |best_of| {
        let event = ranked(&event, |ranking| ranking.best_of = best_of);
        Vec::from_iter(
            categories::clubs(&event, &Standings::of(&event))
                .iter()
                .map(|club| format!("{} {} {}", club.place, club.club, club.points)),
        )
    };
    assert_eq!([totals(1), totals(2)], [["1 A 2", "1 B 2"], ["1 A 4", "2 B 2"]]);
    assert_eq!(
        Money::list("10 000, 7; 12.5,"),
        Ok(vec![Money(1_000_000), Money(700), Money(1250)])
    );
    for typed in ["1,000", "100 60", "0", "-1", ".5", "1.234", "99999999999"] {
        assert_eq!(Money::list(typed), Err(typed));
    }
}

#[test]
fn a_saved_ranking_gives_its_prizes() {
    let (event, _) = saved::read(include_str!("../fixtures/saved/v1-ranking.json")).unwrap();
    assert_eq!(list(&event), "2:90 1:70");
}
