//! A 45-minute lesson on one printed page.

use leptos::prelude::*;

use crate::app::platform;
use crate::app::route::{Lab, Route, Worksheet};
use crate::app::text::{self, lang};
use crate::app::widgets::{form, icon, set_title};

/// Minutes, the screen to show, what the class does, and what to draw out.
fn plan() -> [(&'static str, Route, &'static str, &'static str); 9] {
    let t = |en, ru| lang().pick(en, ru);
    [
        (
            "0–13",
            Lab::lesson("four-play-four", 0),
            t("Four play four: make the schedule", "Четверо на четверых: составляем расписание"),
            t(
                "Ask first how few rounds will do: four, as everyone has four games. Let pupils call out cells, and leave a clash on the screen for the class to explain.",
                "Сначала спросите, сколько нужно туров: четыре, ведь у каждого четыре партии. Пусть ученики называют клетки; повтор оставьте на экране, чтобы класс его объяснил.",
            ),
        ),
        (
            "13–20",
            Lab::lesson("four-play-four", 1),
            t("Find a rule for any size", "Ищем правило для любого размера"),
            t(
                "Each row is the one above, moved one place. Why can no column repeat? Older classes can write it as addition modulo n.",
                "Каждая строка — предыдущая, сдвинутая на одно место. Почему в столбце не будет повторов? Старшие запишут это как сложение по модулю n.",
            ),
        ),
        (
            "20–23",
            Lab::lesson("four-play-four", 2),
            t("Swap rows and columns", "Переставляем строки и столбцы"),
            t(
                "It stays Latin, so one square gives many.",
                "Квадрат остаётся латинским: из одного получается много.",
            ),
        ),
        (
            "23–26",
            Lab::lesson("how-many", 3),
            t("Guess how many there are", "Угадываем, сколько их"),
            t(
                "Take guesses before each count. Orders 1 to 5 have 1, 2, 12, 576 and 161,280.",
                "Перед каждым подсчётом соберите догадки. Для порядков от 1 до 5 ответы: 1, 2, 12, 576 и 161 280.",
            ),
        ),
        (
            "26–32",
            Lab::lesson("fair-match", 1),
            t("Give out White and Black", "Делим белые и чёрные"),
            t(
                "Every count should read 2:2. Having White as often as Black is not the same as taking them in turn. Why can five a side never balance?",
                "Везде должно получиться 2:2. Играть белыми и чёрными поровну — не то же самое, что по очереди. Почему в командах по пять поровну не выйдет?",
            ),
        ),
        (
            "32–36",
            Lab::lesson("orthogonal", 0),
            t("Nine officers", "Девять офицеров"),
            t(
                "In a match the second square could say at which table each game is played.",
                "В матче второй квадрат мог бы задавать стол для каждой партии.",
            ),
        ),
        (
            "36–39",
            Lab::lesson("euler", 0),
            t("Euler's 36", "36 офицеров Эйлера"),
            t("Let them try. Nobody can pass 34.", "Пусть попробуют. Больше 34 не выйдет."),
        ),
        (
            "39–41",
            Lab::lesson("euler", 3),
            t("Order 10", "Порядок 10"),
            t("Only orders 2 and 6 are impossible.", "Невозможны только порядки 2 и 6."),
        ),
        (
            "41–45",
            Route::Lab(Lab::Worksheet(Worksheet::default())),
            t("An exit puzzle", "Задача напоследок"),
            t(
                "Each has one solution, and the key prints on its own page. With more time, play the class's schedule: the last step of lesson 1 starts the match.",
                "У каждой задачи одно решение; ответы печатаются отдельно. Если есть время, сыграйте по расписанию: последний шаг урока 1 начинает матч.",
            ),
        ),
    ]
}

fn traps() -> [&'static str; 4] {
    let t = |en, ru| lang().pick(en, ru);
    [
        t(
            "A cyclic square of even order has no mate, and most classes invent just that one. Of the 576 squares of order 4 only 144 have a mate; lesson 3 shows both kinds.",
            "У циклического квадрата чётного порядка нет ортогонального, а класс обычно придумывает именно его. Из 576 квадратов порядка 4 он есть только у 144; в уроке 3 показаны оба вида.",
        ),
        t(
            "Swaps do not reach every square: from order 4 there is more than one class. “Random square” draws from all of them.",
            "Перестановками не получить все квадраты: начиная с порядка 4 классов несколько. «Случайный квадрат» выбирает из всех.",
        ),
        t(
            "Keep three words apart: a symbol has a colour, a cell is light or dark, and the pieces are White or Black.",
            "Различайте три слова: у символа — цвет, клетка — светлая или тёмная, фигуры — белые или чёрные.",
        ),
        t(
            "The square lists opponents against opponents, with the round in the cell. A list of players by rounds is also Latin, but it is another square.",
            "В квадрате строки и столбцы — соперники, а в клетке — тур. Таблица «участник × тур» тоже латинская, но это другой квадрат.",
        ),
    ]
}

pub fn page() -> AnyView {
    set_title(text::teachers_notes());
    let rows = plan().map(|(minutes, route, doing, point)| {
        view! { <tr><th scope="row">{minutes}</th><td><a href=route.href()>{doing}</a></td><td>{point}</td></tr> }
    });
    view! {
        <article class="notes stack">
            <div class="toolbar spread">
                <h1>{text::notes_title()}</h1>
                <div class="actions">{form::labelled_icon(icon::PRINT, text::print(), platform::print)}</div>
            </div>
            <p>{text::notes_lead()}</p>
            <table>
                <thead>
                    <tr>{[text::minutes(), text::the_class(), text::the_point()].map(|name| view! { <th scope="col">{name}</th> })}</tr>
                </thead>
                <tbody>{rows}</tbody>
            </table>
            <h2>{text::traps()}</h2>
            <ul>{traps().map(|trap| view! { <li>{trap}</li> })}</ul>
        </article>
    }
    .into_any()
}
