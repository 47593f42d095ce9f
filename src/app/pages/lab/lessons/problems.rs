//! Lesson 11: three classical problems.

use std::collections::BTreeSet;

use leptos::prelude::*;
use quadrille::rng::{Lots, Seed};

use super::exercise::Kept;
use super::trail::{Trail, situation};
use super::{Activity, Lesson, Step, Words, sketch};
use crate::app::text;
use crate::app::widgets::{aria, form, keyed};

pub const LESSON: Lesson = Lesson {
    slug: "problems",
    title: Words("Three problems", "Три задачи"),
    summary: Words(
        "Try first, then see the solution.",
        "Сначала попробуйте, потом смотрите решение.",
    ),
    cover: || sketch("M7 8a5 5 0 1 1 7.5 4.3C13 13.2 12 14 12 16M12 20v.5"),
    steps: &[
        Step {
            title: Words("Did they meet?", "Встречались ли они?"),
            story: Words(
                "Two players withdrew from a round robin, one after 10 games and the other after 1. In all, 55 games were played. Did the two play each other?",
                "Из кругового турнира выбыли двое: один после 10 партий, другой после одной. Всего сыграно 55 партий. Играли ли эти двое между собой?",
            ),
            task: Words(
                "Find a tournament with exactly 55 games.",
                "Подберите турнир, в котором ровно 55 партий.",
            ),
            moral: Words(
                "The others played 55 − 10 = 45 games if the two met, and 44 if not. A full round robin has 1, 3, 6, …, 36, 45, 55 games, never 44. So they met, and there were 12 players.",
                "Остальные сыграли 55 − 10 = 45 партий, если эти двое встречались, и 44, если нет. В полном турнире бывает 1, 3, 6, …, 36, 45, 55 партий, но не 44. Значит, они встречались, а участников было 12.",
            ),
            activity: |kept| with_solution(kept, withdrawals(kept)),
        },
        Step {
            title: Words("Twenty games", "Двадцать партий"),
            story: Words(
                "A player trains for 77 days: at least one game a day, and at most 12 a week. Must some run of days hold exactly 20 games?",
                "Шахматист тренируется 77 дней: не меньше партии в день и не больше 12 в неделю. Обязательно ли найдутся дни подряд, за которые сыграно ровно 20 партий?",
            ),
            task: Words(
                "Find such a run in this diary: tap its first day and its last.",
                "Найдите такие дни в этом дневнике: нажмите на первый и на последний.",
            ),
            moral: Words(
                "Always. Take the 77 running totals, and the same plus 20: 154 numbers, none above 132 + 20 = 152. Two must be equal, and they come from different lists. So one total is 20 more than another.",
                "Обязательно. Возьмём 77 нарастающих итогов и их же, увеличенные на 20: 154 числа, не больших 132 + 20 = 152. Два из них равны, и они из разных списков. Значит, один итог больше другого на 20.",
            ),
            activity: |kept| with_solution(kept, diary(kept)),
        },
        Step {
            title: Words("Masters and grandmasters", "Мастера и гроссмейстеры"),
            story: Words(
                "In a round robin of masters (a of them) and grandmasters (b), everyone scored half their points against masters. Then each group took as many points from the other as it shared within itself.",
                "В круговом турнире a мастеров и b гроссмейстеров каждый набрал половину своих очков против мастеров. Тогда каждая группа взяла у другой столько же очков, сколько разыграла внутри себя.",
            ),
            task: Words(
                "So the two colours must be equal. Find three sizes of tournament where they are.",
                "Значит, клеток двух цветов должно быть поровну. Найдите три таких размера турнира.",
            ),
            moral: Words(
                "a(a − 1)/2 + b(b − 1)/2 = ab is the same as a + b = (a − b)². The number of players is a perfect square.",
                "Равенство a(a − 1)/2 + b(b − 1)/2 = ab означает, что a + b = (a − b)². Число участников — полный квадрат.",
            ),
            activity: |kept| with_solution(kept, masters(kept)),
        },
    ],
};

fn with_solution(kept: Kept, Activity { stage, aside, is_done }: Activity) -> Activity {
    let asked = kept.signal(|| false);
    let button = move || {
        let label = if asked.get() { text::hide_solution() } else { text::show_solution() };
        view! { <button type="button" class="quiet" hidden=is_done on:click=move |_| asked.set(!asked.get())>{label}</button> }
    };
    let aside = view! { {aside} <div class="actions">{button}</div> }.into_any();
    Activity { stage, aside, is_done: Signal::derive(move || is_done.get() || asked.get()) }
}

