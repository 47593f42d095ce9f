//! Lesson 10: a line in which nobody lost to the next.

use leptos::prelude::*;

use super::exercise::Kept;
use super::queue::Field;
use super::trail::{Trail, situation};
use super::{Activity, Lesson, Step, Words, sketch};
use crate::app::text;
use crate::app::widgets::arrows::Lit;
use crate::app::widgets::{form, keyed};

pub const LESSON: Lesson = Lesson {
    slug: "line-up",
    title: Words("The line-up", "Шеренга"),
    summary: Words(
        "However it went, nobody need stand before their conqueror.",
        "При любых результатах можно встать так, что никто не проиграл следующему.",
    ),
    cover: || {
        sketch(
            "M3 10a2 2 0 1 1 0 4 2 2 0 0 1 0-4zM12 10a2 2 0 1 1 0 4 2 2 0 0 1 0-4zM21 10a2 2 0 1 1 0 4 2 2 0 0 1 0-4zM5 12h5M14 12h5M7 10.5L8.5 12 7 13.5M16 10.5l1.5 1.5-1.5 1.5",
        )
    },
    steps: &[
        Step {
            title: Words("For the photograph", "Для фотографии"),
            story: Words(
                "Six have played a round robin; an arrow goes from winner to loser. Nobody wants to stand just before someone who beat them.",
                "Шестеро сыграли круговой турнир; стрелка ведёт от победителя к проигравшему. Никто не хочет стоять прямо перед тем, кому проиграл.",
            ),
            task: Words(
                "Swap neighbours until every arrow in the line points forward.",
                "Меняйте соседей местами, пока все стрелки в шеренге не будут смотреть вперёд.",
            ),
            moral: Words(
                "It worked, though the results are full of cycles. Will it always?",
                "Получилось, хотя в результатах полно циклов. Всегда ли получится?",
            ),
            activity: by_trial,
        },
        Step {
            title: Words("One at a time", "По одному"),
            story: Words(
                "Start with one player and bring in the others in turn, keeping the line good at every step.",
                "Начнём с одного участника и будем добавлять остальных по очереди, так чтобы шеренга всё время оставалась правильной.",
            ),
            task: Words(
                "Find each newcomer a gap. Is there a rule that cannot fail?",
                "Найдите место каждому новичку. Есть ли правило, которое не подведёт?",
            ),
            moral: Words(
                "Stand before the first player to whom you did not lose, or last if there is none. Whoever is then in front of you beat you. So a line-up always exists, with draws too.",
                "Встаньте перед первым, кому вы не проиграли, а если такого нет — в конец. Тот, кто окажется перед вами, у вас выиграл. Значит, шеренга есть всегда, даже с ничьими.",
            ),
            activity: by_insertion,
        },
    ],
};

const PLAYERS: usize = 6;

fn field() -> Field {
    let arrows = [
        (1, 0),
        (0, 2),
        (3, 0),
        (0, 4),
        (5, 0),
        (2, 1),
        (1, 3),
        (4, 1),
        (1, 5),
        (3, 2),
        (2, 4),
        (2, 5),
        (4, 3),
        (3, 5),
        (5, 4),
    ];
    Field::new(text::pupils(), PLAYERS, &arrows)
}

fn by_trial(kept: Kept) -> Activity {
    let (trail, field) = (Trail::new(kept, || Vec::from_iter(0..PLAYERS)), field());
    let stage = (field.picture(move || Lit::Path(trail.now())), field.reorder(trail));
    let faults = Memo::new(move |_| {
        trail.now().windows(2).filter(|pair| field.graph.beat(pair[1], pair[0])).count()
    });
    trail.activity(stage, situation(move || text::arrows_backward(faults.get())), move || {
        faults.get() == 0
    })
}

fn by_insertion(kept: Kept) -> Activity {
    let (trail, field) = (Trail::new(kept, || vec![0]), StoredValue::new(field()));
    // Why the last gap was refused, and for which line.
    let refusal = RwSignal::new(None::<(Vec<usize>, String)>);
    let insert = move |place: usize| {
        let (Field { names, graph }, mut line) = (field.get_value(), trail.now());
        line.insert(place, line.len());
        match line.windows(2).find(|pair| graph.beat(pair[1], pair[0])) {
            Some(pair) => {
                refusal.set(Some((trail.now(), text::but_lost(names[pair[0]], names[pair[1]]))))
            }
            None => trail.change(|old| *old = line),
        }
    };
    let queue = move |line: Vec<usize>| {
        let field = field.get_value();
        let gap = |place: usize| {
            let link = place
                .checked_sub(1)
                .zip(line.get(place))
                .map(|(front, &back)| field.link(line[front], back));
            let button = (line.len() < PLAYERS)
                .then(|| form::button("", text::here(), move || insert(place)));
            view! { <span class="gap">{link} {button}</span> {line.get(place).map(|&player| view! { <b>{field.names[player]}</b> })} }
        };
        view! { <div class="queue">{(0..=line.len()).map(gap).collect_view()}</div> }.into_any()
    };
    let words = move || {
        let (line, names) = (trail.now(), field.get_value().names);
        let refused = refusal.get().filter(|(of, _)| *of == line).map(|(_, why)| why + " ");
        names.get(line.len()).map_or_else(
            || text::arrows_backward(0),
            |name| refused.unwrap_or_default() + &text::next_comes(name),
        )
    };
    let lit = move || {
        Some(trail.now())
            .filter(|line| line.len() == PLAYERS)
            .map_or(Lit::Player(trail.now().len()), Lit::Path)
    };
    let stage = (field.get_value().picture(lit), keyed(move || trail.now(), queue));
    trail.activity(stage, situation(words), move || trail.now().len() == PLAYERS)
}
