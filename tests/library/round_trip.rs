//! Whatever Quadrille writes, it reads back, or else it has said what the file cannot hold.

use quadrille::formats::export::{Export, Loss};
use quadrille::formats::trf::{Edition, Warning};
use quadrille::formats::{self, Remark};
use quadrille::model::{Outcome, Profile, RoundIndex};
use quadrille::pairing::swiss::{Method, dutch};
use quadrille::rng::{Lots, Seed};
use quadrille::standings::Standings;
use quadrille::text::Lang;
use quadrille::tournament::systems::{Kind, RoundRobin, Swiss, System};
use quadrille::tournament::{Command, Stage, Tournament};

use crate::games::opened;
use crate::scenarios;
use crate::setting::{any_command, desk_of, draft_of, entered, paired, play};

const TRF26: Export = Export::Trf(Edition::Trf26);
const TRF16: Export = Export::Trf(Edition::Trf16);
const PGN: Export = Export::Pgn(None);

fn text(export: Export, event: &Tournament) -> String {
    String::from_utf8(export.write(event, Lang::En)).unwrap()
}

/// The file as a program leaves it that drops what it does not know.
pub fn without_outline(text: &str) -> String {
    let is_outline = |line: &&str| line.starts_with("###") || line.starts_with("[Quadrille");
    text.split_inclusive('\n').filter(|line| !is_outline(line)).collect()
}

fn check(name: &str, event: &Tournament) {
    assert_eq!(formats::open(&Export::Saved.write(event, Lang::En)).as_ref(), Ok(event), "{name}");
    for export in [TRF26, TRF16, PGN] {
        let (case, losses) = (format!("{name} {export:?}"), export.losses(event));
        assert_eq!(losses.contains(&Loss::NoShows), export != PGN && !event.no_shows().is_empty());
        let event = &if export == PGN { event.clone() } else { event.without_no_shows() };
        let has_games = event.rounds.iter().any(|round| !round.games.is_empty());
        if event.players.is_empty() || (export == PGN && !has_games) {
            assert!(losses.contains(&Loss::Event), "{case}");
            continue;
        }
        let again = &opened(&text(export, event)).event;
        let essence = |event: &Tournament| {
            let name = |name: &str| String::from_iter(name.chars().take(33)).trim().to_owned();
            let players = event.players.iter().map(|p| (name(p.name()), event.label(p.id)));
            let points = Standings::of(event).sheets.into_iter().map(|sheet| sheet.points);
            let kind = event.system.kind();
            let system = (kind, (kind == Kind::Swiss).then(|| desk_of(event).rules.method));
            (system, Vec::from_iter(players), event.records(), Vec::from_iter(points))
        };
        assert_eq!(essence(again), essence(event), "{case}");
        assert_eq!(losses.contains(&Loss::Draft), draft_of(event).is_some(), "{case}");
        assert!(draft_of(event).is_some() || again.stage() == event.stage(), "{case}");
        if let Stage::Pairing(round) = again.stage() {
            let next = |event: &Tournament| {
                dutch::pair(&desk_of(event.competition()).situation(round).position)
            };
            assert_eq!(next(again), next(event), "{case}");
        }
        let grave = [Loss::Event, Loss::Players, Loss::System, Loss::Results, Loss::NextStep];
        assert!(!losses.iter().any(|loss| grave.contains(loss)), "{case}: {losses:?}");
    }
}

#[test]
fn awkward_events_come_back_at_every_stage() {
    for (name, event) in scenarios::all() {
        check(&name, &event);
    }
}

