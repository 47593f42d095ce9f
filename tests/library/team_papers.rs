//! What a league prints: certificates, lists of games and board prizes.

use quadrille::model::ranking::Category;
use quadrille::model::{Date, PlayerId, Profile, RoundIndex};
use quadrille::page_layout::{Document, Layout, Medium, Pages, Recipients};
use quadrille::report::Topic;
use quadrille::standings::boards;
use quadrille::text::Lang;
use quadrille::tournament::systems::teams::TeamAct;
use quadrille::tournament::{Command, Tournament};

use crate::setting::edited;
use crate::team_setting::{card_of, forfeited, league, scored, teams_of};

/// Five teams on two boards. The lower number wins board 1, and board 2 is drawn.
fn played_league() -> Tournament {
    let mut event = league(5, 2);
    for round in 1..=5 {
        let fixtures = teams_of(&event).fixtures(RoundIndex::new(round - 1));
        for pair in Vec::from_iter(fixtures.iter().map(|own| own.card.teams)) {
            event = scored(&event, round, pair.white.0.min(pair.black.0), "1=");
        }
    }
    event
}

#[test]
fn a_leagues_certificates_go_to_its_best_teams_and_boards() {
    let event = played_league();
    let layout = Layout::new(&event, Medium::Paper, Lang::En);
    let pages = layout.document(Document::Certificates(Recipients::Winners), Pages::ALL).html;
    let expected = [
        [">T1<", "First place", "scored 6 points"],
        [">T2<", "Second place", "scored 5 points"],
        [">T3<", "Third place", "scored 4 points"],
        [">T1.1<", "First place", "Board 1"],
    ];
    for (page, words) in pages.iter().zip(expected) {
        assert!(words.iter().all(|words| page.contains(words)), "{page}");
    }
    let is_shared = |page: &String| page.contains("Joint first place") && page.contains("Board 2");
    assert!(pages.len() == 9 && pages[4..].iter().all(is_shared));

    let mut ranking = (*event.ranking).clone();
    ranking.categories.push(Category { name: "Everyone".into(), ..Category::default() });
    let event = edited(&event, Command::SetRanking(ranking));
    let layout = Layout::new(&event, Medium::Paper, Lang::En);
    let pages = layout.document(Document::Certificates(Recipients::Winners), Pages::ALL).html;
    assert!(pages[9].contains(">T1.1<") && pages[9].contains("Category: Everyone"));
}

#[test]
fn a_board_prizes_certificate_leaves_out_a_win_by_forfeit_as_its_table_does() {
    let event = scored(&played_league(), 2, 1, "+=");
    let layout = Layout::new(&event, Medium::Paper, Lang::En);
    let pages = layout.document(Document::Certificates(Recipients::Winners), Pages::ALL).html;
    assert!(
        pages[3].contains(">T1.1<") && pages[3].contains("3 points in 3 rounds"),
        "{}",
        pages[3]
    );
}

#[test]
fn a_round_of_rest_does_not_raise_the_games_needed_for_a_board_prize() {
    let event = played_league();
    assert_eq!(boards::least_games(&event, teams_of(&event)), 2);
}

#[test]
fn every_list_of_games_has_a_postponed_matchs_own_day() {
    let event = league(4, 2);
    let (card, day) = (card_of(&event, 1, 2).0.id, Date::new(2027, 2, 23));
    let event = edited(&event, TeamAct::SetDay { card, day });
    let mentions = |document| {
        let pages = Layout::new(&event, Medium::Paper, Lang::En).document(document, Pages::ALL);
        pages.html.concat().matches(&Lang::En.date(day.unwrap())).count()
    };
    let [by_name, all] = [Topic::ByName(RoundIndex::FIRST), Topic::Games].map(Document::Report);
    assert_eq!([Document::Personal, by_name, all].map(mentions), [4, 4, 1]);
}

#[test]
fn a_player_without_a_game_is_told_why() {
    let event = forfeited(&league(3, 1), 1, 2);
    let pages =
        Layout::new(&event, Medium::Paper, Lang::En).document(Document::Personal, Pages::ALL);
    assert_eq!(pages.html.concat().matches("won by forfeit").count(), 1);
    let by_name = Topic::ByName(RoundIndex::FIRST).report(&event, Lang::En);
    assert_eq!(
        by_name.about("T1.1").rows[0].last().unwrap().text(Lang::En),
        "the team has no match in this round"
    );
}

#[test]
fn a_search_finds_a_match_with_its_boards() {
    let rename = Command::EditPlayer { id: PlayerId(2), profile: Profile::named("Rooks") };
    let event = edited(&league(4, 2), rename.for_competition());
    let pairings = Topic::Pairings(RoundIndex::FIRST).report(&event, Lang::En);
    assert_eq!(pairings.about("rooks").rows, pairings.rows[3..]);
}
