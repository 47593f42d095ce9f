//! Trophies, currencies, age groups, team prizes, the ceremony and certificates.

use std::collections::BTreeSet;

use quadrille::model::ranking::{Award, Category, Contest, Money, Sharing, TypedPrizes};
use quadrille::model::{BoardIndex, Date, Details, Outcome, Profile, RoundIndex, Sex};
use quadrille::page_layout::{Document, Layout, Medium, Pages, Recipients};
use quadrille::report::{Cell, Topic};
use quadrille::rng::{Lots, Seed};
use quadrille::standings::Standings;
use quadrille::standings::clubs::Clubs;
use quadrille::standings::prizes::PrizeList;
use quadrille::text::Lang;
use quadrille::tournament::systems::Kind;
use quadrille::tournament::{Command, Tournament};

use crate::prizes::{any_event, edited, three_level};
use crate::setting::{play, reloaded};
use crate::tiebreaks::{by, ranked, round_robin};

fn typed(text: &str) -> TypedPrizes {
    Lang::En.read_prizes(text).unwrap()
}

/// Sets the overall prizes, and those of a category that has just these players.
fn offering(event: &Tournament, overall: &str, junior: &str, juniors: &[u32]) -> Tournament {
    let label = |event, &id| edited(&event, id, |profile| profile.labels = "j".into());
    ranked(&juniors.iter().fold(event.clone(), label), |ranking| {
        ranking.categories =
            vec![Category { name: "Juniors".into(), label: "j".into(), ..Category::default() }];
        ranking.set_prizes(Contest::Overall, typed(overall));
        ranking.set_prizes(Contest::Category(0), typed(junior));
    })
}

fn winners(event: &Tournament) -> Vec<String> {
    let standings = Standings::of(event);
    let winners = PrizeList::of(event, &standings).winners(event, &standings);
    Vec::from_iter(winners.iter().map(|winner| {
        let prize = Lang::En.award(event, winner.amount, &Lang::En.trophy_won(winner));
        format!("{}: {prize}", winner.index + 1)
    }))
}

fn in_clubs(event: &Tournament, clubs: &[&str]) -> Tournament {
    let join =
        |event, (id, club): (u32, &&str)| edited(&event, id, |own| own.club = (*club).into());
    (1..).zip(clubs).fold(event.clone(), join)
}

fn clubs(event: &Tournament) -> Vec<String> {
    let clubs = Clubs::of(event, &Standings::of(event)).ranked;
    Vec::from_iter(clubs.iter().map(|club| format!("{} {} {}", club.rank, club.club, club.points)))
}

#[test]
fn prizes_are_read_as_people_type_them() {
    for (text, expected) in [
        ("300 200 100", "300, 200, 100"),
        ("100 100 12.50", "100, 100, 12.50"),
        ("1 500, 1,000; 750 500", "1500, 1000, 750, 500"),
        ("2 500 000", "2500000"),
        ("10 000, 7; 12.5,", "10000, 7, 12.50"),
        ("", ""),
        ("Gold,Silver, Bronze", "Gold, Silver, Bronze"),
        ("£300 + trophy, cup and £200, 100", "£300 + trophy, £200 + cup, £100"),
        ("1st £100, 2nd prize: £50 + cup, 3. 20", "£100, £50 + cup, £20"),
        ("1kr 1kr", "1 kr, 1 kr"),
        ("£300 £200,£100", "£300, £200, £100"),
        ("300 200 €, 1.500,50€; 12,50 €", "300 €, 200 €, 1500.50 €, 12.50 €"),
        ("$1,500, $12,500.25", "$1500, $12500.25"),
        ("5000 ₽ 3000 ₽", "5000 ₽, 3000 ₽"),
        ("CHF 1'200, CHF200", "CHF 1200, CHF 200"),
        (
            "2 books, £20 voucher, 1st cup, board and set, ½ fee",
            "2 books, £20 voucher, 1st cup, board and set, ½ fee",
        ),
    ] {
        let list = typed(text);
        let written = TypedPrizes::written(&list.awards, list.currency.as_ref());
        assert_eq!(written.replace('\u{a0}', " "), expected);
        assert_eq!(typed(&written), list);
    }
    assert_eq!(typed("£20 voucher").awards[0].amount, Money::ZERO);
    let russian = Lang::Ru.read_prizes("1 место — 5 000 руб. и кубок").unwrap();
    assert_eq!(russian.awards, [Award { amount: Money(500_000), trophy: "кубок".into() }]);
    for text in [
        "300,200,100",
        "60,40",
        "1 500 750",
        "60 1000",
        "50 100",
        "0",
        "-1",
        ".5",
        "1.234",
        "99999999999",
        "£5 + £3",
        "2nd £50",
    ] {
        assert!(Lang::En.read_prizes(text).unwrap_err().starts_with(&format!("“{text}”")));
    }
    assert!(Lang::En.read_prizes("£5, 3 €").unwrap_err().contains("both £ and €"));
}

