//! The games of a cup.

use std::collections::BTreeSet;

use leptos::prelude::*;
use quadrille::model::{Colour, Outcome, PlayerId, Profile};
use quadrille::rng::Seed;
use quadrille::tournament::systems::cup::{Districts, Extra, Tie};
use quadrille::tournament::systems::{Knockout, Numbering, System};
use quadrille::tournament::{Command, Stage, Tournament};
use serde::{Deserialize, Serialize};

use super::kept::Kept;
use super::toggle::toggle;
use super::trail::{Trail, situation};
use super::{About, Activity, Lesson, Notes, Step, sketch};
use crate::app::pages::lab::lessons::text;
use crate::app::widgets::bracket::{self, Buttons};
use crate::app::widgets::form::{self, Binding};

pub const LESSON: Lesson = Lesson {
    slug: "cups",
    title: text::lesson_cups_title,
    summary: text::lesson_cups_summary,
    cover: || sketch("M2 3h7v5H2M9 5.5h7v13H9M2 16h7v5H2M16 12h6"),
    about: About { from_age: 9, minutes: 25, topic: text::lesson_cups_topic },
    notes: Notes {
        questions: text::lesson_cups_questions,
        mistakes: text::lesson_cups_mistakes,
        support: text::lesson_cups_support,
        extension: text::lesson_cups_extension,
        solution: text::lesson_cups_solution,
    },
    steps: &[
        Step {
            title: text::lesson_cups_play_title,
            story: text::lesson_cups_play_story,
            task: text::lesson_cups_play_task,
            moral: text::lesson_cups_play_moral,
            activity: play,
        },
        Step {
            title: text::lesson_cups_districts_title,
            story: text::lesson_cups_districts_story,
            task: text::lesson_cups_districts_task,
            moral: text::lesson_cups_districts_moral,
            activity: districts,
        },
        Step {
            title: text::lesson_cups_second_best_title,
            story: text::lesson_cups_second_best_story,
            task: text::lesson_cups_second_best_task,
            moral: text::lesson_cups_second_best_moral,
            activity: candidates,
        },
        Step {
            title: text::lesson_cups_play_off_title,
            story: text::lesson_cups_play_off_story,
            task: text::lesson_cups_play_off_task,
            moral: text::lesson_cups_play_off_moral,
            activity: play_off,
        },
    ],
};

const MOST_PUPILS: usize = 16;
/// The players' strengths in the order of their ids. The strongest two meet in round 1.
const STRENGTHS: [usize; 8] = [4, 6, 8, 3, 5, 7, 1, 2];

pub fn cup<'a>(names: impl Iterator<Item = &'a str>, rules: Knockout) -> Tournament {
    let system = System::Knockout(Knockout { numbering: Numbering::Hand, ..rules });
    let entered =
        Tournament::with_entries(Seed(0), system, vec![names.map(Profile::named).collect()]);
    entered.and_then(|event| event.started()).expect("a lesson's cup has a sound field")
}

fn of_pupils(players: usize, rules: Knockout) -> Tournament {
    cup(text::pupils().into_iter().take(players), rules)
}

/// The event after the tie at `index` is won by whom `winner` picks.
pub fn decided(
    event: &Tournament,
    index: usize,
    winner: impl Fn(&Tie) -> Option<PlayerId>,
) -> Option<Tournament> {
    let cup = bracket::cup(event)?;
    let tie = cup.ties.get(index)?;
    let (round, board) = *cup.addresses(tie).first()?;
    let colour: Colour = tie.games.first()?.colour_of(winner(tie)?)?;
    event
        .apply(&Command::SetOutcome { round, board, outcome: Outcome::WHITE_WINS.seen_by(colour) })
        .ok()
}

fn stronger(tie: &Tie) -> Option<PlayerId> {
    tie.players().max_by_key(|player| STRENGTHS[player.0 as usize - 1])
}

fn played_out(extra: Extra) -> Tournament {
    let start = of_pupils(STRENGTHS.len(), Knockout { extra, ..Knockout::default() });
    (0..STRENGTHS.len() - 1)
        .fold(start, |event, index| decided(&event, index, stronger).unwrap_or(event))
}

fn games_played(event: &Tournament) -> usize {
    event.rounds.iter().flat_map(|round| &round.games).filter(|game| !game.is_pending()).count()
}

/// A cup as a lesson keeps it: by what has been pressed. The event itself would bring the reader of
/// saved files into the download of every lesson.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
struct Presses {
    players: usize,
    /// Each tie that was pressed, with its winner.
    winners: Vec<(usize, u32)>,
}

fn replayed(trail: Trail<Presses>, start: fn(usize) -> Tournament) -> Memo<Tournament> {
    Memo::new(move |_| {
        let Presses { players, winners } = trail.now();
        winners.into_iter().fold(start(players.clamp(2, MOST_PUPILS)), |event, (index, winner)| {
            decided(&event, index, |_| Some(PlayerId(winner))).unwrap_or(event)
        })
    })
}

