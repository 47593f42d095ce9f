//! Categories and prize money.

use std::collections::BTreeMap;

use quadrille::formats::saved;
use quadrille::model::{PlayerId, Profile, Sex};
use quadrille::rng::{Lots, Seed};
use quadrille::standings::Standings;
use quadrille::standings::categories::Category;
use quadrille::standings::prizes::{Award, Money, PrizeList, Sharing};
use quadrille::tournament::{Command, Tournament};

use crate::tiebreaks::{by, ranked, round_robin};

fn money(amounts: &[u64]) -> Vec<Award> {
    amounts.iter().map(|whole| Money(100 * whole).into()).collect()
}

pub fn edited(event: &Tournament, id: u32, change: impl FnOnce(&mut Profile)) -> Tournament {
    let mut profile = event.player(PlayerId(id)).unwrap().profile.clone();
    change(&mut profile);
    event.apply(&Command::EditPlayer { id: PlayerId(id), profile }).unwrap()
}

fn payments(event: &Tournament) -> Vec<(usize, Money)> {
    let pools = PrizeList::of(event, &Standings::of(event)).pools;
    pools.into_iter().flat_map(|pool| pool.shares).collect()
}

fn list(event: &Tournament) -> String {
    let payments = payments(event).into_iter();
    Vec::from_iter(payments.map(|(player, amount)| format!("{}:{amount}", player + 1))).join(" ")
}

pub fn three_level() -> Tournament {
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
fn a_category_prize_does_not_turn_horts_system_upside_down() {
    let event = edited(&three_level(), 1, |profile| profile.labels = "junior".into());
    let with = |junior: &[u64]| {
        let juniors =
            Category { label: "junior".into(), prizes: money(junior), ..Category::default() };
        list(&ranked(&event, |ranking| {
            (ranking.prizes, ranking.sharing, ranking.categories) =
                (money(&[200, 100]), Sharing::Hort, vec![juniors])
        }))
    };
    // The halves by place are 100, 50 and 5, and a third of the other 155 is 51.67.
    assert_eq!([with(&[]), with(&[10])], ["1:150 2:100 3:50", "1:151.67 2:101.67 3:56.66"]);
}

const LABELS: [&str; 3] = ["a", "b", "c"];

/// Seven players with many ties, and three categories that overlap.
pub fn any_event(lots: &mut Lots, sharing: Sharing) -> Tournament {
    let mut row =
        |_| Vec::from_iter((0..7).map(|_| ["1", "=", "=", "=", "=", "0"][lots.below(6)])).join(" ");
    let rows = Vec::from_iter((0..7).map(&mut row));
    let event = by(
        &round_robin(&Vec::from_iter(rows.iter().map(String::as_str))),
        ["", "WIN", "TPN"][lots.below(3)],
    );
    let event = (1..=7).fold(event, |event, id| {
        let labels = Vec::from_iter(LABELS.into_iter().filter(|_| lots.below(3) == 0)).join(",");
        edited(&event, id, |profile| profile.labels = labels)
    });
    let mut amounts = |most: usize| {
        let count = lots.below(most + 1);
        Vec::from_iter(
            (0..count)
                .map(|_| Money([1000, 5001, 1 + lots.below(20_000) as u64][lots.below(3)]).into()),
        )
    };
    ranked(&event, |ranking| {
        (ranking.sharing, ranking.prizes) = (sharing, amounts(4));
        let category = |label: &str| Category {
            label: label.into(),
            prizes: amounts(2),
            ..Category::default()
        };
        ranking.categories = LABELS.map(category).into();
    })
}

fn cents(event: &Tournament) -> Vec<u64> {
    let paid = BTreeMap::from_iter(payments(event));
    assert_eq!(paid.len(), payments(event).len(), "somebody is paid twice");
    (0..event.players.len()).map(|player| paid.get(&player).map_or(0, |amount| amount.0)).collect()
}

/// The most that the players can hold, one prize each, by trying every way.
fn most(event: &Tournament, players: &[usize], lists: &mut [Vec<Award>]) -> u64 {
    let Some((&player, others)) = players.split_first() else { return 0 };
    let mut best = most(event, others, lists);
    for list in 0..lists.len() {
        let is_eligible = list == 0
            || event.is_in(&event.ranking.categories[list - 1], &event.players[player].profile);
        if let Some(prize) = lists[list].pop_if(|_| is_eligible) {
            best = best.max(prize.amount.0 + most(event, others, lists));
            lists[list].push(prize);
        }
    }
    best
}

#[test]
fn every_way_of_sharing_is_fair_and_loses_no_cent() {
    let mut lots = Lots::new(Seed(1), 0);
    for case in 0..600 {
        let event =
            any_event(&mut lots, [Sharing::Equally, Sharing::Hort, Sharing::ByTiebreak][case % 3]);
        let (paid, standings) = (cents(&event), Standings::of(&event));
        let fund: Money = event.ranking.awards().map(|award| award.amount).sum();
        assert_eq!(
            paid.iter().sum::<u64>() + PrizeList::of(&event, &standings).not_paid().0,
            fund.0
        );

        // A better place, with all the eligibility of a worse one, never gets less.
        let lines = standings.lines();
        let labels = |player: usize| &event.players[player].profile.labels;
        for (at, above) in lines.iter().enumerate() {
            for below in &lines[at + 1..] {
                let covers = labels(below.player)
                    .split(',')
                    .all(|label| labels(above.player).contains(label));
                assert!(
                    !covers || paid[above.player] >= paid[below.player],
                    "case {case}: {paid:?}"
                );
            }
        }

        // Being eligible for more never costs money.
        for (player, label) in (0..7).flat_map(|player| LABELS.map(|label| (player, label))) {
            let more =
                edited(&event, player as u32 + 1, |profile| profile.labels += &format!(",{label}"));
            assert!(cents(&more)[player] >= paid[player], "case {case}: {player} in {label}");
        }

        // No set of players gets more than it could hold by itself.
        let mut lists = Vec::from_iter(event.ranking.prize_lists().map(<[Award]>::to_vec));
        lists.iter_mut().for_each(|list| list.sort_by_key(|award| award.amount));
        for _ in 0..10 {
            let some = Vec::from_iter((0..7).filter(|_| lots.below(2) == 0));
            assert!(
                some.iter().map(|&player| paid[player]).sum::<u64>()
                    <= most(&event, &some, &mut lists),
                "case {case}"
            );
        }
    }
}

#[test]
fn a_category_takes_those_who_meet_all_its_conditions() {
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
    let has = |profile: &Profile| girls.has(profile, 2026, profile.rating);
    assert!(has(&girl) && !others.iter().any(has));
}

#[test]
fn a_saved_ranking_gives_its_prizes() {
    let (event, _) = saved::read(include_str!("../fixtures/saved/v1-ranking.json")).unwrap();
    assert_eq!(list(&event), "2:90 1:70");
}