/// Half a crosstable, with a cell for each pair: of the first kind, of the second, or not played.
fn staircase(players: usize, kind: impl Fn(usize, usize) -> Option<bool>) -> AnyView {
    let cell = |(row, column): (usize, usize)| {
        let class = kind(row, column)
            .map_or("unplayed", |is_second| if is_second { "hue-1" } else { "hue-0" });
        let corner = if kind(row, column) == Some(true) { 0.45 } else { 0.1 };
        view! { <rect class=class x=column y=row width="0.9" height="0.9" rx=corner></rect> }
    };
    let cells = (0..players).flat_map(|row| (0..row).map(move |column| (row, column))).map(cell);
    let numbers = (0..players).map(
        |place| view! { <text x={place as f64 + 0.45} y={place as f64 + 0.63}>{place + 1}</text> },
    );
    let side = players.max(10);
    view! { <svg class="staircase" viewBox=format!("0 0 {side} {side}") aria-hidden="true">{cells.collect_view()} {numbers.collect_view()}</svg> }.into_any()
}

fn withdrawals(kept: Kept) -> Activity {
    let trail = Trail::new(kept, || (14_usize, false));
    let counts = move || {
        let (players, have_met) = trail.now();
        [(players - 2) * (players - 3) / 2, 11 - usize::from(have_met)]
    };
    let picture = |(players, have_met): (usize, bool)| {
        let met = usize::from(have_met);
        staircase(players, |row, column| match players - row {
            1 => (if have_met { column == players - 2 } else { column == 0 }).then_some(true),
            2 => (column < 10 - met).then_some(true),
            _ => Some(false),
        })
    };
    let aside = view! {
        <div class="toolbar">
            {form::stepper(text::players(), 12..=16, trail.binding().part(|state| &mut state.0))}
            {form::check(text::the_two_met(), trail.binding().part(|state| &mut state.1))}
        </div>
        {situation(move || text::games_of_leavers(counts()[0], counts()[1]))}
    };
    trail.activity(keyed(move || trail.now(), picture), aside, move || {
        counts().iter().sum::<usize>() == 55
    })
}

/// The games of each day.
fn days(seed: u64) -> Vec<usize> {
    let (mut lots, mut days) = (Lots::new(Seed(seed), 0), vec![1; 77]);
    for week in days.chunks_mut(7) {
        (0..3 + lots.below(3)).for_each(|_| week[lots.below(7)] += 1);
    }
    days
}

fn diary(kept: Kept) -> Activity {
    // The diary's seed, and the one or two days that are chosen.
    let trail = Trail::new(kept, || (0_u64, Vec::<usize>::new()));
    let games = Memo::new(move |_| days(trail.now().0));
    let run = move || {
        let ends = trail.now().1;
        Some(*ends.iter().min()?..=*ends.iter().max()?)
    };
    let total = move || run().map_or(0, |run| games.read()[run].iter().sum::<usize>());
    let day = move |day: usize| {
        let choose = move |_| {
            trail.change(|(_, ends)| {
                *ends = if let [first] = ends[..] { vec![first, day] } else { vec![day] }
            })
        };
        view! {
            <button type="button" class="toggle" aria-label=move || text::day_games(day + 1, games.read()[day]) aria-pressed=move || aria(run().is_some_and(|run| run.contains(&day))) on:click=choose>
                {move || games.read()[day]}
            </button>
        }
    };
    let another = form::button("", text::another_diary(), move || {
        trail.change(|state| *state = (state.0 + 1, Vec::new()))
    });
    let aside =
        view! { {situation(move || text::games_in_run(total()))} <div class="kit">{another}</div> };
    trail.activity(
        view! { <div class="diary">{(0..77).map(day).collect_view()}</div> },
        aside,
        move || total() == 20,
    )
}

fn masters(kept: Kept) -> Activity {
    let trail = Trail::new(kept, || [4_usize, 3]);
    let games = |[a, b]: [usize; 2]| [(a * (a - 1) + b * (b - 1)) / 2, a * b];
    let found = move || {
        BTreeSet::from_iter(
            trail
                .all()
                .into_iter()
                .filter(|&sizes| games(sizes)[0] == games(sizes)[1])
                .map(|[a, b]| a + b),
        )
    };
    let words = move || {
        let ([within, between], sizes) =
            (games(trail.now()), Vec::from_iter(found().iter().map(usize::to_string)));
        text::within_and_between(
            within,
            between,
            if sizes.is_empty() { "–".into() } else { sizes.join(", ") },
        )
    };
    let aside = view! {
        <div class="toolbar">
            {form::stepper(text::masters(), 1..=15, trail.binding().part(|sizes| &mut sizes[0]))}
            {form::stepper(text::grandmasters(), 1..=15, trail.binding().part(|sizes| &mut sizes[1]))}
        </div>
        {situation(words)}
    };
    let picture =
        |[a, b]: [usize; 2]| staircase(a + b, |row, column| Some((row < a) != (column < a)));
    trail.activity(keyed(move || trail.now(), picture), aside, move || found().len() >= 3)
}
