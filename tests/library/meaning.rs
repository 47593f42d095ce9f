//! Doubts about what was read, and their mends.

use quadrille::formats::meaning::{self, Doubt, Mend, NonPlayer};
use quadrille::formats::{Opened, Remark};
use quadrille::model::Profile;
use quadrille::rng::{Lots, Seed};
use quadrille::tournament::systems::Kind;

use crate::command::run;
use crate::games::{events, pgn, points};

const MISSPELT: &str = include_str!("../fixtures/faults/pgn-name-misspelt-in-one-round.pgn");

fn doubts(opened: &Opened) -> Vec<Doubt> {
    let doubt = |remark: &Remark| {
        if let Remark::Doubt(doubt) = remark { Some(doubt.clone()) } else { None }
    };
    opened.remarks.iter().filter_map(doubt).collect()
}

fn mends(doubts: &[Doubt]) -> Vec<Mend> {
    doubts.iter().filter_map(Doubt::mend).collect()
}

fn of_names(names: &[&str]) -> Vec<Doubt> {
    meaning::of_list(&Vec::from_iter(names.iter().copied().map(Profile::named)))
}

#[test]
fn a_misspelt_player_is_named_and_can_be_merged() {
    let opened = events(MISSPELT).remove(0);
    let mended = meaning::mend_event(&opened.event, &mends(&doubts(&opened))).unwrap();
    assert_eq!(points(&mended), "Aldren 3, Brovik 1.5, Corvin 0.5, Dunmar 1");
    assert_eq!(mended.system.kind(), Kind::RoundRobin);
    let notes = run("standings faults/pgn-name-misspelt-in-one-round.pgn").stderr;
    assert!(String::from_utf8_lossy(&notes).contains("“Aldren, Mira” and “Aldern, Mira”"));
}

#[test]
fn names_are_alike_only_if_their_players_take_turns() {
    let count = |other: &str, round: usize| {
        let second = format!("E|{round}|{other}|Corvin, Elsa|1-0");
        doubts(&events(&pgn(&["E|1|van Aldren, Mira|Brovik, Tomas|1-0", &second]))[0]).len()
    };
    for other in ["van Aldran, Mira", "Vanaldren, Mira", "van Aldren, M.", "Aldren, Mira"] {
        assert_eq!([count(other, 1), count(other, 2)], [0, 1], "{other}");
    }
    assert_eq!(count("van Aldren, Tomas", 2), 0);
}

#[test]
fn a_list_doubts_a_slip_but_not_a_family() {
    assert_eq!(
        mends(&of_names(&["Aldren, Mira", "Aldern, Mira"])),
        [Mend::Merge { kept: 1, other: 2 }]
    );
    assert_eq!(of_names(&["Müller, Zoë", "Zoe Muller"]).len(), 1);
    for names in [
        ["Player 01", "Player 02"],
        ["Player A", "Player E"],
        ["Roth, Daniel", "Roth, Daniela"],
        ["Olmo, Maria", "Olmo, Marta"],
        ["Иванов Саша", "Иванова Саша"],
        ["Li, Wei", "Li, Lei"],
        ["Bye, Anna", "Sum, Wei"],
    ] {
        assert_eq!(of_names(&names), [], "{names:?}");
    }
}

#[test]
fn headings_totals_and_stand_ins_are_not_people() {
    for (name, kind) in [
        ("Cognome, Nome", NonPlayer::Heading),
        ("Last name", NonPlayer::Heading),
        ("Total: 24 players", NonPlayer::Total),
        ("Средний рейтинг", NonPlayer::Total),
        ("BYE 2", NonPlayer::StandIn),
        ("N.N.", NonPlayer::StandIn),
    ] {
        let doubts = of_names(&["Ada", name]);
        assert!(matches!(doubts[..], [Doubt::NotAPlayer(_, found)] if found == kind), "{name}");
        let rows = ["Ada", name].map(|name| (Profile::named(name), ())).into();
        assert_eq!(meaning::mend_list(rows, &mends(&doubts)), [(Profile::named("Ada"), ())]);
    }
}

#[test]
fn the_opponents_of_one_left_out_keep_their_points() {
    let games = ["E|1|A|B|1-0", "E|1|C|Frei|1-0", "E|2|C|A|1-0", "E|2|Frei|B|1/2-1/2"];
    let opened = events(&pgn(&games)).remove(0);
    let mended = meaning::mend_event(&opened.event, &mends(&doubts(&opened))).unwrap();
    assert_eq!(points(&mended), "A 1, B 0.5, C 2");
}

#[test]
fn two_opponents_in_one_round_are_doubted_but_a_tie_of_two_games_is_not() {
    let of = |second| doubts(&events(&pgn(&["E|4|A|B|1-0", second, "E|4|D|F|1-0"]))[0]);
    assert_eq!(of("E|4|C|A|1-0"), [Doubt::TwiceInRound { name: "A".into(), round: 4 }]);
    assert_eq!(of("E|4|B|A|1-0"), []);
}

#[test]
fn a_slip_is_found_among_thousands_of_names() {
    let mut lots = Lots::new(Seed(14), 0);
    let mut word = || String::from_iter((0..8).map(|_| char::from(b'a' + lots.below(26) as u8)));
    let name = |number| {
        if number % 2 == 0 { format!("Player {number}") } else { format!("{}, Anna", word()) }
    };
    let mut profiles = Vec::from_iter((0..9_998).map(name).map(Profile::named));
    let mut slip = profiles[1].clone();
    slip.name.remove(3);
    profiles.push(slip);
    assert_eq!(mends(&meaning::of_list(&profiles)), [Mend::Merge { kept: 2, other: 9_999 }]);
}
