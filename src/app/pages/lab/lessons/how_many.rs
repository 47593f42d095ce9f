//! Lesson 2: counting squares.

use quadrille::lab::Board;
use quadrille::latin::Grid;

use super::super::bench::{Setup, Tool};
use super::exercise::Exercise;
use super::{Lesson, Step, Words, board, counting, thumbnail};

pub const LESSON: Lesson = Lesson {
    slug: "how-many",
    title: Words("How many are there?", "Сколько их?"),
    summary: Words("Guess, then count.", "Угадайте, а потом сосчитайте."),
    cover: || thumbnail(&board("12345-20000-30000-40000-50000", "look=colours")),
    steps: &[
        Step {
            title: Words("Collect order 3", "Соберите все квадраты порядка 3"),
            story: Words(
                "There is one Latin square of order 1, and there are two of order 2. Each new one of order 3 that you make goes on the shelf.",
                "Латинский квадрат порядка 1 — один, порядка 2 — два. Каждый новый квадрат порядка 3 попадёт на полку.",
            ),
            task: Words(
                "Fill the square. Then drag its rows and columns to find all the others.",
                "Заполните квадрат. Затем переставляйте строки и столбцы, пока не найдёте все остальные.",
            ),
            moral: Words(
                "Twelve: 6 orders for the first row, then 2 ways to write the second, and the third is forced.",
                "Двенадцать: первую строку можно записать 6 способами, вторую — двумя, а третья получается сама.",
            ),
            activity: |kept| {
                let exercise =
                    Exercise::new(kept, Board::new(Grid::empty(3)), Setup::FREE, &[Tool::Hint]);
                counting::collection(kept, exercise, false)
            },
        },
        Step {
            title: Words("Reduced squares", "Приведённые квадраты"),
            story: Words(
                "Order 4 has too many for a shelf. So look only at reduced squares: those whose first row and first column are in order.",
                "Квадраты порядка 4 на полке не поместятся. Поэтому возьмём только приведённые: у них первая строка и первый столбец идут по порядку.",
            ),
            task: Words(
                "Finish this square in every possible way. Reset after each.",
                "Закончите этот квадрат всеми способами. После каждого нажимайте «Сначала».",
            ),
            moral: Words(
                "There are four. With a 3 or a 4 in row 2, column 2 the rest is forced; a 1 there leaves two ways.",
                "Их четыре. Если в строке 2, столбце 2 стоит 3 или 4, остальное вынуждено; единица оставляет два способа.",
            ),
            activity: |kept| {
                let exercise = Exercise::new(
                    kept,
                    board("1234-2000-3000-4000", ""),
                    Setup::FIRST,
                    &[Tool::Hint],
                );
                counting::collection(kept, exercise, true)
            },
        },
        Step {
            title: Words("Every square sorts into one", "Любой квадрат можно привести"),
            story: Words(
                "The reduced squares are enough, because any square can be sorted into one.",
                "Приведённых квадратов достаточно: к одному из них сводится любой.",
            ),
            task: Words(
                "Drag the columns until the first row reads 1 2 3 4. Then sort the three rows below it.",
                "Переставьте столбцы так, чтобы в первой строке стало 1 2 3 4. Затем упорядочьте три строки под ней.",
            ),
            moral: Words(
                "Now go backwards: n! orders of the columns and (n − 1)! of the lower rows give different squares. So from ℓ reduced squares come L = n! · (n − 1)! · ℓ in all. Here that is 24 · 6 · 4 = 576.",
                "Теперь обратно: n! перестановок столбцов и (n − 1)! перестановок нижних строк дают разные квадраты. Значит, из ℓ приведённых выходит L = n! · (n − 1)! · ℓ. Здесь это 24 · 6 · 4 = 576.",
            ),
            activity: |kept| {
                Exercise::new(kept, board("3142-2413-1324-4231", ""), Setup::SWAPS, &[Tool::Reduce])
                    .until(|board| board.square.is_reduced())
            },
        },
        Step {
            title: Words("Guess, then count", "Угадайте и сосчитайте"),
            story: Words(
                "The computer does what you did: it counts the reduced squares, and multiplies.",
                "Компьютер делает то же, что и вы: считает приведённые квадраты и умножает.",
            ),
            task: Words(
                "Guess the number of squares of each order before you count it. Go on to order 7.",
                "Перед подсчётом угадайте число квадратов каждого порядка. Дойдите до порядка 7.",
            ),
            moral: Words(
                "Nobody knows a quick formula for ℓ. The orders from 8 to 11 took researchers from 1967 to 2005.",
                "Быстрой формулы для ℓ никто не знает. На порядки с 8 по 11 у исследователей ушло время с 1967 по 2005 год.",
            ),
            activity: counting::guessing,
        },
    ],
};