#[test]
fn money_is_shared_and_a_trophy_goes_by_tie_break() {
    let with =
        |overall, junior, juniors| winners(&offering(&three_level(), overall, junior, juniors));
    assert_eq!(with("£90 + cup, £60, book", "", &[]), ["1: £50 + cup", "2: £50", "3: £50 + book"]);
    assert_eq!(with("Gold, Silver", "£10", &[1, 4]), ["1: Gold", "2: Silver", "4: £10"]);
    // The junior's money joins the pool, but the medal passes on because its winner has the cup.
    assert_eq!(
        with("70 + cup", "20 + medal", &[1, 4]),
        ["1: 30 + cup", "2: 30", "3: 30", "4: medal"]
    );

    let strict = |event| ranked(&event, |ranking| ranking.sharing = Sharing::ByTiebreak);
    assert_eq!(winners(&strict(offering(&three_level(), "cup, 50", "", &[]))), ["1: cup", "2: 50"]);
    let tied = offering(&by(&three_level(), ""), "90 + cup", "", &[]);
    assert_eq!(winners(&tied), [1, 2, 3].map(|id| format!("{id}: 30 + cup (still tied)")));
}

#[test]
fn mixed_lists_lose_nothing_and_give_nobody_two_prizes() {
    let mut lots = Lots::new(Seed(2), 0);
    for case in 0..150 {
        let sharing = [Sharing::Equally, Sharing::Hort, Sharing::ByTiebreak][case % 3];
        let event = ranked(&by(&any_event(&mut lots, sharing), "TPN"), |ranking| {
            let others = ranking.categories.iter_mut().flat_map(|own| &mut own.prizes);
            for award in ranking.prizes.iter_mut().chain(others) {
                match lots.below(3) {
                    0 => award.trophy = "cup".into(),
                    1 => *award = Award { amount: Money::ZERO, trophy: "medal".into() },
                    _ => {}
                }
            }
        });
        let (standings, offered) = (Standings::of(&event), || event.ranking.awards());
        let list = PrizeList::of(&event, &standings);
        let winners = list.winners(&event, &standings);
        let paid: u64 = winners.iter().map(|winner| winner.amount.0).sum();
        assert_eq!(paid + list.not_paid().0, offered().map(|award| award.amount.0).sum::<u64>());
        let holders = BTreeSet::from_iter(list.trophies.iter().map(|trophy| &trophy.players));
        let left = list.unawarded.iter().filter(|prize| prize.has_trophy).count();
        assert_eq!(holders.len() + left, offered().filter(|award| award.has_trophy()).count());
        // Where nothing is pooled, a trophy comes with just its own prize's money.
        for trophy in list.trophies.iter().filter(|_| sharing == Sharing::ByTiebreak) {
            let winner = winners.iter().find(|winner| trophy.players == [winner.index]).unwrap();
            assert_eq!(winner.amount, trophy.prize.amount, "case {case}");
        }
    }
}

