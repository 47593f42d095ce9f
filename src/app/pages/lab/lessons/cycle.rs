//! Lesson 8: strength need not be transitive.

use std::collections::BTreeSet;

use leptos::prelude::*;
use quadrille::model::PlayerId;
use quadrille::tournament::Tournament;
use quadrille::tournament::systems::Knockout;
use quadrille::tournament::systems::cup::Tie;

use super::exercise::Kept;
use super::queue::Field;
use super::trail::{Trail, situation};
use super::{Activity, Lesson, Step, Words, cups, sketch};
use crate::app::text::{self, lang};
use crate::app::widgets::arrows::Lit;
use crate::app::widgets::bracket::{self, Buttons};
use crate::app::widgets::form;

pub const LESSON: Lesson = Lesson {
    slug: "cycle",
    title: Words("Three in a cycle", "Трое по кругу"),
    summary: Words(
        "Arrange the draw, and you choose the winner.",
        "Кто составляет сетку, тот выбирает победителя.",
    ),
    cover: || {
        sketch(
            "M13.5 5l8 13.5M18 17.5l3.5 1 .7-3.5M20 21H4M6.5 18.5L4 21l2.5 2.5M2.5 18.5l8-13.5M7 6l3.5-1 .8 3.5",
        )
    },
    steps: &[
        Step {
            title: Words("Who is the strongest?", "Кто сильнейший?"),
            story: Words(
                "Around 1900 Lasker beat Chigorin, Chigorin beat Pillsbury, and Pillsbury had the better of Lasker. An arrow goes from winner to loser.",
                "На рубеже XIX и XX веков Ласкер обыгрывал Чигорина, Чигорин — Пильсбери, а Пильсбери брал верх над Ласкером. Стрелка ведёт от победителя к проигравшему.",
            ),
            task: Words(
                "Rank them so that nobody lost to anyone ranked lower. Try at least three orders.",
                "Расставьте их так, чтобы никто не проиграл стоящему ниже. Попробуйте хотя бы три порядка.",
            ),
            moral: Words(
                "Whoever comes first has lost to somebody. “Stronger than” is not like “taller than”: it can go round in a circle.",
                "Кого ни поставь первым, он кому-то проиграл. «Сильнее» — не то же, что «выше ростом»: это отношение может замкнуться в круг.",
            ),
            activity: rank,
        },
        Step {
            title: Words("Choose the winner", "Выберите победителя"),
            story: Words(
                "The three play a cup, and each game goes as the arrows say. One must sit out the first round, and you make the draw.",
                "Эти трое играют кубок, и каждая партия кончается так, как показывают стрелки. Один пропускает первый круг, а сетку составляете вы.",
            ),
            task: Words(
                "Make each of the three win the cup.",
                "Сделайте обладателем кубка каждого из троих.",
            ),
            moral: Words(
                "Whoever sits out wins: the one player who could beat him is put out by the one he beats. A cup's Insight tab measures how much a real draw matters.",
                "Побеждает тот, кто отдыхал: единственного опасного соперника выбивает тот, кого он сам обыгрывает. Роль настоящей жеребьёвки показывает вкладка «Анализ» любого кубка.",
            ),
            activity: draw,
        },
    ],
};

fn masters() -> Field {
    Field::new(text::three_masters(), 3, &[(0, 1), (1, 2), (2, 0)])
}

fn rank(kept: Kept) -> Activity {
    let (trail, field) = (Trail::new(kept, || vec![0, 1, 2]), masters());
    let stage = (field.picture(|| Lit::All), field.reorder(trail));
    let upsets = move || {
        let line = trail.now();
        let place = |player| line.iter().position(|&other| other == player);
        let upsets = field.graph.arrows().filter(|&(winner, loser)| place(winner) > place(loser));
        Vec::from_iter(
            upsets.map(|(winner, loser)| text::but_lost(field.names[loser], field.names[winner])),
        )
        .join(" ")
    };
    trail.activity(stage, situation(upsets), move || BTreeSet::from_iter(trail.all()).len() >= 3)
}

fn draw(kept: Kept) -> Activity {
    let (trail, field) = (Trail::new(kept, || 0_usize), StoredValue::new(masters()));
    // The first seed sits out, and ids follow the seeds.
    let played = move |resting: usize| {
        let Field { names, graph } = field.get_value();
        let master = |id: PlayerId| (resting + id.0 as usize - 1) % 3;
        let winner = |tie: &Tie| {
            tie.players().find(|&a| tie.players().any(|b| graph.beat(master(a), master(b))))
        };
        let start = cups::cup((0..3).map(|seed| names[(resting + seed) % 3]), Knockout::default());
        (0..2).fold(start, |event, place| cups::decided(&event, place, winner).unwrap_or(event))
    };
    let winners = move || {
        let winner = |event: Tournament| Some(event.name_of(event.cup()?.champion()?).to_owned());
        BTreeSet::from_iter(trail.all().into_iter().map(played).filter_map(winner))
    };
    let choices = field.get_value().names.into_iter().map(String::from).enumerate().collect();
    let stage = (
        field.get_value().picture(|| Lit::All),
        bracket::view(Memo::new(move |_| played(trail.now())), Buttons::None),
    );
    let aside = (
        form::choice(text::sits_out(), choices, trail.binding()),
        situation(move || text::cup_winners(&lang().list(winners()))),
    );
    trail.activity(stage, aside, move || winners().len() == 3)
}
