//! Lesson 1: a schedule is a Latin square.

use leptos::prelude::*;
use quadrille::lab::{Board, Symbols, View, picture};
use quadrille::latin::{Grid, Square, shading};

use super::super::bench::{Bench, Setup, Tool};
use super::exercise::Exercise;
use super::{Lesson, Step, Words, thumbnail};
use crate::app::text;
use crate::app::widgets::keyed;

pub const LESSON: Lesson = Lesson {
    slug: "four-play-four",
    title: Words("Four play four", "Четверо на четверых"),
    summary: Words("A schedule is a Latin square.", "Расписание — это латинский квадрат."),
    cover: || thumbnail(&Board::new(Square::cyclic(4))),
    steps: &[
        Step {
            title: Words("Everyone meets everyone", "Каждый играет с каждым"),
            story: Words(
                "Two teams of four. Everyone is to play everyone in the other team, and nobody can play two games at once. Each cell is one game.",
                "Две команды по четыре человека. Каждый должен сыграть с каждым из другой команды, и никто не может играть две партии сразу. Клетка — это партия.",
            ),
            task: Words(
                "Write a round, from 1 to 4, in every cell. Tap a cell, then a number.",
                "Впишите в каждую клетку номер тура от 1 до 4: выберите клетку, затем число.",
            ),
            moral: Words(
                "Every round stands once in each row and once in each column. Such a table is called a Latin square.",
                "Каждый тур стоит по одному разу в каждой строке и каждом столбце. Такую таблицу называют латинским квадратом.",
            ),
            activity: |kept| {
                Exercise::new(
                    kept,
                    Board::new(Grid::empty(4)),
                    Setup { named: true, ..Setup::FIRST },
                    &[Tool::Hint],
                )
                .with(rounds)
                .until(|board| board.square.is_latin())
            },
        },
        Step {
            title: Words("A rule for any size", "Правило для любого размера"),
            story: Words(
                "Trial and error will not do for twenty a side. Look at how the second row comes from the first.",
                "Для команд по двадцать человек подбор не годится. Посмотрите, как вторая строка получена из первой.",
            ),
            task: Words(
                "Go on in the same way to the last row. Then try another order.",
                "Продолжите так же до последней строки. Затем попробуйте другой порядок.",
            ),
            moral: Words(
                "This is the cyclic square. Its round is row + column − 1, less the order if that is too much: addition on a clock face. It works for every order.",
                "Это циклический квадрат. Тур равен «строка + столбец − 1»; если вышло слишком много, вычтите порядок, как на циферблате. Правило работает всегда.",
            ),
            activity: |kept| {
                Exercise::new(kept, two_rows(5), Setup::FIRST, &[Tool::ShiftRow])
                    .in_orders(3..=12, |bench, order| bench.edit(|board| *board = two_rows(order)))
                    .until(|board| board.square == *Square::cyclic(board.order()))
            },
        },
        Step {
            title: Words("Swap, and it stays Latin", "Переставьте — он останется латинским"),
            story: Words(
                "Ana would like to play Eva last, and Ben would like to play her first. There is no need to start again.",
                "Аня хочет сыграть с Дашей в последнем туре, а Боря — в первом. Начинать заново не придётся.",
            ),
            task: Words(
                "Drag rows or columns by their names until both have their wish.",
                "Перетаскивайте строки или столбцы за имена, пока оба желания не сбудутся.",
            ),
            moral: Words(
                "No swap can make a clash, because every row and column keeps the symbols it had. One Latin square gives many others.",
                "Перестановка не создаёт повторов: в каждой строке и столбце остаются те же символы. Из одного квадрата получается много других.",
            ),
            activity: |kept| {
                Exercise::new(
                    kept,
                    Board::new(Square::cyclic(4)),
                    Setup { named: true, ..Setup::SWAPS },
                    &[],
                )
                .with(rounds)
                .until(|board| {
                    [(0, 0), (1, 0)].map(|spot| board.square.get(spot)) == [Some(3), Some(0)]
                })
            },
        },
        Step {
            title: Words("Play it", "Сыграйте"),
            story: Words(
                "One thing is missing: who has White? In a light cell it is the row's player, and in a dark cell the column's. Lesson 5 shows how to share the colours out.",
                "Не хватает одного: кто играет белыми? В светлой клетке — игрок строки, в тёмной — игрок столбца. Как делить цвета поровну, покажет урок 5.",
            ),
            task: Words(
                "Run this square as a match, with your own names.",
                "Проведите по этому квадрату матч со своими именами.",
            ),
            moral: Words(
                "Chess players call this the Scheveningen system, after the Dutch resort where it was used in 1923.",
                "Шахматисты называют это схевенингенской системой — по голландскому курорту, где её применили в 1923 году.",
            ),
            activity: |kept| {
                let own = kept.at_step(0).board().and_then(|board| Square::new(board.square));
                let square = own.unwrap_or_else(|| Square::cyclic(4));
                let dark = shading::fair(&square).ok().flatten().unwrap_or_default();
                let start = Board { dark, ..Board::new(square) }.seen(View::Shaded);
                let exercise = Exercise::new(
                    kept,
                    start.clone(),
                    Setup { named: true, ..Setup::FIXED },
                    &[Tool::Run],
                );
                if exercise.bench.board.read().square != start.square {
                    exercise.bench.revise(|history| history.start_from(start));
                }
                exercise.until_used(Tool::Run)
            },
        },
    ],
};

fn two_rows(order: usize) -> Board {
    let cyclic = Square::cyclic(order);
    Board::new(Grid::from_fn(order, |spot| cyclic.get(spot).filter(|_| spot.0 < 2)))
}

/// The same schedule as the players would read it.
fn rounds(bench: Bench) -> AnyView {
    let list = |square: Grid| {
        let [rows, columns] = [text::row_players(), text::column_players()]
            .map(|names| Vec::from_iter(names.split(' ')));
        let round = |round| {
            let games = square.entries().filter(|entry| entry[2] == round);
            let games = games.map(|[row, column, _]| view! { <span>{format!("{}–{} ", rows[row], columns[column])}</span> });
            view! { <li><span inner_html=picture::swatch(Symbols::Digits, round)></span>{games.collect_view()}</li> }
        };
        view! { <ol class="fixtures" aria-label=text::rounds()>{(0..square.order()).map(round).collect_view()}</ol> }.into_any()
    };
    keyed(move || bench.board.read().square.clone(), list)
}