#[test]
fn age_groups_go_by_the_year_of_birth_or_else_by_the_stated_age() {
    let under_12 = Category { under: Some(12), ..Category::default() };
    let seniors = Category { at_least: Some(50), ..Category::default() };
    let minor = Category { label: "minor".into(), ..Category::default() };
    let born = |year| Profile { born: Some(year), age: Some(30), ..Profile::named("P") };
    let aged = |age| Profile { age: Some(age), ..Profile::named("P") };
    for (group, inside, outside) in [
        (&under_12, born(2014), born(2013)),
        (&under_12, aged(11), aged(12)),
        (&under_12, aged(5), Profile::named("P")),
        (&seniors, born(1976), born(1977)),
        (&seniors, aged(50), aged(49)),
        (&minor, Profile { section: "Minor".into(), ..aged(9) }, aged(9)),
    ] {
        assert!(group.has(&inside, 2026, None) && !group.has(&outside, 2026, None));
    }
    let undated = ranked(&three_level(), |ranking| ranking.year = Some(2030));
    let details = Details { first_day: Date::new(2027, 1, 2), ..Details::default() };
    let dated = undated.apply(&Command::SetDetails(details)).unwrap();
    assert_eq!([undated.age_year(), dated.age_year()], [2030, 2027]);
}

#[test]
fn a_school_scores_its_best_four_with_the_girls_places_filled_first() {
    // School A scores 4½, 4, 3, 2½, 2 and 1, and only the last is a girl.
    let event = round_robin(&[
        "x 1 1 = 1 1 0",
        "0 x 1 1 1 1 0",
        "0 0 x 1 1 1 0",
        "= 0 0 x 1 1 0",
        "0 0 0 0 x 1 1",
        "0 0 0 0 0 x 1",
        "1 1 1 1 0 0 x",
    ]);
    let event = in_clubs(&event, &["A", "A", "a", "A", "A", "A", "B"]);
    let event = edited(&event, 6, |profile| profile.sex = Some(Sex::Female));
    assert_eq!(clubs(&event), ["1 A 14", "2 B 4"]);
    let event = ranked(&event, |ranking| (ranking.clubs.girls, ranking.clubs.smallest) = (1, 2));
    assert_eq!(clubs(&event), ["1 A 12½"]);
}

/// North has the players 2 and 3, and South 1 and 4. Everyone has 1½ points.
fn level_clubs() -> Tournament {
    let event = round_robin(&["x = = =", "= x 1 0", "= 0 x 1", "= 1 0 x"]);
    let event = in_clubs(&by(&event, "DE, TPN, WIN"), &["South", "North", "North", "South"]);
    ranked(&event, |ranking| ranking.clubs.prizes = typed("40 + shield, 20").awards)
}

fn rows(event: &Tournament, topic: Topic) -> Vec<String> {
    let rows = topic.report(event, Lang::En).rows;
    let line =
        |row: &Vec<_>| Vec::from_iter(row.iter().map(|cell| Cell::text(cell, Lang::En))).join("|");
    rows.iter().map(line).collect()
}

#[test]
fn level_clubs_share_unless_their_tie_breaks_are_added_up() {
    assert_eq!(clubs(&level_clubs()), ["1–2 North 3", "1–2 South 3"]);
    assert_eq!(
        rows(&level_clubs(), Topic::Ceremony)[1],
        "Teams|1–2|North|3|30 + shield (still tied)"
    );
    let event = ranked(&level_clubs(), |ranking| ranking.clubs.by_tiebreak = true);
    assert_eq!(
        rows(&event, Topic::Ceremony),
        ["Teams|2|South|3|20", "Teams|1|North|3|40 + shield"]
    );
    let notes = Topic::Clubs.report(&event, Lang::En).notes;
    assert_eq!(notes[1], "North is ahead of South on Wins: 1 + 1 = 2 against 0 + 1 = 1.");
}

