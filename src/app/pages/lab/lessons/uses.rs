//! Lesson 6: codes and magic squares.

use leptos::prelude::*;
use quadrille::lab::picture::{Face, Picture};
use quadrille::lab::{Board, Layer, View};
use quadrille::latin::magic::{self, Sums};
use quadrille::latin::{Axis, Grid};

use super::super::bench::{Bench, Setup};
use super::super::still;
use super::exercise::Exercise;
use super::{Lesson, Step, Words, code, thumbnail};
use crate::app::widgets::keyed;

pub const LESSON: Lesson = Lesson {
    slug: "uses",
    title: Words("What they are good for", "Зачем они нужны"),
    summary: Words(
        "A code that mends itself, and a magic chessboard.",
        "Код, который сам себя чинит, и магическая доска.",
    ),
    cover: || thumbnail(&diagonal(4).seen(View::Magic)),
    steps: &[
        Step {
            title: Words("One square finds an error", "Один квадрат находит ошибку"),
            story: Words(
                "Give every letter a cell of an 8×8 Latin square. To send a letter, send its row, its column and the symbol that stands there.",
                "Отведём каждой букве клетку латинского квадрата 8×8. Чтобы передать букву, передадим её строку, столбец и символ в этой клетке.",
            ),
            task: Words(
                "Play the noise on the line: tap any digit to spoil it.",
                "Станьте помехой на линии: коснитесь любой цифры, чтобы испортить её.",
            ),
            moral: Words(
                "Any two of the digits decide the third, so one wrong digit is always noticed. But the receiver cannot tell which it is.",
                "Любые две цифры определяют третью, поэтому одна ошибка всегда заметна. Но какая из цифр неверна, получатель не знает.",
            ),
            activity: |kept| code::activity(kept, 1),
        },
        Step {
            title: Words("Two squares mend it", "Два квадрата её исправляют"),
            story: Words(
                "Now send a fourth sign, from an orthogonal mate. Any two of the four decide the cell.",
                "Теперь добавим четвёртый знак — из ортогонального квадрата. Любые два знака из четырёх определяют клетку.",
            ),
            task: Words(
                "Spoil one sign of a letter. Then try two.",
                "Испортите один знак в букве. Потом попробуйте два.",
            ),
            moral: Words(
                "Three true signs outvote one false one; two false ones are too many. QR codes survive scratches by a larger code of this family.",
                "Три верных знака перевешивают один неверный; два неверных — уже слишком много. QR-коды выдерживают царапины благодаря коду того же семейства.",
            ),
            activity: |kept| code::activity(kept, 2),
        },
        Step {
            title: Words("A magic square", "Магический квадрат"),
            story: Words(
                "Let the number choose a group of four (1–4, 5–8, 9–12, 13–16) and the letter the place in it. So 1A is 1, 2A is 5 and 4D is 16.",
                "Пусть число выбирает четвёрку (1–4, 5–8, 9–12, 13–16), а буква — место в ней. Тогда 1A — это 1, 2A — 5, а 4D — 16.",
            ),
            task: Words(
                "Finish the mate, and watch the sums.",
                "Закончите второй квадрат и следите за суммами.",
            ),
            moral: Words(
                "Different pairs give different numbers. Every line has each group once and each place once, so all have the same sum.",
                "Разные пары дают разные числа. В каждой линии по разу встречаются все четвёрки и все места, поэтому суммы равны.",
            ),
            activity: |kept| {
                let full = diagonal(4);
                let second = Grid::from_fn(4, |spot| full.second.get(spot).filter(|_| spot.0 < 2));
                Exercise::new(kept, Board { second, ..full }, Setup::SECOND, &[])
                    .with(sums)
                    .until(is_magic)
            },
        },
        Step {
            title: Words("260 on the chessboard", "260 на шахматной доске"),
            story: Words(
                "A pair of order 8 numbers the chessboard from 1 to 64. Rows and columns come right by themselves; the diagonals depend on the order of the rows.",
                "Пара порядка 8 нумерует шахматную доску от 1 до 64. Строки и столбцы сходятся сами, а диагонали зависят от порядка строк.",
            ),
            task: Words(
                "Two neighbouring rows have changed places. Drag them back.",
                "Две соседние строки поменялись местами. Верните их обратно.",
            ),
            moral: Words(
                "Both squares now have every symbol on each diagonal too, or symbols with the same sum. And 260 is an eighth of 1 + 2 + … + 64.",
                "Теперь и на диагоналях у обоих квадратов стоят все символы — или символы с той же суммой. А 260 — это восьмая часть суммы 1 + 2 + … + 64.",
            ),
            activity: |kept| {
                let mut start = diagonal(8).seen(View::Magic);
                start.swap(Axis::Row, Layer::First, [1, 2]);
                Exercise::new(kept, start, Setup::SWAPS, &[]).until(is_magic)
            },
        },
    ],
};

fn diagonal(order: usize) -> Board {
    Board::pair(magic::diagonal_pair(order).expect("the order is a power of 2"))
}

fn is_magic(board: &Board) -> bool {
    board.is_graeco_latin() && Sums::of([&board.square, &board.second]).are_magic()
}

fn sums(bench: Bench) -> AnyView {
    let picture = |board: Board| {
        let board = board.seen(View::Magic);
        let picture = Picture {
            headings: Some(&[Vec::new(), Vec::new()]),
            ..Picture::new(&board, Face::Magic)
        };
        view! { <div class="inset">{still(picture)}</div> }.into_any()
    };
    keyed(move || bench.board.get(), picture)
}
