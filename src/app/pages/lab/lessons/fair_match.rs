//! Lesson 5: sharing out White and Black.

use quadrille::lab::{Board, View};
use quadrille::latin::{Square, shading};

use super::super::bench::{Setup, Tool};
use super::census::{self, Question};
use super::exercise::Exercise;
use super::{Lesson, Step, Words, board, pair, thumbnail};

const NAMED: Setup = Setup { named: true, ..Setup::FIXED };

pub const LESSON: Lesson = Lesson {
    slug: "fair-match",
    title: Words("A fair match", "Справедливый матч"),
    summary: Words("Three wishes, and the problem of 1970.", "Три пожелания и задача 1970 года."),
    cover: || {
        thumbnail(
            &Board { dark: shading::by_mate(&pair(4).second), ..Board::new(pair(4).square) }
                .seen(View::Shaded),
        )
    },
    steps: &[
        Step {
            title: Words("Three wishes", "Три пожелания"),
            story: Words(
                "White moves first, which is an advantage. In a dark cell the row's player has Black. Organisers have three wishes, listed below.",
                "Белые ходят первыми, и это преимущество. В тёмной клетке игрок строки играет чёрными. У организаторов три пожелания; они перечислены ниже.",
            ),
            task: Words(
                "Tap cells until the first and the third wish both hold.",
                "Затемняйте клетки, пока не выполнятся первое и третье пожелания.",
            ),
            moral: Words(
                "Everyone takes turns. But in each round one whole team has White, so the score after round 1 means little.",
                "Все чередуют цвет. Но в каждом туре белыми играет вся команда, и счёт после первого тура мало что значит.",
            ),
            activity: |kept| {
                Exercise::new(kept, four(), NAMED, &[Tool::ShadeByRounds])
                    .until(|board| board.fairness().is_some_and(|found| found.repeats == 0))
            },
        },
        Step {
            title: Words("Fair in every round", "Поровну в каждом туре"),
            story: Words(
                "In a dark cell the row's player has Black. For fair shares, every row, every column and every round must be half dark.",
                "В тёмной клетке игрок строки играет чёрными. Чтобы вышло поровну, в каждой строке, столбце и туре половина клеток должна быть тёмной.",
            ),
            task: Words(
                "Shade the square so that every count reads 2:2.",
                "Раскрасьте квадрат так, чтобы везде было 2:2.",
            ),
            moral: Words(
                "Two wishes hold, and now the third is broken. Was that bad luck?",
                "Два пожелания выполнены, но нарушилось третье. Просто не повезло?",
            ),
            activity: |kept| {
                Exercise::new(kept, four(), NAMED, &[Tool::ShadeFairly]).until(is_fair)
            },
        },
        Step {
            title: Words("Why two of them clash", "Почему два из них несовместимы"),
            story: Words(
                "Round 1 is fair: Ana has White, and so has Finn of the other team. The two must meet in some round.",
                "Первый тур справедлив: белыми играют Аня и Егор из другой команды. В каком-то туре им предстоит встретиться.",
            ),
            task: Words(
                "Try both shades for their game. Can both of them change colour?",
                "Попробуйте оба цвета для клетки их партии. Могут ли оба сменить цвет?",
            ),
            moral: Words(
                "Two players who start alike and always alternate want the same colour in every round, so they can never meet. At any size, wishes 2 and 3 exclude each other.",
                "Двое, начавшие одним цветом и всё время его чередующие, в каждом туре хотят один и тот же цвет и не могут встретиться. При любом размере пожелания 2 и 3 несовместимы.",
            ),
            activity: |kept| {
                Exercise::new(kept, board("12-21", "dark=ww-wb&view=shaded"), NAMED, &[])
                    .until(|board| board.dark.contains(&(0, 1)))
            },
        },
        Step {
            title: Words("Shading by a mate", "Раскраска по ортогональному квадрату"),
            story: Words(
                "For eight a side, trial and error is slow. But each letter of a mate stands once in every row, in every column and on every number.",
                "Для восьми досок подбирать долго. Но каждая буква ортогонального квадрата стоит по разу в каждой строке, в каждом столбце и на каждом числе.",
            ),
            task: Words(
                "A tap darkens all the cells of one letter. Choose any four letters.",
                "Касание затемняет все клетки одной буквы. Выберите любые четыре буквы.",
            ),
            moral: Words(
                "That settles every even order that has an orthogonal pair: all but 2 and 6.",
                "Так решается задача для всех чётных порядков, у которых есть ортогональная пара, — кроме 2 и 6.",
            ),
            activity: |kept| {
                let setup = Setup { shades_by_second: true, ..Setup::FIXED };
                Exercise::new(kept, pair(8).seen(View::Shaded), setup, &[]).until(is_fair)
            },
        },
        Step {
            title: Words("Six a side", "Шестеро на шестерых"),
            story: Words(
                "In 1970 the USSR played Yugoslavia, six a side, and the organisers could find no fair schedule. There is no mate to help.",
                "В 1970 году сборные СССР и Югославии играли на шести досках, и организаторы не нашли справедливого расписания. Ортогональный квадрат тут не поможет.",
            ),
            task: Words(
                "Try the cyclic square, by hand or by search. If it fails, try other squares.",
                "Попробуйте циклический квадрат — вручную или перебором. Если не выйдет, возьмите другие.",
            ),
            moral: Words(
                "The obvious square cannot be shaded, but this one can. A mate is enough for a fair match, yet it is not needed.",
                "Самый очевидный квадрат раскрасить нельзя, а этот — можно. Ортогональной пары достаточно, но она не обязательна.",
            ),
            activity: |kept| {
                let start = Board::new(Square::cyclic(6)).seen(View::Shaded);
                Exercise::new(
                    kept,
                    start,
                    Setup::FIXED,
                    &[Tool::ShadeFairly, Tool::Random, Tool::Run],
                )
                .until(is_fair)
            },
        },
        Step {
            title: Words("The problem of 1970, solved", "Задача 1970 года решена"),
            story: Words(
                "A. Bitman gave the question to a computer: which of the essentially different squares of order 6 can be shaded fairly?",
                "А. Битман задал вопрос компьютеру: какие из существенно разных квадратов порядка 6 можно раскрасить справедливо?",
            ),
            task: Words(
                "Repeat his computation. Then open any shaded square, and run it as a match.",
                "Повторите его вычисление. Затем откройте любой раскрашенный квадрат и проведите по нему матч.",
            ),
            moral: Words(
                "Most squares would have done. The cyclic one, which anyone tries first, is among the few that fail.",
                "Подошло бы большинство квадратов. А циклический, с которого начинает каждый, — среди немногих негодных.",
            ),
            activity: |kept| census::activity(kept, Question::Shading),
        },
    ],
};

fn four() -> Board {
    board("1234-2143-3412-4321", "view=shaded")
}

fn is_fair(board: &Board) -> bool {
    board.fairness().is_some_and(|found| found.player_imbalance + found.round_imbalance == 0)
}
