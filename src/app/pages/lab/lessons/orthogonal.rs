//! Lesson 3: orthogonal squares.

use quadrille::lab::{Board, Look, View};
use quadrille::latin::Square;

use super::super::bench::{Setup, Tool};
use super::exercise::Exercise;
use super::{Lesson, Step, Words, board, pair, thumbnail};

pub const LESSON: Lesson = Lesson {
    slug: "orthogonal",
    title: Words("Orthogonal squares", "Ортогональные квадраты"),
    summary: Words(
        "Two squares in one, and a square with no partner.",
        "Два квадрата в одном и квадрат без пары.",
    ),
    cover: || thumbnail(&Board { look: Look::Pieces, ..pair(3) }),
    steps: &[
        Step {
            title: Words("Nine officers", "Девять офицеров"),
            story: Words(
                "Regiments A, B and C each send a king, a queen and a rook. Every row and column must have all three ranks and all three regiments. The ranks are in place.",
                "Полки A, B и C прислали по королю, ферзю и ладье. В каждой строке и столбце должны быть все три звания и все три полка. Звания уже расставлены.",
            ),
            task: Words(
                "Give each officer a regiment, so that no two officers are alike.",
                "Назначьте каждому офицеру полк так, чтобы не было двух одинаковых.",
            ),
            moral: Words(
                "The ranks make one Latin square and the regiments another, and together they show every pair once. Such squares are called orthogonal.",
                "Звания образуют один латинский квадрат, полки — другой, а вместе они дают каждую пару по одному разу. Такие квадраты называют ортогональными.",
            ),
            activity: |kept| {
                let start = board("123-231-312", "second=123-000-000&view=together&look=pieces");
                Exercise::new(kept, start, Setup::SECOND, &[]).until(Board::is_graeco_latin)
            },
        },
        Step {
            title: Words("One on top of the other", "Один поверх другого"),
            story: Words(
                "Euler wrote one square in Latin letters and the other in Greek. Here each row of the first moves one place, and each row of the second two.",
                "Эйлер записывал один квадрат латинскими буквами, а другой — греческими. Здесь строки первого сдвигаются на одно место, а второго — на два.",
            ),
            task: Words(
                "Will any pair come twice? Slide the squares together.",
                "Встретится ли какая-нибудь пара дважды? Совместите квадраты.",
            ),
            moral: Words(
                "All 25 pairs: a Graeco-Latin square. Moving by one and by two works for every odd order.",
                "Все 25 пар: это греко-латинский квадрат. Сдвиги на одно и на два места подходят для любого нечётного порядка.",
            ),
            activity: |kept| {
                let start = Board { look: Look::Letters, ..pair(5) }.seen(View::Apart);
                Exercise::new(kept, start, Setup::FIXED, &[Tool::Slide])
                    .until(|board| board.view == View::Together)
            },
        },
        Step {
            title: Words("The row and column arrays", "Таблицы строк и столбцов"),
            story: Words(
                "Here the letter only names the row. A repeated pair then means a number twice in one row. The letters of the columns test the columns in the same way.",
                "Здесь буква просто называет строку. Тогда повтор пары — это одно число дважды в строке. Буквы столбцов так же проверяют столбцы.",
            ),
            task: Words(
                "Change two numbers, so that both sets of letters give all 16 pairs.",
                "Исправьте два числа, чтобы с обоими наборами букв получались все 16 пар.",
            ),
            moral: Words(
                "An array is Latin exactly when it is orthogonal to both of these, though neither is Latin itself.",
                "Таблица латинская тогда и только тогда, когда она ортогональна обеим этим таблицам, хотя сами они не латинские.",
            ),
            activity: |kept| {
                let start =
                    board("1234-2123-3412-4341", "second=1111-2222-3333-4444&view=together");
                Exercise::new(kept, start, Setup::FIRST, &[Tool::RowNumbers, Tool::ColumnNumbers])
                    .until(|board| board.square.is_latin())
            },
        },
        Step {
            title: Words("A square with no mate", "Квадрат без пары"),
            story: Words(
                "In a mate of this cyclic square, the four As would stand in different rows and columns, on four different numbers. Such a set of cells is a transversal.",
                "В ортогональном квадрате четыре буквы A стояли бы в разных строках и столбцах и на четырёх разных числах. Такой набор клеток называют трансверсалью.",
            ),
            task: Words(
                "Try to place four As. When you are stuck, ask for a transversal.",
                "Попробуйте расставить четыре буквы A. Если не выйдет, попросите показать трансверсаль.",
            ),
            moral: Words(
                "Each number here is row + column − 1, or 4 less. So four cells in different rows and columns add up to 10 + 10 − 4 = 16, less some fours. But 1 + 2 + 3 + 4 = 10 is no multiple of 4.",
                "Каждое число здесь — это «строка + столбец − 1» или на 4 меньше. Значит, четыре клетки из разных строк и столбцов дают 10 + 10 − 4 = 16 минус число, кратное 4. Но 1 + 2 + 3 + 4 = 10 на 4 не делится.",
            ),
            activity: |kept| {
                let start = Board::new(Square::cyclic(4)).seen(View::Together);
                Exercise::new(kept, start, Setup::SECOND, &[Tool::Transversal])
                    .until_used(Tool::Transversal)
            },
        },
        Step {
            title: Words("The other kind", "Квадрат другого вида"),
            story: Words(
                "No swaps turn the cyclic square into this one, and it does have transversals.",
                "Этот квадрат не получить из циклического перестановками, и трансверсали у него есть.",
            ),
            task: Words(
                "Build its mate: give each letter a transversal of its own.",
                "Постройте ортогональный ему квадрат: отдайте каждой букве свою трансверсаль.",
            ),
            moral: Words(
                "A square has a mate exactly when its cells split into transversals. Of the 576 squares of order 4, 144 do.",
                "Ортогональный квадрат есть тогда и только тогда, когда клетки разбиваются на трансверсали. Из 576 квадратов порядка 4 таких 144.",
            ),
            activity: |kept| {
                let start = board("1234-2143-3412-4321", "view=together");
                Exercise::new(kept, start, Setup::SECOND, &[Tool::Transversal, Tool::Mate])
                    .until(Board::is_graeco_latin)
            },
        },
    ],
};