/// A bracket in which a press decides a tie. `winner` is told the side, if one was pressed.
fn playable(
    trail: Trail<Presses>,
    event: Memo<Tournament>,
    buttons: Buttons,
    winner: fn(&Tie, Option<usize>) -> Option<PlayerId>,
) -> AnyView {
    let press = move |click: web_sys::MouseEvent| {
        let ((index, side), event) = (bracket::target(&click)?, event.get_untracked());
        let winner = winner(bracket::cup(&event)?.ties.get(index)?, side)?;
        decided(&event, index, |_| Some(winner)).filter(|next| *next != event)?;
        trail.change(|presses| presses.winners.push((index, winner.0)));
        Some(())
    };
    view! { <div on:click=move |click| _ = press(click)>{bracket::view(event, buttons)}</div> }
        .into_any()
}

/// Controls that change a bracket's height stand above it, where it cannot push them about.
fn sized_by(controls: AnyView, bracket: AnyView) -> AnyView {
    view! { <div class="stack"><div class="toolbar">{controls}</div> {bracket}</div> }.into_any()
}

fn play(kept: Kept) -> Activity {
    let trail = Trail::new(kept, || Presses { players: 7, winners: Vec::new() });
    let event = replayed(trail, |players| of_pupils(players, Knockout::default()));
    let players = Binding::new(
        move || trail.now().players,
        move |players| trail.change(|presses| *presses = Presses { players, winners: Vec::new() }),
    );
    let counts = move || {
        let event = event.get();
        let out =
            bracket::cup(&event).map_or(0, |cup| cup.ties.iter().filter_map(Tie::loser).count());
        text::games_and_losers(games_played(&event), out)
    };
    let stage = sized_by(
        form::stepper(text::players(), 2..=MOST_PUPILS, players),
        playable(trail, event, Buttons::Players, |tie, side| tie.seats[side?].player()),
    );
    trail.activity(stage, situation(counts), move || event.read().stage() == Stage::Finished)
}

fn districts(kept: Kept) -> Activity {
    let trail = Trail::new(kept, || [4_usize, 4]);
    let sizes = move || {
        let [first, second] = trail.now();
        [first, second, 11 - first - second]
    };
    let event = Memo::new(move |_| {
        of_pupils(
            11,
            Knockout { districts: Districts::Sizes(sizes().into()), ..Knockout::default() },
        )
    });
    let total = move || {
        let [a, b, c] = sizes().map(|size| size - 1);
        text::games_in_all(
            &format!("{a} + {b} + {c} + 2"),
            bracket::cup(&event.read()).map_or(0, |cup| cup.ties.len()),
        )
    };
    let steppers = [text::first_district(), text::second_district()].into_iter().enumerate();
    let steppers = steppers.map(|(index, name)| {
        form::stepper(name, 1..=5, trail.binding().part(move |sizes| &mut sizes[index]))
    });
    let stage = sized_by(steppers.collect_view().into_any(), bracket::view(event, Buttons::None));
    trail.activity(stage, situation(total), move || BTreeSet::from_iter(trail.all()).len() > 3)
}

fn candidates(kept: Kept) -> Activity {
    let (trail, event) = (Trail::new(kept, BTreeSet::<PlayerId>::new), played_out(Extra::None));
    let ties = bracket::cup(&event).map(|cup| cup.ties).unwrap_or_default();
    let champion = ties.last().and_then(Tie::winner);
    let beaten = BTreeSet::from_iter(
        ties.iter().filter(|tie| tie.winner() == champion).filter_map(Tie::loser),
    );
    let button = |id: PlayerId| {
        let mark = move || trail.change(|marked| _ = marked.remove(&id) || marked.insert(id));
        toggle(event.name_of(id).to_owned().into_any(), move || trail.now().contains(&id), mark)
    };
    let buttons = event
        .players
        .iter()
        .filter(|player| Some(player.id) != champion)
        .map(|player| button(player.id))
        .collect_view();
    let (names, wanted) = (event.clone(), beaten.clone());
    let remark = move || {
        let marked = trail.now();
        let ruled_out = ties.iter().find(|tie| {
            tie.winner() != champion && tie.loser().is_some_and(|loser| marked.contains(&loser))
        });
        match ruled_out.and_then(|tie| tie.loser().zip(tie.winner())) {
            Some((loser, winner)) => {
                text::two_are_stronger(names.name_of(loser), names.name_of(winner))
            }
            None => text::candidates_left(wanted.difference(&marked).count()),
        }
    };
    let aside = view! { <div class="kit">{buttons}</div> {situation(remark)} };
    trail.activity(
        bracket::view(Memo::new(move |_| event.clone()), Buttons::None),
        aside,
        move || trail.now() == beaten,
    )
}

fn play_off(kept: Kept) -> Activity {
    let trail = Trail::new(kept, Presses::default);
    let event = replayed(trail, |_| played_out(Extra::SecondPlace));
    let aside = situation(move || text::games_so_far(games_played(&event.read())));
    trail.activity(
        playable(trail, event, Buttons::Ties, |tie, _| stronger(tie)),
        aside,
        move || event.read().stage() == Stage::Finished,
    )
}