#[test]
fn events_come_back_after_any_edits() {
    for seed in 0..60 {
        let (kind, mut lots) =
            (Kind::FOR_ANY_LIST[seed % Kind::FOR_ANY_LIST.len()], Lots::new(Seed(seed as u64), 0));
        let mut event = entered(kind, if kind == Kind::Match { 2 } else { 4 + lots.below(6) });
        if let (System::Swiss(mut rules), 0) =
            (event.system.clone(), seed / Kind::FOR_ANY_LIST.len() % 2)
        {
            rules.set_method(Method::Lot);
            event = event.apply(&Command::SetSystem(System::Swiss(rules))).unwrap();
        }
        for step in 0..60 {
            let edited = any_command(&event, &mut lots).map(|command| event.apply(&command));
            event = edited.and_then(Result::ok).unwrap_or(event);
            if step % 6 == seed / 12 {
                check(&format!("seed {seed}, step {step}"), &event);
            }
        }
    }
}

#[test]
fn a_round_robin_of_104_rounds_comes_back_even_without_its_outline() {
    let system = System::RoundRobin(RoundRobin { cycles: 8, ..RoundRobin::default() });
    let event = entered(Kind::RoundRobin, 14).apply(&Command::SetSystem(system)).unwrap();
    let begun = play(event.started().unwrap(), 0, Outcome::DRAW);
    let finished = (1..104).fold(begun.clone(), |event, at| play(event, at, Outcome::WHITE_WINS));
    for event in [begun, finished] {
        check("104 rounds", &event);
        for export in [TRF26, TRF16, PGN] {
            let again = opened(&without_outline(&text(export, &event))).event;
            assert_eq!(
                (again.system.kind(), again.rounds.len(), again.stage()),
                (Kind::RoundRobin, 104, event.stage())
            );
        }
    }
}

#[test]
fn results_added_to_the_file_count_and_other_changes_are_told() {
    let event = entered(Kind::Knockout, 4).started().unwrap();
    let played = text(PGN, &event).replace('*', "0-1");
    assert_eq!(opened(&played).event, play(event.clone(), 0, Outcome::BLACK_WINS));

    let stale = Remark::Trf(Warning::StaleOutline);
    assert!(opened(&played.replace("Player 4", "Stranger")).remarks.contains(&stale));
    let event = play(event, 0, Outcome::WHITE_WINS);
    assert!(opened(&(text(TRF26, &event) + "240 H   2    1")).remarks.contains(&stale));
    let bare = opened(&without_outline(&text(TRF16, &event)));
    assert!(matches!(bare.remarks[..], [Remark::Trf(Warning::OtherSystem { .. })]));
}

#[test]
fn a_double_forfeit_has_a_result_that_the_standard_knows() {
    let nobody = Outcome::Forfeit { winner: None };
    let event = play(entered(Kind::RoundRobin, 4).started().unwrap(), 0, nobody);
    let round = text(Export::Pgn(Some(RoundIndex::FIRST)), &event);
    assert!(round.contains("[Result \"*\"]\n[Termination \"double forfeit\"]\n\n*"), "{round}");
    assert_eq!(opened(&round).event.rounds[0].games[0].outcome, nobody);
}

#[test]
fn club_mates_stay_apart_and_the_losses_are_named() {
    let mut event = entered(Kind::Swiss, 8);
    for id in [0, 4].map(|place| event.players[place].id) {
        let own = event.player(id).unwrap().profile.clone();
        let profile = Profile { club: "Rooks".into(), born: Some(2015), ..own };
        event = event.apply(&Command::EditPlayer { id, profile }).unwrap();
    }
    let rules = Swiss { clubs_apart: true, ..desk_of(&event).rules.clone() };
    let event = event.apply(&Command::SetSystem(System::Swiss(rules))).unwrap().started().unwrap();
    check("clubs apart", &event);
    let event = paired(&event);
    let event = event.apply(&Command::Withdraw(event.players[7].id)).unwrap();
    assert!(!text(TRF26, &event).contains("###"));
    assert_eq!(TRF26.losses(&event), [Loss::Clubs]);
    assert_eq!(TRF16.losses(&event), [Loss::Absences, Loss::Clubs, Loss::Tiebreaks]);
    assert_eq!(PGN.losses(&event), [Loss::Particulars]);
    assert_eq!(Export::Saved.losses(&event), []);
}