fn full_event() -> Tournament {
    let event = in_clubs(&three_level(), &["N", "S", "N", "S"]);
    let event = (1..)
        .zip(["Ash, Ann", "Bob <b>", "Cyd", "Dee"])
        .fold(event, |event, (id, name)| edited(&event, id, |profile| profile.name = name.into()));
    ranked(&offering(&event, "$1,500 + cup, $500", "medal", &[4]), |ranking| {
        (ranking.sharing, ranking.clubs.prizes) = (Sharing::ByTiebreak, typed("shield").awards);
        ranking.year = Some(2027);
    })
}

#[test]
fn the_ceremony_ends_with_the_winner_and_the_list_keeps_numbers() {
    assert_eq!(
        rows(&full_event(), Topic::Ceremony),
        [
            "Juniors|1|Dee|S|0|medal",
            "Teams|1|N||4|shield",
            "Overall|2|Bob <b>|S|2|$500",
            "Overall|1|Ash, Ann|N|2|$1,500 + cup"
        ]
    );
    let list = Topic::Prizes.report(&full_event(), Lang::En);
    assert_eq!((&*list.columns[4].heading, list.rows[0][4].number()), ("Amount, $", Some(1500.0)));
}

#[test]
fn trophies_and_age_groups_are_saved() {
    let event = ranked(&full_event(), |ranking| ranking.categories[0].under = Some(12));
    assert_eq!(reloaded(&event).ranking, event.ranking);
}

#[test]
fn certificates_say_what_each_has_achieved() {
    let pages = |event: &Tournament, to| {
        let layout = Layout::new(event, Medium::Paper, Lang::En);
        layout.document(Document::Certificates(to), Pages::ALL).html
    };
    let all = pages(&full_event(), Recipients::Everyone);
    let expected = [
        ["Ann Ash", "First place", "2 points in 3 rounds"],
        ["Bob &lt;b&gt;", "Second place", "Chief arbiter"],
        ["Dee", "First prize", "Category: Juniors"],
        ["Ann Ash · Cyd", "Team competition", "scored 4 points"],
        ["Cyd", "For taking part", "2 points"],
    ];
    assert_eq!(all.len(), expected.len());
    for (page, words) in all.iter().zip(expected) {
        assert!(words.iter().all(|words| page.contains(words)), "{page}");
    }
    assert_eq!(pages(&full_event(), Recipients::Winners), all[..4]);
    let podium = pages(&by(&three_level(), ""), Recipients::Winners);
    assert!(podium.len() == 3 && podium.iter().all(|page| page.contains("Joint first place")));
    let medal = pages(&offering(&by(&three_level(), ""), "", "medal", &[4]), Recipients::Winners);
    assert!(medal[0].contains("Category: Juniors"));
    assert_eq!(medal[1..], podium);
}

#[test]
fn the_winning_side_of_a_match_gets_a_certificate() {
    let teams = [["A", "B"], ["C", "D"]].map(|names| names.map(Profile::named).into());
    let event = Tournament::with_entries(Seed(1), Kind::Scheveningen.for_field(4), teams.into());
    let event = event.unwrap().started().unwrap();
    let mut event = (0..2).fold(event, |event, round| play(event, round, Outcome::DRAW));
    let teams = |event: &Tournament| {
        let layout = Layout::new(event, Medium::Paper, Lang::En);
        let pages = layout.document(Document::Certificates(Recipients::Winners), Pages::ALL).html;
        Vec::from_iter(pages.into_iter().filter(|page| page.contains("Team competition")))
    };
    assert!(teams(&event).is_empty());
    let (round, board) = (RoundIndex::new(0), BoardIndex::FIRST);
    event =
        event.apply(&Command::SetOutcome { round, board, outcome: Outcome::WHITE_WINS }).unwrap();
    assert!(matches!(&teams(&event)[..], [page] if page.contains("scored 2½ points")));
}
