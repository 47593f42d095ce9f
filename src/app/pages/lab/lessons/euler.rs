//! Lesson 4: the 36 officers.

use quadrille::lab::{Board, View};

use super::super::bench::{Bench, Setup, Tool};
use super::census::{self, Question};
use super::exercise::Exercise;
use super::{Lesson, Step, Words, board, pair, thumbnail};

/// It has eight transversals, four of them disjoint.
const RANKS: &str = "123456-256143-341562-435621-562314-614235";

pub const LESSON: Lesson = Lesson {
    slug: "euler",
    title: Words("Euler's 36 officers", "36 офицеров Эйлера"),
    summary: Words(
        "A parade that cannot be, and a guess that was wrong.",
        "Невозможный парад и ошибочная догадка.",
    ),
    cover: || thumbnail(&pair(10)),
    steps: &[
        Step {
            title: Words("Try it", "Попробуйте"),
            story: Words(
                "In 1782 Euler asked for six ranks and six regiments, each once in every row and column. Four regiments are in place.",
                "В 1782 году Эйлер предложил расставить шесть званий и шесть полков по одному разу в каждой строке и столбце. Четыре полка уже стоят.",
            ),
            task: Words(
                "Place regiments E and F. How near to 36 different officers can you come?",
                "Расставьте полки E и F. Сколько разных офицеров из 36 у вас получится?",
            ),
            moral: Words(
                "34 is as near as anyone can come: two officers are missing, and two others come twice.",
                "Больше 34 не получится ни у кого: двух офицеров нет, а двое других стоят дважды.",
            ),
            activity: |kept| {
                let start = board(
                    RANKS,
                    "second=102034-401023-013402-340210-230140-024301&view=together&look=pieces",
                );
                Exercise::new(kept, start, Setup::SECOND, &[])
                    .until(|board| board.second.is_latin() && board.overlay().distinct() >= 34)
            },
        },
        Step {
            title: Words("Let the computer search", "Пусть ищет компьютер"),
            story: Words(
                "Perhaps the first four regiments were badly placed. A mate needs six transversals that share no cell, and the computer can try them all.",
                "Может быть, первые четыре полка стояли неудачно? Для ортогонального квадрата нужны шесть непересекающихся трансверсалей, и компьютер может перебрать их все.",
            ),
            task: Words(
                "Search for a mate. Then draw other squares, and search again.",
                "Поищите ортогональный квадрат. Затем возьмите другие квадраты и поищите снова.",
            ),
            moral: Words(
                "It fails every time. But that is no proof: there are 812,851,200 squares of order 6.",
                "Каждый раз неудача. Но это не доказательство: квадратов порядка 6 — 812 851 200.",
            ),
            activity: |kept| {
                Exercise::new(
                    kept,
                    board(RANKS, "look=pieces"),
                    Setup::FIXED,
                    &[Tool::Mate, Tool::Transversal, Tool::Random],
                )
                .until_used(Tool::Mate)
            },
        },
        Step {
            title: Words("All of them at once", "Все сразу"),
            story: Words(
                "Swapping rows, columns or symbols cannot give a square a mate. So it is enough to sort the squares into classes, and to try one of each.",
                "От перестановки строк, столбцов или символов ортогональный квадрат не появится. Значит, достаточно разбить квадраты на классы и проверить по одному из каждого.",
            ),
            task: Words(
                "Sort all the squares of order 6, and search each class for a mate.",
                "Разбейте все квадраты порядка 6 на классы и в каждом поищите ортогональный.",
            ),
            moral: Words(
                "The 36 officers cannot be drawn up. Gaston Tarry proved it in 1900, by going through the cases by hand.",
                "Расставить 36 офицеров нельзя. Гастон Тарри доказал это в 1900 году, перебрав случаи вручную.",
            ),
            activity: |kept| census::activity(kept, Question::Mate),
        },
        Step {
            title: Words("Euler was wrong about 10", "С десяткой Эйлер ошибся"),
            story: Words(
                "Orders 2 and 6 fail, so Euler guessed that 10, 14, 18 and so on fail too. The guess stood for 177 years.",
                "Порядки 2 и 6 невозможны, и Эйлер предположил, что невозможны также 10, 14, 18 и так далее. Догадка продержалась 177 лет.",
            ),
            task: Words(
                "Slide these two together. Then try orders 14 and 18.",
                "Совместите эти два квадрата. Затем попробуйте порядки 14 и 18.",
            ),
            moral: Words(
                "Parker found a pair of order 10 in 1959. By 1960 he, Bose and Shrikhande had shown that only 2 and 6 are impossible.",
                "Пару порядка 10 нашёл Паркер в 1959 году. К 1960 году он, Боуз и Шрикханде доказали, что невозможны только 2 и 6.",
            ),
            activity: |kept| {
                Exercise::new(kept, pair(10).seen(View::Apart), Setup::FIXED, &[Tool::Slide])
                    .in_orders(2..=30, Bench::show_pair)
                    .until(|board: &Board| board.view == View::Together)
            },
        },
    ],
};
